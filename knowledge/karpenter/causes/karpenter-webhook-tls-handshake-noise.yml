title: The webhook logs connections that were dropped during the TLS handshake
kind: noise
likely:
  - log: "TLS handshake error from <*>: EOF"
  - log: "TLS handshake error from <*> connection reset by peer"
possible:
  - all:
      - words: [tls handshake, spam|flood|noise|noisy|harmless|clutter]
      - not: { log: x509 }
  - all:
      - words: [tls handshake error, webhook|log, keep|constant|continuous|repeat|frequent|many|lot|full of]
      - not: { regex: 'x509|failed calling webhook|conversion webhook for|remote error' }
  - all:
      - about: [tls handshake error]
      - version: { karpenter-aws: ">=0.37.0 <1.1.0" }
      - not: { regex: x509|failed calling webhook|conversion webhook for|remote error }
unless:
  - log: "tls: bad certificate"
  - log: "kubelet[<*>TLS handshake error"
  # Other servers log the same line.
  - regex: '(cert-manager|kyverno|gatekeeper|istiod|aws-load-balancer|metrics-server|kube-apiserver).*TLS handshake error'
fixed: { karpenter-aws: [1.1.0], karpenter-azure: [1.4.0] }
cause: The API server sometimes closes a connection to Karpenter's webhook before the handshake ends, and the webhook logs that as an error. Such lines end in `EOF` or `connection reset by peer`.
fix: Ignore these lines, or filter them out in your log pipeline.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/6898
  - https://github.com/kubernetes-sigs/karpenter/issues/718
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2024-10-02T09:14:03.118Z","logger":"webhook","message":"http: TLS handshake error from 10.0.12.7:51844: EOF\n"}
  - expect: likely
    text: "2023/05/11 07:20:41 http: TLS handshake error from 10.0.12.7:40112: read tcp 10.0.3.9:8443->10.0.12.7:40112: read: connection reset by peer"
  - expect: none
    text: "2023/05/11 07:20:41 http: TLS handshake error from 10.0.12.7:40112: remote error: tls: bad certificate"
  - expect: possible
    text: The webhook keeps logging TLS handshake errors, though everything works.
