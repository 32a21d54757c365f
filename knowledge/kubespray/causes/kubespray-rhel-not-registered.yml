title: The RHEL node has no subscription to install packages from
kind: environment
topic: "set rh_subscription_username|set rh_subscription_org_id"
possible:
  - log: "FAILED!<*>This system is not registered"
  - log: "FAILED!<*>This system has no repositories available through subscriptions"
  - all:
      - symptom: task-fails
      - words: ["subscription-manager|rhel subscription|enable rhel 8 repos", "fail|error|not register"]
  - about: [without subscription|no subscription|unregistered, rhel|red hat|redhat]
cause: >-
  RHEL installs packages only when it is registered, and Kubespray registers a host only if the inventory has
  credentials for that.
fix: >-
  Register the hosts beforehand, or set `rh_subscription_org_id` and `rh_subscription_activation_key`, or else
  `rh_subscription_username` and `rh_subscription_password`. With repositories of your own, set `rhel_enable_repos:
  false`.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operating_systems/rhel.md#rhel-support-subscription-registration
examples:
  - expect: possible
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "This system has no repositories available through subscriptions"}
  - expect: none
    text: |
      TASK [bootstrap_os : Check RHEL subscription-manager status] ***
      changed: [cp-1]
  - expect: possible
    title: "RHEL without a subscription"
    text: |
      We install all packages from our own mirror.
