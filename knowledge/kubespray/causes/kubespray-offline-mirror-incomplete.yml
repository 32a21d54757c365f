title: Your mirror lacks a file or image that this checkout asks for
kind: misconfiguration
topic: "run generate_list.sh"
possible:
  - all:
      - any:
          - words: ["offline|air-gapped|airgapped|air gap|files_repo|local mirror|internal mirror"]
          - field: { files_repo: "<*>" }
      - any:
          - log: "HTTP Error 404: Not Found"
          - log: "failed to resolve reference <*>: not found"
          - log: manifest unknown
          - words: ["download|file|image|mirror", "different version|another version|wrong version|version mismatch|404"]
      - not: { regex: 'url\W+https://(github\.com|dl\.k8s\.io)/' }
      - not: { words: [apt|yum|dnf, "404"] }
  - all:
      - about:
          - offline|air-gapped|airgap|airgapped|no internet|without internet
          - missing image|image missing|missing file|file missing|image not found|file not found|not in images.list|not in files.list
      - symptom: [download-fails, image-pull-fails]
      - not: { words: [cilium|cinder] }
cause: >-
  Offline, Kubespray asks your server for the exact versions and paths of this checkout and inventory. A mirror that was
  filled from another commit, or without your overrides, holds others.
fix: >-
  Run `contrib/offline/generate_list.sh -i <inventory>` in the checkout that you install from, and mirror what it lists.
  Then compare the failing address with the `*_download_url` or `*_image_repo` in your `offline.yml`.
ask: [download-error]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/offline-environment.md#configure-inventory
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/contrib/offline/README.md
examples:
  - expect: possible
    text: |
      This is an offline install.
      fatal: [cp-1]: FAILED! => {"msg": "Request failed", "response": "HTTP Error 404: Not Found", "url": "http://files.example/runc.amd64"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "Request failed", "response": "HTTP Error 404: Not Found", "url": "https://github.com/example/tool/releases/download/v1/tool"}
  - expect: none
    title: "Offline install: apt cache update fails"
    text: |
      Air-gapped install. The image registry works, but apt gives a 404 for a Release file on our Debian mirror.
