title: An EC2NodeClass isn't deleted while NodeClaims use it
kind: by-design
likely:
  - log: Waiting on NodeClaim termination for
possible:
  - words: [ec2nodeclass stuck|nodeclass stuck|ec2nodeclass deletion|nodeclass deletion|delete ec2nodeclass|delete nodeclass, stuck|hang|forever, terminating|delete|deletion]
  - words: [ec2nodeclass|nodeclass, finalizer, stuck|hang|not remove|block]
  - words: ["not delete ec2nodeclass|not delete nodeclass|ec2nodeclass not deleted|nodeclass not deleted"]
  - words: ["ec2nodeclass terminating|nodeclass terminating|ec2nodeclass in terminating|ec2nodeclass not go away|not remove ec2nodeclass|ec2nodeclass not removed"]
unless:
  - words: [zero nodeclaim|no nodeclaim|without nodeclaim|no node left]
  - log: "not authorized to perform: iam:<*>"
  - log: deleting instance profile
cause: >-
  The class's finalizer waits until every NodeClaim that refers to it is gone, and then removes its instance profile and launch
  templates. Deleting the class doesn't delete those NodeClaims, and nothing finishes without a running controller.
fix: >-
  Delete the NodePools that use it first, which drains and terminates their nodes, and uninstall Karpenter last. If a
  NodeClaim stays, `kubectl describe` on it shows what blocks the drain. Removing the finalizer by hand leaves AWS
  resources behind.
ask: [nodeclaim, ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/6462
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/controllers/nodeclass/controller.go
examples:
  - expect: likely
    text: "Normal  WaitingOnNodeClaimTermination  9m (x3 over 29m)  karpenter  Waiting on NodeClaim termination for web-x7k2p"
  - expect: none
    text: The EC2NodeClass is stuck terminating although there are zero NodeClaims.
