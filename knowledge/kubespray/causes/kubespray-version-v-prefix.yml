title: The leading "v" of a version does not suit this Kubespray release
kind: misconfiguration
likely:
  - log: kube_version is version(kube_version_min_required<*>Version comparison<*>not supported between
  - log: kube_version is version(kube_version_min_required, '>=')' failed. The error was
  - log: conditional check 'not <*>_version.startswith('v')' failed
  - log: "assertion: <*>_version.startswith('v')"
  - log: normalized to not use a leading 'v'
  - all:
      - regex: 'has no attribute u?[^\w ]*v[0-3]\.\d+\.\d+'
      - log: "'dict object' has no attribute 'v<*>"
      - regex: 'kubespray_defaults|validate_inventory|bootstrap_os'
possible:
  - words: [kube_version, v prefix|leading v|prefix v|start with v, fail|failure|error|crash|break|broke|broken]
  - words: [version, leading v|v prefix, complain|error|fail|failure|reject]
  - words: [kube_version|kubernetes version, version comparison fail|version comparison error|not compare version]
  - all:
      - symptom: [task-fails, upgrade-fails, download-fails]
      - regex: '\bkube_version\W{1,4}v1\.\d+'
      - version: { kubespray: ">=2.28.0" }
      - not: { log: FAILED! }
  - all:
      - symptom: [download-fails, image-pull-fails]
      - regex: '[/:]vv\d+\.\d+\.\d+'
  - all:
      - about: [v prefix|leading v|prefix v, version]
      - not: { words: [image tag] }
  - all:
      - symptom: [task-fails, upgrade-fails, download-fails]
      - regex: '(^|[^#] )(calico|cilium|etcd|containerd|helm|metallb|crio)_version\W{1,4}v\d+\.\d+'
      - version: { kubespray: ">=2.28.0" }
      - not: { log: "FAILED!" }
unless:
  - log: kube_version_min_required<*>kube_version' is undefined
overrides: [kubespray-version-not-in-checksums, kubespray-kube-version-below-minimum]
cause: >-
  Version variables lost their leading `v` in Kubespray 2.28.0. Your inventory or `-e` option uses the spelling from
  the other side of that change.
fix: >-
  From Kubespray 2.28.0, write `kube_version: 1.32.2` and drop the `v` from every other `*_version` too; `'str' and
  'int'` in the error means a `v` too many. Up to 2.27, write `kube_version: v1.31.4`; there `'int' and 'str'` means
  that the `v` is missing.
ask: [inventory-vars, kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12056
  - https://github.com/kubernetes-sigs/kubespray/issues/13163
  - https://github.com/kubernetes-sigs/kubespray/issues/12000
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "The conditional check 'kube_version is version(kube_version_min_required, '>=')' failed. The error was: Version comparison failed: '<' not supported between instances of 'str' and 'int'"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "The conditional check 'docker_version is version('20.10', '>=')' failed. The error was: Version comparison failed: '<' not supported between instances of 'str' and 'int'"}
  - expect: possible
    text: The validation complains about a leading v in one of my versions.
  - expect: possible
    text: I set kube_version, and now the version comparison fails.
  - expect: possible
    text: |
      Failed to pull image "quay.io/metallb/speaker:vv0.13.9": not found
  - expect: possible
    title: "Where did the v prefix go?"
    text: |
      Our pinned versions all have one.
