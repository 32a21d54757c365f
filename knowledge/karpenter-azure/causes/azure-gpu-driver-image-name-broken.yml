title: GPU nodes ask for a driver image that doesn't exist
kind: bug
likely:
  - log: "mcr.microsoft.com/aks/aks-gpu-:<*>"
possible:
  - all:
      - any:
          - words: [gpu|a100|h100|t4|v100|a10, not join|not register]
          - all:
              - regex: 'Standard_N[CDV]\d'
              - symptom: node-never-joins
      - any:
          - version: { karpenter-azure: "<0.7.1" }
          - log: "202411.12.0"
  - all:
      - words: [gpu driver image|aks-gpu|nvidia driver image|driver image, not found|not find|not pull|pull fail]
      - symptom: node-never-joins
fixed: { karpenter-azure: ["0.5.5", "0.6.1", "0.7.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/587
cause: >-
  Node images since 202411.12.0 expect GPU settings that Karpenter didn't send, which cuts the driver image's name short at
  `aks-gpu-`. The pull fails and the VM never joins, while sizes without a GPU work.
workaround: Run GPU workloads on an ordinary AKS GPU node pool.
fix: After upgrading, delete the GPU NodeClaims that never registered, which deletes their VMs and stops the charge for them.
ask: [provision-log]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/579
  - https://github.com/Azure/AKS/issues/4661
  - https://github.com/Azure/karpenter-provider-azure/pull/628
  - https://github.com/Azure/karpenter-provider-azure/pull/657
examples:
  - expect: likely
    text: |
      ctr: failed to resolve reference "mcr.microsoft.com/aks/aks-gpu-:cuda-550.54.15-sha-0a1b2c": mcr.microsoft.com/aks/aks-gpu-:cuda-550.54.15-sha-0a1b2c: not found
  - expect: none
    text: |
      ctr: failed to resolve reference "mcr.microsoft.com/aks/aks-gpu-cuda:550.90.12": failed to do request: dial tcp 192.0.2.40:443: i/o timeout
  - expect: possible
    text: The GPU VMs never join. On one of them I saw that the driver image can't be found.
