title: A NodeClaim's spec can't be edited
kind: by-design
possible:
  - all:
      - regex: '(The NodeClaim|nodeclaims\.karpenter\.sh) \S+ (is|was not) (invalid|valid).*spec is immutable'
      - not: { log: Reconciler error }
cause: A NodeClaim keeps the `expireAfter`, `terminationGracePeriod` and requirements that it was created with.
fix: Change the NodePool. Its nodes are then replaced through drift.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#expiration
examples:
  - expect: possible
    text: 'The NodeClaim "web-8j5kl" is invalid: spec: Invalid value: "object": spec is immutable'
  - expect: none
    text: 'The Job "x" is invalid: spec.template: Invalid value: field is immutable'
