### A game through a folder that both players sync. $name is a person's name, or their side if they have none.

shared-begin = Use a shared folder…
shared-begin-hint = Turns are sent for you, through a folder that both your computers share.
shared-choose-title = Choose a folder that both your computers share
shared-failed = This folder cannot be used
shared-through = Turns are sent for you, through the folder “{ $folder }”.
shared-invite = Tell { $name } to open this file in Pasu, just once. It is in the folder “{ $folder }”: { $file }
shared-stop = Stop using the folder
shared-unwritten = Your turn is kept here, and will be sent as soon as it can be: { $cause }
shared-unreadable = Ask the other player to send the turn by chat, as the one in the folder cannot be read: { $cause }
shared-folder-missing = the shared folder is not there; connect it again, or stop using it
shared-unread = A turn has arrived
shared-offer-title = Play through this folder?
shared-offer-text = The game is saved. If both your computers share this folder, Pasu can send your turns through it.
shared-offer-yes = Use this folder
