title: An old etcd certificate script fails when there is nothing to make
kind: bug
possible:
  - regex: 'make-ssl-etcd\.sh.*mv: cannot stat \S*\.pem'
  - about: [make-ssl-etcd.sh, cannot stat|mv]
fixed: { kubespray: ["2.25.1", "2.26.1", "2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11612
cause: >-
  Kubespray copied `make-ssl-etcd.sh` only when it had certificates to generate, so a cluster from before 2.22 kept a
  version that fails on `mv *.pem`.
workaround: >-
  In `/usr/local/bin/etcd-scripts/make-ssl-etcd.sh` on the first etcd node, run the final `mv` only if there are `.pem`
  files.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11612
  - https://github.com/kubernetes-sigs/kubespray/pull/11614
examples:
  - expect: possible
    text: |
      TASK [etcd : Gen_certs | run cert generation script for all clients] ***
      fatal: [node1]: FAILED! => {"cmd": "bash -x /usr/local/bin/etcd-scripts/make-ssl-etcd.sh", "msg": "non-zero return code", "rc": 1, "stderr": "mv: cannot stat '*.pem': No such file or directory"}
  - expect: none
    text: |
      TASK [etcd : Gen_certs | run cert generation script for all clients] ***
      fatal: [node1]: FAILED! => {"cmd": "bash -x /usr/local/bin/etcd-scripts/make-ssl-etcd.sh", "msg": "non-zero return code", "rc": 1, "stderr": "openssl: command not found"}
