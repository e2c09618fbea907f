turn-yours = À vous, { $name }
turn-yours-unnamed = À vous de jouer
turn-you-play = Votre camp : { $side }
turn-move = Coup { $number }
standing-in-hand = Vaches à poser : { $cows }
standing-steps = Nombre de pas restants : { $steps }

answer-hole = Répondez par le trou que vous semez :
    { $holes }
answer-point = Répondez par le nom d’un point libre, comme { $example }
answer-step = Répondez par le départ et l’arrivée d’une pièce, comme { $example }

tap-hole = Touchez un trou de votre rangée.
tap-point = Touchez un point libre.
tap-piece = Touchez une de vos pièces.
tap-target = Touchez maintenant le point d’arrivée.
tap-further = Sautez encore, ou arrêtez-vous ici.
turn-again = C’est encore à vous.
turn-goes-on = Ce sera encore à vous, après cet envoi, sur une nouvelle page.
play-send = Pour jouer ainsi, renvoyez cette ligne :
play-copy = Copier
play-copied = Copié. Collez-la dans la conversation.
play-not-copied = Appuyez longuement sur la ligne pour la copier, ou tapez-la.
play-skip = Passer
play-stop = S’arrêter ici
play-retry = Réessayer
play-back = Changer de coup
play-watch = Revoir
play-plain = Choisissez un coup ci-dessous pour voir ce qu’il fait.
puzzle-not-judged = Ce coup est peut-être bon aussi, mais ce n’est pas celui que ce problème attend. Essayez-en un autre.

to-phone = Vers un téléphone
to-phone-copy = Copier l’image
to-phone-picture = Enregistrer l’image…
to-phone-page = Enregistrer une page jouable…
to-phone-copied = L’image est copiée. Collez-la dans la conversation.
puzzle-page = Un problème à envoyer
puzzle-page-note = Un seul fichier, à résoudre dans le navigateur d’un téléphone.
reader-language = Langue du destinataire
puzzle-page-save = Enregistrer la page…
puzzle-page-making = Création de la page…
