title: The NodePool names a node class that doesn't exist
kind: misconfiguration
likely:
  - log: NodeClass not found on cluster
possible:
  - regex: '(unable to resolve instance types|resolving (ec2)?node ?class).*EC2NodeClass\S* \S+ not found'
  - log: "ec2nodeclasses.karpenter.k8s.aws <*> is terminating, treating as not found"
unless:
  - log: Waiting on NodeClaim termination for
  - words: ["ec2nodeclass|nodeclass", "stuck|finalizer|spurious|noisy"]
cause: A NodePool isn't used until the node class in its `nodeClassRef` exists and is ready. A class that is being deleted counts as absent, although it stays visible while its nodes run.
fix: Compare `spec.template.spec.nodeClassRef` with `kubectl get ec2nodeclasses` or `kubectl get aksnodeclasses`. If the class is missing, its own apply may have failed.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#statusconditions
examples:
  - expect: likely
    text: "    Message: NodeClass not found on cluster"
  - expect: none
    text: "    Message: NodeClass is Terminating"
