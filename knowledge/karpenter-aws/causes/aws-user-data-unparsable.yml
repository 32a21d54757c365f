title: Karpenter can't parse the EC2NodeClass's userData
kind: misconfiguration
likely:
  - log: "invalid UserData toml<*>"
  - log: parsing custom UserData,
  - log: parsing custom user data input
possible:
  - words: ["userdata|user data", "mime|multipart|toml", "not parse|parse error|parsing error|invalid|malformed"]
  - about: ["userdata|user data", "mime|multipart|toml|boundary", "not parse|parse error|parsing error|malformed"]
cause: >-
  Karpenter merges your user data with its own, so it has to be TOML for Bottlerocket, and a script, a `NodeConfig`
  (AL2023) or a well-formed MIME archive for Amazon Linux.
fix: >-
  For Bottlerocket, replace any shell script with TOML settings. In a MIME archive, check the `Content-Type` header,
  the blank line after each part's headers, and the closing `--BOUNDARY--`; a lone script needs no archive at all.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specuserdata
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, getting launch template configs, getting launch templates, creating launch template, invalid UserData toml: expected character ="}
  - expect: none
    text: |
      Is my userData merged before or after Karpenter's?
