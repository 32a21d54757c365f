title: Karpenter ignores the pod because its volume claim can't be used
kind: misconfiguration
likely:
  - log: unbound pvc <*>must define a storage class
  - log: pvc with immediate volume binding mode must be bound
  - log: persistentvolumeclaim bound to non-existent persistentvolume
  - regex: 'failed to validate (pvc|storage class).*StorageClass\.storage\.k8s\.io \S+ not found'
possible:
  - log: pvc is considered unbound because it does not contain annotation
  - regex: '(ignoring pod|Failed to schedule pod), .*(persistentvolume(claim)? is being deleted|PersistentVolume(Claim)? \S+ not found)'
  - all:
      - log: pod has unbound immediate PersistentVolumeClaims
      - symptom: node-not-launched
      - not: { log: Pod should schedule on }
cause: Karpenter has to know where a pod's volumes can be before it launches a node. An unbound claim needs an existing StorageClass that waits for its first consumer, and a bound one needs its volume.
fix: 'Read `kubectl describe pvc NAME`. Give the claim a `storageClassName`, or mark a class as the default, and use `volumeBindingMode: WaitForFirstConsumer`. An `Immediate` claim has to be bound by its CSI driver first.'
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#persistent-volume-topology
examples:
  - expect: likely
    text: '{"level":"DEBUG","message":"ignoring pod, unbound pvc data-db-0 must define a storage class"}'
  - expect: none
    text: "Normal  WaitForFirstConsumer  5s  persistentvolume-controller  waiting for first consumer to be created before binding"
