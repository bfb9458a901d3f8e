### Français (French). Model-translated; en.ftl explains the variables.
###
### Players are addressed as "tu". Their gender is unknown, so no participle or adjective agrees with them, and no word
### that elides stands before a name. A no-break space precedes : ; ! ? and %.

discord-locales = fr
language-name = Français
list-and = { $most } et { $last }
way-to-start = { $chat ->
    [direct] `/{ command-computer }`
   *[server] `/{ command-challenge }`
}

side = { $color ->
    [white] Blancs
   *[black] Noirs
}
winner = { $winner ->
    [white] Blancs
   *[black] Noirs
}
piece = { $role ->
    [king] roi
    [queen] dame
    [rook] tour
    [bishop] fou
    [knight] cavalier
   *[pawn] pion
}
    .definite = { $role ->
        [queen] la
        [rook] la
       *[other] le
    } { piece }
    .indefinite = { $role ->
        [queen] une
        [rook] une
       *[other] un
    } { piece }
    .your = { $role ->
        [queen] ta
        [rook] ta
       *[other] ton
    } { piece }
piece-title = { $role ->
    [king] Roi
    [queen] Dame
    [rook] Tour
    [bishop] Fou
    [knight] Cavalier
   *[pawn] Pion
}
anonymous = Anonyme
date-format = %d/%m/%Y
page = Page { $page }
page-of = Page { $page } sur { $pages }

## Commands

command-challenge = défi
    .about = Défie quelqu'un aux échecs
command-challenge-opponent = adversaire
    .about = La personne à affronter. Sans nom, tout le monde peut accepter
command-challenge-color = couleur
    .about = Ta couleur. Tirée au sort si tu ne choisis pas
command-challenge-time = cadence
    .about = Par exemple 10+5, 3d (3 jours par coup) ou 2+0/10+5 (toi, puis l'adversaire). Sinon, sans pendule
command-challenge-variant = variante
    .about = Les échecs standard, ou d'autres règles, comme les Échecs 960 ou le Crazyhouse
command-challenge-rated = classée
    .about = Faire compter le résultat pour l'Elo
command-challenge-fen = fen
    .about = Position de départ : un FEN, une ligne EPD, ou un lien Lichess ou chess.com qui en contient une
command-challenge-thread = fil
    .about = Jouer dans un nouveau fil
command-challenge-odds = handicap
    .about = Une pièce dont tu te passes, pour équilibrer les chances
command-challenge-on = où
    .about = Où jouer. Lichess convient au blitz et demande des comptes liés
command-move = coup
    .about = Joue ton coup
command-move-move = coup
    .about = Par exemple e4, Cf3, g1f3 ou O-O
command-premove = précoup
    .about = Prépare ton prochain coup pendant que ton adversaire réfléchit
command-premove-moves = coups
    .about = Un coup, ou des paires coup adverse et réponse : c5 Cf3 d6 d4. Laisse vide pour voir ton précoup
command-resign = abandonner
    .about = Abandonne cette partie tout de suite
command-abort = annuler
    .about = Arrête une partie sans résultat, avant que les deux camps aient joué
command-draw = nulle
    .about = Propose la nulle, ou accepte celle qu'on te propose
command-takeback = reprendre
    .about = Demande à reprendre ton dernier coup, ou laisse ton adversaire reprendre le sien
command-claim = réclamer
    .about = Gagne une partie sans pendule où ton adversaire n'a pas joué depuis une semaine
command-board = échiquier
    .about = Réaffiche l'échiquier
command-fen = fen
    .about = Obtiens la position au format FEN
command-fen-game = partie
    .about = Le numéro d'une partie. Par défaut, celle de ce salon
command-pgn = pgn
    .about = Obtiens la partie dans un fichier PGN
command-pgn-game = partie
    .about = { command-fen-game.about }
command-games = parties
    .about = Affiche tes parties, celles de quelqu'un d'autre ou toutes celles en cours
command-games-player = joueur
    .about = La personne dont tu veux voir les parties. Par défaut, toi
command-games-show = afficher
    .about = Tes parties, toutes celles en cours, ou les défis ouverts
command-profile = profil
    .about = Consulte l'Elo et les résultats de quelqu'un
command-profile-player = joueur
    .about = La personne dont tu veux voir le profil. Par défaut, toi
command-leaderboard = classement
    .about = Consulte le classement de ce serveur
command-leaderboard-season = saison
    .about = Une saison passée. Par défaut, celle en cours
command-leaderboard-of = de
    .about = L'Elo des parties, les problèmes de la semaine ou l'Elo d'une variante. Par défaut, les parties
choice-games = Parties
choice-puzzles = Problèmes
command-forget-me = oublie-moi
    .about = Efface tes paramètres et ton Elo, et retire ton nom de tes parties
command-rules = règles
    .about = Apprends les règles des échecs en images
command-rules-topic = sujet
    .about = La page à ouvrir
command-rules-variant = variante
    .about = La variante à apprendre
command-settings = paramètres
    .about = Consulte ou change ta langue, ton échiquier et tes notifications
command-settings-language = langue
    .about = La langue dans laquelle je te parle
command-settings-theme = thème
    .about = Les couleurs de ton échiquier
command-settings-orientation = orientation
    .about = Le camp affiché en bas de ton échiquier
command-settings-pings = notifications
    .about = Te prévenir quand c'est à toi de jouer
command-settings-text-mode = mode-texte
    .about = Les coups en toutes lettres et la position en liste, pour les lecteurs d'écran
command-settings-notation = notation
    .about = Les lettres des pièces que tu tapes et que tu vois : anglaises, celles de ta langue, ou les deux
command-settings-chat-moves = coups-du-chat
    .about = Jouer tes messages qui ne contiennent qu'un coup, comme e4
command-settings-challenges = défis
    .about = Laisser les autres te défier personnellement
command-settings-zone = { command-server-settings-zone }
    .about = Ton fuseau pour proposer un horaire dans une saison, comme Europe/Paris. « aucun » l'efface
command-server-settings = paramètres-serveur
    .about = Consulte ou change le fonctionnement des échecs sur ce serveur
command-server-settings-language = langue
    .about = La langue des messages que tout le monde voit
command-server-settings-threads = fils
    .about = Ouvrir un fil pour chaque partie
command-server-settings-remove-old-boards = retirer-anciens-échiquiers
    .about = Retirer l'échiquier précédent quand le suivant apparaît
command-server-settings-rated = classées
    .about = Les parties sont classées, sauf si le défi dit le contraire
command-server-settings-zone = fuseau
    .about = Le fuseau des heures saisies sans fuseau, comme Europe/Paris. « aucun » l'efface
command-server-settings-organisers = organisateurs
    .about = Le rôle qui peut organiser tournois et parties au vote. @everyone le permet à tous
command-help = aide
    .about = Comment jouer aux échecs ici

choice-random = Au hasard
choice-white = Blancs
choice-black = Noirs
choice-standard = Standard
choice-chess960 = Échecs 960
choice-king-of-the-hill = Roi de la colline
choice-three-check = Trois-échecs
choice-racing-kings = Sprint des rois
choice-horde = Horde
choice-antichess = Antiéchecs
choice-atomic = Atomique
choice-crazyhouse = Crazyhouse
choice-on-here = Ici
choice-on-lichess = Lichess
choice-automatic = Automatique
choice-brown = Marron
choice-green = Vert
choice-blue = Bleu
choice-contrast = Contraste élevé
choice-both = Les deux
choice-english = Anglaises
choice-mine = Celles de ma langue
choice-my-games = Les miennes
choice-live = En cours
choice-any = À mon niveau
choice-own-games = Mes parties
choice-pawn = Pion
choice-knight = Cavalier
choice-rook = Tour
choice-queen = Dame
choice-side-to-move = Camp au trait en bas
choice-white-below = Blancs toujours en bas

help-start =
    { "**" }1. Lance une partie{ "**" }
    { $chat ->
        [direct] Affronte-moi avec `/{ command-computer }`. Les parties entre personnes se jouent sur les serveurs.
       *[server] Invite quelqu'un avec `/{ command-challenge }`, ou affronte-moi avec `/{ command-computer }`.
    }

    { "**" }2. Joue ton coup{ "**" }
    Appuie sur **{ button-move }** sous l'échiquier, puis choisis une pièce et sa case. Ou bien { $typing ->
        [bare] tape simplement ton coup dans le chat
        [reply] tape ton coup en me mentionnant. Au premier échiquier, et dès que tu as tapé un coup, il suffit de répondre à l'échiquier
       *[command] tape ton coup après `/{ command-move }`
    } : `e4` avance un pion, et `Cf3` déplace un cavalier.

    { "**" }3. Tu débutes ?{ "**" }
    `/{ command-rules }` t'explique le jeu en images.
    .title = Comment jouer aux échecs ici
    .button = Premiers pas
help-playing =
    { $chat ->
        [direct] `/{ command-computer }` propose huit niveaux, à partir de n'importe quelle position.
        [guest] `/{ command-challenge }` accepte une **{ command-challenge-time }** comme `10+5` ou `3d`, et un **{ command-challenge-odds }** pour équilibrer les chances. Ici, je ne suis qu'un invité : les parties sont amicales et il n'y a pas de rappels.
       *[server] `/{ command-challenge }` accepte une **{ command-challenge-time }** comme `10+5` ou `3d`, et un **{ command-challenge-odds }** pour équilibrer les chances. La partie peut être **{ command-challenge-rated }**. Sans adversaire désigné, tout le monde peut accepter.

            Les défis ouverts qui se correspondent commencent aussitôt, et **{ choice-waiting }** dans `/{ command-games }` liste les autres.
    }
    .title = Jouer une partie
    .button = En partie
help-moving =
    Après `/{ command-move }` : R désigne le roi, D la dame, T la tour, F le fou et C le cavalier. Deux cases suffisent aussi : `g1f3`. Le roque s'écrit `O-O` ou `O-O-O`, et la promotion `e8=D`.

    `/{ command-premove }` prépare un coup pendant que ton adversaire réfléchit.
    .title = Écrire un coup
    .button = Coups
help-finishing =
    Propose la nulle avec `/{ command-draw }`, ou reconnais ta défaite avec `/{ command-resign }`.

    `/{ command-abort }` arrête la partie avant que les deux camps aient joué.

    `/{ command-takeback }` demande à revenir sur un coup, et `/{ command-claim }` te fait gagner une partie délaissée depuis une semaine.
    .title = Finir une partie
    .button = Finir
help-games =
    `/{ command-board }` réaffiche la position, et `/{ command-games }` liste tes parties.

    `/{ command-fen }` et `/{ command-pgn }` donnent la position et la partie pour d'autres logiciels d'échecs.
    .title = Tes parties
    .button = Mes parties
help-variants =
    Pour d'autres règles, comme { choice-crazyhouse } ou { choice-atomic }, choisis une **{ command-challenge-variant }** au départ. `/{ command-rules }` les explique toutes.

    Chacune a son propre Elo, sauf les { choice-chess960 }, qui partagent l'Elo standard.
    .title = Variantes
    .button = Variantes
help-holidays =
    `/{ command-away }` arrête tes pendules par correspondance pendant un congé, jusqu'à 30 jours par an.

    { away-ends }
    .title = Congés
    .button = Congés
help-practice =
    `/{ command-puzzle }` te donne un problème rien que pour toi. Réponds avec son bouton **{ button-move }** ou avec `/{ command-solve }`. Pour t'entraîner, choisis un **{ command-puzzle-theme }** ou une **{ command-puzzle-rating }**.

    `/{ command-hint }` t'aide dans un problème, ou dans une partie lancée avec `/{ command-computer }`.
    .title = Progresser
    .button = S'entraîner
help-reviewing =
    `/{ command-review }` montre où une partie s'est décidée. Les coups que tu as ratés deviennent des problèmes : dans `/{ command-puzzle }`, règle **{ command-puzzle-from }** sur **{ choice-own-games }**.

    `/{ command-replay }` déroule coup par coup une partie jouée ici, un fichier PGN ou des coups collés.
    .title = Revenir sur une partie
    .button = Analyser
help-game-links = `/{ command-replay }` et `/{ command-review }` acceptent aussi le lien d'une partie terminée ou d'une étude publique sur Lichess, ou d'une de tes parties sur chess.com.
help-sharing =
    `/{ command-share }` publie une partie terminée avec un fil pour en parler.

    Pour ouvrir le lien, les coups, le FEN ou le PGN d'un message, choisis dans son menu **Applications**, puis **{ command-replay-message }**.
    .title = Partager une partie
    .button = Partager
help-teaching =
    `/{ command-diagram }` publie n'importe quelle position, avec des flèches et une légende. Avec l'option **{ command-diagram-ask }**, tout le monde répond en privé, puis tu dévoiles les réponses.

    Dans `/{ command-replay }`, **{ replay-share }** publie une position sans la suite, et **{ replay-present }** montre à tout le monde un échiquier que personne d'autre ne peut faire avancer, avec les commentaires de la partie.

    Pour équilibrer une partie, choisis un **{ command-challenge-odds }** ou une cadence par camp, comme `2+0/10+5`. Pour faire travailler une finale, donne un **{ command-computer-fen }** à `/{ command-computer }`.
    .title = Enseigner
    .button = Enseigner
help-club =
    Avec `/{ command-vote-game }`, tout le salon joue dans le même camp et vote à chaque coup.

    `/{ command-leaderboard }` et `/{ command-profile }` montrent l'Elo et les résultats.

    Pour voir qui a résolu le plus de problèmes cette semaine, règle **{ command-leaderboard-of }** sur **{ choice-puzzles }** dans `/{ command-leaderboard }`.
    .title = Pour tout le serveur
    .button = Club
help-tournaments =
    `/{ command-tournament } { command-tournament-create }` organise un tournoi au système suisse, toutes rondes ou à élimination directe. On appuie sur **{ button-join }**, et je fais les appariements ronde après ronde.

    Avec **{ command-tournament-create-position }**, chaque partie part de la même ouverture.

    `/{ command-tournament } { command-tournament-standings }` montre où en est le tournoi, et `/{ command-tournament } { command-tournament-export }` te donne les parties en PGN.
    .title = Tournois
    .button = Tournois
help-arenas =
    Dans une arène, pas de rondes : viens et pars quand tu veux, une partie suit l'autre.

    Pour en organiser une, choisis **{ choice-arena }** comme **{ command-tournament-create-format }** dans `/{ command-tournament } { command-tournament-create }`, avec une **{ command-tournament-create-duration }** comme `45m`.
    .title = Arènes
    .button = Arènes
help-seasons =
    Une saison est un tournoi où chaque paire fixe son horaire. Dans `/{ command-tournament } { command-tournament-create }`, **{ command-tournament-create-round-days }** donne la durée d'une ronde.

    Appuie sur **{ button-propose-time }** à ta table. La partie commence quand les deux camps appuient sur **{ button-here }**.
    .title = Saisons
    .button = Saisons
help-teams =
    Dans `/{ command-tournament } { command-tournament-create }`, choisis **{ choice-team-match }** comme **{ command-tournament-create-format }** et nomme deux **{ command-tournament-create-teams }**, comme `Rouges, Bleus`.

    { team-join }
    .title = Matchs par équipes
    .button = Équipes
help-series =
    Dans `/{ command-tournament } { command-tournament-create }`, indique **{ command-tournament-create-starts }** et **{ command-tournament-create-repeat }**. Le tournoi revient alors chaque jour, semaine ou mois, avec un classement cumulé.

    Trois options prennent un rôle :
    { "**" }{ command-tournament-create-entry }{ "**" } : seuls ses membres peuvent s'inscrire.
    { "**" }{ command-tournament-create-ping }{ "**" } : je le préviens avant le début.
    { "**" }{ command-tournament-create-prize }{ "**" } : le vainqueur le reçoit.
    .title = Séries et prix
    .button = Séries
help-organising =
    Pour la personne qui l'organise et les modérateurs :

    `/{ command-tournament } { command-tournament-add }` inscrit quelqu'un.
    `/{ command-tournament } { command-tournament-remove }` retire quelqu'un du tournoi.
    `/{ command-tournament } { command-tournament-next }` lance la ronde sans attendre.
    `/{ command-tournament } { command-tournament-result }` fixe ou corrige un résultat.
    `/{ command-tournament } { command-tournament-cancel }` annule le tournoi.
    .title = Diriger un tournoi
    .button = Organisateurs
help-admins =
    `/{ command-lobby }` publie un panneau où chacun trouve une partie en deux clics.

    `/{ command-daily-puzzle }` publie un problème chaque jour. Chaque salon peut avoir son propre niveau.

    `/{ command-roles } { command-roles-add }` donne un rôle à partir d'un Elo. `/{ command-roles } { command-roles-list }` montre ces rôles, et `/{ command-roles } { command-roles-remove }` en enlève un.

    `/{ command-server-settings }` règle la langue, les fils, le fuseau horaire et qui peut organiser des tournois.
    .title = Préparer le serveur
    .button = Admins
help-moderating =
    `/{ command-mod } { command-mod-report }` examine les parties d'un joueur.
    `/{ command-mod } { command-mod-void }` invalide une partie.
    `/{ command-mod } { command-mod-bar }` écarte quelqu'un des parties classées.
    `/{ command-mod } { command-mod-unbar }` lève la suspension.
    `/{ command-mod } { command-mod-season }` termine la saison du classement.
    `/{ command-mod } { command-mod-stats }` montre l'activité du serveur.
    .title = Modérer
    .button = Modérateurs
help-settings =
    Dans `/{ command-settings }`, tu trouves ta langue, les lettres des pièces, les couleurs de l'échiquier, les notifications et un mode texte pour les lecteurs d'écran.

    `/{ command-forget-me }` efface ce que je conserve sur toi.
    .title = Tes paramètres et tes données
    .button = Paramètres
help-link = `/{ command-link }` lie ton compte Lichess ou chess.com. Ses Elo figurent dans ton profil, et tu commences ici à ton niveau.
help-pointer = { $chat ->
    [direct] Avec moi, on joue aux échecs par commandes. Commence par `/{ command-computer }` ou `/{ command-puzzle }`, ou consulte `/{ command-help }`.
   *[server] Avec moi, on joue aux échecs par commandes. Commence par `/{ command-challenge }` ou `/{ command-computer }`, ou consulte `/{ command-help }`.
}
help-privacy = Ce que je conserve sur toi : <{ $link }>

playground-hint =
    Joue les deux camps d'une partie. Les boutons du bas servent à choisir qui tu es.
    1. En tant qu'Alice, envoie `/{ command-challenge } @Bob blancs`
    2. Passe à Bob et appuie sur { "**" }{ button-accept }{ "**" }
    3. Joue à tour de rôle : tape simplement `e4` pour Alice, puis appuie sur { "**" }{ button-move }{ "**" } pour Bob

## Buttons

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-call-off = Annuler la partie
button-move = Jouer
button-back = Retour
button-more-squares = Autres cases
button-more-pieces = Autres pièces
button-rules = Règles
button-previous = Précédent
button-next = Suivant
button-flip = Retourner
button-next-game = Partie suivante
button-refresh = Actualiser
button-queue = Préparer { $move }
button-offer-draw = Proposer nulle
button-rematch = Revanche
button-confirm-forget = Oui, oublie-moi
button-resign = Abandonner
button-confirm-resign = Oui, abandonner
button-confirm-leave = Oui, quitter
button-confirm-abort = Oui, annuler
button-keep-playing = Continuer

## Challenges

challenge-named = { $opponent }, { $challenger } te défie aux échecs !
challenge-rematch = { $opponent }, { $challenger } te propose une revanche !
challenge-vote = { $opponent }, { $challenger } t'invite à affronter tout ce salon, qui choisit ses coups par vote !
kind-rated = Classé
kind-casual = Amical
challenge-open = { $challenger } veut jouer aux échecs. Tout le monde peut accepter !
challenge-color = { $challenger } a les { side }.
challenge-lot = Les couleurs sont tirées au sort.
challenge-position = La partie commence dans cette position, trait aux { side }.
challenge-odds = Les { side } jouent à handicap, avec { piece.indefinite } en moins.
challenge-castling = J'ai retiré les droits au roque dont le roi ou la tour n'est pas sur sa case de départ.
challenge-castling-standard = { challenge-castling } Pour le roque des Échecs 960, règle **{ command-challenge-variant }** sur **{ choice-chess960 }**.
challenge-thread = La partie aura son propre fil.
challenge-thread-busy = Il y a déjà une partie dans ce salon, celle-ci aura donc son propre fil.
challenge-expires = Le défi expire { $when }.
challenge-cannot-post = ⚠️ Ici, je peux répondre aux commandes, mais pas écrire de moi-même : tu risques de manquer certaines annonces de la partie. Un admin peut y remédier en m'accordant { $permissions } dans ce salon.
challenge-guest = ℹ️ Ici, je ne suis qu'un invité : il n'y aura pas de rappels, et une défaite au temps ne s'affichera qu'à la prochaine commande ou au prochain appui sur un bouton.
challenge-no-pictures = ⚠️ Ici, certains échiquiers seront en texte. Pour avoir toujours des images, un admin peut m'accorder la permission **{ permission-attach-files }** dans ce salon.
challenge-accepted = { $opponent } a accepté le défi lancé par { $challenger }.
challenge-moved = La partie se joue dans { $thread }.
challenge-result = { $game }, dans { $thread } : { $white } – { $black }, { $result }
    .unlinked = { $game } : { $white } – { $black }, { $result }
