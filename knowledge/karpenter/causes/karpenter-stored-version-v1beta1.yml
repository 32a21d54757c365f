title: Karpenter's resources are still stored as v1beta1
kind: misconfiguration
likely:
  - log: '"v1beta1": must appear in spec.versions'
  - log: 'storedVersions[<*>]: Invalid value: "v1beta1"'
  - log: "invalid group/version: karpenter.sh/v1beta1"
  - log: "invalid group/version: karpenter.k8s.aws/v1beta1"
possible:
  - words: [storedVersions|stored version, v1beta1, still|stuck|remain|not migrate|not remove]
  - all:
      - log: "storedVersions[<*>]: Invalid value"
      - log: karpenter<*>
      - not: { log: v1alpha<*> }
  - all:
      - words: [crd|crds, not patch|not upgrade|not apply|upgrade fail|update fail|rejected|refused, v1beta1]
      - any:
          - version: { karpenter-aws: ">=1.0.0" }
          - words: [1.1|v1.1]
  - about: [storedVersions|stored version|storage version, v1beta1]
cause: The CRDs of Karpenter 1.1 and later have no `v1beta1`, but your cluster still holds objects at that version, or lists it in a CRD's `status.storedVersions`.
fix: Run a release that has both versions (on AWS the latest 1.0.x, which migrates the objects), and upgrade once `kubectl get crd nodepools.karpenter.sh -o jsonpath='{.status.storedVersions}'` shows only `v1`; check the NodeClaim and node class CRDs too. Don't just patch that status, because unmigrated objects become unreadable. Don't delete the CRDs either, because that terminates Karpenter's nodes.
ask: [karpenter-version]
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#stored-version-migration
  - https://github.com/kubernetes-sigs/karpenter/issues/1886
  - https://github.com/aws/karpenter-provider-aws/issues/8320
examples:
  - expect: likely
    text: 'Error: UPGRADE FAILED: cannot patch "nodepools.karpenter.sh" with kind CustomResourceDefinition: CustomResourceDefinition.apiextensions.k8s.io "nodepools.karpenter.sh" is invalid: status.storedVersions[0]: Invalid value: "v1beta1": must appear in spec.versions'
  - expect: likely
    text: "Error from server: request to convert CR from an invalid group/version: karpenter.sh/v1beta1"
  - expect: none
    text: "Error from server: request to convert CR from an invalid group/version: karpenter.sh/v1"
  - expect: possible
    text: 'The CustomResourceDefinition "nodepools.karpenter.sh" is invalid: status.storedVersions[0]: Invalid value:'
  - expect: possible
    text: On the way to 1.1, Helm can't patch the CRDs because of v1beta1.
  - expect: possible
    title: How to get rid of an old storage version?
    text: Our NodePool CRD lists v1beta1 beside v1.
