title: With --limit, Kubespray 2.26.0 has no address for the hosts that are left out
kind: bug
possible:
  - all:
      - regex: fallback_ips.*dict object\W* has no attribute|dict object\W* has no attribute.*fallback_ips
      - any:
          - regex: ' --limit\b|ansible-playbook .* -l '
          - words: [limit]
  - words: [fallback_ips, limit]
  - all:
      - about: [limit, scale|add node|add new node|add worker|new node|new worker|upgrade]
      - regex: ' --limit\b|ansible-playbook .* -l '
      - symptom: [scaling-fails, upgrade-fails, task-fails]
      - version: { kubespray: ">=2.26.0" }
      - not: { log: "FAILED!" }
      - not: { regex: excluded hosts|facts cache|has no attribute|HTTP Error|non-zero return code }
affected: { kubespray: ">=2.26.0" }
fixed: { kubespray: ["2.26.1", "2.27.0"] }
cause: >-
  Under a limit, `fallback_ips` held only the hosts of the play and the first control plane node. Templates that list
  every node then fail on the others' names.
workaround: Run without `--limit`, or set `ip` for every host in the inventory.
fix: From 2.27.0, run `playbooks/facts.yml` without a limit first.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12063
examples:
  - expect: possible
    text: |
      When I use a limit, fallback_ips lacks the second control plane node.
  - expect: none
    text: |
      What is fallback_ips for?
