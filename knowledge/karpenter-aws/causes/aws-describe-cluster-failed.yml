title: The controller's look-up of the cluster in EKS failed
kind: misconfiguration
likely:
  - log: failed to detect the cluster CIDR
  - log: ClusterCIDRResolutionFailed
  - log: failed to resolve cluster endpoint
  - log: failed detecting cluster endpoint
possible:
  - all:
      - symptom: nodeclass-not-ready
      - words: ["al2023|amazon linux 2023", "migrate|migration|switch|change|move"]
  - all:
      - about: ["al2023|amazon linux 2023", "al2|amazon linux 2"]
      - symptom: node-not-launched
      - not:
          any:
            - symptom: node-never-joins
            - words: ["gpu|arm64|neuron"]
            - log: "launched nodeclaim"
            - log: "no instance type"
            - log: "fleet error(s)"
  - about: ["cluster cidr|service cidr|clusterCIDR", "not detect|not resolve|not discover|al2023"]
  - all:
      - symptom: nodeclass-not-ready
      - log: "al2023<*>"
      - about: ["kops|self-managed cluster|non-eks|not eks|kubeadm|rke2|k3s"]
unless:
  # These say why it failed, and have their own entries.
  - log: "not authorized to perform: eks:DescribeCluster"
  - log: failed to retrieve credentials
cause: >-
  Karpenter calls `eks:DescribeCluster` for the service CIDR that AL2023 needs, and for the endpoint if none is set. It
  fails when `settings.clusterName` is no EKS cluster in this region, the role may not make the call, or the VPC can't
  reach the EKS API.
fix: >-
  The controller's log has the reason after that message; correct the name, the policy or the route. If the
  EC2NodeClass stays not ready after a passing failure, as users report up to 1.3, recreating or editing it has helped,
  but either can replace its nodes.
ask: [controller-log, helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/7875
  - https://github.com/aws/karpenter-provider-aws/issues/7736
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/controllers/nodeclass/validation.go
examples:
  - expect: likely
    text: |
      Message:  Failed to detect the cluster CIDR
      Reason:   NodeClassNotReady
      Status:   False
      Type:     Ready
  - expect: none
    text: |
      {"level":"DEBUG","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"discovered cluster CIDR","cluster-cidr":"172.20.0.0/16"}
