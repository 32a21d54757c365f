title: The cluster doesn't accept the instances' IAM role as a node
kind: misconfiguration
likely:
  - log: "Unable to register node with API server<*>Unauthorized"
  - log: "waiting for CSINode publishing: Unauthorized"
  - log: "failed to list *v1.CSIDriver: Unauthorized"
  - log: "failed to list *v1.RuntimeClass: Unauthorized"
  - all:
      - log: "kubelet[<*>: Unauthorized"
      - not: { regex: 'kubelet\[.*(pull|ErrImage).*unauthorized' }
possible:
  - all:
      - symptom: node-never-joins
      - words: [kubelet, unauthorized|not authenticate]
  - all:
      - symptom: node-never-joins
      - words: [kubelet, api server|apiserver, refused by|rejected by|401|forbidden]
  - all:
      - symptom: node-never-joins
      - words: ["aws-auth|access entry|authentication mode|authenticationMode", "missing|removed|overwritten|deleted|not in|not added|standard|switch|migrate|api only|api mode"]
  - all:
      - symptom: node-never-joins
      - about: ["new role|different role|another role|change role|custom role|new node role|own node role"]
topic: "add access entry|create access entry|update aws-auth|add role to aws-auth"
cause: >-
  The API server refuses the kubelet because the instance's role isn't mapped as a node. Usually the role is absent
  from `aws-auth`, has a `STANDARD` access entry, or is the controller's role by mistake.
fix: >-
  Run `aws eks create-access-entry --cluster-name <cluster> --principal-arn <node role ARN> --type EC2_LINUX`; an
  entry of another type for that role has to be deleted first, which removes the access it grants. With `aws-auth`,
  map the role to the groups `system:bootstrappers` and `system:nodes` and the username
  `system:node:{{EC2PrivateDNSName}}`.
ask: [kubelet-log, ec2nodeclass]
sources:
  - https://karpenter.sh/docs/troubleshooting/#node-notready
  - https://github.com/aws/karpenter-provider-aws/issues/7558
examples:
  - expect: likely
    text: |
      Mar 04 10:02:11 ip-10-0-4-17 kubelet[2210]: E0304 10:02:11.402118    2210 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized" node="ip-10-0-4-17.ec2.internal"
  - expect: none
    text: |
      {"level":"ERROR","time":"2025-03-04T10:02:11.402Z","logger":"controller","message":"Failed to watch *v1.NodeClaim: failed to list *v1.NodeClaim: Unauthorized"}
  - expect: possible
    text: The nodes don't join. Their kubelet gets a 401 from the API server.
  - expect: none
    text: |
      kubelet[2210]: E0304 10:02:11.402118 "PullImage from image service failed" err="failed to resolve reference: unauthorized: authentication required"
  - expect: possible
    title: "Nodes do not join with a new node role"
    text: "The class with the old role is fine."
