title: The CoreDNS ConfigMap shows as one escaped line
kind: bug
possible:
  - words: [corefile|coredns configmap|nodelocaldns configmap, one line|single line|unreadable|trailing space|escaped]
  - about: [corefile|coredns configmap|nodelocaldns configmap, formatting|unreadable|one line|single line|newline]
fixed: { kubespray: ["2.26.1", "2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11694
cause: >-
  An option without a value in `dns_upstream_forward_extra_opts` left a trailing space, which makes kubectl print the
  Corefile as one quoted string. DNS works.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11694
  - https://github.com/kubernetes-sigs/kubespray/pull/11721
  - https://github.com/kubernetes-sigs/kubespray/pull/11722
examples:
  - expect: possible
    text: |
      The Corefile is printed on a single line with escapes.
  - expect: none
    text: |
      How do I add a line to the Corefile?
