title: An empty PodSecurity configuration keeps the API server from starting
kind: bug
likely:
  - log: 'couldn''t init admission plugin "PodSecurity": Object ''Kind'' is missing'
possible:
  - words: [podsecurity.yaml|kube_pod_security_use_default, apiserver|api server|kube-apiserver, not start|crash]
  - all:
      - symptom: [task-fails, upgrade-fails]
      - words: ["podsecurity.yaml|podsecurity admission|podsecurity config", "empty|kind missing"]
  - about: [kube_pod_security_use_default|podsecurity.yaml]
  - about: [podsecurity|pod security admission, apiserver|api server, crash|crashloop|crashloopbackoff|not start|not come up]
  - about: [podsecurity|pod security admission, configuration|config, empty|invalid|kind missing]
fixed: { kubespray: ["2.26.1", "2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12439
cause: >-
  With an admission configuration file and `kube_pod_security_use_default: false`, Kubespray wrote a `podsecurity.yaml` that
  held only a comment.
workaround: >-
  On each control plane node, add the lines `apiVersion: pod-security.admission.config.k8s.io/v1` and `kind:
  PodSecurityConfiguration` to `/etc/kubernetes/admission-controls/podsecurity.yaml`. The next run of the playbook
  undoes this.
fix: >-
  For 2.27, the `release-2.27` branch has the fix, in no tag yet. After upgrading, run the playbook again to write a
  valid file.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12439
  - https://github.com/kubernetes-sigs/kubespray/pull/12476
examples:
  - expect: likely
    text: |
      E0812 08:15:02.114310       1 run.go:72] "command failed" err="failed to apply admission: couldn't init admission plugin \"PodSecurity\": Object 'Kind' is missing in '# empty'"
  - expect: none
    text: |
      pods "web" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false
  - expect: possible
    title: "PodSecurity admission on a new cluster"
    text: |
      We followed the hardening guide in part. The API server never comes up.

      Kubespray version: v2.28.0
