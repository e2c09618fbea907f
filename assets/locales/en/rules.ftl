### The games, and the reasons that their rules give.

game-pallankuli = Pallankuli
game-deviyan = Deviyan Keliya
side-south = South
side-north = North
side-leopards = Leopards
side-cows = Cows

## Reasons are clauses, with no capital and no full stop: they follow a colon or are made into sentences.

unknown-game = “{ $name }” is not a game that Pasu knows: the games are pallankuli and deviyan
unknown-rule = { $game } has no house rule “{ $key }”: its rules are { $known }
unknown-rule-value = the house rule “{ $key }” cannot be “{ $value }”: its values are { $known }

not-a-hole = “{ $text }” is not a hole: the holes are S1 to S7 and N1 to N7
not-a-deviyan-move = “{ $text }” is not a move: write e5 to place, e5-e6 to step or e5xe7 to jump
not-a-point = the board has no point “{ $text }”

## Why a move is refused

illegal-game-over = the game is over
illegal-not-your-hole = { $hole } is in the other row, and it is { $mover-is ->
        [you] your
       *[other] { $mover }’s
    } move
illegal-blind-hole = { $hole } is blind (closed) for this round
illegal-kasi = { $hole } is a Kasi, and nobody may pick up its seeds
illegal-empty-hole = { $hole } is empty
illegal-leopards-turn = it is the leopards’ move
illegal-cows-turn = it is the cows’ move
illegal-leopard-in-hand = a leopard may not move until both are placed
illegal-cows-in-hand = a cow may not move until all 24 are placed
illegal-leopards-placed = both leopards are on the board, so one of them must move
illegal-cows-placed = all the cows have been placed, so one of them must move
illegal-no-piece = there is no piece on { $point }
illegal-point-taken = { $point } is not free
illegal-not-neighbours = { $to } is not next to { $from } along a line
illegal-jump-as-step = that is a jump, which is written { $from }x{ $to }
illegal-must-capture = one of the leopards can jump, so a leopard must jump
illegal-cow-jump = cows never jump
illegal-chain = a leopard jumps only once in a move
illegal-not-in-line = { $to } is not two points from { $from } along one line
illegal-no-cow = there is no cow on { $point } to jump over

## Why a position is refused

position-not-pallankuli = “{ $text }” is not a Pallankuli position, which looks like 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S
position-not-deviyan = “{ $text }” is not a Deviyan Keliya position, which looks like c5,e5/d4,e6,f6 21 L 0
position-not-a-side = “{ $text }” is not a side: write { $first } or { $second }
position-not-seeds = “{ $text }” is not a possible number of seeds
position-not-cows = “{ $text }” is not a possible number of cows to place
position-not-steps = “{ $text }” is not a possible number of steps
position-row-length = { $side }’s row needs 7 holes, not { $found }
position-seed-total = the seeds must add up to { $wanted }, not { $found }; add seeds or take some away
position-cow-in-hole = { $hole } holds { $seeds } seeds, which would have been taken as a cow; add a seed or take one out
position-kasi-empty = { $hole } is a Kasi, which is never empty or blind; put a seed in it
position-claim-without-kasi = { $hole } is claimed, but these rules have no Kasi
position-claim-after-end = the game is over, so nobody can claim a Kasi; take the claim off
position-row-blind = { $side }’s row is all blind; open one of its holes
position-blind-before-open = { $blind } is blind but { $open } is open: blind holes are the last of their row; open { $blind }, or make { $open } blind
position-two-pieces = there are two pieces on { $point }
position-too-many-leopards = there are { $found } leopards, and the game has two
position-too-many-cows = there are { $found } cows on the board and still to place, and the game has 24; take some away
position-steps-too-early = steps are counted only once all the cows are placed; set the steps to 0
position-missing-leopard = a leopard is missing: both are placed in the first two turns

## Why a game is over

ending-equal-seeds = both players have { $seeds } seeds
ending-more-seeds = { $winner } { AGREE($winner-is, you: "have", other: "has") } more seeds, { $most } to { $least }
ending-cannot-fill = { $loser } { AGREE($loser-is, you: "have", other: "has") } { $seeds ->
        [0] no seeds left
        [one] one seed, too few to fill a hole
       *[other] { $seeds } seeds, too few to fill a hole
    }
ending-enclosed = the leopards are trapped and neither can move
ending-cows-taken = the leopards have taken { $cows } cows
ending-cows-cannot-move = the cows have no move
ending-out-of-patience = the cows have not trapped the leopards in { $steps } steps
