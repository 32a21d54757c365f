title: The GPU driver that Karpenter installs doesn't match the node image's libraries
kind: bug
likely:
  - all:
      - log: Driver/library version mismatch
      - regex: '580\.(126|159)'
possible:
  - log: Driver/library version mismatch
  - words: [nvidia|nvml|gpu, driver, version mismatch|library mismatch]
  - all:
      - version: { karpenter-azure: "<1.14.0" }
      - any:
          - words: ["self hosted|selfhosted"]
          - managed: false
      - about: ["gpu|nvidia", "device plugin", "crash|crashloopbackoff|nvml|not advertise|no gpu"]
unless:
  - words: [apt upgrade|apt-get upgrade|unattended upgrades|gpu operator, driver|gpu node]
  - managed: true
  - field: { kind: AKSNodeClass, spec.gpu.mode: None }
overrides: [karpenter-extended-resource-not-registered]
fixed: { karpenter-azure: ["1.14.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1787
cause: >-
  Newer Ubuntu node images come with NVIDIA's 580.159 libraries, and self-hosted Karpenter installed an older driver on top.
  The device plugin crashes, and the node never offers `nvidia.com/gpu`.
fix: >-
  Existing nodes keep the fault until you delete their NodeClaims, which evicts their pods and deletes the VMs.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1787
examples:
  - expect: likely
    text: |
      Failed to initialize NVML: Driver/library version mismatch
      NVML library version: 580.159
  - expect: none
    text: |
      Failed to initialize NVML: Unknown Error
  - expect: none
    title: "nvidia-smi fails after we upgrade the driver with apt"
    text: |
      We ran apt upgrade on the GPU node by hand and didn't reboot.
      ```
      Failed to initialize NVML: Driver/library version mismatch
      ```
