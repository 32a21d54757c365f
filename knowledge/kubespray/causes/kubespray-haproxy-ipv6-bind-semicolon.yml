title: The local HAProxy does not start with IPv6
kind: bug
likely:
  - regex: haproxy\.cfg.*bind.*\d;
possible:
  - regex: bind \[::1\]:\d+;
  - words:
      - haproxy
      - ipv6|dual stack|dual-stack|ipv6_stack
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|not start|semicolon
  - all:
      - about: [haproxy, crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up]
      - field: { loadbalancer_apiserver_type: "haproxy", ipv6_stack: true }
  - about: [haproxy, ipv6|dual stack|dualstack, bind|syntax|semicolon|haproxy.cfg|not start|crash|crashloop|crashloopbackoff]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12862
cause: >-
  The IPv6 `bind` line in `haproxy.cfg` ends in a semicolon, which HAProxy rejects. Workers then cannot reach the API
  server.
workaround: >-
  Delete the `;` after the `bind [::1]` line in `roles/kubernetes/node/templates/loadbalancer/haproxy.cfg.j2`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12862
examples:
  - expect: likely
    text: |
      [ALERT] (1) : config : parsing [/usr/local/etc/haproxy/haproxy.cfg:40] : 'bind' : invalid character ';' in port number '6443;'
  - expect: none
    text: |
      [ALERT] (1) : Binding [/usr/local/etc/haproxy/haproxy.cfg:38] for frontend kube_api_frontend: cannot bind socket (Address already in use)
