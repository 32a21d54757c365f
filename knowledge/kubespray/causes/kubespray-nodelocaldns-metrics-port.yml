title: nodelocaldns does not declare its metrics port
kind: bug
possible:
  - words:
      - nodelocaldns|nodelocaldns-second
      - metrics port|podmonitor|containerPort
      - missing|not declare|not expose|hardcode|hardcoded|not define
  - words:
      - nodelocaldns_prometheus_port
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [nodelocaldns_prometheus_port]
      - symptom: setting-has-no-effect
  - all:
      - about: [nodelocaldns_prometheus_port]
      - version: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11998
cause: >-
  The DaemonSet hard-coded port 9253, and declared no ports at all with `enable_nodelocaldns_secondary`, so monitors
  that select the port by name find nothing.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11998
examples:
  - expect: possible
    text: |
      The metrics port is missing from the nodelocaldns DaemonSet.
  - expect: none
    text: |
      Which metrics does nodelocaldns have?
  - expect: none
    title: "nodelocaldns metrics show many misses"
    text: |
      Is the cache too small?
