title: Ansible warns about the ara_default callback
kind: noise
likely:
  - log: Skipping callback plugin 'ara_default'
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12490
cause: Kubespray's `ansible.cfg` still enabled a callback that only its own CI had used.
fix: Nothing needs doing.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12490
examples:
  - expect: likely
    text: |
      [WARNING]: Skipping callback plugin 'ara_default', unable to load
  - expect: none
    text: |
      [WARNING]: Skipping callback plugin 'junit', unable to load
