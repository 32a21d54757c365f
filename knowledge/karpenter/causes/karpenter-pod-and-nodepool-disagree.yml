title: The pod requires a label value that the NodePool doesn't allow
kind: misconfiguration
fallback: true
possible:
  - regex: '(could not schedule pod|Failed to schedule pod).*incompatible (volume )?requirements, key \S+, \S+ (In|NotIn|Exists|DoesNotExist).* not in '
unless:
  # The error gives one reason for each NodePool, and these point at the one that the pod was meant for.
  - log: no instance type
  - log: all available instance types exceed
  - log: unsatisfiable topology constraint
  - log: minValues requirement is not met
  - log: hostname-placeholder<*>
cause: The pod's node selector, affinity and volumes have to overlap with a NodePool's requirements and labels. The error names the key, then what the pod wants, and after `not in` what the NodePool offers.
fix: Widen the NodePool for that key, or change the pod. A zone that the pod doesn't name comes from its volume. If the NodePool that you meant isn't in the error, check that it is ready.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecrequirements
examples:
  - expect: possible
    text: 'Failed to schedule pod, incompatible requirements, key kubernetes.io/arch, kubernetes.io/arch In [arm64] not in kubernetes.io/arch In [amd64]'
  - expect: none
    text: 'Failed to schedule pod, incompatible requirements, label "team" does not have known values'
