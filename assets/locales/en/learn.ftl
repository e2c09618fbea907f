### The lessons, the drill, Help and the position editor. S1, N3 and e5 name holes and points: keep them.

learn-to-play = Learn to play
learn-game = Learn { $game }
learn-dens = Doors and dens

## Any lesson. Its words are for a child or a newcomer: keep them short and warm.

lesson-step = Step { $number } of { $total }
lesson-back = Back
lesson-next = Next
lesson-again = Try it again
lesson-miss = That move is allowed, but let’s take it back and try the marked one.
lesson-end = You are ready to play!
lesson-play = Play a first game
lesson-sequel = Next lesson: { $lesson }

## A step has a title, then its idea (-text), what to do (-task), what came of it (-done), and perhaps
## why another move is wrong (-miss).

lesson-pallankuli-board = Gather the most seeds
lesson-pallankuli-board-text = You are South, and the near row of holes is yours. The seeds that you win go to your reserve, the tray on your side.
lesson-pallankuli-sow = Sow
lesson-pallankuli-sow-text = On your turn, lift all the seeds from one of your holes. They drop one by one into the holes that follow.
lesson-pallankuli-sow-task = Click the marked hole, S5, or press 5.
lesson-pallankuli-sow-done = Well sown! The seeds went along your row and on round into North’s.
lesson-pallankuli-relay = Keep going
lesson-pallankuli-relay-text = When your hand is empty, look at the next hole. If it has seeds, you lift them and sow on. This is a relay.
lesson-pallankuli-relay-task = Sow S1, and watch S4.
lesson-pallankuli-relay-done = Your last seed fell in S3, so you lifted S4 and went on. You stop only when the next hole is empty.
lesson-pallankuli-capture = Capture
lesson-pallankuli-capture-text = When the next hole is empty, your turn ends and you take all the seeds opposite that empty hole.
lesson-pallankuli-capture-task = Sow S2.
lesson-pallankuli-capture-done = S5 was empty, so the nine seeds across from it are yours!
lesson-pallankuli-cow = Four make a cow
lesson-pallankuli-cow-text = When a seed brings a hole to exactly four, they are a cow. The hole’s owner gets them at once, whoever is sowing.
lesson-pallankuli-cow-task = Sow S3, and watch the holes with three seeds.
lesson-pallankuli-cow-done = A cow for you in S6, and one for North in N1. Take care whom you feed!
lesson-pallankuli-choose = Now you choose
lesson-pallankuli-choose-text = North has a fine heap in N2. The hole opposite it, S6, is empty.
lesson-pallankuli-choose-task = Find the hole that captures the heap.
lesson-pallankuli-choose-done = Twelve seeds! You stopped just before the empty hole.
lesson-pallankuli-choose-miss = Not quite. Your last seed must fall in S5, just before the empty hole. Try again.
lesson-pallankuli-pass = No seeds, no move
lesson-pallankuli-pass-text = A player whose row is empty must pass.
lesson-pallankuli-pass-task = Sow S2 to take North’s last seeds.
lesson-pallankuli-pass-done = North has nothing to sow, so it is your turn again.
lesson-pallankuli-blind = Blind holes
lesson-pallankuli-blind-text = When the board is empty, the round is over. Each player refills their row from their reserve, six seeds to a hole.
lesson-pallankuli-blind-task = Sow S3 to make the last cow.
lesson-pallankuli-blind-done = North could fill only five holes. The other two are blind for this round: sticks mark them, and sowing skips them.
lesson-pallankuli-end = Have more seeds after the last round, or leave the other player too few to fill a hole, and you win. In a real game nobody counts: you judge the holes by eye.

