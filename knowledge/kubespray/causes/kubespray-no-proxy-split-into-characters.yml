title: The generated no_proxy comes out as a list of single characters
kind: bug
likely:
  # The generated value always holds "localhost" and "svc,svc.".
  - log: "'l', 'o', 'c', 'a', 'l', 'h', 'o', 's', 't'"
  - log: "'s', 'v', 'c', ',', 's', 'v', 'c', '.', '<*>"
possible:
  - regex: 'no_proxy\W{1,4}\[(\W?[\w.]\W?, ?){5}'
  - words: [no_proxy, list of characters|array of characters|single characters|individual characters|each character]
  - words: [no_proxy, "split|broken into|malformed|garbled", "character|char|letter|list|array"]
  - all:
      - about: [no_proxy]
      - version: { kubespray: ">=2.30.0" }
  - all:
      - about:
          - http_proxy|https_proxy|behind proxy|corporate proxy|proxy server|proxy settings|proxy_env
          - etcd|apiserver|api server|kubeadm|internal|containerd
      - version: { kubespray: ">=2.30.0" }
      - not: { regex: '(^|[^#] )no_proxy: \W?[\w.]' }
# Released in 2.30.0, and on release-2.29 after its last tag.
affected: { kubespray: ">2.29.1" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12981
cause: A templating fault splits the value, so nothing is exempt and traffic inside the cluster goes to the proxy.
workaround: >-
  Set `no_proxy` yourself, as one comma-separated string. It replaces the generated one, so include `localhost`, `127.0.0.1`,
  every node, the load balancer, the pod and service ranges, `svc` and `svc.cluster.local`.
fix: >-
  The `release-2.29` and `release-2.30` branches have the fix too, in no tag yet, so their tips spare you a cluster upgrade.
  Run the playbook again to rewrite the container runtime's `http-proxy.conf`.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12977
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/proxy.md
  - https://github.com/kubernetes-sigs/kubespray/pull/13111
  - https://github.com/kubernetes-sigs/kubespray/pull/13110
examples:
  - expect: likely
    text: |
      Environment="HTTP_PROXY=http://proxy.example:3128" "NO_PROXY=['1', '0', '.', '0', '.', '1', '.', '5', ',', 'l', 'o', 'c', 'a', 'l', 'h', 'o', 's', 't']"
  - expect: none
    text: |
      Environment="HTTP_PROXY=http://proxy.example:3128" "NO_PROXY=10.0.1.5,localhost,svc,svc.cluster.local"
  - expect: none
    text: |
      Kubespray version: v2.29.0

      My own no_proxy ends up as a list of characters.
  - expect: possible
    title: "no_proxy looks odd in http-proxy.conf"
    text: |
      It was fine with the last release.

      Kubespray version: v2.30.0
