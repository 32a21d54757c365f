title: With NodeOverlay on, one broken NodePool stops all the others
kind: bug
likely:
  - all:
      - regex: 'nodeoverlay.*listing instance types, '
      - any:
          - log: awaiting nodeoverlay evaluation
          - log: is awaiting evaluation
          - log: node overlies are not applied
possible:
  - all:
      - any:
          - log: awaiting nodeoverlay evaluation
          - log: nodepool <*> is awaiting evaluation
          - log: node overlies are not applied
      - any:
          - symptom: [node-not-launched, node-not-removed]
          - words: ["stuck|forever|indefinitely|not recover"]
  - all:
      - about: [nodeoverlay|node overlay, all nodepool|other nodepool|every nodepool|any nodepool|cluster wide, nodeclass|ec2nodeclass|aksnodeclass|node class]
      - symptom: node-not-launched
affected: { karpenter-aws: ">=1.7.0", karpenter-azure: ">=1.7.0" }
fixed: { karpenter-aws: [1.13.0], karpenter-azure: [1.13.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/3002
cause: No NodePool is used until the overlays have been evaluated for it. That evaluation gave up at the first NodePool whose instance types couldn't be listed, such as one whose node class is missing.
workaround: Find the NodePool whose node class is missing or not ready, and mend it. Deleting it also helps, but terminates its nodes.
fix: Fixed releases skip only the broken NodePool.
ask: [controller-log]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/3002
examples:
  - expect: possible
    text: |
      No nodes are launched since we enabled the gate.
      {"level":"DEBUG","message":"skipping, awaiting nodeoverlay evaluation","NodePool":{"name":"web"}}
  - expect: none
    text: |
      This is logged once at start, and all is well afterwards.
      {"level":"DEBUG","message":"skipping, awaiting nodeoverlay evaluation","NodePool":{"name":"web"}}
