title: Karpenter launches no nodes for pods with resource claims
kind: by-design
likely:
  - log: Dynamic Resource Allocation requirements that are not yet supported by Karpenter
  - log: skipping pod with Dynamic Resource Allocation requirements
possible:
  - all:
      - words: ["dra|dynamic resource allocation|resourceclaim|with resource claim|use resource claim|ResourceClaimTemplate"]
      - symptom: node-not-launched
  - all:
      - about: [dra|dynamic resource allocation|resourceclaim|ResourceClaimTemplate, support|pending|ignore|skip]
      - not: { words: [ignoreDRARequests|IGNORE_DRA_REQUESTS] }
  - all:
      - log: "resourceClaimTemplateName: <*>"
      - symptom: node-not-launched
unless:
  - log: "ignoreDRARequests: false"
cause: From 1.7, Karpenter skips pods that use Dynamic Resource Allocation, since it can't tell which devices a new node would have.
fix: Request the device as an extended resource, such as `nvidia.com/gpu`, or provide the nodes with a static NodePool. Karpenter 1.14 can simulate claims with `settings.ignoreDRARequests=false`, as far as your provider describes its devices.
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-170
  - https://github.com/kubernetes-sigs/karpenter/pull/2384
  - https://github.com/kubernetes-sigs/karpenter/pull/3124
examples:
  - expect: likely
    text: "Warning  FailedScheduling  5s  karpenter  Failed to schedule pod, pod has Dynamic Resource Allocation requirements that are not yet supported by Karpenter"
  - expect: none
    text: Our pod stays pending because its persistent volume claim is in another zone.
  - expect: possible
    title: Is DRA supported?
    text: Our training pods claim their GPUs that way.
