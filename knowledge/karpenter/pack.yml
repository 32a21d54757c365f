extends: [kubernetes]
repositories: [kubernetes-sigs/karpenter, aws/karpenter-core]
source:
  repository: kubernetes-sigs/karpenter
markers:
  - log: karpenter<*>
  - log: nodeclaim<*>
components:
  karpenter:
    label: Karpenter
    names: [chart, provider]
    decoys: [terraform, module, cloud, credential]
    # 0.0.0 is a template's placeholder.
    range: ">=0.1 <3"
    images: [karpenter/controller, karpenter-controller]
    printed:
      - "deployed karpenter-<version>"
      - "failed karpenter-<version>"
      - "helm.sh/chart: karpenter-<version>"
      - "helm.sh/chart=karpenter-<version>"
      - "karpenter-provider-aws <version>"
      - "karpenter-provider-azure <version>"
      - "KARPENTER_VERSION=<version>"
      - "discovered karpenter version<*>version: <version>"
    commit-field: commit
project:
  component: karpenter
templates:
  - type: bug
    fields: [Observed Behavior, Expected Behavior, Reproduction Steps, Versions, Chart Version, Kubernetes Version]
  - type: bug
    fields: [Version, Expected Behavior, Actual Behavior, Steps to Reproduce the Problem, Resource Specs and Logs]
  - type: feature
    fields: [What problem are you trying to solve?, How important is this feature to you?]
  - type: feature
    fields:
      - Tell us about your request
      - Tell us about the problem you're trying to solve. What are you trying to do, and why is it hard?
      - Are you currently working around this issue?
  - type: docs
    fields: [How can the docs be improved?]
  - type: docs
    fields: [Is an existing page relevant?, What karpenter features are relevant?, How should the docs be improved?]
boilerplate:
  - Please vote on this issue by adding a
  - Please do not leave "+1"
  - If you are interested in working on this issue
  - READ BEFORE CONTINUING
asks:
  karpenter-version:
    what: Karpenter's version
    command: helm list -A --filter karpenter
    component: karpenter
    self-hosted: true
  controller-log:
    what: The controller's log from when it happened
    command: kubectl logs -n <namespace> -l app.kubernetes.io/name=karpenter --tail=200
    attachable: true
    self-hosted: true
    given:
      - log: "logger: controller<*>"
      - log: "commit: <*>"
      - log: ERROR controller<*>
      - log: INFO controller<*>
      - log: goroutine <*> [running]
  nodepool:
    what: The NodePool
    command: kubectl get nodepool <name> -o yaml
    attachable: true
    given:
      - field: { kind: [NodePool, Provisioner] }
      - field: { kind: NodePool, spec.template.spec.requirements: "<*>" }
  nodeclaim:
    what: The status and events of an affected NodeClaim
    command: kubectl describe nodeclaim <name>
    attachable: true
    given:
      - field: { kind: NodeClaim }
  pod-spec:
    what: An affected pod's manifest
    command: kubectl get pod <pod> -n <namespace> -o yaml
    attachable: true
    given:
      - field: { kind: [Pod, Deployment, StatefulSet, DaemonSet, Job] }
  helm-values:
    what: Your Helm values
    command: helm get values karpenter -n <namespace>
    attachable: true
    self-hosted: true
    given:
      - field: { settings.clusterName: "<*>" }
      - log: USER-SUPPLIED VALUES
needs: [karpenter-version, kubernetes-version, controller-log]
