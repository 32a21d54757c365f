title: The Flatcar bootstrap fails on ansible_interpreter_python_fallback
kind: bug
likely:
  - log: "'ansible_interpreter_python_fallback' is undefined"
possible:
  - about: [ansible_interpreter_python_fallback]
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11270
cause: The task appended to this variable, which is undefined unless you set it.
workaround: "Set `ansible_interpreter_python_fallback: []` in your inventory."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11268
  - https://github.com/kubernetes-sigs/kubespray/pull/11270
examples:
  - expect: likely
    text: |
      TASK [bootstrap-os : Make interpreter discovery works on Flatcar] ***
      fatal: [node1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_interpreter_python_fallback' is undefined"}
  - expect: none
    text: |
      ansible_interpreter_python_fallback: [/opt/bin/python]
