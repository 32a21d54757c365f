title: The Kata Containers download uses the wrong architecture name
kind: bug
likely:
  - regex: 404.*kata-static-[\d.]+-(x86_64|aarch64)
  - regex: kata-static-[\d.]+-(x86_64|aarch64).*404
possible:
  - words: [kata|kata-containers|kata_containers_download_url, x86_64, amd64|404]
  - all:
      - about: [kata, download]
      - symptom: download-fails
      - version: { kubespray: ">=2.27.0 <=2.28.0" }
  - about: [kata, download url|404, architecture|x86_64|aarch64]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11975
cause: Kata's archives are named with `amd64`, and Kubespray asked for `x86_64`.
workaround: In `kata_containers_download_url`, use `{{ image_arch }}` in place of `{{ ansible_architecture }}`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11975
examples:
  - expect: likely
    text: |
      TASK [container-engine/kata-containers : Download_file | Download item] ***
      fatal: [node1]: FAILED! => {"response": "HTTP Error 404: Not Found", "url": "https://github.com/kata-containers/kata-containers/releases/download/3.2.0/kata-static-3.2.0-x86_64.tar.xz", "msg": "Request failed"}
  - expect: none
    text: |
      Downloaded kata-static-3.1.3-x86_64.tar.xz
