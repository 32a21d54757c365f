title: The daemon stops
body: |
  Widget version: 2.2.0

  ```yaml
  apiVersion: widget/v1
  kind: Tenant
  spec:
    quota: 0
  ```
