### The library: My games, People, and keeping every game.

## The screens

my-games = Mes parties
people = Joueurs
menu-people = Joueurs et résultats
menu-find-position = Chercher cette position dans mes parties
library-back = Revenir à la partie
library-in-progress = En cours
library-see-all = Voir les { $count }
library-count = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
library-found = Trouvées : { $found } sur { $total }
library-empty = Pas encore de partie
library-empty-note = Chaque partie que vous jouez est gardée ici. Pour ajouter celles que vous avez déjà, choisissez « Fichiers ».
library-none-found = Aucune partie ne correspond
library-none-found-note = Essayez avec moins de mots, ou effacez la recherche.

## Searching and sorting

library-search = Rechercher
library-search-hint = Noms, commentaires ou date, comme 2026-03
library-clear = Effacer la recherche
library-position = Position du plateau
library-position-note = Seulement les parties qui passent par la position de la partie ouverte.
library-player = Joueur
library-players = Joueurs
library-game-and-rules = Jeu et règles
library-result = Résultat
library-length = Coups
library-any = Tout
library-finished = Terminées
library-sort-by = Trier par : { $column }

## One game in a list. $name is a person, a side or the computer.

library-computer = { $name } (niveau { $level })
library-level = Niveau { $level }
library-unnamed = Sans nom
library-you-won = Vous avez gagné
library-won = Victoire : { $name }
library-your-turn = À vous de jouer
library-turn = Au trait : { $name }
library-moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
library-accuracy-of = note { $percent } %
library-versions = { $count } versions
library-changed-on = Modifiée le { $date }, { $time }
library-damaged = Endommagé : { $name }
library-more = Plus d’actions pour { $name }
library-rename = Renommer…
library-rename-title = Nommer cette partie
library-export = Enregistrer une copie…
library-delete = Supprimer
library-deleted = Supprimé : { $name }

## The folder, and work on many games at once

