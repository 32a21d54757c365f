title: Karpenter counts only the EBS root volume as ephemeral storage
kind: by-design
possible:
  - all:
      - regex: 'no instance type (satisfied|has enough|which had enough) resources[^;]*ephemeral-storage"?: ?"?(1[89]|[2-9]\d|\d{3,4})Gi?\b'
      - not: { log: no instance type met }
  - words: [nvme|instance store|instance-store|local ssd, not mount|not use|unused|not format, node|karpenter|containerd|kubelet]
  - all:
      - about: ["ephemeral storage|ephemeral disk", "nvme|instance store|instance storage|local ssd|local disk|17Gi|20Gi"]
      - not: { words: ["raid0|instanceStorePolicy"] }
  - all:
      - about: ["ephemeral storage"]
      - symptom: node-not-launched
      - not: { log: "rootVolume" }
  - about: ["ephemeral storage", "how increase|how set|how configure|how change|dynamically|based on pod|based on request"]
  - about: ["nvme|instance store|instance storage|local ssd", "how use|how mount|how configure"]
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
  - https://github.com/aws/karpenter-provider-aws/issues/7594
examples:
  - expect: possible
    text: |
      Failed to schedule pod, incompatible with nodepool "web", no instance type satisfied resources {"cpu":"1","ephemeral-storage":"150Gi","memory":"2Gi","pods":"5"} and requirements karpenter.sh/nodepool In [web] (no instance type has enough resources)
  - expect: none
    text: |
      Failed to schedule pod, incompatible with nodepool "web", no instance type satisfied resources {"cpu":"900","ephemeral-storage":"2Gi","pods":"5"} and requirements karpenter.sh/nodepool In [web] (no instance type has enough resources)
  - expect: possible
    title: "Ephemeral storage of i4i instances"
    text: "They have terabytes of NVMe, yet a pod that asks for 100Gi gets no node."
  - expect: none
    title: "Ephemeral storage metric has no unit"
    text: "The dashboard shows a bare number."
