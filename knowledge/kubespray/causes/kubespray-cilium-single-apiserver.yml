title: Cilium talks only to the first control plane node
kind: bug
possible:
  - words:
      - cilium
      - first control plane|first master|one control plane|single control plane|control plane node
      - down|shut down|shutdown|power off|unavailable|hardcode|hardcoded|removed
  - words: [k8sServiceHost|KUBERNETES_SERVICE_HOST, cilium|auto, first|hardcode|hardcoded|single|wrong|load balancer]
  - about: [k8sservicehost, auto|first|single|cluster-info]
  - all:
      - about:
          - cilium
          - first control plane|first master|one master|one control plane|single point of failure|failover
          - down|reboot|lost|lose|outage|unreachable
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about:
          - cilium
          - api server endpoint|apiserver endpoint|api server address|k8sservicehost
          - ha|high availability|highly available|load balancer|loadbalancer|hardcoded
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12624
cause: >-
  With `k8sServiceHost: auto`, the chart takes the address from the `cluster-info` ConfigMap, which names one node. When
  that node is down, the agents and the operator lose the API server.
workaround: >-
  From 2.29.0, set `cilium_extra_values: { k8sServiceHost: <load balancer>, k8sServicePort: <port> }`. Before that, add
  the value to `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12623
  - https://github.com/kubernetes-sigs/kubespray/pull/12624
examples:
  - expect: possible
    text: |
      When the first control plane node is down, all Cilium pods stop being ready.
  - expect: none
    text: |
      Cilium is slow to start on the first control plane node.
  - expect: possible
    title: "Cilium is not highly available"
    text: |
      We rebooted one master. All agents lost the API.

      Kubespray version: v2.29.0
