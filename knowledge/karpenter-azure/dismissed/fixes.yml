https://github.com/Azure/karpenter-provider-azure/pull/595: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/643: Renames a debugging variable in the values template. Under the old name, leader election only stayed on, as it is by default.
https://github.com/Azure/karpenter-provider-azure/pull/648: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/665: Updates Go or the base image for security advisories, with no symptom.
https://github.com/Azure/karpenter-provider-azure/pull/694: Only regenerates the AKSNodeClass CRD.
https://github.com/Azure/karpenter-provider-azure/pull/730: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/760: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/773: Only restructures code.
https://github.com/Azure/karpenter-provider-azure/pull/813: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/814: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/824: Only restructures code and the source of one log field.
https://github.com/Azure/karpenter-provider-azure/pull/847: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/855: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/884: Broken and fixed between two releases, so no release has it.
https://github.com/Azure/karpenter-provider-azure/pull/891: Silences a drift error for nodes that have not registered, which arose between two releases, and skips the check on nodes being deleted.
https://github.com/Azure/karpenter-provider-azure/pull/902: Changes only how long spot stays set aside after a quota error, which has its own entry.
https://github.com/Azure/karpenter-provider-azure/pull/910: Concerns the gallery token that only the managed service uses. The change records no error by which a report could be recognised.
https://github.com/Azure/karpenter-provider-azure/pull/913: Only restructures code.
https://github.com/Azure/karpenter-provider-azure/pull/939: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/951: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/958: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/985: Updates Go and CI on the release branch, with no symptom.
https://github.com/Azure/karpenter-provider-azure/pull/991: Concerns the gallery token that only the managed service uses. The change records no error by which a report could be recognised.
https://github.com/Azure/karpenter-provider-azure/pull/1003: Makes Azure delete VMs by force. Nothing failed before.
https://github.com/Azure/karpenter-provider-azure/pull/1016: Changes only the user agent sent to Azure.
https://github.com/Azure/karpenter-provider-azure/pull/1020: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/1058: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/1061: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/1069: Adds admission rules for tags, whose messages say what to change.
https://github.com/Azure/karpenter-provider-azure/pull/1070: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/1071: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1073: Adds admission rules for tags, whose messages say what to change.
https://github.com/Azure/karpenter-provider-azure/pull/1084: Fills in details of an internal list of VMs, which users don't see.
https://github.com/Azure/karpenter-provider-azure/pull/1137: Broken and fixed between two releases, so no release has it.
https://github.com/Azure/karpenter-provider-azure/pull/1175: Corrects the name on an internal record of each VM, which is matched by provider ID and not by that name.
https://github.com/Azure/karpenter-provider-azure/pull/1219: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1294: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1346: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/1368: Changes only CI.
https://github.com/Azure/karpenter-provider-azure/pull/1383: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1389: Only restructures code.
https://github.com/Azure/karpenter-provider-azure/pull/1407: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1409: Changes only CI.
https://github.com/Azure/karpenter-provider-azure/pull/1413: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1468: Changes only where Karpenter reads a machine's creation time from.
https://github.com/Azure/karpenter-provider-azure/pull/1552: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1589: Changes only CI.
https://github.com/Azure/karpenter-provider-azure/pull/1614: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/1627: Saves API calls in the machine API mode, and mends no fault.
https://github.com/Azure/karpenter-provider-azure/pull/1690: Saves a wait of one idle period, a second by default, in the batching mode of the machine API.
https://github.com/Azure/karpenter-provider-azure/pull/1692: Changes only tests and their fakes.
https://github.com/Azure/karpenter-provider-azure/pull/1729: Changes only the project's own build, CI or development tools.
https://github.com/Azure/karpenter-provider-azure/pull/1749: Renames settings of the batching mode of the machine API, which is not supported for self-hosting.
https://github.com/Azure/karpenter-provider-azure/pull/1799: Updates Go or the base image for security advisories, with no symptom.
https://github.com/Azure/karpenter-provider-azure/commit/93d641cdcaba2786d7bfd9290e0cf169a49af992: Changes only tests.
https://github.com/Azure/karpenter-provider-azure/pull/527: Adds a provisioning mode for the managed service, and mends no fault.
