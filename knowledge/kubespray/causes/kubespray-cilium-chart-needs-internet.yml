title: Installing Cilium needs helm.cilium.io, even in an offline cluster
kind: environment
topic: "set cilium_install_extra_flags"
likely:
  - all:
      - regex: helm\.cilium\.io.*(i/o timeout|no such host|deadline exceeded|connection refused|network is unreachable|cannot be reached)
      - words: [offline|air-gapped|airgap|air gapped|no internet]
possible:
  - regex: helm\.cilium\.io.*(i/o timeout|no such host|deadline exceeded|connection refused|network is unreachable|cannot be reached)
  - words: [cilium, offline|air-gapped|airgap|air gapped, helm.cilium.io|helm chart|helm repo]
  - all:
      - about: [cilium, offline|air-gapped|airgap|airgapped|no internet|without internet]
      - not: { words: [image|operator-generic|envoy|imagepullbackoff] }
      - not: { regex: "pull(ing)? image|ErrImagePull|ImagePullBackOff" }
      - version: { kubespray: ">=2.28.0" }
  - about: [offline|air-gapped|airgap|airgapped|no internet|without internet, cilium, chart|helm]
unless:
  - words: [behind proxy|corporate proxy|http_proxy|https_proxy]
  - all:
      - about: [proxy, cilium]
      - not: { words: [kube-proxy|nginx-proxy|proxy protocol|l7 proxy|envoy|dns proxy] }
      - not: { words: [offline|air-gapped|airgap|airgapped|no internet|without internet] }
affected: { kubespray: ">=2.28.0" }
cause: >-
  Since 2.28.0 Kubespray runs the Cilium CLI, which fetches the Helm chart on the first control plane node. The offline
  file list does not cover the chart.
fix: >-
  From 2.29.0, unpack the chart on that node and set `cilium_install_extra_flags: "--chart-directory <path>"`. On 2.28,
  add that flag to the task "Cilium | Install".
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12262
examples:
  - expect: likely
    text: |
      This is an offline install.

      TASK [network_plugin/cilium : Cilium | Install] ***
      fatal: [node1]: FAILED! => {"cmd": "cilium install", "msg": "non-zero return code", "rc": 1, "stderr": "Get \"https://helm.cilium.io/index.yaml\": dial tcp: lookup helm.cilium.io: no such host"}
  - expect: none
    text: |
      In an offline install the Cilium agent image is missing from my registry.
  - expect: possible
    title: "Cilium in an air-gapped cluster"
    text: |
      Everything else comes from our mirror, and its task waits for two minutes.

      Kubespray version: v2.29.0
  - expect: none
    title: "Cilium in an air-gapped cluster"
    text: |
      One image is missing from the list.

      Kubespray version: v2.29.0
