title: The cluster's name doesn't reach the controller
kind: misconfiguration
likely:
  - log: missing field, cluster-name
  - log: Chart cannot be installed without a valid settings.clusterName
  - log: Field validation for 'ClusterName' failed on the 'required' tag
possible:
  - all:
      - version: { karpenter-aws: ">=0.33.0" }
      - symptom: [controller-crashes, install-fails]
      - any:
          - log: "settings.aws.clusterName"
          - field: { settings.aws.clusterName: "<*>" }
      - not: { log: "settings.clusterName" }
cause: >-
  The Helm value is empty, or stands under a key that this chart ignores. It was `settings.aws.clusterName` from 0.19,
  and from 0.33 only `settings.clusterName` is read.
fix: >-
  Compare `helm get values karpenter -n <namespace>` with your chart's version, and set the name under the right key.
  From 0.33, move the rest of `settings.aws` too: `interruptionQueueName` is now `settings.interruptionQueue`.
ask: [helm-values]
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0330
  - https://github.com/aws/karpenter-provider-aws/issues/5366
  - https://github.com/aws/karpenter-provider-aws/issues/5340
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0320
examples:
  - expect: likely
    text: "panic: validating options, missing field, cluster-name"
  - expect: none
    text: "panic: validating options, reserved-enis cannot be negative"
