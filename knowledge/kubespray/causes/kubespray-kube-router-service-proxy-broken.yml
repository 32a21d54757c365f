title: kube-router 2.0.0's service proxy does not work
kind: bug
possible:
  - words:
      - kube-router
      - service proxy|kube_router_run_service_proxy
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|not work
  - all:
      - about: [kube-router, service proxy|clusterip|services not|ipvs]
      - version: { kubespray: ">=2.24.0" }
affected: { kubespray: ">=2.24.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12066
cause: Kubespray pinned kube-router 2.0.0, whose service proxy has a bug that later releases correct.
workaround: "Set `kube_router_version: v2.1.1`."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/cloudnativelabs/kube-router/issues/1558
  - https://github.com/kubernetes-sigs/kubespray/pull/12066
examples:
  - expect: possible
    text: |
      kube-router crashes when the service proxy is enabled.
  - expect: none
    text: |
      kube-router does not peer with my router.
