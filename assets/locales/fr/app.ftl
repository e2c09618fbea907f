### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/app.ftl, and the glossary is in docs/reference/translating.md.

title = { $name } – Pasu
title-modified = • { $name } – Pasu
cannot-start = Pasu ne peut pas démarrer
cannot-start-text = Pasu n’a pas pu ouvrir sa fenêtre. Essayez de mettre à jour le pilote graphique : il faut un écran et OpenGL 2 ou plus récent. Le système indique : { $cause }

apply = Appliquer
cancel = Annuler
close = Fermer
dismiss = Fermer la fenêtre
open = Ouvrir
start = Commencer
name = Nom
game = Jeu
rules = Règles
level = Niveau
percent = { $number } %

home = Accueil
tagline = Deux jeux de plateau du Tamil Nadu et du Sri Lanka
blurb-pallankuli = Semez dans quatorze trous, et récoltez plus de graines que l’adversaire.
blurb-deviyan = Deux léopards chassent vingt-quatre vaches, qui gagnent en les enfermant.
play-game = Jouer au { $game }
continue-game = Reprendre le { $game }
back-to-game = Revenir au { $game }

menu-all = Menu
menu-game = Partie
menu-edit = Édition
menu-view = Affichage
menu-learn = Apprendre
menu-new = Nouvelle partie…
menu-open = Ouvrir…
menu-recent = Parties récentes
menu-save = Enregistrer
menu-save-as = Enregistrer sous…
menu-share = Partager…
menu-details = Joueurs et détails…
menu-resign = Abandonner…
menu-draw = Convenir de la nulle
menu-quit = Quitter
menu-copy-game = Copier la partie
menu-copy-moves = Copier les coups
menu-copy-position = Copier la position
menu-paste = Coller
menu-zoom-in = Texte plus grand
menu-zoom-out = Texte plus petit
menu-zoom-reset = Texte normal
menu-full-screen = Plein écran
menu-settings = Réglages…
mode-play = Jouer
mode-study = Étudier
mode-puzzle = Problème
switch-mode = Passer du jeu à l’étude, et retour
undo = Défaire
redo = Refaire
flip = Tourner le plateau

