title: Instances launch, but their kubelet never registers with the cluster
kind: misconfiguration
fallback: true
likely:
  - log: terminating due to registration ttl
  - log: "terminating due to timeout<*>registration_timeout"
  - sequence:
      key: [NodeClaim.name, nodeclaim]
      from: launched nodeclaim
      to: deleted nodeclaim
      after: 14m
      within: 20m
      without: registered nodeclaim
  # Every NodeClaim has this condition for a minute or so, and one that failed to launch keeps it.
  - all:
      - log: Node not registered with cluster
      - words:
          - node|instance|ec2|vm|machine|nodeclaim
          - not join|not able to join|not register|not get registered|not getting registered|not attach|not bootstrap|not to bootstrap|not get ready|not become ready|not added|not show up|not appear|not ready|unknown|unknow|stuck
      - not: { regex: "LaunchFailed|NotLaunched|(launching (nodeclaim|machine)|creating instance), " }
possible:
  - all:
      - log: NodeRegistrationHealthy
      - log: Failed to register node
  - all:
      - words: [node|instance|ec2|vm|machine|nodeclaim, not join|not able to join|not get joined|not to join|without joining|without ever joining]
      - not: { words: [not join, active directory|domain] }
  # Whole phrases, because labels, tags and volumes are "not added" or "not attached" to nodes too.
  - all:
      - words:
          - node|instance|ec2|vm|machine|nodeclaim
          - "node not register|instance not register|nodeclaim not register|not register node|\
            node not get registered|instance not get registered|nodeclaim not get registered|\
            not register to cluster|not register with cluster|not register in cluster|not register on cluster|\
            not register to eks|not register with eks|not register in eks|\
            not get registered to cluster|not get registered with cluster|not get registered in cluster|\
            not added to cluster|not added to eks|not get added to cluster|not get added to eks|\
            not attach to cluster|not attach to eks|not become part of cluster|not become part of eks|\
            not show up in cluster|not show up in kubectl|not appear in cluster|not appear in kubectl"
      - not: { words: [not register|not get registered, load balancer|target group|elb|alb|nlb|ssm] }
  - all:
      - any:
          - words: [nodeclaim|node claim, stuck|stay|remain|in unknown|unknown state|unknown status|status unknown, unknown]
          - all:
              - any:
                  - log: state node doesn't contain both a node and a nodeclaim
                  - log: Nodeclaim does not have an associated node
                  - log: Node not registered with cluster
              - words: [stuck|forever|pending|unknown]
      - not: { regex: "LaunchFailed|NotLaunched|(launching (nodeclaim|machine)|creating instance), |registered nodeclaim" }
  - all:
      - words: [node|instance|ec2, not seen|not visible|not show|not appear|not list|invisible, kubectl get nodes|kubectl get node]
      - not: { regex: "LaunchFailed|NotLaunched|(launching (nodeclaim|machine)|creating instance), |registered nodeclaim" }
  - all:
      - words: [instance|ec2, running|launched|created, no node|node not created]
      - words: [nodeclaim|node claim, not ready|not become ready|unknown|not initialize]
      - not: { regex: "LaunchFailed|NotLaunched|(launching (nodeclaim|machine)|creating instance), |registered nodeclaim" }
  - all:
      - symptom: node-never-joins
      - not:
          any:
            - regex: '(launching (nodeclaim|machine)|creating instance), |LaunchFailed|NotLaunched|registered nodeclaim'
            - symptom: node-not-ready
            - words: ["not initialize|uninitialized"]
            - words: ["not join|not register", "active directory|domain|load balancer|target group|elb|alb|nlb|ssm"]
            - words: ["pod|controller", "not connect"]
cause: >-
  EC2 started the instance, but its kubelet didn't start or couldn't register. Karpenter can't see why: it waits 15
  minutes, deletes the NodeClaim and launches another.
fix: |-
  The reason is on the instance, in `aws ec2 get-console-output --latest --instance-id <id>` and `journalctl -u kubelet`. Check that:
  - the node role has an `EC2_LINUX` access entry or is in `aws-auth`;
  - `amiFamily` and any `userData` suit the AMI;
  - the selected subnets and security groups reach the cluster endpoint and the EC2 API;
  - `settings.clusterName` and `settings.clusterEndpoint` name this cluster.
ask: [kubelet-log, ec2nodeclass]
sources:
  - https://karpenter.sh/docs/troubleshooting/#node-notready
  - https://github.com/aws/karpenter-provider-aws/issues/6084
  - https://github.com/aws/karpenter-provider-aws/issues/7558
examples:
  - expect: likely
    text: |
      {"level":"INFO","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"launched nodeclaim","controller":"nodeclaim.lifecycle","NodeClaim":{"name":"web-x7k2p"},"instance-type":"m6i.large"}
      {"level":"INFO","time":"2025-03-04T10:16:01.000Z","logger":"controller","message":"deleted nodeclaim","controller":"nodeclaim.lifecycle","NodeClaim":{"name":"web-x7k2p"}}
  - expect: likely
    text: |
      {"level":"DEBUG","time":"2025-11-04T10:15:05.000Z","logger":"controller","message":"terminating due to timeout","NodeClaim":{"name":"web-x7k2p"},"timeout":"15m0s","reason":"registration_timeout"}
  - expect: possible
    text: The instances are running in the EC2 console, but they never join our cluster.
  - expect: none
    text: |
      {"level":"INFO","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"launched nodeclaim","NodeClaim":{"name":"web-x7k2p"}}
      {"level":"INFO","time":"2025-03-04T10:00:41.000Z","logger":"controller","message":"registered nodeclaim","NodeClaim":{"name":"web-x7k2p"}}
      {"level":"INFO","time":"2025-03-04T10:16:01.000Z","logger":"controller","message":"deleted nodeclaim","NodeClaim":{"name":"web-x7k2p"}}
  - expect: none
    text: Labels are not added to nodes in the cluster, and the volume does not attach to the instance.
  - expect: none
    text: New nodes are not registered with the load balancer's target group for several minutes.
  - expect: possible
    text: The EC2 instances start, but they never become nodes.
