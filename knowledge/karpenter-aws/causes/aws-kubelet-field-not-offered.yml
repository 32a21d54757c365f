title: spec.kubelet has only some of the kubelet's settings
kind: by-design
possible:
  - all:
      - regex: 'unknown field \W*spec\.kubelet\.\w+|\.spec\.kubelet\.\w+: field not declared in schema'
      - log: EC2NodeClass<*>
  - all:
      - about: ["registryPullQPS|registryBurst|serializeImagePulls|maxParallelImagePulls|containerLogMaxSize|containerLogMaxFiles|shutdownGracePeriod|cpuManagerPolicy|cpu manager policy|topologyManagerPolicy|allowedUnsafeSysctls|unsafe sysctls|podPidsLimit|singleProcessOOMKill|imageMaximumGCAge|kubelet feature gate|kubeletExtraArgs|kubelet extra args"]
      - not:
          any:
            - words: ["userdata|user data|NodeConfig"]
            - log: "userData:"
  - words: ["registryPullQPS|serializeImagePulls|maxParallelImagePulls|containerLogMaxSize|containerLogMaxFiles|shutdownGracePeriod|cpuManagerPolicy|topologyManagerPolicy|allowedUnsafeSysctls|podPidsLimit|singleProcessOOMKill|imageMaximumGCAge", "spec.kubelet|ec2nodeclass|nodeclass", "not support|not set|not available|not accept|not configure|unknown field|reject"]
unless:
  - words: ["userdata|user data", "workaround|currently|already|instead"]
affected: { karpenter-aws: ">=1.0.0 <=1.14.1" }
cause: >-
  The EC2NodeClass has fields for pod limits, reservations, evictions, image clean-up, CPU quota and the DNS address.
  Other kubelet settings are refused or dropped.
fix: >-
  Put the setting in `userData`, for AL2023 under `spec.kubelet.config` of a `NodeConfig`, and for Bottlerocket under
  `[settings.kubernetes]`. That replaces the class's existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#speckubelet
examples:
  - expect: possible
    text: |
      EC2NodeClass in version "v1" cannot be handled as a EC2NodeClass: strict decoding error: unknown field "spec.kubelet.registryPullQPS"
  - expect: none
    text: |
      EC2NodeClass in version "v1" cannot be handled as a EC2NodeClass: strict decoding error: unknown field "spec.tag"
  - expect: possible
    title: "Where does registryPullQPS go?"
    text: "Our nodes pull many images at once."
