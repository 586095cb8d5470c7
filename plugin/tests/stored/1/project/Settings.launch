<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<launchConfiguration type="org.howdah.core.launch">
    <booleanAttribute key="org.eclipse.jdt.launching.ATTR_EXCLUDE_TEST_CODE" value="true"/>
    <stringAttribute key="org.eclipse.jdt.launching.MAIN_TYPE" value="Settings"/>
    <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="fruit"/>
    <stringAttribute key="org.eclipse.jdt.launching.PROJECT_ATTR" value="stored"/>
    <mapAttribute key="org.howdah.core.mappedAddresses">
        <mapEntry key="local" value="master:9000"/>
    </mapAttribute>
    <mapAttribute key="org.howdah.core.properties">
        <mapEntry key="fruit" value="pear"/>
    </mapAttribute>
    <stringAttribute key="org.howdah.core.target" value="local"/>
    <stringAttribute key="process_factory_id" value="org.howdah.core.driver"/>
</launchConfiguration>
