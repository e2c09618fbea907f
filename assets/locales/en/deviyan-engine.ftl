### What the computer says about moves in Deviyan Keliya.

## Hints. Each is a clause that follows the name of a move, with no capital and no full stop:
## “d3-d4 saves the cow on e4”. $point is the name of a point. The leopards’ room is the free
## points that they can walk to.

deviyan-hint-best = is the best move
deviyan-hint-only-move = is the only move
deviyan-hint-holds-out = holds out longest
deviyan-hint-encloses = { $moves ->
        [1] encloses the leopards
       *[other] encloses the leopards in { $moves } moves
    }
deviyan-hint-saves = saves the cow on { $point }
# The cow is left to be taken on purpose.
deviyan-hint-offers = offers the cow on { $point } as bait
deviyan-hint-narrows = { $points ->
        [0] leaves the leopards no room to step
        [one] narrows the leopards’ room to one point
       *[other] narrows the leopards’ room to { $points } points
    }
# The cow was not yet attacked, but could have been.
deviyan-hint-covers = guards the cow on { $point }
deviyan-hint-blocks = keeps the leopards off { $point }
deviyan-hint-builds = builds up the herd on a safe point
deviyan-hint-regroups = readies the herd for its next advance
deviyan-hint-wins = { $moves ->
        [1] wins the game
       *[other] wins in { $moves } moves
    }
deviyan-hint-last-cow = takes the last cow that the leopards need
deviyan-hint-only-escape = is the only way not to be enclosed
deviyan-hint-takes = takes the cow on { $point }
# $cows is two or more, here and in the next message.
deviyan-hint-takes-many = takes { $cows } cows
deviyan-hint-forks = threatens { $cows } cows at once
deviyan-hint-threatens = threatens the cow on { $point }
deviyan-hint-lair = puts the leopard where it is hard to enclose
deviyan-hint-keeps-room = { $points ->
        [0] keeps the leopards moving
        [one] keeps one point of room for the leopards
       *[other] keeps { $points } points of room for the leopards
    }

## Verdicts on a move that was played, with no full stop. $played and $best are moves, such as e5-e6.

deviyan-loss-best = { $played } was best
deviyan-loss-none = { $played } was about as good as { $best }
deviyan-loss-slower = { $moves ->
        [one] { $played } still wins; { $best } was one move quicker
       *[other] { $played } still wins; { $best } was { $moves } moves quicker
    }
deviyan-loss-sooner = { $moves ->
        [one] { $played } loses, as every move does; { $best } held out one move longer
       *[other] { $played } loses, as every move does; { $best } held out { $moves } moves longer
    }
deviyan-loss-game = { $played } loses the game; { $best } was best
deviyan-loss-enclosed = { $played } lets the cows enclose the leopards; { $best } was best
deviyan-loss-missed-win = { $moves ->
        [1] { $played } misses a win; { $best } won at once
       *[other] { $played } misses a win; { $best } won in { $moves } moves
    }
deviyan-loss-cows = { $cows ->
        [one] { $played } loses a cow; { $best } was best
       *[other] { $played } loses { $cows } cows; { $best } was best
    }
deviyan-loss-missed-cows = { $cows ->
        [one] { $played } lets a cow get away; { $best } was best
       *[other] { $played } lets { $cows } cows get away; { $best } was best
    }
# $points is a score of 30 or more, not points of the board.
deviyan-loss-points = { $played } gives up { $points } in score, where a cow is 100; { $best } was best
