### Deutsch. Model-translated; en.ftl explains the variables.
###
### Players are addressed as "du". Their gender is unknown, so no pronoun or article goes with a name, and "Gegner"
### and "Spieler" are meant for anyone. $piece and $culprit arrive in the nominative, so they are always the subject.

discord-locales = de
language-name = Deutsch
list-and = { $most } und { $last }
way-to-start = { $chat ->
    [direct] `/{ command-computer }`
   *[server] `/{ command-challenge }`
}

side = { $color ->
    [white] Weiß
   *[black] Schwarz
}
winner = { $winner ->
    [white] Weiß
   *[black] Schwarz
}
piece = { $role ->
    [king] König
    [queen] Dame
    [rook] Turm
    [bishop] Läufer
    [knight] Springer
   *[pawn] Bauer
}
    .plural = { $role ->
        [king] Könige
        [queen] Damen
        [rook] Türme
        [bishop] Läufer
        [knight] Springer
       *[pawn] Bauern
    }
    .accusative = { $role ->
        [pawn] Bauern
       *[other] { piece }
    }
    .the = { $role ->
        [queen] die Dame
       *[other] der { piece }
    }
    .the-accusative = { $role ->
        [queen] die Dame
       *[other] den { piece.accusative }
    }
    .your = { $role ->
        [queen] deine Dame
       *[other] dein { piece }
    }
    .your-accusative = { $role ->
        [queen] deine Dame
       *[other] deinen { piece.accusative }
    }
piece-title = { piece }
anonymous = Anonym
date-format = %d.%m.%Y
page = Seite { $page }
page-of = Seite { $page } von { $pages }

## Commands

command-challenge = herausfordern
    .about = Fordere jemanden zu einer Partie Schach heraus
command-challenge-opponent = gegner
    .about = Gegen wen du spielen willst. Ohne Angabe dürfen alle annehmen
command-challenge-color = farbe
    .about = Deine Farbe. Ohne Angabe entscheidet das Los
command-challenge-time = zeit
    .about = Etwa 10+5, 3d pro Zug oder 2+0/10+5 für dich und deinen Gegner. Sonst spielt ihr ohne Uhr
command-challenge-variant = variante
    .about = Normales Schach oder eines mit anderen Regeln, etwa Schach960 oder Crazyhouse
command-challenge-rated = gewertet
    .about = Ob das Ergebnis für eure Wertung zählt
command-challenge-fen = fen
    .about = Ab dieser Stellung spielen: FEN, EPD-Zeile oder ein Link mit Stellung von Lichess oder chess.com
command-challenge-thread = thread
    .about = In einem neuen Thread spielen
command-challenge-odds = vorgabe
    .about = Eine Figur, auf die du verzichtest, damit es ausgeglichener wird
command-challenge-on = wo
    .about = Wo gespielt wird. Lichess eignet sich für Blitz und braucht verknüpfte Konten
command-move = zug
    .about = Mach deinen Zug
command-move-move = zug
    .about = Zum Beispiel e4, Sf3, g1f3 oder O-O
command-premove = vorauszug
    .about = Merk deinen nächsten Zug vor, während dein Gegner nachdenkt
command-premove-moves = züge
    .about = Ein Zug oder Paare aus Gegenzug und Antwort: c5 Sf3 d6 d4. Ohne Angabe: was vorgemerkt ist
command-resign = aufgeben
    .about = Gib diese Partie sofort auf
command-abort = abbrechen
    .about = Beende eine Partie ohne Ergebnis, bevor beide gezogen haben
command-draw = remis
    .about = Biete Remis an oder nimm ein Remisangebot an
command-takeback = zurücknehmen
    .about = Frag, ob du deinen letzten Zug zurücknehmen darfst, oder erlaube es deinem Gegner
command-claim = reklamieren
    .about = Gewinne eine Partie ohne Uhr, in der dein Gegner seit einer Woche nicht gezogen hat
command-board = brett
    .about = Zeig das Brett noch einmal
command-fen = fen
    .about = Hol dir die Stellung als FEN
command-fen-game = partie
    .about = Die Nummer einer Partie. Sonst die Partie in diesem Kanal
command-pgn = pgn
    .about = Hol dir die Partie als PGN-Datei
command-pgn-game = partie
    .about = { command-fen-game.about }
command-games = partien
    .about = Zeig deine Partien, die von jemand anderem oder alle laufenden
command-games-player = spieler
    .about = Wessen Partien. Sonst deine eigenen
command-games-show = zeigen
    .about = Deine Partien, alle laufenden oder die offenen Herausforderungen
command-profile = profil
    .about = Zeig Wertung und Bilanz eines Spielers
command-profile-player = spieler
    .about = Wessen Profil. Sonst dein eigenes
command-leaderboard = rangliste
    .about = Zeig die Rangliste dieses Servers
command-leaderboard-season = saison
    .about = Eine frühere Saison. Sonst die laufende
command-leaderboard-of = für
    .about = Die Wertung aus Partien, die Aufgaben dieser Woche oder die Wertung einer Variante. Sonst Partien
choice-games = Partien
choice-puzzles = Aufgaben
command-forget-me = vergiss-mich
    .about = Lösche deine Einstellungen und Wertungen und entferne deinen Namen aus deinen Partien
command-rules = regeln
    .about = Lerne die Schachregeln mit Bildern
command-rules-topic = thema
    .about = Welche Seite du öffnen willst
command-rules-variant = variante
    .about = Die Variante, die du lernen willst
command-settings = einstellungen
    .about = Zeig oder ändere deine Sprache, dein Brett und deine Pings
command-settings-language = sprache
    .about = Die Sprache, die ich mit dir spreche
command-settings-theme = design
    .about = Die Farben deines Bretts
command-settings-orientation = ausrichtung
    .about = Welche Seite auf deinem Brett unten ist
command-settings-pings = pings
    .about = Dich benachrichtigen, wenn du am Zug bist
command-settings-text-mode = textmodus
    .about = Züge in Worten und die Stellung als Liste, für Screenreader
command-settings-notation = notation
    .about = Welche Figurenbuchstaben du tippst und siehst: englische, die deiner Sprache oder beide
command-settings-chat-moves = chat-züge
    .about = Deine Nachricht als Zug spielen, wenn sie nur aus einem Zug besteht, etwa e4
command-settings-challenges = herausforderungen
    .about = Ob andere dich persönlich herausfordern dürfen
command-settings-zone = { command-server-settings-zone }
    .about = Deine Zeitzone für Terminvorschläge in einer Saison, etwa Europe/Berlin. „aus“ löscht sie
command-server-settings = server-einstellungen
    .about = Zeig oder ändere, wie auf diesem Server Schach gespielt wird
command-server-settings-language = sprache
    .about = Die Sprache der Nachrichten, die alle sehen
command-server-settings-threads = threads
    .about = Jede Partie bekommt einen eigenen Thread
command-server-settings-remove-old-boards = alte-bretter-löschen
    .about = Das vorige Brett löschen, sobald das nächste erscheint
command-server-settings-rated = gewertet
    .about = Partien werten, wenn die Herausforderung nichts anderes sagt
command-server-settings-zone = zeitzone
    .about = Die Zeitzone für Uhrzeiten ohne eigene, etwa Europe/Berlin. „aus“ löscht sie
command-server-settings-organisers = veranstalter
    .about = Die Rolle, die Turniere und Teampartien ansetzen darf. @everyone erlaubt es allen
command-help = hilfe
    .about = So spielst du hier Schach

choice-random = Zufällig
choice-white = Weiß
choice-black = Schwarz
choice-standard = Standard
choice-chess960 = Schach960
choice-king-of-the-hill = King of the Hill
choice-three-check = Three-Check
choice-racing-kings = Racing Kings
choice-horde = Horde
choice-antichess = Räuberschach
choice-atomic = Atomschach
choice-crazyhouse = Crazyhouse
choice-on-here = Hier
choice-on-lichess = Lichess
choice-automatic = Automatisch
choice-brown = Braun
choice-green = Grün
choice-blue = Blau
choice-contrast = Hoher Kontrast
choice-both = Beide
choice-english = Englisch
choice-mine = Meine
choice-my-games = Meine
choice-live = Laufende
choice-any = Beliebig
choice-own-games = Meine Partien
choice-pawn = Bauer
choice-knight = Springer
choice-rook = Turm
choice-queen = Dame
choice-side-to-move = Seite am Zug unten
choice-white-below = Weiß immer unten

help-start =
    { "**" }1. Starte eine Partie{ "**" }
    { $chat ->
        [direct] Spiel gegen den `/{ command-computer }`. Gegen Menschen spielst du auf einem Server.
       *[server] Du kannst jemanden `/{ command-challenge }` oder gegen den `/{ command-computer }` spielen.
    }

    { "**" }2. Mach deinen Zug{ "**" }
    Drück unter dem Brett auf **{ button-move }** und wähle eine Figur und ihr Zielfeld. Oder { $typing ->
        [bare] schreib deinen Zug einfach in den Chat
        [reply] schreib deinen Zug und erwähne mich dabei. Beim ersten Brett, und sobald du einmal einen Zug geschrieben hast, genügt eine Antwort auf das Brett
       *[command] schreib deinen Zug hinter `/{ command-move }`
    }: `e4` zieht einen Bauern, `Sf3` einen Springer.

    { "**" }3. Neu beim Schach?{ "**" }
    `/{ command-rules }` erklärt es dir mit Bildern.
    .title = So spielst du hier Schach
    .button = Erste Schritte
help-playing =
    { $chat ->
        [direct] Der `/{ command-computer }` hat acht Stufen und spielt ab jeder Stellung.
        [guest] Bei `/{ command-challenge }` kannst du eine **{ command-challenge-time }** wie `10+5` oder `3d` angeben, zum Ausgleich auch eine **{ command-challenge-odds }**. Ich bin hier nur zu Gast, deshalb sind Partien ungewertet, und ich erinnere niemanden.
       *[server] Bei `/{ command-challenge }` kannst du eine **{ command-challenge-time }** wie `10+5` oder `3d` angeben, zum Ausgleich auch eine **{ command-challenge-odds }**. Mit **{ command-challenge-rated }** zählt die Partie für die Wertung. Nennst du keinen Gegner, dürfen alle annehmen.

            Offene Herausforderungen, die zueinander passen, starten sofort, und **{ choice-waiting }** in `/{ command-games }` zeigt die übrigen.
    }
    .title = Eine Partie spielen
    .button = Spielen
help-moving =
    Bei `/{ command-move }` steht K für König, D für Dame, T für Turm, L für Läufer und S für Springer. Zwei Felder gehen auch: `g1f3`. Die Rochade ist `O-O` oder `O-O-O`, eine Umwandlung `e8=D`.

    `/{ command-premove }` merkt einen Zug vor, während dein Gegner nachdenkt.
    .title = Züge schreiben
    .button = Züge
help-finishing =
    Mit `/{ command-draw }` bietest du Remis an, mit `/{ command-resign }` gibst du auf.

    `/{ command-abort }` kannst du, solange noch nicht beide gezogen haben.

    Mit `/{ command-takeback }` bittest du um die Rücknahme eines Zugs, und mit `/{ command-claim }` gewinnst du, wenn dein Gegner eine Woche lang nicht zieht.
    .title = Eine Partie beenden
    .button = Beenden
help-games =
    `/{ command-board }` zeigt das Brett noch einmal, `/{ command-games }` listet deine Partien auf.

    `/{ command-fen }` und `/{ command-pgn }` liefern Stellung und Partie für andere Schachprogramme.
    .title = Deine Partien
    .button = Meine Partien
help-variants =
    Für andere Regeln, etwa { choice-crazyhouse } oder { choice-atomic }, wähle zu Beginn eine **{ command-challenge-variant }**. `/{ command-rules }` erklärt jede.

    Jede hat ihre eigene Wertung, nur { choice-chess960 } zählt zur normalen.
    .title = Varianten
    .button = Varianten
help-holidays =
    `/{ command-away }` hält deine Fernschach-Uhren für einen Urlaub an, bis zu 30 Tage im Jahr.

    { away-ends }
    .title = Urlaub
    .button = Urlaub
help-practice =
    Mit `/{ command-puzzle }` bekommst du eine Aufgabe nur für dich. Deinen Zug machst du dort über **{ button-move }** oder mit `/{ command-solve }`. Zum Üben kannst du **{ command-puzzle-theme }** oder **{ command-puzzle-rating }** wählen.

    `/{ command-hint }` hilft dir bei Aufgaben und gegen den `/{ command-computer }`.
    .title = Besser werden
    .button = Üben
help-reviewing =
    `/{ command-review }` zeigt, wo eine Partie entschieden wurde. Züge, die du übersehen hast, werden zu Aufgaben: Wähle dafür in `/{ command-puzzle }` bei **{ command-puzzle-from }** den Eintrag **{ choice-own-games }**.

    Mit `/{ command-replay }` gehst du eine Partie Zug für Zug durch: eine von hier, aus einer PGN-Datei oder aus eingefügten Zügen.
    .title = Eine Partie nachbereiten
    .button = Analyse
help-game-links = `/{ command-replay }` und `/{ command-review }` nehmen auch den Link zu einer beendeten Partie oder öffentlichen Studie auf Lichess, oder zu einer eigenen Partie auf chess.com.
help-sharing =
    `/{ command-share }` postet eine beendete Partie mit einem Thread zum Reden.

    Link, Züge, FEN oder PGN-Datei in einer Nachricht öffnest du über ihr Menü: **Apps**, dann **{ command-replay-message }**.
    .title = Eine Partie teilen
    .button = Teilen
help-teaching =
    `/{ command-diagram }` postet eine beliebige Stellung mit Pfeilen und Text. Mit **{ command-diagram-ask }** antworten alle verdeckt, und du deckst die Antworten auf.

    In `/{ command-replay }` postet **{ replay-share }** eine Stellung ohne die Fortsetzung. **{ replay-present }** zeigt allen ein Brett, auf dem nur du weiterblätterst, samt den Kommentaren zur Partie.

    Für eine ausgeglichene Partie sorgt eine **{ command-challenge-odds }** oder eine eigene Zeit für jede Seite, etwa `2+0/10+5`. Soll jemand ein Endspiel üben, gib bei `/{ command-computer }` die Stellung als **{ command-computer-fen }** an.
    .title = Unterrichten
    .button = Unterricht
help-club =
    Bei `/{ command-vote-game }` übernimmt der ganze Kanal eine Seite und stimmt über jeden Zug ab.

    `/{ command-leaderboard }` und `/{ command-profile }` zeigen Wertungen und Bilanzen.

    Wer diese Woche Aufgaben gelöst hat, siehst du in `/{ command-leaderboard }`, wenn du **{ command-leaderboard-of }** auf **{ choice-puzzles }** setzt.
    .title = Der ganze Server
    .button = Verein
help-tournaments =
    `/{ command-tournament } { command-tournament-create }` legt ein Turnier an: Schweizer System, Rundenturnier oder K.-o.-System. Wer dabei sein will, drückt auf **{ button-join }**, und ich mache Runde für Runde die Paarungen.

    Mit **{ command-tournament-create-position }** beginnt jede Partie mit derselben Eröffnung.

    `/{ command-tournament } { command-tournament-standings }` zeigt den Stand, und `/{ command-tournament } { command-tournament-export }` liefert die Partien als PGN.
    .title = Turniere
    .button = Turniere
help-arenas =
    In einer Arena gibt es keine Runden: Komm und geh, wann du willst, und nach jeder Partie folgt gleich die nächste.

    Wähle dafür in `/{ command-tournament } { command-tournament-create }` **{ choice-arena }** als **{ command-tournament-create-format }** und gib eine **{ command-tournament-create-duration }** wie `45m` an.
    .title = Arenen
    .button = Arenen
help-seasons =
    Eine Saison ist ein Turnier, in dem jedes Paar seinen Termin selbst vereinbart. In `/{ command-tournament } { command-tournament-create }` legt **{ command-tournament-create-round-days }** fest, wie lange eine Runde dauert.

    Drück an deinem Tisch auf **{ button-propose-time }**. Die Partie beginnt, wenn ihr beide auf **{ button-here }** drückt.
    .title = Saisons
    .button = Saisons
help-teams =
    Wähle in `/{ command-tournament } { command-tournament-create }` **{ choice-team-match }** als **{ command-tournament-create-format }** und nenne bei **{ command-tournament-create-teams }** zwei Namen, etwa `Rot, Blau`.

    { team-join }
    .title = Mannschaftskämpfe
    .button = Mannschaften
help-series =
    Gib in `/{ command-tournament } { command-tournament-create }` die Optionen **{ command-tournament-create-starts }** und **{ command-tournament-create-repeat }** an. Das Turnier kehrt dann täglich, wöchentlich oder monatlich wieder, mit einer Gesamttabelle.

    Drei Optionen nehmen eine Rolle:
    { "**" }{ command-tournament-create-entry }{ "**" }: Nur wer sie hat, darf mitspielen.
    { "**" }{ command-tournament-create-ping }{ "**" }: Ich erinnere sie vor dem Beginn.
    { "**" }{ command-tournament-create-prize }{ "**" }: Wer gewinnt, bekommt sie.
    .title = Serien und Preise
    .button = Serien
help-organising =
    Für die Turnierleitung und Moderatoren:

    `/{ command-tournament } { command-tournament-add }` meldet jemanden an.
    `/{ command-tournament } { command-tournament-remove }` nimmt jemanden heraus.
    `/{ command-tournament } { command-tournament-next }` startet die nächste Runde sofort.
    `/{ command-tournament } { command-tournament-result }` setzt oder korrigiert ein Ergebnis.
    `/{ command-tournament } { command-tournament-cancel }` sagt das Turnier ab.
    .title = Ein Turnier leiten
    .button = Turnierleitung
help-admins =
    `/{ command-lobby }` postet ein Menü, über das alle mit zwei Klicks eine Partie finden.

    `/{ command-daily-puzzle }` postet jeden Tag eine Aufgabe. Jeder Kanal kann seine eigene Stufe haben.

    `/{ command-roles } { command-roles-add }` vergibt eine Rolle ab einer Wertung. `/{ command-roles } { command-roles-list }` zeigt diese Rollen, und `/{ command-roles } { command-roles-remove }` nimmt eine heraus.

    Unter `/{ command-server-settings }` findest du Sprache, Threads, Zeitzone und wer Turniere ansetzen darf.
    .title = Den Server einrichten
    .button = Admins
help-moderating =
    `/{ command-mod } { command-mod-report }` prüft die Partien eines Spielers.
    `/{ command-mod } { command-mod-void }` annulliert eine Partie.
    `/{ command-mod } { command-mod-bar }` sperrt jemanden für gewertete Partien.
    `/{ command-mod } { command-mod-unbar }` hebt die Sperre auf.
    `/{ command-mod } { command-mod-season }` beendet die Saison der Rangliste.
    `/{ command-mod } { command-mod-stats }` zeigt, wie viel auf dem Server los ist.
    .title = Moderieren
    .button = Moderatoren
help-settings =
    Unter `/{ command-settings }` findest du Sprache, Figurenbuchstaben, Brettfarben, Pings und einen Textmodus für Screenreader.

    `/{ command-forget-me }` löscht, was ich über dich speichere.
    .title = Deine Einstellungen und Daten
    .button = Einstellungen
help-link = `/{ command-link }` verknüpft dein Konto bei Lichess oder chess.com. Seine Wertungen stehen dann in deinem Profil, und du beginnst hier auf deinem Niveau.
help-pointer = { $chat ->
    [direct] Schach spielst du bei mir mit Slash-Befehlen. Fang mit `/{ command-computer }` oder `/{ command-puzzle }` an, oder sieh dir `/{ command-help }` an.
   *[server] Schach spielst du bei mir mit Slash-Befehlen. Fang mit `/{ command-challenge }` oder `/{ command-computer }` an, oder sieh dir `/{ command-help }` an.
}
help-privacy = Was ich über dich speichere: <{ $link }>

playground-hint =
    Spiel beide Seiten einer Partie. Mit den Buttons unten wählst du, wer du bist.
    1. Sende als Alice `/{ command-challenge } @Bob weiß`
    2. Wechsle zu Bob und drück auf { "**" }{ button-accept }{ "**" }
    3. Zieh für beide: Schreib als Alice einfach `e4` und drück dann als Bob auf { "**" }{ button-move }{ "**" }

## Buttons

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-call-off = Absagen
button-move = Ziehen
button-back = Zurück
button-more-squares = Mehr Felder
button-more-pieces = Mehr Figuren
button-rules = Regeln
button-previous = Zurück
button-next = Weiter
button-flip = Drehen
button-next-game = Nächste Partie
button-refresh = Aktualisieren
button-queue = { $move } vormerken
button-offer-draw = Remis anbieten
button-rematch = Revanche
button-confirm-forget = Ja, vergiss mich
button-resign = Aufgeben
button-confirm-resign = Ja, aufgeben
button-confirm-leave = Ja, aussteigen
button-confirm-abort = Ja, abbrechen
button-keep-playing = Weiterspielen

## Challenges

challenge-named = { $opponent }, { $challenger } fordert dich zu einer Partie Schach heraus!
challenge-rematch = { $opponent }, { $challenger } möchte eine Revanche!
challenge-vote = { $opponent }, { $challenger } lädt dich zu einer Partie gegen den ganzen Kanal ein, der über seine Züge abstimmt!
kind-rated = Gewertet
kind-casual = Ungewertet
challenge-open = { $challenger } möchte Schach spielen. Alle dürfen annehmen!
challenge-color = { $challenger } spielt mit { side }.
challenge-lot = Die Farben werden ausgelost.
challenge-position = Die Partie beginnt in dieser Stellung, { side } ist am Zug.
challenge-odds = { side } gibt { $role ->
    [queen] die Dame
   *[other] einen { piece.accusative }
} vor, spielt also ohne { $role ->
    [queen] sie
   *[other] ihn
}.
challenge-castling = Rochaderechte, bei denen König oder Turm nicht auf dem Ausgangsfeld steht, habe ich weggelassen.
challenge-castling-standard = { challenge-castling } Für die Rochade im Schach960 stell **{ command-challenge-variant }** auf **{ choice-chess960 }**.
challenge-thread = Die Partie bekommt einen eigenen Thread.
challenge-thread-busy = In diesem Kanal läuft schon eine Partie, deshalb bekommt diese einen eigenen Thread.
challenge-expires = Die Herausforderung verfällt { $when }.
challenge-cannot-post = ⚠️ Ich kann hier auf Befehle antworten, aber nicht von mir aus schreiben. Manches zur Partie erreicht euch also vielleicht nicht. Das lässt sich beheben, wenn mir ein Admin in diesem Kanal { $permissions } erlaubt.
challenge-guest = ℹ️ Ich bin hier nur zu Gast. Deshalb erinnere ich niemanden, und eine Zeitüberschreitung zeigt sich erst beim nächsten Befehl oder Button.
challenge-no-pictures = ⚠️ Manche Bretter erscheinen hier als Text. Damit es immer Bilder gibt, kann mir ein Admin in diesem Kanal **{ permission-attach-files }** erlauben.
challenge-accepted = { $opponent } hat die Herausforderung von { $challenger } angenommen.
challenge-moved = Gespielt wird in { $thread }.
challenge-result = { $game }, in { $thread }: { $white } – { $black }, { $result }
    .unlinked = { $game }: { $white } – { $black }, { $result }
challenge-thread-late = Discord hat den Thread für die Partie noch nicht erstellt. Ich versuche es zehn Minuten lang weiter. Sobald er da ist, geht es los.
challenge-no-thread = { $players }, Discord hat keinen Thread für eure Partie erstellt, deshalb hat sie nicht begonnen. Versucht es später noch einmal oder in einem Kanal, in dem keine Partie läuft.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $challenger } hat die Herausforderung zurückgezogen.
challenge-moderated = { $moderator } hat die Herausforderung von { $challenger } mit Moderatorrechten abgebrochen.
challenge-expired = Die Herausforderung von { $challenger } ist verfallen. Eine neue gibt es mit `/{ command-challenge }`.
challenge-withdrawn = Diese Herausforderung gilt nicht mehr.
challenge-overtaken = { $challenger } hat eine andere Partie gefunden, daher gilt diese Herausforderung nicht mehr.
thread-name = Partie { $game }: { $one } – { $other }
thread-name-neutral = Schachpartie
thread-name-table = Tisch { $number }

