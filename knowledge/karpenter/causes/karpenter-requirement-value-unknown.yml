title: A NodePool requirement has a value that doesn't exist
kind: misconfiguration
likely:
  - log: no valid values found in <*> for <*>, expected one of
  - log: not enough valid values found in <*> for <*>, expected at least
possible:
  - log: please correct found invalid values, proceeding with valid values
  - all:
      - field: { "spec.template.spec.requirements[karpenter.sh/capacity-type].values": [ondemand, on_demand] }
      - symptom: [node-not-launched, wrong-node-launched]
cause: Some labels have a fixed set of values, such as `on-demand`, `spot` and `reserved` for `karpenter.sh/capacity-type`. From 1.5, a NodePool with none of them isn't ready; before, it silently matched nothing.
fix: Correct the value, with exactly the spelling and case that the message lists.
ask: [nodepool]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2164
examples:
  - expect: likely
    text: "Message: invalid value: no valid values found in [ondemand] for karpenter.sh/capacity-type, expected one of: [on-demand spot reserved], got: [ondemand] in requirements, restricted"
  - expect: none
    text: "karpenter.sh/capacity-type In [on-demand spot]"
