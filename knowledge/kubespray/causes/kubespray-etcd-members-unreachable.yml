title: An etcd member does not answer on port 2379 or 2380
kind: environment
topic: "firewall|firewalld|ufw|security group|port 2379|port 2380"
likely:
  - log: Failed to get the status of endpoint <*> (context deadline exceeded)
  - log: "failed to fetch endpoints from etcd cluster member list: context deadline exceeded"
  - log: etcd cluster is unavailable or misconfigured
possible:
  - regex: ":23(79|80): (connect: no route to host|i/o timeout)"
  - words: [etcd, health|healthy, deadline exceeded|firewall|unreachable|no route|time out]
  - all:
      - words: [wait for etcd cluster to be healthy|check if etcd cluster is healthy, fail|failure|hang|stuck|timeout]
      # With the task's result at hand, the conditions above decide.
      - not: { log: FAILED! }
  - all:
      - regex: '(wait for etcd cluster to be healthy\W*(task )?(fail|error|\(1 retries left))|(fail\w*|stuck|hang\w*) (at|on|in) .*wait for etcd cluster to be healthy'
      - not: { log: FAILED! }
  - all:
      - words:
          - etcd cluster not become healthy|etcd not become healthy|etcd health check fail|wait for healthy etcd
          - install|deploy|new cluster|cluster.yml|retry
      - not: { log: FAILED! }
  - all:
      - symptom: etcd-unhealthy
      - regex: ':23(79|80)\b.*(no route to host|i/o timeout|context deadline exceeded)'
  - log: "FAILED!<*>etcdctl endpoint --cluster status<*>rc: 1,"
  - all:
      - about: [etcd, firewalld|ufw|firewall|security group|2379|2380]
      - symptom: etcd-unhealthy
  - all:
      - about: [wait for etcd cluster to be healthy]
      - not: { log: "FAILED!" }
unless:
  # The member answered, and its certificate was refused.
  - log: "x509: certificate"
  - log: first path segment in URL cannot contain colon
cause: >-
  The health check got no reply from at least one member, and the message does not say why. One known reason is a
  firewall on the hosts, which Kubespray leaves as it is.
fix: >-
  Allow TCP 2379 and 2380 between all etcd hosts, and 2379 from the control plane, then run the playbook again. If they
  are open already, `journalctl -u etcd` on the member in the error shows why it is down.
ask: [etcd-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/port-requirements.md#control-plane
  - https://github.com/kubernetes-sigs/kubespray/issues/6240
  - https://github.com/kubernetes-sigs/kubespray/issues/10424
examples:
  - expect: likely
    text: |
      fatal: [etcd-1]: FAILED! => {"attempts": 4, "msg": "non-zero return code", "rc": 1, "stderr": "Failed to get the status of endpoint https://10.0.1.13:2379 (context deadline exceeded)"}
  - expect: none
    text: |
      fatal: [etcd-1]: FAILED! => {"cmd": "set -o pipefail && /usr/local/bin/etcdctl endpoint --cluster health 2>&1 | grep -v 'Error: unhealthy cluster' >/dev/null", "rc": 127, "stderr": "/bin/bash: /usr/local/bin/etcdctl: No such file or directory"}
  - expect: possible
    title: "TASK [etcd : Configure | Wait for etcd cluster to be healthy] failed"
    text: These are three new machines.
  - expect: possible
    text: On a new install, etcd never becomes healthy.
  - expect: possible
    title: "etcd on three Rocky hosts"
    text: |
      etcd does not become healthy. firewalld is on, as on all our machines.
