title: A requirement's label is in the wrong domain, so it restricts nothing
kind: misconfiguration
possible:
  - all:
      - regex: 'key: \W?node\.kubernetes\.io/(instance-(category|family|generation|size|cpu|memory)|capacity-type|arch)\b'
      - symptom: [wrong-node-launched, setting-has-no-effect, node-not-removed]
cause: Karpenter takes a key that it doesn't know, such as `node.kubernetes.io/instance-family`, for a custom label. It puts that on the node, and chooses the instance type without regard to it.
fix: Use the well-known key, such as `karpenter.k8s.aws/instance-family` or `karpenter.azure.com/sku-family`. Nodes that don't meet it are then replaced through drift.
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#labels
examples:
  - expect: possible
    text: |
      Karpenter launches the wrong instance types.
      ```yaml
      - key: node.kubernetes.io/instance-family
        operator: In
        values: [m6i]
      ```
  - expect: none
    text: |
      Karpenter launches the wrong instance types.
      ```yaml
      - key: node.kubernetes.io/instance-type
        operator: In
        values: [m6i.large]
      ```
