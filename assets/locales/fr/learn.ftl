### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/learn.ftl, and the glossary is in docs/reference/translating.md.

learn-game = Leçon de { $game }
course = Leçons et problèmes
menu-course = Leçons et problèmes…
course-rules = Comment jouer
course-rules-note = Les règles, étape par étape.
course-missed = C’est ce qui vous échappe le plus en partie. Entraînez-vous ici.
course-goal = Battre le niveau { $level }
course-goal-note = Montez peu à peu. Ensuite : { $level }.
course-puzzles = Problèmes { $solved }/{ $total }
course-done = { $title }, terminé
course-start = Commencer la leçon
course-solve = Faire un problème
course-play = Affronter le niveau { $level }
puzzles-on = Problèmes : { $lesson }

drill = Le coup d’œil
drill-text = Les bons joueurs ne comptent jamais : ils jaugent un trou d’un coup d’œil. Regardez bien avant que les couvercles tombent. Chaque bonne réponse corse la question suivante.
drill-untimed = Sans chrono ni couvercles
drill-streak = Série en cours : { $streak }
drill-best = Votre record : { $streak }
drill-time = Temps restant pour regarder
drill-covered = Les trous sont couverts.
drill-ask-end = Vous semez { $hole }. Dans quel trou tombe la toute dernière graine ?
drill-ask-most = Lequel de vos trous vous rapporte le plus de graines{ $cow ->
        [none] {""}
       *[other] , vaches comprises
    } ?
drill-choose = Choisissez un trou sur le plateau.
drill-rows = Depuis S1 : { $south }. Depuis N1 : { $north }.
drill-right = Bravo !
drill-wrong = Pas cette fois : vous avez choisi { $hole }.
drill-answer-end = La dernière graine est tombée en { $hole }.
drill-answer-most = { $seeds ->
        [one] Le maximum est de { $seeds } graine, avec { $holes }.
       *[other] Le maximum est de { $seeds } graines, avec { $holes }.
    }

help = Aide
menu-help = Règles et aide…
help-history = Histoire
help-keys = Clavier
help-house-rules = Vos règles maison sont prises en compte. { $rules }.
help-before = Avant
help-after = Après : { $story }

help-board = Le plateau
help-board-text = Sud et Nord ont chacun une rangée de sept trous, et une réserve pour les graines gagnées. Chaque trou reçoit { $seeds } graines au départ{ $kasi ->
        [yes] , sauf le Kasi du milieu, qui en reçoit une
       *[no] {""}
    }. Sud commence. Sur un vrai plateau, il est interdit de compter les graines avant de jouer.
