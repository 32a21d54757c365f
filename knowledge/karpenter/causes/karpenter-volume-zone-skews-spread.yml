title: A volume's zone distorts the pod's topology spread
kind: bug
possible:
  - all:
      - any:
          - log: unsatisfiable topology constraint for topology spread
          - all:
              - words: ["topology spread|topologySpreadConstraint|topologySpreadConstraints|spread constraint|tsc|minDomains"]
              - symptom: node-not-launched
      - words: ["pvc|persistent volume|persistentvolumeclaim|ebs volume|statefulset"]
  - words: ["topology spread|topologySpreadConstraint|topologySpreadConstraints|spread constraint|tsc", "pvc|persistent volume|statefulset", "violate|not respect|not honor|same zone|not spread|ignore"]
unless:
  - log: counts = , podDomains
fixed: { karpenter-aws: [1.9.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2780
cause: Karpenter treated the zone of a pod's volume as part of its node affinity, and so counted only that zone for its spread. It then disagreed with the Kubernetes scheduler, above all with `minDomains`.
workaround: If the constraint has `minDomains`, remove it, at the cost of a weaker guarantee for new replicas.
fix: Fixed releases use the volume's zone only to place the node.
ask: [pod-spec, scheduling-error]
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2777
  - https://github.com/kubernetes-sigs/karpenter/issues/1239
examples:
  - expect: possible
    text: One pod of our StatefulSet stays pending after its node was deleted. It has a topology spread with minDomains 3.
  - expect: none
    text: One pod of our StatefulSet stays pending because the volume is gone.
