title: With --limit, the other hosts' fallback_ip is missing even after facts.yml
kind: bug
likely:
  - all:
      - log: has no attribute 'fallback_ip'
      - regex: ' --limit\b|ansible-playbook .* -l '
      - version: { kubespray: "2.27.0" }
possible:
  - all:
      - any:
          - log: has no attribute 'fallback_ip'
          - words: [fallback_ip, undefined|not define|missing|no attribute]
      - any:
          - regex: ' --limit\b|ansible-playbook .* -l '
          - words: [limit]
  - all:
      - about: [limit, scale|add node|add new node|add worker|new node|new worker|upgrade]
      - regex: ' --limit\b|ansible-playbook .* -l '
      - symptom: [scaling-fails, upgrade-fails, task-fails]
      - version: { kubespray: ">=2.27.0" }
      - not: { log: "FAILED!" }
      - not: { regex: excluded hosts|facts cache|has no attribute|HTTP Error|non-zero return code }
overrides: [kubespray-limit-without-facts]
affected: { kubespray: ">=2.27.0 <2.28.0" }
fixed: { kubespray: ["2.27.1"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12182
cause: >-
  Kubespray 2.27.0 computes `fallback_ip` for each host during the run, and did not put it in the fact cache. Hosts that
  the limit leaves out have none.
workaround: Run without `--limit`, or set `ip` for every host in the inventory.
fix: After upgrading, run `playbooks/facts.yml` once without a limit, then repeat your command.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12182
  - https://github.com/kubernetes-sigs/kubespray/pull/11598
examples:
  - expect: likely
    text: |
      Kubespray version: v2.27.0

      ansible-playbook -i hosts scale.yml --limit w4

      TASK [kubernetes/node : Nginx-proxy | Write nginx-proxy configuration] ***
      fatal: [node1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible.vars.hostvars.HostVarsVars object' has no attribute 'fallback_ip'"}
  - expect: none
    text: |
      ansible-playbook -i hosts scale.yml --limit w4

      ok: [w4] => {"ansible_facts": {"fallback_ip": "10.0.0.14"}}
