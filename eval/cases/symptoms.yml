# A known cause, told in the reporter's own words with no output.
- repo: aws/karpenter-provider-aws
  title: Spot nodes vanish without being drained
  body: |
    When AWS takes a spot instance back, the pods on it are simply gone, and requests fail for a minute. Karpenter logs nothing
    beforehand. We installed the chart with only the cluster's name set, and have no SQS queue.
  entries: [aws-spot-interruption-not-handled]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Still 29 pods per node with prefix delegation
  body: |
    We turned on prefix delegation in the VPC CNI, and the managed node group now takes 110 pods on an m5.large. The same type
    from Karpenter stays at 29, even on new nodes.
  entries: [aws-max-pods-ignores-cni-mode]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Our Savings Plan goes unused
  body: |
    Finance bought an EC2 Instance Savings Plan for m6i, which makes it our cheapest family by far. Karpenter keeps choosing
    c6a and m6a anyway.
  entries: [aws-discounts-not-in-prices]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Nodes run out of disk while pulling our training image
  body: |
    The image is about 18 GB. New nodes report disk pressure halfway through the pull and evict the pod. I see a 20 GB root
    volume on them, which I never asked for.
  entries: [aws-default-volume-too-small]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Nodes stuck in Terminating after helm uninstall
  body: |
    I'm tearing down a test cluster. I uninstalled Karpenter first, and now `kubectl delete node` hangs on every node that it
    had made. The instances are still running.
  entries: [aws-finalizer-after-uninstall]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Prometheus target is down since the move to v1
  body: |
    We went from 0.37 to 1.0.6 yesterday. Our scrape job for port 8000 now gets connection refused, though the pods are healthy.
  entries: [aws-metrics-port-changed]
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: New DaemonSet is pending on the full nodes
  body: |
    We rolled out a security agent as a DaemonSet. On roughly a third of the nodes there's no CPU left for it, and Karpenter
    neither adds capacity nor swaps those nodes for bigger ones.
  entries: [karpenter-daemonset-gets-no-node]
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: Short outage whenever our single-replica app is moved
  body: |
    During consolidation the old pod is stopped first, and the new one takes 40 seconds to be ready. I expected the new pod to
    start before the old one is evicted, as in a rolling update.
  entries: [karpenter-eviction-precedes-replacement-pod]
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: CI builds are killed halfway
  body: |
    Our runners are Kubernetes Jobs that take up to an hour. When the queue gets quiet, Karpenter consolidates their nodes and
    the builds fail. They have the safe-to-evict false annotation, which was enough with Cluster Autoscaler.
  entries: [karpenter-consolidation-evicts-jobs]
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: Renaming a NodePool took down all of its nodes
  body: |
    I changed the name in git, so Flux deleted the old NodePool and created the new one. All forty nodes were drained at once.
    I thought that they'd be adopted.
  entries: [karpenter-nodepool-deletion-removes-nodes]
  ask: needless

- repo: Azure/karpenter-provider-azure
  title: Enabled node auto provisioning, but there's no Karpenter pod
  body: |
    The az command succeeded and the CRDs are there. I can't find a Karpenter deployment in any namespace, so I don't know
    where to read its logs. Did the install fail?
  entries: [azure-nap-controller-not-in-cluster]
  ask: needless

- repo: Azure/karpenter-provider-azure
  title: Windows pods never get a node
  body: |
    Linux workloads scale nicely. Our IIS deployment selects Windows and stays pending, although I made a NodePool for it.
  entries: [azure-windows-unsupported]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: My servers were renamed
  body: |
    After cluster.yml, the machines' hostnames are node1, node2 and node3, and our monitoring has lost them. I didn't expect
    an installer to change the hostname.
  entries: [kubespray-hostname-overridden]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: inventory.py is missing from the checkout
  body: |
    Our runbook generates hosts.yaml with the script in contrib/inventory_builder. In v2.28.0 that folder doesn't exist.
  entries: [kubespray-inventory-builder-removed]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: scale.yml passes, but the new masters aren't in the cluster
  body: |
    I'm going from one control plane node to three. I added two hosts to kube_control_plane and etcd, and ran scale.yml. No
    task failed, and there's still a single API server.
  entries: [kubespray-scale-adds-only-workers]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Upgrade finished, and the version is the same
  body: |
    I checked out the next release and ran upgrade-cluster.yml with the inventory that we copied from the sample two years ago.
    Every node was drained and came back with the same Kubernetes version as before.
  entries: [kubespray-upgrade-keeps-pinned-version]
  ask: optional
