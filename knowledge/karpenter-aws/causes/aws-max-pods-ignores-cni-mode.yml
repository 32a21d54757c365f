title: Karpenter's pod limit doesn't follow prefix delegation or another CNI
kind: by-design
possible:
  - words: [cilium|calico|custom cni|overlay, max pods|maxPods|max-pods|pod limit|pod density, eni limit|eni limited|limited by eni|based on eni]
  - all:
      - words: [prefix delegation|ENABLE_PREFIX_DELEGATION]
      - log: Too many pods
  - words: [prefix delegation|ENABLE_PREFIX_DELEGATION, not taken into account|ignored by karpenter|karpenter ignore|not respect|not honor]
  - about: ["maxPods|max pods|maximum pods|pod limit|pod density|pod capacity|pods per node|pods per instance|number of pods|pod count", "prefix delegation|prefix assignment|prefix mode|ENABLE_PREFIX_DELEGATION"]
  - about: ["prefix delegation|prefix assignment|prefix mode|ENABLE_PREFIX_DELEGATION", "maxPods|max pods|maximum pods|pod limit|pod density|pod capacity|pods per node|pods per instance|number of pods|pod count|more pods|pods fit"]
  - about: ["maxPods|max pods|maximum pods|pod limit|pod density|pod capacity|pods per node|pods per instance|number of pods|pod count", "cilium|calico|custom cni|ipv6", "eni|network interface|too low|only"]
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
  - expect: possible
    title: "Prefix delegation changes nothing"
    text: "A t3.medium still has a pod limit of 17."
  - expect: none
    title: "Prefix delegation fragments our subnet"
    text: "There is no free block left."
