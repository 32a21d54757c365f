title: Certificates from an external CA cannot be renewed automatically
kind: misconfiguration
likely:
  - log: Variable auto_renew_certificates must be disabled when CA are managed externally
cause: >-
  With `kube_external_ca_mode: true`, the nodes do not hold the CA's key, which renewal needs.
fix: >-
  Set `auto_renew_certificates: false`, and renew the certificates through your own CA before they expire.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "not auto_renew_certificates", "changed": false, "evaluated_to": false, "msg": "Variable auto_renew_certificates must be disabled when CA are managed externally:  kube_external_ca_mode = true"}
  - expect: none
    text: |
      I set auto_renew_certificates, and the timer runs on the wrong day.
