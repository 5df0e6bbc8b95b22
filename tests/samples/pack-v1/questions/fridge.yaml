version: 1
keeps-for-a-year:
  skill: donation
  text: Can a bag of red cells wait in the fridge for a year?
  facts: [red-cell-storage]
  options:
    - text: No
      right: true
      why: Its shelf life is five to six weeks.
    - text: Yes
      why: "That's frozen plasma: red cells keep for five to six weeks in a fridge."
