title: The chart sets runAsNonRoot to false for the pod
kind: bug
likely:
  - all:
      - log: pod must not set securityContext.runAsNonRoot=false
      - log: <*>karpenter<*>
      - version: { karpenter-aws: ">=1.5.0 <1.5.3" }
possible:
  - all:
      - version: { karpenter-aws: ">=1.5.0 <1.5.3" }
      - any:
          - words: ["runAsNonRoot|restricted pss|restricted pod security|as root", "chart|karpenter|controller|podSecurityContext"]
          - about: ["runAsNonRoot|podSecurityContext|securityContext|security context|pod security standard|pod security admission", "karpenter pod|controller|chart"]
affected: { karpenter-aws: ">=1.5.0" }
fixed: { karpenter-aws: ["1.5.3", "1.6.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8259
cause: >-
  The default `podSecurityContext` had `runAsNonRoot: false`, which the restricted Pod Security Standard and similar
  policies refuse.
workaround: >-
  Install with `--set podSecurityContext.runAsNonRoot=true`.
fix: >-
  The namespace's policy can stay as it is.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8209
examples:
  - expect: likely
    text: |
      Karpenter version: 1.5.1

      Error creating: pods "karpenter-5d9c7b6f4-x7k2p" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true (pod must not set securityContext.runAsNonRoot=false)
  - expect: none
    text: |
      Karpenter version: 1.5.1

      Error creating: pods "web-0" is forbidden: violates PodSecurity "restricted:latest": unrestricted capabilities
