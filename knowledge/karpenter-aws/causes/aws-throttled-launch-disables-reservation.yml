title: A throttled launch marks a capacity reservation as full
kind: bug
likely:
  - log: "marking capacity reservation unavailable<*>reason: RequestLimitExceeded"
possible:
  - all:
      - log: RequestLimitExceeded
      - words: ["odcr|capacity reservation|reserved", "unavailable|not use|unused|fall back|fallback"]
  - all:
      - version: { karpenter-aws: ">=1.3.0 <1.10.0" }
      - about: ["odcr|capacity reservation", "throttle|rate limit", "unavailable|unused|fall back|fallback|on-demand instead"]
overrides: [aws-ec2-api-throttled, aws-open-reservations-unused]
affected: { karpenter-aws: ">=1.3.0" }
fixed: { karpenter-aws: ["1.10.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/commit/6613010f5
cause: >-
  Any error in a launch into a reservation, EC2's rate limit included, was taken to mean that it had no room left.
  Karpenter then fell back to other capacity.
fix: >-
  The fixed release gives a reservation up only on errors about capacity.
sources:
  - https://github.com/aws/karpenter-provider-aws/commit/6613010f5
examples:
  - expect: likely
    text: |
      Karpenter version: 1.8.2

      {"level":"DEBUG","logger":"controller","message":"marking capacity reservation unavailable","reason":"RequestLimitExceeded","instance-type":"m6i.large"}
  - expect: none
    text: |
      Karpenter version: 1.8.2

      {"level":"DEBUG","logger":"controller","message":"marking capacity reservation unavailable","reason":"ReservationCapacityExceeded","instance-type":"m6i.large"}
