title: Kubespray no longer writes the nodes or the load balancer to /etc/hosts
kind: by-design
possible:
  - all:
      - any:
          - words: ["/etc/hosts|hosts file", "not populate|not update|not add|not added|not write|not written|not contain|not modify|missing|no entry|no entries|empty"]
          - words: ["populate_inventory_to_hosts_file|populate_loadbalancer_apiserver_to_hosts_file"]
          - regex: ':10250/.*lookup \S+.*(no such host|server misbehaving)'
          - all:
              - log: apiserver_loadbalancer_domain_name
              - regex: ':[68]443\b.*lookup \S+.*(no such host|server misbehaving)'
      - version: { kubespray: ">=2.29.0" }
  - all:
      - about: [/etc/hosts]
      - version: { kubespray: ">=2.29.0" }
  - all:
      - about:
          - node name|hostname|host name
          - not resolve|no such host
          - other node|each other|between nodes|kubectl logs|kubectl exec|metrics-server
      - version: { kubespray: ">=2.29.0" }
  - about: [populate_inventory_to_hosts_file|populate_loadbalancer_apiserver_to_hosts_file, removed|gone|no effect|ignore]
affected: { kubespray: ">=2.29.0" }
cause: >-
  Up to 2.28, Kubespray added every node and `apiserver_loadbalancer_domain_name` to `/etc/hosts`. 2.29 dropped that,
  along with the `populate_*_to_hosts_file` variables.
fix: >-
  Put the names that you rely on, above all the load balancer's, in your DNS, or manage `/etc/hosts` yourself before
  running the playbook.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12382
  - https://github.com/kubernetes-sigs/kubespray/issues/12550
examples:
  - expect: possible
    text: |
      Kubespray version: v2.29.1

      After the install, /etc/hosts is not populated with the other nodes.
  - expect: none
    text: |
      Kubespray version: v2.27.0

      After the install, /etc/hosts is not populated with the other nodes.
  - expect: possible
    title: "Where are the nodes in /etc/hosts?"
    text: |
      Older clusters of ours list them all.

      Kubespray version: v2.29.1
