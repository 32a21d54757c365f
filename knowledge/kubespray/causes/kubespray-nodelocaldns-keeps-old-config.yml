title: CoreDNS and nodelocaldns pods are not restarted when their configuration changes
kind: bug
possible:
  - words:
      - nodelocaldns|coredns
      - configmap|config|configuration|upstream_dns_servers
      - change|update
      - not restart|not redeploy|not reload|not pick up
  - about:
      - nodelocaldns|upstream_dns_servers|coredns_external_zones|nodelocaldns_external_zones
      - configmap|corefile
      - manual restart|manually restart|restart manually|until restart|not restart|not reload|old config
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12401
cause: Kubespray updated the ConfigMaps, but nothing in the pod templates changed, so the pods were not replaced.
workaround: >-
  Run `kubectl -n kube-system rollout restart ds/nodelocaldns deploy/coredns`. Lookups on each node can fail for a
  moment.
fix: After upgrading, a changed configuration restarts them.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12401
examples:
  - expect: possible
    text: |
      After I changed the config, the nodelocaldns pods were not restarted.
  - expect: none
    text: |
      The nodelocaldns pods restart every few minutes.
