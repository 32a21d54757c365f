title: reset.yml deletes the host's dnsmasq configuration
kind: bug
possible:
  - words:
      - reset|reset.yml|remove-node.yml
      - dnsmasq|dnsmasq.conf|/etc/dnsmasq.conf|/etc/dnsmasq.d
      - delete|remove|gone|missing|wipe
  - about: [dnsmasq, reset|remove-node]
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12380
cause: >-
  The list of files to delete still had `/etc/dnsmasq.conf` and `/etc/dnsmasq.d`, although Kubespray no longer uses
  dnsmasq.
workaround: Take the three dnsmasq lines out of `roles/reset/tasks/main.yml` before a reset.
fix: Restore the files from a backup or from the package.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12380
examples:
  - expect: possible
    text: |
      reset.yml deleted our dnsmasq configuration.
  - expect: none
    text: |
      Can I use dnsmasq as the upstream resolver?
  - expect: possible
    title: "Our dnsmasq setup is lost"
    text: |
      It happened on every host that we reset.

      Kubespray version: v2.28.0
