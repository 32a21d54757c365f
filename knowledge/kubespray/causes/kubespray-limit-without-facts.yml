title: A run with --limit needs cached facts for the hosts that it leaves out
kind: by-design
topic: "run facts.yml|run facts playbook"
likely:
  - log: does not support '--limit' without a populated facts cache
  - log: "assertion: uncached_hosts | intersect(excluded_hosts)"
  - log: The following excluded hosts are not cached
possible:
  - all:
      - regex: 'has no attribute \W*(ansible_default_ipv[46]|ansible_hostname|main_ips?|main_access_ips?)\b'
      - any:
          - regex: " --limit\\b|ansible-playbook .* -l "
          - words: [limit, scale|scale.yml|upgrade|playbook|add node|new node]
  - words: [limit, fact cache|cached facts|facts.yml, fail|failure|error|missing|undefined]
  - all:
      - symptom: [scaling-fails, upgrade-fails, task-fails]
      - regex: " --limit\\b|ansible-playbook .* -l "
      - any:
          - regex: 'HostVarsVars\W*( object\W*)? has no attribute'
          - all: [{ log: "Write nginx-proxy configuration" }, { log: AnsibleUndefinedVariable }]
          - words: ["main_ip|main_access_ip|fallback_ips|ansible_default_ipv4", "undefined|not defined|missing|no attribute"]
  - all:
      - about:
          - limit
          - scale.yml|scale playbook|add node|add new node|add worker|new node|new worker|upgrade-cluster.yml
          - facts|undefined|hostvars|cache
      - not: { words: [cpu limit|memory limit|rate limit|resource limit] }
  - about: [facts cache|fact cache|excluded hosts, limit]
unless:
  # For a while before 2.27.0 the check wrongly counted localhost.
  - log: "excluded hosts are not cached: ['localhost']"
cause: >-
  Kubespray writes every node's address into the configuration, and with `--limit` it can take the others' only from
  Ansible's fact cache. That lives in `/tmp` for a day, so a new container or CI job starts without it.
fix: >-
  Run `ansible-playbook -i <inventory> -b playbooks/facts.yml` with no limit, then repeat your command on the same machine,
  without `--flush-cache`. Every node has to be reachable for that. Before 2.29, `facts.yml` finds the workers only if your
  inventory defines the `k8s_cluster` group.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#2-run-scaleyml
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
  - https://github.com/kubernetes-sigs/kubespray/issues/11587
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#node-based-upgrade
examples:
  - expect: likely
    text: |
      fatal: [worker-4]: FAILED! => {"assertion": "uncached_hosts | intersect(excluded_hosts) == []", "msg": "Kubespray does not support '--limit' without a populated facts cache for the excluded hosts.\nPlease run the facts.yml playbook first without '--limit'.\nThe following excluded hosts are not cached: ['cp-1', 'worker-1']\n"}
  - expect: possible
    text: |
      $ ansible-playbook -i inventory/prod -b scale.yml --limit worker-4
      fatal: [worker-4]: FAILED! => {"msg": "'dict object' has no attribute 'ansible_default_ipv4'"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if any host not in '--limit' does not have a fact cache] ***
      ok: [worker-4] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    title: "Adding a worker with --limit"
    text: |
      We run scale.yml from a new CI container. It says that a variable of another host is undefined.
  - expect: none
    title: "Rate limit when adding a node"
    text: |
      The image cache does not help.
