title: The inventory builder needs ruamel.yaml, which is not installed
kind: environment
likely:
  - all:
      - log: No module named 'ruamel<*>
      - regex: 'inventory\.py|inventory.builder'
possible:
  - words:
      [ruamel|ruamel.yaml, missing|not install|not find|not found|not import, inventory|inventory.py|requirements.txt]
  - all:
      - words:
          - inventory.py|inventory builder
          - ModuleNotFoundError|ImportError|import error|missing module|no module|not import
      - not: { log: No module named }
  - all:
      - log: from ruamel.yaml import YAML
      - log: Traceback
      - log: inventory.py
  - log: No module named 'ruamel<*>
unless:
  # Other scripts in the checkout import it too.
  - regex: 'download_hash|component_hash_update|galaxy_version'
  - all:
      - version: { kubespray: ">=2.27.0" }
      - not: { log: inventory.py }
cause: >-
  `inventory.py` imports ruamel.yaml, and the Python that runs it lacks that library. From 2.26.0 the main
  `requirements.txt` no longer brings it in.
fix: >-
  Run `python3 -m pip install -r contrib/inventory_builder/requirements.txt` with the same `python3` as the script.
  From 2.27.0 the script is gone: edit a copy of `inventory/sample/inventory.ini` instead.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/9706
  - https://github.com/kubernetes-sigs/kubespray/pull/11199
examples:
  - expect: likely
    text: |
      Traceback (most recent call last):
        File "/srv/kubespray/contrib/inventory_builder/inventory.py", line 40, in <module>
          from ruamel.yaml import YAML
      ModuleNotFoundError: No module named 'ruamel'
  - expect: none
    text: "ModuleNotFoundError: No module named 'yaml'"
  - expect: possible
    text: inventory.py stops with an import error.
  - expect: possible
    text: |
      Traceback (most recent call last):
        File "contrib/inventory_builder/inventory.py", line 40, in <module>
          from ruamel.yaml import YAML
  - expect: none
    text: |
      Traceback (most recent call last):
        File "/srv/kubespray/scripts/download_hash.py", line 14, in <module>
          from ruamel.yaml import YAML
      ModuleNotFoundError: No module named 'ruamel'
