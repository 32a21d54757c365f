title: A variable has a value that Kubespray does not offer
kind: misconfiguration
likely:
  - log: "msg: The selected choice is not supported"
  - log: "assertion: kube_network_plugin in [<*>"
  - log: dns_mode can only be 'coredns'
  - log: kube_proxy_mode can only be 'iptables'
  - log: cert_management can only be 'script'
  - log: resolvconf_mode can only be 'docker_dns'
  - log: The container manager, 'container_manager', must be docker, crio or containerd
possible:
  - all:
      - symptom: task-fails
      - words: ["stop if unsupported options selected|stop if unknown network plugin"]
      - not: { log: FAILED! }
cause: >-
  The `assertion` in the error names the variable and lists its allowed values. Spelling counts, as in `crio` and
  `kube-ovn`, and an inventory from an older release can hold a value that is gone.
fix: >-
  Set that variable to one of the listed values. `kube_proxy_mode: nftables` needs Kubespray 2.28, and
  `kube_network_plugin: none` needs 2.27.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "container_manager in ['docker', 'crio', 'containerd']", "changed": false, "evaluated_to": false, "msg": "The selected choice is not supported"}
  - expect: none
    text: |
      TASK [validate_inventory : Stop if unsupported options selected] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
