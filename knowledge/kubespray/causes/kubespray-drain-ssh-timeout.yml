title: The SSH connection drops during a long drain
kind: bug
possible:
  - words: [drain|draining, ssh|shared connection, timeout|time out|closed|drop|disconnect|broken pipe|unreachable]
  - about: [drain, ssh|bastion, idle|closed|drop|disconnect|broken pipe]
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13081
cause: >-
  The drain ran in one silent SSH session, which an idle timeout on a bastion or firewall ends before the pods are gone.
workaround: Add `-o ServerAliveInterval=30` to `ssh_args` in `ansible.cfg`, and repeat the run.
fix: After upgrading, the drain runs in the background and is polled.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13081
examples:
  - expect: possible
    text: |
      While draining a big node the SSH connection is closed and the upgrade stops.
  - expect: none
    text: |
      The drain takes long because one pod has a ten minute grace period.
