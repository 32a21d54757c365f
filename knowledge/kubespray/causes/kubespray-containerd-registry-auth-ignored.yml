title: containerd_registry_auth is not used with containerd 2
kind: bug
likely:
  - all:
      - words: [containerd_registry_auth]
      - any:
          - log: no basic auth credentials
          - log: "failed to <*>401 Unauthorized"
      - version: { kubespray: ">=2.28.0" }
possible:
  - all:
      - symptom: [setting-has-no-effect, image-pull-fails]
      - any:
          - all:
              - words: [containerd_registry_auth]
              - not: { regex: "# ?containerd_registry_auth:" }
          - field: { containerd_registry_auth.registry: "<*>" }
      - any:
          - words: ["auth|authentication|authenticate|credentials|password|private registry|custom registry|config.toml"]
          - regex: 'no basic auth credentials|401 Unauthorized|pull access denied'
  - words: [containerd_registry_auth, "not work|not use|not render|not apply|not add|not added|not written|missing|ignore|no effect|broken|unused"]
  - all:
      - about: [containerd_registry_auth]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about:
          - registry|repository|docker hub|dockerhub|harbor|nexus|artifactory
          - auth|authentication|authenticate|credentials|login|unauthorized
          - containerd|config.toml|hosts.toml
      - version: { kubespray: ">=2.28.0" }
      - not: { words: [imagepullsecret|cri-o|crio] }
unless:
  - version: { containerd: "<2.0.0" }
affected: { kubespray: ">=2.28.0" }
cause: >-
  Kubespray 2.28 moved to containerd 2 and a new template for `config.toml`. Only the template for containerd 1 reads
  `containerd_registry_auth`, although the sample inventory still offers it.
fix: |-
  From Kubespray 2.29, give the credentials as a header, which is written to the registry's `hosts.toml` on every node. On 2.28, use `imagePullSecrets` for your workloads.
  ```yaml
  containerd_registries_mirrors:
    - prefix: registry.example
      mirrors:
        - host: https://registry.example
          capabilities: [pull, resolve]
          header:
            Authorization: ["Basic {{ (registry_user + ':' + registry_pass) | b64encode }}"]
  ```
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/offline-environment.md#note-access-controlled-registry
  - https://github.com/kubernetes-sigs/kubespray/issues/12296
  - https://github.com/kubernetes-sigs/kubespray/issues/12664
  - https://github.com/kubernetes-sigs/kubespray/pull/12368
examples:
  - expect: possible
    text: |
      Kubespray version: v2.29.0

      The credentials from containerd_registry_auth are missing from config.toml.
  - expect: none
    text: |
      Kubespray version: v2.26.0

      The credentials from containerd_registry_auth are missing from config.toml.
  - expect: possible
    text: |
      Kubespray version: v2.29.0

      Failed to pull image "registry.example/app:1": no basic auth credentials
      ```yaml
      containerd_registry_auth:
        - registry: registry.example
          username: deploy
      ```
  - expect: none
    text: |
      Kubespray version: v2.29.0

      Failed to pull image "example/app:1": pull access denied
      ```yaml
      # containerd_registry_auth:
      #   - registry: 10.0.0.2:5000
      ```
  - expect: possible
    title: "Pulls from Harbor are anonymous since the upgrade"
    text: |
      Our credentials used to be in config.toml.

      Kubespray version: v2.28.1
  - expect: none
    title: "Pulls from Harbor are anonymous since the upgrade"
    text: |
      Our credentials used to be in config.toml.

      Kubespray version: v2.26.0
