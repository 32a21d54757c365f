title: Ansible may not be loading your group_vars
kind: misconfiguration
fallback: true
topic: "ansible-inventory"
possible:
  - words: ["group_vars ignore|ignore group_vars|ignore my group_vars|group_vars not apply|group_vars not load|group_vars not read|group_vars not use|group_vars not pick up|not read group_vars|not load group_vars|not use group_vars|addons.yml ignore|k8s-cluster.yml ignore|ignore addons.yml|ignore k8s-cluster.yml|none of addons|no addons install"]
  - all:
      - about:
          - group_vars|addons.yml|k8s-cluster.yml
          - none of my|all my variables|all variables|any of my|all settings|all my settings|any variable
      - symptom: setting-has-no-effect
cause: >-
  Ansible reads `group_vars` only beside the inventory or the playbook, and only under the name of a group that the host
  is in.
fix: |-
  `ansible-inventory -i <inventory> --host <a node>` shows what a host gets. If your value is missing or wrong:
  - Is `group_vars` in the same folder as the file after `-i`?
  - Is the folder called `k8s_cluster`, with an underscore? The command shows its variables only if the inventory defines that group.
  - Is the variable set twice? `k8s_cluster` wins over `all`, and a later file over an earlier one.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/ansible.md#customize-ansible-vars
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/getting_started/getting-started.md#building-your-own-inventory
examples:
  - expect: possible
    text: |
      It looks as if my group_vars are ignored: I get Calico and no add-ons.
  - expect: none
    text: |
      I changed the DNS domain in group_vars, and CoreDNS is slow.
  - expect: possible
    title: "Changes in group_vars"
    text: |
      None of my settings have an effect. They are all ignored, and I get the default values.
