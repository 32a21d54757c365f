title: remove-node.yml leaves the node's containers running
kind: bug
possible:
  - words:
      - remove-node.yml|remove_node.yml|remove-node
      - containers|containerd-shim
      - still run|keep running|not stop|not remove|left running
  - all:
      - about:
          - remove-node|node removal|remove worker
          - container|pod|containerd-shim|process
          - still run|keep running|not stop|left running
      - version: { kubespray: "<=2.27.0" }
fixed: { kubespray: ["2.25.1", "2.26.1", "2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11631
cause: >-
  The playbook did not gather service facts, so the reset saw no container runtime and skipped stopping its containers.
workaround: Reboot the removed machine.
fix: After upgrading, a removal stops them.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11631
examples:
  - expect: possible
    text: |
      After remove-node.yml the containers are still running on that host.
  - expect: none
    text: |
      After remove-node.yml the host is still in my inventory.
