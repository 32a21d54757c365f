title: Only the last entry of crio_registry_auth works
kind: bug
possible:
  - words: [crio_registry_auth, multiple|several|two|second|more than one|only last|only one|duplicate|invalid json]
  - words: [cri-o|crio|config.json, auths, duplicate|multiple|twice]
  - all:
      - about: [crio_registry_auth]
      - version: { kubespray: "<=2.30.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12845
cause: >-
  The template wrote one `auths` key for each registry into `/etc/crio/config.json`, so the earlier ones can be lost.
workaround: Merge the registries under one `auths` key in `/etc/crio/config.json`.
fix: >-
  After upgrading, run the playbook again. The correction is also on the `release-2.27`, `release-2.28` and
  `release-2.29` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12845
  - https://github.com/kubernetes-sigs/kubespray/pull/12884
  - https://github.com/kubernetes-sigs/kubespray/pull/12885
  - https://github.com/kubernetes-sigs/kubespray/pull/12886
examples:
  - expect: possible
    text: |
      With two registries in crio_registry_auth, pulls from the first are unauthorized.
  - expect: none
    text: |
      How do I store the password for crio_registry_auth in a vault?
  - expect: possible
    title: "crio_registry_auth and our mirrors"
    text: |
      Pulls from Quay work, and those from Harbor are refused.

      Kubespray version: v2.29.0
