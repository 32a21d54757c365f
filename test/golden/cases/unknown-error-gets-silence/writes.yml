- after:
    open: The daemon stops
  writes: []
