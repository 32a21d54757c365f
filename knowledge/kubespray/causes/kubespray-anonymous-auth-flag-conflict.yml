title: The --anonymous-auth flag conflicts with your authentication configuration
kind: bug
possible:
  - regex: anonymous.*(mutually exclusive|cannot be set).*anonymous|cannot set --anonymous-auth
  - words:
      - anonymous-auth|kube_api_anonymous_auth
      - authentication-config|AuthenticationConfiguration|structured authentication
  - about: [anonymous-auth|anonymous authentication, authentication-config|authenticationconfiguration|structured authentication]
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12353
cause: >-
  Kubespray always passed `--anonymous-auth`, and the API server refuses that flag when its `--authentication-config`
  file has an `anonymous` section.
workaround: Take the `anonymous` section out of the file.
fix: 'After upgrading, set `kube_api_anonymous_auth: "{{ undef() }}"` to leave the flag out.'
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12353
examples:
  - expect: possible
    text: |
      The API server does not start because anonymous-auth is set together with my authentication-config file.
  - expect: none
    text: |
      Setting kube_api_anonymous_auth to false makes the health checks return 401.
