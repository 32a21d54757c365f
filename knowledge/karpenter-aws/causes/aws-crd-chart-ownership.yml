title: Karpenter's CRDs exist already and don't belong to this Helm release
kind: misconfiguration
likely:
  - log: "CustomResourceDefinition <*>karpenter<*> exists and cannot be imported into the current release"
  - all:
      - log: invalid ownership metadata
      - regex: 'karpenter-crd|(nodepools|nodeclaims|provisioners|machines)\.karpenter\.sh|(ec2nodeclasses|awsnodetemplates)\.karpenter'
      - not: { regex: '(ServiceAccount|ConfigMap|Secret|Service|Role|RoleBinding|Deployment|PodDisruptionBudget|NodePool|EC2NodeClass) "[^"]+" in namespace' }
possible:
  - all:
      - words: [karpenter-crd|crd chart, helm refuse|not install|install fail|installation fail]
      - words: [crd|crds, already exist|already installed|already present|not managed by helm|not owned by]
  - about: ["karpenter-crd|crd chart|crd helm chart", "ownership|already exist|adopt|not import|managed-by|release-name|existing crd"]
affected: { karpenter-aws: ">=0.26.1" }
cause: >-
  The main chart or `kubectl` created the CRDs, so they lack the label and annotations by which Helm would know them
  as part of `karpenter-crd`.
fix: >-
  For each CRD that the error names, run `kubectl label crd <name> app.kubernetes.io/managed-by=Helm --overwrite` and
  `kubectl annotate crd <name> meta.helm.sh/release-name=karpenter-crd meta.helm.sh/release-namespace=<namespace>
  --overwrite`, then install again. Don't delete the CRDs: that deletes every NodeClaim, and with them your nodes.
sources:
  - https://karpenter.sh/docs/troubleshooting/#helm-error-when-installing-the-karpenter-crd-chart
  - https://github.com/aws/karpenter-provider-aws/issues/5096
examples:
  - expect: likely
    text: |
      Error: Unable to continue with install: CustomResourceDefinition "nodepools.karpenter.sh" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"
  - expect: none
    text: |
      Error: Unable to continue with install: ServiceAccount "karpenter" in namespace "kube-system" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"
  - expect: possible
    text: I can't install the karpenter-crd chart. Helm says that the CRDs already exist.
  - expect: possible
    title: "Moving to the karpenter-crd chart"
    text: "How do I make Helm adopt the CRDs that I have?"
