title: OpenStack's Terraform module fails on the floating IPs' for_each
kind: bug
possible:
  - all:
      - regex: modules/ips/main.tf
      - any:
          - log: Inconsistent conditional result types
          - log: Invalid for_each argument
  - all:
      - about: [terraform, openstack, for_each|inconsistent conditional]
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11950
cause: The two sides of a conditional in `modules/ips/main.tf` had different types.
workaround: Change the `{}` at the end of both `for_each` lines to `tomap({})`.
fix: After upgrading, run `terraform apply` again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11950
examples:
  - expect: possible
    text: |
      Error: Inconsistent conditional result types
        on modules/ips/main.tf line 19
  - expect: none
    text: |
      Error: Error creating openstack_networking_floatingip_v2: Quota exceeded
