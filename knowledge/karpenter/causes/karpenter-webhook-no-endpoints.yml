title: No Karpenter pod is ready to answer its webhook
kind: environment
fallback: true
likely:
  - log: no endpoints available for service "karpenter"
  - log: no endpoints available for service "karpenter-webhook"
cause: The API server has to call Karpenter's webhook for this request, and no ready pod serves it.
fix: |-
  Look at the pods with `kubectl get pods -A -l app.kubernetes.io/name=karpenter`.
  - If they are starting, wait until one is ready and try again.
  - If they are pending or crashing, that is the fault: see their events and `kubectl logs --previous`.
  - If they are ready, check whether an earlier release left its webhook configurations behind.
ask: [crash-log, pod-events]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/2351
  - https://github.com/aws/karpenter-provider-aws/issues/5758
examples:
  - expect: likely
    text: 'failed calling webhook "validation.webhook.karpenter.sh": failed to call webhook: Post "https://karpenter.kube-system.svc:8443/?timeout=10s": no endpoints available for service "karpenter"'
  - expect: none
    text: 'failed calling webhook "policy.example.com": failed to call webhook: Post "https://policy.tools.svc:443/?timeout=10s": no endpoints available for service "policy"'
