title: This Ansible is too old for the node's Python 3.12
kind: environment
likely:
  - log: "HTTPSConnection.__init__() got an unexpected keyword argument 'cert_file'"
  - log: "'CustomHTTPSConnection' object has no attribute 'cert_file'"
cause: >-
  Python 3.12, as in Ubuntu 24.04 and Fedora 39, dropped arguments that older versions of ansible-core pass for every
  HTTPS download.
fix: >-
  Use a Kubespray release that takes ansible-core 2.16, which is 2.24 or later, with that version installed. For an
  older release, use nodes with Python 3.11 or earlier.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/10754
  - https://github.com/ansible/ansible/issues/83213
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "An unknown error occurred: HTTPSConnection.__init__() got an unexpected keyword argument 'cert_file'"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed>"}
