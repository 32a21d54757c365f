title: etcd_deployment_type is docker, but the container engine is not
kind: misconfiguration
likely:
  - log: must be host or kubeadm when container_manager is not docker
  - log: "assertion: etcd_deployment_type in ['host', 'kubeadm']"
possible:
  - all:
      - symptom: [task-fails, upgrade-fails]
      - field: { etcd_deployment_type: "docker", container_manager: [containerd, crio] }
      - not: { log: "FAILED!" }
overrides: [kubespray-option-not-supported]
cause: >-
  etcd can run in a Docker container only with `container_manager: docker`. containerd has been the default since
  Kubespray 2.18, so an old inventory can end up with this mix.
fix: >-
  For a new cluster, set `etcd_deployment_type: host` in `group_vars/all/etcd.yml`. For a running cluster on Docker, set
  `container_manager: docker`, or Kubespray will replace its container engine.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/etcd.md#docker
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CRI/containerd.md#etcdyml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "etcd_deployment_type in ['host', 'kubeadm'] or container_manager == 'docker'", "changed": false, "evaluated_to": false, "msg": "The selected choice is not supported"}
  - expect: none
    text: |
      The cluster runs etcd_deployment_type: docker with container_manager: docker, and the ingress is slow.
