title: manage-offline-container-images.sh cannot read an image's id
kind: bug
likely:
  - log: Failed to get image_id for file
possible:
  - words: [manage-offline-container-images.sh, image_id|image id, empty|wrong|not find|not read|not parse|not image id]
  - about: [manage-offline-container-images, register, podman]
fixed: { kubespray: ["2.26.1", "2.27.1", "2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11961
cause: The script cut the id out of `image inspect` by its `sha256:` prefix, which not every runtime prints.
workaround: Get the id with `image inspect --format "{{.Id}}"` in the script.
fix: After upgrading, run the `register` step again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11961
examples:
  - expect: likely
    text: |
      Failed to get image_id for file registry.k8s.io-pause-3.10.tar
  - expect: none
    text: |
      Failed to get file_name for line
  - expect: none
    title: "Offline script cannot push"
    text: |
      manage-offline-container-images.sh register loads each image and prints its image id, but the push gets 401 from Harbor.
