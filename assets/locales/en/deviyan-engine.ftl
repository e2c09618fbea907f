### What the computer says about moves in Deviyan Keliya.

## Hints. Each is a clause that follows the name of a move, with no capital and no full stop:
## “d3-d4 saves the cow on e4”. $point is the name of a point. The leopards’ room is the free
## points that they can walk to.

deviyan-hint-best = is the best move
deviyan-hint-only-move = is the only move
deviyan-hint-holds-out = holds out longest
deviyan-hint-encloses = { $moves ->
        [1] traps the leopards
       *[other] traps the leopards in { $moves } moves
    }
deviyan-hint-saves = saves the cow on { $point }
# The cow is left to be taken on purpose.
deviyan-hint-offers = leaves the cow on { $point } as bait
deviyan-hint-narrows = { $points ->
        [0] leaves the leopards nowhere to walk
        [one] leaves the leopards only one place to walk to
       *[other] leaves the leopards only { $points } places to walk to
    }
# The cow was not yet attacked, but could have been.
deviyan-hint-covers = guards the cow on { $point }
deviyan-hint-blocks = keeps the leopards off { $point }
deviyan-hint-builds = builds the herd in a safe place
deviyan-hint-regroups = gets the herd ready to close in
deviyan-hint-shuts = shuts { $door }
deviyan-hint-bars = blocks the way to { $door }
deviyan-hint-fills = puts a cow in { $triangle }, which the leopards want for a den
deviyan-hint-crowds = leaves { $triangle } too crowded for a den
deviyan-hint-faces-den = is as good as any, as the leopards will reach a den (a safe corner) whatever the cows do
deviyan-hint-makes-for = heads for { $door }
deviyan-hint-reaches-den = makes sure of a den (a safe corner) in { $triangle }
deviyan-hint-holds-den = keeps the den in { $triangle }
deviyan-hint-wins = { $moves ->
        [1] wins the game
       *[other] wins in { $moves } moves
    }
deviyan-hint-last-cow = takes the last cow that the leopards need
deviyan-hint-only-escape = is the only way not to be trapped
deviyan-hint-takes = takes the cow on { $point }
# $cows is two or more, here and in the next message.
deviyan-hint-takes-many = takes { $cows } cows
deviyan-hint-forks = threatens { $cows } cows at once
deviyan-hint-threatens = threatens the cow on { $point }
deviyan-hint-lair = puts the leopard where it is hard to trap
deviyan-hint-keeps-room = { $points ->
        [0] keeps the leopards moving
        [one] leaves the leopards one place to walk to
       *[other] leaves the leopards { $points } places to walk to
    }

## Verdicts on a move that was played, with no full stop. $played and $best are moves, such as e5-e6.

deviyan-loss-best = { $played } was best
deviyan-loss-none = { $played } was about as good as { $best }
deviyan-loss-decided = { $played } makes little difference now that the winner is almost sure; { $best } was best
deviyan-loss-slower = { $moves ->
        [one] { $played } still wins; { $best } was one move quicker
       *[other] { $played } still wins; { $best } was { $moves } moves quicker
    }
deviyan-loss-sooner = { $moves ->
        [one] { $played } loses, as every move does; { $best } held out one move longer
       *[other] { $played } loses, as every move does; { $best } held out { $moves } moves longer
    }
deviyan-loss-game = { fault-game }; { $best } was best
deviyan-loss-enclosed = { fault-enclosed }; { $best } was best
deviyan-loss-missed-win = { $moves ->
        [1] { fault-missed-win }; { $best } won at once
       *[other] { fault-missed-win }; { $best } won in { $moves } moves
    }
deviyan-loss-cow = { fault-cow }; { $best } was best
deviyan-loss-cow-soon = { fault-cow-soon }; { $best } was best
deviyan-loss-exposes = { $played } lets a leopard jump the cow on { $point }; { $best } was best
deviyan-loss-missed-cow = { fault-missed-cow }; { $best } was best
deviyan-loss-missed-cow-soon = { fault-missed-cow-soon }; { $best } was best
deviyan-loss-door-open = { fault-door-open }; { $best } was best
deviyan-loss-triangle-open = { fault-triangle-open }; { $best } was best
deviyan-loss-allows-den = { fault-allows-den }; { $best } was best
deviyan-loss-parted = { fault-parted }; { $best } was best
deviyan-loss-too-soon = { fault-too-soon }; { $best } was best
deviyan-loss-door-shut = { fault-door-shut }; { $best } was best
deviyan-loss-missed-den = { fault-missed-den }; { $best } made sure of it
deviyan-loss-leaves-den = { fault-leaves-den }; { $best } kept it
deviyan-loss-keeps-den = { $played } keeps the leopards sure of a den
deviyan-loss-faces-den = { $played } cannot keep the leopards out of a den, and no other move can
deviyan-loss-room = { fault-room }; { $best } kept them to { $fewer }
deviyan-loss-cramped = { fault-cramped }; { $best } was best
# $before and $after are percentages.
deviyan-loss-chance = { $played } lowers the chance of winning from { $before }% to { $after }%; { $best } was best

## The four doors and triangles, as $door and $triangle above. North is the side of row 9.

door-north = the north door
door-east = the east door
door-south = the south door
door-west = the west door
triangle-north = the north triangle
triangle-east = the east triangle
triangle-south = the south triangle
triangle-west = the west triangle
