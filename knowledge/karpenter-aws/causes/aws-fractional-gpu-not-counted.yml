title: Karpenter sees no GPU on g6f instances
kind: environment
possible:
  - all:
      - regex: '\bgr?6f\b'
      - any:
          - all:
              - log: nvidia.com/gpu
              - symptom: node-not-launched
          - words: ["g6f|gr6f|fractional gpu", "not support|not launch|not provision|not schedule|not work|not detect|not recognize|not select|zero"]
  - about: ["g6f|gr6f|fractional gpu"]
topic: "create NodeOverlay|create node overlay"
overrides: [karpenter-requirements-match-no-instance-type, karpenter-pod-fits-no-instance-type]
cause: >-
  EC2 reports a GPU count of 0 for these fractional GPUs, so a pod that asks for `nvidia.com/gpu` never fits.
fix: >-
  Turn on the alpha `nodeOverlay` feature gate (1.7 and later), and add a NodeOverlay for the family with `capacity:
  {nvidia.com/gpu: "1"}`, as in the linked example.
sources:
  - https://karpenter.sh/docs/concepts/nodeoverlays/#example-fractional-gpu-instances-g6f
  - https://karpenter.sh/docs/troubleshooting/#pods-requesting-nvidiacomgpu-are-not-scheduled-on-g6f-fractional-gpu-instances
examples:
  - expect: possible
    text: |
      Karpenter does not launch g6f instances for our inference pods.
  - expect: none
    text: |
      Karpenter does not launch g6 instances in this zone.
  - expect: possible
    title: "Trouble with g6f.large"
    text: "The same pod gets a g6.xlarge at once."
