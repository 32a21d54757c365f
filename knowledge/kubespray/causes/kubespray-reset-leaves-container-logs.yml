title: reset.yml leaves container log links and enabled units behind
kind: bug
possible:
  - words: [reset|reset.yml, /var/log/containers, not remove|not delete|not clean|remain|left|still]
  - about: [/var/log/containers, reset]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11501
cause: The reset did not delete `/var/log/containers`, and stopped the services without disabling them.
workaround: Delete `/var/log/containers` on the reset hosts.
fix: After upgrading, a reset does both.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11501
examples:
  - expect: possible
    text: |
      After reset.yml the links in /var/log/containers are still there.
  - expect: none
    text: |
      My log shipper cannot read /var/log/containers.
