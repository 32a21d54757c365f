title: The cluster's DNS pods forward queries back to themselves
kind: misconfiguration
topic: "set upstream_dns_servers"
likely:
  - log: Loop (<*>) detected for zone
  # As reporters shorten it in titles.
  - log: Loop detected for zone
  - log: "plugin/loop: Loop (<*> -> <*>"
  - log: more than twice, loop detected
possible:
  - words:
      [
        coredns|nodelocaldns|node-local-dns,
        loop detected|detect loop|find loop|found loop|dns loop|forwarding loop|config loop,
      ]
  - words: [coredns|nodelocaldns|node-local-dns, crash|crashloop|crashloopbackoff, reboot]
  - all:
      - words: [coredns|nodelocaldns|node-local-dns, crash|crashloop|crashloopbackoff]
      - words:
          - after reboot|after node reboot|after rebooting|after host reboot|after restarting node|after restart of node|forward to itself|forwarding loop|dns loop
      - not: { words: [OOMKilled|out of memory] }
  - log: "[FATAL] plugin/loop"
  - all:
      - symptom: [pod-crashes, dns-broken]
      - regex: '(coredns|nodelocaldns)-\S+ +0/1 +CrashLoopBackOff'
      - log: nameserver 127.0.0.53
  - all:
      - about:
          - coredns|nodelocaldns|node-local-dns
          - crash|crashloop|crashloopbackoff|keep restarting
          - ubuntu|systemd-resolved|resolv.conf|reboot|fresh install|after install|new cluster
      - not: { words: [oomkilled|out of memory|ipv6|permission denied|address already in use|pending] }
      - not: { regex: '\[(FATAL|ERROR)\]|plugin/\w+:' }
  - about: [loop|forward to itself, coredns|nodelocaldns|node-local-dns, detect|forward|upstream]
  - about: [coredns|nodelocaldns|node-local-dns, crash|crashloop|crashloopbackoff, "127.0.0.53|systemd-resolved|resolv.conf"]
  - all:
      - words: [coredns|nodelocaldns|node-local-dns, crash|crashloop|crashloopbackoff]
      - words: ["127.0.0.53"]
unless:
  - log: no nameservers found
cause: >-
  Without upstream servers, CoreDNS and nodelocaldns forward to the node's `resolv.conf`. That names the
  systemd-resolved stub (127.0.0.53) or, often only after a reboot, the cluster's own DNS address, so they detect a loop and exit.
fix: >-
  Set `upstream_dns_servers` to your network's real resolvers, run `cluster.yml` again and delete the crashing DNS pods.
  Some reporters got by with `resolvconf_mode: none`, which leaves the hosts' DNS settings alone.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/9948
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/dns-stack.md#upstream_dns_servers
  - https://github.com/kubernetes-sigs/kubespray/issues/3979
examples:
  - expect: likely
    text: |
      [FATAL] plugin/loop: Loop (169.254.25.10:40112 -> 169.254.25.10:53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting.
  - expect: possible
    text: Since the reboot CoreDNS crashes on every node. They all use systemd-resolved.
  - expect: none
    text: |
      [ERROR] plugin/errors: 2 example.com. A: read udp 10.233.64.5:41234->192.0.2.53:53: i/o timeout
  - expect: possible
    title: nodelocaldns is in CrashLoopBackOff
    text: It began after a reboot of the workers.
  - expect: possible
    text: "[FATAL] plugin/loop: Loop"
  - expect: possible
    title: "nodelocaldns keeps restarting"
    text: |
      This is a new cluster on Ubuntu 24.04 with the sample inventory.
  - expect: none
    title: "CoreDNS crashes on Ubuntu"
    text: |
      The pods are OOMKilled under load.
