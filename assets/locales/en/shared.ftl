# A game through a folder that both players sync. $name is a person's name, or their side if they have none.

shared-begin = Use a shared folder…
shared-begin-hint = Turns pass by themselves through a folder that you both sync.
shared-choose-title = Choose a folder that you both sync
shared-failed = This folder cannot be used
shared-through = Turns pass by themselves through the folder “{ $folder }”.
shared-invite = To join, { $name } must open this file in the folder “{ $folder }”, just once: { $file }
shared-stop = Stop using the folder
shared-unwritten = Your turn is kept here, and will be sent as soon as it can be: { $cause }
shared-unreadable = A turn in the folder cannot be read: { $cause }
shared-folder-missing = the shared folder is not there
shared-unread = A turn has arrived
shared-offer-title = Play through this folder?
shared-offer-text = The game is saved. If you both sync this folder, your turns can pass through it by themselves.
shared-offer-yes = Use this folder
