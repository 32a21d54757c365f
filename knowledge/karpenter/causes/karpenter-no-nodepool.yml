title: There is no NodePool that Karpenter can use
kind: misconfiguration
fallback: true
possible:
  - all:
      - any:
          - log: no nodepools found
          - log: no dynamic nodepools found
      - words: ["pending|not schedule|not provision|not launch|not create|not scale|no node|no nodepools found"]
unless:
  - log: ignoring nodepool, not ready
  - log: nodePool not ready
cause: Karpenter counts only NodePools that are ready, aren't being deleted, have no `replicas`, and refer to its provider's kind of node class.
fix: Run `kubectl get nodepools`. If yours isn't ready, its conditions and those of its node class say why. If it has no status, check the `group` and `kind` in `nodeClassRef`.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#statusconditions
examples:
  - expect: possible
    text: |
      My pods stay pending.
      {"level":"INFO","message":"no nodepools found"}
  - expect: none
    text: |
      The chart installs fine, but the log is in JSON.
      {"level":"INFO","message":"no nodepools found"}
