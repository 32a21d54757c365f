title: With another container name, the chart's MEMORY_LIMIT refers to no container
kind: bug
possible:
  - all:
      - log: MEMORY_LIMIT
      - words: ["containerName|container name", "custom|change|override|rename|hardcoded|hard-coded"]
      - not: { words: [sidecar, containerName|container name] }
  - all:
      - about: ["containerName|controller.containerName"]
      - version: { karpenter-aws: ">=1.1.1 <1.3.0" }
affected: { karpenter-aws: ">=1.1.1" }
fixed: { karpenter-aws: ["1.3.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7700
cause: >-
  The variable is read from the limits of a container called `controller`, whatever `controller.containerName` says.
workaround: >-
  Leave `controller.containerName` at its default.
fix: >-
  The fixed chart uses your name in both places.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7700
examples:
  - expect: possible
    text: |
      Karpenter version: 1.2.1

      With a custom containerName the pod doesn't start, as MEMORY_LIMIT still names the old one.
  - expect: none
    text: |
      Karpenter version: 1.2.1

      What is MEMORY_LIMIT used for?
  - expect: none
    title: "Allow a custom sidecar"
    text: |
      I want to change the container name of my sidecar, but the pod is OOMKilled.
      ```
          Environment:
            MEMORY_LIMIT:  1073741824 (limits.memory)
      ```
