title: The metrics port changed from 8000 to 8080 in 1.0
kind: misconfiguration
possible:
  - all:
      - words: [metrics not work|metrics stop|no metrics from|no metrics at all|not scrape|scrape fail|scraping fail|target down|all metrics missing]
      - words: [upgrade|migration|migrate, v1.0|1.0|v1 from|v1 migration|v1 upgrade]
  - all:
      - regex: ':8000/metrics.*connection refused'
      - version: { karpenter-aws: ">=1.0.0" }
  - all:
      - version: { karpenter-aws: ">=1.0.0" }
      - about: ["metric|prometheus|scrape|datadog", "port 8000|8000 port|8000 to 8080|on 8000"]
unless:
  - log: 8080/metrics
topic: "8080|metrics port"
affected: { karpenter-aws: ">=1.0.0" }
cause: A scraper or a network policy that names port 8000 reaches nothing after the upgrade. That release also renamed or dropped many metrics.
fix: Scrape port 8080, or set the Helm value `controller.metrics.port` to 8000. If only some series are missing, look up their new names in the linked changelog.
ask: [helm-values]
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#changelog
  - https://github.com/aws/karpenter-provider-aws/issues/6822
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-100
examples:
  - expect: possible
    text: Since the upgrade to 1.0.6, our agent collects no metrics from Karpenter.
  - expect: possible
    text: |
      Karpenter version: 1.1.1

      Get "http://10.0.4.17:8000/metrics": dial tcp 10.0.4.17:8000: connect: connection refused
  - expect: none
    text: After the upgrade to 1.0.6, one of the metrics has a wrong label.
  - expect: possible
    title: "Prometheus lost Karpenter"
    text: |
      Nothing listens on port 8000.
      Chart Version: 1.0.6