## The board

board-start = { $player }, du spielst mit { side } gegen { $opponent }. Du bist am Zug!
board-played = { $player } spielt { $move }.
board-taken-back = Der Zug wurde zurückgenommen.
board-your-move = Du bist am Zug, { $player }.
private-your-move = Du bist am Zug.
board-your-move-check = Schach! Du bist am Zug, { $player }.
board-title = { side } am Zug
board-title-check = { side } steht im Schach
board-rules-king-of-the-hill = Du gewinnst durch Matt oder wenn dein König d4, e4, d5 oder e5 erreicht.
board-rules-three-check = Du gewinnst durch Matt oder wenn du dreimal Schach gibst.
board-rules-racing-kings = Der erste König auf der 8. Reihe gewinnt. Kein Zug darf Schach geben.
board-rules-horde = Weiß gewinnt durch Matt, Schwarz durch Schlagen aller weißen Steine.
board-rules-antichess = Du gewinnst, wenn du alle Figuren verlierst. Wer schlagen kann, muss schlagen.
board-rules-atomic = Jedes Schlagen löst eine Explosion aus. Setze den anderen König matt oder sprenge ihn.
board-rules-crazyhouse = Was du schlägst, gehört dir: Statt zu ziehen, kannst du es auf ein freies Feld einsetzen, etwa `S@f3`.
board-must-capture = Schlagen ist möglich und darum Pflicht.
board-last-chance = 🏁 Der weiße König ist im Ziel. Schwarz remisiert, wenn der König mit diesem Zug die 8. Reihe erreicht.
board-recent = Züge: { $moves }
board-void = ⚖️ Ein Moderator hat diese Partie annulliert.
board-fixture = 🏆 { $name }, Runde { $round }
    .replay = Wiederholung nach dem Remis
    .decider = Entscheidungspartie: Bei Remis kommt Schwarz weiter
board-awaited = 👋 { $player }, drück auf **{ button-here }**. Bleibt dein Gegner weg, bekommst du den Punkt nur, wenn du dich gemeldet hast.
    .alone = { $player } scheidet aus, bevor beide gezogen haben. { $opponent }, drück auf **{ button-here }**, um den Punkt zu bekommen. Die Frist endet { $when }.
board-repeated = 🔁 Diese Stellung steht zum zweiten Mal auf dem Brett. Beim dritten Mal ist die Partie remis.
board-quiet = ⏳ Wird { $moves ->
    [one] im nächsten Zug
   *[other] in den nächsten { $moves } Zügen
} kein Bauer gezogen und nichts geschlagen, ist die Partie nach der 50-Züge-Regel remis.
board-draw-offered = 🤝 { $player } bietet Remis an. { $opponent } kann mit `/{ command-draw }` annehmen.
    .computer = 🤝 { $player } bietet Remis an. Wenn der Computer am Zug ist, nimmt er an oder spielt weiter.
board-takeback-offered = ↩️ { $player } möchte einen Zug zurücknehmen. { $opponent } kann das mit `/{ command-takeback }` erlauben.
board-footer = Partie { $game }
board-footer-first = Drück auf „{ button-move }“ oder schreib zum Beispiel /{ command-move } { $move }
    .reply = Antworte auf dieses Brett mit deinem Zug, etwa { $move }, oder drück auf „{ button-move }“
    .bare = Schreib einfach deinen Zug, etwa { $move }, oder drück auf „{ button-move }“

alt-board = Ein Schachbrett aus der Sicht von { $bottom ->
    [white] Weiß
   *[black] Schwarz
}.
alt-army = { side }: { $pieces }.
alt-pieces = { $count ->
    [one] { piece }
   *[other] { piece.plural }
} { $squares }
alt-last-move = Der letzte Zug ging von { $from } nach { $to }.
alt-last-drop = Zuletzt wurde auf { $square } eingesetzt.
alt-hill = Der Hügel besteht aus d4, e4, d5 und e5.
alt-goal = Das Ziel ist die 8. Reihe.
alt-checks = Gegebene Schachs: Weiß { $white } von 3, Schwarz { $black } von 3.
alt-pocket = Reserve von { side }: { $pieces }.
    .empty = Die Reserve von { side } ist leer.
alt-pocketed = { $count ->
    [one] 1 { piece }
   *[other] { $count } { piece.plural }
}
alt-blast = Eine Explosion hat { $squares } geräumt.
alt-check = Der König auf { $square } steht im Schach.
alt-dots = Punkte markieren { $squares }.
alt-marked = Rot markiert: { $squares }.
alt-tinted = Hervorgehoben: { $squares }.
alt-arrows = Pfeile: { $arrows }.
letters-legend = Großbuchstaben sind die weißen Figuren.

## Endings

end-checkmate = Schachmatt! { $opponent } gewinnt.
    .headline = { winner } gewinnt durch Matt
end-stalemate = Patt: { $player } hat keinen erlaubten Zug und steht nicht im Schach. Die Partie ist remis.
    .headline = Remis durch Patt
end-material = Keine Seite hat noch genug Figuren, um mattzusetzen. Die Partie ist remis.
    .headline = Remis durch ungenügendes Material
    .variant = Mit den übrigen Figuren kann keine Seite mehr gewinnen. Die Partie ist remis.
end-repetition = Dieselbe Stellung stand dreimal auf dem Brett. Die Partie ist remis.
    .headline = Remis durch dreifache Stellungswiederholung
end-perpetual = { $player } hat so lange Schach gegeben, bis dieselbe Stellung dreimal auf dem Brett stand. Die Partie ist remis.
    .headline = Remis durch Dauerschach
end-fifty = Beide Seiten haben 50 Züge lang nichts geschlagen und keinen Bauern gezogen. Die Partie ist remis.
    .headline = Remis nach der 50-Züge-Regel
end-hill = Der König steht auf dem Hügel! { $player } gewinnt.
    .headline = { winner } gewinnt auf dem Hügel
end-third-check = Das ist das dritte Schach! { $player } gewinnt.
    .headline = { winner } gewinnt durch drei Schachs
end-race = { $player } hat den König zuerst auf die 8. Reihe gebracht und gewinnt.
    .headline = { winner } gewinnt das Rennen
end-race-draw = Der schwarze König hat die 8. Reihe gleich nach dem weißen erreicht. Die Partie ist remis.
    .headline = Remis: Beide Könige sind im Ziel
end-horde = Die ganze Horde ist geschlagen. { $player } gewinnt.
    .headline = { winner } gewinnt: Die Horde ist geschlagen
end-no-pieces = { $player } hat keine Figuren mehr und gewinnt damit.
    .headline = { winner } gewinnt durch Verlust aller Figuren
end-no-moves = { $player } kann nicht mehr ziehen und gewinnt damit.
    .headline = { winner } kann nicht ziehen und gewinnt
end-exploded = { $player } hat den anderen König gesprengt und gewinnt.
    .headline = { winner } gewinnt durch Explosion
end-resigned = { $player } gibt auf. { $opponent } gewinnt.
    .headline = { winner } gewinnt durch Aufgabe
end-agreed = { $player } und { $opponent } einigen sich auf Remis.
    .headline = Remis durch Einigung
end-time = { $player } hat die Zeit überschritten. { $opponent } gewinnt.
    .headline = { winner } gewinnt auf Zeit
end-time-draw = { $player } hat die Zeit überschritten, aber { $opponent } könnte mit so wenig Material selbst bei schlechtestem Gegenspiel nicht mattsetzen. Deshalb ist die Partie remis.
    .headline = Remis: Zeit überschritten, aber Gegner ohne Mattmaterial
    .variant = { $player } hat die Zeit überschritten, aber { $opponent } könnte mit den übrigen Figuren selbst bei schlechtestem Gegenspiel nicht gewinnen. Deshalb ist die Partie remis.
end-abandoned = { $player } hat seit einer Woche nicht gezogen. { $opponent } gewinnt.
    .headline = { winner } gewinnt: Der Gegner zieht nicht mehr
end-abandoned-draw = { $player } hat seit einer Woche nicht gezogen, aber { $opponent } könnte mit so wenig Material selbst bei schlechtestem Gegenspiel nicht mattsetzen. Deshalb ist die Partie remis.
    .headline = Remis: Partie verlassen, aber Gegner ohne Mattmaterial
    .variant = { $player } hat seit einer Woche nicht gezogen, aber { $opponent } könnte mit den übrigen Figuren selbst bei schlechtestem Gegenspiel nicht gewinnen. Deshalb ist die Partie remis.
end-abandoned-abort = { $player } hat seit einer Woche nicht gezogen. Die Partie wurde ohne Ergebnis abgebrochen.
    .headline = Partie abgebrochen
end-no-first-move = { $player } hat den ersten Zug nicht rechtzeitig gemacht. Die Partie bleibt ohne Ergebnis.
    .headline = Partie abgebrochen
end-place-gone = Den Kanal der Partie gibt es nicht mehr. Sie bleibt ohne Ergebnis.
    .headline = Partie abgebrochen
end-called-off = { $player } hat die Partie abgesagt, sie hat also kein Ergebnis.
end-unarranged = Ich konnte die Partie auf Lichess nicht ansetzen, sie hat also kein Ergebnis.
    .headline = Partie abgebrochen
end-lapsed = Der Link ist verfallen, bevor beide auf Lichess waren. Die Partie hat also kein Ergebnis.
    .headline = Partie abgebrochen
end-by-lichess = Die Partie wurde auf Lichess abgebrochen, sie hat also kein Ergebnis.
    .headline = Partie abgebrochen
end-mismatch = Die Partie auf Lichess war nicht die verabredete: Spieler oder Züge passen nicht. Hier hat sie kein Ergebnis.
    .headline = Partie abgebrochen
end-reported = Lichess hat die Partie beendet, und { $player } gewinnt.
    .headline = { winner } gewinnt auf Lichess
end-reported-draw = Lichess hat die Partie remis beendet.
    .headline = Remis auf Lichess
end-left = { $player } ist ausgestiegen, bevor beide gezogen haben. Die Partie bleibt ohne Ergebnis.
    .headline = Partie abgebrochen
end-moderator = Ein Moderator hat die Partie abgebrochen. Sie bleibt ohne Ergebnis.
    .headline = Partie von einem Moderator abgebrochen
end-forfeit = { $player } hat den ersten Zug nicht rechtzeitig gemacht. { $opponent } gewinnt kampflos.
    .headline = { winner } gewinnt kampflos
    .absent = { $player } hat sich nicht gemeldet. { $opponent } gewinnt kampflos.
end-forfeit-left = { $player } scheidet aus, bevor beide gezogen haben. { $opponent } gewinnt kampflos.
    .headline = { end-forfeit.headline }
end-no-show = { $player } ist nicht angetreten, aber auch { $opponent } hat sich nicht gemeldet. Niemand punktet, und beide verlieren kampflos.
    .headline = 0–0 · Nicht gespielt
    .neither = Weder { $player } noch { $opponent } hat sich gemeldet. Niemand punktet, und beide verlieren kampflos.
end-walkover = { $player } scheidet aus, bevor beide gezogen haben. { $opponent } bekommt den Punkt bei Antritt zu einer anderen Partie des Turniers, ob früher oder später.
    .headline = Nicht gespielt
end-replaced = { $player } hat den Wettkampf verlassen. Ein Ersatzspieler übernimmt dieses Brett in einer neuen Partie.
    .headline = { end-walkover.headline }
end-unmet = Die Frist für diese Partie ist abgelaufen. { $player } hat sich mehr darum bemüht und gewinnt kampflos.
    .headline = { end-forfeit.headline }
end-unmet-both = Die Frist für diese Partie ist abgelaufen. Beide haben sich darum bemüht und bekommen je einen halben Punkt.
    .headline = { end-walkover.headline }
end-unmet-seed = Die Frist für diese Partie ist abgelaufen, obwohl sich beide darum bemüht haben. Wer höher gesetzt ist, kommt weiter; ein Finale bleibt ohne Sieger.
    .headline = { end-walkover.headline }
end-unmet-neither = Die Frist für diese Partie ist abgelaufen. Niemand hat sich darum bemüht, also punktet niemand, und beide verlieren kampflos.
    .headline = { end-no-show.headline }
end-organiser = Diese Turnierpartie wurde abgebrochen. Warum und von wem, steht im Kanal des Turniers.
    .headline = Partie abgebrochen
end-adjudged = Die Turnierleitung oder ein Moderator hat das Ergebnis festgelegt: { $player } gewinnt. Die Wertungen bleiben gleich.
    .headline = Ergebnis im Turnier festgelegt
end-adjudged-draw = Die Turnierleitung oder ein Moderator hat das Ergebnis festgelegt: Remis. Die Wertungen bleiben gleich.
    .headline = Ergebnis im Turnier festgelegt
end-adjudged-none = Die Turnierleitung oder ein Moderator hat das Ergebnis festgelegt: Niemand punktet. Die Wertungen bleiben gleich.
    .headline = 0–0 · Ergebnis im Turnier festgelegt
end-unshown = Ich konnte das Brett hier längere Zeit nicht anzeigen, deshalb ging das Turnier ohne diese Partie weiter.
    .headline = Partie abgebrochen

## Offers and questions

offer-draw = { $opponent }, { $player } bietet Remis an. Das Angebot gilt, bis du antwortest oder ziehst.
    .accepted = { $opponent } hat das Remisangebot von { $player } angenommen.
    .declined = { $opponent } hat das Remisangebot von { $player } abgelehnt. Weiter geht’s!
    .lapsed = { $player } hat Remis angeboten. Das Angebot gilt nicht mehr.
offer-takeback = { $opponent }, { $player } möchte **{ $move }** zurücknehmen. Bist du einverstanden?
    .accepted = { $opponent } lässt { $player } einen Zug zurücknehmen.
    .declined = { $opponent } lässt { $player } den Zug nicht zurücknehmen. Weiter geht’s!
    .lapsed = { $player } wollte einen Zug zurücknehmen. Die Bitte gilt nicht mehr.
forget-question =
    Soll ich dich vergessen, auf allen Servern? Das lässt sich nicht rückgängig machen.
    - Deine Einstellungen, Wertungen, Ergebnisse, Aufgaben, Stimmen, Fragen, hochgeladenen Dateien und die Kopien deiner geteilten Partien werden gelöscht.
    - Deine verknüpften Konten und deine Rollen nach Spielstärke werden entfernt.
    - Deine früheren Partien bleiben, aber ohne deinen Namen und deine Wertung.
    - Laufende Partien gelten als aufgegeben. Du steigst aus deinen Turnieren aus, und deine Herausforderungen werden zurückgezogen.
    - Hat dich ein Moderator gesperrt, bleibt die Sperre bestehen.
    { forget-limits }
forget-done = Ich habe deine Einstellungen und Wertungen gelöscht, und deine Partien sind jetzt anonym. { forget-limits }
forget-limits = Nachrichten, die schon im Chat stehen, bleiben. Wer mich betreibt, hat deinen Namen vielleicht noch in Backups und in ungenutzten Bereichen meiner Datenbankdatei, bis diese überschrieben werden.
forget-working = Ich lösche deine Daten…
forget-dropped = Ich habe nichts gelöscht.
resign-question = Willst du aufgeben? Dann gewinnt dein Gegner die Partie.
resign-question-early = Willst du aussteigen? Ihr habt noch nicht beide gezogen, also endet die Partie ohne Ergebnis.
resign-question-forfeit = Willst du aussteigen? Das ist eine Turnierpartie, also gewinnt dein Gegner kampflos.
resign-done = Du hast die Partie verlassen.
resign-dropped = In Ordnung, alles bleibt, wie es ist.
abort-question = Ihr habt beide gezogen, als Spieler kannst du also nicht mehr abbrechen. Mit deinen Moderatorrechten geht es noch, dann bleibt die Partie aber auch für deinen Gegner ohne Ergebnis. Willst du das?
abort-done = Du hast die Partie abgebrochen.

## The computer and the coach

command-computer = computer
    .about = Spiel eine Partie gegen den Computer
command-computer-level = stufe
    .about = Von 1 für den Einstieg bis 8 mit voller Stärke. Ohne Angabe 1
command-computer-color = farbe
    .about = { command-challenge-color.about }
command-computer-fen = fen
    .about = Ab dieser Stellung spielen, etwa um ein Endspiel zu üben. Ohne Farbwahl bist du am Zug
command-computer-variant = variante
    .about = { command-challenge-variant.about }
command-hint = tipp
    .about = Hol dir einen Tipp, gegen den Computer oder bei einer Aufgabe
command-review = analyse
    .about = Sieh dir an, wo eine beendete Partie entschieden wurde: von hier, per Link, aus Studie oder PGN
    .without-sites = Sieh dir an, wo eine beendete Partie entschieden wurde
command-review-game = partie
    .about = { command-replay-game.about }
command-review-file = datei
    .about = { command-replay-file.about }
command-review-moves = züge
    .about = { command-replay-moves.about }

computer = Computer Stufe { $level }
computer-declines = Der Computer lehnt das Remis ab: Er will weiterspielen.
board-start-computer = { $player }, der Computer fängt an.
board-by-lot = ℹ️ Der Computer hat diesen Zug ausgelost, denn keine Engine darf die Stellung einer Partie ansehen, die du noch spielst.
    .voters = ℹ️ Der Computer hat diesen Zug ausgelost, denn keine Engine darf die Stellung einer Partie ansehen, die jemand von den Abstimmenden noch spielt.
board-held = { $player }, das ist die Stellung einer Partie, die du noch spielst, deshalb wartet der Computer. Er zieht, sobald jene Partie weitergegangen oder vorbei ist.
    .voters = Das ist die Stellung einer Partie, die jemand von den Abstimmenden noch spielt, deshalb wartet der Computer. Er zieht, sobald jene Partie weitergegangen oder vorbei ist.
board-thinking = Der Computer denkt nach …
board-thinking-check = Schach! Der Computer denkt nach …
board-no-stockfish = ℹ️ Stockfish ist hier nicht verfügbar, deshalb spielt auf dieser Stufe meine eingebaute Engine mit voller Stärke.

button-review = Analyse
button-overview = Übersicht
button-try-again = Neuer Versuch
button-open-review = Analyse öffnen
button-show-move = Zug zeigen
button-play = { $move } spielen
hint-piece = Sieh dir { piece.your-accusative } auf { $square } an
hint-pocket = Sieh dir { piece.the-accusative } in deiner Reserve an
hint-move = Versuch es mit { $move }: { $long }

review-progress = Ich sehe mir die Partie an: Stellung { $done } von { $length }.
review-checking = Ich prüfe die kritischen Züge genauer.
review-title = Analyse von Partie { $game }
    .uploaded = Analyse
review-shared = { $player } hat eine Analyse geteilt.
review-accuracy = { $player }: { $percent } % Genauigkeit
review-points = Die Wendepunkte. Drück auf eine Zahl, um die Stellung zu sehen:
    .shared = Die Wendepunkte:
review-veiled = ℹ️ Die ersten Züge bleiben außen vor, weil eine laufende Partie dieselbe Stellung hat.
review-no-points = Ich habe auf keiner Seite einen echten Fehler gefunden.
review-built-in = der eingebauten Engine
review-footer = Die Grafik zeigt die Gewinnchancen: je mehr Weiß, desto besser für Weiß. Analysiert mit { $analyst }.
review-inaccuracy = { $move } war eine Ungenauigkeit
review-mistake = { $move } war ein Fehler
review-blunder = { $move } war ein grober Fehler
review-better = Besser war **{ $move }**: { $long }.
review-instead = Besser war **{ $move }**.
review-decisive = Dieser Zug hat die Partie entschieden.
review-chances = Die Gewinnchancen für { side } sanken von { $before } % auf { $after } %.
review-arrows = Der rote Pfeil zeigt den gespielten Zug, der andere den besseren.
alt-chances = Eine Grafik der Gewinnchancen von Weiß im Lauf der Partie, mit nummerierten Wendepunkten.
reason-allowed-mate = Jetzt kann der Gegner { $moves ->
    [one] mit **{ $move }** mattsetzen
   *[other] mit **{ $move }** ein Matt in { $moves } Zügen erzwingen
}.
reason-missed-mate = { $moves ->
    [one] **{ $move }** wäre matt gewesen
   *[other] **{ $move }** hätte ein Matt in { $moves } Zügen erzwungen
}.
reason-hanging = Jetzt kann { piece.the } auf { $square } mit **{ $move }** geschlagen werden.
reason-missed-capture = Mit **{ $move }** war { piece.the } auf { $square } zu haben.
reason-stalemate = Jetzt hat der Gegner keinen Zug mehr. Das ist Patt, also nur remis.

refused-computer-terms = Gegen mich spielst du immer ohne Uhr und ungewertet. Nutze `/{ command-computer }`, dort kannst du auch eine Stufe wählen.
refused-engines-busy = Ich habe gerade zu viel zu rechnen. Versuch es bitte in einer Minute noch einmal.
refused-no-hints = Tipps gibt es nur gegen den Computer und bei Aufgaben. Nach dieser Partie zeigt dir `/{ command-review }`, was möglich gewesen wäre.
refused-already-playing-here = Du hast hier schon eine Partie. `/{ command-board }` zeigt sie, `/{ command-resign }` beendet sie.
refused-review-running = Ich arbeite noch an deiner letzten Analyse. Frag wieder, wenn sie fertig ist.
refused-review-too-soon = Analysieren kann ich eine Partie erst, wenn sie vorbei ist. Für eine frühere gib ihre Nummer aus `/{ command-games }` an.
refused-in-play = Darin kommt die Stellung einer Partie vor, die du noch spielst oder in der du abstimmen kannst. Deshalb darf noch keine Engine sie ansehen. Frag wieder, wenn die Partie weitergegangen ist.
refused-variant-review = Ich analysiere nur normales Schach und { choice-chess960 }. In dieser Variante kann ich Züge nicht sicher genug beurteilen, und eine falsche Analyse ist schlechter als keine. `/{ command-replay }` zeigt die Partie Zug für Zug.
refused-earlier-rules = Diese Partie wurde nach Regeln gespielt, die ich seitdem korrigiert habe, darum kann ich sie nicht analysieren. Nachspielen kannst du sie weiterhin.
refused-nothing-to-review = In dieser Partie wurde nicht gezogen, also gibt es nichts zu analysieren. Deine anderen findest du mit `/{ command-games }`.

## Clocks

time-none = Ohne Uhr
time-minutes = { $count ->
    [one] 1 Minute
   *[other] { $count } Minuten
}
time-hours = { $count ->
    [one] 1 Stunde
   *[other] { $count } Stunden
}
time-whole-days = { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
}
time-seconds = { $count ->
    [one] 1 Sekunde
   *[other] { $count } Sekunden
}
time-days = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
} pro Zug
time-each = { $time } pro Seite
time-each-plus = { $time } pro Seite plus { $increment } pro Zug
time-plus = { $time } plus { $increment } pro Zug
time-sides = Weiß hat { $white }, Schwarz hat { $black }
time-vote = { $time } pro Abstimmung
clock-deadline = ⏱️ Die Zeit für { side } läuft { $when } ab.
clock-first-move = ⏱️ Die Frist für den ersten Zug von { side } endet { $when }. Die Uhren laufen, sobald beide gezogen haben.
clock-resumed = ⏱️ Ich war weg, und die Uhren standen still. { $player }, deine tickt jetzt wieder: Deine Zeit läuft { $when } ab.
clock-reminder = ⏰ { $player }, du bist immer noch am Zug. Deine Zeit läuft { $when } ab.
clock-idle = { $player }, du bist am Zug.
clock-short = ⏰ { $player }, deine Zeit wird knapp: Sie läuft { $when } ab.

