title: The task "Modprobe conntrack module" reports an error after it succeeds
kind: noise
likely:
  - log: "(modprobe_conntrack_module|default({'rc': 1})).rc != 0' failed"
  - log: modprobe_conntrack_module<*>has no attribute 'rc'
possible:
  - words: [modprobe conntrack module|modprobe_conntrack_module, rc|conditional, fail|failure|error]
  - about: [modprobe conntrack module]
# Released in 2.24.0; commits from before that count as 2.23.0.
  - regex: 'conditional check .{0,3}\(modprobe_conntrack_module'
affected: { kubespray: ">=2.23.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12458
cause: >-
  The task looks for a return code that exists only when loading failed, so this error means that the module did load.
  The run goes on.
fix: Ignore it. What stops a run is the last `fatal:` line that has no `...ignoring` after it.
sources: [https://github.com/kubernetes-sigs/kubespray/issues/11340]
examples:
  - expect: likely
    text: |
      fatal: [worker-1]: FAILED! => {"msg": "The conditional check '(modprobe_conntrack_module|default({'rc': 1})).rc != 0' failed. The error was: 'dict object' has no attribute 'rc'"}
      ...ignoring
  - expect: none
    text: |
      fatal: [worker-1]: FAILED! => {"msg": "The conditional check 'result.rc != 0' failed. The error was: 'dict object' has no attribute 'rc'"}
  - expect: possible
    text: "fatal: [worker-1]: FAILED! => {\"msg\": \"The conditional check '(modprobe_conntrack_module|default("
  - expect: possible
    title: "Red output at \"Modprobe conntrack module\""
    text: |
      The cluster seems to work. Should I worry?

      Kubespray version: v2.26.0
