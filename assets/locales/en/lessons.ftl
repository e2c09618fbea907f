### The lessons. S1, N3 and e5 name holes and points: keep them.

## Any lesson. Its words are for a child or a newcomer: keep them short and warm.

lesson-step = Step { $number } of { $total }
lesson-back = Back
lesson-next = Next
lesson-skipped = To get your tick, go back and do the steps that you skipped.
lesson-skip = Skip
# $rules is a name such as "Tamil Nadu", or a list.
lesson-rules = Rules: { $rules }
lesson-other-rules = Change…
# For a screen reader, in the list of steps.
lesson-row = Step { $number }: { $title }
lesson-row-done = Step { $number }: { $title }, done
lesson-again = Try it again
lesson-miss = That move is allowed, but let’s take it back and try the marked one.
lesson-end = You are ready to play!
lesson-play = Play a first game
lesson-sequel = Next lesson: { $lesson }
lesson-feed-cows = Feed your cows
lesson-capture = Find the capture
lesson-guard = Guard your seeds
lesson-keep-moves = Keep moves in hand
lesson-plan-ahead = Plan ahead
lesson-safe-points = Safe points
lesson-hunt = Hunt two at once
lesson-wall = Build a wall
lesson-keep-room = Keep room to run
lesson-trap = Close the trap
lesson-dens = Doors and dens

## A step has a title, then its idea (-text), what to do (-task), what came of it (-done), and perhaps
## why another move is wrong (-miss).

lesson-deviyan-board = Leopards and cows
lesson-deviyan-board-text = One player has two leopards, who hunt. The other has 24 cows, who try to trap them. You will try both sides.
lesson-deviyan-place = Place
lesson-deviyan-place-text = The board starts empty. The players take turns to put a piece on any free point, leopards first.
lesson-deviyan-place-task = Put a leopard on the marked point, e5.
lesson-deviyan-place-done = A good spot! The first cow has come too. The second leopard is placed next, and then the hunt begins.
lesson-deviyan-step = Step
lesson-deviyan-step-text = Once both leopards are placed, one of them moves each turn, along a line to the next free point.
lesson-deviyan-step-task = Click the leopard on e5, then the point e6.
lesson-deviyan-step-done = That’s it. Meanwhile the cows keep coming, one each turn.
lesson-deviyan-jump = Jump
lesson-deviyan-jump-text = A leopard takes a cow by jumping over it in a straight line, to the free point just behind.
lesson-deviyan-jump-task = Jump from e5 to e7.
lesson-deviyan-jump-done = Caught! The leopards win when they have taken eight cows.
lesson-deviyan-protect = Protect
lesson-deviyan-protect-text = Now you are the cows, and the one on e6 is in danger. She cannot run: no cow moves until all 24 are placed.
lesson-deviyan-protect-task = Place a cow where the leopard would land.
lesson-deviyan-protect-done = Safe! The leopard has nowhere to land. Cows are strong when they stand together.
lesson-deviyan-protect-miss = The point behind her, e7, was still free. Try again.
lesson-deviyan-herd = The herd moves
lesson-deviyan-herd-text = When all the cows are placed, they step as the leopards do. Cows never jump.
lesson-deviyan-herd-task = Close in: move the cow on e4 to d4.
lesson-deviyan-herd-done = The leopards are running out of room, and there is no cow that they can jump.
lesson-deviyan-enclose = Trap
lesson-deviyan-enclose-text = The cows win when neither leopard can step or jump.
lesson-deviyan-enclose-task = Find the move that leaves the leopards no way out.
lesson-deviyan-enclose-done = Trapped! The cows have won.
lesson-deviyan-enclose-miss = A leopard could still step to g9. Try filling that point.
lesson-deviyan-limit = Count your steps
lesson-deviyan-limit-text = The cows have only so many steps. Their tray shows how many are left, and if they run out, the leopards win.
lesson-deviyan-limit-task = One step left! Move a cow to c5, where the leopards would land.
lesson-deviyan-limit-done = Just in time! Neither leopard can step or jump.
lesson-deviyan-end = As the leopards, take eight cows. As the cows, stay together and close in. Your first game is as the leopards.

