puzzles = Problèmes
puzzles-solved = { $solved ->
        [one] { $solved } résolu sur { $total }
       *[other] { $solved } résolus sur { $total }
    }
puzzle-grade = { $grade ->
        [1] Facile
        [2] Moyen
       *[3] Difficile
    }
puzzle-number = Problème { $number }
puzzle-name-solved = { $name }, résolu
next-puzzle = Problème suivant

mistakes = Mes erreurs
mistakes-none = Faites le bilan d’une de vos parties, dans l’étude : ses erreurs deviendront ici des problèmes.
mistakes-searching = Examen de vos parties…
mistakes-whose = Les erreurs de
mistakes-everyone = Tout le monde
mistakes-game = contre { $opponent }, { $date }
mistakes-move = Coup { $number }
mistakes-best-play = Meilleure suite : { $moves }
mistakes-played = Dans la partie, on a joué { $step }.

motif-cow = Faire une vache
motif-cow-note = Un trou qui arrive à quatre graines exactement fait une vache.
motif-capture = Prendre
motif-capture-note = Arrêtez-vous devant un trou vide, et prenez les graines d’en face.
motif-relay = Suivre les graines
motif-relay-note = On continue de semer depuis le trou suivant. Voyez où cela finit vraiment.
motif-gift = Ne rien donner
motif-gift-note = Regardez ce que votre coup laisse à l’autre camp.
motif-starve = Vider l’autre rangée
motif-starve-note = Qui n’a plus de graines passe son tour, et vous rejouez.
motif-quiet = Attendre mieux
motif-quiet-note = Un coup qui ne prend rien peut rapporter plus ensuite.
motif-defend = Défendre le troupeau
motif-defend-note = Trouvez la vache en danger, et sauvez-la.
motif-last-cow = Prendre la dernière vache
motif-last-cow-note = Créez une menace que les vaches ne peuvent parer.
motif-enclose = Enfermer les léopards
motif-enclose-note = Ôtez-leur leurs derniers pas et sauts.
motif-reach-den = Gagner une tanière
motif-reach-den-note = Une tanière est un abri. Entrez dans un triangle avant que sa porte ne se ferme.
motif-deny-den = Priver de tanière
motif-deny-den-note = Privez les léopards d’un abri : fermez sa porte, ou remplissez-le de vaches.

goal-take = À { $side } de jouer. Prenez { $seeds ->
        [1] une graine
       *[other] { $seeds } graines
    } { $moves ->
        [1] en un coup
       *[other] en { $moves } coups
    }.
goal-cow = À { $side } de jouer. Gagnez une vache { $moves ->
        [1] en un coup
       *[other] en { $moves } coups
    }.
goal-starve = À { $side } de jouer. Laissez { $other } sans graines { $moves ->
        [1] en un coup
       *[other] en { $moves } coups
    }.
goal-give-nothing = { $moves ->
        [1] À { $side } de jouer. Ne cédez aucune graine à { $other }, ni maintenant ni à sa réponse.
       *[other] À { $side } de jouer. Ne cédez aucune graine à { $other } pendant { $moves } coups chacun.
    }
goal-majority = À { $side } de jouer et de gagner la partie.
goal-most-seeds = À { $side } de jouer. Trouvez le meilleur coup pour l’ensemble de la manche.
goal-enclose = Aux vaches de jouer. Enfermez les léopards { $moves ->
        [1] en un coup
       *[other] en { $moves } coups
    }.
goal-last-cows = Aux léopards de jouer. Gagnez en prenant encore { $cows ->
        [1] une vache
       *[other] { $cows } vaches
    } { $moves ->
        [1] en un coup
       *[other] en { $moves } coups
    }.
goal-win = { $side } : jouez et gagnez { $moves ->
        [1] en un coup
       *[other] en { $moves } coups
    }.
goal-defend = Aux vaches de jouer. Trouvez le coup qui ne perd aucune vache.
goal-reach-den = Aux léopards de jouer. Assurez-vous une tanière, un abri.
goal-deny-den = Aux vaches de jouer. Privez les léopards d’une tanière, un abri.
goal-best-chance = { $side } : trouvez le coup qui a le plus de chances de gagner.

puzzle-taken = Déjà pris : { $taken } sur { $seeds }
puzzle-judging = Examen de votre coup…
puzzle-right = C’est juste. Continuez.
puzzle-also-right = Votre coup vaut celui de l’auteur.
puzzle-wrong = Pas celui-là. Essayez encore.
puzzle-solved = Résolu !
puzzle-first-try = Du premier coup, sans indice.
puzzle-solution = La solution
puzzle-show-solution = Voir la solution
puzzle-another-hint = Autre indice
puzzle-restart = Recommencer
puzzle-over = ce problème est terminé ; choisissez l’étude pour essayer d’autres coups

idea-cow = Cherchez un trou où une graine de plus ferait une vache.
idea-cow-later = Pas encore de vache. Préparez-en une qu’on ne puisse gâter.
idea-capture = Une poignée suffit : faites-la finir juste avant un trou vide.
idea-relay = La première poignée ne finit pas le coup. Suivez les graines jusqu’à la prise.
idea-quiet = Ne prenez rien maintenant. Préparez mieux.
idea-claim = Revendiquez un Kasi : arrêtez-vous devant un trou vide qui le précède.
idea-give-nothing = Pour chaque coup, voyez ce que la réponse prendrait. Attention aux trous à une graine de la vache.
idea-starve = Prenez ce qui reste dans l’autre rangée, sans rien y semer.
idea-starve-later = L’autre rangée ne peut pas encore être vidée. Ne lui laissez que des coups qui vous aident.
idea-deny-den = Les léopards visent { $triangle }.
idea-reach-den = La tanière à viser est { $triangle }.
idea-jump = Il y a une vache à prendre.
idea-fork = Menacez deux vaches à la fois.
idea-threaten = Menacez une vache, et voyez ce que la parade découvre.
idea-prowl = Le coup ne menace encore rien. Placez-vous pour menacer ensuite.
idea-bait = N’ayez pas peur d’offrir une vache.
idea-save = Une vache est en danger. Sauvez-la sans en exposer une autre.
idea-narrow = Laissez aux léopards moins de places où aller.
idea-close-in = Approchez la vache qui fermera la dernière brèche.
idea-foresee = Voyez où les léopards veulent aller, et préparez-vous.

