title: The NodePool manifest doesn't follow the v1 schema
kind: misconfiguration
likely:
  - log: 'consolidationPolicy: Unsupported value: "WhenUnderutilized"'
  - log: "spec.disruption.consolidateAfter: Required value"
  - log: "spec.template.spec.nodeClassRef.group: Required value"
  - log: 'NodePool in version "v1" cannot be handled<*>unknown field "spec.disruption.expireAfter"'
  - log: 'NodePool in version "v1" cannot be handled<*>unknown field "spec.template.spec.kubelet"'
  - log: 'NodePool in version "v1" cannot be handled<*>unknown field "spec.template.spec.nodeClassRef.apiVersion"'
  - log: "spec.template.spec.nodeClassRef.kind: Required value"
cause: "`karpenter.sh/v1` renamed, moved and requires several fields, so older examples and manifests with only a new `apiVersion` are refused."
fix: Use `WhenEmptyOrUnderutilized` for `WhenUnderutilized`, set `consolidateAfter` (`0s` is the default behaviour), and give `nodeClassRef` a `group`, `kind` and `name` but no `apiVersion`. Move `expireAfter` to `spec.template.spec`, and `kubelet` to the node class.
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#changelog
examples:
  - expect: likely
    text: 'The NodePool "general" is invalid: spec.disruption.consolidateAfter: Required value'
  - expect: none
    text: 'The NodePool "general" is invalid: spec.weight: Invalid value: 200: spec.weight in body should be less than or equal to 100'
