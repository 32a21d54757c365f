# The reporter pastes what the program printed.
- repo: aws/karpenter-provider-aws
  title: First spot node in a new account never launches
  body: |
    We opened a separate account for load tests and copied our setup over. On-demand works there, spot doesn't.
    ```
    {"level":"ERROR","logger":"controller","message":"failed launching nodeclaim","error":"creating instance, with fleet error(s), AuthFailure.ServiceLinkedRoleCreationNotPermitted: The provided credentials do not have permission to create the service-linked role for EC2 Spot Instances."}
    ```
    Chart 1.5.0
  entries: [aws-spot-service-linked-role]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: SQS error every few seconds
  body: |
    Since we renamed the cluster in Terraform, the log is full of this. Scaling seems fine.
    ```
    operation error SQS: GetQueueUrl, https response error StatusCode: 400, AWS.SimpleQueueService.NonExistentQueue: The specified queue does not exist.
    ```
  entries: [aws-interruption-queue-missing]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Can't add the CRD chart to an existing install
  body: |
    We've had the main chart for a year and want to manage the CRDs separately now.
    ```
    Error: Unable to continue with install: CustomResourceDefinition "ec2nodeclasses.karpenter.k8s.aws" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"
    ```
  entries: [aws-crd-chart-ownership]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Render farm stops growing at eight nodes
  body: |
    The ninth node never comes. The NodePool has no limits.

    VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of 256 allows for the instance bucket that the specified instance type belongs to.
  entries: [aws-ec2-quota-exceeded]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Instances die within seconds since we turned on our own encryption key
  body: |
    They go from pending straight to shutting-down. The EC2 console gives this as the reason:
    `Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state`
    The key is enabled, I checked twice.
  entries: [aws-ebs-kms-key-denied]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Controller gets 403 from STS in the new namespace
  body: |
    I moved the release from `karpenter` to `kube-system`, and both replicas crash.
    ```
    failed to refresh cached credentials, failed to retrieve credentials, operation error STS: AssumeRoleWithWebIdentity, https response error StatusCode: 403, api error AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
    ```
  entries: [aws-irsa-trust-policy]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Launch failures in one zone only
  body: |
    eu-west-1a fails all morning, while b and c are fine. Karpenter 1.6.2.
    ```
    with fleet error(s), InsufficientFreeAddressesInSubnet: There are not enough free addresses in subnet 'subnet-0a1b2c3d4e5f60718' to satisfy the requested number of instances.
    ```
  entries: [aws-subnet-out-of-addresses]
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Log shipper can't get credentials on Karpenter's nodes
  body: |
    The same DaemonSet uses the node role without trouble on our managed node group. On nodes from Karpenter 1.2 it prints
    ```
    no EC2 IMDS role found, operation error ec2imds: GetMetadata, request canceled, context deadline exceeded
    ```
  entries: [aws-pod-imds-hop-limit]
  ask: optional

- repo: kubernetes-sigs/karpenter
  title: Queue workers stay pending during the evening peak
  body: |
    About thirty of them wait until the peak is over. One has this event:
    ```
    Warning  FailedScheduling  karpenter  Failed to schedule pod, all available instance types exceed limits for nodepool: "workers"
    ```
  entries: [karpenter-nodepool-limits-reached]
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: Oversized spot node is kept
  body: |
    One small pod has had a 16-core machine to itself since Friday.
    ```
    Normal  Unconsolidatable  4m (x210 over 3d)  karpenter  SpotToSpotConsolidation is disabled, can't replace a spot node with a spot node
    ```
  entries: [karpenter-spot-to-spot-disabled]
  ask: needless

- repo: kubernetes-sigs/karpenter
  title: Pod with a team selector gets no node
  body: |
    I tagged the instances with team=search in the node class, so I thought that this would work.
    ```
    could not schedule pod, incompatible requirements, label "team" does not have known values
    ```
  entries: [karpenter-custom-label-unknown]
  ask: needless

- repo: Azure/karpenter-provider-azure
  title: No more D-series nodes in swedencentral
  body: |
    It worked up to twelve nodes. The NodeClaim now says:
    ```
    OperationNotAllowed: Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota. Additional details - Deployment Model: Resource Manager, Location: swedencentral, Current Limit: 100, Current Usage: 96, Additional Required: 8
    ```
  entries: [azure-vcpu-quota-reached]
  ask: needless

- repo: Azure/karpenter-provider-azure
  title: VM creation refused in our corporate subscription
  body: |
    The sandbox subscription is fine with identical manifests.
    ```
    ERROR CODE: RequestDisallowedByPolicy
    "message": "Resource 'aks-general-x7k2p' was disallowed by policy."
    ```
  entries: [azure-policy-denies-vm]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Playbook stops at the very first task
  body: |
    Fresh laptop, Ansible from Homebrew.
    ```
    TASK [Check 2.17.3 <= Ansible version < 2.18.0] ********************************
    fatal: [localhost]: FAILED! => {"assertion": "ansible_version.string is version(maximal_ansible_version, \"<\")", "changed": false, "evaluated_to": false, "msg": "Ansible must be between 2.17.3 and 2.18.0 exclusive - you have 2.19.1"}
    ```
  entries: [kubespray-ansible-version-unsupported]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Assertion about the ip variable on cloud VMs
  body: |
    I put each machine's floating address into `ip`, since that's what I SSH to.
    ```
    TASK [kubernetes/preinstall : Stop if ip var does not match local ips] *********
    fatal: [cp1]: FAILED! => {"changed": false, "evaluated_to": false, "msg": "IPv4: '['10.20.0.11']' and IPv6: '[]' do not contain '203.0.113.11'"}
    ```
  entries: [kubespray-ip-var-not-local]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Can't install on two servers
  body: |
    We have two machines, and both are in every group.
    ```
    TASK [Stop if even number of etcd hosts] ***************************************
    fatal: [alpha]: FAILED! => {"assertion": "groups.etcd | length is not divisibleby 2", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
    ```
  entries: [kubespray-even-etcd-count]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: All hosts unreachable from the container image
  body: |
    Plain ssh from my shell works.
    ```
    fatal: [w1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: root@10.20.0.21: Permission denied (publickey).", "unreachable": true}
    ```
  entries: [kubespray-ssh-login-refused]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: CoreDNS restarts forever on Ubuntu 24.04
  body: |
    The playbook ended green, but both pods are in CrashLoopBackOff.
    ```
    [FATAL] plugin/loop: Loop (127.0.0.1:41873 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting.
    ```
  entries: [kubespray-dns-loop]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Lab cluster locked us out overnight
  body: |
    Nobody has touched it since we set it up last spring.
    ```
    $ kubectl get ns
    Unable to connect to the server: tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-04-14T08:02:11Z is after 2026-04-13T15:40:27Z
    ```
  entries: [k8s-x509-certificate-expired]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Upgrade gives up on the third worker
  body: |
    The first two went through. This one has our only Redis pod.
    ```
    TASK [upgrade/pre-upgrade : Drain node] ****************************************
    fatal: [w3 -> cp1]: FAILED! => {"attempts": 3, "rc": 1, "stderr": "error when evicting pods/\"redis-0\" -n \"cache\" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget."}
    ```
  entries: [kubespray-drain-blocked-by-pdb, kubespray-drain-fails]
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Images from our in-house registry can't be pulled
  body: |
    The registry has no TLS, as it's on an isolated network. Pods show

    failed to do request: Head "https://registry.lab.example:5000/v2/shop/api/manifests/4.2": http: server gave HTTP response to HTTPS client
  entries: [kubespray-registry-plain-http]
  ask: needless
