title: The VPC CNI has no free IP address for the pod on its node
kind: misconfiguration
likely:
  - log: failed to assign an IP address to container
  - log: "add cmd: failed to assign an IP"
possible:
  - words: [pod, ContainerCreating|stuck, no ip|not get ip|not assign ip|out of ip|ip exhaustion|ip exhausted|no available ip|no free ip]
  - words: [cni|aws-cni|aws-node, not assign ip|not allocate ip|not issue ip, pod|container]
  - all:
      - words:
          - pod not get ip address|pod not assign ip|pod not obtain ip|pod not receive ip|not assign ip address to pod|not assign ip to pod
      - not: { words: [cilium|calico|windows] }
  - all:
      - words: [ContainerCreating|container creating]
      - words: [ip address|ips, run out|exhaust|exhaustion|no free|no available|no more|not enough]
      - not: { words: [cilium|calico|windows] }
  - log: InsufficientCidrBlocks
  - log: no available IP/Prefix addresses
  - about: ["custom networking|custom network|security groups for pods|ENIConfig", "maxPods|max pods|maximum pods|pod limit|pod density|pod capacity|pods per node|pods per instance|number of pods|pod count"]
  - all:
      - about: ["no more ip|no ip address|no ip available|no ip left|run out of ip|out of ip|ip exhaustion", "pod"]
      - not:
          any:
            - words: ["cilium|calico|windows"]
            - words: ["subnet"]
cause: >-
  The node admits more pods than its network interfaces have addresses for, or its subnet is full. The first happens
  with a high `maxPods`, or when custom networking or security groups for pods take up an interface. If the error
  clears by itself within a minute or two, the CNI was probably still attaching addresses.
fix: >-
  If it lasts, check `AvailableIpAddressCount` in `aws ec2 describe-subnets`, and add subnets if it is near zero.
  Otherwise lower or remove `kubelet.maxPods` (which replaces the existing nodes through drift), set
  `settings.reservedENIs` to 1 where an interface is taken, or turn on prefix delegation in the VPC CNI, which needs
  free /28 blocks in the subnet.
ask: [ec2nodeclass, cni-log]
sources:
  - https://karpenter.sh/docs/troubleshooting/#cni-is-unable-to-allocate-ips-to-pods
  - https://github.com/aws/karpenter-provider-aws/issues/7318
  - https://github.com/aws/amazon-vpc-cni-k8s/issues/330
  - https://karpenter.sh/docs/troubleshooting/#maxpods-is-greater-than-the-nodes-supported-pod-density
examples:
  - expect: likely
    text: |
      Warning  FailedCreatePodSandBox  20s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "5e1f": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container
  - expect: none
    text: |
      Warning  FailedCreatePodSandBox  20s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "5e1f": plugin type="vpc-bridge" name="vpc" failed (add): failed to parse Kubernetes args: pod does not have label vpc.amazonaws.com/PrivateIPv4Address
  - expect: possible
    text: New pods can't get an IP address on the larger nodes.
  - expect: possible
    title: Pods hang in ContainerCreating
    text: It looks as if the node has run out of IP addresses.
  - expect: likely
    text: 'plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP addr'
  - expect: possible
    title: "Pod limit with custom networking"
    text: "The last few pods on each node never start."
