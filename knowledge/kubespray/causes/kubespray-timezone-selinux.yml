title: Setting the time zone fails while SELinux is enforcing
kind: bug
likely:
  - log: "Failed to set time zone: Failed to update /etc/localtime"
possible:
  - words: [timezone|time zone|ntp_timezone, selinux, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - all:
      - about: [timezone|time zone, selinux|rhel|rocky|almalinux|fedora]
      - symptom: task-fails
  - about: [timezone|time zone, selinux]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12436
cause: On the Red Hat family, SELinux can deny the change of `/etc/localtime` that `ntp_timezone` asks for.
workaround: Leave `ntp_timezone` empty and set the zone yourself.
fix: >-
  After upgrading, Kubespray makes SELinux permissive for that task, and then sets it to `preinstall_selinux_state`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12435
  - https://github.com/kubernetes-sigs/kubespray/pull/12436
examples:
  - expect: likely
    text: |
      TASK [kubernetes/preinstall : Set timezone] ***
      fatal: [node1]: FAILED! => {"msg": "Failed to set time zone: Failed to update /etc/localtime"}
  - expect: none
    text: |
      Failed to set time zone: Invalid or not installed time zone 'Europe/Foo'
