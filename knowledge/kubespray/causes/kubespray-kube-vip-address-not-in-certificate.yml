title: kube_vip_address is left out of the API server's certificate
kind: bug
likely:
  - all:
      - log: "x509: certificate is valid for <*>, not <*>"
      - regex: 'kube-vip|kube_vip_address|kube_vip_enabled\W+true'
      - version: { kubespray: "<2.20.0" }
unless:
  - regex: 'kube_vip_enabled\W+false'
  - version: { kubespray: ">=2.20.0" }
overrides: [kubespray-apiserver-address-not-in-certificate]
fixed: { kubespray: ["2.20.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/9099
cause: >-
  Kubespray 2.19 sets up kube-vip, but does not add its address to the certificate's names.
workaround: >-
  Add the address to `supplementary_addresses_in_ssl_keys` and run `cluster.yml` again.
fix: >-
  After upgrading, the next run makes a certificate that holds the address.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/9099
examples:
  - expect: likely
    text: |
      Kubespray version: v2.19.0

      I connect through kube_vip_address:
      Unable to connect to the server: x509: certificate is valid for 10.233.0.1, 10.0.1.11, 127.0.0.1, not 10.0.1.100
  - expect: none
    text: |
      Kubespray version: v2.28.0

      I connect through a DNS name for kube-vip:
      Unable to connect to the server: x509: certificate is valid for kubernetes.default, not k8s.example.com
  - expect: none
    title: "Certificate lacks public IP"
    text: |
      Kubespray version: v2.19.0
      ```
      kube_vip_enabled: false
      x509: certificate is valid for 10.233.0.1, 10.0.0.4, not 52.1.2.3
      ```
