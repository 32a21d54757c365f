title: Kubespray 2.28.0 installs etcd 3.5.16 although it knows newer patches
kind: bug
possible:
  - words: [etcd, 3.5.16|v3.5.16, instead|readme|release notes|expected|newer|not latest|not upgrade]
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
cause: The default etcd version was a constant, where other components follow the newest checksum.
workaround: Set `etcd_version` to a release in `etcd_binary_checksums`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12499
  - https://github.com/kubernetes-sigs/kubespray/pull/12233
examples:
  - expect: possible
    text: |
      The README names a newer etcd, but I got 3.5.16.
  - expect: none
    text: |
      etcd 3.5.16 logs slow requests on our disks.
