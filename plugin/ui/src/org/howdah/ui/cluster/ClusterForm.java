package org.howdah.ui.cluster;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;
import org.eclipse.swt.widgets.Text;
import org.howdah.core.Tasks;
import org.howdah.core.cluster.Account;
import org.howdah.core.cluster.Addresses;
import org.howdah.core.cluster.Cluster;
import org.howdah.core.cluster.Network;
import org.howdah.core.library.HadoopVersion;
import org.howdah.ui.Forms;
import org.howdah.ui.Messages;
import org.howdah.ui.PropertyLines;
import org.howdah.ui.project.HadoopChooser;

/** A cluster's settings, in four tabs. */
final class ClusterForm {
    private Text name;
    private Button bySiteFiles;
    private Button byAddresses;
    private Text web;
    private Text nameNode;
    private Text jobService;
    private Text historyServer;
    private Text folder;
    private HadoopChooser hadoop;
    private Text user;
    private Text queue;
    private Button readOnly;
    private Text proxy;
    private Text hosts;
    private Button dataNodeNames;
    private Text principal;
    private Text keytab;
    private Text ticketCache;
    private Text kerberosFile;
    private Text properties;

    /** Launches name their cluster, so only a new one's name can change. */
    ClusterForm(Composite parent, boolean isNew, Runnable readWebAddress) {
        TabFolder tabs = new TabFolder(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).span(3, 1).applyTo(tabs);
        fillGeneral(tab(tabs, Messages.text("cluster.general")), readWebAddress);
        fillNetwork(tab(tabs, Messages.text("cluster.network")));
        fillKerberos(tab(tabs, Messages.text("cluster.kerberos")));
        properties =
                Forms.lines(tab(tabs, Messages.text("cluster.properties")), Messages.text("cluster.propertiesLabel"));
        name.setEnabled(isNew);
    }

    void show(Cluster cluster) {
        name.setText(cluster.name());
        bySiteFiles.setSelection(!cluster.folder().isEmpty());
        byAddresses.setSelection(cluster.folder().isEmpty());
        folder.setText(
                cluster.folder().isEmpty()
                        ? Objects.requireNonNullElse(System.getenv("HADOOP_CONF_DIR"), "")
                        : cluster.folder());
        web.setText(cluster.addresses().web());
        nameNode.setText(cluster.addresses().nameNode());
        jobService.setText(cluster.addresses().jobService());
        historyServer.setText(cluster.addresses().historyServer());
        hadoop.show(cluster.version());
        user.setText(cluster.account().user());
        queue.setText(cluster.account().queue());
        readOnly.setSelection(cluster.readOnly());
        proxy.setText(cluster.network().socksProxy());
        hosts.setText(cluster.network().hostsText());
        dataNodeNames.setSelection(cluster.network().dataNodeNames());
        principal.setText(cluster.account().principal());
        keytab.setText(cluster.account().keytab());
        ticketCache.setText(cluster.account().ticketCache());
        kerberosFile.setText(cluster.account().kerberosFile());
        properties.setText(PropertyLines.text(cluster.properties()));
        enableChosenWay();
    }

    /** Takes what the fields hold now. The result looks at the disk, and so is for another thread. */
    Tasks.Work<Cluster> read() {
        boolean siteFiles = bySiteFiles.getSelection();
        Cluster typed = new Cluster(
                value(name),
                siteFiles ? value(folder) : "",
                "",
                readOnly.getSelection(),
                new Addresses(value(nameNode), value(jobService), value(historyServer), value(web)),
                new Account(
                        value(user),
                        value(queue),
                        value(principal),
                        value(keytab),
                        value(ticketCache),
                        value(kerberosFile)),
                new Network(value(proxy), Map.of(), dataNodeNames.getSelection()),
                PropertyLines.parse(properties.getText()));
        Optional<String> problem = siteFiles && typed.folder().isEmpty()
                ? Optional.of(Messages.text("cluster.noFolder"))
                : PropertyLines.problem(properties.getText());
        String hostLines = hosts.getText();
        HadoopChooser.Choice version = hadoop.choice();
        return monitor -> {
            if (problem.isPresent()) {
                throw new CoreException(Status.error(problem.get()));
            }
            return typed.with(version.resolve())
                    .with(new Network(
                            typed.network().socksProxy(),
                            Network.parseHosts(hostLines),
                            typed.network().dataNodeNames()));
        };
    }

    private void fillGeneral(Composite form, Runnable readWebAddress) {
        name = Forms.text(form, Messages.text("cluster.name"), 2);
        web = Forms.text(form, Messages.text("cluster.web"), 1);
        web.setMessage(Messages.text("cluster.webHint"));
        Forms.button(form, Messages.text("cluster.read"), () -> {
            bySiteFiles.setSelection(false);
            byAddresses.setSelection(true);
            enableChosenWay();
            readWebAddress.run();
        });
        byAddresses = way(form, Messages.text("cluster.byAddresses"));
        nameNode = hinted(form, Messages.text("cluster.nameNode"), "master:8020");
        jobService = hinted(form, Messages.text("cluster.jobService"), Messages.text("cluster.jobServiceHint"));
        historyServer = hinted(form, Messages.text("cluster.historyServer"), Messages.text("cluster.historyHint"));
        bySiteFiles = way(form, Messages.text("cluster.bySiteFiles"));
        folder = Forms.folder(form, Messages.text("cluster.folder"));
        Forms.field(new Label(form, SWT.SEPARATOR | SWT.HORIZONTAL), 3);
        hadoop = new HadoopChooser(form, HadoopVersion.DEFAULT, () -> {});
        user = hinted(form, Messages.text("cluster.user"), Messages.text("cluster.userHint"));
        queue = hinted(form, Messages.text("cluster.queue"), "default");
        readOnly = Forms.checkBox(form, Messages.text("cluster.readOnly"));
    }

    private void fillNetwork(Composite form) {
        proxy = hinted(form, Messages.text("cluster.proxy"), Messages.text("cluster.proxyHint"));
        dataNodeNames = Forms.checkBox(form, Messages.text("cluster.dataNodeNames"));
        hosts = Forms.lines(form, Messages.text("cluster.hosts"));
    }

    private void fillKerberos(Composite form) {
        Forms.field(new Label(form, SWT.WRAP), 3).setText(Messages.text("cluster.kerberosHint"));
        ticketCache = Forms.file(form, Messages.text("cluster.ticketCache"));
        principal = hinted(form, Messages.text("cluster.principal"), Messages.text("cluster.principalHint"));
        keytab = Forms.file(form, Messages.text("cluster.keytab"));
        kerberosFile = Forms.file(form, "krb&5.conf:");
    }

    private Button way(Composite form, String text) {
        Button way = Forms.field(new Button(form, SWT.RADIO), 3);
        way.setText(text);
        way.addListener(SWT.Selection, event -> enableChosenWay());
        return way;
    }

    private void enableChosenWay() {
        List.of(nameNode, jobService, historyServer).forEach(field -> field.setEnabled(!bySiteFiles.getSelection()));
        Forms.setEnabled(folder, bySiteFiles.getSelection());
    }

    private static Text hinted(Composite form, String label, String hint) {
        Text text = Forms.text(form, label, 2);
        text.setMessage(hint);
        return text;
    }

    private static Composite tab(TabFolder tabs, String title) {
        TabItem item = new TabItem(tabs, SWT.NONE);
        item.setText(title);
        Composite form = Forms.form(tabs, 10);
        item.setControl(form);
        return form;
    }

    private static String value(Text field) {
        return field.getText().strip();
    }
}
