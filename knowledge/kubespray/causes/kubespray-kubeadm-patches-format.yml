title: kubeadm_patches is a list since Kubespray 2.27
kind: misconfiguration
likely:
  - log: "Invalid data passed to 'loop'<*>source_dir<*>dest_dir"
  - log: "Invalid data passed to 'loop'<*>dest_dir<*>source_dir"
possible:
  - all:
      - symptom: [task-fails, upgrade-fails]
      - any:
          - all: [{ log: Copy kubeadm patches from inventory files }, { regex: "requires a list|must resolve to a .list" }]
          - words: ["copy kubeadm patches from inventory files", "fail|error"]
          - all: [{ field: { kubeadm_patches.source_dir: "<*>" } }, { version: { kubespray: ">=2.27.0" } }, { words: [patches] }]
  - all:
      - about: [kubeadm_patches, source_dir|dest_dir|format|requires list|loop]
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.26.0" }
cause: >-
  Earlier sample inventories set `kubeadm_patches` to a map with `enabled`, `source_dir` and `dest_dir`. Kubespray now
  loops over the variable, so that map fails even with `enabled: false`.
fix: >-
  If you use no patches, replace the map in `k8s-cluster.yml` with `kubeadm_patches: []`. Otherwise turn each patch file
  into an item with `target`, `type` and `patch`.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11571
  - https://github.com/kubernetes-sigs/kubespray/pull/11521
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/vars.md#kubeadm-patches
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Invalid data passed to 'loop', it requires a list, got this instead: {'enabled': False, 'source_dir': '/srv/inventory/patches', 'dest_dir': '/etc/kubernetes/patches'}."}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Invalid data passed to 'loop', it requires a list, got this instead: 8.8.8.8"}
