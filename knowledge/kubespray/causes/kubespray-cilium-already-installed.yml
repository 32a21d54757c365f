title: Kubespray runs "cilium install" over a Cilium that is already there
kind: bug
topic: "set cilium_remove_old_resources"
likely:
  - log: "Unable to install Cilium: cannot re<*>use a name"
  - log: "Unable to install Cilium: Unable to continue with install"
  - all:
      - any:
          - log: cannot re-use a name that is still in use
          - log: exists and cannot be imported into the current release
      - regex: 'network_plugin/cilium|bin/cilium|cilium install|(ServiceAccount|ConfigMap|ClusterRole|DaemonSet) \W*cilium'
possible:
  - words: [cilium install|install cilium, fail|failure, second run|second time|rerun|re-run|already installed]
  - words:
      [
        cilium,
        cluster.yml|playbook|install,
        not idempotent|already installed|already exist|second run|second time,
        fail|failure|error|not idempotent,
      ]
  - words:
      [cilium, upgrade, "2.27|v2.27|2.27.0|v2.27.0", "2.28|v2.28|2.28.0|v2.28.0", fail|failure|break|broke|broken|error]
  - all:
      - words: [cilium install|install cilium, fail|failure|error]
      - words:
          - cluster.yml|playbook
          - second run|second time|rerun|re-run|run again
          - only|first run work|break|not idempotent
      - not: { log: FAILED! }
  - words: [cilium, helm, ownership|name still in use|name already in use|release already exist]
  - all:
      - about:
          - cilium
          - upgrade|rerun|re-run|second run|second time|run again|idempotent|existing cluster
          - fail|failure|error|playbook stop
      - version: { kubespray: ">=2.28.0" }
      - symptom: [task-fails, upgrade-fails, scaling-fails]
      - not: { symptom: pod-crashes }
      - not: { log: "FAILED!" }
# Released in 2.28.0; commits from before that count as 2.27.0.
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12254
cause: >-
  Kubespray 2.28.0 switched to the Cilium CLI and always calls `install`. That fails on an existing Helm release, and on
  the resources that 2.27 created without Helm.
workaround: Pass `--skip-tags cilium` to finish the run with the Cilium that you have.
fix: >-
  A cluster that comes from 2.27 also needs `-e cilium_remove_old_resources=true` once (2.28.1 to 2.29.1 have it). That
  deletes the old Cilium, so the pod network is down until the new one runs.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12252
  - https://github.com/kubernetes-sigs/kubespray/issues/12392
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"cmd": ["/usr/local/bin/cilium", "install", "--version", "1.17.3"], "rc": 1, "stderr": "\nError: Unable to install Cilium: cannot re-use a name that is still in use"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "\nError: Unable to install Cilium: values don't meet the specifications of the schema(s) in the following chart(s):"}
  - expect: possible
    text: The Cilium install task fails. That happens only when I run cluster.yml a second time.
  - expect: possible
    text: For Cilium, Helm says that the name is still in use.
  - expect: possible
    title: "Trouble with Cilium"
    text: |
      The first run was fine. When we run again, the playbook stops at the network plugin.

      Kubespray version: v2.28.0
  - expect: none
    title: "Cilium drops UDP after the upgrade"
    text: |
      The playbook itself ends without errors.

      Kubespray version: v2.28.0
