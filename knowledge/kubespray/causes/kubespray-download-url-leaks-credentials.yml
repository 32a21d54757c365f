title: Download URLs are printed with their credentials
kind: bug
possible:
  - words:
      - password|credentials|token
      - files_repo|download url|show url of file
      - print|printed|log|leak|expose|plain text|visible
  - about: [password|credentials, files_repo|download url, leak|expose|plain text|plaintext|clear text|printed|visible]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11959
cause: >-
  A debug task printed each download URL whatever `unsafe_show_logs` says, including a user and password in
  `files_repo`.
workaround: Delete the task "Download_file | Show url of file to download".
fix: Change any password that has reached a shared log.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11959
examples:
  - expect: possible
    text: |
      The password in files_repo is printed in the Ansible log.
  - expect: none
    text: |
      files_repo needs a password. Where do I put it?
