title: Webhook configurations from an earlier release are still in the cluster
kind: misconfiguration
likely:
  - log: webhook.<*>karpenter.<*>the server rejected our request for an unknown reason
  - log: failed calling webhook "<*>.webhook.<*>karpenter.<*>no service port <*> found for service
  - all:
      - log: "failed to call webhook: the server rejected our request for an unknown reason"
      - not: { log: failed calling webhook }
possible:
  - words:
      - validating webhook|mutating webhook|validatingwebhookconfiguration|mutatingwebhookconfiguration|webhook configuration|defaulting.webhook.karpenter.sh|validation.webhook.karpenter.sh
      - leftover|left over|left behind|left in cluster|stale|orphan|not clean|not prune|not remove|not delete
  - all:
      - words:
          - validation.webhook.karpenter.sh|defaulting.webhook.karpenter|validation.webhook.karpenter.k8s.aws|admission webhook|validating webhook|validation webhook|mutating webhook
          - fail|not call
          - after upgrade|since upgrade|after update|after migration
      - not: { regex: 'denied the request|no endpoints available|x509|deadline exceeded|conversion webhook' }
cause: The upgrade left admission webhook configurations behind, which is common with Argo CD and rendered manifests. The API server still calls them, but the new controller no longer serves them.
fix: List them with `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations | grep karpenter`, and delete those that your current chart doesn't render. On 1.0 and later these are `defaulting.webhook.karpenter.k8s.aws`, `validation.webhook.karpenter.sh`, `validation.webhook.config.karpenter.sh` and `validation.webhook.karpenter.k8s.aws`.
ask: [karpenter-version]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7757
  - https://github.com/aws/karpenter-provider-aws/issues/6879
  - https://github.com/aws/karpenter-provider-aws/issues/5623
examples:
  - expect: likely
    text: 'Error from server (InternalError): Internal error occurred: failed calling webhook "defaulting.webhook.karpenter.k8s.aws": failed to call webhook: the server rejected our request for an unknown reason'
  - expect: none
    text: 'Internal error occurred: failed calling webhook "validation.webhook.karpenter.sh": failed to call webhook: Post "https://karpenter.karpenter.svc:8443/?timeout=10s": no endpoints available for service "karpenter"'
  - expect: none
    text: 'Internal error occurred: failed calling webhook "policy.example.com": failed to call webhook: the server rejected our request for an unknown reason'
  - expect: possible
    text: After the upgrade, every change to a NodePool fails on the validation webhook.
