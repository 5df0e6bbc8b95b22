version: 1
fridge:
  title: Inside the blood bank
  summary: Why hospitals always need new donors.
  minutes: 2
  steps:
    - title: Three parts
      text: >-
        A donation is split into parts.
        Each part has its own shelf life.
      picture: {flow: [Donor, Lab, Fridge, Patient]}
      facts: [three-parts]
    - ask: keeps-for-a-year
    - text: Put these in order, with the shortest shelf life first.
      order: [Platelets, Red cells, Frozen plasma]
      why: Platelets keep for days, red cells for weeks, and frozen plasma for a year or more.
    - text: Pick every bag in the fridge that is safe for this B- patient.
      match: {patient: B-}
