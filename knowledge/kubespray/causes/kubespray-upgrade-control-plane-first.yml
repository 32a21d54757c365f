title: An upgrade with --limit has to start with the control plane and etcd
kind: by-design
possible:
  - words:
      [
        upgrade,
        limit,
        worker|kube_node,
        before control plane|before master|worker first|without control plane|without master,
      ]
  - words:
      [
        upgrade,
        worker|kube_node,
        newer than control plane|newer than master|ahead of control plane|worker before control plane|worker before master,
      ]
  - words:
      [upgrade, limit, control plane|master|apiserver|api server, still old|old version|previous version|not upgrade]
  - all:
      - symptom: upgrade-fails
      - regex: 'upgrade[-_]cluster\.ya?ml.* (--limit[ =]|-l )'
      - words: ["only worker|worker only|worker first", "control plane|master", "not upgrade|still on|still run|old version"]
  - about:
      - upgrade only worker|upgrade worker only|upgrade single worker|upgrade one worker|upgrade worker first|upgrade worker before
      - limit|order|control plane|master
cause: >-
  `--limit` upgrades the hosts that you name and no others. Workers taken first end up with a kubelet newer than the API
  server, which Kubernetes does not support.
fix: |-
  1. Run `playbooks/facts.yml` with no limit.
  2. Run `upgrade-cluster.yml --limit "kube_control_plane:etcd"`.
  3. Then upgrade the workers, in any order and batch size.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#node-based-upgrade
  - https://github.com/kubernetes-sigs/kubespray/pull/7785
examples:
  - expect: possible
    text: I upgraded the workers first with --limit, to try the new release on them, and they are NotReady now.
  - expect: none
    text: The control plane is upgraded. When I upgrade one worker with --limit, its containerd does not restart.
  - expect: possible
    title: "Can I upgrade only workers?"
    text: |
      I would pass them to --limit and do the rest next month.
