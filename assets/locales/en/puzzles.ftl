### Puzzles and worksheets.

## The list of puzzles

puzzles = Puzzles
puzzles-solved = { $solved } of { $total } solved
puzzle-grade = { $grade ->
        [1] Easy
        [2] Medium
       *[3] Hard
    }
puzzle-number = Puzzle { $number }
# $name is a puzzle's name, such as "Puzzle 3".
puzzle-name-solved = { $name }, solved
next-puzzle = Next puzzle

## One's own mistakes, from the library's reviews

mistakes = My mistakes
mistakes-none = Review one of your games, in Study, and its mistakes turn up here as puzzles.
mistakes-searching = Looking through your games…
mistakes-whose = Whose mistakes
mistakes-everyone = Everyone
mistakes-game = against { $opponent }, { $date }
mistakes-move = Move { $number }
mistakes-best-play = Best play: { $moves }
mistakes-played = In the game, { $step } was played here.

## The themes, each with what it teaches

motif-cow = Make a cow
motif-cow-note = Exactly four seeds in a hole make a cow.
motif-capture = Capture
motif-capture-note = Stop before an empty hole, and take the seeds opposite it.
motif-relay = Follow the sowing
motif-relay-note = The sowing goes on from the next hole. See where it really ends.
motif-gift = Give nothing away
motif-gift-note = Look at what your move leaves for the other side.
motif-starve = Empty the other row
motif-starve-note = A player with no seeds must pass, and you move again.
motif-quiet = Wait for more
motif-quiet-note = A move that takes nothing now can take more later.
motif-defend = Defend the herd
motif-defend-note = See which cow is in danger, and save her.
motif-last-cow = Take the last cow
motif-last-cow-note = Attack so that the cows cannot save them all.
motif-enclose = Trap the leopards
motif-enclose-note = Take away their last steps and jumps.
motif-reach-den = Reach a den
motif-reach-den-note = A den is a safe corner. Get into a triangle before its door is shut.
motif-deny-den = Stop a den
motif-deny-den-note = Keep the leopards out of a safe corner: shut its door, or crowd it with cows.

## Goals. $side is the solver and $other the opponent: South, North, Leopards or Cows.

goal-take = { $side } to play. Take { $seeds ->
        [1] a seed
       *[other] { $seeds } seeds
    } { $moves ->
        [1] in one move
       *[other] in { $moves } moves
    }.
goal-cow = { $side } to play. Win a cow { $moves ->
        [1] in one move
       *[other] in { $moves } moves
    }.
goal-starve = { $side } to play. Leave { $other } with no seeds { $moves ->
        [1] in one move
       *[other] in { $moves } moves
    }.
goal-give-nothing = { $moves ->
        [1] { $side } to play. Do not let { $other } win any seeds, on this move or the next.
       *[other] { $side } to play. Do not let { $other } win any seeds until you have both moved { $moves } times.
    }
goal-majority = { $side } to play and win the game.
goal-most-seeds = { $side } to play. Find the move that does best by the end of the round.
goal-enclose = Cows to play. Trap the leopards { $moves ->
        [1] in one move
       *[other] in { $moves } moves
    }.
goal-last-cows = Leopards to play. Win by taking { $cows ->
        [1] one more cow
       *[other] { $cows } more cows
    } { $moves ->
        [1] in one move
       *[other] in { $moves } moves
    }.
goal-win = { $side } to play and win { $moves ->
        [1] in one move
       *[other] in { $moves } moves
    }.
goal-defend = Cows to play. Find the move that loses no cow.
goal-reach-den = Leopards to play. Make sure of a den, a safe corner.
goal-deny-den = Cows to play. Keep the leopards from a den, a safe corner.
goal-best-chance = { $side } to play. Find the move with the best chance of winning.

## While solving

puzzle-taken = Taken so far: { $taken } of { $seeds }
puzzle-judging = Checking your move…
puzzle-right = That is right. Go on.
puzzle-also-right = Your move is as good as the puzzle’s own answer.
puzzle-wrong = Not that one. Try again.
puzzle-solved = Solved!
puzzle-first-try = At the first try, with no hint.
puzzle-solution = The solution
puzzle-show-solution = Show the solution
puzzle-another-hint = Another hint
puzzle-restart = Start again
puzzle-over = this puzzle is over; choose Study to try other moves

## The first hint: what kind of move to look for

idea-cow = Look for a hole that one more seed would make a cow.
idea-cow-later = You cannot make a cow yet. Set one up that the other player cannot spoil.
idea-capture = One handful is enough: make it stop just before an empty hole.
idea-relay = The first handful does not end the move. Follow the sowing to its capture.
idea-quiet = Take nothing now. Prepare something bigger.
idea-claim = Claim a Kasi: stop just before an empty hole that has a Kasi beyond it.
idea-give-nothing = For each of your moves, ask what the other player could take next. Watch the holes that are one seed short of a cow.
idea-starve = Take what is left in the other row, and sow nothing there.
idea-starve-later = The other row cannot be emptied yet. Leave it only moves that help you.
idea-deny-den = The leopards are heading for { $triangle }.
idea-reach-den = The den to go for is { $triangle }.
idea-jump = There is a cow to take.
idea-fork = Threaten two cows at once.
idea-threaten = Threaten a cow, and see what you can take after the cows move.
idea-prowl = Do not attack yet. Go where you can attack next time.
idea-bait = Do not be afraid to offer a cow.
idea-save = A cow is in danger now. Save her without putting another in danger.
idea-narrow = Leave the leopards fewer places to walk to.
idea-close-in = Bring a cow closer, ready to fill the last gap.
idea-foresee = Find where the leopards want to go next, and be ready for it.

