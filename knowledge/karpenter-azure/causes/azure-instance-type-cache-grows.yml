title: The controller keeps every outdated list of VM sizes in memory
kind: bug
possible:
  - all:
      - version: { karpenter-azure: ">=1.14.0 <=1.14.2" }
      - any:
          - words: [memory leak|leak memory|controller oomkilled|karpenter oomkilled|karpenter pod oomkilled]
          - all: [{ symptom: controller-resources }, { words: [memory, grow|grew|increase|climb|rise] }]
  - all:
      - version: { karpenter-azure: ">=1.14.0 <=1.14.2" }
      - about: ["memory usage|memory use|memory consumption|memory growth|oom|oomkilled|heap", "controller|karpenter pod"]
affected: { karpenter-azure: ">=1.14.0" }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1847
cause: >-
  Each change of quota or availability makes Karpenter build its list of VM sizes anew, and the old list stays cached for 23
  hours. From 1.14.0 it tracks quota, so every node that comes or goes adds one.
workaround: >-
  Raise the controller's memory limit. For one reporter, memory was stable again on 1.13.1.
fix: >-
  The fix is on `main`, and in no release up to 1.14.2.
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1844
examples:
  - expect: possible
    text: |
      Karpenter version: 1.14.0

      The controller has a memory leak, and is OOMKilled about once a day.
  - expect: none
    text: |
      Karpenter version: 1.12.0

      The controller has a memory leak, and is OOMKilled about once a day.
  - expect: none
    text: |
      Karpenter version: 1.14.0

      My own pod was OOMKilled on a Karpenter node.
  - expect: possible
    title: "Memory use on 1.14"
    text: |
      The controller needs three times what it did.
      Karpenter Version: 1.14.1
