title: The node has run out of inotify instances
kind: environment
topic: max_user_instances
likely:
  - log: "fsnotify watcher: too many open files"
  - log: "inotify_init: too many open files"
possible:
  - all:
      - log: too many open files
      - any:
          - log: max_user_instances
          - words: [kubectl logs|inotify|fsnotify]
  - words:
      - inotify|fsnotify|max_user_instances
      - limit reach|reach limit|hit limit|exhaust|too low|run out|hit inotify limit
  - regex: '(create|creating) fsnotify watcher: too many'
  - about: [inotify|fsnotify|max_user_instances, too many open files|limit|exhaust|run out]
cause: >-
  The kubelet, the container runtime and every pod that runs as root share one allowance, `fs.inotify.max_user_instances`,
  which is often 128. Despite the wording, this is seldom the limit on open files.
fix: >-
  On the node, run `sysctl -w fs.inotify.max_user_instances=8192` and restart what failed. Keep the setting in a file under
  `/etc/sysctl.d/`, or in whatever sets up new nodes (`additional_sysctl` in Kubespray).
sources:
  - https://github.com/containerd/containerd/issues/10309
  - https://github.com/kubernetes/kops/pull/2913
examples:
  - expect: likely
    text: |
      $ kubectl logs -f deploy/cart
      failed to create fsnotify watcher: too many open files
  - expect: none
    text: "http: Accept error: accept tcp [::]:10250: accept4: too many open files; retrying in 1s"
  - expect: possible
    text: Busy nodes run out of inotify instances.
  - expect: possible
    text: "failed to create fsnotify watcher: too many op"
