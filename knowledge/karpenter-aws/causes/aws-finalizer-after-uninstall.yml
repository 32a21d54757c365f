title: Karpenter's finalizers outlive the controller
kind: by-design
possible:
  - words: ["karpenter.sh/termination|karpenter.k8s.aws/termination", "uninstall|uninstalled|controller is gone|karpenter is gone|destroy"]
  - about: ["uninstall karpenter|karpenter uninstall|uninstall controller|uninstall chart|removing karpenter chart|terraform destroy|tofu destroy|delete cluster|cluster deletion|destroy cluster|teardown|tear down", "node|nodeclaim|ec2nodeclass|nodeclass|finalizer|instance", "stuck|hang|not delete|not remove|not terminate|remain|time out|left behind|left running|orphan|still running|dangling"]
cause: >-
  Only the controller drains nodes, terminates their instances and removes `karpenter.sh/termination`. Once it or its
  permissions are gone, deletions hang and the instances keep running.
fix: >-
  Delete the NodePools and EC2NodeClasses first, wait until no NodeClaim is left, and uninstall last; reinstalling
  lets that finish. If you remove the finalizers by hand, terminate the instances in EC2 yourself.
sources:
  - https://karpenter.sh/docs/troubleshooting/#unable-to-delete-nodes-after-uninstalling-karpenter
examples:
  - expect: possible
    text: |
      After we uninstalled Karpenter, its nodes are stuck and can't be deleted.
  - expect: none
    text: |
      How do I uninstall Karpenter?
  - expect: none
    title: "Node stuck deleting after helm uninstall of my app"
    text: |
      After helm uninstall of our application, the empty node is not removed by Karpenter.
  - expect: possible
    title: "terraform destroy never ends"
    text: "The VPC has dependencies. Three instances that Karpenter launched are still running."
  - expect: none
    title: "terraform destroy asks for a variable"
    text: "The example has no default for the region."
