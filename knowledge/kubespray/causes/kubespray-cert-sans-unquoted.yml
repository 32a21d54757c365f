title: kubeadm's configuration is invalid because a certificate name is not quoted
kind: bug
likely:
  - regex: cannot unmarshal \w+ into Go struct field \S*certSANs
possible:
  - words: [certSANs, unquoted|not quote|quotes|unmarshal]
  - about: [certsans, ipv6|numeric|number|digits|yaml]
  - all:
      - about: [san|sans|certsans]
      - version: { kubespray: ">=2.28.0" }
      - any:
          - words: [create kubeadm config|kubeadm config validate|kubeadm-config.yaml, fail|failure|error|invalid]
          - all:
              - log: Kubeadm | Create kubeadm config
              - log: failed to validate
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12256
cause: >-
  The template wrote `certSANs` without quotes, so YAML reads a host name of digits as a number, and an IPv6 address
  that ends in `::` as a map.
workaround: >-
  Change `- {{ san }}` to `- "{{ san }}"` in `roles/kubernetes/control-plane/templates/kubeadm-config.*.j2`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12256
examples:
  - expect: likely
    text: |
      TASK [kubernetes/control-plane : Kubeadm | Create kubeadm config] ***
      fatal: [node1]: FAILED! => {"stderr": "json: cannot unmarshal number into Go struct field APIServer.apiServer.certSANs of type string", "msg": "failed to validate"}
  - expect: none
    text: |
      apiServer.certSANs: Invalid value: "node1,": altname is not a valid IP address
  - expect: possible
    title: "Trouble with the SANs"
    text: |
      "Create kubeadm config" fails on our IPv6 hosts.

      Kubespray version: v2.28.1
