title: Karpenter still uses a load balancer that has been deleted
kind: bug
likely:
  - log: "/backendAddressPools/<*> referenced by resource <*>/networkInterfaces/<*> was not found"
possible:
  - all:
      - log: InvalidResourceReference
      - any:
          - log: backendAddressPools
          - log: kubernetes-internal
  - all:
      - symptom: node-not-launched
      - words: ["load balancer|loadbalancer|kubernetes-internal|backend pool", "deleted|removed|gone|not exist"]
  - about: ["backend pool|backend address pool|backendAddressPools|kubernetes-internal", "stale|cache|deleted|not found|not exist"]
fixed: { karpenter-azure: ["1.14.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1791
cause: >-
  AKS deletes a load balancer such as `kubernetes-internal` along with its last Service. Karpenter remembered it for up to two
  hours, and Azure refused every new network interface that named its backend pool.
workaround: >-
  It clears by itself within two hours; self-hosted, restarting the controller clears it at once. Keeping one internal
  `LoadBalancer` Service in the cluster stops it from coming back.
fix: After upgrading, remove any Service that you kept only to hold the load balancer.
ask: [nodeclaim]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1791
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.13.1/pkg/providers/loadbalancer/loadbalancer.go
examples:
  - expect: likely
    text: |
      "code": "InvalidResourceReference", "message": "Resource /subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Network/loadBalancers/kubernetes-internal/backendAddressPools/kubernetes referenced by resource /subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Network/networkInterfaces/aks-web-k2p7v was not found."
  - expect: none
    text: |
      "code": "InvalidResourceReference", "message": "Resource /subscriptions/0000/resourceGroups/net/providers/Microsoft.Network/virtualNetworks/shop/subnets/nodes referenced by resource /subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Network/networkInterfaces/aks-web-k2p7v was not found."
  - expect: possible
    text: Since we deleted our internal load balancer, no new node is launched.
  - expect: possible
    title: "Stale backend pool"
    text: "We dropped our only internal Service, and now no NIC can be made."
