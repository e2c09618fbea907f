### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/lessons.ftl, and the glossary is in docs/reference/translating.md.

lesson-step = Étape { $number } sur { $total }
lesson-back = Retour
lesson-next = Suivant
lesson-skipped = Pour obtenir la coche, revenez faire les étapes que vous avez passées.
lesson-skip = Passer
lesson-rules = Règles : { $rules }
lesson-other-rules = Changer…
lesson-row = Étape { $number } : { $title }
lesson-row-done = Étape { $number } : { $title }, terminée
lesson-again = Recommencer
lesson-miss = Ce coup est permis, mais reprenons-le pour essayer celui qui est marqué.
lesson-end = À vous de jouer !
lesson-play = Faire une partie
lesson-sequel = Ensuite : { $lesson }
lesson-over = La leçon est finie !
lesson-remember = Pensez-y à la prochaine partie. { $rule }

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
lesson-deviyan-herd-task = Resserrez l’étau : amenez la vache de e4 en d4.
lesson-deviyan-herd-done = Les léopards manquent de place, et ne peuvent sauter aucune vache.
lesson-deviyan-enclose = Enfermez
lesson-deviyan-enclose-text = Les vaches gagnent quand aucun léopard ne peut avancer ni sauter.
lesson-deviyan-enclose-task = Trouvez le coup qui ne laisse aucune issue aux léopards.
lesson-deviyan-enclose-done = Enfermés ! Les vaches ont gagné.
lesson-deviyan-enclose-miss = Un léopard pouvait encore aller en g9. Essayez d’occuper ce point.
lesson-deviyan-limit = Comptez vos pas
lesson-deviyan-limit-text = Les pas des vaches sont comptés. Leur casier montre combien il en reste ; s’il n’y en a plus, les léopards gagnent.
lesson-deviyan-limit-task = Plus qu’un pas ! Amenez une vache en c5, là où les léopards retomberaient.
lesson-deviyan-limit-done = Juste à temps ! Aucun léopard ne peut avancer ni sauter.
lesson-deviyan-end = Avec les léopards, prenez huit vaches. Avec les vaches, gardez le troupeau groupé et resserrez l’étau. Pour votre première partie, vous aurez les léopards.

lesson-dens = Portes et tanières
lesson-dens-rule = Léopards : entrez dans un triangle aux dernières poses. Vaches : empêchez-les.
lesson-dens-miss = Ce coup leur laisse une tanière. Fermez la porte, ou remplissez le triangle : essayez le point marqué.
lesson-dens-door = Quatre portes
lesson-dens-door-text = Chaque triangle n’a qu’une entrée : le point où il touche le carré. Ce point est sa porte.
lesson-dens-door-task = Vous avez les vaches. Posez-en une sur la porte nord, e7.
lesson-dens-door-done = Fermée ! Aucun léopard ne peut plus y entrer d’un pas. Les autres portes sont c5, e3 et g5.
lesson-dens-den = Une tanière
lesson-dens-den-text = Vous avez maintenant les léopards. L’un est déjà dans le triangle, et il ne reste qu’une vache à poser.
lesson-dens-den-task = Allez de la porte en e8.
lesson-dens-den-done = La porte est fermée, et pourtant vous êtes à l’abri ! Une fois toutes les vaches posées, deux léopards dans un triangle avec deux vaches au plus ont une tanière.
lesson-dens-hold = Restez chez vous
lesson-dens-hold-text = Les vaches ne peuvent entrer qu’une à une. Dans une tanière, il y a toujours un point où aller ou une vache à prendre.
lesson-dens-hold-task = Sautez de d8 en f8.
lesson-dens-hold-done = Si vous jouez avec soin, on ne vous enfermera jamais ici. Gardez toujours de quoi bouger. Quand les vaches n’ont plus de pas, vous gagnez.
lesson-dens-shut = Laissez-les dehors
lesson-dens-shut-text = Vous reprenez les vaches, et il en reste une à poser. Les léopards sont tout près du triangle nord.
lesson-dens-shut-task = Trouvez le seul point qui les prive d’une tanière.
lesson-dens-shut-done = Bravo ! Ils restent dehors, et vous pouvez les serrer dans le carré.
lesson-dens-crowd = Jamais deux sans trois
lesson-dens-crowd-text = Les deux léopards sont entrés. Mais une nouvelle vache n’a pas besoin de porte : elle se pose n’importe où.
lesson-dens-crowd-task = Posez votre dernière vache pour qu’ils n’aient pas de tanière.
lesson-dens-crowd-done = Oui ! Avec une troisième vache dedans, ces léopards ne peuvent plus s’en tirer.

