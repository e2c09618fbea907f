### The library: My games, People, and keeping every game.

## The screens

my-games = My games
people = People
menu-people = People and results
menu-find-position = Find this position in My games
library-back = Back to the game
library-in-progress = In progress
library-see-all = See all { $count }
library-count = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-found = Found: { $found } of { $total }
library-empty = No games yet
library-empty-note = Every game that you play is kept here. To add games that you already have, choose Files.
library-none-found = No game matches
library-none-found-note = Try fewer words, or clear the search.

## Searching and sorting

library-search = Search
library-search-hint = Names, comments, or a date such as 2026-03
library-clear = Clear the search
library-position = Position on the board
library-position-note = Only the games that reach the position in the game that is open.
library-player = Player
library-players = Players
library-game-and-rules = Game and rules
library-result = Result
library-length = Moves
library-any = All
library-finished = Finished
library-sort-by = Sort by: { $column }

## One game in a list. $name is a person, a side or the computer.

library-computer = { $name } (level { $level })
library-level = Level { $level }
library-unnamed = No name
library-you-won = You won
library-won = { $name } won
library-your-turn = Your turn
library-turn = { $name } to move
library-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
library-accuracy-of = move score { $percent }%
library-versions = { $count } versions
library-changed-on = Changed { $date }, { $time }
library-damaged = Damaged: { $name }
library-more = More for { $name }
library-rename = Rename…
library-rename-title = Name this game
library-export = Save a copy…
library-delete = Delete
library-deleted = Deleted: { $name }

## The folder, and work on many games at once

library-files = Files
library-import = Add games from a folder…
library-export-listed = Save copies of these games…
library-folder = Your games are ordinary files in { $folder }
library-copy-path = Copy the folder’s address
library-move = Move to another folder…
library-import-title = Choose a folder of games
several-title = { $count } games in { $name }
several-note = Choose one to open. The file stays as it is.
several-add-all = Add all to My games
several-place = Game { $number } in { $name }
several-delete = Delete { $name } and all its games
library-export-title = Choose a folder for the copies
library-move-title = Choose where to keep your games
chooser-folder-name = Folder name
chooser-use-folder = Use this folder
library-reading = Reading your games…
library-importing = Adding games…
library-exporting = Saving copies…
library-moving = Moving your games…
library-reviewing = Reviewing…
library-stop = Stop
library-imported = { $count ->
        [one] Added one game.
       *[other] Added { $count } games.
    }
library-exported = { $count ->
        [one] Saved a copy of one game.
       *[other] Saved copies of { $count } games.
    }
library-moved = { $count ->
        [one] Moved one game.
       *[other] Moved { $count } games.
    }
library-reviewed = { $count ->
        [one] Reviewed one game.
       *[other] Reviewed { $count } games.
    }
library-known = { $count ->
        [one] One was there already.
       *[other] { $count } were there already.
    }
library-failed = { $count ->
        [one] One file was left out
       *[other] { $count } files were left out
    }

## Keeping the game on the table. Whole sentences, but for the titles.

