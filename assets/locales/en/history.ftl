## A stored verdict whose own words this release does not have, with no full stop.

judgement-better = { $best } was better
judgement-sound = this move gave nothing away

## The list of moves. $step is a numbered move, such as 12. S4.

to-main-line = Back to the main line
moves-gave = gave { $seeds }
moves-aside = You are trying other moves.
moves-to-game = Back to the real game
fold = Fold the variation { $step }
unfold = Unfold the variation { $step }
toggle-fold = Fold or unfold this variation
toggle-all-folds = Fold or unfold all variations
variation-level = In a variation, at depth { $level }
promote = Promote this variation
write-comment = Write a comment
mark-brilliant = Brilliant move
mark-interesting = Interesting move
mark-dubious = Dubious move

## Engine lines and reviews. $moves is a few moves, such as S1 N2 S3.

play-line = Play in { $moves }
line-preview = After { $moves }. Click to play it in.
review-write = Write the review into the game
summary-accuracy = Accuracy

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
help-key-pen-red = In Study the right mouse button draws. Hold for red
help-key-pen-blue = Hold for blue, or with Shift for yellow
