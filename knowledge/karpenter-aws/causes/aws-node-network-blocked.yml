title: The instances can't reach the cluster endpoint or the EC2 API
kind: misconfiguration
likely:
  # The AWS CLI prints this anywhere, so it needs a sign that it ran on the node.
  - all:
      - any:
          - log: "Connect timeout on endpoint URL: https://ec2.<*>"
          - log: "Connect timeout on endpoint URL: https://eks.<*>"
          - log: "Connect timeout on endpoint URL: https://api.ecr.<*>"
      - any:
          - regex: 'cloud-init|user-data|bootstrap\.sh|eks-bootstrap|sandbox-image'
          - symptom: [node-never-joins, node-not-ready]
  - log: PrivateDnsName is not available
  - log: "Unable to register node with API server<*>i/o timeout"
  - log: "waiting for CSINode publishing<*>i/o timeout"
possible:
  - log: "nodeadm<*>retrying request EC2/DescribeInstances, attempt 3"
  - all:
      - log: TargetNotConnected
      - symptom: [node-never-joins, node-not-ready]
  - words:
      - node|instance|ec2|vm|machine|nodeclaim
      - not join|not able to join|not register|not get registered|not getting registered|not attach|not bootstrap|not to bootstrap|not get ready|not become ready|not ready|NotReady
      - public subnet|private subnet|public ip|public IPv4|nat gateway|vpc endpoint|internet access
  - all:
      - symptom: [node-never-joins, node-not-ready]
      - words: [subnet|vpc, public ip|public IPv4|nat gateway|internet gateway|internet access|egress, without|no|off|disabled|missing|blocked]
  - all:
      - symptom: node-never-joins
      - words: [ssm|session manager, not connect|not reach|not access|not available|offline]
      - not: { words: [custom ami|ssm agent|no agent] }
  - regex: 'kubelet.*lookup \S+\.eks\.amazonaws\.com.*no such host'
  - all:
      - symptom: node-never-joins
      - about: ["private cluster|private eks|private vpc|isolated vpc|isolatedVPC|air-gapped|airgapped|no internet|without internet|public subnet|vpc endpoint|associatePublicIPAddress"]
  - all:
      - symptom: node-never-joins
      - words: ["kubelet|nodeadm|bootstrap|node|instance", "api server|apiserver|cluster endpoint|control plane|eks endpoint", "timeout|time out|not reach|unreachable"]
cause: >-
  The subnets or security groups that the EC2NodeClass selects leave the instance without a route to the API server or
  to AWS. Typical are a public subnet that gives out no public address, and a VPC endpoint that doesn't admit the
  node's security group.
fix: >-
  Look at the subnets and security groups under `status` in `kubectl get ec2nodeclass -o yaml`, and narrow the selectors
  to subnets with a NAT gateway or VPC endpoints; nodes in the others are then replaced through drift. Allow port 443
  from the node's group to the cluster and to those endpoints. Then delete the stuck NodeClaims, which terminates their
  instances.
ask: [console-output, ec2nodeclass]
sources:
  - https://karpenter.sh/docs/troubleshooting/#node-notready
  - https://github.com/aws/karpenter-provider-aws/issues/5593
  - https://github.com/aws/karpenter-provider-aws/issues/988
examples:
  - expect: likely
    text: |
      [  312.774102] cloud-init[2391]: Connect timeout on endpoint URL: "https://ec2.eu-north-1.amazonaws.com/"
  - expect: possible
    text: Instances that land in a public subnet never join, the others do.
  - expect: none
    text: |
      kubelet[2210]: E0304 10:02:11.402118    2210 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized"
  - expect: possible
    text: The instances never join. I can't connect to them through Session Manager either.
  - expect: none
    text: |
      On my laptop, the guide's first step prints this:
      Connect timeout on endpoint URL: "https://eks.eu-north-1.amazonaws.com/clusters/demo"
  - expect: possible
    title: "Trouble in a private cluster"
    text: "The instances start. They fail to register with the cluster, and the nodes never join."
