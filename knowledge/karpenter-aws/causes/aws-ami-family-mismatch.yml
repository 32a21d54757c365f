title: The user data is for another operating system than the AMI's
kind: misconfiguration
likely:
  - log: bootstrap.sh has been removed from AL2023
  # Healthy AL2023 nodes print this warning too, so it needs a sign of another image.
  - all:
      - log: Unhandled unknown content-type (application/node.eks.aws)
      - regex: 'amazon-eks-(gpu-|arm64-)?node-1\.\d+|ubuntu-eks|\.amzn2\.(x86_64|aarch64)'
possible:
  - all:
      - symptom: node-never-joins
      - any:
          - field:
              spec.amiFamily: [AL2023, Bottlerocket]
              spec.amiSelectorTerms.name: ["amazon-eks-node-1.<*>", "amazon-eks-arm64-node-1.<*>", "amazon-eks-gpu-node-1.<*>"]
          - field: { spec.amiFamily: [AL2, Bottlerocket], spec.amiSelectorTerms.name: "amazon-eks-node-al2023<*>" }
          - field: { spec.amiFamily: [AL2, AL2023], spec.amiSelectorTerms.name: "bottlerocket-<*>" }
  - all:
      - words: [amiFamily|ami family, mismatch|inconsistent|inconsistency|not match|wrong]
      - words: [userdata|user data, wrong|bad|format|invalid]
  - words:
      - userdata|user data
      - bottlerocket format|toml format|nodeadm format|wrong format
      - not join|not register|not bootstrap
  - log: "/etc/eks/bootstrap.sh: No such file or directory"
  - all:
      - symptom: node-never-joins
      - any:
          - words: [amiFamily AL2|ami family AL2, AL2023 ami|AL2023 image]
          - words: [amiFamily AL2023|ami family AL2023, AL2 ami|AL2 image|Ubuntu ami|Ubuntu image]
  - all:
      - symptom: node-never-joins
      - field: { spec.userData: "<*>/etc/eks/bootstrap.sh<*>" }
      - any:
          - field: { spec.amiFamily: AL2023 }
          - field: { spec.amiSelectorTerms.alias: "al2023@<*>" }
  - all:
      - symptom: node-never-joins
      - words: ["al2023|amazon linux 2023", "bootstrap.sh"]
  - all:
      - symptom: node-never-joins
      - about: ["al2023|amazon linux 2023", "from al2|al2 to al2023|from amazon linux 2|custom ami|ami id"]
      - field: { spec.amiFamily: AL2 }
  - all:
      - symptom: node-never-joins
      - about: ["ubuntu|rhel|red hat|rocky"]
      - field: { spec.amiFamily: [AL2023, Bottlerocket] }
cause: >-
  `amiFamily` picks the kind of user data: `bootstrap.sh` for AL2, a nodeadm `NodeConfig` for AL2023, TOML for
  Bottlerocket. Nothing checks it against the AMI that `amiSelectorTerms` finds, so with the wrong kind the kubelet is
  never set up.
fix: >-
  Set `amiFamily` to the AMI's system (`amazon-eks-node-al2023-*` is AL2023, `amazon-eks-node-1.*` is AL2), or on 1.0
  and later select with `alias: al2023@<version>`, which sets both. On AL2023, also take any call to `bootstrap.sh`
  out of your own `userData`. Either change replaces that class's existing nodes through drift.
ask: [ec2nodeclass, console-output]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamifamily
  - https://github.com/aws/karpenter-provider-aws/issues/5940
  - https://github.com/awslabs/amazon-eks-ami/issues/2426
examples:
  - expect: likely
    text: "[   14.210533] cloud-init[1802]: !!!!!!!!!! ERROR: bootstrap.sh has been removed from AL2023-based EKS AMIs."
  - expect: none
    text: |
      The image is amazon-eks-node-al2023-x86_64-standard-1.32-v20250304, and its boot log has this. Does it matter?
      cloud-init[1790]: 2025-03-11 08:01:12,114 - __init__.py[WARNING]: Unhandled unknown content-type (application/node.eks.aws) userdata: 'b'# Karpenter Generated No'...'
  - expect: possible
    title: Nodes don't join
    text: We pin an AL2023 image and still have amiFamily AL2.
  - expect: possible
    title: "Ubuntu workers never join"
    text: |
      The instances run, but that is all.
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: AL2023
        amiSelectorTerms:
          - id: ami-0abc
      ```
