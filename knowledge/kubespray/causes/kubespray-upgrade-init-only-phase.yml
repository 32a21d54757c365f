title: A phase that only kubeadm init has is also passed to kubeadm upgrade
kind: bug
likely:
  - all:
      - regex: "invalid phase name: (mark-control-plane|certs|kubeconfig|kubelet-start|upload-certs|kubelet-finalize|show-join-command|wait-control-plane)"
      - regex: kubeadm\W+upgrade
possible:
  - words:
      - kubeadm_init_phases_skip|kubeadm_init_phases_skip_default
      - upgrade
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|invalid
  - about: [kubeadm_init_phases_skip, upgrade]
affected: { kubespray: ">=2.28.1" }
cause: >-
  Kubespray gives `kubeadm_init_phases_skip` to `kubeadm upgrade` too, which knows fewer phases and rejects the others.
fix: >-
  For the upgrade, take phases such as `mark-control-plane` out of `kubeadm_init_phases_skip_default`. Keep
  `addon/coredns`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12818
examples:
  - expect: likely
    text: |
      TASK [kubernetes/control-plane : Kubeadm | Upgrade first control plane node to 1.33.7] ***
      fatal: [node1]: FAILED! => {"cmd": "kubeadm upgrade apply -y v1.33.7 --skip-phases=mark-control-plane,addon/coredns", "msg": "non-zero return code", "rc": 1, "stderr": "invalid phase name: mark-control-plane"}
  - expect: none
    text: |
      kubeadm init --skip-phases=mark-control-plane,addon/coredns
