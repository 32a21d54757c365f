title: The kubelet is given a node label that it may not set
kind: misconfiguration
likely:
  - log: "or k8s.io labels specified with --node-labels"
  - log: "--node-labels in the kubernetes.io namespace must begin with an allowed prefix"
possible:
  - all:
      - words: [node|instance|vm|kubelet, not join|not register|not start]
      - regex: '--node-labels\W{1,3}\S*node-role\.kubernetes\.io/'
  - all:
      - about: [node-role.kubernetes.io, kubelet|node-labels|kubelet_node_labels]
      - any:
          - symptom: node-not-ready
          - words: [not join|not register|not start|crash]
cause: >-
  A kubelet may not give its own node most labels under `kubernetes.io` or `k8s.io`, such as `node-role.kubernetes.io/worker`. It
  exits when `--node-labels` has one, so the node never joins.
fix: >-
  Take the label in the error out of the NodePool, the user data or the kubelet's flags. Use your own domain or
  `node.kubernetes.io/`, or add the label with `kubectl label node` after the node has joined.
ask: [kubelet-log]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/728
  - https://github.com/aws/karpenter-provider-aws/issues/1883
examples:
  - expect: likely
    text: |
      E0602 09:32:51.861590    3266 run.go:72] "command failed" err="failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/worker]"
  - expect: none
    text: |
      I0602 09:32:51.840051    3266 flags.go:64] FLAG: --node-labels="node.kubernetes.io/role=worker,team=shop"
  - expect: possible
    text: |
      The node never joins. Its kubelet has these flags:

      ```
      --node-labels=team=shop,node-role.kubernetes.io/worker=true
      ```