## Finding a game

command-lobby = lobby
    .about = Poste ein Menü, über das alle eine Partie finden
command-challenge-range = spanne
    .about = Wie weit die Wertung deines Gegners von deiner abweichen darf
choice-waiting = Wartende
button-find-game = Partie finden
button-puzzle = Aufgabe
button-link-account = Konto verknüpfen
button-ping-me = Ruf mich zu Partien
button-stop-pings = Ruf mich nicht mehr
button-play-with = Gegen { $player }
lobby = Spiel hier Schach
    .find = **{ button-find-game }** bringt dich mit jemandem zusammen, der spielen möchte.
    .puzzle = **{ button-puzzle }** gibt dir eine Stellung zum Lösen, die nur du siehst.
    .link = **{ button-link-account }** übernimmt deine Wertung von Lichess oder chess.com.
    .pings = **{ button-ping-me }** sagt dir Bescheid, wenn jemand auf deinem Niveau sucht. Drück noch einmal, um das zu beenden.
lobby-pick = Wie viel Zeit soll jede Seite haben? Ich suche jemanden, der dasselbe möchte.
    .waiting = Gerade auf der Suche:
    .own = Oder wähle, wie viel Zeit jede Seite haben soll, und warte auf eine eigene Partie.
    .increment = Die Sekunden bekommst du mit jedem Zug dazu.
    .yours = Du wartest schon auf:
lobby-time = { $minutes } Min. + { $seconds } s
lobby-posted = Auf so eine Partie wartet noch niemand, also poste ich deine Herausforderung. Es geht los, sobald jemand annimmt.
lobby-found = Du hast einen Gegner! Deine Partie beginnt.
lobby-color = spielt mit { side }
lobby-position = aus einer vorgegebenen Stellung
lobby-pings = 🔔 Ich rufe dich, wenn jemand auf deinem Niveau in diesem Kanal eine Partie sucht, höchstens { $most }-mal am Tag.
    .off = 🔕 Ich rufe dich nicht, wenn jemand eine Partie sucht.
lobby-called = 🔔 { $players }, hier sucht jemand mit ähnlicher Spielstärke.
challenge-open-range = { $challenger } möchte Schach spielen. Alle mit ähnlicher Wertung dürfen annehmen!
range-ratings = von { $lowest } bis { $highest }
    .exact = von genau { $lowest }
challenge-range = Für eine Wertung { $range }.
refused-range = Diese Herausforderung gilt für eine Wertung { $range }, und du hast { $rating }.
    .other = Du möchtest eine Wertung { $range }, und { $player } hat { $rating }.
refused-already-waiting = Auf so eine Partie wartest du hier schon. Sie beginnt, sobald jemand deine Herausforderung annimmt.
refused-away = Du bist im Urlaub, diese Partie würde also nur auf dich warten. Drück zuerst auf **{ button-im-back }** in `/{ command-away }`.
games-waiting = Offene Herausforderungen
    .none = Gerade wartet niemand auf eine Partie. Starte eine mit { way-to-start }.
    .hint = Zum Spielen folge dem Link und drück { button-accept }.
link-where = Wo ist dein Konto? Ist es verknüpft, stehen seine Wertungen in deinem Profil, und du beginnst hier auf deinem Niveau.
link-username = Dein Benutzername bei { $site }

## A holiday. $until is a weekday, a date and a time.

command-away = urlaub
    .about = Halte deine Fernschach-Uhren für einen Urlaub an oder sieh dir deine Resttage an
command-away-days = tage
    .about = Wie viele Tage ab jetzt, von 30 im Jahr
button-im-back = Ich bin zurück
away-left = Übrige Urlaubstage in diesem Jahr: { $days }.
away-how = Um deine Fernschach-Uhren hier anzuhalten, nutze `/{ command-away }` mit **{ command-away-days }**.
away-now = 🏖️ Du bist bis { $until } im Urlaub. Deine Fernschach-Uhren stehen hier still, die in Live-Partien und auf Lichess aber nicht.
away-ends = Ein Zug in irgendeiner Partie hier beendet den Urlaub, ebenso **{ button-im-back }**. Ungenutzte Tage bleiben dir.
away-over = Willkommen zurück! Deine Uhren laufen wieder.
away-told = 🏖️ { $opponent }, { $player } ist bis { $until } im Urlaub, und eure Partien warten so lange. Deine eigene Zeit läuft wie gewohnt.
away-stopped = 🏖️ Die Partie wartet: { $player } ist bis { $until } im Urlaub.
away-challenger = 🏖️ { $player } ist bis { $until } im Urlaub, und die Partie würde so lange warten.
away-resumed = ⏱️ Der Urlaub ist vorbei. { $player }, du bist am Zug, und deine Zeit läuft { $when } ab.
    .untimed = Der Urlaub ist vorbei. { $player }, du bist am Zug.
away-no-claim = Dein Gegner ist bis { $until } im Urlaub. Urlaubstage zählen nicht zur Woche Wartezeit.
away-refused = { $left ->
    [0] Deine 30 Urlaubstage für dieses Jahr sind verbraucht. Am 1. Januar gibt es neue.
   *[other] So viele Urlaubstage hast du dieses Jahr nicht mehr. Übrig: { $left }.
}
games-stopped = ruht bis { $until }

## Lists

games-own = Deine Partien
    .none = Du hast hier noch keine Partien. Starte eine mit { way-to-start }.
    .hint = Das sind alle deine Partien hier, gewertet oder nicht, auch die gegen den Computer. Ihre Nummer kannst du bei /{ command-replay } und /{ command-pgn } angeben.
games-other = Partien eines Spielers
    .whose = Spieler: { $player }
    .none = Diese Person hat hier noch keine Partien.
    .hint = Die Nummer einer Partie kannst du bei /{ command-replay } und /{ command-pgn } angeben.
games-live = Laufende Partien
    .none = Gerade spielt hier niemand. Starte eine Partie mit { way-to-start }.
    .hint = Zum Zuschauen geh in den Kanal der Partie und schreib /{ command-board }.
games-now = Laufend
games-past = Beendet
games-against = gegen { $opponent }
games-your-turn = **du bist am Zug**
    .until = **du bist am Zug**, Zeit läuft { $when } ab
games-their-turn = Gegner am Zug
games-on-lichess = auf Lichess
games-unmet = noch kein Termin
    .agreed = beginnt { $when }
games-ongoing = läuft
games-move = Zug { $number }
games-won = gewonnen
games-lost = verloren
games-drawn = remis
games-aborted = abgebrochen
games-void = annulliert
next-game = Partie { $game } gegen { $opponent } wartet in { $place } auf dich.
    .none = Keine andere Partie wartet auf deinen Zug.
games-count = { $count ->
    [one] 1 gewertete Partie
   *[other] { $count } gewertete Partien
}
leaderboard-title = Rangliste
leaderboard-empty = Hier hat noch niemand eine Wertung. Nutze `/{ command-challenge }` und schalte **{ command-challenge-rated }** ein.
    .variant = In dieser Variante hat noch niemand eine Wertung. Nutze `/{ command-challenge }`, wähle sie bei **{ command-challenge-variant }** und schalte **{ command-challenge-rated }** ein.
season-empty = In dieser Rangliste hatte niemand eine Wertung.
leaderboard-provisional = **Vorläufig, ohne Platzierung**
season-title = Abschlusstabelle
season-heading = { $name }, beendet am { $day }
provisional = Eine Wertung mit ? ist vorläufig: Sie pendelt sich nach weiteren Partien ein.
profile-title = Die Schachbilanz von { $player }
profile-rating = Wertung: **{ $rating }** · { games-count }
    .ranked = { profile-rating } · Platz { $rank } auf diesem Server
profile-unrated = Keine gewerteten Partien in dieser Saison.
    .standard = In dieser Saison keine gewerteten Partien im normalen Schach.
profile-variant = { $variant }: **{ $rating }** · { games-count }
    .ranked = { profile-variant } · Platz { $rank }
profile-placings = Letzte Turniere:
profile-record = Gegen Menschen, gewertet oder nicht: { $tally }
profile-counted = Abgebrochene Partien und Partien gegen den Computer zählen nicht mit.
profile-head-to-head = { $asker } gegen diese Person: { $tally }
tally = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
}, { $draws } Remis, { $losses ->
    [one] 1 Niederlage
   *[other] { $losses } Niederlagen
}
alt-rating-chart = Eine Grafik mit dem Verlauf der Wertung, von { $first } auf { $last }.

## Tournaments

command-tournament = turnier
    .about = Veranstalte ein Turnier, das von selbst läuft
command-tournament-create = erstellen
    .about = Erstelle ein Turnier in diesem Kanal
command-tournament-create-name = name
    .about = Wie es heißen soll
command-tournament-create-format = modus
    .about = Arena oder Schweizer System bis 256 Spieler, Rundenturnier bis 20, K.-o. bis 128
command-tournament-create-time = zeit
    .about = Minuten und Inkrement, etwa 10+5, oder Tage pro Zug, etwa 3d
command-tournament-create-rounds = runden
    .about = Die Rundenzahl im Schweizer System. Im Rundenturnier und Mannschaftskampf heißt 2: doppelrundig
command-tournament-create-starts = beginn
    .about = Etwa „in 2h“, „19:00 CET“ oder ein Discord-Zeitstempel. Sonst, wenn du auf „{ button-start }“ drückst
command-tournament-create-variant = variante
    .about = { command-challenge-variant.about }
command-tournament-create-rated = gewertet
    .about = Ob die Partien für die Wertung zählen
command-tournament-create-duration = dauer
    .about = Wie lange eine Arena dauert, 1m bis 6h. Sonst eine Stunde
command-tournament-create-round-days = rundentage
    .about = Macht daraus eine Saison: Jedes Paar hat so viele Tage, um einen Termin zu finden und zu spielen
command-tournament-create-teams = teams
    .about = Für einen Mannschaftskampf: zwei Namen mit Komma dazwischen, etwa Rot, Blau
command-tournament-create-position = stellung
    .about = Jede Partie beginnt damit: FEN, ein Link mit Stellung oder Züge wie 1. e4 e5 2. f4
command-tournament-create-on = { command-challenge-on }
    .about = { command-challenge-on.about }
command-tournament-create-repeat = wiederholen
    .about = Veranstalte es täglich, wöchentlich oder monatlich zur selben Zeit
command-tournament-create-entry = nur-für
    .about = Nur diese Rolle darf mitspielen
command-tournament-create-ping = erwähnen
    .about = Eine Rolle, die zehn Minuten vor Beginn erinnert wird
command-tournament-create-prize = preis
    .about = Eine Rolle, die an jeden neuen Sieger übergeht
command-tournament-standings = tabelle
    .about = Zeig den Stand, mit Kreuztabelle oder Turnierbaum
command-tournament-standings-tournament = turnier
    .about = Welches. Sonst das in diesem Kanal, wenn nur eines offen ist
command-tournament-export = export
    .about = Hol dir den FIDE-Turnierbericht und alle Partien als PGN
command-tournament-export-tournament = turnier
    .about = { command-tournament-standings-tournament.about }
command-tournament-next = weiter
    .about = Starte die nächste Runde sofort
command-tournament-next-tournament = turnier
    .about = { command-tournament-standings-tournament.about }
command-tournament-cancel = absagen
    .about = Sag das Turnier sofort ab
command-tournament-cancel-tournament = turnier
    .about = { command-tournament-standings-tournament.about }
command-tournament-add = anmelden
    .about = Melde jemanden zum Turnier an. Die Person erfährt es und kann aussteigen
command-tournament-add-player = spieler
    .about = Wen
command-tournament-add-tournament = turnier
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove = ausschließen
    .about = Schließ jemanden vom Turnier aus
command-tournament-remove-tournament = turnier
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove-player = spieler
    .about = Wen. Die Person kann danach nicht wieder einsteigen
command-tournament-result = ergebnis
    .about = Trag das Ergebnis einer Turnierpartie ein oder korrigiere es
command-tournament-result-game = partie
    .about = Die Nummer der Partie, aus der Nachricht zur Runde
command-tournament-result-score = ergebnis
    .about = 1-0, 0-1 oder 1/2; +/- oder -/+ für kampflos; 0-0, wenn niemand punktet

choice-swiss = Schweizer System
choice-round-robin = Rundenturnier
choice-knockout = K.-o.-System
choice-arena = Arena
choice-team-match = Mannschaftskampf
button-join = Mitspielen
button-leave = Aussteigen
button-end-season = Saison beenden
button-here = Ich bin da
button-propose-time = Termin vorschlagen
button-withdraw-times = Zurückziehen
button-start = Starten
button-standings = Tabelle
button-more-games = Mehr Partien
button-pause = Pause
button-my-game = Meine Partie

tournament-format = { $format ->
    [team-match] { choice-team-match }
    [round-robin] { choice-round-robin }
    [league] Liga
    [arena] { choice-arena }
    [knockout] { choice-knockout }
   *[swiss] { choice-swiss }
}
tournament-rounds = { $count ->
    [one] 1 Runde
   *[other] { $count } Runden
}
tournament-players = { $count } Spieler
tournament-organiser = Turnierleitung: { $player }
tournament-footer = Turnier { $number }
tournament-nobody = Noch ist niemand angemeldet. Drück auf **{ button-join }**, um dabei zu sein.
tournament-more = … und { $count } mehr
tournament-starts = Das Turnier beginnt { $when }: { $time }.
tournament-waits = Das Turnier beginnt, sobald die Turnierleitung oder ein Moderator auf **{ button-start }** drückt.
tournament-playing = Runde { $round } läuft.
tournament-league = Alle Runden bis Runde { $round } haben begonnen. Es laufen mehrere gleichzeitig.
tournament-late = Du kannst noch einsteigen.
tournament-on-lichess = Gespielt wird auf Lichess, mit Konten, die per `/{ command-link }` verknüpft sind.
tournament-double = Doppelrundig
tournament-round-days = Pro Runde hat jedes Paar { $days } Zeit, einen Termin zu vereinbaren und zu spielen.
tournament-position = Jede Partie beginnt mit `{ $fen }`
    .opening = Eröffnung: **{ $opening }**
tournament-out = ausgeschieden
tournament-withdrawn = ausgestiegen
tournament-expelled = ausgeschlossen
tournament-no-games = keine Partie gespielt
tournament-absent = { $player }, du hast zwei Partien in Folge kampflos verloren, deshalb habe ich dich vom Turnier { $name } abgemeldet. Wenn du wieder da bist, geht es mit **{ button-join }** weiter.
tournament-over = Das Turnier ist beendet.
    .no-pairing = Das Turnier endete vorzeitig nach { tournament-rounds }: Es gab keine zulässige Paarung mehr.
    .no-threads = Das Turnier endete vorzeitig, weil Discord keine Threads für die Partien erstellt hat.
    .too-few = Das Turnier ist ausgefallen, weil es weniger als zwei Anmeldungen gab.
    .never-started = Das Turnier ist ausgefallen, weil es 30 Tage lang niemand gestartet hat.
    .cancelled = Das Turnier wurde abgesagt.
    .no-games = Das Turnier ist beendet. Keine Partie wurde gespielt, also gibt es keinen Sieger.
    .missed = Das Turnier ist ausgefallen, weil ich zu Beginn offline war.
tournament-ended = { $name } · { $state }
tournament-podium = 🏆 Das Turnier { $name } ist beendet. Herzlichen Glückwunsch!
    .no-final = 🏆 Das Turnier { $name } ist beendet. Das Finale wurde nicht gespielt, deshalb gibt es keinen Sieger.
    .no-winner = 🏆 Das Turnier { $name } ist beendet. Wer vorn lag, wurde ausgeschlossen, deshalb gibt es keinen Sieger.
tournament-final = Endstand
tournament-legend = { $format ->
    [knockout] Die kleinen Zahlen sind die Setzplätze. + und − stehen für kampflose Partien.
    [round-robin] Jede Spalte steht für den Gegner mit dieser Nummer, + und − für kampflose Partien. Bei Punktgleichheit zählen direkter Vergleich, Siege und Sonneborn-Berger.
   *[swiss] Jede Spalte ist eine Runde, die kleine Zahl ist der Gegner. + und − stehen für ein Freilos oder eine kampflose Partie. Bei Punktgleichheit zählen Buchholz mit einer Streichwertung, Buchholz, Sonneborn-Berger und Siege.
}
tournament-tie-breaks = Ihre Werte stehen in Klammern hinter den Punkten.
crosstable-points = Pkt.
alt-crosstable = Eine Kreuztabelle mit den Ergebnissen und Punkten aller Spieler.
alt-bracket = Ein Turnierbaum, der zeigt, wer auf wen trifft und wer weitergekommen ist.

arena-scoring = Ein Sieg zählt 2 Punkte, ein Remis 1. Nach zwei Siegen in Folge zählen sie doppelt 🔥
arena-playing = Die Arena endet { $when } ({ $time }). Du kannst jederzeit einsteigen oder pausieren.
arena-tables-wait = ⏳ Einige Partien warten auf einen Tisch. Ich pinge ihre Spieler dann an, und vorher läuft keine Uhr.
arena-record = { $wins } von { $games } gewonnen
arena-is-paused = pausiert
arena-legend = Bei Gleichstand entscheiden mehr Siege, dann weniger Partien.
arena-overtime = Laufende Partien werden zu Ende gespielt, bringen aber keine Punkte mehr.
arena-overtime-board = ⏹️ Die Arena ist vorbei. Diese Partie bringt dort keine Punkte mehr.
arena-joined = Du bist bei { $name } dabei. Sobald du und ein Gegner frei seid, pinge ich dich an deinem Tisch an. Zum Verschnaufen drück auf **{ button-pause }**.
arena-paused = Du pausierst bei { $name } und behältst deine Punkte. Mit **{ button-join }** bekommst du wieder Partien.
arena-game-goes-on = Deine Partie an { $place } läuft weiter.
arena-missed = { $player }, du hast eine Partie verpasst, deshalb pausierst du jetzt bei { $name }. Wenn du wieder da bist, drück auf **{ button-join }**.
arena-export = { $name }: die beendeten Partien. Eine Arena hat keine Runden und daher keinen FIDE-Bericht.
    .no-games = { $name }: Noch ist keine Partie zu Ende.

choice-daily = Täglich
choice-weekly = Wöchentlich
choice-monthly = Monatlich
button-series = Serie
button-stop-series = Nicht mehr wiederholen
series-number = Nr. { $number }
series-rhythm =
    .daily = Jeden Tag
    .weekly = Jede Woche
    .monthly = Jeden Monat
    .stopped = Wird nicht mehr wiederholt
series-so-far = Die Serie bisher
    .none = Die Tabelle beginnt, sobald ein Turnier dieser Serie gespielt ist.
    .legend = Die Punkte aus allen Turnieren der Serie, und wie viele der gespielten Turniere jemand gewonnen hat.
series-record = { $wins } von { $played } gewonnen
series-end = 🔁 Die Serie { $name } ist zu Ende, und es folgt kein weiteres Turnier.
    .deserted = 🔁 Ich habe die Serie { $name } beendet, weil { $count }-mal in Folge niemand mitgespielt hat. `/{ command-tournament } { command-tournament-create }` startet eine neue.
ruling-series-stop = 🔁 { $by } hat die Serie { $name } beendet. Das jetzt offene Turnier ist ihr letztes.
series-goes-on = 🔁 Nur dieser Termin fällt aus, die Serie geht weiter. Um sie zu beenden, drück auf der nächsten Karte auf **{ button-series }** und dann auf **{ button-stop-series }**.
ruling-addition = { $player }, { $by } hat dich für { $name } angemeldet. Wenn du nicht spielen möchtest, drück auf **{ button-leave }**.
    .team = Du spielst für { $team }. Bis zum Start kannst du auf der Karte des Mannschaftskampfs die Seite wechseln.
tournament-entry = Nur für { $role }
tournament-prize = Wer gewinnt, bekommt { $role }
    .won = 🎖️ { $role } geht an { $count ->
        [1] Platz eins
       *[other] alle { $count } auf Platz eins
    }.
    .checking = Ich frage Discord, ob ich diesen Preis vergeben kann.
tournament-reminder = ⏰ { $name } beginnt { $when } ({ $time }).
    .open = 📣 Die Anmeldung für { $name } ist offen.
refused-series =
    .start = Eine Serie folgt dem Kalender, also gib auch **{ command-tournament-create-starts }** an, etwa `Freitag 19:00 CET`.
    .stopped = Diese Serie ist schon beendet.
refused-entry = Dieses Turnier ist nur für Mitglieder mit der Rolle { $role }.
    .already = { $player } spielt schon mit.
    .removed = { $player } wurde von diesem Turnier ausgeschlossen und kann nicht zurück.
    .themselves = { $player } ist ausgestiegen oder hat Herausforderungen abgeschaltet und kann sich daher nur selbst anmelden.
    .cannot-play = { $player } kann hier nicht spielen. Das kann nur ein Mensch, der auf diesem Server ist und in den Threads dieses Kanals schreiben darf.

round = Runde { $round }
    .of = Runde { $round } von { $length }
    .quarter-finals = Viertelfinale
    .semi-finals = Halbfinale
    .final = Finale
round-next = Runde { $round } beginnt { $when }.
round-free = In dieser Runde spielfrei: { $players }.
    .bye = { $players }, du hast in dieser Runde ein Freilos: keine Partie, aber einen Punkt.
    .through = Per Freilos eine Runde weiter: { $players }.
    .reserves = Ersatz in dieser Runde: { $players }.
round-footer = Wer zuerst genannt ist, hat Weiß. Der Link führt zum Tisch.
round-directions = ➡️ { $player }, deine nächste Partie ist an { $place }.
table-lost = { $players }: Euer Tisch wurde gesperrt oder gelöscht. Partie { $game } ist deshalb abgebrochen und zählt nicht.
table-reopened = Hier läuft eine Partie, deshalb habe ich diesen Tisch wieder geöffnet.
round-forfeit = { $score } (kampflos)
round-walkover = kampflos, zählt, sobald { winner } zu einer Partie antritt
round-unplayed = nicht gespielt
round-replay = Wiederholung
round-decider = Entscheidungspartie
round-no-threads = ⚠️ Discord verweigert mir den Thread für eine Partie oder das Brett darin. Ich versuche es noch eine Weile. Ein Admin kann prüfen, ob ich hier die nötigen Berechtigungen habe ({ $permissions }) und ob der Server Platz für weitere Threads hat.
round-threads-wait = ⏳ Partien ohne Link warten auf ihren Thread, wofür Discord fünf Minuten brauchen kann. Dann pinge ich die Spieler an, und vorher läuft keine Uhr.
round-dropped = Runde { $round } wurde nicht gespielt.
decision-won = { winner } gewinnt
decision-drawn = Remis
decision-unplayed = Niemand punktet

tournament-joined = Du bist beim Turnier { $name } dabei. Zu jeder Partie pinge ich dich in ihrem Thread an.
    .late = Du bist ab der nächsten Runde beim Turnier { $name } dabei. Zu jeder Partie pinge ich dich in ihrem Thread an.
    .no-round = Du bist wieder beim Turnier { $name } dabei. Es gibt keine weitere Runde für dich, aber deine noch offenen Partien laufen weiter.
tournament-left = Du bist aus dem Turnier { $name } ausgestiegen.
    .late = Du bist aus dem Turnier { $name } ausgestiegen. Deine Ergebnisse bleiben, und eine Partie, in der ihr beide gezogen habt, läuft weiter. Jede andere schon angesetzte Partie verlierst du kampflos.
    .back = Mit **{ button-join }** steigst du wieder ein.