lesson-dens-door = Four doors
lesson-dens-door-text = Each triangle has only one way in: the point where it meets the square. That point is its door.
lesson-dens-door-task = You are the cows. Place one on the north door, e7.
lesson-dens-door-done = Shut! No leopard can walk in now. The other doors are c5, e3 and g5.
lesson-dens-den = A den
lesson-dens-den-text = Now you are the leopards. One is in the triangle already, and the cows have only one left to place.
lesson-dens-den-task = Step from the door to e8.
lesson-dens-den-done = The door is shut, and yet you are safe! Two leopards in a triangle with no more than two cows have a den, a safe corner.
lesson-dens-hold = Stay at home
lesson-dens-hold-text = The cows must come in one at a time. In a den there is always a point to step to, or a cow to take.
lesson-dens-hold-task = Jump from d8 to f8.
lesson-dens-hold-done = They can never trap you here. Keep moving until their steps run out, and you win.
lesson-dens-shut = Keep them out
lesson-dens-shut-text = You are the cows again, with one left to place. The leopards are close to the north triangle.
lesson-dens-shut-task = Find the only point that keeps them out of a den.
lesson-dens-shut-done = Well done! They are shut out, and you can close in on them in the square.
lesson-dens-shut-miss = A leopard got to the door, e7. Put your cow there first.
lesson-dens-crowd = Three is a crowd
lesson-dens-crowd-text = Both leopards have got in. But a new cow needs no door: she can be placed anywhere.
lesson-dens-crowd-task = Place your last cow so that they have no den.
lesson-dens-crowd-done = Yes! With a third cow inside, these leopards cannot escape.
lesson-dens-crowd-miss = With only two cows inside, that is a den. Place the third in the triangle.
lesson-dens-end = As the leopards, stay together near a door, and walk in as the last cows are placed. As the cows, shut the doors near them, and crowd their triangle if they go in while you still have cows to place.

## Pallankuli's positions depend on the house rules, and any of those may be quoted by its key. The
## player sows $hole, with the key $number. The last seed of that handful falls in $last, and $next
## is the hole after it. $first and $second are the holes that are then taken, claimed or lifted, and
## $taken is the seeds won. Every count is at least 2.

lesson-pallankuli-board = Gather the most seeds
lesson-pallankuli-board-text = You are South, and the near row of holes is yours. Each starts with { $seeds } seeds{ $kasi ->
        [yes] , except for the red Kasi in the middle
       *[no] {""}
    }. The seeds that you win go to your reserve, the tray on your side.
lesson-pallankuli-sow = Sow
lesson-pallankuli-sow-text = On your turn, pick up all the seeds from one of your holes. They drop one by one into the holes that follow, { $direction ->
        [anticlockwise] from left to right
       *[clockwise] from right to left
    } along your row. This is called sowing.
lesson-pallankuli-sow-task = Click the marked hole, { $hole }, or press { $number }.
lesson-pallankuli-sow-done = Well sown! The seeds went on round into North’s row.
lesson-pallankuli-relay = Keep going
lesson-pallankuli-relay-text = When your hand is empty, look at the next hole. If it has seeds, you pick them up and sow on.
lesson-pallankuli-relay-task = Sow { $hole }, and watch { $next }.
lesson-pallankuli-relay-done = Your last seed fell in { $last }, so you picked up { $next } and went on until the next hole was empty.
lesson-pallankuli-capture = Capture
lesson-pallankuli-capture-text = When the next hole is empty, the sowing stops and you take all the seeds { $capture ->
        [opposite] opposite that empty hole
        [both] in the hole beyond it, and in the hole opposite that one too
       *[beyond] in the hole beyond it
    }.
lesson-pallankuli-capture-task = Sow { $hole }.
lesson-pallankuli-capture-done = { $next } was empty, so the { $taken } seeds in { $capture ->
        [both] { $first } and { $second }
       *[other] { $first }
    } are yours!
lesson-pallankuli-choose = Now you choose
lesson-pallankuli-choose-text = North has a fine heap in { $first }. To take it, you must stop just before { $next }, which is empty.
lesson-pallankuli-choose-task = Find the hole that captures the heap.
lesson-pallankuli-choose-done = { $taken } seeds! You stopped just before the empty hole.
lesson-pallankuli-choose-miss = Not quite. Your last seed must fall in { $last }, just before the empty hole. Try again.
lesson-pallankuli-onward = Capture, and sow on
lesson-pallankuli-onward-text = After a capture, look at the next hole again. If it has seeds, you pick them up and your turn goes on.
lesson-pallankuli-onward-task = Sow { $hole }, and watch { $second }.
lesson-pallankuli-onward-done = You took { $first }. Then { $second } had seeds, so you sowed on from there.
lesson-pallankuli-run = A run of captures
lesson-pallankuli-run-text = After a capture, look at the next hole again. If that is empty too, you take the hole beyond it as well, and so on.
lesson-pallankuli-run-task = Sow { $hole }, and watch { $first } and { $second }.
lesson-pallankuli-run-done = Empty, full, empty, full: { $taken } seeds in one turn!
lesson-pallankuli-cow = Make a cow
lesson-pallankuli-cow-text = Exactly { $cow-size } seeds in a hole make a cow. { $cow ->
        [sower] Whoever is sowing gets them at once, in either row.
       *[owner] The hole’s owner gets them at once, whoever is sowing.
    }
