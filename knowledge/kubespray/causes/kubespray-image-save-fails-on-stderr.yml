title: '"Save and compress image" fails although the image was saved'
kind: bug
likely:
  - regex: image save -o .*failed_when_result\W+true.*\brc\W+0\b
possible:
  - words: [save and compress image, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - about: [save and compress image]
  - all:
      - about: [download_run_once|download_force_cache, nerdctl, image save|stderr]
      - symptom: [task-fails, download-fails]
unless:
  - regex: image save -o .*\brc\W+[1-9]
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12321
cause: >-
  With `download_run_once`, the task counts any output on stderr as a failure, and nerdctl prints its progress there.
fix: >-
  Delete the line `failed_when: container_save_status.stderr` from `roles/download/tasks/download_container.yml`. The
  correction is on `master`, and in no release up to 2.31.0.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12677
  - https://github.com/kubernetes-sigs/kubespray/pull/12321
examples:
  - expect: likely
    text: |
      fatal: [node1]: FAILED! => {"changed": true, "cmd": "/usr/local/bin/nerdctl -n k8s.io image save -o /tmp/releases/images/pause.tar registry.k8s.io/pause:3.10", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "elapsed: 0.1 s"}
  - expect: none
    text: |
      fatal: [node1]: FAILED! => {"changed": true, "cmd": "/usr/local/bin/nerdctl -n k8s.io image save -o /tmp/releases/images/pause.tar registry.k8s.io/pause:3.10", "failed_when_result": true, "msg": "non-zero return code", "rc": 1, "stderr": "no space left on device"}
