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
lesson-feed-cows = Nourrir ses vaches
lesson-capture = Trouver la prise
lesson-guard = Protéger ses graines
lesson-keep-moves = Garder des coups en réserve
lesson-plan-ahead = Prévoir la suite
lesson-safe-points = Les points sûrs
lesson-hunt = Deux proies à la fois
lesson-wall = Bâtir un mur
lesson-keep-room = Garder de la place
lesson-trap = Fermer le piège
lesson-dens = Portes et tanières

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

lesson-dens-door = Quatre portes
lesson-dens-door-text = Chaque triangle n’a qu’une entrée : le point où il touche le carré. Ce point est sa porte.
lesson-dens-door-task = Vous avez les vaches. Posez-en une sur la porte nord, e7.
lesson-dens-door-done = Fermée ! Aucun léopard ne peut plus y entrer d’un pas. Les autres portes sont c5, e3 et g5.
lesson-dens-den = Une tanière
lesson-dens-den-text = Vous avez maintenant les léopards. L’un est déjà dans le triangle, et il ne reste qu’une vache à poser.
lesson-dens-den-task = Allez de la porte en e8.
lesson-dens-den-done = La porte est fermée, et pourtant vous êtes à l’abri ! Deux léopards dans un triangle avec deux vaches au plus ont une tanière.
lesson-dens-hold = Restez chez vous
lesson-dens-hold-text = Les vaches ne peuvent entrer qu’une à une. Dans une tanière, il y a toujours un point où aller ou une vache à prendre.
lesson-dens-hold-task = Sautez de d8 en f8.
lesson-dens-hold-done = Ici, on ne vous enfermera jamais. Bougez jusqu’à ce que les vaches n’aient plus de pas, et vous gagnez.
lesson-dens-shut = Laissez-les dehors
lesson-dens-shut-text = Vous reprenez les vaches, et il en reste une à poser. Les léopards sont tout près du triangle nord.
lesson-dens-shut-task = Trouvez le seul point qui les prive d’une tanière.
lesson-dens-shut-done = Bravo ! Ils restent dehors, et vous pouvez les serrer dans le carré.
lesson-dens-shut-miss = Un léopard a atteint la porte, e7. Posez-y votre vache d’abord.
lesson-dens-crowd = Jamais deux sans trois
lesson-dens-crowd-text = Les deux léopards sont entrés. Mais une nouvelle vache n’a pas besoin de porte : elle se pose n’importe où.
lesson-dens-crowd-task = Posez votre dernière vache pour qu’ils n’aient pas de tanière.
lesson-dens-crowd-done = Oui ! Avec une troisième vache dedans, ces léopards ne peuvent plus s’en tirer.
lesson-dens-crowd-miss = Avec deux vaches seulement dedans, c’est une tanière. Posez la troisième dans le triangle.
lesson-dens-end = Avec les léopards, restez ensemble près d’une porte, et entrez quand les dernières vaches sont posées. Avec les vaches, fermez les portes proches, et encombrez leur triangle s’ils y entrent quand il vous reste des vaches à poser.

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
    } Dans une vraie partie, personne ne compte : on juge à l’œil.
