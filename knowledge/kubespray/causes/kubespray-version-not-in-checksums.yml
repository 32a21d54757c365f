title: The checkout has no checksum for a version that you set
kind: misconfiguration
likely:
  - all:
      - any: [{ log: "'dict object' has no attribute <*>" }, { log: "object of type 'dict' has no attribute <*>" }]
      - regex: 'has no attribute u?[^\w ]*v?[0-3]\.\d+(\.\d+)?([^.\d]|\. |\.?$)'
  - log: Kubernetes v1.<*> is not supported for
  - log: Calico version not supported <*> not in
  - log: "_checksums[image_arch][<*>_version] }}: 'dict object' has no attribute <*>"
  # Any undefined variable breaks the downloads dictionary in these ways, so none other may be named.
  - all:
      - any:
          - log: The conditional check 'not kubeadm_version == downloads.kubeadm.version' failed
          - log: access an attribute in template string ({{ download_cache_dir }}/{{ download.dest
          - log: "undefined variable. The error was: {{ download_defaults | combine(downloads.<*>"
      - not: { log: is undefined }
      - not: { regex: 'has no attribute u?[^\w ]+[a-z_]{2}' }
  - log: "assertion: calico_version in calico_crds<*>"
  - log: "assertion: kube_version in kube<*>_checksums[image_arch]"
possible:
  - words:
      [checksum|hash, missing|not exist|not list, kube_version|kubernetes version|kubeadm|kubelet, fail|failure|error]
  - words:
      [
        no checksum|no hash|missing checksum|checksum missing,
        kube_version|kubernetes version|kubernetes|kubeadm|kubelet,
        fail|failure|error|not install|not upgrade,
      ]
  - words:
      - checksum missing|missing checksum|no checksum|not in checksums
      - kubernetes 1|kubernetes v1|k8s 1|kube_version|kubernetes release|patch release
  - all:
      - words: [kube_version|kubernetes version|patch release]
      - words: [download|runc|crictl|kubeadm, undefined variable|AnsibleUndefined|dict object]
      - not: { log: is undefined }
      - not: { regex: 'has no attribute u?[^\w ]+[a-z_]{2}' }
  - all:
      - words: [set pathname of cached file|check kubeadm version matches kubernetes version, fail|failure|error]
      - not: { log: FAILED! }
  - all:
      - about:
          - kube_version|kubernetes version|k8s version|containerd_version|calico_version|etcd_version|crio_version
          - checksum|hash|dict object
          - missing|no attribute|not list|not exist|not find|no checksum|not available
      - not: { words: [mismatch|not match|leading v|v prefix] }
      - not: { regex: 'has no attribute u?[^\w ]+[a-z_]{2}' }
unless:
  - log: _version.startswith('v')
cause: >-
  Kubespray downloads only versions whose checksums it ships, and `kube_version` or another `*_version` of yours is not
  among them. The component in the failing task's name is often not the one at fault.
fix: >-
  Remove your override, or pick a version from `checksums.yml` in this checkout (under `roles/kubespray_defaults/vars/main/`
  in recent releases), spelled as it is there: with a leading `v` up to 2.27, without from 2.28. A newer Kubernetes
  needs a newer Kubespray.
ask: [inventory-vars, kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/8318
  - https://github.com/kubernetes-sigs/kubespray/issues/9488
  - https://github.com/kubernetes-sigs/kubespray/pull/13071
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ etcd_supported_versions[kube_major_version] }}: 'dict object' has no attribute 'v1.31'"}
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "kube_version in kubeadm_checksums[image_arch]", "msg": "Kubernetes v1.35.9 is not supported for amd64. Please check roles/kubespray_defaults/vars/main/checksums.yml for supported versions."}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "The conditional check 'not kubeadm_version == downloads.kubeadm.version' failed. The error was: error while evaluating conditional (not kubeadm_version == downloads.kubeadm.version): 'files_repo' is undefined"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "'dict object' has no attribute '10.0.0.7'"}
  - expect: possible
    text: I can't move to Kubernetes 1.32.9, as its checksums are missing.
  - expect: possible
    text: I set kube_version to the newest patch. Now the runc download stops on an undefined variable.
  - expect: possible
    text: The run fails at "Set pathname of cached file".
  - expect: possible
    title: "Newest patch as kube_version"
    text: |
      It came out yesterday. The run says that its checksum is missing.
