menu-export-text = La partie en texte…

transcript-mixed = « { $text } » mêle des mots aux coups, et l’on ne sait pas lesquels ont été joués ; mettez les remarques entre accolades
transcript-gap = on ne sait pas si les coups à partir de « { $text } » font suite aux précédents ; numérotez-les ou retirez-les
transcript-two-games = il y a ici deux parties, et Pasu n’en lit qu’une à la fois
transcript-two-positions = il y a ici deux positions, et Pasu n’en lit qu’une à la fois
transcript-unclosed = ce qui s’ouvre à « { $text } » n’est jamais refermé : le texte est peut-être tronqué
transcript-unopened = « { $text } » referme ce qui n’a pas été ouvert
transcript-no-move = le numéro « { $text } » n’est suivi d’aucun coup
transcript-out-of-order = le numéro { $number } vient après le numéro { $last } : des coups manquent ou sont dans le désordre
transcript-late-start = les coups commencent au numéro { $number }, et les précédents manquent
transcript-no-fork = une variante commence au numéro { $number }, qu’aucun coup précédent ne porte
transcript-out-of-turn = « { $text } » est joué hors de son tour (au trait : { $side })
transcript-other-position = les coups ne mènent pas à la position qui les suit, mais à { $position }
transcript-not-rules = « { $text } » n’est pas une liste de règles maison, qui s’écrit capture=beyond seeds=5
transcript-not-understood = « { $text } » n’est pas compris
transcript-unknown-tag = « { $text } » peut changer la partie, mais figure dans une balise que Pasu ne connaît pas
transcript-newer = le texte est en version { $version } : il faut un Pasu plus récent

paste-title = Que faire de ce texte ?
paste-doubt-several = Ces coups peuvent se comprendre de plusieurs façons.
paste-doubt-differs = Ces coups diffèrent de ceux qui ont été joués.
paste-doubt-numbers = Ces coups commencent au numéro { $number }, mais le prochain coup est ici le numéro { $next }.
paste-doubt-slip = Ces coups peuvent se jouer depuis la position du plateau. Mais c’est peut-être une autre partie, avec une erreur ({ $cause }).
paste-doubt-slip-onward = Ces coups forment une partie depuis le début. Mais ils sont peut-être destinés à la position du plateau, avec une erreur ({ $cause }).
paste-open-text = Une autre partie, à la place de celle-ci :
paste-open = Ouvrir cette autre partie
paste-go-on-text = Cette partie continue, à partir du coup { $number } :
paste-go-on = Jouer ces coups
paste-variation-text = Cette partie reçoit une autre ligne, à partir du coup { $number } :
paste-variation = Ajouter la ligne à cette partie
