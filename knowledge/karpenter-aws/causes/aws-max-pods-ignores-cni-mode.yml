title: Karpenter's pod limit doesn't follow prefix delegation or another CNI
kind: by-design
possible:
  - words:
      - prefix delegation|prefix assignment|ENABLE_PREFIX_DELEGATION
      - max pods|maxPods|max-pods|pod limit|pod density|pod capacity
      - ignore|not take into account|not account|not consider|not increase|not change|not respect|still|wrong|incorrect|too low|not proper|not correct|not right
  - words: [cilium|calico|custom cni|overlay, max pods|maxPods|max-pods|pod limit|pod density, eni limit|eni limited|limited by eni|based on eni]
  - all:
      - words: [prefix delegation|ENABLE_PREFIX_DELEGATION]
      - log: Too many pods
  - words: [prefix delegation|ENABLE_PREFIX_DELEGATION, not taken into account|ignored by karpenter|karpenter ignore|not respect|not honor]
  - words: ["prefix delegation|ENABLE_PREFIX_DELEGATION", "only", "pods per node|pods per instance|pods fit|pods run"]
unless:
  - log: failed to assign an IP address to container
  - field: { spec.kubelet.maxPods: "<*>" }
cause: >-
  Karpenter works out each type's pod limit from its network interfaces and their addresses, and gives that to the
  kubelet. It doesn't read the CNI's settings.
fix: >-
  Set `spec.kubelet.maxPods` in the EC2NodeClass, not in `userData`. It applies to every type of that class, so choose
  a number that the smallest has addresses for. The change replaces the existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#pod-density
  - https://github.com/aws/karpenter-provider-aws/issues/8210
  - https://github.com/aws/karpenter-provider-aws/issues/7505
  - https://karpenter.sh/docs/faq/#can-i-set---max-pods-on-my-nodes
examples:
  - expect: possible
    text: We turned on prefix delegation, but max pods on a new m6i.large is still 29.
  - expect: none
    text: With prefix delegation, new nodes take a minute longer to become ready.
  - expect: possible
    text: With prefix delegation, max pods is too low at 17.
