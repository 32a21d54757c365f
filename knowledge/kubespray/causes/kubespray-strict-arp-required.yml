title: MetalLB and kube-vip need strict ARP when kube-proxy uses IPVS
kind: misconfiguration
topic: "set kube_proxy_strict_arp|enable strict arp|enable strictarp"
likely:
  - log: require kube_proxy_strict_arp = true
possible:
  - all:
      - symptom: task-fails
      - words: ["check cluster settings for metallb|check cluster settings for kube-vip"]
      - not: { log: FAILED! }
  - all:
      - about: [strict arp|strictarp, metallb|kube-vip]
      - symptom: task-fails
      - not: { log: "FAILED!" }
unless:
  # Without kube-proxy the check was a fault of its own.
  - field: { kube_proxy_remove: "true" }
  - field: { cilium_kube_proxy_replacement: ["true", strict] }
cause: >-
  In IPVS mode, Kubespray's default, every node would answer ARP requests for the load balancer's addresses.
fix: >-
  Set `kube_proxy_strict_arp: true` in `group_vars/k8s_cluster/k8s-cluster.yml`, where the sample inventory sets it to
  `false`, and run the playbook again.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ingress/metallb.md#prerequisites
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ingress/kube-vip.md#prerequisites
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "MetalLB require kube_proxy_strict_arp = true, see https://github.com/danderson/metallb/issues/153#issuecomment-518651132"}
  - expect: none
    text: |
      TASK [kubernetes-apps/metallb : Kubernetes Apps | Check cluster settings for MetalLB] ***
      skipping: [cp-1]
