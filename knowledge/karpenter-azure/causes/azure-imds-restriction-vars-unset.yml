title: The node image's IMDS restriction script stops the kubelet
kind: bug
likely:
  - all:
      - log: One or more required variables are not set
      - any:
          - log: "Enable IMDS restriction:"
          - log: IMDS restriction
          - log: ensure_imds_restriction.sh
          - log: ENABLE_IMDS_RESTRICTION
  # A pattern, because only the closing quote shows that the value is empty.
  - regex: 'Environment="ENABLE_IMDS_RESTRICTION="'
  - regex: 'Environment="INSERT_IMDS_RESTRICTION_RULE_TO_MANGLE_TABLE="'
possible:
  - all:
      - log: One or more required variables are not set
      - log: Failed to start Kubelet
  - all:
      - log: "202409.13.0"
      - any: [{ symptom: node-never-joins }, { words: [kubelet, not start] }]
  - words: [imds restriction, kubelet, not start|exit|crash]
  - all:
      - words: [kubelet, not start|restart|exit|crash|fail]
      - words: [ensure_imds_restriction|imds restriction script|imds script, fail|exit|error|unset|not set]
  - all:
      - symptom: node-never-joins
      - version: { karpenter-azure: ">=0.5.0 <0.5.4" }
      - about: ["node image|new image|latest image|image version"]
unless:
  - log: primaryNicIP is unset
fixed: { karpenter-azure: ["0.5.4"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/484
cause: >-
  Node image 202409.13.0 runs `ensure_imds_restriction.sh` before the kubelet, and the script exits unless two variables are
  set. Karpenter set neither, so the kubelet never starts and the VM never joins.
workaround: >-
  Use another node image. Setting `imageFamily: AzureLinux` in the AKSNodeClass worked for one reporter; the change also
  replaces that class's existing nodes.
fix: After upgrading, delete the NodeClaims that never registered, which deletes their VMs, so that working ones take their place.
ask: [kubelet-log]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/485
  - https://github.com/Azure/AKS/issues/4545
examples:
  - expect: likely
    text: |
      Sep 19 10:02:11 aks-batch-q7x2m bash[2710]: Enable IMDS restriction:
      Sep 19 10:02:11 aks-batch-q7x2m bash[2710]: One or more required variables are not set, exiting...
      Sep 19 10:02:11 aks-batch-q7x2m systemd[1]: Failed to start Kubelet.
  - expect: likely
    text: |
      [Service]
      Environment="ENABLE_IMDS_RESTRICTION="
  - expect: none
    text: |
      [Service]
      Environment="ENABLE_IMDS_RESTRICTION=false"
      Environment="INSERT_IMDS_RESTRICTION_RULE_TO_MANGLE_TABLE=false"
  - expect: none
    text: "deploy.sh: One or more required variables are not set, exiting..."
  - expect: possible
    text: The kubelet keeps restarting. Before that, ensure_imds_restriction.sh exits with 1.
