title: More than one CPU manager option breaks the kubelet's configuration
kind: bug
possible:
  - words:
      - kubelet_cpu_manager_policy_options|cpuManagerPolicyOptions
      - indent|indentation|fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|ignore|only first
  - all:
      - about: [kubelet_cpu_manager_policy_options|cpumanagerpolicyoptions]
      - version: { kubespray: ">=2.25.0" }
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12123
cause: >-
  Only the first line of `kubelet_cpu_manager_policy_options` was indented, so the others land at the top level of
  `kubelet-config.yaml` and do not apply.
workaround: Give the options as `cpuManagerPolicyOptions` in `kubelet_config_extra_args` instead.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12123
examples:
  - expect: possible
    text: |
      The indentation of cpuManagerPolicyOptions is wrong with two options.
  - expect: none
    text: |
      Which values does kubelet_cpu_manager_policy_options take?
