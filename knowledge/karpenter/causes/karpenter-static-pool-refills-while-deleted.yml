title: A static NodePool keeps launching nodes while it is being deleted
kind: bug
possible:
  - words: ["static nodepool|static node pool|static capacity|StaticCapacity", "delete|deletion", "keep creating|keep launching|recreate|new nodeclaim|stuck|hang|loop"]
  - about: [static nodepool|static node pool|static capacity|StaticCapacity|static pool, delete nodepool|delete static|nodepool deletion|foreground, keep creating|keep launching|recreate|new nodeclaim|stuck|hang|loop|come back]
unless:
  # No Azure release had static NodePools without the fix.
  - version: { karpenter-azure: ">=0.1.0" }
affected: { karpenter-aws: ">=1.8.0" }
fixed: { karpenter-aws: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2840
cause: The controller kept restoring `replicas` for a NodePool that was marked for deletion, so a foreground deletion never ran out of NodeClaims.
workaround: Scale the NodePool to 0 replicas, which drains its nodes, and then delete it.
fix: Fixed releases leave such a NodePool alone.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2840
examples:
  - expect: possible
    text: Deleting a static NodePool hangs, and new NodeClaims appear.
  - expect: none
    text: Deleting a NodePool hangs on one node with a PDB.
