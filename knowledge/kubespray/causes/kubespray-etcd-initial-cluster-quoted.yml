title: A new etcd member gets stray quotes in ETCD_INITIAL_CLUSTER
kind: bug
likely:
  - all:
      - log: "error setting up initial cluster: parse <*>first path segment in URL cannot contain colon"
      - regex: 'parse \W*https://'
possible:
  - regex: 'ETCD_INITIAL_CLUSTER=\w+="https://'
  - words: [etcd, first path segment in url]
  - all:
      - symptom: [etcd-unhealthy, scaling-fails]
      - words: [etcd_initial_cluster, "quote|quotation"]
  - all:
      - about:
          - add etcd|add new etcd|new etcd|scale etcd|etcd scale|etcd node addition|join member|add control plane|add new control plane|add master|add new master
          - etcd
      - version: { kubespray: ">=2.28.0" }
      - symptom: [scaling-fails, etcd-unhealthy, task-fails]
  - about: [etcd_initial_cluster, quote|quotation|malformed|invalid|format]
  - all:
      - about: [etcd_initial_cluster]
      - version: { kubespray: ">=2.28.0" }
# Released in 2.28.0; commits from before that count as 2.27.0.
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12342
cause: When it adds a member, Kubespray 2.28.0 puts quotes around the existing members' URLs, and etcd cannot parse them.
workaround: On the new member, take the quotes out of `ETCD_INITIAL_CLUSTER` in `/etc/etcd.env` and run `systemctl restart etcd`.
fix: Run the playbook again once the member has joined.
ask: [etcd-log]
sources: [https://github.com/kubernetes-sigs/kubespray/issues/12249]
examples:
  - expect: likely
    text: |
      etcd[4410]: {"level":"fatal","msg":"discovery failed","error":"error setting up initial cluster: parse \"\\\"https://10.0.1.11:2380\\\"\": first path segment in URL cannot contain colon"}
  - expect: none
    text: |
      etcd[4410]: {"level":"fatal","msg":"discovery failed","error":"error setting up initial cluster: parse \"10.0.1.11:2380\": first path segment in URL cannot contain colon"}
  - expect: possible
    title: "Adding etcd members"
    text: |
      We went from one to three. On the new hosts etcd does not start.

      Kubespray version: v2.28.0
  - expect: none
    title: "Adding etcd members"
    text: |
      We went from one to three. On the new hosts etcd does not start.

      Kubespray version: v2.26.0
