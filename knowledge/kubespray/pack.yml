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
needs: [kubespray-version, ansible-version, ansible-output]
