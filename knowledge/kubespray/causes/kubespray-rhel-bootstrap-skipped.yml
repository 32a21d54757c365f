title: The bootstrap tasks for RHEL never run
kind: bug
possible:
  - all:
      - words: [rh_subscription_username|rh_subscription_org_id|rh_subscription_activation_key]
      - not: { regex: "# ?(rh_subscription_username|rh_subscription_org_id|rh_subscription_activation_key):" }
      - symptom: setting-has-no-effect
  - words: [redhat.yml, not include|not run|not execute|not load|skip|rhel.yml]
  - all:
      - about:
          - rh_subscription|rhel subscription|subscription registration|rhel bootstrap|redhat bootstrap
          - skip|not run|not register|ignore|no effect
      - version: { kubespray: ">=2.25.0" }
  - words:
      - rh_subscription_username|rh_subscription_org_id|rh_subscription_activation_key
      - ignore|no effect|not work|not apply|not use
  - all:
      - about: [proxy, package|dnf|yum]
      - regex: '(^|NAME=\W?)(rhel|red hat)'
      - version: { kubespray: ">=2.25.0" }
      - not: { words: [kube-proxy] }
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.26.1", "2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11714
cause: >-
  Kubespray picks them by the `ID` in `/etc/os-release`, which is `rhel`, and the file was named `redhat.yml`. So
  subscriptions, repositories and the proxy are not set up. Clear Linux had the same fault.
workaround: Rename `roles/bootstrap-os/tasks/redhat.yml` to `rhel.yml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11714
  - https://github.com/kubernetes-sigs/kubespray/pull/11718
examples:
  - expect: possible
    text: |
      rh_subscription_org_id is ignored and my hosts are not registered.
  - expect: none
    text: |
      Which value goes into rh_subscription_org_id?
  - expect: possible
    title: "No packages through our proxy"
    text: |
      dnf times out on every node.

      ### OS

      RHEL 9

      Kubespray version: v2.26.0
