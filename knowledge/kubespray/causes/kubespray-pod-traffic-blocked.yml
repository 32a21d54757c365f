title: Pod traffic does not get from one node to another
kind: environment
fallback: true
topic: "firewall|firewalld|ufw|security group"
possible:
  - log: "plugin/errors<*>10.233.0.3:53: i/o timeout"
  - log: "BIRD is not ready: BGP not established"
  - about:
      - pod
      - not reach|not ping|not communicate|not talk|not connect|no connectivity
      - different node|other node|another node|across node|between node|cross node|different worker
  - all:
      - about: [pod|dns|coredns|calico|flannel, firewalld|ufw|security group]
      - symptom: [pod-network-broken, dns-broken]
  - all:
      - symptom: [pod-network-broken, dns-broken]
      - about:
          - pod|dns|coredns|nodelocaldns|network|networking|connectivity|traffic|service
          - different node|on other node|from other node|reach other node|another node|across node|between node|cross node|inter node|different host|different worker|only on same node
      - words: [pod]
cause: >-
  Kubespray does not manage firewalls, and the network plugin needs its own ports between all nodes. DNS is often the
  first thing to fail, as CoreDNS runs on another node.
fix: |-
  Check the hosts' firewalls and any security groups for:
  - Calico: UDP 4789 with VXLAN, the default; TCP 179 and the IPIP protocol with `bird`.
  - Cilium: UDP 8472 and TCP 4240.

  With Flannel's VXLAN, the docs also name a checksum fault that `ethtool --offload flannel.1 rx off tx off` avoids.
ask: [system-pods, cni-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/port-requirements.md#calico
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/port-requirements.md#cilium
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/flannel.md
examples:
  - expect: possible
    text: |
      Pods can't reach pods on other nodes, though the install went through.
  - expect: none
    text: |
      Pods can't reach the internet since we changed our proxy.
  - expect: possible
    title: "Pods cannot ping each other"
    text: |
      It works when both run on one worker. It fails across nodes.
  - expect: none
    title: "Install fails"
    text: |
      The playbook stops early.

      ### Full inventory with variables

      ## The address by which other nodes reach this one
      ## Set this if DNS does not work in a pod
