title: The cluster's Calico IP pool differs from your inventory
kind: misconfiguration
topic: "calico_pool_blocksize|calico_pool_cidr|calico_ipip_mode|calico_vxlan_mode"
likely:
  - log: inventory doesn't match the current cluster
  - log: "assertion: <*>calico_pool_conf.spec.<*> == <*>"
  - log: Your ipv6 inventory doesn't match the current cluster configuration
possible:
  - words: [calico, inventory, not match|mismatch, cluster configuration|pool|blocksize|block size]
  - words: [calico, inventory match current cluster configuration, fail|failure|error|stop]
  - words: [check if inventory match current cluster configuration, fail|failure|error|stop]
  - all:
      - words: [calico, ip pool|ippool, check|assertion|assert, fail|failure|stop]
      - words: [upgrade|scale|scale.yml|existing cluster]
      - not: { log: FAILED! }
  - about:
      - calico_pool_blocksize|calico_pool_cidr|calico block size|calico blocksize|kube_pods_subnet|ipip to vxlan|vxlan to ipip
      - change|switch|migrate|resize
      - existing cluster|running cluster
      - calico
unless:
  - log: has no attribute 'vxlanMode'
cause: >-
  Kubespray stops when the existing pool's block size, CIDR or encapsulation is not what the inventory says. Often a
  default has changed: VXLAN replaced IPIP in 2.19, and the block size became 26 in 2.20.
fix: >-
  Run `calicoctl.sh get ippool default-pool -o yaml` on a control plane node, and copy its values into
  `calico_pool_blocksize`, `calico_pool_cidr`, `calico_ipip_mode` and `calico_vxlan_mode`. A pool that uses IPIP also needs
  `calico_network_backend: bird`, and the IPv6 pool's variables end in `_ipv6`. To really change the pool, migrate it before running Kubespray.
ask: [ansible-output, inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/9382
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/calico.md#migrating-from-ip-in-ip-to-vxlan
  - https://github.com/kubernetes-sigs/kubespray/issues/8691
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "not calico_pool_conf.spec.ipipMode is defined or calico_pool_conf.spec.ipipMode == calico_ipip_mode", "evaluated_to": false, "msg": "Your inventory doesn't match the current cluster configuration"}
  - expect: none
    text: |
      TASK [network_plugin/calico : Check if inventory match current cluster configuration] ***
      fatal: [cp-1]: FAILED! => {"msg": "The conditional check 'calico_pool_conf.spec.vxlanMode == calico_vxlan_mode' failed. The error was: 'dict object' has no attribute 'vxlanMode'"}
  - expect: possible
    text: The run fails at "Check if inventory match current cluster configuration".
  - expect: possible
    text: When we scale, the Calico check of the IP pool fails.
  - expect: possible
    title: "Changing calico_pool_blocksize"
    text: |
      We need smaller blocks on a running cluster, and the playbook will not let us.
