title: A node could not be drained in time
kind: environment
fallback: true
topic: "set drain_timeout|set drain_fallback_enabled"
possible:
  - log: "msg: Failed to drain node <*>"
  - log: "FAILED - RETRYING<*>Drain node (1 retries left)"
  - all:
      - symptom: [upgrade-fails, scaling-fails]
      - any:
          - log: drain did not complete within
          - words: ["drain node|drain task|draining", "hang|hung|stuck|time out|timeout"]
  - all:
      - about: [drain, fail|hang|hung|stuck|time out|timeout|not finish|forever]
      - symptom: [upgrade-fails, scaling-fails, task-fails]
      - not: { words: [ssh] }
      - not: { log: "FAILED!" }
cause: >-
  Kubespray evicts a node's pods before it upgrades or removes it, and gives up after a few tries of six minutes each.
  The output of `kubectl drain` names the pods that stayed.
fix: |-
  - If a budget forbids the eviction, `kubectl get pdb -A` shows it with no allowed disruptions.
  - If pods stay in `Terminating`, check that the node is Ready, and look at their finalizers and volumes.
  - If they only need longer, raise `drain_timeout` and `drain_grace_period`.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#graceful-upgrade
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/upgrade/pre-upgrade/defaults/main.yml
examples:
  - expect: possible
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Failed to drain node worker-2"}
  - expect: none
    text: |
      TASK [upgrade/pre-upgrade : Drain node] ***
      changed: [worker-2 -> cp-1]
  - expect: possible
    title: "Drain takes forever"
    text: |
      The upgrade is stuck on one worker.
