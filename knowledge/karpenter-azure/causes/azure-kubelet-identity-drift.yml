title: Nodes are replaced because the kubelet identity has changed
kind: by-design
possible:
  - all:
      - log: KubeletIdentityDrift
      - any: [{ symptom: node-replaced }, { log: Drifted }]
  - about: ["kubelet identity|KUBELET_IDENTITY_CLIENT_ID", "drift|drifted|replaced|recreated"]
overrides: [karpenter-drift-replaces-nodes]
affected: { karpenter-azure: ">=1.4.0" }
cause: >-
  Karpenter compares each node's label `kubernetes.azure.com/kubelet-identity-client-id` with the identity that it is
  configured with, and replaces the node if they differ.
fix: >-
  After a change of identity, this happens once. If you host Karpenter and it keeps happening, compare that label with
  `KUBELET_IDENTITY_CLIENT_ID` and with the cluster's `identityProfile.kubeletidentity.clientId`.
ask: [node-description]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/888
examples:
  - expect: possible
    text: |
      Type: Drifted
      Reason: KubeletIdentityDrift
  - expect: none
    text: |
      Type: Drifted
      Reason: NodePoolDrifted
