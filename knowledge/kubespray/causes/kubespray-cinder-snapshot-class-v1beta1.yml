title: Cinder's VolumeSnapshotClass uses an API version that is no longer served
kind: bug
likely:
  - all:
      - log: no matches for kind "VolumeSnapshotClass" in version "snapshot.storage.k8s.io/v1beta1"
      - regex: cinder
possible:
  - words: [volumesnapshotclass|snapshot class, v1beta1, cinder|template]
  - all:
      - about: [cinder, volumesnapshotclass|snapshot class|snapshot-controller]
      - symptom: [task-fails, upgrade-fails]
      - version: { kubespray: ">=2.29.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12775
cause: >-
  The template asked for `snapshot.storage.k8s.io/v1beta1`, which the CRDs in Kubespray 2.29 and later do not serve.
workaround: Change the version to `v1` in `cinder-csi-snapshot-class.yml.j2`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12775
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/snapshots/cinder-csi : Kubernetes Snapshots | Add Cinder CSI Snapshot Class] ***
      fatal: [node1]: FAILED! => {"msg": "resource mapping not found: no matches for kind \"VolumeSnapshotClass\" in version \"snapshot.storage.k8s.io/v1beta1\""}
  - expect: none
    text: |
      no matches for kind "VolumeSnapshotClass" in version "snapshot.storage.k8s.io/v1"
