https://github.com/kubernetes-sigs/kubespray/pull/11411: Changes only the script that cleans up after the project's CI.
https://github.com/kubernetes-sigs/kubespray/pull/11507: A refactoring of etcd member removal; the faults there are covered by kubespray-remove-etcd-member-not-a-node and kubespray-remove-etcd-member-twice.
https://github.com/kubernetes-sigs/kubespray/pull/11513: Changes only the maintainers' script that collects checksums.
https://github.com/kubernetes-sigs/kubespray/pull/11534: Changes only the maintainers' script that collects checksums.
https://github.com/kubernetes-sigs/kubespray/pull/11577: Repairs, for --limit, the computed groups that were added in the same release cycle.
https://github.com/kubernetes-sigs/kubespray/pull/11584: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/11634: Brings Calico's DaemonSet in line with upstream; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/11665: Adds an option or a helper; nothing that worked before was broken.
https://github.com/kubernetes-sigs/kubespray/pull/11676: Brings Calico's DaemonSet in line with upstream; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/11684: Corrects spelling in comments or task names.
https://github.com/kubernetes-sigs/kubespray/pull/11691: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/11693: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/11703: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/11709: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/11724: Covered by kubespray-ansible-requirements-missing, which knows the modprobe error.
https://github.com/kubernetes-sigs/kubespray/pull/11741: Changes an internal value from a string to a list; the commit names no symptom.
https://github.com/kubernetes-sigs/kubespray/pull/11751: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11756: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11767: Raises the version in the sample inventory to the default.
https://github.com/kubernetes-sigs/kubespray/pull/11779: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11800: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11808: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11811: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11814: Adds an option or a helper; nothing that worked before was broken.
https://github.com/kubernetes-sigs/kubespray/pull/11817: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/11831: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11860: Adds shell completion on SUSE; nothing failed before.
https://github.com/kubernetes-sigs/kubespray/pull/11885: Raises versions; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/11889: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/11895: Covered by kubespray-per-role-kubelet-variables-removed.
https://github.com/kubernetes-sigs/kubespray/pull/11922: Covered by kubespray-per-role-kubelet-variables-removed.
https://github.com/kubernetes-sigs/kubespray/pull/11941: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11948: Mends the lint job and goes back from ctr to nerdctl for pulls; no fault for users is named.
https://github.com/kubernetes-sigs/kubespray/pull/11956: Mends the lint job and goes back from ctr to nerdctl for pulls; no fault for users is named.
https://github.com/kubernetes-sigs/kubespray/pull/11960: Adds an option or a helper; nothing that worked before was broken.
https://github.com/kubernetes-sigs/kubespray/pull/11963: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/11982: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/11985: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12018: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12020: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12023: Adds a missing quote to a commented-out line of the sample inventory.
https://github.com/kubernetes-sigs/kubespray/pull/12026: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/12037: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/12058: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12077: A corrected checksum of the kind that kubespray-calico-crds-checksum covers.
https://github.com/kubernetes-sigs/kubespray/pull/12086: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12111: Changes only documentation.
https://github.com/kubernetes-sigs/kubespray/pull/12146: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12152: Turns NRI on by default for containerd and always writes its section; no release defaulted to a containerd that ignored the old setting.
https://github.com/kubernetes-sigs/kubespray/pull/12166: Changes only documentation.
https://github.com/kubernetes-sigs/kubespray/pull/12168: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/12170: Changes the case of two runtime option keys; the commit names no symptom, and the first release with containerd 2 has it.
https://github.com/kubernetes-sigs/kubespray/pull/12174: Adds an option or a helper; nothing that worked before was broken.
https://github.com/kubernetes-sigs/kubespray/pull/12191: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12194: Makes the renewal script check expiry first; its faults are covered by kubespray-certs-renewed-every-run and kubespray-certs-renew-calendar-line.
https://github.com/kubernetes-sigs/kubespray/pull/12197: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12213: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12217: Stops downloading an image that is not used; nothing failed before.
https://github.com/kubernetes-sigs/kubespray/pull/12219: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12221: Corrects a workaround that was added on the same branch before it was released.
https://github.com/kubernetes-sigs/kubespray/pull/12222: Corrects a workaround that was added on the same branch before it was released.
https://github.com/kubernetes-sigs/kubespray/pull/12289: Drops a redundant download of crun; CRI-O already used its own.
https://github.com/kubernetes-sigs/kubespray/pull/12290: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/12302: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/12307: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12308: Raises versions; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12345: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/12351: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12398: Narrows the privileges of nodelocaldns; nothing failed before.
https://github.com/kubernetes-sigs/kubespray/pull/12402: Aligns the image tag of netchecker, a test add-on that has since been removed; the commit names no symptom.
https://github.com/kubernetes-sigs/kubespray/pull/12469: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12479: Changes only what the run prints.
https://github.com/kubernetes-sigs/kubespray/pull/12512: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12517: Corrects spelling in comments or task names.
https://github.com/kubernetes-sigs/kubespray/pull/12525: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/12564: A corrected checksum of the kind that kubespray-calico-crds-checksum covers.
https://github.com/kubernetes-sigs/kubespray/pull/12632: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12639: Removes a deprecated flag or a workaround that is no longer needed; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12645: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/12660: Adds an option or a helper; nothing that worked before was broken.
https://github.com/kubernetes-sigs/kubespray/pull/12661: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12672: Adds playbook aliases for the test suite.
https://github.com/kubernetes-sigs/kubespray/pull/12697: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/12702: Shows hidden task output in the project's CI; the default for users is unchanged.
https://github.com/kubernetes-sigs/kubespray/pull/12723: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/12726: Shows hidden task output in the project's CI; the default for users is unchanged.
https://github.com/kubernetes-sigs/kubespray/pull/12727: Shows hidden task output in the project's CI; the default for users is unchanged.
https://github.com/kubernetes-sigs/kubespray/pull/12728: Shows hidden task output in the project's CI; the default for users is unchanged.
https://github.com/kubernetes-sigs/kubespray/pull/12761: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12786: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/12808: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/12817: Raises patch versions; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12827: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12832: Gathers the same network facts in fewer tasks.
https://github.com/kubernetes-sigs/kubespray/pull/12861: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/12870: Removes a deprecated flag or a workaround that is no longer needed; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/12878: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/12889: Changes only documentation.
https://github.com/kubernetes-sigs/kubespray/pull/12936: Removes the Terraform example of a provider that no longer exists.
https://github.com/kubernetes-sigs/kubespray/pull/12940: Corrects spelling in comments or task names.
https://github.com/kubernetes-sigs/kubespray/pull/12943: Changes only documentation.
https://github.com/kubernetes-sigs/kubespray/pull/12955: Removes an unused permission; nothing failed before.
https://github.com/kubernetes-sigs/kubespray/pull/12963: Removes the Terraform example of a provider that no longer exists.
https://github.com/kubernetes-sigs/kubespray/pull/12964: Removes the Terraform example of a provider that no longer exists.
https://github.com/kubernetes-sigs/kubespray/pull/12965: Removes the Terraform example of a provider that no longer exists.
https://github.com/kubernetes-sigs/kubespray/pull/12982: Gathers the same network facts in fewer tasks.
https://github.com/kubernetes-sigs/kubespray/pull/12991: Removes a workaround that is no longer needed; nothing failed before.
https://github.com/kubernetes-sigs/kubespray/pull/12992: Changes only documentation.
https://github.com/kubernetes-sigs/kubespray/pull/12997: Adjusts a change to the admin kubeconfig made earlier in the same release cycle.
https://github.com/kubernetes-sigs/kubespray/pull/12998: Adjusts a change to the admin kubeconfig made earlier in the same release cycle.
https://github.com/kubernetes-sigs/kubespray/pull/13004: A clean-up; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/13015: Skips a package manager call with nothing to do, which timed out in the project's openEuler job.
https://github.com/kubernetes-sigs/kubespray/pull/13018: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/13046: Renames a misspelt internal variable; nothing failed before.
https://github.com/kubernetes-sigs/kubespray/pull/13056: A change and its revert, both between two releases.
https://github.com/kubernetes-sigs/kubespray/pull/13063: Waits for the API server on Flatcar to steady a flaky CI job; the commit names no message.
https://github.com/kubernetes-sigs/kubespray/pull/13075: Raises a default; the fault is covered by k8s-inotify-instances-exhausted.
https://github.com/kubernetes-sigs/kubespray/pull/13094: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/13144: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/13153: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/13154: Removes the Terraform example of a provider that no longer exists.
https://github.com/kubernetes-sigs/kubespray/pull/13167: Sets the version in galaxy.yml.
https://github.com/kubernetes-sigs/kubespray/pull/13241: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/13259: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/13262: Removes a deprecated flag or a workaround that is no longer needed; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/13269: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/13286: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/kubespray/pull/13292: Changes only how the project is tested.
https://github.com/kubernetes-sigs/kubespray/pull/13313: Changes only what the run prints.
https://github.com/kubernetes-sigs/kubespray/pull/13322: Removes a redundant check that newer Ansible warns about.
https://github.com/kubernetes-sigs/kubespray/pull/13352: Removes a constraint on a parameter that does not exist; nothing failed before.
https://github.com/kubernetes-sigs/kubespray/pull/13385: Covered by kubespray-cilium-cni-bin-owner, which knows the new assertion.
https://github.com/kubernetes-sigs/kubespray/pull/13395: Raises the versions of the CSI sidecar images; no fault is named.
https://github.com/kubernetes-sigs/kubespray/pull/13400: Covered by kubespray-per-role-kubelet-variables-removed.
