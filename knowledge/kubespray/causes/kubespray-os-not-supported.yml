title: Kubespray does not support the node's operating system
kind: environment
topic: "set allow_unsupported_distribution_setup"
likely:
  - log: "msg: <*> is not a known OS"
  - log: "assertion: <*> in supported_os_distributions"
  - log: "msg: <*> is not supported by containerd."
  - log: "assertion: ansible<*>service_mgr<*> == systemd"
possible:
  - all:
      - symptom: task-fails
      - words: ["not known os|stop if os not support|stop if non systemd os"]
  - all:
      - about:
          - linux mint|arch linux|archlinux|alpine|gentoo|nixos|pop os|manjaro|raspbian|kali
          - node|host|server|os
          - support|unsupported
      - not: { words: [image|control machine|controller] }
cause: >-
  Kubespray stops on a distribution that is not in its list, which goes by the name that Ansible reports, and on a host
  that does not run systemd.
fix: >-
  Use a distribution from the README of your release. For a close relative of one,
  `allow_unsupported_distribution_setup: true` skips the check of the name, though later tasks may still fail. systemd
  is needed in any case.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/README.md#supported-linux-distributions
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "(allow_unsupported_distribution_setup | default(false)) or ansible_distribution in supported_os_distributions", "changed": false, "evaluated_to": false, "msg": "Linux Mint is not a known OS"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if the os does not support] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    title: "Is Linux Mint supported?"
    text: |
      All my hosts run it.
