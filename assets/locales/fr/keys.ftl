### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/keys.ftl, and the glossary is in docs/reference/translating.md.

key-left = Gauche
key-right = Droite
key-up = Haut
key-down = Bas
key-enter = Entrée
key-space = Espace
key-escape = Échap
key-tab = Tab
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-full-stop = Point
key-shift = Maj
