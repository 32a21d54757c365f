title: The joining node cannot reach the API server
kind: environment
fallback: true
topic: "firewall|firewalld|ufw|security group"
possible:
  - regex: 'validate the identity of the API Server.*(no route to host|connection refused|i/o timeout|Client\.Timeout|deadline exceeded|no such host)'
  - all:
      - symptom: node-never-joins
      - regex: 'cluster-info.*(no route to host|connection refused|i/o timeout|Client\.Timeout|no such host)'
  - all:
      - symptom: node-never-joins
      - about:
          - join
          - "6443|load balancer|loadbalancer|apiserver|api server"
          - connection refused|no route to host|unreachable|not reach|time out|timeout
      - not: { log: "FAILED!" }
cause: "`kubeadm join` got no answer from the address in the error. Kubespray does not open firewalls or set up an external load balancer."
fix: |-
  Try `curl -k https://<that address>/healthz` on the joining node, then check:
  - Is TCP 6443 open on the control plane, in the host's firewall and in any security group?
  - Is it the right address? With several interfaces, as under Vagrant, set `ip` for every host.
  - Behind a proxy, is the address in `no_proxy`?
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/port-requirements.md#control-plane
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/vars.md#addressing-variables
examples:
  - expect: possible
    text: |
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://10.0.2.15:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 10.0.2.15:6443: connect: connection refused
  - expect: none
    text: |
      error execution phase preflight: couldn't validate the identity of the API Server: configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps"
  - expect: possible
    title: "Workers do not join"
    text: |
      The master is up. From the workers, port 6443 times out.
