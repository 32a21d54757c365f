title: Karpenter passes `--cloud-config`, which kubelet 1.34 rejects
kind: bug
likely:
  - log: "unknown flag: --cloud-config"
possible:
  - all:
      - version: { kubernetes: ">=1.34", karpenter-azure: "<1.6.6" }
      - any: [{ symptom: node-never-joins }, { words: [kubelet, not start] }]
  - words: [kubelet, cloud-config, reject|unknown|removed|not accept|not start]
  - all:
      - words: [1.34|v1.34, kubelet, unknown flag|reject flag|invalid flag|unrecognized flag|removed flag]
      - not: { log: "unknown flag: --<*>" }
  - all:
      - about: ["1.34|v1.34", "aks|kubernetes|k8s|cluster"]
      - symptom: node-never-joins
      - not: { log: "unknown flag: --<*>" }
unless:
  - version: { kubernetes: "<1.34" }
  - regex: '(kube-apiserver|controller-manager|cloud-node-manager).*unknown flag: --cloud-config'
fixed: { karpenter-azure: ["1.6.6"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1258
cause: >-
  The kubelet lost its `--cloud-config` flag in Kubernetes 1.34, and Karpenter kept passing it. The kubelet exits at once, so
  the VM never becomes a node.
workaround: Run the pending pods on an ordinary AKS node pool (`az aks nodepool scale` or `az aks nodepool add`).
fix: On Kubernetes 1.35, go straight to 1.10.0 or later, which drops a second flag that the kubelet rejects.
ask: [kubelet-log]
sources: [https://github.com/Azure/karpenter-provider-azure/issues/1255]
examples:
  - expect: likely
    text: |
      Nov 20 07:41:03 aks-web-b8n4t kubelet[3318]: E1120 07:41:03.540117    3318 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --cloud-config"
  - expect: possible
    text: |
      Karpenter version: 1.6.4
      Kubernetes version: 1.34.1

      Since the cluster upgrade, new VMs never join.
  - expect: none
    text: |
      E1120 07:41:03.540117    3318 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --azure-container-registry-config"
  - expect: possible
    text: On 1.34 the kubelet stops on an unknown flag.
  - expect: possible
    title: "Trouble on AKS 1.34"
    text: "Since the upgrade, new nodes do not join."
