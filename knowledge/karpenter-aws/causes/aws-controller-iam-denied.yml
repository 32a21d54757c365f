title: The controller's IAM role isn't allowed to make this call
kind: misconfiguration
likely:
  - log: "UnauthorizedOperation: You are not authorized"
  - log: You are not authorized to perform this operation
  - log: "not authorized to perform: ec2:<*>"
  - log: "not authorized to perform: iam:<*>"
  - log: "not authorized to perform: ssm:<*>"
  - log: "not authorized to perform: sqs:<*>"
  - log: "not authorized to perform: eks:DescribeCluster"
  - log: no identity-based policy allows the pricing:GetProducts action
  - log: User is not authorized to perform this operation
  - log: ec2:DescribeInstanceStatus permission is not allowed
possible:
  - log: "not authorized to perform: pricing:GetProducts"
  - words:
      - controller policy|controller role|KarpenterControllerPolicy|iam policy
      - missing|lack|not include|not allow
      - CreateTags|ListInstanceProfiles|DescribeInstanceStatus|PassRole|TerminateInstances|RunInstances|CreateFleet
  - all:
      - log: api error UnauthorizedOperation
      - not: { log: dry run }
      - not: { log: AuthCheckFailed }
  - all:
      - words:
          - karpenter|controller
          - not authorized|unauthorized|access denied|AccessDenied|permission denied|missing permission|UnauthorizedOperation
          - CreateTags|ListInstanceProfiles|PassRole|TerminateInstances|RunInstances|CreateFleet|CreateLaunchTemplate|GetInstanceProfile|CreateInstanceProfile
      - not: { log: AuthCheckFailed }
      - not: { log: isn't authorized to call }
      - not: { words: [dry run|DryRun|validation] }
  - all:
      - words: ["ec2nodeclass|nodeclass", "stuck terminating|stuck in terminating|stuck deleting|not delete|finalizer"]
      - words: ["zero nodeclaim|no nodeclaim|without nodeclaim|no node left"]
      - version: { karpenter-aws: ">=1.7.0" }
  - words: ["ListInstanceProfiles|DescribeInstanceStatus", "permission", "missing|lack", "upgrade|error"]
  - all:
      - about: ["UnauthorizedOperation"]
      - not:
          any:
            - log: "AuthCheckFailed"
            - words: ["dry run|DryRun|validation"]
  - about: ["ListInstanceProfiles|DescribeInstanceStatus|DescribePlacementGroups|DescribeCapacityReservations", "denied|AccessDenied|not authorized|unauthorized|403|missing permission|new permission|permission missing|lack"]
  - all:
      - about: ["controller policy|controller role|controller iam|iam policy|iam permission|KarpenterControllerPolicy", "missing|lack|insufficient|incomplete|outdated|denied|AccessDenied|not authorized"]
      - not:
          any:
            - words: ["dry run|DryRun|validation|kms|node role|service-linked|not exist"]
            - log: "AuthCheckFailed"
            - log: "isn't authorized to call"
unless:
  # The same refusals, met by other programs.
  - log: failed to provision volume with StorageClass
  - log: "An error occurred (<*>) when calling the <*> operation: <*>not authorized to perform"
  - log: "not authorized to perform: ec2:AssignPrivateIpAddresses"
  - log: "not authorized to perform: ec2:DescribeNetworkInterfaces"
  - regex: 'assumed-role/[^/ ]*(csi|load-?balancer|external-dns|cluster-autoscaler|AWSReservedSSO)[^/ ]*/\S+ is not authorized'
  - regex: 'assumed-role/\S+/i-[0-9a-f]{8,} is not authorized to perform: (ec2:(Attach|Detach|Create)Volume|ssm:UpdateInstanceInformation)'
  - regex: 'arn:aws[a-z-]*:iam::\w+:user/\S+ is not authorized'
cause: >-
  The role's policy lacks the action, a tag or resource condition in it doesn't fit, or a service control policy
  denies it. Upgrades add needs: `ec2:CreateTags` on Spot requests in 0.33, the tag `eks:eks-cluster-name` in 1.0,
  `iam:ListInstanceProfiles` in 1.7 (without which no EC2NodeClass can be deleted) and `ec2:DescribeInstanceStatus` in
  1.12.
fix: >-
  Read the action and resource from the error, or from `aws sts decode-authorization-message --encoded-message
  <text>`, and compare your policy with the CloudFormation template of your Karpenter version. An explicit deny in a
  service control policy can be lifted only by your organisation's administrators.
ask: [controller-log]
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-170
  - https://github.com/aws/karpenter-provider-aws/issues/1488
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-1120
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0330
  - https://github.com/aws/karpenter-provider-aws/issues/9185
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2025-10-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","error":"listing instance profiles, operation error IAM: ListInstanceProfiles, https response error StatusCode: 403, api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/scaler/1759572005 is not authorized to perform: iam:ListInstanceProfiles on resource: arn:aws:iam::111122223333:instance-profile/karpenter/"}
  - expect: none
    text: |
      Warning  ProvisioningFailed  8s  ebs.csi.aws.com  failed to provision volume with StorageClass "gp3": could not create volume in EC2: UnauthorizedOperation: You are not authorized to perform this operation.
  - expect: possible
    text: "operation error EC2: CreateFleet, https response error StatusCode: 403, api error UnauthorizedOperation"
  - expect: possible
    text: Since the upgrade the controller gets access denied on PassRole.
  - expect: none
    text: |
      Error: creating IAM Role: AccessDenied: User: arn:aws:iam::111122223333:user/deploy is not authorized to perform: iam:CreateRole
  - expect: possible
    title: "IAM policy from the migration guide"
    text: "With it, the controller is denied when it tags an instance."
  - expect: none
    title: "Reclaimed nodes linger"
    text: "We have the DescribeInstanceStatus permission, and the nodes still stay for an hour."
