title: Ansible is using a Jinja2 that is too old
kind: environment
topic: "jinja version|jinja2 version"
likely:
  - log: expected token '=', got 'end of statement block'
  - log: Your Jinja version is too old
possible:
  - all:
      - words:
          - write kubelet environment config file|kubelet environment file|kubelet.env
          - template error|template syntax error|templating error|jinja error|AnsibleError
      - not: { regex: 'unknown tag|no filter named|is undefined|has no attribute' }
  - all:
      - log: "AnsibleError: template error<*>got 'end of statement<*>"
      - log: KUBE_LOGTOSTDERR
cause: Kubespray's templates assign blocks with `set` and `endset`, which the Jinja2 shipped by older distributions cannot parse.
fix: >-
  On the control machine, install the checkout's `requirements.txt` with pip in a virtualenv and run Ansible from
  there. `ansible --version` shows which Python and Jinja2 it really uses.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/7135
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/playbooks/ansible_version.yml
examples:
  - expect: likely
    text: |
      fatal: [worker-1]: FAILED! => {"changed": false, "msg": "AnsibleError: template error while templating string: expected token '=', got 'end of statement block'. String: KUBE_LOGTOSTDERR="}
  - expect: none
    text: |
      fatal: [worker-1]: FAILED! => {"msg": "template error while templating string: expected token 'end of print statement', got ':'"}
  - expect: possible
    text: Writing the kubelet environment file ends in a template error.
  - expect: possible
    text: |
      AnsibleError: template error while templating string: expected token, got 'end of statement block'. String: KUBE_LOGTOSTDERR=
