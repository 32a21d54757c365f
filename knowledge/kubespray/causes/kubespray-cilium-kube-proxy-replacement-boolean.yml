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
  - about: [cilium_kube_proxy_replacement|kubeproxyreplacement, strict|partial]
  - all:
      - symptom: [task-fails, upgrade-fails, addon-broken, pod-crashes]
      - field: { cilium_kube_proxy_replacement: [strict, partial] }
      - regex: '(^|[^#] )cilium_kube_proxy_replacement\W{1,4}(strict|partial)'
      - words: [cilium]
      - version: { kubespray: ">=2.28.0" }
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
  - expect: possible
    title: "Cilium does not install"
    text: |
      The playbook stops at its task.
      ```yaml
      cilium_kube_proxy_replacement: strict
      ```

      Kubespray version: v2.28.1
