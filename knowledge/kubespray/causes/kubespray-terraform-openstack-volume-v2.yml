title: OpenStack's Terraform module uses a removed volume resource
kind: bug
likely:
  - log: does not support resource type "openstack_blockstorage_volume_v2"
possible:
  - words: [openstack_blockstorage_volume_v2]
  - words: [gluster|glusterfs, image_id|image_name, wrong|broken|not find]
  - about: [terraform, openstack, blockstorage_volume_v2|provider 3|provider v3]
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12910
cause: >-
  The module declared `openstack_blockstorage_volume_v2`, which newer OpenStack providers no longer have. It also passed
  the Gluster image's id as its name.
workaround: Change it to `openstack_blockstorage_volume_v3` in `contrib/terraform/openstack/modules/compute/main.tf`.
fix: After upgrading, run `terraform apply` again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12901
  - https://github.com/kubernetes-sigs/kubespray/pull/12910
  - https://github.com/kubernetes-sigs/kubespray/issues/12902
examples:
  - expect: likely
    text: |
      Error: Invalid resource type
      The provider terraform-provider-openstack/openstack does not support resource type "openstack_blockstorage_volume_v2".
  - expect: none
    text: |
      openstack_blockstorage_volume_v3.data: Creation complete
