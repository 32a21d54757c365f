title: reset.yml restarts a network service that this host does not have
kind: bug
topic: "set reset_restart_network_service_name"
likely:
  - log: Could not find the requested service networking
  - log: "Could not find the requested service network: host"
  - all:
      - any:
          - log: Could not find the requested service NetworkManager
          - log: Could not find the requested service systemd-networkd
      - any:
          - log: Reset | Restart network
          - log: reset.yml
possible:
  - words:
      [
        reset|reset.yml,
        networkmanager|systemd-networkd|network service|networking service,
        fail|failure|not find|not found|wrong|hardcode,
      ]
  - words: [reset|reset.yml, restart network|network restart, fail|failure|error]
  - words:
      - reset.yml|reset playbook
      - not restart network|network service not found|networking service not found|restarting network fail
  - all:
      - symptom: reset-incomplete
      - log: Reset | Restart network
      - log: Unable to <*> service
  - all:
      - about: [reset, restart network|network restart|networking service|network service|networkmanager|systemd-networkd]
      - symptom: [reset-incomplete, task-fails]
unless:
  # The handlers of an install restart the network too.
  - all:
      - log: RUNNING HANDLER [kubernetes/preinstall
      - not: { log: reset }
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11678
cause: The last step of the reset guessed the network service from the name of the distribution, and your host uses another.
workaround: >-
  The rest of the reset is done by then, so restart the network or reboot. From 2.24 you can name the service, as in
  `-e reset_restart_network_service_name=systemd-networkd`.
fix: There is no need to reset again. After upgrading, a reset restarts whichever service is active.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11579
  - https://github.com/kubernetes-sigs/kubespray/issues/11050
examples:
  - expect: likely
    text: |
      TASK [reset : Reset | Restart network] *****************************************
      fatal: [worker-1]: FAILED! => {"changed": false, "msg": "Could not find the requested service networking: host"}
  - expect: none
    text: |
      fatal: [worker-1]: FAILED! => {"changed": false, "msg": "Could not find the requested service etcd: host"}
  - expect: possible
    text: At its very end, reset.yml can't restart the network.
  - expect: possible
    title: "Last step of reset.yml"
    text: |
      It fails on our Debian hosts. They have no networking service.

      Kubespray version: v2.25.0
