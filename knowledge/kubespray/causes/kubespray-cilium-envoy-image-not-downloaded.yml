title: Cilium's Envoy image is downloaded only when Hubble is on
kind: bug
possible:
  - words:
      - cilium-envoy|envoy image
      - not download|not cache|not preload|not upload
      - download_run_once|offline|air-gapped|hubble|cilium_enable_hubble
  - about: [cilium-envoy|envoy image, download_run_once|images.list|not download|not cache|missing from list]
affected: { kubespray: ">=2.28.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13260
cause: >-
  The chart runs `cilium-envoy` on every node, but Kubespray's download role fetches that image only with
  `cilium_enable_hubble`. Nodes that cannot pull for themselves lack it.
fix: >-
  Load `quay.io/cilium/cilium-envoy` on the nodes or into your registry yourself. The correction also renames
  `cilium_hubble_envoy_image_*` and `cilium_hubble_certgen_image_*` to names without `hubble_`. The correction is on
  `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13260
examples:
  - expect: possible
    text: |
      With download_run_once the cilium-envoy image is not downloaded.
  - expect: none
    text: |
      With download_run_once the etcd image is not downloaded.