challenge-thread-late = Discord n'a pas encore créé le fil de la partie. Je réessaie pendant dix minutes, et elle commencera dès qu'il sera là.
challenge-no-thread = { $players }, Discord a refusé de créer un fil pour votre partie, elle n'a donc pas commencé. Réessayez plus tard, ou dans un salon sans partie en cours.
challenge-declined = { $opponent } a refusé le défi lancé par { $challenger }.
challenge-cancelled = { $challenger } a annulé son défi.
challenge-moderated = { $moderator } a annulé le défi lancé par { $challenger }, au titre de la modération.
challenge-expired = Le défi lancé par { $challenger } a expiré. Lances-en un autre avec `/{ command-challenge }`.
challenge-withdrawn = Ce défi ne tient plus.
challenge-overtaken = { $challenger } a trouvé une autre partie : ce défi est donc fermé.
thread-name = Partie { $game } : { $one } – { $other }
thread-name-neutral = Partie d'échecs
thread-name-table = Table { $number }

## The board

board-start = { $player }, tu as les { side } contre { $opponent }. À toi de jouer !
board-played = { $player } a joué { $move }.
board-taken-back = Le coup a été repris.
board-your-move = À toi de jouer, { $player }.
private-your-move = À toi de jouer.
board-your-move-check = Échec ! À toi de jouer, { $player }.
board-title = Trait aux { side }
board-title-check = Les { side } sont en échec
board-rules-king-of-the-hill = Tu gagnes en matant, ou en amenant ton roi en d4, e4, d5 ou e5.
board-rules-three-check = Tu gagnes en matant, ou en faisant trois fois échec.
board-rules-racing-kings = Le premier roi sur la rangée 8 gagne. Aucun coup ne peut faire échec.
board-rules-horde = Les Blancs gagnent en matant, les Noirs en prenant toutes les pièces blanches.
board-rules-antichess = Tu gagnes en perdant toutes tes pièces. Si tu peux prendre, tu dois prendre.
board-rules-atomic = Chaque prise provoque une explosion. Tu gagnes en matant, ou en faisant exploser le roi adverse.
board-rules-crazyhouse = Ce que tu prends est à toi : au lieu de déplacer une pièce, pose-le sur une case vide, comme `C@f3`.
board-must-capture = Une prise est possible, donc obligatoire.
board-last-chance = 🏁 Le roi blanc est arrivé. Les Noirs font nulle en atteignant la rangée 8 à ce coup.
board-recent = Coups : { $moves }
board-void = ⚖️ La modération a invalidé cette partie.
board-fixture = 🏆 { $name }, ronde { $round }
    .replay = partie rejouée après la nulle
    .decider = partie décisive : la nulle qualifie les Noirs
board-awaited = 👋 { $player }, appuie sur **{ button-here }**. Si ton adversaire ne vient pas, tu n'as le point que si tu as signalé ta présence.
    .alone = { $player } quitte la partie avant que les deux camps aient joué. { $opponent }, appuie sur **{ button-here }** pour avoir le point. Le délai expire { $when }.
board-repeated = 🔁 Cette position s'est présentée deux fois. À la troisième, la partie sera nulle par répétition.
board-quiet = ⏳ Sans coup de pion ni prise { $moves ->
    [one] au prochain coup
   *[other] d'ici { $moves } coups
}, la partie sera nulle par la règle des cinquante coups.
board-draw-offered = 🤝 { $player } propose la nulle. { $opponent } peut accepter avec `/{ command-draw }`.
    .computer = 🤝 { $player } propose la nulle. À son tour, l'ordinateur l'accepte ou continue à jouer.
board-takeback-offered = ↩️ { $player } demande à reprendre un coup. { $opponent } peut accepter avec `/{ command-takeback }`.
board-footer = Partie { $game }
board-footer-first = Appuie sur { button-move }, ou tape par exemple /{ command-move } { $move }
    .reply = Réponds à cet échiquier par ton coup, comme { $move }, ou appuie sur { button-move }
    .bare = Tape simplement ton coup, comme { $move }, ou appuie sur { button-move }

alt-board = Un échiquier, vu du côté des { $bottom ->
    [white] Blancs
   *[black] Noirs
}.
alt-army = { side } : { $pieces }.
alt-pieces = { $count ->
    [one] { piece }
   *[other] { piece }s
} { $squares }
alt-last-move = Dernier coup : { $from } vers { $to }.
alt-last-drop = Dernier coup : une pièce posée en { $square }.
alt-hill = La colline : d4, e4, d5 et e5.
alt-goal = L'arrivée est la rangée 8.
alt-checks = Échecs donnés : Blancs { $white } sur 3, Noirs { $black } sur 3.
alt-pocket = Réserve des { side } : { $pieces }.
    .empty = La réserve des { side } est vide.
alt-pocketed = { $count ->
    [one] 1 { piece }
   *[other] { $count } { piece }s
}
alt-blast = Une explosion a vidé { $squares }.
alt-check = Le roi en { $square } est en échec.
alt-dots = Des points marquent { $squares }.
alt-marked = En rouge : { $squares }.
alt-tinted = En surbrillance : { $squares }.
alt-arrows = Flèches : { $arrows }.
letters-legend = Les majuscules sont les pièces blanches.

## Endings

end-checkmate = Échec et mat ! { $opponent } gagne.
    .headline = Les { winner } gagnent par échec et mat
end-stalemate = Pat : { $player } n'a aucun coup légal et n'est pas en échec. La partie est donc nulle.
    .headline = Nulle par pat
end-material = Aucun des deux camps n'a assez de pièces pour mater. La partie est donc nulle.
    .headline = Nulle par matériel insuffisant
    .variant = Aucun camp ne peut gagner avec les pièces qui restent. La partie est donc nulle.
end-repetition = La même position s'est présentée trois fois. La partie est donc nulle.
    .headline = Nulle par triple répétition
end-perpetual = { $player } a enchaîné les échecs jusqu'à ce que la même position se présente trois fois. La partie est donc nulle.
    .headline = Nulle par échec perpétuel
end-fifty = Chaque camp a joué cinquante coups sans prise ni coup de pion. La partie est donc nulle.
    .headline = Nulle par la règle des cinquante coups
end-hill = Le roi est sur la colline ! { $player } gagne.
    .headline = Les { winner } gagnent sur la colline
end-third-check = C'est le troisième échec ! { $player } gagne.
    .headline = Les { winner } gagnent par trois échecs
end-race = { $player } a amené son roi sur la rangée 8 en premier, et gagne.
    .headline = Les { winner } gagnent la course
end-race-draw = Le roi noir a atteint la rangée 8 juste après le roi blanc. La partie est donc nulle.
    .headline = Nulle : les deux rois sont arrivés
end-horde = Toute la horde est prise. { $player } gagne.
    .headline = Les { winner } gagnent en prenant la horde
end-no-pieces = { $player } n'a plus de pièces, et gagne donc.
    .headline = Les { winner } gagnent en perdant toutes leurs pièces
end-no-moves = { $player } ne peut plus jouer, et gagne donc.
    .headline = Les { winner } gagnent faute de coup possible
end-exploded = { $player } a fait exploser le roi adverse, et gagne.
    .headline = Les { winner } gagnent par explosion
end-resigned = { $player } abandonne. { $opponent } gagne.
    .headline = Les { winner } gagnent par abandon
end-agreed = { $player } et { $opponent } font nulle d'un commun accord.
    .headline = Nulle par accord mutuel
end-time = { $player } n'a plus de temps. { $opponent } gagne.
    .headline = Les { winner } gagnent au temps
end-time-draw = { $player } n'a plus de temps, mais { $opponent } a trop peu de pièces pour mater, même avec de l'aide. La partie est donc nulle.
    .headline = Nulle : temps écoulé, mais matériel insuffisant pour mater
    .variant = { $player } n'a plus de temps, mais { $opponent } ne peut pas gagner avec les pièces qui restent, même avec de l'aide. La partie est donc nulle.
end-abandoned = { $player } n'a pas joué depuis une semaine. { $opponent } gagne.
    .headline = Les { winner } gagnent une partie délaissée
end-abandoned-draw = { $player } n'a pas joué depuis une semaine, mais { $opponent } a trop peu de pièces pour mater, même avec de l'aide. La partie est donc nulle.
    .headline = Nulle : partie délaissée, mais matériel insuffisant pour mater
    .variant = { $player } n'a pas joué depuis une semaine, mais { $opponent } ne peut pas gagner avec les pièces qui restent, même avec de l'aide. La partie est donc nulle.
end-abandoned-abort = { $player } n'a pas joué depuis une semaine. La partie est donc annulée, sans résultat.
    .headline = Partie annulée
end-no-first-move = { $player } n'a pas joué son premier coup à temps. La partie reste donc sans résultat.
    .headline = Partie annulée
end-place-gone = Le salon a disparu. La partie reste donc sans résultat.
    .headline = Partie annulée
end-called-off = { $player } a annulé la partie, qui reste donc sans résultat.
end-unarranged = Je n'ai pas pu organiser la partie sur Lichess, elle reste donc sans résultat.
    .headline = Partie annulée
end-lapsed = Le lien a expiré avant que les deux joueurs soient sur Lichess, la partie reste donc sans résultat.
    .headline = Partie annulée
end-by-lichess = La partie a été annulée sur Lichess, elle reste donc sans résultat.
    .headline = Partie annulée
end-mismatch = La partie sur Lichess n'était pas celle convenue : ses joueurs ou ses coups ne correspondent pas. Elle reste sans résultat ici.
    .headline = Partie annulée
end-reported = Lichess a mis fin à la partie, et { $player } gagne.
    .headline = Les { winner } gagnent sur Lichess
end-reported-draw = Lichess a déclaré la partie nulle.
    .headline = Nulle sur Lichess
end-left = { $player } a quitté la partie avant que les deux camps aient joué. Elle reste donc sans résultat.
    .headline = Partie annulée
end-moderator = La modération a annulé la partie. Elle reste donc sans résultat.
    .headline = Partie annulée par la modération
end-forfeit = { $player } n'a pas joué son premier coup à temps. { $opponent } gagne par forfait.
    .headline = Les { winner } gagnent par forfait
    .absent = { $player } n'a pas signalé sa présence. { $opponent } gagne par forfait.
end-forfeit-left = { $player } quitte la partie avant que les deux camps aient joué. { $opponent } gagne par forfait.
    .headline = { end-forfeit.headline }
end-no-show = { $player } est forfait, mais { $opponent } n'a pas signalé sa présence : personne ne marque. Le forfait compte pour les deux.
    .headline = 0–0 · Non jouée
    .neither = Ni { $player } ni { $opponent } n'a signalé sa présence : personne ne marque. Le forfait compte pour les deux.
end-walkover = { $player } quitte la partie avant que les deux camps aient joué. { $opponent } a le point à condition de se présenter à une autre partie du tournoi, avant ou après.
    .headline = Non jouée
end-replaced = { $player } a quitté le match. Un remplaçant prend cet échiquier, dans une nouvelle partie.
    .headline = { end-walkover.headline }
end-unmet = Le délai de cette partie est écoulé. { $player } a fait le plus d'efforts pour la jouer et gagne par forfait.
    .headline = { end-forfeit.headline }
end-unmet-both = Le délai de cette partie est écoulé. Les deux ont essayé de la jouer : chacun reçoit un demi-point.
    .headline = { end-walkover.headline }
end-unmet-seed = Le délai de cette partie est écoulé, bien que les deux aient essayé de la jouer. La meilleure tête de série passe, mais une finale reste sans vainqueur.
    .headline = { end-walkover.headline }
end-unmet-neither = Le délai de cette partie est écoulé. Personne n'a essayé de la jouer : personne ne marque. Le forfait compte pour les deux.
    .headline = { end-no-show.headline }
end-organiser = Cette partie de tournoi a été annulée. Le salon du tournoi indique pourquoi, et par qui.
    .headline = Partie annulée
end-adjudged = L'organisateur du tournoi ou un modérateur a fixé le résultat : { $player } gagne. Les Elo ne changent pas.
    .headline = Résultat fixé par le tournoi
end-adjudged-draw = L'organisateur du tournoi ou un modérateur a fixé le résultat : partie nulle. Les Elo ne changent pas.
    .headline = Résultat fixé par le tournoi
end-adjudged-none = L'organisateur du tournoi ou un modérateur a fixé le résultat : personne ne marque. Les Elo ne changent pas.
    .headline = 0–0 · Résultat fixé par le tournoi
end-unshown = Je n'ai pas réussi à afficher l'échiquier ici à temps. Le tournoi a donc continué sans cette partie.
    .headline = Partie annulée

## Offers and questions

offer-draw = { $opponent }, { $player } propose la nulle. Sa proposition tient tant que tu n'as ni répondu ni joué.
    .accepted = { $opponent } a accepté la nulle proposée par { $player }.
    .declined = { $opponent } a refusé la nulle proposée par { $player }. La partie continue !
    .lapsed = { $player } a proposé la nulle. La proposition ne tient plus.
offer-takeback = { $opponent }, { $player } demande à reprendre **{ $move }**. Tu es d'accord ?
    .accepted = { $opponent } a laissé { $player } reprendre un coup.
    .declined = { $opponent } n'a pas laissé { $player } reprendre son coup. La partie continue !
    .lapsed = { $player } a demandé à reprendre un coup. La demande ne tient plus.
forget-question =
    Veux-tu que je t'oublie, sur tous les serveurs ? C'est définitif.
    - Tes paramètres, ton Elo, tes résultats, problèmes, votes, questions, fichiers envoyés et les copies des parties que tu as partagées sont effacés.
    - Tes comptes liés et tes rôles par niveau sont retirés.
    - Tes anciennes parties restent, sans ton nom ni ton Elo.
    - Tu abandonnes tes parties en cours, tu quittes tes tournois et tes défis sont retirés.
    - Si tu es sous le coup d'une suspension, elle demeure.
    { forget-limits }
forget-done = J'ai effacé tes paramètres et ton Elo, et tes parties sont désormais anonymes. { forget-limits }
forget-limits = Les messages déjà dans le chat restent. La personne qui m'héberge peut encore avoir ton nom dans des sauvegardes et dans l'espace inutilisé de ma base de données, jusqu'à ce qu'ils soient écrasés.
forget-working = J'efface tes données…
forget-dropped = Rien n'a été effacé.
resign-question = Veux-tu abandonner ? Ton adversaire gagnera la partie.
resign-question-early = Veux-tu quitter la partie ? Vous n'avez pas encore joué un coup chacun, elle restera donc sans résultat.
resign-question-forfeit = Veux-tu quitter la partie ? Elle compte pour un tournoi, ton adversaire gagnera donc par forfait.
resign-done = Tu as quitté la partie.
resign-dropped = D'accord, rien ne change.
abort-question = Les deux camps ont joué, il est donc normalement trop tard pour annuler. Tes droits de modération te le permettent encore, et la partie restera alors sans résultat pour ton adversaire aussi. Veux-tu l'annuler ?
abort-done = Tu as annulé la partie.

## The computer and the coach

command-computer = ordinateur
    .about = Joue une partie contre l'ordinateur
command-computer-level = niveau
    .about = De 1, pour débuter, à 8, qui ne fait aucun cadeau. Par défaut, 1
command-computer-color = couleur
    .about = { command-challenge-color.about }
command-computer-fen = fen
    .about = Position de départ, par exemple une finale à travailler. Par défaut, tu as le trait
command-computer-variant = variante
    .about = { command-challenge-variant.about }
command-hint = indice
    .about = Demande un indice, contre l'ordinateur ou dans un problème
command-review = analyse
    .about = Découvre où une partie terminée s'est décidée, qu'elle vienne d'ici, d'un lien ou d'une étude
    .without-sites = Découvre où une partie terminée s'est décidée
command-review-game = partie
    .about = { command-replay-game.about }
command-review-file = fichier
    .about = { command-replay-file.about }
command-review-moves = coups
    .about = { command-replay-moves.about }

computer = Ordinateur niveau { $level }
computer-declines = L'ordinateur refuse la nulle : il veut continuer.
board-start-computer = { $player }, c'est l'ordinateur qui commence.
board-by-lot = ℹ️ L'ordinateur a tiré ce coup au sort, car aucun moteur ne peut examiner la position d'une partie que tu joues encore.
    .voters = ℹ️ L'ordinateur a tiré ce coup au sort, car aucun moteur ne peut examiner la position d'une partie qu'un votant joue encore.
board-held = { $player }, c'est la position d'une partie que tu joues encore : l'ordinateur attend donc. Il jouera quand cette partie aura avancé ou sera terminée.
    .voters = C'est la position d'une partie qu'un votant joue encore : l'ordinateur attend donc. Il jouera quand cette partie aura avancé ou sera terminée.
board-thinking = L'ordinateur réfléchit…
board-thinking-check = Échec ! L'ordinateur réfléchit…
board-no-stockfish = ℹ️ Stockfish n'est pas disponible ici : à ce niveau, c'est mon moteur intégré qui joue, à pleine force.

button-review = Analyser
button-overview = Résumé
button-try-again = Réessayer
button-open-review = Ouvrir l'analyse
button-show-move = Voir le coup
button-play = Jouer { $move }
hint-piece = Regarde { piece.your } en { $square }
hint-pocket = Regarde { piece.your } dans la réserve
hint-move = Essaie { $move } : { $long }

review-progress = J'étudie la partie : position { $done } sur { $length }.
review-checking = Je regarde de plus près les coups critiques.
review-title = Analyse de la partie { $game }
    .uploaded = Analyse
review-shared = { $player } a partagé une analyse.
review-accuracy = { $player } : { $percent } % de précision
review-points = Les tournants de la partie. Appuie sur un numéro pour voir la position :
    .shared = Les tournants de la partie :
review-veiled = ℹ️ Les premiers coups sont laissés de côté, car une partie en cours a la même position.
review-no-points = Je n'ai trouvé aucune vraie erreur, ni d'un côté ni de l'autre.
review-built-in = le moteur intégré
review-footer = Le graphique montre les chances de gain : plus il y a de blanc, mieux c'est pour les Blancs. Analysé par { $analyst }.
review-inaccuracy = { $move } était une imprécision
review-mistake = { $move } était une erreur
review-blunder = { $move } était une gaffe
review-better = Il valait mieux jouer **{ $move }** : { $long }.
review-instead = Il valait mieux jouer **{ $move }**.
review-decisive = Ce coup a décidé de la partie.
review-chances = Les chances de gain des { side } sont passées de { $before } % à { $after } %.
review-arrows = La flèche rouge montre le coup joué, et l'autre le meilleur coup.
alt-chances = Un graphique des chances de gain des Blancs au cours de la partie, avec les tournants numérotés.
reason-allowed-mate = Ce coup permet à l'adversaire de { $moves ->
    [one] mater par **{ $move }**
   *[other] forcer le mat en { $moves } coups, en commençant par **{ $move }**
}.
reason-missed-mate = { $moves ->
    [one] **{ $move }** faisait mat
   *[other] **{ $move }** forçait le mat en { $moves } coups
}.
reason-hanging = Ce coup laisse en prise { piece.definite } en { $square } : l'adversaire peut jouer **{ $move }**.
reason-missed-capture = **{ $move }** permettait de prendre { piece.definite } en { $square }.
reason-stalemate = L'adversaire n'a alors plus aucun coup : c'est pat, donc seulement la nulle.

refused-computer-terms = Contre moi, les parties sont sans pendule et jamais classées. Utilise `/{ command-computer }`, où tu peux aussi choisir un niveau.
refused-engines-busy = J'ai trop de choses à calculer en ce moment. Réessaie dans une minute.
refused-no-hints = Les indices sont réservés aux parties contre l'ordinateur et aux problèmes. Une fois cette partie terminée, `/{ command-review }` te montrera ce que tu aurais pu jouer.
refused-already-playing-here = Tu as déjà une partie ici. `/{ command-board }` l'affiche, et `/{ command-resign }` y met fin.
refused-review-running = Je travaille encore sur ta dernière analyse. Redemande quand elle sera prête.
refused-review-too-soon = Une partie ne s'analyse qu'une fois terminée. Pour une partie plus ancienne, donne son numéro, que tu trouveras dans `/{ command-games }`.
refused-in-play = On y trouve la position d'une partie que tu joues encore ou dans laquelle tu peux voter : aucun moteur ne peut donc l'examiner. Redemande quand cette partie aura avancé.
refused-variant-review = Je n'analyse que les échecs standard et les { choice-chess960 }. Dans cette variante, je ne juge pas les coups assez sûrement, et une analyse fausse est pire que pas d'analyse. `/{ command-replay }` montre la partie coup par coup.
refused-earlier-rules = Cette partie a été jouée selon des règles que j'ai corrigées depuis : je ne peux pas l'analyser. Tu peux toujours la revoir.
refused-nothing-to-review = Aucun coup n'a été joué dans cette partie, il n'y a donc rien à analyser. `/{ command-games }` liste les autres.

## Clocks

time-none = Sans pendule
time-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
time-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
time-whole-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
time-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
time-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} par coup
time-each = { $time } par camp
time-each-plus = { $time } par camp, plus { $increment } par coup
time-plus = { $time } plus { $increment } par coup
time-sides = Les Blancs ont { $white }, et les Noirs { $black }
time-vote = { $time } par vote
clock-deadline = ⏱️ Le temps des { side } expire { $when }.
clock-first-move = ⏱️ Les { side } doivent jouer leur premier coup : le délai expire { $when }. La pendule démarrera quand les deux camps auront joué.
clock-resumed = ⏱️ J'étais absent, et la pendule s'est arrêtée. { $player }, elle tourne de nouveau : ton temps expire { $when }.
clock-reminder = ⏰ { $player }, c'est toujours à toi de jouer. Ton temps expire { $when }.
clock-idle = { $player }, c'est à toi de jouer.
clock-short = ⏰ { $player }, il te reste peu de temps : il expire { $when }.

