title: The selected AMI can't run on the instance types that the NodePool chose
kind: misconfiguration
likely:
  - log: no instance types satisfy requirements of amis
possible:
  - all:
      - symptom: node-not-launched
      - about: ["g5g"]
      - log: "al2023<*>"
      - version: { karpenter-aws: "<1.4.0" }
  - all:
      - symptom: node-not-launched
      - about: ["inf1|inf2|trn1|neuron|inferentia|trainium"]
      - any:
          - words: ["bottlerocket"]
          - field: { spec.amiFamily: Bottlerocket }
          - field: { spec.amiSelectorTerms.alias: "bottlerocket@<*>" }
      - version: { karpenter-aws: ">=1.1.0 <=1.2.1" }
cause: >-
  Instance types are chosen before the image is. The launch fails if the EC2NodeClass has no AMI for their
  architecture or, with an alias, for their GPU or accelerator. The `al2023` alias covers arm64 with NVIDIA only from
  1.4, and `bottlerocket` lacks Neuron from 1.1.0 to 1.2.1.
fix: >-
  Compare the requirements under `status.amis` in `kubectl get ec2nodeclass -o yaml` with the NodePool's. Restrict
  `kubernetes.io/arch` and the instance types to what those images support, or select an image for the others too. Nodes
  that the NodePool no longer allows are replaced through drift.
ask: [ec2nodeclass, nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamiselectorterms
  - https://github.com/aws/karpenter-provider-aws/issues/7211
  - https://github.com/aws/karpenter-provider-aws/pull/7996
  - https://github.com/aws/karpenter-provider-aws/pull/7805
examples:
  - expect: likely
    text: |
      launching nodeclaim, creating instance, getting launch template configs, getting launch templates, no instance types satisfy requirements of amis [ami-0123456789abcdef0]
  - expect: none
    text: Which instance types satisfy the requirements of the GPU AMIs? The docs don't list them.
