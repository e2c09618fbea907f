
far-name = { $name }

far-says-invites = { $name } vous invite à jouer.
far-says-played = { $name } a joué { $moves }
far-says-turn = À jouer : { $name }
far-says-won = { $name } a gagné.
far-says-drawn = La partie est nulle.
far-says-resigns = { $name } abandonne.
far-says-draw = { $name } propose la nulle.
far-says-draw-agreed = La nulle est acceptée.
far-says-take-back = { $name } demande à revenir avant le coup { $number }.
far-says-taken-back = La partie est revenue avant le coup { $number }.
far-says-declines = { $name } refuse votre proposition.
far-says-paste = Collez tout ce message dans Pasu.
far-says-paste-or-reply = Collez tout ce message dans Pasu, ou répondez par votre coup.

far-damaged = ce message est tronqué ou mal recopié. Copiez-le de nouveau, jusqu’à la fin de son code
far-newer = ce message vient d’un Pasu plus récent. C’est à vous de mettre le vôtre à jour ; l’expéditeur n’a rien à faire
far-newer-rule = cette partie a une règle maison d’un Pasu plus récent, et c’est à vous de mettre le vôtre à jour : { $cause }
far-moves-missing = ce message n’a que les derniers coups d’une longue partie, et les précédents ne sont pas ici. Demandez à l’expéditeur d’enregistrer la partie et de vous envoyer le fichier
far-other-game = cela appartient à une partie qui n’est pas parmi les vôtres
far-refused-fork = vos deux parties diffèrent : choisissez d’abord laquelle continuer
far-refused-over = cette partie est terminée
far-refused-turn = le prochain coup revient à { $name }
far-reply-empty = cette réponse ne contient aucun coup
far-reply-early = cette réponse vaut pour le coup { $number }, mais le prochain est le coup { $next }
far-reply-differs = le coup { $number } a déjà été joué : c’était { $played }
far-reply-out-of-turn = { $name } ne peut pas jouer { $text }, car c’est alors votre tour
far-reply-illegal = la réponse { $text } ne peut pas être jouée : { $cause }
