title: The offline image list has cilium/operator, but the chart runs operator-generic
kind: bug
likely:
  - regex: (failed to (pull|resolve)[a-z ]*|pulling image) \W*[\w.:/-]*/operator-generic:[^ ]*.*not found
possible:
  - all:
      - regex: (failed to pull|pulling) image \W*[\w.:/-]*/operator-generic
      - words: [offline|air-gapped|airgap|air gapped|private registry|mirror]
  - words: [operator-generic, offline|air-gapped|airgap|images.list|private registry|mirror|missing]
  - about:
      - cilium-operator|operator-generic
      - offline|air-gapped|airgap|airgapped|no internet|without internet|images.list|private registry|mirror
      - image|imagepullbackoff|errimagepull|pull
affected: { kubespray: ">=2.28.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13270
cause: >-
  Cilium's chart appends `-generic` to the operator's repository. Kubespray downloads and lists the image without that
  ending, so a mirror built from its list lacks the one that is used.
fix: >-
  Copy `quay.io/cilium/operator-generic`, with the tag of your Cilium version, to your registry. Leave
  `cilium_operator_image_repo` without the ending. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13270
examples:
  - expect: likely
    text: |
      Failed to pull image "registry.example/cilium/operator-generic:v1.18.6": rpc error: code = NotFound desc = failed to resolve reference "registry.example/cilium/operator-generic:v1.18.6": not found
  - expect: none
    text: |
      Successfully pulled image "quay.io/cilium/operator-generic:v1.18.6" in 2.1s
  - expect: possible
    title: "cilium-operator in an offline cluster"
    text: |
      It is the only pod in ImagePullBackOff.

      Kubespray version: v2.29.0
