version: 1
tagline: The card game that teaches blood types
welcome: New here? Press t for the tutorial. It starts with how to play.
student: "Student: {name}"
keys:
  switch: switch student
  delete: delete
delete_again: Press d again to delete this game for good.
which_game: Which game do you want to continue?
game_with: "{game}: {names}"
continue: {label: Continue, detail: Go back to a game that you did not finish.}
play: {label: Play, detail: "Start a game of {game} for {count} players."}
setup: {label: Set up a game, detail: "Choose the game, friends and bots."}
learn: {label: Learn, detail: "The tutorial, practice and your progress."}
join: {label: Join a class, detail: Use the address and code on the board.}
code: {label: Type a lesson code, detail: For a class with no network.}
host: {label: Host a class, detail: Run a lesson for the whole room from here.}
teachers: {label: For teachers, detail: "Lesson codes, marks and things to print."}
rules: {label: Rules, detail: "Blood Draw, Clinic and Go Fish."}
settings: {label: Settings, detail: "Colors, speed and region."}
quit: {label: Quit, detail: ""}
