title: Ingresses show node addresses, not the load balancer's
kind: bug
possible:
  - words: [ingress|ingress-nginx, publish-service]
  - words: [ingress, address|status, node ip|node ips|node addresses, load balancer|loadbalancer|metallb, instead]
  - all:
      - about:
          - ingress address|ingress status|address of ingress
          - node ip|node address|internal ip
          - load balancer|loadbalancer|metallb|external ip
      - version: { kubespray: "<=2.28.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11879
cause: The controller ran without `--publish-service`, so it reported its nodes' addresses in each Ingress's status.
workaround: Add `--publish-service=ingress-nginx/ingress-nginx` to `ingress_nginx_extra_args`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11879
examples:
  - expect: possible
    text: |
      The Ingress address shows node IPs instead of the load balancer IP.
  - expect: none
    text: |
      My Ingress returns 404 through the load balancer.
