title: An upgrade has to go through every minor release
kind: by-design
topic: "one minor at a time|one release at a time|one version at a time|skip version|skip release"
likely:
  - log: is too high; kubeadm can upgrade only 1 minor version at a time
  - log: "[upgrade<*>FATAL: this version of kubeadm only supports deploying clusters with the control plane version"
  - all:
      - log: this version of kubeadm only supports deploying clusters with the control plane version
      - regex: 'kubeadm\W+upgrade|upgrade.cluster\.yml|Upgrade first (control plane|master)'
  - log: Your version of calico is not fresh enough for upgrade
possible:
  - log: this version of kubeadm only supports deploying clusters with the control plane version
  - words:
      [
        upgrade,
        skip release|skip version|skip minor|skip several|skip two|skip intermediate|straight to latest|directly to latest,
      ]
  - about:
      - upgrade
      - skip version|skip release|skip minor|skipping versions|multiple versions at once|several versions at once|several releases at once|two minor versions|in one step|in one go|upgrade path
cause: >-
  kubeadm moves a cluster by one Kubernetes minor at a time, and a Kubespray release upgrades only what the one before it
  installed. The `master` branch can already be a step further than the latest tag.
fix: >-
  Check out the tag of the next minor Kubespray release, install its `requirements.txt`, and run `upgrade-cluster.yml`
  with a `kube_version` at most one minor above the cluster's. Repeat for each release; patch releases can be left out.
ask: [kubespray-version, kubernetes-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#multiple-upgrades
  - https://github.com/kubernetes-sigs/kubespray/issues/12880
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/check.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "[upgrade] FATAL: this version of kubeadm only supports deploying clusters with the control plane version >= 1.32.0. Current version: v1.30.4"}
  - expect: possible
    text: We skipped two releases in this upgrade, and now the playbook stops halfway.
  - expect: none
    text: The upgrade skips the task that restarts containerd, although its version changed.
  - expect: possible
    title: "Upgrade path from 2.22 to 2.29?"
    text: |
      We are far behind and have one weekend.
