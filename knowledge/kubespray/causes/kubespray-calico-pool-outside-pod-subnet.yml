title: calico_pool_cidr lies outside kube_pods_subnet
kind: misconfiguration
likely:
  - log: "assertion: [calico_pool_cidr<*>] | <*>ipaddr(kube_pods_subnet<*>) | length == 1"
cause: >-
  Kubernetes treats addresses outside the pod range as external, so Calico's pool has to be that range or a part of it.
fix: >-
  Remove `calico_pool_cidr` to use all of `kube_pods_subnet`, or choose a range within it. For IPv6, both names end in
  `_ipv6`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/calico.md#optional--define-the-default-pool-cidrs
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "[calico_pool_cidr] | ansible.utils.ipaddr(kube_pods_subnet) | length == 1", "changed": false, "evaluated_to": false, "msg": "192.168.0.0/16 is not within or equal to 10.233.64.0/18"}
  - expect: none
    text: |
      TASK [network_plugin/calico : Calico | Ensure that calico_pool_cidr is within kube_pods_subnet when defined] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
