title: kubeadm's configuration is invalid because a certificate name is not quoted
kind: bug
likely:
  - regex: cannot unmarshal \w+ into Go struct field \S*certSANs
possible:
  - words: [certSANs, unquoted|not quote|quotes|unmarshal]
  - about: [certsans, ipv6|numeric|number|digits|yaml]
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
