https://github.com/kubernetes-sigs/karpenter/pull/1244: At worst a launch waited out the batch window, 10 seconds by default, and nothing was printed.
https://github.com/kubernetes-sigs/karpenter/pull/1871: Moves the start of the pod scheduling timers by a few seconds, which no report could tell apart.
https://github.com/kubernetes-sigs/karpenter/pull/1877: Changes only the CRDs of the KWOK test provider.
https://github.com/kubernetes-sigs/karpenter/pull/1878: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/1930: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/1946: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/1972: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2061: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/2106: Saves a copy of an object. Behaviour is the same.
https://github.com/kubernetes-sigs/karpenter/pull/2133: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2142: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2266: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2300: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2336: Changes only the chart of the KWOK test provider.
https://github.com/kubernetes-sigs/karpenter/pull/2337: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2338: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2348: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2363: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/2366: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/2485: Changes the linter's set-up, and mends what it flagged.
https://github.com/kubernetes-sigs/karpenter/pull/2534: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2546: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/2554: Changes only a field's description.
https://github.com/kubernetes-sigs/karpenter/pull/2644: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2648: Changes the state's reset, which only tests call.
https://github.com/kubernetes-sigs/karpenter/pull/2652: Changes only the linter's build.
https://github.com/kubernetes-sigs/karpenter/pull/2654: Adds list markers and rewords field descriptions in the CRDs, for a linter.
https://github.com/kubernetes-sigs/karpenter/pull/2687: Raises the Go version, with no symptom in Karpenter.
https://github.com/kubernetes-sigs/karpenter/pull/2688: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/2715: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/2716: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/2781: Passes a clock in so that a test is stable. Behaviour is the same.
https://github.com/kubernetes-sigs/karpenter/pull/2783: Changes only tests.
https://github.com/kubernetes-sigs/karpenter/pull/2796: Reverts a metric that was in no release yet.
https://github.com/kubernetes-sigs/karpenter/pull/2956: Removes an unsynchronised write to a cached object. No message or behaviour points to it.
https://github.com/kubernetes-sigs/karpenter/pull/3102: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/3116: Broken and fixed between two releases, so no release has it.
https://github.com/kubernetes-sigs/karpenter/pull/3122: Only the device allocator waits for this, and it came with the same release.
https://github.com/kubernetes-sigs/karpenter/pull/3131: Broken and fixed between two releases, so no release has it.
