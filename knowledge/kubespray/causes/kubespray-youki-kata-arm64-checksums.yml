title: youki and Kata Containers have no checksums for arm64
kind: bug
possible:
  - words: [youki|kata|kata-containers, arm64|aarch64, checksum|checksums]
  - all:
      - about: [youki|kata, arm64|aarch64]
      - version: { kubespray: "<=2.28.0" }
      - symptom: [task-fails, download-fails]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12173
cause: The checksum tables for these two runtimes covered only amd64.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12173
examples:
  - expect: possible
    text: |
      On arm64 the youki download fails for lack of a checksum.
  - expect: none
    text: |
      The youki checksum does not match on our mirror.
