title: A pod that matches several PodDisruptionBudgets can't be evicted
kind: misconfiguration
likely:
  - log: This pod has more than one PodDisruptionBudget
  - log: eviction does not support multiple PDBs
possible:
  - about: [multiple pdb|two pdb|several pdb|overlapping pdb|more than one pdb|multiple PodDisruptionBudget|multiple pod disruption budget|two PodDisruptionBudget, evict|eviction|drain|stuck|block|consolidation|consolidate]
cause: Kubernetes refuses to evict a pod that more than one PDB selects, even if all of them allow it. Karpenter therefore can't drain the pod's node.
fix: Compare the selectors in `kubectl describe pdb -n NAMESPACE`, and narrow or remove PDBs until only one matches each pod.
sources:
  - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/node/termination/terminator/eviction.go#L198-L205
  - https://github.com/kubernetes-sigs/karpenter/pull/2379
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"failed evicting pod","error":"This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - expect: none
    text: "error when evicting pods/\"cart-0\" -n \"shop\" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget."
  - expect: possible
    title: Overlapping PDBs
    text: Both allow one disruption, yet the drain makes no progress.
