# A game against someone far away. $name is a person's name, or their side if they have none.

far-name = { $name }

# The lines of a message. Keep them short: the whole of it has 600 characters.
far-says-invites = { $name } invites you to play.
far-says-played = { $name } played { $moves }
far-says-turn = To move: { $name }
far-says-won = { $name } has won.
far-says-drawn = The game is a draw.
far-says-resigns = { $name } resigns.
far-says-draw = { $name } offers a draw.
far-says-draw-agreed = A draw is agreed.
far-says-take-back = { $name } asks to go back to before move { $number }.
far-says-taken-back = The game went back to before move { $number }.
far-says-declines = { $name } says no to your offer.
far-says-paste = Paste this whole message into Pasu.
far-says-paste-or-reply = Paste this whole message into Pasu, or reply with your move.

# Why a message, a reply or a move is refused.
far-damaged = this message has been cut short or mistyped. Copy all of it again, down to the end of its code
far-newer = this message is from a newer Pasu. You need to update yours; the sender need do nothing
far-newer-rule = this game has a house rule from a newer Pasu, so you need to update yours: { $cause }
far-moves-missing = this message has only the last moves of a long game, and the earlier ones are not here. Ask the sender to save the game and send you the file
far-other-game = this belongs to a game that is not among yours
far-refused-fork = your two games differ: choose which to go on with first
far-refused-over = this game is over
far-refused-turn = the next move is for { $name }
far-reply-empty = this reply has no move in it
far-reply-early = this reply is for move { $number }, but the next move is { $next }
far-reply-differs = move { $number } has been played already, and was { $played }
far-reply-out-of-turn = { $name } cannot play { $text }, as the turn is then yours
far-reply-illegal = the reply { $text } cannot be played: { $cause }
