title: An instance with several network interfaces can't get a public address at launch
kind: misconfiguration
likely:
  - regex: 'associatePublicIPAddress parameter cannot be specified when launching with multiple network interfaces'
possible:
  - all:
      - field: { spec.associatePublicIPAddress: true }
      - log: vpc.amazonaws.com/efa
      - symptom: node-not-launched
cause: >-
  A pod that requests several `vpc.amazonaws.com/efa` devices makes Karpenter attach several interfaces, and EC2
  allows `associatePublicIPAddress: true` only with one.
fix: >-
  Give EFA workloads their own NodePool and EC2NodeClass, in private subnets and without that field.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specassociatepublicipaddress
examples:
  - expect: possible
    text: |
      Pods that request vpc.amazonaws.com/efa stay pending, and no node is launched.
      ```yaml
      kind: EC2NodeClass
      spec:
        associatePublicIPAddress: true
      ```
  - expect: none
    text: |
      How many vpc.amazonaws.com/efa devices does a p5 have?
