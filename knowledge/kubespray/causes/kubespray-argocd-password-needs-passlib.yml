title: Setting Argo CD's admin password needs passlib
kind: bug
topic: "install passlib"
likely:
  - all:
      - regex: argocd
      - any:
          - regex: passlib must be installed
          - regex: crypt.crypt (does not support|not supported)
          - log: password cannot be longer than 72 bytes
possible:
  - words:
      - argocd_admin_password|argocd admin password|argo cd admin password
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|not work|passlib|bcrypt|invalid
  - about: [argocd|argo cd, passlib|bcrypt|password hash|hash password]
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12920
cause: >-
  `argocd_admin_password` is hashed with bcrypt on the control machine, which needs passlib. `requirements.txt` lacks
  it, and passlib does not work with bcrypt 5.
fix: >-
  Run `pip install passlib 'bcrypt<5'` in Ansible's environment, and run the playbook again. The correction is on
  `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/10317
  - https://github.com/kubernetes-sigs/kubespray/pull/12920
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/argocd : Kubernetes Apps | Set ArgoCD custom admin password] ***
      fatal: [node1]: FAILED! => {"msg": "Unable to encrypt nor hash, passlib must be installed. No module named 'passlib'"}
  - expect: none
    text: |
      TASK [users : Create accounts] ***
      fatal: [node1]: FAILED! => {"msg": "Unable to encrypt nor hash, passlib must be installed."}
