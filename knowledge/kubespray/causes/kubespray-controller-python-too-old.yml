title: The control machine's Python is too old for the pinned Ansible
kind: environment
topic: "python version"
likely:
  - log: satisfies the requirement ansible==<*>
  - log: satisfies the requirement ansible-core==<*>
  - log: No matching distribution found for ansible==<*>
  - log: No matching distribution found for ansible-core==<*>
  - log: Ansible requires Python <*> or newer on the controller
possible:
  - words: [pip|requirements.txt, ansible, not find|not found|not exist|no matching|not available|not satisfy]
  - all:
      - words: [pip|pip3, requirements.txt|requirements, not find version|no matching version|no matching distribution]
      - not: { log: satisfies the requirement }
  - all:
      - words:
          - ansible 5|ansible 7|ansible 8|ansible 9|ansible 10|ansible 11
          - not exist|not available|not found|error while installing|error installing
      - words: [pip|pip3|pypi|requirements.txt]
  - all:
      - about:
          - requirements.txt|pip install|pip3 install
          - ansible
          - no matching|not find version|not satisfy|not available|only goes up
      - not: { log: satisfies the requirement }
  - all:
      - about: [requirements.txt|pip install|pip3 install, fail|error|not install|not work|not pip install]
      - regex: '\bpython 3\.[6-9]\b'
      - not: { regex: "ERROR: |FAILED!" }
      - not: { words: [ruamel|cryptography|proxy|ssl|wheel] }
unless:
  # pip saw no release at all: it could not reach its index.
  - log: "(from versions: none)"
cause: pip leaves out releases that need a newer Python than the one it runs on, so the pinned Ansible seems not to exist.
fix: >-
  Recreate the virtualenv with a newer Python, such as `python3.12 -m venv .venv`, and install `requirements.txt` again.
  Kubespray 2.25 to 2.30 need Python 3.10 to 3.12, and 2.31 needs 3.11 to 3.13. The `quay.io/kubespray/kubespray` image
  brings its own.
ask: [ansible-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/ansible.md#ansible-python-compatibility
  - https://github.com/kubernetes-sigs/kubespray/issues/10255
examples:
  - expect: likely
    text: |
      ERROR: Could not find a version that satisfies the requirement ansible==9.13.0 (from versions: 8.5.0, 8.6.0, 8.6.1, 8.7.0)
      ERROR: No matching distribution found for ansible==9.13.0
  - expect: none
    text: |
      ERROR: Could not find a version that satisfies the requirement ansible==9.13.0 (from versions: none)
  - expect: possible
    text: pip3 can't find the versions that requirements.txt lists.
  - expect: possible
    text: It seems that ansible 9.13.0 doesn't exist. I ran pip on Ubuntu 20.04.
  - expect: possible
    title: "Cannot install requirements.txt"
    text: |
      pip gives up at the first line. This is Python 3.8.10.

      Kubespray version: v2.28.0