## Finding a game

command-lobby = accueil
    .about = Publie un panneau où chacun peut trouver une partie
command-challenge-range = écart
    .about = De combien l'Elo adverse peut différer du tien
choice-waiting = En attente
button-find-game = Trouver une partie
button-puzzle = Problème
button-link-account = Lier un compte
button-ping-me = Me prévenir
button-stop-pings = Ne plus me prévenir
button-play-with = Affronter { $player }
lobby = Joue aux échecs ici
    .find = **{ button-find-game }** t'associe à quelqu'un qui veut jouer.
    .puzzle = **{ button-puzzle }** te donne une position à résoudre, visible de toi seulement.
    .link = **{ button-link-account }** reprend ton Elo de Lichess ou de chess.com.
    .pings = **{ button-ping-me }** t'avertit quand quelqu'un de ton niveau cherche une partie. Appuie de nouveau pour arrêter.
lobby-pick = Combien de temps pour chaque camp ? Je cherche quelqu'un qui veut la même chose.
    .waiting = En attente d'un adversaire :
    .own = Ou choisis le temps de chaque camp, et attends ta propre partie.
    .increment = Les secondes s'ajoutent à ta pendule à chaque coup.
    .yours = Tu attends déjà :
lobby-time = { $minutes } min + { $seconds } s
lobby-posted = Personne n'attend encore cette partie, alors je publie ton défi. Elle commence dès que quelqu'un l'accepte.
lobby-found = Tu as un adversaire ! Ta partie commence.
lobby-color = a les { side }
lobby-position = depuis une position donnée
lobby-pings = 🔔 Je te préviendrai quand quelqu'un de ton niveau cherchera une partie dans ce salon, au plus { $most } fois par jour.
    .off = 🔕 Je ne te préviendrai pas quand quelqu'un cherchera une partie.
lobby-called = 🔔 { $players }, voici un adversaire de niveau proche.
challenge-open-range = { $challenger } veut jouer aux échecs. Toute personne d'un Elo proche peut accepter !
range-ratings = de { $lowest } à { $highest }
    .exact = de { $lowest } exactement
challenge-range = Pour un Elo { $range }.
refused-range = Ce défi est pour un Elo { $range }, et le tien est de { $rating }.
    .other = Tu demandes un Elo { $range }, et { $player } a { $rating }.
refused-already-waiting = Tu attends déjà cette partie ici. Elle commence dès que quelqu'un accepte ton défi.
refused-away = Tu es en congé, cette partie ne ferait donc que t'attendre. Appuie d'abord sur **{ button-im-back }** dans `/{ command-away }`.
games-waiting = En attente d'un adversaire
    .none = Personne n'attend de partie en ce moment. Lances-en une avec { way-to-start }.
    .hint = Pour jouer, suis le lien et appuie sur { button-accept }.
link-where = Où est ton compte ? Une fois lié, ses Elo figurent dans ton profil, et tu commences ici à ton niveau.
link-username = Ton pseudo sur { $site }

## A holiday. $until is a weekday, a date and a time.

command-away = congé
    .about = Arrête tes pendules par correspondance, ou vois tes jours restants
command-away-days = jours
    .about = Combien de jours à partir de maintenant, sur 30 par an
button-im-back = Je suis de retour
away-left = Jours de congé restants cette année : { $days }.
away-how = Pour arrêter ici tes pendules par correspondance, utilise `/{ command-away }` avec **{ command-away-days }**.
away-now = 🏖️ Tu es en congé jusqu'au { $until }. Tes pendules par correspondance sont arrêtées ici, mais pas celles des parties en direct ni sur Lichess.
away-ends = Un coup dans n'importe quelle partie ici met fin au congé, tout comme **{ button-im-back }**. Tu gardes les jours non utilisés.
away-over = Bon retour ! Tes pendules tournent de nouveau.
away-told = 🏖️ { $opponent }, { $player } est en congé jusqu'au { $until }, et vos parties attendront ses coups. Ton temps s'écoule comme d'habitude.
away-stopped = 🏖️ La partie attend { $player }, en congé jusqu'au { $until }.
away-challenger = 🏖️ { $player } est en congé jusqu'au { $until }, et la partie attendrait ses coups.
away-resumed = ⏱️ Le congé est fini. { $player }, c'est à toi, et ton temps expire { $when }.
    .untimed = Le congé est fini. { $player }, c'est à toi.
away-no-claim = Ton adversaire est en congé jusqu'au { $until }. Ces jours ne comptent pas dans la semaine d'attente.
away-refused = { $left ->
    [0] Tu as utilisé tes 30 jours de congé de l'année. Tu en auras d'autres le 1er janvier.
   *[other] Tu n'as plus autant de jours de congé cette année. Il en reste { $left }.
}
games-stopped = en pause jusqu'au { $until }

## Lists

games-own = Tes parties
    .none = Tu n'as pas encore de partie ici. Lances-en une avec { way-to-start }.
    .hint = Toutes les parties que tu as jouées ici, classées ou non, y compris contre l'ordinateur. /{ command-replay } et /{ command-pgn } acceptent un numéro de partie.
games-other = Les parties d'un membre
    .whose = Membre : { $player }
    .none = Cette personne n'a pas encore de partie ici.
    .hint = /{ command-replay } et /{ command-pgn } acceptent un numéro de partie.
games-live = Parties en cours
    .none = Personne ne joue ici en ce moment. Lance une partie avec { way-to-start }.
    .hint = Pour en suivre une, va dans son salon et tape /{ command-board }.
games-now = En cours
games-past = Terminées
games-against = contre { $opponent }
games-your-turn = **à toi de jouer**
    .until = **à toi de jouer**, fin du délai { $when }
games-their-turn = à l'adversaire de jouer
games-on-lichess = sur Lichess
games-unmet = pas encore d'horaire
    .agreed = commence { $when }
games-ongoing = en cours
games-move = coup { $number }
games-won = gagnée
games-lost = perdue
games-drawn = nulle
games-aborted = annulée
games-void = invalidée
next-game = La partie { $game }, contre { $opponent }, t'attend dans { $place }.
    .none = Aucune autre partie n'attend ton coup.
games-count = { $count ->
    [one] { $count } partie classée
   *[other] { $count } parties classées
}
leaderboard-title = Classement
leaderboard-empty = Personne n'a encore d'Elo ici. Utilise `/{ command-challenge }` en réglant **{ command-challenge-rated }** sur Vrai.
    .variant = Personne n'a encore d'Elo dans cette variante. Utilise `/{ command-challenge }`, choisis-la dans **{ command-challenge-variant }** et règle **{ command-challenge-rated }** sur Vrai.
season-empty = Personne n'avait d'Elo dans ce classement.
leaderboard-provisional = **Elo provisoire, hors classement**
season-title = Classement final
season-heading = { $name }, saison terminée le { $day }
provisional = Un Elo suivi de ? est provisoire : il se stabilise avec les parties.
profile-title = { $player } : bilan aux échecs
profile-rating = Elo : **{ $rating }** · { games-count }
    .ranked = { profile-rating } · n° { $rank } sur ce serveur
profile-unrated = Aucune partie classée cette saison.
    .standard = Aucune partie classée d'échecs standard cette saison.
profile-variant = { $variant } : **{ $rating }** · { games-count }
    .ranked = { profile-variant } · n° { $rank }
profile-placings = Derniers tournois :
profile-record = Contre des humains, en partie classée ou non : { $tally }
profile-counted = Les parties annulées et celles contre l'ordinateur ne comptent pas.
profile-head-to-head = { $asker } contre cette personne : { $tally }
tally = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}
alt-rating-chart = Un graphique de l'Elo, passé de { $first } à { $last }.

## Tournaments

command-tournament = tournoi
    .about = Organise un tournoi qui se gère tout seul
command-tournament-create = créer
    .about = Crée un tournoi dans ce salon
command-tournament-create-name = nom
    .about = Le nom du tournoi
command-tournament-create-format = format
    .about = Arène ou suisse jusqu'à 256, toutes rondes jusqu'à 20, élimination directe jusqu'à 128
command-tournament-create-time = cadence
    .about = Minutes et incrément, comme 10+5, ou jours par coup, comme 3d
command-tournament-create-rounds = rondes
    .about = Le nombre de rondes d'un suisse. En toutes rondes ou par équipes, 2 fait jouer aller et retour
command-tournament-create-starts = début
    .about = Comme « dans 2h », « 19:00 CET » ou un horodatage Discord. Par défaut, quand tu appuies sur { button-start }
command-tournament-create-variant = variante
    .about = { command-challenge-variant.about }
command-tournament-create-rated = classé
    .about = Faire compter ses parties pour l'Elo
command-tournament-create-duration = durée
    .about = La durée d'une arène, de 1m à 6h. Par défaut, une heure
command-tournament-create-round-days = jours-par-ronde
    .about = Crée une saison : chaque paire a ce nombre de jours pour fixer un horaire et jouer
command-tournament-create-teams = équipes
    .about = Pour un match par équipes : deux noms séparés par une virgule, comme Rouges, Bleus
command-tournament-create-position = position
    .about = Le départ de chaque partie : FEN, lien avec la position ou coups comme 1. e4 e5 2. f4
command-tournament-create-on = { command-challenge-on }
    .about = { command-challenge-on.about }
command-tournament-create-repeat = répéter
    .about = Organise-le chaque jour, semaine ou mois, à la même heure
command-tournament-create-entry = réservé-à
    .about = Seul ce rôle peut s'inscrire
command-tournament-create-ping = mention
    .about = Un rôle à prévenir dix minutes avant le début
command-tournament-create-prize = prix
    .about = Un rôle qui passe à chaque nouveau vainqueur
command-tournament-standings = classement
    .about = Consulte le classement, avec la grille ou le tableau
command-tournament-standings-tournament = tournoi
    .about = Le tournoi concerné. Par défaut, celui de ce salon, s'il n'y en a qu'un d'ouvert
command-tournament-export = exporter
    .about = Obtiens le rapport au format FIDE et toutes les parties en PGN
command-tournament-export-tournament = tournoi
    .about = { command-tournament-standings-tournament.about }
command-tournament-next = ronde-suivante
    .about = Lance la prochaine ronde maintenant
command-tournament-next-tournament = tournoi
    .about = { command-tournament-standings-tournament.about }
command-tournament-cancel = annuler
    .about = Annule le tournoi tout de suite
command-tournament-cancel-tournament = tournoi
    .about = { command-tournament-standings-tournament.about }
command-tournament-add = inscrire
    .about = Inscris quelqu'un au tournoi. La personne est prévenue et peut se retirer
command-tournament-add-player = joueur
    .about = La personne à inscrire
command-tournament-add-tournament = tournoi
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove = exclure
    .about = Exclus quelqu'un du tournoi
command-tournament-remove-tournament = tournoi
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove-player = joueur
    .about = La personne à exclure. Elle ne pourra pas se réinscrire
command-tournament-result = résultat
    .about = Saisis ou corrige le résultat d'une partie du tournoi
command-tournament-result-game = partie
    .about = Le numéro de la partie, indiqué dans le message de la ronde
command-tournament-result-score = score
    .about = 1-0, 0-1 ou 1/2 ; +/- ou -/+ pour un forfait ; 0-0 si personne ne marque

choice-swiss = Système suisse
choice-round-robin = Toutes rondes
choice-knockout = Élimination directe
choice-arena = Arène
choice-team-match = Match par équipes
button-join = S'inscrire
button-leave = Se retirer
button-end-season = Terminer la saison
button-here = Je suis là
button-propose-time = Proposer un horaire
button-withdraw-times = Retirer
button-start = Lancer
button-standings = Classement
button-more-games = Autres parties
button-pause = Pause
button-my-game = Ma partie

tournament-format = { $format ->
    [team-match] { choice-team-match }
    [round-robin] { choice-round-robin }
    [league] Ligue
    [arena] { choice-arena }
    [knockout] { choice-knockout }
   *[swiss] { choice-swiss }
}
tournament-rounds = { $count ->
    [one] { $count } ronde
   *[other] { $count } rondes
}
tournament-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
tournament-organiser = Organisé par { $player }
tournament-footer = Tournoi { $number }
tournament-nobody = Aucune inscription pour l'instant. Appuie sur **{ button-join }** pour jouer.
tournament-more = … et { $count } de plus
tournament-starts = Le tournoi commence { $when } : { $time }.
tournament-waits = Le tournoi commencera quand la personne qui l'organise ou un modérateur appuiera sur **{ button-start }**.
tournament-playing = La ronde { $round } est en cours.
tournament-league = Les rondes sont lancées jusqu'à la ronde { $round }. Plusieurs se jouent en même temps.
tournament-late = Tu peux encore t'inscrire.
tournament-on-lichess = Les parties se jouent sur Lichess, avec des comptes liés par `/{ command-link }`.
tournament-double = Aller et retour
tournament-round-days = À chaque ronde, chaque paire a { $days } pour convenir d'un horaire et jouer.
tournament-position = Chaque partie part de `{ $fen }`
    .opening = Ouverture : **{ $opening }**
tournament-out = hors course
tournament-withdrawn = retrait
tournament-expelled = exclusion
tournament-no-games = aucune partie jouée
tournament-absent = { $player }, après deux forfaits de suite, je te retire du tournoi « { $name } ». Si tu es de retour, appuie sur **{ button-join }** pour continuer.
tournament-over = Le tournoi est terminé.
    .no-pairing = Le tournoi s'est arrêté plus tôt que prévu, après { tournament-rounds } : il ne restait aucun appariement valable.
    .no-threads = Le tournoi s'est arrêté plus tôt que prévu, car Discord a refusé de créer des fils pour ses parties.
    .too-few = Le tournoi n'a pas eu lieu : il y avait moins de deux inscrits.
    .never-started = Le tournoi n'a pas eu lieu, car personne ne l'a lancé dans les 30 jours.
    .cancelled = Le tournoi a été annulé.
    .no-games = Le tournoi est terminé. Aucune partie n'a été jouée, il n'y a donc pas de vainqueur.
    .missed = Le tournoi n'a pas eu lieu, car j'étais hors ligne à l'heure du début.
tournament-ended = { $name } · { $state }
tournament-podium = 🏆 { $name } : c'est terminé. Félicitations !
    .no-final = 🏆 { $name } : c'est terminé. La finale n'a pas été jouée, il n'y a donc pas de vainqueur.
    .no-winner = 🏆 { $name } : c'est terminé. La personne arrivée en tête a été exclue, il n'y a donc pas de vainqueur.
tournament-final = Classement final
tournament-legend = { $format ->
    [knockout] Les petits numéros indiquent le rang de départ. + et − indiquent un forfait.
    [round-robin] Chaque colonne correspond à l'adversaire portant ce numéro. + et − indiquent un forfait. Départages : confrontation directe, victoires, Sonneborn-Berger.
   *[swiss] Chaque colonne est une ronde, et le petit numéro désigne l'adversaire. + et − indiquent une exemption ou un forfait. Départages : Buchholz tronqué, Buchholz, Sonneborn-Berger, victoires.
}
tournament-tie-breaks = Leurs valeurs suivent les points, entre parenthèses.
crosstable-points = Pts
alt-crosstable = Une grille avec les résultats et les points de chaque joueur.
alt-bracket = Un tableau qui montre qui affronte qui, et qui se qualifie.

arena-scoring = Une victoire vaut 2 points, une nulle 1. Après deux victoires de suite, ils comptent double 🔥
arena-playing = L'arène se termine { $when } ({ $time }). Tu peux t'inscrire ou faire une pause à tout moment.
arena-tables-wait = ⏳ Des parties attendent une table. Je préviendrai alors leurs joueurs, et aucune pendule ne tourne d'ici là.
arena-record = victoires : { $wins } sur { $games }
arena-is-paused = en pause
arena-legend = En cas d'égalité, le plus de victoires l'emporte, puis le moins de parties.
arena-overtime = Les parties en cours vont à leur terme, mais ne rapportent plus de points.
arena-overtime-board = ⏹️ L'arène est terminée. Cette partie n'y rapporte aucun point.
arena-joined = Tu participes à « { $name } ». Dès qu'un adversaire et toi êtes libres, je te préviens à ta table. Pour souffler, appuie sur **{ button-pause }**.
arena-paused = Tu fais une pause dans « { $name } » et tu gardes tes points. Appuie sur **{ button-join }** pour rejouer.
arena-game-goes-on = Ta partie continue : { $place }
arena-missed = { $player }, tu as manqué une partie : tu es donc en pause dans « { $name } ». Appuie sur **{ button-join }** à ton retour.
arena-export = { $name } : les parties terminées. Une arène n'a pas de rondes, donc pas de rapport FIDE.
    .no-games = { $name } : aucune partie n'est encore terminée.

choice-daily = Chaque jour
choice-weekly = Chaque semaine
choice-monthly = Chaque mois
button-series = Série
button-stop-series = Ne plus répéter
series-number = N° { $number }
series-rhythm =
    .daily = Chaque jour
    .weekly = Chaque semaine
    .monthly = Chaque mois
    .stopped = Ne se répète plus
series-so-far = La série jusqu'ici
    .none = Le classement commence dès qu'un tournoi de cette série a été joué.
    .legend = Les points de chacun dans tous les tournois de la série, et ses victoires sur les tournois joués.
series-record = victoires : { $wins } sur { $played }
series-end = 🔁 La série { $name } est terminée, et aucun autre tournoi ne suivra.
    .deserted = 🔁 J'ai arrêté la série { $name }, car personne ne s'est inscrit { $count } fois de suite. `/{ command-tournament } { command-tournament-create }` en lance une autre.
ruling-series-stop = 🔁 { $by } a arrêté la série { $name }. Le tournoi actuellement ouvert est le dernier.
series-goes-on = 🔁 Seule cette date est annulée, et la série continue. Pour l'arrêter, appuie sur **{ button-series }** sur la prochaine fiche, puis sur **{ button-stop-series }**.
ruling-addition = { $player }, { $by } t'inscrit à { $name }. Si tu ne veux pas jouer, appuie sur **{ button-leave }**.
    .team = Tu joues pour { $team }. Tu peux changer d'équipe jusqu'au début, sur la fiche du match.
tournament-entry = Réservé à { $role }
tournament-prize = Le vainqueur reçoit { $role }
    .won = 🎖️ { $role } revient { $count ->
        [1] au vainqueur
       *[other] aux { $count } vainqueurs
    }.
    .checking = Je demande à Discord si je peux donner ce prix.
tournament-reminder = ⏰ { $name } commence { $when } ({ $time }).
    .open = 📣 Les inscriptions à { $name } sont ouvertes.
refused-series =
    .start = Une série suit le calendrier, donc indique aussi **{ command-tournament-create-starts }**, comme `vendredi 19:00 CET`.
    .stopped = Cette série est déjà arrêtée.
refused-entry = Ce tournoi est réservé aux membres qui ont le rôle { $role }.
    .already = { $player } participe déjà à ce tournoi.
    .removed = Après son exclusion, { $player } ne peut pas revenir dans ce tournoi.
    .themselves = { $player } a quitté ce tournoi ou a désactivé les défis, et doit donc s'inscrire sans passer par toi.
    .cannot-play = { $player } ne peut pas jouer ici. Il faut être une personne de ce serveur, et pouvoir écrire dans les fils de ce salon.

round = Ronde { $round }
    .of = Ronde { $round } sur { $length }
    .quarter-finals = Quarts de finale
    .semi-finals = Demi-finales
    .final = Finale
round-next = La ronde { $round } commence { $when }.
round-free = Pas de partie à cette ronde pour { $players }.
    .bye = { $players }, tu n'as pas d'adversaire à cette ronde : l'exemption te rapporte un point.
    .through = Qualification d'office pour la ronde suivante : { $players }.
    .reserves = En réserve pour cette ronde : { $players }.
round-footer = Les Blancs sont indiqués en premier. Chaque lien mène à sa table.
round-directions = ➡️ { $player }, ta prochaine partie se joue ici : { $place }
table-lost = { $players } : votre table a été verrouillée ou supprimée. La partie { $game } est donc annulée et ne compte pas.
table-reopened = Une partie est en cours ici, j'ai donc rouvert cette table.
round-forfeit = { $score } (forfait)
round-walkover = forfait, compté dès que les { winner } viennent à une partie
round-unplayed = non jouée
round-replay = partie rejouée
round-decider = partie décisive
round-no-threads = ⚠️ Discord m'empêche de créer le fil d'une partie, ou d'y afficher l'échiquier. Je vais réessayer pendant un moment. Un admin peut vérifier que j'ai { $permissions } ici, et qu'il reste de la place pour des fils sur le serveur.
round-threads-wait = ⏳ Les parties sans lien attendent leur fil, ce qui peut prendre cinq minutes à Discord. Je préviendrai alors leurs joueurs, et aucune pendule ne tourne avant.
round-dropped = La ronde { $round } n'a pas été jouée.
decision-won = Les { winner } gagnent
decision-drawn = Nulle
decision-unplayed = Personne ne marque

tournament-joined = Tu participes au tournoi « { $name } ». Je te préviendrai dans le fil de chaque partie.
    .late = Tu participes au tournoi « { $name } » dès la prochaine ronde. Je te préviendrai dans le fil de chaque partie.
    .no-round = Tu es de retour dans le tournoi « { $name } ». Il ne te reste aucune ronde, mais tes parties encore ouvertes continuent.
tournament-left = Tu as quitté le tournoi « { $name } ».
    .late = Tu as quitté le tournoi « { $name } ». Tes résultats restent, et une partie où les deux camps ont joué continue. Toute autre partie déjà appariée est perdue par forfait.
    .back = Appuie sur **{ button-join }** pour revenir.
