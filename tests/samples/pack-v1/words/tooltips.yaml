version: 1
pile:
  other: "Mystery cards! There are {count} left to draw."
