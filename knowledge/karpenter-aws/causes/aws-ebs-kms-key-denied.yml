title: EC2 may not use the KMS key that encrypts the volume
kind: misconfiguration
likely:
  - log: Client error on launch
  - log: Client.InvalidKMSKey.InvalidState
  - log: "is not authorized to perform: kms:GenerateDataKeyWithoutPlaintext"
  - log: "is not authorized to perform: kms:CreateGrant"
  - regex: 'access ?denied.*GenerateDataKeyWithoutPlaintext|GenerateDataKeyWithoutPlaintext.*access ?denied'
possible:
  - all:
      - words: [node|instance|ec2|vm|machine|nodeclaim, terminate|die|dies|shut down|shutting down, immediately|instantly|right after|right away|as soon as|within seconds]
      - any:
          - words: [kms|cmk|customer managed key|encrypted|encryption]
          - field: { spec.blockDeviceMappings.ebs.kmsKeyID: "<*>" }
  - all:
      - words:
          - node|instance|ec2
          - launch|create|start|spin up|come up|provision
          - terminate immediately|immediately terminate|terminate instantly|instantly terminate|delete immediately|immediately delete|delete instantly|instantly delete|terminate as soon as|delete as soon as|terminate right after|delete right after|terminate right away|terminate within seconds
      - not:
          words:
            - consolidate|consolidation|drift|expire|expiration|empty|emptiness|spot interruption|drain|pdb|terminationGracePeriod
      - not: { words: [pod terminate|pod delete|pod immediately|pod evict|pod gone] }
      - not: { regex: '(registered|initialized) (nodeclaim|machine)|disrupting' }
  - all:
      - words:
          - instance
          - terminated by ec2|terminated by aws|ec2 terminate|shutting-down state
          - as soon as|immediately|right after|within seconds
          - launch|create|start
      - not: { words: [spot interruption|reclaim] }
  - all:
      - field: { spec.blockDeviceMappings.ebs.kmsKeyID: "<*>" }
      - symptom: node-never-joins
      - words: ["instance|ec2", "terminated|shutting-down|shutting down"]
  - all:
      - about: ["kms|cmk|customer managed key|kmsKeyID|encrypted ebs|ebs encryption|encrypted volume|encrypted ami|encrypted root"]
      - any:
          - symptom: [node-never-joins, node-not-launched]
          - words: ["instance|ec2", "terminate|shutting down|disappear"]
      - not: { words: ["pvc|storageclass|sqs|queue|secret"] }
unless:
  - log: failed to provision volume with StorageClass
topic: "kms|key policy|cmk"
overrides: [aws-controller-iam-denied]
cause: >-
  The launching role may not use the customer managed KMS key behind one of the volumes. That can be the account's
  default EBS key or the AMI's. EC2 then terminates the instance at once, and Karpenter's log gives no reason.
fix: >-
  In the key's policy, allow the controller's role `kms:Encrypt`, `kms:Decrypt`, `kms:ReEncrypt*`,
  `kms:GenerateDataKey*`, `kms:CreateGrant` and `kms:DescribeKey` through EC2. `aws ec2 get-ebs-default-kms-key-id`
  shows the default key, and the linked page has a policy to copy.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/troubleshooting/#node-terminates-before-ready-on-failed-encrypted-ebs-volume
  - https://github.com/aws/karpenter-provider-aws/issues/1407
  - https://github.com/aws/karpenter-provider-aws/issues/3767
examples:
  - expect: likely
    text: |
      "StateReason": { "Code": "Client.InternalError", "Message": "Client.InternalError: Client error on launch" }
  - expect: possible
    text: We turned on EBS encryption by default. Since then each instance is terminated within seconds.
  - expect: none
    text: |
      Is this statement enough, or should the docs list more actions?
      "Action": ["kms:Decrypt", "kms:GenerateDataKeyWithoutPlaintext"]
  - expect: possible
    text: Each instance that Karpenter launches is terminated right away, and then it launches another.
  - expect: none
    text: Pods are terminated immediately when Karpenter starts to remove a node.
  - expect: none
    text: A node is created and then deleted right after by consolidation.
  - expect: possible
    text: EC2 terminates each instance within seconds of its launch.
  - expect: possible
    title: "Trouble with encrypted EBS volumes"
    text: "With our own key, each instance is terminated before it has booted."
  - expect: none
    title: "KMS key for the interruption queue"
    text: "With the key on the queue, a reclaimed instance is terminated without a drain."