help-sowing = Semer
help-sowing-clockwise = Ramassez toutes les graines d’un de vos trous, et déposez-les une à une dans les trous suivants, en faisant le tour des deux rangées dans le sens horaire.
help-sowing-anticlockwise = Ramassez toutes les graines d’un de vos trous, et déposez-les une à une dans les trous suivants, en faisant le tour des deux rangées dans le sens antihoraire.
help-relay = Si le trou qui suit votre dernière graine n’est pas vide, ramassez-le et semez encore. Si cela ne finit jamais, ou si les poignées arrivent à 1 000, le tour finit sans prise.
help-capture = Prendre
help-capture-opposite = Si le trou qui suit votre dernière graine est vide, votre tour finit et vous prenez les graines en face de ce trou vide.
help-capture-beyond = Si le trou qui suit votre dernière graine est vide, votre tour finit et vous prenez les graines du trou d’après.
help-capture-onward = Si le trou qui suit votre dernière graine est vide, vous prenez les graines du trou d’après. S’il y en avait et que le trou suivant en contient, semez celles-ci à leur tour.
help-capture-run = Si le trou qui suit votre dernière graine est vide, vous prenez les graines du trou d’après. S’il y en avait et que le trou suivant est vide aussi, prenez encore de la même façon.
help-capture-both = Si le trou qui suit votre dernière graine est vide, votre tour finit. Vous prenez les graines du trou d’après, et celles qui lui font face.
help-cow = Les vaches
help-cow-owner = Exactement { $cow-size } graines dans un trou font une vache. Elle va aussitôt au propriétaire du trou, peu importe qui sème. Un trou rempli en début de manche n’est pas une vache.
help-cow-sower = Quand une graine porte un trou à { $cow-size } tout juste, c’est une vache. Elle va aussitôt au joueur qui sème. Un trou rempli en début de manche n’est pas une vache.
help-cow-none = Cette partie se joue sans vaches : les graines restent dans leur trou, quel que soit leur nombre.
help-kasi = Le Kasi
help-kasi-text = S4 et N4 sont des cagnottes. On sème dans un Kasi comme ailleurs, mais il n’est jamais ramassé, pris ni fermé, et ne fait pas de vache. Si le trou qui suit votre dernière graine est un Kasi, votre tour finit.
help-kasi-claim = Si le trou qui suit votre dernière graine est vide et que le suivant est un Kasi, dans l’une ou l’autre rangée, vous revendiquez ce Kasi au lieu de prendre : il vous paiera à la fin de la manche. Les deux joueurs peuvent revendiquer le même. On joue le Kasi de plusieurs façons, et ces règles les mélangent.
help-kasi-payout = Une rangée compte comme vide si seul son Kasi a des graines. La manche finie, un Kasi revendiqué donne toutes ses graines sauf une à qui l’a revendiqué, ou des parts égales aux deux joueurs. Le reste attend la manche suivante, et les revendications tombent.
help-round = La fin d’une manche
help-round-board-empty = Un joueur qui n’a rien à semer passe son tour. La manche finit quand le plateau est vide.
help-round-row-empty = La manche finit quand celui qui doit jouer n’a rien à semer. L’adversaire prend le reste.
help-repetition = Si une position revient trois fois, la manche finit et l’on partage les graines du plateau. S’il en reste une, elle va au joueur qui n’a pas ouvert la manche.
help-blind = La manche suivante
help-refill = Remplissez votre rangée avec votre réserve, à { $seeds } graines par trou, en partant du trou 1{ $kasi ->
        [yes] {" "}et en sautant le Kasi
       *[no] {""}
    }.
help-leftover-hole = Les dernières graines vont dans le trou suivant.
help-leftover-reserve = Les graines qui ne suffisent pas à remplir un trou restent en réserve.
help-leftover-cow = S’il y en a { $cow-size } tout juste, c’est une vache : elles reviennent aussitôt, et le trou reste ouvert.
help-blind-text = Les trous qui n’en reçoivent pas sont fermés pour la manche, et l’on n’y sème pas. Les joueurs ouvrent à tour de rôle.
help-winning = Gagner
help-winning-fill = Un joueur qui finit une manche avec moins de { $seeds } graines a perdu.
help-winning-kasi = Les graines restées dans un Kasi ne sont à personne. Si aucun joueur ne peut remplir un trou, la plus grosse réserve gagne.
help-winning-rounds = { $rounds ->
        [1] La partie se joue en une manche : qui a le plus de graines gagne, et à égalité la partie est nulle.
       *[other] Sinon, qui a le plus de graines après { $rounds } manches gagne, et à égalité la partie est nulle.
    }

help-pieces = Deux léopards affrontent 24 vaches. Les pièces se posent sur les points et suivent les lignes. On joue à tour de rôle, les léopards d’abord, et personne ne peut passer.
help-leopards = À leurs deux premiers coups, les léopards se posent chacun sur un point libre. Ensuite, un léopard avance sur un point libre voisin, ou saute par-dessus une vache sur le point libre juste derrière, sur la même ligne, et la prend.
help-must-capture-no = Un léopard n’est pas obligé de sauter.
help-must-capture-yes = Si un léopard peut sauter, le saut est obligatoire.
help-chains-no = On ne saute qu’une fois par coup.
help-chains-yes = Un léopard peut enchaîner les sauts dans un même coup. Cliquez dessus pour l’arrêter plus tôt.
help-cows = À leurs 24 premiers coups, les vaches se posent une à une sur un point libre. Alors seulement, une vache peut avancer sur un point libre voisin. Les vaches ne sautent jamais.
help-winning-cows = Les vaches gagnent quand aucun léopard ne peut bouger.
help-winning-leopards = Les léopards gagnent quand ils ont pris { $kills } vaches, ou quand les vaches ne peuvent plus bouger.
help-patience-capture = Ils gagnent aussi si les vaches font { $steps } pas, après la dernière pose ou prise, sans les enfermer.
help-patience-placement = Ils gagnent aussi si les vaches font { $steps } pas, après la dernière pose, sans les enfermer. Une prise ne remet pas le compte à zéro.
help-patience-unlimited = Les vaches ont tout leur temps.
help-dens-text = Chaque triangle a une porte : c5, e3, e7 ou g5. Une fois toutes les vaches posées, deux léopards prudents dans un triangle qui compte deux vaches au plus ne peuvent jamais être enfermés. C’est une tanière, un abri que Pasu colore pendant la partie. Les vaches doivent donc fermer la porte à temps, ou encombrer le triangle tant qu’il en reste à poser.

