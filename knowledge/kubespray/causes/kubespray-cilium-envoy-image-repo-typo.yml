title: Cilium's Envoy and certgen images come from quay.io despite your registry
kind: bug
possible:
  - all:
      - log: repositry
      - regex: cilium
  - all:
      - words: [cilium_hubble_envoy_image_repo|cilium_hubble_certgen_image_repo]
      - symptom: setting-has-no-effect
  - all:
      - any:
          - regex: (pull|pulling) image \W*quay.io/cilium/(cilium-envoy|certgen)
          - words: [cilium-envoy|certgen, quay.io]
      - words: [offline|air-gapped|airgap|air gapped|private registry|mirror|quay_image_repo]
  - about: [cilium_hubble_envoy_image_repo|cilium_hubble_certgen_image_repo]
  - all:
      - about: [cilium-envoy|certgen, imagepullbackoff|errimagepull|not pull|quay.io|registry]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12393
cause: The values template spelled the key `repositry` for these two images, so the chart kept its defaults.
workaround: Change both `repositry` to `repository` in `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12393
examples:
  - expect: possible
    text: |
      In our offline cluster cilium-envoy is still pulled from quay.io.
  - expect: none
    text: |
      cilium-envoy restarts every few minutes on our cluster.
  - expect: none
    title: "cilium-envoy uses much memory"
    text: |
      It grows by the hour.

      Kubespray version: v2.28.0
