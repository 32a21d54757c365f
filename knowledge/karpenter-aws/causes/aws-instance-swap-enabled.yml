title: Old instance types come with swap, which stops the kubelet
kind: environment
likely:
  - all:
      - log: running with swap on is not supported
      - any: [{ log: m1.small }, { log: c1.medium }]
possible:
  - all:
      - regex: 'type"?[:=] ?"?(m1\.small|c1\.medium)\b'
      - symptom: [node-never-joins, node-not-ready]
  - all:
      - words: ["m1.small|c1.medium"]
      - symptom: [node-never-joins, node-not-ready]
unless:
  # Swap that the reporter's own user data turns on.
  - log: mkswap
  - log: /dev/zram0
topic: "swap"
overrides: [k8s-kubelet-swap-enabled]
cause: >-
  EC2 gives `m1.small` and `c1.medium` a swap volume, and the kubelet refuses to start with swap on. They are cheap,
  so Karpenter keeps choosing them.
fix: >-
  Add the requirement `{key: karpenter.k8s.aws/instance-generation, operator: Gt, values: ["2"]}` to the NodePool.
  Nodes of older generations are then replaced through drift.
ask: [kubelet-log, nodepool]
sources:
  - https://karpenter.sh/docs/troubleshooting/#instances-with-swap-volumes-fail-to-register-with-control-plane
  - https://github.com/aws/karpenter-provider-aws/issues/4629
examples:
  - expect: likely
    text: |
      Karpenter launched a c1.medium, and this is in its journal:
      kubelet[3120]: E0304 10:02:11.402118    3120 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
  - expect: none
    text: |
      {"level":"INFO","time":"2025-03-04T10:00:01.000Z","logger":"controller","message":"created nodeclaim","instance-types":"c1.medium, c3.large, m1.small and 57 other(s)"}
  - expect: none
    text: |
      The NodePool allows only m6i.large.
      kubelet[2211]: "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"
