title: The requested kube_version is older than this Kubespray release installs
kind: by-design
likely:
  - log: only support newer version of Kubernetes than
  - log: "assertion: kube_version is version(kube_version_min_required<*>"
possible:
  - words: [stop if unsupported version of kubernetes, fail|failure|error]
  - about:
      - older kubernetes|old kubernetes version|older version of kubernetes|older k8s|kube_version_min_required
      - install|deploy
cause: >-
  Each Kubespray release covers about three Kubernetes minors and drops the older ones. An inventory copied from an earlier
  release often still pins its `kube_version`.
fix: >-
  For a new cluster, raise `kube_version` or remove it to get the default. For an existing one, go back to the Kubespray
  release that installed it and upgrade one minor release at a time.
ask: [ansible-output, kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#multiple-upgrades
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "kube_version is version(kube_version_min_required, '>=')", "evaluated_to": false, "msg": "The current release of Kubespray only support newer version of Kubernetes than 1.31.0 - You are trying to apply 1.29.5"}
  - expect: none
    text: |
      TASK [validate_inventory : Stop if unsupported version of Kubernetes] **********
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    title: "How do I install an older Kubernetes?"
    text: |
      Our vendor certifies only 1.27.
