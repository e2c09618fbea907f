### The window: its start screen, menus, dialogs, and the game being played.
### Buttons, menu items and headings have little room: keep them short.

title = { $name } – Pasu
title-modified = • { $name } – Pasu
cannot-start = Pasu cannot start
# $cause is the system's own English.
cannot-start-text = Pasu could not open its window. Try updating this computer’s graphics driver: Pasu needs a screen and OpenGL 2 or later. The system reports: { $cause }

## Words used in many places

apply = Apply
cancel = Cancel
close = Close
# The cross in the corner of a dialog
dismiss = Close this
open = Open
start = Start
name = Name
game = Game
rules = Rules
level = Level
percent = { $number }%

## The start screen

home = Start screen
tagline = Two board games of Tamil Nadu and Sri Lanka
blurb-pallankuli = Drop seeds round fourteen holes, and gather the most.
blurb-deviyan = Two leopards hunt twenty-four cows. The cows win by trapping them.
play-game = Play { $game }
continue-game = Continue { $game }
back-to-game = Back to { $game }

## Menus

menu-all = Menu
menu-game = Game
menu-edit = Edit
menu-view = View
menu-learn = Learn
menu-new = New game…
menu-open = Open…
menu-recent = Open recent
menu-save = Save
menu-save-as = Save as…
menu-share = Share…
menu-details = Players and details…
menu-resign = Give up…
menu-draw = Agree a draw
menu-quit = Quit
menu-copy-game = Copy game
menu-copy-moves = Copy moves
menu-copy-position = Copy position
menu-paste = Paste
menu-zoom-in = Larger text
menu-zoom-out = Smaller text
menu-zoom-reset = Normal text
menu-full-screen = Full screen
menu-settings = Settings…
mode-play = Play
mode-study = Study
mode-puzzle = Puzzle
switch-mode = Switch between play and study
undo = Undo
redo = Redo
flip = Turn the board round

## New game

new-game = New game
opponent = Opponent
opponent-computer = The computer
opponent-friend = A friend
opponent-nobody = Watch the computer
you-play = You play
your-name = Your name
level-title = level { $number }, { $name }
# $level is level-title.
level-suggested = Suggested for you: { $level }.
length = Length
length-rounds = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }
length-unlimited = To the end
length-unlimited-note = The traditional game goes on until one player cannot fill a hole. It can take hours.
house-rules = House rules
preset-pallankuli = Classic
preset-pallankuli-note = Sow clockwise, and capture the hole opposite the empty one.
preset-tamil-nadu = Tamil Nadu
preset-tamil-nadu-note = Sow anticlockwise, capture the hole beyond the empty one, and end the round on an empty row.
preset-five-seeds = Five seeds
preset-five-seeds-note = The Tamil Nadu game with five seeds in each hole.
preset-kasi = Kasi
preset-kasi-note = Holes start with twelve seeds. An emptied hole that fills to six is a prize, called a cow. The middle holes gather seeds to win.
preset-small-kasi = Small Kasi
preset-small-kasi-note = Six seeds in each hole. The middle holes are banks that you can win.
preset-olinda = Olinda Keliya
preset-olinda-note = Sri Lanka’s game: four seeds in each hole, no cows, and you can capture several holes in a row.
preset-brisk = Short hunt
preset-brisk-note = The leopards must take eight cows. After the last cow is placed, the cows have { $patience } steps in all to trap them.
preset-deviyan = Standard
preset-deviyan-note = The leopards win by taking eight cows. The cows have 200 steps to trap them.
preset-long-hunt = Long hunt
preset-long-hunt-note = The leopards win by taking twelve cows. The cows may take as long as they like.
preset-fierce = Fierce leopards
preset-fierce-note = A leopard that can jump must, and may go on jumping in the same move.

## House rules: rule-KEY names a rule, and rule-KEY-VALUE one of its values.