lesson-pallankuli-board = Récoltez le plus de graines
lesson-pallankuli-board-text = Vous êtes Sud, et la rangée la plus proche est à vous. Chaque trou reçoit { $seeds } graines{ $kasi ->
        [yes] , sauf le Kasi rouge du milieu
       *[no] {""}
    }. Les graines gagnées vont dans votre réserve, le creux de votre côté.
lesson-pallankuli-sow = Semez
lesson-pallankuli-sow-text = À votre tour, ramassez toutes les graines d’un de vos trous. Elles tombent une à une dans les trous suivants, { $direction ->
        [anticlockwise] de gauche à droite
       *[clockwise] de droite à gauche
    } sur votre rangée. Cela s’appelle semer.
lesson-pallankuli-sow-task = Cliquez sur le trou marqué, { $hole }, ou tapez { $number }.
lesson-pallankuli-sow-done = Bien semé ! Les graines ont continué dans la rangée de Nord.
lesson-pallankuli-relay = Continuez
lesson-pallankuli-relay-text = Quand votre main est vide, regardez le trou suivant. S’il a des graines, ramassez-les et semez encore.
lesson-pallankuli-relay-task = Semez { $hole }, et regardez { $next }.
lesson-pallankuli-relay-done = Votre dernière graine est tombée en { $last } : vous avez ramassé { $next } et continué jusque devant un trou vide.
lesson-pallankuli-capture = Prenez
lesson-pallankuli-capture-text = Quand le trou suivant est vide, vous cessez de semer et prenez toutes les graines { $capture ->
        [opposite] en face de ce trou vide
        [both] du trou d’après, et celles qui lui font face
       *[beyond] du trou d’après
    }.
lesson-pallankuli-capture-task = Semez { $hole }.
lesson-pallankuli-capture-done = { $next } était vide : les { $taken } graines de { $capture ->
        [both] { $first } et de { $second }
       *[other] { $first }
    } sont à vous !
lesson-pallankuli-choose = À vous de choisir
lesson-pallankuli-choose-text = Nord a un beau tas en { $first }. Pour le prendre, arrêtez-vous juste avant { $next }, qui est vide.
lesson-pallankuli-choose-task = Trouvez le trou qui prend ce tas.
lesson-pallankuli-choose-done = { $taken } graines ! Vous avez fini juste avant le trou vide.
lesson-pallankuli-choose-miss = Pas tout à fait. Votre dernière graine doit tomber en { $last }, juste avant le trou vide. Essayez encore.
lesson-pallankuli-onward = Prenez, puis continuez
lesson-pallankuli-onward-text = Après une prise, regardez encore le trou suivant. S’il a des graines, ramassez-les : votre tour continue.
lesson-pallankuli-onward-task = Semez { $hole }, et regardez { $second }.
lesson-pallankuli-onward-done = Vous avez pris { $first }. Comme { $second } avait des graines, vous avez continué de là.
lesson-pallankuli-run = Des prises en série
lesson-pallankuli-run-text = Après une prise, regardez encore le trou suivant. S’il est vide lui aussi, prenez le trou d’après, et ainsi de suite.
lesson-pallankuli-run-task = Semez { $hole }, et regardez { $first } et { $second }.
lesson-pallankuli-run-done = Vide, plein, vide, plein : { $taken } graines en un seul tour !
lesson-pallankuli-cow = Faites une vache
lesson-pallankuli-cow-text = Quand une graine porte un trou à { $cow-size } tout juste, c’est une vache. { $cow ->
        [sower] Elle va aussitôt au joueur qui sème, quelle que soit la rangée.
       *[owner] Elle va aussitôt au propriétaire du trou, peu importe qui sème.
    }
