title: custom_cni is chosen, with nothing to install
kind: misconfiguration
likely:
  - log: custom_cni_manifests should not be empty
cause: >-
  `kube_network_plugin: custom_cni` installs manifests or a Helm chart that you supply.
fix: >-
  List the files in `custom_cni_manifests`, or set the `custom_cni_chart_*` variables. To install the plugin yourself
  afterwards, use `kube_network_plugin: cni`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/custom_cni/tasks/main.yml
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/cni.md
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "custom_cni_manifests | length > 0", "changed": false, "evaluated_to": false, "msg": "custom_cni_manifests should not be empty"}
  - expect: none
    text: |
      TASK [network_plugin/custom_cni : Custom CNI | Check Custom CNI Manifests] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
