title: Windows support isn't turned on in the cluster
kind: misconfiguration
likely:
  - log: pod does not have label vpc.amazonaws.com/PrivateIPv4Address
possible:
  - all:
      - log: vpc.amazonaws.com/PrivateIPv4Address
      - words: ["windows", "ContainerCreating|not start|sandbox"]
  - about: ["windows node|windows pod|windows container", "no ip|not get ip|not assign ip|ContainerCreating"]
cause: >-
  Windows pods get their addresses from EKS's VPC resource controller, which hands out none until Windows support is
  enabled.
fix: >-
  Follow [EKS's steps](https://docs.aws.amazon.com/eks/latest/userguide/windows-support.html#enable-windows-support),
  give the pods the node selector `kubernetes.io/os: windows`, and recreate them.
sources:
  - https://karpenter.sh/docs/troubleshooting/#windows-pods-are-failing-with-failedcreatedpodsandbox
examples:
  - expect: likely
    text: |
      plugin type="vpc-bridge" name="vpc" failed (add): failed to parse Kubernetes args: pod does not have label vpc.amazonaws.com/PrivateIPv4Address
  - expect: none
    text: |
      Does Karpenter support Windows nodes?
