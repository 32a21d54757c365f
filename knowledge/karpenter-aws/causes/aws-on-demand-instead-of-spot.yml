title: Karpenter falls back to On-Demand when no fitting Spot offering is left
kind: by-design
fallback: true
possible:
  - words: ["on-demand|ondemand", "instead of spot|rather than spot", "launch|provision|create|pick|choose|chose|select|use"]
  - words: ["only on-demand|only ondemand", "launch|provision|create|pick|choose|select", "spot"]
  - words: ["on-demand node|on-demand instance|launch on-demand|provision on-demand", "although spot|even though spot|despite spot|when spot available|while spot available"]
  - all:
      - about: ["spot", "on-demand|ondemand", "no spot node|no spot instance|not launch spot|not provision spot|not use spot|not pick spot|not choose spot|not select spot|not prefer spot|spot not use|spot not launch|prefer on-demand|favor on-demand"]
      - not: { words: ["consolidate|replace"] }
unless:
  - words: ["not fall back|not fallback|no fallback"]
cause: >-
  Spot is preferred whenever the NodePool and the pods allow it and one of the instance types that fit is on offer. A
  type that EC2 refuses is left out for three minutes in that zone.
fix: |-
  With `logLevel: debug`, look for `removing offering from offerings` and its reason. Check that:
  - the account has the role `AWSServiceRoleForEC2Spot` and enough Spot quota;
  - no pod, and no NodePool of higher weight, asks for `on-demand`;
  - enough types fit. A large batch of pods can leave only a few big ones; a Spot-only NodePool with a higher weight avoids that.
ask: [nodepool, nodeclaim]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#capacity-type
  - https://github.com/aws/karpenter-provider-aws/issues/5743
examples:
  - expect: possible
    text: |
      Karpenter launches on-demand instances instead of spot.
  - expect: none
    text: |
      Karpenter launches spot instances instead of on-demand.
  - expect: possible
    title: "Karpenter never picks Spot"
    text: "Both capacity types are allowed, and every node is On-Demand."