lesson-pallankuli-cow-task = Semez { $hole }, et regardez { $first } et { $second }.
lesson-pallankuli-cow-done = { $cow ->
        [sower] Deux vaches pour vous : une en { $first }, et une chez Nord, en { $second } !
       *[owner] Une vache pour vous en { $first }, et une pour Nord en { $second }. Attention à qui vous nourrissez !
    }
lesson-pallankuli-kasi = Le Kasi
lesson-pallankuli-kasi-text = Le trou du milieu de chaque rangée est un Kasi, une cagnotte. On y sème, mais personne ne le ramasse ni ne le prend.
lesson-pallankuli-kasi-task = Semez { $hole }, et regardez { $next }.
lesson-pallankuli-kasi-done = Le trou suivant, { $next }, était un Kasi : votre tour s’est arrêté là.
lesson-pallankuli-claim = Revendiquez un Kasi
lesson-pallankuli-claim-text = Arrêtez-vous devant un trou vide suivi d’un Kasi : au lieu de prendre, vous revendiquez ce Kasi. Les deux joueurs peuvent revendiquer le même.
lesson-pallankuli-claim-task = Semez { $hole } pour revendiquer { $first }.
lesson-pallankuli-claim-done = Votre fanion est sur { $first } ! Ce Kasi vous paiera à la fin de la manche.
lesson-pallankuli-pass = Pas de graines, pas de coup
lesson-pallankuli-pass-text = Quand on n’a rien à semer, on passe son tour. La manche dure tant que l’un des deux peut semer.
lesson-pallankuli-pass-task = Semez { $hole } pour prendre les dernières graines de Nord.
lesson-pallankuli-pass-done = Nord n’a rien à semer : c’est encore à vous.
lesson-pallankuli-row-empty = Une rangée vide
lesson-pallankuli-row-empty-text = Quand celui qui doit jouer n’a rien à semer, la manche est finie. L’adversaire garde le reste.
lesson-pallankuli-row-empty-task = Semez { $hole } pour prendre les dernières graines de Nord.
lesson-pallankuli-row-empty-done = Nord n’avait rien à semer : la manche est finie, et les { $rest } graines de votre rangée vous sont revenues.
lesson-pallankuli-payout = Le Kasi paie
lesson-pallankuli-payout-text = À la fin de la manche, un Kasi revendiqué donne toutes ses graines sauf une. À deux, on les partage à égalité. Un Kasi sans fanion garde les siennes.
lesson-pallankuli-payout-task = Semez { $hole } pour finir la manche, et regardez les deux Kasis.
lesson-pallankuli-payout-done = S4 n’était qu’à vous, et vous a donné { $sole } graines. N4 était à vous deux : { $shared } chacun.
lesson-pallankuli-refill = On remplit les rangées
lesson-pallankuli-refill-text = { $ending ->
        [repetition] La dernière graine peut tourner sans fin. Quand la même position revient une troisième fois, comme ici au prochain coup, la manche finit.
       *[other] Une partie compte plusieurs manches.
    } Pour la suivante, chacun remplit sa rangée avec sa réserve, à { $seeds } graines par trou.
lesson-pallankuli-refill-task = Semez { $hole } pour finir la manche, et regardez la rangée de Nord.
lesson-pallankuli-refill-done = Nord avait { $held } graines, de quoi remplir { $filled } trous. Les { $left } dernières { $leftover ->
        [reserve] sont restées en réserve
       *[hole] sont allées dans le trou suivant
    }. Un bâtonnet marque chaque trou resté sans graines.
