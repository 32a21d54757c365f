title: Karpenter's nodes ignore the cluster's custom DNS service IP
kind: bug
likely:
  # 10.0.0.10 is the AKS default, so it counts only beside another address for the cluster's DNS service.
  - all:
      - any:
          - log: nameserver 10.0.0.10
          - log: "/etc/resolv.conf<*> 10.0.0.10"
          - log: "10.0.0.10 <*>/etc/resolv.conf"
          - log: "lookup <*> on 10.0.0.10:53"
          - log: "--cluster-dns=10.0.0.10"
      - regex: 'dns[-_ ]?service[-_ ]?ip\W{1,6}(is )?\d+\.\d+\.\d+\.\d+'
possible:
  - all:
      - words: [dns-service-ip|dns service ip|dnsServiceIP|custom dns service|custom service cidr]
      - words: [pod, not resolve|resolution fail|dns fail|wrong nameserver|default dns]
  - all:
      - log: "10.0.0.10"
      - any:
          - words: [dns|nameserver, hardcode|hard-code|different|instead of, ip|address]
          - regex: 'kube-dns\W.{0,20}\b(172|192|100|10\.[1-9]\d*)\.\d+\.\d+'
      - any:
          - log: nameserver 10.0.0.10
          - log: "--cluster-dns=10.0.0.10"
          - words: [kubelet|resolv.conf|clusterDNS]
  - all:
      - words:
          - custom dns ip|custom dns service|custom service cidr|non-default service cidr|dns-service-ip|dnsServiceIP
      - words:
          - not resolve service|not resolve svc|not resolve any|not resolve dns|dns resolution fail|dns resolution not work|dns lookup fail|dns not work|dns fail
  - words:
      - pod
      - karpenter node|nap node|created by karpenter|provisioned by karpenter
      - wrong dns ip|wrong dns server|wrong nameserver|wrong cluster dns|default dns ip
  - all:
      - symptom: dns-broken
      - regex: 'dns[-_ ]?service[-_ ]?ip\W{1,6}(is )?\d+\.\d+\.\d+\.\d+'
      - version: { karpenter-azure: "<1.6.6" }
  - all:
      - symptom: dns-broken
      - words: [dns-service-ip|dns service ip|dnsServiceIP|custom service cidr]
  - about: ["dns-service-ip|dnsServiceIP|custom dns service|custom cluster dns|clusterDNS|cluster dns ip|kube-dns ip"]
  - words: ["dns-service-ip|dnsServiceIP|custom dns service|custom cluster dns", "ignore|not honor|not honour|not respect|not follow|not use|not support"]
  - all:
      - symptom: dns-broken
      - version: { karpenter-azure: "<1.6.6" }
      - words: ["only on karpenter|only karpenter node|only on nap|system pool|system node|service cidr"]
unless:
  - regex: 'dns[-_ ]?service[-_ ]?ip\W{1,6}(is )?10\.0\.0\.10\b'
fixed: { karpenter-azure: ["1.6.6"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/852
cause: >-
  Karpenter gave every kubelet the default DNS address, 10.0.0.10. If the cluster was created with another
  `--dns-service-ip`, nothing answers there and pods on those nodes can't resolve names.
workaround: >-
  Give the affected pods `dnsPolicy: None` and a `dnsConfig` with their usual search domains and the address from
  `kubectl -n kube-system get service kube-dns`.
fix: >-
  After upgrading, set `DNS_SERVICE_IP`, or let Karpenter read it from the `kube-dns` Service. Existing nodes keep
  the old one until you delete their NodeClaims, which evicts their pods and deletes the VMs.
ask: [helm-values]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/335
  - https://github.com/Azure/karpenter-provider-azure/issues/561
examples:
  - expect: likely
    text: |
      The cluster was created with `--dns-service-ip 10.200.0.10`. In a pod on a new node:

      ```
      search default.svc.cluster.local svc.cluster.local cluster.local
      nameserver 10.0.0.10
      ```
  - expect: none
    text: |
      The cluster was created with `--dns-service-ip 10.0.0.10`. In a pod on a new node:

      ```
      nameserver 10.0.0.10
      ```
  - expect: none
    text: "dial tcp: lookup db.example.com on 10.0.0.10:53: no such host"
  - expect: possible
    text: |
      Our kube-dns Service is 172.20.0.10, yet pods on the new nodes get `nameserver 10.0.0.10`.
  - expect: possible
    text: Our cluster has a non-default service CIDR. DNS doesn't work on the new nodes.
  - expect: possible
    text: Pods on Karpenter's nodes are given the wrong nameserver.
  - expect: possible
    title: "Trouble with a custom dnsServiceIP"
    text: "Pods on the new nodes reach nothing by name."
