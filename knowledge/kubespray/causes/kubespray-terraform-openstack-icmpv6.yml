title: OpenStack's Terraform security groups block ICMPv6
kind: bug
possible:
  - words: [openstack|terraform|security group, icmpv6|ipv6-icmp, block|not allow|missing|drop]
  - about: [icmpv6|ipv6-icmp|ping6|ipv6 ping, openstack]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12805
cause: The default IPv6 rules did not allow ICMPv6, which IPv6 needs for path MTU discovery and ping.
workaround: Add an `ipv6-icmp` rule to `master_allowed_ports_ipv6` and `worker_allowed_ports_ipv6`.
fix: After upgrading, run `terraform apply` again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12805
examples:
  - expect: possible
    text: |
      The OpenStack security group blocks ICMPv6 between my nodes.
  - expect: none
    text: |
      The OpenStack security group blocks port 179.
