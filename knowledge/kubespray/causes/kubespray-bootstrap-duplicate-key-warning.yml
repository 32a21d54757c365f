title: Ansible warns about a duplicate key in the bootstrap role
kind: noise
likely:
  - regex: bootstrap.os/tasks/main.yml.*duplicate dict key \(paths\)
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12488
cause: A YAML merge in the role sets `paths` twice. The last value is the intended one.
fix: Nothing needs doing.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12488
examples:
  - expect: likely
    text: |
      [WARNING]: While constructing a mapping from /kubespray/roles/bootstrap_os/tasks/main.yml, line 29, column 7, found a duplicate dict key (paths). Using last defined value only.
  - expect: none
    text: |
      [WARNING]: While constructing a mapping from /inventory/all.yml, line 2, column 1, found a duplicate dict key (bin_dir). Using last defined value only.