library-files = Fichiers
library-import = Ajouter les parties d’un dossier…
library-export-listed = Enregistrer une copie de ces parties…
library-folder = Vos parties sont des fichiers ordinaires dans { $folder }
library-copy-path = Copier ce chemin
library-move = Déplacer vers un autre dossier…
library-import-title = Choisir un dossier de parties
several-title = { $count } parties dans { $name }
several-note = Choisissez celle à ouvrir. Le fichier reste tel quel.
several-add-all = Tout ajouter à Mes parties
several-place = Partie { $number } de { $name }
several-delete = Supprimer { $name } et toutes ses parties
library-export-title = Choisir un dossier pour les copies
library-move-title = Choisir où garder vos parties
chooser-folder-name = Nom du dossier
chooser-use-folder = Choisir ce dossier
library-reading = Lecture de vos parties…
library-importing = Ajout des parties…
library-exporting = Copie des parties…
library-moving = Déplacement de vos parties…
library-reviewing = Bilans en cours…
library-stop = Arrêter
library-imported = { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
library-exported = { $count ->
        [one] { $count } partie copiée.
       *[other] { $count } parties copiées.
    }
library-moved = { $count ->
        [one] { $count } partie déplacée.
       *[other] { $count } parties déplacées.
    }
library-reviewed = { $count ->
        [one] { $count } bilan fait.
       *[other] { $count } bilans faits.
    }
library-known = { $count ->
        [one] { $count } y était déjà.
       *[other] { $count } y étaient déjà.
    }
library-failed = { $count ->
        [one] { $count } fichier laissé de côté
       *[other] { $count } fichiers laissés de côté
    }

## Keeping the game on the table. Whole sentences, but for the titles.

library-refused = Cela n’a pas pu être fait
library-left-behind = Des parties restent dans l’ancien dossier
library-left-behind-text = Pasu n’a pas accès à { $folder } : ses parties n’ont pas été déplacées. À son retour, choisissez « Fichiers » dans Mes parties, puis « Ajouter les parties d’un dossier ».
library-cannot-keep = Pasu ne peut pas garder votre partie
library-not-keeping = Votre partie n’existe que dans cette fenêtre : { $cause }. Pasu continue d’essayer. Par prudence, enregistrez-la ailleurs.
library-not-kept = Partie non gardée
library-is-away = Mes parties : dossier absent
library-is-slow = Mes parties : disque lent
library-is-failing = Mes parties : un problème
library-moves-wait = Vos nouveaux coups sont à l’abri sur cet ordinateur. Ils iront tout seuls dans Mes parties.
library-away = le dossier de Mes parties, { $folder }, est absent ou vide. Branchez son disque, ou choisissez un autre dossier avec « { library-move } », sous « Fichiers » dans Mes parties
library-slow = le disque de Mes parties ne répond pas
library-being-moved = vos parties sont en train de changer de dossier. Réessayez quand ce sera fini
library-still-waiting = cette partie attend encore d’entrer dans Mes parties. Réessayez quand elle y sera
library-by-hand = ce fichier contient un texte tapé par quelqu’un, qui serait perdu. Ouvrez-le et modifiez la partie : Pasu en gardera une copie
library-kept-apart = Cette partie a été modifiée ou supprimée ailleurs : la vôtre est gardée dans un fichier à part.
library-kept-beside = Le fichier de cette partie a été écrit hors de Pasu, donc Pasu n’y touche pas. Vos changements sont gardés dans un nouveau fichier.
library-unreadable = Illisible pour le moment : { $name }
library-doubtful = Vérifiez ces parties
library-choice-damaged = Pasu ne sait plus dans quel dossier sont vos parties, car { $file } est endommagé. Choisissez de nouveau ce dossier avec « { library-move } », sous « Fichiers » dans Mes parties
deleted = Supprimées
deleted-none = Aucune partie supprimée
deleted-note = Les parties supprimées restent ici, sur cet ordinateur, jusqu’à ce que vous les effaciez pour de bon.
deleted-restore = Récupérer
deleted-erase-all = Tout effacer pour de bon…
deleted-erase-title = Effacer pour de bon les parties supprimées ?
deleted-erase-text = Vous ne pourrez plus les récupérer.
deleted-erase = Effacer pour de bon
wait-disk = En attente du disque
wait-disk-text = Le disque tarde à répondre. Vous pouvez attendre, ou annuler et réessayer plus tard.
wait-work = Dernières écritures
wait-work-text = Pasu enregistre encore, et se fermera tout seul quand ce sera fini. Si vous le fermez maintenant, ce qu’il enregistre risque d’être perdu.
wait-quit-now = Fermer quand même
copy-failed = Rien n’a été copié
copy-failed-text = L’ordinateur n’a pas laissé Pasu copier. Réessayez, ou enregistrez depuis Partager. Il a répondu : « { $detail } »
file-name = { $name }
library-unkept-game = Cette partie n’a pas pu être gardée dans Mes parties : elle sera perdue si vous ne l’enregistrez pas.
library-kept-again = Le fichier de cette partie manquait ou était endommagé : il a été écrit de nouveau.
unsaved-changes = Enregistrer les modifications ?
own-file-removed = { $name } a été supprimé ou déplacé. La partie est gardée dans Mes parties.
own-file-rewritten = { $name } a été modifié ailleurs. La partie telle qu’elle est ici est gardée dans Mes parties.

## Clauses

library-cannot-list = impossible de lire { $folder } : { $cause }
library-changed-meanwhile = elle a été modifiée pendant le bilan

## In Study

library-tab = Mes parties
library-list-these = Voir les parties
library-no-moves = Aucune de vos parties ne continue depuis cette position.
library-moves-for = Déjà joué ici. Gagnées, nulles et perdues ({ $side }) :

## People

tally-text = gagnées { $won }, nulles { $drawn }, perdues { $lost }
people-empty = Personne pour l’instant
people-empty-note = Donnez vos noms dans Nouvelle partie, et les résultats de chacun seront ici.
people-played = Jouées
people-by-side = Par camp
people-head-to-head = Face à face
people-score-against = { $name } { $won }, { $other } { $lost }
people-score-with-draws = { $score }, nulles { $drawn }
people-rename = Changer le nom…
people-rename-title = Un autre nom pour { $name }
people-rename-note = Le nom change dans toutes ses parties. Pour réunir deux personnes, donnez à l’une le nom de l’autre.
people-merge = Les réunir
people-merge-note = { $name } existe déjà. Les deux ne feront qu’une personne, avec toutes leurs parties et tous leurs résultats. Ce sera définitif.
people-merge-rivals = Ces deux personnes ont joué l’une contre l’autre. Est-ce bien la même ? Ces parties ne compteraient plus.
people-renaming = Changement du nom…
people-renamed = { $count ->
        [one] Nom changé dans { $count } partie.
       *[other] Nom changé dans { $count } parties.
    }
people-over-time = Au fil du temps
people-no-games = Le graphique commence à la première partie terminée.
people-graph = { $count ->
        [one] Graphique de la dernière partie
       *[other] Graphique des { $count } dernières parties
    }
people-accuracy = Note des coups
people-score = Résultats des cinq dernières
people-review = { $count ->
        [one] Faire { $count } bilan
       *[other] Faire { $count } bilans
    }
people-review-note = Faites le bilan d’une partie pour avoir sa note. 100 % veut dire qu’aucune erreur n’a été trouvée.
people-note = Une partie compte si elle part de la position habituelle. Contre l’ordinateur, elle doit avoir été jouée ici, et c’est sa première fin qui compte.
results-won = Gagnées
results-drawn = Nulles
results-lost = Perdues

## Dates

date-month = { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
date-of-day = { $day } { $month } { $year }
date-of-month = { $month } { $year }
date-example = Par exemple 2026-01-31, ou seulement un mois ou une année.
date-read-as = Classée à la date : { $date }.
date-ambiguous = Chacun des deux nombres peut être le mois. Écrivez { $one } ou { $other }.
date-no-full-year = L’année manque, ou n’a pas ses quatre chiffres. Écrivez la date comme 2026-01-31.
date-not-in-calendar = Ce mois ou ce jour n’existe pas. Écrivez l’année, le mois puis le jour, comme 2026-01-31.
date-not-understood = Pasu ne reconnaît pas cette date. Écrivez-la comme 2026-01-31.
date-which-month = Quel mois ?
date-which-year = Quelle année ?
date-no-such-day = Jour inexistant
date-unclear = Date illisible
