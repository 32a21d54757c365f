title: CoreDNS runs one replica when the autoscaler is off
kind: bug
possible:
  - words:
      - coredns
      - enable_dns_autoscaler|autoscaler disabled|without autoscaler|disable autoscaler
      - one replica|single replica|one pod|1 replica|replicas|dns_min_replicas
  - about:
      - coredns replicas|coredns replica|one coredns|single coredns|dns_min_replicas
      - enable_dns_autoscaler|autoscaler disabled|autoscaler off|without autoscaler|disable autoscaler|disable dns autoscaler
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12387
cause: "The Deployment had no `replicas`, and with `enable_dns_autoscaler: false` nothing else sets it."
workaround: Run `kubectl -n kube-system scale deploy/coredns --replicas=2`.
fix: After upgrading, set `coredns_replicas`, which defaults to 2.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12387
examples:
  - expect: possible
    text: |
      With enable_dns_autoscaler off, CoreDNS has only one replica.
  - expect: none
    text: |
      The autoscaler starts too many CoreDNS pods.
  - expect: possible
    title: "Only one CoreDNS pod"
    text: |
      We run with enable_dns_autoscaler off, and want two.

      Kubespray version: v2.28.0
