title: PodNodeSelector and ImagePolicyWebhook are left out of the admission configuration
kind: bug
possible:
  - words:
      - kube_apiserver_admission_plugins_podnodeselector_default_node_selector|podnodeselector
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [kube_apiserver_admission_plugins_podnodeselector_default_node_selector|podnodeselector]
      - symptom: setting-has-no-effect
  - all:
      - about: [podnodeselector|imagepolicywebhook]
      - version: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11471
cause: >-
  Kubespray's list of admission plugins that need a file had only EventRateLimit and PodSecurity, so the API server
  never saw these two plugins' settings.
workaround: >-
  Pass `kube_apiserver_admission_plugins_needs_configuration` with `PodNodeSelector` in it as an extra variable (`-e`).
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11471
examples:
  - expect: possible
    text: |
      The PodNodeSelector default is ignored although the plugin is enabled.
  - expect: none
    text: |
      Is PodNodeSelector enabled by default?
  - expect: possible
    title: "PodNodeSelector default changes nothing"
    text: |
      Pods still land on every node.

      Kubespray version: v2.26.0
