title: Metal and GPU types are launched only when nothing else fits
kind: by-design
possible:
  - all:
      - words: ["metal instance|bare metal|metal node|metal type", "not launch|not pick|not choose|not select|not use|not consider|skip|ignore"]
      - not: { regex: 'filtered out all|no instance type' }
  - words: ["gpu instance|gpu type|gpu node", "cheaper", "not launch|not pick|not choose|not select|not consider"]
  - all:
      - about: ["metal instance|bare metal|metal node|metal type", "cheaper|not launch|not pick|not choose|not select|not consider|deprioritize|filtered"]
      - not: { regex: 'filtered out all|no instance type' }
cause: >-
  At launch Karpenter drops metal types and those with GPUs or accelerators if any other type is left, whatever they
  cost.
fix: >-
  Ask for them, with a NodePool or node selector that allows only those types, or with a GPU request in the pod.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/faq/#can-i-use-bare-metal-instance-types
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0200
examples:
  - expect: possible
    text: |
      The NodePool allows them, but metal instances are never picked.
  - expect: none
    text: |
      Bare metal instances take 15 minutes to boot.
