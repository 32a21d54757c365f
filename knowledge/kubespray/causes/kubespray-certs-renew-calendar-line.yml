title: k8s-certs-renew.sh prints "command not found"
kind: bug
likely:
  - regex: 'k8s-certs-renew\.sh\S* line \d+: \S*\*-\S*: command not found'
possible:
  - words: [k8s-certs-renew|k8s-certs-renew.sh, calendar, command not found|unquoted|quotes|broken]
  - all:
      - about: [k8s-certs-renew, syntax|broken script|script broken|unquoted|calendar]
      - version: { kubespray: ">=2.29.0" }
affected: { kubespray: ">=2.29.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12876
cause: >-
  The script assigns the timer's calendar to a variable without quotes, so the shell runs part of it as a command. The
  variable is unused, and the script goes on.
workaround: Delete the `calendar=` line from `/usr/local/bin/k8s-certs-renew.sh`.
fix: >-
  After upgrading, run the playbook again to rewrite the script. The correction is also on the `release-2.29` branch,
  untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12876
  - https://github.com/kubernetes-sigs/kubespray/pull/12881
examples:
  - expect: likely
    text: |
      k8s-certs-renew.sh[811]: /usr/local/bin/k8s-certs-renew.sh: line 7: *-*-1,2,3,4,5,6,7: command not found
  - expect: none
    text: |
      /usr/local/bin/k8s-certs-renew.sh: line 4: kubeadm: command not found
