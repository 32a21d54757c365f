title: The modprobe of nf_conntrack_ipv4 fails on current kernels
kind: noise
likely:
  - log: Module nf_conntrack_ipv4 not found
possible:
  - words:
      - nf_conntrack_ipv4
      - not found|not find|not exist|missing|renamed|fail|failure|error|not load|not available
  - about: [nf_conntrack_ipv4]
unless:
  # As an item of a loop it did stop the run (before 2.15), or nf_conntrack is missing too.
  - log: item=nf_conntrack_ipv4
  - log: Module nf_conntrack not found
affected: { kubespray: ">=2.15.0" }
fixed: { kubespray: ["2.24.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/10662
cause: >-
  That module is now part of `nf_conntrack`. Kubespray tries the old name for the sake of old kernels
  and carries on.
fix: Ignore it. What stops a run is the last `fatal:` line that has no `...ignoring` after it.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/10839
  - https://github.com/kubernetes-sigs/kubespray/pull/6988
examples:
  - expect: likely
    text: |
      fatal: [worker-1]: FAILED! => {"changed": false, "msg": "modprobe: FATAL: Module nf_conntrack_ipv4 not found in directory /lib/modules/6.1.0-13-amd64\n", "rc": 1}
      ...ignoring
  - expect: none
    text: |
      fatal: [worker-1]: FAILED! => {"changed": false, "msg": "modprobe: FATAL: Module dummy not found in directory /lib/modules/6.1.0-13-amd64\n", "rc": 1}
  - expect: possible
    text: Rocky 9 has no nf_conntrack_ipv4, so the modprobe fails.
