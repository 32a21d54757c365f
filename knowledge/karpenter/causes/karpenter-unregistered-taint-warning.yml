title: The node joined without the karpenter.sh/unregistered taint
kind: misconfiguration
likely:
  - log: missing karpenter.sh/unregistered taint which prevents registration related race conditions
  - log: missing taint prevents registration-related race conditions
  - log: UnregisteredTaintMissing
unless:
  - words: [not join]
cause: The taint keeps pods off a node until Karpenter has given it its labels and taints. The node is registered anyway, but pods can land on it too early. Custom user data doesn't set the taint by itself.
fix: Start the kubelet with `--register-with-taints=karpenter.sh/unregistered:NoExecute`, or add the taint to `registerWithTaints`. If your user data overrides that setting, keep this taint in the list.
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#new-registration-taint
  - https://github.com/kubernetes-sigs/karpenter/pull/1991
examples:
  - expect: likely
    text: '{"level":"ERROR","message":"node claim registration error","error":"missing karpenter.sh/unregistered taint which prevents registration related race conditions on Karpenter-managed nodes"}'
  - expect: none
    text: "Taints: karpenter.sh/unregistered:NoExecute"
