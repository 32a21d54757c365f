title: cloud_provider can only be "external" since Kubespray 2.27
kind: by-design
likely:
  - log: "assertion: cloud_provider == 'external'"
  - log: "assertion: cloud_provider in [<*>, 'external']<*>Assertion failed"
possible:
  - words: [check cloud_provider value, fail|failure|error]
  - all:
      - symptom: [task-fails, upgrade-fails]
      - field: { cloud_provider: [aws, azure, gce, openstack, vsphere, oci] }
      - version: { kubespray: ">=2.27.0" }
  - all:
      - about: [cloud_provider aws|cloud_provider azure|cloud_provider gce|cloud_provider vsphere|in-tree cloud provider|in-tree provider]
      - version: { kubespray: ">=2.27.0" }
      - not: { regex: 'cloud_provider\W+external' }
      - not: { words: [external] }
# Released in 2.27.0; commits from before that count as 2.26.0.
affected: { kubespray: ">=2.26.0" }
cause: Kubernetes 1.31 dropped its built-in cloud providers, so values such as `aws`, `azure`, `openstack` and `vsphere` are refused.
fix: >-
  Set `cloud_provider: external` and name a controller in `external_cloud_provider`, or `manual` (from 2.27.1) to install
  one yourself. Leave `cloud_provider` out if you need none. On a running cluster, move volumes to the cloud's CSI driver first.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/cloud_providers/aws.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "cloud_provider == 'external'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - expect: none
    text: |
      skipping: [cp-1] => {"changed": false, "false_condition": "cloud_provider == 'external'", "skip_reason": "Conditional result was False"}
  - expect: possible
    text: |
      Kubespray version: v2.28.0

      The playbook fails at the very start with this in all.yml:
      ```yaml
      cloud_provider: openstack
      ```
  - expect: possible
    title: "What happened to the in-tree cloud provider?"
    text: |
      Our inventory has used it for years, and now it is refused.

      Kubespray version: v2.27.0
