title: spec.role names no IAM role of this account
kind: misconfiguration
likely:
  - regex: 'instance profile.*(role not found|The role with name \S+ cannot be found)'
  - regex: 'adding role .*to instance profile.*(roleName.*(failed to satisfy constraint|is invalid))'
possible:
  - all:
      - field: { kind: EC2NodeClass, spec.role: ["arn:<*>", "<*>${CLUSTER_NAME}<*>"] }
      - log: InstanceProfileReady=Unknown
  - all:
      - symptom: nodeclass-not-ready
      - regex: 'role"?: ?"?arn:aws'
      - version: { karpenter-aws: "<1.2.0" }
  - all:
      - symptom: nodeclass-not-ready
      - regex: '\brole"?: ?"?\S*\$\{?CLUSTER_NAME'
      - log: "InstanceProfileReady"
overrides: [aws-nodeclass-not-ready]
cause: >-
  Karpenter creates an instance profile and adds the role of that name to it. IAM finds no such role, often because a
  tool gave the real one a suffix, or a variable wasn't filled in.
fix: >-
  Check the name with `aws iam get-role --role-name <name>`, and put the bare name in `spec.role`; before 1.2 it may
  not have a path. Before 1.7 the field can't be changed, so create a new EC2NodeClass.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specrole
  - https://github.com/aws/karpenter-provider-aws/commit/daace77c0
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance profile, ensuring role attached, adding role to instance profile, operation error IAM: AddRoleToInstanceProfile, NoSuchEntity: The role with name KarpenterNodeRole-demo cannot be found."}
  - expect: none
    text: |
      Error: deleting IAM Role: NoSuchEntity: The role with name ci-deployer cannot be found.
