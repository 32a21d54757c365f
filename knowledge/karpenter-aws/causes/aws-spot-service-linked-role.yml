title: The account lacks the service-linked role for EC2 Spot
kind: misconfiguration
likely:
  - log: ServiceLinkedRoleCreationNotPermitted
  - log: permission to create the service-linked role for EC2 Spot
  - log: permission to create the Spot ServiceLinkedRole
  - log: SpotSLRCreationFailed
possible:
  - words: [spot, service-linked role|service linked role|AWSServiceRoleForEC2Spot, missing|not exist|not create|denied|error]
  - all:
      - words:
          - spot
          - not launch|not create|not provision|launch fail
          - new account|new aws account|fresh account|account not use spot|account that not use spot
      - not: { words: [quota|limit|capacity] }
  - all:
      - log: do not have permission to create the service-linked role
      - words: [spot]
  - about: ["service-linked role|AWSServiceRoleForEC2Spot|ServiceLinkedRole", "spot|AWSServiceRoleForEC2Spot", "missing|not exist|not create|denied|permission"]
topic: "create service-linked role"
overrides: [aws-controller-iam-denied]
cause: >-
  The first Spot launch in an account needs the role `AWSServiceRoleForEC2Spot`, and the controller isn't allowed to
  create it.
fix: >-
  Run `aws iam create-service-linked-role --aws-service-name spot.amazonaws.com` once, as an administrator of the
  account in which the nodes launch.
ask: [controller-log]
sources:
  - https://karpenter.sh/docs/troubleshooting/#missing-service-linked-role
  - https://github.com/aws/karpenter-provider-aws/issues/504
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","error":"launching nodeclaim, creating instance, with fleet error(s), AuthFailure.ServiceLinkedRoleCreationNotPermitted: The provided credentials do not have permission to create the service-linked role for EC2 Spot Instances."}
  - expect: none
    text: |
      An error occurred (InvalidInput) when calling the CreateServiceLinkedRole operation: Service role name AWSServiceRoleForEC2Spot has been taken in this account, please try a different suffix.
  - expect: possible
    text: In a new AWS account, Karpenter can't launch Spot instances.
  - expect: possible
    text: |
      Spot launches fail with this:
      ```
      The provided credentials do not have permission to create the service-linked role
      ```
