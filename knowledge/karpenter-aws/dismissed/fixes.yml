https://github.com/aws/karpenter-provider-aws/pull/9411: Saves CPU when offerings are listed; the results are the same, and nothing is printed.
https://github.com/aws/karpenter-provider-aws/pull/9324: Concerns address counts per interface that no EC2NodeClass field sets.
https://github.com/aws/karpenter-provider-aws/pull/9202: Changes only the quoting in a template; the rendered role is the same.
https://github.com/aws/karpenter-provider-aws/pull/9178: Concerns address counts per interface that no EC2NodeClass field sets.
https://github.com/aws/karpenter-provider-aws/pull/9112: Avoids calls about instances in a zone that is shifted away from. The old calls failed only as any call does in an outage.
https://github.com/aws/karpenter-provider-aws/pull/9094: Broken and fixed between two releases, so no release has it.
https://github.com/aws/karpenter-provider-aws/pull/9050: Changes only how the script that generates the price tables runs.
https://github.com/aws/karpenter-provider-aws/pull/8903: Broken and fixed between two releases, so no release has it.
https://github.com/aws/karpenter-provider-aws/pull/8776: Broken and fixed between two releases, so no release has it.
https://github.com/aws/karpenter-provider-aws/pull/8570: Mends the test installation. The chart value that it misspelt is covered by aws-chart-static-capacity-misspelt.
https://github.com/aws/karpenter-provider-aws/pull/8143: Removes repeats of a debug line.
https://github.com/aws/karpenter-provider-aws/pull/8110: Changes only the KWOK test provider.
https://github.com/aws/karpenter-provider-aws/pull/8029: Covered by karpenter-startup-taint-restored.
https://github.com/aws/karpenter-provider-aws/pull/7954: Adds paging after a review of the API calls; the change names no failure that it mends.
https://github.com/aws/karpenter-provider-aws/pull/7847: Removes repeats of a debug line.
https://github.com/aws/karpenter-provider-aws/pull/7845: Removes duplicates from an internal list, which printed nothing.
https://github.com/aws/karpenter-provider-aws/pull/7698: Removes repeats of a debug line.
