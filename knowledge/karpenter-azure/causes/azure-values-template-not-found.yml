title: The script `configure-values.sh` downloads its template from an address that is gone
kind: bug
likely:
  - all:
      - log: "raw.githubusercontent.com/Azure/karpenter/<*>karpenter-values-template.yaml"
      - any: [{ log: "404" }, { words: [url|link|download|curl, not work|broken|fail|not found] }]
possible:
  - all:
      - log: "404: Not Found"
      - any: [{ log: karpenter-values.yaml }, { log: karpenter-values-template.yaml }, { log: configure-values.sh }]
      - not: { log: "RESPONSE 404<*>" }
  - about: ["karpenter-values-template.yaml|values template|configure-values.sh", "404|broken link|broken url|wrong url"]
fixed: { karpenter-azure: ["1.6.6"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1250
cause: >-
  The script fetched `karpenter-values-template.yaml` under the repository's former name. That answers with a 404, which
  `curl` saves as the template.
workaround: >-
  Replace that file with
  `https://raw.githubusercontent.com/Azure/karpenter-provider-azure/v<release>/karpenter-values-template.yaml` and run the
  script again.
fix: >-
  Delete the saved template first, because the script keeps one that is already there.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1250
  - https://github.com/Azure/karpenter-provider-azure/issues/966
examples:
  - expect: possible
    text: |
      After running configure-values.sh, the generated file holds only this:

      ```
      404: Not Found
      ```
  - expect: none
    text: |
      configure-values.sh stops with: cat: /home/me/.ssh/id_rsa.pub: No such file or directory
  - expect: possible
    title: "configure-values.sh writes nonsense"
    text: "The generated file has one line, which says 404."