tournament-leave-question = Quitter le tournoi « { $name } » ? Tes résultats restent, et une partie où les deux camps ont joué continue.
    .games = Tu perdrais par forfait { $count ->
        [one] **{ $count } partie**
       *[other] **{ $count } parties**
    }.
    .rounds = Tu perds aussi chaque ronde qui commence en ton absence.
tournament-here = J'ai noté que tu es là. Si ton adversaire est forfait, le point est pour toi.
    .over = La partie est maintenant terminée, et son dernier échiquier donne le résultat.
    .to-move = J'ai noté que tu es là. Joue maintenant ton premier coup, sinon tu perds par forfait si ton adversaire se présente.
    .lichess = J'ai noté que tu es là. Ouvre maintenant le lien vers Lichess. Si ton adversaire ne se présente pas, le point est à toi.
tournament-own-game = Ta partie se joue ici : { $place }
    .waits = Ta partie attend une table. Je t'y préviendrai.
    .none = Tu n'as pas de partie pour le moment.
tournament-opening = Je fais les appariements du tournoi « { $name } ».
tournament-posted = C'est fait, et publié dans { $place }.
tournament-export = { $name } : le rapport FIDE des rondes achevées, et les parties terminées.
    .no-games = { $name } : le rapport FIDE. Aucune partie n'est encore terminée.
    .alt = Les archives d'un tournoi
    .no-files = Pour envoyer les fichiers, il me faut la permission **{ permission-attach-files }** dans ce salon.

team-join = Appuie sur le nom d'une équipe pour jouer avec elle. Les échiquiers sont attribués selon l'Elo.
team-joined = Tu joues pour { $team } dans « { $name } ». Je te préviendrai à chaque partie. Tu peux changer d'équipe jusqu'au début.
team-reserves = En réserve pour { $team } : { $players }
team-in-reserve = Tu es en réserve pour { $team }. Je te préviendrai si un échiquier te revient.
team-leaving = Tu n'as pas d'échiquier, donc tu ne perds rien par forfait.
    .replaced = Un remplaçant reprend chacune de tes parties où les deux camps n'ont pas encore joué.
team-result = 🏆 Le match « { $name } » est terminé : victoire de { $team }. Félicitations !
    .drawn = 🤝 Le match « { $name } » se termine sur une égalité.
team-empty = Le match n'a pas eu lieu, car une équipe n'avait aucun joueur.

meeting-step = { $players }, convenez d'un horaire pour votre partie : appuyez sur **{ button-propose-time }**.
    .proposed = { $players }, { $player } propose un horaire. Accepte-le, ou proposes-en un autre.
    .withdrawn = { $players }, { $player } a retiré sa proposition.
    .agreed = { $players }, votre partie est fixée : { $time }. Je vous le rappellerai.
    .reminder = ⏰ { $players }, petit rappel : la partie n'a pas encore d'horaire.
    .soon = ⏰ { $players }, petit rappel : votre partie a lieu { $when }. Je vous appellerai à l'heure dite.
    .due = 🔔 { $players }, c'est l'heure de votre partie. Appuyez sur **{ button-here }**. L'attente se termine { $when }.
    .here = { $players }, { $player } est là. Appuie sur **{ button-here }** pour commencer la partie maintenant.
    .waited = { $players }, à l'heure convenue, il n'y avait que { $player }. Vous pouvez en fixer une autre tant que le délai court.
    .missed = { $players }, personne n'est venu à l'heure convenue. Vous pouvez en fixer une autre tant que le délai court.
    .unreachable = { $players }, j'étais hors ligne à l'heure convenue. Cela ne compte contre personne. Merci d'en fixer une autre.
    .holiday = 🏖️ { $players }, { $player } est en congé jusqu'au { $time } : j'ai prolongé votre délai.
    .called-off = 🏖️ { $players }, { $player } est en congé jusqu'au { $time }. L'horaire convenu est annulé, à son détriment, et j'ai prolongé votre délai.
    .back = { $players }, { $player } est de retour plus tôt. Votre délai n'est prolongé que des jours de congé pris.
    .replaced = { $players }, { $player } sort de la réserve, avec le délai qui reste. Fixez un horaire : appuyez sur **{ button-propose-time }**.
    .moved = { $players }, votre table a disparu, vous continuez donc ici. Vos horaires et votre délai sont maintenus.
    .lapsed = { $players }, votre partie n'a pas commencé sur Lichess. Appuyez sur **{ button-here }** pour un nouveau lien, ou fixez un autre horaire.
meeting-agreed = 📅 Convenu : { $time }
meeting-proposal = { $player } propose :
meeting-waits = 👋 { $player } est là et attend jusqu'à { $time }.
meeting-deadline = ⏳ À commencer avant : { $time }
meeting-stakes = Si elle n'est pas jouée, le point va à qui a essayé de l'organiser. Pour l'instant, à personne.
    .one = Si elle n'est pas jouée, le point va à qui a le plus essayé de l'organiser. Pour l'instant, à { $player }.
    .both = Vous avez tous deux essayé de l'organiser. Si elle n'est pas jouée, chacun reçoit un demi-point.
    .seed = Vous avez tous deux essayé de l'organiser. Si elle n'est pas jouée, la meilleure tête de série passe. Une finale resterait sans vainqueur.
    .agreed = Si une seule personne vient et que la partie n'est jamais jouée, le point est pour elle.
meeting-footer = Elle commence dès que vous appuyez tous deux sur { button-here }
meeting-pick = Quel jour te convient ?

    Je donne les heures dans le fuseau **{ $zone }**, où il est { $there }. Ton horloge indique { $own }. Si cela diffère, choisis d'abord ton fuseau, ou règle-le avec `/{ command-settings } { command-settings-zone }`.
    .hour = **{ $day }** : à quelle heure, dans le fuseau { $zone } ? Les minutes viennent ensuite.
    .quarter = Appuie sur un horaire pour le proposer. À ton horloge, { $there } correspond à : { $own }.
    .too-late = Il ne reste aucun horaire avant la fin du délai. Vous pouvez encore appuyer tous deux sur **{ button-here }**.
meeting-menu = Choisis un jour
    .hour = Choisis une heure
    .zone = Changer de fuseau : quelle heure as-tu ?
meeting-proposed = Tu as proposé : { $time }. J'ai prévenu ton adversaire. Tu peux proposer jusqu'à trois horaires à la fois.
refused-meeting = Cette partie n'a pas encore commencé. Elle commence quand les deux appuient sur **{ button-here }**.
    .begun = Cette partie a déjà commencé.
    .time = Cet horaire est passé, ou trop proche de la fin du délai. Choisis-en un autre.
    .twice = Cet horaire est déjà proposé ou convenu.
    .gone = Cet horaire n'est plus proposé. Appuie sur **{ button-propose-time }**, ou sur **{ button-here }** si tu peux jouer maintenant.
    .own = C'est ta propre proposition. C'est à ton adversaire de l'accepter.
    .withdraw = Tu n'as pas de proposition à retirer. Pour refuser celle de ton adversaire, propose un autre horaire.
    .here = J'ai noté que tu es là, jusqu'à { $time }. La partie commence si ton adversaire arrive d'ici là.

refused-name = Donne un nom de 1 à { $limit } caractères.
refused-tournament-no-clock = Un tournoi se joue à la pendule, sinon une seule partie pourrait bloquer tout le monde. Donne une cadence comme `10+5` ou `3d`.
refused-tournament-rounds = Ce format a autant de rondes qu'il lui en faut : n'indique pas **{ command-tournament-create-rounds }**.
    .twice = En toutes rondes ou par équipes, **{ command-tournament-create-rounds }** dit combien de fois chaque paire se rencontre : 1, ou 2 pour une partie avec chaque couleur.
refused-round-days = **{ command-tournament-create-round-days }** sert aux parties jouées d'une traite. Indique une cadence comme `45+45`, ou omets-le pour des parties par correspondance.
refused-rated-position = Des parties depuis ta propre position ne peuvent pas être classées. Omets **{ command-tournament-create-rated }** ou **{ command-tournament-create-position }**.
refused-teams = Un match par équipes demande **{ command-tournament-create-teams }** : deux noms différents de { $limit } caractères au plus, séparés par une virgule, comme `Rouges, Bleus`.
    .format = Seul le format **{ choice-team-match }** a des équipes. Choisis-le, ou omets **{ command-tournament-create-teams }**.
    .empty = Chaque équipe doit avoir au moins un joueur.
refused-arena-duration = Une arène dure d'une minute à six heures. Écris par exemple `45m` ou `2h`.
refused-arena-only = Seule une arène prend **{ command-tournament-create-duration }**. Les autres formats s'achèvent avec leur dernière partie, donc omets cette option.
refused-arena-rounds = Une arène n'a pas de rondes. Elle apparie les joueurs libres pendant toute sa **{ command-tournament-create-duration }**.
refused-arena-days = Une arène se termine en quelques heures, il lui faut donc une cadence en minutes, comme `3+2`.
refused-arena-game = Cette partie ne compte pas dans l'arène : elle n'a pas commencé, ou était encore en cours à la clôture.
refused-tournament-start = Je ne comprends pas cette heure de début. Écris par exemple `dans 2h`, `19:00 CET`, `demain 19:00 Paris` ou `2027-01-08 19:00 UTC+1`, ou colle un horodatage Discord.
    .no-zone = Je ne connais pas ton fuseau horaire. Ajoute-le à la fin, comme dans `19:00 CET`, `19:00 UTC-5` ou `19:00 Europe/Paris`. Ou écris par exemple `dans 2h`.
    .unknown-zone = Je ne comprends pas la fin de cette heure de début. Si c'est un fuseau horaire, écris-le comme `19:00 CET`, `19:00 UTC-5` ou `19:00 Paris`. Sinon, retire-la.
    .range = Donne une seule heure, pas une plage. Un fuseau s'écrit comme `19:00 UTC-5`.
    .midnight = Minuit peut être le début ou la fin de ce jour. Écris `0:00` ou `23:59`.
    .hour-or-span = Cela peut être une heure ou un délai. Écris `à 9h` ou `dans 9h`.
    .past = Cette heure est déjà passée. Choisis-en une plus tardive.
    .too-far = Un tournoi se programme au plus 90 jours à l'avance.
refused-tournament-start-zone = Un admin peut définir le fuseau du serveur avec `/{ command-server-settings } { command-server-settings-zone }`.
refused-tournament-not-in-channel = Chaque partie a son fil : crée donc le tournoi dans un salon textuel ordinaire.
refused-tournament-may-not-post = Il faut avoir le droit d'écrire dans ce salon pour y organiser un tournoi.
refused-tournament-may-not-play = Les parties se jouent dans des fils, et tu ne peux pas écrire dans ceux de ce salon. Un admin peut t'accorder la permission **{ permission-send-messages-in-threads }**.
refused-tournament-missing = Pour gérer un tournoi ici, il me faut { $permissions }. Un admin peut régler ça dans les permissions de ce salon.
refused-tournament-too-many = Tu as déjà { $limit } tournois ouverts. Termines-en un, ou annule-le avec `/{ command-tournament } { command-tournament-cancel }`.
refused-tournament-none-here = Il n'y a pas eu de tournoi dans ce salon. Va dans le salon de celui que tu cherches, ou organises-en un avec `/{ command-tournament } { command-tournament-create }`.
refused-tournament-several = Plusieurs tournois sont ouverts dans ce salon. Précise lequel dans **{ command-tournament-standings-tournament }** :
refused-tournament-no-such-tournament = Je ne connais pas ce tournoi. Choisis parmi les suggestions, ou donne le numéro qui figure sur sa fiche. S'il a lieu dans un autre salon, demande là-bas.
refused-tournament-not-organiser = C'est réservé à la personne qui organise le tournoi et aux modérateurs.
refused-tournament-already-in = Tu participes déjà à ce tournoi.
refused-tournament-not-in = Tu ne participes pas à ce tournoi.
refused-tournament-no-such-entrant = Cette personne ne participe pas à ce tournoi.
refused-tournament-removed = Après ton exclusion de ce tournoi, tu ne peux pas t'y réinscrire.
refused-tournament-full = Ce tournoi est complet : son format est limité à { $limit } joueurs.
refused-tournament-entry-closed = Il est trop tard pour t'inscrire. Un tournoi au système suisse accepte les retardataires jusqu'à sa dernière ronde, et une arène jusqu'à sa fin.
refused-tournament-too-few = Il faut au moins deux joueurs pour un tournoi. Pour y jouer toi aussi, appuie sur **{ button-join }**.
refused-tournament-started = Ce tournoi a déjà commencé.
refused-tournament-not-started = Ce tournoi n'a pas encore commencé. Pour démarrer maintenant, la personne qui l'organise peut appuyer sur **{ button-start }**.
refused-tournament-over = Ce tournoi est terminé. `/{ command-tournament } { command-tournament-standings } { command-tournament-standings-tournament }:#{ $number }` affiche le résultat final.
refused-tournament-round-goes-on = Des parties de cette ronde sont encore en cours. Pour en trancher une, utilise `/{ command-tournament } { command-tournament-result }`.
refused-tournament-last-round = La dernière ronde est déjà lancée.
refused-tournament-no-such-game = Cette partie n'est dans aucun tournoi. Dans le message de chaque ronde, les lignes commencent par le numéro de la partie.
refused-tournament-bad-score = Je ne comprends pas ce score. Donne `1-0`, `0-1` ou `1/2` ; `+/-` ou `-/+` pour un forfait ; ou `0-0` si personne ne marque.
refused-tournament-bracket-moved-on = Le tableau a avancé depuis cette partie, on ne peut donc plus lui attribuer ce résultat.
refused-tournament-own-rated-game = C'est ta propre partie classée, et elle n'est pas terminée. Joue-la jusqu'au bout, ou demande à un autre modérateur.
refused-tournament-no-abort = Une partie de tournoi ne s'annule pas. Il te reste `/{ command-draw }` ou `/{ command-resign }`.
refused-tournament-no-takeback = En tournoi, on ne reprend pas ses coups.

## Moderators

command-mod = mod
    .about = Les outils de modération du classement
command-mod-void = invalider
    .about = Invalide une partie terminée et annule son effet sur l'Elo
command-mod-void-game = partie
    .about = Le numéro de la partie
command-mod-bar = suspendre
    .about = Écarte quelqu'un des parties classées, des tournois et du classement
command-mod-bar-player = joueur
    .about = La personne à suspendre
command-mod-bar-days = jours
    .about = Pour combien de jours. Par défaut, jusqu'à la levée de la suspension
command-mod-bar-refund = rendre-les-points
    .about = Rends à ses adversaires récents les points perdus, et préviens-les
command-mod-unbar = réintégrer
    .about = Lève une suspension
command-mod-unbar-player = joueur
    .about = La personne à réintégrer
command-mod-season = saison
    .about = Termine la saison : publie et archive son classement, réinitialise les Elo. Je demande avant
command-mod-season-name = nom
    .about = Le nom à donner à la saison qui s'achève
command-mod-season-keep-ratings = garder-les-elo
    .about = Conserver tous les Elo pour la saison suivante
command-mod-report = rapport
    .about = Compare les dernières parties classées de quelqu'un à celles d'autres de son niveau
command-mod-report-player = joueur
    .about = La personne concernée
command-mod-stats = stats
    .about = Les parties, les joueurs et les problèmes du serveur, semaine par semaine

ruling-void = ⚖️ { $by } a invalidé la partie { $game }, jouée par { $players }.
    .nameless = ⚖️ { $by } a invalidé la partie { $game }.
    .points = Son effet sur l'Elo est annulé.
    .tournament = Son résultat dans le tournoi est maintenu, sauf s'il est corrigé avec `/{ command-tournament } { command-tournament-result }`.
    .refunded = { $player } a déjà récupéré les points perdus : seul l'Elo de son adversaire change.
board-refunded = points rendus
ruling-bar = ⚖️ { $by } a suspendu { $player } des parties classées, des tournois et du classement, { $until }.
    .unrated = La partie { $game } continue, mais n'est plus classée.
    .refund = Ses adversaires ont récupéré les points perdus dans { report-games } des { $days } derniers jours.
    .no-refund = Il n'y a rien à rendre à ses adversaires des { $days } derniers jours.
ruling-refund = ⚖️ { $by } a rendu les points perdus contre une personne désormais suspendue :
bar-until = jusqu'au { $day }
bar-lasting = jusqu'à nouvel ordre de la modération
ruling-unbar = ⚖️ { $by } a levé la suspension qui visait { $player }.
ruling-season = 🏁 { $by } a terminé la saison. Tous les Elo sont réinitialisés, et `/{ command-leaderboard } { command-leaderboard-season }` conserve ce classement.
    .kept = 🏁 { $by } a terminé la saison. Tous les Elo sont conservés, et `/{ command-leaderboard } { command-leaderboard-season }` conserve ce classement.
never-mind = Rien n'a changé.
season-question = Terminer la saison et archiver son classement sous le nom { $name } ?
    .wiped = **Tous les Elo seront réinitialisés**, et c'est irréversible. Pour les conserver, active **{ command-mod-season-keep-ratings }**.
    .kept = Les Elo restent tels quels.
    .done = La saison est terminée.
ruling-correction = ⚖️ { $by } a fixé le résultat de la partie { $game } du tournoi « { $name } » : **{ $score }** · { $meaning }.
ruling-removal = ⚖️ { $by } a exclu { $player } du tournoi « { $name } ».
ruling-cancellation = { $by } a annulé le tournoi « { $name } ». Une partie où les deux camps ont joué peut aller à son terme.

report = Les dernières parties classées de { $player }
    .none = { $player } n'a terminé aucune partie classée récemment, il n'y a donc rien à montrer.
    .caution = **Cela ne prouve rien.** Un joueur honnête a de très bons jours, les parties courtes sont bien notées, et un Elo peut être en retard. Regarde les parties, et parles-en avec la personne.
    .unfinished = La précision manque encore pour certaines parties. Redemande, et j'en analyserai d'autres.
    .legend = Le temps est celui d'un coup typique. La moitié des coups tient dans l'intervalle entre parenthèses.
report-progress = J'analyse les parties du rapport : { $number } sur { $count }. Cela peut prendre quelques minutes.
report-rating = L'Elo de { $player } : { $rating }
report-others = Les autres sont des joueurs d'ici classés { $ratings }.
    .none = Personne d'autre de ce niveau n'a joué ici récemment, il n'y a donc rien à comparer.
    .row = Les autres : { $value }
report-accuracy = Précision
    .game = **{ $percent } %**
    .mean = **{ $percent } %** dans { report-games }
report-times = Temps par coup en { $control }
    .pace = { $median } s par coup ({ $low }–{ $high })
report-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
report-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
stats = Ce serveur, semaine par semaine
    .latest = { $what } : **{ $now }** cette semaine, { $before } la précédente
    .legend = La semaine commence le lundi ({ $zone }). Une partie compte la semaine où elle a commencé, même contre l'ordinateur.
    .alt = Les chiffres de chaque semaine, de celle du { $day } à celle-ci.
    .day-format = %d/%m
stats-games = Parties
stats-players = Joueurs
stats-puzzles = Problèmes résolus

refused-not-moderator = C'est réservé aux modérateurs : les personnes qui peuvent gérer les messages, les salons ou le serveur, ou exclure temporairement des membres.
refused-not-an-organiser = Sur ce serveur, seuls { $role } et les modérateurs peuvent organiser des tournois et des parties au vote. Tu peux le leur demander.
refused-barred = Une suspension écarte { $player } des parties classées et des tournois ici, { $until }. Les parties amicales restent possibles.
refused-season-ended = Cette saison est déjà terminée.
refused-void-too-soon = Cette partie n'est pas terminée. Pour l'arrêter, utilise `/{ command-abort }` dans son salon.
refused-void-on-lichess = Cette partie se joue sur Lichess et n'est pas terminée. Pour qu'elle ne compte pas ici, appuie sur **{ button-call-off }** sous son lien.
refused-nothing-to-void = Cette partie ne compte dans aucun bilan, il n'y a donc rien à invalider. Elle a été annulée, perdue par forfait, jouée contre l'ordinateur ou déjà invalidée.
refused-not-barred = Cette personne n'est pas suspendue.
refused-nobody-ranked = Personne n'a encore d'Elo, il n'y a donc pas de saison à terminer.
refused-no-such-season = Je ne connais pas cette saison. Choisis parmi les suggestions.

## Accounts

command-link = lier
    .about = Lie ton compte Lichess ou chess.com, ou consulte tes comptes liés
command-link-site = site
    .about = Où se trouve le compte
command-link-username = pseudo
    .about = Ton nom sur ce site
button-link-check = Vérifier
button-unlink = Délier
link-code = Pour prouver que le compte { $name } sur { $site } est le tien, mets ce code dans ton profil :
    .lichess = [Modifie ton profil](<{ $link }>), colle le code dans **Localisation** ou **Biographie**, enregistre, puis appuie sur **{ button-link-check }**.
    .chesscom = [Modifie ton profil](<{ $link }>), colle le code dans **Localisation**, enregistre, puis appuie sur **{ button-link-check }**.
    .terms = Le code expire { $when }. Une fois le compte lié, son nom et ses Elo figurent ici dans ton `/{ command-profile }`.
link-done = ✅ Ton compte { $site } est lié. Tu peux retirer le code de ton profil.
link-undone = Ton compte { $site } n'est plus lié, et je retire les rôles qui en venaient.
link-list = Tes comptes liés :
    .none = Tu n'as aucun compte lié ici.
    .how = Pour en lier un, utilise `/{ command-link }` avec **{ command-link-site }** et **{ command-link-username }**.
    .refreshed = J'actualise les Elo une fois par jour.
    .pick = Pour en lier un autre, choisis son site ci-dessous.
