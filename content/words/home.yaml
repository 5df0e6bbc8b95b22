version: 1
tagline: The card game that teaches blood types
which_game: Which game do you want to continue?
game_with: "{game}: {names}"
continue: {label: Continue, detail: Go back to a game that you did not finish.}
play: {label: Play, detail: "Start a game of {game} for {count} players."}
setup: {label: Set up a game, detail: "Choose the game, friends and bots."}
rules: {label: Rules, detail: "Blood Draw, Clinic and Go Fish."}
settings: {label: Settings, detail: "Colors, speed and region."}
quit: {label: Quit, detail: ""}
