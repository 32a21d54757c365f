title: The controller needs cluster DNS, which isn't answering yet
kind: misconfiguration
likely:
  - log: "lookup sts.<*>: i/o timeout"
  - log: "lookup sts.<*>:53: read: connection refused"
  # With Pod Identity the first name to be resolved is EC2's.
  - log: "connectivity check failed<*>lookup ec2.<*>: i/o timeout"
  - all:
      - any:
          - log: ec2 api connectivity check failed
          - log: Checking EC2 API connectivity
      - words: [fargate|dnsPolicy]
      # Where the error itself is pasted, it has to be a timeout before any address was known.
      - any:
          - log: "connectivity<*>dial tcp: i/o timeout"
          - not: { regex: 'connectivity(, \w| check failed.*error"?:)|no such host|dial tcp [^ ]+:443|api error|status ?code: [45]' }
possible:
  - all:
      - log: "connectivity<*>failed to retrieve credentials"
      - words: [fargate|dnsPolicy|coredns]
      - not: { regex: "no such host|dial tcp [^ ]+:443|api error|status ?code: [45]" }
  - log: "https://sts.<*>.amazonaws.com/: dial tcp: i/o timeout"
  - all:
      - log: "probe failed: Get http://<*>:8081/<*>: context deadline exceeded"
      - any:
          - log: discovered karpenter version
          - words: [fargate|coredns]
      - not: { regex: "Starting (Controller|workers)|discovered region|OOMKilled|panic:" }
  - words: [karpenter|controller, sts, not resolve|dns timeout|lookup timeout|i/o timeout]
  - words: [karpenter|controller, coredns, deadlock|chicken and egg|circular dependency]
  - all:
      - words: [karpenter|controller, fargate]
      - words: [liveness|readiness|probe|health check, fail|failure|timeout]
      - not: { regex: "Starting (Controller|workers)|discovered region|OOMKilled|panic:" }
  - all:
      - words: [karpenter|controller, crash|crashloop|crashloopbackoff|panic|exit|not start|not ready|not become ready]
      - words: [sts, not resolve|dns timeout|dns lookup fail|dns resolution fail|lookup time out|lookup timeout]
  - all:
      - words:
          - karpenter pod|controller pod|controller
          - crash|crashloop|crashloopbackoff|not start|not ready|not become ready
      - words:
          - coredns pending|coredns pod pending|coredns still pending|coredns not run|coredns not schedule|coredns pod not run|coredns stuck
  - words: ["karpenter|controller", "sts timeout|sts time out", "fargate|crash|crashloop|startup"]
  - all:
      - symptom: controller-crashes
      - about: ["fargate"]
      - not: { regex: 'Starting (Controller|workers)|discovered region|OOMKilled|panic:' }
      - not: { words: ["pod identity|oom|memory|imds|region"] }
  - all:
      - about: ["dnsPolicy|coredns", "karpenter pod|controller"]
      - symptom: controller-crashes
unless:
  - log: Not authorized to perform sts:AssumeRoleWithWebIdentity
  - log: "is not authorized to perform: sts:AssumeRole"
  - log: NoCredentialProviders
  - log: no EC2 IMDS role found
  - log: InvalidIdentityToken
  - log: "failed to provision volume with StorageClass<*>lookup sts.<*>"
topic: "set dnsPolicy"
affected: { karpenter-aws: "<0.14.0 || >=0.34.0" }
cause: >-
  From chart 0.34.0 the controller looks up AWS endpoints through CoreDNS (`dnsPolicy: ClusterFirst`). If CoreDNS is
  itself waiting for a node from Karpenter, the first AWS call hangs and the probes fail.
fix: >-
  Set `dnsPolicy: Default` in the Helm values (`--set dnsPolicy=Default`), or run CoreDNS on a managed node group or
  Fargate profile. If CoreDNS is already running, check that the security groups let the controller reach it and STS.
ask: [controller-log, helm-values]
sources:
  - https://karpenter.sh/docs/troubleshooting/#failed-resolving-sts-credentials-with-io-timeout
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0340
  - https://github.com/aws/karpenter-provider-aws/issues/5675
examples:
  - expect: none
    text: |
      It runs on Fargate.
      {"level":"ERROR","logger":"controller","message":"ec2 api connectivity check failed","error":"MissingRegion: could not find region configuration"}
  - expect: likely
    text: |
      {"level":"ERROR","time":"2025-02-03T09:14:41.120Z","logger":"controller","message":"ec2 api connectivity check failed","error":"WebIdentityErr: failed to retrieve credentials\ncaused by: RequestError: send request failed\ncaused by: Post \"https://sts.eu-north-1.amazonaws.com/\": dial tcp: lookup sts.eu-north-1.amazonaws.com: i/o timeout"}
  - expect: possible
    text: |
      {"level":"DEBUG","time":"2025-02-03T09:12:02.431Z","logger":"controller","message":"discovered karpenter version","version":"1.0.8"}
      Warning  Unhealthy  41s (x4 over 3m)  kubelet  Readiness probe failed: Get "http://10.2.8.14:8081/readyz": context deadline exceeded
  - expect: none
    text: |
      {"level":"ERROR","time":"2025-02-03T09:14:41.120Z","logger":"controller","message":"ec2 api connectivity check failed","error":"WebIdentityErr: failed to retrieve credentials\ncaused by: RequestError: send request failed\ncaused by: Post \"https://sts.eu-north-1.amazonaws.com/\": dial tcp 192.0.2.40:443: i/o timeout"}
  - expect: possible
    title: The controller is crashing
    text: It seems that it can't resolve STS.
  - expect: possible
    text: The Karpenter pods never become ready. CoreDNS is pending, as there are no nodes yet.
  - expect: possible
    title: "Karpenter does not start on Fargate"
    text: "The cluster is new, and has no nodes yet."
  - expect: none
    title: "Karpenter crashes on Fargate"
    text: "It runs out of memory after a day."
