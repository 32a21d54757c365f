title: cilium_hubble_metrics has to be a list
kind: misconfiguration
likely:
  - log: "hubble.metrics.enabled: Invalid type"
possible:
  - all:
      - about: [cilium_hubble_metrics|hubble metrics, schema|invalid type|array|list|boolean]
      - symptom: [task-fails, upgrade-fails]
affected: { kubespray: ">=2.28.0" }
cause: >-
  Since 2.28.0 this variable goes straight into Cilium's Helm chart, which takes only a list. The sample inventory shows
  `{}`, and `true` fails too.
fix: Set `cilium_hubble_metrics` to a list such as `[dns, drop, tcp]`, or to `[]`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12252
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/cilium/templates/values.yaml.j2
examples:
  - expect: likely
    text: |
      Error: Unable to install Cilium: values don't meet the specifications of the schema(s) in the following chart(s):
      cilium:
      - hubble.metrics.enabled: Invalid type. Expected: [null,array], given: boolean
  - expect: none
    text: |
      cilium_hubble_metrics:
        - dns
