title: Cilium cannot write to /opt/cni/bin, which root does not own
kind: misconfiguration
topic: "set kube_owner"
likely:
  - log: "/hostbin/cilium-<*>: Permission denied"
  - log: but cilium requires it to be 'root'
  - log: "assertion: kube_owner == 'root'"
possible:
  - words: [cilium|cilium-agent, mount-cgroup|/opt/cni/bin|init container, permission denied|permission|owner|chown]
  - all:
      - log: cilium
      - words: [mount-cgroup, crash|fail|failure|permission denied]
  - all:
      - any:
          - regex: "cilium-[a-z0-9]{5} 0/1 Init:(CrashLoopBackOff|Error)"
          - words: [cilium|cilium-agent, "init:crashloopbackoff|init:error"]
      # Another init container fails in the same way when the API server is out of reach.
      - not: { regex: 'api-?server|:6443|\.0\.1:443' }
  - all:
      - words: [cilium]
      - words: [/opt/cni/bin, owned by kube|owner kube|belong to kube|permission denied|not writable|not write]
  - all:
      - log: cannot create regular file '/hostbin/cilium-<*>
      - not: { regex: 'Read-only file system|No space left' }
  - all:
      - symptom: [pod-crashes, addon-broken]
      - words: [cilium]
      - any:
          - log: mount-cgroup<*>CrashLoopBackOff
          - log: Back-off restarting failed container mount-cgroup
  - about: [/opt/cni/bin|kube_owner, cilium]
  - all:
      - about:
          - cilium
          - pod|agent|daemonset
          - crash|crashloop|crashloopbackoff|stuck in init|init container
          - install|installation|deploy|fresh|new cluster
      - not: { words: [operator|hubble|envoy|upgrade|routing|apiserver|api server|kernel|bpf|ipv6|oomkilled] }
      - not: { regex: 'level=(fatal|error)|:6443|\.0\.1:443' }
unless:
  - field: { kube_owner: root }
cause: >-
  Kubespray gives `/opt/cni/bin` to `kube_owner`, which is `kube` by default. Cilium's init containers run as root
  without the capability to write into another user's directory.
workaround: Run `chown root /opt/cni/bin` on every node and delete the failing Cilium pods.
fix: "Set `kube_owner: root` in the inventory, or the next run of the playbook changes the owner back."
ask: [cni-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/cilium.md#unprivileged-agent-configuration
  - https://github.com/kubernetes-sigs/kubespray/issues/12276
  - https://github.com/kubernetes-sigs/kubespray/issues/13378
examples:
  - expect: likely
    text: |
      Message:   cp: cannot create regular file '/hostbin/cilium-mount': Permission denied
  - expect: none
    text: |
      Message:   cp: cannot create regular file '/hostbin/cilium-mount': Read-only file system
  - expect: possible
    text: "cp: cannot create regular file '/hostbin/cilium-mount'"
  - expect: possible
    text: Cilium never starts. I noticed that /opt/cni/bin is owned by kube.
  - expect: possible
    title: "Cilium on a fresh cluster"
    text: |
      The playbook is green. All its pods are stuck in Init, and the nodes stay NotReady.
  - expect: none
    title: "Cilium operator crashes on a fresh cluster"
    text: |
      The agent pods are fine.
