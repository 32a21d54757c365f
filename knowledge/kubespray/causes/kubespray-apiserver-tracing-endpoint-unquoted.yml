title: The API server's tracing file is invalid YAML
kind: bug
likely:
  - regex: "(failed|unable) to (read|decode) tracing config.*yaml: "
possible:
  - words:
      - kube_apiserver_tracing|kube_apiserver_tracing_endpoint|apiserver-tracing.yaml
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|not start|invalid
  - all:
      - about: [kube_apiserver_tracing|apiserver-tracing|api server tracing]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12371
cause: >-
  The default `kube_apiserver_tracing_endpoint` is `[::]:4317`, which the template wrote without quotes. The API server
  cannot read the file and does not start.
workaround: Set `kube_apiserver_tracing_endpoint` to an IPv4 address or a name, such as `0.0.0.0:4317`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12371
examples:
  - expect: likely
    text: |
      E0701 10:00:00.000000 1 run.go:72] "command failed" err="failed to read tracing config: yaml: line 3: did not find expected key"
  - expect: none
    text: |
      kube_apiserver_tracing: true
  - expect: possible
    title: "API server tracing takes the control plane down"
    text: |
      All we did was turn it on.

      Kubespray version: v2.28.0
