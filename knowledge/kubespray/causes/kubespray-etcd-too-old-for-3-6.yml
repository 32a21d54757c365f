title: etcd has to be at 3.5.26 before it can go to 3.6
kind: by-design
likely:
  - log: You need to upgrade etcd to 3.5.26 or later before upgrade to 3.6
possible:
  - all:
      - symptom: upgrade-fails
      - words: [etcd, "3.5.26|v3.5.26", "3.6|v3.6"]
      - not: { log: FAILED! }
  - all:
      - about: [etcd, "3.5.26|v3.5.26", upgrade]
      - version: { kubespray: ">=2.31.0" }
      - not: { log: "FAILED!" }
affected: { kubespray: ">=2.30.0" }
cause: >-
  Kubespray 2.31 installs etcd 3.6 along with Kubernetes 1.35, and refuses to start from an earlier 3.5. Kubespray
  2.30.0 brings 3.5.26, so this cluster skipped that release or pins `etcd_version`.
fix: >-
  Remove any `etcd_version` from the inventory and run `upgrade-cluster.yml` from Kubespray 2.30 first, or from 2.31
  with a `kube_version` of 1.34. Then go on to 1.35.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12634
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/etcd/tasks/clean_v2_store.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "You need to upgrade etcd to 3.5.26 or later before upgrade to 3.6. Current version is 3.5.22."}
  - expect: none
    text: |
      After the upgrade, etcd 3.6 uses less memory than 3.5.26 did.
