title: The bootstrap tasks for Rocky Linux and AlmaLinux never run
kind: bug
possible:
  - words: [rocky|almalinux|alma, bootstrap|bootstrap_os|bootstrap-os|centos.yml, skip|not run|not include|not execute]
  - all:
      - about:
          - rocky|almalinux|alma
          - http_proxy|https_proxy|behind proxy|corporate proxy|proxy server|proxy settings|proxy_env
          - dnf|yum|package
      - version: { kubespray: ">=2.25.0" }
  - all:
      - about: [proxy|http_proxy, dnf.conf|yum.conf, not add|not set|not write|missing|not configure]
      - regex: rocky|almalinux
  - all:
      - about: [proxy, package|dnf|yum]
      - regex: '(^|NAME=\W?)(rocky|alma)'
      - version: { kubespray: ">=2.25.0" }
      - not: { words: [kube-proxy] }
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12264
cause: >-
  Kubespray picks them by the `ID` in `/etc/os-release`, and had no file for these two. So, for one, the proxy is not
  written to `dnf.conf`.
workaround: Copy `centos.yml` to `rocky.yml` or `almalinux.yml` in the bootstrap role's `tasks`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12264
examples:
  - expect: possible
    text: |
      On Rocky the bootstrap tasks are skipped, so dnf has no proxy.
  - expect: none
    text: |
      On Rocky the bootstrap takes ten minutes.
  - expect: possible
    title: "Rocky Linux behind a proxy"
    text: |
      Downloads work, and dnf times out.

      Kubespray version: v2.27.0
