title: EC2 has no capacity for the instance types and zones that were asked for
kind: environment
fallback: true
possible:
  - log: "fleet error(s), InsufficientInstanceCapacity"
  - log: "fleet error(s), UnfulfillableCapacity"
  - log: all requested instance types were unavailable during launch
  - log: "InsufficientInstanceCapacity: We currently do not have sufficient"
  - log: There is no Spot capacity available that matches your request
  - regex: 'removing offering from offerings.*(InsufficientInstanceCapacity|UnfulfillableCapacity)'
  - about: ["InsufficientInstanceCapacity|UnfulfillableCapacity|InsufficientCapacityError|insufficient instance capacity|ice error"]
  - all:
      - symptom: node-not-launched
      - about: ["ec2 capacity|insufficient capacity|no spot capacity|spot capacity unavailable|spot capacity not available|capacity shortage|out of capacity"]
unless:
  # EC2 adds UnfulfillableCapacity to a request that it refuses for another reason.
  - regex: 'fleet error\(s\).*(Invalid[A-Z]\w+|AuthFailure|UnauthorizedOperation|LimitExceeded|CountExceeded|InsufficientFreeAddresses)'
cause: >-
  Each pair of instance type and zone can run out, for Spot and On-Demand alike. Karpenter leaves a pair out for three
  minutes and tries the others, so pods wait only if few are allowed.
fix: >-
  Allow more instance families, sizes and zones, and both capacity types. For scarce types such as GPUs, use a capacity
  reservation.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/faq/#what-if-there-is-no-spot-capacity
  - https://github.com/aws/karpenter-provider-aws/pull/1715
examples:
  - expect: possible
    text: |
      creating instance, insufficient capacity, with fleet error(s), UnfulfillableCapacity: Unable to fulfill capacity due to your request configuration. Please adjust your request and try again.
  - expect: none
    text: |
      creating instance, with fleet error(s), UnfulfillableCapacity: Unable to fulfill capacity due to your request configuration.; InvalidBlockDeviceMapping: Invalid device name /dev/xvda
