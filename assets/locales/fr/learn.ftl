### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/learn.ftl, and the glossary is in docs/translating.md.

learn-to-play = Apprendre
learn-game = Leçon de { $game }

lesson-step = Étape { $number } sur { $total }
lesson-back = Retour
lesson-next = Suivant
lesson-again = Recommencer
lesson-miss = Ce coup est permis, mais reprenons-le pour essayer celui qui est marqué.
lesson-end = À vous de jouer !
lesson-play = Faire une partie

lesson-pallankuli-board = Récoltez le plus de graines
lesson-pallankuli-board-text = Vous êtes Sud, et la rangée la plus proche est à vous. Les graines gagnées vont dans votre réserve, le creux de votre côté.
lesson-pallankuli-sow = Semez
lesson-pallankuli-sow-text = À votre tour, ramassez toutes les graines d’un de vos trous. Elles tombent une à une dans les trous suivants.
lesson-pallankuli-sow-task = Cliquez sur le trou marqué, S5, ou tapez 5.
lesson-pallankuli-sow-done = Bien semé ! Les graines ont suivi votre rangée, puis celle de Nord.
lesson-pallankuli-relay = Continuez
lesson-pallankuli-relay-text = Quand votre main est vide, regardez le trou suivant. S’il a des graines, ramassez-les et semez encore. C’est un relais.
lesson-pallankuli-relay-task = Semez S1, et regardez S4.
lesson-pallankuli-relay-done = Votre dernière graine est tombée en S3 : vous avez ramassé S4 et continué. On ne s’arrête que devant un trou vide.
lesson-pallankuli-capture = Prenez
lesson-pallankuli-capture-text = Quand le trou suivant est vide, votre tour finit et vous prenez toutes les graines en face de ce trou vide.
lesson-pallankuli-capture-task = Semez S2.
lesson-pallankuli-capture-done = S5 était vide : les neuf graines d’en face sont à vous !
lesson-pallankuli-cow = Quatre font une vache
lesson-pallankuli-cow-text = Quand une graine porte un trou à quatre tout juste, c’est une vache. Elle va aussitôt au propriétaire du trou, peu importe qui sème.
lesson-pallankuli-cow-task = Semez S3, et regardez les trous à trois graines.
lesson-pallankuli-cow-done = Une vache pour vous en S6, et une pour Nord en N1. Attention à qui vous nourrissez !
lesson-pallankuli-choose = À vous de choisir
lesson-pallankuli-choose-text = Nord a un beau tas en N2. Le trou d’en face, S6, est vide.
lesson-pallankuli-choose-task = Trouvez le trou qui prend ce tas.
lesson-pallankuli-choose-done = Douze graines ! Vous avez fini juste avant le trou vide.
lesson-pallankuli-choose-miss = Pas tout à fait. Votre dernière graine doit tomber en S5, juste avant le trou vide. Essayez encore.
lesson-pallankuli-pass = Pas de graines, pas de coup
lesson-pallankuli-pass-text = Quand on a sa rangée vide, on passe son tour.
lesson-pallankuli-pass-task = Semez S2 pour prendre les dernières graines de Nord.
lesson-pallankuli-pass-done = Nord n’a rien à semer : c’est encore à vous.
lesson-pallankuli-blind = Les trous fermés
lesson-pallankuli-blind-text = Quand le plateau est vide, la manche est finie. Chacun remplit sa rangée avec sa réserve, à six graines par trou.
lesson-pallankuli-blind-task = Semez S3 pour faire la dernière vache.
lesson-pallankuli-blind-done = Nord n’a pu remplir que cinq trous. Les deux autres sont fermés pour cette manche : un bâtonnet les marque, et l’on n’y sème pas.
lesson-pallankuli-end = Pour gagner, ayez le plus de graines après la dernière manche, ou n’en laissez pas assez à l’adversaire pour remplir un trou. Dans une vraie partie, personne ne compte : on juge à l’œil.

