title: NodePools are skipped for a moment at start, until overlays are evaluated
kind: noise
possible:
  - all:
      - any:
          - log: awaiting nodeoverlay evaluation
          - log: nodepool <*> is awaiting evaluation
          - log: node overlies are not applied
      - words: ["startup|start up|at start|restart|on start|boot"]
      - not: { symptom: [node-not-launched, node-not-removed] }
cause: With the `NodeOverlay` gate on, other controllers start before the first evaluation of the overlays has finished, and log errors until it has.
fix: Ignore the lines if they stop soon after the start. If they go on, look for a NodePool whose node class is missing.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2884
examples:
  - expect: possible
    text: |
      These errors appear on every restart.
      {"level":"ERROR","message":"skipping, node overlies are not applied","error":"awaiting nodeoverlay evaluation, nodepool web"}
  - expect: none
    text: The NodeOverlay is ready after every restart.
