title: Zonal shift is on in Karpenter but not usable for the cluster
kind: misconfiguration
likely:
  - log: Please check that the cluster is enabled for Zonal Shift
  - log: cluster not registered to Zonal Shift
possible:
  - all:
      - symptom: controller-crashes
      - any:
          - about: ["zonal shift|enableZonalShift"]
          - regex: 'enable.?Zonal.?Shift\W+(value\W+)?true'
affected: { karpenter-aws: ">=1.12.0" }
cause: >-
  With `settings.enableZonalShift`, the controller stops at start unless the cluster is registered for zonal shift and
  its role may call `arc-zonal-shift:GetManagedResource`.
fix: >-
  Run `eksctl utils update-zonal-shift-config --cluster=<cluster> --enable-zonal-shift=true` and grant that
  permission, or turn the setting off.
sources:
  - https://karpenter.sh/docs/getting-started/getting-started-with-karpenter/#zonal-shift-onboarding-optional
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-1120
examples:
  - expect: likely
    text: |
      panic: Unable to find Cluster  in Zonal Shift. Please check that the cluster is enabled for Zonal Shift and roles have appropriate permissions
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"successfully updated zonal shifts"}
