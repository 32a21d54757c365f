title: Without an alias, Karpenter takes the newest AMI of each architecture
kind: by-design
possible:
  - all:
      - any:
          - field: { spec.amiSelectorTerms.name: "<*>" }
          - field: { spec.amiSelectorTerms.id: "<*>" }
          - field: { spec.amiSelectorTerms.tags: "<*>" }
          - words: ["amiSelectorTerms|ami selector", "name|id|tags|wildcard"]
      - any:
          - words: ["pick|select|choose|chose|use|resolve|launch", "wrong ami|incorrect ami|wrong image"]
          - words: ["nvidia ami|gpu ami|neuron ami|accelerated ami", "non-gpu|non gpu|without gpu|cpu instance|cpu node|regular instance"]
          - words: ["standard ami|non-gpu ami|regular ami", "gpu instance|gpu node"]
          - words: ["ami|image", "resolve|select|pick", "incompatible kubernetes version|wrong kubernetes version|older kubernetes version|different kubernetes version"]
  - all:
      - about: ["amiSelectorTerms|ami selector|ami selection|multiple ami|two ami|several ami", "gpu|nvidia|neuron", "wrong|non-gpu|cpu node|cpu instance|standard ami|same ami"]
      - not: { log: "alias: <*>" }
cause: >-
  For images selected by name, id or tags, only the architecture and the creation date count. Karpenter can't tell a
  GPU image from a standard one, or which Kubernetes version it is for.
fix: >-
  Give GPU nodes their own EC2NodeClass, and put the variant and the Kubernetes version in each name pattern, or use
  an `alias`. Nodes on another image are then replaced through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamiselectorterms
  - https://github.com/aws/karpenter-provider-aws/issues/8291
  - https://github.com/aws/karpenter-provider-aws/issues/7731
examples:
  - expect: possible
    text: |
      With three names in amiSelectorTerms, Karpenter uses the nvidia AMI on non-GPU instances too.
  - expect: none
    text: |
      Which name do I put in amiSelectorTerms for the GPU AMI?
