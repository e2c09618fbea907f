who-you = vous
who-person = { $name }
who-leopards = les léopards
who-cows = les vaches
who-character = { $level ->
        [1] le Lièvre
        [2] l’Écureuil
        [3] le Perroquet
        [4] le Singe
        [5] le Chacal
       *[6] l’Éléphant
    }
character = { $level ->
        [1] Lièvre
        [2] Écureuil
        [3] Perroquet
        [4] Singe
        [5] Chacal
       *[6] Éléphant
    }
character-and-strength = { $name } ({ $strength })
outcome-win = { $Winner } { AGREE($winner-is, you: "avez", many: "ont", other: "a") } gagné !
outcome-loss = Cette fois, { $winner } { AGREE($winner-is, you: "avez", many: "ont", other: "a") } gagné
final-score = { $Winner } { AGREE($winner-is, you: "finissez", other: "finit") } avec { $most } graines à { $least }.
score-lead = { $Leader } { AGREE($leader-is, you: "menez", many: "mènent", other: "mène") } { $most }–{ $least }
score-level = Égalité, { $wins }–{ $wins }
play-character = Défier { $rival }
sides-changed = Vous avez changé de camp pour cette partie.
comfort-round = { $Side } { AGREE($side-is, you: "avez", other: "a") } tout de même gagné la manche { $round }, avec { $seeds } graines.
comfort-haul = Au coup { $number }, { $side } { AGREE($side-is, you: "avez", other: "a") } pris { $seeds } graines en une fois.
comfort-cows = { $Side } { AGREE($side-is, you: "avez", many: "ont", other: "a") } tout de même pris { $cows ->
        [1] une vache
       *[other] { $cows } vaches
    }.
comfort-moves = { $Side } { AGREE($side-is, you: "avez", many: "ont", other: "a") } tenu { $moves } coups.
refill-heading = { $name } : { $seeds } graines
refill-full = { $seeds } graines remplissent { $holes ->
        [1] un trou
       *[other] { $holes } trous
    }.
refill-part = { $seeds ->
        [1] La dernière va
       *[other] Les { $seeds } dernières vont
    } en { $hole }.
refill-cow = Les { $seeds } dernières font une vache en { $hole } et retournent en réserve.
refill-too-few = { $seeds ->
        [1] La dernière ne remplit pas un trou et reste
       *[other] Les { $seeds } dernières ne remplissent pas un trou et restent
    } en réserve.
refill-spare = Il en reste { $seeds } en réserve.
holes-close = { $count ->
        [1] Un bâtonnet ferme
       *[other] Des bâtonnets ferment
    } { $holes }.
holes-reopen = On retire { $count ->
        [1] le bâtonnet
       *[other] les bâtonnets
    } de { $holes }.
holes-stay = { $holes } { $count ->
        [1] reste fermé
       *[other] restent fermés
    }.
round-kasi-paid = { $Side } { AGREE($side-is, you: "avez", other: "a") } reçu { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    } du Kasi { $hole }.
round-kasi-shared = Le Kasi { $hole } a été partagé entre { $south } et { $north } : { $seeds ->
        [1] une graine
       *[other] { $seeds } graines
    } chacun.
round-kasi-too-few = Le Kasi { $hole } avait trop peu de graines pour payer.
round-kasi-unclaimed = Personne n’a revendiqué le Kasi { $hole }, qui garde ses graines.
round-of = Manche { $round } sur { $rounds }
card-reserve = Réserve : { $seeds }
blind-holes-none = Trous fermés : aucun
card-in-hand = Vaches à poser : { $cows }
card-taken = Vaches prises : { $cows } sur { $kills }
standing-to-win = Encore { $seeds } pour gagner la manche
standing-round-won = La manche est acquise
standing-game-won = La partie est acquise
standing-fills = { $holes ->
        [0] Pas encore de quoi remplir un trou
        [one] De quoi remplir un trou
       *[other] De quoi remplir { $holes } trous
    }
standing-to-take = Encore { $cows ->
        [1] une vache
       *[other] { $cows } vaches
    } pour gagner
standing-to-enclose = Enfermer les léopards pour gagner
standing-room = { $points ->
        [0] Les léopards ne peuvent que sauter
        [one] Les léopards ont une place où aller
       *[other] Les léopards ont { $points } places où aller
    }
moves-show = Afficher les coups
moves-hide = Masquer les coups
setting-forced-moves = Jouer pour moi mon seul coup
forced-note = Quand un seul trou peut être semé, Pasu le sème sans attendre de clic.
forced-playing = { $Side } { AGREE($side-is, you: "n’avez", other: "n’a") } qu’un seul coup.
finish-round = Finir la manche
finish-round-why = Vos choix ne peuvent plus changer le vainqueur de cette manche.
finish-round-note = Pasu la termine en accéléré, avec les meilleurs coups pour vous.
finishing-round = Fin de la manche en accéléré…

## A game that is decided before its end

decided-sure = { $Winner } { AGREE($winner-is, you: "allez", many: "vont", other: "va") } gagner
decided-almost-sure = { $Winner } { AGREE($winner-is, you: "allez", many: "vont", other: "va") } sans doute gagner
decided-certain = Quoi qu’on joue, { $winner } { AGREE($winner-is, you: "finirez", many: "finiront", other: "finira") } avec plus de graines.
decided-hopeless = Il n’y a presque plus aucune chance pour { $side }.
decided-may-slip = Mais à ce niveau, votre adversaire peut encore se tromper.
decided-seeking = Recherche de la dernière vraie chance…
decided-last-chance = Le coup { $number } était la dernière vraie chance.
decided-play-on = Continuer
decided-go-back = Revenir au coup { $number }
decided-reconsider = Arrêter ou revenir…
decided-finish = Jouer jusqu’au bout
value-keeps-den = garde la tanière
value-den-stands = la tanière tient
