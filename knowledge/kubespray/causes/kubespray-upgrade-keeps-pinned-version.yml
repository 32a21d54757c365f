title: A kube_version in the inventory holds the cluster at its old version
kind: misconfiguration
topic: "kube_version"
possible:
  - all:
      - words:
          - upgrade|upgrade-cluster.yml
          - cluster|kubernetes|k8s|server version|control plane
          - still on old version|still old version|still same version|still on same version|stay on old version|stay at old version|remain on old version|remain same version|version not change|version unchanged|version stay same|version remain same
      - not: { log: FAILED! }
  - all:
      - about:
          - upgrade
          - kubernetes version|k8s version|cluster version|kubectl version
          - not change|unchanged|still same|stay same|remain same|still old|not update
      - not: { log: "FAILED!" }
unless:
  - regex: '(-e|--extra-vars)[ =]\W*kube_version'
  - words: ["calico version|cilium version|etcd version|containerd version|coredns version|kubelet version", "not change|same|unchanged|old"]
cause: >-
  A newer checkout changes only the default. Up to 2.27 the sample inventory set `kube_version`, so a copy of it keeps
  the version of the release that it came from.
fix: >-
  Find it with `grep -r kube_version <inventory>`, remove it or raise it by one minor version, and run
  `upgrade-cluster.yml` again.
ask: [changed-variables]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#multiple-upgrades
examples:
  - expect: possible
    text: |
      I checked out the next tag and the upgrade went through, but the Kubernetes version didn't change.
  - expect: none
    text: |
      The upgrade moved Kubernetes to 1.33, and now the ingress is slow.
  - expect: possible
    title: "Upgrade does nothing"
    text: |
      The playbook is green. The Kubernetes version did not change.
