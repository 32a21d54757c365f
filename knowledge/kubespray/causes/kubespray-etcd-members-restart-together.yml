title: All etcd members restart at the same time
kind: bug
possible:
  - words: [etcd, restart, simultaneously|at same time|at once|in parallel, all|members|nodes|instances]
  - all:
      - about: [etcd, restart, quorum|downtime|outage|simultaneously|at same time|at once|in parallel]
      - version: { kubespray: "<=2.27.0" }
      - words: [all members|all etcd|all nodes|every member|all three]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11677
cause: The handler restarted etcd on every member at once, so the cluster lost quorum and the API was briefly down.
workaround: Run the playbook with `--forks 1`.
fix: After upgrading, Kubespray restarts only a minority at a time.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11677
examples:
  - expect: possible
    text: |
      During the upgrade all etcd members restart at the same time.
  - expect: none
    text: |
      One etcd member restarts every hour.
