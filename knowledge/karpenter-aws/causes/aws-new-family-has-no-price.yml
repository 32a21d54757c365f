title: Karpenter doesn't launch an instance type for which it has no price
kind: by-design
possible:
  - all:
      - any:
          - regex: 'isolated.?VPC\W+true|us-gov-(east|west)-1'
          - words: ["govcloud|isolated vpc|isolatedVPC|air-gapped|airgapped"]
          - log: "not authorized to perform: pricing:GetProducts"
      - any:
          - words: ["new instance type|new instance family|newer instance type|new family|latest generation", "not launch|not provision|not select|not available|not use|not support"]
          - all:
              - regex: '\b([cmrxi][89][a-z]{1,4}|i7ie?|g6[ef]|g7e?|p5en?|p6)\b'
              - regex: 'filtered out all|had a required offering|has the required offering'
  - words: ["preview instance|instance type|instance family", "no price|no pricing|missing price|missing pricing|without pricing|not in pricing", "not launch|not provision|not select|unavailable|skip"]
  - words: ["local zone|outpost|china|cn-north-1|cn-northwest-1", "price|pricing", "missing|not available|no price", "instance type|offering"]
  - all:
      - any:
          - words: ["govcloud|gov cloud|isolated vpc|isolatedVPC"]
          - regex: 'isolated.?VPC\W+true|us-gov-(east|west)-1'
      - regex: '\b([cmrxi][89][a-z]{1,4}|i7ie?|g6[ef]|g7e?|p5en?|p6)\b'
      - symptom: node-not-launched
overrides: [karpenter-requirements-match-no-instance-type]
cause: >-
  In GovCloud, with `isolatedVPC`, or without access to the price list, On-Demand prices come from a table compiled
  into the release. A type that is newer than the table counts as unavailable.
fix: >-
  Upgrade to a release that came out after the type, or let the controller reach the pricing API where there is one.
  From 1.14, a NodeOverlay with a `price` and one requirement, on `node.kubernetes.io/instance-type`, makes such a
  type usable; it needs the `nodeOverlay` feature gate.
ask: [karpenter-version, helm-values]
sources:
  - https://karpenter.sh/docs/troubleshooting/#stale-pricing-data-on-isolated-subnet
  - https://github.com/aws/karpenter-provider-aws/pull/9249
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-1140
examples:
  - expect: possible
    text: |
      We run in GovCloud. The new instance family is not launched, although EC2 offers it.
  - expect: none
    text: |
      We run in GovCloud, and the nodes launch fine. Where do the prices come from?
  - expect: possible
    title: "No m8g nodes in GovCloud"
    text: "The pods stay pending, while m7g works."
