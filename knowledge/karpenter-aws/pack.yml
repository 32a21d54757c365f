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
