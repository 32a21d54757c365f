title: cilium_kube_proxy_replacement takes only true or false
kind: misconfiguration
likely:
  - log: kubeProxyReplacement must be explicitly set to a valid value
  - log: Invalid value for --kube-proxy-replacement
possible:
  - words:
      - cilium_kube_proxy_replacement|kubeProxyReplacement
      - strict|partial
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|invalid|deprecated|reject
cause: >-
  Until 2.30.0 the sample inventory suggested `strict` and `partial`, which the Cilium in Kubespray 2.28 and later
  rejects.
fix: Set `cilium_kube_proxy_replacement` to `true` in place of `strict`, or to `false` in place of `partial`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12898
examples:
  - expect: likely
    text: |
      Error: Unable to install Cilium: execution error at (cilium/templates/cilium-configmap.yaml:70:5): kubeProxyReplacement must be explicitly set to a valid value (true or false) to continue.
  - expect: none
    text: |
      cilium_kube_proxy_replacement: true
