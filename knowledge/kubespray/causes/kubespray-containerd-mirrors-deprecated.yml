title: containerd warns that the mirrors property is deprecated
kind: noise
likely:
  - log: "DEPRECATION: The `mirrors` property of"
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11755
cause: >-
  By default Kubespray wrote `registry.mirrors` into `config.toml`. It still works on containerd 1.7, so this warning is
  not why a pull fails.
workaround: "Set `containerd_use_config_path: true`."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11755
examples:
  - expect: likely
    text: |
      level=warning msg="DEPRECATION: The `mirrors` property of `[plugins.\"io.containerd.grpc.v1.cri\".registry]` is deprecated since containerd v1.5 and will be removed in containerd v2.1. Use `config_path` instead."
  - expect: none
    text: |
      level=info msg="trying next host" host=mirror.example
