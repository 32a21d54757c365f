title: Kubespray tries to drain a node although there is no cluster
kind: bug
topic: "container_manager"
likely:
  - all:
      - log: "stat /etc/kubernetes/admin.conf: no such file or directory"
      - any:
          - log: remove-node | List nodes
          - log: go-template={{ range .items }}{{ .metadata.name }}
possible:
  - words: [install|deploy|cluster.yml, remove-node|pre-remove, admin.conf, fail|failure|missing|not exist]
  - all:
      - words:
          - cluster.yml|fresh install|new cluster|first install
          - run remove-node|remove-node task|pre-remove|remove-node list nodes
          - fail|failure|error|why|unexpected
      - not: { words: [remove-node.yml] }
cause: >-
  The host runs a container engine other than `container_manager`, so Kubespray wants to drain the node before removing
  that engine. Since 2.19.0 it does so only where a kubelet unit exists, such as one left by an earlier install.
fix: >-
  If you want to keep that engine, set `container_manager` to it. Otherwise, on hosts that are in no working cluster, uninstall it (its
  containers stop), remove `/etc/systemd/system/kubelet.service`, and run `cluster.yml` again.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/8627
  - https://github.com/kubernetes-sigs/kubespray/issues/10147
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/container-engine/validate-container-engine/tasks/main.yml
examples:
  - expect: likely
    text: |
      TASK [remove_node/pre_remove : Remove-node | List nodes] ***********************
      fatal: [cp-1]: FAILED! => {"changed": false, "rc": 1, "stderr": "error: stat /etc/kubernetes/admin.conf: no such file or directory"}
  - expect: none
    text: |
      $ kubectl --kubeconfig /etc/kubernetes/admin.conf get pods
      error: stat /etc/kubernetes/admin.conf: no such file or directory
  - expect: possible
    text: Why does cluster.yml run a remove-node task on new machines?
