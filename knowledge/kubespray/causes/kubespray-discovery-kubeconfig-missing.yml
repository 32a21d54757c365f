title: kubeadm's config is validated before its discovery file exists
kind: bug
likely:
  - log: "cluster-info-discovery-kubeconfig.yaml: not a valid HTTPS URL or a file on disk"
possible:
  - words: [cluster-info-discovery-kubeconfig.yaml, missing|not exist|not create|not find|not found]
  - all:
      - symptom: [task-fails, upgrade-fails, scaling-fails]
      - any:
          - log: "cluster-info-discovery-kubeconfig.yaml: no such file or directory"
          - words: [remove_anonymous_access, "validate|validation|discovery"]
  - about: [cluster-info-discovery-kubeconfig]
  - all:
      - about: [remove_anonymous_access|kubeadm_use_file_discovery]
      - symptom: [task-fails, upgrade-fails, scaling-fails, node-never-joins]
  - all:
      - field: { remove_anonymous_access: true }
      - symptom: [upgrade-fails, scaling-fails, node-never-joins]
      - words: [kubeadm, validate|validation|discovery]
# Released in 2.27.0; commits from before that count as 2.26.0.
affected: { kubespray: ">=2.26.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12132
cause: >-
  With `remove_anonymous_access`, nodes join through a discovery file. Kubespray checked for it before writing it on new
  control plane nodes, and never wrote it on workers that had already joined.
workaround: "On Kubespray 2.28, set `kubeadm_config_validate_enabled: false` to skip the check."
fix: After upgrading, run the playbook again, which writes the file wherever it is missing.
ask: [ansible-output]
sources: [https://github.com/kubernetes-sigs/kubespray/issues/11835]
examples:
  - expect: likely
    text: |
      fatal: [worker-2]: FAILED! => {"exit_status": 3, "msg": "failed to validate", "stderr": "discovery.file.kubeConfigPath: Invalid value: \"/etc/kubernetes/cluster-info-discovery-kubeconfig.yaml\": not a valid HTTPS URL or a file on disk"}
  - expect: none
    text: |
      fatal: [worker-2]: FAILED! => {"exit_status": 3, "msg": "failed to validate", "stderr": "discovery.file.kubeConfigPath: Invalid value: \"/srv/join.conf\": not a valid HTTPS URL or a file on disk"}
  - expect: possible
    title: "remove_anonymous_access and new masters"
    text: |
      With it on, the playbook stops at the second one.

      Kubespray version: v2.28.0
