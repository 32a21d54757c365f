title: The userData runs bootstrap.sh, which Karpenter does as well
kind: misconfiguration
possible:
  - all:
      - any:
          - field: { spec.amiFamily: AL2, spec.userData: "<*>/etc/eks/bootstrap.sh<*>" }
          - field: { spec.amiSelectorTerms.alias: "al2@<*>", spec.amiFamily: null, kind: EC2NodeClass, spec.userData: "<*>/etc/eks/bootstrap.sh<*>" }
      # Karpenter's own call, in user data pasted from an instance.
      - not: { log: karpenter.sh/nodepool= }
      - symptom: [node-never-joins, setting-has-no-effect]
  - all:
      - about: ["bootstrap.sh", "userdata|user data", "twice|two times|duplicate|second call|appended"]
      - not: { words: ["al2023|amazon linux 2023"] }
cause: >-
  With the AL2 family, Karpenter appends its own call. Yours runs first, and starts the kubelet without Karpenter's
  labels, taints and limits.
fix: >-
  Take the call out of `userData`, and set kubelet options in `spec.kubelet`. The change replaces the class's existing
  nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#al2
examples:
  - expect: possible
    text: |
      The nodes never register.
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: AL2
        userData: |
          #!/bin/bash
          /etc/eks/bootstrap.sh demo --use-max-pods false
      ```
  - expect: none
    text: |
      The nodes never register.
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: Custom
        userData: |
          #!/bin/bash
          /etc/eks/bootstrap.sh demo --use-max-pods false
      ```
