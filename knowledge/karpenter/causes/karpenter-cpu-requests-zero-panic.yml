title: The controller panics at start when it has no CPU request
kind: bug
likely:
  - log: invalid CPU_REQUESTS 0
possible:
  - all:
      - symptom: controller-crashes
      - version: { karpenter-aws: "1.7.0" }
      - any:
          - log: CPU_REQUESTS
          - about: [startup|start up|on start|at start|not start|fresh install|default values]
      - not: { log: nil pointer dereference }
fixed: { karpenter-aws: [1.7.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2517
cause: The 1.7.0 chart passes the container's CPU request to the controller as `CPU_REQUESTS`. With no request set, that is 0, which the controller refuses.
workaround: Set a request, for example with `--set controller.resources.requests.cpu=1`.
fix: After upgrading, the request is optional again.
sources:
  - https://github.com/kubernetes-sigs/karpenter/commit/06752002d21cd61107de9c493147ac91c764874a
  - https://github.com/kubernetes-sigs/karpenter/pull/2516
examples:
  - expect: likely
    text: "panic: validating cli flags / env vars, invalid CPU_REQUESTS 0, must be positive"
  - expect: none
    text: 'panic: validating cli flags / env vars, invalid LOG_LEVEL "trace"'
  - expect: possible
    title: Controller does not start on 1.7.0
    text: |
      Chart Version: 1.7.0

      Both replicas exit at once with the chart's defaults.
