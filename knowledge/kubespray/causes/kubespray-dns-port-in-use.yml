title: Something on the node already listens on the DNS port
kind: environment
topic: "systemd_resolved_disable_stub_listener|dnsstublistener"
possible:
  - all:
      - log: "listen <*>:53: bind: address already in use"
      - regex: 'coredns|node-?local-?dns|node-cache'
  - about: [coredns|nodelocaldns|node-local-dns, port 53, in use|conflict|already bound|occupied]
cause: >-
  The DNS pod cannot bind port 53 while a resolver on the host holds it. The docs name the stub listener of
  systemd-resolved.
fix: >-
  See what holds the port with `ss -lunp 'sport = :53'`. If it is systemd-resolved, set
  `systemd_resolved_disable_stub_listener: true` and run `cluster.yml` again; programs on the node then can no longer
  use 127.0.0.53.
ask: [dns-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/dns-stack.md#systemd_resolved_disable_stub_listener
examples:
  - expect: possible
    text: |
      nodelocaldns crashes:
      Listen: listen tcp 169.254.25.10:53: bind: address already in use
  - expect: none
    text: |
      nodelocaldns crashes:
      Listen: listen tcp :9253: bind: address already in use
