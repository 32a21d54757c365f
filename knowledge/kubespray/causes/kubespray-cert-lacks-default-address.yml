title: The API server's certificate lacks the node's default address
kind: bug
possible:
  - words: [sans_address]
  - all:
      - regex: 'x509: certificate is valid for .*, not \d+\.\d+'
      - version: { kubespray: "2.28.0" }
  - words:
      - san|sans|apiserver_sans
      - ansible_default_ipv4|default ipv4|default address
      - missing|not include|not add|empty
  - all:
      - about:
          - san|sans|certsans|apiserver certificate|api server certificate|apiserver.crt
          - ip|address
          - missing|not include|not contain|lack|gone|not valid
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12413
cause: >-
  A wrong lookup left the control plane nodes' default IPv4 and IPv6 addresses out of the certificate. It shows where
  `ip` and `access_ip` name another interface.
workaround: Add the addresses to `supplementary_addresses_in_ssl_keys` and run `cluster.yml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12288
  - https://github.com/kubernetes-sigs/kubespray/pull/12413
examples:
  - expect: possible
    text: |
      The default ipv4 address is missing from the SANs since we moved to this release.
  - expect: none
    text: |
      I want to add a DNS name to the SANs.
  - expect: possible
    title: "An address is gone from the SANs"
    text: |
      The API server had it until the upgrade.

      Kubespray version: v2.28.0
