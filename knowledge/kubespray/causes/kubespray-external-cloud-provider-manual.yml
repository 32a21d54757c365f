title: "cloud_provider: external insists on one of the bundled cloud controllers"
kind: bug
likely:
  - regex: assertion\W+external_cloud_provider in \[\W*hcloud\W+huaweicloud\W+oci\W+openstack\W+vsphere\W*\]
possible:
  - words:
      - external_cloud_provider
      - own|other|custom|unsupported|aws|azure|proxmox
      - assert|assertion|check|not allow|reject
  - all:
      - about:
          - external_cloud_provider|external cloud provider|cloud_provider external
          - own|custom|aws|azure|gcp|proxmox|not in list
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.27.1", "2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11883
cause: The check accepted only the controllers that Kubespray installs, so you could not bring your own.
workaround: Pass `-e ignore_assert_errors=true`, which turns off the other checks too.
fix: "After upgrading, set `external_cloud_provider: manual`."
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11883
examples:
  - expect: likely
    text: |
      TASK [kubernetes/preinstall : Check external_cloud_provider value] ***
      fatal: [node1]: FAILED! => {"assertion": "external_cloud_provider in ['hcloud', 'huaweicloud', 'oci', 'openstack', 'vsphere']", "msg": "Assertion failed"}
  - expect: none
    text: |
      external_cloud_provider: openstack
