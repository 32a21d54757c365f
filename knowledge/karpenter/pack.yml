extends: [kubernetes]
repositories: [kubernetes-sigs/karpenter, aws/karpenter-core]
source:
  repository: kubernetes-sigs/karpenter
markers:
  - log: karpenter<*>
  - log: nodeclaim<*>
components:
  karpenter:
    label: Karpenter
    names: [chart, provider]
    decoys: [terraform, module, cloud, credential]
    # 0.0.0 is a template's placeholder.
    range: ">=0.1 <3"
    images: [karpenter/controller, karpenter-controller]
    printed:
      - "deployed karpenter-<version>"
      - "failed karpenter-<version>"
      - "helm.sh/chart: karpenter-<version>"
      - "helm.sh/chart=karpenter-<version>"
      - "karpenter-provider-aws <version>"
      - "karpenter-provider-azure <version>"
      - "KARPENTER_VERSION=<version>"
      - "discovered karpenter version<*>version: <version>"
    commit-field: commit
project:
  component: karpenter
templates:
  - type: bug
    fields: [Observed Behavior, Expected Behavior, Reproduction Steps, Versions, Chart Version, Kubernetes Version]
  - type: bug
    fields: [Version, Expected Behavior, Actual Behavior, Steps to Reproduce the Problem, Resource Specs and Logs]
  - type: feature
    fields: [What problem are you trying to solve?, How important is this feature to you?]
  - type: feature
    fields:
      - Tell us about your request
      - Tell us about the problem you're trying to solve. What are you trying to do, and why is it hard?
      - Are you currently working around this issue?
  - type: docs
    fields: [How can the docs be improved?]
  - type: docs
    fields: [Is an existing page relevant?, What karpenter features are relevant?, How should the docs be improved?]
boilerplate:
  - Please vote on this issue by adding a
  - Please do not leave "+1"
  - If you are interested in working on this issue
  - READ BEFORE CONTINUING
asks:
  karpenter-version:
    what: Karpenter's version
    command: helm list -A --filter karpenter
    component: karpenter
    self-hosted: true
  controller-log:
    what: The controller's log from when it happened
    command: kubectl logs -n <namespace> -l app.kubernetes.io/name=karpenter --tail=200
    attachable: true
    self-hosted: true
    given:
      - log: "logger: controller<*>"
      - log: "commit: <*>"
      - log: ERROR controller<*>
      - log: INFO controller<*>
      - log: goroutine <*> [running]
  nodepool:
    what: The NodePool
    command: kubectl get nodepool <name> -o yaml
    attachable: true
    given:
      - field: { kind: [NodePool, Provisioner] }
      - field: { kind: NodePool, spec.template.spec.requirements: "<*>" }
  nodeclaim:
    what: The status and events of an affected NodeClaim
    command: kubectl describe nodeclaim <name>
    attachable: true
    given:
      - field: { kind: NodeClaim }
  pod-spec:
    what: An affected pod's manifest
    command: kubectl get pod <pod> -n <namespace> -o yaml
    attachable: true
    given:
      - field: { kind: [Pod, Deployment, StatefulSet, DaemonSet, Job] }
  helm-values:
    what: Your Helm values
    command: helm get values karpenter -n <namespace>
    attachable: true
    self-hosted: true
    given:
      - field: { settings.clusterName: "<*>" }
      - log: USER-SUPPLIED VALUES
  node-events:
    what: The events of an affected node, which say what holds it
    command: kubectl events -A --for node/<node>
    attachable: true
    given:
      - log: DisruptionBlocked
      - log: Unconsolidatable
      - log: FailedDraining
      - log: "Allocated resources:"
      - log: Type Reason Age From Message
  scheduling-error:
    what: What Karpenter says about a pending pod, in the pod's events
    command: kubectl describe pod <pod> -n <namespace>
    attachable: true
    given:
      - log: could not schedule pod
      - log: Failed to schedule pod
      - log: incompatible with nodepool
      - log: incompatible requirements
      - log: Pod should schedule on
      - log: failed launching nodeclaim
      - log: creating instance
      - log: insufficient capacity
  disruption-log:
    what: The controller's log lines about a removed node, which give the reason
    command: kubectl logs -n <namespace> -l app.kubernetes.io/name=karpenter --tail=-1 | grep <node>
    attachable: true
    self-hosted: true
    given:
      - log: disrupting nodeclaim(s)
      - log: disrupting node(s)
      - log: disrupting via
      - log: DisruptionTerminating
      - log: deleting expired nodeclaim
      - log: initiating delete from interruption message
      - log: deleting unhealthy node
      - log: tainted node
  crash-log:
    what: The log of the controller's last run
    command: kubectl logs -n <namespace> -l app.kubernetes.io/name=karpenter --previous --tail=100
    attachable: true
    self-hosted: true
    given:
      - log: "panic: <*>"
      - log: "fatal error: <*>"
      - log: goroutine <*> [running]
      - log: "level: ERROR"
      - log: "level: FATAL"
      - log: ERROR controller<*>
      - log: OOMKilled
  install-output:
    what: The command that you ran, and its whole output
    command: helm history karpenter -n <namespace>
    attachable: true
    self-hosted: true
    given:
      - log: "Error: <*>"
      - log: Error from server
      - log: INSTALLATION FAILED
      - log: UPGRADE FAILED
      - log: "is invalid: <*>"
      - log: "level: ERROR"
      - log: "panic: <*>"
  metric-sample:
    what: The metric's lines, as the leading replica serves them
    command: kubectl get --raw /api/v1/namespaces/<namespace>/pods/<pod>:8080/proxy/metrics | grep <metric>
    attachable: true
    self-hosted: true
    given:
      - regex: '(karpenter|operator|controller_runtime)_\w+\{'
      - log: "# HELP"
