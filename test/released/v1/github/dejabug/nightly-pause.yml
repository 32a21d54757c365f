title: Jobs pause during the nightly compaction
kind: by-design
likely: [{ log: compaction holds the job queue }]
cause: Compaction needs the spool to itself.
fix: Move `compactAt` to a quiet hour.
