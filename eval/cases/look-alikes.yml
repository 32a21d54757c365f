# These share words with a known cause, but have another one. Any finding is wrong.
- repo: aws/karpenter-provider-aws
  title: Typo in the section on the interruption queue
  body: |
    The page that explains spot interruptions and the SQS queue has "recieve" in its second paragraph. Our own queue works.
  entries: []
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Our app is denied access to S3 on new nodes
  body: |
    Karpenter launches the nodes, and they join. The invoice service then logs the line below. It has its own role, and I've just
    seen that yesterday's bucket policy leaves that role out, so this may not be yours.
    ```
    operation error S3: PutObject, https response error StatusCode: 403, api error AccessDenied: Access Denied
    ```
  entries: []
  ask: needless

- repo: aws/karpenter-provider-aws
  title: Chart puts podLabels on the Deployment's pods twice
  body: |
    With `podLabels` and `additionalLabels` both set, our policy engine rejects the rendered YAML for a duplicate key. Nodes are
    provisioned and consolidated as they should be, and nothing is pending.
  entries: []
  ask: optional

- repo: kubernetes-sigs/karpenter
  title: Flaky unit test for disruption budgets
  body: |
    On my fork, the disruption suite fails about one run in twenty, in the test for a budget that blocks consolidation. It passes
    when run alone, so I suspect the shared fake clock.
  entries: []
  ask: optional

- repo: kubernetes-sigs/karpenter
  title: Pods are refused by a ResourceQuota, and no node is launched
  body: |
    The Deployment stays at 12 of 20 replicas, and the NodePool is far below its limits. The ReplicaSet has this event:
    ```
    Error creating: pods "api-6d5f7c9b8-" is forbidden: exceeded quota: team-budget, requested: requests.cpu=2, used: requests.cpu=24, limited: requests.cpu=24
    ```
  entries: []
  ask: needless

- repo: Azure/karpenter-provider-azure
  title: Image tag not found in ACR
  body: |
    Other images from this registry pull fine on the same Karpenter node.
    ```
    Failed to pull image "shop.azurecr.io/cart:1.9.O": rpc error: code = NotFound desc = failed to resolve reference "shop.azurecr.io/cart:1.9.O": not found
    ```
  entries: []
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Package step fails while unattended-upgrades runs
  body: |
    It happens only in the first minutes after the VMs boot.
    ```
    TASK [system_packages : Manage packages] ***************************************
    fatal: [w2]: FAILED! => {"changed": false, "rc": 100, "stderr": "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1423 (unattended-upgr)"}
    ```
  entries: []
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Unpacking containerd fails on small disks
  body: |
    The download itself succeeds. Our template has a 2 GB partition for /usr/local.
    ```
    fatal: [w1]: FAILED! => {"changed": false, "msg": "failed to unpack /tmp/releases/containerd-2.0.5-linux-amd64.tar.gz to /usr/local/bin", "err": "tar: containerd: Cannot write: No space left on device"}
    ```
  entries: []
  ask: needless

- repo: kubernetes-sigs/kubespray
  title: Our shop's certificate has expired
  body: |
    Browsers warn that the certificate of our Ingress expired yesterday. We bought it ourselves and keep it in a Secret. kubectl
    works, and `kubeadm certs check-expiration` shows 200 days for everything. Does Kubespray renew such Secrets?
  entries: []
  ask: needless