lesson-deviyan-board = Leopards and cows
lesson-deviyan-board-text = One player has two leopards, who hunt. The other has 24 cows, who try to pen them in. You will try both sides.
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
lesson-deviyan-enclose = Enclose
lesson-deviyan-enclose-text = The cows win when neither leopard can step or jump.
lesson-deviyan-enclose-task = Find the move that leaves the leopards no way out.
lesson-deviyan-enclose-done = Penned in! The cows have won.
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
lesson-dens-den-done = The door is shut, and yet you are safe! Two leopards in a triangle with no more than two cows have a den.
lesson-dens-hold = Stay at home
lesson-dens-hold-text = The cows must come in one at a time. In a den there is always a point to step to, or a cow to take.
lesson-dens-hold-task = Jump from d8 to f8.
lesson-dens-hold-done = They can never enclose you here. Keep moving until their steps run out, and you win.
lesson-dens-shut = Keep them out
lesson-dens-shut-text = You are the cows again, with one left to place. The leopards are close to the north triangle.
lesson-dens-shut-task = Find the only point that denies them a den.
lesson-dens-shut-done = Well done! They are shut out, and you can close in on them in the square.
lesson-dens-shut-miss = A leopard got to the door, e7. Put your cow there first.
lesson-dens-crowd = Three is a crowd
lesson-dens-crowd-text = Both leopards have got in. But a cow in hand needs no door: she can be placed anywhere.
lesson-dens-crowd-task = Place your last cow so that they have no den.
lesson-dens-crowd-done = Yes! With a third cow inside, these leopards cannot escape.
lesson-dens-crowd-miss = With only two cows inside, that is a den. Place the third in the triangle.
lesson-dens-end = As the leopards, stay together near a door, and walk in as the last cows are placed. As the cows, shut the doors near them, and crowd their triangle if they go in while you still have cows to place.

## The drill

drill = An eye for seeds
drill-text = Good players never count: they judge a hole at a glance. Look well before the lids come down. Each right answer makes the next question harder.
drill-untimed = No time limit, and no lids
drill-streak = Right in a row: { $streak }
drill-best = Your best: { $streak }
drill-time = Time left to look
drill-covered = The holes are covered.
drill-ask-end = You sow { $hole }. In which hole does the very last seed fall?
drill-ask-most = Which of your holes wins you the most seeds, cows included?
drill-choose = Choose a hole on the board.
# For a screen reader. $south and $north are lists of numbers.
drill-rows = From S1: { $south }. From N1: { $north }.
drill-right = Right!
drill-wrong = Not this time: you chose { $hole }.
drill-answer-end = The last seed fell in { $hole }.
# $holes is one hole or a list.
drill-answer-most = { $seeds ->
        [one] The most is one seed, from { $holes }.
       *[other] The most is { $seeds } seeds, from { $holes }.
    }

## Help

help = Help
menu-help = Rules and keys…
help-history = History
help-keys = Keyboard
# $rules is a list such as "Rounds: 3".
help-house-rules = Your house rules are included. { $rules }.
help-before = Before
# $story is a few whole sentences.
help-after = After: { $story }

help-board = The board
help-board-text = South and North each own a row of seven holes, and a reserve for the seeds they win. Each hole starts with { $seeds } seeds. South begins. Counting the seeds before a move is not allowed.
help-sowing = Sowing
help-sowing-clockwise = Lift all the seeds from one of your holes, and drop them one by one into the holes that follow, clockwise round both rows.
help-sowing-anticlockwise = Lift all the seeds from one of your holes, and drop them one by one into the holes that follow, anticlockwise round both rows.
help-relay = If the hole after your last seed has seeds, lift them and sow on. A relay that would never stop, or that reaches 1,000 lifts, ends the turn with no capture.
help-capture = Capturing
help-capture-opposite = If the hole after your last seed is empty, your turn ends and you take the seeds opposite that empty hole.
help-capture-beyond = If the hole after your last seed is empty, your turn ends and you take the seeds in the hole beyond it.
help-capture-onward = If the hole after your last seed is empty, you take the seeds in the hole beyond it. If you took some and the next hole holds seeds, lift those and sow on.
help-capture-run = If the hole after your last seed is empty, you take the seeds in the hole beyond it. If you took some and the next hole is empty too, capture again in the same way.
help-cow-size = A cow is { $seeds } seeds.
help-leftover = Seeds too few to fill a hole stay in the reserve.
help-kasi = Each middle hole is a Kasi, which is never lifted and pays those who have claimed it when the round ends.
help-capture-both = If the hole after your last seed is empty, your turn ends. You take the seeds in the hole beyond it, and those opposite that hole too.
help-cow = Cows
help-cow-owner = When a seed brings a hole to exactly four, they are a cow and go at once to the hole’s owner, whoever is sowing.
help-cow-sower = When a seed brings a hole to exactly four, they are a cow and go at once to the player who is sowing.
help-cow-none = This game has no cows: four seeds in a hole stay there.
help-round = The end of a round
help-round-board-empty = A player with no seeds to sow passes. The round ends when the board is empty.
help-round-row-empty = The round ends when the player to move has no seeds to sow. The other player takes what is left.
help-repetition = If a position comes up three times, the round ends and the seeds on the board are shared. An odd seed goes to the player who did not open the round.
help-blind = The next round
help-blind-text = Refill your row from your reserve, { $seeds } seeds to a hole, starting at hole 1. A last few seeds go into the next hole. Holes that get none are blind for the round, and sowing skips them. The players take turns to open.
help-winning = Winning
help-winning-fill = A player who ends a round with fewer than { $seeds } seeds has lost.
help-winning-rounds = { $rounds ->
        [one] The game is one round: the player with more seeds wins, and equal shares are a draw.
       *[other] Otherwise the player with more seeds after { $rounds } rounds wins, and equal shares are a draw.
    }

