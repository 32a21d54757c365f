title: The tenant's quota is used up
kind: misconfiguration
likely: [{ log: tenant quota of <*> sprockets exceeded }]
possible:
  - log: sprocket allocation is slow
  - field: { kind: Tenant, spec.quota: 0 }
cause: The default quota is small.
fix: Raise `spec.quota`.
ask: [tenant]
sources: [https://example.com/widget/docs/quotas]
