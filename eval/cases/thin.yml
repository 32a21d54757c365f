# Nobody could start on these without more evidence.
- repo: aws/karpenter-provider-aws
  title: Not scaling
  body: It worked last week, and today our pods just wait. Please help, this is production.
  entries: []
  ask: needed

- repo: aws/karpenter-provider-aws
  title: Karpenter pod keeps restarting
  body: I installed the newest chart on EKS 1.33, and the pod goes into CrashLoopBackOff.
  entries: []
  ask: needed

- repo: aws/karpenter-provider-aws
  title: Error when applying the EC2NodeClass
  body: kubectl rejects my file with a long message. I followed a video tutorial. What's wrong?
  entries: []
  ask: needed

- repo: kubernetes-sigs/karpenter
  title: Controller panics now and then
  body: We've had four panics this month on 1.7.1, and see no pattern. It recovers by itself.
  entries: []
  ask: needed

- repo: Azure/karpenter-provider-azure
  title: GPU pool is broken
  body: Since Tuesday we get no GPU machines. We changed nothing.
  entries: []
  ask: needed

- repo: kubernetes-sigs/kubespray
  title: cluster.yml fails
  body: Three Debian 12 VMs with the default settings. It runs for about ten minutes, and ends with failed=1 on each.
  entries: []
  ask: needed

- repo: kubernetes-sigs/kubespray
  title: Problem with etcd during install
  body: Something about etcd is printed in red, and the playbook stops. I reset and tried again, with the same result.
  entries: []
  ask: needed

- repo: kubernetes-sigs/kubespray
  title: reset.yml doesn't work on Rocky
  body: |
    ### What happened?

    It errors out.

    ### What did you expect to happen?

    Clean machines.

    ### Output of ansible run

    Will add later.
  entries: []
  ask: needed
