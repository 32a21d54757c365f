title: Scaling down a static NodePool removes working nodes before unlaunched NodeClaims
kind: bug
possible:
  - words: ["static nodepool|static node pool|static capacity|StaticCapacity|replicas", "scale down|reduce|lower|decrease", "unlaunched|not launch|failed nodeclaim|pending nodeclaim|unresolved", nodeclaim]
unless:
  # No Azure release had static NodePools without the fix.
  - version: { karpenter-azure: ">=0.1.0" }
affected: { karpenter-aws: ">=1.8.0" }
fixed: { karpenter-aws: [1.8.4, 1.9.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2637
cause: NodeClaims without an instance counted towards `replicas`, but weren't candidates for removal.
workaround: Lower `replicas` only once every NodeClaim has launched, or delete those that haven't.
fix: Go on to 1.8.5 or later, since 1.8.4 has a scheduling regression.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2637
examples:
  - expect: possible
    text: When I reduce the replicas, a healthy node is deleted and the NodeClaim that failed to launch stays.
  - expect: none
    text: When I reduce the replicas of my Deployment, the NodeClaim stays.