tournament-leave-question = Aus dem Turnier { $name } aussteigen? Deine Ergebnisse bleiben, und eine Partie, in der ihr beide gezogen habt, läuft weiter.
    .games = Kampflos verlierst du damit { $count ->
        [one] **1 Partie**
       *[other] **{ $count } Partien**
    }.
    .rounds = Du verlierst außerdem jede Runde, die ohne dich beginnt.
tournament-here = Ich habe notiert, dass du da bist. Tritt dein Gegner nicht an, gehört der Punkt dir.
    .over = Die Partie ist jetzt vorbei. Das Ergebnis steht beim letzten Brett.
    .to-move = Ich habe notiert, dass du da bist. Mach jetzt deinen ersten Zug, sonst verlierst du kampflos, falls sich dein Gegner meldet.
    .lichess = Ich habe notiert, dass du da bist. Öffne jetzt den Link zu Lichess. Meldet sich dein Gegner nicht, gehört der Punkt dir.
tournament-own-game = Deine Partie ist an { $place }.
    .waits = Deine Partie wartet auf einen Tisch. Ich pinge dich dort an.
    .none = Du hast gerade keine Partie.
tournament-opening = Ich mache jetzt die Paarungen für das Turnier { $name }.
tournament-posted = Erledigt. Die Nachricht dazu steht in { $place }.
tournament-export = { $name }: der FIDE-Turnierbericht über die beendeten Runden, dazu die beendeten Partien.
    .no-games = { $name }: der FIDE-Turnierbericht. Noch ist keine Partie beendet.
    .alt = Die Unterlagen eines Turniers
    .no-files = Um die Dateien zu senden, brauche ich in diesem Kanal die Berechtigung **{ permission-attach-files }**.

team-join = Drück auf den Namen der Mannschaft, für die du spielen willst. Die Bretter werden nach Wertung besetzt.
team-joined = Du spielst bei { $name } für { $team }. Zu jeder Partie pinge ich dich an. Bis zum Start kannst du die Seite wechseln.
team-reserves = Ersatz für { $team }: { $players }
team-in-reserve = Du bist Ersatz für { $team }. Ich pinge dich an, wenn du ein Brett bekommst.
team-leaving = Du hast kein Brett und verlierst deshalb nichts kampflos.
    .replaced = Jede deiner Partien, in der noch nicht beide gezogen haben, übernimmt ein Ersatzspieler.
team-result = 🏆 { $name } ist vorbei, der Sieg geht an { $team }. Glückwunsch!
    .drawn = 🤝 { $name } ist vorbei und endet unentschieden.
team-empty = Der Mannschaftskampf ist ausgefallen, weil eine Mannschaft keine Spieler hatte.

meeting-step = { $players }, vereinbart einen Termin für eure Partie: Drückt auf **{ button-propose-time }**.
    .proposed = { $players }, { $player } schlägt einen Termin vor. Nimm ihn an oder schlag einen anderen vor.
    .withdrawn = { $players }, { $player } hat den Vorschlag zurückgezogen.
    .agreed = { $players }, euer Termin steht: { $time }. Ich erinnere euch daran.
    .reminder = ⏰ { $players }, zur Erinnerung: Die Partie hat noch keinen Termin.
    .soon = ⏰ { $players }, zur Erinnerung: Eure Partie ist { $when }. Ich rufe euch, wenn es so weit ist.
    .due = 🔔 { $players }, es ist Zeit für eure Partie. Drückt auf **{ button-here }**. Die Wartezeit endet { $when }.
    .here = { $players }, { $player } ist da. Drück auf **{ button-here }**, und die Partie beginnt sofort.
    .waited = { $players }, zum Termin ist nur { $player } gekommen. Solange die Frist läuft, könnt ihr einen neuen vereinbaren.
    .missed = { $players }, zum Termin ist niemand von euch gekommen. Solange die Frist läuft, könnt ihr einen neuen vereinbaren.
    .unreachable = { $players }, zu eurem Termin war ich nicht erreichbar. Das schadet niemandem von euch. Bitte vereinbart einen neuen.
    .holiday = 🏖️ { $players }, { $player } ist bis { $time } im Urlaub, deshalb habe ich eure Frist verlängert.
    .called-off = 🏖️ { $players }, { $player } ist bis { $time } im Urlaub. Euer Termin entfällt zulasten der abwesenden Seite, und ich habe eure Frist verlängert.
    .back = { $players }, { $player } ist früher zurück. Eure Frist verlängert sich nur um die genommenen Urlaubstage.
    .replaced = { $players }, { $player } springt als Ersatz ein, und die Frist läuft weiter. Vereinbart einen Termin: Drückt auf **{ button-propose-time }**.
    .moved = { $players }, euer Tisch ist weg, deshalb geht es hier weiter. Eure Termine und eure Frist bleiben.
    .lapsed = { $players }, eure Partie hat auf Lichess nicht begonnen. Drückt für einen neuen Link auf **{ button-here }** oder vereinbart einen neuen Termin.
meeting-agreed = 📅 Vereinbart: { $time }
meeting-proposal = { $player } schlägt vor:
meeting-waits = 👋 { $player } ist da und wartet bis { $time }.
meeting-deadline = ⏳ Spätester Beginn: { $time }
meeting-stakes = Wird nicht gespielt, bekommt den Punkt, wer sich um einen Termin bemüht hat. Bisher ist das niemand.
    .one = Wird nicht gespielt, bekommt den Punkt, wer sich mehr um einen Termin bemüht hat. Bisher ist das { $player }.
    .both = Ihr habt euch beide um einen Termin bemüht. Wird nicht gespielt, gibt es je einen halben Punkt.
    .seed = Ihr habt euch beide um einen Termin bemüht. Wird nicht gespielt, kommt weiter, wer höher gesetzt ist. Ein Finale bliebe ohne Sieger.
    .agreed = Kommt nur eine Seite und wird die Partie nie gespielt, gehört ihr der Punkt.
meeting-footer = Sie beginnt, sobald ihr beide auf { button-here } drückt
meeting-pick = Welcher Tag passt dir?

    Ich nenne die Zeiten in **{ $zone }**, wo es jetzt { $there } ist. Deine Uhr zeigt { $own }. Weicht das ab, wähl zuerst deine Zeitzone oder stell sie mit `/{ command-settings } { command-settings-zone }` ein.
    .hour = **{ $day }**: zu welcher Stunde, in { $zone }? Die Minuten folgen danach.
    .quarter = Drück auf eine Uhrzeit, um sie vorzuschlagen. { $there } ist bei dir { $own }.
    .too-late = Vor Ablauf der Frist bleibt kein Termin mehr. Ihr könnt aber noch beide auf **{ button-here }** drücken.
meeting-menu = Tag wählen
    .hour = Stunde wählen
    .zone = Zeitzone ändern: Wie spät ist es bei dir?
meeting-proposed = Du hast { $time } vorgeschlagen, und dein Gegner weiß Bescheid. Du kannst bis zu drei Termine zugleich anbieten.
refused-meeting = Diese Partie hat noch nicht begonnen. Sie beginnt, wenn beide auf **{ button-here }** drücken.
    .begun = Diese Partie hat schon begonnen.
    .time = Diese Zeit ist vorbei oder liegt zu nah am Ende der Frist. Wähl eine andere.
    .twice = Dieser Termin ist schon vorgeschlagen oder vereinbart.
    .gone = Dieser Vorschlag gilt nicht mehr. Drück auf **{ button-propose-time }** oder auf **{ button-here }**, wenn du jetzt spielen kannst.
    .own = Das ist dein eigener Vorschlag. Annehmen muss ihn dein Gegner.
    .withdraw = Du hast keinen Vorschlag zum Zurückziehen. Den deines Gegners lehnst du ab, indem du einen anderen Termin vorschlägst.
    .here = Ich habe notiert, dass du bis { $time } da bist. Die Partie beginnt, wenn dein Gegner bis dahin kommt.

refused-name = Bitte gib einen Namen mit 1 bis { $limit } Zeichen an.
refused-tournament-no-clock = Ein Turnier braucht eine Uhr, sonst könnte eine einzige Partie alle aufhalten. Gib eine Zeit wie `10+5` oder `3d` an.
refused-tournament-rounds = In diesem Modus ergibt sich die Rundenzahl von selbst, also lass **{ command-tournament-create-rounds }** weg.
    .twice = Im Rundenturnier und im Mannschaftskampf sagt **{ command-tournament-create-rounds }**, wie oft jedes Paar spielt: 1, oder 2 für eine Partie mit jeder Farbe.
refused-round-days = **{ command-tournament-create-round-days }** ist für Partien, die am Stück gespielt werden. Gib eine Bedenkzeit wie `45+45` an, oder lass es bei Fernpartien weg.
refused-rated-position = Partien aus einer eigenen Stellung können nicht gewertet werden. Lass **{ command-tournament-create-rated }** oder **{ command-tournament-create-position }** weg.
refused-teams = Ein Mannschaftskampf braucht **{ command-tournament-create-teams }**: zwei verschiedene Namen mit bis zu { $limit } Zeichen und einem Komma dazwischen, etwa `Rot, Blau`.
    .format = Mannschaften gibt es nur im Modus **{ choice-team-match }**. Wähl ihn, oder lass **{ command-tournament-create-teams }** weg.
    .empty = Jede Mannschaft braucht mindestens einen Spieler.
refused-arena-duration = Eine Arena dauert eine Minute bis sechs Stunden. Schreib es wie `45m` oder `2h`.
refused-arena-only = Nur eine Arena hat eine **{ command-tournament-create-duration }**. Die anderen Modi enden mit ihrer letzten Partie, lass die Option also weg.
refused-arena-rounds = Eine Arena hat keine Runden. Bis ihre **{ command-tournament-create-duration }** um ist, bekommen alle, die frei sind, eine neue Partie.
refused-arena-days = Eine Arena ist nach Stunden vorbei und braucht daher eine Bedenkzeit in Minuten, etwa `3+2`.
refused-arena-game = Diese Partie zählt in der Arena nicht: Sie hat nicht begonnen oder war am Ende noch nicht vorbei.
refused-tournament-start = Diese Startzeit kann ich nicht lesen. Schreib zum Beispiel `in 2h`, `19:00 CET`, `morgen 19:00 Berlin` oder `2027-01-08 19:00 UTC+1`, oder füge einen Discord-Zeitstempel ein.
    .no-zone = Ich kenne deine Zeitzone nicht. Häng eine an, die ich kenne, etwa `19:00 CET`, `19:00 UTC+1` oder `19:00 Europe/Berlin`. Oder schreib zum Beispiel `in 2h`.
    .unknown-zone = Das Ende dieser Startzeit kann ich nicht lesen. Ist es eine Zeitzone, schreib sie wie `19:00 CET`, `19:00 UTC+1` oder `19:00 Berlin`. Sonst lass es weg.
    .range = Gib eine Uhrzeit an, keinen Zeitraum. Eine Zone schreibst du wie `19:00 UTC-5`.
    .midnight = Mitternacht kann Anfang oder Ende des Tages sein. Schreib `0:00` oder `23:59`.
    .hour-or-span = Das kann eine Uhrzeit oder eine Dauer sein. Schreib `9:00` oder `in 9h`.
    .past = Dieser Zeitpunkt ist schon vorbei. Gib einen späteren an.
    .too-far = Der Beginn eines Turniers darf höchstens 90 Tage in der Zukunft liegen.
refused-tournament-start-zone = Ein Admin kann die Zeitzone des Servers mit `/{ command-server-settings } { command-server-settings-zone }` festlegen.
refused-tournament-not-in-channel = Jede Partie bekommt einen Thread. Erstelle das Turnier deshalb in einem normalen Textkanal.
refused-tournament-may-not-post = Nur wer in diesem Kanal schreiben darf, kann hier ein Turnier veranstalten.
refused-tournament-may-not-play = Gespielt wird in Threads, aber du darfst in diesem Kanal nicht in Threads schreiben. Ein Admin kann dir **{ permission-send-messages-in-threads }** erlauben.
refused-tournament-missing = Damit ich hier ein Turnier ausrichten kann, muss mir ein Admin in diesem Kanal { $permissions } erlauben.
refused-tournament-too-many = Du hast schon { $limit } offene Turniere. Bring eines zu Ende oder sag es mit `/{ command-tournament } { command-tournament-cancel }` ab.
refused-tournament-none-here = In diesem Kanal gab es noch kein Turnier. Geh in den Kanal des gemeinten Turniers oder leg mit `/{ command-tournament } { command-tournament-create }` eines an.
refused-tournament-several = In diesem Kanal sind mehrere Turniere offen. Gib unter **{ command-tournament-standings-tournament }** an, welches du meinst:
refused-tournament-no-such-tournament = Dieses Turnier kenne ich nicht. Wähle eines aus den Vorschlägen oder gib die Nummer von seiner Karte an. Läuft es in einem anderen Kanal, frag dort.
refused-tournament-not-organiser = Das kann nur die Turnierleitung oder ein Moderator.
refused-tournament-already-in = Du bist schon angemeldet.
refused-tournament-not-in = Du spielst in diesem Turnier nicht mit.
refused-tournament-no-such-entrant = Diese Person spielt in diesem Turnier nicht mit.
refused-tournament-removed = Du wurdest von diesem Turnier ausgeschlossen und kannst nicht wieder einsteigen.
refused-tournament-full = Dieses Turnier ist voll: In diesem Modus gibt es { $limit } Plätze.
refused-tournament-entry-closed = Für eine Anmeldung ist es zu spät. Nachträglich einsteigen kannst du im Schweizer System bis zur letzten Runde und in einer Arena bis zum Ende.
refused-tournament-too-few = Ein Turnier braucht mindestens zwei Spieler. Wenn du selbst dabei sein willst, drück auch auf **{ button-join }**.
refused-tournament-started = Dieses Turnier hat schon begonnen.
refused-tournament-not-started = In diesem Turnier gab es noch keine Runde. Soll es jetzt losgehen, kann die Turnierleitung auf **{ button-start }** drücken.
refused-tournament-over = Dieses Turnier ist beendet. `/{ command-tournament } { command-tournament-standings } { command-tournament-standings-tournament }:#{ $number }` zeigt, wie es ausgegangen ist.
refused-tournament-round-goes-on = In dieser Runde laufen noch Partien. Mit `/{ command-tournament } { command-tournament-result }` kannst du eine davon entscheiden.
refused-tournament-last-round = Die letzte Runde hat schon begonnen.
refused-tournament-no-such-game = Diese Partie gehört zu keinem Turnier. Die Nummern der Partien stehen in der Nachricht zur Runde am Anfang jeder Zeile.
refused-tournament-bad-score = Dieses Ergebnis kann ich nicht lesen. Schreib `1-0`, `0-1` oder `1/2`; `+/-` oder `-/+` für kampflos; oder `0-0`, wenn niemand punktet.
refused-tournament-bracket-moved-on = Das K.-o.-Turnier ist schon weiter, deshalb lässt sich dieses Ergebnis nicht mehr eintragen.
refused-tournament-own-rated-game = Das ist deine eigene gewertete Partie, und sie läuft noch. Spiel sie zu Ende oder frag einen anderen Moderator.
refused-tournament-no-abort = Eine Turnierpartie lässt sich nicht abbrechen. Du kannst `/{ command-draw }` anbieten oder `/{ command-resign }`.
refused-tournament-no-takeback = Im Turnier werden keine Züge zurückgenommen.

## Moderators

command-mod = mod
    .about = Werkzeuge für Moderatoren rund um die Rangliste
command-mod-void = annullieren
    .about = Annulliere eine beendete Partie und gib die Punkte zurück
command-mod-void-game = partie
    .about = Die Nummer der Partie
command-mod-bar = sperren
    .about = Sperre jemanden für gewertete Partien, Turniere und die Rangliste
command-mod-bar-player = spieler
    .about = Wen
command-mod-bar-days = tage
    .about = Für wie viele Tage. Sonst, bis die Sperre aufgehoben wird
command-mod-bar-refund = erstatten
    .about = Gib den letzten Gegnern ihre verlorenen Punkte zurück und sag es ihnen
command-mod-unbar = entsperren
    .about = Heb eine Sperre auf
command-mod-unbar-player = spieler
    .about = Wessen Sperre
command-mod-season = saison
    .about = Beende die Saison: Tabelle posten und aufbewahren, Wertungen zurücksetzen. Ich frage vorher
command-mod-season-name = name
    .about = Wie die Saison heißen soll, die jetzt endet
command-mod-season-keep-ratings = wertungen-behalten
    .about = Alle Wertungen in die nächste Saison übernehmen
command-mod-report = bericht
    .about = Vergleiche die letzten gewerteten Partien eines Spielers mit denen ähnlich starker Spieler
command-mod-report-player = spieler
    .about = Wessen
command-mod-stats = statistik
    .about = Zeig Partien, Spieler und Aufgaben dieses Servers nach Wochen

ruling-void = ⚖️ { $by } hat Partie { $game } von { $players } annulliert.
    .nameless = ⚖️ { $by } hat Partie { $game } annulliert.
    .points = Die Wertungspunkte werden zurückgebucht.
    .tournament = Das Ergebnis im Turnier bleibt, solange es niemand mit `/{ command-tournament } { command-tournament-result }` ändert.
    .refunded = { $player } hat die verlorenen Punkte schon zurück, daher ändert sich nur die Wertung der Gegenseite.
board-refunded = erstattet
ruling-bar = ⚖️ { $by } hat { $player } für gewertete Partien, Turniere und die Rangliste gesperrt, { $until }.
    .unrated = Partie { $game } läuft weiter, wird aber nicht mehr gewertet.
    .refund = Die Gegner haben die Punkte zurück, die sie in { report-games } der letzten { $days } Tage verloren haben.
    .no-refund = Den Gegnern der letzten { $days } Tage ist nichts zu erstatten.
ruling-refund = ⚖️ { $by } hat die Punkte erstattet, die gegen eine jetzt gesperrte Person verloren gingen:
bar-until = bis zum { $day }
bar-lasting = bis ein Moderator die Sperre aufhebt
ruling-unbar = ⚖️ { $by } hat die Sperre von { $player } aufgehoben.
ruling-season = 🏁 { $by } hat die Saison beendet. Alle Wertungen beginnen von vorn, und diese Tabelle bleibt unter `/{ command-leaderboard } { command-leaderboard-season }` erhalten.
    .kept = 🏁 { $by } hat die Saison beendet. Alle Wertungen bleiben bestehen, und diese Tabelle bleibt unter `/{ command-leaderboard } { command-leaderboard-season }` erhalten.
never-mind = Es bleibt alles, wie es war.
season-question = Die Saison beenden und ihre Tabelle als { $name } aufbewahren?
    .wiped = **Alle Wertungen beginnen von vorn**, und das lässt sich nicht rückgängig machen. Um sie zu übernehmen, setze **{ command-mod-season-keep-ratings }**.
    .kept = Die Wertungen bleiben, wie sie sind.
    .done = Die Saison ist beendet.
ruling-correction = ⚖️ { $by } hat das Ergebnis von Partie { $game } im Turnier { $name } festgelegt: **{ $score }** · { $meaning }.
ruling-removal = ⚖️ { $by } hat { $player } vom Turnier { $name } ausgeschlossen.
ruling-cancellation = { $by } hat das Turnier { $name } abgesagt. Partien, in denen beide gezogen haben, können zu Ende gespielt werden.

report = Die letzten gewerteten Partien von { $player }
    .none = { $player } hat zuletzt keine gewertete Partie beendet, also gibt es nichts zu berichten.
    .caution = **Das beweist nichts.** Auch ehrliche Spieler haben sehr gute Tage, kurze Partien schneiden gut ab, und eine Wertung kann hinterherhinken. Sieh dir die Partien an und sprich mit der Person.
    .unfinished = Bei einigen Partien fehlt noch die Genauigkeit. Frag noch einmal, dann analysiere ich weitere.
    .legend = Die Zeit ist die eines typischen Zuges. Die Hälfte aller Züge liegt in der Spanne in Klammern.
report-progress = Ich analysiere die Partien für den Bericht: { $number } von { $count }. Das kann ein paar Minuten dauern.
report-rating = Die Wertung von { $player }: { $rating }
report-others = Die anderen sind Spieler hier mit einer Wertung von { $ratings }.
    .none = Sonst hat hier zuletzt niemand mit ähnlicher Wertung gespielt, also fehlt der Vergleich.
    .row = Andere: { $value }
report-accuracy = Genauigkeit
    .game = **{ $percent } %**
    .mean = **{ $percent } %** in { report-games }
report-times = Zugzeiten bei { $control }
    .pace = { $median } s pro Zug ({ $low }–{ $high })
report-games = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
}
report-moves = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
stats = Dieser Server, Woche für Woche
    .latest = { $what }: **{ $now }** diese Woche, { $before } letzte Woche
    .legend = Eine Woche beginnt am Montag ({ $zone }). Eine Partie zählt in der Woche ihres Beginns, auch gegen den Computer.
    .alt = Die Zahlen jeder Woche, vom { $day } bis heute.
    .day-format = %d.%m.
stats-games = Partien
stats-players = Spieler
stats-puzzles = Gelöste Aufgaben

refused-not-moderator = Das können nur Moderatoren, also alle, die Nachrichten, Kanäle oder den Server verwalten oder Mitglieder ins Timeout schicken dürfen.
refused-not-an-organiser = Auf diesem Server dürfen nur { $role } und die Moderatoren Turniere und Teampartien ansetzen. Frag doch jemanden von ihnen.
refused-barred = { $player } ist hier für gewertete Partien und Turniere gesperrt, { $until }. Ungewertete Partien sind weiter möglich.
refused-season-ended = Diese Saison ist schon beendet.
refused-void-too-soon = Diese Partie läuft noch. Stoppen kannst du sie in ihrem Kanal mit `/{ command-abort }`.
refused-void-on-lichess = Diese Partie läuft noch auf Lichess. Damit sie hier nicht zählt, drück unter ihrem Link auf **{ button-call-off }**.
refused-nothing-to-void = Diese Partie steht in keiner Bilanz, also gibt es nichts zu annullieren. Sie wurde abgebrochen, kampflos entschieden, gegen den Computer gespielt oder schon annulliert.
refused-not-barred = Diese Person ist nicht gesperrt.
refused-nobody-ranked = Noch hat niemand eine Wertung, also gibt es keine Saison zu beenden.
refused-no-such-season = Diese Saison kenne ich nicht. Wähle eine aus den Vorschlägen.

## Accounts

command-link = verknüpfen
    .about = Verknüpfe dein Konto bei Lichess oder chess.com, oder zeig deine Verknüpfungen
command-link-site = seite
    .about = Wo das Konto ist
command-link-username = benutzername
    .about = Dein Name dort
button-link-check = Prüfen
button-unlink = Trennen
link-code = Um zu zeigen, dass { $name } bei { $site } dir gehört, trag diesen Code in dein Profil ein:
    .lichess = [Bearbeite dein Profil](<{ $link }>), füge den Code bei **Ort** oder **Profiltext** ein, speichere und drück **{ button-link-check }**.
    .chesscom = [Bearbeite dein Profil](<{ $link }>), füge den Code bei **Ort** ein, speichere und drück **{ button-link-check }**.
    .terms = Der Code verfällt { $when }. Nach dem Verknüpfen stehen Name und Wertungen des Kontos hier in deinem `/{ command-profile }`.
link-done = ✅ Dein Konto bei { $site } ist verknüpft. Du kannst den Code jetzt aus deinem Profil löschen.
link-undone = Dein Konto bei { $site } ist nicht mehr verknüpft, und die Rollen daraus entfallen.
link-list = Deine verknüpften Konten:
    .none = Du hast hier kein Konto verknüpft.
    .how = Zum Verknüpfen nimm `/{ command-link }` mit **{ command-link-site }** und **{ command-link-username }**.
    .refreshed = Ich aktualisiere die Wertungen einmal am Tag.
    .pick = Um ein weiteres zu verknüpfen, wähle unten die Seite.
