title: containerd 2.1 falls back to local image pulls
kind: noise
likely:
  - regex: discard_?unpacked_?layers.*(transfer service|local image pull)
possible:
  - about: [discard_unpacked_layers, warning|transfer service|local pull]
affected: { kubespray: ">=2.29.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12821
cause: >-
  Kubespray set `discard_unpacked_layers`, which the transfer service of containerd 2.1 does not support. containerd
  warns, and pulls the old way.
workaround: "Set `containerd_discard_unpacked_layers: false`. Images then take more disk space."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12821
examples:
  - expect: likely
    text: |
      level=warning msg="Found 'DiscardUnpackedLayers' in CRI config which is incompatible with transfer service. Falling back to local image pull mode."
  - expect: none
    text: |
      discard_unpacked_layers = true
