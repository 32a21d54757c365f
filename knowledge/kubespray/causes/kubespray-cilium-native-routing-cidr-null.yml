title: Empty native routing ranges become null in Cilium's Helm values
kind: bug
possible:
  - words: [ipv6NativeRoutingCIDR|ipv4NativeRoutingCIDR|cilium_native_routing_cidr_ipv6, "null"]
  - all:
      - regex: "ipv[46]NativeRoutingCIDR: null"
      - words: [clustermesh|cluster mesh, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|not enable]
  - about: [ipv4nativeroutingcidr|ipv6nativeroutingcidr|cilium_native_routing_cidr, null|unquoted|schema]
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13109
cause: >-
  The template left `ipv4NativeRoutingCIDR` and `ipv6NativeRoutingCIDR` unquoted, so an empty one is stored as null.
  Later CLI commands, such as `cilium clustermesh enable`, fail on that.
workaround: Put quotes around both values in `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/13089
  - https://github.com/kubernetes-sigs/kubespray/pull/13109
examples:
  - expect: possible
    text: |
      Enabling the cluster mesh fails. These are the release's values:
      ```
      ipv6NativeRoutingCIDR: null
      ```
  - expect: none
    text: |
      ipv4NativeRoutingCIDR: 10.16.0.0/12
  - expect: none
    title: "Cilium values"
    text: |
      ipv4NativeRoutingCIDR is right in my values, but the operator panics with a nil pointer.
