extends: [kubernetes]
repositories: [kubernetes-sigs/kubespray, kubernetes-incubator/kubespray]
source:
  repository: kubernetes-sigs/kubespray
  docs:
    - docs/ansible/ansible.md#troubleshooting-ansible-issues
    - docs/advanced/dns-stack.md#limitations
    - docs/operations/upgrades.md
markers:
  - log: kubespray<*>
  - log: kube_control_plane
  - log: k8s_cluster
  - log: upgrade-cluster.yml
  - all:
      - any: [{ log: "TASK [<*>" }, { log: "FAILED! => {" }, { log: ansible-playbook }]
      - any: [{ log: kube<*> }, { log: etcd<*> }, { log: cluster.yml }, { log: container-engine }, { log: network_plugin }]
components:
  kubespray:
    label: Kubespray
    range: ">=2 <4"
    images: [kubespray/kubespray]
  ansible:
    label: ansible-core
    # The package of the same name counts from 3 on, and is not core's version.
    range: ">=2 <3"
    printed:
      - "[core <version>"
      - "(core <version>"
      - "Ansible must be<*>you have <version>"
  python:
    label: Python
    names: [python3]
    range: ">=2.6 <4"
    printed: ["python version = <version> ("]
project:
  component: kubespray
  stops:
    - at: every-minor
      note: Upgrade one minor release at a time, skipping none.
      guide: https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#multiple-upgrades
templates:
  - type: bug
    fields:
      - What happened?
      - What did you expect to happen?
      - How can we reproduce it (as minimally and precisely as possible)?
      - OS
      - Version of Ansible
      - Version of Python
      - Version of Kubespray (commit)
      - Network plugin used
      - Full inventory with variables
      - Command used to invoke ansible
      - Output of ansible run
      - Anything else we need to know
  - type: bug
    fields:
      - Cloud provider or hardware configuration
      - OS
      - Version of Ansible
      - Version of Python
      - Kubespray version (commit)
      - Network plugin used
      - Copy of your inventory file
      - Command used to invoke ansible
      - Output of ansible run
      - Anything else do we need to know
  - type: feature
    fields: [What would you like to be added, Why is this needed]
boilerplate:
  - Is this a BUG REPORT or FEATURE REQUEST?
asks:
  kubespray-version:
    what: Kubespray's release or commit
    command: git describe --tags --always
    component: kubespray
  ansible-version:
    what: Ansible's and Python's versions
    command: ansible --version
    component: ansible
  ansible-output:
    what: The failing task's output, from its `TASK` line on
    command: ansible-playbook -v -i <inventory> <playbook> 2>&1 | tail -n 100
    attachable: true
    given:
      - log: "fatal: [<*>"
      - log: "failed: [<*>"
      - log: FAILED!
      - log: PLAY RECAP
      - log: ERROR!
      - log: "[ERROR]:"
  inventory-vars:
    what: Your inventory's groups, and the variables that you changed
    command: ansible-inventory -i <inventory> --graph
    attachable: true
    given:
      - log: "[kube_control_plane]"
      - log: "kube_control_plane:"
      - field: { kube_network_plugin: "<*>" }
  kubelet-unit:
    what: The kubelet's unit and drop-ins, from an affected node
    command: systemctl cat kubelet
    attachable: true
    given:
      - log: "# /etc/systemd/system/kubelet.service"
  etcd-log:
    what: etcd's log, from each member
    command: journalctl -u etcd --no-pager -n 100
    attachable: true
    given:
      - log: "etcd[<*>]:"
  changed-variables:
    what: The variables that you changed, and the file or option that sets each
    command: diff -ru inventory/sample/group_vars <inventory>/group_vars
    attachable: true
    given:
      - regex: '\b(kube|kubelet|kubeadm|calico|cilium|flannel|containerd|crio|docker|etcd|coredns|nodelocaldns|dns|metallb|ingress|helm|cert_manager|gateway_api|download|upstream_dns|loadbalancer|container)_[a-z0-9_]+ ?[:=]'
  rendered-file:
    what: The file or object that Kubespray wrote, where the setting should appear
    command: cat <file on the node>
    attachable: true
    given:
      - log: "apiVersion: <*>"
      - log: "[plugins.<*>"
      - log: "[host.<*>"
      - log: "[Service]"
      - log: ExecStart=<*>
      - log: ETCD_<*>=<*>
      - log: ".:53 {"
      - regex: '\b(cat|grep) .*/etc/'
      - regex: 'kubectl .*(-o ?yaml|describe)'
  reset-leftovers:
    what: What still runs or is mounted on the node after the reset
    command: systemctl is-active kubelet containerd etcd; findmnt | grep -E 'kubelet|containerd'
    attachable: true
    given:
      - log: Device or resource busy
      - log: "Active: <*>"
      - log: "fatal: [<*>"
      - log: "failed: [<*>"
  download-error:
    what: The download's own error, which Kubespray hides by default (the output can hold credentials)
    command: ansible-playbook -i <inventory> <playbook> -e unsafe_show_logs=true 2>&1 | tail -n 50
    attachable: true
    given:
      - log: HTTP Error
      - log: urlopen error
      - log: Request failed
      - log: Connection failure
      - log: "The checksum for <*> did not match"
      - log: failed to resolve reference
      - log: failed to pull
      - log: Error response from daemon
      - log: level=fatal
      - log: has no attribute
      - log: is undefined
      - log: Permission denied
      - log: No such file or directory
