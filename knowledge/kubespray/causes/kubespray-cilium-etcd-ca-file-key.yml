title: Cilium 1.17 no longer reads the etcd CA from ca-file
kind: bug
possible:
  - words: [cilium, trusted-ca-file|ca-file]
  - all:
      - words: [cilium, 1.17|v1.17]
      - regex: etcd.*certificate signed by unknown authority
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11986
cause: >-
  In `kvstore` mode Kubespray wrote the CA as `ca-file`. Cilium 1.17 reads only `trusted-ca-file`, so it does not trust
  etcd.
workaround: Rename the key to `trusted-ca-file` in `roles/network_plugin/cilium/templates/cilium/config.yml.j2`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11986
examples:
  - expect: possible
    text: |
      Cilium ignores ca-file in its etcd configuration since I raised its version.
  - expect: none
    text: |
      Cilium cannot reach etcd because port 2379 is closed.