lesson-pallankuli-blind = Les trous fermés
lesson-pallankuli-blind-text = Un trou marqué d’un bâtonnet est fermé pour la manche, et l’on n’y sème pas. Il rouvre à la manche où son propriétaire a des graines pour lui.
lesson-pallankuli-blind-task = Semez { $hole }, et regardez les bâtonnets.
lesson-pallankuli-blind-done = Votre main a sauté les trous fermés, de N5 à S1.
lesson-pallankuli-end = { $rounds ->
        [1] La partie tient en une manche : pour gagner, récoltez plus de graines que l’adversaire.
        [unlimited] Pour gagner, ne laissez pas à l’adversaire de quoi remplir un trou.
       *[other] Pour gagner, ayez le plus de graines après { $rounds } manches, ou ne laissez pas à l’adversaire de quoi remplir un trou.
    } Sur un plateau en bois, personne ne compte : on juge à l’œil.

lesson-feed-cows = Nourrir ses vaches
lesson-feed-cows-rule = Faites des vaches dans votre rangée, et aucune dans l’autre.
lesson-feed-cows-miss = Pas celui-là. Regardez les trous à trois graines, et essayez le trou marqué.
lesson-feed-cows-own = Cherchez les trois
lesson-feed-cows-own-text = Un trou à trois graines n’en attend qu’une pour faire une vache. Avant chaque coup, cherchez ces trous dans votre rangée.
lesson-feed-cows-own-task = Faites une vache dans votre rangée.
lesson-feed-cows-own-done = Une graine est tombée en S7, et les quatre sont à vous !
lesson-feed-cows-theirs = Les trois d’en face
lesson-feed-cows-theirs-text = Une vache va au propriétaire du trou, même si c’est vous qui la faites. Nord a trois graines en N3.
lesson-feed-cows-theirs-task = Trouvez le seul coup qui ne donne pas de vache à Nord.
lesson-feed-cows-theirs-done = Votre graine est restée loin de N3. Tout autre coup l’aurait nourri.
lesson-feed-cows-both = Des trois partout
lesson-feed-cows-both-text = Vous avez plusieurs trous à trois graines, et Nord en a un. Si votre semis ramasse les trois de Nord, elles ne feront pas de vache.
lesson-feed-cows-both-task = Faites une vache pour vous, et aucune pour Nord.
lesson-feed-cows-both-done = Deux vaches pour vous ! Et vous avez ramassé les trois graines de Nord à temps.

lesson-capture = Trouver la prise
lesson-capture-rule = Suivez les graines jusqu’au bout, et prenez ce que vous pouvez.
lesson-capture-miss = Ce coup finit au mauvais endroit. Suivez les graines du trou marqué.
lesson-capture-heap = Partez du tas
lesson-capture-heap-text = Trouvez un gros tas en face d’un trou vide. Cherchez ensuite un coup qui s’arrête juste avant ce trou vide.
lesson-capture-heap-task = Prenez les six graines de N2.
lesson-capture-heap-done = Vous avez fini juste avant S6, qui était vide. Le tas d’en face est à vous.
lesson-capture-own = Votre rangée aussi
lesson-capture-own-text = Les graines de votre rangée ne sont à vous qu’une fois dans votre réserve. Vous pouvez aussi les prendre.
lesson-capture-own-task = Trouvez le coup qui prend le plus.
lesson-capture-own-done = Vous avez fini juste avant N1, et pris les six graines de votre S7.
lesson-capture-relay = Jusqu’au bout
lesson-capture-relay-text = On sème tant que le trou suivant a des graines. La meilleure prise vient parfois à la deuxième poignée.
lesson-capture-relay-task = Trouvez le coup qui prend le plus.
lesson-capture-relay-done = Vous avez semé une graine, ramassé les six de N2 et continué. Huit graines capturées !

