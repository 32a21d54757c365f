title: The Oracle cloud controller's task looks for a template under the wrong name
kind: bug
likely:
  - regex: external-oci-cloud-config\.j2.*not (be )?found
  - regex: (not find|unable to find).*external-oci-cloud-config\.j2
possible:
  - all:
      - about: [oci|oracle cloud, cloud controller|ccm|external_cloud_provider, template]
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13151
cause: The task asks for `external-oci-cloud-config.j2`, and the file is `external-oci-cloud-config.yml.j2`.
workaround: Correct the name in `roles/kubernetes-apps/external_cloud_controller/oci/tasks/main.yml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13151
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/external_cloud_controller/oci : External OCI Cloud Controller Manager | Get base64 cloud-config] ***
      fatal: [node1]: FAILED! => {"msg": "the template file external-oci-cloud-config.j2 could not be found for the lookup"}
  - expect: none
    text: |
      the template file my-config.j2 could not be found for the lookup
