### Studying a game: analysis, review and notes. $step is a move, such as S3 or e5-e6.

## Live analysis

analysis = Best moves
analysis-live = Show best moves
analysis-off = Turn on “Show best moves” to see how good each move is.
analysis-running = Thinking…
analysis-longer = Think longer
analysis-stop = Stop thinking
analysis-so-far = { $step } looks best so far. Still thinking…
analysis-failed = Something went wrong while the computer was thinking. Try again.
# $reason is a clause such as "captures 7".
analysis-best = { $step } is best: it { $reason }.
# $moves is in the hundreds.
analysis-shortlist = There are too many ways to jump, so the computer looked at only { $moves } moves.
analysis-book = “Book” marks the good ways to start, which the computer has studied.
# The mover's reserve at the end of the round
value-seeds = { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    }
# With Kasis: the lead, then the mover's reserve and the other's.
value-lead = { $lead } ({ $seeds } to { $other })
value-chance = { $percent }% chance of winning
value-book = { $value }, book
value-holds-den = sure of a den
value-faces-den = cannot stop a den
value-win = { $moves ->
        [one] wins in 1 move
       *[other] wins in { $moves } moves
    }
value-loss = { $moves ->
        [one] loses in 1 move
       *[other] loses in { $moves } moves
    }
value-exact = { $value }, exact
value-estimate = { $value }, estimated
value-forced-win = { $value }, wins the game
value-forced-loss = { $value }, loses the game
value-forced-draw = { $value }, draws the game

## Review

review = Review
review-start = Review the game
review-again = Review these moves
review-outdated = An older version of Pasu made this review.
review-redo = Review again
# Game files name these two, so their keys and arguments stay. $reason is another verdict.
verdict-no-fault-found = no mistake was found in { $played }
verdict-unsure = { $reason } (the computer is not sure of this)
review-note = The computer goes over every move, and shows where the game was won and lost.
review-progress = { $done } of { $total } moves reviewed
review-click = Click the graph to go to a move.
# $reason is a verdict on that move, such as "c5 loses the cow on e3; e2 was best".
review-turned = { $Side } had { AGREE($side-is, you: "your", other: "their") } last chance at move { $number }: { $reason }
review-den = From move { $number } the leopards were sure of a den, a safe corner.
review-graph = Who was ahead after each move
review-graph-chances = Each side’s chance of winning after each move
# At the edge of the graph. $side is Leopards or Cows.
graph-chance = { $side }: { $percent }% to win
graph-den = { $side }: a den
# With best play, this player wins the whole game.
graph-sure = { $side }: can force a win
review-stopped = Stopped after { $done } of { $total } moves
review-better = Show the better move
review-correction = “?” marks the mistake. The ring marks the better move.
no-mistakes = No mistakes
previous-mistake = Previous mistake
next-mistake = Next mistake
try-again = Try again from here
summary = Summary
summary-best = Good moves
summary-slips = Small mistakes
summary-mistakes = Mistakes
summary-blunders = Big mistakes

## Notes

comment = Comment
comment-hint = Comment on this position
mark-good = Good move
mark-mistake = Mistake
mark-blunder = Big mistake
# Opens the menu of the move shown
line-menu = More for this move…
make-main-line = Make this the real game
delete-from-here = Delete from this move on

## The annotated games

sample-game = Study a game with comments
