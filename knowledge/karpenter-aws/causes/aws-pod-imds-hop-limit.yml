title: Since 1.0, pods can't reach instance metadata by default
kind: misconfiguration
likely:
  - all:
      - any:
          - log: Unable to locate credentials
          - log: no EC2 IMDS role found
      - any:
          - field: { kind: EC2NodeClass, apiVersion: karpenter.k8s.aws/v1, spec.metadataOptions: null }
          - field: { spec.metadataOptions.httpPutResponseHopLimit: 1 }
          - version: { karpenter-aws: ">=1.0.0" }
      - not: { regex: 'HopLimit"?: ?[2-9]' }
possible:
  - all:
      - any:
          - words:
              - pod|container|workload|application
              - imds|IMDSv2|instance metadata|metadata service|metadata endpoint|169.254.169.254
              - not access|not reach|not use|not query|not retrieve|not fetch|not connect|not work|not available|unreachable|not get credentials|not get token|not get instance metadata|not get metadata|timeout|time out|blocked
          - words: [pod|container|workload, not assume|not able to assume|not get credentials, node role|instance role|instance profile|karpenter node]
      - not: { regex: 'HopLimit"?: ?[2-9]' }
  # Those who found the setting often paste their workaround too.
  - words: [hop limit|httpPutResponseHopLimit, default, break|broke|fail|prevent]
  - all:
      - words:
          - pod|container|workload|application
          - node role|instance role|instance profile|node iam role
          - not assume|not use|not inherit|not get node role|not get credentials|no credentials
      - words: [managed node group|node group|nodegroup|after upgrade|since upgrade]
      - not: { regex: 'HopLimit"?: ?[2-9]' }
      - not: { version: { karpenter-aws: "<1.0.0" } }
  - all:
      - any:
          - log: "unable to initialize AWS cloud<*>metadata"
          - log: "unable to initialize AWS cloud<*>ec2imds"
      - not: { regex: 'HopLimit"?: ?[2-9]' }
  - words: ["imds|IMDSv2|instance metadata|169.254.169.254", "after upgrade|after v1|since upgrade|after migrating|after migration|karpenter node|karpenter-provisioned node", "not work|not access|not reach|not reachable|not accessible|not instance metadata|unreachable|timeout|time out|401|blocked|fail"]
  - all:
      - about: ["imds|IMDSv2|instance metadata|ec2 metadata|metadata service|metadata endpoint|169.254.169.254", "pod|container|workload|application|daemonset|csi|agent", "upgrade|migration|migrate|v1|node group|timeout|time out|401|unreachable"]
      - not: { regex: 'HopLimit"?: ?[2-9]' }
      - not: { symptom: controller-crashes }
  - all:
      - about: ["hop limit|httpPutResponseHopLimit", "default|change|v1|upgrade"]
      - not: { regex: 'HopLimit"?: ?[2-9]' }
unless:
  # The controller's own credentials and region are other causes.
  - log: ec2 api connectivity check failed
  - log: "panic: <*>ec2imds: GetRegion"
  - words: [laptop|workstation|local machine|github actions|gitlab pipeline, credentials]
  - log: failed to get region from metadata server
affected: { karpenter-aws: ">=1.0.0" }
cause: >-
  The v1 EC2NodeClass lowers the default `httpPutResponseHopLimit` from 2 to 1, on purpose. Pods outside the host's
  network then get neither metadata nor the node role's credentials.
fix: >-
  Give those pods their own role through Pod Identity or IRSA. Or set `spec.metadataOptions.httpPutResponseHopLimit:
  2` in the EC2NodeClass, which opens the node's role to every pod and replaces the existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specmetadataoptions
  - https://github.com/aws/karpenter-provider-aws/issues/7548
  - https://github.com/kubernetes-sigs/karpenter/issues/1769
examples:
  - expect: likely
    text: |
      Karpenter version: 1.2.1
      Our backup job prints this, but only on the new nodes:
      botocore.exceptions.NoCredentialsError: Unable to locate credentials
  - expect: none
    text: |
      Karpenter version: 0.36.2
      botocore.exceptions.NoCredentialsError: Unable to locate credentials
  - expect: possible
    text: |
      Karpenter version: 1.2.1
      
      Our pods no longer inherit the node role. In the managed node group they still do.
  - expect: possible
    title: "Instance metadata since the v1 migration"
    text: "Our log agent used to read the instance id from it."
