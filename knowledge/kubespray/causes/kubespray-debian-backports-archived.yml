title: Debian 11's backports repository has moved to the archive
kind: environment
likely:
  - regex: (bullseye|buster)-backports Release\W* (does not have|no longer has) a Release file
possible:
  - words: [bullseye-backports, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|404|archive]
  - about: [bullseye-backports|buster-backports]
cause: >-
  `bullseye-backports` is gone from the Debian mirrors, so updating the package cache fails on hosts that still list it.
fix: >-
  Point that line at `http://archive.debian.org/debian`, or remove it. From 2.29.0 Kubespray does so itself, but only
  when it installs Docker.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12424
  - https://github.com/kubernetes-sigs/kubespray/pull/12434
examples:
  - expect: likely
    text: |
      E: The repository 'http://deb.debian.org/debian bullseye-backports Release' no longer has a Release file.
  - expect: none
    text: |
      Hit:3 http://deb.debian.org/debian bookworm-backports InRelease
