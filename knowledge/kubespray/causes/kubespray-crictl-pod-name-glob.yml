title: The shell expands the pod name when a control plane pod is restarted
kind: bug
possible:
  - words: [crictl pods, glob|wildcard|asterisk|shell expansion|unquoted]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11943
cause: >-
  The handlers ran `crictl pods --name kube-apiserver*` without quotes. A file with such a name in the remote user's
  directory replaces the pattern, so the pod is not restarted.
workaround: >-
  Move files named `kube-apiserver*`, `kube-scheduler*` or `kube-controller-manager*` out of the remote user's home
  directory.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11943
examples:
  - expect: possible
    text: |
      The handler runs crictl pods with a wildcard that my shell expands.
  - expect: none
    text: |
      crictl pods shows the API server as NotReady.
  - expect: none
    title: "crictl pods shows nothing"
    text: |
      I ran crictl pods --name 'coredns' with quotes and without, and it only prints a warning about the default endpoints.
