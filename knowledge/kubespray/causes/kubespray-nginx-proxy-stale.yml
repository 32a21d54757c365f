title: The workers' local proxy still has the old control plane nodes
kind: by-design
topic: "restart nginx-proxy|restart nginx"
possible:
  - words: ["nginx-proxy|local proxy|localhost load balancer", "old master|old control plane|removed master|removed control plane|new master|new control plane", "still|not update|not use|not reload|not know|point"]
  - all:
      - symptom: node-not-ready
      - words: ["after replace|after remove", "master|control plane", "worker"]
      - regex: '(localhost|127\.0\.0\.1):6443'
  - about:
      - nginx-proxy|nginx.conf
      - replace master|replace control plane|add master|add control plane|remove master|remove control plane|old master|old control plane
      - still|stale|not update|old ip|old address
cause: >-
  Workers reach the API server through an `nginx-proxy` pod. Its list of control plane nodes changes only when a playbook
  runs on that worker, and the guide has you restart the pod afterwards.
fix: >-
  Run `cluster.yml` on the workers too, without a limit. Then on each, run `crictl ps | grep nginx-proxy | awk '{print
  $1}' | xargs crictl stop`; the node is without the API server until the pod is back.
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#2-restart-kube-systemnginx-proxy
examples:
  - expect: possible
    text: |
      On the workers, nginx-proxy still points at the old master.
  - expect: none
    text: |
      nginx-proxy uses a lot of memory on one worker.
  - expect: possible
    title: "nginx-proxy after we replaced masters"
    text: |
      The workers still try addresses that are gone.
