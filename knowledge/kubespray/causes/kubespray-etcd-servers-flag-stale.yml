title: The API server keeps its old list of etcd members
kind: by-design
possible:
  - words: ["etcd-servers", "old|removed|stale|not update|not change|not include|still|missing"]
  - words: ["apiserver|api server|kube-apiserver", "removed etcd|old etcd|deleted etcd", "still|connect|point|refer"]
  - about: [etcd-servers|etcd endpoints|etcd server list, apiserver|api server, add|remove|replace|scale]
unless:
  - log: etcd-servers-overrides
cause: >-
  Adding or removing an etcd member does not rewrite `--etcd-servers` in the manifests of running API servers. The guide
  has this as a manual step.
fix: >-
  On one control plane node at a time, correct `--etcd-servers` in `/etc/kubernetes/manifests/kube-apiserver.yaml`.
  Saving the file restarts that API server.
ask: [rendered-file]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#4-remove-the-old-etcd-node-from-apiserver-config
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#2-add-the-new-node-to-apiserver-config
examples:
  - expect: possible
    text: |
      After remove-node.yml, the API server still tries to connect to the removed etcd member.
  - expect: none
    text: |
      The API server logs slow requests to etcd.
  - expect: possible
    title: "etcd endpoints after replacing a member"
    text: |
      The API server logs errors about an address that is gone.
