### Game files, pasted text and exported pages.
### Reasons are clauses, with no capital and no full stop: they follow a colon or are made into sentences.
### Words in "straight quotes" are keys of the file format and are not translated.

ending-resigned = { $side } { AGREE($side-is, you: "have", many: "have", other: "has") } given up
ending-draw-agreed = the players have agreed a draw
ending-awarded = the game was written down as a win for { $side }

## Why an edit is refused

edit-no-draw = { $game } has no draws
edit-not-a-move = only a move can be marked; choose one in the list first
edit-delete-start = the starting position cannot be deleted
edit-deleted = that move has been deleted
limit-bytes = a game file can hold at most { $mebibytes } MiB
limit-moves = a game can have at most a million moves, counting the other moves that were tried
limit-comment = a comment can hold at most { $kibibytes } KiB of text, so this one must be made shorter

## Where a fault is. $cause is one of the reasons, or another of these.

cannot-open = cannot open { $file }: { $cause }
cannot-make-folder = cannot make the folder { $folder }: { $cause }
cannot-save = cannot save { $file }: { $cause }
at-line = line { $line }: { $cause }
in-variation = variation { $id }: { $cause }
at-move = move { $number }, “{ $text }”: { $cause }
at-ending = the ending “{ $text }”: { $cause }

## What is wrong with a disk

disk-not-found = there is no such file or folder; check the name, or choose another
disk-not-allowed = this computer does not allow it; choose another file or folder
disk-read-only = nothing can be saved on this disk; choose another
disk-locked = the file is locked against changes; save under another name
disk-full = the disk is full; make some space, or choose another disk
disk-folder = it is a folder, not a file; choose a file
disk-stream = it is a pipe or a device, not a file
disk-broken-link = it is a link to something that is not there; plug in its drive, or remove the link
disk-in-cloud = it is in iCloud and has not been downloaded yet; download it first
disk-in-use = another Pasu window is busy with it; close that window, or try again soon
disk-held = another program is using it; close that program, or try again soon
job-died = something went wrong inside Pasu; try again
# $detail comes from the operating system.
disk-other = the system reports “{ $detail }”

## What is wrong with a game file

file-empty = the file is empty
file-not-pasu = it is not a Pasu game file. Choose a game that was saved with Pasu
file-other-format = it is not a Pasu game file: its "format" is “{ $found }”, not "pasu"
file-not-unicode = the text is not in UTF-8; open the file in a text editor, choose Save As, and pick UTF-8 as the encoding
file-has-zeros = the file has zero bytes in it, so it is not in UTF-8: it may be UTF-16 without its byte-order mark, or not text at all; open it in a text editor, choose Save As, and pick UTF-8 as the encoding
file-is-rtf = it is saved as rich text (RTF); open it in its editor, choose Make Plain Text or Save As, and save it as plain text
file-cut-short = the file ends too soon: it is cut short, or a closing quote or bracket is missing
# $detail is the JSON reader's own English.
file-not-json = the JSON is broken near “{ $near }” ({ $detail })
file-newer = the file is of version { $version } and this Pasu reads version { $known }, so it needs a newer Pasu. Update Pasu, then try again
file-no-such-version = the format has no version “{ $version }”: this Pasu reads version { $known }
file-key-missing = "{ $key }" is missing
file-key-twice = "{ $key }" is given twice, with different values
file-not-text = text in quotes is expected, not “{ $found }”
file-not-number = “{ $found }” is not a whole number that can stand here
file-not-list = a list in square brackets is expected, not “{ $found }”
file-not-object = keys and values in curly brackets are expected, not “{ $found }”
file-not-puzzle = "puzzle" must be true, false or an object with a "grade", not “{ $found }”
file-not-ending = “{ $found }” is not an ending of { $game }: its endings are { $known }
file-not-mark = “{ $found }” is not a mark: the marks are !!, !, !?, ?!, ? and ??
file-note-outside = a comment or a mark is on move “{ $key }”, which is not among the moves that it comes with
file-no-such-line = a variation branches from variation { $id }, which does not come before it
file-id-twice = the "id" { $id } is already in use (0 is the main line)
file-branch-outside = a variation branches after move { $after }, but it can only branch after moves { $first } to { $last }

## Why pasted text is refused

paste-empty = there is nothing to paste
paste-unknown = “{ $text }” is not a game, a move or a position

## Settings and progress. These are whole sentences.

store-set-aside = { $file } was damaged, so it has been set aside as { $name }. Pasu has started a new one, and you can go on playing.
store-unreadable = { $file } could not be read: { $cause }. You can still play, but what it holds is missing for now.

## Why an export is refused

export-unknown-kind = the name must end in .png, .svg, .html or .txt
export-unknown-picture = the file name for an empty board must end in .png or .svg
export-over-games = that would replace a file of { $count } games; choose another name
export-left-out = { $bad } of the { $count } games could not be read; the others have been written
export-too-many = a page holds up to { $most } games, and these are { $count }; choose fewer, or save them as text
export-no-such-move = there is no move { $wanted }: the game has { $moves ->
        [one] one move
       *[other] { $moves } moves
    }

## The exported web page

page-player = { $side }: { $name }
page-start = The start
# In these two the numbers are filled in later, so they cannot choose a plural.
page-count = Move { $number } of { $last }
page-round = Round { $round }
page-to-move = { $side-is ->
        [you] Your move
       *[other] { $Side } to move
    }
page-won = { $Side } { AGREE($side-is, you: "win", many: "win", other: "wins") }: { $reason }.
page-drawn = A draw: { $reason }.
page-moves = Moves
page-first = Go to the start
page-previous = Previous move
page-play = Play through the moves
page-next = Next move
page-last = Go to the end
page-aside = This is not what was played.
page-back = Back to the game
page-variation = Other moves, list { $id }: instead of move { $number } of the game
page-inner-variation = Other moves, list { $id }: instead of move { $number } in list { $from }
page-refilled = Both players fill their rows again from their seeds, and a new round begins.
page-blind = With no seeds to fill them, these holes are closed for the round: { $holes }.
page-how-to-play = How to play
page-sow-on = If the hole after your last seed has seeds, pick those up and go on in the same way.
page-chains = A leopard may go on jumping in the same move.
page-den = A den is a safe corner: a triangle of the board in which two leopards can keep moving, so that the cows can never trap them.
page-credit = Made with Pasu
page-all-games = All games
page-previous-game = Previous game
page-next-game = Next game
# The score of a finished game: a name, that player’s seeds, the other’s seeds, and the other name.
picture-seeds = { $one } { $ones } – { $others } { $other }
picture-cows = Cows taken: { $cows } of { $kills }
# $told is whole sentences.
picture-moment = Move { $number }: { $told }
