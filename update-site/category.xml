<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.howdah.feature"><category name="howdah"/></feature>
  <category-def name="howdah" label="Hadoop Map/Reduce"/>
</site>
