title: The inventory has no host in kube_control_plane or in etcd
kind: misconfiguration
likely:
  - log: "assertion: groups.get( 'kube_control_plane' )"
  - log: "(item=kube_control_plane)<*>assertion: groups.get(<*>"
  - log: Group 'etcd' cannot be empty in external etcd mode
possible:
  - all:
      - symptom: task-fails
      - regex: 'has no attribute u?[^\w ]+(kube_control_plane|kube_node|k8s_cluster)\b'
cause: >-
  Every playbook needs the whole cluster in the inventory, even to add one worker. The group is missing, misspelled, or
  in a file that Ansible did not load.
fix: >-
  Correct the inventory until `ansible-inventory -i <inventory> --graph` lists your hosts under `kube_control_plane` and
  `etcd`. To touch only some hosts, keep the others listed and use `--limit`.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/inventory.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "groups.get('etcd') or etcd_deployment_type == 'kubeadm'", "evaluated_to": false, "msg": "Group 'etcd' cannot be empty in external etcd mode"}
  - expect: none
    text: |
      TASK [validate_inventory : Stop if kube_control_plane group is empty] **********
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    text: |
      fatal: [worker-1]: FAILED! => {"msg": "'dict object' has no attribute 'kube_control_plane'"}
