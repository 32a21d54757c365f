title: download_force_cache is on, and the cache lacks an image
kind: misconfiguration
likely:
  - log: Image cache file <*> not found for <*> on localhost
  - log: "assertion: image_is_cached"
cause: >-
  With `download_force_cache` and without `download_run_once`, Kubespray takes images only from `download_cache_dir` on
  the control machine. That is `/tmp/kubespray_cache` by default, and has to match this release's image versions.
fix: >-
  Fill the cache with one run that has `download_run_once: true` and access to the registries, or turn
  `download_force_cache` off.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/downloads.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/download/tasks/download_container.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "image_is_cached", "changed": false, "evaluated_to": false, "msg": "Image cache file /tmp/kubespray_cache/images/registry.k8s.io_pause_3.10.tar not found for registry.k8s.io/pause:3.10 on localhost"}
  - expect: none
    text: |
      TASK [download : Stop if image not in cache on ansible host when download_force_cache=true] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
