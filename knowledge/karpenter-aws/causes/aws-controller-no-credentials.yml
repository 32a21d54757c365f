title: The controller's pod has no AWS credentials
kind: misconfiguration
likely:
  - log: "ec2 api connectivity check failed<*>NoCredentialProviders"
  - log: "Checking EC2 API connectivity, NoCredentialProviders"
  - log: "ec2 api connectivity check failed<*>no EC2 IMDS role found"
  - log: "ec2 api connectivity check failed<*>get identity: get credentials<*>ec2imds"
possible:
  - about: ["pod identity", "fargate"]
  - all:
      - symptom: controller-crashes
      - about: ["pod identity|irsa", "no credentials|not find credentials|not get credentials|missing credentials|credentials not found"]
topic: "install pod identity agent|create pod identity association"
cause: >-
  Neither IRSA nor Pod Identity gave the pod a role. The service account lacks its annotation, or the Pod Identity
  association or agent is missing, or names another namespace.
fix: >-
  For IRSA, annotate the service account with `eks.amazonaws.com/role-arn`. For Pod Identity, which doesn't work on
  Fargate, install the `eks-pod-identity-agent` add-on and check `aws eks list-pod-identity-associations --cluster-name
  <cluster>`. Then restart the controller, since a pod gets its role only when it is created.
ask: [helm-values]
sources:
  - https://karpenter.sh/docs/getting-started/getting-started-with-karpenter/
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3085
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2024-10-04T10:00:05.000Z","logger":"controller","message":"ec2 api connectivity check failed","error":"NoCredentialProviders: no valid providers in chain. Deprecated."}
  - expect: none
    text: |
      backup-agent: uploading snapshot: NoCredentialProviders: no valid providers in chain. Deprecated.
  - expect: possible
    title: "Pod Identity for the controller"
    text: "Karpenter runs on Fargate, and the association seems to make no difference."
