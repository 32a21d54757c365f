title: The container runtime is not told that your registry speaks plain HTTP
kind: misconfiguration
likely:
  - log: "/v2/<*>http: server gave HTTP response to HTTPS client"
possible:
  - all:
      - symptom: [image-pull-fails, download-fails]
      - any:
          - log: server gave HTTP response to HTTPS client
          - words: ["containerd_insecure_registries|plain http"]
  - words: [containerd_insecure_registries, ignore|no effect|not work|not apply]
  - all:
      - about: [insecure registry|insecure private registry|http registry|plain http|containerd_insecure_registries, registry]
      - not: { words: [cri-o|crio|docker_insecure_registries|self-signed|x509] }
unless:
  # The client tried HTTPS first and then went on with HTTP.
  - log: falling back to plain HTTP
cause: >-
  Images are pulled over HTTPS unless the registry is configured otherwise. Since Kubespray 2.23,
  `containerd_insecure_registries` no longer does that.
fix: |-
  For containerd, set this with your registry's address and run the playbook again. Docker has `docker_insecure_registries`.
  ```yaml
  containerd_registries_mirrors:
    - prefix: registry.example:5000
      mirrors:
        - host: http://registry.example:5000
          capabilities: [pull, resolve]
  ```
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CRI/containerd.md#containerd-config
  - https://github.com/kubernetes-sigs/kubespray/pull/10196
  - https://github.com/kubernetes-sigs/kubespray/issues/11882
examples:
  - expect: likely
    text: |
      failed to do request: Head "https://10.0.1.5:5000/v2/pause/manifests/3.10": http: server gave HTTP response to HTTPS client
  - expect: none
    text: |
      Readiness probe failed: Get "https://10.233.64.9:8080/healthz": http: server gave HTTP response to HTTPS client
  - expect: possible
    text: Since the upgrade, containerd_insecure_registries has no effect.
  - expect: none
    text: Setting containerd_registry_auth does not work.
  - expect: possible
    title: "How do I use an insecure registry?"
    text: |
      Ours listens on port 5000 without TLS.
  - expect: none
    title: "Insecure registry with CRI-O"
    text: |
      The file in registries.conf.d is empty.
