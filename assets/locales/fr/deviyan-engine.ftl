### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/deviyan-engine.ftl, and the glossary is in docs/reference/translating.md.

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
        [0] ne laisse aux léopards aucune place où aller
        [one] ne laisse aux léopards qu’une place où aller
       *[other] ne laisse aux léopards que { $points } places où aller
    }
deviyan-hint-covers = protège la vache en { $point }
deviyan-hint-blocks = interdit { $point } aux léopards
deviyan-hint-builds = renforce le troupeau sur un point sûr
deviyan-hint-regroups = prépare le troupeau à avancer
deviyan-hint-shuts = ferme { $door }
deviyan-hint-bars = barre le chemin vers { $door }
deviyan-hint-fills = met une vache dans { $triangle }, dont les léopards veulent faire leur tanière
deviyan-hint-crowds = encombre trop { $triangle } pour une tanière
deviyan-hint-faces-den = en vaut un autre, car les léopards auront une tanière (un abri) quoi que fassent les vaches
deviyan-hint-makes-for = se dirige vers { $door }
deviyan-hint-reaches-den = assure une tanière (un abri) dans { $triangle }
deviyan-hint-holds-den = garde la tanière dans { $triangle }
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
        [one] garde aux léopards une place où aller
       *[other] garde aux léopards { $points } places où aller
    }

deviyan-loss-best = { $played } était le meilleur coup
deviyan-loss-none = { $played } valait à peu près { $best }
deviyan-loss-decided = { $played } change peu une partie presque jouée ; le meilleur coup était { $best }
deviyan-loss-slower = { $moves ->
        [1] { $played } gagne encore ; { $best } gagnait un coup plus tôt
       *[other] { $played } gagne encore ; { $best } gagnait { $moves } coups plus tôt
    }
deviyan-loss-sooner = { $moves ->
        [1] { $played } perd, comme tout autre coup ; { $best } tenait un coup de plus
       *[other] { $played } perd, comme tout autre coup ; { $best } tenait { $moves } coups de plus
    }
deviyan-loss-game = { fault-game } ; il fallait jouer { $best }
deviyan-loss-enclosed = { fault-enclosed } ; il fallait jouer { $best }
deviyan-loss-missed-win = { $moves ->
        [1] { fault-missed-win } ; { $best } gagnait aussitôt
       *[other] { fault-missed-win } ; { $best } gagnait en { $moves } coups
    }
deviyan-loss-cow = { fault-cow } ; il fallait jouer { $best }
deviyan-loss-cow-soon = { fault-cow-soon } ; il fallait jouer { $best }
deviyan-loss-exposes = { $played } expose la vache en { $point } à un saut ; il fallait jouer { $best }
deviyan-loss-missed-cow = { fault-missed-cow } ; il fallait jouer { $best }
deviyan-loss-missed-cow-soon = { fault-missed-cow-soon } ; il fallait jouer { $best }
deviyan-loss-door-open = { fault-door-open } ; il fallait jouer { $best }
deviyan-loss-triangle-open = { fault-triangle-open } ; il fallait jouer { $best }
deviyan-loss-allows-den = { fault-allows-den } ; il fallait jouer { $best }
deviyan-loss-parted = { fault-parted } ; il fallait jouer { $best }
deviyan-loss-too-soon = { fault-too-soon } ; il fallait jouer { $best }
deviyan-loss-door-shut = { fault-door-shut } ; il fallait jouer { $best }
deviyan-loss-missed-den = { fault-missed-den } ; { $best } l’assurait
deviyan-loss-leaves-den = { fault-leaves-den } ; { $best } la gardait
deviyan-loss-keeps-den = { $played } garde aux léopards une tanière assurée
deviyan-loss-faces-den = { $played } ne peut priver les léopards d’une tanière, pas plus qu’un autre coup
deviyan-loss-room = { fault-room } ; { $best } ne leur en laissait que { $fewer }
deviyan-loss-cramped = { fault-cramped } ; il fallait jouer { $best }
deviyan-loss-chance = { $played } fait tomber les chances de gagner de { $before } % à { $after } % ; il fallait jouer { $best }

door-north = la porte nord
door-east = la porte est
door-south = la porte sud
door-west = la porte ouest
triangle-north = le triangle nord
triangle-east = le triangle est
triangle-south = le triangle sud
triangle-west = le triangle ouest
