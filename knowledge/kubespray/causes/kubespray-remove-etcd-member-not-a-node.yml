title: Removing an etcd member fails because it is not a Kubernetes node
kind: bug
likely:
  - all:
      - log: Lookup node IP in kubernetes
      - regex: jsonpath-as-json.*nodes \S+ not found
  - log: Etcd node ip is not set
possible:
  - words:
      - remove|remove-node.yml|removal
      - external etcd|standalone etcd|separate etcd|dedicated etcd|etcd-only
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|not remove
  - words: [lookup node ip in kubernetes, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - all:
      - about:
          - remove-node|remove etcd|etcd removal|delete etcd
          - external etcd|standalone etcd|separate etcd|dedicated etcd|etcd-only|only etcd
      - version: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.29.1", "2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12682
cause: >-
  `remove-node.yml` asked `kubectl get nodes` for the member's address, which fails for a host that runs only etcd.
workaround: >-
  Set the host's `ip` in the inventory, and on 2.28 or later also delete the task "Lookup node IP in kubernetes".
fix: >-
  After upgrading, run `remove-node.yml` again. The correction is also on the `release-2.27` and `release-2.28`
  branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12610
  - https://github.com/kubernetes-sigs/kubespray/pull/12682
  - https://github.com/kubernetes-sigs/kubespray/issues/11072
  - https://github.com/kubernetes-sigs/kubespray/pull/12691
  - https://github.com/kubernetes-sigs/kubespray/pull/12690
examples:
  - expect: likely
    text: |
      TASK [remove-node/remove-etcd-node : Lookup node IP in kubernetes] ***
      fatal: [node1]: FAILED! => {"cmd": "kubectl get nodes etcd3 -o jsonpath-as-json={.status.addresses}", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (NotFound): nodes \"etcd3\" not found"}
  - expect: none
    text: |
      $ kubectl get nodes worker3
      Error from server (NotFound): nodes "worker3" not found
  - expect: possible
    title: "Removing etcd hosts"
    text: |
      We have dedicated etcd machines. The playbook looks for them among the nodes.

      Kubespray version: v2.29.0
