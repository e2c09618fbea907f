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
lesson-over = That is the whole lesson!
lesson-remember = Remember this in your next game. { $rule }

## A step has a title, then its idea (-text), what to do (-task), what came of it (-done), and perhaps
## why another move is wrong (-miss).

lesson-deviyan-board = Leopards and cows
lesson-deviyan-board-text = One player has two leopards, who hunt. The other has 24 cows, who try to trap them. You will try both sides.
lesson-deviyan-place = Place
lesson-deviyan-place-text = The board starts empty. The players take turns to put a piece on any free point, leopards first.
lesson-deviyan-place-task = Put a leopard on the marked point, e5.
lesson-deviyan-place-done = A good spot! The first cow has come too. The second leopard is placed next, and then the hunt begins.
lesson-deviyan-step = Step
lesson-deviyan-step-text = Once both leopards are placed, one moves each turn, along a line to a free point beside it.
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

lesson-dens = Doors and dens
lesson-dens-rule = Leopards: walk into a triangle as the last cows are placed. Cows: keep them out.
lesson-dens-miss = That lets them make a den. Shut the door, or crowd the triangle: try the marked point.
lesson-dens-door = Four doors
lesson-dens-door-text = Each triangle has only one way in: the point where it meets the square. That point is its door.
lesson-dens-door-task = You are the cows. Place one on the north door, e7.
lesson-dens-door-done = Shut! No leopard can walk in now. The other doors are c5, e3 and g5.
lesson-dens-den = A den
lesson-dens-den-text = Now you are the leopards. One is in the triangle already, and the cows have only one left to place.
lesson-dens-den-task = Step from the door to e8.
lesson-dens-den-done = The door is shut, and yet you are safe! Both leopards are in the triangle, with no more than two cows. No cows are left to place. That is a den, a safe corner.
lesson-dens-hold = Stay at home
lesson-dens-hold-text = The cows must come in one at a time. In a den there is always a point to step to, or a cow to take.
lesson-dens-hold-task = Jump from d8 to f8.
lesson-dens-hold-done = If you move with care, they can never trap you here. Always leave yourself a way to move. When their steps run out, you win.
lesson-dens-shut = Keep them out
lesson-dens-shut-text = You are the cows again, with one left to place. The leopards are close to the north triangle.
lesson-dens-shut-task = Find the only point that keeps them out of a den.
lesson-dens-shut-done = Well done! They are shut out, and you can close in on them in the square.
lesson-dens-crowd = Three is a crowd
lesson-dens-crowd-text = Both leopards have got in. But a new cow needs no door: she can be placed anywhere.
lesson-dens-crowd-task = Place your last cow so that they have no den.
lesson-dens-crowd-done = Yes! With a third cow inside, these leopards cannot escape.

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
        [repetition] A lone seed can go round for ever. So a round ends when the board looks the same for the third time, as it soon will here.
       *[other] A game has several rounds.
    } For the next round, each player refills their row from their reserve, { $seeds } seeds in each hole.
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
    } On a wooden board nobody counts: players judge the holes by eye.

## Strategy. A lesson has a title, its rule of thumb (-rule) and what is said of any wrong move (-miss).

lesson-feed-cows = Feed your cows
lesson-feed-cows-rule = Make cows in your own row, and none in the other.
lesson-feed-cows-miss = Not that one. Look at the holes with three seeds, and try the marked hole.
lesson-feed-cows-own = Look for three
lesson-feed-cows-own-text = A hole with three seeds needs just one more to make a cow. Before each move, look for threes in your own row.
lesson-feed-cows-own-task = Make a cow in your row.
lesson-feed-cows-own-done = One seed fell in S7, and four are yours!
lesson-feed-cows-theirs = Their threes
lesson-feed-cows-theirs-text = A cow goes to the hole’s owner, even when you made it. North has three seeds in N3.
lesson-feed-cows-theirs-task = Find the only move that gives North no cow.
lesson-feed-cows-theirs-done = Your seed stayed far from N3. Every other move would have fed it.
lesson-feed-cows-both = Threes on both sides
lesson-feed-cows-both-text = You have several holes with three seeds, and North has one. If your sowing picks up North’s three, they cannot become a cow.
lesson-feed-cows-both-task = Make a cow for yourself, and none for North.
lesson-feed-cows-both-done = Two cows for you! And you picked up North’s three before it could grow.

