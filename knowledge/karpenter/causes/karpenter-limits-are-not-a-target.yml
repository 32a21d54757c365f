title: A NodePool's limits only stop new launches, and can be overrun
kind: by-design
possible:
  - all:
      - words: ["nodepool limit|spec.limits|cpu limit|memory limit|resource limit|limits", "not respect|not honor|not honour|not enforce|ignore|overshoot|overrun|go over|go beyond|went over|launch beyond|not constrain"]
      - words: [nodepool|node pool, limit]
      - not: { words: ["pod limit|container limit|volume limit|daemonset|quota"] }
  - words: ["lower|reduce|decrease|set to 0|set to zero", "nodepool limit|spec.limits|cpu limit|limits", "not remove|not delete|not scale down|not terminate|still running"]
  - all:
      - about: [nodepool limit|node pool limit|provisioner limit|spec.limits|nodepool cpu limit|limit of nodepool|limit in nodepool|limit on nodepool, more than limit|above limit|over limit|beyond|past limit|overshoot|overrun|not respect|not enforce|not honor|ignore|no effect|not work]
      - not: { symptom: node-not-launched }
  - all:
      - about: [spec.limits|nodepool limit|node pool limit, lower|reduce|decrease|set to 0|set to zero|exceeded, remove node|remove instance|delete node|terminate node|scale down|existing node|running node]
      - not: { symptom: node-not-launched }
cause: Limits are checked against a view of the cluster that lags, so a fast scale-up can pass them. Lowering a limit removes no nodes. A CPU limit of `1000` means 1,000 cores.
fix: Leave a margin below any hard ceiling. To shrink a NodePool, lower the limit and then delete NodeClaims, which drains their nodes.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#speclimits
  - https://github.com/aws/karpenter-provider-aws/issues/5909
examples:
  - expect: possible
    text: The NodePool limits are not respected when 500 jobs start together.
  - expect: none
    text: Pods are pending because the NodePool limit is reached.
  - expect: possible
    title: NodePool limit of 100 CPUs, 140 running
    text: After a burst of jobs we ended up well beyond it.