lesson-pallankuli-cow-task = Sow { $hole }, and watch { $first } and { $second }.
lesson-pallankuli-cow-done = { $cow ->
        [sower] Two cows for you: one in { $first }, and one in North’s { $second }!
       *[owner] A cow for you in { $first }, and one for North in { $second }. Try not to give cows away!
    }
lesson-pallankuli-kasi = The Kasi
lesson-pallankuli-kasi-text = The middle hole of each row is a Kasi, a bank. Seeds are sown into it, but nobody picks them up or captures them.
lesson-pallankuli-kasi-task = Sow { $hole }, and watch { $next }.
lesson-pallankuli-kasi-done = The next hole, { $next }, was a Kasi, so your turn simply ended.
lesson-pallankuli-claim = Claim a Kasi
lesson-pallankuli-claim-text = Stop before an empty hole that has a Kasi just beyond it, and you claim that Kasi instead of capturing. Both players can claim the same one.
lesson-pallankuli-claim-task = Sow { $hole } to claim { $first }.
lesson-pallankuli-claim-done = Your flag is on { $first }! It pays you when the round ends.
lesson-pallankuli-pass = No seeds, no move
lesson-pallankuli-pass-text = A player with no seeds to sow must pass. The round goes on until neither player has any.
lesson-pallankuli-pass-task = Sow { $hole } to take North’s last seeds.
lesson-pallankuli-pass-done = North has nothing to sow, so it is your turn again.
lesson-pallankuli-row-empty = An empty row
lesson-pallankuli-row-empty-text = When the player to move has no seeds to sow, the round is over. The other player keeps what is left.
lesson-pallankuli-row-empty-task = Sow { $hole } to take North’s last seeds.
# $rest is the seeds left in the player's own row.
lesson-pallankuli-row-empty-done = North had nothing to sow, so the round ended and the { $rest } seeds in your row were yours too.
lesson-pallankuli-payout = The Kasi pays
lesson-pallankuli-payout-text = When a round ends, a claimed Kasi pays out all but one of its seeds. If you both claimed it, you share them equally. A Kasi that nobody claimed keeps its seeds.
lesson-pallankuli-payout-task = Sow { $hole } to end the round, and watch both Kasis.
lesson-pallankuli-payout-done = S4 was yours alone, and paid you { $sole } seeds. You had both claimed N4, and got { $shared } each.
lesson-pallankuli-refill = Fill the rows again
lesson-pallankuli-refill-text = { $ending ->
        [repetition] The last seed may go round and round. When the same position comes up a third time, as it is about to here, the round ends.
       *[other] A game has several rounds.
    } For the next one, each player refills their row from their reserve, { $seeds } seeds in each hole.
lesson-pallankuli-refill-task = Sow { $hole } to end the round, and watch North’s row.
# North had $held seeds, which fill $filled holes and leave $left over.
lesson-pallankuli-refill-done = North had { $held } seeds, enough for { $filled } holes. The { $left } left over { $leftover ->
        [reserve] stayed in the reserve
       *[hole] went into the next hole
    }. A hole that got no seeds has a stick in it.
lesson-pallankuli-blind = Blind holes
lesson-pallankuli-blind-text = A hole with a stick is blind: it is closed for the round, and sowing skips it. It opens again in a round when its owner has seeds for it.
lesson-pallankuli-blind-task = Sow { $hole }, and watch the sticks.
lesson-pallankuli-blind-done = Your hand went straight past the blind holes, from N5 to S1.
lesson-pallankuli-end = { $rounds ->
        [1] The game is one round: gather more seeds than the other player, and you win.
        [unlimited] Leave the other player too few seeds to fill a hole, and you win.
       *[other] Have more seeds after { $rounds } rounds, or leave the other player too few to fill a hole, and you win.
    } In a real game nobody counts: you judge the holes by eye.
