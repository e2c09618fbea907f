### What a move did wrong, going over a game, and Coach.

## What a move did wrong, with no full stop. $played is the move. None of these names the better move.

# $side is the other player.
fault-gives-capture = { $played } lets { $side } capture { $seeds ->
        [one] the seed
       *[other] { $seeds } seeds
    } in { $hole }
fault-gives-cow = { $played } lets { $side } have { $cows ->
        [1] a cow in { $hole }
       *[other] { $cows } cows
    }
fault-gives-claim = { $played } lets { $side } claim the Kasi { $hole }
fault-gives-seeds = { $played } lets { $side } have { $seeds } more seeds than a better move would
fault-misses-capture = { $played } misses a way to capture { $seeds ->
        [one] the seed
       *[other] { $seeds } seeds
    } in { $hole }
fault-misses-cow = { $played } misses a way to get { $cows ->
        [1] a cow in { $hole }
       *[other] { $cows } cows
    }
fault-misses-claim = { $played } misses a way to claim the Kasi { $hole }
fault-misses-seeds = { $played } misses a way to get { $seeds } more seeds
fault-unnamed = { $played } is where things went wrong
fault-game = { $played } loses the game
fault-enclosed = { $played } lets the cows trap the leopards
fault-missed-win = { $played } misses a win
fault-cow = { $played } loses the cow on { $point }
fault-cow-placed = { $played } puts a cow where she can be jumped
fault-cow-soon = { $played } soon costs a cow
fault-missed-cow = { $played } lets the cow on { $point } get away
fault-missed-cow-soon = { $played } misses a way to win a cow
# $cows are those still in hand after the move.
fault-door-open = { $cows ->
        [0] { $played } leaves { $door } open
        [one] { $played } leaves { $door } open with one cow left to place
       *[other] { $played } leaves { $door } open with { $cows } cows left to place
    }
fault-triangle-open = { $played } leaves { $triangle } open to the leopards
fault-allows-den = { $played } lets the leopards make a den in { $triangle }
fault-parted = { $played } lets the cows keep the two leopards apart
# $cows is three or more.
fault-too-soon = { $played } goes into { $triangle } too soon, with { $cows } cows still to place
fault-door-shut = { $played } lets the cows keep the leopards from { $door }
fault-missed-den = { $played } misses a den in { $triangle }
fault-leaves-den = { $played } gives up the den in { $triangle }
# $points is four or more, and $fewer is less.
fault-room = { $played } gives the leopards { $points } places to walk to
fault-cramped = { $points ->
        [0] { $played } lets the cows leave the leopards nowhere to walk
        [one] { $played } lets the cows leave the leopards only one place to walk to
       *[other] { $played } lets the cows leave the leopards only { $points } places to walk to
    }

## A few moves, told one by one as the board plays them

story-sows = { $Side } { AGREE($side-is, you: "sow", other: "sows") } { $hole }.
story-sows-idly = { $Side } { AGREE($side-is, you: "sow", other: "sows") } { $hole } and { AGREE($side-is, you: "take", other: "takes") } nothing.
story-cows = { $cows ->
        [one] { $Side } { AGREE($side-is, you: "get", other: "gets") } a cow in { $hole } ({ $seeds } seeds).
       *[other] { $Side } { AGREE($side-is, you: "get", other: "gets") } { $cows } cows ({ $seeds } seeds).
    }
story-share = The round ends, and { $side } { AGREE($side-is, you: "get", other: "gets") } { $seeds } more.
story-leaves-calf = This leaves { $seeds } seeds in { $hole }, one short of a cow.
story-leaves-heap = This leaves a heap of { $seeds } in { $hole }.
story-score = { $Side } then { AGREE($side-is, you: "have", other: "has") } { $seeds }, and { $other } { AGREE($other-is, you: "have", other: "has") } { $others }.
story-score-claims = With the Kasis that are claimed, { $side } then { AGREE($side-is, you: "have", other: "has") } { $seeds }, and { $other } { AGREE($other-is, you: "have", other: "has") } { $others }.
story-cow-goes = A cow goes to { $point }.
story-leopard-goes = A leopard goes to { $point }.
story-jumps = A leopard jumps the cow on { $point }.
story-exposed = A leopard is beside the cow on { $point }, and { $free } behind her is free.
story-saves = That saves the cow that was in danger on { $point }.
story-threatens = { $cows ->
        [one] Now the cow on { $points } is in danger.
       *[other] Now { $cows } cows are in danger at once: { $points }.
    }
story-goes-on = The game goes on.
story-cows-taken = { $cows ->
        [0] No cow is taken.
        [one] One cow is taken.
       *[other] { $cows } cows are taken.
    }
story-together = One leopard can still walk to the other.
story-apart = The two leopards are cut off from each other.
story-den = The leopards are sure of a den, a safe corner, in { $triangle }.
story-no-den = The leopards have no den, or safe corner, yet.
story-open = Both leopards can walk into { $triangle }.
story-shut = The cows have shut or crowded { $triangle }.
story-room = { $points ->
        [one] The leopards have one place left to walk to.
       *[other] The leopards have { $points } places left to walk to.
    }

## Going over a game afterwards

recap = What to learn
recap-start = See what to learn
recap-searching = Looking for the moves that mattered…
recap-show = Show me
recap-retry = Try again
recap-replay = Watch again
recap-done = Back to the game
recap-end = That is all for this game.
recap-none = Pasu found no mistake that was easy to see.
recap-idea = This lesson will help most:
# $player is a name.
moment-place = { $index } of { $count } · { $player } · move { $number }
moment-turned = This move did most to lose the game. The chance of winning fell from { $before }% to { $after }%.
moment-turned-unseen = It is hard to see why, but this move did most to lose the game. The chance of winning fell from { $before }% to { $after }%.
moment-ask = Your turn: find a better move than { $played }.
moment-better = { $better } was the move to play.
moment-well-done = { $played } was well played!
moment-avoided = Another move was worse: { $fault }.
retry-same = That is the move from the game. Try another.
retry-best = Yes! That is the best move.
retry-as-good = Yes! That is as good as any move.
retry-better = That is better than in the game. There is an even better move.
retry-no-better = That is no better than in the game, though it is hard to see why.
recap-review = The review judges every move, even those that are hard to see.
# $fault is one of the clauses at the top of this file.
review-seen = { $fault }; { $best } was best
review-unseen = Even a careful player could miss this.

## Coach, during a game

coach = Coach
coach-note = Shows what to watch for, and lets you take a move back after a mistake.
coach-first-games = Coach helps with your first games. Untick it to play without help.
coach-open = { $triangle } is open to both leopards. Its door is { $door }.
coach-take-back = Take it back
coach-keep = Play on
coach-waiting = First choose “{ coach-take-back }” or “{ coach-keep }”.
# Under the result of a game, in My games.
coach-helped = with Coach
