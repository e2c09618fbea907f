fault-gives-capture = après { $played }, { $side } { AGREE($side-is, you: "pouvez", other: "peut") } prendre { $seeds ->
        [1] la graine
       *[other] { $seeds } graines
    } en { $hole }
fault-gives-cow = après { $played }, { $side } { AGREE($side-is, you: "gagnez", other: "gagne") } { $cows ->
        [1] une vache en { $hole }
       *[other] { $cows } vaches
    }
fault-gives-claim = après { $played }, { $side } { AGREE($side-is, you: "pouvez", other: "peut") } revendiquer le Kasi { $hole }
fault-gives-seeds = après { $played }, { $side } { AGREE($side-is, you: "gagnez", other: "gagne") } { $seeds } graines de plus qu’après un meilleur coup
fault-misses-capture = { $played } manque l’occasion de prendre { $seeds ->
        [1] la graine
       *[other] { $seeds } graines
    } en { $hole }
fault-misses-cow = { $played } manque l’occasion d’avoir { $cows ->
        [1] une vache en { $hole }
       *[other] { $cows } vaches
    }
fault-misses-claim = { $played } manque l’occasion de revendiquer le Kasi { $hole }
fault-misses-seeds = { $played } manque l’occasion de gagner { $seeds } graines de plus
fault-unnamed = { $played } est le tournant de la partie
fault-game = { $played } perd la partie
fault-enclosed = { $played } laisse les vaches enfermer les léopards
fault-missed-win = { $played } manque la victoire
fault-cow = { $played } perd la vache en { $point }
fault-cow-placed = { $played } met une vache là où elle peut être sautée
fault-cow-soon = { $played } coûtera bientôt une vache
fault-missed-cow = { $played } laisse filer la vache en { $point }
fault-missed-cow-soon = { $played } manque le gain d’une vache
fault-door-open = { $cows ->
        [0] { $played } laisse { $door } ouverte
        [1] { $played } laisse { $door } ouverte avec une vache à poser
       *[other] { $played } laisse { $door } ouverte avec { $cows } vaches à poser
    }
fault-triangle-open = { $played } laisse { $triangle } ouvert aux léopards
fault-allows-den = { $played } laisse les léopards faire leur tanière dans { $triangle }
fault-parted = { $played } laisse les vaches séparer les deux léopards
fault-too-soon = { $played } entre trop tôt dans { $triangle }, avec { $cows } vaches encore à poser
fault-door-shut = { $played } laisse les vaches interdire { $door } aux léopards
fault-missed-den = { $played } manque une tanière dans { $triangle }
fault-leaves-den = { $played } abandonne la tanière dans { $triangle }
fault-room = { $played } donne aux léopards { $points } places où aller
fault-cramped = { $points ->
        [0] { $played } permet aux vaches de ne laisser aucune place aux léopards
        [1] { $played } permet aux vaches de ne laisser qu’une place aux léopards
       *[other] { $played } permet aux vaches de ne laisser que { $points } places aux léopards
    }

story-sows = { $Side } { AGREE($side-is, you: "semez", other: "sème") } { $hole }.
story-sows-idly = { $Side } { AGREE($side-is, you: "semez", other: "sème") } { $hole } sans rien prendre.
story-cows = { $cows ->
        [1] Cela fait une vache en { $hole } : { $seeds } graines pour { $side }.
       *[other] Cela fait { $cows } vaches : { $seeds } graines pour { $side }.
    }
story-share = La manche est finie : { $seeds } de plus pour { $side }.
story-leaves-calf = Il reste { $seeds } graines en { $hole }, une de moins qu’une vache.
story-leaves-heap = Il reste un tas de { $seeds } en { $hole }.
story-score = Cela fait { $seeds } pour { $side }, et { $others } pour { $other }.
story-score-claims = Avec les Kasis revendiqués, cela fait { $seeds } pour { $side }, et { $others } pour { $other }.
story-cow-goes = Une vache va en { $point }.
story-leopard-goes = Un léopard va en { $point }.
story-jumps = Un léopard saute la vache en { $point }.
story-exposed = Un léopard est à côté de la vache en { $point }, et derrière elle { $free } est libre.
story-saves = Cela sauve la vache qui était en danger en { $point }.
story-threatens = { $cows ->
        [1] La vache en { $points } est maintenant en danger.
       *[other] { $cows } vaches sont en danger à la fois : { $points }.
    }
story-goes-on = La partie continue.
story-cows-taken = { $cows ->
        [0] Aucune vache n’est prise.
        [1] Une vache est prise.
       *[other] { $cows } vaches sont prises.
    }
story-together = Un léopard peut encore rejoindre l’autre.
story-apart = Les deux léopards sont séparés.
story-den = Les léopards sont sûrs d’avoir une tanière, un coin sûr, dans { $triangle }.
story-no-den = Les léopards n’ont pas encore de tanière, de coin sûr.
story-open = Les deux léopards peuvent entrer dans { $triangle }.
story-shut = Les vaches ont fermé ou rempli { $triangle }.
story-room = { $points ->
        [0] Les léopards n’ont plus de place où aller.
        [1] Les léopards n’ont plus qu’une place où aller.
       *[other] Les léopards ont encore { $points } places où aller.
    }

recap = À retenir
recap-start = Que retenir ?
recap-searching = Recherche des coups qui ont compté…
recap-show = Montrer
recap-retry = Réessayer
recap-replay = Revoir
recap-done = Retour à la partie
recap-end = C’est tout pour cette partie.
recap-none = Pasu n’a trouvé aucune erreur facile à voir.
recap-idea = Cette leçon vous aidera le plus :
moment-place = { $index } sur { $count } · { $player } · coup { $number }
moment-turned = C’est ce coup qui a coûté le plus cher. Les chances de gagner sont tombées de { $before } % à { $after } %.
moment-turned-unseen = C’est difficile à voir, mais ce coup a coûté le plus cher. Les chances de gagner sont tombées de { $before } % à { $after } %.
moment-ask = À vous : trouvez un meilleur coup que { $played }.
moment-better = Il fallait jouer { $better }.
moment-well-done = { $played } était bien joué !
moment-avoided = Un autre coup était moins bon : { $fault }.
retry-same = C’est le coup de la partie. Essayez-en un autre.
retry-best = Oui ! C’est le meilleur coup.
retry-as-good = Oui ! Ce coup vaut le meilleur.
retry-better = C’est mieux que dans la partie. Il y a encore mieux.
retry-no-better = Ce n’est pas mieux que dans la partie, même s’il est difficile de voir pourquoi.
recap-review = Le bilan juge chaque coup, même ceux qui sont difficiles à voir.
review-seen = { $fault } ; il fallait jouer { $best }
review-unseen = Même un joueur attentif pourrait ne pas le voir.

coach = Coach
coach-note = Montre ce qu’il faut surveiller, et propose de reprendre un coup après une erreur.
coach-first-games = Le coach vous aide pour vos premières parties. Décochez-le pour jouer sans lui.
coach-open = { $triangle } est ouvert aux deux léopards. Sa porte est { $door }.
coach-take-back = Reprendre le coup
coach-keep = Continuer
coach-waiting = Choisissez d’abord « { coach-take-back } » ou « { coach-keep } ».
coach-helped = avec le coach
