title: The node's resolv.conf has no nameserver for CoreDNS to forward to
kind: environment
topic: "set upstream_dns_servers"
likely:
  - log: nameserver should not be empty in /etc/resolv.conf
  - log: nameserver should not empty in /etc/resolv.conf
  - log: "assertion: configured_nameservers<*>length<*>"
possible:
  - all:
      - log: no nameservers found
      - regex: "coredns|nodelocaldns|plugin/forward"
  - all:
      - symptom: task-fails
      - words: [resolv.conf, "no nameserver|no configured nameserver|nameserver empty|without nameserver"]
cause: >-
  Without `upstream_dns_servers`, CoreDNS uses the node's nameservers and crashes if there are none. Older
  Kubespray releases also overlook a `nameserver` line that ends in a comment.
fix: Set `upstream_dns_servers` to your network's resolvers, or give the node a plain `nameserver` line, and run the playbook again.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/dns-stack.md#upstream_dns_servers
  - https://github.com/kubernetes-sigs/kubespray/pull/9502
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "configured_nameservers | length>0", "evaluated_to": false, "msg": "nameserver should not be empty in /etc/resolv.conf"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if /etc/resolv.conf has no configured nameservers] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
