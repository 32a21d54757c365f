title: A patch that you removed from kubeadm_patches is still applied
kind: bug
possible:
  - words:
      - kubeadm_patches|kubeadm patches|kubeadm patch
      - remove|delete|old|stale
      - still applied|still there|still present|still exist|still in effect|remain|linger|not remove|not delete|not clean|left
  - about:
      - kubeadm_patches|/etc/kubernetes/patches
      - stale|leftover|left behind|linger|not remove|not delete|not clean|still applied|still there|undo|revert
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13019
cause: >-
  Kubespray wrote the current patches to `/etc/kubernetes/patches` but never deleted old files, and kubeadm applies
  every file there.
workaround: Delete the stale files in `/etc/kubernetes/patches` on each node before you run the playbook.
fix: >-
  After upgrading Kubespray, run `upgrade-cluster.yml` again. The correction is also on the `release-2.28`,
  `release-2.29` and `release-2.30` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13019
  - https://github.com/kubernetes-sigs/kubespray/pull/13022
  - https://github.com/kubernetes-sigs/kubespray/pull/13021
  - https://github.com/kubernetes-sigs/kubespray/pull/13020
examples:
  - expect: possible
    text: |
      I removed an item from kubeadm_patches, but it is still applied.
  - expect: none
    text: |
      How do I write kubeadm_patches for the scheduler?
  - expect: none
    title: "kubeadm patches not applied"
    text: |
      I added kubeadm_patches to remove the CPU limit, but the apiserver still has it.
  - expect: possible
    title: "How do I undo one of my kubeadm_patches?"
    text: |
      I took it out of the list, and the pod still has the annotation.

      Kubespray version: v2.29.0
