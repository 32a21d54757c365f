title: facts.yml is in the playbooks folder
kind: misconfiguration
likely:
  - log: "the playbook: facts.yml could not be found"
possible:
  - words: [missing facts.yml|facts.yml playbook missing|facts.yml not exist|facts.yml not found|not find facts.yml]
  - about: [where is facts.yml|facts.yml gone|facts.yml missing|no facts.yml]
affected: { kubespray: ">=2.22.0" }
cause: It moved to `playbooks/` in Kubespray 2.22.0. Unlike `cluster.yml`, it has no counterpart at the top of the repository.
fix: From the top of the repository, run `ansible-playbook playbooks/facts.yml -b -i <inventory>`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md
  - https://github.com/kubernetes-sigs/kubespray/issues/10402
  - https://github.com/kubernetes-sigs/kubespray/issues/12100
examples:
  - expect: likely
    text: "ERROR! the playbook: facts.yml could not be found"
  - expect: possible
    text: The guide tells me to refresh the facts first, but I can't find facts.yml.
  - expect: none
    text: "ERROR! the playbook: site.yml could not be found"
