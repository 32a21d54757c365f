title: The idle gear warning
kind: noise
likely: [{ log: gear train is idling }]
cause: It is printed on every start.
fix: Ignore it.
