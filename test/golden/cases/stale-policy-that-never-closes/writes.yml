- after:
    open: The daemon stops
  writes: []
- after:
    days: 31
  writes:
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - lifecycle/stale
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:warning v1 eyJwb2xpY3kiOiIiLCJsYWJlbCI6ImxpZmVjeWNsZS9zdGFsZSIsImRheXMiOm51bGwsImJvZHkiOiJmODYzNTRjZWFmZDQ3MWE4In0= -->
        Is this still a problem?

        This issue has been quiet for a while, and is waiting to hear if it still matters. It is now marked as stale, but won't be closed automatically.
- after:
    days: 300
  writes: []
