title: The symlink library/kube.py became a plain file in your copy
kind: environment
likely:
  - log: module (kube) is missing interpreter
possible:
  - words:
      [library/kube.py|kube.py, symlink|symbolic link|interpreter line, plain|text file|broken|missing|fail|failure]
  - words: [kube module|module kube, interpreter line|missing interpreter|no interpreter]
# Released in 2.22.0; commits from before that count as 2.21.0.
affected: { kubespray: ">=2.21.0" }
cause: >-
  `library/kube.py` should be a link to `plugins/modules/kube.py`. A copy made without symlinks leaves a one-line
  text file there, which Ansible cannot run.
fix: >-
  In the checkout, run `ln -sf ../plugins/modules/kube.py library/kube.py`, or copy the real file over it where links
  do not work. A fresh `git clone` on Linux keeps the link.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/10104
  - https://github.com/kubernetes-sigs/kubespray/pull/9582
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "module (kube) is missing interpreter line"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "module (site_facts) is missing interpreter line"}
  - expect: possible
    text: Ansible says that the kube module has no interpreter line.
