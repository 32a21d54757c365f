title: Karpenter passes on only the Bottlerocket Kubernetes settings that it knows
kind: by-design
likely:
  - log: Unknown parameter in userData K8s settings
possible:
  - all:
      - log: "settings.kubernetes"
      - any:
          - symptom: user-data-has-no-effect
          - words: ["userdata|user data|settings.kubernetes|setting|parameter|key|option", "ignore|not pass|not possible pass|not honor|not honour|not apply|not take effect|not update|not pick up|no effect|omitted|dropped|stripped|missing"]
  - about: ["log-level|single-process-oom-kill|container-log-max-workers|container-log-monitor-interval|hostname-override|cpu-manager-policy-options|ids-per-pod|memory-manager-policy|topology-manager-policy-options|settings.kubernetes", "bottlerocket", "ignore|not pass|not apply|not honor|not honour|not work|not support|not set|not configure|no effect|missing|dropped|disappear|gone"]
cause: >-
  Karpenter rewrites `[settings.kubernetes]` to merge in its own values. Keys that its release doesn't know are left
  out, and those that it manages are overwritten; other sections pass through.
fix: >-
  Use `spec.kubelet` for what it offers. For another key, check its spelling and your release:
  `single-process-oom-kill` needs 1.5, `container-log-max-workers` 1.6, `log-level`, `hostname-override-source`,
  `cpu-manager-policy-options` and `ids-per-pod` 1.9, `memory-manager-policy` 1.10, and
  `topology-manager-policy-options` 1.13. `amiFamily: Custom` passes your user data on untouched, but you must then
  write all of it. Either change replaces the existing nodes through drift.
ask: [ec2nodeclass, karpenter-version]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specuserdata
  - https://github.com/aws/karpenter-provider-aws/issues/8126
  - https://github.com/aws/karpenter-provider-aws/issues/6350
  - https://github.com/aws/karpenter-provider-aws/pull/8635
examples:
  - expect: possible
    text: |
      This key in my userData is ignored on the node.
      ```toml
      [settings.kubernetes]
      log-level = 4
      ```
  - expect: none
    text: |
      This userData works well. Could the docs show it as an example?
      ```toml
      [settings.kubernetes]
      cpu-manager-policy = "static"
      ```
  - expect: possible
    title: "ids-per-pod on Bottlerocket"
    text: "I put it into the TOML. On the node the key is gone."
