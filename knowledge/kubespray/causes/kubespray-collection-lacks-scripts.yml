title: The Ansible collection lacks the scripts in its roles
kind: bug
likely:
  - regex: Could not find or access \W*(bootstrap.sh|mounts.conf|cleanup-docker-orphans.sh|kube-gen-token.sh|openssl.conf)\W.*ansible_collections/kubernetes_sigs/kubespray
possible:
  - words: [collection, bootstrap.sh|kube-gen-token.sh|mounts.conf, missing|not find|not include]
  - all:
      - about: [collection|galaxy, script|bootstrap.sh|kube-gen-token.sh|mounts.conf, missing|not find|not include|exclude]
      - version: { kubespray: "<=2.27.0" }
fixed: { kubespray: ["2.26.1", "2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11707
cause: >-
  The collection's manifest left out shell scripts and `.conf` files under `roles/*/files`, so tasks that copy them
  fail.
workaround: Run the playbooks from a git checkout.
fix: After upgrading, install the collection again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11707
examples:
  - expect: likely
    text: |
      TASK [kubernetes_sigs.kubespray.bootstrap-os : Run bootstrap.sh] ***
      fatal: [node1]: FAILED! => {"msg": "Could not find or access 'bootstrap.sh' Searched in: /root/.ansible/collections/ansible_collections/kubernetes_sigs/kubespray/roles/bootstrap-os/files/bootstrap.sh"}
  - expect: none
    text: |
      Could not find or access 'setup.sh' Searched in: /home/me/site/files/setup.sh
