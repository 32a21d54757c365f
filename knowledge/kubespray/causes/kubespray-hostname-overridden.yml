title: Kubespray renames each host to its name in the inventory
kind: by-design
topic: "set override_system_hostname"
possible:
  - words: ["kubespray|playbook|cluster.yml|install|installation", "change hostname|change my hostname|overwrite hostname|override hostname|rename host|rename my host|rename my server|rename my machine|hostname changed|hostname overwritten|hostname renamed"]
  - about:
      - hostname changed|hostname overwritten|hostname renamed|hostname replaced|keep hostname|keep my hostname|keep original hostname|preserve hostname|servers renamed|hosts renamed
      - node1|inventory|kubespray|playbook
unless:
  - words: ["not change hostname|not set hostname|not override hostname|not rename"]
cause: >-
  `override_system_hostname` is on by default, so a host listed as `node1` gets that hostname.
fix: >-
  Before installing, list the hosts under their real names, or set `override_system_hostname: false`. Do not rename a
  host of a running cluster in the inventory, since its node is registered under that name.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operating_systems/bootstrap-os.md#general-variables
examples:
  - expect: possible
    text: |
      The playbook changed the hostname of my servers to node1, node2 and node3.
  - expect: none
    text: |
      The playbook is slow on the host with the longest hostname.
  - expect: possible
    title: "How do I keep my hostnames?"
    text: |
      After the run the machines are called node1 to node5.
