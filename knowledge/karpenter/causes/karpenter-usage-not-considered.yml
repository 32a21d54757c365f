title: Karpenter sizes nodes by the pods' requests, not by their usage or limits
kind: by-design
possible:
  - words: ["not scale|not add node|not launch|not provision|not create new node", "cpu usage|memory usage|cpu utilization|memory utilization|high load|100% cpu|memory pressure", "node|karpenter"]
  - words: ["pod", "no request|without request|no resource request|without resource request|not set request", "same node|one node|single node|too small|small node|small instance|overload|oom|not scale|pack"]
  - all:
      - about: [actual usage|real usage|actual utilization|actual cpu|actual memory|cpu usage|memory usage|cpu utilization|memory utilization|high load, scale based on|scale on|scaling based on|provision based on|based on actual|based on cpu|based on memory|consider actual|not scale up|no new node|no scale up]
  - all:
      - about: [not scale|not cause karpenter to scale|no new node|no scale up|not add node|not provision, single node|same node|one node, "unresponsive|overload|oom|out of memory|100% cpu|cpu starvation"]
unless:
  - symptom: controller-resources
  - words: [pending|unschedulable]
cause: A node is launched only for pods that the scheduler can't place, and that goes by requests. Pods that request less than they use are packed together until the node is overloaded.
fix: Set requests close to real usage, with a LimitRange as the default, and add replicas under load with a HorizontalPodAutoscaler.
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#resource-requests
examples:
  - expect: possible
    text: The node is at 95% memory usage, but Karpenter doesn't launch another.
  - expect: none
    text: Karpenter doesn't launch a node for my pending pod.
  - expect: possible
    title: Can Karpenter scale on CPU usage?
    text: Two nodes sit at 95% all day.
