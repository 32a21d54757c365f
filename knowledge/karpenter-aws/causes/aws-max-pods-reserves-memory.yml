title: On Bottlerocket, a high maxPods reserves much of a small node's memory
kind: by-design
possible:
  - all:
      - log: bottlerocket<*>
      - any:
          - regex: 'max-?Pods\W+[1-9]\d\d\b'
          - words: ["maxPods|max-pods|max pods"]
      - words: ["allocatable memory|reserved memory|kube-reserved|kubeReserved|allocatable ram", "too high|huge|too low|much less|much lower|very low|very little|drop|tiny"]
  - all:
      - about: ["allocatable memory|reserved memory|memory reservation|kube-reserved|kubeReserved", "maxPods|max pods"]
      - any:
          - words: ["bottlerocket"]
          - field: { spec.amiFamily: Bottlerocket }
          - field: { spec.amiSelectorTerms.alias: "bottlerocket@<*>" }
cause: >-
  The kubelet's reservation is 255Mi plus 11Mi for each pod that the node may run, so 110 pods take 1465Mi on any
  instance size.
fix: >-
  Use a lower `maxPods` for small types, in a class of their own, or set `spec.kubelet.kubeReserved.memory`; too
  little of it can starve the kubelet. Either change replaces the nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#reserved-resources
  - https://github.com/bottlerocket-os/bottlerocket/issues/4472
examples:
  - expect: possible
    text: |
      On Bottlerocket with maxPods: 110, the allocatable memory of a t4g.small is tiny.
  - expect: none
    text: |
      On Bottlerocket with maxPods: 110, the pods start fine.
