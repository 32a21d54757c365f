title: The check of the API server's certificate fails with newer OpenSSL
kind: bug
likely:
  - regex: -check(ip|host).*non-zero return code.*does NOT match certificate
possible:
  - all:
      - regex: Check apiserver.crt SAN (IPs|hosts)
      - regex: "failed: .*does NOT match certificate"
  - about: [check apiserver.crt san|checkip|checkhost, openssl|fail|error]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11277
cause: >-
  Newer OpenSSL exits with an error when `-checkip` or `-checkhost` finds no match. Kubespray took that for a failure,
  where it should make a new certificate.
workaround: 'Add `failed_when: false` to the two "Check apiserver.crt SAN" tasks in `kubeadm-setup.yml`.'
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11277
examples:
  - expect: likely
    text: |
      failed: [cp1] (item=10.0.0.9) => {"cmd": ["openssl", "x509", "-noout", "-in", "/etc/kubernetes/ssl/apiserver.crt", "-checkip", "10.0.0.9"], "msg": "non-zero return code", "rc": 1, "stdout": "IP 10.0.0.9 does NOT match certificate"}
  - expect: none
    text: |
      $ openssl x509 -noout -in apiserver.crt -checkip 10.0.0.9
      IP 10.0.0.9 does NOT match certificate
