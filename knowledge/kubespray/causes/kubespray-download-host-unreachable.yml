title: The node cannot reach the site that Kubespray downloads from
kind: environment
fallback: true
topic: "set https_proxy|set http_proxy"
possible:
  - all:
      - symptom: [download-fails, task-fails]
      - any:
          - regex: 'urlopen error.*(timed out|unreachable|name resolution|not known|Connection re(set|fused)).*https://(github\.com|dl\.k8s\.io|get\.helm\.sh|storage\.googleapis\.com)'
          - regex: 'FAILED!.*\bpull\b.*(registry\.k8s\.io|pkg\.dev|quay\.io|docker\.io|ghcr\.io).*(i/o timeout|TLS handshake timeout|network is unreachable|connection reset|403 Forbidden)'
  - all:
      - symptom: [download-fails, image-pull-fails]
      - about: [china|dl.k8s.io|registry.k8s.io|github.com, china|blocked|not reach|unreachable|not access|time out|timeout]
      - not: { words: [issue|pull request|offline] }
cause: >-
  By default every node fetches its own binaries and images from the internet, not through the machine that runs
  Ansible.
fix: |-
  Try the address from the error with `curl` on that node. Then:
  - Behind a proxy, set `http_proxy` and `https_proxy` in the inventory.
  - Where these sites are blocked, point `files_repo` and the `*_image_repo` variables at a mirror that you trust.
  - If only the control machine has access, set `download_run_once` and `download_localhost`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/README.md#requirements
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/offline-environment.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/mirror.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/downloads.md
examples:
  - expect: possible
    text: |
      fatal: [cp-1]: FAILED! => {"attempts": 4, "msg": "Request failed: <urlopen error timed out>", "url": "https://dl.k8s.io/release/v1.33.5/bin/linux/amd64/kubeadm"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "Status code was -1 and not [200]: Request failed: <urlopen error timed out>", "url": "https://127.0.0.1:6443/healthz"}
  - expect: possible
    title: "Downloads time out in China"
    text: |
      The download task fails on every node.