lesson-guard = Protéger ses graines
lesson-guard-rule = Avant de jouer, voyez ce que l’autre pourrait prendre ensuite.
lesson-guard-miss = Ce coup laisse quelque chose à Nord. Essayez le trou marqué.
lesson-guard-heap = Un tas en danger
lesson-guard-heap-text = Votre tas en S1 fait face à un trou vide. Nord va semer N3, s’arrêter juste avant ce trou et prendre votre tas.
lesson-guard-heap-task = Trouvez le coup qui ne laisse rien à prendre à Nord.
lesson-guard-heap-done = Vous avez semé le tas : Nord ne peut plus le prendre.
lesson-guard-three = Une vache se prépare
lesson-guard-three-text = Nord veut semer N2, et faire une vache avec les trois graines de N3.
lesson-guard-three-task = Trouvez le coup qui ne laisse rien à prendre à Nord.
lesson-guard-three-done = Vous avez pris ces trois graines avant. Nord n’aura pas sa vache !
lesson-guard-bait = Gare à la gourmandise
lesson-guard-bait-text = Vous pourriez prendre une graine avec S6. Mais que ferait alors Nord de votre tas ?
lesson-guard-bait-task = Trouvez le coup qui ne laisse rien à prendre à Nord.
lesson-guard-bait-done = Mieux vaut sauver cinq graines qu’en prendre une.

lesson-keep-moves = Garder des coups
lesson-keep-moves-rule = Gardez plus de trous à semer que l’autre.
lesson-keep-moves-miss = Pas celui-là. Comptez les trous garnis de chaque rangée, et essayez le trou marqué.
lesson-keep-moves-spread = Étalez vos graines
lesson-keep-moves-spread-text = Chaque trou garni est un coup possible. S’il n’y a rien à prendre ni à protéger, gardez beaucoup de choix.
lesson-keep-moves-spread-task = Trouvez le coup qui laisse le plus de trous garnis dans votre rangée.
lesson-keep-moves-spread-done = Quatre trous au choix, et pas une graine n’est allée chez Nord.
lesson-keep-moves-home = Gardez-les chez vous
lesson-keep-moves-home-text = Les graines semées chez Nord lui donnent de nouveaux coups. Pour l’instant, Nord n’en a qu’un.
lesson-keep-moves-home-task = Trouvez le coup qui ne sème rien chez Nord.
lesson-keep-moves-home-done = Nord n’a toujours qu’un coup, et vous en avez trois.
lesson-keep-moves-empty = Une rangée vide
lesson-keep-moves-empty-text = Qui n’a plus de graines passe son tour. Vous rejouez alors, et personne ne gâche vos plans.
lesson-keep-moves-empty-task = Laissez Nord sans graines.
lesson-keep-moves-empty-done = Nord doit passer : à vous de viser les graines qui restent.

lesson-plan-ahead = Prévoir la suite
lesson-plan-ahead-rule = Regardez votre coup, la réponse, puis votre coup suivant.
lesson-plan-ahead-miss = Nord peut gâcher ce plan. Essayez le trou marqué.
lesson-plan-ahead-wait = Sachez attendre
lesson-plan-ahead-wait-text = Nord n’a qu’un coup : N3. Ce trou sera alors vide, en face de votre tas en S5. De quel trou aurez-vous besoin ?
lesson-plan-ahead-wait-task = Jouez un coup qui vous laisse prendre le tas au tour suivant.
lesson-plan-ahead-wait-done = Un petit coup d’attente. Vous avez gardé S7, et N3 est maintenant vide.
lesson-plan-ahead-collect = Ramassez
lesson-plan-ahead-collect-text = Nord a joué, et votre plan est prêt.
lesson-plan-ahead-collect-task = Prenez le tas.
lesson-plan-ahead-collect-done = Six graines, pour avoir attendu !
lesson-plan-ahead-build = Laissez-le grossir
lesson-plan-ahead-build-text = Vous pourriez prendre une graine tout de suite. Mais N2 est vide, en face de votre tas en S6, et Nord ne peut pas le remplir à temps.
lesson-plan-ahead-build-task = Jouez un coup qui vous laisse prendre le tas au tour suivant.
lesson-plan-ahead-build-done = S5 a maintenant juste assez de graines pour finir avant N2.
lesson-plan-ahead-harvest = La récolte
lesson-plan-ahead-harvest-text = Le tas a grossi pendant que vous attendiez.
lesson-plan-ahead-harvest-task = Prenez le tas.
lesson-plan-ahead-harvest-done = Huit graines au lieu d’une !

