title: Unquoted domains in dhclient.conf break DHCP
kind: bug
possible:
  - regex: supersede domain-search default\.svc
  - words: [dhclient|dhclient.conf, quote|quotes|unquoted|syntax|formatting|semicolon expected]
  - regex: 'dhclient\.conf line \d+: (expecting|semicolon expected)'
  - all:
      - about: [dhclient|networking.service|dhcp lease|lose ip|lost ip|lose their ip|lose its ip, dhcp|dhclient]
      - version: { kubespray: ">=2.27.0 <=2.28.0" }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11946
cause: >-
  Kubespray wrote `supersede domain-name` and `supersede domain-search` without quotes. On hosts with resolvconf,
  `networking.service` then fails, and the host loses its address when the lease ends.
workaround: Put double quotes around each domain in the "Ansible entries" block of `/etc/dhcp/dhclient.conf`.
fix: After upgrading, run the playbook again to rewrite the block.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11930
  - https://github.com/kubernetes-sigs/kubespray/pull/11946
examples:
  - expect: possible
    text: |
      networking.service fails because the domains in dhclient.conf have no quotes.
  - expect: none
    text: |
      Kubespray adds its name servers to dhclient.conf. Can I turn that off?
  - expect: possible
    title: "Nodes lose their IP after a day"
    text: |
      They get it by DHCP, and it never happened before the install.

      Kubespray version: v2.27.0
