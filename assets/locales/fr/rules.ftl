### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/rules.ftl, and the glossary is in docs/reference/translating.md.

game-pallankuli = Pallankuli
game-deviyan = Deviyan Keliya
side-south = Sud
side-north = Nord
side-leopards = Léopards
side-cows = Vaches

unknown-game = « { $name } » n’est pas un jeu connu de Pasu : les jeux sont pallankuli et deviyan
unknown-rule = le { $game } n’a pas de règle maison « { $key } » : ses règles sont { $known }
unknown-rule-value = la règle maison « { $key } » ne peut pas valoir « { $value } » : ses valeurs sont { $known }

not-a-hole = « { $text } » n’est pas un trou : les trous vont de S1 à S7 et de N1 à N7
not-a-deviyan-move = « { $text } » n’est pas un coup : écrivez e5 pour poser, e5-e6 pour avancer ou e5xe7 pour sauter
not-a-point = le plateau n’a pas de point « { $text } »

illegal-game-over = la partie est finie
illegal-not-your-hole = le trou { $hole } est dans l’autre rangée, et c’est à { $mover } de jouer
illegal-blind-hole = le trou { $hole } est fermé pour cette manche
illegal-kasi = le trou { $hole } est un Kasi, que l’on ne sème jamais
illegal-empty-hole = le trou { $hole } est vide
illegal-leopards-turn = c’est aux léopards de jouer
illegal-cows-turn = c’est aux vaches de jouer
illegal-leopard-in-hand = aucun léopard ne bouge avant que les deux soient posés
illegal-cows-in-hand = aucune vache ne bouge avant que les 24 soient posées
illegal-leopards-placed = les deux léopards sont posés : il faut en déplacer un
illegal-cows-placed = toutes les vaches sont posées : il faut en déplacer une
illegal-no-piece = il n’y a pas de pièce en { $point }
illegal-point-taken = le point { $point } est occupé
illegal-not-neighbours = { $to } n’est pas voisin de { $from } sur une ligne
illegal-jump-as-step = c’est un saut, qui s’écrit { $from }x{ $to }
illegal-must-capture = un des léopards peut sauter, donc il faut sauter
illegal-cow-jump = les vaches ne sautent jamais
illegal-chain = un léopard ne saute qu’une fois par coup
illegal-not-in-line = { $to } n’est pas à deux points de { $from } sur une même ligne
illegal-no-cow = il n’y a pas de vache à sauter en { $point }

position-not-pallankuli = « { $text } » n’est pas une position de Pallankuli, qui s’écrit comme 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S
position-not-deviyan = « { $text } » n’est pas une position de Deviyan Keliya, qui s’écrit comme c5,e5/d4,e6,f6 21 L 0
position-not-a-side = « { $text } » n’est pas un camp : écrivez { $first } ou { $second }
position-not-seeds = « { $text } » n’est pas un nombre de graines possible
position-not-cows = « { $text } » n’est pas un nombre possible de vaches à poser
position-not-steps = « { $text } » n’est pas un nombre de pas possible
position-row-length = la rangée de { $side } doit avoir 7 trous, et non { $found }
position-seed-total = il faut { $wanted } graines en tout, et non { $found } ; ajoutez-en ou retirez-en
position-cow-in-hole = le trou { $hole } contient { $seeds } graines, qui auraient été prises comme vache ; ajoutez ou retirez une graine
position-kasi-empty = le trou { $hole } est un Kasi, qui n’est jamais vide ni fermé ; mettez-y une graine
position-claim-without-kasi = le trou { $hole } est revendiqué, mais ces règles n’ont pas de Kasi
position-claim-after-end = la partie est finie, personne ne peut revendiquer un Kasi ; retirez ce droit
position-row-blind = tous les trous de { $side } sont fermés ; ouvrez-en un
position-blind-before-open = { $blind } est fermé mais { $open } est ouvert : les trous fermés sont les derniers de leur rangée ; ouvrez { $blind } ou fermez { $open }
position-two-pieces = il y a deux pièces en { $point }
position-too-many-leopards = il y a { $found } léopards, et le jeu en compte deux
position-too-many-cows = il y a { $found } vaches sur le plateau et à poser, et le jeu en compte 24 ; retirez-en
position-steps-too-early = les pas ne comptent qu’une fois toutes les vaches posées ; mettez les pas à 0
position-missing-leopard = il manque un léopard : les deux se posent aux deux premiers tours

ending-equal-seeds = chacun a { $seeds } graines
ending-more-seeds = { $winner } { AGREE($winner-is, you: "avez", other: "a") } le plus de graines, { $most } à { $least }
ending-cannot-fill = { $loser } { AGREE($loser-is, you: "n’avez", other: "n’a") } { $seeds ->
        [0] plus de graines
        [one] qu’une graine, trop peu pour remplir un trou
       *[other] que { $seeds } graines, trop peu pour remplir un trou
    }
ending-enclosed = les léopards sont enfermés et ne peuvent plus bouger
ending-cows-taken = les léopards ont pris { $cows } vaches
ending-cows-cannot-move = les vaches ne peuvent plus bouger
ending-out-of-patience = les vaches n’ont pas enfermé les léopards en { $steps } pas
