title: A NodeOverlay can only add extended resources
kind: by-design
likely:
  - log: "invalid capacity: <*> in resource, restricted"
possible:
  - all:
      - log: NodeOverlay<*>is invalid
      - log: invalid resource restricted
  - all:
      - about: [nodeoverlay|node overlay, override memory|override cpu|override ephemeral-storage|override pods|set memory|set cpu|memory capacity|cpu capacity|ephemeral-storage]
      - not: { symptom: controller-resources }
cause: Standard resources such as `cpu`, `memory`, `ephemeral-storage` and `pods`, and the others that the provider knows, can't be overridden.
fix: Remove that resource from `spec.capacity`. Standard resources follow the node class's kubelet and disk settings.
sources:
  - https://karpenter.sh/docs/concepts/nodeoverlays/#speccapacity
examples:
  - expect: likely
    text: "    message: 'invalid capacity: nvidia.com/gpu in resource, restricted'"
  - expect: none
    text: "    message: conflict with another overlay"
