title: The checks for an existing etcd or control plane fail on a first install
kind: noise
likely:
  - log: "No such file or directory: b'/usr/local/bin/etcd'"
  - log: bin/etcd --version<*>No such file or directory
  - all:
      - log: 'FAILED!<*>"--selector=node-role.kubernetes.io/control-plane", "-o", "json"'
      - not: { log: "--selector=node-role.kubernetes.io/control-plane<*>:6443" }
  - log: --selector=node-role.kubernetes.io/control-plane<*>localhost:8080
  - all:
      - log: Check which kube-control nodes are already members of the cluster
      - words: [kube-control nodes already members, fail|error]
possible:
  - all:
      - words:
          - first install|fresh install|new cluster|first run
          - fatal|error|red
          - missing etcd binary|etcd binary not found|etcd binary missing|etcd binary not exist
      - words: [ignore|carry on|continue]
  - words: [get currently-deployed etcd version, fail|failure|error|fatal]
cause: >-
  Kubespray asks etcd for its version and kubectl for the control plane nodes before either is set up. It expects both
  to fail then, and goes on.
fix: Ignore it. What stops a run is the last `fatal:` line that has no `...ignoring` after it.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/10079
  - https://github.com/kubernetes-sigs/kubespray/issues/10383
examples:
  - expect: likely
    text: |
      fatal: [etcd-1]: FAILED! => {"changed": false, "cmd": "/usr/local/bin/etcd --version", "msg": "[Errno 2] No such file or directory: b'/usr/local/bin/etcd'", "rc": 2}
      ...ignoring
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"cmd": ["/usr/local/bin/kubectl", "get", "nodes", "--selector=node-role.kubernetes.io/control-plane", "-o", "json"], "rc": 1, "stderr": "The connection to the server localhost:8080 was refused"}
      ...ignoring
  - expect: none
    text: |
      $ kubectl get nodes
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  - expect: none
    text: |
      fatal: [etcd-1]: FAILED! => {"msg": "[Errno 2] No such file or directory: b'/usr/local/bin/etcdctl'", "rc": 2}
  - expect: possible
    text: On a first install I see a fatal line about a missing etcd binary, but the run continues.
