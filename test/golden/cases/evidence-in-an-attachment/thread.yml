title: The daemon stops
body: |-
  Widget version: 2.0.0

  The log is attached.
files:
  files:
    - name: daemon.log
      text: |
        widgetd: error: spool lock is held by a dead process
  unread:
    - dump.bin (binary data, not text)
