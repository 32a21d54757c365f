title: A static NodePool can't have these settings
kind: misconfiguration
likely:
  - log: Cannot transition NodePool between static (replicas set) and dynamic (replicas unset) provisioning modes
  - log: only 'limits.nodes' is supported on static NodePools
  - log: "'weight' is not supported on static NodePools"
cause: A NodePool with `spec.replicas` takes no `weight` and no limit but `nodes`, and `replicas` can be neither added nor removed later.
fix: Remove the field. To change the mode, create a new NodePool and then delete the old one, which drains and terminates its nodes.
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#specreplicas
examples:
  - expect: likely
    text: "The NodePool \"web\" is invalid: spec: Invalid value: \"object\": only 'limits.nodes' is supported on static NodePools"
  - expect: none
    text: 'The NodePool "web" is invalid: spec.weight: Invalid value: 200'
