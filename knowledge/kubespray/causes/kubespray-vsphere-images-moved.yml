title: The vSphere images are gone from gcr.io
kind: bug
likely:
  - regex: (failed to pull|back-off pulling|failed to resolve)[a-z ]* \W*gcr\.io/cloud-provider-vsphere/
possible:
  - words: [gcr.io/cloud-provider-vsphere|vsphere, imagepullbackoff|errimagepull|not pull]
  - about: [vsphere, image, gcr.io|not find|not pull|imagepullbackoff|errimagepull|repository]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11564
cause: >-
  The vSphere CSI driver and cloud provider moved to registry.k8s.io, and their old repository was deleted. Running
  clusters fail too once a pod restarts.
workaround: >-
  Change the images to `registry.k8s.io/csi-vsphere/driver`, `registry.k8s.io/csi-vsphere/syncer` and
  `registry.k8s.io/cloud-pv-vsphere/cloud-provider-vsphere`.
fix: >-
  After upgrading, remove old vSphere image tags from your inventory: the new registry has the driver only from 3.1.2,
  and no `latest`.
sources:
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/3053
  - https://github.com/kubernetes-sigs/kubespray/pull/11564
examples:
  - expect: likely
    text: |
      Failed to pull image "gcr.io/cloud-provider-vsphere/csi/release/driver:v3.1.0": not found
  - expect: none
    text: |
      Successfully pulled image "registry.k8s.io/csi-vsphere/driver:v3.3.1"
  - expect: possible
    title: "vSphere CSI pods do not start"
    text: |
      Their images are not found any more.

      Kubespray version: v2.26.0
