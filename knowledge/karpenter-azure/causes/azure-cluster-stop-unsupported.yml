title: A cluster that runs Karpenter can't be stopped
kind: by-design
likely:
  - log: "Unable to perform 'stopping' operation since the cluster enables <*>nodeProvisioningProfile<*>"
possible:
  - all:
      - words: [not stop cluster|not stop aks|stop and start cluster|stop and start aks|cluster start stop|cluster stop start|stopping and starting]
      - words: [cluster|aks]
      - not: { words: [cluster autoscaler, stop] }
  - words: [az aks stop|az aks start]
  - about: ["start/stop|stop/start|stop my cluster|stop our cluster|stop aks cluster|pause cluster|hibernate cluster", "cluster|aks"]
cause: >-
  Stopping a cluster is a documented limitation. AKS refuses it with Node Auto Provisioning, and shouldn't be asked to with
  self-hosted Karpenter, whose VMs belong to no agent pool.
fix: >-
  To save cost, scale the workloads to zero and let Karpenter remove the empty nodes. The control plane and the system pool
  keep running.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#known-limitations
  - https://github.com/Azure/AKS/issues/5356
  - https://github.com/MicrosoftDocs/azure-docs/issues/118661
examples:
  - expect: likely
    text: |
      (OperationNotAllowed) Unable to perform 'stopping' operation since the cluster enables .properties.nodeProvisioningProfile.mode 'Auto'
  - expect: none
    text: Last night the cluster stopped scaling up.
  - expect: possible
    text: After we stopped and started the cluster, the new nodes are gone.
  - expect: none
    text: I cannot stop the cluster autoscaler from removing nodes.
  - expect: none
    text: Since the cluster stopped scaling, empty nodes are still running.
  - expect: possible
    title: "Can I stop my cluster overnight?"
    text: "It has NAP enabled."
