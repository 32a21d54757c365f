title: The sample offline URL for containerd ignores containerd_static_binary
kind: bug
possible:
  - words: [containerd_static_binary, offline|offline.yml|files_repo|containerd_download_url|checksum]
  - about:
      - containerd_static_binary|containerd static|static containerd
      - offline|air-gapped|airgap|airgapped|no internet|without internet|files_repo|containerd_download_url
affected: { kubespray: ">=2.29.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13293
cause: >-
  The `containerd_download_url` in the sample `offline.yml` always names the dynamic build, so the checksum of the
  static one does not match.
fix: >-
  In your `containerd_download_url`, put `{{ 'static-' if containerd_static_binary }}` after `containerd-` in the file's
  name, and mirror that file. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13293
examples:
  - expect: possible
    text: |
      With containerd_static_binary our offline install gets a checksum mismatch.
  - expect: none
    text: |
      containerd_static_binary solved my glibc problem.