lesson-deviyan-board = Léopards et vaches
lesson-deviyan-board-text = Un joueur a deux léopards, qui chassent. L’autre a 24 vaches, qui cherchent à les enfermer. Vous essaierez les deux camps.
lesson-deviyan-place = Posez
lesson-deviyan-place-text = Au départ, le plateau est vide. Chacun à son tour pose une pièce sur un point libre, les léopards d’abord.
lesson-deviyan-place-task = Posez un léopard sur le point marqué, e5.
lesson-deviyan-place-done = Bonne place ! La première vache est arrivée aussi. On pose ensuite le second léopard, et la chasse commence.
lesson-deviyan-step = Avancez
lesson-deviyan-step-text = Une fois les deux léopards posés, l’un d’eux avance à chaque tour, le long d’une ligne, jusqu’au point libre voisin.
lesson-deviyan-step-task = Cliquez sur le léopard en e5, puis sur le point e6.
lesson-deviyan-step-done = C’est cela. Pendant ce temps, les vaches arrivent, une par tour.
lesson-deviyan-jump = Sautez
lesson-deviyan-jump-text = Un léopard prend une vache en sautant par-dessus, en ligne droite, sur le point libre juste derrière.
lesson-deviyan-jump-task = Sautez de e5 à e7.
lesson-deviyan-jump-done = Attrapée ! Les léopards gagnent quand ils ont pris huit vaches.
lesson-deviyan-protect = Protégez
lesson-deviyan-protect-text = Vous voici du côté des vaches, et celle en e6 est en danger. Elle ne peut pas fuir : aucune ne bouge avant que les 24 soient posées.
lesson-deviyan-protect-task = Posez une vache là où le léopard retomberait.
lesson-deviyan-protect-done = Sauvée ! Le léopard n’a plus où retomber. L’union fait la force des vaches.
lesson-deviyan-protect-miss = Le point derrière elle, e7, était encore libre. Essayez encore.
lesson-deviyan-herd = Le troupeau avance
lesson-deviyan-herd-text = Une fois toutes posées, les vaches avancent comme les léopards. Elles ne sautent jamais.
lesson-deviyan-herd-task = Amenez une vache en e7, pour bloquer les léopards dans le triangle.
lesson-deviyan-herd-done = La barrière est fermée, et les léopards manquent de place.
lesson-deviyan-enclose = Enfermez
lesson-deviyan-enclose-text = Les vaches gagnent quand aucun léopard ne peut avancer ni sauter.
lesson-deviyan-enclose-task = Trouvez le coup qui ne laisse aucune issue aux léopards.
lesson-deviyan-enclose-done = Enfermés ! Les vaches ont gagné.
lesson-deviyan-enclose-miss = Un léopard pouvait encore aller en g9. Essayez d’occuper ce point.
lesson-deviyan-end = Avec les léopards, prenez huit vaches. Avec les vaches, restez groupées et serrez les rangs. Pour votre première partie, vous aurez les léopards.

drill = Le coup d’œil
drill-text = Les bons joueurs ne comptent jamais : ils jaugent un trou d’un coup d’œil. Regardez bien avant que les couvercles tombent. Chaque bonne réponse corse la question suivante.
drill-untimed = Sans chrono ni couvercles
drill-streak = Série en cours : { $streak }
drill-best = Votre record : { $streak }
drill-time = Temps restant pour regarder
drill-covered = Les trous sont couverts.
drill-ask-end = Vous semez { $hole }. Dans quel trou tombe la toute dernière graine ?
drill-ask-most = Lequel de vos trous rapporte le plus de graines, vaches comprises ?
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
menu-help = Règles et touches…
help-history = Histoire
help-keys = Clavier
help-house-rules = Vos règles maison sont prises en compte. { $rules }.
help-before = Avant
help-after = Après : { $story }

