title: Karpenter counts only the EBS root volume as ephemeral storage
kind: by-design
possible:
  - all:
      - regex: 'no instance type (satisfied|has enough|which had enough) resources[^;]*ephemeral-storage"?: ?"?(1[89]|[2-9]\d|\d{3,4})Gi?\b'
      - not: { log: no instance type met }
  - words: [ephemeral-storage|ephemeral storage, nvme|instance store|instance-store|local ssd, ignore|not count|not consider|not use|not detect|not recognize|not schedule]
  - words: [ephemeral-storage|ephemeral storage, 17Gi|20Gi, only|every instance]
  - words: [nvme|instance store|instance-store|local ssd, not mount|not use|unused|not format, node|karpenter|containerd|kubelet]
  - words: ["ephemeral-storage|ephemeral storage", "request", "not schedule|not provision|not launch|not scale|pending"]
unless:
  - field: { spec.instanceStorePolicy: RAID0 }
  - log: "instanceStorePolicy: RAID0"
topic: "set instanceStorePolicy|set RAID0"
cause: >-
  A node's `ephemeral-storage` is taken from `blockDeviceMappings`, by default 20Gi, of which pods can ask for about
  17Gi. Local NVMe disks are ignored, even if your user data mounts them, and the volume doesn't grow to fit a pod.
fix: >-
  Raise `volumeSize` in the EC2NodeClass's `blockDeviceMappings`, or set `instanceStorePolicy: RAID0` to use local
  disks. Either change replaces the class's existing nodes through drift.
ask: [ec2nodeclass, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specinstancestorepolicy
  - https://github.com/aws/karpenter-provider-aws/issues/3676
examples:
  - expect: possible
    text: |
      Failed to schedule pod, incompatible with nodepool "web", no instance type satisfied resources {"cpu":"1","ephemeral-storage":"150Gi","memory":"2Gi","pods":"5"} and requirements karpenter.sh/nodepool In [web] (no instance type has enough resources)
  - expect: none
    text: |
      Failed to schedule pod, incompatible with nodepool "web", no instance type satisfied resources {"cpu":"900","ephemeral-storage":"2Gi","pods":"5"} and requirements karpenter.sh/nodepool In [web] (no instance type has enough resources)
