title: The selected subnets and security groups are in different VPCs
kind: misconfiguration
likely:
  - regex: 'Security group \S+ and subnet \S+ belong to different networks'
  - log: SecurityGroupSubnetVPCMismatch
  - log: Security groups and subnets must be in the same VPC
possible:
  - words: ["subnet|security group", "another vpc|different vpc|other vpc|wrong vpc", "select|pick|discover|use|resolve"]
cause: >-
  The selectors search the whole account and region. A tag or name that is also used in another VPC, often left from
  an earlier cluster of the same name, brings in resources from there.
fix: >-
  Look up the VPC of each id under `status` in `kubectl get ec2nodeclass -o yaml`. Remove the tag from the strays, or
  select by `id`.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/9090
  - https://karpenter.sh/docs/concepts/nodeclasses/#specsecuritygroupselectorterms
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, with fleet error(s), InvalidParameter: Security group sg-0123456789abcdef0 and subnet subnet-0123456789abcdef0 belong to different networks."}
  - expect: none
    text: |
      Can one EC2NodeClass use subnets of two VPCs?
