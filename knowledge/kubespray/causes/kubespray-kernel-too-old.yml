title: kubeadm refuses the node's kernel as too old
kind: environment
topic: "set kubeadm_ignore_preflight_errors"
likely:
  - log: "[ERROR SystemVerification]: kernel release <*> is unsupported"
possible:
  - words: [kernel, "4.18|4.14", kubeadm|preflight, unsupported|not support|too old|fail|failure]
  - all:
      - symptom: [task-fails, upgrade-fails, node-never-joins]
      - words: ["kernel", "unsupported|too old|not support"]
      - words: ["systemverification|preflight"]
  - all:
      - about:
          - rhel 8|rhel8|rocky 8|rocky8|rocky linux 8|almalinux 8|alma 8|alma linux 8|centos 8|oracle linux 8|el8|amazon linux 2|kernel 4.18|kernel 4.14
          - kernel|preflight|systemverification
          - "1.32|v1.32|1.33|v1.33|4.19|unsupported|not supported"
      - not: { words: [nftables|wireguard|cilium|ebpf] }
      - not: { log: "[WARNING SystemVerification]" }
cause: In Kubernetes 1.32, kubeadm's preflight check began to demand kernel 4.19 or later. RHEL 8 and its rebuilds have 4.18, and Amazon Linux 2 has 4.14.
fix: >-
  Move the node to a newer OS or kernel, 5.4 at least. To go on with this one at your own risk, set
  `kubeadm_ignore_preflight_errors: [SystemVerification]`, which turns off kubeadm's other system checks too.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/kernel-requirements.md
examples:
  - expect: likely
    text: |
      [ERROR SystemVerification]: kernel release 4.18.0-553.el8_10.x86_64 is unsupported. Recommended LTS version from the 4.x series is 4.19.
  - expect: none
    text: |
      [WARNING SystemVerification]: kernel release 4.18.0-553.el8_10.x86_64 is unsupported. Recommended LTS version from the 4.x series is 4.19.
  - expect: possible
    title: "Kubernetes 1.32 on Rocky 8"
    text: |
      kubeadm does not like the kernel. Is there a way around it?
  - expect: none
    title: "nftables on Rocky 8"
    text: |
      The kernel is said to be unsupported.
