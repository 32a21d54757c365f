title: The AWS Terraform example does not work with the provider's version 6
kind: bug
possible:
  - all:
      - log: Unsupported argument
      - regex: resource \W*aws_eip
  - words: [terraform, aws provider, 6|v6|6.0|6.0.0, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - about: [terraform, aws, aws_eip|provider 6|provider v6]
fixed: { kubespray: ["2.26.1", "2.27.1", "2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12323
cause: >-
  The example did not pin the AWS provider, so `terraform init` takes a major version that it was not written for.
workaround: Pin `hashicorp/aws` to `~> 5.0` in `contrib/terraform/aws/create-infrastructure.tf`.
fix: After upgrading, run `terraform init -upgrade`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12323
examples:
  - expect: possible
    text: |
      Error: Unsupported argument
        on modules/vpc/main.tf line 16, in resource "aws_eip" "cluster-nat-eip":
  - expect: none
    text: |
      Error: creating EC2 EIP: AddressLimitExceeded
