title: With --limit, the other hosts' main_ip is missing even after facts.yml
kind: bug
likely:
  - all:
      - regex: 'has no attribute \W*main_(access_)?ips?\b'
      - regex: ' --limit\b|ansible-playbook .* -l '
      - version: { kubespray: ">=2.28.0 <2.29.0" }
possible:
  - all:
      - any:
          - regex: 'has no attribute \W*main_(access_)?ips?\b'
          - words: ["main_ip|main_access_ip", "undefined|not defined|missing|no attribute|not exist"]
          - all: [{ symptom: scaling-fails }, { words: [kubelet_systemd_hardening] }]
      - any:
          - regex: ' --limit\b|ansible-playbook .* -l '
          - words: [limit]
  - all:
      - about: [limit, scale|add node|add new node|add worker|new node|new worker|upgrade]
      - regex: ' --limit\b|ansible-playbook .* -l '
      - symptom: [scaling-fails, upgrade-fails, task-fails]
      - version: { kubespray: ">=2.28.0 <=2.29.0" }
      - not: { log: "FAILED!" }
      - not: { regex: excluded hosts|facts cache|has no attribute|HTTP Error|non-zero return code }
  - all:
      - about:
          - scale.yml|scale playbook|scale cluster|add node|add new node|add worker|add new worker
          - undefined|hostvars|no attribute
      - regex: ' --limit\b|ansible-playbook .* -l '
      - version: { kubespray: ">=2.28.0 <=2.29.0" }
      - not: { regex: excluded hosts|facts cache|has no attribute|HTTP Error|non-zero return code }
  - all:
      - about: [main_ip|main_access_ip, cache|cacheable|facts|limit|scale|undefined]
      - version: { kubespray: ">=2.28.0" }
overrides: [kubespray-limit-without-facts]
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12243
cause: >-
  Kubespray 2.28 computes `main_ip` and `main_access_ip` for each host during the run, and did not put them in the fact
  cache. Hosts that the limit leaves out have none.
workaround: >-
  Run without `--limit`, or use the tip of the `release-2.28` branch, which has the fix in no tag yet.
fix: >-
  After upgrading, run `playbooks/facts.yml` once without a limit, then repeat your command.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12405
  - https://github.com/kubernetes-sigs/kubespray/issues/12242
  - https://github.com/kubernetes-sigs/kubespray/issues/12531
  - https://github.com/kubernetes-sigs/kubespray/pull/12601
examples:
  - expect: likely
    text: |
      Kubespray version: v2.28.0

      $ ansible-playbook -i inventory/prod -b scale.yml --limit worker-4
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'main_access_ip'"}
  - expect: none
    text: |
      Kubespray version: v2.28.0

      $ ansible-playbook -i inventory/prod -b scale.yml --limit worker-4
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "'dict object' has no attribute 'stdout'"}
  - expect: possible
    title: "Cannot scale with --limit"
    text: |
      I ran facts.yml first, and the playbook still fails.
      ```
      ansible-playbook -i inventory/prod scale.yml --limit worker-7
      ```

      Kubespray version: v2.28.1
