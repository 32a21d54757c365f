title: UpCloud's CSI pods name a pull secret that does not exist
kind: noise
possible:
  - all:
      - regex: regcred
      - regex: csi-upcloud
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11597
cause: The manifests referred to a secret called `regcred`, which Kubespray does not create.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11597
examples:
  - expect: possible
    text: |
      Warning FailedToRetrieveImagePullSecret pod/csi-upcloud-node-x7k2p Unable to retrieve some image pull secrets (regcred)
  - expect: none
    text: |
      Warning FailedToRetrieveImagePullSecret pod/shop-1 Unable to retrieve some image pull secrets (regcred)
