title: Checks for kube-proxy apply although it is removed
kind: bug
possible:
  - all:
      - any:
          - log: require kube_proxy_strict_arp = true
          - words: [kube_proxy_strict_arp|ipvsadm|ipvs modules]
      - any:
          - regex: kube_proxy_remove\W+true
          - words: [kube_proxy_remove]
      - words: [fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|still|anyway|unnecessary]
  - about:
      - kube_proxy_strict_arp|strict arp|strictarp|ipvsadm|ipvs modules
      - kube_proxy_remove|without kube-proxy|kube-proxy replacement|kube-proxy disabled
  - about: [kube_proxy_remove, check|assertion|strict arp|ipvs]
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13228
cause: >-
  The strict ARP checks of MetalLB and kube-vip, and the IPVS modules, follow `kube_proxy_mode` even with
  `kube_proxy_remove: true`.
fix: >-
  Set `kube_proxy_mode: iptables`, which has no such checks and changes nothing without kube-proxy. The correction is on
  `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13228
examples:
  - expect: possible
    text: |
      Although kube_proxy_remove is on, the run still demands kube_proxy_strict_arp.
  - expect: none
    text: |
      I set kube_proxy_strict_arp for MetalLB and it works.
