title: The belt slips under load
kind: bug
likely: [{ log: belt slipped off the drive pulley }]
fixed: { widget: [2.2.1] }
labels: [area/drive]
cause: The tensioner is never armed.
fix: Restart the daemon after upgrading.