lesson-capture = Find the capture
lesson-capture-rule = Follow each sowing to its end, and take what you can.
lesson-capture-miss = That one ends in the wrong place. Follow the seeds from the marked hole.
lesson-capture-heap = Start from the heap
lesson-capture-heap-text = Find a big heap with an empty hole opposite it. Then look for a sowing that stops just before that empty hole.
lesson-capture-heap-task = Capture the six seeds in N2.
lesson-capture-heap-done = You stopped just before S6, which was empty. The heap opposite is yours.
lesson-capture-own = Your own row counts
lesson-capture-own-text = Seeds in your row are not yours until they are in your reserve. You can capture them too.
lesson-capture-own-task = Find the move that captures most.
lesson-capture-own-done = You stopped just before N1, and took the six in your own S7.
lesson-capture-relay = Follow it to the end
lesson-capture-relay-text = A sowing goes on while the next hole has seeds. The best capture may come with the second handful.
lesson-capture-relay-task = Find the move that captures most.
lesson-capture-relay-done = You sowed one seed, picked up the six in N2 and sowed on. That captured eight seeds!

lesson-guard = Guard your seeds
lesson-guard-rule = Before you move, see what the other player could take next.
lesson-guard-miss = That leaves North something to take. Try the marked hole.
lesson-guard-heap = A heap in danger
lesson-guard-heap-text = Your heap in S1 lies opposite an empty hole. North is ready to sow N3, stop just before that empty hole, and take your heap.
lesson-guard-heap-task = Find the move that leaves North nothing to take.
lesson-guard-heap-done = You sowed the heap, and now North cannot take it.
lesson-guard-three = A cow on its way
lesson-guard-three-text = North wants to sow N2, and make a cow of the three seeds in N3.
lesson-guard-three-task = Find the move that leaves North nothing to take.
lesson-guard-three-done = You captured those three seeds first. No cow for North!
lesson-guard-bait = Do not be greedy
lesson-guard-bait-text = You could take one seed with S6. But what would North do to your heap then?
lesson-guard-bait-task = Find the move that leaves North nothing to take.
lesson-guard-bait-done = Saving five seeds is better than taking one.

lesson-keep-moves = Keep moves in hand
lesson-keep-moves-rule = Keep more holes to sow than the other player has.
lesson-keep-moves-miss = Not that one. Count the holes that have seeds in each row, and try the marked hole.
lesson-keep-moves-spread = Spread your seeds
lesson-keep-moves-spread-text = Each hole with seeds is a move that you can choose. When there is nothing to take or guard, keep many choices.
lesson-keep-moves-spread-task = Find the move that leaves seeds in the most holes of your row.
lesson-keep-moves-spread-done = Four holes to choose from, and not one seed went to North.
lesson-keep-moves-home = Keep them at home
lesson-keep-moves-home-text = Seeds that you drop in North’s row are new moves for North, who has only one now.
lesson-keep-moves-home-task = Find the move that drops no seed in North’s row.
lesson-keep-moves-home-done = North still has one move, and you have three.
lesson-keep-moves-empty = An empty row
lesson-keep-moves-empty-text = A player with no seeds must pass. Then you move again, and nobody can spoil your plans.
lesson-keep-moves-empty-task = Leave North with no seeds.
lesson-keep-moves-empty-done = North must pass, and you can go after the seeds that are left.

