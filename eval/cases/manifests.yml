# The cause shows in the settings that the reporter pastes.
- repo: aws/karpenter-provider-aws
  title: Instances boot but don't join with our hardened image
  body: |
    The image is the EKS-optimised AL2023 one plus an audit agent.
    ```yaml
    apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    metadata:
      name: hardened
    spec:
      amiFamily: Custom
      amiSelectorTerms:
        - id: ami-0123456789abcdef0
      role: hardened-nodes
      subnetSelectorTerms:
        - tags: { tier: private }
      securityGroupSelectorTerms:
        - tags: { tier: nodes }
    ```
  entries: [aws-custom-ami-no-bootstrap]
  ask: optional

- repo: aws/karpenter-provider-aws
  title: 200Gi volume, but pods see only 20
  body: |
    Pods are evicted for lack of ephemeral storage, although I made the disk large.
    ```yaml
    apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    metadata:
      name: builders
    spec:
      amiSelectorTerms:
        - alias: bottlerocket@v1.39.0
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            volumeSize: 200Gi
    ```
  entries: [aws-bottlerocket-data-volume]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: The NVMe disks of i4i nodes aren't used
  body: |
    These machines have almost 2 TB of instance store, yet a pod that requests 500Gi of ephemeral-storage isn't given a node.
    ```yaml
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata:
      name: scratch
    spec:
      template:
        spec:
          requirements:
            - key: node.kubernetes.io/instance-type
              operator: In
              values: [i4i.2xlarge]
    ```
  entries: [aws-ephemeral-storage-from-root-volume]
  ask: optional

- repo: kubernetes-sigs/karpenter
  title: Empty nodes are never removed
  body: |
    I only wanted to stop busy nodes from being shuffled around. Now nodes with nothing on them stay too.
    ```yaml
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata:
      name: web
    spec:
      disruption:
        consolidationPolicy: WhenEmptyOrUnderutilized
        consolidateAfter: 1m
        budgets:
          - nodes: "0"
    ```
  entries: [karpenter-budget-blocks-disruption]
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: Database pod was consolidated in spite of its annotation
  body: |
    This protected it before we upgraded to 1.1.
    ```yaml
    apiVersion: apps/v1
    kind: StatefulSet
    spec:
      template:
        metadata:
          annotations:
            karpenter.sh/do-not-evict: "true"
    ```
  entries: [karpenter-do-not-evict-removed]
  ask: needless

- repo: Azure/karpenter-provider-azure
  title: No nodes once I restrict the zones
  body: |
    Without the last requirement, nodes come up at once.
    ```yaml
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata:
      name: zonal
    spec:
      template:
        spec:
          requirements:
            - key: karpenter.azure.com/sku-family
              operator: In
              values: [E]
            - key: topology.kubernetes.io/zone
              operator: In
              values: ["1", "2"]
    ```
  entries: [azure-zone-needs-region-prefix]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: LoadBalancer services stay pending with MetalLB
  body: |
    The speaker and controller pods run, but no address pool was created. From addons.yml, on v2.27.0:
    ```yaml
    metallb_enabled: true
    metallb_speaker_enabled: true
    metallb_ip_range:
      - 10.20.0.200-10.20.0.220
    ```
  entries: [kubespray-metallb-config-missing]
  ask: optional

- repo: kubernetes-sigs/kubespray
  title: No ingress controller after a fresh install of 2.31
  body: |
    The same inventory gave us one last year. The run has no failures, and the namespace isn't there.
    ```yaml
    ingress_nginx_enabled: true
    ingress_nginx_host_network: true
    ```
  entries: [kubespray-ingress-nginx-removed]
  ask: needless
