title: The node has no pause image and can't pull it
kind: environment
topic: "pull pause image|pull sandbox image|set pod_infra_image_repo"
likely:
  - log: failed to get sandbox image
possible:
  - regex: 'failed to create pod sandbox.*failed to pull (and unpack )?image \W*\S*/pause\b'
  - about: [pause image|sandbox image|pause container image, not pull|pull fail|garbage collect|prune|missing|401|unauthorized]
cause: >-
  Every pod starts from the pause image, which containerd fetches itself, without the pod's pull secrets or the kubelet's
  credentials. Either its registry is out of reach, or the copy on the node was removed by image garbage collection or a prune.
fix: >-
  Find the image with `containerd config dump | grep -i sandbox`. If new nodes fail too, open the way to that registry or name a
  mirror (`pod_infra_image_repo` in Kubespray). If the node worked before, pull or import the image again, or replace the node,
  which evicts its pods, and stop any job that prunes images.
ask: [pod-events]
sources:
  - https://github.com/awslabs/amazon-eks-ami/issues/1425
  - https://github.com/awslabs/amazon-eks-ami/issues/2166
  - https://github.com/containerd/containerd/blob/v2.1.0/docs/cri/config.md
examples:
  - expect: likely
    text: |
      Warning  FailedCreatePodSandBox  9s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "registry.k8s.io/pause:3.10": failed to pull image "registry.k8s.io/pause:3.10"
  - expect: none
    text: |
      W0412 10:20:31.004512    1873 checks.go:835] detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm.
  - expect: possible
    title: Where did the pause image go?
    text: We pruned images to free the disk, and no pod starts on that node now.
