title: A PodDisruptionBudget keeps Kubespray from draining the node
kind: by-design
topic: "pdb|poddisruptionbudget|disruption budget"
likely:
  - all:
      - log: Cannot evict pod as it would violate the pod's disruption budget
      - any:
          - log: unable to drain node
          - log: drain did not complete within
          - log: "FAILED!<*>Cannot evict pod as it would violate"
possible:
  - words: [drain, pdb|poddisruptionbudget|disruption budget, fail|failure|stuck|hang|block|timeout|time out]
  - all:
      - symptom: [upgrade-fails, scaling-fails]
      - log: Cannot evict pod as it would violate the pod's disruption budget
      - not: { log: "node/<*> drained" }
  - all:
      - about: [pdb|poddisruptionbudget|disruption budget, drain|evict]
      - symptom: [upgrade-fails, scaling-fails, task-fails]
  - all:
      - about: [drain|evict, longhorn|rook|ceph osd]
      - symptom: [upgrade-fails, scaling-fails]
      - words: [not evict|stuck|hang|time out|timeout]
unless:
  - regex: 'drain_fallback_enabled\W+true'
cause: >-
  Kubespray evicts a node's pods before it upgrades or removes the node, and stops when a budget allows no eviction.
  One replica with `minAvailable: 1` never allows one.
fix: >-
  Find the budget with no allowed disruptions in `kubectl get pdb -A`, add a replica or loosen it, and run the playbook
  again. In an upgrade, `drain_fallback_enabled: true` deletes such pods after a failed drain, which takes their service down
  until they restart.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/8094
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/upgrade/pre-upgrade/defaults/main.yml
examples:
  - expect: likely
    text: |
      TASK [upgrade/pre-upgrade : Drain node] ****************************************
      fatal: [worker-2 -> cp-1]: FAILED! => {"rc": 1, "stderr": "error when evicting pods/\"db-0\" -n \"shop\" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.\nerror: unable to drain node \"worker-2\""}
  - expect: none
    text: |
      error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      pod/db-0 evicted
      node/worker-2 drained
  - expect: possible
    title: "PodDisruptionBudget and upgrades"
    text: |
      The upgrade hangs on the second worker. It is still draining after ten minutes.
