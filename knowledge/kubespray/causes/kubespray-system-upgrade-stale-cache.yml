title: system_upgrade does not refresh the package lists first
kind: bug
possible:
  - words:
      - system_upgrade|dist-upgrade
      - apt cache|apt update|update_cache|package lists
      - not update|not refresh|stale|outdated|missing|without
  - all:
      - about: [system_upgrade, "404|apt cache|apt update|no updates|nothing upgraded|not upgrade package"]
      - version: { kubespray: "<=2.29.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12465
cause: The dist-upgrade ran on whatever apt had cached, so it missed updates or asked for packages that are gone.
workaround: Run `apt-get update` on the nodes before the playbook.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12465
examples:
  - expect: possible
    text: |
      system_upgrade runs without apt update, so nothing is upgraded.
  - expect: none
    text: |
      system_upgrade takes an hour on each node.
