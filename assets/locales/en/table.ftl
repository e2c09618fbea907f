### The table: who plays, and how a round and a game end.

## A player inside a sentence. See "Players" in docs/translating.md.

who-you = you
who-person = { $name }
who-computer = the computer
who-leopards = the leopards
who-cows = the cows

## The end of a game

outcome-win = { $Winner } { AGREE($winner-is, you: "win", many: "win", other: "wins") }!
# The same, to the one who lost.
outcome-loss = { $Winner } { AGREE($winner-is, you: "win", many: "win", other: "wins") } this time
