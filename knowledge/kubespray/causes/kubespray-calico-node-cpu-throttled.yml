title: calico-node is throttled by its default CPU limit
kind: bug
topic: "set calico_node_cpu_limit"
possible:
  - words: [calico-node|calico node, throttle|throttling|CPUThrottlingHigh]
  - all:
      - about: [calico-node, cpu limit|300m|throttle|throttling]
      - version: { kubespray: "<=2.28.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11914
cause: >-
  Kubespray limited calico-node to 300m of CPU, which a large or busy cluster exceeds. Calico itself sets no limit.
workaround: Raise `calico_node_cpu_limit` and run the playbook with `--tags calico`, which restarts calico-node.
fix: After upgrading, run the playbook again, and remove `calico_node_cpu_limit` from your inventory if it is there.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11914
examples:
  - expect: possible
    text: |
      We get constant alerts about CPU throttling of calico-node.
  - expect: none
    text: |
      Our ingress controller is throttled. The network plugin is Calico.
