title: Docker hits its start limit while Kubespray installs cri-dockerd
kind: bug
possible:
  - all:
      - regex: docker\.service.*start-limit-hit
      - regex: cri-dockerd
  - all:
      - log: Cri-dockerd | restart docker.service
      - log: Unable to restart service docker.service
  - about: [docker, start-limit-hit|start limit|startlimitburst|repeated too quickly]
affected: { kubespray: ">=2.23.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13005
cause: The unit allowed three starts a minute, and Kubespray's handlers restart Docker several times in a row.
workaround: Run `systemctl reset-failed docker` on the node, and repeat the run.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13005
examples:
  - expect: possible
    text: |
      RUNNING HANDLER [container-engine/cri-dockerd : Cri-dockerd | restart docker.service] ***
      fatal: [node1]: FAILED! => {"msg": "Unable to restart service docker.service: Job for docker.service failed."}
  - expect: none
    text: |
      dockerd: unable to configure the Docker daemon with file /etc/docker/daemon.json
