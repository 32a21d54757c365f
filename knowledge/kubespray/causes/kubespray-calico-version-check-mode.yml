title: The check of Calico's version fails under --check
kind: bug
possible:
  - all:
      - log: Assert that current calico version is enough for upgrade
      - any:
          - regex: ansible-playbook .*(--check|-C)\b
          - words: [check mode|dry run|--check]
      - log: calico_version_on_server<*>
  - words: [check mode|dry run, calico version, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - about: [calico version|calico_version_on_server, check mode|dry run]
overrides: [kubespray-check-mode-fails]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12586
cause: >-
  In check mode Ansible skipped the command that reads the running Calico version, and the assertion after it had
  nothing to compare.
workaround: 'Add `check_mode: false` to the task "Get current calico version". A real run is not affected.'
fix: After upgrading, run the check again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12586
examples:
  - expect: possible
    text: |
      In check mode the calico version assertion fails.
  - expect: none
    text: |
      The calico version assertion fails when I upgrade from 3.19.
