### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/files.ftl, and the glossary is in docs/reference/translating.md.

ending-resigned = { $side } { AGREE($side-is, you: "avez", many: "ont", other: "a") } abandonné
ending-draw-agreed = les joueurs ont convenu de la nulle
ending-awarded = la partie a été notée comme gagnée ({ $side })

edit-no-draw = il n’y a pas de partie nulle au { $game }
edit-not-a-move = seul un coup peut recevoir un signe; choisissez-en d’abord un dans la liste
edit-delete-start = la position de départ ne peut pas être supprimée
edit-deleted = ce coup a été supprimé
limit-bytes = un fichier de partie ne peut pas dépasser { $mebibytes } Mio
limit-moves = une partie ne peut pas dépasser un million de coups, en comptant les autres coups essayés
limit-comment = un commentaire ne peut pas dépasser { $kibibytes } Kio : il faut raccourcir celui-ci

cannot-open = impossible d’ouvrir { $file } : { $cause }
cannot-make-folder = impossible de créer le dossier { $folder } : { $cause }
cannot-save = impossible d’enregistrer { $file } : { $cause }
at-line = ligne { $line } : { $cause }
in-variation = variante { $id } : { $cause }
at-move = coup { $number }, « { $text } » : { $cause }
at-ending = la fin « { $text } » : { $cause }

disk-not-found = ce fichier ou ce dossier n’existe pas; vérifiez le nom, ou choisissez-en un autre
disk-not-allowed = l’accès est refusé; choisissez un autre fichier ou dossier
disk-read-only = on ne peut rien enregistrer sur ce disque ; choisissez-en un autre
disk-locked = le fichier est protégé contre les changements ; enregistrez sous un autre nom
disk-full = le disque est plein; faites de la place, ou choisissez un autre disque
disk-folder = c’est un dossier, pas un fichier; choisissez un fichier
disk-stream = c’est un tube ou un périphérique, pas un fichier
disk-broken-link = c’est un lien vers quelque chose d’absent ; branchez son disque, ou supprimez le lien
disk-in-cloud = il est dans iCloud et n’a pas encore été téléchargé; téléchargez-le d’abord
disk-in-use = une autre fenêtre de Pasu s’en sert; fermez-la, ou réessayez bientôt
disk-held = un autre programme s’en sert; fermez-le, ou réessayez bientôt
job-died = une erreur interne de Pasu l’a interrompu; réessayez
disk-other = le système indique « { $detail } »

file-empty = le fichier est vide
file-not-pasu = ce n’est pas un fichier de partie Pasu. Choisissez une partie enregistrée avec Pasu
file-other-format = ce n’est pas un fichier de partie Pasu : son "format" est « { $found } », et non "pasu"
file-not-unicode = le texte n’est pas en UTF-8 ; ouvrez le fichier dans un éditeur de texte, choisissez Enregistrer sous, puis l’encodage UTF-8
file-has-zeros = le fichier contient des octets nuls et n’est donc pas en UTF-8 : c’est peut-être de l’UTF-16 sans marque d’ordre des octets, ou pas du texte ; ouvrez-le dans un éditeur de texte, choisissez Enregistrer sous, puis l’encodage UTF-8
file-is-rtf = il est enregistré en texte enrichi (RTF) ; ouvrez-le dans son éditeur, choisissez Convertir au format texte ou Enregistrer sous, et enregistrez-le en texte brut
file-cut-short = le fichier finit trop tôt : il est tronqué, ou il manque un guillemet, un crochet ou une accolade
file-not-json = le JSON est incorrect près de « { $near } » ({ $detail })
file-newer = le fichier est en version { $version } et ce Pasu lit la version { $known } : il faut un Pasu plus récent. Mettez Pasu à jour, puis réessayez
file-no-such-version = le format n’a pas de version « { $version } » : ce Pasu lit la version { $known }
file-key-missing = il manque "{ $key }"
file-key-twice = "{ $key }" figure deux fois, avec des valeurs différentes
file-not-text = il faut un texte entre guillemets, et non « { $found } »
file-not-number = « { $found } » n’est pas un nombre entier admis ici
file-not-list = il faut une liste entre crochets, et non « { $found } »
file-not-object = il faut des clés et des valeurs entre accolades, et non « { $found } »
file-not-puzzle = "puzzle" doit valoir true, false ou un objet avec un "grade", et non « { $found } »
file-not-ending = « { $found } » n’est pas une fin du { $game } : ses fins sont { $known }
file-not-mark = « { $found } » n’est pas un signe : les signes sont « !! », « ! », « !? », « ?! », « ? » et « ?? »
file-note-outside = un commentaire ou un signe porte sur le coup « { $key } », absent des coups qu’il accompagne
file-no-such-line = une variante part de la variante { $id }, qui ne la précède pas
file-id-twice = l’"id" { $id } est déjà pris (0 est la ligne principale)
file-branch-outside = une variante part après le coup { $after }, mais elle ne peut partir qu’après les coups { $first } à { $last }

