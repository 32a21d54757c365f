title: A job never starts
kind: environment
fallback: true
possible: [{ words: [job, not start] }]
cause: No worker has taken the job.
fix: |
  - Check that a worker is running.
  - Check that it can reach the spool.
ask: [widget-log]
