title: etcd 3.6 panics on data that 3.5 left in its v2 store
kind: bug
likely:
  - log: detected disallowed v2 WAL for stage
possible:
  - about: [etcd 3.6|etcd v3.6, v2 store|v2store|v2 api|enable-v2|panic]
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12634
cause: etcd 3.6 refuses v2 entries in the write-ahead log, and older Kubespray ran etcd with the v2 API on.
workaround: Keep `etcd_version` on 3.5.
fix: Take etcd to 3.5.26 or later first. Kubespray then cleans the v2 store before it installs 3.6.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12634
examples:
  - expect: likely
    text: |
      etcd[901]: panic: detected disallowed v2 WAL for stage --v2-deprecation=write-only [recovered]
  - expect: none
    text: |
      etcd[901]: panic: freepages: failed to get all reachable pages
  - expect: possible
    title: "etcd 3.6 panics on our oldest cluster"
    text: |
      The newer clusters upgraded fine.
