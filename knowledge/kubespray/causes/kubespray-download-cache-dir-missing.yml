title: download_run_once copies images to a cache directory that was never made
kind: bug
likely:
  - all:
      - log: Copy image to ansible host cache
      - regex: '(change_dir|mkdir)\S* \W*\S*kubespray_cache\S* failed: No such file'
possible:
  - words: [kubespray_cache|/tmp/kubespray_cache|download_cache_dir, not create|not exist|missing]
  - words: [copy image to ansible host cache, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - about: [copy image to ansible host cache]
  - about: [download_run_once, rsync|cache|directory, no such file|not exist|not create|missing directory|directory missing]
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12275
cause: >-
  Kubespray created `/tmp/kubespray_cache` on the control machine only with `download_force_cache`, but
  `download_run_once` copies images there too.
workaround: Run `mkdir -p /tmp/kubespray_cache/images` on the control machine.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12274
  - https://github.com/kubernetes-sigs/kubespray/pull/12275
  - https://github.com/kubernetes-sigs/kubespray/issues/10742
examples:
  - expect: likely
    text: |
      TASK [download : Download_container | Copy image to ansible host cache] ***
      fatal: [node1]: FAILED! => {"msg": "rsync: [Receiver] change_dir#3 \"/tmp/kubespray_cache/images\" failed: No such file or directory (2)"}
  - expect: none
    text: |
      TASK [download : Download_container | Upload image to node if it is cached] ***
      fatal: [node1]: FAILED! => {"msg": "rsync: connection unexpectedly closed"}
