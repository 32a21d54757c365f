title: A node cannot ping its own access_ip
kind: environment
topic: "set ping_access_ip"
likely:
  - all:
      - log: Stop if access_ip is not pingable
      - log: "FAILED!<*>ping, -c1<*>100% packet loss"
possible:
  - log: "FAILED!<*>cmd: [ping, -c1<*>100% packet loss"
  - all:
      - symptom: task-fails
      - words: ["access_ip not pingable|not ping access_ip"]
      - not: { log: FAILED! }
cause: >-
  Each host pings the address by which the others are to reach it. That fails when `access_ip` is wrong, when ICMP is
  filtered, or when a floating address cannot be reached from its own machine.
fix: >-
  Correct `access_ip`, or leave it out if the nodes reach each other at `ip`. If the address is right and only ping is
  blocked, set `ping_access_ip: false`.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/vars.md#addressing-variables
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
examples:
  - expect: likely
    text: |
      TASK [kubernetes/preinstall : Stop if access_ip is not pingable] ***
      fatal: [cp-1]: FAILED! => {"cmd": ["ping", "-c1", "203.0.113.7"], "rc": 1, "stdout": "1 packets transmitted, 0 received, 100% packet loss, time 0ms"}
  - expect: none
    text: |
      $ ping -c1 10.233.0.1
      1 packets transmitted, 0 received, 100% packet loss, time 0ms
