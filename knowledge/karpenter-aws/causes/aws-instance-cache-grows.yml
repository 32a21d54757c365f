title: The controller keeps terminated instances in its cache
kind: bug
possible:
  - all:
      - version: { karpenter-aws: ">=1.12.1 <1.14.1" }
      - any:
          - about: ["memory leak|leak memory", "karpenter|controller"]
          - all:
              - symptom: controller-resources
              - words: ["memory|ram|heap|rss", "grow|growth|climb|creep|over time|steadily"]
affected: { karpenter-aws: ">=1.12.1" }
fixed: { karpenter-aws: ["1.14.1"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9242
cause: >-
  From 1.12.1, cached instances don't expire, and one was removed only when a look-up by its id found it gone. Others
  stayed, so memory can grow with the number of nodes ever launched.
workaround: >-
  Restart the controller to empty the cache. No node is launched until it is back.
fix: >-
  The fixed release drops the instances that EC2 no longer lists.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/9242
examples:
  - expect: possible
    text: |
      Karpenter version: 1.13.0

      The controller's memory keeps growing for weeks in a cluster with many short-lived nodes.
  - expect: none
    text: |
      Karpenter version: 1.9.0

      The controller's memory keeps growing for weeks in a cluster with many short-lived nodes.
  - expect: possible
    title: "Memory leak in the controller"
    text: |
      It restarts every few days.
      Chart Version: 1.13.0
