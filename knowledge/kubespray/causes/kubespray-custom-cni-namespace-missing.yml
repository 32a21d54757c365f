title: A custom CNI's Helm chart is installed into a namespace that does not exist
kind: bug
likely:
  - all:
      - regex: 'custom_cni ?:|kube_network_plugin\W+custom_cni|custom_cni_chart'
      - regex: 'create: failed to create: namespaces \S+ not found'
possible:
  - words: [custom_cni|custom cni|custom_cni_chart_namespace, namespace, not exist|not found|not create]
  - about: [custom_cni_chart_namespace]
  - about: [custom_cni, create namespace|create-namespace|namespace not exist|namespace not found|namespace missing]
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13061
cause: Kubespray did not let Helm create `custom_cni_chart_namespace`.
workaround: Create the namespace with kubectl and run the playbook again.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13061
examples:
  - expect: likely
    text: |
      kube_network_plugin: custom_cni

      TASK [helm-apps : Install Helm Applications] ***
      fatal: [node1]: FAILED! => {"msg": "Error: create: failed to create: namespaces \"tigera-operator\" not found"}
  - expect: none
    text: |
      Error: INSTALLATION FAILED: create: failed to create: namespaces "shop" not found
