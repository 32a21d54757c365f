title: The node is waiting for its volumes to be detached
kind: by-design
topic: volumeattachment|volume attachment
possible:
  - all:
      - any:
          - log: Awaiting deletion of bound volumeattachments
          - log: AwaitingVolumeDetachment
          - words: [volumeattachment|volume attachment]
      - any:
          - symptom: drain-hangs
          - words: ["node|nodeclaim", "stuck|not terminate|not delete|slow to terminate"]
unless:
  - about: [broken node|notready|unreachable node|unresponsive node]
cause: After the drain, Karpenter terminates the instance only when the evicted pods' VolumeAttachments are gone. That takes the CSI driver's pod on the node, and its controller.
fix: Look at `kubectl get volumeattachments | grep NODE`, and check that the driver's DaemonSet tolerates `karpenter.sh/disrupted`, so that it isn't evicted first. A `terminationGracePeriod` bounds the wait, but setting it replaces the NodePool's nodes through drift.
ask: [nodeclaim]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#termination-controller
examples:
  - expect: possible
    text: "Normal  AwaitingVolumeDetachment  1m (x400 over 14h)  karpenter  Awaiting deletion of bound volumeattachments (csi-0a1b2c)"
  - expect: none
    text: "Normal  AwaitingVolumeDetachment  4s  karpenter  Awaiting deletion of bound volumeattachments (csi-0a1b2c)"
