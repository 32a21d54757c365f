title: The API server's certificate, or a client's, has expired
kind: environment
topic: check-expiration|certs renew|renew certificate|rotate-certs|rotate certificate
likely:
  # Each line shows whose certificate it is. Older clients don't say which end of its life is at fault; it is nearly always expiry.
  - log: "Unable to connect to the server: x509: certificate has expired"
  - log: "Unable to connect to the server: tls: failed to verify certificate: x509: certificate has expired"
  - log: "Unable to authenticate the request<*>certificate has expired"
  - regex: '(:6443|\.azmk8s\.io(:443)?)(/\S*)?\W+ (tls: failed to verify certificate: )?x509: certificate has expired'
possible:
  - log: "couldn't get current server API group list<*>certificate has expired"
  - log: "Kubernetes cluster unreachable<*>certificate has expired"
  - regex: 'https://\S+/(api/v1|apis/[a-z0-9.]+/v\w+)/(namespaces|nodes)\S* (tls: failed to verify certificate: )?x509: certificate has expired'
  - all:
      - log: "x509: certificate has expired or is not yet valid"
      - words: [kubectl|api server|apiserver|kube-apiserver|control plane, certificate|cert|x509]
      - not: { regex: 'https://\S+ (tls: failed to verify certificate: )?x509' }
  - words: [cluster certificate|apiserver certificate|api server certificate|kubeadm certificate|control plane certificate, expired, kubectl|api server|apiserver, not work|not connect|not reach|unreachable|down]
  - all:
      - words:
          - cluster certificate expired|cluster cert expired|apiserver certificate expired|api server certificate expired|control plane certificate expired|kubernetes certificate expired|k8s certificate expired|kubeadm certificate expired
      - words: [not work|not connect|not reach|not access|unreachable|down|stop working]
      - not:
          words: [certificate|cert, about to expire|expire soon|expire in|expire next|before expire|expiration date]
  - all:
      - about: [certificate expired|cert expired|expired certificate|expired cert, after year|after one year|after 1 year|one year old|365 days, kubectl|api server|apiserver|control plane]
      - not: { words: [about to expire|expire soon|before expire|etcd|ingress] }
unless:
  - all:
      - regex: 'current time \S+( \S+){0,3} is before'
      - not: { regex: 'current time \S+( \S+){0,3} is after' }
  # The certificate of a webhook, a registry, a proxy or an identity provider, which the advice doesn't cover.
  - log: "failed calling webhook <*>certificate has expired"
  - log: "failed to resolve reference <*>certificate has expired"
  - log: "/v2/<*>certificate has expired"
  - log: "proxyconnect <*>certificate has expired"
  - log: "oidc<*>certificate has expired"
  - log: "openid-connect/<*>certificate has expired"
  - log: "openid-configuration<*>certificate has expired"
  # AWS renews an EKS control plane's certificates.
  - log: ".eks.amazonaws.com<*>certificate has expired"
  - words: [eks]
  # The clock is at fault: the reporter says so, or it is years past the end date.
  - words: [clock|ntp|system time|system date, skew|wrong|behind|ahead|drift|not sync|out of sync|jump]
  - regex: 'current time 20(3[3-9]|[4-9]\d)-\S+( \S+){0,3} is after 202'
cause: >-
  These certificates last far less long than the cluster's CA, so a valid CA doesn't rule this out. A clock that is far
  ahead gives the same error.
fix: >-
  Check `date -u` first. With kubeadm or Kubespray, run `kubeadm certs check-expiration` on each control plane node. Only if
  it lists expired ones, run `kubeadm certs renew all`, restart the control plane's static pods one node at a time, which
  takes that node's API server down for a moment, and take a new copy of `/etc/kubernetes/admin.conf`. On AKS, first try `az
  aks get-credentials --overwrite-existing`. If that isn't enough, run `az aks rotate-certs`, which recreates every node and
  can take the cluster down for 30 minutes, and fetch the credentials again. On other managed clusters, ask the provider.
sources:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-certs/
  - https://learn.microsoft.com/azure/aks/rotate-certificates
  - https://github.com/Azure/AKS/issues/1631
examples:
  - expect: likely
    text: |
      Unable to connect to the server: tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
  - expect: none
    text: |
      Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is before 2025-03-02T09:05:12Z
  - expect: none
    text: "Unable to connect to the server: x509: certificate signed by unknown authority"
  - expect: none
    text: |
      Get "https://registry.example.com/v2/": x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
  - expect: possible
    text: Our cluster certificates expired yesterday. Now kubectl can't connect.
  - expect: likely
    text: |
      E0302 08:10:44.118204    1873 reflector.go:147] failed to list *v1.Node: Get "https://192.0.2.10:6443/api/v1/nodes?limit=500": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
  - expect: none
    text: |
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: Get "https://charts.example.com/index.yaml": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
  - expect: none
    text: |
      Unable to connect to the server: proxyconnect tcp: tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
  - expect: none
    text: |
      kubectl fails at login with a certificate error.

      get-token: oidc discovery error: Get "https://sso.example.com/realms/shop/.well-known/openid-configuration": x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
  - expect: none
    text: |
      Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2036-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