link-account =
    .unrated = noch keine Wertungen
    .closed = geschlossen oder umbenannt
    .marked = { $site } hat dieses Konto wegen eines Regelverstoßes markiert, also bringt es keine Rolle.
    .unsettled = Dieses Konto hat keine gefestigte Wertung in Blitz, Schnellschach oder Klassisch, also bringt es noch keine Rolle.
link-speed =
    .bullet = Bullet { $rating }
    .blitz = Blitz { $rating }
    .rapid = Schnellschach { $rating }
    .classical = Klassisch { $rating }
    .correspondence = Fernschach { $rating }
link-refused =
    .incomplete = Zum Verknüpfen brauche ich **{ command-link-site }** und **{ command-link-username }**.
    .name = Das ist kein Benutzername. Er hat nur Buchstaben, Ziffern, `_` und `-`, wie am Ende der Adresse deines Profils.
    .unknown = Bei { $site } gibt es kein Konto namens { $name }. Prüfe die Schreibweise und ob du die richtige Seite gewählt hast.
    .closed = Dieses Konto bei { $site } ist geschlossen und lässt sich nicht verknüpfen.
    .taken = Ein anderes Mitglied hat dieses Konto bei { $site } hier verknüpft und muss es erst trennen.
    .expired = Dieser Code ist verfallen oder wurde schon benutzt oder ersetzt. Einen neuen bekommst du mit `/{ command-link }`.
    .lichess = Ich finde den Code nicht in deinem Lichess-Profil. Prüfe, ob er bei **Ort** oder **Profiltext** gespeichert ist, und drück noch einmal **{ button-link-check }**. Bei stummgeschalteten Konten verbirgt Lichess beide Felder.
    .chesscom = Ich finde den Code nicht in deinem Profil bei chess.com. Prüfe, ob er bei **Ort** gespeichert ist, und drück noch einmal **{ button-link-check }**. Es kann bis zu 12 Stunden dauern, bis chess.com mir eine Änderung zeigt.
profile-start = Die erste gewertete Partie beginnt bei **{ $rating }**, nach dem verknüpften Konto.

## Roles by strength

command-roles = rollen
    .about = Gib Mitgliedern Rollen nach ihrer Wertung
command-roles-add = hinzufügen
    .about = Vergib eine Rolle an alle, die eine bestimmte Wertung erreichen
command-roles-add-role = rolle
    .about = Die Rolle, die ich vergeben soll
command-roles-add-rating = wertung
    .about = Die niedrigste Wertung, die dafür reicht
command-roles-add-by = nach
    .about = Welche Wertung zählt. Standard ist die dieses Servers
command-roles-remove = entfernen
    .about = Vergib eine Rolle nicht mehr, und nimm sie allen ab, die sie sich verdient hatten
command-roles-remove-role = rolle
    .about = Die Rolle, die ich nicht mehr vergeben soll
command-roles-list = liste
    .about = Zeig die Rollen, die ich vergebe, und was mich daran hindert
choice-this-server = Dieser Server
choice-lichess = Lichess
choice-chesscom = chess.com
roles-title = Rollen nach Spielstärke
roles-rung = { $role } ab { $rating }
roles-rule = Aus jeder Liste hat ein Mitglied die höchste Rolle, die es erreicht, und behält sie, bis es mehr als { $margin } Punkte darunter liegt.
    .here = Eine Wertung auf diesem Server zählt, sobald sie gefestigt ist und kein ? mehr hat.
    .there = Bei Lichess und chess.com zählt die beste gefestigte Wertung aus Blitz, Schnellschach und Klassisch. Mitglieder verknüpfen ihre Konten mit `/{ command-link }`.
roles-none = Ich vergebe hier keine Rollen. Füge eine mit `/{ command-roles } { command-roles-add }` hinzu.
roles-added = Ich gebe { $role } allen, die sie sich verdient haben. Auf einem großen Server dauert das eine Weile.
roles-removed = Ich vergebe { $role } nicht mehr und nehme sie allen ab, die sie sich verdient hatten.
roles-alert = Bis das behoben ist, fehlen manchen Mitgliedern ihre verdienten Rollen. Nach `/{ command-roles } { command-roles-list }` versuche ich es erneut.
roles-trouble =
    .permission = Um Rollen zu vergeben, brauche ich die Berechtigung **Rollen verwalten**. Ein Admin kann sie mir mit diesem Link geben: <{ $link }>
    .above = Ich kann { $role } weder geben noch nehmen, weil sie nicht unter meiner höchsten Rolle steht. Zieh meine Rolle in **Servereinstellungen → Rollen** darüber.
    .powerful = Ich vergebe { $role } nicht: Sie hat Moderationsrechte, und die soll sich niemand erspielen. Nimm sie der Rolle weg, oder wähle eine andere.
    .managed = Diese Rolle kann niemand vergeben: Alle haben sie schon, oder Discord verwaltet sie für eine Integration.
    .deleted = Diese Rolle gibt es nicht mehr.
    .two-factor = Ich kann keine Rollen vergeben, weil dieser Server Zwei-Faktor-Authentifizierung verlangt. Wer mich betreibt, muss sie für das eigene Discord-Konto einschalten.
roles-refused =
    .not-manager = Das kann nur, wer die Berechtigung **Rollen verwalten** hat.
    .above-you = Du könntest { $role } nicht von Hand vergeben, also kannst du sie mir nicht überlassen. Dazu brauchst du **Rollen verwalten** für den ganzen Server und eine höhere Rolle.
    .taken = { $role } hat diese Wertung schon. Wähle eine andere, oder entferne erst diese Rolle.
    .too-many = Ich führe höchstens { $limit } Rollen nach Spielstärke pro Server. Entferne erst eine.
    .unknown = Ich vergebe { $role } nicht. `/{ command-roles } { command-roles-list }` zeigt, welche Rollen ich vergebe.

## Records

fen-intro = Die Stellung in Partie { $game }:
pgn-intro = Die Züge von Partie { $game }.
pgn-lichess = Diese Partie auf dem Analysebrett von Lichess öffnen
pgn-too-long = Die Partie ist zu lang für eine Nachricht. Um sie als Datei zu senden, brauche ich in diesem Kanal die Berechtigung **{ permission-attach-files }**.

## Puzzles

command-puzzle = taktik
    .about = Hol dir eine Schachaufgabe, die nur du siehst
command-puzzle-from = quelle
    .about = Irgendeine Aufgabe für deine Spielstärke oder ein übersehener Zug aus einer analysierten Partie
command-puzzle-theme = thema
    .about = Welches Motiv du üben willst. Sonst irgendeines
command-puzzle-rating = wertung
    .about = Wie schwer sie sein soll, etwa 1500. Sonst passend zu deiner Spielstärke
choice-mate = Matt
choice-fork = Gabel
choice-pin = Fesselung
choice-skewer = Spieß
choice-discovered-attack = Abzugsangriff
choice-hanging-piece = Hängende Figur
choice-sacrifice = Opfer
choice-defence = Verteidigung
choice-endgame = Endspiel
choice-promotion = Umwandlung
command-solve = lösen
    .about = Mach einen Zug in deiner Aufgabe
command-solve-move = zug
    .about = Zum Beispiel Dh7, Sf3 oder g1f3
puzzle-task-mate = { side } am Zug: Matt in { $moves }
puzzle-task-best = { side } am Zug: Finde den besten Zug
puzzle-title-solved = Gelöst!
puzzle-title-revealed = Die Lösung
puzzle-set = Dein Gegner hat { $move } gespielt. Was ziehst du?
puzzle-right = ✅ { $move } ist richtig! Darauf folgt { $reply }. Mach weiter.
puzzle-wrong = { $move } ist es nicht: Es gibt etwas Besseres. Versuch es noch einmal!
puzzle-solved = 🎉 { $move } ist richtig. Gut gemacht!
puzzle-solved-aided = ✅ { $move } ist richtig. Löst du eine Aufgabe im ersten Versuch und ohne Tipp, steigt deine Wertung.
puzzle-revealed = So wäre es gegangen. Vielleicht knackst du die nächste Aufgabe!
puzzle-done = Diese Aufgabe hast du schon hinter dir.
puzzle-hint-piece = 💡 Sieh dir { piece.the-accusative } auf { $square } an.
puzzle-hint-move = 💡 Spiel **{ $move }**.
puzzle-standing = Deine Aufgabenwertung: { $rating } · Serie: **{ $streak }**
    .early = Ich schätze noch deine Spielstärke ein: Eine Wertung bekommst du ab Aufgabe { $puzzle }. Serie: **{ $streak }**
    .provisional = Das ? heißt, dass sie sich noch einpendelt und deshalb große Sprünge macht.
puzzle-record = Aufgaben: Wertung **{ $rating }**, { $solved } gelöst, beste Serie { $streak }
    .early = Aufgaben: noch keine Wertung, { $solved } gelöst, beste Serie { $streak }
puzzle-footer = Drück auf „{ button-move }“ oder schreib /{ command-solve } und deinen Zug.
puzzle-footer-done = Aufgabe { $id } · Wertung { $rating }
puzzle-themes = Themen: { $themes }
puzzle-wish = Deine Auswahl: { $wish }
    .rating = Wertung um { $rating }
puzzle-fen = FEN: `{ $fen }`
    .start = FEN der Ausgangsstellung: `{ $fen }`
puzzle-button-hint = Tipp
puzzle-button-solution = Lösung
puzzle-button-next = Nächste Aufgabe
puzzle-refused-none = Du hast gerade keine Aufgabe. Hol dir eine mit `/{ command-puzzle }`.
puzzle-refused-old = Diese Stellung ist nicht mehr aktuell. `/{ command-puzzle }` zeigt, wo du gerade stehst.
puzzle-refused-no-hint = Es gibt gerade nichts, wozu ich dir einen Tipp geben könnte. Hol dir mit `/{ command-puzzle }` eine Aufgabe oder spiel gegen den `/{ command-computer }`.
puzzle-refused-theme = Zu diesem Thema habe ich keine Aufgabe. Wähle ein anderes oder lass es weg.
puzzle-refused-wish = Aufgaben aus deinen Partien haben weder Thema noch Wertung. Lass beides weg, oder lass **{ command-puzzle-from }** weg.
puzzle-refused-season = Die Rangliste der Aufgaben gilt je Woche und hat keine Saisons. Lass **{ command-leaderboard-season }** weg.
puzzle-suggest-none = Du hast noch keine Aufgabe: Nutze /{ command-puzzle }
solvers-title = Gelöste Aufgaben dieser Woche
solvers-empty = Diese Woche hat noch niemand eine Aufgabe gelöst. Mach den Anfang mit `/{ command-puzzle }`!
solvers-score = { $solved } gelöst · schwerste { $rating }
solvers-footer = Es zählen nur Aufgaben, die im ersten Versuch und ohne Tipp gelöst wurden. Am Montag beginnt eine neue Woche.
drill = Aus einer analysierten Partie: Hier wurde der klar beste Zug übersehen.
    .failed = Diese Aufgabe lege ich dir morgen wieder vor.
refused-no-drill = Du hast keine Aufgaben aus deinen Partien. Lass eine hier gespielte Partie mit `/{ command-review }` prüfen: Wo du den klar besten Zug übersehen hast, entsteht eine Aufgabe.
    .yet = Alles erledigt! Deine nächste Aufgabe kommt { $when } wieder dran. Neue bekommst du durch die `/{ command-review }` einer weiteren Partie.

## The daily puzzle

command-daily-puzzle = tagesaufgabe
    .about = Eine tägliche Aufgabe für alle: ansehen, einrichten oder stoppen
command-daily-puzzle-channel = kanal
    .about = Wo ich sie poste. Sonst hier
command-daily-puzzle-at = uhrzeit
    .about = Die Uhrzeit, etwa 9:00 oder 19:30. Ohne Angabe 12:00
command-daily-puzzle-zone = zeitzone
    .about = Deine Zeitzone oder Stadt, etwa Europe/Berlin. Ohne Angabe die des Servers oder UTC
command-daily-puzzle-level = stufe
    .about = Wie schwer die Aufgaben sind. Ohne Angabe mittel
command-daily-puzzle-ping = erwähnen
    .about = Eine Rolle, die bei jeder Aufgabe erwähnt wird
choice-easy = Leicht
choice-medium = Mittel
choice-hard = Schwer

button-solve = Lösen
button-post-now = Jetzt posten
button-stop-pinging = Nicht mehr erwähnen
button-stop = Stoppen
daily = 🧩 Tagesaufgabe { $number }
daily-played = Der letzte Zug war **{ $move }**.
daily-solvers = { $count ->
    [0] Noch hat sie niemand gelöst.
    [one] 1 Person hat sie gelöst.
   *[other] { $count } Personen haben sie gelöst.
}
daily-firsts = Die Ersten ohne Tipp und Fehlzug:
daily-streak = Serie: **{ $streak }**
daily-previous = Die Lösung der letzten Aufgabe, von { $count ->
    [0] niemandem
    [one] 1 Person
   *[other] { $count } Personen
} gefunden: **{ $moves }**
daily-footer = Deine Züge siehst nur du. Die Lösung kommt mit der nächsten Tagesaufgabe.
daily-on = Die Tagesaufgabe erscheint in { $place } um **{ $at }** ({ $zone }). Der nächste Termin in deiner Ortszeit: { $next }.
daily-level = Stufe: **{ $level }**, Wertung { $least } bis { $most }.
daily-ping = Jede Aufgabe erwähnt { $role }.
daily-others = Andere Kanäle haben ihre eigene. Um eine zu ändern oder zu stoppen, gib ihren **{ command-daily-puzzle-channel }** an:
daily-off = In { $place } gibt es keine Tagesaufgabe. Zum Einrichten gib bei `/{ command-daily-puzzle }` einen **{ command-daily-puzzle-channel }** an, oder **{ command-daily-puzzle-at }** und **{ command-daily-puzzle-zone }**.
daily-refused = ⚠️ Dort kann ich nicht posten. Erlaube mir in dem Kanal { $permissions }.
daily-trial = 🧩 Ich prüfe, ob ich hier Aufgaben posten kann.
refused-hour = Diese Uhrzeit kann ich nicht lesen. Schreib zum Beispiel `9:00` oder `19:30`.
refused-zone = Diese Zeitzone kenne ich nicht. Wähle eine aus den Vorschlägen oder schreib zum Beispiel `Berlin`, `CET` oder `UTC+1`.
refused-daily-may-not-post = Du darfst in dem Kanal selbst nicht schreiben, also poste ich dort nicht für dich. Wähle einen, in dem du es darfst.
refused-may-not-ping = Du darfst { $role } dort selbst nicht erwähnen, also tue ich es auch nicht für dich. Wähle eine Rolle, die alle erwähnen dürfen.
refused-cannot-ping = Ich darf { $role } nicht erwähnen. Erlaube in den Einstellungen dieser Rolle allen, sie zu erwähnen, und frag mich dann noch einmal.
refused-ping-everyone = Alle auf einmal erwähne ich nicht. Wähle eine Rolle für die, die das möchten.
suggest-time = das kann ich noch nicht als Uhrzeit lesen
    .clock = diese Art Bedenkzeit kennen meine Uhren nicht
    .zone = häng eine Zeitzone an, die ich kenne
refused-daily-past = Diese Tagesaufgabe ist abgelaufen. Die neueste hat ihren eigenen Button, und mit `/{ command-puzzle }` bekommst du weitere.
refused-daily-too-soon = Die heutige Aufgabe ist schon gepostet. Die nächste kann { $when } folgen.

## Vote games

command-vote-game = teampartie
    .about = Lass den ganzen Kanal eine Partie spielen und über jeden Zug abstimmen
command-vote-game-opponent = gegner
    .about = Wer gegen den Kanal spielt, gern auch du selbst. Sonst der Computer
command-vote-game-level = stufe
    .about = Die Stufe des Computers, von 1 bis 8. Ohne Angabe 4
command-vote-game-color = farbe
    .about = Die Farbe des Kanals. Ohne Angabe entscheidet das Los
command-vote-game-time = zeit
    .about = Pro Abstimmung, von 15s bis 3d. Ohne Angabe 1 Minute
command-vote-game-variant = variante
    .about = { command-challenge-variant.about }

button-vote-draw = Für Remis stimmen
vote-team = Team Kanal
vote-start = Dieser Kanal spielt mit { side } gegen { $opponent }. Stimmt alle über den ersten Zug ab!
vote-now = Stimmt für einen Zug!
    .check = Schach! Stimmt für einen Zug!
vote-footer = Um geheim abzustimmen, drück auf „{ button-move }“ oder schreib /{ command-move }
vote-state = 🗳️ { $count ->
    [0] Noch hat niemand abgestimmt.
    [one] 1 Person hat abgestimmt.
   *[other] { $count } Personen haben abgestimmt.
} Die Abstimmung endet { $when }.
vote-extended = ⏳ Die Abstimmung hat nichts entschieden, deshalb habe ich verlängert. { $count ->
    [0] Das ist die letzte Chance, sonst endet die Partie.
   *[other] Das kann ich noch einmal tun.
}
vote-resumed = ⏱️ Ich war weg, und die Abstimmung hat pausiert. Sie endet jetzt { $when }.
vote-cast = Deine Stimme: **{ $choice }**. Du kannst sie ändern, bis die Abstimmung { $when } endet.
    .motion = Dafür ist mehr als die Hälfte der Stimmen nötig, mindestens aber zwei.
vote-choice-draw = Remis
vote-choice-resign = Aufgeben
vote-draw-offered = { $player } bietet dem Kanal Remis an. Stimmt die Mehrheit dafür, ist es angenommen. Mit einem Zug lehnt ihr ab.
vote-result = Die Abstimmung zu Zug { $number }: { $count ->
    [one] 1 Stimme
   *[other] { $count } Stimmen
}
vote-line = **{ $choice }** · { $count } ({ $percent } %)
vote-more = … und { $count } mehr
vote-tie = Bei Stimmengleichheit geht der Zug vor, der zuerst vorgeschlagen wurde.
vote-deserted = Drei Abstimmungen in Folge haben keinen Zug ergeben.
refused-by-vote = Du spielst im Team des Kanals und entscheidest hier nichts allein. Stimm mit `/{ command-move }`, `/{ command-draw }` oder `/{ command-resign }` ab. Ein Moderator kann die Partie `/{ command-abort }`.
refused-vote-closed = Diese Abstimmung ist gerade zu Ende gegangen. Warte auf das nächste Brett.
refused-draw-vote = Der Kanal hat erst vor Kurzem Remis angeboten und kann es noch nicht wieder tun. Stimm für einen Zug.
refused-vote-takeback = In einer Teampartie werden keine Züge zurückgenommen.
refused-vote-hint = In einer Teampartie gibt es keine Tipps.
refused-vote-needs-posts = In einer Teampartie poste ich jedes Brett von mir aus. Dafür muss mir ein Admin hier { $permissions } erlauben.
refused-vote-time = Gib pro Abstimmung eine Zeit von 15 Sekunden bis 3 Tagen an, etwa `45s`, `5m`, `12h` oder `1d`.

## Diagrams and questions

command-diagram = diagramm
    .about = Poste eine Stellung mit Pfeilen und Text oder frag alle nach einem Zug
command-diagram-position = stellung
    .about = Eine FEN oder nur ihr erster Teil, ein Link mit FEN oder Züge ab der Grundstellung
command-diagram-arrows = pfeile
    .about = Etwa g1f3 d8g5. Mit R davor wird ein Pfeil rot, mit B grau
command-diagram-squares = felder
    .about = Felder zum Markieren, etwa e4 d5. Mit R davor wird ein Feld rot
command-diagram-caption = text
    .about = Ein paar Worte dazu
command-diagram-side = seite
    .about = Die Seite, die unten ist. Sie ist auch am Zug, wenn die Stellung nichts anderes sagt
command-diagram-ask = fragen
    .about = Frag „Was würdest du spielen?“. Die Antworten bleiben geheim, bis du sie aufdeckst
command-diagram-variant = variante
    .about = Die Regeln der Stellung, falls die FEN sie nicht zeigt

button-answer = Antworten
button-reveal = Aufdecken
button-change-answer = Antwort ändern
question = { $player } fragt: **Was würdest du spielen?**
question-answers = { $count ->
    [0] Noch hat niemand geantwortet.
    [one] 1 Person hat geantwortet.
   *[other] { $count } Personen haben geantwortet.
}
question-footer = Die Antworten bleiben bis zum Aufdecken geheim und erscheinen dann ohne Namen.
    .revealed = Je dicker ein Pfeil, desto öfter wurde der Zug gewählt.
question-answered = Deine Antwort: **{ $move }**. Du kannst sie ändern, bis die Antworten aufgedeckt werden.
refused-no-position = Darin finde ich keine Stellung. Gib eine FEN wie `4k3/8/8/8/8/8/4P3/4K3 w` oder Züge wie `1. e4 e5 2. Sf3` an.
refused-arrow = Ich kann { $word } nicht als Pfeil lesen. Schreib für jeden Pfeil Start und Ziel, etwa `g1f3 d8g5`.
refused-square = Ich kann { $word } nicht als Feld lesen. Schreib Felder so: `e4 d5`.
refused-many-arrows = Ein Diagramm kann höchstens { $limit } Pfeile haben.
refused-caption = Der Text ist zu lang: Er darf höchstens { $limit } Zeichen haben.
refused-nothing-to-ask = In dieser Stellung gibt es keinen erlaubten Zug, also auch nichts zu fragen.
refused-question-gone = Diese Frage ist geschlossen. Ich bewahre Fragen höchstens { $days } Tage auf.
refused-question-revealed = Die Antworten sind schon aufgedeckt. Du kannst keine mehr abgeben oder ändern.
refused-no-answers = Noch hat niemand geantwortet, also gibt es nichts aufzudecken.
refused-others-question = Das ist die Frage von { $player }. Aufdecken kann die Antworten nur, wer gefragt hat, oder ein Moderator.
refused-others-presentation = { $player } führt diese Partie vor. Niemand sonst kann auf diesem Brett weiterblättern.

## The picker

picker-piece = Mit welcher Figur willst du ziehen?
picker-piece-check = Du stehst im Schach! Welche Figur rettet deinen König?
picker-square = Wohin soll { piece.the } auf { $square } ziehen?
picker-which = { $role ->
    [queen] Welche
   *[other] Welcher
} { piece } soll ziehen?
picker-drop = Setze { $piece } ein
picker-drop-square = Wo willst du { piece.the-accusative } einsetzen?
picker-drop-file = Auf welcher Linie willst du { piece.the-accusative } einsetzen?
picker-capture = Auf { $square } schlagen
picker-kingside = Kurze Rochade
picker-queenside = Lange Rochade
picker-promotion = In welche Figur willst du deinen Bauern umwandeln?
picker-taken = Geschlagen
picker-done = Du hast **{ $move }** gespielt.

## Premoves

