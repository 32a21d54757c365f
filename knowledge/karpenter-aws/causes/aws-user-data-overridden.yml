title: Karpenter's generated settings win over those in userData
kind: by-design
possible:
  - words:
      - userdata|user data|user-data|NodeConfig|nodeadm
      - maxPods|max-pods|max pods|maxPodsExpression|clusterDNS|cluster dns|node-labels|registerWithTaints|register-with-taints|taints
      - ignore|override|overridden|overwrite|overwritten|not apply|not take effect|no effect|not respect|not honor|not work
  - all:
      - log: maxPodsExpression
      - symptom: [setting-has-no-effect, user-data-has-no-effect]
  - all:
      - log: "kind: NodeConfig"
      - regex: 'max-?pods|clusterDNS|node-labels|registerWithTaints'
      - words: ["maxPods|max-pods|max pods|clusterDNS|node-labels|registerWithTaints", "ignore|override|overridden|overwrite|overwritten|not apply|not take effect|no effect|not respect|not honor"]
  - about: ["maxPods|max-pods|maxPodsExpression|clusterDNS|node-labels|registerWithTaints|register-with-taints", "userdata|user data|NodeConfig", "ignore|override|overridden|overwrite|overwritten|not apply|not allow|not take effect|no effect|not respect|not honor|not work|reset|lost"]
unless:
  - field: { spec.amiFamily: Custom }
cause: >-
  Karpenter's part of the user data comes last and sets the cluster's details, labels, taints, `maxPods`, `clusterDNS`
  and everything in `spec.kubelet`. Its scheduler never reads your user data.
fix: >-
  Set those values in the EC2NodeClass's `spec.kubelet`, and labels and taints in the NodePool. The change replaces
  the existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specuserdata
  - https://github.com/aws/karpenter-provider-aws/issues/8739
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#changelog
examples:
  - expect: possible
    text: |
      The maxPods that we set in the NodeConfig is ignored on AL2023.
  - expect: none
    text: |
      Our userData installs an agent, and maxPods is set in spec.kubelet. Which runs first?
  - expect: possible
    title: "Setting maxPods for AL2023"
    text: "I have it in my NodeConfig. The kubelet ignores the value."
