version: 1
six-weeks:
  text: In the US, red cells keep for up to six weeks in a fridge.
  topic: donation
  sources: [us-storage-rules]
  region: us
  at_table: true
