title: containerd 2 warns about runtime_engine and runtime_root
kind: noise
likely:
  - regex: Ignoring unknown key in TOML.*runtime_(engine|root)
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12820
cause: Kubespray still wrote these two keys, which containerd 2 has dropped and ignores.
fix: "After upgrading, give a runtime's root as `options: { Root: ... }`."
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12820
examples:
  - expect: likely
    text: |
      level=warning msg="Ignoring unknown key in TOML for plugin" error="strict mode: fields in the document are missing in the target struct" key="containerd runtimes runc runtime_engine" plugin=io.containerd.cri.v1.runtime
  - expect: none
    text: |
      runtime_engine = ""
