title: Calico's IPIP and VXLAN settings contradict each other
kind: misconfiguration
likely:
  - log: IP in IP and VXLAN mode is mutualy exclusive modes
  - log: calico inter host encapsulation mode is not 'Always', 'CrossSubnet' or 'Never'
  - log: calico network backend is not 'bird', 'vxlan' or 'none'
  - log: Calico doesn't support ipip tunneling for the IPv6
possible:
  - all:
      - symptom: [pod-network-broken, addon-broken]
      - field: { calico_ipip_mode: [Always, CrossSubnet], calico_network_backend: vxlan }
  - about: [calico_ipip_mode|ipip, calico_vxlan_mode|vxlan, mutually exclusive|both enabled|at same time|together]
cause: >-
  Only one encapsulation can be on, and VXLAN is on by default since Kubespray 2.19. IPIP also needs the `bird` backend,
  and does not exist for IPv6.
fix: >-
  For IPIP, set `calico_ipip_mode: Always`, `calico_vxlan_mode: Never` and `calico_network_backend: bird`, spelled just
  so, and leave `calico_ipip_mode_ipv6` at `Never`. For VXLAN, remove these variables. On a running cluster, they have
  to match its IP pool.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/calico.md#ip-in-ip-mode
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/check.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "calico_vxlan_mode in ['Never']", "changed": false, "evaluated_to": false, "msg": "IP in IP and VXLAN mode is mutualy exclusive modes"}
  - expect: none
    text: |
      TASK [network_plugin/calico : Check ipip and vxlan mode if simultaneously enabled] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
