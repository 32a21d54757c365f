title: kube-vip cannot set a sysctl in masquerade mode
kind: bug
likely:
  - log: "/proc/sys/net/ipv4/vs/conntrack: read-only file system"
possible:
  - about: [kube-vip, masquerade, sysctl|privileged|read-only]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11647
cause: "With `kube_vip_lb_fwdmethod: masquerade`, kube-vip writes to `/proc/sys`, which needs a privileged container."
workaround: "Use the default `kube_vip_lb_fwdmethod: local`."
fix: After upgrading, run the playbook again; the kube-vip container is then privileged in this mode.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11648
  - https://github.com/kubernetes-sigs/kubespray/pull/11647
examples:
  - expect: likely
    text: |
      level=fatal msg="Error ensuring net.ipv4.vs.conntrack enabled [failed to open file: open /proc/sys/net/ipv4/vs/conntrack: read-only file system]"
  - expect: none
    text: |
      level=fatal msg="failed to open file: open /proc/sys/net/ipv4/vs/conntrack: no such file or directory"
