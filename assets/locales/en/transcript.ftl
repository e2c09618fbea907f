### A game as text: exporting one, why one is refused, and what a paste will do.


## Why a text is refused. These are clauses, with no capital and no full stop.

transcript-mixed = “{ $text }” has words among its moves, so it is not clear which were played; put remarks in curly brackets
transcript-gap = it is not clear that the moves at or after “{ $text }” go on from those before; number them, or leave them out
transcript-two-games = there are two games here, run together; put an empty line and a tag such as [Game "pallankuli"] before the second
transcript-two-positions = there are two positions here, and Pasu reads one at a time
transcript-unclosed = the bracket at “{ $text }” is never closed, so the text may be cut short
transcript-unopened = “{ $text }” closes a bracket that was never opened
transcript-no-move = the number “{ $text }” has no move after it
transcript-out-of-order = move number { $number } comes after number { $last }, so moves are missing or out of order
transcript-late-start = the moves start at number { $number }, and those before it are missing
transcript-no-fork = the moves in brackets start at number { $number }, and no move before them has that number
transcript-out-of-turn = “{ $text }” is played out of turn, as the next move is for { $side }; add the missing move, or correct who played this one
transcript-other-position = the moves do not lead to the position after them, but to { $position }
transcript-not-rules = “{ $text }” is not a list of house rules, which looks like capture=beyond seeds=5
transcript-not-understood = “{ $text }” is not understood
transcript-unknown-tag = “{ $text }” may change the game, but Pasu does not know its tag, { $tag }. Correct that line, or delete it
transcript-newer = the text is of version { $version }, so it needs a newer Pasu. Update Pasu, then try again
transcript-one-sender = “{ $text }” is played out of turn: { $name } sent it, but has been moving for the other side, and the next move is for { $side }. If { $name } is telling both sides’ moves, put each move’s number before it, as in “1.” and “2.”. If not, add the missing move
transcript-cut = the text stops at “{ $text }”, in the middle of a move or of its ending; copy the whole game again
transcript-no-end = this game’s text has no * or result at its end, so its last moves may be missing; check that all of it was copied
transcript-not-result = “{ $text }” is not a result that Pasu knows; write 1-0, 0-1, 1/2-1/2, or * if the game is not over
transcript-other-result = the Result tag says “{ $text }”, but the moves end in { $other }; correct the tag, or take it out
transcript-win-for = a win for { $side }
transcript-a-draw = a draw
limit-talk = the text has more than { $thousands } thousand words that are not part of any game; copy just the game
in-game = game { $number }: { $cause }
games-pick = the file has { $count } games; choose one with --game N, from 1 to { $count }
save-over-games = that file has { $count } games, and this is only one; choose another name
games-no-such = there is no game { $number }; the games here are numbered from 1 to { $count }
games-several = there are { $count ->
        [2] two
       *[other] { $count }
    } games here, and this takes only one; to have all { $count }, save the text as a file and add it to My games

## A paste that could mean more than one thing

paste-title = What should this paste do?
paste-doubt-several = These moves can be taken in more than one way.
paste-doubt-differs = These moves differ from those that have been played.
paste-doubt-numbers = These moves start at number { $number }, but the next move here is number { $next }.
paste-doubt-slip = These moves fit the position on the board. If you meant another game, cancel and look for a typing mistake at { $cause }.
paste-doubt-slip-onward = These moves make a game from the start. If you meant them for the position on the board, cancel and check { $cause }.
paste-open-text = Open them as another game. This one is not lost:
paste-open = Open as another game
paste-go-on-text = This game goes on, from move { $number }:
paste-go-on = Play these moves
paste-variation-text = This game gets other moves to try, from move { $number }:
paste-variation = Add the moves to this game
