extends: [karpenter]
repositories: [aws/karpenter-provider-aws, aws/karpenter, awslabs/karpenter]
source:
  repository: aws/karpenter-provider-aws
  libraries:
    sigs.k8s.io/karpenter: kubernetes-sigs/karpenter
    github.com/aws/karpenter-core: kubernetes-sigs/karpenter
  docs:
    - website/content/en/docs/troubleshooting.md
    - website/content/en/docs/faq.md
    - website/content/en/docs/upgrading/upgrade-guide.md
  site: { url: "https://karpenter.sh/", folder: website/content/en }
markers:
  - log: EC2NodeClass<*>
  - log: AWSNodeTemplate<*>
  - log: karpenter.k8s.aws
  - log: public.ecr.aws/karpenter
  - log: charts.karpenter.sh
  - log: karpenter-provider-aws
  - log: ec2 api connectivity
  - all:
      - any: [{ log: karpenter<*> }, { log: nodeclaim<*> }]
      - any: [{ log: eks }, { log: aws }, { log: ec2 }, { log: amazonaws.com }, { log: fargate }, { log: ami }]
project:
  component: karpenter
  line: karpenter-aws
  stops:
    - at: 0.32.0
      note: On the way, stop at 0.32 and move to the v1beta1 APIs.
      guide: https://karpenter.sh/v1.0/upgrading/v1beta1-migration/
    - at: 1.0.0
      note: Getting to 1.0 takes the v1 migration, starting from 0.33 or later.
      guide: https://karpenter.sh/v1.0/upgrading/v1-migration/
    - at: 1.1.0
      note: Finish the move to the v1 APIs on 1.0 first, since 1.1 drops v1beta1.
      guide: https://karpenter.sh/v1.0/upgrading/v1-migration/#before-upgrading-to-v110
  withdrawn:
    - releases: "0.28.0"
      note: It launches extra nodes on Kubernetes 1.26 and later, which 0.28.1 fixes.
      source: https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0280
    - releases: "0.29.1"
      note: It leaks file descriptors and memory until the controller is killed, which 0.29.2 fixes.
      source: https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0290
    - releases: "1.8.4"
      note: It can fail to schedule pods with some topology spread constraints, so use 1.8.5 or later.
      source: https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-180
  supported:
    releases: "1.9.x || >=1.14.0"
    source: https://github.com/aws/karpenter-provider-aws/blob/main/SUPPORT.md#lts-versions-table
asks:
  ec2nodeclass:
    what: The EC2NodeClass, with its status
    command: kubectl get ec2nodeclass <name> -o yaml
    attachable: true
    given:
      - field: { kind: [EC2NodeClass, AWSNodeTemplate] }
      - field: { kind: EC2NodeClass, spec.subnetSelectorTerms: "<*>" }
  console-output:
    what: The console output of an affected instance
    command: aws ec2 get-console-output --latest --instance-id <id> --output text
    attachable: true
    given:
      - log: "cloud-init[<*>]:"
      - log: "nodeadm[<*>]:"
  instance-user-data:
    what: The user data that an affected instance got, with any secrets removed
    command: aws ec2 describe-instance-attribute --attribute userData --instance-id <id> --query UserData.Value --output text | base64 -d
    attachable: true
    given:
      - log: Karpenter Generated NodeConfig
      - log: --b64-cluster-ca
      - log: cluster-certificate =
