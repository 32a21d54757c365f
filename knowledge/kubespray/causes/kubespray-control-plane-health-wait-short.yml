title: The wait for the control plane after a restart is too short for slow machines
kind: bug
possible:
  - all:
      - any:
          - regex: "RETRYING: .*wait for (the apiserver to be running|kube-scheduler|kube-controller-manager)"
          - words: [wait for apiserver|wait for kube-scheduler|wait for kube-controller-manager]
      - words: [slow hardware|slow disk|slow machine|takes longer|too short|more retries|increase retries]
  - about:
      - wait for apiserver|wait for kube-scheduler|wait for kube-controller-manager
      - slow|longer|too short|hardcoded|configurable|raspberry
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12452
cause: >-
  The handlers gave the API server, scheduler and controller manager 60 tries, a second apart, and that could not be
  changed.
workaround: Repeat the run once the component is up.
fix: After upgrading, raise `control_plane_health_retries`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12452
examples:
  - expect: possible
    text: |
      The wait for kube-scheduler times out. On our slow hardware it comes up after 90 seconds.
  - expect: none
    text: |
      The wait for kube-scheduler times out and its container exits at once.
