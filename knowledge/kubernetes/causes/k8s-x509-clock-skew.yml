title: The clocks disagree, so a good certificate is refused
kind: environment
topic: "clock|system time"
likely:
  # A pattern, so that "is before" has to follow the time directly.
  - all:
      - log: "is not yet valid: current time"
      - regex: 'current time \S+( \S+){0,3} is before'
possible:
  - all:
      - log: certificate has expired or is not yet valid
      - words: [clock|ntp|system time, skew|wrong|behind|ahead|drift|not sync|out of sync]
  - all:
      - words: [certificate|cert, not valid]
      - words: [clock|system time, skew|behind|ahead|out of sync|not sync]
      - not: { words: [no skew|no clock skew|in sync] }
  # Years past the end date.
  - regex: 'is not yet valid: current time 20(3[3-9]|[4-9]\d)-\S+( \S+){0,3} is after 202'
unless:
  - all:
      - regex: 'current time \S+( \S+){0,3} is after'
      - not: { regex: 'current time \S+( \S+){0,3} is before' }
      - not: { regex: 'current time 20(3[3-9]|[4-9]\d)-\S+( \S+){0,3} is after 202' }
      - not: { words: [clock|system time|system date, wrong|ahead|jump] }
overrides: [k8s-x509-certificate-expired]
cause: >-
  By the clock of the machine that checks it, the certificate is outside its dates. Either that clock is wrong, or the one
  that issued the certificate was ahead.
fix: >-
  Compare `date -u` on both machines and turn on time synchronisation (`timedatectl set-ntp true`; `ntp_enabled: true` in
  Kubespray). If the issuer was ahead, issue the certificate again or wait for its start time.
sources:
  - https://github.com/kubernetes-sigs/kind/issues/2166
  - https://github.com/harvester/harvester/issues/2860
examples:
  - expect: likely
    text: |
      [discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is before 2025-03-02T09:05:12Z
  - expect: none
    text: |
      Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2025-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
  - expect: possible
    text: The new node says that the certificate is not yet valid. Its clock is an hour behind.
  - expect: possible
    text: |
      Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2036-03-02T08:10:44Z is after 2025-02-27T16:31:09Z
