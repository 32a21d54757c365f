title: reset.yml cuts off a host whose firewall drops by default
kind: bug
possible:
  - words:
      - reset|reset.yml|remove-node.yml
      - flush iptables|iptables|ufw|firewall
      - unreachable|lose connection|lost connection|lose ssh|lost ssh|lock out|locked out|hang
  - words: [flush iptables, hang|stuck|unreachable]
  - about:
      - reset.yml|reset playbook|reset cluster|cluster reset|after reset
      - ufw|drop policy|policy drop|iptables
      - unreachable|lose ssh|lost ssh|no ssh|not ssh|lock out|locked out|lose connection|lost connection
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12552
cause: >-
  The reset flushes all iptables rules but left the chains' policies. With a DROP policy, as ufw sets, nothing is
  allowed afterwards, not even SSH.
workaround: Pass `-e flush_iptables=false`. Reach a host that is cut off through its console, or reboot it.
fix: >-
  After upgrading, the reset first sets the policies to ACCEPT, which leaves the host without a firewall until you
  reload it.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12552
examples:
  - expect: possible
    text: |
      reset.yml hangs at Flush iptables and the host no longer answers.
  - expect: none
    text: |
      After reset.yml some KUBE chains are left in iptables.
  - expect: possible
    title: "No SSH after reset.yml"
    text: |
      We had to use the console. The hosts have ufw on.

      Kubespray version: v2.28.0
