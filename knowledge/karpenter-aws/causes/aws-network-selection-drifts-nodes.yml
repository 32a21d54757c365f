title: The nodes' security groups or subnet no longer match the EC2NodeClass
kind: by-design
possible:
  - log: SecurityGroupDrift
  - log: SubnetDrift
  - words: ["drift|drifted", "security group|subnet", "attach|add|change|remove|untag", "node|nodeclaim|instance"]
  - all:
      - symptom: node-replaced
      - about: ["security group|securityGroupSelectorTerms|subnetSelectorTerms|firewall manager"]
overrides: [karpenter-drift-replaces-nodes]
cause: >-
  A node drifts when its instance's groups differ in any way from those that the class selects, or its subnet is no
  longer selected. Tagging another group or untagging a subnet is enough, and a tool that attaches its own group to
  instances drifts every new node.
fix: >-
  Compare the instance's groups and subnet with `status` in `kubectl get ec2nodeclass -o yaml`. Add a group that
  something else attaches to `securityGroupSelectorTerms`, or stop it from being attached.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#drift
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0290
examples:
  - expect: possible
    text: |
      {"level":"DEBUG","logger":"controller","message":"marking drifted","reason":"SecurityGroupDrift"}
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"discovered security groups","security-groups":["sg-0123456789abcdef0"]}