lesson-plan-ahead = Plan ahead
lesson-plan-ahead-rule = Look at your move, the other player’s move, and your move after that.
lesson-plan-ahead-miss = North can spoil that plan. Try the marked hole.
lesson-plan-ahead-wait = Wait for it
lesson-plan-ahead-wait-text = North has only one move: N3. That will leave an empty hole opposite your heap in S5. Which hole will you need then?
lesson-plan-ahead-wait-task = Make a move that lets you capture the heap on your next turn.
lesson-plan-ahead-wait-done = A small waiting move. You kept S7 for later, and now N3 is empty.
lesson-plan-ahead-collect = Now collect
lesson-plan-ahead-collect-text = North has moved, and your plan is ready.
lesson-plan-ahead-collect-task = Capture the heap.
lesson-plan-ahead-collect-done = Six seeds, because you waited!
lesson-plan-ahead-build = Let it grow
lesson-plan-ahead-build-text = You could take one seed now. But N2 is empty, opposite your heap in S6, and North cannot fill it in time.
lesson-plan-ahead-build-task = Make a move that lets you capture the heap on your next turn.
lesson-plan-ahead-build-done = Now S5 has just enough seeds to stop before N2.
lesson-plan-ahead-harvest = The harvest
lesson-plan-ahead-harvest-text = The heap has grown while you waited.
lesson-plan-ahead-harvest-task = Capture the heap.
lesson-plan-ahead-harvest-done = Eight seeds instead of one!

lesson-safe-points = Safe points
lesson-safe-points-rule = Never put or leave a cow where she can be jumped.
lesson-safe-points-miss = Not that one. Look along every line from each leopard, and try the marked move.
lesson-safe-points-block = Look behind her
lesson-safe-points-block-text = A cow is in danger when a leopard stands beside her and the point behind her is free. Look along the slanting lines too.
lesson-safe-points-block-task = One cow is in danger. Save her.
lesson-safe-points-block-done = The leopard on d4 has nowhere to land, so the cow on c5 is safe.
lesson-safe-points-beside = A friend behind her
lesson-safe-points-beside-text = A cow can stand right beside a leopard, if another cow is behind her on that line.
lesson-safe-points-beside-task = Place a cow beside a leopard, where she cannot be jumped.
lesson-safe-points-beside-done = Safe! The cow on g3 stands behind her.
lesson-safe-points-run = Mind the gap
lesson-safe-points-run-text = A cow that steps leaves a free point behind. That may be just where a leopard wants to land.
lesson-safe-points-run-task = Find the only move that leaves no jump.
lesson-safe-points-run-done = She stepped away to the edge, and left no other cow in danger.

lesson-hunt = Hunt two at once
lesson-hunt-rule = Take a cow when you can, or threaten two at once.
lesson-hunt-miss = Not that one. Look for cows with a free point behind them, and try the marked move.
lesson-hunt-take = Look along every line
lesson-hunt-take-text = On each turn, look along every line from both leopards. The slanting ones are easy to miss.
lesson-hunt-take-task = Take a cow.
lesson-hunt-take-done = Caught, on a slanting line!
lesson-hunt-fork = Two at once
lesson-hunt-fork-text = If you threaten one cow, the herd will block your jump. But it can fill only one point in a turn.
lesson-hunt-fork-task = Find the step that threatens two cows.
lesson-hunt-fork-done = From d6 you threaten c5 and e7. The cows have saved the one on e7.
lesson-hunt-collect = Take the other
lesson-hunt-collect-text = They could not save both.
lesson-hunt-collect-task = Take the cow that is still in danger.
lesson-hunt-collect-done = That is how leopards win cows from a careful player.
lesson-hunt-again = On your own
lesson-hunt-again-text = Look for a point beside two cows who each have a free point behind them.
lesson-hunt-again-task = Find the step that threatens two cows.
lesson-hunt-again-done = From e5 you threaten d4 and f4. One of them will be yours.

