title: Since Kubespray 2.27, kubeadm's preflight checks can stop the run
kind: environment
fallback: true
topic: "set kubeadm_ignore_preflight_errors"
possible:
  - regex: '\[ERROR (NumCPU|Mem|FileExisting-\w+|FileContent-[\w-]+|Port-\d+|DirAvailable-[\w-]+|FileAvailable-[\w.-]+|SystemVerification)\]'
affected: { kubespray: ">=2.27.0" }
cause: >-
  Earlier releases told kubeadm to ignore every preflight error, so a host that used to pass can now fail. The `[ERROR
  ...]` line names the check.
fix: |-
  - For `NumCPU` or `Mem`, give a control plane node 2 CPUs and 2 GB.
  - For `Port-...`, see what listens there with `ss -ltnp`: a load balancer on the same host, or an earlier cluster.
  - For `FileAvailable` or `DirAvailable`, an earlier attempt left files behind, and its error is the one to read.
  - To skip a check knowingly, add its name to the list `kubeadm_ignore_preflight_errors`.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11752
  - https://github.com/kubernetes-sigs/kubespray/pull/11710
examples:
  - expect: possible
    text: |
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "[preflight] Some fatal errors occurred:\n\t[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2"}
  - expect: none
    text: |
      [WARNING NumCPU]: the number of available CPUs 1 is less than the required 2