help-board = Le plateau
help-board-text = Sud et Nord ont chacun une rangée de sept trous, et une réserve pour les graines gagnées. Chaque trou reçoit { $seeds } graines au départ. Sud commence. Il est interdit de compter les graines avant de jouer.
help-sowing = Semer
help-sowing-clockwise = Ramassez toutes les graines d’un de vos trous, et déposez-les une à une dans les trous suivants, en faisant le tour des deux rangées dans le sens horaire.
help-sowing-anticlockwise = Ramassez toutes les graines d’un de vos trous, et déposez-les une à une dans les trous suivants, en faisant le tour des deux rangées dans le sens antihoraire.
help-relay = Si le trou qui suit votre dernière graine n’est pas vide, ramassez-le et semez encore. Si les relais tournent sans fin, ou s’il y en a 1 000, le tour finit sans prise.
help-capture = Prendre
help-capture-opposite = Si le trou qui suit votre dernière graine est vide, votre tour finit et vous prenez les graines en face de ce trou vide.
help-capture-beyond = Si le trou qui suit votre dernière graine est vide, votre tour finit et vous prenez les graines du trou d’après.
help-capture-both = Si le trou qui suit votre dernière graine est vide, votre tour finit. Vous prenez les graines du trou d’après, et celles qui lui font face.
help-cow = Les vaches
help-cow-owner = Quand une graine porte un trou à quatre tout juste, c’est une vache. Elle va aussitôt au propriétaire du trou, peu importe qui sème.
help-cow-sower = Quand une graine porte un trou à quatre tout juste, c’est une vache. Elle va aussitôt au joueur qui sème.
help-cow-none = Cette partie se joue sans vaches : quatre graines dans un trou y restent.
help-round = La fin d’une manche
help-round-board-empty = Un joueur qui n’a rien à semer passe son tour. La manche finit quand le plateau est vide.
help-round-row-empty = La manche finit quand celui qui doit jouer n’a rien à semer. L’adversaire prend le reste.
help-repetition = Si une position revient trois fois, la manche finit et l’on partage les graines du plateau. S’il en reste une, elle va au joueur qui n’a pas ouvert la manche.
help-blind = La manche suivante
help-blind-text = Remplissez votre rangée avec votre réserve, à { $seeds } graines par trou, en partant du trou 1. Les dernières graines vont dans le trou suivant. Les trous qui n’en reçoivent pas sont fermés pour la manche, et l’on n’y sème pas. Les joueurs ouvrent à tour de rôle.
help-winning = Gagner
help-winning-fill = Un joueur qui finit une manche avec moins de { $seeds } graines a perdu.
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

help-history-pallankuli = Pallankuli, ou Pallanguzhi, signifie « nombreux trous » en tamoul. C’est un jeu de la famille des mancalas, pratiqués dans toute l’Afrique et l’Asie ; on l’appelle aliguli mane en kannada et vamana guntalu en télougou. Par tradition, c’est surtout un jeu de femmes, qui se joue avec des cauris ou des graines de tamarin, sur un plateau de bois ou dans des trous creusés dans le sol. Ses règles changent d’une famille à l’autre.
help-history-deviyan = Le Deviyan Keliya, ou Diviyan Keliya, est le jeu des vaches et des léopards du Sri Lanka. Son plateau, une grille carrée avec un triangle de chaque côté, est décrit par H. Parker dans Ancient Ceylon (1909). La tradition dit que des léopards qui ont pris huit vaches ne peuvent que gagner ; les règles classiques de Pasu arrêtent là la partie.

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
editor-take-seed = Retirer
editor-empty = Vider
editor-blind = Fermer
editor-leopard = Léopard
editor-cow = Vache
editor-remove = Retirer
editor-tool-note = Choisissez un outil, puis cliquez sur le plateau. Un clic droit, ou Maj, retire.
editor-opener = A ouvert la manche
editor-reserve = Réserve de { $side }
editor-in-hand = Vaches en main
editor-steps = Pas déjà faits
editor-clear = Tout vider
editor-reset = Réinitialiser
editor-notation = La position en texte
editor-possible = Cette position est possible. Camp qui joue : { $side }.
editor-impossible = Impossible. { $reason }
editor-over = La partie est déjà finie : { $reason }.
editor-play = Jouer d’ici
editor-analyse = Analyser
editor-you-move = Vous prenez le camp qui doit jouer.
