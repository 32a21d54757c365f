title: The nodes have several security groups with the cluster's tag
kind: misconfiguration
likely:
  - log: Multiple tagged security groups found for instance
  - regex: 'expect(ed)? exactly one securityGroup tagged with kubernetes\.io/cluster/.+got: \[sg-\w+ sg-'
possible:
  - about: ["load balancer|alb|nlb|elb|target group|TargetGroupBinding|ingress", "multiple security group|two security group|more than one security group|exactly one security group|multiple tagged security group|both security group"]
  - about: ["multiple tagged security group|exactly one securityGroup"]
cause: >-
  Karpenter attaches every group that `securityGroupSelectorTerms` finds. Load balancer controllers need exactly one of
  a node's groups to have the tag `kubernetes.io/cluster/<name>`.
fix: >-
  Narrow the selector, or keep `karpenter.sh/discovery` on the node security group only; in Terraform's EKS module, set
  it in `node_security_group_tags` and not in `tags`. A change of groups replaces the existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specsecuritygroupselectorterms
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3096
examples:
  - expect: likely
    text: "Error syncing load balancer: failed to ensure load balancer: Multiple tagged security groups found for instance i-0123456789abcdef0"
  - expect: none
    text: "Error syncing load balancer: failed to ensure load balancer: Multiple untagged security groups found for instance i-0123456789abcdef0"
  - expect: possible
    title: "ALB has no targets on Karpenter nodes"
    text: "The nodes have two security groups, and both carry the cluster tag."
