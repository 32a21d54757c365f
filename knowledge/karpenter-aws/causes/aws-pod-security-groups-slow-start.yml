title: Pods with their own security groups wait for the node's trunk interface
kind: environment
possible:
  - all:
      - any:
          - words: ["security groups for pods|security group for pods|pod security groups|SecurityGroupPolicy|sgpp"]
          - log: vpc.amazonaws.com/pod-eni
      - words: ["ContainerCreating|container creating", "minutes|long time|eventually"]
  - about: ["security groups for pods|pod security groups|SecurityGroupPolicy|sgpp", "new node|fresh node", "slow|delay|minutes|long time"]
unless:
  - regex: 'Multi-Attach error|FailedAttachVolume|FailedMount'
  - words: [multi-attach]
  - log: has-trunk-attached
cause: >-
  On a new node, the VPC resource controller can be late in setting up the trunk interface for pods that request
  `vpc.amazonaws.com/pod-eni`. They then stay in `ContainerCreating` for up to 30 minutes.
fix: >-
  Add the label `vpc.amazonaws.com/has-trunk-attached: "false"` to the NodePool's template, and allow only types that
  support trunking. The new label replaces the pool's nodes through drift.
ask: [pod-events]
sources:
  - https://karpenter.sh/docs/troubleshooting/#pods-using-security-groups-for-pods-stuck-in-containercreating-state-for-up-to-30-minutes-before-transitioning-to-running
examples:
  - expect: possible
    text: |
      We use security groups for pods. On a new node they sit in ContainerCreating for 20 minutes.
  - expect: none
    text: |
      We use security groups for pods. Do all instance types support that?
  - expect: none
    title: "Pods stuck ContainerCreating"
    text: |
      We use security groups for pods. Pods sit in ContainerCreating for 6 minutes because of a Multi-Attach error for the EBS volume.