rule-and-value = { $rule }: { $value }
rule-rounds = Rounds
rule-rounds-unlimited = To the end
rule-seeds = Seeds in each hole
rule-capture = Capture
rule-capture-opposite = The hole opposite the empty one
rule-capture-beyond = The hole beyond the empty one
rule-capture-both = The hole beyond, and the one opposite it
rule-capture-onward = The hole beyond, then sow on
rule-capture-run = The hole beyond, again and again
rule-cow = Cows
rule-cow-owner = Go to the hole’s owner
rule-cow-sower = Go to whoever is sowing
rule-cow-none = Stay where they are
rule-cow-size = Seeds in a cow
rule-leftover = Too few to fill a hole
rule-leftover-hole = Go into the next hole
rule-leftover-reserve = Stay in the reserve
rule-kasi = Kasi
rule-kasi-no = No, every hole is alike
rule-kasi-yes = Yes, the middle holes are banks
rule-round-end = A round ends
rule-round-end-board-empty = When the board is empty
rule-round-end-row-empty = When the player to move has no seeds
rule-direction = Direction
rule-direction-clockwise = Clockwise
rule-direction-anticlockwise = Anticlockwise
rule-kills = Cows to take
rule-patience = Steps to trap the leopards
rule-patience-unlimited = No limit
rule-count-from = Count steps from
rule-count-from-capture = The last cow placed or taken
rule-count-from-placement = The last cow placed
rule-must-capture = Must jump
rule-must-capture-no = No, a leopard may choose
rule-must-capture-yes = Yes, whenever a leopard can
rule-chains = More than one jump
rule-chains-no = No, one jump to a move
rule-chains-yes = Yes, a leopard may go on jumping
rules-default = Standard rules

## The players

you = You
seat-person = A person
seat-computer = Computer, { $level }
status-to-move = To move
status-winner = Winner

## Where the game stands. $holes is "N7" or "N5–N7"; $opener, $winner and $side are South or North.

blind-holes = { $count ->
        [one] Blind hole: { $holes }
       *[other] Blind holes: { $holes }
    }
round = Round { $round }
# $round is round or round-of.
round-opened = { $round }, started by { $opener }
phase-placing-leopards = Placing the leopards
phase-placing-cows = Placing the cows
phase-moving = All the cows are placed

## Under the board. $prompt is one of the prompts.

your-move = Your move: { $prompt }
their-move = { $player }: { $prompt }
prompt-sow = choose a hole to sow.
prompt-place-leopard = place a leopard.
prompt-move-leopard = step or jump with a leopard.
prompt-must-jump = jump over a cow.
prompt-place-cow = place a cow.
prompt-move-cow = move a cow one step.
# Dots are added to this, one at a time.
thinking = { $Side } { AGREE($side-is, many: "are", other: "is") } thinking
computer-waits = The game is paused. Press “{ move-now }” for { $side } to move.
computer-failed = The computer could not finish thinking, so it played the first move that the rules allow.
refused-computers-turn = It is the computer’s move. Wait for your turn.
move-now = Move now
pause-game = Pause
hint = Hint
hint-seeking = Looking for the best move…
hint-plain = Try { $step }.
# $reason is a clause such as "captures 7".
hint-because = Try { $step }: it { $reason }.
pause-sowing = Pause the sowing
resume-sowing = Go on sowing
step-sowing = Sow one seed
copied = Copied.

## The end of a round, and of the game

round-won = { $Winner } { AGREE($winner-is, you: "win", other: "wins") } round { $round }, { $most } to { $least }
round-level = Round { $round } is a draw, { $seeds } each
round-ended-board-empty = No seeds were left to sow.
round-ended-row-empty = { $Side } had no seeds to sow, so { $taker } took the last { $seeds ->
        [one] seed
       *[other] { $seeds } seeds
    }.
