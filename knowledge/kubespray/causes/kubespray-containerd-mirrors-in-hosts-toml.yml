title: Registry mirrors come from containerd_registries_mirrors and go to hosts.toml
kind: by-design
possible:
  - words: ["containerd_registries_mirrors|registry mirror", "config.toml", "not add|not added|not appear|not in|not write|not written|not show|not render|missing|not contain"]
  - all:
      - symptom: [setting-has-no-effect, image-pull-fails]
      - regex: '(^|[^#] )containerd_registries:|\bcontainerd_registries\W+ (is|has|does)\b'
      - words: ["mirror|registry"]
      - version: { kubespray: ">=2.23.0" }
  - all:
      - about: [containerd_registries_mirrors|registry mirror|containerd mirror, config.toml]
      - symptom: setting-has-no-effect
  - all:
      - about: [registry mirror|pull-through cache, how i|how we|how configure|how add|how set|how use]
      - not: { words: [cri-o|crio|auth|authentication|credentials] }
affected: { kubespray: ">=2.23.0" }
cause: >-
  Kubespray writes each mirror to `/etc/containerd/certs.d/<prefix>/hosts.toml`, and `config.toml` only points at that
  folder. The older variable `containerd_registries` is no longer read.
fix: >-
  List the mirrors in `containerd_registries_mirrors`, each `host` with its `https://` or `http://`, and run the
  playbook again. Look for the result in `hosts.toml`, and try it with `crictl pull`.
ask: [rendered-file]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CRI/containerd.md#containerd-config
  - https://github.com/kubernetes-sigs/kubespray/pull/10738
examples:
  - expect: possible
    text: |
      I defined containerd_registries_mirrors, but the mirrors don't appear in config.toml.
  - expect: none
    text: |
      Pulls through containerd_registries_mirrors are slow since we moved the registry.
  - expect: possible
    title: "Registry mirror is ignored"
    text: |
      The variable is set. I looked in config.toml, and it is not there.
