title: Kubespray points the nodes' own DNS at the cluster
kind: by-design
topic: "set resolvconf_mode|set upstream_dns_servers"
possible:
  - regex: '(pull|resolve reference|do request).*lookup \S+ on (169\.254\.25\.10|10\.233\.0\.3):53'
  - words: ["kubespray|playbook|cluster.yml|install|installation", "overwrite resolv.conf|overwrite /etc/resolv.conf|replace resolv.conf|replace /etc/resolv.conf|resolv.conf overwritten|resolv.conf replaced|wipe resolv.conf"]
  - words: ["node lose dns|node lost dns|host lose dns|host lost dns|node lose its dns|node lost its dns|node lose their dns|node lost their dns"]
  - all:
      - symptom: dns-broken
      - words: ["node not resolve|host not resolve|on node itself|on host itself|host dns|node dns"]
      - regex: '(nameserver |DNS=|DNS Servers?: )(169\.254\.25\.10|10\.233\.0\.3)'
  - about:
      - resolv.conf|resolved.conf
      - overwritten|overwrite|replaced|rewritten|modified by kubespray|changed by kubespray|169.254.25.10|10.233.0.3
      - node|host|server|machine
      - kubespray|playbook|cluster.yml|install|installation
  - all:
      - about:
          - host dns|node dns|dns on host|dns on node|dns resolution on node|dns resolution on host
          - after install|after deploy|after reboot|after running|after cluster.yml
      - symptom: dns-broken
  - about:
      - resolv.conf|resolved.conf|systemd-resolved|dns config|dns settings
      - remove my|overwrite my|replace my|lose|lost|wipe|dns 10.233.0.3|dns 169.254.25.10
      - kubespray|playbook|cluster.yml|install
cause: >-
  By default, Kubespray rewrites each host's resolver settings to ask the cluster's DNS first, and drops what was there.
  While that DNS is down, the host depends on the fallback servers, even to pull the images that would bring it back.
fix: >-
  Set `upstream_dns_servers` to your network's resolvers and run `cluster.yml` again. `resolvconf_mode: none` leaves the
  hosts' DNS alone from then on, at the price that the hosts cannot resolve service names.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/dns-stack.md#resolvconf_mode-host_resolvconf-default
  - https://github.com/kubernetes-sigs/kubespray/issues/11416
examples:
  - expect: possible
    text: |
      failed to pull image "quay.io/calico/node:v3.29.1": dial tcp: lookup quay.io on 169.254.25.10:53: read: connection refused
  - expect: none
    text: |
      failed to pull image "quay.io/calico/node:v3.29.1": dial tcp: lookup quay.io on 192.0.2.53:53: read: connection refused
  - expect: possible
    title: "Why is resolv.conf rewritten?"
    text: |
      After the playbook, our hosts no longer ask the company servers first.