lesson-wall = Build a wall
lesson-wall-rule = Keep your cows together, shoulder to shoulder.
lesson-wall-miss = Not that one. Follow the lines to count her neighbours, and try the marked move.
lesson-wall-gather = Stand together
lesson-wall-gather-text = Cows who stand side by side fill the points where a leopard would land. They are neighbours when a line joins them.
lesson-wall-gather-task = Place a cow where she has the most neighbours.
lesson-wall-gather-done = Four neighbours! Two small groups have become one herd.
lesson-wall-careful = Safety first
lesson-wall-careful-text = The point with the most neighbours is no good if a leopard can jump you there.
lesson-wall-careful-task = Place a cow where she is safe and has the most neighbours.
lesson-wall-careful-done = Three neighbours, and a friend behind her. On f4 she would have been taken.
lesson-wall-stray = Bring in a stray
lesson-wall-stray-text = Once the cows can step, bring the lonely ones to the wall, and fill its gaps.
lesson-wall-stray-task = Find the cow who stands alone and can join the wall in one step.
lesson-wall-stray-done = She has four neighbours now, and the gap is closed.

lesson-keep-room = Keep room to run
lesson-keep-room-rule = Keep your leopards together, where they have many ways out.
lesson-keep-room-miss = Not that one. Think where each leopard could go next, and try the marked move.
lesson-keep-room-open = Stay in the open
lesson-keep-room-open-text = Some points have eight lines, and some only three. The more ways out you have, the harder you are to trap.
lesson-keep-room-open-task = Find the step that gives your leopards the most free points beside them.
lesson-keep-room-open-done = The middle of the board has lines in every direction.
lesson-keep-room-pair = Stay together
lesson-keep-room-pair-text = One leopard alone is easily walled in. Two side by side keep each other’s way open.
lesson-keep-room-pair-task = Bring your leopards side by side.
lesson-keep-room-pair-done = Now the cows cannot build a wall between you.
lesson-keep-room-door = Do not be shut in
lesson-keep-room-door-text = One of your leopards is trapped already. The other is alone in a triangle, and one cow could shut its door.
lesson-keep-room-door-task = Find the step that keeps that leopard free.
lesson-keep-room-door-done = You reached the door first, and the whole square is open to you.
lesson-keep-room-flee = See the trap coming
lesson-keep-room-flee-text = When you are short of room, ask what the cows would do after each of your moves.
lesson-keep-room-flee-task = Find the move after which the cows cannot trap you at once.
lesson-keep-room-flee-done = Still free! After the other move, one cow would have closed the trap.

lesson-trap = Close the trap
lesson-trap-rule = Take the leopards’ room away, a little with each safe move.
lesson-trap-miss = Not that one. See where the leopards can still walk, and try the marked move.
lesson-trap-cut = Cut off their room
lesson-trap-cut-text = Cows do not win by hiding. Look for a gap where one cow shuts the leopards out of a large part of the board.
lesson-trap-cut-task = Place a cow so that the leopards have the fewest places to walk to.
lesson-trap-cut-done = One cow on the door, and half of their room is gone.
lesson-trap-pen = A smaller pen
lesson-trap-pen-text = Keep making the pen smaller, but never leave a jump.
lesson-trap-pen-task = Place a cow so that the leopards have the fewest places to walk to.
lesson-trap-pen-done = That leopard is shut in, and the other has very little room.
lesson-trap-squeeze = Leave one way to go
lesson-trap-squeeze-text = The leopards must move on every turn. Leave them a single step, and be ready to follow it.
lesson-trap-squeeze-task = Find the move that traps them on your next turn.
lesson-trap-squeeze-done = The leopard had to take its only step.
lesson-trap-close = The last step
lesson-trap-close-text = Fill the point that the leopard has left, and check that there is no jump.
lesson-trap-close-task = Trap the leopards.
lesson-trap-close-done = Trapped! That is how the cows win.