link-account =
    .unrated = pas encore d'Elo
    .closed = fermé ou renommé
    .marked = { $site } a marqué ce compte pour infraction à ses règles : il ne donne aucun rôle.
    .unsettled = Ce compte n'a pas d'Elo stable en blitz, en rapide ou en classique : il ne donne pas encore de rôle.
link-speed =
    .bullet = Bullet { $rating }
    .blitz = Blitz { $rating }
    .rapid = Rapide { $rating }
    .classical = Classique { $rating }
    .correspondence = Correspondance { $rating }
link-refused =
    .incomplete = Pour lier un compte, il me faut **{ command-link-site }** et **{ command-link-username }**.
    .name = Ce n'est pas un pseudo. Il ne contient que des lettres, des chiffres, `_` et `-`, comme à la fin de l'adresse de ton profil.
    .unknown = { $site } n'a aucun compte nommé { $name }. Vérifie l'orthographe et le site choisi.
    .closed = Ce compte { $site } est fermé : impossible de le lier.
    .taken = Un autre membre a lié ce compte { $site } ici, et doit d'abord le délier.
    .expired = Ce code a expiré, ou a déjà été utilisé ou remplacé. Demandes-en un autre avec `/{ command-link }`.
    .lichess = Je ne trouve pas le code dans ton profil Lichess. Vérifie qu'il est enregistré dans **Localisation** ou **Biographie**, puis appuie de nouveau sur **{ button-link-check }**. Lichess masque ces deux champs pour les comptes qu'il a rendus muets.
    .chesscom = Je ne trouve pas le code dans ton profil chess.com. Vérifie qu'il est enregistré dans **Localisation**, puis appuie de nouveau sur **{ button-link-check }**. chess.com peut mettre jusqu'à 12 heures à me montrer un changement.
profile-start = La première partie classée part de **{ $rating }**, d'après le compte lié.

## Roles by strength

command-roles = rôles
    .about = Donne des rôles aux membres selon leur Elo
command-roles-add = ajouter
    .about = Donne un rôle aux membres qui atteignent un Elo
command-roles-add-role = rôle
    .about = Le rôle à donner
command-roles-add-rating = elo
    .about = L'Elo minimal pour l'obtenir
command-roles-add-by = selon
    .about = L'Elo qui compte. Par défaut, celui de ce serveur
command-roles-remove = retirer
    .about = Cesse de donner un rôle, et reprends-le aux membres qui l'ont obtenu
command-roles-remove-role = rôle
    .about = Le rôle à ne plus donner
command-roles-list = liste
    .about = Consulte les rôles que je donne, et ce qui m'en empêche
choice-this-server = Ce serveur
choice-lichess = Lichess
choice-chesscom = chess.com
roles-title = Rôles par niveau
roles-rung = { $role } à partir de { $rating }
roles-rule = Dans chaque liste, un membre a le plus haut rôle qu'il atteint, et le garde tant qu'il n'est pas plus de { $margin } points en dessous.
    .here = L'Elo de ce serveur compte dès qu'il est stable et n'est plus suivi d'un ?.
    .there = Sur un site, c'est le meilleur Elo stable en blitz, en rapide ou en classique qui compte. Les membres lient leurs comptes avec `/{ command-link }`.
roles-none = Je ne donne aucun rôle ici. Ajoutes-en un avec `/{ command-roles } { command-roles-add }`.
roles-added = Je donne { $role } à tous les membres qui l'atteignent. Sur un grand serveur, cela prend un moment.
roles-removed = Je ne donne plus { $role }, et je le reprends aux membres qui l'ont obtenu.
roles-alert = En attendant, il manque à certains membres le rôle qu'ils ont gagné. Avec `/{ command-roles } { command-roles-list }`, je réessaie.
roles-trouble =
    .permission = Pour donner des rôles, il me faut la permission **Gérer les rôles**. Un admin peut me l'accorder avec ce lien : <{ $link }>
    .above = Je ne peux ni donner ni retirer { $role }, car il n'est pas sous mon rôle le plus haut. Dans **Paramètres du serveur → Rôles**, fais glisser mon rôle au-dessus.
    .powerful = Je ne donnerai pas { $role } : il a des permissions de modération, qui ne se gagnent pas aux échecs. Retire-les-lui, ou choisis un autre rôle.
    .managed = Personne ne peut donner ce rôle : tout le monde l'a déjà, ou Discord le gère pour une intégration.
    .deleted = Ce rôle n'existe plus.
    .two-factor = Je ne peux pas donner de rôles, car ce serveur exige la double authentification. La personne qui m'héberge doit l'activer sur son propre compte Discord.
roles-refused =
    .not-manager = Il faut la permission **Gérer les rôles** pour cela.
    .above-you = Tu ne pourrais pas donner { $role } à la main, donc tu ne peux pas me le confier. Il faut **Gérer les rôles** sur tout le serveur, et un rôle plus haut.
    .taken = { $role } a déjà cet Elo. Choisis-en un autre, ou retire d'abord ce rôle.
    .too-many = Je gère au plus { $limit } rôles par niveau sur un serveur. Retires-en un d'abord.
    .unknown = Je ne donne pas { $role }. `/{ command-roles } { command-roles-list }` montre les rôles que je donne.

## Records

fen-intro = La position de la partie { $game } :
pgn-intro = Les coups de la partie { $game }.
pgn-lichess = Ouvrir cette partie sur l'échiquier d'analyse de Lichess
pgn-too-long = La partie est trop longue pour un message. Pour l'envoyer dans un fichier, il me faut la permission **{ permission-attach-files }** dans ce salon.

## Puzzles

command-puzzle = problème
    .about = Reçois un problème que personne d'autre ne voit
command-puzzle-from = source
    .about = Un problème à ton niveau, ou un coup que tu as raté dans une partie analysée
command-puzzle-theme = thème
    .about = Le motif tactique à travailler. Par défaut, n'importe lequel
command-puzzle-rating = difficulté
    .about = Sa difficulté, comme 1500. Par défaut, ton niveau
choice-mate = Mat
choice-fork = Fourchette
choice-pin = Clouage
choice-skewer = Enfilade
choice-discovered-attack = Attaque à la découverte
choice-hanging-piece = Pièce en prise
choice-sacrifice = Sacrifice
choice-defence = Défense
choice-endgame = Finale
choice-promotion = Promotion
command-solve = résoudre
    .about = Joue un coup dans ton problème
command-solve-move = coup
    .about = Par exemple Dh7, Cf3 ou g1f3
puzzle-task-mate = Trait aux { side } : mat en { $moves }
puzzle-task-best = Trait aux { side } : trouve le meilleur coup
puzzle-title-solved = Résolu !
puzzle-title-revealed = La solution
puzzle-set = Ton adversaire a joué { $move }. À toi de jouer !
puzzle-right = ✅ { $move }, c'est ça ! L'adversaire répond { $reply }. Continue.
puzzle-wrong = Il y a mieux que { $move }. Réessaie !
puzzle-solved = 🎉 { $move }, c'est ça. Bien joué !
puzzle-solved-aided = ✅ { $move }, c'est ça. Résous un problème au premier essai et sans indice, et ton Elo montera.
puzzle-revealed = Voilà comment ça se termine. Le prochain sera peut-être le bon !
puzzle-done = Tu as déjà fait ce problème.
puzzle-hint-piece = 💡 Regarde { piece.definite } en { $square }.
puzzle-hint-move = 💡 Joue **{ $move }**.
puzzle-standing = Ton Elo aux problèmes : { $rating } · Série : **{ $streak }**
    .early = J'évalue ton niveau : tu auras ton Elo au problème { $puzzle }. Série : **{ $streak }**
    .provisional = Le ? signifie qu'il n'est pas encore stable, et qu'il varie donc beaucoup.
puzzle-record = Problèmes : Elo **{ $rating }**, réussites : { $solved }, meilleure série : { $streak }
    .early = Problèmes : pas encore d'Elo, réussites : { $solved }, meilleure série : { $streak }
puzzle-footer = Appuie sur { button-move }, ou tape /{ command-solve } et ton coup.
puzzle-footer-done = Problème { $id } · Elo { $rating }
puzzle-themes = Thèmes : { $themes }
puzzle-wish = Ton choix : { $wish }
    .rating = difficulté d'environ { $rating }
puzzle-fen = FEN : `{ $fen }`
    .start = FEN de départ : `{ $fen }`
puzzle-button-hint = Indice
puzzle-button-solution = Solution
puzzle-button-next = Problème suivant
puzzle-refused-none = Tu n'as aucun problème à résoudre. Demandes-en un avec `/{ command-puzzle }`.
puzzle-refused-old = Ce problème n'en est plus à cette position. `/{ command-puzzle }` te montre où tu en es.
puzzle-refused-no-hint = Je n'ai aucun indice à te donner pour l'instant. Lance d'abord `/{ command-puzzle }` ou `/{ command-computer }`.
puzzle-refused-theme = Je n'ai aucun problème sur ce thème. Choisis-en un autre, ou n'en indique pas.
puzzle-refused-wish = Les problèmes tirés de tes parties n'ont ni thème ni difficulté. Retire ces options, ou retire **{ command-puzzle-from }**.
puzzle-refused-season = Le classement des problèmes se fait à la semaine, sans saisons. Retire **{ command-leaderboard-season }**.
puzzle-suggest-none = Tu n'as pas encore de problème : utilise /{ command-puzzle }
solvers-title = Problèmes résolus cette semaine
solvers-empty = Personne n'a résolu de problème cette semaine. Lance-toi avec `/{ command-puzzle }` !
solvers-score = résolus : { $solved } · le plus dur : { $rating }
solvers-footer = Seuls comptent les problèmes résolus du premier coup et sans indice. La semaine recommence le lundi.
drill = Position tirée d'une partie analysée : il y avait nettement mieux que le coup joué.
    .failed = Je te le reproposerai demain.
refused-no-drill = Tu n'as aucun problème tiré de tes parties. Utilise `/{ command-review }` sur une partie jouée ici : chaque coup nettement meilleur que tu as raté devient un problème.
    .yet = Tu es à jour ! Le prochain revient { $when }. Pour en avoir de nouveaux, utilise `/{ command-review }` sur une autre partie.

## The daily puzzle

command-daily-puzzle = problème-du-jour
    .about = Consulte, programme ou arrête le problème publié chaque jour pour tout le monde
command-daily-puzzle-channel = salon
    .about = Où le publier. Par défaut, ici
command-daily-puzzle-at = heure
    .about = L'heure, comme 9:00 ou 19:30. Par défaut, 12:00
command-daily-puzzle-zone = fuseau
    .about = Ton fuseau horaire ou ta ville, comme Europe/Paris. Par défaut, celui du serveur ou UTC
command-daily-puzzle-level = niveau
    .about = La difficulté de ses problèmes. Par défaut, niveau moyen
command-daily-puzzle-ping = mention
    .about = Un rôle à mentionner à chaque publication
choice-easy = Facile
choice-medium = Moyen
choice-hard = Difficile

button-solve = Résoudre
button-post-now = Publier maintenant
button-stop-pinging = Ne plus mentionner
button-stop = Arrêter
daily = 🧩 Problème du jour n° { $number }
daily-played = Le dernier coup était **{ $move }**.
daily-solvers = { $count ->
    [0] Personne ne l'a encore résolu.
    [one] { $count } personne l'a résolu.
   *[other] { $count } personnes l'ont résolu.
}
daily-firsts = Les premiers, sans indice ni erreur :
daily-streak = Série : **{ $streak }**
daily-previous = La solution du précédent, { $count ->
    [0] que personne n'a trouvée
    [one] trouvée par { $count } personne
   *[other] trouvée par { $count } personnes
} : **{ $moves }**
daily-footer = Personne d'autre ne voit tes coups. La solution arrive avec le prochain problème.
daily-on = Le problème du jour est publié dans { $place } à **{ $at }** ({ $zone }). Le prochain, à ton heure locale : { $next }.
daily-level = Niveau : **{ $level }**, difficulté de { $least } à { $most }.
daily-ping = Chaque publication mentionne { $role }.
daily-others = D'autres salons ont le leur. Pour en modifier ou en arrêter un, indique son **{ command-daily-puzzle-channel }** :
daily-off = Il n'y a pas de problème du jour dans { $place }. Pour en programmer un, donne à `/{ command-daily-puzzle }` un **{ command-daily-puzzle-channel }**, ou une **{ command-daily-puzzle-at }** et un **{ command-daily-puzzle-zone }**.
daily-refused = ⚠️ Je ne peux pas publier dans ce salon. Il m'y faut { $permissions }.
daily-trial = 🧩 Je vérifie que je peux publier des problèmes ici.
refused-hour = Je ne comprends pas cette heure. Écris par exemple `9:00` ou `19:30`.
refused-zone = Je ne connais pas ce fuseau horaire. Choisis parmi les suggestions, ou écris par exemple `Paris`, `CET` ou `UTC-5`.
refused-daily-may-not-post = Tu n'as pas le droit d'écrire dans ce salon, je n'y publierai donc pas pour toi. Choisis-en un où tu l'as.
refused-may-not-ping = Tu n'as pas le droit d'y mentionner { $role }, donc je ne le ferai pas pour toi. Choisis un rôle que tout le monde peut mentionner.
refused-cannot-ping = Je n'ai pas le droit de mentionner { $role }. Dans les paramètres de ce rôle, permets à tout le monde de le mentionner, puis redemande-moi.
refused-ping-everyone = Je ne mentionne pas tout le monde. Choisis un rôle pour les personnes qui le souhaitent.
suggest-time = je n'y lis pas encore une heure
    .clock = mes pendules n'ont pas ce type de cadence
    .zone = ajoute un fuseau horaire que je connais
refused-daily-past = Ce problème n'est plus celui du jour. Utilise le bouton sous le plus récent, ou `/{ command-puzzle }` pour en avoir d'autres.
refused-daily-too-soon = Le problème d'aujourd'hui est déjà publié. Un autre pourra suivre { $when }.

## Vote games

command-vote-game = partie-au-vote
    .about = Fais jouer tout ce salon, avec un vote à chaque coup
command-vote-game-opponent = adversaire
    .about = L'adversaire du salon, qui peut être toi. Par défaut, l'ordinateur
command-vote-game-level = niveau
    .about = Le niveau de l'ordinateur, de 1 à 8. Par défaut, 4
command-vote-game-color = couleur
    .about = La couleur du salon. Tirée au sort si tu ne choisis pas
command-vote-game-time = durée
    .about = La durée de chaque vote, de 15s à 3d. Par défaut, 1 minute
command-vote-game-variant = variante
    .about = { command-challenge-variant.about }

button-vote-draw = Voter la nulle
vote-team = Équipe Salon
vote-start = Ce salon a les { side } contre { $opponent }. Votez tous pour le premier coup !
vote-now = Votez pour un coup !
    .check = Échec ! Votez pour un coup !
vote-footer = Pour voter en secret, appuie sur { button-move } ou tape /{ command-move }
vote-state = 🗳️ { $count ->
    [0] Personne n'a encore voté.
    [one] { $count } personne a voté.
   *[other] { $count } personnes ont voté.
} Fin du vote { $when }.
vote-extended = ⏳ Le vote n'a rien décidé, je le prolonge donc. { $count ->
    [0] C'est la dernière chance, sinon la partie s'arrête.
   *[other] Je peux encore le faire une fois.
}
vote-resumed = ⏱️ J'étais absent, et le vote est resté en pause. Il reprend, et se termine { $when }.
vote-cast = Ton vote : **{ $choice }**. Tu peux le changer jusqu'à la fin du vote, { $when }.
    .motion = Il faut pour cela plus de la moitié des voix, et au moins deux.
vote-choice-draw = Nulle
vote-choice-resign = Abandon
vote-draw-offered = { $player } propose la nulle au salon. Elle est acceptée si la majorité vote pour, et refusée si un coup est joué.
vote-result = Vote du coup { $number } : { $count ->
    [one] { $count } votant
   *[other] { $count } votants
}
vote-line = **{ $choice }** · { $count } ({ $percent } %)
vote-more = … et { $count } de plus
vote-tie = À égalité de voix, le coup proposé en premier l'emporte.
vote-deserted = Trois votes de suite n'ont donné aucun coup à jouer.
refused-by-vote = Tu es dans l'équipe du salon : ici, tout se décide ensemble. Vote avec `/{ command-move }`, `/{ command-draw }` ou `/{ command-resign }`. Un modérateur peut arrêter la partie avec `/{ command-abort }`.
refused-vote-closed = Ce vote vient de se terminer. Attends le prochain échiquier.
refused-draw-vote = Le salon a proposé la nulle il y a peu, et ne peut pas encore recommencer. Vote pour un coup.
refused-vote-takeback = Dans une partie au vote, on ne reprend pas ses coups.
refused-vote-hint = Il n'y a pas d'indices dans une partie au vote.
refused-vote-needs-posts = Dans une partie au vote, je publie moi-même chaque échiquier. Il me faut donc { $permissions } ici. Un admin peut régler ça dans les permissions du salon.
refused-vote-time = Donne une durée de vote entre 15 secondes et 3 jours, comme `45s`, `5m`, `12h` ou `1d`.

## Diagrams and questions

command-diagram = diagramme
    .about = Publie une position avec flèches et légende, ou demande un coup à tout le monde
command-diagram-position = position
    .about = Un FEN ou son premier champ, un lien qui en contient un, ou des coups depuis le début
command-diagram-arrows = flèches
    .about = Par exemple g1f3 d8g5. Avec R devant, une flèche est rouge, et avec B, grise
command-diagram-squares = cases
    .about = Les cases à marquer, comme e4 d5. Avec R devant, une case est rouge
command-diagram-caption = légende
    .about = Quelques mots pour l'accompagner
command-diagram-side = camp
    .about = Le camp du bas. Il a aussi le trait, sauf si la position dit le contraire
command-diagram-ask = question
    .about = Demande « Que jouerais-tu ? ». Les réponses restent secrètes jusqu'à ce que tu les dévoiles
command-diagram-variant = variante
    .about = Les règles de la position, si son FEN ne les montre pas

button-answer = Répondre
button-reveal = Dévoiler
button-change-answer = Changer ma réponse
question = { $player } demande : **Que jouerais-tu ?**
question-answers = { $count ->
    [0] Personne n'a encore répondu.
    [one] { $count } personne a répondu.
   *[other] { $count } personnes ont répondu.
}
question-footer = Les réponses restent secrètes, puis sont dévoilées sans les noms.
    .revealed = Plus une flèche est épaisse, plus le coup a été choisi.
question-answered = Ta réponse : **{ $move }**. Tu peux la changer tant que les réponses ne sont pas dévoilées.
refused-no-position = Je n'y trouve pas de position. Donne un FEN comme `4k3/8/8/8/8/8/4P3/4K3 w`, ou des coups comme `1. e4 e5 2. Cf3`.
refused-arrow = Je ne reconnais pas de flèche dans { $word }. Écris le départ et l'arrivée de chacune, comme `g1f3 d8g5`.
refused-square = Je ne reconnais pas de case dans { $word }. Écris par exemple `e4 d5`.
refused-many-arrows = Un diagramme peut avoir jusqu'à { $limit } flèches.
refused-caption = Cette légende est trop longue : { $limit } caractères au maximum.
refused-nothing-to-ask = Il n'y a aucun coup légal dans cette position, donc rien à demander.
refused-question-gone = Cette question est close. Je garde une question { $days } jours au plus.
refused-question-revealed = Les réponses sont dévoilées : il est trop tard pour répondre ou changer d'avis.
refused-no-answers = Personne n'a encore répondu, il n'y a donc rien à dévoiler.
refused-others-question = Seuls { $player }, qui a posé la question, et les modérateurs peuvent dévoiler les réponses.
refused-others-presentation = { $player } présente cette partie : personne d'autre ne peut faire avancer cet échiquier.

## The picker

picker-piece = Quelle pièce veux-tu jouer ?
picker-piece-check = Tu es en échec ! Quelle pièce va sauver ton roi ?
picker-square = Où va { piece.definite } en { $square } ?
picker-which = { $role ->
    [queen] Quelle
    [rook] Quelle
   *[other] Quel
} { piece } veux-tu jouer ?
picker-drop = Poser { $piece }
picker-drop-square = Où veux-tu poser { piece.definite } ?
picker-drop-file = Sur quelle colonne veux-tu poser { piece.definite } ?
picker-capture = Prendre en { $square }
picker-kingside = Petit roque
picker-queenside = Grand roque
picker-promotion = En quelle pièce veux-tu promouvoir ton pion ?
picker-taken = Pièce prise
picker-done = Tu as joué **{ $move }**.

## Premoves

