title: Network interfaces of the VPC CNI outlive their node
kind: environment
possible:
  - words: ["eni|network interface", "leak|left behind|orphan|dangling|not delete|not remove|not clean|stay available|remain available", "node|instance|scale down|karpenter"]
  - about: ["eni|network interface", "leak|left behind|leftover|left over|orphan|dangling|stale|pile up|available state|not clean up"]
cause: >-
  The VPC CNI, not Karpenter, attaches a node's extra interfaces. It can leak one when the instance ends, and removes
  such leftovers only in a periodic clean-up from another node.
fix: >-
  Update the VPC CNI, and leave a node running for a while before you destroy the cluster. Interfaces described as
  `aws-K8S-<instance id>` whose instance is gone can be deleted by hand.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/5582
  - https://github.com/aws/amazon-vpc-cni-k8s/issues/69
examples:
  - expect: possible
    text: |
      Karpenter does not delete the network interface after a scale down.
  - expect: none
    text: |
      How many network interfaces does a node get?
  - expect: possible
    title: "Leftover ENIs block terraform destroy"
    text: "There are dozens of them in the subnet."