new-game = Nouvelle partie
opponent = Adversaire
opponent-computer = L’ordinateur
opponent-friend = Un ami
opponent-nobody = Juste regarder
you-play = Votre camp
your-name = Votre nom
level-title = niveau { $number }, { $name }
level-suggested = Conseillé pour vous : { $level }.
length = Durée
length-rounds = { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
length-unlimited = Jusqu’au bout
length-unlimited-note = La partie traditionnelle dure jusqu’à ce qu’un joueur ne puisse plus remplir un trou. Cela peut prendre des heures.
house-rules = Règles maison
preset-pallankuli = Classique
preset-pallankuli-note = On sème dans le sens horaire, et l’on prend le trou en face du trou vide.
preset-tamil-nadu = Tamil Nadu
preset-tamil-nadu-note = On sème dans le sens antihoraire, on prend le trou après le trou vide, et une rangée vide finit la manche.
preset-five-seeds = Cinq graines
preset-five-seeds-note = Le jeu du Tamil Nadu, à cinq graines par trou.
preset-kasi = Kasi
preset-kasi-note = Douze graines par trou au départ. Un trou vidé qui remonte à six est une prise, appelée vache. Ceux du milieu sont des cagnottes à gagner.
preset-small-kasi = Petit Kasi
preset-small-kasi-note = Six graines par trou. Les trous du milieu sont des cagnottes à revendiquer.
preset-olinda = Olinda Keliya
preset-olinda-note = Le jeu du Sri Lanka : quatre graines par trou, pas de vache, et des prises en série.
preset-brisk = Chasse courte
preset-brisk-note = Les léopards doivent prendre huit vaches. Une fois la dernière posée, les vaches ont { $patience } pas en tout pour les enfermer.
preset-deviyan = Classique
preset-deviyan-note = Les léopards gagnent en prenant huit vaches. Les vaches ont 200 pas pour les enfermer.
preset-long-hunt = Longue chasse
preset-long-hunt-note = Les léopards gagnent en prenant douze vaches. Les vaches ont tout leur temps.
preset-fierce = Léopards féroces
preset-fierce-note = Un léopard qui peut sauter doit le faire, et peut enchaîner les sauts.

rule-and-value = { $rule } : { $value }
rule-rounds = Manches
rule-rounds-unlimited = Jusqu’au bout
rule-seeds = Graines par trou
rule-capture = Prise
rule-capture-opposite = Le trou en face du trou vide
rule-capture-beyond = Le trou après le trou vide
rule-capture-both = Le trou d’après et celui d’en face
rule-capture-onward = Le trou d’après, puis on sème encore
rule-capture-run = Le trou d’après, en série
rule-cow = Les vaches
rule-cow-owner = Vont au propriétaire du trou
rule-cow-sower = Vont à celui qui sème
rule-cow-none = Restent en place
rule-cow-size = Graines par vache
rule-leftover = Graines restantes
rule-leftover-hole = Vont dans le trou suivant
rule-leftover-reserve = Restent en réserve
rule-kasi = Kasi
rule-kasi-no = Non, tous les trous se valent
rule-kasi-yes = Oui, les trous du milieu sont des cagnottes
rule-round-end = Fin de manche
rule-round-end-board-empty = Quand le plateau est vide
rule-round-end-row-empty = Quand on n’a rien à semer
rule-direction = Sens
rule-direction-clockwise = Horaire
rule-direction-anticlockwise = Antihoraire
rule-kills = Vaches à prendre
rule-patience = Nombre de pas
rule-patience-unlimited = Sans limite
rule-count-from = Début du compte
rule-count-from-capture = La dernière pose ou prise
rule-count-from-placement = La dernière pose seulement
rule-must-capture = Saut obligatoire
rule-must-capture-no = Non, le léopard choisit
rule-must-capture-yes = Oui, dès qu’il le peut
rule-chains = Sauts enchaînés
rule-chains-no = Non, un saut par coup
rule-chains-yes = Oui, le léopard peut continuer
rules-default = Règles classiques

you = Vous
seat-person = Une personne
seat-computer = Ordinateur, { $level }
status-to-move = Au trait
status-winner = Victoire

blind-holes = { $count ->
        [one] Trou fermé : { $holes }
       *[other] Trous fermés : { $holes }
    }
round = Manche { $round }
round-opened = { $round }, ouverte par { $opener }
phase-placing-leopards = Pose des léopards
phase-placing-cows = Pose des vaches
phase-moving = Toutes les vaches sont posées

your-move = À vous : { $prompt }
their-move = { $player } : { $prompt }
prompt-sow = choisissez un trou à semer.
prompt-place-leopard = posez un léopard.
prompt-move-leopard = avancez ou sautez avec un léopard.
prompt-must-jump = sautez par-dessus une vache.
prompt-place-cow = posez une vache.
prompt-move-cow = avancez une vache d’un pas.
thinking = { $Side } { AGREE($side-is, many: "réfléchissent", other: "réfléchit") }
computer-waits = La partie est en pause. « { move-now } » fait jouer { $side }.
computer-failed = L’ordinateur n’a pas pu finir de réfléchir et a joué le premier coup permis.
refused-computers-turn = C’est à l’ordinateur de jouer. Attendez votre tour.
move-now = Jouer sans attendre
pause-game = Pause
hint = Indice
hint-seeking = Recherche du meilleur coup…
hint-plain = Essayez { $step }.
hint-because = Essayez { $step }, qui { $reason }.
pause-sowing = Suspendre les semailles
resume-sowing = Continuer à semer
step-sowing = Semer une graine
copied = Copié.

round-won = { $Winner } { AGREE($winner-is, you: "gagnez", other: "gagne") } la manche { $round }, { $most } à { $least }
round-level = Égalité dans la manche { $round }, { $seeds } partout
round-ended-board-empty = Il ne restait rien à semer.
round-ended-row-empty = { $Side } { AGREE($side-is, you: "n’aviez", other: "n’avait") } rien à semer : { $taker } { AGREE($taker-is, you: "avez", other: "a") } pris { $seeds ->
        [1] la dernière graine
       *[other] les { $seeds } dernières graines
    }.
round-ended-repetition = La même position est revenue une troisième fois, et le reste a été partagé : { $south-seeds } pour { $south } et { $north-seeds } pour { $north }.
round-next = { $Opener } { AGREE($opener-is, you: "ouvrez", other: "ouvre") } la manche suivante.
next-round = Manche suivante
outcome-draw = Partie nulle
play-again = Rejouer
resign = Abandonner
resign-title = Abandonner la partie ?
resign-text = { $Side } { AGREE($side-is, you: "perdrez", many: "perdront", other: "perdra") } la partie.
resign-undo = Défaire permet de revenir en arrière.
resign-counts = Défaire permet de continuer, mais la défaite reste dans vos résultats.

den-held = Les léopards ont une tanière
den-why = Une tanière est un abri. Les vaches ne peuvent pas remplir { $triangle } : des léopards prudents y bougeront jusqu’au dernier pas.
den-why-unlimited = Une tanière est un abri. Les vaches ne peuvent pas remplir { $triangle } : des léopards prudents y bougeront sans fin.
den-hold = { $moves ->
        [1] Vous avez une tanière, un abri ! Bougez-y prudemment encore un coup, et les vaches abandonneront.
       *[other] Vous avez une tanière, un abri ! Bougez-y prudemment encore { $moves } coups, et les vaches abandonneront.
    }

history-start = Début de la partie
history-resigned = Abandon
history-awarded = Résultat noté
history-draw = Nulle convenue
move-of = Coup { $number } sur { $total }
first-move = Premier coup
previous-move = Coup précédent
next-move = Coup suivant
last-move = Dernier coup
autoplay = Regarder les coups
autoplay-stop = Arrêter la lecture
previous-variation = Autre coup précédent
next-variation = Autre coup suivant

open-title = Ouvrir une partie
save-title = Enregistrer la partie
export-title = Garder pour partager
all-files = Tous les fichiers
saved = Fichier { $name } enregistré.
exported = Copie enregistrée sous { $name }.
open-failed = Impossible d’ouvrir le fichier
open-failed-text = { $cause }. Si on vous a envoyé ce fichier, vous pouvez le redemander.
open-partial = Ouvrir ce qui est lisible
save-failed = La partie n’a pas été enregistrée
export-failed = La copie n’a pas été enregistrée
paste-failed = Impossible de coller cela
paste-failed-text = { $cause }. Vérifiez ce que vous avez copié, puis collez de nouveau.
paste-too-long = Ce texte est bien trop long pour cette case. Copiez-en un morceau plus court.
own-file-trouble = Un fichier de Pasu pose problème
unsaved-title = Enregistrer la partie ?
unsaved-file = Vos changements ne sont pas encore dans { $name }. Sans enregistrer, ce fichier reste tel quel et votre partie reste dans Mes parties.
do-not-save = Ne pas enregistrer
replace = Remplacer
replace-title = Remplacer le fichier ?
replace-text = Un fichier nommé { $name } existe déjà. Si vous le remplacez, son contenu sera perdu.
changed-title = Le fichier a changé
changed-text = { $name } a été modifié ailleurs depuis son ouverture. Si vous le remplacez, ces modifications seront perdues.
chooser-waiting = Choisissez un fichier dans la fenêtre qui s’est ouverte.
chooser-use-own = Je ne vois pas de fenêtre
chooser-up = Remonter
chooser-name = Nom du fichier
chooser-unreadable = Impossible de lire ce dossier : { $cause }

details = Joueurs et détails
details-title = Titre
details-date = Date

settings = Réglages
setting-language = Langue
language-system = Automatique
setting-theme = Couleurs
theme-system = Auto
theme-light = Clair
theme-dark = Sombre
theme-high-contrast = Contrasté
setting-zoom = Taille du texte
setting-zoom-most = Le texte est aussi grand que cet écran le permet.
setting-zoom-note = Le texte ne grandit que si la fenêtre a la place. Agrandissez-la pour aller plus loin.
setting-speed = Vitesse
setting-reduced-motion = Réduire les animations
setting-mute = Couper le son
setting-counts = Afficher le nombre de graines
setting-counts-note = Sur un vrai plateau, on juge à l’œil, sans compter. Ici, les nombres peuvent aider à apprendre.
setting-tilted = Plateau incliné en 3D
setting-threats = Marquer les vaches en danger
setting-room = Colorer où les léopards peuvent aller

about = À propos de Pasu
about-text = Pasu veut dire « vache » en tamoul, et ses deux jeux sont affaire de vaches : le Pallankuli, du Tamil Nadu, et le Deviyan Keliya, du Sri Lanka.
about-licence = Logiciel libre sous licence MIT ou Apache 2.0. Les polices Noto sont sous licence SIL Open Font License.
about-translations = Les textes tamouls, cingalais et français ont été écrits par un modèle de langage et attendent la relecture d’un locuteur natif.
