title: Installing ntp conflicts with systemd-timesyncd
kind: bug
likely:
  - regex: "(ntp|ntpsec|systemd-timesyncd) : Conflicts: time-daemon"
possible:
  - words: [ntp|ntp_enabled, systemd-timesyncd|timesyncd, conflict]
  - all:
      - about: [ntp|ntpsec, timesyncd|time-daemon]
      - version: { kubespray: "<=2.28.0" }
  - all:
      - about: [ntp_enabled|ntp package|install ntp, ubuntu|debian]
      - symptom: task-fails
      - version: { kubespray: "<=2.28.0" }
      - not: { log: "FAILED!" }
  - about: [ntp|ntpsec, package, conflict]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12212
cause: >-
  On Debian and Ubuntu both packages provide the time daemon, and Kubespray installed `ntp` without removing the other.
workaround: Remove the `systemd-timesyncd` package from the nodes before the run.
fix: After upgrading, Kubespray removes systemd-timesyncd first.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12212
examples:
  - expect: likely
    text: |
      The following packages have unmet dependencies:
       ntpsec : Conflicts: time-daemon
       systemd-timesyncd : Conflicts: time-daemon
  - expect: none
    text: |
      systemd-timesyncd.service: Deactivated successfully.
