### The course, the drill, Help and the position editor. S1, N3 and e5 name holes and points: keep them.

learn-game = Learn { $game }

## The course

course = Lessons and puzzles
menu-course = Lessons and puzzles…
course-rules = How to play
course-rules-note = The rules, one step at a time.
course-missed = You miss this most in your games. Practise it next.
course-goal = Beat level { $level }
# $level is level-title.
course-goal-note = Work your way up. Next: { $level }.
course-puzzles = Puzzles { $solved }/{ $total }
# For a screen reader.
course-done = { $title }, done
course-start = Start the lesson
course-solve = Try a puzzle
course-play = Play level { $level }
puzzles-on = Puzzles: { $lesson }

## The drill

drill = An eye for seeds
drill-text = Good players never count: they judge a hole at a glance. Look well before the lids come down. Each right answer makes the next question harder.
drill-untimed = No time limit, and no lids
drill-streak = Right in a row: { $streak }
drill-best = Your best: { $streak }
drill-time = Time left to look
drill-covered = The holes are covered.
drill-ask-end = You sow { $hole }. In which hole does the very last seed fall?
drill-ask-most = Which of your holes wins you the most seeds{ $cow ->
        [none] ?
       *[other] , cows included?
    }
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
menu-help = Rules and help…
help-history = History
help-keys = Keyboard
# $rules is a list such as "Rounds: 3".
help-house-rules = Your house rules are included. { $rules }.
help-before = Before
# $story is a few whole sentences.
help-after = After: { $story }

help-board = The board
help-board-text = South and North each own a row of seven holes, and a reserve for the seeds they win. Each hole starts with { $seeds } seeds{ $kasi ->
        [yes] , except for the Kasi in the middle, which starts with one
       *[no] {""}
    }. South begins. On a real board, you are not allowed to count the seeds before a move.
help-sowing = Sowing
help-sowing-clockwise = Pick up all the seeds from one of your holes, and drop them one by one into the holes that follow, clockwise round both rows.
help-sowing-anticlockwise = Pick up all the seeds from one of your holes, and drop them one by one into the holes that follow, anticlockwise round both rows.
help-relay = If the hole after your last seed has seeds, pick them up and sow on. If the sowing would never stop, or reaches 1,000 handfuls, your turn ends with no capture.
help-capture = Capturing
help-capture-opposite = If the hole after your last seed is empty, your turn ends and you take the seeds opposite that empty hole.
help-capture-beyond = If the hole after your last seed is empty, your turn ends and you take the seeds in the hole beyond it.
help-capture-onward = If the hole after your last seed is empty, you take the seeds in the hole beyond it. If you took some and the next hole holds seeds, pick those up and sow on.
help-capture-run = If the hole after your last seed is empty, you take the seeds in the hole beyond it. If you took some and the next hole is empty too, capture again in the same way.
help-capture-both = If the hole after your last seed is empty, your turn ends. You take the seeds in the hole beyond it, and those opposite that hole too.
help-cow = Cows
help-cow-owner = Exactly { $cow-size } seeds in a hole make a cow. The hole’s owner takes them at once, whoever is sowing. A full hole at the start of a round is never a cow.
help-cow-sower = Exactly { $cow-size } seeds in a hole make a cow. The player who is sowing takes them at once. A full hole at the start of a round is never a cow.
help-cow-none = This game has no cows: seeds stay in a hole, however many they are.
help-kasi = The Kasi
help-kasi-text = S4 and N4 are banks, each called a Kasi. You drop seeds into a Kasi as usual, but nobody picks them up or captures them. It is never blind, and never a cow. If the hole after your last seed is a Kasi, your turn ends.
help-kasi-claim = If the hole after your last seed is empty and the one beyond it is a Kasi, in either row, you claim the Kasi instead of capturing: it will pay you when the round ends. Both players can claim the same one. People play the Kasi in different ways, and these rules mix them.
help-kasi-payout = A row counts as empty when only its Kasi has seeds. When the round is over, whoever claimed a Kasi gets all its seeds but one. If both players claimed it, they share those equally. The rest stays for the next round, when the Kasi must be claimed again.
help-round = The end of a round
help-round-board-empty = A player with no seeds to sow passes. The round ends when the board is empty.
help-round-row-empty = The round ends when the player to move has no seeds to sow. The other player takes what is left.
help-repetition = If a position comes up three times, the round ends and the seeds on the board are shared. If one is left over, it goes to the player who did not start the round.
help-blind = The next round
help-refill = Refill your row from your reserve, { $seeds } seeds in each hole, starting at hole 1{ $kasi ->
        [yes] {" "}and skipping the Kasi
       *[no] {""}
    }.