premove-single = Précoup : **{ $move }**. Je le jouerai dès que ton adversaire aura joué, si la position le permet.
premove-line = Précoups : **{ $moves }**. Je jouerai tes réponses tant que ton adversaire jouera les coups prévus.
premove-tree = C'est noté. Je jouerai tes réponses tant que ton adversaire suivra l'une de ces lignes :
premove-others = Également en attente :
premove-otherwise = { $move } après tout autre coup
premove-two-answers = Ces lignes donnent deux réponses au même coup. Entre parenthèses, commence par un autre coup de ton adversaire, comme dans `c5 Cf3 (e5 Cc3)`.
premove-too-many = Tu peux préparer jusqu'à { $limit } lignes. Annules-en d'abord quelques-unes.
premove-none = Tu n'as aucun précoup. Pendant que ton adversaire réfléchit, donne un coup à `/{ command-premove }`.
premove-cancelled = Ton précoup est annulé.
premove-dropped = Ton précoup n'est plus valable après **{ $move }**, je l'ai donc retiré. À toi de jouer.
premove-taken-back = Un coup a été repris, j'ai donc retiré ton précoup.
premove-own-turn = C'est à toi de jouer, pas besoin d'attendre. Joue avec `/{ command-move }`.
premove-unreadable = Je n'y reconnais pas de coup. Donne un seul coup, ou des paires : le coup adverse, puis ta réponse.
premove-never-fits = Ce coup ne serait possible après aucun coup adverse. Pour une ligne, commence par le coup de ton adversaire.
premove-ambiguous = Cela peut désigner plusieurs coups. Écris la case de départ et la case d'arrivée, comme `b1d2`, et pour une promotion, la pièce choisie.
premove-in-line = Le coup { $place } de cette ligne ne correspond pas à un coup légal unique. Une ligne commence par le coup adverse, et chaque coup s'écrit en un seul mot.
premove-no-answer = Cette ligne se termine par un coup adverse. Ajoute ta réponse.
premove-too-long = Une ligne peut compter jusqu'à { $limit } coups par camp.

## Settings

settings = Ces paramètres valent pour ce serveur ou cette conversation. Pour en changer un, utilise /{ command-settings } avec l'option voulue.
    .title = Tes paramètres
server-settings = Si la langue est réglée sur { choice-automatic }, une partie s'affiche dans celle des deux joueurs s'ils ont la même, et sinon dans celle du serveur.
    .title = Paramètres de ce serveur
setting-language = Langue : **{ $value }**
setting-theme = Échiquier : **{ $value }**
setting-orientation = Orientation : **{ $value }**
setting-pings = Notification quand c'est à toi : **{ $value }**
setting-text-mode = Mode texte : **{ $value }**
setting-notation = Lettres des pièces : **{ $value }** ({ $letters })
setting-chat-moves = Coups tapés dans le chat : **{ $value }**
setting-challenges = Recevoir des défis : **{ $value }**
setting-threads = Un fil par partie : **{ $value }**
setting-remove-boards = Retirer les anciens échiquiers : **{ $value }**
setting-rated = Parties classées par défaut : **{ $value }**
setting-zone = Fuseau horaire : **{ $value }**
setting-organisers = Peuvent organiser tournois et parties au vote : { $role } et les modérateurs
    .anyone = Peuvent organiser tournois et parties au vote : **tous les membres**
setting-on = oui
setting-off = non

## Refusals

