title: In each zone, Karpenter takes the subnet with the most free addresses
kind: by-design
possible:
  - words: ["node|instance|karpenter", "all in same subnet|only one subnet|only one of subnet|same subnet every time|not balance subnet|not spread across subnet|not distribute across subnet|not evenly across subnet"]
  - words: ["node|instance", "launch|land|place|create|provision", "public subnet|pod subnet|secondary cidr|control plane subnet|intra subnet", "instead of|rather than|unexpectedly|wrong"]
  - about: ["subnet", "only one subnet|single subnet|same subnet|one of subnet|uneven|unevenly|imbalance|unbalanced|round robin|evenly|how karpenter choose|how karpenter select|how karpenter pick|which subnet", "subnets specified|two subnets|three subnets|multiple subnets|several subnets|all subnets|other subnet|across subnet|between subnet|which subnet"]
cause: >-
  Every subnet that `subnetSelectorTerms` finds is a candidate, whatever it is meant for. Karpenter picks a zone by
  price and the pods' constraints, and doesn't balance between zones or subnets.
fix: >-
  Narrow the selector to the subnets meant for nodes, which replaces nodes in the others through drift. To use several
  zones, give the pods a topology spread constraint.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specsubnetselectorterms
examples:
  - expect: possible
    text: |
      Nodes are launched in the pod subnet instead of the node subnet.
  - expect: none
    text: |
      Can I put nodes in a public subnet?
  - expect: possible
    title: "Which subnet does Karpenter take?"
    text: "We tagged six, and two of them get all nodes."
