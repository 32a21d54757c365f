title: The API server's certificate does not list the address that you connect to
kind: misconfiguration
topic: "set supplementary_addresses_in_ssl_keys"
likely:
  # Kubespray's certificate always holds the loopback address and kubernetes.default.
  - log: "Unable to connect to the server: <*>x509: certificate is valid for <*>127.0.0.1<*>, not <*>"
  - log: "Unable to connect to the server: <*>x509: certificate is valid for <*>kubernetes.default<*>, not <*>"
possible:
  - regex: ':6443\b.*x509: certificate is valid for .*, not '
  - words: ["apiserver|api server|kubectl|kubeconfig", "certificate|cert|x509", "san|sans|subject alternative name", "missing|not include|not contain|not list"]
  - about:
      - public ip|floating ip|external ip|elastic ip|public address|from outside
      - certificate|cert|x509
      - kubectl|kubeconfig|apiserver|api server|admin.conf
  - all:
      - about:
          - san|sans|subject alternative name|supplementary_addresses_in_ssl_keys|apiserver.crt|apiserver certificate|api server certificate
          - san|sans|subject alternative name|supplementary_addresses_in_ssl_keys|domain|dns name|public ip
          - add|regenerate|update|extra|additional
          - cert|certificate|san|sans
      - not: { symptom: task-fails }
      - not: { words: [etcd|expire] }
cause: >-
  The certificate names the control plane's own addresses, and the load balancer or kube-vip address that the inventory had
  at the last run. A public IP or DNS name in front of them is not added by itself.
fix: >-
  Add that address to `supplementary_addresses_in_ssl_keys` and run `cluster.yml` again, which makes a new certificate
  from the same CA. Until then, `kubectl --tls-server-name kubernetes` connects with verification still on.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/ha-mode.md#kube-apiserver
  - https://github.com/kubernetes-sigs/kubespray/issues/6560
examples:
  - expect: likely
    text: |
      Unable to connect to the server: tls: failed to verify certificate: x509: certificate is valid for 10.233.0.1, 10.0.1.11, 127.0.0.1, not 203.0.113.7
  - expect: none
    text: |
      Unable to connect to the server: tls: failed to verify certificate: x509: certificate is valid for ingress.local, not k8s.example.com
  - expect: possible
    title: "kubectl over the floating IP"
    text: |
      On the node it works. From my laptop I get a complaint about the certificate.
  - expect: none
    title: "Ingress on the external IP shows the wrong certificate"
    text: |
      Browsers get the default one.
  - expect: possible
    title: "A new name for the API server certificate"
    text: |
      We want to add a DNS name to it.
