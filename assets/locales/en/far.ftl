### A game against someone far away. $name is a person's name, or their side if they have none.


# The lines of a message. Keep them short: the whole of it has 600 characters.
far-says-invites = { $Name } { AGREE($name-is, many: "invite", other: "invites") } you to play.
far-says-played = { $Name } played { $moves }
far-says-turn = To move: { $name }
far-says-won = { $Name } won.
far-says-drawn = The game is a draw.
far-says-resigns = { $Name } gave up.
far-says-draw = { $Name } { AGREE($name-is, many: "offer", other: "offers") } a draw.
far-says-draw-agreed = A draw is agreed.
far-says-take-back = { $Name } { AGREE($name-is, many: "ask", other: "asks") } to go back to before move { $number }.
far-says-taken-back = The game went back to before move { $number }.
far-says-declines = { $Name } said no to your offer.
far-says-paste = Paste this whole message into Pasu.
far-says-paste-or-reply = Paste this whole message into Pasu, or reply with your move.

# Why a message, a reply or a move is refused.
far-damaged = this message has been cut short or mistyped. Copy all of it again, down to the end of its code
far-newer = this message is from a newer Pasu. You need to update yours, then paste it again
far-newer-rule = this game has a house rule from a newer Pasu, so you need to update yours: { $cause }
far-moves-missing = this message has only the last moves of a long game, and the earlier ones are not here. Ask the sender to save the game and send you the file
far-other-game = this belongs to a game that is not among yours. Ask the sender to save the game and send you the file
far-refused-fork = your two games differ: choose which to go on with first
far-refused-confirm = first answer the question about what you played
far-refused-over = this game is over. Start a new game to play again
far-refused-turn = the next move is for { $name }. Wait for their reply
far-reply-empty = this reply has no move in it. Ask them which move they meant
far-reply-early = this reply is for move { $number }, but the next move is { $next }. Press “{ far-copy }”, and send it to them again
far-reply-differs = move { $number } has been played already, and was { $played }. Press “{ far-copy }”, and send it to them again
far-reply-your-turn = it is your turn, so { $text } cannot be a move from { $name }. Make your own move on the board
far-reply-too-long = this reply goes on with { $text }, but after { $turn } it is your turn. Enter only { $turn }
far-reply-illegal = the reply { $text } cannot be played: { $cause }. Ask them which move they meant
far-refused-earlier = that was an earlier position. Here is the game as it stands
far-unreadable = That message cannot be used

# New Game, and the invitation.
far-language = Their language
far-hints-wish = Allow hints, if they agree too
far-how = You send each turn by chat or mail. They need Pasu, or just a phone.
far-your-side = You play { $side }.
far-your-side-named = You play { $side }, as { $name }.
far-hints-asked = { $Name } would like hints and “Best moves” during the game, if you agree.
far-hints-agree = Allow them for both of us
far-hints-off = Hints and “Best moves” are off until the game ends.
far-accept = Join the game
far-i-am = I am { $name }

# The card in the sidebar. Its headings also go on the start screen.
far-to-send = Send this turn
far-to-answer = Your answer is needed
far-waiting = Waiting for { $name }
far-earlier = An earlier position
game-over = The game is over
far-forked = Your two games differ
far-copy = Copy message
far-copied = The message is copied. Paste it into your chat or mail.
far-paste = Paste reply
far-type = or type it
far-type-name = Their move
far-more = More
far-show-turn = Show the last turn again
far-agree = Agree
far-decline = Say no
far-offer-draw = Offer a draw
far-ask-take-back = Ask to take my turn back
far-withdraw = Take back my offer
far-offered-draw = You have offered a draw.
far-asked-take-back = You have asked to go back to before move { $number }.
far-declined = You have said no.
far-end-text = That ends the game, and cannot be undone.
far-end = End the game

# What a player with only a phone has said, as the player here reports it.
far-heard-yes = { $Name } said yes
far-heard-no = { $Name } said no
far-heard-take-back = Let { $name } take a turn back
far-heard-draw = We agreed a draw
far-heard-resigns = { $Name } gave up

# What came of a paste.
far-own = That is your own message. Copy the other player’s reply, and paste that.
far-duplicate = You have had that message already. Nothing has changed.
far-old = That is an old message. Nothing has changed.
far-no-news = That message has no new move.
far-withdrawn = The offer has been taken back.
far-which-game = This may be a move that you are waiting for. Which game is it for?
far-play-here = Play it in this game
far-new-moves = { $count ->
        [1] A move has arrived.
       *[other] { $count } moves have arrived.
    }

# When the two players' games have come apart.
far-compare = Compare them
far-fork-rules = The message from { $name } has other rules.
far-fork-move = The message from { $name } changes move { $number }.
far-fork-earlier = The message from { $name } follows on from other moves.
far-fork-draw = The message from { $name } has a draw that you did not offer.
far-fork-take-back = The message from { $name } takes moves back without asking you.
far-fork-advice = Agree with the other player which game is right, then choose it here. The other one is kept too.
far-fork-mine = The game as you have it
far-fork-theirs = The game as { $name } sent it
far-fork-keep = Go on with mine
far-fork-take = Go on with theirs
far-fork-open = Open theirs as another game
far-confirm = Did you play { $moves }? The message from { $name } says that you did.
far-confirm-yes = Yes, I did
far-confirm-no = No, I did not
