### The computer player: its levels, its hints and its verdicts.

level-1 = Beginner
level-2 = Easy
level-3 = Steady
level-4 = Clever
level-5 = Strong
level-6 = Master

## Why a Pallankuli move is best. Each is a clause that follows the move's name: "S1 captures 7 and …".
## $total is the mover's reserve when the round ends; $other is another move.

reason-sow-only-move = is the only move
reason-sow-captures =
    { $seeds ->
        [0] ends the round with { $total } in reserve
       *[other] takes { $seeds } now, and ends the round with { $total } in reserve
    }
# Another move would capture more at once.
reason-sow-patient =
    { $seeds ->
        [0] takes nothing now, but ends the round with { $total } in reserve
       *[other] takes only { $seeds } now, but ends the round with { $total } in reserve
    }
reason-sow-estimate =
    { $seeds ->
        [0] should end the round with about { $total } in reserve
       *[other] takes { $seeds } now, and should end the round with about { $total } in reserve
    }
# With Kasis. Here $other is the other player's reserve, and $score one of these two clauses.
reason-sow-score = ends the round with { $total } seeds to the other player’s { $other }
reason-sow-score-estimate = should end the round with about { $total } seeds to the other player’s { $other }
reason-sow-claims = claims the Kasi { $hole } and { $score }
reason-sow-fewer-but-wins =
    { $seeds ->
        [one] takes one seed fewer this round than { $other }, but makes sure of winning the game
       *[other] takes { $seeds } seeds fewer this round than { $other }, but makes sure of winning the game
    }
reason-sow-fewer-but-sooner =
    { $seeds ->
        [one] takes one seed fewer this round than { $other }, but wins the game sooner
       *[other] takes { $seeds } seeds fewer this round than { $other }, but wins the game sooner
    }
reason-sow-fewer-but-safe =
    { $seeds ->
        [one] takes one seed fewer this round than { $other }, but playing { $other } would lose the game
       *[other] takes { $seeds } seeds fewer this round than { $other }, but playing { $other } would lose the game
    }
reason-sow-fewer-but-longer =
    { $seeds ->
        [one] takes one seed fewer this round than { $other }, but holds out for more rounds
       *[other] takes { $seeds } seeds fewer this round than { $other }, but holds out for more rounds
    }

## The verdict on a Pallankuli move, with no full stop. $played and $best are moves.

loss-sow-best = { $played } was best
loss-sow-equal = { $played } took as many seeds as { $best }
loss-sow-seeds =
    { $seeds ->
        [one] { $played } cost one seed; { $best } was best
       *[other] { $played } cost { $seeds } seeds; { $best } was best
    }
loss-sow-seeds-estimate =
    { $seeds ->
        [one] { $played } cost about one seed; { $best } looked best
       *[other] { $played } cost about { $seeds } seeds; { $best } looked best
    }
loss-sow-same-lead = { $played } kept the same lead as { $best }
loss-sow-lead = { $played } was { $seeds } worse in the round’s score; { $best } was best
loss-sow-lead-estimate = { $played } was about { $seeds } worse in the round’s score; { $best } looked best
loss-sow-loses =
    { $seeds ->
        [0] { $played } gave the other player a sure way to win; { $best } was best
        [one] { $played } cost one seed and gave the other player a sure way to win; { $best } was best
       *[other] { $played } cost { $seeds } seeds and gave the other player a sure way to win; { $best } was best
    }
loss-sow-misses-win =
    { $seeds ->
        [0] { $played } missed a sure win; { $best } was best
        [one] { $played } cost one seed and missed a sure win; { $best } was best
       *[other] { $played } cost { $seeds } seeds and missed a sure win; { $best } was best
    }
loss-sow-greed-loses =
    { $seeds ->
        [one] { $played } gave the other player a sure way to win; { $best } was best, though it takes one seed fewer
       *[other] { $played } gave the other player a sure way to win; { $best } was best, though it takes { $seeds } seeds fewer
    }
loss-sow-greed-misses-win =
    { $seeds ->
        [one] { $played } missed a sure win; { $best } was best, though it takes one seed fewer
       *[other] { $played } missed a sure win; { $best } was best, though it takes { $seeds } seeds fewer
    }
loss-sow-wins-later =
    { $seeds ->
        [one] { $played } still wins; { $best } wins sooner, though it takes one seed fewer
       *[other] { $played } still wins; { $best } wins sooner, though it takes { $seeds } seeds fewer
    }
loss-sow-loses-sooner =
    { $seeds ->
        [one] { $played } loses, as every move does; { $best } holds out longer, though it takes one seed fewer
       *[other] { $played } loses, as every move does; { $best } holds out longer, though it takes { $seeds } seeds fewer
    }
