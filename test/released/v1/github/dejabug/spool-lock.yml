title: A crash leaves the spool locked
kind: bug
likely: [{ log: spool lock is held by a dead process }]
possible: [{ words: [spool, not unlock] }]
fixed: { widget: [2.0.3, 2.1.0] }
fixed-by: https://github.com/acme/widget/pull/41
cause: The lock file outlives the daemon.
workaround: Stop the daemon and delete `spool/LOCK`.
fix: Restart the daemon once after upgrading.
sources: [https://github.com/acme/widget/issues/40]
