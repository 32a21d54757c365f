title: The offline image list has other CSI sidecars than the Cinder driver runs
kind: bug
possible:
  - words:
      - cinder|cinder-csi
      - offline|air-gapped|airgap|images.list|generate_list.sh
      - image|tag
      - missing|mismatch|wrong|differ|not found|not match
  - about: [cinder, offline|air-gapped|airgap|airgapped|no internet|without internet|images.list|generate_list.sh, image]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12627
cause: The download role listed older sidecar tags than the Cinder CSI manifests use, and no `livenessprobe` image.
workaround: Mirror the tags in `roles/kubernetes-apps/csi_driver/cinder/defaults/main.yml` by hand.
fix: After upgrading, make the image list again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12627
examples:
  - expect: possible
    text: |
      In an offline install the Cinder CSI image tags do not match the list.
  - expect: none
    text: |
      Cinder volumes do not attach.
