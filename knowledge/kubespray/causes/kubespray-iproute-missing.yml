title: A node without iproute has no network facts
kind: bug
possible:
  - words: [iproute|iproute2|ip command, not install|missing|without, ansible_default_ipv4|facts|default ipv4]
  - about: [iproute|iproute2, missing|not install|require|minimal]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11816
cause: >-
  Ansible needs the `ip` command to find the default address, and Kubespray did not install it on minimal images.
workaround: Install `iproute2` or `iproute` on the nodes, and run again with `--flush-cache`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11816
examples:
  - expect: possible
    text: |
      iproute2 is not installed on the image, so ansible_default_ipv4 is empty.
  - expect: none
    text: |
      Which iproute2 version does Cilium need?
