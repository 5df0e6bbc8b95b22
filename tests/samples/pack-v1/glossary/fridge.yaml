version: 1
shelf-life:
  name: Shelf life
  also: [shelf lives]
  meaning: How long something can be stored and still be used.
  facts: [six-weeks]