help-history-pallankuli = Pallankuli, ou Pallanguzhi, signifie « nombreux trous » en tamoul. C’est un jeu de la famille des mancalas, pratiqués dans toute l’Afrique et l’Asie ; on l’appelle aliguli mane en kannada et vamana guntalu en télougou. Par tradition, c’est surtout un jeu de femmes, qui se joue avec des cauris ou des graines de tamarin, sur un plateau de bois ou dans des trous creusés dans le sol. Ses règles changent d’une famille à l’autre.
help-history-deviyan = Le Deviyan Keliya, ou Diviyan Keliya, est le jeu des vaches et des léopards du Sri Lanka. Son plateau, une grille carrée avec un triangle de chaque côté, est décrit par H. Parker dans Ancient Ceylon (1909). La tradition dit que des léopards qui ont pris huit vaches ne peuvent que gagner ; les règles classiques de Pasu arrêtent là la partie.

help-marks = Signes
help-marks-review = Le bilan met un signe rond à côté de chaque coup qui aurait pu être meilleur :
help-marks-graph = La courbe montre qui menait après chaque coup. Un rond est une erreur, un losange une grosse erreur.
help-marks-score = La note dit si les coups d’un joueur étaient bons. 100 % veut dire qu’aucune erreur n’a été trouvée.
help-marks-own = Dans « Étudier », vous pouvez mettre vous-même un signe sur un coup :
help-marks-gain = Dans la liste des coups, un nombre vert comme +7 est ce que le coup a gagné. Le nombre en orange est ce qu’il a donné à l’autre camp.
help-marks-holes = Au Pallankuli, ★ marque le meilleur trou. ▼3 marque un trou qui vaut 3 graines de moins, et ~ veut dire que l’ordinateur n’est pas sûr.
help-marks-points = Au Deviyan Keliya, un nombre sur un point est la chance de gagner en y jouant. W5 gagne en 5 coups, L3 perd en 3. Un « ! » rouge marque une vache en danger. Dans la liste des coups, e5 est une pose, e5-e6 un pas, et e5xe7 un saut.

help-keys-board = Sur le plateau
help-keys-window = Partout dans une partie
help-key-sow = Semer ce trou de votre rangée
help-key-focus = Aller au bouton, trou ou point suivant
help-key-arrows = Parcourir le plateau
help-key-choose = Choisir le trou ou le point
help-key-skip = Passer à la fin du coup
help-key-cancel = Reposer la pièce, ou quitter le plateau

editor = Créer une position
menu-editor = Créer une position…
editor-add-seed = Ajouter
editor-add-five = En ajouter cinq
editor-take-seed = Retirer
editor-empty = Vider
editor-blind = Fermer
editor-leopard = Léopard
editor-cow = Vache
editor-remove = Retirer
editor-tool-note = Choisissez un outil, puis cliquez sur le plateau. Un clic droit, ou Maj, retire.
editor-opener = A ouvert la manche
editor-reserve = Réserve de { $side }
editor-claims = { $hole } revendiqué par
editor-in-hand = Vaches à poser
editor-steps = Nombre de pas faits
editor-clear = Tout vider
editor-reset = Réinitialiser
editor-notation = La position en texte
editor-possible = Cette position est possible. Camp qui joue : { $side }.
editor-impossible = Impossible. { $reason }
editor-over = La partie est déjà finie : { $reason }. Changez le plateau pour jouer à partir d’ici.
editor-play = Jouer d’ici
editor-analyse = L’étudier
editor-you-move = Vous prenez le camp qui doit jouer.
