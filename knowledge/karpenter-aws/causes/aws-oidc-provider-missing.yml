title: IAM doesn't know the cluster's OIDC provider
kind: misconfiguration
likely:
  - log: No OpenIDConnect provider found in your account for https://oidc.eks.<*>
  - log: "ec2 api connectivity<*>No OpenIDConnect provider found in your account"
possible:
  - all:
      - log: No OpenIDConnect provider found in your account
      - log: WebIdentityErr
cause: >-
  IRSA needs the cluster's issuer to be registered as an identity provider in the role's account. A new or recreated
  cluster has a new issuer.
fix: >-
  Compare `aws eks describe-cluster --name <cluster> --query cluster.identity.oidc.issuer` with `aws iam
  list-open-id-connect-providers`. If it is absent, run `eksctl utils associate-iam-oidc-provider --cluster <cluster>
  --approve`, and name that provider in the role's trust policy.
sources:
  - https://karpenter.sh/docs/getting-started/migrating-from-cas/
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2024-10-04T10:00:05.000Z","logger":"controller","message":"ec2 api connectivity check failed","error":"WebIdentityErr: failed to retrieve credentials\ncaused by: InvalidIdentityToken: No OpenIDConnect provider found in your account for https://oidc.eks.eu-north-1.amazonaws.com/id/0A1B2C3D"}
  - expect: none
    text: "Error: No OpenIDConnect provider found in your account for https://token.actions.githubusercontent.com"
  - expect: none
    text: |
      An error occurred (InvalidIdentityToken) when calling the AssumeRoleWithWebIdentity operation: No OpenIDConnect provider found in your account for https://gitlab.com
