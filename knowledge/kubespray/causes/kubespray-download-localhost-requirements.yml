title: The control machine is not set up for download_localhost
kind: misconfiguration
likely:
  - log: download_localhost requires enable download_run_once
  - log: User is not in docker group and cannot become root
possible:
  - regex: 'fatal: \[\S+ -> localhost\].*No such file or directory: b?\W*/usr/local/bin/(nerdctl|crictl|ctr)\b'
  - all:
      - log: download_localhost
      - regex: 'fatal: \[\S+ -> localhost\].*sudo: a password is required'
  - all:
      - about:
          - download_localhost
          - nerdctl|docker|sudo|container runtime
          - not find|not install|missing|password|permission denied
      - not: { log: "FAILED!" }
cause: >-
  With `download_localhost`, the machine that runs Ansible pulls the images. That needs `download_run_once`, a running
  container runtime there, and a user who may use it.
fix: >-
  Set `download_run_once: true`, install and start the runtime on the control machine, and give your user passwordless
  sudo or the `docker` group, either of which amounts to root there. Or leave `download_localhost` off, and the first
  control plane node downloads for all.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/downloads.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/download/tasks/prep_download.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "download_run_once", "changed": false, "evaluated_to": false, "msg": "download_localhost requires enable download_run_once"}
  - expect: none
    text: |
      fatal: [worker-1]: FAILED! => {"msg": "[Errno 2] No such file or directory: b'/usr/local/bin/nerdctl'", "rc": 2}
