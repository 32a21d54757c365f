title: Downloading once for all nodes does not work on Flatcar
kind: by-design
likely:
  - log: download_run_once not supported for Flatcar Container Linux
cause: >-
  Kubespray refuses both `download_run_once` and `download_force_cache` on Flatcar nodes.
fix: >-
  Turn both off. If the nodes have no internet access, point them at a registry and a file server of your own.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/offline-environment.md#configure-inventory
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "download_run_once not supported for Flatcar Container Linux"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if download_localhost is enabled for Flatcar Container Linux] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
