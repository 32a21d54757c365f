title: kubectl exec fails with Docker on Kubernetes 1.36
kind: bug
likely:
  - log: "/cri/exec/<*>: http: server gave HTTP response to HTTPS client"
possible:
  - words: [kubectl exec, docker|cri-dockerd, 1.36|v1.36, fail|error|not work]
  - all:
      - about: [kubectl exec|kubectl attach]
      - any:
          - words: [cri-dockerd]
          - field: { container_manager: "docker" }
      - version: { kubernetes: ">=1.36" }
overrides: [kubespray-registry-plain-http]
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13361
cause: Kubernetes 1.36 sends exec and attach to the runtime over WebSockets, which cri-dockerd does not support.
fix: >-
  Add `ExtendWebSocketsToKubelet=false` to `kube_feature_gates` and run `upgrade-cluster.yml`, which drains the nodes in
  turn. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/13360
  - https://github.com/kubernetes-sigs/kubespray/pull/13361
  - https://github.com/Mirantis/cri-dockerd/issues/560
examples:
  - expect: likely
    text: |
      error: Internal error occurred: error sending request: Post "//[::]:33733/cri/exec/p09n54Wf": http: server gave HTTP response to HTTPS client
  - expect: none
    text: |
      error: unable to upgrade connection: container not found ("app")
