### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/history.ftl, and the glossary is in docs/reference/translating.md.

judgement-better = { $best } était meilleur
judgement-sound = ce coup ne cède rien

to-main-line = Retour à la ligne principale
moves-gave = donne { $seeds }
moves-aside = Vous essayez d’autres coups.
moves-to-game = Revenir à la partie
fold = Replier la variante { $step }
unfold = Déplier la variante { $step }
toggle-fold = Replier ou déplier cette variante
toggle-all-folds = Replier ou déplier toutes les variantes
variation-level = Dans une variante, profondeur { $level }
promote = Promouvoir cette variante
write-comment = Écrire un commentaire
mark-brilliant = Coup brillant
mark-interesting = Coup intéressant
mark-dubious = Coup douteux

play-line = Insérer { $moves }
line-preview = Après { $moves }. Cliquez pour l’insérer.
review-write = Écrire le bilan dans la partie
summary-accuracy = Précision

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
