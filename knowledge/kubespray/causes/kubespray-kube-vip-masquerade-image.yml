title: kube-vip's image has no iptables for masquerade mode
kind: bug
likely:
  - regex: iptables (rules for masquerade|masquerade rules).*could not get iptables version
possible:
  - words:
      - kube-vip|kube_vip_lb_fwdmethod
      - masquerade
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|iptables not found
  - about: [masquerade|kube-vip-iptables, kube-vip, iptables|image]
  - all:
      - about: [kube-vip, crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up]
      - field: { kube_vip_lb_fwdmethod: "masquerade" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12145
cause: >-
  `kube_vip_lb_fwdmethod: masquerade` needs the `kube-vip-iptables` image, and Kubespray always used the plain one.
workaround: "Set `kube_vip_image_repo: ghcr.io/kube-vip/kube-vip-iptables`."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12145
examples:
  - expect: likely
    text: |
      level=fatal msg="could not add iptables rules for masquerade: could not get iptables version: run cmd 'iptables --version' wtith error: exec: \"iptables\": executable file not found in $PATH"
  - expect: none
    text: |
      kube-proxy: exec: "iptables": executable file not found in $PATH
