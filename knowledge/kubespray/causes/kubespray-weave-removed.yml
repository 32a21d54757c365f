title: Kubespray 2.29 no longer installs Weave
kind: by-design
likely:
  - all:
      - log: "assertion: kube_network_plugin in ['calico', 'flannel', 'cloud'<*>"
      - any: [{ field: { kube_network_plugin: weave } }, { words: [weave] }]
possible:
  - all:
      - symptom: [task-fails, upgrade-fails]
      - any: [{ field: { kube_network_plugin: weave } }, { words: [weave, "not support|unsupported|reject"] }]
      - version: { kubespray: ">=2.29.0" }
  - all:
      - about: [weave]
      - version: { kubespray: ">=2.29.0" }
overrides: [kubespray-option-not-supported]
affected: { kubespray: ">=2.28.0" }
cause: >-
  Support for the Weave network plugin was removed, and `kube_network_plugin: weave` fails the check of the inventory.
fix: >-
  Choose another plugin for a new cluster. Keep a running Weave cluster on Kubespray 2.28 until you have moved it to
  another plugin; changing the variable does not migrate it.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12230
  - https://github.com/kubernetes-sigs/kubespray/issues/12550
examples:
  - expect: likely
    text: |
      We use weave.
      fatal: [cp-1]: FAILED! => {"assertion": "kube_network_plugin in ['calico', 'flannel', 'cloud', 'cilium', 'cni', 'kube-ovn', 'kube-router', 'macvlan', 'custom_cni', 'none']", "changed": false, "evaluated_to": false, "msg": "The selected choice is not supported"}
  - expect: none
    text: |
      Kubespray version: v2.26.0

      The playbook fails while it starts weave.
  - expect: possible
    title: "What happened to Weave?"
    text: |
      Our clusters all use it.

      Kubespray version: v2.29.0
