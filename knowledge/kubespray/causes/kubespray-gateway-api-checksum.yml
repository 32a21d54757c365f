title: The checksums for the Gateway API 1.4.1 CRDs are wrong
kind: bug
likely:
  - regex: daa2999f0978ba3e43b65fec179f82a1a690649da10aa5c7c5871165477368f8|d3c20dd4c0431936567a6917ca931f6dced1310242be62b9eca07bd9892e2025
possible:
  - regex: The checksum for \S*(gateway-api|(standard|experimental)-install\.yaml)
  - words:
      - gateway api|gateway_api_enabled|gateway-api
      - checksum|download
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|mismatch|wrong|not match
  - all:
      - regex: 'TASK \[\S*gateway_api : Download_file . Download item'
      - regex: 'RETRYING: .*Download_file . Download item \(1 retries'
  - all:
      - about: [gateway api|gatewayapi]
      - symptom: [download-fails, task-fails]
      - version: { kubespray: ">=2.30.0" }
      - not: { regex: no matches for kind|is invalid|Too long|error running kubectl }
  - all:
      - about: [gateway api|gatewayapi, checksum|hash|sha256]
      - version: { kubespray: ">=2.30.0" }
      - not: { words: [add checksum|1.5|v1.5] }
affected: { kubespray: ">=2.30.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13006
cause: Kubespray 2.30.0's checksums do not match the files that the Gateway API 1.4.1 release serves.
workaround: 'Set `gateway_api_version: "1.4.0"`.'
fix: After upgrading, run the playbook again. The correction is also on the `release-2.30` branch, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13006
  - https://github.com/kubernetes-sigs/kubespray/pull/13010
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/common_crds/gateway_api : Download_file | Download item] ***
      fatal: [node1]: FAILED! => {"msg": "The checksum for /tmp/releases/gateway-api-standard-install.yaml did not match daa2999f0978ba3e43b65fec179f82a1a690649da10aa5c7c5871165477368f8; it was 73b91b77f6be023a8c92c969fc664e5bd3b1a28aea59eac9ebc904607354dad2."}
  - expect: none
    text: |
      gateway_api_enabled: true
  - expect: possible
    title: "Gateway API on a new cluster"
    text: |
      With it enabled, the playbook stops at a hidden error.

      Kubespray version: v2.30.0
