title: The feature is off until its gate is enabled
kind: misconfiguration
topic: "enable feature gate|enable feature flag|set featureGates"
possible:
  - all:
      - any:
          - words: ["nodeoverlay|node overlay", "no effect|ignore|not apply|not work|no status|not ready|not take effect"]
          - words: ["static nodepool|static node pool|static capacity", "no node|no nodeclaim|not create|not launch|not provision"]
          - words: ["capacitybuffer|capacity buffer", "no effect|not work|no status|not create|not launch|not provision"]
      - not: { regex: '(nodeOverlay|staticCapacity|capacityBuffer)\W{1,4}true' }
      - not: { words: ["enable|enabled|turn on"] }
      - not: { log: ValidationSucceeded }
  - all:
      - about: [nodeoverlay|node overlay|static nodepool|static node pool|static capacity|StaticCapacity|static pool|capacitybuffer|capacity buffer, nothing happen|change nothing|no difference|no effect|no status|empty status]
      - not: { regex: '(nodeOverlay|staticCapacity|capacityBuffer)\W{1,4}true' }
      - not: { words: [enable|turn on] }
      - not: { log: ValidationSucceeded }
cause: NodeOverlays, `spec.replicas` and CapacityBuffers are accepted by the API server either way, but their controllers run only behind feature gates that are off by default.
fix: Set `nodeOverlay`, `staticCapacity` or `capacityBuffer` to `true` under the Helm value `settings.featureGates`, and check the controller's `FEATURE_GATES`. These features are alpha.
ask: [helm-values]
sources:
  - https://karpenter.sh/docs/reference/settings/#feature-gates
examples:
  - expect: possible
    text: I created a NodeOverlay, but it has no effect on the chosen instance types.
  - expect: none
    text: With nodeOverlay=true, my NodeOverlay has no effect.
  - expect: possible
    title: First try with NodeOverlay
    text: I applied the example from the manual, and nothing happens.
