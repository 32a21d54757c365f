title: The kubelet registers without the karpenter.sh/unregistered taint
kind: misconfiguration
likely:
  - log: missing required startup taint
  - log: unregistered taint must be present
  - log: UnregisteredTaintNotFound
possible:
  - all:
      - words: [nodeclaim|node claim, not register|not ready|not become ready]
      - words: [node|instance, join, but|yet|however|although]
      - not: { words: [not join] }
      - field: { kind: EC2NodeClass, spec.amiFamily: Custom }
      - version: { karpenter-aws: ">=1.0.0 <1.0.9 || >=1.1.0 <1.1.4 || >=1.2.0 <1.2.2" }
      - not: { log: karpenter.sh/unregistered }
  - all:
      - words:
          - karpenter.sh/unregistered|unregistered taint
          - missing|not present|not found|not set|not apply|complain|require
          - nodeclaim|node claim|node
      - words: [not register|not ready|not become ready|terminate]
  - all:
      - words: [node join|instance join, but|yet|however|then, 15 minutes|15 min|15m, terminate|delete|remove|kill]
      - not: { words: [not join] }
      - any:
          - words: [custom ami|amiFamily Custom|custom user data|custom userdata|own bootstrap]
          - field: { spec.amiFamily: Custom }
unless:
  - log: taint which prevents registration related race conditions
  - log: missing taint prevents registration-related race conditions
affected: { karpenter-aws: ">=1.0.0" }
fixed: { karpenter-aws: [1.0.9, 1.1.4, 1.2.2, 1.3.0], karpenter-azure: [0.7.5, 1.4.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/1991
cause: Early 1.x releases accept a node only if it joins with this taint, and terminate it after 15 minutes otherwise. Generated user data sets the taint, but the `Custom` AMI family and your own bootstrap scripts don't.
workaround: Start the kubelet with `--register-with-taints=karpenter.sh/unregistered:NoExecute`, or add the taint to `registerWithTaints` in its configuration. If you set it already, check that nothing else removes it first; Karpenter does so itself once the node is registered.
fix: Set the taint on newer releases too. They register a node that lacks it, but pods can then land there before its labels and taints are in place.
ask: [nodeclaim]
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#new-registration-taint
  - https://github.com/aws/karpenter-provider-aws/issues/6821
  - https://github.com/kubernetes-sigs/karpenter/pull/2029
  - https://github.com/kubernetes-sigs/karpenter/pull/2031
  - https://github.com/kubernetes-sigs/karpenter/pull/2036
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","controller":"nodeclaim.lifecycle","NodeClaim":{"name":"general-x7k2p"},"error":"missing required startup taint, karpenter.sh/unregistered"}
  - expect: likely
    text: "    Message: Invariant violated, karpenter.sh/unregistered taint must be present on Karpenter-managed nodes"
  - expect: none
    text: "Taints: karpenter.sh/unregistered:NoExecute"
  - expect: possible
    text: Our nodes are terminated again and again. The NodeClaim complains that the unregistered taint is missing.
  - expect: possible
    text: We use a custom AMI. The nodes join, but they are deleted after 15 minutes.