paste-empty = il n’y a rien à coller
paste-unknown = « { $text } » n’est ni une partie, ni un coup, ni une position

store-set-aside = { $file } était endommagé : il a été mis de côté sous le nom { $name }. Pasu en a commencé un autre, et vous pouvez continuer à jouer.
store-unreadable = Impossible de lire { $file } : { $cause }. Vous pouvez jouer, mais son contenu manque pour l’instant.

export-unknown-kind = le nom doit finir par .png, .svg, .html ou .txt
export-unknown-picture = le nom d’un plateau vide doit finir par .png ou .svg
export-over-games = cela remplacerait un fichier de { $count } parties ; choisissez un autre nom
export-left-out = parties illisibles : { $bad } sur { $count } ; les autres ont été écrites
export-too-many = une page contient { $most } parties au plus, et il y en a { $count } ; choisissez-en moins, ou enregistrez-les en texte
export-no-such-move = { $moves ->
        [one] il n’y a pas de coup { $wanted } : la partie compte { $moves } coup
       *[other] il n’y a pas de coup { $wanted } : la partie compte { $moves } coups
    }

page-player = { $side } : { $name }
page-start = Le début
page-count = Coup { $number } sur { $last }
page-round = Manche { $round }
page-to-move = { $side-is ->
        [many] { $Side } ont le trait
       *[other] À { $side } de jouer
    }
page-won = { $Side } { AGREE($side-is, you: "gagnez", many: "gagnent", other: "gagne") } : { $reason }.
page-drawn = Partie nulle : { $reason }.
page-moves = Coups
page-first = Aller au début
page-previous = Coup précédent
page-play = Faire défiler les coups
page-next = Coup suivant
page-last = Aller à la fin
page-aside = Ce n’est pas ce qui a été joué.
page-back = Retour à la partie
page-variation = Autres coups, liste { $id } : à la place du coup { $number } de la partie
page-inner-variation = Autres coups, liste { $id } : à la place du coup { $number } de la liste { $from }
page-refilled = Les deux joueurs regarnissent leur rangée avec leurs graines, et une nouvelle manche commence.
page-blind = Faute de graines, ces trous sont fermés pour la manche : { $holes }.
page-how-to-play = Comment jouer
page-sow-on = Si le trou qui suit votre dernière graine en contient, prenez-les et continuez de la même façon.
page-chains = Un léopard peut enchaîner plusieurs sauts dans le même coup.
page-den = Une tanière est un abri : un triangle du plateau où deux léopards peuvent toujours bouger. Les vaches ne pourront jamais les enfermer.
page-credit = Créé avec Pasu
page-all-games = Toutes les parties
page-previous-game = Partie précédente
page-next-game = Partie suivante
picture-seeds = { $one } { $ones } – { $others } { $other }
picture-cows = Vaches prises : { $cows } sur { $kills }
picture-moment = Coup { $number } : { $told }