symptoms:
  task-fails:
    what: A playbook stops at a failing task
    when:
      - log: "fatal: [<*>"
      - log: "failed: [<*>"
      - log: "FAILED! => <*>"
      - log: "FAILED - RETRYING<*>"
      - log: UNREACHABLE!
      - log: ERROR!
      - log: "[ERROR]:"
      - log: AnsibleUndefinedVariable
      - log: The task includes an option with an undefined variable
      - log: "The conditional check <*> failed"
      - regex: 'unreachable=\d+ failed=[1-9]'
      - all:
          - words: ["task|playbook|ansible|role|handler|assertion|cluster.yml|scale.yml|reset.yml|upgrade-cluster.yml|remove-node.yml", "fail|failure|abort|hang|hung|stuck|error|not finish|not complete"]
          - not: { words: ["without error|without any error|no error|without failure|not fail|no fail"] }
      - words: ["playbook not|task not|cluster.yml not|install fail|installation fail|deploy fail|deployment fail|setup fail|run fail|kubespray fail|cluster creation fail|installation stuck|installation hang|not install cluster|not deploy cluster|not create cluster|not install kubernetes|not deploy kubernetes"]
      - words: ["upgrade|scaling|scale up|add node|adding node|remove node", "fail|abort|hang|hung|stuck"]
      - words: ["not upgrade cluster|not add node|not add new node|not add worker|not remove node|not scale cluster"]
      - all:
          - about:
              - install|installation|deploy|deployment|setup|bootstrap|provision|cluster creation|create cluster|create new cluster|cluster.yml|playbook|task
              - fail|failure|abort|hang|hung|stuck|freeze|not finish|not complete|not succeed|not get past
          - not: { words: [without error|without any error|no error|without failure|not fail|no fail|succeed|successful|pod] }
      - words:
          - playbook|cluster.yml|ansible run|installation
          - stop at|stop on|stop with|die at|die on|die with|freeze|not get past|not go past|time out
      - words: [undefined variable|variable undefined|templating error|template error]
    ask: [ansible-output]
  upgrade-fails:
    what: An upgrade of the cluster stops or leaves it broken
    when:
      - all:
          - words: ["upgrade|upgrading|upgrade-cluster.yml|upgrade_cluster.yml", "fail|failure|error|abort|hang|hung|stuck|break|broken|time out|timeout|not work|not finish|not complete"]
          - not: { words: ["without error|without any error|no error|without failure|not fail|no fail"] }
      - words: ["not upgrade", "cluster|kubernetes|k8s|node|control plane|master|kubespray"]
      - log: "[upgrade/<*>] FATAL"
      - all:
          - any: [{ log: upgrade-cluster.yml }, { log: upgrade_cluster.yml }, { log: "Kubeadm | Upgrade <*>" }, { log: "TASK [upgrade/<*>" }]
          - any: [{ log: "fatal: [<*>" }, { log: "failed: [<*>" }, { log: "FAILED! => <*>" }]
      - all:
          - about:
              - upgrade
              - fail|failure|error|abort|hang|hung|stuck|break|time out|timeout|trouble|problem|not work|not finish|not complete|not come back|not start|stop at|stop working
          - not: { words: [without error|without any error|no error|without failure|not fail|no fail|without problem|no problem] }
    ask: []
  node-never-joins:
    what: A node doesn't join the cluster
    when:
      - words: ["node|worker|master|control plane|host|kubelet", "not join|not register|join fail|joining fail|not appear in cluster|not show up|stuck joining"]
      - words: ["kubeadm join|join to cluster|joining control plane node", "fail|error|hang|hung|stuck|time out|timeout"]
      - log: error execution phase kubelet-start
      - log: error execution phase control-plane-join<*>
      - log: error execution phase control-plane-prepare<*>
      - log: couldn't validate the identity of the API Server
      - log: "FAILED - RETRYING<*>Joining control plane node to the cluster"
      - log: "FAILED - RETRYING<*>Join to cluster"
      - about:
          - new node|new worker|new master|new control plane|second master|second control plane|worker node
          - not join|not register|not show up|not listed|missing from cluster|missing from kubectl
      - words: [only master|only control plane|only one node|only first node, kubectl get nodes|join]
    ask: [kubelet-log]
  scaling-fails:
    what: Adding, removing or replacing a node fails
    when:
      - words: ["scale.yml|remove-node.yml|remove_node.yml|remove-node|scale playbook|scaling|scale up|scale out|scale cluster", "fail|failure|error|abort|hang|hung|stuck|break|broken|not work"]
      - words: ["add|adding|remove|removing|removal|replace|replacing", "node|worker|master|control plane|etcd member", "fail|failure|error|hang|hung|stuck|not work"]
      - words: ["not add|not added|not remove|not replace|not scale", "node|worker|master|control plane|etcd member"]
      - all:
          - any: [{ log: scale.yml }, { log: remove-node.yml }, { log: remove_node.yml }, { log: "TASK [remove-node/<*>" }, { log: "TASK [remove_node/<*>" }]
          - any: [{ log: "fatal: [<*>" }, { log: "failed: [<*>" }, { log: "FAILED! => <*>" }]
      - about:
          - scale.yml|scale.yaml|scale playbook|scale cluster|scale up|scale out|remove-node|node removal|add node|add new node|add worker|add new worker|add master|add new master|add control plane|add new control plane|add etcd|add new etcd|remove worker|remove master|remove control plane|remove etcd|replace node|replace master|replace control plane
          - fail|failure|error|abort|hang|hung|stuck|break|trouble|problem|not work|undefined
    ask: []
  reset-incomplete:
    what: A reset fails or leaves something behind
    when:
      - words: ["reset.yml|reset playbook|reset role|reset task|reset cluster|cluster reset|resetting|after reset|reset fail|reset hang", "fail|error|hang|hung|stuck|not remove|not delete|not clean|not stop|not restore|left|leave|leftover|remain|still"]
      - all:
          - log: "TASK [reset : <*>"
          - any: [{ log: "fatal: [<*>" }, { log: "failed: [<*>" }]
      - about:
          - reset.yml|reset.yaml|reset playbook|reset role|reset cluster|cluster reset
          - fail|failure|error|hang|hung|stuck|not remove|not delete|not clean|not stop|not work|leftover|left behind|remain|still there|still run
    ask: [reset-leftovers]
  download-fails:
    what: A file or image isn't downloaded
    when:
      - words: ["not download|download fail|downloading fail|download error|download failure|download time out|download timeout|download hang|download stuck|error downloading"]
      - words: ["download|downloading|download_file|download_container", "404|403|checksum mismatch|not found|forbidden"]
      - log: "FAILED - RETRYING<*>Download_file | <*>"
      - log: "FAILED - RETRYING<*>Download_container | <*>"
      - log: "The checksum for <*> did not match"
      - all:
          - any: [{ log: "Download_file | Download item" }, { log: "Download_container | Download image if required" }, { log: "Download_file | Validate mirrors" }]
          - any: [{ log: "HTTP Error <*>" }, { log: urlopen error }, { log: "FAILED! => {censored<*>" }]
      - words:
          - download_file|download_container|download item|download task|download role|download step|download stage
          - fail|failure|error|hang|stuck|time out|timeout|retry
      - about: [checksum|sha256, mismatch|not match|wrong|incorrect]
    ask: [download-error]
  setting-has-no-effect:
    what: A variable is set, and the cluster doesn't reflect it
    when:
      - words: ["no effect|not take effect|not have effect|not have any effect|not honor|not honour|not respect|not taken into account|not pick up|not propagate|not reflect|not render|silently ignore"]
      - words: ["variable|var|setting|option|value|parameter|flag|config|configuration|argument|args|group_vars|inventory", "ignore|not apply|not use|unused|not pass|not update|not change|not add|not added|not write|not written|not work|overwritten|overridden|hardcoded|hard coded"]
      - words: ["set|setting|configure|define|specify|enable|disable|change", "but|however|despite|although|even though|even if|even when", "still|ignore|not apply|nothing happen|nothing change|not appear|not install|not deploy|not create|missing"]
      - words: [not affect|no impact|no difference|change nothing|not do anything|not taken into consideration|not picked up|dead variable]
      - words:
          - variable|var|setting|option|value|parameter|flag|argument|args
          - not reach|not end up|not show up|not appear|not consider|not read|not referenced|stay at default|remain default|still default|still use default
      - about: [ignored|not applied|unused|not used, variable|var|setting|option|parameter|group_vars|inventory]
    ask: [rendered-file]
  addon-broken:
    what: The run succeeds, and a component doesn't work
    when:
      - all:
          - words:
              - "calico|cilium|hubble|flannel|kube-ovn|kube-router|multus|coredns|nodelocaldns|metallb|kube-vip|ingress|cert-manager|metrics-server|metrics server|dashboard|argocd|csi|provisioner|cloud controller|node-feature-discovery|gateway api|kube-proxy|addon|add-on"
              - "crash|crashloop|crashloopbackoff|not start|not run|not ready|not work|not come up|pending|forbidden|keep restarting|unhealthy"
          - not: { words: ["link|url", "docs|documentation|readme"] }
      - words: ["playbook|run|installation|install|deployment|cluster.yml", "succeed|success|successful|without error|no error", "but|however", "pod|container"]
      - log: "is forbidden: User system:serviceaccount:<*>"
      - all:
          - about:
              - calico|cilium|hubble|flannel|kube-ovn|kube-router|multus|coredns|nodelocaldns|metallb|kube-vip|ingress-nginx|cert-manager|metrics-server|argocd|csi|provisioner|cloud controller|kube-proxy
              - pod|daemonset|container
              - crash|crashloop|crashloopbackoff|not start|not ready|not come up|keep restarting|stuck in init|containercreating|pending
          - not: { log: "FAILED!" }
    ask: [system-pods, container-log]
  etcd-unhealthy:
    what: etcd doesn't start, or its cluster isn't healthy
    when:
      - words: ["etcd", "unhealthy|not healthy|not start|not come up|crash|no leader|lost quorum|lose quorum|health check fail|keep restarting|not running"]
      - log: "FAILED - RETRYING<*>Wait for etcd cluster to be healthy"
      - log: "FAILED - RETRYING<*>Wait for etcd up"
      - log: Job for etcd.service failed
      - log: "etcd.service: Failed with result"
      - log: "etcdserver: no leader"
      - log: "etcdserver: unhealthy cluster"
      - words:
          - etcd
          - not become healthy|not form cluster|not elect|stuck activating|stuck in activating|in activating|quorum lost|quorum loss
      - words:
          - wait for etcd cluster to be healthy|wait for etcd up|check if etcd cluster is healthy
          - fail|failure|error|hang|stuck|time out|timeout
    ask: [etcd-log]
needs: [kubespray-version, ansible-version, ansible-output]
