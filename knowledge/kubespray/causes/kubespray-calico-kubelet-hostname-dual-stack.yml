title: The Calico task "Get kubelet hostname" fails on dual-stack nodes
kind: bug
likely:
  - log: FAILED! => <*>custom-columns='NAME:.metadata.name,INTERNAL-IP:<*>egrep
possible:
  - words: [get kubelet hostname|calico_kubelet_name, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - about: [get kubelet hostname|calico_kubelet_name]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11770
cause: >-
  With a cloud provider set, the task looks for a node whose address list ends in its IPv4 address, which a dual-stack
  node's does not. Nothing used the result.
workaround: Delete the task from `roles/network_plugin/calico/tasks/pre.yml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11770
examples:
  - expect: likely
    text: |
      TASK [network_plugin/calico : Calico | Get kubelet hostname] ***
      fatal: [node1]: FAILED! => {"cmd": "set -o pipefail && kubectl get node -o custom-columns='NAME:.metadata.name,INTERNAL-IP:.status.addresses[?(@.type==\"InternalIP\")].address' | egrep \"10.0.0.5$\" | cut -d\" \" -f1", "msg": "non-zero return code", "rc": 1, "stderr": ""}
  - expect: none
    text: |
      TASK [network_plugin/calico : Calico | Get kubelet hostname] ***
      changed: [node1]
