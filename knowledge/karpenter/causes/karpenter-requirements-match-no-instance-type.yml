title: No available instance type meets all the requirements
kind: misconfiguration
fallback: true
possible:
  - log: requirements filtered out all <*>instance type<*>
  - log: no instance type met all requirements
  - log: no instance type met the scheduling requirements or had a required offering
  - log: no instance type has the required offering
  - log: no instance type met the scheduling requirements or had enough resources
  - log: no instance type which had enough resources and the required offering met the scheduling requirements
  - log: no instance type which met the scheduling requirements and had enough resources, had a required offering
  - log: no instance type met the requirements/resources/offering tuple
cause: The requirements of the NodePool, the pod and its volumes must all hold for one instance type that is on offer in an allowed zone and capacity type. Either they contradict each other, or what they leave is unavailable right now.
fix: Look for a misspelt value or an impossible pair, such as an arm64 family with `amd64`, or a volume in a zone that the node class doesn't cover. If the same settings worked before, look for capacity or quota errors earlier in the log, and allow more types and zones.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/troubleshooting/#log-message-of-no-instance-type-met-the-scheduling-requirements-or-had-a-required-offering-is-reported
  - https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecrequirements
  - https://github.com/kubernetes-sigs/karpenter/pull/2341
examples:
  - expect: possible
    text: "Warning  NoCompatibleInstanceTypes  1m  karpenter  NodePool requirements filtered out all compatible available instance types"
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"discovered instance types","count":812}
