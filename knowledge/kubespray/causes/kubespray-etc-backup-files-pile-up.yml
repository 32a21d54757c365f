title: Each run leaves backup copies of files in /etc
kind: bug
possible:
  - words:
      - backup files|backup copies|backups
      - /etc/hosts|dhclient.conf|resolv.conf
      - accumulate|many|pile up|every run|each run|clutter
  - about: [backup files|backup copies, /etc, many|hundreds|accumulate|pile up|clutter|every run|each run]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11937
cause: Several tasks always kept a dated copy of the file that they changed, such as `/etc/hosts`.
fix: "After upgrading, set `leave_etc_backup_files: false`."
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11936
  - https://github.com/kubernetes-sigs/kubespray/pull/11937
examples:
  - expect: possible
    text: |
      Every run leaves more backup files of /etc/hosts.
  - expect: none
    text: |
      Where are the etcd backups kept?
