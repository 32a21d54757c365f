title: A controller setting has a value that Karpenter doesn't accept
kind: misconfiguration
likely:
  - log: validating cli flags / env vars, invalid LOG_LEVEL
  - log: validating cli flags / env vars, invalid PREFERENCE_POLICY
  - log: validating cli flags / env vars, invalid MIN_VALUES_POLICY
cause: The controller checks these settings at start, and exits on any other value. Case matters.
fix: Set the Helm value `logLevel` to `debug`, `info` or `error`; `settings.preferencePolicy` to `Respect` or `Ignore`; and `settings.minValuesPolicy` to `Strict` or `BestEffort`.
sources:
  - https://karpenter.sh/docs/reference/settings/
examples:
  - expect: likely
    text: 'panic: validating cli flags / env vars, invalid LOG_LEVEL "warn"'
  - expect: none
    text: "panic: validating cli flags / env vars, invalid CPU_REQUESTS 0, must be positive"