## The second hint: where to look

pointer-cow = The cow comes in { $hole }.
pointer-capture = The seeds to capture will be in { $hole }.
pointer-claim = The Kasi to claim is { $hole }.
pointer-last-seed = The last seed falls in { $hole }.
pointer-piece = Move the piece on { $point }.
pointer-row = The point is in row { $row }.

## Why a move is wrong. $step is that move, and $reply the answer to it.

wrong-marked = { $step } is marked as a mistake.
wrong-refuted = { $step } does not work: the other player then plays { $reply }.
wrong-loses = { $step } loses the game.
wrong-win-slips = { $step } misses the win.
wrong-fewer-seeds = After { $step }, { $side } ends the round with { $seeds }. A better move gets { $due }.
wrong-less-lead = { $step } lets the other player win more seeds than a better move would.
wrong-exposes = After { $step }, { $reply } wins { $seeds ->
        [1] a seed
       *[other] { $seeds } seeds
    } for { $other }.
wrong-gift = { $step } itself gives { $other } { $seeds ->
        [1] a seed
       *[other] { $seeds } seeds
    }.
wrong-no-cow = { $step } wins you no cow.
wrong-no-cow-in-time = After { $step }, { $other } can keep you from a cow.
wrong-not-starved = After { $step }, { $other } still has seeds to sow.
wrong-not-starved-in-time = After { $step }, { $other } can keep seeds in the row for long enough.
wrong-too-few = { $seeds ->
        [0] { $step } takes nothing, and you need { $due }.
       *[other] With { $step } you have only { $seeds } of the { $due }.
    }
wrong-too-few-in-time = After { $step }, { $other } can stop you at { $seeds }, and you need { $due }.
wrong-den-denied = After { $step }, { $reply } keeps the leopards out of a den.
wrong-den-allowed = { $step } lets the leopards make a den in { $triangle }.
wrong-slower = { $step } wins too, but { $reply } makes it take longer. Find the quick way.
wrong-not-enclosed = After { $step }, the leopards stay free with { $reply }.
wrong-herd-holds = After { $step }, the cows hold on with { $reply }.
wrong-cow-lost = After { $step }, a cow is lost on { $point }.
wrong-cow-missed = { $step } misses a cow that could be taken.
wrong-chance = { $step } leaves a { $chance }% chance of winning. Another move gives { $due }%.

## The solution, move by move

explain-relay = The sowing goes on from { $holes }.
explain-long-relay = The sowing goes on through { $lifts } more handfuls.
explain-stop = It stops before the empty { $hole }, with no capture.
explain-majority = With { $seeds } seeds, { $side } is sure to win.
explain-nothing-to-take = Now { $other } cannot take anything.
explain-prepares = This prepares { $step }.
# $reason is a clause such as "saves the cow on d4", or one of the two below.
explain-move = It { $reason }.
explain-nears-den = heads for { $triangle }
explain-tries = is as good a defence as any
explain-herd-safe = With careful play, the cows lose nobody in the leopards’ next three moves.
explain-den-denied = With careful play, the cows keep the leopards out of a den for the next three moves.

## Making a puzzle. $moves is a list such as "1. S3 2. N4".

details-puzzle = Open this game as a puzzle
details-puzzle-note = It opens at its start, with the moves hidden.
author-answer-field = Answer
author-goal-field = Goal
author-line-shown = The moves on the board: { $moves }
author-main-line = The real game: { $moves }
author-answer = The puzzle’s answer: { $moves }
author-no-answer = This puzzle has no answer yet. Play it, with both sides’ moves.
author-use-line = Make these moves the answer
author-checking = The computer is checking it…
author-agreed = The computer agrees.
puzzle-objection = The computer disagrees at move { $number }: { $why }
editor-rules = House rules…

## Worksheets

worksheet = Worksheet
menu-worksheet = Worksheet to print…
menu-add-to-worksheet = Add this position to the worksheet
worksheet-empty = Pick puzzles, or positions from your own games. They are printed in black on white, with the answers on a last page.
worksheet-add-puzzles = Add puzzles…
worksheet-add-position = Add the position on the board
worksheet-picking = Pick puzzles for the worksheet
worksheet-count = On the worksheet: { $count }
worksheet-done = Done
worksheet-earlier = Put number { $number } earlier
worksheet-remove = Remove { $number }
worksheet-clear = Remove all
worksheet-save = Save to print…
worksheet-saved = Open it, and print it from your web browser.
worksheet-print = Print
worksheet-name = Name
worksheet-date = Date
worksheet-answers = Answers
worksheet-rules = How to play ({ $numbers })
worksheet-as-good = As good: { $moves }.
# The key to the pieces, beside the board.
ink-in-hand = To place: { $cows }
ink-taken = Taken: { $cows } of { $kills }
