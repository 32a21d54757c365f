title: Some of the AKSNodeClass's kubelet settings never reach the node
kind: bug
possible:
  - words:
      - cpuManagerPolicy|topologyManagerPolicy|containerLogMaxSize|containerLogMaxFiles|podPidsLimit|allowedUnsafeSysctls|cpu manager policy|topology manager policy
      - ignored|no effect|not applied|not take effect|not propagate|not passed|not work|not respect|not honor
  - all:
      - version: { karpenter-azure: "<1.5.0" }
      - any: [{ symptom: setting-has-no-effect }, { log: SysctlForbidden }]
      - regex: '(cpuManagerPolicy|topologyManagerPolicy|containerLogMax(Size|Files)|podPidsLimit|allowedUnsafeSysctls):'
  - all:
      - version: { karpenter-azure: ">=0.7.0 <1.5.0" }
      - about: ["cpuManagerPolicy|topologyManagerPolicy|containerLogMaxSize|containerLogMaxFiles|podPidsLimit|allowedUnsafeSysctls|unsafe sysctls|cpu manager policy|kubelet config|kubelet configuration", "aksnodeclass|nodeclass|spec.kubelet"]
unless:
  - managed: true
affected: { karpenter-azure: ">=0.7.0" }
fixed: { karpenter-azure: ["1.5.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/928
cause: >-
  Self-hosted Karpenter accepted `cpuManagerPolicy`, `topologyManagerPolicy`, `containerLogMaxSize`, `containerLogMaxFiles`,
  `podPidsLimit` and `allowedUnsafeSysctls`, but passed none of them to the kubelet.
fix: >-
  Existing nodes keep the fault until you delete their NodeClaims, which evicts their pods and deletes the VMs.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/928
examples:
  - expect: possible
    text: |
      Karpenter version: 1.4.0

      We set cpuManagerPolicy to static, but it is ignored on the node.
  - expect: none
    text: |
      Karpenter version: 1.4.0

      We set cpuManagerPolicy to static, and would like to reserve cores too.
  - expect: possible
    title: "allowedUnsafeSysctls in the AKSNodeClass"
    text: |
      The pods are refused as before.
      Karpenter Version: 0.7.5