# $south and $north are the players, and $south-seeds and $north-seeds their shares.
round-ended-repetition = The same position came up a third time, so the seeds left were shared: { $south-seeds } to { $south } and { $north-seeds } to { $north }.
round-next = { $Opener } { AGREE($opener-is, you: "start", other: "starts") } the next round.
next-round = Next round
outcome-draw = A draw
play-again = Play again
resign = Give up
resign-title = Give up this game?
resign-text = { $Side } will lose the game.
resign-undo = Undo can take that back.
resign-counts = Undo lets you play on, but the loss stays in your results.

## A den: a triangle in which the leopards can never be enclosed. $triangle is "the north triangle".

den-held = The leopards have a den
den-why = A den is a safe corner. The cows cannot fill { $triangle }, so careful leopards can keep moving there until the cows run out of steps.
den-why-unlimited = A den is a safe corner. The cows cannot fill { $triangle }, so careful leopards can keep moving there for ever.
den-hold = { $moves ->
        [one] You have a den, a safe corner! Move carefully inside it for one more move, and the cows will give up.
       *[other] You have a den, a safe corner! Move carefully inside it for { $moves } more moves, and the cows will give up.
    }

## The history

history-start = Start of the game
history-resigned = Gave up
history-awarded = Winner written down
history-draw = Draw agreed
move-of = Move { $number } of { $total }
first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
autoplay = Watch the moves
autoplay-stop = Stop watching
previous-variation = Previous choice of move
next-variation = Next choice of move

## Files

open-title = Open a game
save-title = Save the game
export-title = Save to share
all-files = All files
saved = Saved { $name }.
exported = Saved a copy as { $name }.
open-failed = The file cannot be opened
# $cause is a clause.
open-failed-text = { $cause }. If someone sent you this file, you can ask them for it again.
open-partial = Open what can be read
save-failed = The game was not saved
export-failed = The copy was not saved
paste-failed = That cannot be pasted
# $cause is a clause.
paste-failed-text = { $cause }. Check what you copied, then paste again.
paste-too-long = That text is far too long for this box. Copy a shorter piece.
own-file-trouble = Trouble with one of Pasu’s own files
unsaved-title = Save your game?
unsaved-file = Your changes are not in { $name } yet. If you don’t save, that file stays as it is, and your game stays in My games.
do-not-save = Don’t save
replace = Replace
replace-title = Replace the file?
replace-text = There is already a file named { $name }. Replacing it loses what is in it.
changed-title = The file has changed
changed-text = Something else has changed { $name } since you opened it. Replacing it loses those changes.
chooser-waiting = Choose a file in the window that has opened.
chooser-use-own = I see no window
chooser-up = Up
chooser-name = File name
chooser-unreadable = This folder cannot be read: { $cause }

## Players and details

details = Players and details
details-title = Title
details-date = Date

## Settings

settings = Settings
setting-language = Language
language-system = Automatic
setting-theme = Colours
theme-system = Automatic
theme-light = Light
theme-dark = Dark
theme-high-contrast = High contrast
setting-zoom = Text size
setting-zoom-most = The text is as large as this screen allows.
setting-zoom-note = For still larger text, make the window bigger.
setting-speed = Speed
setting-reduced-motion = Less movement
setting-mute = No sound
setting-counts = Show seed numbers
setting-counts-note = On a real board, players judge by eye and are not allowed to count. Here the numbers can help you learn.
setting-tilted = Tilted 3D board
setting-threats = Mark cows in danger
setting-room = Shade where leopards can walk

## About

about = About Pasu
about-text = Pasu means “cow” in Tamil, and there are cows in both of its games: Pallankuli from Tamil Nadu, and Deviyan Keliya from Sri Lanka.
about-licence = Free software under the MIT or Apache 2.0 licence. The Noto fonts are under the SIL Open Font License.
about-translations = A computer (a language model) wrote the Tamil, Sinhala and French words. No native speaker has checked them yet, so there may be mistakes.
