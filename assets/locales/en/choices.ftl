### New game: opponents, Find my family’s rules, and rules with a name.

## New Game

level-is-suggested = This is the level suggested for you.
opponent-far = Someone far away
their-name = Their name

## Rules with a name of their own. $changes is a list of house rules and their values.

rules-own = Your own
rules-like = Like { $preset }, except: { $changes }
rules-keep = Keep these rules…
rules-rename = Rename or delete…
rules-name = A name for these rules
rules-name-hint = Grandmother’s rules
rules-name-note = Give these rules a name, and you can choose them for any new game.
rules-name-taken = You already have rules with this name. Type another name, or replace them and lose the old ones.
rules-keep-it = Keep
rules-replace = Replace them
rules-delete = Delete

## Find my family’s rules. $rule is a house rule and its value.

finder = Find my family’s rules
finder-not-sure = Not sure
finder-another-number = Another number:
finder-back = Back
finder-preset = Your family’s game has a name: { $preset }.
finder-own = Your family has a game of its own.
finder-guess = { $rule } (a guess)
finder-use = Use these rules
finder-keep-and-use = Keep and use
films-play = Play the pictures
films-stop = Stop the pictures

## Its questions. Each answer stands under a moving picture, and must make sense without it.

ask-direction = Which way do you sow along your own row?
ask-direction-anticlockwise = To the right, anticlockwise
ask-direction-clockwise = To the left, clockwise
ask-seeds = How many seeds go into each hole at the start?
ask-seeds-5 = 5 or fewer
ask-seeds-12 = 7 or more
ask-how-many = How many exactly?
ask-capture = The hole after your last seed is empty. What do you take?
ask-capture-beyond = The hole beyond the empty one
ask-capture-opposite = The hole opposite the empty one
ask-capture-both = The hole beyond, and the one opposite that
ask-then = What happens once you have taken those seeds?
ask-then-beyond = My turn is over
ask-then-onward = I sow on from the next hole
ask-then-run = If the next is empty too, I take again
ask-cow = You are sowing, and one of the other player’s holes now has four seeds (or five, or six). Who takes them?
ask-cow-owner = The hole’s owner
ask-cow-sower = I do, as I am sowing
ask-cow-none = Nobody: they stay
ask-cow-size = Those seeds are called a cow. How many make one?
ask-round-end = The other player has no seeds left to sow. What happens?
ask-round-end-row-empty = The round ends, and I take what is left
ask-round-end-board-empty = I play again, until the board is empty
ask-leftover = You refill your row, and the last few seeds cannot fill a hole. Where do they go?
ask-leftover-reserve = I keep them, and that hole is closed
ask-leftover-hole = Into that hole, which stays in play
ask-kasi = Is the middle hole of each row special?
ask-kasi-no = No, it is taken like any other
ask-kasi-yes = Yes, it is a Kasi: a bank to be claimed

## Settings

setting-flat = Flat board

## The list of puzzles. $name is “Puzzle 3”.

puzzles-try = Try the next
