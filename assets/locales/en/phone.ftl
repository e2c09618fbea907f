### A turn or a puzzle for a phone: the picture, the page, and the window’s part in sending them.

## The heading. $name is the reader’s name.

turn-yours = Your turn, { $name }
turn-yours-unnamed = Your turn
turn-you-play = Your side: { $side }
turn-move = Move { $number }
standing-in-hand = Cows to place: { $cows }
standing-steps = Steps left: { $steps }

## At the foot of the picture. $holes is a list, and $example a move.

answer-hole = Reply with the hole that you sow:
    { $holes }
answer-point = Reply with the name of a free point, such as { $example }
answer-step = Reply with where a piece is and where it goes, such as { $example }

## The page. Two or three of its buttons share the width of a phone.

tap-hole = Tap a hole in your row.
tap-point = Tap a free point.
tap-piece = Tap one of your pieces.
tap-target = Now tap where it goes.
tap-further = Jump again, or stop here.
turn-again = You move again.
turn-goes-on = Send this first. When you get a new page, you move again.
play-send = To play this, send back these words:
play-copy = Copy
play-copied = Copied. Now paste it into your chat.
play-not-copied = Press and hold the words to copy them, or type them.
play-skip = Skip
play-stop = Stop here
play-retry = Try again
play-back = Choose again
play-watch = Watch again
# Above the moves, in a preview where the board cannot be tapped.
play-plain = Choose a move below to see what it does.
puzzle-not-judged = That move may be good too, but it is not the one that this puzzle is looking for. Try another.

## In the window

to-phone = To a phone
to-phone-copy = Copy the picture
to-phone-picture = Save the picture…
to-phone-page = Save a page to play on…
to-phone-copied = The picture is copied. Paste it into your chat.
reader-language = The reader’s language
share = Share
share-listed = Share these games…
share-picture = Picture
share-page = Web page
share-text = Text
share-file = Game file
share-to-print = To print
share-drawing = Drawing (SVG)
share-board = Empty board
share-picture-note = Copy it, and paste it into a chat.
share-page-note = One file that plays in any phone’s browser, with no internet.
share-text-note = For a chat or a mail. Pasu can open it again.
share-file-note = The whole game with your notes, for someone who has Pasu.
share-drawing-note = The picture as a drawing, which stays sharp at any size.
share-board-note = Print it, and play on it with seeds or coins.
share-preview = How it will look
share-save = Save…
share-page-saved = Send it as you would any file.
share-left-out = Games left out: { $count }
wait-export = Getting it ready
browse-failed = The page did not open
browse-failed-text = Start your web browser, and open { $path } in it.
