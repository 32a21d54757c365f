title: Karpenter passes `--pod-infra-container-image`, which kubelet 1.35 rejects
kind: bug
likely:
  - log: "unknown flag: --pod-infra-container-image"
possible:
  - all:
      - version: { kubernetes: ">=1.35", karpenter-azure: "<1.10.0" }
      - any: [{ symptom: node-never-joins }, { words: [kubelet, not start] }]
  - words: [kubelet, pod-infra-container-image, reject|unknown|not accept|not start]
  - all:
      - words:
          - 1.35|v1.35
          - kubelet
          - unknown flag|reject flag|invalid flag|unrecognized flag|removed flag|exit at start|not start
      - not: { log: "unknown flag: --<*>" }
  - all:
      - about: ["1.35|v1.35", "aks|kubernetes|k8s|cluster"]
      - symptom: node-never-joins
      - not: { log: "unknown flag: --<*>" }
unless:
  - version: { kubernetes: "<1.35" }
  - log: kubeadm-flags.env
fixed: { karpenter-azure: ["1.10.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1517
cause: >-
  The kubelet lost its `--pod-infra-container-image` flag in Kubernetes 1.35, and Karpenter kept passing it. The VM is
  created, but the kubelet exits at once and no Node appears.
workaround: Run the pending pods on an ordinary AKS node pool (`az aks nodepool scale` or `az aks nodepool add`).
fix: After upgrading, delete the NodeClaims that never registered, which deletes their VMs. There is no 1.8 or 1.9 to pass through.
ask: [kubelet-log]
sources: [https://github.com/Azure/karpenter-provider-azure/issues/1516]
examples:
  - expect: likely
    text: |
      Mar 18 13:05:44 aks-web-r2w6c kubelet[2954]: E0318 13:05:44.902331    2954 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --pod-infra-container-image"
  - expect: none
    text: |
      Mar 18 13:05:44 aks-web-r2w6c kubelet[2954]: Flag --pod-infra-container-image has been deprecated, will be removed in 1.35. Image garbage collector will get sandbox image information from CRI.
  - expect: possible
    text: On 1.35 the kubelet stops on an unknown flag.
  - expect: possible
    title: "Trouble on AKS 1.35"
    text: "Since the upgrade, new nodes do not join."
