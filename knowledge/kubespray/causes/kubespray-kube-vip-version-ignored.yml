title: kube_vip_version does not choose the kube-vip image
kind: bug
possible:
  - words:
      - kube_vip_version
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [kube_vip_version]
      - symptom: setting-has-no-effect
  - all:
      - about: [kube_vip_version]
      - version: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12835
cause: The image tag was a constant, and `kube_vip_version` was not used for it.
workaround: >-
  Set `kube_vip_image_tag`. kube-vip 0.9 and later also need `vip_cidr` renamed to `vip_subnet` in
  `kube-vip.manifest.j2`.
fix: After upgrading, set `kube_vip_version` without a `v`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12835
  - https://github.com/kubernetes-sigs/kubespray/pull/12815
examples:
  - expect: possible
    text: |
      I changed kube_vip_version, but it has no effect.
  - expect: none
    text: |
      Which kube_vip_version do you test with?
  - expect: none
    title: "kube-vip loses the address"
    text: |
      It happens at every leader election.
  - expect: possible
    title: "kube_vip_version changes nothing"
    text: |
      The pod has the same image as before.

      Kubespray version: v2.29.1
