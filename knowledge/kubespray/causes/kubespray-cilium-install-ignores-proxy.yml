title: The Cilium CLI fetches its chart without your proxy
kind: bug
likely:
  - all:
      - regex: helm\.cilium\.io.*(i/o timeout|no such host|deadline exceeded|connection refused|network is unreachable|cannot be reached)
      - words: [behind proxy|corporate proxy|company proxy|http proxy|https proxy|proxy server|through proxy|via proxy]
possible:
  - all:
      - regex: helm\.cilium\.io.*(i/o timeout|no such host|deadline exceeded|connection refused|network is unreachable|cannot be reached)
      - regex: https?_proxy\W*[:=] ?\W*http
  - words:
      - cilium install|install cilium|cilium cli
      - http_proxy|https_proxy|behind proxy|proxy_env
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|timeout|ignore|not use
  - all:
      - about: [cilium, http_proxy|https_proxy|behind proxy|corporate proxy|proxy server|proxy settings|proxy_env]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [cilium, proxy]
      - not: { words: [kube-proxy|nginx-proxy|proxy protocol|l7 proxy|envoy|dns proxy] }
      - any:
          - log: helm.cilium.io
          - all:
              - words: [helm|chart|download|install|installation]
              - version: { kubespray: ">=2.28.0" }
unless:
  - log: proxyconnect
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12417
cause: >-
  `cilium install` downloads the chart from helm.cilium.io, and the task ran without `http_proxy` and `https_proxy`.
workaround: 'Add `environment: "{{ proxy_env }}"` to the task "Cilium | Install".'
fix: After upgrading, run the playbook again. The correction is also on the `release-2.28` branch, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12417
  - https://github.com/kubernetes-sigs/kubespray/pull/12530
examples:
  - expect: likely
    text: |
      We are behind a corporate proxy.

      TASK [network_plugin/cilium : Cilium | Install] ***
      fatal: [node1]: FAILED! => {"cmd": "cilium install", "msg": "non-zero return code", "rc": 1, "stderr": "Error: looks like \"https://helm.cilium.io\" is not a valid chart repository or cannot be reached: dial tcp 203.0.113.9:443: i/o timeout"}
  - expect: none
    text: |
      We are behind a corporate proxy.

      Get "https://github.com/cilium/cilium-cli/releases": dial tcp 203.0.113.9:443: i/o timeout
  - expect: none
    title: "Cilium install fails with kube-proxy replacement"
    text: |
      We are behind a corporate firewall with no internet access at all, and disabled kube-proxy.
      ```
      Error: Unable to install Cilium: Get "https://helm.cilium.io/index.yaml": dial tcp: lookup helm.cilium.io: no such host
      ```
  - expect: possible
    title: "Cilium behind a corporate proxy"
    text: |
      All downloads work but this one.

      Kubespray version: v2.28.1
  - expect: none
    title: "Cilium without kube-proxy"
    text: |
      Which variables do I need?

      Kubespray version: v2.28.1