refused-own-challenge = Tu ne peux pas jouer contre toi-même. Quelqu'un d'autre doit accepter ton défi.
refused-bot-challenged = Les autres bots ne peuvent pas accepter de défi. Choisis une personne, ou affronte-moi avec `/{ command-computer }`.
refused-nobody-to-challenge = Personne d'autre ne voit cette conversation. Affronte-moi ici avec `/{ command-computer }`, ou utilise `/{ command-challenge }` dans le salon d'un serveur.
refused-already-ended = La partie serait finie avant de commencer. { $reason }. Choisis une autre position.
refused-challenge-gone = Ce défi a déjà reçu une réponse, ou il a expiré. Lances-en un autre avec `/{ command-challenge }`.
refused-challenge-for-other = Ce défi s'adresse à { $player }. Lance ta propre partie avec `/{ command-challenge }`.
refused-open-challenge = Seuls la personne qui a lancé ce défi et les modérateurs peuvent l'annuler. Si tu ne veux pas jouer, laisse-le simplement à quelqu'un d'autre.
refused-challenge-pending = Il y a déjà un défi entre vous deux, dans { $place }. Réponds-y ou annule-le d'abord.
refused-challenges-off = { $player } a désactivé les défis. Sans adversaire désigné, `/{ command-challenge }` est ouvert à tout le monde, y compris à cette personne.
refused-no-game = Il n'y a pas de partie dans ce salon. Lances-en une avec { way-to-start }, ou retrouve les tiennes avec `/{ command-games }`.
refused-no-such-game = Cette partie n'existe pas ici. `/{ command-games }` liste les tiennes, avec leurs numéros.
refused-lost-game = Ce bouton appartient à une partie que je n'ai plus. `/{ command-games }` liste les tiennes.
refused-game-over = Cette partie est terminée. Lances-en une autre avec { way-to-start }.
refused-onlooker = Tu ne joues pas dans cette partie. N'hésite pas à la suivre, ou à lancer la tienne avec `/{ command-challenge }`.
refused-gave-up = Tu as abandonné cette partie. Elle reste ouverte seulement pour que ton adversaire puisse venir prendre le point.
refused-playing-elsewhere = Tu ne joues pas ici. { $count ->
    [one] Ta partie est
   *[other] Tes parties sont
} dans { $places }. `/{ command-games }` liste aussi celles que tu as terminées.
refused-not-your-turn = Ce n'est pas encore à toi de jouer : { $player } a le trait.
refused-old-board = La partie a avancé depuis cet échiquier. Appuie sur **{ button-move }** sous le plus récent, ou affiche-le avec `/{ command-board }`.
refused-external-apps = Personne d'autre ne verrait tes coups ici : il te manque la permission **Utiliser des applications externes**. Demande à un admin de te la donner ou de m'ajouter au serveur, ou joue dans un groupe privé.
refused-not-admin = Il faut la permission **Gérer le serveur** pour changer ces paramètres. Les tiens sont dans `/{ command-settings }`.
refused-too-late-to-abort = Les deux camps ont joué, il est donc trop tard pour annuler. Il te reste `/{ command-draw }` ou `/{ command-resign }`.
refused-already-offered = Tu as déjà { $kind ->
    [takeback] demandé à reprendre un coup
   *[draw] proposé la nulle
}. Attends la réponse de ton adversaire.
refused-offer-too-soon = Ta dernière { $kind ->
    [takeback] demande de reprise
   *[draw] proposition de nulle
} a été refusée. Tu pourras redemander { $moves ->
    [one] dans { $moves } coup
   *[other] dans { $moves } coups
}.
refused-time-unreadable = Je ne comprends pas cette cadence. Écris les minutes et les secondes ajoutées par coup, comme `10+5`, ou les jours par coup, comme `3d`.
refused-time-range = La cadence va de 15 secondes à 3 heures par camp, avec jusqu'à 180 secondes de plus par coup, ou de 1 à 14 jours par coup.
refused-time-mixed = Il faut le même type de cadence pour les deux camps : des minutes, comme `2+0/10+5`, ou des jours, comme `1d/3d`.
refused-time-periods = Cela ressemble à un temps pour un nombre de coups, ce que mes pendules ne font pas. Donne un seul temps pour toute la partie, comme `90+30`. Un handicap s'écrit comme `40+0/90+30`.
refused-time-per-move = Mes pendules ne donnent un temps par coup qu'en jours entiers, comme `1d`. Pour une partie plus rapide, donne un temps pour toute la partie plus des secondes par coup, comme `1+30`.
refused-rated-handicap = Une partie à handicap, ou avec une cadence différente par camp, est toujours amicale. Retire l'option **{ command-challenge-rated }**.
refused-odds-and-fen = Un handicap s'applique à la position de départ habituelle. Retire soit **{ command-challenge-odds }**, soit **{ command-challenge-fen }**.
refused-odds-in-variant = On ne rend une pièce qu'aux échecs standard et aux Échecs 960. Retire **{ command-challenge-odds }**. Pour équilibrer, donne à chaque camp son temps dans **{ command-challenge-time }**, comme `2+0/10+5`.
refused-unratable = Une partie qui commence dans une position de ton choix ne peut pas être classée. Retire soit **{ command-challenge-rated }**, soit **{ command-challenge-fen }**.
refused-rated-as-guest = Ici, je ne suis qu'un invité : les parties sont donc amicales. Les parties classées sont réservées aux serveurs qui m'ont ajouté.
refused-rematch-pending = Une revanche est déjà proposée, ou sur le point de commencer.
refused-opponent-gone = Ton adversaire a quitté le club. Trouve quelqu'un d'autre avec `/{ command-challenge }`.
refused-time-up = Le temps vient d'expirer, la partie est donc terminée.
refused-clock-decides = Cette partie se joue à la pendule, il n'y a donc rien à réclamer. Elle s'arrête d'elle-même quand un camp n'a plus de temps.
refused-claim-own-turn = C'est à toi de jouer. Tu ne peux réclamer la victoire que si ton adversaire n'a pas joué depuis une semaine.
refused-claim-too-soon = Tu pourras réclamer la victoire après une semaine sans coup de ton adversaire, c'est-à-dire { $when }.
refused-rated-takeback = Dans une partie classée, on ne reprend pas ses coups. La partie continue !
refused-nothing-to-take-back = Tu n'as encore aucun coup à reprendre.
refused-rematch-past = Tu as commencé une autre partie ici depuis. `/{ command-board }` l'affiche.
refused-rematch-started = Il y a déjà une revanche : la partie { $game }, dans { $place }.
refused-draw-on-offer = Ton adversaire a déjà proposé la nulle. Si elle te convient, appuie sur **{ button-accept }** sous sa proposition, ou utilise `/{ command-draw }`.
refused-too-often = Ça fait beaucoup en peu de temps. Réessaie dans { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.
refused-own-offer = C'est ta propre proposition. Attends la réponse de ton adversaire.
refused-offer-gone = Cette proposition ne tient plus. Tu peux en faire une nouvelle.
refused-outdated = Je ne connais pas cette commande ou ce bouton. Réessaie dans un instant, ou consulte `/{ command-help }`.

no-thread = Je ne peux pas créer de fil pour cette partie : { $reason } Tu peux t'en passer en jouant dans un salon sans partie en cours.
no-thread-busy = Il y a déjà une partie dans ce salon, et je ne peux pas créer de fil pour une autre : { $reason } Tu peux aussi attendre la fin de cette partie, ou changer de salon.
no-thread-permission = un admin doit m'accorder { $permissions } ici.
no-thread-here = Discord n'en autorise pas dans ce type de salon.
no-thread-too-often = Discord me demande d'attendre un peu avant d'en créer un autre.
no-thread-too-many = ce serveur a déjà autant de fils ouverts que Discord le permet.

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-create-public-threads = Créer des fils publics
permission-attach-files = Joindre des fichiers
permission-embed-links = Intégrer des liens

fen-unreadable = Je n'arrive pas à lire ce FEN : { $cause } Un FEN ressemble à ceci : `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = il dépasse { $limit } caractères.
fen-rank-count = il lui faut 8 rangées séparées par `/`, et il en a { $count }.
fen-rank-width = la rangée { $rank } ne fait pas 8 cases.
fen-piece = { $letter } n'est pas une pièce. Il faut les lettres anglaises : K, Q, R, B, N et P.
fen-turn = le trait doit être `w` ou `b`.
fen-castling = les droits au roque doivent être des lettres comme `KQkq`, ou `-`.
fen-en-passant = le champ de la prise en passant doit être une case, ou `-`.
fen-counters = il doit se terminer par deux nombres entiers jusqu'à 65535, sans rien après.
fen-pockets = les réserves doivent être des lettres comme `[QNpp]`, sans roi.
fen-checks = les échecs se comptent comme `3+2` (restant à donner) ou `+0+1` (donnés).
fen-other-variant = Cette position vient de la variante { $variant }. Choisis cette variante, ou donne-moi une autre position.
fen-maybe-horde = S'il s'agit de la variante { choice-horde }, choisis-la.
fen-link-empty = Aucune position n'est écrite dans ce lien. Ouvre la position sur l'échiquier d'analyse du site, copie son **FEN** et donne-le-moi.
fen-link-moves = Ce lien contient des coups, pas une position. Ouvre-le, va à la position voulue, copie son **FEN** et donne-le-moi.
fen-impossible = Aucune partie ne peut mener à cette position : { $cause } Corrige le FEN et réessaie.
impossible-kings = les { side } doivent avoir un roi, et un seul.
impossible-pawn = il y a un pion en { $square }, or un pion n'est jamais sur la première ni la dernière rangée.
impossible-material = les { side } ont plus de pièces que n'en donnerait la promotion de leurs huit pions.
impossible-waiting-in-check = les { side } sont en échec, mais c'est l'autre camp qui a le trait.
impossible-check = aucun coup n'a pu donner tous ces échecs à la fois.
impossible-castling = les { side } ont le droit de roquer, mais le roi ou la tour n'est pas sur sa case de départ.
impossible-too-many = elle a plus de pièces que cette variante n'en a au départ.
impossible-horde-king = les Blancs ont un roi, mais la horde n'en a pas.
impossible-race-pawn = un pion est en { $square }, mais il n'y en a pas au { choice-racing-kings }.
impossible-race-check = un roi est en échec, mais au { choice-racing-kings }, aucun coup ne peut faire échec.
impossible-en-passant = elle permet la prise en passant en { $square }, mais aucun pion n'a pu franchir cette case au dernier coup.

## Replay

command-replay = revoir
    .about = Déroule une partie d'ici, le lien d'une partie ou d'une étude, un fichier PGN ou des coups collés
    .without-sites = Déroule coup par coup une partie de ce serveur, un fichier PGN ou des coups collés
command-replay-game = partie
    .about = Le numéro ou le lien de la partie. Par défaut, la dernière de ce salon
command-replay-file = fichier
    .about = Un fichier PGN d'une ou plusieurs parties, ou un zip de tels fichiers
command-replay-moves = coups
    .about = Un PGN collé, ou simplement des coups : 1. e4 e5 2. Cf3

command-replay-message = Revoir
command-share = partager
    .about = Publie une partie terminée en GIF, avec un fil pour en parler
command-share-game = { command-replay-game }
    .about = Le numéro ou le lien de la partie. Par défaut, ta dernière partie
    .without-sites = Le numéro de la partie. Par défaut, ta dernière partie

share-step-through = Voir coup par coup
share-kept = Disponible pendant { $days } jours
share-gone = Une partie partagée reste { $days } jours, sauf si de plus récentes prennent sa place (j'en garde { $games } par personne) ou si la personne qui l'a partagée efface ses données.
share-follows = Voici ta partie.
share-no-thread = J'ai partagé la partie. Pour lui ouvrir un fil, il me faut { $permissions } dans ce salon. Un admin peut me l'accorder.
share-no-game = Tu n'as pas encore de partie terminée à partager. Joues-en une, ou donne-moi le numéro ou le lien d'une partie.
    .without-sites = Tu n'as pas encore de partie terminée à partager. Joues-en une, ou donne-moi le numéro d'une partie.
share-too-soon = Cette partie est encore en cours. Partage-la une fois terminée.
share-no-moves = Cette partie n'a aucun coup. Pour publier une position, utilise `/{ command-diagram }`.
share-whole-study = Cette étude a plusieurs chapitres. Donne-moi le lien d'un chapitre, ou ouvre l'étude avec `/{ command-replay }` et appuie sur **{ replay-share }** ou **{ replay-present }**.

replay-variations = Entrer dans une variante
replay-instead-of = Au lieu de { $played }
replay-other-moves = Autres coups ici : { $moves }
replay-in-variation = ↳ Dans la variante { $first }
replay-variation-cut = Cette variante est incomplète. { $cause }
replay-to-main-line = Retour à la ligne principale
replay-to-parent-line = Retour à la ligne précédente
replay-study = Cette étude contient { $chapters } chapitres
replay-choose-chapter = Choisis un chapitre
replay-empty-link = Je ne trouve ni coups ni positions à ce lien.
replay-no-chess = Je ne trouve ni partie ni position dans ce message. Je cherche le lien d'une partie, des coups, un FEN ou un fichier PGN.
replay-unfetchable = Je ne peux pas récupérer cette partie, mais tu peux me l'apporter.
replay-not-on-lichess = Lichess n'a aucune partie à ce lien. Vérifie qu'il est complet, avec ses majuscules.
replay-study-withheld = Lichess ne me donne pas cette étude. Elle est peut-être privée ou supprimée, ou son export est interdit. Si tu peux télécharger son **PGN**, joins-le dans **{ command-replay-file }**.
replay-in-play = Cette partie est encore en cours sur Lichess. Par fair-play, je ne l'ouvre qu'une fois terminée.
replay-no-account = chess.com ne me donne les parties que par joueur. Si elle est à toi, lie ton compte avec `/{ command-link }` et réessaie. Sinon :
replay-not-recent = Elle n'est pas parmi tes parties terminées des { $months } derniers mois sur chess.com, et je ne peux pas en chercher d'autres. Une partie qui vient de finir peut tarder à apparaître. Pour l'ouvrir maintenant :
replay-no-game-there = Ce lien ne mène pas à une partie que je peux ouvrir.

replay-first = Début
replay-last = Fin
replay-gif = GIF
replay-share = Partager
replay-present = Présenter
replay-presented = { $player } présente une partie.
replay-open = Revoir cette partie
replay-all-games = Toutes les parties
replay-jump = Aller à un coup
replay-start = Position de départ
replay-unnamed = { side }
replay-shared = { $player } a partagé une partie.
replay-gif-alt = Un échiquier animé qui déroule toute la partie.
replay-kept = Disponible pendant { $hours } heures
replay-footer = { $games ->
    [one] { replay-kept }
   *[other] Partie { $game } sur { $games } · { replay-kept }
}
replay-contents = Choisis celle que tu veux revoir.
    .title = Ce fichier contient { $games } parties
replay-choose = Choisis une partie
replay-jump-page = Aller à d'autres parties
replay-range = Parties { $first } à { $last }
replay-more-flaws = D'autres parties sont marquées ⚠️ ici. Choisis-en une pour voir ce qui ne va pas.

replay-several-sources = Donne-moi une seule chose : un numéro de partie, un fichier ou des coups.
replay-no-moves = Je n'y trouve aucun coup. Colle un PGN, ou des coups comme `1. e4 e5 2. Cf3`.
replay-link =
    .lichess = Sur la page Lichess de la partie, ouvre **Partager et exporter** sous l'échiquier d'analyse et copie le **PGN**. Colle-le dans **{ command-replay-moves }**, ou joins-le dans **{ command-replay-file }**.
    .chess-com = Sur la page chess.com de la partie, appuie sur **Partager**, choisis **PGN** et copie-le. Colle-le dans **{ command-replay-moves }**, ou joins-le dans **{ command-replay-file }**.
    .other = Je ne peux pas récupérer les parties de ce site. Cherche sur ce site comment partager, exporter ou télécharger la partie en **PGN**. Colle-le dans **{ command-replay-moves }**, ou joins-le dans **{ command-replay-file }**.
replay-download = Je n'ai pas pu récupérer ce fichier auprès de Discord. Joins-le de nouveau.
replay-too-large = Ce fichier est trop gros : je lis jusqu'à { $limit } Mo. Enregistre seulement les parties voulues dans un fichier plus petit.
replay-too-many = Ce fichier contient trop de parties : j'en lis jusqu'à { $limit }. Enregistre seulement celles que tu veux dans un fichier plus petit.
replay-no-game = Je ne trouve pas de partie d'échecs dans ce fichier. Il me faut du PGN : du texte brut avec des coups comme `1. e4 e5 2. Cf3`. Tous les sites et logiciels d'échecs savent en enregistrer.
replay-not-text = Ce fichier n'est pas du texte brut, ou il est en UTF-16 sans BOM. Il me faut du PGN enregistré en UTF-8.
replay-garbled-moves = Ce fichier n'est pas en UTF-8, je ne peux donc pas lire avec certitude les lettres de ses coups. Enregistre-le en UTF-8 et joins-le de nouveau, ou colle les coups.
replay-zip-too-large = Ce zip est trop gros une fois décompressé : je lis jusqu'à { $limit } Mo de PGN. Joins seulement les parties voulues.
replay-zip-too-full = Ce zip contient trop de fichiers : j'en parcours jusqu'à { $limit }. Joins seulement les parties voulues.
replay-zip-encrypted = Ce zip est protégé par un mot de passe. Décompresse-le et joins directement le fichier PGN.
replay-zip-damaged = Ce zip est endommagé ou incomplet. Télécharge-le de nouveau, ou joins directement le fichier PGN.
replay-zip-method = Ce zip utilise une compression que je ne connais pas. Décompresse-le et joins directement le fichier PGN.
replay-zip-without-pgn = Ce zip ne contient aucun fichier dont le nom finit par `.pgn`. Si c'est la base d'un logiciel d'échecs, enregistre les parties en PGN depuis ce logiciel.
replay-gone = Cette partie a expiré : je garde un fichier, des coups collés ou le contenu d'un lien { $hours } heures, et au plus { $files } par personne. Rouvre-la avec `/{ command-replay }`.
replay-others = Une seule partie de ce fichier a été partagée. Le reste est réservé à la personne qui l'a joint.
replay-mend = Si tu peux corriger cela, redonne-moi la partie.
replay-open-or-mend = Je peux ouvrir la partie jusque-là. Pour l'avoir en entier, corrige cela et redonne-la-moi.
replay-up-to = Ouvrir jusque-là
replay-cut-short = Cette partie est tronquée. { $cause }
replay-dropped-castling = Le fichier autorise un roque alors que le roi ou la tour n'est pas sur sa case de départ. Je n'en ai pas tenu compte.
replay-gif-too-long = Cette partie est trop longue pour un GIF : j'anime jusqu'à { $limit } coups. Tu peux toujours la revoir coup par coup.
replay-no-files = Pour envoyer un GIF, il me faut la permission **{ permission-attach-files }** dans ce salon. Un admin peut régler ça dans les permissions du salon.
replay-busy = Je m'occupe d'autres fichiers et GIF en ce moment. Réessaie dans une minute.
replay-no-room = Mon disque est presque plein, je ne peux donc pas garder de fichier pour l'instant. Les parties continuent normalement.

flaw = Partie { $game } : { $cause }
flaw-comment = Un commentaire commence par `{ "{" }` et n'est jamais fermé par `{ "}" }`.
flaw-comment-end = Un commentaire se termine par `{ "}" }`, mais aucun `{ "{" }` ne l'ouvre.
flaw-brackets = Les parenthèses de ses variantes ne vont pas par paires.
flaw-too-deep = Ses variantes s'imbriquent sur plus de { $limit } niveaux.
flaw-too-long = Elle compte plus de { $limit } coups, et je n'en lis pas davantage.
flaw-variant = Il s'agit de la variante { $variant }. Je ne connais que les échecs standard et les variantes de Lichess.
flaw-no-start = La variante { $variant } a sa propre position de départ, et la partie n'a pas de balise FEN pour la donner.
flaw-number = Le fichier indique le coup { $found } là où j'en suis au coup { $due }. Il y a peut-être des coups manquants ou répétés, ou le début d'une autre partie.
flaw-first-number = Elle commence au coup { $found }. Il me faut les coups précédents, ou le FEN de cette position.
flaw-descriptive = { $move } est en notation descriptive, que je ne lis pas. Il me faut des coups comme `e4` et `Cf3`.
flaw-letters = Ses lettres de pièces conviennent à plusieurs langues, et donnent une partie différente dans chacune. Écris-les en anglais : K, Q, R, B et N.
flaw-unreadable = Je ne reconnais pas de coup dans { $move }.
flaw-null = { $move } est un coup nul, qui revient à passer. Les échecs l'interdisent, je ne peux donc pas aller plus loin.
flaw-ambiguous = { $move } est ambigu : il correspond à { $moves }.
flaw-after-end = { $move } est illégal : la partie s'est déjà terminée par un mat ou un pat.
    .variant = { $move } est illégal : la partie est déjà finie. { $ending }.
flaw-illegal = { $move } est illégal. Voici ce que je dirais aux { side } : « { $reason } »

refused-may-not-post = Tu ne peux rien partager ici, car tu n'as pas le droit d'écrire dans ce salon. Choisis-en un autre.

## Lichess and chess.com. $site is the name of one of them.

site-off = Lichess et chess.com sont désactivés sur ce bot.
site-down = Je n'arrive pas à joindre { $site } pour le moment. Réessaie plus tard.
site-slow = { $site } met trop de temps à répondre. Réessaie dans une minute.
site-resting = { $site } me demande de faire une pause. Réessaie dans { $minutes ->
    [one] une minute
   *[other] { $minutes } minutes
}.
site-busy = J'attends encore que { $site } réponde à tes demandes précédentes. Réessaie dans un instant.
site-forbidden = { $site } ne me laisse pas voir cela.
site-garbled = { $site } a envoyé une réponse que je ne peux pas lire. Réessaie plus tard.
site-too-large = { $site } a envoyé plus que je ne peux traiter.

lichess-terms = Vous jouez sur Lichess, avec vos comptes liés. Vos Elo là-bas ne changent pas.
lichess-suggestion = 💡 Un salon est trop lent pour le blitz. Pour jouer sur Lichess, utilise `/{ command-challenge }` en réglant **{ command-challenge-on }** sur **{ choice-on-lichess }**.
lichess-ready = { $players }, votre partie est prête sur Lichess : { $link }
lichess-delayed = { $players }, Lichess ne m'a pas encore donné de lien. Je réessaie pendant dix minutes, et je posterai le lien ici.
lichess-how = Connectez-vous là-bas avec ces comptes. Le lien expire { $when }, et je rapporterai ici les coups et le résultat.
lichess-show-up = 👋 Appuyez aussi sur **{ button-here }**. Lichess ne me dit pas qui est absent : le point par forfait ne va qu'à qui s'est signalé ici.
lichess-played = Jouée sur Lichess : { $link }
lichess-there = La partie { $game } se joue sur Lichess. Joue, annule ou abandonne là-bas : <{ $link }>
    .soon = La partie { $game } se jouera sur Lichess. Son lien n'est pas encore là.
lichess-unlinked = Pour jouer sur Lichess, lie d'abord ton compte avec `/{ command-link }`. Il ne doit être ni fermé ni marqué pour infraction aux règles.
    .other = { $player } n'a pas lié de compte Lichess qui puisse jouer. Cela se fait avec `/{ command-link }`.
lichess-clock = Lichess n'a pas cette cadence. Il accepte 15, 30, 45 ou 90 secondes ou des minutes entières, plus 60 secondes par coup au maximum, ou bien 1, 2, 3, 5, 7, 10 ou 14 jours.
lichess-two-clocks = Sur Lichess, les deux joueurs ont le même temps.
lichess-shuffles = Lichess tire lui-même la position des Échecs 960 : cette partie ne peut avoir ni position ni handicap.
lichess-computer = L'ordinateur ne joue qu'ici, pas sur Lichess.
lichess-needs-posts = Une partie sur Lichess demande un salon de serveur où je peux poster son lien et son résultat.
lichess-variant-start = Lichess ne joue une variante que depuis sa position de départ : cette partie ne peut pas en avoir une autre.

## Faults

fault = Désolé, quelque chose s'est mal passé de mon côté. Réessaie. Si tu jouais un coup, vérifie d'abord s'il a été pris en compte.
fault-unreadable = Désolé, Discord m'a transmis cela sous une forme que je ne sais pas lire, je n'ai donc rien fait. La personne qui m'héberge peut voir pourquoi.
fault-not-saved = Désolé, je n'ai pas accès à mes données pour l'instant, cela n'a donc pas été enregistré. Rien d'autre n'est perdu. Réessaie dans un instant.

## Openings. Each id is made from the beginning of a name in Lichess's list, and the rest of that name stays English.

opening-with-variation = { $family } : { $variation }
opening-alekhine-defense = Défense Alekhine
opening-amar-opening = Ouverture Amar
opening-amazon-attack = Attaque de l'amazone
opening-amsterdam-attack = Attaque d'Amsterdam
opening-anderssens-opening = Ouverture Anderssen
opening-australian-defense = Défense australienne
opening-barnes-defense = Défense Barnes
opening-barnes-opening = Ouverture Barnes
opening-basque-opening = Ouverture basque
opening-benko-gambit = Gambit Benko
opening-benko-gambit-accepted = Gambit Benko accepté
opening-benko-gambit-declined = Gambit Benko refusé
opening-benoni-defense = Défense Benoni
opening-benoni-defense-modern-variation = Défense Benoni moderne
opening-benoni-defense-old-benoni = Défense vieille Benoni
opening-bird-opening = Début Bird
opening-bird-opening-froms-gambit = Début Bird : gambit From
opening-bishops-opening = Début du fou
opening-bishops-opening-berlin-defense = Début du fou : défense berlinoise
opening-blackmar-diemer-gambit = Gambit Blackmar-Diemer
opening-blackmar-diemer-gambit-accepted = Gambit Blackmar-Diemer accepté
opening-blackmar-diemer-gambit-declined = Gambit Blackmar-Diemer refusé
opening-blumenfeld-countergambit = Gambit Blumenfeld
opening-blumenfeld-countergambit-accepted = Gambit Blumenfeld accepté
opening-bogo-indian-defense = Défense bogo-indienne
opening-bongcloud-attack = Attaque Bongcloud
opening-borg-defense = Défense Borg
opening-canard-opening = Ouverture du canard
opening-caro-kann-defense = Défense Caro-Kann
opening-caro-kann-defense-advance-variation = Défense Caro-Kann : variante d'avance
opening-caro-kann-defense-classical-variation = Défense Caro-Kann : variante classique
opening-caro-kann-defense-exchange-variation = Défense Caro-Kann : variante d'échange
opening-caro-kann-defense-panov-attack = Défense Caro-Kann : attaque Panov
opening-carr-defense = Défense Carr
opening-catalan-opening = Ouverture catalane
opening-center-game = Partie du centre
opening-center-game-accepted = Partie du centre acceptée
opening-clemenz-opening = Ouverture Clemenz
opening-colle-system = Système Colle
opening-creepy-crawly-formation = Formation rampante
opening-czech-defense = Défense tchèque
opening-danish-gambit = Gambit danois
opening-danish-gambit-accepted = Gambit danois accepté
opening-danish-gambit-declined = Gambit danois refusé
opening-dory-defense = Défense Döry
opening-dresden-opening = Ouverture de Dresde
opening-duras-gambit = Gambit Duras
opening-dutch-defense = Défense hollandaise
opening-east-indian-defense = Défense indienne de l'Est
opening-elephant-gambit = Gambit de l'éléphant
opening-english-defense = Défense anglaise
opening-english-opening = Ouverture anglaise
opening-english-opening-kings-english-variation = Ouverture anglaise : sicilienne inversée
opening-english-opening-symmetrical-variation = Ouverture anglaise : variante symétrique
opening-english-orangutan = Orang-outan anglais
opening-englund-gambit = Gambit Englund
opening-englund-gambit-declined = Gambit Englund refusé
opening-formation = Formation
opening-four-knights-game = Partie des quatre cavaliers
opening-four-knights-game-scotch-variation = Partie des quatre cavaliers : variante écossaise
opening-four-knights-game-spanish-variation = Partie des quatre cavaliers : variante espagnole
opening-french-defense = Défense française
opening-french-defense-advance-variation = Défense française : variante d'avance
opening-french-defense-classical-variation = Défense française : variante classique
opening-french-defense-exchange-variation = Défense française : variante d'échange
opening-french-defense-rubinstein-variation = Défense française : variante Rubinstein
opening-french-defense-tarrasch-variation = Défense française : variante Tarrasch
opening-french-defense-winawer-variation = Défense française : variante Winawer
opening-fried-fox-defense = Défense du renard frit
opening-global-opening = Ouverture globale
opening-goldsmith-defense = Défense Goldsmith
opening-grob-opening = Ouverture Grob
opening-grunfeld-defense = Défense Grünfeld
opening-grunfeld-defense-exchange-variation = Défense Grünfeld : variante d'échange
opening-gunderam-defense = Défense Gunderam
opening-hippopotamus-defense = Défense hippopotame
opening-horwitz-defense = Défense Horwitz
opening-hungarian-opening = Ouverture hongroise
opening-indian-defense = Défense indienne
opening-indian-defense-budapest-gambit = Gambit de Budapest
opening-irish-gambit = Gambit irlandais
opening-italian-game = Partie italienne
opening-italian-game-classical-variation = Partie italienne : variante classique
opening-italian-game-evans-gambit = Partie italienne : gambit Evans
opening-italian-game-giuoco-pianissimo = Partie italienne : Giuoco Pianissimo
opening-italian-game-giuoco-piano = Partie italienne : Giuoco Piano
opening-italian-game-hungarian-defense = Partie italienne : défense hongroise
opening-italian-game-two-knights-defense = Partie italienne : défense des deux cavaliers
opening-italian-game-two-knights-defense-fried-liver-attack = Défense des deux cavaliers : attaque Fegatello
opening-italian-game-two-knights-defense-knight-attack = Défense des deux cavaliers : attaque du cavalier
opening-italian-game-two-knights-defense-traxler-counterattack = Défense des deux cavaliers : contre-attaque Traxler
opening-kadas-opening = Ouverture Kádas
opening-kangaroo-defense = Défense kangourou
opening-kings-gambit = Gambit du roi
opening-kings-gambit-accepted = Gambit du roi accepté
opening-kings-gambit-declined = Gambit du roi refusé
opening-kings-gambit-declined-falkbeer-countergambit = Contre-gambit Falkbeer
opening-kings-indian-attack = Attaque est-indienne
opening-kings-indian-defense = Défense est-indienne
opening-kings-indian-defense-samisch-variation = Défense est-indienne : variante Sämisch
opening-kings-knight-opening = Début du cavalier roi
opening-kings-pawn-game = Début du pion roi
opening-kings-pawn-game-damiano-defense = Défense Damiano
opening-kings-pawn-game-napoleon-attack = Attaque Napoléon
opening-kings-pawn-game-wayward-queen-attack = Attaque Parham
opening-kings-pawn-opening = Ouverture du pion roi
opening-lasker-simul-special = Spéciale de simultanée de Lasker
opening-latvian-gambit = Gambit letton
opening-latvian-gambit-accepted = Gambit letton accepté
opening-lemming-defense = Défense du lemming
opening-lion-defense = Défense du lion
opening-london-system = Système de Londres
opening-marienbad-system = Système de Marienbad
opening-mexican-defense = Défense mexicaine
opening-mieses-opening = Ouverture Mieses
opening-mikenas-defense = Défense Mikenas
opening-modern-defense = Défense moderne
opening-montevideo-defense = Défense de Montevideo
opening-neo-grunfeld-defense = Défense néo-Grünfeld
opening-nimzo-indian-defense = Défense nimzo-indienne
opening-nimzo-indian-defense-classical-variation = Défense nimzo-indienne : variante classique
opening-nimzo-indian-defense-rubinstein-system = Défense nimzo-indienne : système Rubinstein
opening-nimzo-larsen-attack = Attaque Nimzo-Larsen
opening-nimzowitsch-defense = Défense Nimzowitsch
opening-old-indian-defense = Défense vieille-indienne
opening-owen-defense = Défense Owen
opening-paleface-attack = Attaque du visage pâle
opening-petrovs-defense = Défense russe
opening-petrovs-defense-stafford-gambit = Défense russe : gambit Stafford
opening-philidor-defense = Défense Philidor
opening-pirc-defense = Défense Pirc
opening-pirc-defense-austrian-attack = Défense Pirc : attaque autrichienne
opening-polish-defense = Défense polonaise
opening-polish-opening = Ouverture polonaise
opening-ponziani-opening = Début Ponziani
opening-portuguese-opening = Ouverture portugaise
opening-pseudo-queens-indian-defense = Défense pseudo-ouest-indienne
opening-pterodactyl-defense = Défense ptérodactyle
opening-queens-gambit = Gambit dame
opening-queens-gambit-accepted = Gambit dame accepté
opening-queens-gambit-declined = Gambit dame refusé
opening-queens-gambit-declined-albin-countergambit = Contre-gambit Albin
opening-queens-gambit-declined-chigorin-defense = Gambit dame : défense Tchigorine
opening-queens-gambit-declined-exchange-variation = Gambit dame refusé : variante d'échange
opening-queens-gambit-declined-ragozin-defense = Gambit dame refusé : défense Ragozine
opening-queens-indian-accelerated = Défense ouest-indienne accélérée
opening-queens-indian-defense = Défense ouest-indienne
opening-queens-pawn = Début du pion dame
opening-queens-pawn-game = Début du pion dame
opening-rapport-jobava-system = Système Rapport-Jobava
opening-rat-defense = Défense du rat
opening-reti-opening = Début Réti
opening-richter-veresov-attack = Attaque Richter-Veressov
opening-robatsch-defense = Défense Robatsch
opening-rubinstein-opening = Début Rubinstein
opening-ruy-lopez = Partie espagnole
opening-ruy-lopez-berlin-defense = Partie espagnole : défense berlinoise
opening-ruy-lopez-classical-variation = Partie espagnole : variante classique
opening-ruy-lopez-closed = Partie espagnole : variante fermée
opening-ruy-lopez-exchange-variation = Partie espagnole : variante d'échange
opening-ruy-lopez-marshall-attack = Partie espagnole : attaque Marshall
opening-ruy-lopez-morphy-defense = Partie espagnole : défense Morphy
opening-ruy-lopez-open = Partie espagnole : variante ouverte
opening-ruy-lopez-schliemann-defense = Partie espagnole : défense Schliemann
opening-ruy-lopez-steinitz-defense = Partie espagnole : défense Steinitz
opening-saragossa-opening = Ouverture de Saragosse
opening-scandinavian-defense = Défense scandinave
opening-scandinavian-defense-modern-variation = Défense scandinave : variante moderne
opening-scotch-game = Partie écossaise
opening-scotch-game-scotch-gambit = Gambit écossais
opening-semi-slav-defense = Défense semi-slave
opening-semi-slav-defense-accepted = Défense semi-slave acceptée
opening-sicilian-defense = Défense sicilienne
opening-sicilian-defense-accelerated-dragon = Défense sicilienne : dragon accéléré
opening-sicilian-defense-alapin-variation = Défense sicilienne : variante Alapine
opening-sicilian-defense-classical-variation = Défense sicilienne : variante classique
opening-sicilian-defense-closed = Défense sicilienne : variante fermée
opening-sicilian-defense-dragon-variation = Défense sicilienne : variante du dragon
opening-sicilian-defense-kan-variation = Défense sicilienne : variante Kan
opening-sicilian-defense-lasker-pelikan-variation = Défense sicilienne : variante Lasker-Pelikan
opening-sicilian-defense-moscow-variation = Défense sicilienne : variante de Moscou
opening-sicilian-defense-najdorf-variation = Défense sicilienne : variante Najdorf
opening-sicilian-defense-nyezhmetdinov-rossolimo-attack = Défense sicilienne : attaque Rossolimo
opening-sicilian-defense-open = Défense sicilienne : variante ouverte
opening-sicilian-defense-scheveningen-variation = Défense sicilienne : variante de Scheveningue
opening-sicilian-defense-smith-morra-gambit = Défense sicilienne : gambit Morra
opening-sicilian-defense-taimanov-variation = Défense sicilienne : variante Taïmanov
opening-slav-defense = Défense slave
opening-slav-indian = Défense slave-indienne
opening-sodium-attack = Attaque sodium
opening-st-george-defense = Défense Saint-Georges
opening-tarrasch-defense = Défense Tarrasch
opening-three-knights-opening = Partie des trois cavaliers
opening-torre-attack = Attaque Torre
opening-trompowsky-attack = Attaque Trompowsky
opening-valencia-opening = Ouverture de Valence
opening-van-geet-opening = Ouverture Van Geet
opening-vant-kruijs-opening = Ouverture Van't Kruijs
opening-vienna-gambit = Gambit viennois
opening-vienna-game = Partie viennoise
opening-vulture-defense = Défense du vautour
opening-wade-defense = Défense Wade
opening-ware-defense = Défense Ware
opening-ware-opening = Ouverture Ware
opening-yusupov-rubinstein-system = Système Youssoupov-Rubinstein
opening-zaire-defense = Défense Zaïre
opening-zukertort-defense = Défense Zukertort
opening-zukertort-opening = Début Zukertort

## The pages of /rules

lesson-board =
    Deux camps, les Blancs et les Noirs, jouent à tour de rôle. **Les Blancs commencent**, et personne ne peut passer.

    Chaque camp a une case blanche dans le coin à sa droite. Les tours occupent les coins, puis viennent les cavaliers et les fous. La dame se place sur sa couleur, avec le roi à côté. Les pions sont devant.

    Chaque case a un **nom** : la lettre de sa colonne, puis le numéro de sa rangée. Les deux sont écrits sur le bord. Le roi blanc commence en e1, et le roi noir en e8.
    .title = L'échiquier
lesson-goal =
    Pour gagner, il faut piéger le roi adverse : il est attaqué et n'a aucune issue. C'est l'**échec et mat**.

    Ici, la dame blanche attaque le roi noir. Il ne peut pas fuir, ni la prendre, car le fou la protège. Les Blancs ont gagné !
    .title = Le but du jeu
lesson-king =
    Le roi se déplace d'**une case**, dans n'importe quelle direction. Les points montrent où il peut aller.

    C'est ta pièce la plus importante : il n'a jamais le droit d'aller sur une case attaquée.
    .title = Le roi
lesson-queen =
    La dame va **aussi loin qu'elle veut** en ligne droite : en avant, en arrière, sur le côté ou en diagonale. Elle ne saute pas par-dessus les pièces.

    C'est la pièce la plus forte : elle vaut environ 9 pions.
    .title = La dame
lesson-rook =
    La tour se déplace **en avant, en arrière ou sur le côté**, aussi loin qu'elle veut. Elle ne saute pas par-dessus les pièces.

    Elle vaut environ 5 pions.
    .title = La tour
lesson-bishop =
    Le fou se déplace **en diagonale**, aussi loin qu'il veut. Il ne saute pas par-dessus les pièces, et reste toujours sur des cases de la même couleur.

    Il vaut environ 3 pions.
    .title = Le fou
lesson-knight =
    Le cavalier se déplace en **L** : deux cases dans une direction, puis une sur le côté. C'est la seule pièce qui **saute** par-dessus les autres.

    Il vaut environ 3 pions.
    .title = Le cavalier
lesson-pawn =
    Le pion **avance d'une case**, et ne recule jamais. À son premier coup, il peut avancer de deux, comme le pion en c2.

    Il **prend en diagonale, une case vers l'avant**, jamais tout droit. Le pion en f4 peut avancer en f5, ou prendre en e5 ou en g5.
    .title = Le pion
lesson-capturing =
    Pour prendre, va sur une case occupée par une pièce adverse. Cette pièce quitte l'échiquier. Rien ne t'oblige à prendre.

    Cette tour peut prendre le fou entouré. Elle ne peut pas prendre son propre pion, ni dépasser l'un ou l'autre.
    .title = La prise
lesson-castling =
    Une fois par partie, ton roi peut se déplacer de **deux cases** vers une tour, qui saute par-dessus lui pour se placer juste à côté. Ici, le roi peut roquer en g1 ou en c1.

    Tu ne peux roquer que si :
    - le roi et cette tour n'ont jamais bougé,
    - il n'y a rien entre eux,
    - le roi n'est pas en échec, et ni la case qu'il traverse ni sa case d'arrivée ne sont attaquées.
    .title = Le roque
lesson-en-passant =
    Si un pion adverse avance de deux cases et arrive **juste à côté du tien**, tu peux le prendre comme s'il n'avait avancé que d'une case. Il faut le faire **tout de suite**, dès le coup suivant.

    Les Noirs viennent d'avancer leur pion de d7 à d5. Le pion blanc peut le prendre en allant en d6.
    .title = La prise en passant
lesson-promotion =
    Un pion qui atteint l'autre bout de l'échiquier devient **une dame, une tour, un fou ou un cavalier**. À toi de choisir ! Tu peux même avoir deux dames, ou plus.

    Ce pion n'en est plus qu'à un pas.
    .title = La promotion
lesson-check =
    Un roi attaqué est **en échec**, et il faut le sauver tout de suite. Il y a trois façons de le faire :
    - déplacer le roi sur une case sûre,
    - interposer une pièce,
    - prendre la pièce qui attaque.

    Ici, le roi peut s'écarter, ou le cavalier s'interposer en e4.
    .title = L'échec
lesson-checkmate =
    Si un roi est en échec et que rien ne peut le sauver, c'est **échec et mat**. La partie est terminée, et le camp qui a maté gagne.

    La tour fait échec au roi noir. Celui-ci est bloqué par ses propres pions, et rien ne peut s'interposer ni prendre la tour.
    .title = L'échec et mat
lesson-stalemate =
    Si c'est à toi de jouer et que tu n'as **aucun coup légal alors que ton roi n'est pas en échec**, c'est pat. La partie est nulle : personne ne gagne.

    C'est aux Noirs de jouer. Le roi ne risque rien là où il est, mais la dame attaque toutes les cases autour de lui.
    .title = Nulle : le pat
lesson-repetition =
    Si **la même position se présente trois fois**, avec le même camp qui doit jouer et les mêmes coups possibles, la partie est nulle. Je te préviens à la deuxième.

    Ici, les deux cavaliers sont sortis puis rentrés, deux fois.
    .title = Nulle : la répétition
lesson-perpetual-check =
    Si un camp **fait échec à chaque coup** jusqu'à ce que la même position se présente trois fois, la partie est nulle. De quoi sauver une partie perdue !

    La dame blanche fait échec en e8 et en h5, encore et encore, et le roi ne peut pas s'abriter.
    .title = Nulle : l'échec perpétuel
lesson-material =
    Si **aucun des deux camps n'a assez de pièces pour mater**, la partie est nulle.

    C'est le cas quand il ne reste que les rois, ou les rois et un seul fou ou cavalier, ou les rois et des fous qui sont tous sur des cases de même couleur.
    .title = Nulle : pas assez de pièces
lesson-fifty-moves =
    Si chaque camp joue **cinquante coups sans prise ni coup de pion**, la partie est nulle. Je te préviens dix coups avant.

    Ici, chaque camp n'a plus qu'une tour, et personne ne progresse.
    .title = Nulle : les cinquante coups
lesson-agreement =
    Vous pouvez **convenir de la nulle** à tout moment. Appuie sur **{ button-offer-draw }** ou utilise `/{ command-draw }`. Ton adversaire peut accepter, refuser ou simplement jouer.

    On fait souvent nulle quand personne ne voit comment gagner, comme ici.
    .title = Nulle : l'accord mutuel
lesson-notation =
    Un coup s'écrit avec la lettre de la pièce et le nom de sa case d'arrivée. Ici, les Blancs ont joué `Cf3`.

    - **R** roi, **D** dame, **T** tour, **F** fou, **C** cavalier. Le pion n'a pas de lettre : `e4`.
    - `x` indique une prise, `+` un échec et `#` un mat. Tu peux les omettre.
    - `O-O` est le petit roque, du côté du roi, `O-O-O` le grand, du côté de la dame, et `e8=D` une promotion.

    `/{ command-move } g1 f3` et `/{ command-move } cavalier f3` marchent aussi. Ou appuie simplement sur **{ button-move }**.
    .title = Écrire les coups
lesson-variants =
    Une **variante**, ce sont les échecs avec quelques règles changées. Tout ce dont ses pages ne parlent pas reste comme aux échecs standard.

    Pour y jouer, choisis-la dans **{ command-challenge-variant }**, avec `/{ command-challenge }` ou `/{ command-computer }`. Chacune a son propre Elo, sauf les Échecs 960, qui partagent l'Elo standard.
    .title = Variantes
    .pick = Choisis une variante
lesson-chess960 =
    Les pièces derrière les pions sont **mélangées**, de la même façon pour les deux camps. Les fous sont sur des couleurs différentes, et le roi entre les tours.

    Le roque finit comme toujours : roi en g1 et tour en f1, ou roi en c1 et tour en d1. Les Noirs font de même sur la rangée 8.
    .title = { choice-chess960 }
lesson-king-of-the-hill =
    Les quatre cases du centre, d4, e4, d5 et e5, forment la **colline**. Amènes-y ton roi, et tu gagnes aussitôt. Le mat gagne aussi.

    Un roi n'a toujours pas le droit de se mettre en échec. Même un roi seul peut gagner : il n'y a donc pas de nulle faute de pièces.

    Ici, le roi blanc vient d'arriver en e4. Les Blancs ont gagné !
    .title = { choice-king-of-the-hill }
lesson-three-check =
    Fais **trois fois échec**, et tu gagnes. Le mat gagne aussi. Un échec double compte pour un.

    Les disques à côté de l'échiquier comptent les échecs donnés par chaque camp. Ici, les Blancs en ont donné deux, et il ne leur en manque qu'un.
    .title = { choice-three-check }
lesson-racing-kings =
    Il n'y a pas de pions, et les deux camps partent côte à côte. **Le premier roi sur la rangée 8 gagne.**

    Personne ne peut faire échec, et aucun roi ne peut se mettre en échec. Surveille donc avec tes pièces les cases dont l'autre roi a besoin.
    .title = { choice-racing-kings }
lesson-racing-kings-2 =
    Les Blancs commencent, donc les Noirs ont un dernier coup. Si le roi blanc arrive le premier et que le roi noir arrive **dès le coup suivant**, la partie est nulle.

    Ici, les Blancs sont arrivés, et les Noirs peuvent encore faire nulle en allant en a8, b8 ou c8.
    .title = { choice-racing-kings } : l'arrivée
lesson-horde =
    Les Blancs ont **36 pions et pas de roi**, contre l'armée habituelle des Noirs.

    Les Blancs gagnent en matant. Les Noirs gagnent en prenant toutes les pièces blanches, même promues. Si un camp ne peut pas jouer et n'est pas en échec, la partie est nulle.
    .title = { choice-horde }
lesson-horde-2 =
    Un pion blanc sur la rangée 1 ou 2 peut avancer de **deux cases**. S'il part de la rangée 1, on ne peut pas le prendre en passant.

    Les pions sont promus sur la rangée 8, comme toujours. Ici, le pion en c1 peut aller en c2 ou en c3.
    .title = { choice-horde } : les pions
lesson-antichess =
    Tu gagnes en **perdant toutes tes pièces**, ou si tu ne peux plus jouer.

    Si tu peux prendre, **tu dois prendre**. S'il y a plusieurs prises, tu choisis. Ici, les Blancs n'ont qu'un coup : le fou doit prendre le pion en b5.
    .title = { choice-antichess }
lesson-antichess-2 =
    Le roi est **une pièce comme les autres**. On peut le prendre, et la partie continue. Il n'y a ni échec ni roque.

    Un pion peut aussi devenir un roi. Ici, cela vient d'arriver en d8.
    .title = { choice-antichess } : le roi
lesson-atomic =
    Chaque prise est une **explosion**. Elle enlève la pièce prise, celle qui prend, et toutes celles des huit cases voisines, sauf les pions.

    Fais exploser le roi adverse, et tu gagnes, même si tu es en échec. Le mat gagne aussi.

    Ici, un cavalier a pris le pion en f7, et le roi noir, juste à côté, a explosé.
    .title = { choice-atomic }
lesson-atomic-2 =
    Tu ne peux jamais faire exploser ton propre roi. Donc **un roi ne prend jamais**, et tu ne peux rien prendre à côté de ton roi.

    Les rois peuvent se toucher. Tant qu'ils se touchent, **aucun n'est en échec**, car prendre l'un ferait exploser les deux. Ici, la tour ne fait pas échec.
    .title = { choice-atomic } : les rois
lesson-crazyhouse =
    Une pièce que tu prends change de couleur et va dans ta **réserve**, à côté de l'échiquier. Au lieu de déplacer une pièce, tu peux en **poser** une de ta réserve sur une case vide.

    Ici, les Blancs ont une dame et un pion, les Noirs un cavalier et un pion. Écris `C@f3`, ou `@e4` pour un pion, ou appuie simplement sur **{ button-move }**.
    .title = { choice-crazyhouse }
lesson-crazyhouse-2 =
    Une pièce posée peut parer un échec, faire échec, et même mater, comme ce cavalier en f7.

    On ne pose pas de pion sur la rangée 1 ou 8. Une pièce promue redevient un pion quand elle est prise. Il n'y a de nulle ni par les cinquante coups, ni faute de pièces.
    .title = { choice-crazyhouse } : poser une pièce

## Moves

typed =
    .king = roi le-roi
    .queen = dame reine la-dame ma-dame la-reine ma-reine
    .rook = tour la-tour ma-tour
    .bishop = fou le-fou
    .knight = cavalier cheval cavalo le-cavalier le-cheval
    .pawn = pion le-pion
    .takes = prend prends prendre prise capture captures capturer mange manges manger je-prends je-capture je-mange
    .drop = parachuter parachute parachutage réserve
    .put = poser pose posé posée placer je-pose
    .drop-filler = { "" }
    .castle = roque roques roquer roc je-roque
    .kingside = petit court côté-roi aile-roi l'aile-roi le-petit
    .queenside = grand long côté-dame aile-dame l'aile-dame le-grand
    .pass = passe passer je-passe
    .filler = en vers sur de du depuis à au le la un une mon ma avec et case va joue jouer avance avancer déplace déplacer promotion promu promeut promouvoir devient égale ep en-passant échec mat

typed-time =
    .seconds = sec seconde secondes
    .minutes = min mn minute minutes
    .hours = heure heures
    .days = j jour jours
    .off = non aucun aucune sans illimité illimitée
    .today = aujourd'hui aujourd’hui aujourdhui auj
    .tomorrow = demain
    .overmorrow = après-demain après_demain
    .monday = lundi
    .tuesday = mardi
    .wednesday = mercredi
    .thursday = jeudi
    .friday = vendredi
    .saturday = samedi
    .sunday = dimanche
    .in = dans
    .at = à
    .oclock = pile
    .morning = matin
    .afternoon = après-midi
    .evening = soir
    .noon = midi
    .midnight = minuit
    .months = janvier janv, février févr, mars, avril avr, mai, juin, juillet juil, août, septembre, octobre, novembre, décembre
    .move = coup
    .next = prochain
    .filler = le et un une ce par du de

spoken-move = { piece } { $from } vers { $to }
spoken-capture = { piece } { $from } prend { $victim } en { $to }
spoken-en-passant = pion { $from } prend { $to } en passant
spoken-drop = { piece } de la réserve vers { $to }
spoken-promotion = { $move }, promotion en { $piece }
spoken-castling = { $wing ->
    [kingside] petit roque
   *[queenside] grand roque
}
piece-object = { piece }

suggest-empty = Tape ton coup, ou choisis dans la liste
suggest-unfinished = continue, ou choisis un coup dans la liste
suggest-unreadable = je n'y reconnais pas encore de coup
suggest-illegal = coup illégal : envoie-le pour savoir pourquoi
suggest-ambiguous = plusieurs possibilités : choisis dans la liste
suggest-unsure = vérifie dans la liste que c'est ton coup
suggest-no-game = Aucune partie n'est en cours ici
suggest-onlooker = Tu ne joues pas dans cette partie
suggest-elsewhere = Ta partie est ailleurs : envoie pour avoir le lien
suggest-not-your-turn = Ce n'est pas encore à toi de jouer

misread-too-long = C'est trop long pour un coup : je lis { $limit } caractères au plus. Écris par exemple `{ $move }`.
misread-unreadable =
    Je n'y reconnais pas de coup. Écris la case de départ et la case d'arrivée, comme `{ $squares }`, ou bien `{ $short }` ou `{ $long }`.
    Les colonnes vont de `a` à `h`, et les rangées de `1` à `8`.
misread-pass = Aux échecs, on ne passe pas son tour : tu dois jouer un coup.
    .game = { misread-pass } Pour arrêter la partie, utilise `/{ command-draw }` ou `/{ command-resign }`.
misread-withheld = Discord ne m'a pas montré ta réponse. Réponds à cette ligne avec ton coup, comme { $move }, en laissant la mention activée. Ou utilise `/{ command-move }`.
misread-illegal = Ce coup est illégal dans cette position. Regarde l'échiquier et essaies-en un autre.
misread-which = Cela peut désigner plusieurs coups. Lequel veux-tu jouer ?
misread-unsure = Je ne suis pas sûr d'avoir compris. Si c'est bien ton coup, appuie sur le bouton.
misread-letters = Cette lettre change de sens selon la langue. Pour ne plus avoir cette question, choisis tes lettres avec `/{ command-settings } { command-settings-notation }`.
misread-descriptive = On dirait la notation descriptive des vieux livres, que je ne lis pas. Écris la case de départ et la case d'arrivée, comme `{ $squares }`, ou bien `{ $short }` ou `{ $long }`.
misread-promotion = Ton pion arrive au bout ! En quelle pièce veux-tu le promouvoir ?
misread-dots = Les points montrent où peut aller { piece.your } en { $square }.
misread-marked = Le halo rouge marque la case { $square }.
misread-near = À la place, tu peux choisir un coup ci-dessous.
misread-drop = Pour poser une pièce de ta réserve, écris par exemple `{ $move }`.

your-piece = { $role ->
    [queen] Ta
    [rook] Ta
   *[other] Ton
} { piece } en { $square }
own-piece = { $role ->
    [queen] ta
    [rook] ta
   *[other] ton
} propre { piece } en { $square }
their-piece = { piece.definite } en { $square }
no-piece = pas de { piece }

how-it-moves = { $role ->
    [king] Le roi ne se déplace que d'une case, dans n'importe quelle direction.
    [queen] La dame se déplace en ligne droite : en avant, en arrière, sur le côté ou en diagonale.
    [rook] La tour se déplace en ligne droite : en avant, en arrière ou sur le côté, mais jamais en diagonale.
    [bishop] Le fou ne se déplace qu'en diagonale, et reste donc toujours sur des cases de la même couleur.
    [knight] Le cavalier saute en L : deux cases dans une direction, puis une sur le côté.
   *[pawn] Le pion avance tout droit, et prend en diagonale, une case vers l'avant.
}

illegal-none = Tu n'as { no-piece } sur l'échiquier.
illegal-none-in-file = Tu n'as { no-piece } sur la colonne { $file }.
illegal-none-in-rank = Tu n'as { no-piece } sur la rangée { $rank }.
illegal-none-on-square = Tu n'as { no-piece } en { $square }.
illegal-empty = Il n'y a pas de pièce en { $from }. Écris d'abord la case où se trouve ta pièce, puis celle où elle va.
illegal-opponents = Ce n'est pas ta pièce : { $culprit } appartient à ton adversaire. Tu as les { side }.
illegal-already-there = { $piece } y est déjà. Écris la case d'arrivée.
illegal-own-piece = { $piece } ne peut pas y aller : { $culprit } occupe la case, et tu ne peux pas prendre tes propres pièces.
illegal-not-its-way = { $piece } ne peut pas atteindre { $to } en un coup. { how-it-moves }
illegal-none-reaches = { $role ->
    [queen] Aucune
    [rook] Aucune
   *[other] Aucun
} de tes { piece }s ne peut atteindre { $to } en un coup. { how-it-moves }
illegal-blocked = { $piece } ne peut pas atteindre { $to } : { $culprit } lui barre la route. Seul le cavalier saute par-dessus les pièces.
illegal-pawn-backwards = { $piece } ne peut pas aller en { $to }. Un pion ne recule jamais, il ne fait qu'avancer.
illegal-pawn-too-far = { $piece } ne peut pas aller jusqu'en { $to }. Un pion avance d'une case, ou de deux à son premier coup.
    .variant = { $piece } ne peut pas aller jusqu'en { $to }. Un pion avance d'une case, ou de deux depuis les deux premières rangées de son camp.
illegal-pawn-ahead = { $piece } ne peut pas aller en { $to } : { $culprit } lui barre la route. Un pion ne prend jamais tout droit, seulement en diagonale.
illegal-nothing-to-capture = { $piece } n'a rien à prendre en { $to }. Un pion ne va en diagonale que pour prendre.
illegal-no-en-passant = { $piece } ne peut pas prendre en passant le pion en { $pawn }. Ce n'est permis que si un pion vient d'avancer de deux cases.
illegal-en-passant-lapsed = Il est trop tard pour prendre en passant le pion en { $pawn }. Il fallait le faire tout de suite, juste après son avance de deux cases.
illegal-no-double-step = Tu ne peux pas prendre en passant le pion en { $pawn }, car il n'est pas arrivé là en avançant de deux cases d'un coup.
illegal-no-promotion = { $piece } ne peut pas devenir une autre pièce en { $to }. Seul un pion le peut, quand il atteint l'autre bout de l'échiquier.
illegal-promotion-to = { $role ->
    [king] Un pion ne peut pas devenir un roi.
   *[pawn] Au bout de l'échiquier, un pion ne peut pas rester un pion.
} Choisis une dame, une tour, un fou ou un cavalier.
    .antichess = Au bout de l'échiquier, un pion ne peut pas rester un pion. Choisis une dame, une tour, un fou, un cavalier ou un roi.
illegal-in-check = Ton roi est en échec : { $culprit } l'attaque, et ce coup ne le sauve pas. Déplace ton roi, prends la pièce qui attaque, ou interpose une pièce.
    .atomic = Ton roi est mis en échec par { $culprit }, et ce coup ne le sauve pas. Pare l'échec, ou fais exploser le roi adverse.
illegal-in-close-check = Ton roi est en échec : { $culprit } l'attaque, et ce coup ne le sauve pas. Déplace ton roi, ou prends la pièce qui attaque.
illegal-in-double-check = Ton roi subit un échec double : { $culprit } l'attaquent en même temps. Seul un coup de roi peut le sauver.
illegal-pinned = { $piece } protège ton roi : cette pièce est clouée. Si elle allait en { $to }, { $culprit } attaquerait ton roi.
illegal-attacked = Ton roi ne peut pas aller en { $to } : { $culprit } l'y attaquerait. Un roi n'a jamais le droit de se mettre en échec.
illegal-kings-touch = Ton roi ne peut pas aller en { $to }, à côté de l'autre roi. Deux rois ne sont jamais côte à côte.
illegal-en-passant-exposes = Tu ne peux pas prendre en passant ici : une fois les deux pions partis, { $culprit } attaquerait ton roi.
illegal-gives-check = { $piece } ne peut pas aller en { $to }, car ce coup ferait échec. Au { choice-racing-kings }, aucun coup ne peut faire échec.
illegal-must-capture = Tu dois prendre. { $piece } peut prendre en { $square }.
illegal-king-captures = Ici, un roi ne prend jamais : il exploserait lui-même.
illegal-explodes-own-king = { $piece } ne peut pas prendre en { $to } : ton propre roi exploserait.
illegal-explosion-exposes = { $piece } ne peut pas prendre en { $to } : après l'explosion, { $culprit } attaquerait ton roi.
illegal-game-over = Dans cette position, la partie est déjà finie.
no-drop-here = On ne peut poser des pièces qu'au { choice-crazyhouse }.
no-drop-pocket = Tu n'as { no-piece } dans ta réserve.
no-drop-occupied = Tu ne peux rien poser là : { $culprit } occupe la case. Elle doit être vide.
no-drop-pawn = On ne peut pas poser de pion sur la première ou la dernière rangée.
no-drop-in-check = Ton roi est mis en échec par { $culprit }, et une pièce en { $to } ne le sauve pas.

no-castling = Tu ne peux pas faire le { $wing ->
    [kingside] petit
   *[queenside] grand
} roque
no-castling-right = { no-castling } dans cette partie. Il faut un roi et une tour qui n'ont jamais bougé.
no-castling-variant = Tu ne peux pas roquer dans cette variante.
no-castling-horde = La horde n'a pas de roi, elle ne peut donc pas roquer.
no-castling-twice = Tu as déjà roqué. Chaque camp ne peut roquer qu'une fois par partie.
no-castling-king-moved = Tu ne peux pas roquer, car ton roi a déjà bougé. Revenir sur la case de départ n'y change rien.
no-castling-rook-moved = { no-castling }, car ta tour { $square } a déjà bougé. Revenir sur la case de départ n'y change rien.
no-castling-rook-captured = { no-castling }, car ta tour en { $square } a été prise.
    .atomic = { no-castling }, car ta tour en { $square } a explosé.
no-castling-in-check = Tu ne peux pas roquer quand ton roi est en échec : { $culprit } { $count ->
    [one] l'attaque
   *[other] l'attaquent
}. Pare l'échec autrement.
no-castling-blocked = { no-castling } pour l'instant : { $culprit } { $count ->
    [one] barre
   *[other] barrent
} la route. Les cases entre le roi et la tour, et celles où ils arrivent, doivent être libres.
no-castling-crosses = { no-castling } maintenant : ton roi passerait par { $square }, et { $culprit } attaque cette case. Un roi n'a pas le droit de traverser une case attaquée.
no-castling-lands = { no-castling } maintenant : ton roi arriverait en { $square }, où { $culprit } l'attaquerait. Un roi n'a jamais le droit de se mettre en échec.
