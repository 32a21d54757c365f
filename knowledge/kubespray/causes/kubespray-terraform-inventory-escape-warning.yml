title: terraform.py warns about invalid escape sequences
kind: noise
likely:
  - regex: 'terraform\.py:\d+: SyntaxWarning: invalid escape sequence'
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11773
cause: Two regular expressions were not raw strings, which Python 3.12 warns about. The inventory is still right.
fix: Nothing needs doing.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11773
examples:
  - expect: likely
    text: |
      contrib/terraform/terraform.py:137: SyntaxWarning: invalid escape sequence '\w'
  - expect: none
    text: |
      scripts/mine.py:12: SyntaxWarning: invalid escape sequence '\d'
