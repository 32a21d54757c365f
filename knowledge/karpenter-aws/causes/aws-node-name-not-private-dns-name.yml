title: The kubelet registers under another name than the one that EKS allows it
kind: misconfiguration
likely:
  - log: "Unable to register node with API server<*>is not allowed to modify node"
possible:
  - log: can only access CSINode with the same name as the requesting node
  - log: can only access node lease with the same name as the requesting node
  - all:
      - symptom: node-never-joins
      - words: ["dhcp option|custom domain name|custom hostname|hostname-override|hostnamectl"]
cause: >-
  EKS knows a node by its instance's private DNS name. A VPC with its own domain name in its DHCP options, or user
  data that sets the host name, can make the kubelet use a different one.
fix: >-
  Take any change of the host name or `--hostname-override` out of your user data, and select a current EKS image,
  which looks up the private DNS name. Either change replaces the class's nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://github.com/awslabs/amazon-eks-ami/issues/1711
  - https://github.com/awslabs/amazon-eks-ami/issues/1263
examples:
  - expect: likely
    text: |
      "Unable to register node with API server" err="nodes \"ip-10-0-4-17.example.com\" is forbidden: node \"ip-10-0-4-17.ec2.internal\" is not allowed to modify node \"ip-10-0-4-17.example.com\""
  - expect: none
    text: |
      "Attempting to register node" node="ip-10-0-4-17.ec2.internal"
  - expect: possible
    title: "Nodes never join in one VPC"
    text: "That VPC has a DHCP option set with our own domain."