library-refused = That could not be done
library-left-behind = Some games stay in the old folder
library-left-behind-text = Pasu cannot reach { $folder }, so the games there have not been moved. When it is back, choose Files in My games, and then Add games from a folder.
library-cannot-keep = Pasu cannot keep your game
library-not-keeping = Your game is only in this window: { $cause }. Pasu keeps trying. To be safe, save it somewhere else.
library-not-kept = Game not kept
library-is-away = Games folder is missing
library-is-slow = My games is slow
library-is-failing = Trouble with My games
library-moves-wait = Your new moves are safe on this computer. They will go into My games by themselves.
library-away = the folder of My games, { $folder }, is missing or empty. Plug in its drive. If it is gone for good, press Files in My games and then “{ library-move }”
library-slow = the disk that holds My games is not answering
library-being-moved = your games are being moved to another folder. Try again when that is done
library-still-waiting = this game is still waiting to go into My games. Try again when it has
library-by-hand = this game’s file was written outside Pasu, so it cannot be changed from this list. Open the game and change it, and Pasu will keep your changes in a copy
library-kept-apart = This game was changed or deleted somewhere else, so yours is kept in a file of its own.
library-kept-beside = This game’s file was written outside Pasu, so Pasu leaves it as it is. Your changes are kept in a new file.
library-unreadable = Cannot be read now: { $name }
library-doubtful = Please check these games
library-choice-damaged = Pasu cannot tell which folder your games are in, because { $file } is damaged. In My games, press Files and then “{ library-move }”, and pick the folder that has your games
deleted = Deleted
deleted-none = No deleted games
deleted-note = Games that you delete stay here, on this computer, until you remove them for good.
deleted-restore = Bring back
deleted-erase-all = Remove all for good…
deleted-erase-title = Remove the deleted games for good?
deleted-erase-text = You will not be able to bring them back.
deleted-erase = Remove for good
wait-disk = Waiting for the disk
wait-disk-text = The disk is slow to answer. You can wait, or cancel and try again later.
wait-work = Finishing before closing
wait-work-text = Pasu is still saving, and will close by itself when that is done. If you close it now, what it is saving may be lost.
wait-quit-now = Close anyway
copy-failed = Nothing was copied
copy-failed-text = The computer did not let Pasu copy. Try again, or use Save in Share. It said: “{ $detail }”
file-name = { $name }
library-unkept-game = This game could not be kept in My games, so it will be lost unless you save it.
library-kept-again = This game’s file was missing or damaged, so it has been written again.
unsaved-changes = Save the changes?
own-file-removed = { $name } has been deleted or moved. The game is kept in My games.
own-file-rewritten = Something else has changed { $name }. The game as it stands here is kept in My games.

## Clauses

library-cannot-list = cannot list { $folder }: { $cause }
library-changed-meanwhile = it was changed during the review

## In Study

library-tab = In my games
library-list-these = List the games
library-no-moves = None of your games goes on from this position.
library-moves-for = Played here before. Won, drawn and lost, for { $side }:

## People

tally-text = won { $won }, drawn { $drawn }, lost { $lost }
people-empty = Nobody yet
people-empty-note = Give your names in New game, and each person’s results will be here.
people-played = Played
people-by-side = By side
people-head-to-head = Against each player
people-score-against = { $name } { $won }, { $other } { $lost }
people-score-with-draws = { $score }, drawn { $drawn }
people-rename = Change the name…
people-rename-title = Another name for { $name }
people-rename-note = The name changes in all their games. If one person is here twice, give both the same name.
people-merge = Make them one person
people-merge-note = { $name } is here already. The two will be one person, with all their games and results. This cannot be undone.
people-merge-rivals = They have played each other. Are they really one person? Those games would no longer count.
people-renaming = Changing the name…
people-renamed = { $count ->
        [one] Changed the name in one game.
       *[other] Changed the name in { $count } games.
    }
people-over-time = Over time
people-no-games = The graph begins with the first finished game.
people-graph = { $count ->
        [one] A graph of the last game
       *[other] A graph of the last { $count } games
    }
people-accuracy = Move score
people-score = Results of the last five
people-review = { $count ->
        [one] Review one game
       *[other] Review { $count } games
    }
people-review-note = Review a game to get its move score. 100% means that no mistake was found.
people-note = Only games from the usual start count. A game against the computer counts only if you played it here. If you undo its ending, the first result still counts.
results-won = Won
results-drawn = Drawn
results-lost = Lost

## Dates

date-month = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-of-day = { $day } { $month } { $year }
date-of-month = { $month } { $year }
date-example = Such as 2026-01-31, or only a month or a year.
date-read-as = Listed under { $date }.
date-ambiguous = Either number could be the month. Write { $one } or { $other }.
date-no-full-year = The year is missing, or does not have all four digits. Write the date like 2026-01-31.
date-not-in-calendar = The calendar has no such month or day. Write the year, the month and then the day, like 2026-01-31.
date-not-understood = Pasu cannot read this as a date. Write it like 2026-01-31.
date-which-month = Which month?
date-which-year = Which year?
date-no-such-day = No such day
date-unclear = Not a date
