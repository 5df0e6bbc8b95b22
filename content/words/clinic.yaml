version: 1
antibody: anti-{antigen}
clumps: clumps
smooth: smooth
patient:
  typed: This patient's blood type is {type}.
  tested: "This patient's test shows: anti-A {a}, anti-B {b}, anti-D {d}."
to_bed: The {bag} bag goes to patient {bed}.
to_fridge: The {bag} bag goes back to the fridge.
clue:
  label: Clue {number}
  about-1: Each patient's box now says which antigens they lack. A bag must not carry any of those.
  about-2: Each place now says if that bag is safe there. Start with the patient who has the fewest choices.
  about-3: The best place for each bag is marked. This helps as many patients as this set can.
  lacks: Patient {bed} lacks {antigens}.
  lacks_nothing: Patient {bed} has A, B and D.
  safe: Patient {bed} can have {bags}.
  none: No bag in this set suits patient {bed}.
why:
  helped:
    shared: The bag carries {antigens}, and so do this patient's own cells.
    bare: The bag has no A, B or D, so it suits this patient.
  helped_but:
    shared: The bag carries {antigens}, like this patient's cells. But it was needed more elsewhere.
    bare: The bag has no A, B or D, so it is safe. But it was needed more elsewhere.
  abo: The bag carries {antigens}, and {patient} plasma has {antibodies}. That is dangerous at once.
  rhd: The bag carries D, which {patient} cells lack. That is normally avoided, as the patient may make anti-D.
  missed:
    shared: It could have helped patient {bed}. The bag carries {antigens}, and so do {patient} cells.
    bare: It could have helped patient {bed}, because it has no A, B or D antigen.
  spare: The other bags are enough for the patients that it suits.
  suits_nobody: Each of these patients lacks an antigen that it carries.
perfect:
  one: "Perfect delivery! 1 patient was helped, the most possible. That earns {bonus} bonus points."
  other: "Perfect delivery! {count} patients were helped, the most possible. That earns {bonus} bonus points."
imperfect:
  one: This set could have helped 1 patient, and it helped {helped}.
  other: This set could have helped {count} patients, and it helped {helped}.
stopped_only: This set could not have helped more patients, but a stopped bag loses the bonus.
title:
  yours: Deliver your {cards}
  theirs: "{name} is delivering the {cards}"
task:
  label: Task
  yours: >-
    Your set is four bags of red cells. Move each bag to a patient who can safely have it, or
    leave it in the fridge. Help as many patients as you can.
  shared: >-
    Everyone can look now. {name}, move each bag to a patient who can safely have it, or leave it
    in the fridge. Help as many patients as you can.
  theirs: >-
    What would you do? Try it for practice: it scores no points, and nobody else sees it. Or
    press Space to see what {name} does.
fridge: Fridge
fridge_about: Not given
lacks: lacks {antigens}
lacks_nothing: has A, B and D
marks:
  safe: ✓ ok
  unsafe: ✗ no
  best: best
next_bag: "Enter: Next bag"
done: "Enter: Done"
send: "Enter: Send to the lab"
ready: Happy with that? Press ↑ to change a bag.
first_move: Press → to move the {bag} bag to a patient.
ready_with_nothing: No patient gets a bag! Press ↑ to change that.
move_one: One of those two bags must move.
move_this: Press ← or → to move the {bag} bag.
fix: "Enter: Go to it"
try_not_counted: Your try did not reach the teacher's machine, so it was not counted.
keys:
  slide: move bag
  lane: pick bag
  clue: clue
  watch: skip
  leave: leave
report:
  yours: The lab checks your delivery
  theirs: The lab checks {name}'s delivery
  private: The lab checks your practice try
  helped: Patient {bed} ({patient}) is helped.
  abo: Stopped before patient {bed} ({patient}). ABO does not match.
  rhd: Stopped before patient {bed} ({patient}). Rh does not match.
  missed: Left in the fridge, and that is a missed match.
  spare: Back to the fridge, and that is fine.
  bed:
    helped: ✓ Helped!
    stopped: Bag stopped
    waiting: Got no bag
  best: Best plan
  bag: "{bag} bag"
  to_bed: → patient {bed}
  to_fridge: → fridge
  checking: The lab is checking each bag.
  hurry: "Enter: Skip"
  points: {one: This delivery scores 1 point., other: "This delivery scores {count} points."}
  no_points:
    one: In the game, this would have scored 1 point.
    other: In the game, this would have scored {count} points.
