title: The inventory builder was removed in Kubespray 2.27
kind: by-design
likely:
  - log: "can't open file <*>inventory_builder/inventory.py"
  - log: "No such file or directory: <*>inventory_builder/requirements.txt"
  - log: "inventory_builder<*>: No such file or directory"
possible:
  - words: ["inventory builder|inventory.py", "missing|not exist|not find|removed|deleted|gone|no such file"]
  - all:
      - about: [inventory builder|inventory.py]
      - any:
          - version: { kubespray: ">=2.27.0" }
          - words: [where|what happened|replacement|alternative]
unless:
  - log: No module named
affected: { kubespray: ">=2.26.0" }
cause: >-
  `contrib/inventory_builder` is gone, though many guides still use it.
fix: >-
  Copy `inventory/sample`, list your hosts under `kube_control_plane`, `etcd` and `kube_node` in its `inventory.ini`,
  and pass that file with `-i`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11748
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/inventory.md
examples:
  - expect: likely
    text: |
      python3: can't open file '/srv/kubespray/contrib/inventory_builder/inventory.py': [Errno 2] No such file or directory
  - expect: none
    text: |
      python3: can't open file '/srv/kubespray/scripts/report.py': [Errno 2] No such file or directory
  - expect: possible
    title: "Where is inventory.py?"
    text: |
      The tutorial that I follow runs it to make hosts.yaml.
