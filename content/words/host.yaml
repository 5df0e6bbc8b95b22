version: 1
activity:
  opening: Opening check
  exit: Exit check
  lessons: Lessons
  practice: Practice
place:
  lobby: Ready
  ahead: Finished
  finished: Finished
  away: Offline
  signed_out: Signed out
  given_back: May rejoin
  wants_seat: Wants seat back
  removed: Removed
  covered: Bot is playing
  table: Table {table}
  over: Game over
  lesson: "{number}/{total} {lesson}"
  lesson_done: Finished {lesson}
  check: Question {number}/{total}
  check_done: Finished
  practice: Practicing
detail:
  lobby: Waiting for you to begin.
  ahead: Finished, and waiting for the class.
  finished: Finished the whole plan.
  away: Not connected. They come back to the same step when their screen reconnects.
  signed_out: Signed out. Give them their seat back if they need to join again.
  given_back: They can now join with the class code and the same name, on any computer.
  wants_seat: Someone is trying to join with this name. If it is them, give them their seat back.
  removed: Removed from the class. Their answers are kept.
  covered: Kept table {table} waiting, so a bot is playing until they press a key.
  table: "At table {table} ({players}), where {down} of {total} sets are down."
  over: "The game at table {table} is over. Their score is {score}."
  lesson: On step {number} of {total} in "{lesson}".
  lesson_done: Finished "{lesson}".
  check: On question {number} of {total}.
  check_done: Answered every question.
  practice: Practicing their weakest skills.
stuck:
  wrong: They gave {count} wrong answers in a row.
  idle:
    one: They have been there for over a minute.
    other: They have been there for {count} minutes.
headless:
  address: "Address: http://{address}"
  other: "Or: http://{address}"
  code: "Code: {code}"
  plan: Students go through "{title}" at their own pace.
  projector: "For the projector, on this computer: {url}"
  stop: Press Ctrl+C to stop. The class is kept, and can be resumed.
  offer: >-
    The class "{title}" of {date} was not ended (students: {count}). Resume it? [Y/n]
  resumed: Resumed the class of {date}. Use --new to start a new one instead.
  joined: "{name} joined."
  saved: The class is stored in {path}. To export its results, run "blooddraw host --export FILE".
  exported: The results of "{title}" ({date}) are in {path}.
warning:
  busy_port: Port {wanted} was busy, so the class is on port {port}.
  moved: Students who were in this class must open the new address.
  not_saving: This class cannot be saved in {folder}. Export the results before you stop.
  disk: The class is held up, because it cannot be saved ({cause}). Free some disk space.
  pack_gone: The content pack {folder} was not found, so its lessons and questions are left out.
