title: A new AMI behind @latest is noticed up to a day later
kind: by-design
possible:
  - all:
      - regex: '(al2|al2023|bottlerocket|windows20\d\d)@latest'
      - words: ["new ami|newer ami|latest ami|newest ami|new bottlerocket", "not pick up|not detect|not discover|not resolve|not notice|delay|until restart|after restart"]
  - all:
      - about: ["new ami|newer ami|latest ami|newest ami|ami release|al2023@latest|bottlerocket@latest", "not pick up|not detect|not discover|not notice|delay|hours later|until restart|after restart|still old|still use old|how often|how long"]
      - not:
          any:
            - words: ["custom ami|own ami|wildcard"]
            - regex: 'alias\W+\w+@v\d|- id: "?ami-|- name: \S*\*'
affected: { karpenter-aws: ">=1.0.8" }
cause: >-
  Karpenter caches the SSM parameter that names the latest image for 24 hours, and looks sooner only if the cached
  image is deprecated.
fix: >-
  Wait, or pin the new release in the alias, which takes effect at once. The class's nodes are then replaced through
  drift.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/cache/cache.go
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/controllers/providers/ssm/invalidation/controller.go
examples:
  - expect: possible
    text: |
      We use al2023@latest, but the new AMI from this morning is not picked up.
  - expect: none
    text: |
      We use al2023@latest, and the new AMI broke our DNS.
  - expect: possible
    title: "How long until al2023@latest moves on?"
    text: "An image came out this morning, and the status still names last week's."
