title: kubeadm's health check job times out on a later control plane node
kind: bug
likely:
  - all:
      - any:
          - log: "[ERROR CreateJob]: Job <*> did not complete"
          - log: upgrade-health-check<*> did not complete
      - any:
          - log: Upgrade other control plane nodes
          - log: Upgrade other masters
          - words: [second|third|other|secondary, control plane|control-plane|master]
possible:
  - log: upgrade-health-check<*> did not complete
  - words: [upgrade-health-check|upgrade health check, fail|failure|timeout|time out|not complete]
  - words: [kubeadm|upgrade, health check job|health check pod|createjob, fail|failure|timeout|time out|not complete]
  - log: "[ERROR CreateJob]"
  - about: [upgrade-health-check|createjob]
  - all:
      - about: [upgrade other control plane|upgrade other master]
      - symptom: [upgrade-fails, task-fails]
      - version: { kubespray: ">=2.26.0" }
      - not: { log: "FAILED!" }
unless:
  # On the first node the job really could not run, for instance with every node drained.
  - all:
      - regex: "Upgrade first (control plane|master)"
      - not: { regex: "Upgrade other (control plane|master)" }
  - words: [single node|single-node]
fixed: { kubespray: ["2.27.1", "2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12015
cause: >-
  Kubespray ran `kubeadm upgrade apply` on every control plane node, though only the first needs it. Each time, kubeadm
  gives a test job just 15 seconds, which a cluster in mid-upgrade can miss.
workaround: The failure comes and goes, so wait until all nodes are Ready and run `upgrade-cluster.yml` again.
fix: With the newer Kubespray, run `upgrade-cluster.yml` again, which uses `kubeadm upgrade node` after the first node.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12009
  - https://github.com/kubernetes/kubeadm/issues/3050
examples:
  - expect: likely
    text: |
      TASK [kubernetes/control-plane : Kubeadm | Upgrade other control plane nodes] ***
      fatal: [cp-3]: FAILED! => {"rc": 1, "stderr": "[upgrade/health] FATAL: [preflight] Some fatal errors occurred:\n\t[ERROR CreateJob]: Job \"upgrade-health-check-x7k2p\" in the namespace \"kube-system\" did not complete in 15s"}
  - expect: none
    text: |
      TASK [kubernetes/control-plane : Kubeadm | Upgrade first control plane node] ***
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "[ERROR CreateJob]: Job \"upgrade-health-check-x7k2p\" in the namespace \"kube-system\" did not complete in 15s"}
  - expect: possible
    text: |
      The upgrade stops here:
      ```
      [ERROR CreateJob]: Job
      ```
