title: The selector for subnets or security groups matches nothing
kind: misconfiguration
likely:
  - log: no subnets matched selector
  - log: SubnetSelector did not match any Subnets
  - log: SecurityGroupSelector did not match any SecurityGroups
  - log: no subnets exist given constraints
  - log: no security groups exist given constraints
  - log: "reason: SubnetsNotFound"
  - log: "reason: SecurityGroupsNotFound"
possible:
  - log: Failed to resolve subnets
  - log: Failed to resolve security groups
  - words:
      - subnetSelectorTerms|subnetSelector|securityGroupSelectorTerms|securityGroupSelector|subnet selector|discovery tag
      - not find any|not match any|not discover|find no|match no|find nothing
  - all:
      - words:
          - not find subnet|not find any subnet|not discover subnet|not discover any subnet|no subnet discover|subnet not discover|not find security group|not find any security group|not discover security group|security group not discover
          - karpenter|nodeclass|ec2nodeclass|provisioner
      - not: { words: [subnet, free ip|available ip|enough ip|zone] }
  - regex: '(Subnets|SecurityGroups)Ready=False'
  - all:
      - symptom: nodeclass-not-ready
      - about: ["subnetSelectorTerms|securityGroupSelectorTerms|subnet selector|security group selector|discovery tag|karpenter.sh/discovery"]
  - about: ["shared vpc|shared subnet|ram shared", "tag", "not find|not discover|not match|no subnet"]
topic: "add discovery tag|add karpenter.sh/discovery"
cause: >-
  No subnet or security group in the controller's account and region carries the tags that the selector asks for. Most
  often `karpenter.sh/discovery` is missing, or holds another cluster's name.
fix: >-
  Run `aws ec2 describe-subnets --filters Name=tag:karpenter.sh/discovery,Values=<cluster>`, and the same with
  `describe-security-groups`, then correct the tags or the selector. All tags within one term have to match, letter
  case included.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specsubnetselectorterms
  - https://github.com/aws/karpenter-provider-aws/issues/3341
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0330
examples:
  - expect: likely
    text: |
      Message:  SubnetSelector did not match any Subnets
      Reason:   SubnetsNotFound
      Status:   False
      Type:     SubnetsReady
  - expect: none
    text: |
      {"level":"ERROR","time":"2024-12-04T10:00:05.000Z","logger":"controller","message":"failed listing instance types for web","controller":"disruption","error":"no subnets found"}
  - expect: possible
    text: Karpenter can't find any subnets, although I tagged them.
  - expect: possible
    text: "Message: SubnetsReady=False"
  - expect: possible
    title: "Discovery tag and a new cluster"
    text: "The EC2NodeClass is not ready, and lists no subnets."
