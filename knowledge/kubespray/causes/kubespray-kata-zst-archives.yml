title: Newer Kata Containers releases come as .tar.zst
kind: bug
possible:
  - regex: 404.*kata-static-3\.[23]\d\.\d+-\w+\.tar\.xz
  - words: [kata|kata-containers, zst|tar.zst|zstd]
  - all:
      - about: [kata, "404|tar.xz"]
      - symptom: download-fails
      - version: { kubespray: ">=2.29.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13389
cause: Kubespray asks for `kata-static-*.tar.xz`, which newer Kata releases no longer publish.
fix: >-
  Stay on the default `kata_containers_version`, or take the download URL, checksums and `zstd` package from the
  correction. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13389
examples:
  - expect: possible
    text: |
      Kata now ships tar.zst archives, so the download gives a 404.
  - expect: none
    text: |
      Kata pods need nested virtualisation.
