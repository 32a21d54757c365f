title: Nodes get a 20Gi volume unless blockDeviceMappings says otherwise
kind: misconfiguration
possible:
  - all:
      - any:
          - words: ["disk pressure|DiskPressure|disk-pressure|out of disk|disk full"]
          - log: "The node was low on resource: ephemeral-storage"
          - log: "failed to pull<*>no space left on device"
      - field: { kind: EC2NodeClass, spec.blockDeviceMappings: null, spec.instanceStorePolicy: null }
  - all:
      - words: ["node|instance", "disk|volume|storage", "only 20gb|only 20gi|only 20 gb|only 20g|just 20gb|just 20gi"]
      - not: { log: <*>blockDeviceMappings<*> }
  - all:
      - about: ["disk pressure|DiskPressure|out of disk|disk full|no space left|disk space|more storage|disk size|volume size", "default volume|default disk|default root volume|default size|20gb|20gi|20 gb|20g|20gib"]
      - not:
          any:
            - log: "blockDeviceMappings:"
            - log: "instanceStorePolicy"
topic: "set blockDeviceMappings|set volumeSize"
cause: >-
  The default volume holds images, logs and `emptyDir`s, and is the same size on every instance type. It doesn't grow
  with the pods on the node.
fix: >-
  Set a larger `volumeSize` in `blockDeviceMappings`, for `/dev/xvda` on Amazon Linux and `/dev/xvdb` on Bottlerocket.
  The change replaces the class's existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specblockdevicemappings
  - https://github.com/aws/karpenter-provider-aws/issues/4149
examples:
  - expect: possible
    text: |
      Pods are evicted for disk pressure.
      ```yaml
      apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
      metadata:
        name: web
      spec:
        role: nodes
        amiSelectorTerms:
          - alias: al2023@latest
      ```
  - expect: none
    text: |
      Pods are evicted for disk pressure on our 500Gi nodes.
  - expect: possible
    title: "Nodes run out of disk with large images"
    text: "Each has 20GB, whatever its instance type."
