title: A cloud controller or CSI driver is enabled without its credentials
kind: misconfiguration
likely:
  - regex: 'msg\W+(one of |you must either set )?(external_(openstack|vsphere|huaweicloud)|cinder|azure_csi)_\w+( or \w+)?( is missing| must be specified)'
  - log: you must either set external_openstack_username or
  - log: you must either set cinder_username or
  - log: Credentials file cloud-sa.json is mandatory
  - log: Env UPCLOUD_<*> is mandatory
  - log: "assertion: external_oracle_<*> | length > 0"
cause: >-
  The setting in the message is empty. For OpenStack, Cinder and UpCloud, Kubespray takes such settings from the
  environment of the shell that runs Ansible unless the inventory has them.
fix: >-
  Set the named variable in the inventory, or load your credentials (for OpenStack, the `openrc` file) in that same
  shell, and run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/cloud_controllers/openstack.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CSI/cinder-csi.md
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "external_openstack_auth_url is missing"}
  - expect: none
    text: |
      TASK [kubernetes-apps/external_cloud_controller/openstack : External OpenStack Cloud Controller | check external_openstack_auth_url value] ***
      skipping: [cp-1]
