title: Karpenter assumes Cilium on a cluster that doesn't run it
kind: misconfiguration
topic: "set NETWORK_DATAPLANE"
likely:
  - all:
      - log: cni plugin not initialized
      - words: [self-hosted|self hosted|selfhosted|self-host]
      - any:
          - words: [without cilium|not use cilium|not run cilium|non-cilium|no cilium]
          - all:
              - words: [azure cni]
              - not: { words: [cilium] }
possible:
  - all:
      - log: cni plugin not initialized
      - words: [self-hosted|self hosted|selfhosted|self-host]
      - not: { words: [cilium] }
  - all:
      - any:
          - words: [node, cilium, label]
          - log: "kubernetes.azure.com/ebpf-dataplane<*>cilium"
      - any:
          - words: [without cilium|not use cilium|not run cilium|non-cilium|no cilium]
          - all:
              - log: NETWORK_DATAPLANE
              - words: [cilium, default|wrong|incorrect|although|even though]
  - words: [NETWORK_DATAPLANE|dataplane, cilium, default, wrong|incorrect|although|even though|notready|not set|unset|missing]
  - all:
      - words: [self-hosted|selfhosted|self-host]
      - words: [node, notready|not ready, cni|network plugin]
      - words: [without cilium|not use cilium|not run cilium|non-cilium|no cilium|nap work|work with nap]
  - all:
      - symptom: [node-not-ready, pod-network-broken]
      - field: { "controller.env[NETWORK_PLUGIN].value": azure }
      - log: NETWORK_PLUGIN_MODE
      - not: { any: [{ log: NETWORK_DATAPLANE }, { log: cilium }] }
  - all:
      - about: ["NETWORK_DATAPLANE|networkDataplane|ebpf-dataplane", "default|unset|not set|wrong|incorrect"]
      - any:
          - words: ["self hosted|selfhosted"]
          - managed: false
  - all:
      - symptom: node-not-ready
      - any:
          - words: ["self hosted|selfhosted"]
          - managed: false
      - log: "--network-dataplane azure"
unless:
  - log: "--network-dataplane cilium"
  - all:
      - managed: true
      - not: { words: [self-hosted|self hosted|selfhosted|self-host] }
cause: >-
  Self-hosted Karpenter takes `NETWORK_DATAPLANE` to be `cilium` unless it is set, and `configure-values.sh` didn't set it
  before 1.12.1. On a cluster without Cilium, new nodes are labelled for it and can stay NotReady with no pod network.
fix: >-
  Set `NETWORK_DATAPLANE` under `controller.env` to what
  `az aks show -g <group> -n <cluster> --query networkProfile.networkDataplane` prints; upgrading alone keeps the default.
  Redeploy, then delete the affected NodeClaims, which evicts their pods and deletes the VMs.
ask: [helm-values, node-description]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/856
  - https://github.com/Azure/karpenter-provider-azure/pull/1682
  - https://github.com/Azure/karpenter-provider-azure/issues/1639
examples:
  - expect: likely
    text: |
      We run self-hosted Karpenter on a cluster without Cilium.

      ```
      Ready   False   KubeletNotReady   container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
      ```
  - expect: none
    text: |
      We run self-hosted Karpenter with Azure CNI powered by Cilium, and the agent crashes.

      ```
      Ready   False   KubeletNotReady   container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
      ```
  - expect: possible
    text: |
      New nodes get the Cilium label, although our cluster doesn't run Cilium.
  - expect: possible
    text: We run Karpenter self-hosted, without Cilium. New nodes stay NotReady because of the CNI.
