title: Launch templates set an IPv6 metadata option that isolated regions lack
kind: bug
possible:
  - all:
      - log: httpProtocolIPv6
      - regex: '\b(us-iso[bf]?|eu-isoe)-(east|west|south)-1\b'
      - words: ["httpProtocolIPv6", "not support|unsupported|invalid|reject|fail|error"]
  - all:
      - version: { karpenter-aws: "<1.7.0" }
      - regex: '\b(us-iso[bf]?|eu-isoe)-(east|west|south)-1\b'
      - words: ["launch template|metadata options|metadataOptions", "error|fail|not create|invalid"]
fixed: { karpenter-aws: ["1.7.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8404
cause: >-
  Karpenter always sent `HttpProtocolIpv6` in the launch template's metadata options, which the `us-iso` regions don't
  support.
fix: >-
  The fixed release leaves the option out in those regions.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8404
examples:
  - expect: possible
    text: |
      Karpenter version: 1.5.0

      In us-iso-east-1 every launch fails because httpProtocolIPv6 is not supported.
  - expect: none
    text: |
      Karpenter version: 1.5.0

      In us-east-1, setting httpProtocolIPv6 to enabled fails to give pods an address.
