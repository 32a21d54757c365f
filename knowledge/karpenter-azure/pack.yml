extends: [karpenter]
repositories: [Azure/karpenter-provider-azure, Azure/karpenter]
source:
  repository: Azure/karpenter-provider-azure
  libraries:
    sigs.k8s.io/karpenter: kubernetes-sigs/karpenter
    github.com/aws/karpenter-core: kubernetes-sigs/karpenter
  docs:
    - README.md#known-limitations
markers:
  - log: AKSNodeClass<*>
  - log: karpenter.azure.com
  - log: karpenter-provider-azure
  - log: mcr.microsoft.com/aks/karpenter
  - log: /opt/azure/containers
  - log: node-provisioning-mode
  - all:
      - any: [{ log: karpenter<*> }, { log: nodeclaim<*> }, { log: NAP }, { log: node auto provision<*> }, { log: node auto-provision<*> }]
      - any: [{ log: aks }, { log: azure }, { log: Microsoft.Compute }]
project:
  component: karpenter
  line: karpenter-azure
  stops:
    # The NodePool CRD serves both APIs in 0.7, and only v1 from 1.4.0. The provider has no guide of its own.
    - at: 1.4.0
      note: From 1.4 on, NodePools have only the v1 API, so move them from v1beta1 on 0.7 first, as on AWS.
      guide: https://karpenter.sh/v1.0/upgrading/v1-migration/
managed:
  name: Node Auto Provisioning
  support: https://learn.microsoft.com/azure/aks/support-policies
  when:
    - words: NAP|node auto provisioning|node autoprovisioning|managed karpenter|aks automatic|aks managed add-on|aks managed addon
    - log: node-provisioning-mode Auto
    - log: node-provisioning-mode=Auto
    - log: "Karpenter Version: NAP"
    - log: karpenter-overlay
    - log: aks-managed-karpenter
    - field: { nodeProvisioningProfile.mode: Auto }
  unless:
    - words: self hosted|selfhosted|self managed karpenter|not NAP|not using NAP|without NAP
    - log: (self-hosted
    - log: helm upgrade --install karpenter
asks:
  aksnodeclass:
    what: The AKSNodeClass, with its status
    command: kubectl get aksnodeclass <name> -o yaml
    attachable: true
    given:
      - field: { kind: AKSNodeClass }
  provision-log:
    what: The provisioning log of an affected VM
    command: sudo tail -n 100 /var/log/azure/cluster-provision.log
    attachable: true
    self-hosted: true
    given:
      - log: cluster-provision.log
      - log: VMExtensionProvisioningError
symptoms:
  node-never-joins:
    what: A VM is created, but never becomes a working node
    when:
      - words: ["virtual machine", "not join|not register"]
      - words: ["node|vm|virtual machine", "not attach to aks|not appear in aks|not show up in aks|not visible in aks|not added to aks|stop joining|stop registering"]
      - words: ["vm|virtual machine", "not show up as node|not appear as node|not become node|not visible as node"]
      - log: VMExtensionProvisioningError
      - about: ["vm|virtual machine", "they not join|it not join|they not register|it not register|none join|none of them join|not in kubectl get nodes|no matching node|no corresponding node"]
      - words: ["vm|virtual machine", "portal|resource group", "no node|not in cluster|not in aks|not in kubernetes"]
      - words: ["cse|custom script extension|cse-agent-karpenter", "fail|error|time out|exit code"]
    ask: [nodeclaim, provision-log]
  node-not-launched:
    what: Pods stay pending, and no VM comes
    when:
      - words: ["sku|vm size|virtual machine", "not launch|not provision|not get provisioned"]
      - log: creating instance failed
      - log: creating AKS machine failed
      - log: CreateInstanceFailed
      - log: NoCompatibleInstanceTypes
      - words: ["vm creation fail|vm creation error|vm provisioning fail|not create virtual machine|vm not spin up|not create nic|not create network interface|nic creation fail"]
      - words: ["nap|node auto provisioning|node autoprovisioning", "not launch|not create node|not add node|not scale up|not scaling while|no new node"]
  nodeclass-not-ready:
    what: The AKSNodeClass is refused, or isn't ready
    when:
      - words: ["aksnodeclass|nodeclass|node class", "not ready|not become ready|not apply|rejected|invalid"]
      - log: "AKSNodeClass<*>is invalid"
      - log: NodeClass is in Ready=Unknown
      - log: ImagesReady=False
      - log: SubnetsReady=False
      - log: ImageSelectors did not match any Images
      - about: ["aksnodeclass|nodeclass|node class", "it not ready|it not become ready|notready|ready false|ready unknown|AwaitingReconciliation|NodeClassReady|not reconcile"]
      - field: { "status.conditions[ImagesReady].status": ["False", Unknown] }
      - field: { "status.conditions[SubnetsReady].status": ["False", Unknown] }
      - field: { "status.conditions[KubernetesVersionReady].status": ["False", Unknown] }
    ask: [aksnodeclass]