symptoms:
  node-never-joins:
    what: A machine is launched, but never becomes a working node
    when:
      - words: ["node|nodeclaim|instance|vm|machine|worker|ec2", "not join|not register|not get registered|not added to cluster|not attach to cluster|not connect to cluster|not show up in cluster|not appear in cluster|not part of cluster|not initialize|not get initialized|not bootstrap"]
      - words: ["nodeclaim|node claim", "not ready|not become ready|stuck in unknown|stay unknown|remain unknown|unknown state|unknown status|status unknown|ready unknown|stay unregistered|uninitialized"]
      - words: ["instance|vm|ec2", "launch|create|running|provision", "not in kubectl get nodes|not show in kubectl|not visible in cluster|no node object"]
      - words: ["node registration|registration ttl|registration timeout"]
      - words: ["not join cluster|not join eks|not join aks|not register with cluster|not register as node|not become node|not show up as node"]
      - words: ["none|no node|no instance|no vm|nothing", "join|register with|register as"]
      - words: ["trouble|problem|issue|failure|error|timeout", "joining cluster|joining eks|joining aks|node join|registering node"]
      - words: ["join failure|registration failure|registration fail|bootstrap fail|bootstrap failure|bootstrapping fail|nodeadm fail|kubelet not start", "node|nodeclaim|instance|vm|kubelet|ami|image"]
      - words: ["instance|vm|ec2", "not appear in kubectl|not appear as node|not show up in kubectl|not show up in kubernetes|not listed in kubectl|missing from cluster|missing from kubectl|not see in cluster|not see them in cluster"]
      - about: ["nodeclaim|node claim", "nodenotfound|registered unknown|registered false|stuck unknown|stuck at unknown|stuck on unknown"]
      - log: Node not registered with cluster
      - log: terminating due to registration ttl
      - log: "terminating due to timeout<*>registration"
      - log: Unable to register node
    ask: [nodeclaim, kubelet-log]
  node-not-launched:
    what: Pods stay pending, and no node comes
    when:
      # "Nodes not created by Karpenter" are somebody else's.
      - all:
          - words: ["node|nodeclaim|instance|vm|capacity|machine", "not launch|not provision|not create|not spin up|not scale up|not scale out|not bring up|not come up|not get created|not get provisioned|not get launched|not spawn"]
          - not: { words: ["node that not create by|node which not create by|node that not provision by|node which not provision by|node not managed by"] }
      - words: ["no node|no new node|no nodeclaim|no new nodeclaim|no instance|no new instance|no vm", "launch|provision|create|spin up|spun up|come up|add|spawn"]
      - words: ["karpenter|nap|nodepool|cluster", "not scale up|not scale out|not provision|stop provisioning|stop scaling|stop launching|not schedule|refuse to provision|refuse to launch"]
      - words: ["pod|workload|deployment|job|replica", "stuck pending|stuck in pending|stuck on pending|stay pending|stay in pending|remain pending|remain in pending|still pending|pending forever|pending indefinitely|left pending|pending state|pending status|remain unschedulable|stay unschedulable|not schedule|not get scheduled"]
      - about: ["no scale up|no scaleup|no scale out|not scale up|not scaleup|not scale out|not autoscale|not upscale|not scale from zero|not scale from 0|no provisioning"]
      - words: ["provisioning|scale up|scaleup|scale out|autoscaling|node creation|vm creation|instance creation|node launch|instance launch", "not work|not happen|not trigger|stop working|stall|halt"]
      - words: ["provisioning fail|provisioning failure|provisioning stop|provisioning stuck|provisioning blocked|scale up fail|launch fail|launch failure|node creation fail|vm creation fail|instance creation fail|nodeclaim creation fail"]
      - words: ["not add node|not add new node|not add more node|not add any node|not start node|not start new node|not start instance|not allocate node|not request node|stop creating node|stop creating new node|stop adding node|nothing launch|nothing provision"]
      - words: ["pending pod|unschedulable pod|pod pending|pod unschedulable", "ignore|nothing|no node|no new node|no nodeclaim|not react|not respond|not trigger|not pick up|not notice|not see|not detect|forever|for hours"]
      - words: ["pod|workload|job", "sit pending|sit in pending|hang in pending|keep pending|stuck at pending|not leave pending|not get node"]
      - about: ["pod pending|pending pod|pod in pending|pod unschedulable|unschedulable pod", "not launch|not provision|not create|no node|no new node|no nodeclaim|not scale|stuck|stay|remain"]
      - log: could not schedule pod
      - log: Failed to schedule pod
      - log: failed launching nodeclaim
      - log: incompatible with nodepool
      - log: no nodepools found
      - log: no dynamic nodepools found
      - log: nodepool requirements filtered out all
    ask: [scheduling-error, pod-spec, nodepool]
  wrong-node-launched:
    what: Nodes come in an unexpected type, size, zone, capacity type or number
    when:
      - words: ["launch|provision|create|pick|choose|chose|select|spin up|spun up", "too large|too big|too small|oversized|undersized|larger than|bigger than|smaller than|more expensive|most expensive|larger instance|bigger instance|larger node|bigger node|huge|expensive instance|wrong instance|wrong type|wrong size|wrong zone|wrong nodepool|wrong node pool|wrong architecture|unexpected instance"]
      - words: ["launch|provision|create|spin up|spun up|add|scale up", "too many node|too many instance|too many nodeclaim|extra node|more node than|more nodeclaim than|more instance than|unnecessary node|unneeded node|duplicate node|duplicate nodeclaim|excess node|excessive node|second node|one node per pod|node for each pod|two node instead|2 node instead"]
      - words: ["overprovision|over provision|overscale|over scale", "karpenter|node|nodeclaim|instance"]
      - words: ["on demand|ondemand|spot|reserved", "launch|provision|create|pick|choose|chose|select|fall back", "instead of|rather than"]
      - words: ["not pick|not choose|not select|not use|not prefer|not launch", "cheapest|cheaper|smallest|lowest price|higher weight|highest weight"]
      - words: ["node|instance|nodeclaim", "launch|provision|create|land", "same zone|single zone|one zone|same az|single az|one az|same availability zone|single availability zone|one availability zone|lower weight|lowest weight"]
      - about: ["oversized|overprovision|over provision|overscale", "node|nodeclaim|instance|vm|karpenter"]
      - about: ["wrong instance|wrong vm size|wrong sku|wrong zone|wrong az|wrong availability zone|wrong nodepool|wrong node pool|wrong capacity type|wrong architecture|more expensive instance|more expensive node|more expensive vm|most expensive|not cheapest"]
      - words: ["launch|provision|create|spin up|spun up|pick|choose|select", "additional node than|twice as many|double node|redundant node|surplus node|unnecessary instance|extra instance|extra nodeclaim|extra vm|multiple node for single|multiple node for one|multiple nodeclaim for|two node for|2 node for|two nodeclaim for|costlier|pricier|not cheapest"]
      - words: ["only on demand|only ondemand|not use spot|not pick spot|not choose spot|not prefer spot|ignore spot", "launch|provision|create|pick|choose|select|prefer|use", "although|even though|despite|but"]
      - words: ["node|nodeclaim|instance|vm", "unevenly|imbalance|unbalanced|skewed|not balance|not spread|not distribute|not evenly", "zone|az|subnet"]
      - words: ["launch|provision|provisionning|create|spin up|scale", "one more node|one extra node|one node too many|disproportionate|far more node|way more node"]
      - words: ["launch|provision|create|pick|choose", "node that not fit|instance that not fit|node which not fit|undersized node"]
    ask: [nodepool, pod-spec, nodeclaim]
  node-not-removed:
    what: A node that is empty, underused or out of date stays
    when:
      - words: ["node|nodeclaim|instance|vm|karpenter|cluster|nodepool", "not consolidate|not get consolidated|not scale down|not scale in|not scaledown|not downscale|not downsize|not deprovision|not shrink|not scale to zero|not reclaim"]
      # The annotation's name reads as "not disrupt" too.
      - all:
          - words: ["node|nodeclaim|instance|vm", "not disrupt"]
          - not: { log: do-not-disrupt }
      - words: ["empty|underutilized|underutilised|under utilized|underused|idle|unused|drifted|expired|low utilization", "node|nodeclaim|instance|vm", "not remove|not delete|not terminate|not replace|not get removed|not get deleted|not get terminated|not get replaced|not clean|not go away|not shut down|not drain|not rotate|stay|remain|linger|stick around|hang around|keep running|left running|still running|sit"]
      - words: ["consolidation|scale down|scaledown|downscaling|deprovisioning|disruption|emptiness|whenempty|whenemptyorunderutilized|whenunderutilized", "not work|not happen|not occur|not trigger|not kick in|not take place|not run|not start|stop working|stuck|stall|blocked"]
      - words: ["no consolidation|unconsolidatable"]
      - words: ["karpenter|nap", "not remove|not delete|not terminate|not replace", "node|instance|vm"]
      - words: ["node|instance|vm", "only daemonset|only daemon set|no workload|no pod", "stay|remain|linger|keep running|still running|not remove|not delete|not terminate"]
      - about: ["no scale down|no scaledown|no scale in|not scale down|not scaledown|not downscale|not consolidate|not deprovision|not scale back"]
      - words: ["they|it", "not consolidate|not scale down|not scale back|not deprovision"]
      - about: ["empty node|idle node|unused node|underutilized node|underutilised node|under utilized node|underused node|empty nodeclaim|empty instance|idle instance|idle vm|empty vm", "not remove|not delete|not terminate|not clean|not go away|not disappear|not shut down|not release|linger|pile up|accumulate|persist|for hours|for days|forever|still there|still around|keep running"]
      - words: ["karpenter|nap|consolidation", "keep empty|leave empty|keep idle|leave idle|keep unused|keep underutilized|leave underutilized|not clean up empty"]
      - words: ["consolidation nothing|consolidation stopped|consolidation ineffective|consolidation broken|lack of consolidation|poor consolidation|poor bin packing|poor binpacking|no scale down|no scaledown"]
      - words: ["node count|number of node", "not drop|not decrease|not go down|not shrink|not reduce|stay high|remain high"]
      - words: ["not auto deprovision|not automatically deprovision|not auto scale down|not automatically scale down|not automatically remove node|not automatically delete node"]
      - about: ["node not terminate|node not delete|node not remove|node not shut down|node not go away|daemonset only node|node with only daemonset"]
    ask: [node-events, nodepool]
  node-replaced:
    what: Nodes are removed or replaced unexpectedly, or again and again
    when:
      - words: ["churn|churning|thrash|thrashing|flapping", "node|nodeclaim|instance|consolidation|karpenter"]
      - words: ["node|nodeclaim|instance|vm", "replace|recreate|recycle|rotate|terminate|delete|remove|disrupt|consolidate|kill|drift|roll", "unexpectedly|constantly|continuously|continually|repeatedly|frequently|too often|over and over|again and again|in loop|endless|endlessly|infinite loop|every few minutes|for no reason|without reason|no apparent reason|randomly|suddenly|prematurely|aggressively|too early|too soon|all at once"]
      - words: ["node|nodeclaim|instance|vm", "keep replacing|keep recreating|keep terminating|keep deleting|keep removing|keep disrupting|keep consolidating|keep drifting|keep rotating|keep getting replaced|keep getting terminated|keep getting deleted|keep getting disrupted|keep being replaced"]
      - all:
          - words: ["node|nodeclaim|instance|vm", "replaced|terminated|deleted|removed|disrupted|consolidated|drifted", "despite|even though|even with|although|outside of|outside window|outside schedule"]
          - not: { words: ["not replace|not terminate|not delete|not remove|not consolidate|not drift|not scale|stay|remain", "despite|even though|even with|although"] }
      - words: ["unexpected|unwanted|unnecessary|constant|continuous|frequent|excessive|aggressive|endless|false|spurious", "drift|consolidation|disruption|node replacement|node termination|node rotation|node deletion"]
      - words: ["consolidation loop|drift loop|replacement loop|disruption loop"]
      - words: ["all node|all nodeclaim|every node|all our node|all of node", "drifted|replaced|recreated|rolled|rotated"]
      - about: ["churn|thrash|node turnover|node cycling|short lived node|node flapping"]
      - words: ["node|nodeclaim|instance|vm", "create and delete|create and terminate|create and destroy|create and remove|create then delete|launch and terminate|launch and delete|launch then terminate|immediately delete|immediately terminate|immediately remove|immediately replace|immediately drift|immediately consolidate|delete immediately|terminate immediately|drift immediately|come and go|keep cycling|keep recycling|keep killing|keep restarting node|keep disappearing"]
      - words: ["node|nodeclaim|instance|vm", "replace|recreate|recycle|rotate|terminate|drift|consolidate", "every day|every night|every hour|every few hours|every few days|every week|daily|nightly|overnight|too frequently|too quickly|too fast|out of nowhere|without any change|without change|nothing changed|by itself|on their own"]
      - words: ["consolidation|disruption|drift", "too aggressive|overly aggressive|too frequent|too eager|too often"]
      - words: ["mass|massive|fleet wide|cluster wide", "drift|node replacement|node rotation|node termination"]
      - about: ["why node replace|why my node replace|why node terminate|why my node terminate|why node delete|why node drift|why karpenter replace|why karpenter terminate|why karpenter delete|why karpenter remove"]
      - words: ["node|nodeclaim|instance|vm", "replace|recreate|recycle|rotate|terminate|delete|remove", "no obvious reason|no clear reason|no good reason|spontaneously|without explanation"]
      - words: ["too many node restart|frequent node restart|node restart frequently|high consolidation rate|consolidation rate high|consolidation rate very high|consolidation rate too high"]
    ask: [disruption-log, nodepool]
  drain-hangs:
    what: A node or NodeClaim stays in deletion
    when:
      - words: ["node|nodeclaim|instance|vm", "stuck terminating|stuck in terminating|stuck deleting|stuck in deleting|stuck in deletion|stuck on deletion|stuck draining|stuck in draining|stuck on termination|stuck in termination|not finish draining|not finish terminating|not fully drain|terminating forever|draining forever|deleting forever"]
      - words: ["drain|draining|node deletion|nodeclaim deletion|node termination|delete node|delete nodeclaim", "hang|hung|stuck|forever|not finish|not complete|indefinitely|take hours|too long"]
      - words: ["node|nodeclaim", "finalizer", "stuck|not remove|block|hang|manually"]
      - words: ["node|nodeclaim", "stuck|remain|stay", "schedulingdisabled|cordoned|deletiontimestamp|deletion timestamp"]
      - words: ["node|nodeclaim", "marked for deletion|tainted|karpenter.sh/disrupted", "not delete|not terminate|not remove|not go away"]
      - words: ["node|nodeclaim|instance|vm", "stuck|hang|hung|remain|stay", "in terminating|in deleting|terminating state|deleting state|terminating status|deletion state|during deletion|during termination|while draining|while deleting|while terminating"]
      - words: ["not delete nodeclaim|not delete node claim|nodeclaim not delete|nodeclaim not terminate|termination stuck|termination hang|deletion stuck|deletion hang|termination blocked|drain blocked", "node|nodeclaim|instance|vm"]
      - words: ["node|nodeclaim", "marked for deletion|terminating|deleting|draining", "stuck in this state|for hours|for days|stranded"]
      # Every drain has these events for a while.
      - regex: '(FailedDraining|AwaitingVolumeDetachment) .*\(x\d+ over (\d+[hd]|\d\d\dm|[3-9]\dm)'
    ask: [nodeclaim, node-description]
  pods-disrupted:
    what: Pods are evicted or killed when, or in a way that, they should not be
    when:
      - all:
          - words: ["pod|job|workload|replica|statefulset|runner|application", "evict|kill|terminate|delete|interrupt|restart|disrupted by|disrupted despite|disrupted even", "despite|even though|even with|although|unexpectedly|forcefully|forcibly|abruptly|prematurely|ungracefully|not gracefully|mid run|while running|while still running|too early|at same time|all at once|simultaneously"]
          - not: { words: ["not terminate|not delete|not kill|not remove|stay|remain|stuck", "despite|even though|even with|although"] }
      - words: ["downtime|outage|service disruption|service interruption|502|503|504|dropped connection|dropped request", "consolidation|consolidate|disruption|drift|drain|evict|eviction|node replacement|node termination|expire|expiration|scale down"]
      - words: ["pdb|pod disruption budget|poddisruptionbudget|karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not|do-not-evict annotation|terminationgraceperiodseconds|graceful shutdown|prestop", "ignore|not respect|not honor|not honour|violate|bypass"]
      - words: ["evict|terminate|kill|drain", "before new pod|before replacement|before new node|without waiting"]
      - about: ["downtime|outage|unavailability|service interruption|502|503|504|5xx", "consolidation|consolidate|drift|eviction|evict|node replacement|node rotation|expireafter"]
      - words: ["job|runner|build|pipeline|task|workflow", "evict|kill|interrupt|cancel|abort", "consolidation|consolidate|karpenter|midway|in middle|before finish|before complete|before it finish|before they finish"]
      - words: ["all replica|both replica|all pod of|only replica|single replica", "evict|kill|go down|terminate"]
      - words: ["pod|workload", "evict|reschedule|move", "constantly|frequently|repeatedly|too often|over and over|multiple times|several times|twice"]
      - about: ["karpenter cause downtime|karpenter cause application downtime|karpenter cause outage|karpenter cause service disruption"]
      - about: ["karpenter evict pod|karpenter disrupt pod|karpenter kill pod|karpenter terminate pod|karpenter evict running|karpenter kill running"]
    ask: [disruption-log, nodepool, pod-spec]
  controller-crashes:
    what: Karpenter's own pod crashes, restarts or doesn't start
    when:
      - words: ["karpenter pod|karpenter controller|controller|karpenter deployment|karpenter container", "crash|crashloop|crashlooping|crashloopbackoff|crash loop|panic|segfault|keep restarting|restart loop|not start|not come up|not become ready"]
      - words: ["karpenter crash|karpenter panic|karpenter not start|karpenter keep restarting|karpenter keep crashing|karpenter restart|karpenter crashloopbackoff|karpenter in crashloopbackoff|karpenter crashlooping"]
      - words: ["nil pointer|segmentation violation|sigsegv"]
      - all:
          - about: ["panic|segfault"]
          - not: { words: [kernel panic] }
      - words: ["karpenter pod|controller pod|karpenter controller", "restart frequently|restart constantly|restart randomly|frequent restart|restart every|restart loop|exit|die|error state|not ready|liveness probe|readiness probe"]
      - words: ["karpenter crashloop|karpenter crash loop|karpenter exit|controller restart frequently|frequent controller restart|crash on startup|crash at startup|crash on start"]
      - regex: 'karpenter-[a-z0-9]+-[a-z0-9]+ +\d/\d +(CrashLoopBackOff|Error)'
      - all:
          - any: [{ log: "panic: <*>" }, { log: Observed a panic }, { log: "fatal error: <*>" }]
          - log: <*>karpenter<*>
      - log: leader election lost
    ask: [crash-log]
  install-fails:
    what: Installing or upgrading the chart or the CRDs fails
    when:
      - about: ["helm install|helm upgrade|helm template|chart install|chart upgrade|helm chart install|installing karpenter|installing chart|installing crd|applying crd", "error|fail|failure|timeout|time out|hang|broken"]
      - words: ["not install chart|not install helm|not pull chart|not download chart|not find chart|chart not found|not install crd"]
      - log: INSTALLATION FAILED
      - log: UPGRADE FAILED
      - log: no matches for kind
      - log: ensure CRDs are installed first
      - log: invalid ownership metadata
      - log: "CustomResourceDefinition<*>is invalid"
      - words: ["helm|chart|crd|argocd|argo cd|flux|helmrelease", "not install|not upgrade|not apply|not sync|not render|not pull|install fail|installation fail|upgrade fail|sync fail|template fail|apply fail|out of sync|outofsync"]
      - words: ["not install karpenter|not upgrade karpenter|not deploy karpenter|karpenter installation fail|karpenter install fail|karpenter upgrade fail|error installing karpenter|error upgrading karpenter"]
    ask: [install-output, helm-values]
  setting-has-no-effect:
    what: A setting is accepted, but changes nothing
    when:
      - words: ["setting|option|field|value|flag|parameter|feature gate|featuregate|config|configuration|annotation|label|tag|userdata|user data|env|environment variable|maxpods|kubelet", "no effect|not take effect|ignored|not applied|not respect|not honor|not honour|not propagate|not picked up|not reflected|not passed|silently dropped|overridden|overwritten"]
      - words: ["budget|limit|weight|expireafter|consolidateafter|terminationgraceperiod|minvalues|nodeoverlay|overlay|startuptaints", "no effect|not take effect|ignored|not applied|not respect|not honor|not honour|not enforce"]
      - words: ["setting|option|flag|parameter|feature gate|featuregate|helm value|environment variable|budget|expireafter|consolidateafter|terminationgraceperiod|minvalues|nodeoverlay|maxpods", "change nothing|no difference|not any effect|no impact|not anything|disregard|not obey|not taken into account"]
      - words: ["budget|expireafter|consolidateafter|terminationgraceperiod|minvalues|nodeoverlay|maxpods|feature gate", "not work"]
    ask: []
  metric-wrong:
    what: A metric is missing, or has a wrong value or label
    when:
      - words: ["metric|gauge|counter|histogram", "missing|wrong|incorrect|inaccurate|stale|empty|absent|disappear|negative|duplicate|zero|stay 0|stuck at 0|no data|not emit|not expose|not report|not show|not appear|not available|not update|not publish|not export|not populate|not match|not exist|not work|not scrape|not see|not find|not present|not increment"]
      - words: ["prometheus|grafana|servicemonitor|datadog|dashboard", "no data|not scrape|target down|empty panel|not show"]
      - all:
          - regex: '\b(karpenter|operator)_(nodes?|nodeclaims?|nodepools?|pods|cluster|scheduler|voluntary|cloudprovider|interruption|disruption|provisioner|status|build)_\w+'
          - words: ["missing|wrong|incorrect|inaccurate|stale|zero|stay 0|stuck at 0|no data|not emit|not expose|not report|not show|not update|not available"]
      - about: ["metric|gauge|histogram", "missing|no data|not emit|not expose|not show|not appear|not export|not publish|not populate|not see|not find|vanish|gone|disappear|wrong|incorrect|stale"]
      - words: ["no metric|no karpenter metric|only go metric|where metric"]
      - words: ["metric|gauge|counter", "double count|overcount|undercount|inconsistent|mismatch|report 0|show 0|return 0|not reset|not clean|not remove|not delete|not decrease|keep growing"]
    ask: [metric-sample]
  controller-resources:
    what: The controller uses too much CPU or memory, makes too many API calls, or is slow
    when:
      - words: ["karpenter|controller", "memory leak|leak memory|oom|oomkilled|oom killed|oomkill|out of memory|high memory|high cpu|cpu spike|memory spike|memory grow|memory growth|memory increase|cpu increase|increased memory|increased cpu|cpu throttling|100% cpu|goroutine leak"]
      - words: ["karpenter|controller", "memory usage|cpu usage|memory consumption|cpu consumption|memory footprint|memory use", "increase|grow|grew|spike|jump|double|high|climb|rise|rose|excessive"]
      - words: ["memory leak|goroutine leak|performance regression|performance degradation"]
      - words: ["api call|api request|apiserver request|api server request", "too many|excessive|increase|spike|flood|high number|large number|high volume|throttle"]
      - about: ["controller cpu|controller memory|controller ram|karpenter pod memory|karpenter pod cpu|cpu regression|memory regression", "usage|use|consumption|increase|grow|spike|jump|double|high|climb|regression"]
      - about: ["memory usage|memory use|memory consumption|memory utilization|ram usage|cpu usage|cpu use|cpu consumption|cpu utilization|cpu load|high cpu|high memory|resource usage|resource consumption", "controller|karpenter pod|after upgrade|after update|since upgrade", "increase|grow|grew|spike|jump|double|triple|high|higher|climb|rise|rose|excessive"]
      - words: ["karpenter use|karpenter consume|karpenter eat|karpenter burn|controller use|controller consume|controller eat|controller burn|karpenter pod use|karpenter pod consume", "more cpu|more memory|more ram|much cpu|much memory|much ram|lot of cpu|lot of memory|lot of ram|full core"]
    ask: []
  nodepool-rejected:
    what: The API server refuses a NodePool
    when:
      - words: ["nodepool|node pool", "apply|create|update", "rejected|refused|denied|validation error|fail validation|strict decoding|unknown field"]
      - log: "NodePool<*>is invalid"
      - log: "NodePool in version <*> cannot be handled as a NodePool"
      - words: ["not create nodepool|not apply nodepool|not update nodepool|not create node pool|nodepool rejected|nodepool validation fail|nodepool validation error"]
    ask: [nodepool]
  node-leaked:
    what: A machine, node or NodeClaim is left behind without its counterpart
    when:
      - words: ["orphan|orphaned|leaked|dangling|zombie|ghost", "node|nodeclaim|instance|vm|machine"]
      - words: ["instance|vm|machine", "still running|keep running|left running|left behind|not terminate", "nodeclaim deleted|node deleted|after deleting|after uninstalling|no nodeclaim"]
      - words: ["node leak|instance leak|vm leak|stale nodeclaim|leftover node|leftover instance|leftover vm|leftover nodeclaim|stray instance|stray vm|nodeclaim without instance|nodeclaim without vm|instance without nodeclaim|vm without nodeclaim|node without nodeclaim"]
      - words: ["nodeclaim|node object", "remain|stay|linger|still exist|still listed|not clean|not garbage collect", "instance gone|vm gone|instance already terminated|instance not exist|vm not exist|after instance terminated|after vm deleted"]
    ask: [nodeclaim]
needs: [karpenter-version, kubernetes-version, controller-log]
