### The list of moves, and drawing on the board.

## A stored verdict whose own words this release does not have, with no full stop.

judgement-better = { $best } was better
judgement-sound = this move gave nothing away

## The list of moves. $step is a numbered move, such as 12. S4.

to-main-line = Go to the real game
moves-gave = gave { $seeds }
moves-aside = You are trying other moves.
moves-to-game = Back to the real game
fold = Hide the other moves from { $step }
unfold = Show the other moves from { $step }
toggle-fold = Hide or show these moves
toggle-all-folds = Hide or show all other moves
variation-level = Among other moves, { $level } deep
promote = Move these moves up the list
write-comment = Write a comment
mark-brilliant = Brilliant move
mark-interesting = Interesting move
mark-dubious = Small mistake

## Engine lines and reviews. $moves is a few moves, such as S1 N2 S3.

play-line = Try { $moves }
line-preview = After { $moves }. Click to try these moves.
review-write = Write the review into the game
summary-accuracy = Move score

## Drawing on the board. $colour is one of the pens, and $to a hole or a point.

draw = Draw arrows and circles
draw-done = Stop drawing
draw-hint = Drag for an arrow, click for a circle.
clear-drawings = Clear the arrows and circles
pen-green = Green
pen-red = Red
pen-blue = Blue
pen-yellow = Yellow
spot-circle = { $colour } circle
spot-arrow = { $colour } arrow to { $to }
help-key-draw = While drawing, choose each end of an arrow, or one spot twice for a circle
help-key-pen-red = In Study, draw with the right mouse button. Hold this key for red
help-key-pen-blue = Hold one of these for blue, and Shift too for yellow
