title: Kubespray 2.28 no longer installs Krew or the Ceph provisioners
kind: by-design
possible:
  - all:
      - words: ["krew|cephfs_provisioner|rbd_provisioner", "not install|not deploy|not create|not found|missing|no effect|ignore|gone|skip"]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [krew|cephfs_provisioner|rbd_provisioner]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
cause: >-
  These add-ons were removed, so `krew_enabled`, `cephfs_provisioner_enabled` and `rbd_provisioner_enabled` are ignored
  without a warning.
fix: >-
  Install Krew, or Ceph's CSI driver, yourself, and delete those variables from the inventory.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11824
  - https://github.com/kubernetes-sigs/kubespray/pull/12113
  - https://github.com/kubernetes-sigs/kubespray/pull/12114
examples:
  - expect: possible
    text: |
      Kubespray version: v2.28.0

      With krew_enabled set, krew is not installed on the control plane.
  - expect: none
    text: |
      Kubespray version: v2.26.0

      With krew_enabled set, krew is not installed on the control plane.
  - expect: possible
    title: "What happened to Krew?"
    text: |
      Our new masters do not have it.

      Kubespray version: v2.28.0
