title: A new VM can't reach the internet or the API server during its setup
kind: environment
topic: "firewall"
likely:
  - regex: '(cse-agent-karpenter|VMExtensionProvisioningError).*exit status=5[0-3]\b'
possible:
  - regex: '\bExitCode\W+5[0-3]\W+Output'
  - all:
      - symptom: node-never-joins
      - any:
          - words: [cse|cloud-init|extension, exit code 50|exit code 51|exit code 52|exit status 50|exit status 51|exit status 52]
          - regex: 'ERR_(OUTBOUND_CONN|K8S_API_SERVER_CONN|K8S_API_SERVER_DNS_LOOKUP)_FAIL|VMExtensionError_(OutboundConnFail|K8SAPIServer)'
  - all:
      - symptom: node-never-joins
      - words: ["firewall|udr|userDefinedRouting|user defined routing|egress|http proxy|authorized ip ranges|private dns zone", "block|deny|restrict|behind|through|outbound type|enabled"]
cause: >-
  The setup script tests the network first. It exits with 50 if it has no way out, 51 if the API server doesn't answer, and
  52 or 53 if that server's name doesn't resolve.
fix: >-
  Compare the subnet's routes, security group, firewall rules and DNS servers with those of a working node pool. For 51,
  also check the cluster's authorised IP ranges; for 52 on a private cluster, that your DNS servers can resolve its private
  zone.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/AgentBaker/blob/main/parts/linux/cloud-init/artifacts/cse_helpers.sh
  - https://github.com/Azure/karpenter-provider-azure/issues/1441
examples:
  - expect: likely
    text: |
      VM has reported a failure when processing extension 'cse-agent-karpenter'. Error message: Enable failed: failed to execute command: command terminated with exit status=50
  - expect: none
    text: |
      VM has reported a failure when processing extension 'cse-agent-karpenter'. Error message: Enable failed: failed to execute command: command terminated with exit status=215
  - expect: possible
    title: "Nodes never join in our hub and spoke network"
    text: "All egress goes through a firewall."
