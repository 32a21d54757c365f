title: Hubble Relay looks for its peers under cluster.local
kind: bug
likely:
  - regex: lookup hubble-peer\.kube-system\.svc\.cluster\.local\S* .*no such host
possible:
  - words:
      - hubble-relay|hubble relay
      - dns_domain|cluster_name|cluster domain|clusterDomain
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|not ready|not resolve|not connect
  - all:
      - log: hubble-peer.kube-system.svc.cluster.local<*>
      - words: [custom domain|dns_domain|cluster_name|cluster domain]
  - all:
      - about: [hubble-relay, crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up|not connect|not resolve]
      - version: { kubespray: ">=2.28.0" }
  - about: [hubble-peer|hubble peerservice|hubble-relay, cluster.local|cluster domain|dns_domain|cluster_name]
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12346
cause: >-
  The chart defaults to `cluster.local` for the `hubble-peer` service, and Kubespray did not pass your `dns_domain`,
  which follows `cluster_name`.
workaround: >-
  Set `hubble.peerService.clusterDomain` to your domain in `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12346
examples:
  - expect: likely
    text: |
      level=warning msg="Failed to create peer notify client for peers change notification" error="transport: Error while dialing: dial tcp: lookup hubble-peer.kube-system.svc.cluster.local. on 169.254.25.10:53: no such host" subsys=hubble-relay
  - expect: none
    text: |
      level=warning msg="Failed to create peer notify client" error="dial tcp 10.233.4.7:443: connect: connection refused" subsys=hubble-relay
  - expect: possible
    title: "Hubble Relay never gets ready"
    text: |
      The agents are fine. It crashes every minute.

      Kubespray version: v2.28.0
