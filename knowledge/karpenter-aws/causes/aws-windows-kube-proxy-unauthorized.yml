title: The Windows nodes' role lacks the group that kube-proxy needs
kind: misconfiguration
possible:
  - words: ["windows pod|windows node|windows container", "not resolve|dns not work|dns fail|dns resolution fail|no dns|not reach service"]
  - words: ["windows", "dns", "not work|not resolve|resolution fail|timeout|time out"]
  - all:
      - about: ["windows node|windows pod|windows container|windows worker"]
      - symptom: dns-broken
unless:
  - log: eks:kube-proxy-windows
  - log: EC2_WINDOWS
cause: >-
  On Windows, kube-proxy runs with the node's identity. Without the group `eks:kube-proxy-windows` it can't read
  Services, so the cluster's DNS address leads nowhere.
fix: >-
  Add that group to the node role's entry in `aws-auth`, or use a role with an access entry of type `EC2_WINDOWS`.
sources:
  - https://karpenter.sh/docs/troubleshooting/#windows-pods-unable-to-resolve-dns
examples:
  - expect: possible
    text: |
      Our Windows pods can't resolve any name, while Linux pods can.
  - expect: none
    text: |
      Our Windows nodes take ten minutes to start.
