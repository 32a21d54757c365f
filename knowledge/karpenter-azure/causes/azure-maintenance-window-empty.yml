title: An empty maintenance window stops node image updates
kind: bug
likely:
  - regex: 'error parsing maintenance window (start|end) time.*parsing time "" as'
possible:
  - log: error parsing maintenance window
  - all:
      - version: { karpenter-azure: ">=1.4.0 <1.10.0" }
      - symptom: nodeclass-not-ready
      - words: ["maintenance window"]
unless:
  - regex: 'maintenance window.*parsing time \W*\d'
affected: { karpenter-azure: ">=1.4.0" }
fixed: { karpenter-azure: ["1.10.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1466
cause: >-
  The ConfigMap with the next maintenance window can hold keys with empty values. Karpenter tried to read those as times,
  and so never got to the new images.
workaround: >-
  Define an `aksManagedNodeOSUpgradeSchedule` maintenance window for the cluster, so that there are times to read.
fix: >-
  Fixed releases take empty times for no window, so expect nodes on old images to be replaced through drift.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1466
examples:
  - expect: likely
    text: |
      checking maintenance window, error parsing maintenance window start time for channel aksManagedNodeOSUpgradeSchedule, parsing time "" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "2006"
  - expect: none
    text: |
      {"level":"INFO","message":"new maintenance window data discovered"}
  - expect: none
    title: "Maintenance window parse"
    text: |
      ```
      error parsing maintenance window start time for channel aksManagedNodeOSUpgradeSchedule, parsing time "2025-13-01" as "2006-01-02T15:04:05Z07:00": month out of range
      ```
