title: A host's ip variable is not one of its own addresses
kind: misconfiguration
likely:
  - log: ip in ansible_all_ipv4_addresses
  - log: ip in ansible_facts['all_ipv4_addresses']
  - log: "IPv4: <*> and IPv6: <*> do not contain <*>"
possible:
  - regex: '\][^\w ]* do not contain [^\w ]*\d+\.\d+\.'
  - words: [ip var not match local ip, fail|failure|error]
  - words: [set ip|ip variable|ip var, floating ip|public ip|elastic ip, preinstall|assertion|check, fail|failure]
  - all:
      - words: [stop if ip var not match local ips]
      - not: { log: FAILED! }
      - not: { log: All assertions passed }
      # The list of task timings that ends every run.
      - not: { regex: 'does not match local ips -{3}' }
      - not: { log: "ok: [<*>" }
  - words: [ip variable|ip var, not match|not include|not contain|not among, address]
  - all:
      - about: [ip var not match|ip variable|ip var, floating ip|public ip|elastic ip|nat]
      - symptom: task-fails
unless:
  # Before 2.20 the check rejected correct IPv6 addresses too.
  - all:
      - words: [ipv6]
      - not: { regex: "all_ipv6_addresses|do not contain" }
cause: >-
  Services bind to `ip`, so it has to be on one of the node's interfaces. A public, floating or NAT address is not.
fix: >-
  Set `ip` to the private address that `ip -br addr` shows on that node, or leave `ip` out. The address for SSH belongs in
  `ansible_host`.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/7390
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/inventory.md
examples:
  - expect: likely
    text: |
      fatal: [worker-1]: FAILED! => {"assertion": "(ip in ansible_all_ipv4_addresses) or (ip in ansible_all_ipv6_addresses)", "evaluated_to": false, "msg": "IPv4: '['10.0.1.12']' and IPv6: '[]' do not contain '203.0.113.12'"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if ip var does not match local ips] *********
      ok: [worker-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    title: Stop if ip var does not match local ips
    text: My inventory has the machines' public addresses.
  - expect: possible
    text: The preinstall says that the host's addresses don't include the ip variable.
  - expect: none
    text: "kubernetes/preinstall : Stop if ip var does not match local ips ---------------- 0.42s"
