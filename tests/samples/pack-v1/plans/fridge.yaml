version: 1
blood-bank:
  title: Half an hour in the blood bank
  skills: [matching, donation]
  questions: 6
  activities:
    - {check: opening, minutes: 4}
    - {lessons: [matching, fridge], minutes: 10}
    - {game: {rules: clinic, seats: 2, hints: false}, minutes: 10}
    - {check: exit, minutes: 4}
