title: Kubespray waits for control plane nodes to be Ready although it installs no network plugin
kind: bug
likely:
  - all:
      - regex: 'RETRYING: .*Wait for new control plane nodes to be Ready \(1 retries'
      - any:
          - regex: kube_network_plugin\W+(cni|none)\b
possible:
  - all:
      - any:
          - regex: "RETRYING: .*Wait for new control plane nodes to be Ready"
          - words:
              - wait for new control plane nodes
              - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|timeout|hang
      - any:
          - regex: kube_network_plugin\W+(cni|none)\b
          - log: cni plugin not initialized
          - words: [no cni|without cni|own cni|no network plugin]
  - all:
      - about: [wait for new control plane nodes|control plane nodes to be ready]
      - any:
          - field: { kube_network_plugin: [cni, none] }
          - regex: "^(cni|none)$"
          - words: [kube_network_plugin cni|kube_network_plugin none|own cni|without cni]
unless:
  - all:
      - regex: 'kube_network_plugin\W+(calico|cilium|flannel|kube-ovn|kube-router)'
      - not: { regex: 'kube_network_plugin\W+(cni|none)\b' }
affected: { kubespray: ">=2.30.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13280
cause: >-
  On every run after the first, Kubespray waits for all control plane nodes to be Ready. With `kube_network_plugin: cni`
  or `none`, they cannot be until you install your own plugin.
fix: Install your network plugin, then repeat the run. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13280
examples:
  - expect: likely
    text: |
      kube_network_plugin: cni

      FAILED - RETRYING: [cp1]: Wait for new control plane nodes to be Ready (1 retries left).
  - expect: none
    text: |
      kube_network_plugin: calico

      TASK [kubernetes/control-plane : Wait for new control plane nodes to be Ready] ***
      changed: [cp1]
  - expect: none
    title: "Control plane never Ready with calico"
    text: |
      ```
      kube_network_plugin: calico
      FAILED - RETRYING: [cp1]: Wait for new control plane nodes to be Ready (3 retries left).
      NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
      ```
      calico-node is in ImagePullBackOff.
