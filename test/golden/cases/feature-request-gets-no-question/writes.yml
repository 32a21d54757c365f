- after:
    open: Add a dark mode
  writes: []
