

far-says-invites = { $Name } vous { AGREE($name-is, many: "invitent", other: "invite") } à jouer.
far-says-played = { $Name } { AGREE($name-is, many: "ont", other: "a") } joué { $moves }
far-says-turn = À { $name } de jouer.
far-says-won = { $Name } { AGREE($name-is, many: "ont", other: "a") } gagné.
far-says-drawn = La partie est nulle.
far-says-resigns = { $Name } { AGREE($name-is, many: "ont", other: "a") } abandonné.
far-says-draw = { $Name } { AGREE($name-is, many: "proposent", other: "propose") } la nulle.
far-says-draw-agreed = La nulle est acceptée.
far-says-take-back = { $Name } { AGREE($name-is, many: "demandent", other: "demande") } à revenir avant le coup { $number }.
far-says-taken-back = La partie est revenue avant le coup { $number }.
far-says-declines = { $Name } { AGREE($name-is, many: "ont", other: "a") } refusé votre proposition.
far-says-paste = Collez tout ce message dans Pasu.
far-says-paste-or-reply = Collez tout ce message dans Pasu, ou répondez par votre coup.

far-damaged = ce message est tronqué ou mal recopié. Copiez-le de nouveau, jusqu’à la fin de son code
far-newer = ce message vient d’un Pasu plus récent. Mettez le vôtre à jour, puis collez-le de nouveau
far-newer-rule = cette partie a une règle maison d’un Pasu plus récent, et c’est à vous de mettre le vôtre à jour : { $cause }
far-moves-missing = ce message n’a que les derniers coups d’une longue partie, et les précédents ne sont pas ici. Demandez à l’expéditeur d’enregistrer la partie et de vous envoyer le fichier
far-other-game = cela appartient à une partie qui n’est pas parmi les vôtres. Demandez à l’expéditeur d’enregistrer la partie et de vous envoyer le fichier
far-refused-fork = vos deux parties diffèrent : choisissez d’abord laquelle continuer
far-refused-confirm = répondez d’abord à la question sur ce que vous avez joué
far-refused-over = cette partie est terminée. Commencez-en une autre pour rejouer
far-refused-turn = le prochain coup est pour { $name }. Attendez sa réponse
far-reply-empty = cette réponse ne contient aucun coup. Demandez quel coup était voulu
far-reply-early = cette réponse vaut pour le coup { $number }, mais le prochain est le coup { $next }. Renvoyez-lui la partie avec « { far-copy } »
far-reply-differs = le coup { $number } a déjà été joué : c’était { $played }. Renvoyez-lui la partie avec « { far-copy } »
far-reply-your-turn = c’est à vous de jouer : { $text } ne peut donc pas être un coup joué par { $name }. Jouez le vôtre sur le plateau
far-reply-too-long = cette réponse continue par { $text }, mais après { $turn } c’est à vous de jouer. Saisissez seulement { $turn }
far-reply-illegal = la réponse { $text } ne peut pas être jouée : { $cause }. Demandez quel coup était voulu
far-refused-earlier = c’était une position antérieure. Voici où en est la partie
far-unreadable = Ce message est inutilisable

far-language = Sa langue
far-hints-wish = Permettre les indices, avec son accord
far-how = Chaque tour part par messagerie ou par courriel. En face, il suffit de Pasu ou d’un téléphone.
far-your-side = Votre camp : { $side }.
far-your-side-named = Votre camp : { $side }. Votre nom : { $name }.
far-hints-asked = Pour { $name }, les indices et les « Bons coups » sont permis pendant la partie, si vous êtes d’accord.
far-hints-agree = Les autoriser pour nous deux
far-hints-off = Pas d’indices ni de « Bons coups » avant la fin de la partie.
far-accept = Rejoindre la partie
far-i-am = Je suis { $name }

far-to-send = Envoyez ce tour
far-to-answer = À vous de répondre
far-waiting = On attend { $name }
far-earlier = Une position antérieure
game-over = La partie est finie
far-forked = Vos deux parties diffèrent
far-copy = Copier le message
far-copied = Le message est copié. Collez-le dans votre messagerie.
far-paste = Coller la réponse
far-type = ou tapez-la
far-type-name = Son coup
far-more = Plus
far-show-turn = Revoir le dernier tour
far-agree = Accepter
far-decline = Refuser
far-offer-draw = Proposer la nulle
far-ask-take-back = Demander à reprendre mon tour
far-withdraw = Retirer ma proposition
far-offered-draw = Vous avez proposé la nulle.
far-asked-take-back = Vous avez demandé à revenir avant le coup { $number }.
far-declined = Vous avez refusé.
far-end-text = Cela met fin à la partie, sans retour possible.
far-end = Terminer la partie

far-heard-yes = { $Name } : c’est oui
far-heard-no = { $Name } : c’est non
far-heard-take-back = Laisser { $name } reprendre un tour
far-heard-draw = Nous avons convenu de la nulle
far-heard-resigns = { $Name } : abandon

far-own = C’est votre propre message. Copiez la réponse de l’autre joueur, et collez-la.
far-duplicate = Vous avez déjà reçu ce message. Rien n’a changé.
far-old = C’est un ancien message. Rien n’a changé.
far-no-news = Ce message n’apporte aucun nouveau coup.
far-withdrawn = La proposition a été retirée.
far-which-game = C’est peut-être un coup que vous attendez. Pour quelle partie ?
far-play-here = Le jouer dans cette partie
far-new-moves = { $count ->
        [1] Un coup est arrivé.
       *[other] { $count } coups sont arrivés.
    }

far-compare = Les comparer
far-fork-rules = Le message envoyé par { $name } a d’autres règles.
far-fork-move = Le message envoyé par { $name } change le coup { $number }.
far-fork-earlier = Le message envoyé par { $name } fait suite à d’autres coups.
far-fork-draw = Le message envoyé par { $name } conclut une nulle que vous n’avez pas proposée.
far-fork-take-back = Le message envoyé par { $name } reprend des coups sans votre accord.
far-fork-advice = Décidez ensemble quelle partie est la bonne, puis choisissez-la ici. L’autre est gardée aussi.
far-fork-mine = La partie telle que vous l’avez
far-fork-theirs = La partie envoyée par { $name }
far-fork-keep = Continuer la mienne
far-fork-take = Continuer la sienne
far-fork-open = Ouvrir la sienne à part
far-confirm = Avez-vous joué { $moves } ? C’est ce que dit le message envoyé par { $name }.
far-confirm-yes = Oui, c’est moi
far-confirm-no = Non, ce n’est pas moi
