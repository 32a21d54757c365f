title: Karpenter tries to create a VM that it has already created
kind: bug
likely:
  - all:
      - any:
          - log: PropertyChangeNotAllowed
          - log: "Changing property <*>customData is not allowed"
      - regex: 'customData|\bzones?\W{1,3}is not allowed'
      - version: { karpenter-azure: "<1.4.0" }
possible:
  - all:
      - log: PropertyChangeNotAllowed
      - log: BeginCreateOrUpdate
  - all:
      - version: { karpenter-azure: "<1.4.0" }
      - log: customData
      - words: [not update|not change|not allowed|not modify]
      - any: [{ symptom: [node-not-launched, node-replaced, node-never-joins] }, { words: [node|vm|nodeclaim, fail|keep creating] }]
fixed: { karpenter-azure: ["1.4.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/791
cause: >-
  When a launch is interrupted, as by a restart of the controller, Karpenter sends the request again under the same VM name with
  another zone or other custom data. Azure lets neither change on an existing VM.
workaround: Delete the NodeClaim in the error, which deletes its VM and evicts any pods on it. Karpenter launches another.
fix: If launches still fail after upgrading, read the first error for that NodeClaim, which tells what interrupted it.
ask: [controller-log, karpenter-version]
sources: [https://github.com/Azure/karpenter-provider-azure/pull/791]
examples:
  - expect: likely
    text: |
      Karpenter version: 0.7.3

      "code": "PropertyChangeNotAllowed", "message": "Changing property 'osProfile.customData' is not allowed."
  - expect: none
    text: |
      Karpenter version: 0.7.3

      The NodeClaim "web-t5m8z" is invalid: spec: Invalid value: "object": spec is immutable
