- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNGQ5M2RiNzNmMjQ4YjI1ZSIsImJvZHkiOiIzNTcyMmQzZTU5NDJiNDM4IiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoicG9zc2libGUtcmVncmVzc2lvbiIsIndpdGhkcmF3biI6W10sInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwic2hpcHBlZCI6WyIyLjAuMyIsIjIuMS4wIl0sInVwZGF0ZXMiOltdfQ== -->
        **Possible regression: A crash leaves the spool locked**

        You run Widget **2.2.0**. This was fixed in **2.0.3** and **2.1.0** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so it may have come back, or something else prints the same error.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/possible-regression