help-leftover-hole = Any seeds left over go into the next hole.
help-leftover-reserve = Seeds too few to fill a hole stay in the reserve.
help-leftover-cow = If there are exactly { $cow-size }, they are a cow and come straight back, and the hole stays open.
help-blind-text = A hole that gets no seeds is blind: it is closed for the round, and sowing skips it. The players take turns to start a round.
help-winning = Winning
help-winning-fill = A player who ends a round with fewer than { $seeds } seeds has lost.
help-winning-kasi = Seeds left in a Kasi are nobody’s. If neither player can fill a hole, the larger reserve wins.
help-winning-rounds = { $rounds ->
        [one] The game is one round: the player with more seeds wins, and equal shares are a draw.
       *[other] Otherwise the player with more seeds after { $rounds } rounds wins, and equal shares are a draw.
    }

help-pieces = Two leopards play against 24 cows. Pieces stand on the points and move along the lines. The sides take turns, leopards first, and nobody may skip a turn.
help-leopards = The leopards’ first two moves each place a leopard on any free point. After that a leopard steps along a line to a free point beside it, or jumps over a cow to the free point just behind it on the same line, and takes the cow.
help-must-capture-no = A leopard does not have to jump.
help-must-capture-yes = If a leopard can jump, the leopards must jump.
help-chains-no = A move has only one jump.
help-chains-yes = A leopard may go on jumping in the same move. Click it to stop early.
help-cows = The cows’ first 24 moves each place a cow on any free point. Only then may a cow step along a line to a free point beside her. Cows never jump.
help-winning-cows = The cows win when neither leopard can move.
help-winning-leopards = The leopards win when they have taken { $kills } cows, or when the cows cannot move.
help-patience-capture = They also win if the cows make { $steps } steps without trapping them. The count starts when the last cow is placed, and starts again whenever a cow is taken.
help-patience-placement = They also win if the cows make { $steps } steps without trapping them. The count starts when the last cow is placed. Taking a cow does not start it again.
help-patience-unlimited = The cows may take as long as they like.
help-dens-text = Each triangle has one way in, its door: c5, e3, e7 or g5. A den is a triangle where the leopards are safe. It needs both leopards inside, no more than two cows with them, and no cows left to place. Careful leopards can never be trapped there, and Pasu shades it. So the cows must shut the door first, or crowd the triangle while they still have cows to place.

help-history-pallankuli = Pallankuli, also spelled Pallanguzhi, means “many pits” in Tamil. It is one of the mancala games, which are played across Africa and Asia, and it is known as aliguli mane in Kannada and vamana guntalu in Telugu. By tradition it is above all a women’s game, played with cowrie shells or tamarind seeds on a wooden board, or in pits dug in the ground. Its rules differ from family to family.
help-history-deviyan = Deviyan Keliya, also spelled Diviyan Keliya, is Sri Lanka’s game of cows and leopards. Its board, a square grid with a triangle on each side, is described in H. Parker’s book Ancient Ceylon of 1909. Tradition says that leopards who have taken eight cows must win; Pasu’s standard rules end the game there.

help-marks = Marks
help-marks-review = A review puts a round sign beside each move that could have been better:
help-marks-graph = The graph shows who was ahead after each move. A dot is a mistake, and a diamond is a big mistake.
help-marks-score = The move score says how good a player’s moves were. 100% means that no mistake was found.
help-marks-own = In Study you can put a mark on any move yourself:
help-marks-gain = In the list of moves, a green number such as +7 is what that move won. “Gave 4” means that the other player got four seeds from it.
help-marks-holes = In Pallankuli, ★ marks the best hole. ▼3 marks a hole that is 3 seeds worse, and ~ means that the computer is not sure.
help-marks-points = In Deviyan Keliya, a number on a point is the chance of winning if you move there. W5 wins in 5 moves, and L3 loses in 3. A red ! marks a cow in danger. In the list of moves, e5 places a piece, e5-e6 is a step, and e5xe7 is a jump.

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
# Eight tools, on small buttons above the board.
editor-add-seed = Add a seed
editor-add-five = Add five
editor-take-seed = Take a seed
editor-empty = Empty
editor-blind = Make blind
editor-leopard = Leopard
editor-cow = Cow
editor-remove = Remove
editor-tool-note = Choose a tool, then click the board. To take something away, use the right mouse button or hold Shift.
editor-opener = Started the round
editor-reserve = { $side }’s reserve
editor-claims = { $hole } is claimed by
editor-in-hand = Cows to place
editor-steps = Steps made
editor-clear = Clear
editor-reset = Reset
editor-notation = The position as text
# $side is South, North, Leopards or Cows.
editor-possible = This position is possible. { $side } to move.
# $reason is a whole sentence.
editor-impossible = Not possible. { $reason }
# $reason is a clause from rules.ftl.
editor-over = The game is already over: { $reason }. Change the board to play from here.
editor-play = Play from here
editor-analyse = Study it
editor-you-move = You play the side that is to move.
