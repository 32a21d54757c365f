title: Your user has no kubeconfig, so kubectl tries localhost:8080
kind: by-design
topic: "copy admin.conf|copied admin.conf|set kubeconfig|export kubeconfig"
possible:
  - all:
      - any:
          - log: The connection to the server localhost:8080 was refused
          - log: "couldn't get current server API group list: Get http://localhost:8080/<*>"
      - words: ["kubectl", "after install|after installation|after deploy|after deployment|not work|not connect|refuse|not run|not use"]
      - not: { log: FAILED! }
  - all:
      - about: ["localhost:8080", kubectl]
      - not: { log: "FAILED!" }
      - not: { log: "TASK [<*>" }
      - not: { symptom: task-fails }
  - about: [where kubeconfig|how get kubeconfig|how i get kubeconfig|where i find kubeconfig|how access cluster|how i access cluster|kubectl only work as root|kubectl only as root]
cause: >-
  Kubespray writes a kubeconfig only on the control plane nodes, for the user that ran its tasks, which is root. The API
  server has no open port 8080, whatever the getting-started page says.
fix: >-
  Run `kubectl` as root on a control plane node, or set `kubeconfig_localhost: true` to get `artifacts/admin.conf`
  beside your inventory. That file gives full control of the cluster.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/getting_started/getting-started.md#accessing-kubernetes-api
examples:
  - expect: possible
    text: |
      The playbook finished, but kubectl doesn't work.
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  - expect: none
    text: |
      The playbook finished, but kubectl doesn't work.
      The connection to the server 10.0.1.11:6443 was refused - did you specify the right host or port?
  - expect: possible
    title: "Where is the kubeconfig?"
    text: |
      The run went through, and now I would like to use the cluster.
