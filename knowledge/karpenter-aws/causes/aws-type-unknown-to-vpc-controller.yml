title: EKS's VPC resource controller doesn't support this instance type yet
kind: environment
likely:
  - log: is not supported yet by the vpc resource controller
overrides: [karpenter-extended-resource-not-registered]
cause: >-
  That controller runs in the EKS control plane, with its own list of instance types, which can lag behind
  Karpenter's. The node gets no trunk interface, so pods with their own security groups stay pending.
fix: >-
  Leave the family out with a `NotIn` requirement on `karpenter.k8s.aws/instance-family` until EKS supports it. Its
  nodes are then replaced through drift.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8981
  - https://github.com/aws/amazon-vpc-resource-controller-k8s/issues/445
examples:
  - expect: likely
    text: |
      Warning  Unsupported  20s  vpc-resource-controller  The instance type r8a.xlarge is not supported yet by the vpc resource controller
  - expect: none
    text: |
      Normal  NodeTrunkInitiated  20s  vpc-resource-controller  The node has trunk interface initialized successfully
