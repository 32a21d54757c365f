# How-to and design questions. Asking for a log would only annoy; some have an entry that answers them.
- repo: aws/karpenter-provider-aws
  title: One NodePool per team, or one for everybody?
  body: We have fifteen teams and want to split the bill. Does the number of NodePools matter for packing or for speed?
  entries: []
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Can Karpenter run on the nodes that it manages?
  body: We'd like to drop our last managed node group. Is it safe to let the controller's pods land on its own nodes?
  entries: [karpenter-controller-needs-other-nodes]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Should we keep the Node Termination Handler?
  body: We're migrating from Cluster Autoscaler, and already run aws-node-termination-handler. Do the two get along?
  entries: [aws-node-termination-handler-churn]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: How do I verify the controller image's signature?
  body: Our admission policy will soon demand signed images. Which identity and issuer should I give to cosign?
  entries: []
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: Where to begin with a provider for our private cloud
  body: Which interfaces are the minimum, and is the KWOK provider a good one to learn from?
  entries: []
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: Why is NodeClaim a resource of its own?
  body: I'm preparing a talk, and wonder why the design doesn't create Node objects directly. Is there a document on that?
  entries: []
  ask: needless

- repo: Azure/karpenter-provider-azure
  title: Can I stop the cluster over the weekend?
  body: We use az aks stop on our development clusters to save money. Will that still work with node auto provisioning?
  entries: [azure-cluster-stop-unsupported]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Going from 2.24 straight to 2.29
  body: We're five releases behind and have one maintenance night. May I skip the versions in between?
  entries: [kubespray-upgrade-skips-release]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Separate etcd hosts for a 30-node cluster?
  body: We're ordering hardware. At what size do you recommend moving etcd off the control plane machines?
  entries: []
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: How do people keep their inventory in git?
  body: Do you fork this repository, or add it as a submodule beside your own files? I'd like upgrades to stay simple.
  entries: []
  ask: needless
