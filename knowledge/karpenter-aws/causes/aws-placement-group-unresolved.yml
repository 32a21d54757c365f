title: The EC2NodeClass's placement group can't be found
kind: misconfiguration
likely:
  - log: PlacementGroupNotFound
  - log: PlacementGroupResolutionFailed
  - log: Failed to resolve placement group
  - log: PlacementGroupReady=False
possible:
  - all:
      - symptom: nodeclass-not-ready
      - any:
          - about: ["placement group|placementGroupSelector"]
          - log: "placementGroupSelector"
overrides: [aws-nodeclass-not-ready]
affected: { karpenter-aws: ">=1.11.0" }
cause: >-
  No group of that name or id exists in this account and region, or the controller may not look it up. Karpenter
  doesn't create placement groups.
fix: >-
  Check it with `aws ec2 describe-placement-groups`. Allow the controller's role `ec2:DescribePlacementGroups`, and
  add `placement-group/*` to the resources that it may launch with.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specplacementgroupselector
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-1110
examples:
  - expect: likely
    text: |
      Reason:  PlacementGroupNotFound
  - expect: none
    text: |
      Normal  PlacementGroupReady  karpenter  Status condition transitioned, Type: PlacementGroupReady, Status: Unknown -> True
