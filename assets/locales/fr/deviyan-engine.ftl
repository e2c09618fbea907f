### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/deviyan-engine.ftl, and the glossary is in docs/translating.md.

deviyan-hint-best = est le meilleur coup
deviyan-hint-only-move = est le seul coup possible
deviyan-hint-holds-out = résiste le plus longtemps
deviyan-hint-encloses = { $moves ->
        [1] enferme les léopards
       *[other] enferme les léopards en { $moves } coups
    }
deviyan-hint-saves = sauve la vache en { $point }
deviyan-hint-offers = offre la vache en { $point } comme appât
deviyan-hint-narrows = { $points ->
        [0] ne laisse aucun espace aux léopards
        [one] réduit l’espace des léopards à un point
       *[other] réduit l’espace des léopards à { $points } points
    }
deviyan-hint-covers = protège la vache en { $point }
deviyan-hint-blocks = interdit { $point } aux léopards
deviyan-hint-builds = renforce le troupeau sur un point sûr
deviyan-hint-regroups = prépare le troupeau à avancer
deviyan-hint-wins = { $moves ->
        [1] gagne la partie
       *[other] gagne en { $moves } coups
    }
deviyan-hint-last-cow = prend la dernière vache qu’il faut aux léopards
deviyan-hint-only-escape = est le seul moyen de ne pas être enfermé
deviyan-hint-takes = prend la vache en { $point }
deviyan-hint-takes-many = prend { $cows } vaches
deviyan-hint-forks = menace { $cows } vaches à la fois
deviyan-hint-threatens = menace la vache en { $point }
deviyan-hint-lair = place le léopard là où il est dur à enfermer
deviyan-hint-keeps-room = { $points ->
        [0] garde les léopards en mouvement
        [one] garde un point d’espace aux léopards
       *[other] garde { $points } points d’espace aux léopards
    }

deviyan-loss-best = { $played } était le meilleur coup
deviyan-loss-none = { $played } valait à peu près { $best }
deviyan-loss-slower = { $moves ->
        [1] { $played } gagne encore ; { $best } gagnait un coup plus tôt
       *[other] { $played } gagne encore ; { $best } gagnait { $moves } coups plus tôt
    }
deviyan-loss-sooner = { $moves ->
        [1] { $played } perd, comme tout autre coup ; { $best } tenait un coup de plus
       *[other] { $played } perd, comme tout autre coup ; { $best } tenait { $moves } coups de plus
    }
deviyan-loss-game = { $played } perd la partie ; il fallait jouer { $best }
deviyan-loss-enclosed = { $played } laisse les vaches enfermer les léopards ; il fallait jouer { $best }
deviyan-loss-missed-win = { $moves ->
        [1] { $played } manque la victoire ; { $best } gagnait aussitôt
       *[other] { $played } manque la victoire ; { $best } gagnait en { $moves } coups
    }
deviyan-loss-cows = { $cows ->
        [1] { $played } perd une vache ; il fallait jouer { $best }
       *[other] { $played } perd { $cows } vaches ; il fallait jouer { $best }
    }
deviyan-loss-missed-cows = { $cows ->
        [1] { $played } laisse filer une vache ; il fallait jouer { $best }
       *[other] { $played } laisse filer { $cows } vaches ; il fallait jouer { $best }
    }
deviyan-loss-points = { $played } coûte { $points } au score, où une vache vaut 100 ; il fallait jouer { $best }
