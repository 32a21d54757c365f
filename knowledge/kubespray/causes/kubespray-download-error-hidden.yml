title: A download failed, and Kubespray hides the reason by default
kind: environment
fallback: true
topic: "set unsafe_show_logs"
possible:
  - all:
      - regex: "(fatal|failed): .*the output has been hidden due to the fact that"
      - regex: "download_file|download item|validate mirrors|prep_download"
  - all:
      - regex: "FAILED! .*the output has been hidden due to the fact that"
      - not: { log: "TASK [<*>" }
  - all:
      - about: [download_file|download item|download_container|validate mirrors]
      - symptom: download-fails
      - not: { regex: "HTTP Error|urlopen|checksum|has no attribute|is undefined|failed to (pull|resolve)|denied|No such file|FAILED! => .*msg" }
  - all:
      - symptom: download-fails
      - words: [censored|output hidden|no_log true]
cause: Download addresses can hold passwords, so Kubespray censors the results of its download tasks, errors included.
fix: |-
  Run again with `-e unsafe_show_logs=true`, and remove any credentials before you paste the output. Then check:
  - Can the node reach the address, through `https_proxy` or your mirror if you use one?
  - Does this checkout have a checksum for every `*_version` that you set?
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/9037
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/download/tasks/download_file.yml
examples:
  - expect: possible
    text: |
      TASK [container-engine/runc : Download_file | Download item] *******************
      fatal: [cp-1]: FAILED! => {"attempts": 4, "censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result", "changed": false}
  - expect: none
    text: |
      TASK [container-engine/runc : Download_file | Download item] *******************
      ok: [cp-1] => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result", "changed": false}
  - expect: possible
    title: "Stuck at \"Download_file | Download item\""
    text: |
      It retries four times and gives up, with no reason given.
