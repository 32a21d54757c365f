diagnosis: |-
  <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiODAwMGZmYzY3Yzg4NTE1NyIsImJvZHkiOiI5YTFmZDlkZjE3ZTBkNDkyIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInVwZGF0ZXMiOltdfQ== -->
  **Likely cause: A crash leaves the spool locked**

  You run Widget **2.0.0**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

  The lock file outlives the daemon.

  **For now:** Stop the daemon and delete `spool/LOCK`.

  **What to do:** Restart the daemon once after upgrading.

  Your log shows: `widgetd: error: spool lock is held by a dead process`\
  Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

  <sub>Automated, from resolved issues. Read from your report: Widget 2.0.0. Add details and I'll look again. Not your problem? Comment `/diagnose wrong`.</sub>
asked: |-
  <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiODAwMGZmYzY3Yzg4NTE1NyIsImJvZHkiOiI4NzhjOTA0NGIwYTA2ZjExIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iLCJ3aWRnZXQtbG9nIl0sImFmdGVyIjowLCJzZXR0bGVkIjp0cnVlfSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOnRydWUsInVwZGF0ZXMiOlt7Im51bWJlciI6MSwiYXQiOjE4OTM0NTYwMDMwMDB9XX0= -->
  **Likely cause: A crash leaves the spool locked**

  You run Widget **2.0.0**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

  The lock file outlives the daemon.

  **For now:** Stop the daemon and delete `spool/LOCK`.

  **What to do:** Restart the daemon once after upgrading.

  Your log shows: `widgetd: error: spool lock is held by a dead process`\
  Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

  <sub>Automated, from resolved issues. Read from your report: Widget 2.0.0. Add details and I'll look again. Not your problem? Comment `/diagnose wrong`.</sub>
related: |-
  <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiOGE4M2ZkNjFhNDA1NDI5MSIsImJvZHkiOiJmODYzNTRjZWFmZDQ3MWE4IiwiZmluZGluZ3MiOltdLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbeyJudW1iZXIiOjcsInRpdGxlIjoiQ2FsaWJyYXRpb24gZmFpbHMgb24gbGluZSA3IiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2lzc3Vlcy83Iiwib3V0Y29tZSI6eyJzdGF0ZSI6ImZpeGVkIiwiYnkiOiJodHRwczovL2dpdGh1Yi5jb20vYWNtZS93aWRnZXQvcHVsbC84In0sInN0cm9uZyI6dHJ1ZX0seyJudW1iZXIiOjUsInRpdGxlIjoiQ2FsaWJyYXRpb24gZmFpbHMgb24gbGluZSA1IiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2lzc3Vlcy81Iiwib3V0Y29tZSI6eyJzdGF0ZSI6Im9wZW4ifSwic3Ryb25nIjpmYWxzZX0seyJudW1iZXIiOjMsInRpdGxlIjoiQ2FsaWJyYXRpb24gZmFpbHMgb24gbGluZSAzIiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2lzc3Vlcy8zIiwib3V0Y29tZSI6eyJzdGF0ZSI6ImNsb3NlZCJ9LCJzdHJvbmciOmZhbHNlfV0sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
  **Earlier issues that look related**
  - [#7](https://redirect.github.com/acme/widget/issues/7) Calibration fails on line 7 (fixed by [acme/widget#8](https://redirect.github.com/acme/widget/pull/8))
  - [#5](https://redirect.github.com/acme/widget/issues/5) Calibration fails on line 5 (still open)
  - [#3](https://redirect.github.com/acme/widget/issues/3) Calibration fails on line 3 (closed without a fix)

  <sub>Automated, from resolved issues. Read from your report: Widget 2.2.0. Add details and I'll look again.</sub>
withdrawn: |-
  <!-- dejabug:reply v1 eyJ0byI6NCwiYXQiOjE4OTM0NTYwMDQwMDAsIndpdGhkcmF3biI6WyJzcG9vbC1sb2NrIl19 -->
  Withdrawn: A crash leaves the spool locked (`spool-lock`). I won't offer it on this issue again.
pinned: |-
  <!-- dejabug:reply v1 eyJ0byI6NSwicGlubmVkIjoicXVvdGEtZnVsbCJ9 -->
  Confirmed as the cause: The tenant's quota is used up (`quota-full`).
off: |-
  <!-- dejabug:reply v1 eyJ0byI6MSwib2ZmIjp0cnVlfQ== -->
  I'll leave this issue alone until a maintainer comments `/diagnose on`.
limit: |-
  <!-- dejabug:limit v1 eyJ0byI6MTEsImF0IjoxODkzNDU2MDEyMDAwLCJzY29wZSI6Imlzc3VlIn0= -->
  I've reached my limit of 5 answers an hour for this issue. Please give the command again later.
pointer: |-
  <!-- dejabug:pointer v1 e30= -->
  Thanks, that helped. Likely cause: A crash leaves the spool locked; fixed in 2.0.3. The details are in [my updated comment](https://redirect.github.com/acme/widget/issues/1#issuecomment-1).
warning: |-
  <!-- dejabug:warning v1 eyJwb2xpY3kiOiJ0cmlhZ2UvbmVlZHMtaW5mb3JtYXRpb24iLCJsYWJlbCI6ImxpZmVjeWNsZS9zdGFsZSIsImRheXMiOjE0LCJib2R5IjoiZjg2MzU0Y2VhZmQ0NzFhOCJ9 -->
  This issue is waiting for a reply from its reporter (`triage/needs-information`). Without a comment before **2030-01-29** (UTC), it will be closed.
closing: |-
  <!-- dejabug:closing v1 eyJhZnRlciI6MX0= -->
  Closing this, since the reply that it was waiting for hasn't come. If you reported it and it isn't over, comment here and I'll reopen it.
