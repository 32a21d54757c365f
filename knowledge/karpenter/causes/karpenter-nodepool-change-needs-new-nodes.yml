title: A change to the NodePool's template reaches only new nodes
kind: by-design
possible:
  - words: ["expireAfter|terminationGracePeriod|label|taint|annotation", "change|update|add|edit", "existing node|existing nodeclaim|running node|old node", "not apply|not update|not propagate|not reflect|no effect|keep old|still show|still use|old value"]
  - words: ["nodepool|node pool", "change|update|add|edit|remove", "label|taint|annotation|expireAfter|terminationGracePeriod", "replace all|recreate all|all node|every node|drift|roll", "why|unexpected|without|avoid|just|only"]
  - all:
      - about: [existing node|existing nodeclaim|running node|in place|old node, expireAfter|terminationGracePeriod|nodepool label|nodepool taint|nodepool annotation|template label, change|update|propagate|edit]
      - not: { symptom: [node-not-launched, drain-hangs] }
  - all:
      - about: [expireAfter Never, still remove|still delete|still terminate|still expire|still replace|still recycle]
      - not: { regex: 'reason\W{1,6}(drifted|underutilized|empty)' }
cause: Karpenter never edits a NodeClaim's spec. A change under `spec.template`, even to a label or `expireAfter`, marks the nodes as drifted, and their replacements have the new value. Until then the old one applies.
fix: Let drift run, and check the NodeClaims' events if it doesn't. To choose the time, use a budget for the reason `Drifted`. `weight`, `limits` and `disruption` take effect without new nodes.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#drift
  - https://karpenter.sh/docs/concepts/disruption/#expiration
examples:
  - expect: possible
    text: I changed expireAfter, but the existing NodeClaims are not updated.
  - expect: none
    text: The label is missing on new nodes.
  - expect: possible
    title: Existing nodes still show 720h
    text: I changed expireAfter in the NodePool an hour ago.
