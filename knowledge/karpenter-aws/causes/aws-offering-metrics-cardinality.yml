title: The offering metrics have a series for every instance type, zone and capacity type
kind: by-design
possible:
  - all:
      - any:
          - log: karpenter_cloudprovider_instance_type_<*>
          - words: ["karpenter metrics|metrics endpoint"]
      - words: ["cardinality|too many series|too many metrics|sample limit|sampleLimit|scrape size"]
  - all:
      - about: ["cardinality|too many series|too many metrics|number of metrics|number of series|metrics size|metrics volume"]
      - any:
          - words: ["instance type|offering"]
          - log: "karpenter_cloudprovider_instance_type_<*>"
topic: "set metricRelabelings|add relabeling"
cause: >-
  The two `karpenter_cloudprovider_instance_type_offering_*` gauges cover all of the region's instance types, and not
  only those that you run.
fix: >-
  Drop them when you scrape, for instance with `serviceMonitor.metricRelabelings` (chart 1.5 and later). Karpenter's
  decisions don't depend on them.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8798
  - https://github.com/aws/karpenter-provider-aws/pull/7794
examples:
  - expect: possible
    text: |
      karpenter_cloudprovider_instance_type_offering_price_estimate has a huge cardinality.
  - expect: none
    text: |
      The cardinality of karpenter_pods_state is high.
  - expect: possible
    title: "Metrics cardinality"
    text: "There is a series for each instance type, used or not."
