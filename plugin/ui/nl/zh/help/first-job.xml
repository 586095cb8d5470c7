<?xml version="1.0" encoding="UTF-8"?>
<cheatsheet title="第一个 MapReduce 作业">
  <intro>
    <description>只需五步，创建一个词频统计，运行它，再看看它的内部。不需要自己安装 Hadoop。</description>
  </intro>
  <item title="创建项目">
    <description>选择 <b>File &gt; New &gt; Project &gt; Map/Reduce 项目</b>，给项目起个名称，并选择示例 <b>word-count</b>。Hadoop 只下载一次。</description>
    <command serialization="org.eclipse.ui.newWizard(newWizardId=org.howdah.ui.newProject)"/>
  </item>
  <item title="运行">
    <description>右键单击项目，选择 <b>Run As &gt; 在 Hadoop 上运行</b>。控制台会显示作业的进度。</description>
  </item>
  <item title="查看结果">
    <description>HDFS 浏览器会选中输出文件夹。双击 <b>part-r-00000</b>。</description>
    <command serialization="org.eclipse.ui.views.showView(org.eclipse.ui.views.showView.viewId=org.howdah.ui.browser)"/>
  </item>
  <item title="查看中间过程">
    <description>选择 <b>Run As &gt; 在 Hadoop 上预览</b>。单击一个阶段，再单击一条记录。勾选<b>保存时刷新</b>，修改 WordMapper 并保存。</description>
  </item>
  <item title="在真实的 HDFS 和 YARN 上运行">
    <description>选择 <b>Run As &gt; 指定参数在 Hadoop 上运行...</b>，目标选<b>沙箱</b>，并让 Howdah 上传输入。那里的<b>添加集群</b>可添加你自己的集群。</description>
  </item>
</cheatsheet>
