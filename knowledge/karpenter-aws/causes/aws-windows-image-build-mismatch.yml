title: The Windows container was built for another version than the node's
kind: misconfiguration
possible:
  - all:
      - log: no match for platform in manifest
      - regex: 'mcr\.microsoft\.com/windows|servercore|nanoserver|amiFamily\W+Windows|windows20\d\d@'
  - log: The container operating system does not match the host operating system
cause: >-
  A Windows container runs only on a host of the same Windows Server version, and without a selector the pod can land
  on any Windows node.
fix: >-
  Give the pod a node selector for `kubernetes.io/os: windows` and the `node.kubernetes.io/windows-build` of its
  image, and have an EC2NodeClass of that version.
ask: [pod-spec, ec2nodeclass]
sources:
  - https://karpenter.sh/docs/troubleshooting/#windows-pods-fail-to-launch-with-image-pull-error
examples:
  - expect: possible
    text: |
      Failed to pull image "mcr.microsoft.com/windows/servercore:ltsc2022": no match for platform in manifest: not found
  - expect: none
    text: |
      Failed to pull image "example.com/web:1.2": no match for platform in manifest: not found
