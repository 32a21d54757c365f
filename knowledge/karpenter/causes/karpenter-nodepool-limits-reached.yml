title: The NodePool has reached its limits
kind: by-design
topic: nodepool limit|spec.limits|cpu limit of nodepool
likely:
  - all:
      - any:
          - log: all available instance types exceed limits for nodepool
          - log: node limits have been exhausted for nodepool
          - log: resource usage of <*> exceeds limit of
          - log: resource usage exceeds limit
      - words: ["pending|unschedulable|not schedule|not get scheduled|not provision|not scale up|not launch|not create"]
possible:
  - log: all available instance types exceed limits for nodepool
  - log: node limits have been exhausted for nodepool
  - all:
      - log: instance types were excluded because they would breach limits
      - any:
          - log: no instance type
          - symptom: wrong-node-launched
      - regex: '\b\d\d\d+ out of \d+ instance types were excluded'
unless:
  # The opposite complaint.
  - words: ["limit", "not respect|not honor|not honour|not enforce|overshoot|overrun"]
cause: Karpenter launches no node that would take a NodePool past `spec.limits`. It counts the whole capacity of the nodes, not what pods request, so the remainder can be too small for any allowed instance type.
fix: Compare `status.resources` with `spec.limits` in `kubectl get nodepool NAME -o yaml`. Raise the limit, leaving room for a replacement node, or allow smaller instance types.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#speclimits
examples:
  - expect: likely
    text: |
      New pods stay pending.
      ```
      {"level":"ERROR","message":"could not schedule pod","error":"all available instance types exceed limits for nodepool: \"general\""}
      ```
  - expect: none
    text: |
      {"level":"DEBUG","message":"120 out of 800 instance types were excluded because they would breach limits","NodePool":{"name":"general"}}