lesson-safe-points = Les points sûrs
lesson-safe-points-rule = Ne posez ni ne laissez une vache là où on peut la sauter.
lesson-safe-points-miss = Pas celui-là. Suivez chaque ligne depuis les léopards, et essayez le coup marqué.
lesson-safe-points-block = Regardez derrière elle
lesson-safe-points-block-text = Une vache est en danger si un léopard la touche et que le point derrière elle est libre. Pensez aussi aux diagonales.
lesson-safe-points-block-task = Une vache est en danger. Sauvez-la.
lesson-safe-points-block-done = Le léopard en d4 n’a plus où retomber : la vache en c5 est sauvée.
lesson-safe-points-beside = Une amie derrière elle
lesson-safe-points-beside-text = Une vache peut se tenir contre un léopard, si une autre est derrière elle sur la même ligne.
lesson-safe-points-beside-task = Posez une vache à côté d’un léopard, là où il ne peut pas la sauter.
lesson-safe-points-beside-done = À l’abri ! La vache en g3 se tient derrière elle.
lesson-safe-points-run = Gare au vide
lesson-safe-points-run-text = Une vache qui avance laisse un point libre. C’est peut-être là qu’un léopard veut retomber.
lesson-safe-points-run-task = Trouvez le seul coup qui ne laisse aucun saut.
lesson-safe-points-run-done = Elle a fui vers le bord, sans mettre une autre vache en danger.

lesson-hunt = Deux proies à la fois
lesson-hunt-rule = Prenez une vache si vous pouvez, ou menacez-en deux.
lesson-hunt-miss = Pas celui-là. Cherchez les vaches qui ont un point libre derrière elles, et essayez le coup marqué.
lesson-hunt-take = Suivez chaque ligne
lesson-hunt-take-text = À chaque tour, suivez toutes les lignes depuis vos deux léopards. On oublie vite les diagonales.
lesson-hunt-take-task = Prenez une vache.
lesson-hunt-take-done = Attrapée, en diagonale !
lesson-hunt-fork = Deux à la fois
lesson-hunt-fork-text = Si vous menacez une seule vache, le troupeau bloque le saut. Mais il ne remplit qu’un point par tour.
lesson-hunt-fork-task = Trouvez le pas qui menace deux vaches.
lesson-hunt-fork-done = Depuis d6, vous menacez c5 et e7. Les vaches ont sauvé celle en e7.
lesson-hunt-collect = Prenez l’autre
lesson-hunt-collect-text = Elles ne pouvaient pas sauver les deux.
lesson-hunt-collect-task = Prenez la vache qui est encore en danger.
lesson-hunt-collect-done = C’est ainsi qu’on prend des vaches à un joueur prudent.
lesson-hunt-again = À vous
lesson-hunt-again-text = Cherchez un point voisin de deux vaches qui ont chacune un point libre derrière elles.
lesson-hunt-again-task = Trouvez le pas qui menace deux vaches.
lesson-hunt-again-done = Depuis e5, vous menacez d4 et f4. L’une des deux sera à vous.

lesson-wall = Bâtir un mur
lesson-wall-rule = Gardez vos vaches groupées, épaule contre épaule.
lesson-wall-miss = Pas celui-là. Suivez les lignes pour compter ses voisines, et essayez le coup marqué.
lesson-wall-gather = Restez groupées
lesson-wall-gather-text = Des vaches côte à côte occupent les points où un léopard retomberait. Elles sont voisines quand une ligne les relie.
lesson-wall-gather-task = Posez une vache là où elle a le plus de voisines.
lesson-wall-gather-done = Quatre voisines ! Deux petits groupes font un seul troupeau.
lesson-wall-careful = La sécurité d’abord
lesson-wall-careful-text = Le point le mieux entouré ne vaut rien si un léopard peut vous y sauter.
lesson-wall-careful-task = Posez une vache à l’abri, avec le plus de voisines possible.
lesson-wall-careful-done = Trois voisines, et une amie derrière elle. En f4, elle aurait été prise.
lesson-wall-stray = Ramenez l’égarée
lesson-wall-stray-text = Quand les vaches peuvent avancer, ramenez les isolées vers le mur, et bouchez ses brèches.
lesson-wall-stray-task = Trouvez la vache isolée qui peut rejoindre le mur en un pas.
lesson-wall-stray-done = Elle a maintenant quatre voisines, et la brèche est fermée.

