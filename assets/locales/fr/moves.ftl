### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/moves.ftl, and the glossary is in docs/reference/translating.md.

judgement-better = { $best } était meilleur
judgement-sound = ce coup ne cède rien

to-main-line = Aller à la vraie partie
moves-gave = donne { $seeds }
moves-aside = Vous essayez d’autres coups.
moves-to-game = Revenir à la partie
fold = Cacher les autres coups depuis { $step }
unfold = Montrer les autres coups depuis { $step }
toggle-fold = Cacher ou montrer ces coups
toggle-all-folds = Cacher ou montrer tous les autres coups
variation-level = Parmi d’autres coups, profondeur { $level }
promote = Remonter ces coups dans la liste
write-comment = Écrire un commentaire
mark-brilliant = Coup brillant
mark-interesting = Coup intéressant
mark-dubious = Petite erreur

play-line = Essayer { $moves }
line-preview = Après { $moves }. Cliquez pour essayer ces coups.
review-write = Écrire le bilan dans la partie
summary-accuracy = Note

draw = Tracer des flèches et des cercles
draw-done = Finir de tracer
draw-hint = Glissez pour une flèche, cliquez pour un cercle.
clear-drawings = Effacer les flèches et les cercles
pen-green = Vert
pen-red = Rouge
pen-blue = Bleu
pen-yellow = Jaune
spot-circle = Cercle ({ $colour })
spot-arrow = Flèche vers { $to } ({ $colour })
help-key-draw = En traçant, choisir les deux bouts d’une flèche, ou deux fois le même endroit pour un cercle
help-key-pen-red = En étude, le bouton droit de la souris trace. Maintenir pour le rouge
help-key-pen-blue = Maintenir pour le bleu, ou avec Maj pour le jaune
