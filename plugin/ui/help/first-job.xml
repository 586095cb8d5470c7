<?xml version="1.0" encoding="UTF-8"?>
<cheatsheet title="Your First MapReduce Job">
  <intro>
    <description>In five steps you make a word count, run it, and look inside it. You need no Hadoop of your own.</description>
  </intro>
  <item title="Make a project">
    <description>Choose <b>File &gt; New &gt; Project &gt; Map/Reduce Project</b>, a name, and the example <b>word-count</b>. Hadoop is downloaded once.</description>
    <command serialization="org.eclipse.ui.newWizard(newWizardId=org.howdah.ui.newProject)"/>
  </item>
  <item title="Run it">
    <description>Right-click the project, and choose <b>Run As &gt; Run on Hadoop</b>. The console shows the job's progress.</description>
  </item>
  <item title="Read the result">
    <description>The HDFS Browser selects the output folder. Double-click <b>part-r-00000</b>.</description>
    <command serialization="org.eclipse.ui.views.showView(org.eclipse.ui.views.showView.viewId=org.howdah.ui.browser)"/>
  </item>
  <item title="See what happens in between">
    <description>Choose <b>Run As &gt; Preview on Hadoop</b>. Click a stage, and then a record. Tick <b>On save</b>, change WordMapper, and save.</description>
  </item>
  <item title="Run it on real HDFS and YARN">
    <description>Choose <b>Run As &gt; Run on Hadoop With...</b> and the target <b>Sandbox</b>, and let Howdah upload the input. <b>Add Cluster</b> there adds your own.</description>
  </item>
</cheatsheet>