lesson-keep-room = Garder de la place
lesson-keep-room-rule = Gardez vos léopards ensemble, là où ils ont beaucoup d’issues.
lesson-keep-room-miss = Pas celui-là. Voyez où chaque léopard pourrait aller ensuite, et essayez le coup marqué.
lesson-keep-room-open = Restez au large
lesson-keep-room-open-text = Certains points ont huit lignes, d’autres trois seulement. Plus vous avez d’issues, plus il est dur de vous enfermer.
lesson-keep-room-open-task = Trouvez le pas qui laisse le plus de points libres autour de vos léopards.
lesson-keep-room-open-done = Le milieu du plateau a des lignes dans tous les sens.
lesson-keep-room-pair = Restez ensemble
lesson-keep-room-pair-text = Un léopard seul est vite emmuré. Côte à côte, chacun garde un passage à l’autre.
lesson-keep-room-pair-task = Mettez vos léopards côte à côte.
lesson-keep-room-pair-done = Les vaches ne peuvent plus bâtir de mur entre vous.
lesson-keep-room-door = Sortez à temps
lesson-keep-room-door-text = Un de vos léopards est déjà enfermé. L’autre est seul dans un triangle, dont une vache pourrait fermer la porte.
lesson-keep-room-door-task = Trouvez le pas qui garde ce léopard libre.
lesson-keep-room-door-done = Vous êtes à la porte le premier, et tout le carré vous est ouvert.
lesson-keep-room-flee = Voyez venir le piège
lesson-keep-room-flee-text = Quand la place manque, demandez-vous ce que feraient les vaches après chacun de vos coups.
lesson-keep-room-flee-task = Trouvez le coup après lequel on ne peut pas vous enfermer aussitôt.
lesson-keep-room-flee-done = Toujours libres ! Après l’autre coup, une vache aurait fermé le piège.

lesson-trap = Fermer le piège
lesson-trap-rule = Ôtez de la place aux léopards, un peu à chaque coup sûr.
lesson-trap-miss = Pas celui-là. Voyez où les léopards peuvent encore aller, et essayez le coup marqué.
lesson-trap-cut = Coupez-leur la route
lesson-trap-cut-text = Les vaches ne gagnent pas en se cachant. Cherchez un passage où une seule prive les léopards d’une grande partie du plateau.
lesson-trap-cut-task = Posez une vache pour leur laisser le moins de places où aller.
lesson-trap-cut-done = Une vache à la porte, et la moitié de leur place a disparu.
lesson-trap-pen = Un enclos plus petit
lesson-trap-pen-text = Resserrez toujours l’enclos, mais ne laissez jamais un saut.
lesson-trap-pen-task = Posez une vache pour leur laisser le moins de places où aller.
lesson-trap-pen-done = Ce léopard est enfermé, et l’autre n’a presque plus de place.
lesson-trap-squeeze = Une seule issue
lesson-trap-squeeze-text = Les léopards ne peuvent pas passer leur tour. Laissez-leur un seul pas, et tenez-vous prêt à les suivre.
lesson-trap-squeeze-task = Trouvez le coup qui les enferme au tour suivant.
lesson-trap-squeeze-done = Le léopard a dû aller dans le coin.
lesson-trap-close = Le dernier pas
lesson-trap-close-text = Occupez le point que le léopard a quitté, et vérifiez qu’il n’y a aucun saut.
lesson-trap-close-task = Enfermez les léopards.
lesson-trap-close-done = Enfermés ! C’est ainsi que les vaches gagnent.
