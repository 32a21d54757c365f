title: Karpenter hands new VMs a bootstrap token that has expired
kind: misconfiguration
topic: bootstrap token|KUBELET_BOOTSTRAP_TOKEN
likely:
  - log: '"Unable to register node with API server" err="Unauthorized"'
  - log: "Unable to register node <*> with API server: Unauthorized"
  - log: "waiting for CSINode publishing: Unauthorized"
possible:
  - all:
      - any:
          - symptom: node-never-joins
          - words: [node|vm|virtual machine|nodeclaim, not attach to cluster|not show up in|not appear in|stop joining|stop registering]
      - any:
          - words: [bootstrap token|KUBELET_BOOTSTRAP_TOKEN]
          - all:
              - any:
                  - words: [work|fine|ok|ran well, until|at first|initially|days|weeks|months|for a while]
                  - words: [suddenly|after few days|after some days|after several days|stop joining|stop registering|stop working|used to work]
                  - words: [after|since, node image, upgrade|update]
              - not: { words: [new image|newest image|latest image|gpu] }
              - not: { any: [{ log: "unknown flag<*>" }, { log: ExitCode }, { log: required variables are not set }] }
              # Node Auto Provisioning renews the token itself.
              - any:
                  - words: [self-hosted|self hosted|selfhosted]
                  - not: { words: [nap|auto provisioning|autoprovisioning|auto-provisioning|aks automatic] }
  - log: "cannot create certificate signing request: Unauthorized"
  - about: ["bootstrap token|KUBELET_BOOTSTRAP_TOKEN", "expire|expiry|rotate|rotation|renew|refresh|stale|invalid|not valid|change"]
  - words: ["bootstrap token expire|expired bootstrap token|bootstrap token not valid|bootstrap token invalid|stale bootstrap token|KUBELET_BOOTSTRAP_TOKEN expire"]
cause: >-
  Self-hosted Karpenter is given `KUBELET_BOOTSTRAP_TOKEN` once, at install, and AKS later expires or replaces that token.
  VMs then boot but can't register, which would also explain an `Unauthorized` in the kubelet's log.
fix: >-
  Compare your value with the current token, `<token-id>.<token-secret>` in the secret that
  `kubectl -n kube-system get secrets --field-selector type=bootstrap.kubernetes.io/token` lists. If they differ, rerun
  `configure-values.sh` and `helm upgrade`, and schedule that, because it will expire again. Node Auto Provisioning renews
  the token itself, so there ask Azure support.
ask: [kubelet-log]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/247
  - https://github.com/Azure/karpenter-provider-azure/issues/649
  - https://github.com/Azure/karpenter-provider-azure/issues/695
examples:
  - expect: likely
    text: |
      Feb 03 09:14:52 aks-web-h4k9d kubelet[4102]: E0203 09:14:52.118204    4102 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized" node="aks-web-h4k9d"
  - expect: possible
    text: Our self-hosted install worked for a while. Now the VMs start but never join the cluster.
  - expect: none
    text: |
      E0203 09:14:52.118204    4102 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://192.0.2.10:443/api/v1/nodes\": dial tcp 192.0.2.10:443: i/o timeout" node="aks-web-h4k9d"
  - expect: possible
    text: Scaling stops every week, when the bootstrap token expires.
  - expect: possible
    title: "How long does the bootstrap token last?"
    text: "Do I have to renew it in the Helm values?"
