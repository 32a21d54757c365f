https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#upgrading-kubernetes-in-kubespray: Lists the version variables. Its one warning, against skipping releases, is the subject of "Multiple upgrades".
https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#pausing-the-upgrade: Describes optional pauses, and no fault.
https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#upgrade-order: Lists the order in which components are upgraded, and no fault.
https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#system-upgrade: Describes an optional upgrade of the OS packages, and no fault.
