title: Your own no_proxy replaces the one that Kubespray would generate
kind: misconfiguration
topic: "set additional_no_proxy"
possible:
  - all:
      - regex: '(^|[^#] )no_proxy: \W?[\w.]'
      - any:
          - regex: ':(6443|2379|10250)\b.*(proxyconnect tcp|Proxy Authentication Required)'
          - log: "[WARNING HTTPProxy]: Connection to <*> uses proxy"
          - words: ["api server|apiserver|etcd|internal|cluster traffic|node ip", "through proxy|via proxy|go proxy|sent proxy"]
  - about: [no_proxy, override|overwrite|replace, node ip|node address|cluster ip|generated|default value|default list]
cause: >-
  Kubespray exempts the nodes, the load balancer and the cluster's ranges from the proxy only while `no_proxy` is not
  set. With it set, anything that you left out goes to the proxy.
fix: >-
  Remove `no_proxy`, put your own hosts in `additional_no_proxy`, and run the playbook again, which restarts the
  container engine. On Kubespray 2.30.0, where the generated value is broken, complete your own list instead.
ask: [changed-variables]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/proxy.md#set-default-no_proxy-this-will-override-default-no_proxy-generation
examples:
  - expect: possible
    text: |
      Requests for the API server go through the proxy.
      no_proxy: "localhost,.corp.example"
  - expect: none
    text: |
      Requests for the registry go through the proxy.
      additional_no_proxy: "localhost,.corp.example"
