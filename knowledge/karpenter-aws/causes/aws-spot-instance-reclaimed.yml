title: EC2 reclaimed the Spot instance
kind: environment
possible:
  - all:
      - any:
          - log: Spot interruption warning was triggered
          - regex: 'initiating delete from interruption message.*(spot_interrupted|SpotInterruptionKind)'
          - log: Server.SpotInstanceTermination
      - symptom: [node-replaced, pods-disrupted]
      - not: { words: ["spot interruption|spot termination|interruption notice|interruption warning|reclaim"] }
topic: "spot interruption|spot termination|spot reclaim"
cause: >-
  EC2 takes a Spot instance back two minutes after its warning. Karpenter starts the drain at once, and no budget, PDB
  or `do-not-disrupt` can delay the end.
fix: >-
  Run pods that can't take that on `karpenter.sh/capacity-type: on-demand`. More instance types and zones make
  interruptions rarer.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#interruption
examples:
  - expect: possible
    text: |
      Our jobs are killed despite the annotation.
      Warning  SpotInterrupted  2m  karpenter  Spot interruption warning was triggered
  - expect: none
    text: |
      How can I alert on this event?
      Warning  SpotInterrupted  2m  karpenter  Spot interruption warning was triggered
