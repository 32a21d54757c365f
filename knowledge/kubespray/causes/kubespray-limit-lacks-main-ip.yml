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
