title: ingress-nginx's TCP and UDP ports are written as strings
kind: bug
likely:
  - all:
      - regex: cannot unmarshal string into Go struct field (ContainerPort|ServicePort)
      - regex: ingress.nginx
possible:
  - words:
      - ingress_nginx_configmap_tcp_services|ingress_nginx_configmap_udp_services
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|string|invalid
  - about: [ingress_nginx_configmap_tcp_services|ingress_nginx_configmap_udp_services]
  - all:
      - about:
          - tcp services|udp services|tcp port|udp port|tcp and udp
          - ingress-nginx|nginx ingress
          - string|integer|quote|unmarshal|invalid|fail
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12442
cause: >-
  With `ingress_nginx_configmap_tcp_services` or its UDP twin, the templates quoted the port numbers, which the API
  server rejects.
workaround: >-
  Remove the quotes around `{{ port | int }}` in `ds-ingress-nginx-controller.yml.j2` and `svc-ingress-nginx.yml.j2`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12442
examples:
  - expect: likely
    text: |
      error when creating "/etc/kubernetes/addons/ingress_nginx/ds-ingress-nginx-controller.yml": json: cannot unmarshal string into Go struct field ContainerPort.spec.template.spec.containers.ports.containerPort of type int32
  - expect: none
    text: |
      error when creating "shop.yml": json: cannot unmarshal string into Go struct field ServicePort.spec.ports.port of type int32
