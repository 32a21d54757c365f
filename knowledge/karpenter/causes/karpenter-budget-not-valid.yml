title: A disruption budget is malformed
kind: misconfiguration
likely:
  - log: "'schedule' must be set with 'duration'"
  - regex: 'spec\.disruption\.budgets\[\d+\]\.(duration|nodes|schedule|reasons\[\d+\]): (Invalid|Unsupported) value'
  - log: invariant violated, invalid cron
possible:
  - about: [budget|budgets, timezone|time zone|CRON_TZ|local time, schedule|cron]
cause: A budget's `nodes` is a quoted number or percentage. `schedule` is five cron fields in UTC and needs a `duration` in hours and minutes. The `reasons` are `Empty`, `Underutilized` and `Drifted`.
fix: 'Correct the field that the message names, as in `{ nodes: "0", schedule: "0 9 * * mon-fri", duration: 8h }`. While a stored schedule can''t be parsed, its NodePool allows no voluntary disruption.'
sources:
  - https://karpenter.sh/docs/concepts/disruption/#schedule
  - https://github.com/kubernetes-sigs/karpenter/pull/2258
examples:
  - expect: likely
    text: "The NodePool \"web\" is invalid: spec.disruption.budgets: Invalid value: \"array\": 'schedule' must be set with 'duration'"
  - expect: none
    text: No allowed disruptions due to blocking budget
  - expect: possible
    title: Can a budget use our time zone?
    text: We put CRON_TZ in front of the schedule, and kubectl refuses it.
