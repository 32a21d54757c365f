title: The check that precedes each new VM is logged as an error
kind: noise
likely:
  - all:
      - log: '"level":"ERROR","msg":"finished call"<*>GET virtualmachines - READ'
      - any:
          - log: 'GET virtualmachines - READ<*>"code":404'
          - log: "GET virtualmachines - READ<*>404 Not Found"
          - log: creating virtual machine
possible:
  - log: '"level":"ERROR","msg":"finished call"<*>GET virtualmachines - READ'
unless:
  - regex: 'GET virtualmachines - READ.*"code": ?(40[0139]|429|5\d\d)'
cause: >-
  Going by its code, Karpenter first asks Azure whether the new VM exists. The expected answer is a 404, which is logged
  at level ERROR beside `creating virtual machine`.
fix: >-
  Ignore it. From 1.6.6, `ENABLE_AZURE_SDK_LOGGING=false` turns off the log of all calls to Azure. If the VM doesn't join,
  the reason is in the kubelet's log on that VM.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/791
  - https://github.com/Azure/karpenter-provider-azure/issues/1255
  - https://github.com/Azure/karpenter-provider-azure/pull/1031
examples:
  - expect: likely
    text: |
      {"time":"2025-10-21T08:12:40.118Z","level":"ERROR","msg":"finished call","source":"ApiRequestLog","protocol":"REST","method_type":"unary","component":"client","time_ms":84,"method":"GET virtualmachines - READ","service":"management.azure.com","code":404}
  - expect: none
    text: |
      {"time":"2025-10-21T08:12:40.118Z","level":"ERROR","msg":"finished call","source":"ApiRequestLog","protocol":"REST","method_type":"unary","component":"client","time_ms":84,"method":"GET virtualmachines - READ","service":"management.azure.com","code":429}
