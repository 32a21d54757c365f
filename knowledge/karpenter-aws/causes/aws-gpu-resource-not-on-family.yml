title: The pod asks for an NVIDIA GPU, which the allowed instance types don't have
kind: misconfiguration
possible:
  - regex: 'no instance type[^;]*nvidia\.com/gpu"?: ?"?[1-9][^;]*(instance-category In \[([cmrt] ?)+\]|instance-family In \[((g4ad|inf[12]|trn[12]n?|dl1) ?)+\])'
  - regex: 'no instance type[^;]*(instance-category In \[([cmrt] ?)+\]|instance-family In \[((g4ad|inf[12]|trn[12]n?|dl1) ?)+\])[^;]*resources=\{[^}]*nvidia\.com/gpu'
  - all:
      - symptom: node-not-launched
      - log: "nvidia.com/gpu"
      - field: { "spec.template.spec.requirements[karpenter.k8s.aws/instance-category].values": [c, m, r] }
      - not: { regex: '\b(g4dn|g5g?|g6e?|p[3-6]\w*)\b|instance-gpu' }
      - not: { field: { "spec.template.spec.requirements[karpenter.k8s.aws/instance-category].values": [g, p] } }
  - all:
      - about: ["g4ad"]
      - log: "nvidia.com/gpu"
unless:
  # Another NodePool does allow such types, so the reason is in its error.
  - regex: 'instance-category In \[[a-z ]*\b[gp]\b|instance-(family|type) In \[[^\]]*\b(g4dn|g5|g6|p3|p4|p5)'
overrides: [karpenter-requirements-match-no-instance-type, karpenter-pod-fits-no-instance-type]
cause: >-
  Only the `g` and `p` families offer `nvidia.com/gpu`. The getting started NodePool allows just `c`, `m` and `r`;
  g4ad has `amd.com/gpu`, and inf and trn have `aws.amazon.com/neuron`.
fix: >-
  Add a NodePool that allows a family such as g4dn, g5 or g6, and install NVIDIA's device plugin.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#acceleratorsgpu-resources
examples:
  - expect: possible
    text: |
      Failed to schedule pod, no instance type satisfied resources {"cpu":"1","nvidia.com/gpu":"1","pods":"5"} and requirements karpenter.k8s.aws/instance-category In [c m r] (no instance type has enough resources)
  - expect: none
    text: |
      Failed to schedule pod, no instance type satisfied resources {"cpu":"1","nvidia.com/gpu":"9","pods":"5"} and requirements karpenter.k8s.aws/instance-category In [g] (no instance type has enough resources)
