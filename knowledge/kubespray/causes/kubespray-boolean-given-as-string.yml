title: A variable that has to be a boolean arrives as a string
kind: misconfiguration
likely:
  - log: "assertion: <*> | type_debug == 'bool'"
possible:
  - all:
      - symptom: task-fails
      - words: [known booleans set as strings]
      - not: { log: FAILED! }
  - all:
      - about: [known booleans]
      - not: { log: "FAILED!" }
cause: >-
  `-e name=true`, a quoted value and an INI inventory's `:vars` section all give a string, and the string `false` would
  count as true.
fix: >-
  Put the variable in a YAML file under `group_vars` without quotes, or pass JSON, as in `-e '{"download_run_once":
  true}'`.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "download_run_once | type_debug == 'bool'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - expect: none
    text: |
      TASK [validate_inventory : Stop if known booleans are set as strings] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
