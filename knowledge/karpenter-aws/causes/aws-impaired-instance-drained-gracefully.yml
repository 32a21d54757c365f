title: A node whose instance failed its status checks waits for a graceful drain
kind: bug
possible:
  - all:
      - version: { karpenter-aws: "1.12.0 || 1.12.1" }
      - any:
          - log: An unhealthy warning was triggered for the instance
          - log: detected unhealthy instance owned by cluster
          - words: ["status check|reachability check", "fail|impaired"]
      - symptom: drain-hangs
overrides: [aws-instance-unhealthy-replaced]
affected: { karpenter-aws: ">=1.12.0" }
fixed: { karpenter-aws: ["1.12.2", "1.13.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9198
cause: >-
  Failed status checks were handled like scheduled maintenance. On a broken instance, the wait for PDBs and volumes
  may never end.
workaround: >-
  Terminate the instance in EC2. Its pods get no graceful shutdown, and its local data is lost.
fix: >-
  The fixed releases skip the graceful drain for such instances, whatever PDBs and `do-not-disrupt` say.
ask: [nodeclaim]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/9173
examples:
  - expect: possible
    text: |
      Karpenter version: 1.12.1

      The instance failed its status checks. Now the node is stuck in terminating.
  - expect: none
    text: |
      Karpenter version: 1.12.1

      Which permission do the status checks need?
