title: The dry runs in CloudTrail are Karpenter checking its permissions
kind: noise
possible:
  - all:
      - any:
          - log: <*>DryRunOperation
          - words: ["dry run|DryRun|dry-run", "RunInstances|CreateFleet|CreateLaunchTemplate|api call"]
      - words: ["cloudtrail|alert|alarm|guardduty|siem", "noise|noisy|flood|spam|many|full of|trigger|every"]
  - all:
      - about: ["RunInstances|CreateFleet|DryRun|dry run", "cloudtrail|guardduty|siem|security alert|alarm", "no instance|dry run|DryRun|DryRunOperation|periodic|periodically"]
      - not: { words: ["denied|deny|scp|unauthorized|throttle|validation fail|check fail|not pass"] }
      - not: { symptom: nodeclass-not-ready }
unless:
  - log: AuthCheckFailed
  - log: UnauthorizedOperation
  - log: isn't authorized to call
topic: "set disableDryRun"
affected: { karpenter-aws: ">=1.3.0" }
cause: >-
  Karpenter regularly tries its launch calls for each EC2NodeClass with `DryRun` set. `DryRunOperation` is EC2's
  answer for a call that would have succeeded, and no instance is started.
fix: >-
  Leave that code out of your alerts. From 1.6.2, `settings.disableDryRun=true` stops the calls, and missing
  permissions then show only at launch.
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-160
  - https://github.com/aws/karpenter-provider-aws/pull/8350
examples:
  - expect: possible
    text: |
      CloudTrail is full of RunInstances calls that end in Client.DryRunOperation.
  - expect: none
    text: |
      Does helm's dry run need access to the cluster?
  - expect: possible
    title: "Why does Karpenter call RunInstances?"
    text: "CloudTrail lists such a call periodically, while the cluster is idle."
  - expect: none
    title: "RunInstances validation fails"
    text: "CloudTrail has no event for it, not even a dry run."
