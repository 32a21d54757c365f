title: nodelocaldns crashes with an IPv6 nodelocaldns_ip
kind: bug
likely:
  - regex: "plugin/health: .*too many colons in address"
possible:
  - words: [nodelocaldns|nodelocaldns_ip, ipv6, health|too many colons|brackets|crashloopbackoff]
  - about: [nodelocaldns|node-local-dns, ipv6, nodelocaldns_ip|health|not start|crash|crashloop|crashloopbackoff]
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13087
cause: The Corefile's `health` line joined the address and the port without brackets.
workaround: Put brackets around the address in both `health` lines of `nodelocaldns-config.yml.j2`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13087
examples:
  - expect: likely
    text: |
      plugin/health: address fd00::a:9254: too many colons in address
  - expect: none
    text: |
      dial tcp: address fd00::5:6443: too many colons in address
