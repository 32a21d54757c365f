title: lb-apiserver.kubernetes.local no longer resolves
kind: bug
likely:
  - regex: lookup lb-apiserver\.kubernetes\.local\b.*(no such host|server misbehaving|failure in name resolution)
possible:
  - words: [lb-apiserver.kubernetes.local, not resolve|unresolvable|no such host|/etc/hosts|resolution]
  - all:
      - log: lb-apiserver.kubernetes.local
      - any:
          - log: Name or service not known
          - log: Temporary failure in name resolution
  - all:
      - log: Timeout when waiting for lb-apiserver.kubernetes.local:<*>
      - version: { kubespray: ">=2.29.0" }
  - all:
      - about: [lb-apiserver.kubernetes.local]
      - version: { kubespray: ">=2.29.0" }
  - all:
      - about: [external load balancer|external loadbalancer|external lb|loadbalancer_apiserver|kube-vip]
      - symptom: [task-fails, node-never-joins, upgrade-fails]
      - version: { kubespray: ">=2.29.0" }
      - any:
          - regex: "^ ?loadbalancer_apiserver:"
          - about: [load balancer|loadbalancer|lb|kube-vip, not resolve|domain name|only ip|ip address]
      - not: { regex: "(^|[^#] )apiserver_loadbalancer_domain_name:" }
overrides: [kubespray-etc-hosts-not-managed]
affected: { kubespray: ">=2.29.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12872
cause: >-
  2.29 stopped writing to `/etc/hosts`, but still used this made-up name for `loadbalancer_apiserver` when you give
  none.
workaround: >-
  Set `apiserver_loadbalancer_domain_name` to a name that your DNS resolves, or add the default name to `/etc/hosts` on
  every node.
fix: >-
  After upgrading, the default is the address of the load balancer. The correction is also on the `release-2.29` branch,
  untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12872
  - https://github.com/kubernetes-sigs/kubespray/pull/12382
  - https://github.com/kubernetes-sigs/kubespray/pull/12882
examples:
  - expect: likely
    text: |
      Get "https://lb-apiserver.kubernetes.local:6443/healthz": dial tcp: lookup lb-apiserver.kubernetes.local on 127.0.0.53:53: no such host
  - expect: none
    text: |
      Get "https://lb-apiserver.kubernetes.local:6443/healthz": dial tcp 10.0.0.9:6443: connect: no route to host
  - expect: possible
    title: "External load balancer on a new cluster"
    text: |
      The playbook stops at kubeadm. We gave it only an IP address.

      Kubespray version: v2.29.1