pointer-cow = La vache se fait en { $hole }.
pointer-capture = Les graines à prendre seront en { $hole }.
pointer-claim = Le Kasi à revendiquer est { $hole }.
pointer-last-seed = La dernière graine tombe en { $hole }.
pointer-piece = Jouez la pièce en { $point }.
pointer-row = Le point est sur la rangée { $row }.

wrong-marked = { $step } est noté comme une erreur.
wrong-refuted = { $step } se heurte à { $reply }.
wrong-loses = { $step } perd la partie.
wrong-win-slips = { $step } laisse échapper la victoire.
wrong-fewer-seeds = Après { $step }, { $side } finit la manche avec { $seeds }, au lieu de { $due }.
wrong-less-lead = Après { $step }, l’autre camp finit la manche avec plus de graines qu’il ne devrait.
wrong-exposes = Après { $step }, { $reply } rapporte { $seeds ->
        [1] une graine
       *[other] { $seeds } graines
    } à { $other }.
wrong-gift = { $step } donne aussitôt { $seeds ->
        [1] une graine
       *[other] { $seeds } graines
    } à { $other }.
wrong-no-cow = { $step } ne vous donne pas de vache.
wrong-no-cow-in-time = Après { $step }, { $other } peut vous priver de vache.
wrong-not-starved = Après { $step }, { $other } a encore de quoi semer.
wrong-not-starved-in-time = Après { $step }, { $other } peut garder des graines assez longtemps.
wrong-too-few = { $seeds ->
        [0] { $step } ne prend rien, et il en faut { $due }.
       *[other] Avec { $step }, vous n’en avez que { $seeds } sur { $due }.
    }
wrong-too-few-in-time = Après { $step }, { $other } peut vous limiter à { $seeds } sur { $due }.
wrong-den-denied = Après { $step }, { $reply } prive les léopards de tanière.
wrong-den-allowed = { $step } laisse les léopards faire leur tanière dans { $triangle }.
wrong-slower = { $step } gagne aussi, mais { $reply } retarde la fin. Trouvez plus court.
wrong-not-enclosed = Après { $step }, les léopards restent libres par { $reply }.
wrong-herd-holds = Après { $step }, les vaches tiennent par { $reply }.
wrong-cow-lost = Après { $step }, une vache tombe en { $point }.
wrong-cow-missed = { $step } manque une vache qui pouvait être prise.
wrong-chance = { $step } laisse { $chance } % de chances de gagner, au lieu de { $due } %.

explain-relay = On sème encore depuis { $holes }.
explain-long-relay = On sème encore { $lifts } poignées.
explain-stop = On s’arrête devant { $hole }, vide, sans prise.
explain-majority = Avec { $seeds } graines, { $side } a partie gagnée.
explain-nothing-to-take = Aucun coup de { $other } ne prend plus rien.
explain-prepares = Cela prépare { $step }.
explain-move = Ce coup { $reason }.
explain-nears-den = se dirige vers { $triangle }
explain-tries = vaut toute autre défense
explain-herd-safe = Les léopards ne peuvent forcer aucune prise dans leurs trois prochains coups.
explain-den-denied = Les léopards ne peuvent forcer aucune tanière dans leurs trois prochains coups.

details-puzzle = Ouvrir cette partie comme un problème
details-puzzle-note = Il s’ouvre au début, les coups cachés.
author-answer-field = Réponse
author-goal-field = But
author-line-shown = Les coups affichés : { $moves }
author-main-line = La vraie partie : { $moves }
author-answer = Réponse du problème : { $moves }
author-no-answer = Ce problème n’a pas encore de réponse. Jouez-la, avec les coups des deux camps.
author-use-line = En faire la réponse
author-checking = L’ordinateur la vérifie…
author-agreed = L’ordinateur est d’accord.
puzzle-objection = L’ordinateur conteste le coup { $number } : { $why }
editor-rules = Règles maison…

worksheet = Fiche d’exercices
menu-worksheet = Fiche à imprimer…
menu-add-to-worksheet = Ajouter cette position à la fiche
worksheet-empty = Choisissez des problèmes, ou des positions de vos parties. Ils s’impriment en noir sur blanc, avec les réponses en dernière page.
worksheet-add-puzzles = Ajouter des problèmes…
worksheet-add-position = Ajouter la position affichée
worksheet-picking = Choisir des problèmes pour la fiche
worksheet-count = Sur la fiche : { $count }
worksheet-done = Terminé
worksheet-earlier = Avancer le nº { $number }
worksheet-remove = Retirer le nº { $number }
worksheet-clear = Tout retirer
worksheet-save = Enregistrer pour imprimer…
worksheet-saved = Ouvrez-la, puis imprimez-la depuis le navigateur.
worksheet-print = Imprimer
worksheet-name = Nom
worksheet-date = Date
worksheet-answers = Réponses
worksheet-rules = Comment jouer ({ $numbers })
worksheet-as-good = Aussi bon : { $moves }.
ink-in-hand = À poser : { $cows }
ink-taken = Prises : { $cows } sur { $kills }