premove-single = Vorgemerkt: **{ $move }**. Ich spiele den Zug, sobald dein Gegner gezogen hat, falls er dann möglich ist.
premove-line = Vorgemerkt: **{ $moves }**. Ich spiele deine Antworten, solange sich dein Gegner an diese Zugfolge hält.
premove-tree = Vorgemerkt. Ich spiele deine Antworten, solange dein Gegner einer dieser Varianten folgt:
premove-others = Außerdem vorgemerkt:
premove-otherwise = { $move } nach jedem anderen Zug
premove-two-answers = Diese Varianten geben zwei Antworten auf denselben Zug. Beginn in der Klammer mit einem anderen Zug deines Gegners, etwa `c5 Sf3 (e5 Sc3)`.
premove-too-many = Du kannst bis zu { $limit } Varianten vormerken. Zieh erst einige zurück.
premove-none = Du hast nichts vorgemerkt. Gib bei `/{ command-premove }` einen Zug an, während dein Gegner nachdenkt.
premove-cancelled = Dein Vorauszug ist gelöscht.
premove-dropped = Nach **{ $move }** passt dein Vorauszug nicht, deshalb habe ich ihn gelöscht. Du bist am Zug.
premove-taken-back = Ein Zug wurde zurückgenommen, deshalb habe ich deinen Vorauszug gelöscht.
premove-own-turn = Du bist am Zug und musst auf nichts warten. Zieh mit `/{ command-move }`.
premove-unreadable = Das kann ich nicht als Zug lesen. Gib einen Zug an oder Paare aus dem Zug deines Gegners und deiner Antwort.
premove-never-fits = Das wäre nach keinem Zug deines Gegners möglich. Eine Zugfolge beginnt mit dem gegnerischen Zug.
premove-ambiguous = Damit können mehrere Züge gemeint sein. Schreib, wo die Figur steht und wohin sie soll, etwa `b1d2`, und bei einer Umwandlung auch die neue Figur.
premove-in-line = Zug { $place } dieser Zugfolge ist dort nicht erlaubt oder nicht eindeutig. Eine Zugfolge beginnt mit dem Zug deines Gegners, und jeder Zug ist ein einzelnes Wort.
premove-no-answer = Diese Zugfolge endet mit einem Zug deines Gegners. Häng noch deine Antwort an.
premove-too-long = Eine Zugfolge kann höchstens { $limit } Züge pro Seite haben.

## Settings

settings = Diese Einstellungen gelten nur für diesen Server oder Chat. Zum Ändern nutze /{ command-settings } mit der passenden Option.
    .title = Deine Einstellungen
server-settings = Steht die Sprache auf „{ choice-automatic }“, läuft eine Partie in der Sprache ihrer Spieler, wenn beide dieselbe nutzen, und sonst in der des Servers.
    .title = Einstellungen dieses Servers
setting-language = Sprache: **{ $value }**
setting-theme = Brett: **{ $value }**
setting-orientation = Ausrichtung: **{ $value }**
setting-pings = Ping, wenn du am Zug bist: **{ $value }**
setting-text-mode = Textmodus: **{ $value }**
setting-notation = Figurenbuchstaben: **{ $value }** ({ $letters })
setting-chat-moves = Züge direkt im Chat: **{ $value }**
setting-challenges = Herausforderungen von anderen: **{ $value }**
setting-threads = Eigener Thread für jede Partie: **{ $value }**
setting-remove-boards = Alte Bretter löschen: **{ $value }**
setting-rated = Partien standardmäßig werten: **{ $value }**
setting-zone = Zeitzone: **{ $value }**
setting-organisers = Turniere und Teampartien ansetzen dürfen: { $role } und Moderatoren
    .anyone = Turniere und Teampartien ansetzen dürfen: **alle**
setting-on = an
setting-off = aus

## Refusals

refused-own-challenge = Gegen dich selbst kannst du nicht spielen. Jemand anderes muss deine Herausforderung annehmen.
refused-bot-challenged = Andere Bots können keine Herausforderung annehmen. Wähle einen Menschen oder spiel gegen den `/{ command-computer }`.
refused-nobody-to-challenge = Diesen Chat sieht sonst niemand. Spiel hier gegen den `/{ command-computer }` oder nutze `/{ command-challenge }` im Kanal eines Servers.
refused-already-ended = Die Partie wäre vorbei, bevor sie beginnt: { $reason }. Wähle eine andere Stellung.
refused-challenge-gone = Diese Herausforderung ist schon beantwortet oder verfallen. Eine neue gibt es mit `/{ command-challenge }`.
refused-challenge-for-other = Diese Herausforderung richtet sich an { $player }. Eine eigene Partie startest du mit `/{ command-challenge }`.
refused-open-challenge = Abbrechen kann das nur, wer herausgefordert hat, oder ein Moderator. Wenn du nicht spielen willst, überlass die Partie einfach jemand anderem.
refused-challenge-pending = Zwischen euch ist schon eine Herausforderung offen, in { $place }. Beantworte sie zuerst oder brich sie ab.
refused-challenges-off = { $player } hat Herausforderungen ausgeschaltet. Nennst du bei `/{ command-challenge }` keinen Gegner, dürfen alle annehmen, auch diese Person.
refused-no-game = In diesem Kanal läuft keine Partie. Starte eine mit { way-to-start } oder finde deine mit `/{ command-games }`.
refused-no-such-game = Diese Partie gibt es hier nicht. `/{ command-games }` zeigt deine mit ihren Nummern.
refused-lost-game = Dieser Button gehört zu einer Partie, die ich nicht mehr habe. Deine findest du mit `/{ command-games }`.
refused-game-over = Diese Partie ist vorbei. Starte eine neue mit { way-to-start }.
refused-onlooker = Du spielst in dieser Partie nicht mit. Schau gern zu oder starte mit `/{ command-challenge }` eine eigene.
refused-gave-up = Du hast diese Partie aufgegeben. Sie bleibt nur offen, damit sich dein Gegner für den Punkt melden kann.
refused-playing-elsewhere = Hier spielst du nicht. { $count ->
    [one] Deine Partie läuft
   *[other] Deine Partien laufen
} in { $places }. `/{ command-games }` zeigt auch deine beendeten.
refused-not-your-turn = Du bist noch nicht am Zug. Warte, bis { $player } gezogen hat.
refused-old-board = Dieses Brett ist nicht mehr aktuell. Drück unter dem neuesten auf **{ button-move }** oder hol es dir mit `/{ command-board }`.
refused-external-apps = Niemand sonst würde hier deine Züge sehen: Dir fehlt die Berechtigung **Externe Apps verwenden**. Bitte einen Admin, sie dir zu geben oder mich dem Server hinzuzufügen, oder spiel in einem Gruppenchat.
refused-not-admin = Das kann nur ändern, wer die Berechtigung **Server verwalten** hat. Deine eigenen Optionen findest du unter `/{ command-settings }`.
refused-too-late-to-abort = Ihr habt beide gezogen, zum Abbrechen ist es also zu spät. Du kannst `/{ command-draw }` anbieten oder `/{ command-resign }`.
refused-already-offered = Du hast schon { $kind ->
    [takeback] um eine Rücknahme gebeten
   *[draw] Remis angeboten
}. Warte auf die Antwort deines Gegners.
refused-offer-too-soon = { $kind ->
    [takeback] Deine letzte Bitte um Rücknahme
   *[draw] Dein letztes Remisangebot
} wurde abgelehnt. Du kannst { $moves ->
    [one] nach einem weiteren Zug
   *[other] in { $moves } Zügen
} wieder fragen.
refused-time-unreadable = Diese Zeit kann ich nicht lesen. Schreib die Minuten und die Sekunden, die pro Zug dazukommen, etwa `10+5`, oder die Tage pro Zug, etwa `3d`.
refused-time-range = Möglich sind 15 Sekunden bis 3 Stunden pro Seite plus höchstens 180 Sekunden pro Zug, oder 1 bis 14 Tage pro Zug.
refused-time-mixed = Beide Seiten brauchen dieselbe Art von Bedenkzeit: Minuten wie `2+0/10+5` oder Tage wie `1d/3d`.
refused-time-periods = Das liest sich wie eine Zeit für eine bestimmte Zügezahl, und die kennen meine Uhren nicht. Gib eine Zeit für die ganze Partie an, etwa `90+30`. Eine Zeitvorgabe schreibst du wie `40+0/90+30`.
refused-time-per-move = Eine Zeit pro Zug kennen meine Uhren nur in ganzen Tagen, etwa `1d`. Gib für eine schnellere Partie eine Gesamtzeit plus Sekunden pro Zug an, etwa `1+30`.
refused-rated-handicap = Eine Partie mit Vorgabe oder ungleicher Bedenkzeit ist immer ungewertet. Lass **{ command-challenge-rated }** weg.
refused-odds-and-fen = Eine Vorgabe gibt es nur in der Grundstellung. Lass entweder **{ command-challenge-odds }** oder **{ command-challenge-fen }** weg.
refused-odds-in-variant = Eine Vorgabe gibt es nur im normalen Schach und in Schach960. Lass **{ command-challenge-odds }** weg. Zum Ausgleich kannst du bei **{ command-challenge-time }** jeder Seite ihre eigene Zeit geben, etwa `2+0/10+5`.
refused-unratable = Eine Partie ab einer eigenen Stellung kann nicht gewertet werden. Lass entweder **{ command-challenge-rated }** oder **{ command-challenge-fen }** weg.
refused-rated-as-guest = Ich bin hier nur zu Gast, deshalb sind Partien ungewertet. Gewertete gibt es auf Servern, die mich hinzugefügt haben.
refused-rematch-pending = Eine Revanche ist schon angeboten oder beginnt gerade.
refused-opponent-gone = Dein Gegner hat den Verein verlassen. Such dir mit `/{ command-challenge }` jemand anderen.
refused-time-up = Die Zeit ist gerade abgelaufen, die Partie ist vorbei.
refused-clock-decides = Diese Partie wird mit Uhr gespielt, also gibt es nichts zu reklamieren. Sie endet von selbst, wenn jemand die Zeit überschreitet.
refused-claim-own-turn = Du bist am Zug. Den Sieg kannst du nur reklamieren, wenn dein Gegner eine Woche lang nicht gezogen hat.
refused-claim-too-soon = Den Sieg kannst du reklamieren, sobald dein Gegner eine Woche lang nicht gezogen hat. Das ist { $when } der Fall.
refused-rated-takeback = In einer gewerteten Partie werden keine Züge zurückgenommen. Spiel weiter!
refused-nothing-to-take-back = Du hast noch keinen Zug, den du zurücknehmen könntest.
refused-rematch-past = Du hast hier inzwischen eine andere Partie begonnen. `/{ command-board }` zeigt sie.
refused-rematch-started = Es gibt schon eine Revanche: Partie { $game } in { $place }.
refused-draw-on-offer = Dein Gegner hat schon Remis angeboten. Bist du einverstanden, drück unter dem Angebot auf **{ button-accept }** oder nutze `/{ command-draw }`.
refused-too-often = Das war viel auf einmal. Versuch es in { $seconds ->
    [one] 1 Sekunde
   *[other] { $seconds } Sekunden
} wieder.
refused-own-offer = Das ist dein eigenes Angebot. Warte auf die Antwort deines Gegners.
refused-offer-gone = Dieses Angebot gilt nicht mehr. Du kannst ein neues machen.
refused-outdated = Diesen Befehl oder Button kenne ich nicht. Versuch es gleich noch einmal oder schau in die `/{ command-help }`.

no-thread = Ich kann für diese Partie keinen Thread erstellen: { $reason } Ohne Thread kannst du in jedem Kanal spielen, in dem keine Partie läuft.
no-thread-busy = In diesem Kanal läuft schon eine Partie, und für eine weitere kann ich keinen Thread erstellen: { $reason } Du kannst auch warten, bis die Partie endet, oder einen anderen Kanal nehmen.
no-thread-permission = Ein Admin muss mir hier { $permissions } erlauben.
no-thread-here = In dieser Art von Kanal erlaubt Discord keine Threads.
no-thread-too-often = Discord lässt mich erst nach einer Pause wieder einen erstellen.
no-thread-too-many = Dieser Server hat schon so viele offene Threads, wie Discord erlaubt.

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
permission-attach-files = Dateien anhängen
permission-embed-links = Links einbetten

fen-unreadable = Diese FEN kann ich nicht lesen: { $cause } Eine FEN sieht so aus: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = Sie hat mehr als { $limit } Zeichen.
fen-rank-count = Sie braucht 8 Reihen mit `/` dazwischen, hat aber { $count }.
fen-rank-width = Reihe { $rank } ergibt nicht 8 Felder.
fen-piece = { $letter } ist keine Figur. In einer FEN gelten die englischen Buchstaben K, Q, R, B, N und P.
fen-turn = Die Seite am Zug muss `w` oder `b` sein.
fen-castling = Die Rochaderechte müssen Buchstaben wie `KQkq` oder ein `-` sein.
fen-en-passant = Die Angabe für en passant muss ein Feld oder ein `-` sein.
fen-counters = Sie muss mit zwei ganzen Zahlen bis 65535 enden, und danach darf nichts mehr kommen.
fen-pockets = Die Reserven müssen Buchstaben wie `[QNpp]` sein, ohne König.
fen-checks = Die Schachs müssen wie `3+2` (noch zu geben) oder `+0+1` (gegeben) gezählt sein.
fen-other-variant = Diese Stellung stammt aus der Variante { $variant }. Wähle diese Variante oder gib mir eine andere Stellung.
fen-maybe-horde = Wenn es eine Partie { choice-horde } ist, wähle diese Variante.
fen-link-empty = In diesem Link steht keine Stellung. Öffne die Stellung auf dem Analysebrett der Website, kopiere die **FEN** und gib sie mir.
fen-link-moves = Dieser Link enthält Züge statt einer einzelnen Stellung. Öffne ihn, geh zur gewünschten Stellung, kopiere die **FEN** und gib sie mir.
fen-impossible = Diese Stellung kann in keiner Partie entstehen: { $cause } Korrigiere die FEN und versuch es noch einmal.
impossible-kings = { side } muss genau einen König haben.
impossible-pawn = Auf { $square } steht ein Bauer, aber Bauern stehen nie auf der ersten oder letzten Reihe.
impossible-material = { side } hat mehr Figuren, als selbst die Umwandlung aller acht Bauern ergäbe.
impossible-waiting-in-check = { side } steht im Schach, aber die andere Seite ist am Zug.
impossible-check = Kein einzelner Zug kann all diese Schachgebote gegeben haben.
impossible-castling = { side } darf noch rochieren, aber König oder Turm steht nicht auf dem Ausgangsfeld.
impossible-too-many = Sie hat mehr Figuren, als diese Variante zu Beginn hat.
impossible-horde-king = Weiß hat einen König, aber die Horde hat keinen.
impossible-race-pawn = Auf { $square } steht ein Bauer, aber in { choice-racing-kings } gibt es keine.
impossible-race-check = Ein König steht im Schach, aber in { choice-racing-kings } darf kein Zug Schach geben.
impossible-en-passant = Auf { $square } soll en passant möglich sein, aber über dieses Feld kann gerade kein Bauer gezogen sein.

## Replay

command-replay = nachspielen
    .about = Spiel eine Partie nach: von hier, per Link zu Partie oder Studie, aus PGN oder eingefügten Zügen
    .without-sites = Spiel eine Partie nach: von diesem Server, aus einer PGN-Datei oder aus eingefügten Zügen
command-replay-game = partie
    .about = Nummer oder Link der Partie. Ohne Angabe die letzte Partie in diesem Kanal
command-replay-file = datei
    .about = Eine PGN-Datei mit einer oder mehreren Partien oder ein ZIP-Archiv mit solchen Dateien
command-replay-moves = züge
    .about = Eingefügtes PGN oder nur Züge: 1. e4 e5 2. Sf3

command-replay-message = Nachspielen
command-share = teilen
    .about = Poste eine beendete Partie als GIF, mit einem Thread zum Reden
command-share-game = { command-replay-game }
    .about = Nummer oder Link der Partie. Ohne Angabe deine letzte Partie
    .without-sites = Nummer der Partie. Ohne Angabe deine letzte Partie

share-step-through = Durchspielen
share-kept = Bleibt { $days } Tage gespeichert
share-gone = Eine geteilte Partie bleibt { $days } Tage, außer neuere verdrängen sie (ich behalte { $games } pro Person) oder die Person, die sie geteilt hat, löscht ihre Daten.
share-follows = Deine Partie folgt.
share-no-thread = Die Partie ist geteilt. Für einen Thread dazu brauche ich in diesem Kanal { $permissions }. Ein Admin kann mir das geben.
share-no-game = Du hast noch keine beendete Partie zum Teilen. Spiel eine, oder gib mir die Nummer oder den Link einer Partie.
    .without-sites = Du hast noch keine beendete Partie zum Teilen. Spiel eine, oder gib mir die Nummer einer Partie.
share-too-soon = Diese Partie läuft noch. Teile sie, wenn sie vorbei ist.
share-no-moves = Diese Partie hat keine Züge. Eine Stellung postest du mit `/{ command-diagram }`.
share-whole-study = Diese Studie hat mehrere Kapitel. Gib mir den Link zu einem Kapitel, oder öffne sie mit `/{ command-replay }` und drück auf **{ replay-share }** oder **{ replay-present }**.

replay-variations = In eine Variante wechseln
replay-instead-of = Statt { $played }
replay-other-moves = Andere Züge hier: { $moves }
replay-in-variation = ↳ In der Variante { $first }
replay-variation-cut = Diese Variante bricht ab. { $cause }
replay-to-main-line = Zur Hauptvariante
replay-to-parent-line = Zur vorigen Variante
replay-study = Diese Studie hat { $chapters } Kapitel
replay-choose-chapter = Kapitel wählen
replay-empty-link = Unter diesem Link finde ich weder Züge noch Stellungen.
replay-no-chess = In dieser Nachricht finde ich kein Schach. Ich suche nach dem Link zu einer Partie, nach Zügen, einer FEN oder einer PGN-Datei.
replay-unfetchable = Diese Partie kann ich nicht holen, aber du kannst sie mir bringen.
replay-not-on-lichess = Unter diesem Link hat Lichess keine Partie. Prüfe, ob er vollständig ist und die Groß- und Kleinschreibung stimmt.
replay-study-withheld = Lichess gibt mir diese Studie nicht. Vielleicht ist sie privat oder gelöscht, oder der Export ist nicht erlaubt. Wenn du ihr **PGN** herunterladen kannst, häng es als **{ command-replay-file }** an.
replay-in-play = Diese Partie läuft noch auf Lichess. Aus Fairness öffne ich sie erst, wenn sie vorbei ist.
replay-no-account = chess.com gibt mir Partien nur nach Spieler. Ist es deine, verknüpfe dein Konto mit `/{ command-link }` und versuch es noch einmal. Sonst:
replay-not-recent = Sie ist nicht unter deinen beendeten Partien der letzten { $months } Monate auf chess.com, und andere kann ich nicht nachschlagen. Eine eben beendete erscheint manchmal erst später. So öffnest du sie jetzt:
replay-no-game-there = Dieser Link führt zu keiner Partie, die ich öffnen kann.

replay-first = Anfang
replay-last = Ende
replay-gif = GIF
replay-share = Teilen
replay-present = Vorführen
replay-presented = { $player } führt eine Partie vor.
replay-open = Partie nachspielen
replay-all-games = Alle Partien
replay-jump = Zu einem Zug springen
replay-start = Ausgangsstellung
replay-unnamed = { side }
replay-shared = { $player } hat eine Partie geteilt.
replay-gif-alt = Ein animiertes Schachbrett, auf dem die ganze Partie abläuft.
replay-kept = Bleibt { $hours } Stunden gespeichert
replay-footer = { $games ->
    [one] { replay-kept }
   *[other] Partie { $game } von { $games } · { replay-kept }
}
replay-contents = Wähle die Partie, die du nachspielen willst.
    .title = Diese Datei enthält { $games } Partien
replay-choose = Partie wählen
replay-jump-page = Zu anderen Partien springen
replay-range = Partien { $first } bis { $last }
replay-more-flaws = Hier sind noch mehr Partien mit ⚠️ markiert. Wähle eine, um zu sehen, was daran nicht stimmt.

replay-several-sources = Gib mir nur eines davon: die Nummer einer Partie, eine Datei oder Züge.
replay-no-moves = Darin finde ich keine Züge. Füge PGN ein oder Züge wie `1. e4 e5 2. Sf3`.
replay-link =
    .lichess = Öffne bei der Partie auf Lichess unter dem Analysebrett **Teilen und exportieren** und kopiere das **PGN**. Füge es bei **{ command-replay-moves }** ein oder häng es als **{ command-replay-file }** an.
    .chess-com = Drück bei der Partie auf chess.com auf **Teilen**, wähle **PGN** und kopiere es. Füge es bei **{ command-replay-moves }** ein oder häng es als **{ command-replay-file }** an.
    .other = Von dieser Website kann ich keine Partien holen. Schau auf der Website, wie du die Partie als **PGN** teilen, exportieren oder herunterladen kannst. Füge es bei **{ command-replay-moves }** ein oder häng es als **{ command-replay-file }** an.
replay-download = Ich konnte die Datei nicht von Discord laden. Bitte häng sie noch einmal an.
replay-too-large = Diese Datei ist zu groß: Ich lese höchstens { $limit } MB. Speichere nur die Partien, die du brauchst, in einer kleineren Datei.
replay-too-many = Diese Datei enthält zu viele Partien: Ich lese höchstens { $limit }. Speichere nur die, die du brauchst, in einer kleineren Datei.
replay-no-game = In dieser Datei finde ich keine Schachpartie. Ich brauche PGN, also reinen Text mit Zügen wie `1. e4 e5 2. Sf3`. Jede Schachseite und jedes Schachprogramm kann es speichern.
replay-not-text = Diese Datei ist kein reiner Text, oder sie ist UTF-16 ohne BOM. Ich brauche PGN, gespeichert als UTF-8.
replay-garbled-moves = Diese Datei ist nicht in UTF-8, deshalb kann ich die Buchstaben ihrer Züge nicht sicher lesen. Speichere sie als UTF-8 und häng sie noch einmal an, oder füge die Züge als Text ein.
replay-zip-too-large = Dieses ZIP-Archiv ist entpackt zu groß: Ich lese höchstens { $limit } MB PGN. Häng nur die Partien an, die du brauchst.
replay-zip-too-full = Dieses ZIP-Archiv enthält zu viele Dateien: Ich sehe höchstens { $limit } durch. Häng nur die Partien an, die du brauchst.
replay-zip-encrypted = Dieses ZIP-Archiv ist mit einem Passwort geschützt. Entpacke es und häng die PGN-Datei selbst an.
replay-zip-damaged = Dieses ZIP-Archiv ist beschädigt oder unvollständig. Lade es noch einmal herunter oder häng die PGN-Datei selbst an.
replay-zip-method = Dieses ZIP-Archiv ist mit einem Verfahren gepackt, das ich nicht kenne. Entpacke es und häng die PGN-Datei selbst an.
replay-zip-without-pgn = In diesem ZIP-Archiv endet kein Dateiname auf `.pgn`. Enthält es die Datenbank eines Schachprogramms, speichere die Partien dort als PGN.
replay-gone = Diese Partie habe ich nicht mehr: Dateien, eingefügte Züge und Partien aus Links bewahre ich { $hours } Stunden auf, und höchstens { $files } pro Person. Öffne sie noch einmal mit `/{ command-replay }`.
replay-others = Aus dieser Datei wurde nur eine Partie geteilt. Den Rest sieht nur, wer sie angehängt hat.
replay-mend = Wenn du das korrigieren kannst, gib mir die Partie noch einmal.
replay-open-or-mend = Bis dahin kann ich die Partie öffnen. Willst du sie ganz sehen, korrigiere das und gib sie mir noch einmal.
replay-up-to = Bis dahin öffnen
replay-cut-short = Diese Partie bricht vorzeitig ab. { $cause }
replay-dropped-castling = Die Datei erlaubt eine Rochade, obwohl König oder Turm nicht auf dem Ausgangsfeld steht. Das habe ich weggelassen.
replay-gif-too-long = Diese Partie ist zu lang für ein GIF: Ich animiere höchstens { $limit } Züge. Nachspielen kannst du sie trotzdem.
replay-no-files = Um ein GIF zu senden, brauche ich in diesem Kanal die Berechtigung **{ permission-attach-files }**. Ein Admin kann sie mir geben.
replay-busy = Ich bin gerade mit anderen Dateien und GIFs beschäftigt. Versuch es bitte in einer Minute noch einmal.
replay-no-room = Mein Speicher ist fast voll, deshalb kann ich gerade keine Datei aufbewahren. Partien laufen wie gewohnt weiter.

