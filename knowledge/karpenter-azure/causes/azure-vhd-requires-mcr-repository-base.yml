title: The node image needs a variable that Karpenter doesn't set
kind: bug
likely:
  # A real DNS fault also exits with 215, so the code alone gives no more than possible.
  - all:
      - any:
          - log: 'cloud-init[<*>]: { "ExitCode": "215"'
          - log: '"ExitCode": "215", "Output"'
      - any:
          - version: { karpenter-azure: "<0.7.4" }
          - log: "202503.02.0"
          - log: MCR_REPOSITORY_BASE
possible:
  - all:
      - any:
          - log: "202503.02.0"
          - words: [MCR_REPOSITORY_BASE, missing|not set|unset|empty]
      - symptom: node-never-joins
  - words: [cloud-init|cse|provisioning script, exit code 215|exitcode 215|exit status 215|exit with 215|error 215]
fixed: { karpenter-azure: ["0.7.4"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/724
cause: >-
  From node image 202503.02.0, the setup scripts need `MCR_REPOSITORY_BASE`. Karpenter didn't supply it, so cloud-init fails
  with exit code 215 on Ubuntu and Azure Linux alike.
workaround: >-
  Run the pending pods on an ordinary AKS node pool. Node Auto Provisioning was repaired in March 2025, and 215 is also the
  code for a failed DNS check, so there test name resolution from the node subnet first.
fix: If code 215 stays after the upgrade, check that the node subnet's DNS servers answer.
ask: [provision-log]
sources: [https://github.com/Azure/karpenter-provider-azure/issues/723]
examples:
  - expect: likely
    text: |
      Karpenter version: 0.7.3

      [   15.402911] cloud-init[1742]: { "ExitCode": "215", "Output": "
  - expect: possible
    text: '[   15.402911] cloud-init[1742]: { "ExitCode": "215", "Output": "'
  - expect: none
    text: |
      Karpenter version: 1.6.5

      [   15.402911] cloud-init[1742]: { "ExitCode": "215", "Output": "
  - expect: none
    text: '[   15.402911] cloud-init[1742]: { "ExitCode": "50", "Output": "'
  - expect: possible
    text: On the new VMs, cloud-init ends with exit code 215.
