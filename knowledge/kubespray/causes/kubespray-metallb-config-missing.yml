title: MetalLB takes its address pools from metallb_config
kind: misconfiguration
likely:
  - log: "'metallb_config' is undefined"
possible:
  - all:
      - regex: '(^|[^#] )metallb_ip_range\W?:'
      - words: ["metallb|loadbalancer|external ip|external-ip|ipaddresspool|address pool", "pending|not create|not assign|missing|no effect|ignore|not work"]
      - version: { kubespray: ">=2.23.0" }
  - words: [metallb_ip_range, "no effect|ignore|not work|not use|not apply"]
  - all:
      - about: [metallb_ip_range|metallb_protocol]
      - version: { kubespray: ">=2.23.0" }
  - all:
      - about:
          - metallb
          - no ipaddresspool|ipaddresspool not create|no address pool|pool not create|external ip pending|external-ip pending|no external ip
      - version: { kubespray: ">=2.23.0" }
      - not: { regex: "(^|[^#] )metallb_config:" }
      - not: { log: "FAILED!" }
affected: { kubespray: ">=2.22.0" }
cause: >-
  `metallb_ip_range` and `metallb_protocol` date from MetalLB's old ConfigMap and are no longer read. Kubespray creates
  pools and announcements only from `metallb_config`, which has no default.
fix: |-
  Set this with your own range, and run the playbook again:
  ```yaml
  metallb_config:
    address_pools:
      primary:
        ip_range: [192.0.2.10-192.0.2.50]
    layer2: [primary]
  ```
ask: [changed-variables]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ingress/metallb.md#pools
  - https://github.com/kubernetes-sigs/kubespray/pull/9995
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'metallb_config' is undefined"}
  - expect: possible
    text: |
      Kubespray version: v2.26.0

      My LoadBalancer services stay pending.
      metallb_ip_range:
        - 10.5.0.50-10.5.0.99
  - expect: none
    text: |
      Kubespray version: v2.21.0

      My LoadBalancer services stay pending.
      metallb_ip_range:
        - 10.5.0.50-10.5.0.99
  - expect: possible
    title: "MetalLB hands out no addresses"
    text: |
      Its pods run, but there is no IPAddressPool.

      Kubespray version: v2.27.0
