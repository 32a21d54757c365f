title: Node Auto Provisioning runs its controller outside your cluster
kind: by-design
possible:
  - all:
      - managed: true
      - words: [no karpenter pod|not find karpenter pod|not see karpenter pod|not see any karpenter pod|not find any karpenter pod|where karpenter pod|controller not installed|controller not yet installed|not find karpenter controller|no karpenter deployment]
  - all:
      - managed: true
      - about: ["karpenter pod|karpenter deployment|karpenter controller|controller pod|controller log|karpenter log", "where karpenter|where controller|where log|where i|not find|not see|not visible|how view|how see|how access"]
cause: >-
  AKS runs Karpenter for you, like its managed cluster autoscaler. The cluster gets the CRDs, but has no Karpenter pod.
fix: >-
  See what it does with `kubectl get events -A --field-selector source=karpenter-events` and `kubectl describe nodeclaim`.
  Don't install the Helm chart beside it.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#node-auto-provisioning-nap-vs-self-hosted-karpenter
  - https://github.com/Azure/karpenter-provider-azure/issues/736
examples:
  - expect: possible
    text: We turned on NAP, but I cannot find the Karpenter pod.
  - expect: none
    text: We run self-hosted Karpenter, and I cannot find the Karpenter pod.
  - expect: possible
    title: "Where are the Karpenter logs?"
    text: "We use NAP, and kube-system has nothing of that name."
  - expect: none
    title: "Karpenter controller picks large VMs"
    text: "With NAP we have a case where a small pod gets 32 cores."