help-pieces = Two leopards play against 24 cows. Pieces stand on the points and move along the lines. The sides take turns, leopards first, and nobody may pass.
help-leopards = The leopards’ first two moves each place a leopard on any free point. After that a leopard steps to the next free point, or jumps over a cow to the free point just behind it on the same line, and takes the cow.
help-must-capture-no = A leopard does not have to jump.
help-must-capture-yes = If a leopard can jump, the leopards must jump.
help-chains-no = A move has only one jump.
help-chains-yes = A leopard may go on jumping in the same move. Click it to stop early.
help-cows = The cows’ first 24 moves each place a cow on any free point. Only then may a cow step to the next free point. Cows never jump.
help-winning-cows = The cows win when neither leopard can move.
help-winning-leopards = The leopards win when they have taken { $kills } cows, or when the cows cannot move.
help-patience-capture = They also win if the cows make { $steps } steps after the last placement or capture without enclosing them.
help-patience-placement = They also win if the cows make { $steps } steps after the last placement without enclosing them. A capture does not start the count again.
help-patience-unlimited = The cows may take as long as they like.
help-dens-text = Each triangle has one door: c5, e3, e7 or g5. Once every cow is placed, two careful leopards in a triangle that holds at most two cows can never be enclosed. That is a den, and in a game Pasu shades it. So the cows must shut the door first, or crowd the triangle while they still have cows in hand.

help-history-pallankuli = Pallankuli, also spelled Pallanguzhi, means “many pits” in Tamil. It is one of the mancala games, which are played across Africa and Asia, and it is known as aliguli mane in Kannada and vamana guntalu in Telugu. By tradition it is above all a women’s game, played with cowrie shells or tamarind seeds on a wooden board, or in pits dug in the ground. Its rules differ from family to family.
help-history-deviyan = Deviyan Keliya, also spelled Diviyan Keliya, is Sri Lanka’s game of cows and leopards. Its board, a square grid with a triangle on each side, is described in H. Parker’s book Ancient Ceylon of 1909. Tradition says that leopards who have taken eight cows must win; Pasu’s standard rules end the game there.

help-keys-board = On the board
help-keys-window = Anywhere in a game
help-key-sow = Sow that hole of your row
help-key-focus = Go to the next button, hole or point
help-key-arrows = Move over the board
help-key-choose = Choose the hole or point
help-key-skip = Skip to the end of the move
help-key-cancel = Put the piece down, or leave the board

## The position editor

editor = Set up a position
menu-editor = Set up a position…
# Seven tools, on small buttons above the board.
editor-add-seed = Add a seed
editor-take-seed = Take a seed
editor-empty = Empty
editor-blind = Make blind
editor-leopard = Leopard
editor-cow = Cow
editor-remove = Remove
editor-tool-note = Choose a tool, then click the board. A right click, or Shift, takes away.
editor-opener = Opened the round
editor-reserve = { $side }’s reserve
editor-in-hand = Cows in hand
editor-steps = Steps made
editor-clear = Clear
editor-reset = Reset
editor-notation = The position as text
# $side is South, North, Leopards or Cows.
editor-possible = This position is possible. { $side } to move.
# $reason is a whole sentence.
editor-impossible = Not possible. { $reason }
# $reason is a clause from rules.ftl.
editor-over = The game is already over: { $reason }.
editor-play = Play from here
editor-analyse = Analyse
editor-you-move = You play the side that is to move.
