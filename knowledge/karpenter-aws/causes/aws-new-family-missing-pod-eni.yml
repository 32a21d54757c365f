title: This Karpenter release doesn't know the new instance family's network limits
kind: by-design
possible:
  - all:
      - regex: 'no instance type.*vpc\.amazonaws\.com/(pod-eni|PrivateIPv4Address)|vpc\.amazonaws\.com/(pod-eni|PrivateIPv4Address).*no instance type'
      - regex: '\b([cmrxi][89][a-z]{1,4}|i7ie?|g6[ef]|g7e?|p5en?|p6)\b'
  - all:
      - words: ["security groups for pods|security group for pods|pod-eni|sgpp|pod security groups|branch eni|windows"]
      - regex: '\b([cmrxi][89][a-z]{1,4}|i7ie?|g6[ef]|g7e?|p5en?|p6)\b'
      - words: ["instance|family|node", "not provision|not launch|not select|not support|not consider|not use"]
  - about: ["pod-eni|vpclimits|branch eni|trunk eni", "new instance|instance family|instance type", "missing|zero|not support|outdated|not advertise|not report"]
  - all:
      - regex: '\b([cmrxi][89][a-z]{1,4}|i7ie?|g6[ef]|g7e?|p5en?|p6)\b'
      - symptom: node-not-launched
      - any:
          - log: "vpc.amazonaws.com/pod-eni"
          - words: ["security groups for pods|SecurityGroupPolicy|sgpp"]
      - not: { log: "Allocatable:" }
unless:
  - log: is not supported yet by the vpc resource controller
overrides: [karpenter-requirements-match-no-instance-type, karpenter-pod-fits-no-instance-type]
cause: >-
  The counts for `vpc.amazonaws.com/pod-eni` and Windows' `PrivateIPv4Address` come from a table that is compiled into
  each release. A type that isn't in it has none, so pods with their own security groups, and Windows pods, never fit.
fix: >-
  Allow an older family too, or upgrade. The table has r8g from 1.1.0; c8g and m8g from 1.1.1; c8gd, m8gd, r8gd and
  i7i from 1.6.0; c8gn, m8i and r8i from 1.7.0; c8i, c8a, m8a and r8a from 1.8.4 (take 1.8.5 or later); c8id, m8id,
  r8id, x8i and g7e from 1.11.0; c8in, m8in and r8in from 1.13.0; m9g from 1.14.0.
ask: [karpenter-version, nodepool]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8886
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/zz_generated.vpclimits.go
examples:
  - expect: possible
    text: |
      Failed to schedule pod, no instance type has enough resources, requirements=karpenter.k8s.aws/instance-family In [m8a], resources={"cpu":"1","vpc.amazonaws.com/pod-eni":"1"}
  - expect: none
    text: |
      Failed to schedule pod, no instance type has enough resources, requirements=karpenter.k8s.aws/instance-family In [m8a], resources={"cpu":"900"}
