### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/board.ftl, and the glossary is in docs/reference/translating.md.

seeds-cowrie = Cauris
seeds-tamarind = Graines de tamarin
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate

board-in-hand = à poser
board-taken = prises
steps-left = { $steps ->
        [one] pas restant
       *[other] pas restants
    }
board-den = tanière

picture-width = une image peut faire de 1 à { $widest } pixels de large, et non { $width }
picture-failed = l’image n’a pas pu être dessinée : { $cause }

spot-seeds = { $seeds ->
        [0] { $hole }, vide
        [one] { $hole }, 1 graine
       *[other] { $hole }, { $seeds } graines
    }
spot-kasi = { $hole }, Kasi, { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }
spot-claimed = Revendiqué par { $side }
spot-blind = { $hole }, fermé
spot-covered = { $hole }, couvert
spot-leopard = { $point }, léopard
spot-cow = { $point }, vache
spot-empty = { $point }, libre
spot-selected = Pièce choisie
spot-target = La pièce choisie peut venir ici
spot-threatened = Un léopard peut prendre cette vache
spot-hint = Coup conseillé
spot-highlighted = Mis en évidence
spot-room = Les léopards peuvent venir ici
spot-den = Dans la tanière des léopards
spot-mistake = Le coup joué
spot-shortfall = { $seeds ->
        [0] Le meilleur coup
        [one] 1 graine de moins que le meilleur coup
       *[other] { $seeds } graines de moins que le meilleur coup
    }
spot-shortfall-estimate = { $seeds ->
        [0] Sans doute le meilleur coup
        [one] Environ 1 graine de moins que le meilleur coup
       *[other] Environ { $seeds } graines de moins que le meilleur coup
    }
spot-lead-lost = Le meilleur coup finit avec { $seeds } d’avance en plus
spot-lead-lost-estimate = Le meilleur coup finit avec environ { $seeds } d’avance en plus

sowing-lift = { $Side } { AGREE($side-is, you: "semez", other: "sème") } depuis { $hole }.
sowing-relay = { $Side } { AGREE($side-is, you: "ramassez", other: "ramasse") } le trou suivant, { $hole }, et { AGREE($side-is, you: "continuez", other: "continue") }.
sowing-onward = Le trou suivant, { $hole }, a des graines : { $side } { AGREE($side-is, you: "continuez", other: "continue") }.
sowing-run = Le trou suivant, { $hole }, est vide lui aussi : la prise continue.
sowing-cow = Une vache ! Les { $seeds } graines de { $hole } sont pour { $side }.
sowing-stop = Le trou suivant, { $hole }, est vide : on s’arrête.
sowing-stop-nothing = Le trou suivant, { $hole }, est vide, et il n’y a rien à prendre.
sowing-endless = On sèmerait sans fin : le tour s’arrête.
sowing-too-long = Déjà 1 000 poignées : le tour s’arrête.
sowing-kasi = Le trou suivant, { $hole }, est un Kasi : le tour est fini.
sowing-claim = { $Side } { AGREE($side-is, you: "revendiquez", other: "revendique") } le Kasi { $hole }.
sowing-claim-again = { $Side } { AGREE($side-is, you: "avez", other: "a") } déjà revendiqué le Kasi { $hole } : le tour est fini.
sowing-payout = { $Side } { AGREE($side-is, you: "recevez", other: "reçoit") } { $seeds ->
        [1] une graine
       *[other] { $seeds } graines
    } du Kasi { $hole }.
sowing-payout-shared = Le Kasi { $hole } donne { $seeds ->
        [1] une graine
       *[other] { $seeds } graines
    } à chacun.
sowing-payout-nothing = Le Kasi { $hole } a trop peu de graines pour payer.
sowing-unclaimed = Personne n’a revendiqué le Kasi { $hole } : il garde ses graines.
sowing-capture = { $Side } { AGREE($side-is, you: "prenez", other: "prend") } { $seeds ->
        [1] la graine
       *[other] les { $seeds } graines
    } de { $hole }.
sowing-pass = { $Side } { AGREE($side-is, you: "n’avez", other: "n’a") } rien à semer et { AGREE($side-is, you: "passez", other: "passe") }.
sowing-board-empty = Le plateau est vide : la manche { $round } est finie.
sowing-only-kasis = Seuls les Kasis ont encore des graines : la manche { $round } est finie.
sowing-row-empty = { $Side } { AGREE($side-is, you: "n’avez", other: "n’a") } rien à semer : la manche { $round } est finie.
sowing-repetition = La même position est revenue trois fois : la manche { $round } est finie et l’on partage le reste.
sowing-refill = { $Side } { AGREE($side-is, you: "remplissez votre rangée avec votre", other: "remplit sa rangée avec sa") } réserve.
sowing-blind = { $Side } ne { AGREE($side-is, you: "pouvez", other: "peut") } pas remplir { $hole }, qui est fermé.

sowed = { $Side } { AGREE($side-is, you: "avez", other: "a") } semé { $hole }.
sowed-and-captured = { $Side } { AGREE($side-is, you: "avez", other: "a") } semé { $hole } et pris { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }.
sowed-cows = { $Side } { AGREE($side-is, you: "avez", other: "a") } gagné { $cows ->
        [1] une vache
       *[other] { $cows } vaches
    }.
sowed-claim = { $Side } { AGREE($side-is, you: "avez", other: "a") } revendiqué le Kasi { $hole }.
sowed-reserve = { $Side } en { AGREE($side-is, you: "avez", other: "a") } { $seeds } en réserve.

moved-leopard-placed = Un léopard a été posé en { $point }.
moved-cow-placed = Une vache a été posée en { $point }.
moved-leopard = Un léopard est allé de { $from } à { $to }.
moved-cow = Une vache est allée de { $from } à { $to }.
moved-jump = Un léopard a sauté de { $from } à { $to } et pris la vache en { $over }.
moved-chain = Un léopard a sauté de { $from } à { $to } et pris { $cows } vaches.
chain-open = Sautez encore, ou cliquez sur le léopard pour vous arrêter.

board-sentences = { $first } { $second }
