title: Changing an EC2NodeClass's tags replaces its nodes
kind: by-design
possible:
  - words: ["add tag|adding tag|added tag|change tag|update tag|tag change|tag update|new tag|modify tag|spec.tags", "ec2nodeclass|nodeclass|spec.tags", "drift|drifted|replace|recreate|recycle|rotate|NodeClassDrift"]
  - words: ["tags", "existing instance|running instance|existing node|running node", "not update|not apply|not propagate|not add|not get tags|not get new tags"]
  - all:
      - about: ["spec.tags|ec2 tags|instance tags|tag change|change tag|update tag|add tag|new tag", "drift|drifted|replace|recreate|recycle|rotate|NodeClassDrift|in place", "node|instance"]
      - not: { words: ["subnet|security group|ami|image tag"] }
cause: >-
  Tags are set at launch and never updated. They are part of the class's hash, so a change marks every node as
  drifted, and only the replacements have the new tags.
fix: >-
  Keep values that change often, such as a build number, out of `spec.tags`. A disruption budget with `reasons:
  [Drifted]` sets the pace of the replacement.
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#spectags
  - https://karpenter.sh/docs/concepts/disruption/#drift
examples:
  - expect: possible
    text: |
      Adding a tag to the EC2NodeClass recreates all of our nodes.
  - expect: none
    text: |
      Can a tag in the EC2NodeClass hold the NodePool's name?
  - expect: possible
    title: "Changing tags without a restart?"
    text: "We added a cost centre, and every node was replaced."
