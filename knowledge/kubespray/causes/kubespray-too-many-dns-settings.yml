title: There are more nameservers or search domains than resolv.conf can hold
kind: environment
topic: "set docker_dns_servers_strict|set remove_default_searchdomains"
likely:
  - log: Too many nameservers. You can relax this check
  - log: "msg: Too many search domains"
  - log: Search domains exceeded limit of 256 characters
possible:
  - all:
      - any: [{ log: Nameserver limits were exceeded }, { log: Search Line limits were exceeded }]
      - words: ["too many nameservers|too many search domains|resolv.conf|upstream_dns_servers|searchdomains"]
  - about: [nameserver limits|dnsconfigforming|too many nameservers|too many search domains]
cause: >-
  A resolver uses at most three nameservers, and Kubespray allows six search domains. It takes one nameserver and two
  domains for the cluster, on top of your own.
fix: >-
  Keep to two servers in `upstream_dns_servers` and `nameservers` together, and to four `searchdomains`;
  `remove_default_searchdomains: true` frees two more. With Docker, `docker_dns_servers_strict: false` uses the first
  three servers and goes on.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/dns-stack.md#limitations
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CRI/docker.md
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Too many search domains"}
  - expect: none
    text: |
      The ingress returns 502.
      Warning DNSConfigForming kubelet Nameserver limits were exceeded, some nameservers have been omitted
  - expect: possible
    title: "DNSConfigForming warnings on every host-network pod"
    text: |
      They began right after the install.