symptoms:
  node-never-joins:
    what: An instance is launched, but never becomes a working node
    when:
      - words: ["node|instance|ec2|nodeclaim", "not able to join|not getting registered|not to join|not to bootstrap|not attach to eks|not added to eks|not connect to eks"]
      - log: Nodeclaim does not have an associated node
      - words: ["node|instance|ec2|vm|machine|nodeclaim", "without joining|not register with eks|not register in eks|not become part of eks|not show in eks|not appear in eks|not seen in cluster|not visible in cluster"]
      - words: ["instance|ec2", "not become node|not turn into node|not show up as node|not appear as node|no node appear|no node show up"]
      - about: ["instance|ec2", "they not join|it not join|they not register|it not register|none join|none of them join|not in kubectl get nodes|no matching node|no corresponding node"]
      - log: "Dependency failed for nodeadm-run.service"
    ask: [nodeclaim, console-output, ec2nodeclass]
  nodeclass-not-ready:
    what: An EC2NodeClass isn't ready
    when:
      - words: ["ec2nodeclass|nodeclass|node class|ec2nc", "not ready|not become ready|not get ready|notready|unready|ready false|ready state false|ready unknown|stuck in unknown|validation fail|AwaitingReconciliation"]
      - regex: '(NodeClassReady|ValidationSucceeded|AMIsReady|SubnetsReady|SecurityGroupsReady|InstanceProfileReady)=(False|Unknown)'
      - log: ignoring nodepool, not ready
      - log: NodeClass is in Ready=Unknown
      - about: ["ec2nodeclass|nodeclass|node class|ec2nc", "it not ready|it not become ready|not reconcile|readiness unknown|AwaitingReconciliation|ValidationSucceeded|NodeClassReady|NodeClassNotReady"]
      - words: ["ec2nodeclass|nodeclass|node class|ec2nc", "status unknown|unknown status|unknown state|stay unknown|remain unknown|status false|not validate|validation error"]
      - field: { "status.conditions[AMIsReady].status": ["False", Unknown] }
      - field: { "status.conditions[SubnetsReady].status": ["False", Unknown] }
      - field: { "status.conditions[SecurityGroupsReady].status": ["False", Unknown] }
      - field: { "status.conditions[InstanceProfileReady].status": ["False", Unknown] }
    ask: [ec2nodeclass, controller-log]
  nodeclass-rejected:
    what: The API server refuses an EC2NodeClass
    when:
      - log: "EC2NodeClass<*>is invalid"
      - log: cannot be handled as a EC2NodeClass
      - words: ["not create ec2nodeclass|not apply ec2nodeclass|not create nodeclass|not apply nodeclass|ec2nodeclass rejected|ec2nodeclass refused|nodeclass rejected"]
    ask: [ec2nodeclass]
  wrong-resource-selected:
    what: Nodes get another AMI, subnet, security group or reservation than was meant
    when:
      - words: ["wrong ami|incorrect ami|old ami|wrong subnet|incorrect subnet|wrong security group|incorrect security group|missing security group"]
      - words: ["amiSelectorTerms|subnetSelectorTerms|securityGroupSelectorTerms|capacityReservationSelectorTerms", "ignore|not work|not match|not find|not select|not resolve|not respect"]
      - about: ["amiSelectorTerms|subnetSelectorTerms|securityGroupSelectorTerms|ami selector|subnet selector|security group selector|ami selection|subnet selection", "wrong|incorrect|unexpected|instead of|ignore"]
      - words: ["unexpected ami|different ami|older ami|outdated ami|unexpected subnet|extra security group|unexpected security group"]
    ask: [ec2nodeclass]
  disk-size-wrong:
    what: A node has, or is thought to have, another disk size than was meant
    when:
      - words: ["ephemeral-storage|ephemeral storage|disk size|volume size|volumeSize|root volume|blockDeviceMappings", "wrong|incorrect|ignore|mismatch|not match|not apply|not reflect|not respect|not enough|insufficient|only|too small|too low|17Gi|20Gi"]
      - regex: 'no instance type.*ephemeral-storage"?: ?"?(1[89]|[2-9]\d|\d{3,4})Gi?\b'
      - about: ["volumeSize|volume size|disk size|disk space|storage size|root volume|root disk|root partition|blockDeviceMappings|block device mapping|ephemeral storage", "wrong|incorrect|ignore|mismatch|not match|not apply|not change|not increase|not grow|no effect|too small|smaller|17Gi|20Gi|20GB|20G|20 GB|18GB"]
    ask: [ec2nodeclass]
  user-data-has-no-effect:
    what: The user data doesn't run, or its settings are lost
    when:
      - words: ["userdata|user data|user-data|NodeConfig", "not run|not execute|not work|not apply|not merge|ignore|no effect|overwritten|overridden"]
      - about: ["userdata|user data|NodeConfig", "not run|not execute|not apply|not merge|not pick up|not pass|not take effect|no effect|change nothing|ignore|skipped|dropped|lost|stripped"]
    ask: [ec2nodeclass, instance-user-data]
  interruption-not-handled:
    what: A node isn't drained ahead of an interruption
    when:
      - words: ["spot interruption|interruption handling|interruption queue|interruption message|interruption notice|sqs", "not drain|not cordon|not work|not handle|not receive|not process|not consume|not react"]
      - about: ["spot interruption|spot termination|interruption handling|interruption handler|interruption queue|interruptionQueue|interruption notice|interruption warning", "not drain|not cordon|not work|not handle|not receive|not detect|not react|without drain|nothing happen|no log|ignore"]
    ask: [helm-values, disruption-log]
  node-not-launched:
    what: Pods stay pending, and no instance comes
    when:
      - log: "with fleet error(s)"
      - log: "all requested instance types were unavailable during launch"
