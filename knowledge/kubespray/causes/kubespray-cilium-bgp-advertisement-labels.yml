title: A Cilium BGP advertisement without labels fails to render
kind: bug
likely:
  - all:
      - log: has no attribute 'labels'
      - regex: cilium-bgp-advertisement|CiliumBGPAdvertisement
possible:
  - words:
      - cilium_bgp_advertisements|CiliumBGPAdvertisement
      - labels
      - undefined|fail|failure|error|break|broken|crash|crashloop|crashloopbackoff
  - about: [cilium_bgp_advertisements|ciliumbgpadvertisement, label]
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13149
cause: The template reads `labels` of every item in `cilium_bgp_advertisements` without checking that it is there.
workaround: "Give each advertisement `labels`, or `labels: {}`."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13149
examples:
  - expect: likely
    text: |
      TASK [network_plugin/cilium : Cilium | Create CiliumBGPAdvertisement manifests] ***
      fatal: [node1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'labels'"}
  - expect: none
    text: |
      TASK [kubernetes-apps/metallb : MetalLB | Layout address pools] ***
      fatal: [node1]: FAILED! => {"msg": "'dict object' has no attribute 'labels'"}
