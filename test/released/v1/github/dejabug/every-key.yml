title: A lease is lost while the clock jumps
kind: environment
likely:
  - all:
      - regex: 'lease \d+ expired before it was granted'
      - not: { managed: true }
      - any: [{ version: { widget: ">=2.0.0" } }, { field: { kind: Tenant, spec.lease: "<*>" } }]
  - sequence: { key: lease, from: granted the lease, to: revoked the lease early, after: 1s, within: 2m, without: renewed }
possible: [{ words: [lease, not renew] }]
unless: [{ log: clock is synchronised }]
fallback: false
overrides: [idle-gear]
affected: { widget: ">=2.0.0" }
fixed: { widget: [2.2.0] }
fixed-by: https://github.com/acme/widget/pull/52
cause: Leases follow the wall clock.
workaround: Turn on time synchronisation.
fix: Restart the daemon.
ask: [widget-log]
aliases: [lost-lease]
sources: [https://github.com/acme/widget/issues/51]
examples:
  - { title: Leases vanish, expect: possible, text: The lease never renews. }
