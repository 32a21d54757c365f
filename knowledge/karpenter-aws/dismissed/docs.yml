https://karpenter.sh/docs/troubleshooting/#enable-debug-logging: Says how to do something, and describes no fault.
https://karpenter.sh/docs/troubleshooting/#unknown-field-in-nodepool-or-ec2nodeclass-spec: Covered by karpenter-crds-out-of-date.
https://karpenter.sh/docs/troubleshooting/#solutions: The remedy for the section above it, which aws-instance-swap-enabled covers.
https://karpenter.sh/docs/troubleshooting/#daemonsets-can-result-in-deployment-failures: Concerns only 0.5.3 and earlier.
https://karpenter.sh/docs/troubleshooting/#solutions-1: The remedy for the section above it, which aws-cni-no-pod-ip covers.
https://karpenter.sh/docs/troubleshooting/#solutions-2: The remedy for the section above it, which aws-cni-no-pod-ip and aws-subnet-out-of-addresses cover.
https://karpenter.sh/docs/troubleshooting/#solutions-3: The remedy for the section above it, which aws-windows-support-off covers.
https://karpenter.sh/docs/troubleshooting/#solutions-4: The remedy for the section above it, which aws-windows-image-build-mismatch covers.
https://karpenter.sh/docs/troubleshooting/#solutions-5: The remedy for the section above it, which aws-windows-kube-proxy-unauthorized covers.
https://karpenter.sh/docs/troubleshooting/#disruption-budgets: Covered by karpenter-pdb-blocks-disruption.
https://karpenter.sh/docs/troubleshooting/#karpentershdo-not-disrupt-annotation: Covered by karpenter-do-not-disrupt-keeps-node.
https://karpenter.sh/docs/troubleshooting/#node-readiness: Only points to the section on NotReady nodes, which aws-node-never-registers covers.
https://karpenter.sh/docs/troubleshooting/#node-is-not-deleted-even-though-ttlsecondsuntilexpired-is-set-or-the-node-is-empty: Describes uninitialized nodes, whose causes karpenter-startup-taint-not-removed and karpenter-extended-resource-not-registered cover.
https://karpenter.sh/docs/troubleshooting/#log-message-of-inflight-check-failed-for-node-expected-resource-vpcamazonawscompod-eni-didnt-register-on-the-node-is-reported: Covered by karpenter-extended-resource-not-registered.
https://karpenter.sh/docs/faq/#is-karpenter-safe-for-production-use: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#how-does-a-nodepool-decide-to-manage-a-particular-node: Only points to another page.
https://karpenter.sh/docs/faq/#what-cloud-providers-are-supported: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#can-i-write-my-own-cloud-provider-for-karpenter: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#what-operating-system-nodes-does-karpenter-deploy: Only points to another page.
https://karpenter.sh/docs/faq/#can-i-provide-my-own-custom-operating-system-images: Only points to another page.
https://karpenter.sh/docs/faq/#can-karpenter-deal-with-workloads-for-mixed-architecture-cluster-arm-vs-amd: Only points to another page.
https://karpenter.sh/docs/faq/#what-rbac-access-is-required: Only points to another page.
https://karpenter.sh/docs/faq/#can-i-run-karpenter-outside-of-a-kubernetes-cluster: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#what-do-i-do-if-i-encounter-a-security-issue-with-karpenter: Only points to another page.
https://karpenter.sh/docs/faq/#what-kubernetes-distributions-are-supported: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#how-does-karpenter-interact-with-aws-node-group-features: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#how-does-karpenter-interact-with-kubernetes-features: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#what-features-does-the-karpenter-nodepool-support: Only points to another page.
https://karpenter.sh/docs/faq/#can-i-create-multiple-team-based-nodepools-on-a-cluster: Only points to another page.
https://karpenter.sh/docs/faq/#if-multiple-nodepools-are-defined-which-will-my-pod-use: Covered by karpenter-nodepool-weight-is-a-preference.
https://karpenter.sh/docs/faq/#how-can-i-configure-karpenter-to-only-provision-pods-for-a-particular-namespace: Says how to do something, and describes no fault.
https://karpenter.sh/docs/faq/#can-i-add-ssh-keys-to-a-nodepool: Says how to do something, and describes no fault.
https://karpenter.sh/docs/faq/#can-i-set-limits-of-cpu-and-memory-for-a-nodepool: Only points to another page.
https://karpenter.sh/docs/faq/#can-i-mix-spot-and-on-demand-ec2-run-types: Only points to another page.
https://karpenter.sh/docs/faq/#can-i-restrict-ec2-instance-types: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#when-using-preferred-scheduling-constraints-karpenter-launches-the-correct-number-of-nodes-at-first--why-do-they-then-sometimes-get-consolidated-immediately: Covered by karpenter-preferences-add-nodes.
https://karpenter.sh/docs/faq/#how-can-someone-deploying-pods-take-advantage-of-karpenter: Only points to another page.
https://karpenter.sh/docs/faq/#can-i-use-karpenter-with-ebs-disks-per-availability-zone: Only points to another page.
https://karpenter.sh/docs/faq/#why-do-the-windows2019-windows2022-and-windows2025-ami-families-only-support-windows-server-core: Says how to do something, and describes no fault.
https://karpenter.sh/docs/faq/#can-i-use-karpenter-to-scale-my-workloads-pods: A general question about what Karpenter supports, with no fault.
https://karpenter.sh/docs/faq/#how-does-karpenter-deprovision-nodes: Only points to another page.
https://karpenter.sh/docs/faq/#how-do-i-upgrade-karpenter: Says how to do something, and describes no fault.
https://karpenter.sh/docs/faq/#how-do-i-customize-or-configure-the-log-output: Says how to do something, and describes no fault.
https://karpenter.sh/docs/upgrading/upgrade-guide/#pre-upgrade-validation: A general checklist for rolling out an upgrade, with no fault.
https://karpenter.sh/docs/upgrading/upgrade-guide/#staging-environment-setup: A general checklist for rolling out an upgrade, with no fault.
https://karpenter.sh/docs/upgrading/upgrade-guide/#staging-deployment: A general checklist for rolling out an upgrade, with no fault.
https://karpenter.sh/docs/upgrading/upgrade-guide/#production-approval-and-deployment: A general checklist for rolling out an upgrade, with no fault.
https://karpenter.sh/docs/upgrading/upgrade-guide/#post-deployment: A general checklist for rolling out an upgrade, with no fault.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-1130: Lists no breaking changes.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-150: Lists no breaking changes.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-140: Lists no breaking changes.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0360: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0310: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0300: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0273: Covered by karpenter-stale-webhook-configurations.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0270: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0260: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0240: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0220: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0180: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0162: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0160: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0150: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0140: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0130: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0120: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0110: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0100: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-062: Concerns an upgrade to 0.36 or earlier, which the project no longer supports.
