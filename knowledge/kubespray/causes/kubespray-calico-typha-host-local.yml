title: Typha's manifest is invalid with host-local IPAM and typha_secure
kind: bug
likely:
  - all:
      - log: calico-typha<*>
      - regex: unknown field \W*spec.template.spec.containers.0..volumeMounts.\d..value
possible:
  - words:
      - typha|calico-typha
      - calico_ipam_host_local|USE_POD_CIDR|host-local
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|invalid|wrong
  - about: [typha, calico_ipam_host_local|use_pod_cidr|host-local]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11917
cause: >-
  With both `calico_ipam_host_local` and `typha_secure`, the `USE_POD_CIDR` variable was written under `volumeMounts` in
  place of `env`.
workaround: Move the `USE_POD_CIDR` block above `volumeMounts` in `calico-typha.yml.j2`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11916
  - https://github.com/kubernetes-sigs/kubespray/pull/11917
examples:
  - expect: likely
    text: |
      error when creating "/etc/kubernetes/calico-typha.yml": Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.template.spec.containers[0].volumeMounts[2].value"
  - expect: none
    text: |
      calico-typha stays Pending because the cluster has only one node.
