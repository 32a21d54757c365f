title: The run hangs at the RHEL subscription check
kind: bug
possible:
  - words: [subscription-manager|subscription check|subscription status, hang|stuck|never finish|forever|freeze]
  - about: [subscription-manager|subscription status|subscription check, hang|stuck|forever|freeze|timeout]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12115
cause: "`subscription-manager status` can wait for ever, and the task had no time limit."
workaround: >-
  Run `subscription-manager status` on each host to find the one that hangs, and repair its access to the subscription
  server.
fix: After upgrading, the check gives up after `rh_subscription_check_timeout` seconds.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12115
examples:
  - expect: possible
    text: |
      The playbook hangs at Check RHEL subscription-manager status.
  - expect: none
    text: |
      subscription-manager says that the system is not registered.
