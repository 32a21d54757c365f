title: The node's kernel lacks the modules that kube-proxy needs
kind: environment
topic: "install kernel-modules-extra|install linux-modules-extra|install linux-generic"
likely:
  - log: "FATAL: Module ip_vs not found"
  - log: "FATAL: Module ip_vs_<*> not found"
  - log: "FATAL: Module br_netfilter not found"
possible:
  - words: [ip_vs|br_netfilter, module|modprobe, not find|not found|missing]
  - all:
      - symptom: [task-fails, addon-broken, pod-crashes]
      - regex: 'Module (nf_conntrack|xt_\w+|ip_set\w*|ip6?_tables|dummy) not found in directory'
      - regex: '\.el10|-kvm\b'
  - about: [ip_vs|br_netfilter|kernel-modules-extra, modprobe|not load|not find|missing]
  - all:
      - about: [rocky 10|rocky linux 10|almalinux 10|alma 10|rhel 10, kube-proxy|ipvs|modprobe|kernel module]
      - symptom: [task-fails, addon-broken, pod-crashes]
cause: >-
  Slim kernels leave these modules out, such as Ubuntu's `-kvm` one and that of Rocky Linux 10's cloud image. They are
  also gone when the kernel's package was replaced and the node has not rebooted since.
fix: >-
  Install `linux-generic` on Ubuntu, or `kernel-modules-extra` on RHEL 10 and its rebuilds, and boot into the matching kernel. Run the playbook
  again once `modprobe` loads the module. If only `ip_vs` is missing, `kube_proxy_mode: iptables` does without it.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/10602
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operating_systems/rhel.md#rocky-linux-10
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/node/tasks/main.yml
examples:
  - expect: likely
    text: |
      failed: [worker-1] (item=ip_vs) => {"item": "ip_vs", "msg": "modprobe: FATAL: Module ip_vs not found in directory /lib/modules/5.15.0-1060-kvm\n", "rc": 1}
  - expect: none
    text: |
      failed: [worker-1] (item=ip_vs) => {"item": "ip_vs", "msg": "modprobe: ERROR: could not insert 'ip_vs': Operation not permitted\n", "rc": 1}
  - expect: possible
    title: "Rocky Linux 10 cloud image"
    text: |
      kube-proxy crashes on every node.
