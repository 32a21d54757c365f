title: The Custom AMI family generates no user data to join the cluster
kind: misconfiguration
likely:
  - all:
      # Without this text, a report with no manifest at all would leave the field unknown, and the cause possible.
      - regex: 'ami ?Family"?: ?"?Custom'
      - field: { kind: EC2NodeClass, spec.amiFamily: Custom, spec.userData: null }
      - any:
          - log: Node not registered with cluster
          - log: terminating due to registration ttl
possible:
  - all:
      - any:
          - field: { spec.amiFamily: Custom }
          - words: [amiFamily Custom|custom amiFamily|custom ami family]
      - any:
          - symptom: node-never-joins
          - words: [userdata|user data, empty|missing|not generated]
  - words:
      - amiFamily Custom|custom amiFamily|custom ami family
      - kubelet
      - not start|not run|not configure|nothing configure
  - all:
      - field: { kind: EC2NodeClass, spec.amiFamily: Custom, spec.userData: null }
      - symptom: node-not-ready
  - about: ["amiFamily Custom|custom amiFamily|custom ami family", "userdata|user data|bootstrap|kubelet|label|taint"]
unless:
  - field: { spec.amiFamily: Custom, spec.userData: "<*>" }
  - log: missing required startup taint
  - log: taint must be present on Karpenter-managed nodes
cause: >-
  With `amiFamily: Custom` Karpenter passes on only the `userData` that you wrote. Without any, the instance boots and
  nothing points its kubelet at the cluster.
fix: >-
  You don't need `Custom` to pin an image: set `amiFamily` to the system that it is built on (`AL2023`, `AL2` or
  `Bottlerocket`) and keep your `amiSelectorTerms`. Otherwise write `userData` that joins the cluster and, from 1.0,
  registers with the taint `karpenter.sh/unregistered:NoExecute`.
ask: [ec2nodeclass, console-output]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#custom
  - https://github.com/aws/karpenter-provider-aws/issues/4708
examples:
  - expect: likely
    text: |
      ```yaml
      apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
      metadata:
        name: web
      spec:
        amiFamily: Custom
        role: nodes
        amiSelectorTerms:
          - id: ami-0123456789abcdef0
      ```
      {"level":"DEBUG","logger":"controller","message":"terminating due to registration ttl","ttl":"15m0s"}
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"terminating due to registration ttl","ttl":"15m0s"}
  - expect: possible
    text: |
      Instances from our hardened image never join.
      ```yaml
      spec:
        amiFamily: Custom
        amiSelectorTerms:
          - id: ami-0123456789abcdef0
      ```
  - expect: none
    text: |
      Which tags end up on the volumes with this class?
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: Custom
      ```
  - expect: possible
    text: With amiFamily Custom, the kubelet never starts.
