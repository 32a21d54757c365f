title: Ansible warns that a variable uses a reserved name
kind: noise
likely:
  - regex: Found variable using reserved name\W+(namespace|query)\b
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12463
cause: Kubespray named two of its own variables `namespace` and `query`.
fix: Nothing needs doing.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12463
examples:
  - expect: likely
    text: |
      [WARNING]: Found variable using reserved name: namespace
  - expect: none
    text: |
      [WARNING]: Found variable using reserved name: port
