title: The controller role's trust policy doesn't match its service account
kind: misconfiguration
likely:
  - log: Not authorized to perform sts:AssumeRoleWithWebIdentity
  - log: "AssumeRoleWithWebIdentity, https response error StatusCode: 403<*>AccessDenied"
possible:
  - words: [AssumeRoleWithWebIdentity, denied|AccessDenied|not authorized|refused|"403"]
  - log: Not authorized to perform sts:AssumeRoleWith<*>
  - all:
      - words:
          - karpenter|controller
          - irsa|web identity|service account|serviceaccount
          - not assume role|not assume its role|not assume iam role|not assume its iam role
      - not: { regex: 'dial tcp|i/o timeout|InvalidIdentityToken' }
      - not: { words: [workload|application|pods on|csi|load balancer controller|external-dns] }
  - all:
      - symptom: controller-crashes
      - about: ["irsa|AssumeRoleWithWebIdentity|WebIdentityErr|trust policy|trust relationship", "denied|AccessDenied|403|not authorized|namespace"]
      - not: { regex: 'dial tcp|i/o timeout|InvalidIdentityToken' }
unless:
  # The same refusal, met by a pipeline or another controller.
  - log: Could not assume role with OIDC
  - log: An error occurred (AccessDenied) when calling the AssumeRoleWithWebIdentity operation
  - log: failed to provision volume with StorageClass
topic: "trust policy|trust relationship"
cause: >-
  STS was reached and refused the role. Its trust policy names another OIDC provider, namespace or service account
  than the pod's, as happens when Karpenter moves between `karpenter` and `kube-system`.
fix: >-
  In the trust policy, use this cluster's OIDC provider, and make `<issuer>:sub` (the issuer without `https://` or an
  ARN prefix) equal `system:serviceaccount:<namespace>:karpenter`. Also check the role ARN in the service account's
  annotation. Attaching more permissions doesn't help.
ask: [controller-log, helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/1666
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0330
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"ec2 api connectivity check failed","error":"WebIdentityErr: failed to retrieve credentials\ncaused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity\n\tstatus code: 403"}
  - expect: none
    text: |
      {"level":"FATAL","time":"2024-03-04T10:00:05.000Z","logger":"controller","message":"Checking EC2 API connectivity, AccessDenied: User: arn:aws:sts::111122223333:assumed-role/scaler/1709546405 is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::111122223333:role/other"}
  - expect: possible
    text: "AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIde"
  - expect: possible
    text: With IRSA, the controller can't assume its role.
  - expect: none
    text: |
      Error: Could not assume role with OIDC: Not authorized to perform sts:AssumeRoleWithWebIdentity
