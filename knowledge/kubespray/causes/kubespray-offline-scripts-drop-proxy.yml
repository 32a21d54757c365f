title: The offline scripts lose your proxy settings under sudo
kind: bug
possible:
  - words: [manage-offline-container-images.sh|manage-offline-files.sh, proxy|http_proxy|https_proxy]
  - about:
      - manage-offline-container-images|manage-offline-files|offline script
      - http_proxy|https_proxy|behind proxy|corporate proxy|proxy server|proxy settings|proxy_env
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11962
cause: They pull images with plain `sudo`, which drops `http_proxy`, `https_proxy` and `no_proxy`.
workaround: Add `--preserve-env=http_proxy,https_proxy,no_proxy` to those `sudo` calls.
fix: After upgrading, run the script again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11962
examples:
  - expect: possible
    text: |
      manage-offline-container-images.sh cannot pull behind our proxy.
  - expect: none
    text: |
      manage-offline-container-images.sh runs out of disk space.
