title: cloud_provider is external, and external_cloud_provider names no known controller
kind: misconfiguration
likely:
  - log: "assertion: external_cloud_provider in [<*>'manual']"
possible:
  - all:
      - symptom: task-fails
      - words: [check external_cloud_provider value]
      - not: { log: FAILED! }
  - all:
      - about:
          - external_cloud_provider|external cloud provider|cloud_provider external
          - own cloud controller|own ccm|aws|azure|gcp|proxmox
      - version: { kubespray: ">=2.27.1" }
      - symptom: task-fails
      - not: { log: "FAILED!" }
affected: { kubespray: ">=2.27.1" }
cause: >-
  Kubespray can install the controllers `hcloud`, `huaweicloud`, `oci`, `openstack` and `vsphere`, and refuses any other
  name, or none.
fix: >-
  For any other cloud, such as AWS or Azure, set `external_cloud_provider: manual` and install
  its controller yourself.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "external_cloud_provider in ['hcloud', 'huaweicloud', 'oci', 'openstack', 'vsphere', 'manual']", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - expect: none
    text: |
      TASK [validate_inventory : Check external_cloud_provider value] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
