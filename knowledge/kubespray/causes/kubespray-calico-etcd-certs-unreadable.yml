title: A run takes the group permission off the etcd certificates that Calico reads
kind: bug
likely:
  - regex: 'could not initialize etcdv3 client: open /etc/calico/certs/\S+ permission denied'
possible:
  - words: [calico-kube-controllers|calico, etcd, cert|certificate, permission denied|not read|0700]
  - all:
      - about:
          - calico-kube-controllers|calico controller
          - crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up
      - any:
          - field: { calico_datastore: "etcd" }
          - words: [etcd datastore]
      - words: [permission|cert|certificate]
  - about: [/etc/ssl/etcd|etcd certs|etcd certificates, "0700|permission", calico]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12908
cause: >-
  The etcd role set mode 0700 on everything in `/etc/ssl/etcd/ssl`. Calico's certificates are hard links to those files,
  and calico-kube-controllers, which does not run as root, needs the group's read permission.
workaround: Run `chmod g+r /etc/calico/certs/*` on the node that runs calico-kube-controllers.
fix: >-
  After upgrading, run the playbook again. The correction is also on the `release-2.27`, `release-2.28` and
  `release-2.29` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/7547
  - https://github.com/kubernetes-sigs/kubespray/pull/12908
  - https://github.com/kubernetes-sigs/kubespray/pull/12913
  - https://github.com/kubernetes-sigs/kubespray/pull/12915
  - https://github.com/kubernetes-sigs/kubespray/pull/12914
examples:
  - expect: likely
    text: |
      [FATAL][1] main.go 101: Failed to start error=failed to build Calico client: could not initialize etcdv3 client: open /etc/calico/certs/cert.crt: permission denied
  - expect: none
    text: |
      Failed to start error=failed to build Calico client: could not initialize etcdv3 client: open /etc/calico/certs/cert.crt: no such file or directory