flaw = Partie { $game }: { $cause }
flaw-comment = Ein Kommentar beginnt mit `{ "{" }`, wird aber nie mit `{ "}" }` geschlossen.
flaw-comment-end = Ein Kommentar endet mit `{ "}" }`, aber davor fehlt das `{ "{" }`.
flaw-brackets = Die Klammern um die Varianten gehen nicht auf.
flaw-too-deep = Die Varianten sind tiefer als { $limit } Ebenen verschachtelt.
flaw-too-long = Sie hat mehr als { $limit } Züge, und weiter lese ich nicht.
flaw-variant = Das ist die Variante { $variant }. Ich kenne nur normales Schach und die Varianten von Lichess.
flaw-no-start = Die Variante { $variant } beginnt mit einer eigenen Stellung, aber der Partie fehlt das FEN-Tag dafür.
flaw-number = In der Datei steht Zug { $found }, wo ich Zug { $due } zähle. Vielleicht fehlen dort Züge oder stehen doppelt, oder es beginnt eine neue Partie.
flaw-first-number = Sie beginnt mit Zug { $found }. Ich brauche die Züge davor oder die Stellung vor diesem Zug als FEN.
flaw-descriptive = { $move } ist beschreibende Notation, und die kann ich nicht lesen. Ich brauche Züge wie `e4` und `Sf3`.
flaw-letters = Die Figurenbuchstaben passen zu mehreren Sprachen und ergeben in jeder eine andere Partie. Nimm die englischen: K, Q, R, B und N.
flaw-unreadable = Ich kann { $move } nicht als Zug lesen.
flaw-null = { $move } ist ein Nullzug, eine Seite setzt also aus. Das ist im Schach nicht erlaubt, deshalb komme ich hier nicht weiter.
flaw-ambiguous = { $move } ist nicht eindeutig. Infrage kommen { $moves }.
flaw-after-end = { $move } ist nicht erlaubt: Die Partie ist schon durch Matt oder Patt beendet.
    .variant = { $move } ist nicht erlaubt: Die Partie ist schon vorbei. { $ending }.
flaw-illegal = { $move } ist nicht erlaubt. Der Hinweis für { side } wäre: „{ $reason }“

refused-may-not-post = In diesem Kanal darfst du nicht schreiben und deshalb auch nichts teilen. Nimm einen, in dem du es darfst.

## Lichess and chess.com. $site is the name of one of them.

site-off = Lichess und chess.com sind bei diesem Bot ausgeschaltet.
site-down = Ich erreiche { $site } gerade nicht. Versuch es bitte später noch einmal.
site-slow = { $site } antwortet gerade zu langsam. Versuch es bitte in einer Minute noch einmal.
site-resting = { $site } möchte eine Pause von meinen Anfragen. Versuch es bitte in { $minutes ->
    [one] einer Minute
   *[other] { $minutes } Minuten
} noch einmal.
site-busy = Ich warte noch darauf, dass { $site } deine früheren Anfragen beantwortet. Versuch es bitte gleich noch einmal.
site-forbidden = { $site } lässt mich das nicht sehen.
site-garbled = { $site } hat eine Antwort geschickt, die ich nicht lesen kann. Versuch es bitte später noch einmal.
site-too-large = { $site } hat mehr geschickt, als ich verarbeiten kann.

lichess-terms = Ihr spielt auf Lichess, mit euren verknüpften Konten. Eure Wertungen dort bleiben gleich.
lichess-suggestion = 💡 Für Blitz ist ein Chat zu langsam. Um auf Lichess zu spielen, stell bei `/{ command-challenge }` die Option **{ command-challenge-on }** auf **{ choice-on-lichess }**.
lichess-ready = { $players }, eure Partie steht auf Lichess bereit: { $link }
lichess-delayed = { $players }, Lichess hat mir noch keinen Link gegeben. Ich versuche es zehn Minuten lang weiter und schicke den Link hierher.
lichess-how = Meldet euch dort mit diesen Konten an. Der Link verfällt { $when }; Züge und Ergebnis hole ich hierher zurück.
lichess-show-up = 👋 Drückt auch auf **{ button-here }**. Lichess sagt mir nicht, wer weggeblieben ist. Kampflos gewinnt also nur, wer sich hier gemeldet hat.
lichess-played = Auf Lichess gespielt: { $link }
lichess-there = Partie { $game } läuft auf Lichess. Ziehen, abbrechen oder aufgeben kannst du dort: <{ $link }>
    .soon = Partie { $game } wird auf Lichess gespielt. Ihr Link ist noch nicht da.
lichess-unlinked = Um auf Lichess zu spielen, verknüpfe zuerst dein Konto mit `/{ command-link }`. Es darf nicht geschlossen oder wegen eines Regelverstoßes markiert sein.
    .other = { $player } hat kein spielberechtigtes Lichess-Konto verknüpft. Das geht mit `/{ command-link }`.
lichess-clock = Diese Bedenkzeit hat Lichess nicht. Möglich sind 15, 30, 45 oder 90 Sekunden oder ganze Minuten, plus bis zu 60 Sekunden pro Zug, oder 1, 2, 3, 5, 7, 10 oder 14 Tage.
lichess-two-clocks = Auf Lichess haben beide dieselbe Bedenkzeit.
lichess-shuffles = Die Startstellung von Schach960 lost Lichess selbst aus, darum gibt es dabei keine eigene Stellung und keine Vorgabe.
lichess-computer = Der Computer spielt nur hier, nicht auf Lichess.
lichess-needs-posts = Eine Partie auf Lichess braucht einen Serverkanal, in dem ich Link und Ergebnis posten darf.
lichess-variant-start = Lichess spielt eine Variante nur aus ihrer Grundstellung, darum gibt es dabei keine eigene Stellung.

## Faults

fault = Tut mir leid, bei mir ist etwas schiefgegangen. Versuch es bitte noch einmal. Wenn du gerade ziehen wolltest, schau zuerst, ob der Zug gespielt wurde.
fault-unreadable = Tut mir leid, Discord hat mir das in einer Form geschickt, die ich nicht lesen kann. Deshalb habe ich nichts getan. Wer mich betreibt, kann den Grund sehen.
fault-not-saved = Tut mir leid, ich komme gerade nicht an meine Daten, deshalb wurde das nicht gespeichert. Sonst ist nichts verloren. Versuch es bitte gleich noch einmal.

## Openings. Each id is made from the beginning of a name in Lichess's list, and the rest of that name stays English.

opening-with-variation = { $family }: { $variation }
opening-alekhine-defense = Aljechin-Verteidigung
opening-amar-opening = Amar-Eröffnung
opening-amazon-attack = Amazonen-Angriff
opening-amsterdam-attack = Amsterdamer Angriff
opening-anderssens-opening = Anderssen-Eröffnung
opening-australian-defense = Australische Verteidigung
opening-barnes-defense = Barnes-Verteidigung
opening-barnes-opening = Barnes-Eröffnung
opening-basque-opening = Baskische Eröffnung
opening-benko-gambit = Wolga-Gambit
opening-benko-gambit-accepted = Angenommenes Wolga-Gambit
opening-benko-gambit-declined = Abgelehntes Wolga-Gambit
opening-benoni-defense = Benoni-Verteidigung
opening-benoni-defense-modern-variation = Moderne Benoni-Verteidigung
opening-benoni-defense-old-benoni = Alt-Benoni-Verteidigung
opening-bird-opening = Bird-Eröffnung
opening-bird-opening-froms-gambit = Bird-Eröffnung: Froms Gambit
opening-bishops-opening = Läuferspiel
opening-bishops-opening-berlin-defense = Läuferspiel: Berliner Verteidigung
opening-blackmar-diemer-gambit = Blackmar-Diemer-Gambit
opening-blackmar-diemer-gambit-accepted = Angenommenes Blackmar-Diemer-Gambit
opening-blackmar-diemer-gambit-declined = Abgelehntes Blackmar-Diemer-Gambit
opening-blumenfeld-countergambit = Blumenfeld-Gambit
opening-blumenfeld-countergambit-accepted = Angenommenes Blumenfeld-Gambit
opening-bogo-indian-defense = Bogoljubow-Indische Verteidigung
opening-bongcloud-attack = Bongcloud-Angriff
opening-borg-defense = Borg-Verteidigung
opening-canard-opening = Canard-Eröffnung
opening-caro-kann-defense = Caro-Kann-Verteidigung
opening-caro-kann-defense-advance-variation = Caro-Kann-Verteidigung: Vorstoßvariante
opening-caro-kann-defense-classical-variation = Caro-Kann-Verteidigung: Klassische Variante
opening-caro-kann-defense-exchange-variation = Caro-Kann-Verteidigung: Abtauschvariante
opening-caro-kann-defense-panov-attack = Caro-Kann-Verteidigung: Panow-Angriff
opening-carr-defense = Carr-Verteidigung
opening-catalan-opening = Katalanische Eröffnung
opening-center-game = Mittelgambit
opening-center-game-accepted = Angenommenes Mittelgambit
opening-clemenz-opening = Clemenz-Eröffnung
opening-colle-system = Colle-System
opening-creepy-crawly-formation = Krabbeltier-Aufbau
opening-czech-defense = Tschechische Verteidigung
opening-danish-gambit = Nordisches Gambit
opening-danish-gambit-accepted = Angenommenes Nordisches Gambit
opening-danish-gambit-declined = Abgelehntes Nordisches Gambit
opening-dory-defense = Döry-Verteidigung
opening-dresden-opening = Dresdner Eröffnung
opening-duras-gambit = Duras-Gambit
opening-dutch-defense = Holländische Verteidigung
opening-east-indian-defense = Ostindische Verteidigung
opening-elephant-gambit = Mittelgambit im Nachzug
opening-english-defense = Englische Verteidigung
opening-english-opening = Englische Eröffnung
opening-english-opening-kings-english-variation = Englische Eröffnung: Sizilianisch im Anzug
opening-english-opening-symmetrical-variation = Englische Eröffnung: Symmetrievariante
opening-english-orangutan = Englischer Orang-Utan
opening-englund-gambit = Englund-Gambit
opening-englund-gambit-declined = Abgelehntes Englund-Gambit
opening-formation = Aufbau
opening-four-knights-game = Vierspringerspiel
opening-four-knights-game-scotch-variation = Schottisches Vierspringerspiel
opening-four-knights-game-spanish-variation = Spanisches Vierspringerspiel
opening-french-defense = Französische Verteidigung
opening-french-defense-advance-variation = Französische Verteidigung: Vorstoßvariante
opening-french-defense-classical-variation = Französische Verteidigung: Klassische Variante
opening-french-defense-exchange-variation = Französische Verteidigung: Abtauschvariante
opening-french-defense-rubinstein-variation = Französische Verteidigung: Rubinstein-Variante
opening-french-defense-tarrasch-variation = Französische Verteidigung: Tarrasch-Variante
opening-french-defense-winawer-variation = Französische Verteidigung: Winawer-Variante
opening-fried-fox-defense = Fried-Fox-Verteidigung
opening-global-opening = Globale Eröffnung
opening-goldsmith-defense = Goldsmith-Verteidigung
opening-grob-opening = Grobs Angriff
opening-grunfeld-defense = Grünfeld-Indische Verteidigung
opening-grunfeld-defense-exchange-variation = Grünfeld-Indische Verteidigung: Abtauschvariante
opening-gunderam-defense = Gunderam-Verteidigung
opening-hippopotamus-defense = Hippopotamus-Verteidigung
opening-horwitz-defense = Horwitz-Verteidigung
opening-hungarian-opening = Ungarische Eröffnung
opening-indian-defense = Indische Verteidigung
opening-indian-defense-budapest-gambit = Budapester Gambit
opening-irish-gambit = Irisches Gambit
opening-italian-game = Italienische Partie
opening-italian-game-classical-variation = Italienische Partie: Klassische Variante
opening-italian-game-evans-gambit = Italienische Partie: Evans-Gambit
opening-italian-game-giuoco-pianissimo = Italienische Partie: Giuoco Pianissimo
opening-italian-game-giuoco-piano = Italienische Partie: Giuoco Piano
opening-italian-game-hungarian-defense = Italienische Partie: Ungarische Verteidigung
opening-italian-game-two-knights-defense = Italienische Partie: Zweispringerspiel im Nachzug
opening-italian-game-two-knights-defense-fried-liver-attack = Zweispringerspiel im Nachzug: Fegatello-Angriff
opening-italian-game-two-knights-defense-knight-attack = Zweispringerspiel im Nachzug: Preußische Partie
opening-italian-game-two-knights-defense-traxler-counterattack = Zweispringerspiel im Nachzug: Traxler-Gegenangriff
opening-kadas-opening = Kádas-Eröffnung
opening-kangaroo-defense = Känguru-Verteidigung
opening-kings-gambit = Königsgambit
opening-kings-gambit-accepted = Angenommenes Königsgambit
opening-kings-gambit-declined = Abgelehntes Königsgambit
opening-kings-gambit-declined-falkbeer-countergambit = Falkbeer-Gegengambit
opening-kings-indian-attack = Königsindischer Angriff
opening-kings-indian-defense = Königsindische Verteidigung
opening-kings-indian-defense-samisch-variation = Königsindische Verteidigung: Sämisch-Variante
opening-kings-knight-opening = Königsspringerspiel
opening-kings-pawn-game = Königsbauernspiel
opening-kings-pawn-game-damiano-defense = Damianos Verteidigung
opening-kings-pawn-game-napoleon-attack = Napoleon-Angriff
opening-kings-pawn-game-wayward-queen-attack = Parham-Angriff
opening-kings-pawn-opening = Königsbauerneröffnung
opening-lasker-simul-special = Laskers Simultan-Spezialität
opening-latvian-gambit = Lettisches Gambit
opening-latvian-gambit-accepted = Angenommenes Lettisches Gambit
opening-lemming-defense = Lemming-Verteidigung
opening-lion-defense = Löwen-Verteidigung
opening-london-system = Londoner System
opening-marienbad-system = Marienbader System
opening-mexican-defense = Mexikanische Verteidigung
opening-mieses-opening = Mieses-Eröffnung
opening-mikenas-defense = Mikėnas-Verteidigung
opening-modern-defense = Moderne Verteidigung
opening-montevideo-defense = Montevideo-Verteidigung
opening-neo-grunfeld-defense = Neo-Grünfeld-Verteidigung
opening-nimzo-indian-defense = Nimzowitsch-Indische Verteidigung
opening-nimzo-indian-defense-classical-variation = Nimzowitsch-Indische Verteidigung: Klassische Variante
opening-nimzo-indian-defense-rubinstein-system = Nimzowitsch-Indische Verteidigung: Rubinstein-System
opening-nimzo-larsen-attack = Nimzowitsch-Larsen-Angriff
opening-nimzowitsch-defense = Nimzowitsch-Verteidigung
opening-old-indian-defense = Altindische Verteidigung
opening-owen-defense = Owen-Verteidigung
opening-paleface-attack = Bleichgesicht-Angriff
opening-petrovs-defense = Russische Verteidigung
opening-petrovs-defense-stafford-gambit = Russische Verteidigung: Stafford-Gambit
opening-philidor-defense = Philidor-Verteidigung
opening-pirc-defense = Pirc-Verteidigung
opening-pirc-defense-austrian-attack = Pirc-Verteidigung: Dreibauernangriff
opening-polish-defense = Polnische Verteidigung
opening-polish-opening = Sokolski-Eröffnung
opening-ponziani-opening = Ponziani-Eröffnung
opening-portuguese-opening = Portugiesische Eröffnung
opening-pseudo-queens-indian-defense = Pseudo-Damenindische Verteidigung
opening-pterodactyl-defense = Pterodaktylus-Verteidigung
opening-queens-gambit = Damengambit
opening-queens-gambit-accepted = Angenommenes Damengambit
opening-queens-gambit-declined = Abgelehntes Damengambit
opening-queens-gambit-declined-albin-countergambit = Albins Gegengambit
opening-queens-gambit-declined-chigorin-defense = Damengambit: Tschigorin-Verteidigung
opening-queens-gambit-declined-exchange-variation = Abgelehntes Damengambit: Abtauschvariante
opening-queens-gambit-declined-ragozin-defense = Abgelehntes Damengambit: Ragosin-Verteidigung
opening-queens-indian-accelerated = Beschleunigtes Damenindisch
opening-queens-indian-defense = Damenindische Verteidigung
opening-queens-pawn = Damenbauernspiel
opening-queens-pawn-game = Damenbauernspiel
opening-rapport-jobava-system = Rapport-Jobava-System
opening-rat-defense = Ratten-Verteidigung
opening-reti-opening = Réti-Eröffnung
opening-richter-veresov-attack = Richter-Weressow-Angriff
opening-robatsch-defense = Robatsch-Verteidigung
opening-rubinstein-opening = Rubinstein-Eröffnung
opening-ruy-lopez = Spanische Partie
opening-ruy-lopez-berlin-defense = Spanische Partie: Berliner Verteidigung
opening-ruy-lopez-classical-variation = Spanische Partie: Klassische Variante
opening-ruy-lopez-closed = Spanische Partie: Geschlossene Verteidigung
opening-ruy-lopez-exchange-variation = Spanische Partie: Abtauschvariante
opening-ruy-lopez-marshall-attack = Spanische Partie: Marshall-Angriff
opening-ruy-lopez-morphy-defense = Spanische Partie: Morphy-Verteidigung
opening-ruy-lopez-open = Spanische Partie: Offene Verteidigung
opening-ruy-lopez-schliemann-defense = Spanische Partie: Jänisch-Gambit
opening-ruy-lopez-steinitz-defense = Spanische Partie: Steinitz-Verteidigung
opening-saragossa-opening = Saragossa-Eröffnung
opening-scandinavian-defense = Skandinavische Verteidigung
opening-scandinavian-defense-modern-variation = Skandinavische Verteidigung: Moderne Variante
opening-scotch-game = Schottische Partie
opening-scotch-game-scotch-gambit = Schottisches Gambit
opening-semi-slav-defense = Halbslawische Verteidigung
opening-semi-slav-defense-accepted = Angenommene Halbslawische Verteidigung
opening-sicilian-defense = Sizilianische Verteidigung
opening-sicilian-defense-accelerated-dragon = Sizilianische Verteidigung: Beschleunigter Drachen
opening-sicilian-defense-alapin-variation = Sizilianische Verteidigung: Alapin-Variante
opening-sicilian-defense-classical-variation = Sizilianische Verteidigung: Klassische Variante
opening-sicilian-defense-closed = Sizilianische Verteidigung: Geschlossene Variante
opening-sicilian-defense-dragon-variation = Sizilianische Verteidigung: Drachenvariante
opening-sicilian-defense-kan-variation = Sizilianische Verteidigung: Paulsen-Variante
opening-sicilian-defense-lasker-pelikan-variation = Sizilianische Verteidigung: Lasker-Pelikan-Variante
opening-sicilian-defense-moscow-variation = Sizilianische Verteidigung: Moskauer Variante
opening-sicilian-defense-najdorf-variation = Sizilianische Verteidigung: Najdorf-Variante
opening-sicilian-defense-nyezhmetdinov-rossolimo-attack = Sizilianische Verteidigung: Rossolimo-Variante
opening-sicilian-defense-open = Sizilianische Verteidigung: Offene Variante
opening-sicilian-defense-scheveningen-variation = Sizilianische Verteidigung: Scheveninger Variante
opening-sicilian-defense-smith-morra-gambit = Sizilianische Verteidigung: Morra-Gambit
opening-sicilian-defense-taimanov-variation = Sizilianische Verteidigung: Taimanow-Variante
opening-slav-defense = Slawische Verteidigung
opening-slav-indian = Slawisch-Indische Verteidigung
opening-sodium-attack = Durkin-Eröffnung
opening-st-george-defense = St.-Georg-Verteidigung
opening-tarrasch-defense = Tarrasch-Verteidigung
opening-three-knights-opening = Dreispringerspiel
opening-torre-attack = Torre-Angriff
opening-trompowsky-attack = Trompowsky-Angriff
opening-valencia-opening = Valencia-Eröffnung
opening-van-geet-opening = Van-Geet-Eröffnung
opening-vant-kruijs-opening = Van-’t-Kruijs-Eröffnung
opening-vienna-gambit = Wiener Gambit
opening-vienna-game = Wiener Partie
opening-vulture-defense = Geier-Verteidigung
opening-wade-defense = Wade-Verteidigung
opening-ware-defense = Ware-Verteidigung
opening-ware-opening = Ware-Eröffnung
opening-yusupov-rubinstein-system = Jussupow-Rubinstein-System
opening-zaire-defense = Zaire-Verteidigung
opening-zukertort-defense = Zukertort-Verteidigung
opening-zukertort-opening = Zukertort-Eröffnung

## The pages of /rules

lesson-board =
    Weiß und Schwarz ziehen abwechselnd. **Weiß beginnt**, und niemand darf aussetzen.

    Das Eckfeld vorn rechts ist für beide Seiten hell. In den Ecken stehen die Türme, daneben die Springer und dann die Läufer. Die Dame steht auf ihrer eigenen Farbe, der König neben ihr. Davor stehen die Bauern.

    Jedes Feld hat einen **Namen**: Er besteht aus dem Buchstaben seiner Linie (senkrecht) und der Zahl seiner Reihe (waagerecht). Beides steht am Rand. Der weiße König beginnt auf e1, der schwarze auf e8.
    .title = Das Brett
lesson-goal =
    Du gewinnst, wenn du den anderen König so angreifst, dass er keinen Ausweg mehr hat. Das ist **Schachmatt**.

    Hier greift die weiße Dame den schwarzen König an. Er kann nicht fliehen und sie auch nicht schlagen, weil der Läufer sie deckt. Weiß hat gewonnen!
    .title = Das Ziel
lesson-king =
    Der König zieht **ein Feld** weit in jede Richtung. Die Punkte zeigen, wohin er kann.

    Er ist deine wichtigste Figur und darf deshalb nie ein Feld betreten, das angegriffen ist.
    .title = Der König
lesson-queen =
    Die Dame zieht **beliebig weit** in gerader Linie: vorwärts, rückwärts, seitwärts oder diagonal. Über Figuren springen kann sie nicht.

    Sie ist die stärkste Figur und etwa 9 Bauern wert.
    .title = Die Dame
lesson-rook =
    Der Turm zieht beliebig weit **vorwärts, rückwärts oder seitwärts**. Über Figuren springen kann er nicht.

    Er ist etwa 5 Bauern wert.
    .title = Der Turm
lesson-bishop =
    Der Läufer zieht beliebig weit **diagonal**. Er kann nicht über Figuren springen und bleibt immer auf Feldern derselben Farbe.

    Er ist etwa 3 Bauern wert.
    .title = Der Läufer
lesson-knight =
    Der Springer zieht in **L-Form**: zwei Felder in eine Richtung, dann eines zur Seite. Als einzige Figur **springt** er über andere hinweg.

    Er ist etwa 3 Bauern wert.
    .title = Der Springer
lesson-pawn =
    Ein Bauer zieht **ein Feld vorwärts** und nie zurück. Bei seinem ersten Zug darf er auch zwei Felder ziehen, wie der Bauer auf c2.

    Er **schlägt ein Feld diagonal nach vorn**, nie geradeaus. Der Bauer auf f4 kann nach f5 ziehen oder auf e5 oder g5 schlagen.
    .title = Der Bauer
lesson-capturing =
    Zum Schlagen ziehst du auf ein Feld, auf dem eine gegnerische Figur steht. Sie wird vom Brett genommen. Du musst aber nicht schlagen, wenn du nicht willst.

    Dieser Turm kann den eingekreisten Läufer schlagen. Den eigenen Bauern darf er nicht schlagen, und an keinem der beiden kommt er vorbei.
    .title = Schlagen
