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
        [0] leads to a reserve of { $total } at the end of the round
       *[other] captures { $seeds } and leads to a reserve of { $total } at the end of the round
    }
# Another move would capture more at once.
reason-sow-patient =
    { $seeds ->
        [0] captures nothing now, but leads to a reserve of { $total } at the end of the round
       *[other] captures only { $seeds } now, but leads to a reserve of { $total } at the end of the round
    }
reason-sow-estimate =
    { $seeds ->
        [0] should lead to a reserve of about { $total } at the end of the round
       *[other] captures { $seeds } and should lead to a reserve of about { $total } at the end of the round
    }
# With Kasis. Here $other is the other player's reserve, and $score one of these two clauses.
reason-sow-score = leads to reserves of { $total } against { $other } at the end of the round
reason-sow-score-estimate = should lead to reserves of about { $total } against { $other } at the end of the round
reason-sow-claims = claims the Kasi { $hole } and { $score }
reason-sow-fewer-but-wins =
    { $seeds ->
        [one] takes one seed fewer this round than { $other }, but forces a win of the game
       *[other] takes { $seeds } seeds fewer this round than { $other }, but forces a win of the game
    }
reason-sow-fewer-but-sooner =
    { $seeds ->
        [one] takes one seed fewer this round than { $other }, but wins the game sooner
       *[other] takes { $seeds } seeds fewer this round than { $other }, but wins the game sooner
    }
reason-sow-fewer-but-safe =
    { $seeds ->
        [one] takes one seed fewer this round than { $other }, which would lose the game
       *[other] takes { $seeds } seeds fewer this round than { $other }, which would lose the game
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
loss-sow-lead = { $played } cost { $seeds } of the lead in seeds; { $best } was best
loss-sow-lead-estimate = { $played } cost about { $seeds } of the lead in seeds; { $best } looked best
loss-sow-loses =
    { $seeds ->
        [0] { $played } let the other player force a win; { $best } was best
        [one] { $played } cost one seed and let the other player force a win; { $best } was best
       *[other] { $played } cost { $seeds } seeds and let the other player force a win; { $best } was best
    }
loss-sow-misses-win =
    { $seeds ->
        [0] { $played } let a forced win go; { $best } was best
        [one] { $played } cost one seed and let a forced win go; { $best } was best
       *[other] { $played } cost { $seeds } seeds and let a forced win go; { $best } was best
    }
loss-sow-greed-loses =
    { $seeds ->
        [one] { $played } let the other player force a win; { $best } was best, though it takes one seed fewer
       *[other] { $played } let the other player force a win; { $best } was best, though it takes { $seeds } seeds fewer
    }
loss-sow-greed-misses-win =
    { $seeds ->
        [one] { $played } let a forced win go; { $best } was best, though it takes one seed fewer
       *[other] { $played } let a forced win go; { $best } was best, though it takes { $seeds } seeds fewer
    }
loss-sow-wins-later =
    { $seeds ->
        [one] { $played } still wins; { $best } wins sooner, though it takes one seed fewer
       *[other] { $played } still wins; { $best } wins sooner, though it takes { $seeds } seeds fewer
    }
loss-sow-loses-sooner =
    { $seeds ->
        [one] { $played } loses like any move; { $best } holds out longer, though it takes one seed fewer
       *[other] { $played } loses like any move; { $best } holds out longer, though it takes { $seeds } seeds fewer
    }
