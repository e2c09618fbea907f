### The boards: their lettering, their captions and what a screen reader says of them.

seeds-cowrie = Cowrie shells
seeds-tamarind = Tamarind seeds
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant

## Under a number on a narrow tray beside the Deviyan Keliya board: one short word or two.

board-in-hand = to place
board-taken = taken
steps-left = { $steps ->
        [one] step left
       *[other] steps left
    }
# On a small badge, as the value of a move.
board-den = den

## Why a picture was not made. These are clauses, like the reasons in rules.ftl.

picture-width = a picture can be 1 to { $widest } pixels wide, not { $width }
picture-failed = the picture could not be drawn: { $cause }

## What a screen reader says of a hole or a point. Each starts with its name and a comma.

spot-seeds = { $hole }, { $seeds ->
        [0] empty
        [one] 1 seed
       *[other] { $seeds } seeds
    }
spot-kasi = { $hole }, Kasi, { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    }
spot-claimed = Claimed by { $side }
spot-blind = { $hole }, blind
spot-covered = { $hole }, covered
spot-leopard = { $point }, leopard
spot-cow = { $point }, cow
spot-empty = { $point }, empty
spot-selected = Selected
spot-target = The selected piece can move here
spot-threatened = A leopard can take this cow
spot-hint = Suggested move
spot-highlighted = Highlighted
spot-room = The leopards can walk here
spot-den = In the leopards’ den
spot-mistake = The move that was played
spot-shortfall = { $seeds ->
        [0] The best move
        [one] 1 seed worse than the best move
       *[other] { $seeds } seeds worse than the best move
    }
spot-shortfall-estimate = { $seeds ->
        [0] Probably the best move
        [one] About 1 seed worse than the best move
       *[other] About { $seeds } seeds worse than the best move
    }
# With Kasis. $seeds is at least 1.
spot-lead-lost = This move is { $seeds } worse in the round’s score than the best
spot-lead-lost-estimate = This move is about { $seeds } worse in the round’s score than the best

## Pallankuli, while a move is shown. $side is a player.

sowing-lift = { $Side } { AGREE($side-is, you: "sow", other: "sows") } from { $hole }.
sowing-relay = { $Side } { AGREE($side-is, you: "pick", other: "picks") } up the seeds in the next hole, { $hole }, and { AGREE($side-is, you: "sow", other: "sows") } on.
sowing-onward = The next hole, { $hole }, has seeds, so { $side } { AGREE($side-is, you: "sow", other: "sows") } on.
sowing-run = The next hole, { $hole }, is empty too, so the capturing goes on.
sowing-cow = A cow! The { $seeds } seeds in { $hole } go to { $side }.
sowing-stop = The next hole, { $hole }, is empty, so the sowing stops.
sowing-stop-nothing = The next hole, { $hole }, is empty, and there is nothing to capture.
sowing-endless = This sowing would go round for ever, so the turn ends.
sowing-too-long = That makes 1,000 handfuls in one turn, so the turn ends.
sowing-kasi = The next hole, { $hole }, is a Kasi, so the turn ends.
sowing-claim = { $Side } { AGREE($side-is, you: "claim", other: "claims") } the Kasi { $hole }.
sowing-claim-again = { $Side } { AGREE($side-is, you: "have", other: "has") } already claimed the Kasi { $hole }, so the turn ends.
sowing-payout = The Kasi { $hole } pays { $seeds ->
        [one] one seed
       *[other] { $seeds } seeds
    } to { $side }.
sowing-payout-shared = The Kasi { $hole } pays { $seeds ->
        [one] one seed
       *[other] { $seeds } seeds
    } to each player.
sowing-payout-nothing = The Kasi { $hole } has too few seeds to pay.
sowing-unclaimed = Nobody claimed the Kasi { $hole }, so it keeps its seeds.
sowing-capture = { $Side } { AGREE($side-is, you: "capture", other: "captures") } { $seeds ->
        [one] the seed
       *[other] the { $seeds } seeds
    } in { $hole }.
sowing-pass = { $Side } { AGREE($side-is, you: "have", other: "has") } no seeds to sow and { AGREE($side-is, you: "pass", other: "passes") }.
sowing-board-empty = The board is empty, so round { $round } is over.
sowing-only-kasis = Only the Kasis hold seeds, so round { $round } is over.
sowing-row-empty = { $Side } { AGREE($side-is, you: "have", other: "has") } no seeds to sow, so round { $round } is over.
sowing-repetition = The same position has come up three times, so round { $round } is over and the seeds left are shared.
sowing-refill = { $Side } { AGREE($side-is, you: "refill", other: "refills") } the row from the reserve.
sowing-blind = { $Side } cannot fill { $hole }, so it is blind.

## Pallankuli, after a move

sowed = { $Side } sowed { $hole }.
sowed-and-captured = { $Side } sowed { $hole } and captured { $seeds ->
        [one] one seed
       *[other] { $seeds } seeds
    }.
sowed-cows = { $Side } got { $cows ->
        [one] a cow
       *[other] { $cows } cows
    }.
sowed-claim = { $Side } claimed the Kasi { $hole }.
sowed-reserve = { $Side } { AGREE($side-is, you: "have", other: "has") } { $seeds } in reserve.

## Deviyan Keliya

moved-leopard-placed = A leopard was placed on { $point }.
moved-cow-placed = A cow was placed on { $point }.
moved-leopard = A leopard stepped from { $from } to { $to }.
moved-cow = A cow stepped from { $from } to { $to }.
moved-jump = A leopard jumped from { $from } to { $to } and took the cow on { $over }.
# $cows is at least 2.
moved-chain = A leopard jumped from { $from } to { $to } and took { $cows } cows.
chain-open = Jump again, or click the leopard to stop here.

# Two whole sentences, one after the other.
board-sentences = { $first } { $second }
