### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/study.ftl, and the glossary is in docs/reference/translating.md.

analysis = Bons coups
analysis-live = Les montrer
analysis-off = Activez « Les montrer » pour savoir ce que vaut chaque coup.
analysis-running = Réflexion…
analysis-longer = Réfléchir plus
analysis-stop = Arrêter
analysis-so-far = { $step } semble le meilleur pour l’instant. La réflexion continue…
analysis-failed = Une erreur a arrêté l’ordinateur pendant qu’il réfléchissait. Réessayez.
analysis-best = Le mieux est { $step }, qui { $reason }.
analysis-shortlist = Les sauts enchaînés sont trop nombreux : seuls { $moves } coups ont été examinés.
analysis-book = « Livre » signale les bons débuts, que l’ordinateur a étudiés.
value-seeds = { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }
value-lead = { $lead } ({ $seeds } à { $other })
value-chance = { $percent } % de chances de gain
value-book = { $value }, livre
value-holds-den = tanière assurée
value-faces-den = laisse une tanière
value-win = { $moves ->
        [one] gagne en { $moves } coup
       *[other] gagne en { $moves } coups
    }
value-loss = { $moves ->
        [one] perd en { $moves } coup
       *[other] perd en { $moves } coups
    }
value-exact = { $value }, exact
value-estimate = { $value }, estimé
value-forced-win = { $value }, gagne
value-forced-loss = { $value }, perd
value-forced-draw = { $value }, partie nulle

review = Bilan
review-start = Faire le bilan
review-again = Bilan de ces coups
review-outdated = Ce bilan vient d’une ancienne version de Pasu.
review-redo = Refaire le bilan
verdict-no-fault-found = aucune erreur n’a été trouvée dans { $played }
verdict-unsure = { $reason } (l’ordinateur n’en est pas sûr)
review-note = L’ordinateur revoit chaque coup et montre où la partie s’est jouée.
review-progress = Coups revus : { $done } sur { $total }
review-click = Cliquez sur la courbe pour aller à un coup.
review-turned = { $Side }, dernière vraie chance au coup { $number } : { $reason }
review-den = Dès le coup { $number }, les léopards étaient sûrs d’avoir une tanière, un abri.
review-graph = Qui menait après chaque coup
review-graph-chances = Les chances de gain de chaque camp après chaque coup
graph-chance = { $side } : { $percent } %
graph-den = { $side } : tanière
graph-sure = { $side } : gain forcé
review-stopped = Arrêté après { $done } coups sur { $total }
review-better = Voir le meilleur coup
review-correction = Avant l’erreur : « ? » a été joué, et l’anneau bleu valait mieux.
no-mistakes = Aucune erreur
previous-mistake = Erreur précédente
next-mistake = Erreur suivante
try-again = Réessayer d’ici
summary = Résumé
summary-best = Bons coups
summary-slips = Petites erreurs
summary-mistakes = Erreurs
summary-blunders = Grosses erreurs

comment = Commentaire
comment-hint = Commenter cette position
mark-good = Bon coup
mark-mistake = Erreur
mark-blunder = Grosse erreur
line-menu = Plus pour ce coup…
make-main-line = En faire la vraie partie
delete-from-here = Supprimer à partir de ce coup

sample-game = Étudier une partie commentée
