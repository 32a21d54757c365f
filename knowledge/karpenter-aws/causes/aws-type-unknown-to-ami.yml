title: The AMI is older than the instance type
kind: environment
likely:
  - log: No entry for <*> in /etc/eks/eni-max-pods.txt
possible:
  - words: ["eni-max-pods.txt", "missing|not in|no entry|not find"]
  - all:
      - symptom: node-never-joins
      - regex: '\b([cmrxi][89][a-z]{1,4}|i7ie?|g6[ef]|g7e?|p5en?|p6)\b'
      - words: ["only|other instance|other type|older instance", "work|fine|join"]
      - any:
          - field: { spec.amiFamily: AL2 }
          - regex: 'alias\W+al2@v\d'
cause: >-
  The image's bootstrap script looks up the type's pod limit in a list that was made with the image, and stops if the
  type isn't there.
fix: >-
  Select a newer AMI, which replaces the class's nodes through drift, and update the VPC CNI. Until then, leave that
  family out of the NodePool.
sources:
  - https://karpenter.sh/docs/troubleshooting/#nodes-stuck-in-pending-and-not-running-the-kubelet-due-to-outdated-cni
examples:
  - expect: likely
    text: |
      No entry for c6i.xlarge in /etc/eks/eni-max-pods.txt
  - expect: none
    text: |
      Does Karpenter read /etc/eks/eni-max-pods.txt?
