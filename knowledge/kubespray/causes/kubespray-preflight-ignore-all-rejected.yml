title: kubeadm join rejects "all" together with another ignored check
kind: bug
likely:
  - log: don't specify individual checks if 'all' is used
  - log: --ignore-preflight-errors=DirAvailable--etc-kubernetes-manifests,all
possible:
  - words: [kubeadm_ignore_preflight_errors, all, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - all:
      - about: [kubeadm_ignore_preflight_errors|ignore-preflight-errors, all]
      - symptom: [task-fails, node-never-joins, scaling-fails]
  - all:
      - about: [ignore all preflight|ignore all kubeadm preflight|kubeadm_ignore_preflight_errors all]
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12606
cause: >-
  Kubespray adds `DirAvailable--etc-kubernetes-manifests` to `kubeadm_ignore_preflight_errors` for workers, and kubeadm
  refuses a list that has both `all` and a named check.
workaround: List the checks that you want ignored by name in place of `all`.
fix: >-
  After upgrading, run the playbook again. The correction is also on the `release-2.27` and `release-2.28` branches,
  untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12606
  - https://github.com/kubernetes-sigs/kubespray/pull/12618
  - https://github.com/kubernetes-sigs/kubespray/pull/12617
examples:
  - expect: likely
    text: |
      TASK [kubernetes/kubeadm : Join to cluster if needed] ***
      fatal: [node1]: FAILED! => {"cmd": "kubeadm join --ignore-preflight-errors=DirAvailable--etc-kubernetes-manifests,all", "msg": "non-zero return code", "rc": 1, "stderr": "ignore-preflight-errors: Invalid value: don't specify individual checks if 'all' is used"}
  - expect: none
    text: |
      kubeadm join --ignore-preflight-errors=DirAvailable--etc-kubernetes-manifests
