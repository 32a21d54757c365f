title: Some cilium_* variables no longer reach Cilium since Kubespray 2.28
kind: bug
fallback: true
topic: "set cilium_extra_values"
possible:
  - words:
      - cilium_agent_custom_args|cilium_operator_custom_args|cilium_agent_extra_env_vars|cilium_certgen_args|cilium_clusterrole_rules_operator_extra_vars|cilium_disable_cnp_status_updates|cilium_enable_hubble_metrics|cilium_enable_remote_node_identity|cilium_enable_well_known_identities|cilium_hubble_event_queue_size|cilium_hubble_install|cilium_hubble_tls_generate|cilium_ipsec_node_encryption|cilium_monitor_aggregation_flags|cilium_operator_api_serve_addr|cilium_wireguard_userspace_fallback|cilium_enable_bpf_clock_probe
      - ignore|no effect|not work|not apply|not use|unused|not render|not pass|not honor|not respect|not propagate|nothing happen
  - all:
      - words: ["cilium", "variable|var|inventory|group_vars|parameter", "ignore|no effect|not apply|not use|unused|not render|not pass|not honor|not respect|not propagate"]
      - version: { kubespray: ">=2.28.0" }
      # These have entries of their own.
      - not:
          words:
            - cilium_enable_prometheus|cilium_config_extra_vars|cilium_enable_bgp_control_plane|cilium_loadbalancer_mode|cilium_policy_audit_mode|cilium_enable_portmap|scrape_port|cilium_memory_limit|cilium_cpu_limit|cilium_tunnel_mode|native routing
  - all:
      - about: [cilium_agent_custom_args|cilium_operator_custom_args|cilium_agent_extra_env_vars|cilium_certgen_args|cilium_clusterrole_rules_operator_extra_vars|cilium_hubble_event_queue_size|cilium_monitor_aggregation_flags|cilium_operator_api_serve_addr|cilium_wireguard_userspace_fallback|cilium_enable_bpf_clock_probe]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
cause: >-
  Kubespray 2.28 replaced its own Cilium manifests with the Cilium CLI and its Helm chart. A variable counts only if
  `values.yaml.j2` uses it, and a number of those in the defaults and the sample inventory are not in there.
fix: >-
  Look for your setting in `/etc/kubernetes/cilium-values.yaml` on the first control plane node. If it is missing, set
  the chart's own value under `cilium_extra_values` (from Kubespray 2.29) and run the playbook again.
ask: [rendered-file]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/cilium/templates/values.yaml.j2
  - https://github.com/kubernetes-sigs/kubespray/pull/12101
  - https://github.com/kubernetes-sigs/kubespray/issues/12419
examples:
  - expect: possible
    text: |
      Kubespray version: v2.30.0

      I set cilium_operator_custom_args, and it has no effect.
  - expect: none
    text: |
      Kubespray version: v2.27.0

      I set cilium_operator_custom_args, and it has no effect.
  - expect: possible
    title: "cilium_agent_custom_args changes nothing"
    text: |
      The DaemonSet has the same arguments as before.

      Kubespray version: v2.29.0
