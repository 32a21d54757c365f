title: Kubespray does not support changing a cluster's container engine
kind: by-design
topic: "migrate_docker2containerd|migration guide"
possible:
  - all:
      - symptom: [task-fails, upgrade-fails, node-not-ready]
      - words: ["migrate|migration|switch|change|move", "docker to containerd|docker to cri-o|docker to crio|containerd to cri-o|containerd to crio|cri-o to containerd|crio to containerd|containerd to docker"]
  - about:
      - docker to containerd|docker to cri-o|docker to crio|containerd to cri-o|containerd to crio|cri-o to containerd|crio to containerd|change container runtime|switch container runtime|change container_manager|change container engine
      - migrate|migration|switch|change|move
cause: >-
  A new `container_manager` makes Kubespray remove the old engine, but it does not carry a running cluster over. The
  default became containerd in 2.18, so this can also happen unasked.
fix: >-
  To stay as you are, set `container_manager` to the engine that the nodes run. To change it, build a new cluster, or
  follow the unofficial guide from Docker to containerd, which drains each node and restarts all its containers.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#migrate-from-docker-to-containerd
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/upgrades/migrate_docker2containerd.md
examples:
  - expect: possible
    text: |
      We switched from docker to containerd in the inventory, and now the upgrade fails.
  - expect: none
    text: |
      The upgrade fails while it restarts containerd.
  - expect: possible
    title: "How do I move from Docker to containerd?"
    text: |
      The cluster is in production.
