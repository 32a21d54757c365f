title: VMs start, but their kubelet never registers with the cluster
kind: environment
fallback: true
possible:
  - log: terminating due to registration ttl
  - log: "terminating due to timeout<*>registration_timeout"
  - sequence:
      key: [NodeClaim.name, nodeclaim]
      from: launched nodeclaim
      to: deleted nodeclaim
      after: 14m
      within: 20m
      without: registered nodeclaim
  - words: [node|vm|virtual machine|nodeclaim, not join|not able to join]
  - words: [nodeclaim, stuck|stay|remain, unknown]
  - all:
      - symptom: node-never-joins
      - any:
          - log: Node not registered with cluster
          - words: [vm|virtual machine, created|running|launched|visible]
      - not: { any: [{ symptom: node-not-ready }, { log: registered nodeclaim }, { words: [not initialize|uninitialized] }] }
  - all:
      - symptom: node-never-joins
      - not:
          any:
            - symptom: node-not-ready
            - log: "registered nodeclaim"
            - words: ["not initialize|uninitialized"]
            - words: ["not register", "load balancer|backend pool|feature|provider|subscription"]
unless:
  - regex: 'LaunchFailed|CreateInstanceFailed|(launching nodeclaim|creating instance( failed)?), '
cause: >-
  Azure created the VM, but its setup script failed or its kubelet couldn't register. Karpenter can't see why: it waits 15
  minutes, deletes the NodeClaim and launches another.
fix: |-
  If you can reach the VM, the reason is in `/var/log/azure/cluster-provision.log` and `journalctl -u kubelet`. Check that:
  - the node subnet's DNS, routes and firewall let it reach the API server and `mcr.microsoft.com`;
  - the cluster uses neither kubenet nor Calico, and hasn't been stopped and started;
  - only if you host Karpenter yourself: `KUBELET_BOOTSTRAP_TOKEN` is current, `VNET_SUBNET_ID` is the nodes' subnet, and the release is recent, because new node images can break old ones.
ask: [kubelet-log, provision-log]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#known-limitations
  - https://github.com/Azure/karpenter-provider-azure/issues/248
  - https://github.com/Azure/karpenter-provider-azure/issues/371
examples:
  - expect: possible
    text: The VMs show as running in the portal, but they never join the cluster.
  - expect: none
    text: New nodes are not registered with the load balancer's backend pool for several minutes.
  - expect: none
    text: |
      The disk does not attach to the new node in our AKS cluster.
  - expect: possible
    text: |
      The NodeClaim says:

      ```
      Message: Node not registered with cluster
      ```
