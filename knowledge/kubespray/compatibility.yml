# kubernetes: from the README's minimum to the newest minor that has checksums. The README of 2.29 to 2.31 still says
# 1.30 while their checksums start later; the wider range is kept, which also fits a cluster that is being upgraded.
# ansible: ansible-core, as playbooks/ansible_version.yml asserts it.
# python: the control machine's, from the table in the Ansible page of the docs, which starts with 2.19. The table of
# 2.24 covers only ansible-core 2.15; 2.24 also accepts 2.16, for which later tables give Python up to 3.12.
component: kubespray
source: https://github.com/kubernetes-sigs/kubespray/blob/v<version>/README.md#requirements
only-printed: [python]
releases:
  - { release: ">=2.16.0 <2.17.0", supports: { kubernetes: ">=1.19 <=1.21", ansible: ">=2.9.0 <2.11.0" } }
  - { release: ">=2.17.0 <2.18.0", supports: { kubernetes: ">=1.19 <=1.22", ansible: ">=2.9.0 <2.11.0" } }
  - { release: ">=2.18.0 <2.19.0", supports: { kubernetes: ">=1.20 <=1.23", ansible: ">=2.9.0 <2.12.0" } }
  - {
      release: ">=2.19.0 <2.20.0",
      supports: { kubernetes: ">=1.21 <=1.24", ansible: ">=2.9.0 <2.13.0", python: ">=2.7 <=3.10" },
    }
  - {
      release: ">=2.20.0 <2.21.0",
      supports: { kubernetes: ">=1.22 <=1.24", ansible: ">=2.11.0 <2.13.0", python: ">=2.7 <=3.10" },
    }
  - {
      release: ">=2.21.0 <2.22.0",
      supports: { kubernetes: ">=1.23 <=1.25", ansible: ">=2.11.0 <2.13.0", python: ">=2.7 <=3.10" },
    }
  - {
      release: ">=2.22.0 <2.23.0",
      supports: { kubernetes: ">=1.24 <=1.26", ansible: ">=2.11.0 <2.13.0", python: ">=2.7 <=3.10" },
    }
  - {
      release: ">=2.23.0 <2.24.0",
      supports: { kubernetes: ">=1.25 <=1.27", ansible: ">=2.14.0 <2.15.0", python: ">=3.9 <=3.11" },
    }
  - {
      release: ">=2.24.0 <2.25.0",
      supports: { kubernetes: ">=1.26 <=1.29", ansible: ">=2.15.5 <2.17.0", python: ">=3.9 <=3.12" },
    }
  - {
      release: ">=2.25.0 <2.26.0",
      supports: { kubernetes: ">=1.27 <=1.29", ansible: ">=2.16.4 <2.17.0", python: ">=3.10 <=3.12" },
    }
  - {
      release: ">=2.26.0 <2.27.0",
      supports: { kubernetes: ">=1.28 <=1.30", ansible: ">=2.16.4 <2.17.0", python: ">=3.10 <=3.12" },
    }
  - {
      release: ">=2.27.0 <2.28.0",
      supports: { kubernetes: ">=1.29 <=1.31", ansible: ">=2.16.4 <2.17.0", python: ">=3.10 <=3.12" },
    }
  - {
      release: ">=2.28.0 <2.29.0",
      supports: { kubernetes: ">=1.30 <=1.32", ansible: ">=2.16.4 <2.17.0", python: ">=3.10 <=3.12" },
    }
  - {
      release: ">=2.29.0 <2.30.0",
      supports: { kubernetes: ">=1.30 <=1.33", ansible: ">=2.17.3 <2.18.0", python: ">=3.10 <=3.12" },
    }
  - {
      release: ">=2.30.0 <2.31.0",
      supports: { kubernetes: ">=1.30 <=1.34", ansible: ">=2.17.3 <2.18.0", python: ">=3.10 <=3.12" },
    }
  - {
      release: ">=2.31.0 <2.32.0",
      supports: { kubernetes: ">=1.30 <=1.35", ansible: ">=2.18.0 <2.19.0", python: ">=3.11 <=3.13" },
    }