lesson-castling =
    Einmal pro Partie darf dein König **zwei Felder** in Richtung eines Turms ziehen. Der Turm springt dann über ihn und stellt sich daneben. Hier kann der König nach g1 oder c1 rochieren.

    Rochieren darfst du nur, wenn:
    - der König und dieser Turm noch nie gezogen haben,
    - nichts zwischen ihnen steht,
    - der König nicht im Schach steht und kein angegriffenes Feld überquert oder betritt.
    .title = Die Rochade
lesson-en-passant =
    Zieht ein gegnerischer Bauer zwei Felder vor und landet **direkt neben deinem Bauern**, darfst du ihn schlagen, als wäre er nur ein Feld gezogen. Das geht nur **sofort**, also im nächsten Zug.

    Schwarz hat gerade von d7 nach d5 gezogen. Der weiße Bauer kann nach d6 ziehen und diesen Bauern vom Brett nehmen.
    .title = En passant
lesson-promotion =
    Erreicht ein Bauer die letzte Reihe, wird er zu **Dame, Turm, Läufer oder Springer**. Du hast die Wahl! So kannst du sogar zwei oder mehr Damen haben.

    Diesem Bauern fehlt nur noch ein Schritt.
    .title = Die Umwandlung
lesson-check =
    Ein angegriffener König steht **im Schach** und muss sofort gerettet werden. Dafür gibt es drei Wege:
    - mit dem König auf ein sicheres Feld ziehen,
    - eine Figur dazwischenstellen,
    - den Angreifer schlagen.

    Hier kann der König ausweichen, oder der Springer stellt sich auf e4 dazwischen.
    .title = Schach
lesson-checkmate =
    Steht ein König im Schach und ist nicht mehr zu retten, ist er **schachmatt**. Die Partie ist vorbei, und wer mattgesetzt hat, gewinnt.

    Der Turm gibt dem schwarzen König Schach. Die eigenen Bauern versperren dem König den Weg, und keine Figur kann dazwischenziehen oder den Turm schlagen.
    .title = Schachmatt
lesson-stalemate =
    Bist du am Zug und **stehst nicht im Schach, hast aber keinen erlaubten Zug**, ist das Patt. Die Partie ist remis, also unentschieden.

    Schwarz ist am Zug. Der König steht sicher, aber die Dame greift alle Felder um ihn herum an.
    .title = Remis: Patt
lesson-repetition =
    Steht **dieselbe Stellung dreimal** auf dem Brett, mit derselben Seite am Zug und denselben möglichen Zügen, ist die Partie remis. Beim zweiten Mal warne ich dich.

    Hier sind beide Springer zweimal hin- und hergesprungen.
    .title = Remis: Stellungswiederholung
lesson-perpetual-check =
    Gibt eine Seite **mit jedem Zug Schach**, bis dieselbe Stellung dreimal auf dem Brett stand, ist die Partie remis. Das kann dich retten, wenn du auf Verlust stehst!

    Die weiße Dame gibt immer wieder von e8 und h5 aus Schach, und der König kann sich nicht verstecken.
    .title = Remis: Dauerschach
lesson-material =
    Hat **keine Seite mehr genug Figuren zum Mattsetzen**, ist die Partie remis.

    Das ist der Fall, wenn nur die Könige übrig sind, oder die Könige und ein Läufer oder Springer, oder die Könige und Läufer, die alle auf derselben Feldfarbe ziehen.
    .title = Remis: zu wenige Figuren
lesson-fifty-moves =
    Machen beide Seiten je **50 Züge, ohne zu schlagen oder einen Bauern zu ziehen**, ist die Partie remis. Zehn Züge vorher warne ich dich.

    Hier haben beide außer dem König nur noch einen Turm, und niemand kommt voran.
    .title = Remis: 50 Züge
lesson-agreement =
    Ihr könnt euch jederzeit **auf Remis einigen**. Drück auf **{ button-offer-draw }** oder nutze `/{ command-draw }`. Dein Gegner kann annehmen, ablehnen oder einfach ziehen.

    Oft einigt man sich, wenn niemand mehr einen Weg zum Sieg sieht, so wie hier.
    .title = Remis: Einigung
lesson-notation =
    Ein Zug besteht aus dem Buchstaben der Figur und dem Namen ihres Zielfelds. Hier hat Weiß `Sf3` gespielt.

    - **K** König, **D** Dame, **T** Turm, **L** Läufer, **S** Springer. Ein Bauer braucht keinen Buchstaben: `e4`.
    - `x` steht für Schlagen, `+` für Schach und `#` für Matt. Du darfst sie weglassen.
    - `O-O` ist die kurze Rochade, `O-O-O` die lange und `e8=D` eine Umwandlung.

    Auch `/{ command-move } g1 f3` und `/{ command-move } Springer f3` funktionieren. Oder drück einfach auf **{ button-move }**.
    .title = Züge schreiben
lesson-variants =
    Eine **Variante** ist Schach mit ein paar geänderten Regeln. Was ihre Seiten nicht erwähnen, bleibt wie im normalen Schach.

    Wähle sie bei **{ command-challenge-variant }** in `/{ command-challenge }` oder `/{ command-computer }`. Jede hat ihre eigene Wertung, nur Schach960 teilt sich die normale.
    .title = Varianten
    .pick = Wähle eine Variante
lesson-chess960 =
    Die Figuren hinter den Bauern sind **gemischt**, für beide Seiten gleich. Die Läufer stehen auf verschiedenen Farben, der König zwischen den Türmen.

    Die Rochade endet wie immer: König auf g1 und Turm auf f1, oder König auf c1 und Turm auf d1. Schwarz macht dasselbe auf der 8. Reihe.
    .title = { choice-chess960 }
lesson-king-of-the-hill =
    Die vier Felder in der Mitte, d4, e4, d5 und e5, sind der **Hügel**. Bring deinen König dorthin, und du gewinnst sofort. Auch Matt gewinnt.

    Ein König darf auch hier nie ins Schach ziehen. Selbst ein König allein kann gewinnen, also gibt es kein Remis aus Mangel an Figuren.

    Hier hat der weiße König e4 betreten. Weiß hat gewonnen!
    .title = { choice-king-of-the-hill }
lesson-three-check =
    Gib **dreimal Schach**, und du gewinnst. Auch Matt gewinnt. Ein Doppelschach zählt nur einmal.

    Die Scheiben neben dem Brett zeigen, wie oft jede Seite Schach gegeben hat. Hier hat Weiß zwei und braucht nur noch eines.
    .title = { choice-three-check }
lesson-racing-kings =
    Es gibt keine Bauern, und beide Seiten starten nebeneinander. **Der erste König auf der 8. Reihe gewinnt.**

    Niemand darf Schach geben, und kein König darf ins Schach ziehen. Bewache also mit deinen Figuren die Felder, die der andere König braucht.
    .title = { choice-racing-kings }
lesson-racing-kings-2 =
    Weiß beginnt, darum hat Schwarz einen letzten Zug. Kommt der weiße König zuerst an und der schwarze **gleich im nächsten Zug**, ist die Partie remis.

    Hier ist Weiß im Ziel, und Schwarz kann mit einem Zug nach a8, b8 oder c8 noch remisieren.
    .title = { choice-racing-kings }: das Ziel
lesson-horde =
    Weiß hat **36 Bauern und keinen König**, Schwarz die übliche Armee.

    Weiß gewinnt durch Matt. Schwarz gewinnt, wenn alle weißen Steine geschlagen sind, auch die umgewandelten. Kann eine Seite nicht ziehen und steht nicht im Schach, ist die Partie remis.
    .title = { choice-horde }
lesson-horde-2 =
    Ein weißer Bauer auf der 1. oder 2. Reihe darf **zwei Felder** ziehen. Nach zwei Feldern von der 1. Reihe aus kann er nicht en passant geschlagen werden.

    Umgewandelt wird wie immer auf der 8. Reihe. Hier darf der Bauer von c1 nach c2 oder c3.
    .title = { choice-horde }: die Bauern
lesson-antichess =
    Du gewinnst, wenn du **alle Figuren verlierst** oder nicht mehr ziehen kannst.

    Wenn du schlagen kannst, **musst du es tun**. Geht es auf mehrere Arten, wählst du. Hier hat Weiß nur einen Zug: Der Läufer muss den Bauern auf b5 schlagen.
    .title = { choice-antichess }
lesson-antichess-2 =
    Der König ist **eine gewöhnliche Figur**. Er kann geschlagen werden, und die Partie geht weiter. Es gibt kein Schach und keine Rochade.

    Ein Bauer darf auch zum König werden. Hier ist das gerade auf d8 geschehen.
    .title = { choice-antichess }: der König
lesson-atomic =
    Jedes Schlagen ist eine **Explosion**. Sie entfernt die geschlagene Figur, die schlagende und alle auf den acht Feldern ringsum, außer Bauern.

    Sprenge den anderen König, und du gewinnst, selbst wenn du im Schach stehst. Auch Matt gewinnt.

    Hier hat ein Springer den Bauern auf f7 geschlagen, und der schwarze König daneben ist explodiert.
    .title = { choice-atomic }
lesson-atomic-2 =
    Den eigenen König darfst du nie sprengen. Darum **schlägt ein König nie**, und du kannst nichts schlagen, was neben deinem König steht.

    Die Könige dürfen sich berühren. Solange sie das tun, **steht keiner im Schach**, denn wer einen schlüge, sprengte beide. Hier gibt der Turm kein Schach.
    .title = { choice-atomic }: die Könige
lesson-crazyhouse =
    Eine Figur, die du schlägst, wechselt die Farbe und kommt in deine **Reserve** neben dem Brett. Statt zu ziehen, darfst du eine Figur aus der Reserve auf ein freies Feld **einsetzen**.

    Hier hat Weiß eine Dame und einen Bauern, Schwarz einen Springer und einen Bauern. Schreib `S@f3`, für einen Bauern `@e4`, oder drück einfach **{ button-move }**.
    .title = { choice-crazyhouse }
lesson-crazyhouse-2 =
    Eine eingesetzte Figur darf ein Schach abwehren, Schach geben und sogar mattsetzen, wie dieser Springer auf f7.

    Bauern dürfen nicht auf die 1. oder 8. Reihe gesetzt werden. Eine umgewandelte Figur wird wieder zum Bauern, wenn sie geschlagen wird. Es gibt kein Remis nach 50 Zügen oder aus Mangel an Figuren.
    .title = { choice-crazyhouse }: Einsetzen

## Moves

typed =
    .king = König Koenig
    .queen = Dame Königin Koenigin
    .rook = Turm
    .bishop = Läufer Laeufer
    .knight = Springer Pferd Gaul
    .pawn = Bauer Bauern
    .takes = schlägt schlaegt schlage schlagen schlag nimmt nimm nehme nehmen
    .drop = einsetzen eingesetzt Reserve
    .put = setze setzen setz
    .drop-filler = aus ein einem
    .castle = Rochade rochieren rochiert rochiere
    .kingside = kurz kurze kurzen klein kleine kleinen Königsflügel Koenigsfluegel Königsseite Koenigsseite
    .queenside = lang lange langen groß große großen gross grosse grossen Damenflügel Damenfluegel Damenseite
    .pass = passe passen aussetzen
    .filler = von nach auf zieht ziehe ziehen geht der die den dem das mit wird zu zur zum in im und ich mein meine meinen meinem meiner eine einen Umwandlung umwandeln en-passant Vorbeigehen Schach matt Schachmatt

typed-time =
    .seconds = Sekunde Sekunden Sek
    .minutes = Minute Minuten Min
    .hours = Stunde Stunden Std
    .days = Tag Tage Tagen
    .off = aus ohne keine unbegrenzt
    .today = heute
    .tomorrow = morgen
    .overmorrow = übermorgen uebermorgen
    .monday = Montag Mo
    .tuesday = Dienstag Di
    .wednesday = Mittwoch Mi
    .thursday = Donnerstag Do
    .friday = Freitag Fr
    .saturday = Samstag Sonnabend Sa
    .sunday = Sonntag So
    .in = in
    .at = um ab
    .oclock = Uhr
    .morning = morgens früh vormittags Vormittag
    .afternoon = nachmittags Nachmittag
    .evening = abends Abend
    .noon = Mittag mittags
    .midnight = Mitternacht
    .months = Januar Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober Okt, November, Dezember Dez
    .move = Zug
    .next = nächste nächsten nächster naechste naechsten naechster kommenden
    .filler = am und ein eine einer einem einen diesen dieser pro je Zeit

spoken-move = { piece } von { $from } nach { $to }
spoken-capture = { piece } von { $from } schlägt { $victim } auf { $to }
spoken-en-passant = Bauer von { $from } schlägt auf { $to } en passant
spoken-drop = { piece } aus der Reserve nach { $to }
spoken-promotion = { $move }, Umwandlung in { $piece }
spoken-castling = { $wing ->
    [kingside] kurze Rochade
   *[queenside] lange Rochade
}
piece-object = { piece.accusative }

suggest-empty = Schreib deinen Zug oder wähle unten einen
suggest-unfinished = schreib weiter oder wähle unten einen Zug
suggest-unreadable = das kann ich noch nicht als Zug lesen
suggest-illegal = nicht erlaubt: absenden, um den Grund zu sehen
suggest-ambiguous = nicht eindeutig: wähle unten deinen Zug
suggest-unsure = prüf unten, ob das dein Zug ist
suggest-no-game = Hier läuft keine Partie
suggest-onlooker = Du spielst in dieser Partie nicht mit
suggest-elsewhere = Du spielst woanders: absenden für den Link
suggest-not-your-turn = Du bist noch nicht am Zug

misread-too-long = Das ist zu lang für einen Zug: Ich lese höchstens { $limit } Zeichen. Schreib zum Beispiel `{ $move }`.
misread-unreadable =
    Das kann ich nicht als Zug lesen. Schreib, wo die Figur steht und wohin sie soll, etwa `{ $squares }`. Auch `{ $short }` oder `{ $long }` geht.
    Die Linien heißen a bis h, die Reihen 1 bis 8.
misread-pass = Im Schach kannst du nicht aussetzen: Du musst ziehen.
    .game = { misread-pass } Willst du nicht weiterspielen, nutze `/{ command-draw }` oder `/{ command-resign }`.
misread-withheld = Discord hat mir deine Antwort nicht gezeigt. Antworte auf diese Zeile mit deinem Zug, etwa { $move }, und lass die Erwähnung an. Oder nutze `/{ command-move }`.
misread-illegal = Dieser Zug ist in dieser Stellung nicht erlaubt. Schau aufs Brett und versuch einen anderen.
misread-which = Damit können mehrere Züge gemeint sein. Welchen meinst du?
misread-unsure = Ich bin nicht sicher, ob ich dich verstanden habe. Wenn das dein Zug ist, drück auf den Button.
misread-letters = Dieser Buchstabe bedeutet je nach Sprache etwas anderes. Wähle deine Buchstaben mit `/{ command-settings } { command-settings-notation }`, dann muss ich nicht mehr nachfragen.
misread-descriptive = Das sieht nach der beschreibenden Notation aus alten Büchern aus, und die kann ich nicht lesen. Schreib, wo die Figur steht und wohin sie soll, etwa `{ $squares }`. Auch `{ $short }` oder `{ $long }` geht.
misread-promotion = Dein Bauer erreicht die letzte Reihe! In welche Figur willst du ihn umwandeln?
misread-dots = Die Punkte zeigen, wohin { piece.your } auf { $square } ziehen kann.
misread-marked = Das rot leuchtende Feld ist { $square }.
misread-near = Du kannst stattdessen unten einen Zug wählen.
misread-drop = Eine Figur aus deiner Reserve setzt du so ein: `{ $move }`.

your-piece = { $role ->
    [queen] Deine
   *[other] Dein
} { piece } auf { $square }
own-piece = { $role ->
    [queen] deine eigene
   *[other] dein eigener
} { piece } auf { $square }
their-piece = { piece.the } auf { $square }
no-piece = { $role ->
    [queen] keine
   *[other] keinen
} { piece.accusative }

how-it-moves = { $role ->
    [king] Der König zieht nur ein Feld weit, in jede Richtung.
    [queen] Die Dame zieht in gerader Linie: vorwärts, rückwärts, seitwärts oder diagonal.
    [rook] Ein Turm zieht gerade: vorwärts, rückwärts oder seitwärts, aber nie diagonal.
    [bishop] Ein Läufer zieht nur diagonal und bleibt deshalb immer auf Feldern derselben Farbe.
    [knight] Ein Springer zieht in L-Form: zwei Felder in eine Richtung, dann eines zur Seite.
   *[pawn] Ein Bauer zieht geradeaus und schlägt ein Feld diagonal nach vorn.
}

illegal-none = Du hast { no-piece } auf dem Brett.
illegal-none-in-file = Du hast { no-piece } auf der { $file }-Linie.
illegal-none-in-rank = Du hast { no-piece } auf der { $rank }. Reihe.
illegal-none-on-square = Du hast { no-piece } auf { $square }.
illegal-empty = Auf { $from } steht keine Figur. Schreib zuerst das Feld, auf dem deine Figur steht, dann ihr Zielfeld.
illegal-opponents = Das geht nicht, denn { $culprit } gehört deinem Gegner. Du spielst mit { side }.
illegal-already-there = { $piece } steht schon dort. Schreib das Feld, auf das die Figur ziehen soll.
illegal-own-piece = { $piece } kann nicht dorthin: Da steht { $culprit }, und eigene Figuren darfst du nicht schlagen.
illegal-not-its-way = { $piece } kommt nicht in einem Zug nach { $to }. { how-it-moves }
illegal-none-reaches = { $role ->
    [queen] Keine
   *[other] Keiner
} deiner { piece.plural } kommt in einem Zug nach { $to }. { how-it-moves }
illegal-blocked = { $piece } kommt nicht nach { $to }, weil { $culprit } im Weg steht. Nur ein Springer kann über Figuren springen.
illegal-pawn-backwards = { $piece } kann nicht nach { $to }. Ein Bauer zieht nie zurück, nur vorwärts.
illegal-pawn-too-far = { $piece } kommt nicht bis { $to }. Ein Bauer zieht ein Feld vorwärts, nur bei seinem ersten Zug auch zwei.
    .variant = { $piece } kann nicht bis { $to } ziehen. Ein Bauer zieht ein Feld vor, und zwei nur von den ersten beiden eigenen Reihen aus.
illegal-pawn-ahead = { $piece } kann nicht nach { $to }, weil { $culprit } im Weg steht. Ein Bauer schlägt nie geradeaus, nur diagonal.
illegal-nothing-to-capture = { $piece } hat auf { $to } nichts zu schlagen. Diagonal zieht ein Bauer nur, wenn er schlägt.
illegal-no-en-passant = { $piece } kann den Bauern auf { $pawn } nicht en passant schlagen. Das geht nur direkt nach dem Doppelschritt eines Bauern.
illegal-en-passant-lapsed = Es ist zu spät, den Bauern auf { $pawn } en passant zu schlagen. Das geht nur sofort, im Zug direkt nach seinem Doppelschritt.
illegal-no-double-step = Du kannst den Bauern auf { $pawn } nicht en passant schlagen, weil er nicht mit einem Doppelschritt dorthin gekommen ist.
illegal-no-promotion = { $piece } kann auf { $to } nicht zu einer anderen Figur werden. Das kann nur ein Bauer, der die letzte Reihe erreicht.
illegal-promotion-to = { $role ->
    [king] Ein Bauer kann nicht zum König werden.
   *[pawn] Auf der letzten Reihe kann ein Bauer kein Bauer bleiben.
} Wähle Dame, Turm, Läufer oder Springer.
    .antichess = Auf der letzten Reihe kann ein Bauer kein Bauer bleiben. Wähle Dame, Turm, Läufer, Springer oder König.
illegal-in-check = Dein König steht im Schach: Ihn greift { $culprit } an, und dieser Zug rettet ihn nicht. Zieh mit dem König weg, schlag den Angreifer oder stell eine Figur dazwischen.
    .atomic = Dein König steht im Schach (Angreifer: { $culprit }), und dieser Zug rettet ihn nicht. Wehre das Schach ab oder sprenge den anderen König.
illegal-in-close-check = Dein König steht im Schach: Ihn greift { $culprit } an, und dieser Zug rettet ihn nicht. Zieh mit dem König weg oder schlag den Angreifer.
illegal-in-double-check = Dein König steht im Doppelschach, denn { $culprit } greifen ihn zugleich an. Da hilft nur ein Königszug.
illegal-pinned = { $piece } ist an deinen König gefesselt. Stünde die Figur auf { $to }, würde ihn { $culprit } angreifen.
illegal-attacked = Dein König kann nicht nach { $to }: Dort würde ihn { $culprit } angreifen. Ein König darf nie ins Schach ziehen.
illegal-kings-touch = Dein König kann nicht nach { $to }, neben den anderen König. Zwei Könige stehen nie direkt nebeneinander.
illegal-en-passant-exposes = Hier kannst du nicht en passant schlagen: Wären beide Bauern aus dem Weg, würde { $culprit } deinen König angreifen.
illegal-gives-check = { $piece } kann nicht nach { $to }, denn das gäbe Schach. In { choice-racing-kings } darf kein Zug Schach geben.
illegal-must-capture = Du musst schlagen. { $piece } kann auf { $square } schlagen.
illegal-king-captures = Ein König schlägt hier nie: Er würde sich selbst sprengen.
illegal-explodes-own-king = { $piece } kann nicht auf { $to } schlagen: Das würde deinen eigenen König sprengen.
illegal-explosion-exposes = { $piece } kann nicht auf { $to } schlagen: Nach der Explosion würde { $culprit } deinen König angreifen.
illegal-game-over = In dieser Stellung ist die Partie schon vorbei.
no-drop-here = Figuren einsetzen kannst du nur in { choice-crazyhouse }.
no-drop-pocket = Du hast { no-piece } in deiner Reserve.
no-drop-occupied = Dort kannst du nichts einsetzen: Da steht { $culprit }. Das Feld muss frei sein.
no-drop-pawn = Ein Bauer darf nicht auf die erste oder letzte Reihe gesetzt werden.
no-drop-in-check = Dein König steht im Schach (Angreifer: { $culprit }), und eine Figur auf { $to } rettet ihn nicht.

no-castling = Die { $wing ->
    [kingside] kurze
   *[queenside] lange
} Rochade
no-castling-right = { no-castling } ist für dich in dieser Partie nicht möglich. Dafür brauchst du einen König und einen Turm, die noch nie gezogen haben.
no-castling-variant = In dieser Variante kannst du nicht rochieren.
no-castling-horde = Die Horde hat keinen König und kann deshalb nicht rochieren.
no-castling-twice = Du hast schon rochiert. Jede Seite darf das nur einmal pro Partie.
no-castling-king-moved = Du kannst nicht rochieren, weil dein König schon gezogen hat. Es hilft auch nicht, wenn er auf sein Feld zurückkehrt.
no-castling-rook-moved = { no-castling } geht nicht, weil dein Turm von { $square } schon gezogen hat. Es hilft auch nicht, wenn er auf sein Feld zurückkehrt.
no-castling-rook-captured = { no-castling } geht nicht, weil dein Turm auf { $square } geschlagen wurde.
    .atomic = { no-castling } geht nicht, weil dein Turm auf { $square } gesprengt wurde.
no-castling-in-check = Du kannst nicht rochieren, solange dein König im Schach steht: Ihn { $count ->
    [one] greift
   *[other] greifen
} { $culprit } an. Wehr das Schach anders ab.
no-castling-blocked = { no-castling } geht noch nicht, weil { $culprit } im Weg { $count ->
    [one] steht
   *[other] stehen
}. Die Felder zwischen König und Turm müssen frei sein, ebenso ihre Zielfelder.
no-castling-crosses = { no-castling } geht gerade nicht: Dein König müsste über { $square }, und { $culprit } greift dieses Feld an. Ein König darf nicht durchs Schach ziehen.
no-castling-lands = { no-castling } geht gerade nicht: Dein König käme auf { $square } an, wo ihn { $culprit } angreifen würde. Ein König darf nie ins Schach ziehen.
