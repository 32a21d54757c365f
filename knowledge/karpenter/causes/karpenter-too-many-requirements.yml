title: The NodeClaim would have more than 100 requirements
kind: by-design
likely:
  - regex: 'spec\.(template\.spec\.)?requirements: Too many: \d+: must have at most \d+ items'
cause: A NodeClaim's requirements hold those of the NodePool, one for each of its labels, and those that the pods add. The CRD allows 100, and fewer in old releases.
fix: Remove labels or requirements from the NodePool, or split it.
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#user-defined-labels
examples:
  - expect: likely
    text: 'creating node claim, NodeClaim.karpenter.sh "web-8j5kl" is invalid: spec.requirements: Too many: 103: must have at most 100 items'
  - expect: none
    text: "0/3 nodes are available: 3 Too many pods."
