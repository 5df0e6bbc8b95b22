version: 1
title: Lessons
student: "Student: {name}"
welcome: Hello, {name}! Not you? Press s.
keys:
  switch: switch student
  restart: start over
  start: start
  pick-name: pick a name
  practice-skill: practice this
section:
  core: Start here
  further: Go further
  extra: Extras
  yours: Keep it fresh
status:
  new:
    one: 1 minute
    other: "{count} minutes"
  started: Go on from step {number}
  done: Done
menu:
  practice:
    label: Practice
    detail: New questions for as long as you like, starting with your weakest skill.
  progress:
    label: My progress
    detail: See which skills you have mastered.
who:
  title: Who is learning?
  type: Type your first name or a nickname, and press Enter. It keeps your progress apart from everyone else's on this computer.
  pick: Type your name, or pick it from the list, and press Enter.
  placeholder: Your name
  new: new student
  current: here last
  empty: Type a name first.
progress:
  title: My progress
  summary: "Skills mastered: {mastered} of {skills}. Lessons finished: {done} of {lessons}."
  rule: To master a skill, get {right} of your last {tries} right, first try and with no help.
  count: "{right} of {tries} right"
  mistake: 'Watch out for this mistake: "{name}". {truth}'
