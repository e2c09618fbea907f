### The table: who plays, and how a round and a game end.

## A player inside a sentence. See "Players" in docs/reference/translating.md.

who-you = you
who-person = { $name }
who-leopards = the leopards
who-cows = the cows
# The animal that plays each level, inside a sentence and then as a label.
who-character = { $level ->
        [1] the Hare
        [2] the Squirrel
        [3] the Parrot
        [4] the Monkey
        [5] the Jackal
       *[6] the Elephant
    }
character = { $level ->
        [1] Hare
        [2] Squirrel
        [3] Parrot
        [4] Monkey
        [5] Jackal
       *[6] Elephant
    }
# $strength is level-1 to level-6.
character-and-strength = { $name } ({ $strength })

## The end of a game

outcome-win = { $Winner } { AGREE($winner-is, you: "win", many: "win", other: "wins") }!
# The same, to the one who lost.
outcome-loss = { $Winner } { AGREE($winner-is, you: "win", many: "win", other: "wins") } this time
# Before a reason that does not give the score. $most is at least 3.
final-score = { $Winner } { AGREE($winner-is, you: "finish", other: "finishes") } with { $most } seeds to { $least }.
# The games that two players have won against each other.
score-lead = { $Leader } { AGREE($leader-is, you: "lead", many: "lead", other: "leads") } { $most }–{ $least }
score-level = Tied at { $wins }–{ $wins }
play-character = Play { $rival }
sides-changed = You have changed sides for this game.

## What went well for the one who lost

comfort-round = { $Side } did win round { $round }, with { $seeds } seeds.
# $seeds is at least 2.
comfort-haul = { $Side } took { $seeds } seeds in one go at move { $number }.
comfort-cows = { $Side } caught { $cows ->
        [one] a cow
       *[other] { $cows } cows
    } on the way.
# $moves is at least 10.
comfort-moves = { $Side } held out for { $moves } moves.

## The card after a round: what a player held, and where those seeds now lie

refill-heading = { $name }: { $seeds } seeds
refill-full = { $seeds } seeds fill { $holes ->
        [one] one hole
       *[other] { $holes } holes
    }.
refill-part = { $seeds ->
        [one] The last one goes
       *[other] The last { $seeds } go
    } into { $hole }.
refill-cow = The last { $seeds } make a cow in { $hole }, and go back to the reserve.
refill-too-few = { $seeds ->
        [one] The last one cannot fill a hole, and stays
       *[other] The last { $seeds } cannot fill a hole, and stay
    } in the reserve.
refill-spare = { $seeds ->
        [one] One stays
       *[other] { $seeds } stay
    } in the reserve.
holes-close = { $count ->
        [one] A stick goes into { $holes }, which is blind (closed).
       *[other] Sticks go into { $holes }, which are blind (closed).
    }
holes-reopen = { $count ->
        [one] The stick comes
       *[other] The sticks come
    } out of { $holes }.
holes-stay = { $holes } { $count ->
        [one] stays
       *[other] stay
    } blind.
round-kasi-paid = The Kasi { $hole } paid { $side } { $seeds ->
        [one] one seed
       *[other] { $seeds } seeds
    }.
round-kasi-shared = { $South } and { $north } shared the Kasi { $hole }, { $seeds ->
        [one] one seed
       *[other] { $seeds } seeds
    } each.
round-kasi-too-few = The Kasi { $hole } had too few seeds to pay.
round-kasi-unclaimed = Nobody claimed the Kasi { $hole }, so its seeds stay.

## The sidebar in Play. A player's lines are in small type, under their name.

round-of = Round { $round } of { $rounds }
card-reserve = Reserve: { $seeds }
blind-holes-none = Blind holes: none
card-in-hand = Cows to place: { $cows }
card-taken = Cows taken: { $cows } of { $kills }
standing-to-win = { $seeds } more to win the round
standing-round-won = Sure to win the round
standing-game-won = Sure to win the game
standing-fills = { $holes ->
        [0] Too few yet to fill a hole
        [one] Enough to fill one hole
       *[other] Enough to fill { $holes } holes
    }
standing-to-take = { $cows ->
        [one] One more cow
       *[other] { $cows } more cows
    } to win
standing-to-enclose = Trap both leopards to win
standing-room = { $points ->
        [0] The leopards can only jump
        [one] The leopards have one place to walk to
       *[other] The leopards have { $points } places to walk to
    }
moves-show = Show the moves
moves-hide = Hide the moves

## Moves that decide nothing

setting-forced-moves = Play my only move for me
forced-note = When only one hole can be sown, Pasu sows it without a click.
forced-playing = { $Side } { AGREE($side-is, you: "have", other: "has") } only one move.
finish-round = Finish the round
finish-round-why = Nothing you choose can change who wins this round.
finish-round-note = Pasu plays the rest quickly, with the best moves for you.
finishing-round = Playing out the round…

## A game that is decided before its end

decided-sure = { $Winner } { AGREE($winner-is, you: "are", many: "are", other: "is") } sure to win
decided-almost-sure = { $Winner } { AGREE($winner-is, you: "are", many: "are", other: "is") } almost sure to win
decided-certain = Whatever anyone plays, { $winner } will end with more seeds.
decided-hopeless = There is almost no way left for { $side } to win.
decided-may-slip = But at this level, your opponent may still make a mistake.
decided-seeking = Looking for the last good chance…
decided-last-chance = Move { $number } was the last good chance.
decided-play-on = Play on
decided-go-back = Go back to move { $number }
decided-reconsider = End the game or go back…
# After the computer has given up.
decided-finish = Play it to the end

## A move's value in Study, where a den is held already

value-keeps-den = keeps the den
value-den-stands = cannot break the den
