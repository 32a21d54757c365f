title: The launch would exceed an EC2 quota of the account
kind: environment
likely:
  - regex: '(fleet error\(s\),|;) (VcpuLimitExceeded|MaxSpotInstanceCountExceeded|MaxFleetCountExceeded):'
  - log: would exceed your VCPU quota
  - log: would exceed your spot instance quota
  - log: would exceed your fleet request quota
  - log: You have requested more vCPU capacity than your current vCPU limit
  - log: Max spot instance count exceeded
possible:
  - log: VcpuLimitExceeded
  - log: MaxSpotInstanceCountExceeded
  - about: ["vcpu limit|vcpu quota|spot quota|service quota|account quota|ec2 quota|spot instance count", "exceed|reach|hit|exhaust", "launch|provision|instance"]
topic: "quota"
cause: >-
  EC2 limits vCPUs by region and group of instance families, separately for Spot and On-Demand. Karpenter treats the
  refusal like missing capacity and tries other types, which may count against the same quota.
fix: >-
  Ask for more in the Service Quotas console, under Amazon EC2, for that family and capacity type. Until then, allow
  other families or the other capacity type in the NodePool.
ask: [controller-log]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/5789
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/errors/errors.go
examples:
  - expect: likely
    text: |
      Message:  An instance was requested that would exceed your VCPU quota
      Reason:   VCPULimitExceeded
  - expect: none
    text: 'Error creating: pods "web-0" is forbidden: exceeded quota: team, requested: cpu=4, used: cpu=98, limited: cpu=100'
