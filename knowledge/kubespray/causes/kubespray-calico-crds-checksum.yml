title: GitHub's Calico archive no longer has the checksum that Kubespray pinned
kind: bug
topic: "calico_crds_archive_checksums"
likely:
  - log: The checksum for <*>/calico-<*>-kdd-crds<*>
  - log: kdd-crds/<*>.tar.gz<*>The checksum for
  - log: The checksum for <*>projectcalico/calico/archive/<*>
possible:
  - words:
      [calico, crd|crds|archive|tarball, checksum|hash|sha256, wrong|mismatch|not match|incorrect|invalid|fail|failure]
  - all:
      - words: [calico crd|calico kdd|kdd-crds, download]
      - words: [checksum|sha256, mismatch|not match|wrong|incorrect|differ|change]
  - all:
      - symptom: download-fails
      - words: ["calico crd|calico_crds_archive|kdd-crds|calico archive", "checksum|sha256|hash"]
  - all:
      - about: [checksum|sha256, calico, mismatch|not match|wrong|incorrect|differ|different|invalid|fail]
      - not: { words: [calicoctl|no attribute|missing] }
unless:
  - log: kdd-crds/crds.yaml
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12985
cause: >-
  Calico's CRDs came from a source archive that GitHub builds on request. Its bytes, and so its hash, change when
  GitHub compresses differently or Calico moves a tag.
workaround: >-
  Take the corrected `calico_crds_archive_checksums` from the tip of your `release-2.x` branch, if it has one. Otherwise
  download the archive, check that it is what you expect, and put its `sha256sum` in that table.
fix: Kubespray now downloads Calico's `crds.yaml`, so update an offline mirror to serve that file.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/9739
  - https://github.com/kubernetes-sigs/kubespray/pull/12082
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"attempts": 4, "msg": "The checksum for /tmp/releases/calico-3.29.3-kdd-crds/3.29.3.tar.gz did not match 0a1b2c3d; it was 4e5f6a7b."}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"attempts": 4, "msg": "The checksum for /tmp/releases/runc-1.2.6.amd64 did not match 0a1b2c3d; it was 4e5f6a7b."}
  - expect: possible
    text: The download of the Calico CRDs stops the run. The checksum doesn't match.
  - expect: possible
    title: "Checksum problem since this morning"
    text: |
      Nothing changed on our side. The Calico file has a different hash now.

      Kubespray version: v2.29.1
