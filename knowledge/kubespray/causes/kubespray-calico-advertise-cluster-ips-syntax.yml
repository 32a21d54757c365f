title: calico_advertise_cluster_ips makes the BGP configuration unparsable
kind: bug
likely:
  - regex: 'serviceClusterIPs\W*: >-'
possible:
  - words: [calico_advertise_cluster_ips, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - all:
      - any:
          - log: Calico | Process BGP Configuration
          - log: Calico | Set up BGP Configuration
      - any:
          - log: failed to combine variables
          - log: error converting YAML to JSON
          - log: error parsing document
  - all:
      - about: [calico_advertise_cluster_ips|serviceclusterips|calico bgp configuration]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - field: { calico_advertise_cluster_ips: true }
      - symptom: [task-fails, upgrade-fails]
      - words: [bgp]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12258
cause: >-
  A stray `>-` after `"serviceClusterIPs":` turns the BGP configuration into invalid JSON, so the tasks that merge and
  apply it fail.
workaround: Delete the `>-` after `"serviceClusterIPs":` in `roles/network_plugin/calico/tasks/install.yml`.
fix: After upgrading, run the playbook again.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12294
  - https://github.com/kubernetes-sigs/kubespray/pull/12258
examples:
  - expect: likely
    text: |
      TASK [network_plugin/calico : Calico | Process BGP Configuration] ***
      fatal: [node1]: FAILED! => {"msg": "failed to combine variables, expected dicts but got a 'dict' and a 'AnsibleUnsafeText': \"serviceClusterIPs\": >-[{\"cidr\": \"10.233.0.0/18\"}]"}
  - expect: possible
    text: |
      With calico_advertise_cluster_ips set to true, cluster.yml fails.
  - expect: none
    text: |
      I set calico_advertise_cluster_ips and would like to know which routes my router will get.
