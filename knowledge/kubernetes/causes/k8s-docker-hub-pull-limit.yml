title: Docker Hub's pull limit has been reached
kind: environment
topic: rate limit|pull limit
likely:
  - log: "You have reached your <*>pull rate limit"
  - log: "registry-1.docker.io/v2/<*>429 Too Many Requests"
possible:
  - all:
      - symptom: image-pull-fails
      - any: [{ log: "docker.io/<*>toomanyrequests" }, { log: docker.com/increase-rate-limit<*> }, { words: [docker hub|dockerhub|docker.io, 429|too many requests|toomanyrequests] }]
  - about: [docker hub|dockerhub|docker.io, rate limit|pull limit|toomanyrequests|too many requests|429]
cause: >-
  Docker Hub counts anonymous pulls by address. Nodes behind one NAT gateway or proxy share that allowance, and each new node
  pulls its images afresh.
fix: >-
  Pull through a mirror or a registry cache, or give the pods `imagePullSecrets` for a Docker Hub account. In Kubespray, set
  `containerd_registries_mirrors` for `docker.io`, or pull each image only once with `download_run_once: true`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/6877
  - https://github.com/kubernetes-sigs/kubespray/issues/10916
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.29.0/docs/CRI/containerd.md
examples:
  - expect: likely
    text: |
      Warning  Failed  7s  kubelet  Failed to pull image "nginx:1.27": 429 Too Many Requests - Server message: toomanyrequests: You have reached your pull rate limit.
  - expect: none
    text: |
      Warning  Failed  7s  kubelet  Failed to pull image "nginx:1.27": pull QPS exceeded
  - expect: possible
    text: Image pulls fail on new nodes, and Docker Hub answers 429.
  - expect: possible
    title: Docker Hub trouble on a 30-node install
    text: About half of the nodes get a 429.
