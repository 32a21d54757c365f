title: Ansible is not reading Kubespray's ansible.cfg
kind: misconfiguration
topic: "set ansible_config|set roles_path|set ansible_library"
likely:
  - log: the role 'kubespray-defaults' was not found
  - log: the role 'kubespray_defaults' was not found
  - log: the role 'dynamic_groups' was not found
  - log: the role 'bootstrap-os' was not found
  - log: the role 'bootstrap_os' was not found
  - log: the role 'validate_inventory' was not found
  - all:
      - log: Ansible is being run in a world writable directory
      - any:
          - log: the role <*> was not found
          - log: couldn't resolve module/action 'kube'
possible:
  - log: couldn't resolve module/action 'kube'
  - words: ["kubespray-defaults|dynamic_groups|bootstrap-os|validate_inventory", "role", "not found|not find"]
  - about: [world writable, ansible.cfg|role]
  - about:
      - role not found|not find role
      - wsl|another directory|other directory|different directory|outside|submodule|awx|ansible.cfg
  - about: [kube module|module kube|task kube|fqcn|fully-qualified collection name, kube, import|collection|not find|not resolve]
unless:
  # Installed as a collection, Kubespray is found without that file.
  - regex: "kubernetes_sigs[./]kubespray"
  # The checkout's roles are searched, so this release has no role of that name.
  - regex: 'was not found in .*kubespray[^/: ]*/roles'
  - all:
      - regex: 'the role \W*(kubespray_defaults|bootstrap_os|validate_inventory)\W* was not found'
      - version: { kubespray: "<2.28.0" }
cause: >-
  That file says where the roles and the `kube` module are. Ansible reads it only from the current directory, and not even
  there if everyone can write to it, as under `/mnt/c` in WSL.
fix: >-
  Run `ansible-playbook` from the root of the checkout, with `ANSIBLE_CONFIG=$PWD/ansible.cfg` if `ansible --version` names
  another config file or none. With a config of your own, point `roles_path` and `library` at the checkout's `roles` and `library`.
ask: [ansible-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/10298
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/ansible.md#troubleshooting-ansible-issues
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/ansible.cfg
examples:
  - expect: likely
    text: ERROR! the role 'dynamic_groups' was not found in /srv/kubespray/playbooks/roles:/etc/ansible/roles:/srv/kubespray/playbooks
  - expect: none
    text: ERROR! the role 'site-hardening' was not found in /srv/kubespray/playbooks/roles:/srv/kubespray/roles
  - expect: none
    text: ERROR! the role 'kubespray_defaults' was not found in /srv/site/roles:/srv/kubespray/roles:/usr/share/kubespray/roles
  - expect: none
    text: |
      Kubespray version: v2.27.0

      ERROR! the role 'kubespray_defaults' was not found in /srv/site/roles:/srv/k8s/roles
  - expect: possible
    title: "Roles not found when running from AWX"
    text: |
      The job stops at once. From my laptop the same checkout works.
