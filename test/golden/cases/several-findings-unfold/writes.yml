- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZmM3OTkzZmI0ZTE3MjlmMyIsImJvZHkiOiJiOTI1YTNhZTAyNzZkMzJiIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifSx7ImlkIjoicXVvdGEtZnVsbCIsImNvbmZpZGVuY2UiOiJwb3NzaWJsZSJ9LHsiaWQiOiJpZGxlLWdlYXIiLCJjb25maWRlbmNlIjoibGlrZWx5In1dLCJsYWJlbCI6Imtub3duLWNhdXNlIiwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJzaGlwcGVkIjpbIjIuMC4zIiwiMi4xLjAiXSwidXBkYXRlcyI6W119 -->
        **Likely cause: A crash leaves the spool locked**

        You run Widget **2.0.0**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <details><summary>Possible cause: The tenant's quota is used up</summary>

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Your log shows: `widgetd: warning: sprocket allocation is slow`\
        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        </details>

        <details><summary>Harmless: The idle gear warning</summary>

        It is printed on every start. If something is failing, this doesn't explain it.

        **What to do:** Ignore it.

        Your log shows: `widgetd: warning: gear train is idling`

        </details>

        <sub>Automated, from known causes. Read from your report: Widget 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
