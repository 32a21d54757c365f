title: scale.yml does not make etcd certificates for new workers
kind: bug
likely:
  - all:
      - regex: 'tar: node-\S+\.pem: Cannot stat'
      - regex: \bscale\.ya?ml
possible:
  - words: [scale.yml|scale.yaml|scaling, etcd cert|etcd certificate|gen_certs, not generate|not create|missing]
  - all:
      - about:
          - scale.yml|scale.yaml|scale playbook|add node|add worker|add new node|add new worker
          - etcd cert|etcd certificate|gen_certs
      - version: { kubespray: "<=2.28.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12120
cause: >-
  With a network plugin that uses etcd, `scale.yml` ran the certificate step only on etcd and control plane hosts, so
  the new worker's files did not exist when they were to be copied.
workaround: Add the node with `cluster.yml`, without `--limit`.
fix: After upgrading, run `scale.yml` again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12117
  - https://github.com/kubernetes-sigs/kubespray/pull/12120
examples:
  - expect: likely
    text: |
      ansible-playbook -i hosts scale.yml

      TASK [etcd : Gen_certs | Gather node certs] ***
      fatal: [node1]: FAILED! => {"cmd": "tar cfz - -C /etc/ssl/etcd/ssl ca.pem node-w4.pem", "msg": "non-zero return code", "rc": 2, "stderr": "tar: node-w4.pem: Cannot stat: No such file or directory"}
  - expect: none
    text: |
      ansible-playbook -i hosts scale.yml

      tar: cni-plugins.tgz: Cannot open: No such file or directory
