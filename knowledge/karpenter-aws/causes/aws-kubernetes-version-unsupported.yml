title: This Karpenter release doesn't support the cluster's Kubernetes version
kind: misconfiguration
likely:
  - log: is not compatible with K8s version
  - log: karpenter is not compatible with kubernetes version
  - log: validating kubernetes version, karpenter
possible:
  - words:
      - karpenter
      - not support kubernetes 1|not support k8s 1|not support eks 1|not support kubernetes version|not support k8s version|not support eks version|not support new version of kubernetes|not support latest version of kubernetes|not support version of kubernetes
  - words:
      - karpenter|controller
      - not compatible with kubernetes 1|not compatible with kubernetes version|not compatible with k8s 1|not compatible with eks 1|incompatible with kubernetes 1|incompatible with kubernetes version|incompatible with k8s 1|incompatible with eks 1|kubernetes version not compatible|k8s version not compatible|kubernetes version not supported|unsupported kubernetes version
  - about: ["compatibility check|compatibility warning|compatibility error|version compatibility|version warning|unsupported version", "kubernetes|k8s|eks", "warning|log|error message"]
unless:
  - words:
      - karpenter
      - not support kubernetes 1|not support k8s 1|not support eks 1
      - feature|resize|sidecar|dra|field
cause: >-
  Each release has a built-in range of Kubernetes versions, and the cluster is outside it, usually after a control
  plane upgrade. 1.1.0 and 1.1.1 stop at start on this; other releases log it and carry on.
fix: >-
  Upgrade Karpenter: Kubernetes 1.30 needs 0.37.0, 1.31 needs 1.0.5, 1.32 needs 1.2.0, 1.33 needs 1.5.0, 1.34 needs
  1.6.6, 1.7.4 or 1.8.0, 1.35 needs 1.9.0 and 1.36 needs 1.13.0. If you seem to have that already, check the pod's
  image, because a chart taken from git deploys an older one.
ask: [karpenter-version, kubernetes-version]
sources:
  - https://karpenter.sh/docs/upgrading/compatibility/#compatibility-matrix
  - https://github.com/aws/karpenter-provider-aws/issues/9205
  - https://karpenter.sh/docs/faq/#which-versions-of-kubernetes-does-karpenter-support
  - https://github.com/aws/karpenter-provider-aws/pull/7575
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2025-02-04T10:00:05.000Z","logger":"controller","message":"karpenter version is not compatible with K8s version 1.32"}
  - expect: none
    text: Is there a date yet for a release that is compatible with Kubernetes 1.37?
  - expect: possible
    text: After the cluster upgrade, Karpenter doesn't support EKS 1.32.
  - expect: possible
    text: The controller now complains that it's incompatible with Kubernetes 1.31.
  - expect: none
    text: Karpenter doesn't support this volume type on Kubernetes 1.31.
  - expect: none
    text: Karpenter doesn't support Kubernetes 1.33 in-place resize.
  - expect: none
    title: "Pod is incompatible with the NodePool"
    text: "Karpenter says so in its log, on EKS 1.31."
