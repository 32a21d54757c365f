title: The operating system's release changes with the Kubernetes version
kind: by-design
possible:
  - words: [node, ubuntu 24.04|ubuntu2404|azure linux 3|azurelinux3|azurelinux 3, unexpected|unexpectedly|suddenly|instead of 22.04|instead of ubuntu 22.04|without asking|switched by itself]
  - all:
      - about: ["ubuntu 24.04|ubuntu2404|azure linux 3|azurelinux3|azurelinux 3", "22.04|ubuntu2204|azure linux 2|azurelinux 2", "unexpected|suddenly|instead of|why|stay on|go back|switched|changed"]
      - not: { symptom: [node-never-joins, node-not-launched] }
affected: { karpenter-azure: ">=1.5.0" }
cause: >-
  `imageFamily: AzureLinux` means Azure Linux 3 from Kubernetes 1.32. The default, `Ubuntu`, means 24.04 from Kubernetes
  1.34, in 1.6.3 and later.
fix: >-
  To stay on Ubuntu 22.04, set `imageFamily: Ubuntu2204`, which replaces that class's nodes. There is no value that keeps
  Azure Linux 2.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1147
  - https://github.com/Azure/karpenter-provider-azure/pull/914
examples:
  - expect: possible
    text: After the cluster upgrade, our nodes unexpectedly run Ubuntu 24.04.
  - expect: none
    text: Our nodes run Ubuntu 24.04, and one of them is slow.
  - expect: possible
    title: "Why do we have Ubuntu 24.04 now?"
    text: "Before the cluster upgrade it was 22.04."
