title: Upgrading the other control plane nodes fails with "invalid phase name"
kind: bug
likely:
  - log: "invalid phase name: addon/coredns"
possible:
  - words:
      - skipPhases|skip-phases
      - upgrade node|other control plane
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|invalid
  - all:
      - symptom: upgrade-fails
      - words: [upgrade, to 1.31|to v1.31|to kubernetes 1.31]
      - version: { kubespray: "2.28.1" }
      - not: { log: FAILED! }
      - not: { words: [drain|pdb|download|etcd] }
  - all:
      - about: [upgrade other control plane|kubeadm upgrade node|second control plane|second master, upgrade]
      - symptom: upgrade-fails
      - version: { kubespray: ">=2.28.1" }
      - not: { log: "FAILED!" }
  - all:
      - about: [skipphases|skip-phases|invalid phase, upgrade]
      - version: { kubespray: ">=2.28.1" }
affected: { kubespray: ">=2.28.1" }
fixed: { kubespray: ["2.29.0"] }
cause: >-
  In 2.28.1 two `skipPhases` lists are swapped in kubeadm's configuration, so `kubeadm upgrade node` is told to skip
  `addon/coredns`. Before Kubernetes 1.32 it has no such phase.
workaround: >-
  In `kubeadm-config.v1beta4.yaml.j2`, make the `skipPhases` loop under `node:` use `kubeadm_upgrade_node_phases_skip`,
  and the one under `apply:` use `kubeadm_init_phases_skip`.
fix: >-
  Run `upgrade-cluster.yml` again with the corrected template. The correction is also on the `release-2.28` branch,
  untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12524
  - https://github.com/kubernetes-sigs/kubespray/pull/12367
examples:
  - expect: likely
    text: |
      TASK [kubernetes/control-plane : Kubeadm | Upgrade other control plane nodes to 1.31.9] ***
      fatal: [node1]: FAILED! => {"cmd": "kubeadm upgrade node --config=/etc/kubernetes/kubeadm-config.yaml --skip-phases=", "msg": "non-zero return code", "rc": 1, "stderr": "invalid phase name: addon/coredns"}
  - expect: none
    text: |
      kubeadm init --skip-phases=addon/coredns
      [init] Using Kubernetes version: v1.31.9
  - expect: none
    title: "Upgrade to 1.31 hangs at drain"
    text: |
      Kubespray version: v2.28.1
      The upgrade to 1.31 fails, since the drain waits for a PDB forever.
