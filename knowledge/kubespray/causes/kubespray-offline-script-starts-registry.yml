title: manage-offline-container-images.sh starts its own registry although you name one
kind: bug
possible:
  - words:
      - manage-offline-container-images.sh|create_registry
      - DESTINATION_REGISTRY|create_registry
      - start|create|run|launch|ignore
      - local registry|own registry|registry container|anyway|ignore|even
  - about: [destination_registry, "local registry|own registry|registry container|localhost:5000"]
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11964
cause: The script tested `create_registry` as a string, and "false" is not empty.
workaround: Change the test to `if ${create_registry}; then`.
fix: After upgrading, run the `register` step again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11964
examples:
  - expect: possible
    text: |
      manage-offline-container-images.sh always starts a local registry, even with DESTINATION_REGISTRY.
  - expect: none
    text: |
      How do I run manage-offline-container-images.sh with a private registry?
  - expect: none
    title: "Offline script push is denied"
    text: |
      manage-offline-container-images.sh with DESTINATION_REGISTRY set still fails with x509 unknown authority.
