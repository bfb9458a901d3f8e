### Čeština. Model-translated; en.ftl explains the variables.
###
### Players are addressed as "ty". Their gender is unknown and their names cannot be declined, so sentences about
### them keep to the present tense and the nominative.

discord-locales = cs
language-name = Čeština
list-and = { $most } a { $last }
way-to-start = { $chat ->
    [direct] `/{ command-computer }`
   *[server] `/{ command-challenge }`
}

side = { $color ->
    [white] bílý
   *[black] černý
}
    .title = { $color ->
        [white] Bílý
       *[black] Černý
    }
    .accusative = { $color ->
        [white] bílého
       *[black] černého
    }
winner = { $winner ->
    [white] Bílý
   *[black] Černý
}
piece = { $role ->
    [king] král
    [queen] dáma
    [rook] věž
    [bishop] střelec
    [knight] jezdec
   *[pawn] pěšec
}
    .plural = { $role ->
        [king] králové
        [queen] dámy
        [rook] věže
        [bishop] střelci
        [knight] jezdci
       *[pawn] pěšci
    }
    .accusative = { $role ->
        [king] krále
        [queen] dámu
        [rook] věž
        [bishop] střelce
        [knight] jezdce
       *[pawn] pěšce
    }
piece-title = { $role ->
    [king] Král
    [queen] Dáma
    [rook] Věž
    [bishop] Střelec
    [knight] Jezdec
   *[pawn] Pěšec
}
anonymous = Anonym
date-format = %-d. %-m. %Y
page = Strana { $page }
page-of = Strana { $page }/{ $pages }

## Commands

command-challenge = výzva
    .about = Vyzvi někoho na partii šachu
command-challenge-opponent = soupeř
    .about = S kým chceš hrát. Když nikoho nevybereš, může přijmout kdokoli
command-challenge-color = barva
    .about = Tvoje barva. Když si nevybereš, rozhodne los
command-challenge-time = čas
    .about = Třeba 10+5, 3d na tah, nebo 2+0/10+5 pro tebe a pro soupeře. Jinak se hraje bez hodin
command-challenge-variant = varianta
    .about = Běžné šachy, nebo hra s jinými pravidly, třeba Šachy 960 nebo Crazyhouse
command-challenge-rated = hodnocená
    .about = Zda výsledek změní váš rating
command-challenge-fen = fen
    .about = Začít z této pozice: FEN, řádek EPD nebo odkaz s pozicí z Lichess či chess.com
command-challenge-thread = vlákno
    .about = Hrát v novém vlákně
command-challenge-odds = handicap
    .about = Figura, bez které budeš hrát, aby se síly vyrovnaly
command-challenge-on = kde
    .about = Kde hrát. Na bleskovky se hodí Lichess, s propojenými účty
command-move = tah
    .about = Zahraj svůj tah
command-move-move = tah
    .about = Třeba e4, Jf3, g1f3 nebo O-O
command-premove = předtah
    .about = Připrav si tah, zatímco soupeř přemýšlí
command-premove-moves = tahy
    .about = Jeden tah, nebo dvojice soupeřův tah a odpověď: c5 Jf3 d6 d4. Bez něj uvidíš ten svůj
command-resign = vzdát
    .about = Hned vzdej tuto partii
command-abort = zrušit
    .about = Ukonči partii bez výsledku, dokud netáhli oba hráči
command-draw = remíza
    .about = Nabídni remízu, nebo přijmi tu nabídnutou
command-takeback = vrátit
    .about = Požádej o vrácení svého posledního tahu, nebo ho dovol soupeři
command-claim = kontumace
    .about = Vyhraj partii bez hodin, ve které soupeř týden netáhl
command-board = šachovnice
    .about = Ukaž znovu šachovnici
command-fen = fen
    .about = Vypiš pozici jako FEN
command-fen-game = partie
    .about = Číslo partie. Jinak partie v tomto kanálu
command-pgn = pgn
    .about = Stáhni partii jako soubor PGN
command-pgn-game = partie
    .about = { command-fen-game.about }
command-games = partie
    .about = Vypiš své partie, partie jiného hráče, nebo všechny rozehrané
command-games-player = hráč
    .about = Čí. Jinak tvoje
command-games-show = ukázat
    .about = Tvoje partie, všechny právě rozehrané, nebo otevřené výzvy
command-profile = profil
    .about = Podívej se na rating a výsledky hráče
command-profile-player = hráč
    .about = Čí profil. Jinak tvůj vlastní
command-leaderboard = žebříček
    .about = Podívej se na pořadí na tomto serveru
command-leaderboard-season = sezóna
    .about = Minulá sezóna. Jinak ta současná
command-leaderboard-of = čeho
    .about = Rating z partií, řešitelé úloh za tento týden, nebo rating ve variantě. Jinak partie
choice-games = Partie
choice-puzzles = Úlohy
command-forget-me = zapomeň-mě
    .about = Smaž svá nastavení a ratingy a odeber své jméno z partií
command-rules = pravidla
    .about = Nauč se pravidla šachu s obrázky
command-rules-topic = téma
    .about = Kterou stránku otevřít
command-rules-variant = varianta
    .about = Varianta, kterou se chceš naučit
command-settings = nastavení
    .about = Zobraz nebo změň svůj jazyk, šachovnici a upozornění
command-settings-language = jazyk
    .about = Jakým jazykem na tebe mám mluvit
command-settings-theme = vzhled
    .about = Barvy tvé šachovnice
command-settings-orientation = otočení
    .about = Která strana je na tvé šachovnici dole
command-settings-pings = upozornění
    .about = Upozornit tě, když jsi na tahu
command-settings-text-mode = textový-režim
    .about = Tahy slovy a pozice jako seznam, pro čtečky obrazovky
command-settings-notation = zápis
    .about = Která písmena figur píšeš a vidíš: anglická, ze svého jazyka, nebo obojí
command-settings-chat-moves = tahy-v-chatu
    .about = Zahrát tvou zprávu, která je jen tahem, třeba e4
command-settings-challenges = výzvy
    .about = Dovolit ostatním, aby tě vyzývali jménem
command-settings-zone = { command-server-settings-zone }
    .about = Tvé časové pásmo pro návrhy termínů v sezóně, třeba Europe/Prague. „vypnout“ ho zruší
command-server-settings = nastavení-serveru
    .about = Zobraz nebo změň, jak se na tomto serveru hraje
command-server-settings-language = jazyk
    .about = Jazyk zpráv, které vidí všichni
command-server-settings-threads = vlákna
    .about = Dát každé partii vlastní vlákno
command-server-settings-remove-old-boards = mazat-staré-šachovnice
    .about = Smazat předchozí šachovnici, když se objeví další
command-server-settings-rated = hodnocené
    .about = Partie jsou hodnocené, pokud vyzyvatel neurčí jinak
command-server-settings-zone = pásmo
    .about = Časové pásmo pro časy zadané bez něj, třeba Europe/Prague. „vypnout“ ho zruší
command-server-settings-organisers = pořadatelé
    .about = Role, která smí pořádat turnaje a hlasovací partie. @everyone to zase povolí všem
command-help = nápověda
    .about = Jak se tu hrají šachy

choice-random = Losem
choice-white = Bílé
choice-black = Černé
choice-standard = Běžné šachy
choice-chess960 = Šachy 960
choice-king-of-the-hill = King of the Hill
choice-three-check = Třikrát šach
choice-racing-kings = Racing Kings
choice-horde = Horde
choice-antichess = Antichess
choice-atomic = Atomic
choice-crazyhouse = Crazyhouse
choice-on-here = Tady
choice-on-lichess = Lichess
choice-automatic = Automaticky
choice-brown = Hnědá
choice-green = Zelená
choice-blue = Modrá
choice-contrast = Vysoký kontrast
choice-both = Obojí
choice-english = Anglická
choice-mine = Moje
choice-my-games = Moje
choice-live = Rozehrané
choice-any = Jakékoli
choice-own-games = Moje partie
choice-pawn = Pěšec
choice-knight = Jezdec
choice-rook = Věž
choice-queen = Dáma
choice-side-to-move = Dole ten, kdo je na tahu
choice-white-below = Dole vždy bílý

help-start =
    { "**" }1. Začni partii{ "**" }
    { $chat ->
        [direct] Zahraj si příkazem `/{ command-computer }` proti počítači. Partie mezi lidmi najdeš na serverech.
       *[server] Příkazem `/{ command-challenge }` vyzveš kamaráda. Nebo zkus `/{ command-computer }`.
    }

    { "**" }2. Táhni{ "**" }
    Stiskni pod šachovnicí **{ button-move }** a ťukni na figuru a na pole. Nebo { $typing ->
        [bare] tah prostě napiš do chatu
        [reply] tah napiš a zmiň mě u něj. U první šachovnice, a jakmile jednou tah napíšeš, stačí na šachovnici odpovědět
       *[command] tah napiš za `/{ command-move }`
    }: `e4` táhne pěšcem a `Jf3` jezdcem.

    { "**" }3. Šachy ještě neumíš?{ "**" }
    `/{ command-rules }` tě je naučí s obrázky.
    .title = Jak se tu hrají šachy
    .button = První kroky
help-playing =
    { $chat ->
        [direct] `/{ command-computer }` má osm úrovní a umí začít z libovolné pozice.
        [guest] `/{ command-challenge }` má volbu **{ command-challenge-time }**, třeba `10+5` nebo `3d`, a **{ command-challenge-odds }** na vyrovnání sil. Jsem tu jen host, takže se hraje bez ratingu a bez připomínek.
       *[server] `/{ command-challenge }` má volbu **{ command-challenge-time }**, třeba `10+5` nebo `3d`, a **{ command-challenge-odds }** na vyrovnání sil. Volba **{ command-challenge-rated }** přidá rating. Když soupeře nevybereš, může přijmout kdokoli.

            Otevřené výzvy, které k sobě pasují, začnou hned a ostatní ukáže **{ choice-waiting }** v `/{ command-games }`.
    }
    .title = Jak hrát partii
    .button = Partie
help-moving =
    Za `/{ command-move }`: K je král, D dáma, V věž, S střelec a J jezdec. Stačí i dvě pole: `g1f3`. Rošáda je `O-O` nebo `O-O-O`, proměna `e8=D`.

    Příkazem `/{ command-premove }` si připravíš tah, zatímco soupeř přemýšlí.
    .title = Jak zapsat tah
    .button = Tahy
help-finishing =
    `/{ command-draw }` nabídne remízu a `/{ command-resign }` partii vzdá.

    `/{ command-abort }` ji zruší, dokud netáhli oba hráči.

    `/{ command-takeback }` poprosí o vrácení tahu a `/{ command-claim }` vyhraje partii, ve které soupeř týden netáhl.
    .title = Konec partie
    .button = Konec partie
help-games =
    `/{ command-board }` znovu ukáže šachovnici a `/{ command-games }` vypíše tvoje partie.

    `/{ command-fen }` a `/{ command-pgn }` ti dají pozici a partii pro jiné šachové programy.
    .title = Tvoje partie
    .button = Moje partie
help-variants =
    Chceš jiná pravidla, třeba { choice-crazyhouse } nebo { choice-atomic }? Na začátku použij volbu **{ command-challenge-variant }**. S každou tě seznámí `/{ command-rules }`.

    Každá má vlastní rating, jen { choice-chess960 } ho sdílejí s běžnými šachy.
    .title = Varianty
    .button = Varianty
help-holidays =
    `/{ command-away }` ti na dovolenou zastaví korespondenční hodiny, nejvýš na 30 dní v roce.

    { away-ends }
    .title = Dovolená
    .button = Dovolená
help-practice =
    `/{ command-puzzle }` ti dá vlastní úlohu. Odpovíš tlačítkem **{ button-move }** nebo příkazem `/{ command-solve }`. K procvičení si můžeš vybrat **{ command-puzzle-theme }** nebo **{ command-puzzle-rating }**.

    `/{ command-hint }` pomůže v úloze i v partii z příkazu `/{ command-computer }`.
    .title = Jak se zlepšit
    .button = Trénink
help-reviewing =
    `/{ command-review }` ukáže, kde se partie rozhodla. Z přehlédnutých tahů se stanou úlohy: v příkazu `/{ command-puzzle }` nastav **{ command-puzzle-from }** na **{ choice-own-games }**.

    `/{ command-replay }` projde tah po tahu zdejší partii, soubor PGN nebo vložené tahy.
    .title = Ohlédnutí za partií
    .button = Rozbory
help-game-links = Příkazům `/{ command-replay }` a `/{ command-review }` můžeš zadat i odkaz na dohranou partii nebo veřejnou studii na Lichess, případně na svou partii na chess.com.
help-sharing =
    `/{ command-share }` zveřejní dohranou partii s vláknem k diskusi.

    Odkaz, tahy, FEN nebo soubor PGN v kterékoli zprávě otevřeš z její nabídky: **Aplikace**, pak **{ command-replay-message }**.
    .title = Sdílení partie
    .button = Sdílení
help-teaching =
    `/{ command-diagram }` zveřejní libovolnou pozici se šipkami a popiskem. S volbou **{ command-diagram-ask }** každý odpoví soukromě a ty pak odpovědi odhalíš.

    V příkazu `/{ command-replay }` tlačítko **{ replay-share }** zveřejní pozici bez pokračování a **{ replay-present }** ukáže všem jednu šachovnici i s komentáři, kterou ovládáš jen ty.

    Síly vyrovná volba **{ command-challenge-odds }** nebo čas pro každou stranu zvlášť, třeba `2+0/10+5`. Koncovku si žák procvičí příkazem `/{ command-computer }` s volbou **{ command-computer-fen }**.
    .title = Výuka
    .button = Výuka
help-club =
    Příkazem `/{ command-vote-game }` hraje za jednu stranu celý kanál a o každém tahu hlasuje.

    `/{ command-leaderboard }` a `/{ command-profile }` ukazují ratingy a bilance.

    Řešitele úloh za tento týden ukáže `/{ command-leaderboard }`, když u volby **{ command-leaderboard-of }** vybereš **{ choice-puzzles }**.
    .title = Celý server
    .button = Klub
help-tournaments =
    `/{ command-tournament } { command-tournament-create }` založí švýcarský, kruhový nebo vyřazovací turnaj. Hráči stisknou **{ button-join }** a já je losuji kolo po kole.

    S volbou **{ command-tournament-create-position }** začínají všechny partie stejným zahájením.

    `/{ command-tournament } { command-tournament-standings }` ukáže tabulku a `/{ command-tournament } { command-tournament-export }` ti dá partie v PGN.
    .title = Turnaje
    .button = Turnaje
help-arenas =
    Aréna kola nemá: přijď a odejdi, kdy chceš, a po každé partii hned dostaneš další.

    Založíš ji příkazem `/{ command-tournament } { command-tournament-create }`: jako **{ command-tournament-create-format }** vyber **{ choice-arena }** a do volby **{ command-tournament-create-duration }** napiš třeba `45m`.
    .title = Arény
    .button = Arény
help-seasons =
    Sezóna je turnaj, v němž si každá dvojice domluví svůj termín. Délku kola určuje volba **{ command-tournament-create-round-days }** v `/{ command-tournament } { command-tournament-create }`.

    U svého stolu stiskni **{ button-propose-time }**. Partie začne, až oba stisknete **{ button-here }**.
    .title = Sezóny
    .button = Sezóny
help-teams =
    V `/{ command-tournament } { command-tournament-create }` vyber **{ choice-team-match }** jako **{ command-tournament-create-format }** a do volby **{ command-tournament-create-teams }** napiš dva názvy, třeba `Červení, Modří`.

    { team-join }
    .title = Zápasy družstev
    .button = Družstva
help-series =
    V `/{ command-tournament } { command-tournament-create }` vyplň **{ command-tournament-create-starts }** a **{ command-tournament-create-repeat }**. Turnaj se pak vrací každý den, týden nebo měsíc a má průběžné pořadí.

    Třem volbám zadáš roli:
    { "**" }{ command-tournament-create-entry }{ "**" }: přihlásit se smějí jen její členové.
    { "**" }{ command-tournament-create-ping }{ "**" }: před začátkem ji upozorním.
    { "**" }{ command-tournament-create-prize }{ "**" }: získá ji vítěz.
    .title = Seriály a ceny
    .button = Seriály
help-organising =
    Pro pořadatele a moderátory:

    `/{ command-tournament } { command-tournament-add }` přihlásí hráče.
    `/{ command-tournament } { command-tournament-remove }` ho z turnaje odebere.
    `/{ command-tournament } { command-tournament-next }` hned zahájí další kolo.
    `/{ command-tournament } { command-tournament-result }` určí nebo opraví výsledek.
    `/{ command-tournament } { command-tournament-cancel }` turnaj zruší.
    .title = Řízení turnaje
    .button = Pořadatelé
help-admins =
    `/{ command-lobby }` vyvěsí panel, ze kterého si každý najde partii na dvě klepnutí.

    `/{ command-daily-puzzle }` zveřejní každý den úlohu. Každý kanál může mít vlastní úroveň.

    `/{ command-roles } { command-roles-add }` dává roli všem, kdo dosáhnou určitého ratingu. `/{ command-roles } { command-roles-list }` tyto role ukáže a `/{ command-roles } { command-roles-remove }` některou zruší.

    V `/{ command-server-settings }` je jazyk, vlákna, časové pásmo a kdo smí pořádat turnaje.
    .title = Příprava serveru
    .button = Správci
help-moderating =
    `/{ command-mod } { command-mod-report }` prověří hráčovy partie.
    `/{ command-mod } { command-mod-void }` anuluje partii.
    `/{ command-mod } { command-mod-bar }` zakáže někomu hodnocenou hru.
    `/{ command-mod } { command-mod-unbar }` mu ji zase povolí.
    `/{ command-mod } { command-mod-season }` ukončí sezónu žebříčku.
    `/{ command-mod } { command-mod-stats }` ukáže ruch na serveru.
    .title = Moderování
    .button = Moderátoři
help-settings =
    V `/{ command-settings }` je jazyk, písmena figur, barvy šachovnice, upozornění a textový režim pro čtečky obrazovky.

    `/{ command-forget-me }` smaže, co o tobě vím.
    .title = Tvoje nastavení a údaje
    .button = Nastavení
help-link = `/{ command-link }` propojí tvůj účet na Lichess nebo chess.com. Jeho ratingy se ukážou ve tvém profilu a začneš tu na své úrovni.
help-pointer = { $chat ->
    [direct] Šachy se se mnou hrají pomocí příkazů. Začni příkazem `/{ command-computer }` nebo `/{ command-puzzle }`, víc ti řekne `/{ command-help }`.
   *[server] Šachy se se mnou hrají pomocí příkazů. Začni příkazem `/{ command-challenge }` nebo `/{ command-computer }`, víc ti řekne `/{ command-help }`.
}
help-privacy = Co o tobě uchovávám: <{ $link }>

playground-hint =
    Zahraj si partii za obě strany. Tlačítky dole si vybereš, kdo jsi.
    1. Jako Alice pošli `/{ command-challenge } @Bob bílé`
    2. Přepni se na Boba a výzvu přijmi
    3. Střídejte se: jako Alice prostě napiš `e4`, jako Bob pak stiskni { "**" }{ button-move }{ "**" }

## Buttons

button-accept = Přijmout
button-decline = Odmítnout
button-cancel = Zrušit
button-call-off = Odvolat
button-move = Táhnout
button-back = Zpět
button-more-squares = Další pole
button-more-pieces = Další figury
button-rules = Pravidla
button-previous = Předchozí
button-next = Další
button-flip = Otočit
button-next-game = Další partie
button-refresh = Obnovit
button-queue = Připravit { $move }
button-offer-draw = Nabídnout remízu
button-rematch = Odveta
button-confirm-forget = Ano, zapomeň mě
button-resign = Vzdát
button-confirm-resign = Ano, vzdávám
button-confirm-leave = Ano, odcházím
button-confirm-abort = Ano, zrušit
button-keep-playing = Hrát dál

## Challenges

challenge-named = { $opponent }, { $challenger } tě vyzývá na partii šachu!
challenge-rematch = { $opponent }, { $challenger } chce odvetu!
challenge-vote = { $opponent }, { $challenger } tě zve na partii proti celému kanálu, který o svých tazích hlasuje!
kind-rated = Hodnocená
kind-casual = Přátelská
challenge-open = { $challenger } si chce zahrát šachy. Přijmout může kdokoli!
challenge-color = { $challenger } hraje za { side.accusative }.
challenge-lot = O barvách rozhodne los.
challenge-position = Partie začne z této pozice a na tahu je { side }.
challenge-odds = { side.title } dává výhodu: chybí mu { piece }.
challenge-castling = Z pozice vynechávám práva na rošádu, u kterých král nebo věž nestojí na výchozím poli.
challenge-castling-standard = { challenge-castling } Pro rošádu podle Šachů 960 nastav volbu **{ command-challenge-variant }** na **{ choice-chess960 }**.
challenge-thread = Partie dostane vlastní vlákno.
challenge-thread-busy = V tomto kanálu se už hraje, a tak tahle partie dostane vlastní vlákno.
challenge-expires = Výzva vyprší { $when }.
challenge-cannot-post = ⚠️ Na příkazy tu odpovídat můžu, ale sám psát nesmím, takže vám některé zprávy o partii nemusí dojít. Správce to napraví, když mi v tomto kanálu povolí { $permissions }.
challenge-guest = ℹ️ Jsem tu jen host, takže nikomu nic nepřipomenu a prohru na čas ukážu až při dalším příkazu nebo tlačítku.
challenge-no-pictures = ⚠️ Některé šachovnice tu budou jen z písmen. Obrázky budu posílat vždy, když mi správce v tomto kanálu povolí **{ permission-attach-files }**.
challenge-accepted = { $challenger } vyzývá, { $opponent } přijímá.
challenge-moved = Hraje se ve vlákně { $thread }.
challenge-result = { $game }, v { $thread }: { $white } – { $black }, { $result }
    .unlinked = { $game }: { $white } – { $black }, { $result }
challenge-thread-late = Discord zatím nezaložil vlákno pro partii. Budu to zkoušet ještě deset minut a partie začne, jakmile vlákno vznikne.
challenge-no-thread = { $players }: Discord nezaložil vlákno pro partii, takže nezačala. Jde to zkusit později nebo v kanálu, kde se nehraje.
challenge-declined = { $challenger } vyzývá, ale { $opponent } odmítá.
challenge-cancelled = { $challenger } bere svou výzvu zpět.
challenge-moderated = { $moderator } jako moderátor ruší výzvu od hráče { $challenger }.
challenge-expired = Výzva vypršela a { $challenger } už nečeká. Novou vytvoříš příkazem `/{ command-challenge }`.
challenge-withdrawn = Tahle výzva už neplatí.
challenge-overtaken = { $challenger } už hraje jinou partii, a tak tato výzva skončila.
thread-name = Partie { $game }: { $one } – { $other }
thread-name-neutral = Šachová partie
thread-name-table = Stůl { $number }

## The board

board-start = { $player }, hraješ za { side.accusative } a proti tobě { $opponent }. Jsi na tahu!
board-played = { $player } hraje { $move }.
board-taken-back = Tah byl vrácen.
board-your-move = { $player }, jsi na tahu.
private-your-move = Jsi na tahu.
board-your-move-check = Šach! { $player }, jsi na tahu.
board-title = Na tahu je { side }
board-title-check = { side.title } je v šachu
board-rules-king-of-the-hill = Vyhraješ matem, nebo když dovedeš krále na d4, e4, d5 nebo e5.
board-rules-three-check = Vyhraješ matem, nebo když dáš třikrát šach.
board-rules-racing-kings = Vyhrává král, který první dojde na 8. řadu. Žádný tah nesmí dát šach.
board-rules-horde = Bílý vyhraje matem, černý tím, že sebere všechny bílé kameny.
board-rules-antichess = Vyhraješ, když přijdeš o všechny figury. Když můžeš brát, musíš.
board-rules-atomic = Každé braní způsobí výbuch. Vyhraješ matem, nebo když vyhodíš soupeřova krále do vzduchu.
board-rules-crazyhouse = Co sebereš, je tvoje: místo tahu to můžeš nasadit na volné pole, třeba `J@f3`.
board-must-capture = Je možné brát, a tak se brát musí.
board-last-chance = 🏁 Bílý král je v cíli. Černý remizuje, když tímto tahem dojde na 8. řadu.
board-recent = Tahy: { $moves }
board-void = ⚖️ Tuto partii anuloval moderátor.
board-fixture = 🏆 { $name }, { $round }. kolo
    .replay = odveta po remíze
    .decider = rozhodující partie: při remíze postupuje černý
board-awaited = 👋 { $player }, stiskni **{ button-here }**. Když soupeř nepřijde, dostaneš bod jen tehdy, když se ohlásíš.
    .alone = { $player } končí dřív, než táhli oba hráči. { $opponent }, stiskni **{ button-here }** a bod je tvůj. Čas na to vyprší { $when }.
board-repeated = 🔁 Tahle pozice nastala už podruhé. Potřetí to bude remíza trojím opakováním.
board-quiet = ⏳ Pokud { $moves ->
    [one] v příštím tahu
   *[other] během { $moves } tahů
} nikdo netáhne pěšcem ani nic nesebere, bude to remíza podle pravidla 50 tahů.
board-draw-offered = 🤝 { $player } nabízí remízu. { $opponent } ji může přijmout příkazem `/{ command-draw }`.
    .computer = 🤝 { $player } nabízí remízu. Až bude počítač na tahu, buď ji přijme, nebo zahraje.
board-takeback-offered = ↩️ { $player } prosí o vrácení tahu. { $opponent } to může dovolit příkazem `/{ command-takeback }`.
board-footer = Partie { $game }
board-footer-first = Stiskni { button-move }, nebo napiš třeba /{ command-move } { $move }
    .reply = Odpověz na tuhle šachovnici svým tahem, třeba { $move }, nebo stiskni { button-move }
    .bare = Prostě napiš svůj tah, třeba { $move }, nebo stiskni { button-move }

alt-board = Šachovnice z pohledu { $bottom ->
    [white] bílého
   *[black] černého
}.
alt-army = { side.title }: { $pieces }.
alt-pieces = { $count ->
    [one] { piece }
   *[other] { piece.plural }
} { $squares }
alt-last-move = Poslední tah vedl z { $from } na { $to }.
alt-last-drop = Poslední tah byl nasazení na { $square }.
alt-hill = Kopec tvoří d4, e4, d5 a e5.
alt-goal = Cílem je 8. řada.
alt-checks = Dané šachy: bílý { $white } ze 3, černý { $black } ze 3.
alt-pocket = { side.title } má v zásobě: { $pieces }.
    .empty = { side.title } nemá v zásobě nic.
alt-pocketed = { $count }× { piece }
alt-blast = Výbuch vyprázdnil { $squares }.
alt-check = Král na { $square } je v šachu.
alt-dots = Tečky označují { $squares }.
alt-marked = Červeně je označeno pole { $squares }.
alt-tinted = Zvýrazněno: { $squares }.
alt-arrows = Šipky: { $arrows }.
letters-legend = Velká písmena jsou bílé figury: K král, Q dáma, R věž, B střelec, N jezdec, P pěšec.

## Endings

end-checkmate = Šach mat! Vyhrává { $opponent }.
    .headline = { winner } vyhrává matem
end-stalemate = Pat: { $player } nemá žádný možný tah a není v šachu, takže partie končí remízou.
    .headline = Remíza patem
end-material = Ani jedna strana už nemá dost figur, aby dala mat, takže partie končí remízou.
    .headline = Remíza pro nedostatek materiálu
    .variant = Se zbylými figurami už nemůže vyhrát ani jedna strana, takže partie končí remízou.
end-repetition = Stejná pozice nastala potřetí, takže partie končí remízou.
    .headline = Remíza trojím opakováním pozice
end-perpetual = { $player } dává šach za šachem a stejná pozice nastala potřetí, takže partie končí remízou.
    .headline = Remíza věčným šachem
end-fifty = Každá strana udělala padesát tahů bez braní a bez tahu pěšcem, takže partie končí remízou.
    .headline = Remíza podle pravidla 50 tahů
end-hill = Král je na kopci! Vyhrává { $player }.
    .headline = { winner } vyhrává králem na kopci
end-third-check = To je třetí šach! Vyhrává { $player }.
    .headline = { winner } vyhrává třetím šachem
end-race = { $player } má krále na 8. řadě dřív, a tak vyhrává.
    .headline = { winner } vyhrává závod
end-race-draw = Černý král došel na 8. řadu hned po bílém, takže partie končí remízou.
    .headline = Remíza: oba králové jsou v cíli
end-horde = Celá horda je sebraná. Vyhrává { $player }.
    .headline = { winner } vyhrává sebráním hordy
end-no-pieces = { $player } už nemá žádnou figuru, a tak vyhrává.
    .headline = { winner } vyhrává ztrátou všech figur
end-no-moves = { $player } nemá žádný tah, a tak vyhrává.
    .headline = { winner } nemá tah a vyhrává
end-exploded = { $player } vyhazuje soupeřova krále do vzduchu a vyhrává.
    .headline = { winner } vyhrává výbuchem krále
end-resigned = { $player } se vzdává. Vyhrává { $opponent }.
    .headline = { winner } vyhrává, soupeř se vzdal
end-agreed = { $player } a { $opponent } souhlasí s remízou.
    .headline = Remíza dohodou
end-time = { $player } překračuje čas. Vyhrává { $opponent }.
    .headline = { winner } vyhrává na čas
end-time-draw = { $player } překračuje čas, ale { $opponent } má tak málo figur, že mat dát nemůže, ani kdyby soupeř pomáhal. Proto je to remíza.
    .headline = Remíza: došel čas, ale soupeř má nedostatek materiálu
    .variant = { $player } překračuje čas, ale { $opponent } se zbylými figurami vyhrát nemůže, ani kdyby soupeř pomáhal. Proto je to remíza.
end-abandoned = { $player } už týden nehraje. Vyhrává { $opponent }.
    .headline = { winner } vyhrává opuštěnou partii
end-abandoned-draw = { $player } už týden nehraje, ale { $opponent } má tak málo figur, že mat dát nemůže, ani kdyby soupeř pomáhal. Proto je to remíza.
    .headline = Remíza: opuštěná partie, ale soupeř má nedostatek materiálu
    .variant = { $player } už týden nehraje, ale { $opponent } se zbylými figurami vyhrát nemůže, ani kdyby soupeř pomáhal. Proto je to remíza.
end-abandoned-abort = { $player } už týden nehraje, a tak se partie ruší bez výsledku.
    .headline = Partie zrušena
end-no-first-move = { $player } nestíhá první tah, takže partie nemá výsledek.
    .headline = Partie zrušena
end-place-gone = Kanál této partie zmizel, takže partie nemá výsledek.
    .headline = Partie zrušena
end-called-off = { $player } partii odvolává, takže zůstává bez výsledku.
end-unarranged = Partii se na Lichess nepodařilo domluvit, takže zůstává bez výsledku.
    .headline = Partie zrušena
end-lapsed = Odkaz vypršel dřív, než na Lichess přišli oba hráči, takže partie zůstává bez výsledku.
    .headline = Partie zrušena
end-by-lichess = Partie byla na Lichess zrušena, takže zůstává bez výsledku.
    .headline = Partie zrušena
end-mismatch = Partie na Lichess nebyla ta domluvená: nesouhlasí hráči nebo tahy. Tady zůstává bez výsledku.
    .headline = Partie zrušena
end-reported = Lichess partii ukončil a vyhrává { $player }.
    .headline = { winner } vyhrává na Lichess
end-reported-draw = Lichess ukončil partii remízou.
    .headline = Remíza na Lichess
end-left = { $player } odchází dřív, než táhli oba hráči, takže partie nemá výsledek.
    .headline = Partie zrušena
end-moderator = Partii zrušil moderátor, takže nemá výsledek.
    .headline = Partie zrušena moderátorem
end-forfeit = { $player } nestíhá první tah. { $opponent } vyhrává kontumačně.
    .headline = { winner } vyhrává kontumačně
    .absent = { $player } se nehlásí. { $opponent } vyhrává kontumačně.
end-forfeit-left = { $player } končí dřív, než táhli oba hráči. { $opponent } vyhrává kontumačně.
    .headline = { end-forfeit.headline }
end-no-show = { $player } prohrává kontumačně, ale { $opponent } se nehlásí, a tak bod nemá nikdo. Kontumace se počítá oběma.
    .headline = 0–0 · Nehráno
    .neither = Nehlásí se { $player } ani { $opponent }, a tak bod nemá nikdo. Kontumace se počítá oběma.
end-walkover = { $player } končí dřív, než táhli oba hráči. { $opponent } získá bod za účast v kterékoli jiné partii turnaje, dřívější či pozdější.
    .headline = Nehráno
end-replaced = { $player } ze zápasu odchází. Tuto šachovnici převezme v nové partii náhradník.
    .headline = { end-walkover.headline }
end-unmet = Čas na tuto partii vypršel. Za větší snahu o její sehrání vyhrává kontumačně { $player }.
    .headline = { end-forfeit.headline }
end-unmet-both = Čas na tuto partii vypršel. O její sehrání se snažili oba, a tak má každý půl bodu.
    .headline = { end-walkover.headline }
end-unmet-seed = Čas na tuto partii vypršel, ač se o její sehrání snažili oba. Postupuje výše nasazený, finále však vítěze nemá.
    .headline = { end-walkover.headline }
end-unmet-neither = Čas na tuto partii vypršel. O její sehrání se nikdo nesnažil, a tak bod nemá nikdo. Kontumace se počítá oběma.
    .headline = { end-no-show.headline }
end-organiser = Tato partie byla ukončena z turnaje. Proč a kým, najdeš v kanálu turnaje.
    .headline = Partie zrušena
end-adjudged = Pořadatel turnaje nebo moderátor určil výsledek: vyhrává { $player }. Rating se nemění.
    .headline = Výsledek určen v turnaji
end-adjudged-draw = Pořadatel turnaje nebo moderátor určil výsledek: remíza. Rating se nemění.
    .headline = Výsledek určen v turnaji
end-adjudged-none = Pořadatel turnaje nebo moderátor určil výsledek: bod nemá nikdo. Rating se nemění.
    .headline = 0–0 · Výsledek určen v turnaji
end-unshown = Příliš dlouho se mi tu nedařilo ukázat šachovnici, a tak turnaj pokračuje bez této partie.
    .headline = Partie zrušena

## Offers and questions

offer-draw = { $opponent }, { $player } ti nabízí remízu. Nabídka platí, dokud neodpovíš nebo netáhneš.
    .accepted = { $player } nabízí remízu a { $opponent } přijímá.
    .declined = { $player } nabízí remízu, ale { $opponent } odmítá. Hraje se dál!
    .lapsed = { $player } už remízu nenabízí.
offer-takeback = { $opponent }, { $player } prosí o vrácení tahu **{ $move }**. Souhlasíš?
    .accepted = { $player } prosí o vrácení tahu a { $opponent } souhlasí.
    .declined = { $player } prosí o vrácení tahu, ale { $opponent } nesouhlasí. Hraje se dál!
    .lapsed = { $player } už o vrácení tahu neprosí.
forget-question =
    Mám na tebe zapomenout, na všech serverech? Nepůjde to vrátit.
    - Smažu tvoje nastavení, ratingy, výsledky, úlohy, hlasy, otázky, nahrané soubory a kopie tebou sdílených partií.
    - Odpojím tvoje účty a odeberu ti role podle síly.
    - Tvoje odehrané partie zůstanou, ale bez tvého jména a ratingu.
    - Partie, které ještě hraješ, za tebe vzdám a tvoje výzvy stáhnu.
    - Z turnajů tě odhlásím. Pokud máš od moderátora zákaz, ten zůstane.
    { forget-limits }
forget-done = Tvoje nastavení a ratingy jsem smazal a tvoje partie jsou teď anonymní. { forget-limits }
forget-limits = Zprávy, které už v chatu jsou, zůstávají. Můj provozovatel může mít tvoje jméno ještě v zálohách a v nevyužitém místě mého databázového souboru, dokud se nepřepíšou.
forget-working = Mažu tvoje údaje…
forget-dropped = Nic jsem nesmazal.
resign-question = Opravdu chceš partii vzdát? Vyhraje tvůj soupeř.
resign-question-early = Opravdu chceš odejít? Ještě netáhli oba hráči, takže partie skončí bez výsledku.
resign-question-forfeit = Chceš odejít? Je to turnajová partie, takže soupeř vyhraje kontumačně.
resign-done = Partie pro tebe skončila.
resign-dropped = Dobře, nic se nemění.
abort-question = Už táhli oba hráči, takže jako hráč partii zrušit nemůžeš. Jako moderátor ano, a pak nebude mít výsledek ani pro tvého soupeře. Opravdu ji chceš zrušit?
abort-done = Partie je zrušená.

## The computer and the coach

command-computer = počítač
    .about = Zahraj si partii proti počítači
command-computer-level = úroveň
    .about = Od 1 pro začátečníky po 8, která hraje naplno. Jinak 1
command-computer-color = barva
    .about = { command-challenge-color.about }
command-computer-fen = fen
    .about = Začít z této pozice, třeba z koncovky k procvičení. Když nevybereš barvu, jsi na tahu
command-computer-variant = varianta
    .about = { command-challenge-variant.about }
command-hint = rada
    .about = Nech si poradit proti počítači nebo v úloze
command-review = rozbor
    .about = Podívej se, kde se dohraná partie rozhodla: zdejší, z odkazu, ze studie nebo z PGN
    .without-sites = Podívej se, kde se dohraná partie rozhodla
command-review-game = partie
    .about = { command-replay-game.about }
command-review-file = soubor
    .about = { command-replay-file.about }
command-review-moves = tahy
    .about = { command-replay-moves.about }

computer = Počítač, úroveň { $level }
computer-declines = Počítač remízu odmítá: chce hrát dál.
board-start-computer = { $player }, začíná počítač.
board-by-lot = ℹ️ Počítač tento tah vylosoval, protože na pozici z partie, kterou ještě hraješ, se šachový program podívat nesmí.
    .voters = ℹ️ Počítač tento tah vylosoval, protože na pozici z partie, kterou někdo z hlasujících ještě hraje, se šachový program podívat nesmí.
board-held = { $player }, tohle je pozice z partie, kterou ještě hraješ, a tak počítač čeká. Táhne, jakmile ta partie pokročí nebo skončí.
    .voters = Tohle je pozice z partie, kterou někdo z hlasujících ještě hraje, a tak počítač čeká. Táhne, jakmile ta partie pokročí nebo skončí.
board-thinking = Počítač přemýšlí…
board-thinking-check = Šach! Počítač přemýšlí…
board-no-stockfish = ℹ️ Stockfish tu není k dispozici, takže na této úrovni hraje můj vestavěný program, jak nejlépe umí.

button-review = Rozbor
button-overview = Přehled
button-try-again = Zkusit znovu
button-open-review = Otevřít rozbor
button-show-move = Ukázat tah
button-play = Zahrát { $move }
hint-piece = Podívej se na { piece.accusative } na { $square }
hint-pocket = Podívej se na { piece.accusative } ve své zásobě
hint-move = Zkus { $move }: { $long }

review-progress = Procházím partii: pozice { $done }/{ $length }.
review-checking = Teď se důkladněji dívám na rozhodující tahy.
review-title = Rozbor partie { $game }
.uploaded = Rozbor
review-shared = { $player } sdílí rozbor.
review-accuracy = { $player }: přesnost { $percent } %
review-points = Zlomové okamžiky. Stiskni číslo a uvidíš šachovnici:
.shared = Zlomové okamžiky:
review-veiled = ℹ️ První tahy vynechávám, protože stejná pozice je v partii, která se ještě hraje.
review-no-points = Ani na jedné straně jsem nenašel žádnou vážnější chybu.
review-built-in = vestavěný program
review-footer = Graf ukazuje šance na výhru: čím víc bílé, tím lépe pro bílého. Rozbor provedl { $analyst }.
review-inaccuracy = { $move } byla nepřesnost
review-mistake = { $move } byla chyba
review-blunder = { $move } byla hrubá chyba
review-better = Lepší bylo **{ $move }**: { $long }.
review-instead = Lepší bylo **{ $move }**.
review-decisive = Tímto tahem se partie rozhodla.
review-chances = Šance { side.accusative } na výhru: před tahem { $before } %, po něm { $after } %.
review-arrows = Červená šipka je zahraný tah, ta druhá je lepší tah.
alt-chances = Graf šancí bílého na výhru v průběhu partie, s očíslovanými zlomovými okamžiky.
reason-allowed-mate = Soupeř teď může { $moves ->
    [one] dát mat tahem **{ $move }**
   *[other] vynutit mat { $moves }. tahem, když začne **{ $move }**
}.
reason-missed-mate = { $moves ->
    [one] Tah **{ $move }** by dal mat
   *[other] Tah **{ $move }** by vynutil mat { $moves }. tahem
}.
reason-hanging = Soupeř teď může tahem **{ $move }** sebrat { piece.accusative } na { $square }.
reason-missed-capture = Tahem **{ $move }** šlo sebrat { piece.accusative } na { $square }.
reason-stalemate = Soupeř teď nemá žádný tah, a to je pat: jen remíza.

refused-computer-terms = Partie proti mně jsou bez hodin a nikdy nejsou hodnocené. Použij `/{ command-computer }`, kde si vybereš i úroveň.
refused-engines-busy = Mám teď moc věcí na přemýšlení. Zkus to prosím za minutku.
refused-no-hints = Radím jen v partiích proti počítači a v úlohách. Až tahle partie skončí, `/{ command-review }` ti ukáže, co se dalo zahrát.
refused-already-playing-here = Tady už partii máš. Ukáže ji `/{ command-board }` a ukončí ji `/{ command-resign }`.
refused-review-running = Ještě pracuji na tvém minulém rozboru. Řekni si znovu, až bude hotový.
refused-review-too-soon = Rozbor jde udělat, až partie skončí. Pro starší partii zadej její číslo z `/{ command-games }`.
refused-in-play = Je v tom pozice z partie, kterou ještě hraješ nebo v níž můžeš hlasovat, a tak se na ni šachový program zatím podívat nesmí. Zkus to znovu, až partie pokročí.
refused-variant-review = Rozbor dělám jen pro běžné šachy a { choice-chess960 }. V této variantě neumím tahy posoudit dost spolehlivě a špatný rozbor je horší než žádný. Partii tah po tahu ukáže `/{ command-replay }`.
refused-earlier-rules = Ta partie se hrála podle pravidel, která byla mezitím opravena, takže ji nemůžu rozebrat. Přehrát si ji ale můžeš.
refused-nothing-to-review = V té partii se nehrál ani jeden tah, takže není co rozebírat. Ostatní najdeš v `/{ command-games }`.

## Clocks

time-none = Bez hodin
time-minutes = { $count ->
    [one] 1 minuta
    [few] { $count } minuty
   *[other] { $count } minut
}
time-hours = { $count ->
    [one] 1 hodina
    [few] { $count } hodiny
   *[other] { $count } hodin
}
time-whole-days = { $count ->
    [one] 1 den
    [few] { $count } dny
   *[other] { $count } dní
}
time-seconds = { $count ->
    [one] 1 sekunda
    [few] { $count } sekundy
   *[other] { $count } sekund
}
time-days = { $days ->
    [one] 1 den
    [few] { $days } dny
   *[other] { $days } dní
} na tah
time-each = { $time } pro každého
time-each-plus = { $time } pro každého a { $increment } za tah
time-plus = { $time } a { $increment } za tah
time-sides = Bílý: { $white }, černý: { $black }
time-vote = { $time } na každé hlasování
clock-deadline = ⏱️ Čas { side.accusative } vyprší { $when }.
clock-first-move = ⏱️ Čas na první tah { side.accusative } vyprší { $when }. Hodiny se rozběhnou, až táhnou oba.
clock-resumed = ⏱️ Byl jsem pryč a hodiny stály. { $player }, ty tvoje už zase běží: čas ti vyprší { $when }.
clock-reminder = ⏰ { $player }, pořád jsi na tahu. Čas ti vyprší { $when }.
clock-idle = { $player }, jsi na tahu.
clock-short = ⏰ { $player }, dochází ti čas: vyprší { $when }.

## Finding a game

command-lobby = herna
    .about = Vyvěs panel, ze kterého si každý najde partii
command-challenge-range = rozpětí
    .about = O kolik se smí rating soupeře lišit od tvého
choice-waiting = Čekající
button-find-game = Najít partii
button-puzzle = Úloha
button-link-account = Propojit účet
button-ping-me = Zvi mě k partiím
button-stop-pings = Už mě nezvi
button-play-with = Hrát: { $player }
lobby = Zahraj si šachy
    .find = **{ button-find-game }** tě spojí s někým, kdo chce hrát.
    .puzzle = **{ button-puzzle }** ti dá pozici k řešení, kterou vidíš jen ty.
    .link = **{ button-link-account }** přenese tvůj rating z Lichess nebo chess.com.
    .pings = **{ button-ping-me }** ti dá vědět, když hledá partii někdo na tvé úrovni. Dalším stiskem to vypneš.
lobby-pick = Kolik času má mít každý hráč? Najdu někoho, kdo chce totéž.
    .waiting = Právě čeká na soupeře:
    .own = Nebo vyber, kolik času má mít každý hráč, a počkej na vlastní partii.
    .increment = Sekundy se ti přičtou po každém tahu.
    .yours = Už čekáš na:
lobby-time = { $minutes } min + { $seconds } s
lobby-posted = Na takovou partii zatím nikdo nečeká, tak vyvěsím tvou výzvu. Partie začne, jakmile ji někdo přijme.
lobby-found = Máš soupeře! Tvoje partie začíná.
lobby-color = hraje za { side.accusative }
lobby-position = ze zadané pozice
lobby-pings = 🔔 Ozvu se ti, když bude v tomto kanálu hledat partii někdo na tvé úrovni, nejvýš { $most }× denně.
    .off = 🔕 Když bude někdo hledat partii, nebudu tě zvát.
lobby-called = 🔔 { $players }, tady je soupeř podobné síly.
challenge-open-range = { $challenger } si chce zahrát šachy. Přijmout může kdokoli s podobným ratingem!
range-ratings = od { $lowest } do { $highest }
    .exact = přesně { $lowest }
challenge-range = Pro rating { $range }.
refused-range = Tato výzva je pro rating { $range } a ty máš { $rating }.
    .other = Chceš rating { $range } a { $player } má { $rating }.
refused-already-waiting = Na takovou partii tu už čekáš. Začne, jakmile někdo přijme tvou výzvu.
refused-away = Máš dovolenou, takže by tato partie na tebe jen čekala. Nejdřív stiskni **{ button-im-back }** v `/{ command-away }`.
games-waiting = Čekají na soupeře
    .none = Právě nikdo nečeká na partii. Začni příkazem { way-to-start }.
    .hint = Chceš-li hrát, otevři odkaz a stiskni { button-accept }.
link-where = Kde máš účet? Po propojení se jeho ratingy ukážou ve tvém profilu a začneš tu na své úrovni.
link-username = Tvoje jméno na { $site }

## A holiday. $until is a weekday, a date and a time.

command-away = dovolená
    .about = Zastav si na dovolenou korespondenční hodiny, nebo zjisti, kolik dní ti zbývá
command-away-days = dny
    .about = Kolik dní od teď, z 30 na rok
button-im-back = Jsem zpátky
away-left = Zbývající dny dovolené na letošek: { $days }.
away-how = Své korespondenční hodiny tu zastavíš příkazem `/{ command-away }` s volbou **{ command-away-days }**.
away-now = 🏖️ Máš dovolenou, konec: { $until }. Tvoje korespondenční hodiny tu stojí, v živých partiích a na Lichess ale ne.
away-ends = Dovolenou ukončí tah v kterékoli zdejší partii nebo **{ button-im-back }**. Nevyčerpané dny ti zůstanou.
away-over = Vítej zpátky! Tvoje hodiny zase běží.
away-told = 🏖️ { $opponent }, { $player } má dovolenou, konec: { $until }. Vaše partie zatím počkají. Tvůj čas běží jako obvykle.
away-stopped = 🏖️ Partie čeká. { $player } má dovolenou, konec: { $until }.
away-challenger = 🏖️ { $player } má dovolenou a partie by čekala. Konec: { $until }.
away-resumed = ⏱️ Dovolená skončila. { $player }, jsi na tahu a čas ti vyprší { $when }.
    .untimed = Dovolená skončila. { $player }, jsi na tahu.
away-no-claim = Soupeř má dovolenou, konec: { $until }. Dny dovolené se do týdne čekání nepočítají.
away-refused = { $left ->
    [0] Letošních 30 dní dovolené máš vyčerpaných. Nové dostaneš 1. ledna.
   *[other] Tolik dní dovolené už letos nemáš. Zbývá: { $left }.
}
games-stopped = čeká do { $until }

## Lists

games-own = Tvoje partie
    .none = Zatím tu žádnou partii nemáš. Začni příkazem { way-to-start }.
    .hint = Jsou tu všechny tvoje zdejší partie: hodnocené, přátelské i proti počítači. Číslo partie můžeš zadat příkazům /{ command-replay } a /{ command-pgn }.
games-other = Partie hráče
    .whose = Hráč: { $player }
    .none = Zatím tu žádnou nemá.
    .hint = Číslo partie můžeš zadat příkazům /{ command-replay } a /{ command-pgn }.
games-live = Rozehrané partie
    .none = Právě tu nikdo nehraje. Začni příkazem { way-to-start }.
    .hint = Chceš-li některou sledovat, přejdi do jejího kanálu a napiš /{ command-board }.
games-now = Rozehrané
games-past = Dohrané
games-against = soupeř { $opponent }
games-your-turn = **jsi na tahu**
    .until = **jsi na tahu**, čas vyprší { $when }
games-their-turn = na tahu je soupeř
games-on-lichess = na Lichess
games-unmet = zatím bez termínu
    .agreed = začíná { $when }
games-ongoing = rozehraná
games-move = { $number }. tah
games-won = výhra
games-lost = prohra
games-drawn = remíza
games-aborted = zrušená
games-void = anulována
next-game = V { $place } na tebe čeká partie { $game }, soupeř { $opponent }.
    .none = Žádná další partie na tvůj tah nečeká.
games-count = { $count ->
    [one] 1 hodnocená partie
    [few] { $count } hodnocené partie
   *[other] { $count } hodnocených partií
}
leaderboard-title = Žebříček
leaderboard-empty = Rating tu zatím nikdo nemá. Použij `/{ command-challenge }` a zapni volbu **{ command-challenge-rated }**.
    .variant = V této variantě zatím nikdo rating nemá. Použij `/{ command-challenge }`, vyber ji ve volbě **{ command-challenge-variant }** a zapni volbu **{ command-challenge-rated }**.
season-empty = V tomto žebříčku nikdo rating neměl.
leaderboard-provisional = **Prozatímní, bez umístění**
season-title = Konečné pořadí
season-heading = { $name }, konec { $day }
provisional = Rating s otazníkem je prozatímní: ustálí se po dalších partiích.
profile-title = Šachový profil: { $player }
profile-rating = Rating: **{ $rating }** · { games-count }
    .ranked = { profile-rating } · { $rank }. místo na tomto serveru
profile-unrated = V této sezóně bez hodnocených partií.
    .standard = V této sezóně bez hodnocených partií běžných šachů.
profile-variant = { $variant }: **{ $rating }** · { games-count }
    .ranked = { profile-variant } · { $rank }. místo
profile-placings = Poslední turnaje:
profile-record = Proti lidem, hodnocené i přátelské: { $tally }
profile-counted = Zrušené partie a partie proti počítači se nepočítají.
profile-head-to-head = { $asker } ve vzájemných partiích: { $tally }
tally = { $wins ->
    [one] 1 výhra
    [few] { $wins } výhry
   *[other] { $wins } výher
}, { $draws ->
    [one] 1 remíza
    [few] { $draws } remízy
   *[other] { $draws } remíz
}, { $losses ->
    [one] 1 prohra
    [few] { $losses } prohry
   *[other] { $losses } proher
}
alt-rating-chart = Graf ratingu: na začátku { $first }, na konci { $last }.

## Tournaments

command-tournament = turnaj
    .about = Uspořádej turnaj, který se řídí sám
command-tournament-create = založit
    .about = Založ turnaj v tomto kanálu
command-tournament-create-name = název
    .about = Jak se jmenuje
command-tournament-create-format = systém
    .about = Aréna nebo švýcarský až pro 256 hráčů, kruhový pro 20, vyřazovací pro 128
command-tournament-create-time = čas
    .about = Minuty a přídavek, třeba 10+5, nebo dny na tah, třeba 3d
command-tournament-create-rounds = kola
    .about = Kolik kol má švýcarský turnaj. V kruhovém a v zápase družstev se při 2 hraje dvoukolově
command-tournament-create-starts = začátek
    .about = Třeba „za 2h“, „19:00 SEČ“, nebo časová značka Discordu. Jinak až stiskneš Zahájit
command-tournament-create-variant = varianta
    .about = { command-challenge-variant.about }
command-tournament-create-rated = hodnocený
    .about = Zda jeho partie mění rating hráčů
command-tournament-create-duration = délka
    .about = Jak dlouho aréna trvá, od 1m do 6h. Jinak hodinu
command-tournament-create-round-days = dny-na-kolo
    .about = Udělá z něj sezónu: každá dvojice má tolik dní, aby si domluvila termín a hrála
command-tournament-create-teams = družstva
    .about = Pro zápas družstev: dva názvy oddělené čárkou, třeba Červení, Modří
command-tournament-create-position = pozice
    .about = Začíná z ní každá partie: FEN, odkaz s pozicí nebo tahy jako 1. e4 e5 2. f4
command-tournament-create-on = { command-challenge-on }
    .about = { command-challenge-on.about }
command-tournament-create-repeat = opakovat
    .about = Pořádej ho každý den, týden nebo měsíc, vždy ve stejný čas
command-tournament-create-entry = jen-pro
    .about = Přihlásit se smí jen tato role
command-tournament-create-ping = upozornit
    .about = Role, kterou deset minut před začátkem upozorním
command-tournament-create-prize = cena
    .about = Role, která přejde na každého nového vítěze
command-tournament-standings = pořadí
    .about = Podívej se na pořadí, s tabulkou nebo pavoukem
command-tournament-standings-tournament = turnaj
    .about = Který. Jinak ten v tomto kanálu, je-li otevřený jen jeden
command-tournament-export = export
    .about = Získej zprávu ve formátu FIDE a všechny partie jako PGN
command-tournament-export-tournament = turnaj
    .about = { command-tournament-standings-tournament.about }
command-tournament-next = další
    .about = Zahaj příští kolo hned
command-tournament-next-tournament = turnaj
    .about = { command-tournament-standings-tournament.about }
command-tournament-cancel = zrušit
    .about = Hned zruš celý turnaj
command-tournament-cancel-tournament = turnaj
    .about = { command-tournament-standings-tournament.about }
command-tournament-add = přidat
    .about = Přihlas někoho do turnaje. Dozví se to a může se odhlásit
command-tournament-add-player = hráč
    .about = Koho
command-tournament-add-tournament = turnaj
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove = vyřadit
    .about = Vyřaď hráče z turnaje
command-tournament-remove-tournament = turnaj
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove-player = hráč
    .about = Koho. Znovu se už nepřihlásí
command-tournament-result = výsledek
    .about = Zapiš nebo oprav výsledek turnajové partie
command-tournament-result-game = partie
    .about = Číslo partie, ze zprávy o kole
command-tournament-result-score = skóre
    .about = 1-0, 0-1 nebo 1/2; +/- nebo -/+ při kontumaci; 0-0, když neboduje nikdo

choice-swiss = Švýcarský
choice-round-robin = Kruhový
choice-knockout = Vyřazovací
choice-arena = Aréna
choice-team-match = Zápas družstev
button-join = Přihlásit se
button-leave = Odhlásit se
button-end-season = Ukončit sezónu
button-here = Jsem tu
button-propose-time = Navrhnout termín
button-withdraw-times = Stáhnout návrh
button-start = Zahájit
button-standings = Pořadí
button-more-games = Další partie
button-pause = Pauza
button-my-game = Moje partie

tournament-format = { $format ->
    [team-match] { choice-team-match }
    [round-robin] Každý s každým
    [league] Liga
    [arena] { choice-arena }
    [knockout] Vyřazovací systém
   *[swiss] Švýcarský systém
}
tournament-rounds = { $count ->
    [one] 1 kolo
    [few] { $count } kola
   *[other] { $count } kol
}
tournament-players = { $count ->
    [one] 1 hráč
    [few] { $count } hráči
   *[other] { $count } hráčů
}
tournament-organiser = Pořádá { $player }
tournament-footer = Turnaj { $number }
tournament-nobody = Zatím se nikdo nepřihlásil. Chceš-li hrát, stiskni **{ button-join }**.
tournament-more = … a další ({ $count })
tournament-starts = Začíná { $when }: { $time }.
tournament-waits = Začne, až pořadatel nebo moderátor stiskne **{ button-start }**.
tournament-playing = Hraje se { $round }. kolo.
tournament-league = Zahájena jsou kola až po { $round }. Hraje se jich několik najednou.
tournament-late = Ještě se můžeš přihlásit.
tournament-on-lichess = Partie se hrají na Lichess, s účty propojenými přes `/{ command-link }`.
tournament-double = Dvoukolově
tournament-round-days = V každém kole má dvojice { $days } na to, aby si domluvila termín a hrála.
tournament-position = Každá partie začíná z pozice `{ $fen }`
    .opening = Zahájení: **{ $opening }**
tournament-out = vyřazení
tournament-withdrawn = nepokračuje
tournament-expelled = bez umístění
tournament-no-games = bez odehrané partie
tournament-absent = { $player }, máš dvě kontumace za sebou, a tak tě z turnaje { $name } odhlašuji. Jsi-li zpět, stiskni **{ button-join }** a hraj dál.
tournament-over = Turnaj skončil.
    .no-pairing = Turnaj skončil předčasně, protože další kolo už nešlo podle pravidel nalosovat. Odehráno: { tournament-rounds }.
    .no-threads = Turnaj skončil předčasně, protože Discord nechtěl pro jeho partie založit vlákna.
    .too-few = Turnaj se nekonal, protože se nepřihlásili ani dva hráči.
    .never-started = Turnaj se nekonal, protože ho do 30 dnů nikdo nezahájil.
    .cancelled = Turnaj byl zrušen.
    .no-games = Turnaj skončil. Nehrála se žádná partie, a tak nemá vítěze.
    .missed = Turnaj se nekonal, protože jsem v době začátku neběžel.
tournament-ended = { $name } · { $state }
tournament-podium = 🏆 Turnaj { $name } skončil. Gratuluji!
    .no-final = 🏆 Turnaj { $name } skončil. Finále se nehrálo, a tak nemá vítěze.
    .no-winner = 🏆 Turnaj { $name } skončil. Hráč na prvním místě byl vyřazen, a tak nemá vítěze.
tournament-final = Konečné pořadí
tournament-legend = { $format ->
    [knockout] Malá čísla jsou nasazení. + a − značí kontumaci.
    [round-robin] Každý sloupec je soupeř s tím číslem. + a − značí kontumaci. Při shodě rozhoduje vzájemná partie, počet výher a Sonneborn-Berger.
   *[swiss] Každý sloupec je jedno kolo a malé číslo je soupeř. + a − značí volno nebo kontumaci. Při shodě rozhoduje Buchholz bez nejhoršího, Buchholz, Sonneborn-Berger a počet výher.
}
tournament-tie-breaks = Jejich hodnoty jsou v závorce za body.
crosstable-points = Body
alt-crosstable = Tabulka s výsledky a body všech hráčů.
alt-bracket = Pavouk, který ukazuje, kdo s kým hraje a kdo postoupil.

arena-scoring = Výhra je za 2 body, remíza za 1. Po dvou výhrách v řadě se body zdvojnásobují 🔥
arena-playing = Končí { $when } ({ $time }). Přihlásit se nebo si dát pauzu můžeš kdykoli.
arena-tables-wait = ⏳ Některé partie čekají na stůl. Jejich hráče pak zavolám a hodiny do té doby neběží.
arena-record = výhry: { $wins } z { $games }
arena-is-paused = pauza
arena-legend = Při rovnosti bodů rozhoduje více výher a potom méně partií.
arena-overtime = Rozehrané partie se dohrají, ale body už nepřinesou.
arena-overtime-board = ⏹️ Aréna skončila. Tato partie už do ní body nepřinese.
arena-joined = Jsi v turnaji { $name }. Kdykoli budete se soupeřem volní, zavolám tě ke stolu. Chceš-li si odpočinout, stiskni **{ button-pause }**.
arena-paused = V turnaji { $name } máš pauzu a body ti zůstávají. Až budeš chtít hrát dál, stiskni **{ button-join }**.
arena-game-goes-on = Tvá partie pokračuje: { $place }
arena-missed = { $player }, tvá partie skončila kontumací, a tak máš v turnaji { $name } pauzu. Až budeš zpět, stiskni **{ button-join }**.
arena-export = { $name }: dohrané partie. Aréna nemá kola, a tedy ani zprávu pro FIDE.
    .no-games = { $name }: žádná partie ještě neskončila.

choice-daily = Denně
choice-weekly = Týdně
choice-monthly = Měsíčně
button-series = Seriál
button-stop-series = Už neopakovat
series-number = Č. { $number }
series-rhythm =
    .daily = Každý den
    .weekly = Každý týden
    .monthly = Každý měsíc
    .stopped = Už se neopakuje
series-so-far = Průběžné pořadí seriálu
    .none = Tabulka vznikne, jakmile se odehraje první turnaj seriálu.
    .legend = Body každého hráče ze všech turnajů seriálu a počet jeho vyhraných a odehraných turnajů.
series-record = výhry: { $wins } z { $played }
series-end = 🔁 Seriál { $name } skončil a další turnaj už nebude.
    .deserted = 🔁 Seriál { $name } jsem zastavil, protože se { $count }× po sobě nikdo nepřihlásil. Nový založíš přes `/{ command-tournament } { command-tournament-create }`.
ruling-series-stop = 🔁 { $by } zastavuje seriál { $name }. Právě otevřený turnaj je poslední.
series-goes-on = 🔁 Ruší se jen tento termín, seriál pokračuje. Ukončíš ho tak, že na další kartě stiskneš **{ button-series }** a pak **{ button-stop-series }**.
ruling-addition = { $player }, { $by } tě přihlašuje do turnaje { $name }. Pokud hrát nechceš, stiskni **{ button-leave }**.
    .team = Hraješ za { $team }. Do zahájení můžeš družstvo změnit na kartě zápasu.
tournament-entry = Jen pro { $role }
tournament-prize = Vítěz získá roli { $role }
    .won = 🎖️ Roli { $role } { $count ->
        [1] získává vítěz
       *[other] získávají všichni vítězové ({ $count })
    }.
    .checking = Ptám se Discordu, jestli tu cenu můžu udělit.
tournament-reminder = ⏰ { $name } začíná { $when } ({ $time }).
    .open = 📣 Do turnaje { $name } se lze přihlásit.
refused-series =
    .start = Seriál se řídí kalendářem, takže zadej i **{ command-tournament-create-starts }**, třeba `pátek 19:00 SEČ`.
    .stopped = Tento seriál už je zastavený.
refused-entry = Tento turnaj je jen pro ty, kdo mají roli { $role }.
    .already = { $player } už v turnaji je.
    .removed = Hráč { $player } byl z turnaje vyřazen a vrátit se nemůže.
    .themselves = Hráč { $player } z turnaje odešel nebo má vypnuté výzvy, takže se může přihlásit jen sám.
    .cannot-play = { $player } tu hrát nemůže. Hrát může člověk, který je na tomto serveru a smí psát do vláken tohoto kanálu.

round = { $round }. kolo
    .of = Kolo { $round }/{ $length }
    .quarter-finals = Čtvrtfinále
    .semi-finals = Semifinále
    .final = Finále
round-next = { $round }. kolo začne { $when }.
round-free = V tomto kole nehraje { $players }.
    .bye = { $players }, v tomto kole máš volno: nehraješ a dostáváš bod.
    .through = Bez boje postupuje do dalšího kola: { $players }.
    .reserves = Náhradníci pro toto kolo: { $players }.
round-footer = První je uveden bílý. Odkaz vede ke stolu.
round-directions = ➡️ { $player }, další partii hraješ zde: { $place }
table-lost = { $players }: váš stůl byl zamčen nebo smazán, takže se partie { $game } ruší a nepočítá.
table-reopened = Hraje se tu partie, a tak tento stůl znovu otevírám.
round-forfeit = { $score } (kontumace)
round-walkover = kontumace, platí, až { winner } přijde k nějaké partii
round-unplayed = nehráno
round-replay = odveta
round-decider = rozhodující
round-no-threads = ⚠️ Discord mi odmítá založit vlákno partie nebo v něm ukázat šachovnici, ještě to chvíli budu zkoušet. Správce může zkontrolovat, že tu mám oprávnění { $permissions } a že se na server vejdou další vlákna.
round-threads-wait = ⏳ Partie bez odkazu čekají na vlákno, což může Discordu trvat pět minut. Pak jejich hráče zavolám a do té doby hodiny neběží.
round-dropped = { $round }. kolo se nehrálo.
decision-won = { winner } vyhrává
decision-drawn = Remíza
decision-unplayed = Neboduje nikdo

tournament-joined = Jsi v turnaji { $name }. Ke každé partii tě zavolám do jejího vlákna.
    .late = Jsi v turnaji { $name }, od příštího kola. Ke každé partii tě zavolám do jejího vlákna.
    .no-round = Jsi zpět v turnaji { $name }. Žádné další kolo tě nečeká, ale tvoje neskončené partie běží dál.
tournament-left = V turnaji { $name } už nejsi.
    .late = V turnaji { $name } už nepokračuješ. Tvoje výsledky zůstávají a partie, ve které už táhli oba, běží dál. Ostatní nalosované prohráváš kontumačně.
    .back = Vrátit se můžeš tlačítkem **{ button-join }**.
tournament-leave-question = Odhlásit se z turnaje { $name }? Tvoje výsledky zůstanou a partie, ve které už táhli oba, poběží dál.
    .games = Kontumačně prohraješ { $count ->
        [one] **1 partii**
        [few] **{ $count } partie**
       *[other] **{ $count } partií**
    }.
    .rounds = Prohraješ také každé kolo, které začne bez tebe.
tournament-here = Vím, že jsi tu. Když soupeř nenastoupí, bod je tvůj.
    .over = Partie už skončila, výsledek je u poslední šachovnice.
    .to-move = Vím, že jsi tu. Teď udělej první tah, jinak prohraješ kontumačně, pokud se soupeř ohlásí.
    .lichess = Vím, že jsi tu. Teď otevři odkaz na Lichess. Když se soupeř neohlásí, bod je tvůj.
tournament-own-game = Tvá partie je zde: { $place }
    .waits = Tvá partie čeká na stůl. Zavolám tě k němu.
    .none = Teď žádnou partii nemáš.
tournament-opening = Právě losuji hráče turnaje { $name }.
tournament-posted = Hotovo. Oznámení je v { $place }.
tournament-export = { $name }: zpráva FIDE o dohraných kolech a dohrané partie.
    .no-games = { $name }: zpráva FIDE. Žádná partie zatím neskončila.
    .alt = Záznamy turnaje
    .no-files = Abych mohl soubory poslat, potřebuji v tomto kanálu oprávnění **{ permission-attach-files }**.

team-join = Stiskni název družstva, za které chceš hrát. Šachovnice se obsadí podle ratingu.
team-joined = V zápase { $name } hraješ za { $team }. Ke každé partii tě zavolám. Do zahájení můžeš družstvo změnit.
team-reserves = Náhradníci ({ $team }): { $players }
team-in-reserve = Jsi mezi náhradníky družstva { $team }. Pokud dostaneš šachovnici, zavolám tě.
team-leaving = Nemáš šachovnici, takže nic kontumačně neprohraješ.
    .replaced = Každou tvou partii, ve které ještě netáhli oba, převezme náhradník.
team-result = 🏆 Zápas { $name } skončil a vítězí { $team }. Gratuluji!
    .drawn = 🤝 Zápas { $name } skončil nerozhodně.
team-empty = Zápas se nekonal, protože jedno družstvo nemělo hráče.

meeting-step = { $players }, domluvte si termín partie: stiskněte **{ button-propose-time }**.
    .proposed = { $players }, { $player } navrhuje termín. Přijmi ho, nebo navrhni jiný.
    .withdrawn = { $players }, { $player } stahuje svůj návrh.
    .agreed = { $players }, termín vaší partie je { $time }. Připomenu vám ho.
    .reminder = ⏰ { $players }, připomínám: partie ještě nemá domluvený termín.
    .soon = ⏰ { $players }, připomínám: vaše partie je { $when }. Až bude čas, zavolám vás.
    .due = 🔔 { $players }, je čas na vaši partii. Stiskněte **{ button-here }**. Čekání končí { $when }.
    .here = { $players }, { $player } je tu. Stiskni **{ button-here }** a partie hned začne.
    .waited = { $players }, domluvený termín dodržuje jen { $player }. Dokud běží lhůta, můžete si domluvit jiný.
    .missed = { $players }, v domluvený čas nepřišel nikdo z vás. Dokud běží lhůta, můžete si domluvit jiný.
    .unreachable = { $players }, ve váš domluvený čas jsem byl nedostupný. Nikomu z vás to neuškodí. Domluvte si prosím jiný.
    .holiday = 🏖️ { $players }, { $player } má dovolenou, konec: { $time }. Prodloužil jsem vám proto lhůtu.
    .called-off = 🏖️ { $players }, { $player } má dovolenou, konec: { $time }. Domluvený termín se ruší k tíži toho, kdo odjíždí. Lhůtu jsem vám prodloužil.
    .back = { $players }, { $player } se vrací dřív. Lhůta se prodlužuje jen o vyčerpané dny dovolené.
    .replaced = { $players }, { $player } nastupuje jako náhradník a lhůta běží dál. Domluvte si termín: stiskněte **{ button-propose-time }**.
    .moved = { $players }, váš stůl zmizel, a tak pokračujete tady. Termíny i lhůta platí dál.
    .lapsed = { $players }, vaše partie na Lichess nezačala. Pro nový odkaz stiskněte **{ button-here }**, nebo si domluvte jiný termín.
meeting-agreed = 📅 Domluveno: { $time }
meeting-proposal = { $player } navrhuje:
meeting-waits = 👋 { $player } je tu a čeká do { $time }.
meeting-deadline = ⏳ Nejzazší začátek: { $time }
meeting-stakes = Když se nesehraje, bod dostane ten, kdo se ji snažil domluvit. Zatím to není nikdo z vás.
    .one = Když se nesehraje, bod dostane ten, kdo se ji snažil domluvit víc. Zatím je to { $player }.
    .both = Snažili jste se ji domluvit oba. Když se nesehraje, dostane každý půl bodu.
    .seed = Snažili jste se ji domluvit oba. Když se nesehraje, postoupí výše nasazený. Finále by vítěze nemělo.
    .agreed = Když přijde jen jeden z vás a partie se už nesehraje, bod je jeho.
meeting-footer = Začne, jakmile oba stisknete { button-here }
meeting-pick = Který den se ti hodí?

    Časy uvádím v pásmu **{ $zone }**, kde je teď { $there }. Tvé hodiny ukazují { $own }. Jestli se to liší, vyber nejdřív své pásmo, nebo ho nastav přes `/{ command-settings } { command-settings-zone }`.
    .hour = **{ $day }**: v kolik hodin, v pásmu { $zone }? Minuty vybereš potom.
    .quarter = Stiskni čas, který chceš navrhnout. { $there } je u tebe { $own }.
    .too-late = Do konce lhůty už není co navrhnout. Pořád ale můžete oba stisknout **{ button-here }**.
meeting-menu = Vyber den
    .hour = Vyber hodinu
    .zone = Změnit pásmo: kolik máš hodin?
meeting-proposed = Navrhuješ { $time } a soupeř už o tom ví. Najednou můžeš nabídnout až tři termíny.
refused-meeting = Tato partie ještě nezačala. Začne, až oba hráči stisknou **{ button-here }**.
    .begun = Tato partie už začala.
    .time = Ten čas už minul, nebo je moc blízko konce lhůty. Vyber jiný.
    .twice = Ten termín už je navržený nebo domluvený.
    .gone = Ten termín už v nabídce není. Stiskni **{ button-propose-time }**, nebo **{ button-here }**, můžeš-li hrát hned.
    .own = To je tvůj vlastní návrh. Přijmout ho musí soupeř.
    .withdraw = Nemáš žádný návrh ke stažení. Soupeřův odmítneš tím, že navrhneš jiný termín.
    .here = Vím, že jsi tu, do { $time }. Partie začne, když soupeř do té doby přijde.

refused-name = Zadej prosím název o 1 až { $limit } znacích.
refused-tournament-no-clock = Turnaj potřebuje hodiny, jinak by jedna partie mohla zdržet všechny. Zadej čas, třeba `10+5` nebo `3d`.
refused-tournament-rounds = V tomto systému je kol tolik, kolik je třeba, tak volbu **{ command-tournament-create-rounds }** vynech.
    .twice = V kruhovém turnaji a v zápase družstev určuje volba **{ command-tournament-create-rounds }**, kolikrát se každá dvojice utká: 1, nebo 2 pro partii s každou barvou.
refused-round-days = Volba **{ command-tournament-create-round-days }** je pro partie hrané na jedno posezení. Zadej tempo jako `45+45`, nebo ji u korespondenčních partií vynech.
refused-rated-position = Partie z vlastní pozice nemohou být hodnocené. Vynech buď **{ command-tournament-create-rated }**, nebo **{ command-tournament-create-position }**.
refused-teams = Zápas družstev potřebuje volbu **{ command-tournament-create-teams }**: dva různé názvy do { $limit } znaků oddělené čárkou, třeba `Červení, Modří`.
    .format = Družstva má jen systém **{ choice-team-match }**. Zvol ho, nebo vynech **{ command-tournament-create-teams }**.
    .empty = Každé družstvo potřebuje aspoň jednoho hráče.
refused-arena-duration = Aréna trvá od jedné minuty do šesti hodin. Napiš třeba `45m` nebo `2h`.
refused-arena-only = Volbu **{ command-tournament-create-duration }** má jen aréna. Ostatní systémy končí poslední partií, takže ji vynech.
refused-arena-rounds = Aréna nemá kola. Losuje každého, kdo je volný, dokud neuplyne její **{ command-tournament-create-duration }**.
refused-arena-days = Aréna skončí během pár hodin, a tak potřebuje tempo v minutách, třeba `3+2`.
refused-arena-game = Ta partie se do arény nepočítá: ještě nezačala, nebo nebyla včas dohraná.
refused-tournament-start = Tomu začátku nerozumím. Napiš ho třeba jako `za 2h`, `19:00 SEČ`, `zítra 19:00 Praha` nebo `8. 1. 2027 19:00 UTC+1`, nebo vlož časovou značku Discordu.
    .no-zone = Neznám tvé časové pásmo, tak na konec připiš nějaké, které znám, třeba `19:00 SEČ`, `19:00 UTC-5` nebo `19:00 Europe/Prague`. Nebo napiš třeba `za 2h`.
    .unknown-zone = Konci toho údaje nerozumím. Jestli je to časové pásmo, napiš ho jako `19:00 SEČ`, `19:00 UTC-5` nebo `19:00 Praha`. Jinak ho vynech.
    .range = Zadej jeden čas, ne rozmezí. Pásmo se píše jako `19:00 UTC-5`.
    .midnight = Půlnoc může být začátek i konec toho dne. Napiš `0:00` nebo `23:59`.
    .hour-or-span = To může být denní čas i doba čekání. Napiš `v 9:00` nebo `za 9h`.
    .past = Ten čas už uplynul. Zadej pozdější.
    .too-far = Turnaj může začít nejpozději za 90 dní.
refused-tournament-start-zone = Správce může nastavit pásmo serveru příkazem `/{ command-server-settings } { command-server-settings-zone }`.
refused-tournament-not-in-channel = Každá partie dostane vlákno, takže turnaj založ v běžném textovém kanálu.
refused-tournament-may-not-post = Turnaj tu může pořádat jen ten, kdo smí do tohoto kanálu psát.
refused-tournament-may-not-play = Partie se hrají ve vláknech a ty do vláken tohoto kanálu psát nesmíš. Správce ti může dát oprávnění **{ permission-send-messages-in-threads }**.
refused-tournament-missing = Abych tu mohl řídit turnaj, potřebuji oprávnění { $permissions }. Správce mi je může v tomto kanálu dát.
refused-tournament-too-many = Víc otevřených turnajů než { $limit } mít nemůžeš. Některý dohraj, nebo ho zruš příkazem `/{ command-tournament } { command-tournament-cancel }`.
refused-tournament-none-here = V tomto kanálu žádný turnaj nebyl. Přejdi do kanálu svého turnaje, nebo nějaký založ příkazem `/{ command-tournament } { command-tournament-create }`.
refused-tournament-several = V tomto kanálu je otevřeno víc turnajů. Vyber jeden ve volbě **{ command-tournament-standings-tournament }**:
refused-tournament-no-such-tournament = Takový turnaj neznám. Vyber z nabídky, nebo zadej číslo z jeho karty. Pokud se hraje v jiném kanálu, zeptej se tam.
refused-tournament-not-organiser = To může jen pořadatel turnaje nebo moderátor.
refused-tournament-already-in = V turnaji už jsi.
refused-tournament-not-in = V tomto turnaji nehraješ.
refused-tournament-no-such-entrant = Tento člověk v turnaji nehraje.
refused-tournament-removed = Z tohoto turnaje tě vyřadili, takže se znovu přihlásit nemůžeš.
refused-tournament-full = Turnaj je plný: v tomto systému je nejvyšší počet hráčů { $limit }.
refused-tournament-entry-closed = Na přihlášku je pozdě. Do švýcarského turnaje se dá přihlásit před posledním kolem a do arény až do konce.
refused-tournament-too-few = Turnaj potřebuje aspoň dva hráče. Chceš-li hrát taky, stiskni i **{ button-join }**.
refused-tournament-started = Tento turnaj už začal.
refused-tournament-not-started = Tento turnaj ještě neměl žádné kolo. Pořadatel ho může hned spustit tlačítkem **{ button-start }**.
refused-tournament-over = Tento turnaj už skončil. Jak dopadl, ukáže `/{ command-tournament } { command-tournament-standings } { command-tournament-standings-tournament }:#{ $number }`.
refused-tournament-round-goes-on = Partie tohoto kola se ještě hrají. Rozhodnout některou můžeš příkazem `/{ command-tournament } { command-tournament-result }`.
refused-tournament-last-round = Poslední kolo už začalo.
refused-tournament-no-such-game = Taková partie v žádném turnaji není. Čísla partií jsou na začátku řádků ve zprávě o kole.
refused-tournament-bad-score = Tomu skóre nerozumím. Zadej `1-0`, `0-1` nebo `1/2`; při kontumaci `+/-` nebo `-/+`; a `0-0`, když neboduje nikdo.
refused-tournament-bracket-moved-on = Vyřazovací turnaj se od té partie posunul dál, takže jí tento výsledek už dát nejde.
refused-tournament-own-rated-game = To je tvoje vlastní hodnocená partie a ještě neskončila. Dohraj ji, nebo požádej jiného moderátora.
refused-tournament-no-abort = Turnajovou partii zrušit nejde. Můžeš použít `/{ command-draw }` nebo `/{ command-resign }`.
refused-tournament-no-takeback = V turnaji se tahy nevracejí.

## Moderators

command-mod = moderace
    .about = Nástroje moderátora pro žebříček
command-mod-void = anulovat
    .about = Anuluj dohranou partii a vrať body
command-mod-void-game = partie
    .about = Číslo partie
command-mod-bar = zákaz
    .about = Zakaž někomu hodnocené partie, turnaje a místo v žebříčku
command-mod-bar-player = hráč
    .about = Komu
command-mod-bar-days = dny
    .about = Na kolik dní. Jinak až do odvolání
command-mod-bar-refund = vrátit-body
    .about = Vrať nedávným soupeřům ztracené body a dej jim vědět
command-mod-unbar = odvolat-zákaz
    .about = Odvolej zákaz
command-mod-unbar-player = hráč
    .about = Čí
command-mod-season = sezóna
    .about = Ukonči sezónu: zveřejni a ulož její pořadí a vynuluj ratingy. Nejdřív se zeptám
command-mod-season-name = název
    .about = Jak se má končící sezóna jmenovat
command-mod-season-keep-ratings = ponechat-ratingy
    .about = Přenést ratingy všech do další sezóny
command-mod-report = přehled
    .about = Porovnej hráčovy nedávné hodnocené partie s ostatními na jeho úrovni
command-mod-report-player = hráč
    .about = Čí
command-mod-stats = statistiky
    .about = Graf partií, hráčů a úloh na tomto serveru po týdnech

ruling-void = ⚖️ { $by } anuluje partii { $game }, kterou hráli { $players }.
    .nameless = ⚖️ { $by } anuluje partii { $game }.
    .points = Body ratingu se vracejí.
    .tournament = Její výsledek v turnaji zůstává, pokud ho nezmění `/{ command-tournament } { command-tournament-result }`.
    .refunded = { $player } už má ztracené body zpět, takže se mění jen rating soupeře.
board-refunded = vráceno
ruling-bar = ⚖️ { $by } zakazuje hráči { $player } hodnocené partie, turnaje a místo v žebříčku, a to { $until }.
    .unrated = Partie { $game } běží dál, ale už není hodnocená.
    .refund = Soupeři dostali zpět body, které za posledních { $days } dní ztratili v { report-games }.
    .no-refund = Soupeřům z posledních { $days } dní není co vracet.
ruling-refund = ⚖️ { $by } vrací body ztracené s hráčem, který má teď zákaz:
bar-until = do { $day }
bar-lasting = do odvolání
ruling-unbar = ⚖️ { $by } odvolává zákaz hráči { $player }.
ruling-season = 🏁 { $by } ukončuje sezónu. Rating všech začíná znovu a toto pořadí uchová `/{ command-leaderboard } { command-leaderboard-season }`.
    .kept = 🏁 { $by } ukončuje sezónu. Ratingy zůstávají a toto pořadí uchová `/{ command-leaderboard } { command-leaderboard-season }`.
never-mind = Nic se nezměnilo.
season-question = Ukončit sezónu a uložit její pořadí jako { $name }?
    .wiped = **Rating všech začne znovu** a nepůjde to vrátit. Chceš-li ratingy přenést, zapni **{ command-mod-season-keep-ratings }**.
    .kept = Ratingy zůstanou, jak jsou.
    .done = Sezóna skončila.
ruling-correction = ⚖️ { $by } zapisuje výsledek partie { $game } v turnaji { $name }: **{ $score }** · { $meaning }.
ruling-removal = ⚖️ { $by } vyřazuje hráče { $player } z turnaje { $name }.
ruling-cancellation = { $by } ruší turnaj { $name }. Partii, ve které už táhli oba, je možné dohrát.

report = Nedávné hodnocené partie hráče { $player }
    .none = { $player } nemá z poslední doby žádnou dohranou hodnocenou partii, takže není co ukázat.
    .caution = **Tohle nic nedokazuje.** I poctivý hráč má skvělé dny, krátké partie vycházejí vysoko a rating může zaostávat. Projdi si partie a promluv si s ním.
    .unfinished = U některých partií přesnost ještě chybí. Zeptej se znovu a rozeberu další.
    .legend = Čas je délka typického tahu. Polovina všech tahů spadá do rozmezí v závorce.
report-progress = Rozebírám partie pro přehled: { $number } z { $count }. Může to trvat pár minut.
report-rating = Rating hráče { $player }: { $rating }
report-others = Ostatní jsou zdejší hráči s ratingem { $ratings }.
    .none = Nikdo další s podobným ratingem tu v poslední době nehrál, takže není s čím srovnávat.
    .row = Ostatní: { $value }
report-accuracy = Přesnost
    .game = **{ $percent } %**
    .mean = **{ $percent } %** v { report-games }
report-times = Časy tahů v tempu { $control }
    .pace = { $median } s na tah ({ $low }–{ $high })
report-games = { $count ->
    [one] 1 partii
   *[other] { $count } partiích
}
report-moves = { $count ->
    [one] 1 tah
    [few] { $count } tahy
   *[other] { $count } tahů
}
stats = Tento server po týdnech
    .latest = { $what }: tento týden **{ $now }**, minulý { $before }
    .legend = Týden začíná v pondělí ({ $zone }). Partie se počítá v týdnu, kdy začala, i proti počítači.
    .alt = Počty za každý týden, od { $day } dodnes.
    .day-format = %-d. %-m.
stats-games = Partie
stats-players = Hráči
stats-puzzles = Vyřešené úlohy

refused-not-moderator = To může jen moderátor: ten, kdo smí spravovat zprávy, kanály nebo server, nebo dávat členům pauzu.
refused-not-an-organiser = Na tomto serveru smějí turnaje a hlasovací partie pořádat jen { $role } a moderátoři. Zkus někoho z nich požádat.
refused-barred = { $player } tu má zákaz hodnocených partií a turnajů, a to { $until }. Přátelské partie hrát může.
refused-season-ended = Ta sezóna už skončila.
refused-void-too-soon = Ta partie ještě neskončila. Zastavit ji můžeš příkazem `/{ command-abort }` v jejím kanálu.
refused-void-on-lichess = Ta partie se hraje na Lichess a ještě neskončila. Aby se tu nepočítala, stiskni **{ button-call-off }** pod jejím odkazem.
refused-nothing-to-void = Ta partie se nikomu nepočítá, takže není co anulovat. Byla zrušena, skončila kontumací, hrála se proti počítači, nebo už anulována je.
refused-not-barred = Tento člověk žádný zákaz nemá.
refused-nobody-ranked = Nikdo zatím nemá rating, takže není jakou sezónu končit.
refused-no-such-season = Takovou sezónu neznám. Vyber z nabídky.

## Accounts

command-link = propojit
    .about = Propoj svůj účet na Lichess nebo chess.com, nebo si zobraz propojené účty
command-link-site = web
    .about = Kde účet máš
command-link-username = jméno
    .about = Tvoje uživatelské jméno na tom webu
button-link-check = Ověřit
button-unlink = Odpojit
link-code = Dokaž, že účet { $name } na { $site } je tvůj. Vlož do svého profilu tento kód:
    .lichess = [Uprav si profil](<{ $link }>), vlož kód do pole **Poloha** nebo **O mně**, ulož ho a stiskni **{ button-link-check }**.
    .chesscom = [Uprav si profil](<{ $link }>), vlož kód do pole **Poloha**, ulož ho a stiskni **{ button-link-check }**.
    .terms = Kód vyprší { $when }. Po propojení tu bude jméno účtu i jeho ratingy vidět v `/{ command-profile }`.
link-done = ✅ Tvůj účet na { $site } je propojený. Kód už můžeš z profilu smazat.
link-undone = Tvůj účet na { $site } už není propojený a role, které z něj plynuly, odeberu.
link-list = Tvoje propojené účty:
    .none = Nemáš tu propojený žádný účet.
    .how = Účet propojíš příkazem `/{ command-link }` s volbami **{ command-link-site }** a **{ command-link-username }**.
    .refreshed = Ratingy obnovuji jednou denně.
    .pick = Další propojíš tak, že níže vybereš jeho web.
link-account =
    .unrated = zatím bez ratingu
    .closed = zrušený nebo přejmenovaný
    .marked = { $site } označil tento účet za porušení pravidel, takže za něj žádná role není.
    .unsettled = Tento účet nemá ustálený rating v bleskovém, rapid ani klasickém šachu, takže za něj zatím žádná role není.
link-speed =
    .bullet = Bullet { $rating }
    .blitz = Blesk { $rating }
    .rapid = Rapid { $rating }
    .classical = Klasický { $rating }
    .correspondence = Korespondenční { $rating }
link-refused =
    .incomplete = K propojení účtu potřebuji obě volby: **{ command-link-site }** i **{ command-link-username }**.
    .name = Tohle není uživatelské jméno. To má jen písmena, číslice, `_` a `-`, stejně jako konec adresy tvého profilu.
    .unknown = Na { $site } žádný účet { $name } není. Zkontroluj překlepy a to, zda je vybraný správný web.
    .closed = Tento účet na { $site } je zrušený, takže ho propojit nejde.
    .taken = Tento účet na { $site } tu má propojený někdo jiný. Nejdřív ho musí odpojit.
    .expired = Tento kód vypršel, nebo už byl použit či nahrazen. Nový dostaneš příkazem `/{ command-link }`.
    .lichess = Ve tvém profilu na Lichess kód nevidím. Zkontroluj, že je uložený v poli **Poloha** nebo **O mně**, a stiskni znovu **{ button-link-check }**. U ztlumených účtů Lichess obě pole skrývá.
    .chesscom = Ve tvém profilu na chess.com kód nevidím. Zkontroluj, že je uložený v poli **Poloha**, a stiskni znovu **{ button-link-check }**. Než mi chess.com změnu ukáže, může to trvat až 12 hodin.
profile-start = První hodnocená partie začne podle propojeného účtu na **{ $rating }**.

## Roles by strength

command-roles = role
    .about = Přiděluj členům role podle ratingu
command-roles-add = přidat
    .about = Dávej roli členům, kteří dosáhnou určitého ratingu
command-roles-add-role = role
    .about = Kterou roli dávat
command-roles-add-rating = rating
    .about = Nejnižší rating, který na ni stačí
command-roles-add-by = podle
    .about = Který rating se počítá. Jinak platí rating z tohoto serveru
command-roles-remove = odebrat
    .about = Přestaň roli dávat a odeber ji těm, kdo ji získali
command-roles-remove-role = role
    .about = Kterou roli už nedávat
command-roles-list = seznam
    .about = Zobraz role, které dávám, a co mi v tom brání
choice-this-server = Tento server
choice-lichess = Lichess
choice-chesscom = chess.com
roles-title = Role podle síly
roles-rung = { $role } od { $rating }
roles-rule = Z každého seznamu má člen nejvyšší roli, na kterou dosáhne. Přijde o ni, až klesne o víc než { $margin } bodů pod její hranici.
    .here = Rating z tohoto serveru se počítá, jakmile se ustálí a přijde o otazník.
    .there = Z webu se počítá nejlepší ustálený rating v bleskovém, rapid nebo klasickém šachu. Členové si účty propojí příkazem `/{ command-link }`.
roles-none = Žádné role tu nedávám. Přidej nějakou příkazem `/{ command-roles } { command-roles-add }`.
roles-added = Roli { $role } dávám všem, kdo na ni dosáhnou. Na velkém serveru to chvíli potrvá.
roles-removed = Roli { $role } už nedávám a odebírám ji těm, kdo ji získali.
roles-alert = Dokud se to nenapraví, budou některým členům chybět role, které si vysloužili. Po příkazu `/{ command-roles } { command-roles-list }` to zkusím znovu.
roles-trouble =
    .permission = K přidělování rolí potřebuji oprávnění **Spravovat role**. Správce mi ho může dát tímto odkazem: <{ $link }>
    .above = Roli { $role } nemůžu dávat ani odebírat, protože není pod mou nejvyšší rolí. V **Nastavení serveru → Role** přetáhni mou roli nad ni.
    .powerful = Roli { $role } dávat nebudu: má moderátorská oprávnění a ta se za šachy nedávají. Odeber jí je, nebo použij jinou.
    .managed = Tuhle roli nemůže dát nikdo: buď ji mají všichni, nebo ji Discord spravuje pro nějakou integraci.
    .deleted = Tato role už neexistuje.
    .two-factor = Nemůžu dávat role, protože server vyžaduje dvoufázové ověření. Ten, kdo mě provozuje, si ho musí zapnout na svém účtu na Discordu.
roles-refused =
    .not-manager = Tohle může jen ten, kdo má oprávnění **Spravovat role**.
    .above-you = Roli { $role } nemůžeš dávat ručně, takže ji nemůžeš svěřit ani mně. Je k tomu třeba oprávnění **Spravovat role** pro celý server a vyšší role.
    .taken = Tento rating už má role { $role }. Zvol jiný, nebo tu roli nejdřív odeber.
    .too-many = Na jednom serveru vedu nejvýš { $limit } rolí podle síly. Nejdřív nějakou odeber.
    .unknown = Roli { $role } nedávám. Ty, které dávám, ukáže `/{ command-roles } { command-roles-list }`.

## Records

fen-intro = Pozice v partii { $game }:
pgn-intro = Zápis partie { $game }.
pgn-lichess = Otevřít partii v analýze na Lichess
pgn-too-long = Partie je na zprávu moc dlouhá. Abych ji mohl poslat jako soubor, potřebuji v tomto kanálu oprávnění **{ permission-attach-files }**.

## Puzzles

command-puzzle = úloha
    .about = Dostaneš vlastní úlohu, kterou vidíš jen ty
command-puzzle-from = zdroj
    .about = Jakákoli úloha na tvé úrovni, nebo tah přehlédnutý v partii, která má rozbor
command-puzzle-theme = téma
    .about = Jaký motiv chceš procvičit. Jinak jakýkoli
command-puzzle-rating = obtížnost
    .about = Jak má být těžká, třeba 1500. Jinak na tvé úrovni
choice-mate = Mat
choice-fork = Vidlička
choice-pin = Vazba
choice-skewer = Napíchnutí
choice-discovered-attack = Odtažný útok
choice-hanging-piece = Nekrytá figura
choice-sacrifice = Oběť
choice-defence = Obrana
choice-endgame = Koncovka
choice-promotion = Proměna
command-solve = řešit
    .about = Zahraj tah ve své úloze
command-solve-move = tah
    .about = Třeba Dh7, Jf3 nebo g1f3
puzzle-task-mate = { side.title } táhne a dá mat { $moves }. tahem
puzzle-task-best = Na tahu je { side }: najdi nejlepší tah
puzzle-title-solved = Vyřešeno!
puzzle-title-revealed = Řešení
puzzle-set = Tah soupeře: { $move }. Co zahraješ ty?
puzzle-right = ✅ { $move } je správně! Odpověď soupeře: { $reply }. Pokračuj.
puzzle-wrong = { $move } to není, jde to ještě lépe. Zkus to znovu!
puzzle-solved = 🎉 { $move } je správně. Výborně!
puzzle-solved-aided = ✅ { $move } je správně. Když úlohu vyřešíš napoprvé a bez rady, poroste ti rating.
puzzle-revealed = Takhle to dopadne. Příště to třeba vyjde!
puzzle-done = Tuhle úlohu už máš za sebou.
puzzle-hint-piece = 💡 Podívej se na { piece.accusative } na { $square }.
puzzle-hint-move = 💡 Zahraj **{ $move }**.
puzzle-standing = Tvůj rating v úlohách: { $rating } · Série: **{ $streak }**
    .early = Zjišťuji tvoji úroveň: rating uvidíš od { $puzzle }. úlohy. Série: **{ $streak }**
    .provisional = Otazník znamená, že se teprve ustaluje, a tak se mění po velkých skocích.
puzzle-record = Úlohy: rating **{ $rating }**, vyřešeno { $solved }, nejdelší série { $streak }
    .early = Úlohy: zatím bez ratingu, vyřešeno { $solved }, nejdelší série { $streak }
puzzle-footer = Stiskni Táhnout, nebo napiš /{ command-solve } a svůj tah.
puzzle-footer-done = Úloha { $id } · obtížnost { $rating }
puzzle-themes = Témata: { $themes }
puzzle-wish = Tvůj výběr: { $wish }
    .rating = obtížnost asi { $rating }
puzzle-fen = FEN: `{ $fen }`
    .start = FEN výchozí pozice: `{ $fen }`
puzzle-button-hint = Rada
puzzle-button-solution = Řešení
puzzle-button-next = Další úloha
puzzle-refused-none = Teď žádnou úlohu neřešíš. Novou ti dá `/{ command-puzzle }`.
puzzle-refused-old = Tahle pozice už v úloze není. Tu současnou ti ukáže `/{ command-puzzle }`.
puzzle-refused-no-hint = Teď ti nemám s čím radit. Zkus příkaz `/{ command-puzzle }` nebo `/{ command-computer }`.
puzzle-refused-theme = Na tohle téma žádnou úlohu nemám. Vyber jiné, nebo ho vynech.
puzzle-refused-wish = Úlohy z tvých partií nejde vybírat podle tématu ani obtížnosti. Vynech je, nebo vynech **{ command-puzzle-from }**.
puzzle-refused-season = Úlohy mají žebříček po týdnech, ne po sezónách. Vynech volbu **{ command-leaderboard-season }**.
puzzle-suggest-none = Zatím nemáš úlohu: použij /{ command-puzzle }
solvers-title = Řešitelé úloh za tento týden
solvers-empty = Tento týden ještě nikdo žádnou úlohu nevyřešil. Začni ty, příkazem `/{ command-puzzle }`!
solvers-score = vyřešeno { $solved } · nejtěžší { $rating }
solvers-footer = Počítají se jen úlohy vyřešené napoprvé a bez rady. Nový týden začíná v pondělí.
drill = Z partie, ve které tu podle rozboru unikl jasně nejlepší tah.
    .failed = Zítra ti ji dám znovu.
refused-no-drill = Ze svých partií nemáš žádné úlohy. Použij na některou, která se hrála tady, `/{ command-review }`: z každého přehlédnutého jasně nejlepšího tahu bude úloha.
    .yet = Máš hotovo! Další se vrátí { $when }. Nové získáš, když použiješ `/{ command-review }` na jinou partii.

## The daily puzzle

command-daily-puzzle = denní-úloha
    .about = Zobraz, nastav nebo zastav úlohu, která vyjde každý den pro všechny
command-daily-puzzle-channel = kanál
    .about = Kde má vycházet. Jinak tady
command-daily-puzzle-at = čas
    .about = V kolik hodin, třeba 9:00 nebo 19:30. Jinak ve 12:00
command-daily-puzzle-zone = pásmo
    .about = Časové pásmo nebo město, třeba Europe/Prague. Jinak pásmo serveru, nebo UTC
command-daily-puzzle-level = úroveň
    .about = Jak těžké úlohy mají vycházet. Jinak střední
command-daily-puzzle-ping = upozornit
    .about = Role, kterou má každá úloha upozornit
choice-easy = Lehká
choice-medium = Střední
choice-hard = Těžká

button-solve = Řešit
button-post-now = Vydat hned
button-stop-pinging = Přestat upozorňovat
button-stop = Zastavit
daily = 🧩 Denní úloha č. { $number }
daily-played = Poslední tah byl **{ $move }**.
daily-solvers = { $count ->
    [0] Zatím ji nikdo nevyřešil.
    [one] Vyřešil ji 1 člověk.
    [few] Vyřešili ji { $count } lidé.
   *[other] Vyřešilo ji { $count } lidí.
}
daily-firsts = První bez rady a bez chyby:
daily-streak = Série: **{ $streak }**
daily-previous = Řešení minulé úlohy, { $count ->
    [0] které nikdo nenašel
    [one] které našel 1 člověk
    [few] které našli { $count } lidé
   *[other] které našlo { $count } lidí
}: **{ $moves }**
daily-footer = Svoje tahy vidíš jen ty. Řešení vyjde s příští úlohou.
daily-on = Denní úloha vychází v kanálu { $place } v **{ $at }** ({ $zone }). Příští podle tvého času: { $next }.
daily-level = Úroveň: **{ $level }**, obtížnost { $least } až { $most }.
daily-ping = Každá úloha upozorní roli { $role }.
daily-others = Další kanály mají svou vlastní. Změníš ji nebo zastavíš, když zadáš její **{ command-daily-puzzle-channel }**:
daily-off = V kanálu { $place } denní úloha nevychází. Spustíš ji, když příkazu `/{ command-daily-puzzle }` zadáš **{ command-daily-puzzle-channel }**, nebo **{ command-daily-puzzle-at }** a **{ command-daily-puzzle-zone }**.
daily-refused = ⚠️ Tam psát nemůžu. Dej mi v tom kanálu oprávnění { $permissions }.
daily-trial = 🧩 Zkouším, jestli sem můžu posílat úlohy.
refused-hour = Tenhle čas nepřečtu. Napiš ho třeba jako `9:00` nebo `19:30`.
refused-zone = Takové časové pásmo neznám. Vyber z nabídky, nebo napiš třeba `Prague`, `SEČ` nebo `UTC-5`.
refused-daily-may-not-post = V tom kanálu nemáš právo psát, a tak tam za tebe psát nebudu. Vyber takový, kde psát smíš.
refused-may-not-ping = Roli { $role } tam nesmíš zmiňovat, a tak to neudělám ani za tebe. Vyber roli, kterou smí zmínit kdokoli.
refused-cannot-ping = Roli { $role } zmiňovat nesmím. V jejím nastavení povol zmínky všem a pak to zkus znovu.
refused-ping-everyone = Všechny neupozorňuji. Vyber roli pro ty, kdo o to stojí.
suggest-time = zatím to nepřečtu jako čas
    .clock = takový čas moje hodiny neumějí
    .zone = připiš časové pásmo, které znám
refused-daily-past = Den téhle úlohy už skončil. Nejnovější denní úloha má vlastní tlačítko a další ti dá `/{ command-puzzle }`.
refused-daily-too-soon = Dnešní úloha už vyšla. Další může vyjít { $when }.

## Vote games

command-vote-game = hlasovací-partie
    .about = Nech celý kanál hrát partii a o každém tahu hlasovat
command-vote-game-opponent = soupeř
    .about = Kdo hraje proti kanálu, klidně ty. Jinak počítač
command-vote-game-level = úroveň
    .about = Úroveň počítače od 1 do 8. Jinak 4
command-vote-game-color = barva
    .about = Barva kanálu. Když nevybereš, rozhodne los
command-vote-game-time = čas
    .about = Na každé hlasování, od 15s do 3d. Jinak 1 minuta
command-vote-game-variant = varianta
    .about = { command-challenge-variant.about }

button-vote-draw = Hlasovat pro remízu
vote-team = Tým kanálu
vote-start = Tento kanál hraje za { side.accusative } a proti němu { $opponent }. Hlasujte všichni o prvním tahu!
vote-now = Hlasujte o tahu!
    .check = Šach! Hlasujte o tahu!
vote-footer = Hlasuje se tajně: stiskni { button-move }, nebo napiš /{ command-move }
vote-state = 🗳️ { $count ->
    [0] Zatím nikdo nehlasoval.
    [one] Hlasoval 1 člověk.
    [few] Hlasovali { $count } lidé.
   *[other] Hlasovalo { $count } lidí.
} Hlasování skončí { $when }.
vote-extended = ⏳ Hlasování nic nerozhodlo, a tak přidávám čas. { $count ->
    [0] Tohle je poslední šance, jinak partie skončí.
   *[other] Můžu to udělat ještě jednou.
}
vote-resumed = ⏱️ Byl jsem pryč a hlasování stálo. Teď skončí { $when }.
vote-cast = Tvůj hlas: **{ $choice }**. Změnit ho můžeš do konce hlasování, který nastane { $when }.
    .motion = K tomu je potřeba nadpoloviční většina a aspoň dva hlasy.
vote-choice-draw = Remíza
vote-choice-resign = Vzdát
vote-draw-offered = { $player } nabízí kanálu remízu. Přijmete ji většinou hlasů, odmítnete tahem.
vote-result = Hlasování o { $number }. tahu: { $count ->
    [one] 1 hlas
    [few] { $count } hlasy
   *[other] { $count } hlasů
}
vote-line = **{ $choice }** · { $count } ({ $percent } %)
vote-more = …a další ({ $count })
vote-tie = Při rovnosti hlasů má přednost tah, který byl navržen dřív.
vote-deserted = Tři hlasování po sobě nepřinesla žádný tah.
refused-by-vote = Hraješ v týmu kanálu, takže tu nic nezáleží jen na tobě. Hlasuj příkazem `/{ command-move }`, `/{ command-draw }` nebo `/{ command-resign }`. Moderátor může použít `/{ command-abort }`.
refused-vote-closed = Tohle hlasování právě skončilo. Počkej na další šachovnici.
refused-draw-vote = Kanál nabízel remízu nedávno, takže ji zatím znovu nabídnout nemůže. Hlasuj pro nějaký tah.
refused-vote-takeback = V hlasovací partii se tahy nevracejí.
refused-vote-hint = V hlasovací partii neradím.
refused-vote-needs-posts = V hlasovací partii posílám každou šachovnici sám, takže tu potřebuji oprávnění { $permissions }. Může mi ho dát správce.
refused-vote-time = Na každé hlasování zadej 15 sekund až 3 dny, třeba `45s`, `5m`, `12h` nebo `1d`.

## Diagrams and questions

command-diagram = diagram
    .about = Zveřejni pozici se šipkami a popiskem, nebo se všech zeptej na tah
command-diagram-position = pozice
    .about = FEN nebo jen jeho první část, odkaz s pozicí, nebo tahy od začátku
command-diagram-arrows = šipky
    .about = Třeba g1f3 d8g5. S R na začátku je šipka červená, s B šedá
command-diagram-squares = pole
    .about = Pole k označení, třeba e4 d5. S R na začátku je pole červené
command-diagram-caption = popisek
    .about = Pár slov k pozici
command-diagram-side = strana
    .about = Strana, která je dole. Je i na tahu, pokud to pozice neurčuje
command-diagram-ask = otázka
    .about = Zeptej se „Co zahraješ?“. Odpovědi jsou tajné, dokud je neodhalíš
command-diagram-variant = varianta
    .about = Pravidla pozice, pokud nejsou poznat z FENu

button-answer = Odpovědět
button-reveal = Odhalit
button-change-answer = Změnit odpověď
question = { $player } se ptá: **Co zahraješ?**
question-answers = { $count ->
    [0] Zatím nikdo neodpověděl.
    [one] Odpověděl 1 člověk.
    [few] Odpověděli { $count } lidé.
   *[other] Odpovědělo { $count } lidí.
}
question-footer = Odpovědi jsou až do odhalení tajné a potom beze jmen.
    .revealed = Čím je šipka silnější, tím víc lidí ji zvolilo.
question-answered = Tvoje odpověď: **{ $move }**. Až do odhalení ji můžeš změnit.
refused-no-position = Žádnou pozici v tom nenacházím. Zadej FEN jako `4k3/8/8/8/8/8/4P3/4K3 w`, nebo tahy jako `1. e4 e5 2. Jf3`.
refused-arrow = { $word } jako šipku nepřečtu. U každé napiš, kde začíná a končí, třeba `g1f3 d8g5`.
refused-square = { $word } jako pole nepřečtu. Piš je třeba jako `e4 d5`.
refused-many-arrows = Diagram může mít nejvýš { $limit } šipek.
refused-caption = Popisek je moc dlouhý: může mít nejvýš { $limit } znaků.
refused-nothing-to-ask = V té pozici není žádný možný tah, takže se není na co ptát.
refused-question-gone = Tahle otázka je uzavřená. Každou uchovávám nejvýš { $days } dní.
refused-question-revealed = Odpovědi už jsou odhalené, takže na novou ani na změnu není čas.
refused-no-answers = Zatím nikdo neodpověděl, takže není co odhalit.
refused-others-question = Odpovědi může odhalit jen { $player } jako tazatel, nebo moderátor.
refused-others-presentation = Partii předvádí { $player }, takže nikdo jiný touhle šachovnicí hýbat nemůže.

## The picker

picker-piece = Kterou figurou chceš táhnout?
picker-piece-check = Máš šach! Která figura zachrání krále?
picker-square = Kam půjde { piece } z { $square }?
picker-which = { $role ->
    [queen] Která
    [rook] Která
   *[other] Který
} { piece } má táhnout?
picker-drop = Nasadit { $piece }
picker-drop-square = Kam chceš nasadit { piece.accusative }?
picker-drop-file = Do kterého sloupce chceš nasadit { piece.accusative }?
picker-capture = Vzít na { $square }
picker-kingside = Malá rošáda
picker-queenside = Velká rošáda
picker-promotion = V co se má pěšec proměnit?
picker-taken = Sebráno
picker-done = Tvůj tah: **{ $move }**.

## Premoves

premove-single = Připraveno: **{ $move }**. Zahraju to hned po soupeřově tahu, pokud to půjde.
premove-line = Připraveno: **{ $moves }**. Tvoje odpovědi budu hrát, dokud se soupeř téhle varianty drží.
premove-tree = Připraveno. Tvé odpovědi zahraju, dokud se soupeř bude držet jedné z těchto variant:
premove-others = Dál máš připraveno:
premove-otherwise = { $move } po každém jiném tahu
premove-two-answers = Ty varianty mají na stejný tah dvě odpovědi. V závorce začni jiným tahem soupeře, třeba `c5 Jf3 (e5 Jc3)`.
premove-too-many = Připravených variant může být nejvýš { $limit }. Nejdřív nějakou zruš.
premove-none = Nemáš nic připraveno. Zatímco soupeř přemýšlí, zadej tah příkazu `/{ command-premove }`.
premove-cancelled = Tvůj předtah je zrušený.
premove-dropped = Po **{ $move }** se tvůj předtah nehodí, a tak jsem ho zrušil. Jsi na tahu.
premove-taken-back = Tah se vrátil, a tak jsem tvůj předtah zrušil.
premove-own-turn = Jsi na tahu, takže není na co čekat. Zahraj příkazem `/{ command-move }`.
premove-unreadable = Tohle jako tah nepřečtu. Zadej jeden tah, nebo dvojice: soupeřův tah a svou odpověď.
premove-never-fits = Tohle nepůjde zahrát po žádném soupeřově tahu. Variantu začni jeho tahem.
premove-ambiguous = To může být víc než jeden tah. Napiš, kde figura stojí a kam jde, třeba `b1d2`, a u proměny i čím se pěšec stane.
premove-in-line = { $place }. tah té varianty tam není jednoznačný platný tah. Varianta začíná soupeřovým tahem a každý tah je jedno slovo.
premove-no-answer = Ta varianta končí soupeřovým tahem. Přidej k němu svou odpověď.
premove-too-long = Varianta může mít nejvýš { $limit } tahů za každou stranu.

## Settings

settings = Platí na tomto serveru nebo v tomto chatu. Změníš je příkazem /{ command-settings } s příslušnou volbou.
    .title = Tvoje nastavení
server-settings = Při automatickém jazyku se partie řídí hráči, pokud oba používají stejný, a jinak serverem.
    .title = Nastavení tohoto serveru
setting-language = Jazyk: **{ $value }**
setting-theme = Šachovnice: **{ $value }**
setting-orientation = Otočení: **{ $value }**
setting-pings = Upozornění na tah: **{ $value }**
setting-text-mode = Textový režim: **{ $value }**
setting-notation = Písmena figur: **{ $value }** ({ $letters })
setting-chat-moves = Tahy psané do chatu: **{ $value }**
setting-challenges = Výzvy od ostatních: **{ $value }**
setting-threads = Každá partie ve vlastním vlákně: **{ $value }**
setting-remove-boards = Mazání starých šachovnic: **{ $value }**
setting-rated = Hodnocené partie jako výchozí: **{ $value }**
setting-zone = Časové pásmo: **{ $value }**
setting-organisers = Turnaje a hlasovací partie pořádají: { $role } a moderátoři
    .anyone = Turnaje a hlasovací partie pořádá: **kdokoli**
setting-on = zapnuto
setting-off = vypnuto

## Refusals

refused-own-challenge = Proti sobě hrát nemůžeš. Tvou výzvu musí přijmout někdo jiný.
refused-bot-challenged = Jiní boti výzvu přijmout neumějí. Vyber člověka, nebo zkus `/{ command-computer }`.
refused-nobody-to-challenge = Tenhle chat nikdo další nevidí. Zkus tu `/{ command-computer }`, nebo použij `/{ command-challenge }` v kanálu na serveru.
refused-already-ended = Partie by skončila dřív, než začne. { $reason }. Vyber jinou pozici.
refused-challenge-gone = Na tuhle výzvu už někdo odpověděl, nebo vypršela. Novou vytvoříš příkazem `/{ command-challenge }`.
refused-challenge-for-other = Na tuhle výzvu může odpovědět jen { $player }. Vlastní partii začneš příkazem `/{ command-challenge }`.
refused-open-challenge = Zrušit výzvu může jen její autor nebo moderátor. Pokud hrát nechceš, prostě ji nech někomu jinému.
refused-challenge-pending = Mezi vámi dvěma už jedna výzva čeká, v { $place }. Nejdřív na ni odpověz, nebo ji zruš.
refused-challenges-off = { $player } má výzvy vypnuté. Když v `/{ command-challenge }` soupeře vynecháš, přijmout může kdokoli.
refused-no-game = V tomto kanálu se nehraje. Začni partii příkazem { way-to-start }, nebo si tu svou najdi v `/{ command-games }`.
refused-no-such-game = Taková partie tu není. Svoje partie i s čísly najdeš v `/{ command-games }`.
refused-lost-game = To tlačítko patří k partii, kterou už nemám. Svoje partie najdeš v `/{ command-games }`.
refused-game-over = Tahle partie už skončila. Novou začneš příkazem { way-to-start }.
refused-onlooker = V téhle partii nehraješ. Můžeš se dívat, nebo začít vlastní příkazem `/{ command-challenge }`.
refused-gave-up = Tuhle partii už máš vzdanou. Zůstává otevřená jen proto, aby se soupeř mohl přihlásit o bod.
refused-playing-elsewhere = Tady teď nehraješ. { $count ->
    [one] Tvoje partie je
   *[other] Tvoje partie jsou
} v { $places }. I ty dohrané najdeš v `/{ command-games }`.
refused-not-your-turn = Ještě nejsi na tahu. Počkej, až zahraje { $player }.
refused-old-board = Partie od téhle šachovnice pokročila. Stiskni **Táhnout** pod tou nejnovější, nebo si ji ukaž příkazem `/{ command-board }`.
refused-external-apps = Tvé tahy by tu nikdo jiný neviděl: chybí ti oprávnění **Používat externí aplikace**. Požádej správce, ať ti ho dá nebo mě přidá na server, anebo hraj ve skupinovém chatu.
refused-not-admin = Tohle může měnit jen ten, kdo má oprávnění **Spravovat server**. Svoje volby najdeš v `/{ command-settings }`.
refused-too-late-to-abort = Už táhli oba hráči, takže partii zrušit nejde. Můžeš použít `/{ command-draw }` nebo `/{ command-resign }`.
refused-already-offered = Tvoje { $kind ->
    [takeback] prosba o vrácení tahu
   *[draw] nabídka remízy
} už platí. Počkej, až soupeř odpoví.
refused-offer-too-soon = Tvoje poslední { $kind ->
    [takeback] prosba o vrácení tahu
   *[draw] nabídka remízy
} byla odmítnuta. Znovu to můžeš zkusit za { $moves ->
    [one] jeden tah
    [few] { $moves } tahy
   *[other] { $moves } tahů
}.
refused-time-unreadable = Tenhle čas nepřečtu. Napiš minuty a sekundy přidané za tah, třeba `10+5`, nebo dny na tah, třeba `3d`.
refused-time-range = Každý hráč může mít od 15 sekund do 3 hodin a k tomu nejvýš 180 sekund za tah, nebo 1 až 14 dní na tah.
refused-time-mixed = Obě strany musí mít stejný druh času: minuty, třeba `2+0/10+5`, nebo dny, třeba `1d/3d`.
refused-time-periods = To vypadá jako čas na určitý počet tahů, a ten moje hodiny neumějí. Zadej jeden čas na celou partii, třeba `90+30`. Handicap se píše jako `40+0/90+30`.
refused-time-per-move = Čas na tah umějí moje hodiny jen v celých dnech, třeba `1d`. Pro rychlejší partii zadej čas na celou partii a k němu sekundy za tah, třeba `1+30`.
refused-rated-handicap = Partie s handicapem nebo s různým časem pro každou stranu je vždy přátelská. Vynech volbu **{ command-challenge-rated }**.
refused-odds-and-fen = Handicap se dává ze základního postavení. Vynech volbu **{ command-challenge-odds }**, nebo **{ command-challenge-fen }**.
refused-odds-in-variant = Handicap figurou lze dát jen v běžných šachách a v Šachách 960. Vynech volbu **{ command-challenge-odds }**. Síly vyrovnáš i tím, že každá strana dostane svůj **{ command-challenge-time }**, třeba `2+0/10+5`.
refused-unratable = Partie z vlastní pozice nemůže být hodnocená. Vynech volbu **{ command-challenge-rated }**, nebo **{ command-challenge-fen }**.
refused-rated-as-guest = Jsem tu jen host, takže se hraje bez ratingu. Hodnocené partie jsou pro servery, které si mě přidaly.
refused-rematch-pending = Odveta už je nabídnutá, nebo právě začíná.
refused-opponent-gone = Tvůj soupeř už tu nehraje. Dalšího najdeš příkazem `/{ command-challenge }`.
refused-time-up = Čas právě vypršel, takže partie skončila.
refused-clock-decides = Tahle partie má hodiny, takže kontumace není potřeba. Když někomu dojde čas, skončí sama.
refused-claim-own-turn = Na tahu jsi ty. O kontumaci můžeš požádat, až když soupeř týden netáhne.
refused-claim-too-soon = O kontumaci můžeš požádat, až soupeř týden netáhne. To bude { $when }.
refused-rated-takeback = V hodnocené partii se tahy nevracejí. Hraj dál!
refused-nothing-to-take-back = Ještě nemáš žádný tah, který by šel vrátit.
refused-rematch-past = Od té doby už tu máš další partii. Uvidíš ji příkazem `/{ command-board }`.
refused-rematch-started = Odveta už existuje: je to partie { $game } v { $place }.
refused-draw-on-offer = Soupeř už remízu nabídl. Pokud ji chceš, stiskni **Přijmout** pod jeho nabídkou, nebo použij `/{ command-draw }`.
refused-too-often = To je moc za krátkou dobu. Zkus to znovu za { $seconds ->
    [one] 1 sekundu
    [few] { $seconds } sekundy
   *[other] { $seconds } sekund
}.
refused-own-offer = Tohle je tvoje vlastní nabídka. Počkej, až soupeř odpoví.
refused-offer-gone = Tahle nabídka už neplatí. Můžeš udělat novou.
refused-outdated = Tenhle příkaz nebo tlačítko neznám. Chvilku počkej a zkus to znovu, nebo otevři `/{ command-help }`.

no-thread = Nemůžu pro tuhle partii založit vlákno: { $reason } Bez vlákna si zahraješ v kanálu, kde se zrovna nehraje.
no-thread-busy = V tomto kanálu se už hraje a pro další partii nemůžu založit vlákno: { $reason } Můžeš také počkat, až partie skončí, nebo použít jiný kanál.
no-thread-permission = správce mi tu musí povolit { $permissions }.
no-thread-here = v kanálu tohoto druhu to Discord nedovoluje.
no-thread-too-often = Discord chce, abych s dalším chvíli počkal.
no-thread-too-many = server už má tolik otevřených vláken, kolik Discord dovolí.

permission-view-channel = Zobrazit kanál
permission-send-messages = Posílat zprávy
permission-send-messages-in-threads = Posílat zprávy ve vláknech
permission-create-public-threads = Vytvářet veřejná vlákna
permission-attach-files = Přikládat soubory
permission-embed-links = Vkládat odkazy

fen-unreadable = Tenhle FEN nepřečtu: { $cause } FEN vypadá takto: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = má přes { $limit } znaků.
fen-rank-count = musí mít 8 řad oddělených znakem `/`, ale má { $count }.
fen-rank-width = { $rank }. řada nemá dohromady 8 polí.
fen-piece = { $letter } není figura. FEN používá písmena K, Q, R, B, N a P.
fen-turn = strana na tahu musí být `w` nebo `b`.
fen-castling = práva na rošádu musí být písmena jako `KQkq`, nebo `-`.
fen-en-passant = u braní mimochodem musí být pole, nebo `-`.
fen-counters = musí končit dvěma celými čísly do 65535 a ničím dalším.
fen-pockets = zásoby se píšou písmeny jako `[QNpp]` a nesmí v nich být král.
fen-checks = šachy se píšou jako `3+2` (kolik zbývá dát) nebo `+0+1` (kolik už padlo).
fen-other-variant = Tato pozice je z varianty { $variant }. Vyber tuto variantu, nebo mi dej jinou pozici.
fen-maybe-horde = Pokud jde o variantu { choice-horde }, vyber ji.
fen-link-empty = V tom odkazu není zapsaná žádná pozice. Otevři si pozici na daném webu v analýze, zkopíruj její **FEN** a zadej mi ho.
fen-link-moves = V tom odkazu jsou tahy, ne jedna pozice. Otevři ho, najdi pozici, kterou chceš, zkopíruj její **FEN** a zadej mi ten.
fen-impossible = Taková pozice v partii nastat nemůže: { $cause } Oprav FEN a zkus to znovu.
impossible-kings = { side } musí mít právě jednoho krále.
impossible-pawn = na { $square } stojí pěšec, ale pěšci na první ani poslední řadě nikdy nestojí.
impossible-material = { side } má víc figur, než by dala proměna všech osmi pěšců.
impossible-waiting-in-check = { side } je v šachu, ale na tahu je druhá strana.
impossible-check = všechny ty šachy nemohl dát jediný tah.
impossible-castling = { side } má právo na rošádu, ale král nebo věž nestojí na svém výchozím poli.
impossible-too-many = má víc figur, než s kolika tato varianta začíná.
impossible-horde-king = bílý má krále, ale horda žádného nemá.
impossible-race-pawn = na { $square } stojí pěšec, ale { choice-racing-kings } se hraje bez pěšců.
impossible-race-check = král je v šachu, ale v { choice-racing-kings } se šach dávat nesmí.
impossible-en-passant = dovoluje brát mimochodem na { $square }, ale přes to pole právě žádný pěšec přejít nemohl.

## Replay

command-replay = přehrát
    .about = Projdi si partii z tohoto serveru, z odkazu na partii či studii, ze souboru PGN nebo z tahů
    .without-sites = Projdi si partii z tohoto serveru, ze souboru PGN nebo z vložených tahů
command-replay-game = partie
    .about = Číslo partie nebo odkaz. Bez něj se použije poslední partie v tomto kanálu
command-replay-file = soubor
    .about = Soubor PGN s jednou nebo více partiemi, nebo zip s takovými soubory
command-replay-moves = tahy
    .about = Vložené PGN, nebo jen tahy: 1. e4 e5 2. Jf3

command-replay-message = Přehrát
command-share = sdílet
    .about = Zveřejni dohranou partii jako GIF s vláknem k diskusi
command-share-game = { command-replay-game }
    .about = Číslo partie nebo odkaz. Bez něj se použije tvoje poslední partie
    .without-sites = Číslo partie. Bez něj se použije tvoje poslední partie

share-step-through = Projít po tazích
share-kept = Uchovávám { $days } dní
share-gone = Sdílená partie zůstává { $days } dní, pokud ji nenahradí novější (od každého jich uchovávám { $games }) nebo si ten, kdo ji sdílel, nesmaže údaje.
share-follows = Tvoje partie následuje.
share-no-thread = Partie je zveřejněná. Na vlákno k ní potřebuji v tomto kanálu oprávnění { $permissions }. Může mi je dát správce.
share-no-game = Zatím nemáš žádnou dohranou partii ke sdílení. Nějakou si zahraj, nebo mi zadej číslo partie či odkaz na ni.
    .without-sites = Zatím nemáš žádnou dohranou partii ke sdílení. Nějakou si zahraj, nebo mi zadej číslo partie.
share-too-soon = Ta partie se ještě hraje. Sdílej ji, až skončí.
share-no-moves = V té partii nejsou žádné tahy. Pozici zveřejníš příkazem `/{ command-diagram }`.
share-whole-study = Ta studie má více kapitol. Zadej mi odkaz na jednu z nich, nebo studii otevři příkazem `/{ command-replay }` a stiskni **{ replay-share }** či **{ replay-present }**.

replay-variations = Vstoupit do varianty
replay-instead-of = Místo { $played }
replay-other-moves = Jiné tahy v této pozici: { $moves }
replay-in-variation = ↳ Ve variantě { $first }
replay-variation-cut = Tato varianta není celá. { $cause }
replay-to-main-line = Zpět na hlavní variantu
replay-to-parent-line = Zpět o variantu výš
replay-study = Počet kapitol ve studii: { $chapters }
replay-choose-chapter = Vyber kapitolu
replay-empty-link = Na tom odkazu nevidím žádné tahy ani pozice.
replay-no-chess = V té zprávě žádné šachy nevidím. Hledám odkaz na partii, tahy, FEN nebo soubor PGN.
replay-unfetchable = Tu partii stáhnout nemůžu, ale můžeš mi ji předat ručně.
replay-not-on-lichess = Na tom odkazu Lichess žádnou partii nemá. Zkontroluj, že je celý a že sedí velká a malá písmena.
replay-study-withheld = Tu studii mi Lichess nevydá. Může být soukromá nebo smazaná, případně její vlastník nepovolil export. Jestli si můžeš stáhnout její **PGN**, přilož ho jako **{ command-replay-file }**.
replay-in-play = Ta partie se na Lichess ještě hraje. Kvůli fair play ji otevřu, až skončí.
replay-no-account = chess.com mi vydává partie jen podle hráče. Jestli je tvoje, propoj si účet příkazem `/{ command-link }` a zkus to znovu. Jinak:
replay-not-recent = Mezi tvými dohranými partiemi na chess.com za poslední { $months } měsíce není a jiné vyhledat nemůžu. Právě skončená partie se může objevit až po chvíli. Chceš-li ji otevřít hned:
replay-no-game-there = Ten odkaz nevede na partii, kterou umím otevřít.

replay-first = Začátek
replay-last = Konec
replay-gif = GIF
replay-share = Sdílet
replay-present = Předvést
replay-presented = { $player } předvádí partii.
replay-open = Přehrát partii
replay-all-games = Všechny partie
replay-jump = Přeskočit na tah
replay-start = Výchozí pozice
replay-unnamed = { $color ->
    [white] Bílý
   *[black] Černý
}
replay-shared = { $player } sdílí partii.
replay-gif-alt = Animovaná šachovnice, na které se přehrává celá partie.
replay-kept = Uchovávám { $hours } hodin
replay-footer = { $games ->
    [one] { replay-kept }
   *[other] Partie { $game }/{ $games } · { replay-kept }
}
replay-contents = Vyber, kterou si chceš přehrát.
    .title = { $games ->
        [few] V souboru jsou { $games } partie
       *[other] V souboru je { $games } partií
    }
replay-choose = Vyber partii
replay-jump-page = Přeskočit na jiné partie
replay-range = Partie { $first } až { $last }
replay-more-flaws = Značku ⚠️ tu mají i další partie. Když některou vybereš, řeknu ti, co s ní je.

replay-several-sources = Zadej jen jedno: číslo partie, soubor, nebo tahy.
replay-no-moves = Žádné tahy v tom nenacházím. Vlož PGN nebo tahy jako `1. e4 e5 2. Jf3`.
replay-link =
    .lichess = Na stránce partie na Lichess otevři pod analýzou **Sdílet a exportovat** a zkopíruj **PGN**. Vlož ho do volby **{ command-replay-moves }**, nebo ho přilož jako **{ command-replay-file }**.
    .chess-com = Na stránce partie na chess.com stiskni **Sdílet**, vyber **PGN** a zkopíruj ho. Vlož ho do volby **{ command-replay-moves }**, nebo ho přilož jako **{ command-replay-file }**.
    .other = Z toho webu partie stahovat neumím. Najdi na tom webu sdílení, export nebo stažení partie jako **PGN**. Vlož ho do volby **{ command-replay-moves }**, nebo ho přilož jako **{ command-replay-file }**.
replay-download = Soubor se mi nepodařilo z Discordu stáhnout. Přilož ho prosím znovu.
replay-too-large = Soubor je moc velký: přečtu nejvýš { $limit } MB. Ulož do menšího jen ty partie, které chceš.
replay-too-many = V souboru je moc partií: přečtu jich nejvýš { $limit }. Ulož do menšího jen ty, které chceš.
replay-no-game = V tom souboru žádnou šachovou partii nevidím. Potřebuji PGN: obyčejný text s tahy jako `1. e4 e5 2. Jf3`. Uloží ti ho každý šachový web nebo program.
replay-not-text = Ten soubor není obyčejný text, nebo je v UTF-16 bez značky BOM. Potřebuji PGN uložené v UTF-8.
replay-garbled-moves = Ten soubor není v UTF-8, takže písmena v jeho tazích nepřečtu s jistotou. Ulož ho v UTF-8 a přilož znovu, nebo tahy vlož jako text.
replay-zip-too-large = Ten zip je po rozbalení moc velký: přečtu nejvýš { $limit } MB PGN. Přilož jen ty partie, které chceš.
replay-zip-too-full = V tom zipu je moc souborů: projdu jich nejvýš { $limit }. Přilož jen ty partie, které chceš.
replay-zip-encrypted = Ten zip je zamčený heslem. Rozbal ho a přilož přímo soubor PGN.
replay-zip-damaged = Ten zip je poškozený nebo neúplný. Stáhni ho znovu, nebo přilož přímo soubor PGN.
replay-zip-method = Ten zip je zabalený způsobem, který neumím. Rozbal ho a přilož přímo soubor PGN.
replay-zip-without-pgn = V tom zipu není žádný soubor s příponou `.pgn`. Pokud je v něm databáze šachového programu, ulož z ní partie jako PGN.
replay-gone = Tu partii už nemám: soubory, vložené tahy a partie z odkazů uchovávám { $hours } hodin a od každého nejvýš { $files }. Zadej ji příkazu `/{ command-replay }` znovu.
replay-others = Ze souboru je sdílená jen jedna partie. Ostatní vidí jen ten, kdo ho přiložil.
replay-mend = Pokud to jde opravit, zadej mi pak partii znovu.
replay-open-or-mend = Můžu partii otevřít až po toto místo. Chceš-li ji celou, oprav to a zadej mi ji znovu.
replay-up-to = Otevřít až po toto místo
replay-cut-short = Partie tu není celá. { $cause }
replay-dropped-castling = Soubor povoluje rošádu, i když král nebo věž nestojí na výchozím poli. S takovou rošádou nepočítám.
replay-gif-too-long = Na GIF je tato partie moc dlouhá: zvládnu nejvýš { $limit } tahů. Projít si ji tah po tahu ale můžeš.
replay-no-files = Abych mohl poslat GIF, potřebuji v tomto kanálu oprávnění **{ permission-attach-files }**. Může mi ho dát správce.
replay-busy = Právě mám plné ruce práce s jinými soubory a GIFy. Zkus to prosím za minutu.
replay-no-room = Mám skoro plný disk, takže si teď soubor uložit nemůžu. Partie běží dál jako obvykle.

flaw = Partie { $game }: { $cause }
flaw-comment = Komentář začíná znakem `{ "{" }`, ale na konci mu chybí `{ "}" }`.
flaw-comment-end = Komentář končí znakem `{ "}" }`, ale na začátku mu chybí `{ "{" }`.
flaw-brackets = Některé závorce kolem variant chybí druhá do páru.
flaw-too-deep = Varianty jsou do sebe vnořené ve více než { $limit } úrovních.
flaw-too-long = Má přes { $limit } tahů, a tolik jich nepřečtu.
flaw-variant = Tohle je varianta { $variant }. Umím jen běžné šachy a varianty, které má Lichess.
flaw-no-start = Varianta { $variant } začíná z vlastní pozice, ale partii chybí značka FEN, která by ji udala.
flaw-number = V souboru je { $found }. tah tam, kde mi vychází { $due }. tah. Možná tam tahy chybějí, opakují se, nebo začíná další partie.
flaw-first-number = Začíná až { $found }. tahem. Potřebuji i tahy před ním, nebo tamní pozici jako FEN.
flaw-descriptive = { $move } je v popisné notaci, kterou nečtu. Potřebuji tahy jako `e4` a `Jf3`.
flaw-letters = Písmena figur sedí na více jazyků a v každém vyjde jiná partie. Zapiš je anglicky: K, Q, R, B a N.
flaw-unreadable = { $move } neumím přečíst jako tah.
flaw-null = { $move } je prázdný tah. V šachu se tah vynechat nesmí, a tak dál pokračovat nemůžu.
flaw-ambiguous = Tah { $move } není jednoznačný. Odpovídá mu { $moves }.
flaw-after-end = Tah { $move } není možný: partie už skončila matem nebo patem.
    .variant = Tah { $move } není možný: partie už skončila. { $ending }.
flaw-illegal = Tah { $move } není podle pravidel. { $color ->
    [white] Bílému
   *[black] Černému
} bych řekl: „{ $reason }“

refused-may-not-post = Do tohoto kanálu psát nemůžeš, takže tu nejde ani sdílet. Zkus to tam, kde psát smíš.

## Lichess and chess.com. $site is the name of one of them.

site-off = Lichess a chess.com jsou u tohoto bota vypnuté.
site-down = Na { $site } se teď nemůžu dostat. Zkus to prosím později.
site-slow = { $site } teď odpovídá příliš pomalu. Zkus to prosím za minutu.
site-resting = { $site } si chce od mých dotazů odpočinout. Zkus to prosím za { $minutes ->
    [one] minutu
    [few] { $minutes } minuty
   *[other] { $minutes } minut
}.
site-busy = Pořád čekám, až { $site } odpoví na tvé dřívější dotazy. Zkus to prosím za chvilku.
site-forbidden = { $site } mi to nechce ukázat.
site-garbled = Odpověď z { $site } neumím přečíst. Zkus to prosím později.
site-too-large = Odpověď z { $site } je na mě příliš velká.

lichess-terms = Hraje se na Lichess, s propojenými účty. Tamní rating se nezmění.
lichess-suggestion = 💡 Chat je na bleskovky pomalý. Pro partii na Lichess použij `/{ command-challenge }` a **{ command-challenge-on }** nastav na **{ choice-on-lichess }**.
lichess-ready = { $players }, vaše partie je připravená na Lichess: { $link }
lichess-delayed = { $players }, Lichess mi zatím nedal odkaz. Budu to zkoušet deset minut a odkaz pošlu sem.
lichess-how = Přihlaste se tam těmito účty. Odkaz vyprší { $when }. Tahy i výsledek přenesu zpátky sem.
lichess-show-up = 👋 Stiskněte také **{ button-here }**. Lichess mi neřekne, kdo nepřišel, a tak kontumační bod dostane jen ten, kdo se ohlásí tady.
lichess-played = Sehráno na Lichess: { $link }
lichess-there = Partie { $game } se hraje na Lichess. Táhnout, zrušit ji nebo vzdát můžeš tam: <{ $link }>
    .soon = Partie { $game } se bude hrát na Lichess. Odkaz ještě není k dispozici.
lichess-unlinked = Pro hru na Lichess si nejdřív propoj účet příkazem `/{ command-link }`. Nesmí být zrušený ani označený za porušení pravidel.
    .other = { $player } nemá propojený účet na Lichess, se kterým se dá hrát. Propojí ho příkazem `/{ command-link }`.
lichess-clock = Takové tempo Lichess nemá. Bere 15, 30, 45 nebo 90 sekund či celé minuty a nejvýš 60 sekund za tah, anebo 1, 2, 3, 5, 7, 10 nebo 14 dní.
lichess-two-clocks = Na Lichess mají oba hráči stejný čas.
lichess-shuffles = Postavení pro Šachy 960 losuje Lichess sám, takže taková partie nemůže mít vlastní pozici ani handicap.
lichess-computer = Počítač hraje jen tady, ne na Lichess.
lichess-needs-posts = Partie na Lichess potřebuje kanál serveru, kam smím poslat její odkaz a výsledek.
lichess-variant-start = Varianty hraje Lichess jen ze základního postavení, takže taková partie nemůže mít vlastní pozici.

## Faults

fault = Promiň, něco se u mě pokazilo. Zkus to prosím znovu. Pokud šlo o tah, podívej se nejdřív, jestli se nezahrál.
fault-unreadable = Promiň, Discord mi to poslal v podobě, kterou neumím přečíst, takže jsem nic neudělal. Důvod uvidí můj provozovatel.
fault-not-saved = Promiň, teď se nedostanu ke svým záznamům, takže se to neuložilo. Nic jiného se neztratilo. Zkus to prosím za chvilku.

## Openings. Each id is made from the beginning of a name in Lichess's list, and the rest of that name stays English.

opening-with-variation = { $family }: { $variation }
opening-alekhine-defense = Aljechinova obrana
opening-amar-opening = Amarovo zahájení
opening-amazon-attack = Útok amazonky
opening-amsterdam-attack = Amsterdamský útok
opening-anderssens-opening = Anderssenovo zahájení
opening-australian-defense = Australská obrana
opening-barnes-defense = Barnesova obrana
opening-barnes-opening = Barnesovo zahájení
opening-basque-opening = Baskické zahájení
opening-benko-gambit = Volžský gambit
opening-benko-gambit-accepted = Přijatý volžský gambit
opening-benko-gambit-declined = Odmítnutý volžský gambit
opening-benoni-defense = Obrana Benoni
opening-benoni-defense-modern-variation = Moderní Benoni
opening-benoni-defense-old-benoni = Stará Benoni
opening-bird-opening = Birdova hra
opening-bird-opening-froms-gambit = Birdova hra: Fromův gambit
opening-bishops-opening = Střelcova hra
opening-bishops-opening-berlin-defense = Střelcova hra: berlínská obrana
opening-blackmar-diemer-gambit = Blackmarův-Diemerův gambit
opening-blackmar-diemer-gambit-accepted = Přijatý Blackmarův-Diemerův gambit
opening-blackmar-diemer-gambit-declined = Odmítnutý Blackmarův-Diemerův gambit
opening-blumenfeld-countergambit = Blumenfeldův gambit
opening-blumenfeld-countergambit-accepted = Přijatý Blumenfeldův gambit
opening-bogo-indian-defense = Bogoljubovova indická obrana
opening-bongcloud-attack = Útok Bongcloud
opening-borg-defense = Obrana Borg
opening-canard-opening = Kachní zahájení
opening-caro-kann-defense = Obrana Caro-Kann
opening-caro-kann-defense-advance-variation = Obrana Caro-Kann: zavřená varianta
opening-caro-kann-defense-classical-variation = Obrana Caro-Kann: klasická varianta
opening-caro-kann-defense-exchange-variation = Obrana Caro-Kann: výměnná varianta
opening-caro-kann-defense-panov-attack = Obrana Caro-Kann: Panovův útok
opening-carr-defense = Carrova obrana
opening-catalan-opening = Katalánská hra
opening-center-game = Střední gambit
opening-center-game-accepted = Přijatý střední gambit
opening-clemenz-opening = Clemenzovo zahájení
opening-colle-system = Colleho systém
opening-creepy-crawly-formation = Plíživá výstavba
opening-czech-defense = Česká obrana
opening-danish-gambit = Severní gambit
opening-danish-gambit-accepted = Přijatý severní gambit
opening-danish-gambit-declined = Odmítnutý severní gambit
opening-dory-defense = Döryho obrana
opening-dresden-opening = Drážďanské zahájení
opening-duras-gambit = Durasův gambit
opening-dutch-defense = Holandská obrana
opening-east-indian-defense = Východoindická obrana
opening-elephant-gambit = Sloní gambit
opening-english-defense = Anglická obrana
opening-english-opening = Anglická hra
opening-english-opening-kings-english-variation = Anglická hra: obrácená sicilská
opening-english-opening-symmetrical-variation = Anglická hra: symetrická varianta
opening-english-orangutan = Anglický orangutan
opening-englund-gambit = Englundův gambit
opening-englund-gambit-declined = Odmítnutý Englundův gambit
opening-formation = Výstavba
opening-four-knights-game = Hra čtyř jezdců
opening-four-knights-game-scotch-variation = Hra čtyř jezdců: skotská varianta
opening-four-knights-game-spanish-variation = Hra čtyř jezdců: španělská varianta
opening-french-defense = Francouzská obrana
opening-french-defense-advance-variation = Francouzská obrana: zavřená varianta
opening-french-defense-classical-variation = Francouzská obrana: klasická varianta
opening-french-defense-exchange-variation = Francouzská obrana: výměnná varianta
opening-french-defense-rubinstein-variation = Francouzská obrana: Rubinsteinova varianta
opening-french-defense-tarrasch-variation = Francouzská obrana: Tarraschova varianta
opening-french-defense-winawer-variation = Francouzská obrana: Winawerova varianta
opening-fried-fox-defense = Obrana smažené lišky
opening-global-opening = Globální zahájení
opening-goldsmith-defense = Goldsmithova obrana
opening-grob-opening = Grobovo zahájení
opening-grunfeld-defense = Grünfeldova indická obrana
opening-grunfeld-defense-exchange-variation = Grünfeldova indická obrana: výměnná varianta
opening-gunderam-defense = Gunderamova obrana
opening-hippopotamus-defense = Hroší obrana
opening-horwitz-defense = Horwitzova obrana
opening-hungarian-opening = Benköho zahájení
opening-indian-defense = Indická obrana
opening-indian-defense-budapest-gambit = Budapešťský gambit
opening-irish-gambit = Irský gambit
opening-italian-game = Italská hra
opening-italian-game-classical-variation = Italská hra: klasická varianta
opening-italian-game-evans-gambit = Evansův gambit
opening-italian-game-giuoco-pianissimo = Italská hra: Giuoco pianissimo
opening-italian-game-giuoco-piano = Italská hra: Giuoco piano
opening-italian-game-hungarian-defense = Uherská obrana
opening-italian-game-two-knights-defense = Hra dvou jezdců v obraně
opening-italian-game-two-knights-defense-fried-liver-attack = Hra dvou jezdců v obraně: útok Fegatello
opening-italian-game-two-knights-defense-knight-attack = Hra dvou jezdců v obraně: útok jezdcem
opening-italian-game-two-knights-defense-traxler-counterattack = Traxlerův protiútok
opening-kadas-opening = Kádasovo zahájení
opening-kangaroo-defense = Klokaní obrana
opening-kings-gambit = Královský gambit
opening-kings-gambit-accepted = Přijatý královský gambit
opening-kings-gambit-declined = Odmítnutý královský gambit
opening-kings-gambit-declined-falkbeer-countergambit = Falkbeerův protigambit
opening-kings-indian-attack = Královský indický útok
opening-kings-indian-defense = Královská indická obrana
opening-kings-indian-defense-samisch-variation = Královská indická obrana: Sämischova varianta
opening-kings-knight-opening = Hra královským jezdcem
opening-kings-pawn-game = Hra královským pěšcem
opening-kings-pawn-game-damiano-defense = Damianova obrana
opening-kings-pawn-game-napoleon-attack = Napoleonovo zahájení
opening-kings-pawn-game-wayward-queen-attack = Parhamův útok
opening-kings-pawn-opening = Zahájení královským pěšcem
opening-lasker-simul-special = Laskerova simultánková specialita
opening-latvian-gambit = Lotyšský gambit
opening-latvian-gambit-accepted = Přijatý lotyšský gambit
opening-lemming-defense = Lumičí obrana
opening-lion-defense = Lví obrana
opening-london-system = Londýnský systém
opening-marienbad-system = Mariánskolázeňský systém
opening-mexican-defense = Mexická obrana
opening-mieses-opening = Miesesovo zahájení
opening-mikenas-defense = Mikenasova obrana
opening-modern-defense = Moderní obrana
opening-montevideo-defense = Montevidejská obrana
opening-neo-grunfeld-defense = Neogrünfeldova obrana
opening-nimzo-indian-defense = Nimcovičova indická obrana
opening-nimzo-indian-defense-classical-variation = Nimcovičova indická obrana: klasická varianta
opening-nimzo-indian-defense-rubinstein-system = Nimcovičova indická obrana: Rubinsteinův systém
opening-nimzo-larsen-attack = Larsenovo zahájení
opening-nimzowitsch-defense = Nimcovičova obrana
opening-old-indian-defense = Staroindická obrana
opening-owen-defense = Owenova obrana
opening-paleface-attack = Útok bledé tváře
opening-petrovs-defense = Ruská hra
opening-petrovs-defense-stafford-gambit = Ruská hra: Staffordův gambit
opening-philidor-defense = Philidorova obrana
opening-pirc-defense = Pircova obrana
opening-pirc-defense-austrian-attack = Pircova obrana: rakouský útok
opening-polish-defense = Polská obrana
opening-polish-opening = Sokolského zahájení
opening-ponziani-opening = Ponzianiho hra
opening-portuguese-opening = Portugalské zahájení
opening-pseudo-queens-indian-defense = Nepravá dámská indická obrana
opening-pterodactyl-defense = Obrana pterodaktyl
opening-queens-gambit = Dámský gambit
opening-queens-gambit-accepted = Přijatý dámský gambit
opening-queens-gambit-declined = Odmítnutý dámský gambit
opening-queens-gambit-declined-albin-countergambit = Albinův protigambit
opening-queens-gambit-declined-chigorin-defense = Dámský gambit: Čigorinova obrana
opening-queens-gambit-declined-exchange-variation = Dámský gambit: výměnná varianta
opening-queens-gambit-declined-ragozin-defense = Dámský gambit: Ragozinova obrana
opening-queens-indian-accelerated = Urychlená dámská indická obrana
opening-queens-indian-defense = Dámská indická obrana
opening-queens-pawn = Hra dámským pěšcem
opening-queens-pawn-game = Hra dámským pěšcem
opening-rapport-jobava-system = Rapportův-Džobavův systém
opening-rat-defense = Krysí obrana
opening-reti-opening = Rétiho hra
opening-richter-veresov-attack = Richterův-Veresovův útok
opening-robatsch-defense = Robatschova obrana
opening-rubinstein-opening = Rubinsteinovo zahájení
opening-ruy-lopez = Španělská hra
opening-ruy-lopez-berlin-defense = Španělská hra: berlínská obrana
opening-ruy-lopez-classical-variation = Španělská hra: klasická varianta
opening-ruy-lopez-closed = Španělská hra: zavřená varianta
opening-ruy-lopez-exchange-variation = Španělská hra: výměnná varianta
opening-ruy-lopez-marshall-attack = Španělská hra: Marshallův útok
opening-ruy-lopez-morphy-defense = Španělská hra: Morphyho obrana
opening-ruy-lopez-open = Španělská hra: otevřená varianta
opening-ruy-lopez-schliemann-defense = Španělská hra: Jänischův gambit
opening-ruy-lopez-steinitz-defense = Španělská hra: Steinitzova obrana
opening-saragossa-opening = Zaragozské zahájení
opening-scandinavian-defense = Skandinávská obrana
opening-scandinavian-defense-modern-variation = Skandinávská obrana: moderní varianta
opening-scotch-game = Skotská hra
opening-scotch-game-scotch-gambit = Skotský gambit
opening-semi-slav-defense = Poloslovanská obrana
opening-semi-slav-defense-accepted = Přijatá poloslovanská obrana
opening-sicilian-defense = Sicilská obrana
opening-sicilian-defense-accelerated-dragon = Sicilská obrana: urychlený drak
opening-sicilian-defense-alapin-variation = Sicilská obrana: Alapinova varianta
opening-sicilian-defense-classical-variation = Sicilská obrana: klasická varianta
opening-sicilian-defense-closed = Sicilská obrana: zavřená varianta
opening-sicilian-defense-dragon-variation = Sicilská obrana: dračí varianta
opening-sicilian-defense-kan-variation = Sicilská obrana: Paulsenova varianta
opening-sicilian-defense-lasker-pelikan-variation = Sicilská obrana: Laskerova-Pelikánova varianta
opening-sicilian-defense-moscow-variation = Sicilská obrana: moskevská varianta
opening-sicilian-defense-najdorf-variation = Sicilská obrana: Najdorfova varianta
opening-sicilian-defense-nyezhmetdinov-rossolimo-attack = Sicilská obrana: Rossolimova varianta
opening-sicilian-defense-open = Sicilská obrana: otevřená varianta
opening-sicilian-defense-scheveningen-variation = Sicilská obrana: scheveningenská varianta
opening-sicilian-defense-smith-morra-gambit = Sicilská obrana: Morrův gambit
opening-sicilian-defense-taimanov-variation = Sicilská obrana: Tajmanovova varianta
opening-slav-defense = Slovanská obrana
opening-slav-indian = Slovansko-indická obrana
opening-sodium-attack = Durkinovo zahájení
opening-st-george-defense = Obrana svatého Jiří
opening-tarrasch-defense = Tarraschova obrana
opening-three-knights-opening = Hra tří jezdců
opening-torre-attack = Torreho útok
opening-trompowsky-attack = Trompowského útok
opening-valencia-opening = Valencijské zahájení
opening-van-geet-opening = Van Geetovo zahájení
opening-vant-kruijs-opening = Van't Kruijsovo zahájení
opening-vienna-gambit = Vídeňský gambit
opening-vienna-game = Vídeňská hra
opening-vulture-defense = Supí obrana
opening-wade-defense = Wadeova obrana
opening-ware-defense = Wareova obrana
opening-ware-opening = Wareovo zahájení
opening-yusupov-rubinstein-system = Jusupovův-Rubinsteinův systém
opening-zaire-defense = Zairská obrana
opening-zukertort-defense = Zukertortova obrana
opening-zukertort-opening = Zukertortovo zahájení

## The pages of /rules

lesson-board =
    Dva hráči, bílý a černý, se střídají v tazích. **Začíná bílý** a tah nikdo nesmí vynechat.

    Každý má v pravém rohu světlé pole. V rozích stojí věže, vedle nich jezdci a pak střelci. Dáma stojí na poli své barvy a král vedle ní. Před nimi je řada pěšců.

    Každé pole má **jméno**: písmeno sloupce a číslo řady. Obojí je napsané u okraje. Bílý král začíná na e1 a černý na e8.
    .title = Šachovnice
lesson-goal =
    Vyhraješ, když soupeřova krále chytíš: je napadený a nemá se jak zachránit. Tomu se říká **šach mat**.

    Tady bílá dáma napadá černého krále. Král nemá kam utéct a sebrat ji nemůže, protože ji chrání střelec. Bílý vyhrál!
    .title = Cíl hry
lesson-king =
    Král chodí **o jedno pole** kterýmkoli směrem. Tečky ukazují, kam může.

    Je to tvoje nejdůležitější figura, a tak nikdy nesmí vstoupit na napadené pole.
    .title = Král
lesson-queen =
    Dáma chodí, **jak daleko chce**, a to po přímce: nahoru, dolů, do stran i šikmo. Figury přeskakovat neumí.

    Je to nejsilnější figura a má cenu asi 9 pěšců.
    .title = Dáma
lesson-rook =
    Věž chodí **nahoru, dolů nebo do stran**, jak daleko chce. Figury přeskakovat neumí.

    Má cenu asi 5 pěšců.
    .title = Věž
lesson-bishop =
    Střelec chodí **šikmo**, jak daleko chce. Figury přeskakovat neumí a pořád zůstává na polích jedné barvy.

    Má cenu asi 3 pěšců.
    .title = Střelec
lesson-knight =
    Jezdec skáče do písmene **L**: o dvě pole jedním směrem a pak o jedno do strany. Jako jediný umí ostatní figury **přeskakovat**.

    Má cenu asi 3 pěšců.
    .title = Jezdec
lesson-pawn =
    Pěšec chodí **o jedno pole dopředu**, nikdy dozadu. Při svém prvním tahu smí o dvě, jako pěšec na c2.

    Bere jen **o jedno pole šikmo dopředu**, nikdy rovně. Pěšec na f4 může jít na f5, nebo brát na e5 či g5.
    .title = Pěšec
lesson-capturing =
    Soupeřovu figuru sebereš tak, že táhneš na její pole. Sebraná figura jde ze šachovnice pryč. Brát nemusíš, když nechceš.

    Tahle věž může sebrat střelce v kroužku. Vlastního pěšce sebrat nesmí a ani jednoho z nich nepřeskočí.
    .title = Braní
lesson-castling =
    Jednou za partii smí král táhnout **o dvě pole** k věži a věž ho přeskočí a postaví se vedle něj. Tady může král na g1 (malá rošáda) nebo na c1 (velká rošáda).

    Rošádu smíš udělat, jen když:
    - král ani ta věž ještě netáhli,
    - mezi nimi nic nestojí,
    - král není v šachu, nepřejde přes napadené pole a ani na napadeném neskončí.
    .title = Rošáda
lesson-en-passant =
    Když soupeřův pěšec táhne o dvě pole a skončí **hned vedle tvého pěšce**, smíš ho sebrat, jako by táhl jen o jedno. Musíš to ale udělat **hned** příštím tahem.

    Černý právě táhl z d7 na d5. Bílý pěšec může jít na d6 a černého pěšce tím sebrat.
    .title = Braní mimochodem
lesson-promotion =
    Pěšec, který dojde na konec šachovnice, se promění v **dámu, věž, střelce nebo jezdce**. Vybíráš ty! Můžeš mít i dvě dámy, nebo víc.

    Tomuhle pěšci zbývá jediný krok.
    .title = Proměna
lesson-check =
    Napadený král je **v šachu** a musíš ho hned zachránit. Jde to třemi způsoby:
    - uhnout králem na bezpečné pole,
    - postavit něco do cesty,
    - sebrat útočníka.

    Tady může král uhnout, nebo se jezdec může postavit do cesty na e4.
    .title = Šach
lesson-checkmate =
    Když je král v šachu a nic ho nezachrání, je to **šach mat**. Partie končí a vyhrává ten, kdo mat dal.

    Věž dává černému králi šach. V cestě mu stojí vlastní pěšci a černý nemůže věž sebrat ani jí nic postavit do cesty.
    .title = Šach mat
lesson-stalemate =
    Když jsi na tahu, **nemáš šach, ale nemáš ani žádný možný tah**, je to pat. Partie končí remízou: nikdo nevyhrál.

    Na tahu je černý. Jeho král je v bezpečí, ale dáma napadá všechna pole kolem něj.
    .title = Remíza: pat
lesson-repetition =
    Když **stejná pozice nastane potřetí**, na tahu je stejný hráč a možné jsou stejné tahy, je to remíza. Už podruhé tě na to upozorním.

    Tady oba jezdci dvakrát vyskočili a zase se vrátili.
    .title = Remíza: trojí opakování pozice
lesson-perpetual-check =
    Když jeden hráč **dává šach každým tahem**, až stejná pozice nastane potřetí, je to remíza. Může tě to zachránit, když prohráváš!

    Bílá dáma šachuje z e8 a z h5 pořád dokola a král se nemá kam schovat.
    .title = Remíza: věčný šach
lesson-material =
    Když **ani jedna strana nemá dost figur, aby dala mat**, je to remíza.

    Stane se to, když zbydou jen králové, nebo králové a jeden střelec či jezdec, nebo králové a střelci, kteří všichni chodí po stejné barvě.
    .title = Remíza: nedostatek materiálu
lesson-fifty-moves =
    Když každý hráč udělá **padesát tahů bez braní a bez tahu pěšcem**, je to remíza. Deset tahů předem tě upozorním.

    Tady má každý jen věž a nikdo se nikam nedostane.
    .title = Remíza: pravidlo 50 tahů
lesson-agreement =
    Na remíze se můžete kdykoli **dohodnout**. Stiskni **Nabídnout remízu** nebo použij `/{ command-draw }`. Soupeř může přijmout, odmítnout, nebo prostě táhnout.

    Hráči se často dohodnou, když ani jeden neví, jak vyhrát, jako tady.
    .title = Remíza: dohoda
lesson-notation =
    Tah se píše jako písmeno figury a jméno pole, kam jde. Tady bílý zahrál `Jf3`.

    - **K** král, **D** dáma, **V** věž, **S** střelec, **J** jezdec. Pěšec písmeno nepotřebuje: `e4`.
    - `x` je braní, `+` šach a `#` mat. Psát je nemusíš.
    - `O-O` je malá rošáda, `O-O-O` velká a `e8=D` proměna.

    Funguje i `/{ command-move } g1 f3` a `/{ command-move } jezdec f3`, nebo prostě stiskni **Táhnout**.
    .title = Zápis tahů
lesson-variants =
    Ve **variantě** se hrají šachy s několika změněnými pravidly. O čem její stránky nemluví, to platí jako v běžných šachách.

    Vybereš ji volbou **{ command-challenge-variant }** v `/{ command-challenge }` nebo `/{ command-computer }`. Každá má vlastní rating, jen Šachy 960 ho sdílejí s běžnými šachy.
    .title = Varianty
    .pick = Vyber variantu
lesson-chess960 =
    Figury za pěšci jsou **zamíchané**, pro obě strany stejně. Střelci stojí na polích různé barvy a král mezi věžemi.

    Rošáda končí jako vždy: král na g1 a věž na f1, nebo král na c1 a věž na d1. Černý dělá totéž na 8. řadě.
    .title = { choice-chess960 }
lesson-king-of-the-hill =
    Čtyři pole uprostřed, d4, e4, d5 a e5, jsou **kopec**. Doveď tam krále a hned vyhráváš. Vyhrát můžeš i matem.

    Král ani tady nesmí vstoupit do šachu. Vyhrát může i samotný král, takže remíza pro nedostatek materiálu neplatí.

    Tady bílý král vstoupil na e4. Bílý vyhrál!
    .title = { choice-king-of-the-hill }
lesson-three-check =
    Dej **třikrát šach** a vyhráváš. Vyhrát můžeš i matem. Dvojitý šach se počítá jako jeden.

    Kolečka vedle šachovnice ukazují, kolik šachů která strana dala. Tady dal bílý dva a chybí mu už jen jeden.
    .title = { choice-three-check }
lesson-racing-kings =
    Hraje se bez pěšců a obě strany začínají vedle sebe. **Vyhrává král, který první dojde na 8. řadu.**

    Nikdo nesmí dát šach a král nesmí do šachu vstoupit. Hlídej proto svými figurami pole, která soupeřův král potřebuje.
    .title = { choice-racing-kings }
lesson-racing-kings-2 =
    Bílý začíná, a tak má černý ještě poslední tah. Když bílý král dojde první a černý **hned následujícím tahem**, je to remíza.

    Tady je bílý v cíli a černý ještě může remizovat tahem na a8, b8 nebo c8.
    .title = { choice-racing-kings }: v cíli
lesson-horde =
    Bílý má **36 pěšců a žádného krále**, černý obvyklou armádu.

    Bílý vyhraje matem. Černý vyhraje, když sebere všechny bílé kameny, i ty proměněné. Když některá strana nemá tah a není v šachu, je to remíza.
    .title = { choice-horde }
lesson-horde-2 =
    Bílý pěšec na 1. nebo 2. řadě smí jít o **dvě pole**. Po dvojkroku z 1. řady ho nelze brát mimochodem.

    Pěšci se proměňují na 8. řadě jako vždy. Tady může pěšec z c1 na c2 nebo c3.
    .title = { choice-horde }: pěšci
lesson-antichess =
    Vyhraješ, když **přijdeš o všechny figury** nebo nemáš žádný tah.

    Když můžeš brát, **musíš**. Je-li braní víc, vybereš si. Tady má bílý jediný tah: střelec musí sebrat pěšce na b5.
    .title = { choice-antichess }
lesson-antichess-2 =
    Král je **obyčejná figura**. Lze ho sebrat a hraje se dál. Šach ani rošáda neexistují.

    Pěšec se smí proměnit i v krále. Tady se to právě stalo na d8.
    .title = { choice-antichess }: král
lesson-atomic =
    Každé braní je **výbuch**. Zmizí sebraná figura, figura, která brala, a všechny figury na osmi polích okolo, kromě pěšců.

    Vyhoď soupeřova krále do vzduchu a vyhráváš, i když jsi v šachu. Vyhrát můžeš i matem.

    Tady jezdec sebral pěšce na f7 a černý král vedle něj vybuchl.
    .title = { choice-atomic }
lesson-atomic-2 =
    Vlastního krále do vzduchu vyhodit nesmíš. Proto **král nikdy nebere** a ty nemůžeš brát nic, co stojí vedle tvého krále.

    Králové smějí stát vedle sebe. Dokud tak stojí, **žádný není v šachu**, protože sebráním jednoho by vybuchli oba. Tady věž šach nedává.
    .title = { choice-atomic }: králové
lesson-crazyhouse =
    Sebraná figura změní barvu a jde do tvé **zásoby** vedle šachovnice. Místo tahu můžeš figuru ze zásoby **nasadit** na kterékoli volné pole.

    Tady má bílý v zásobě dámu a pěšce, černý jezdce a pěšce. Nasazení se píše `J@f3`, u pěšce `@e4`. Nebo prostě stiskni **{ button-move }**.
    .title = { choice-crazyhouse }
lesson-crazyhouse-2 =
    Nasazením můžeš šach zakrýt, šach dát, a dokonce dát mat jako tento jezdec na f7.

    Pěšce nelze nasadit na 1. ani 8. řadu. Z proměněné figury je po sebrání zase pěšec. Pravidlo 50 tahů ani remíza pro nedostatek materiálu neplatí.
    .title = { choice-crazyhouse }: nasazování

## Moves

typed =
    .king = král krále králem
    .queen = dáma dámu dámou dámy královna královnu královnou
    .rook = věž věží věže věžka věžku věžkou
    .bishop = střelec střelce střelcem
    .knight = jezdec jezdce jezdcem kůň koně koněm koník koníka koníkem
    .pawn = pěšec pěšce pěšcem pěšák pěšáka pěšákem pinčl pinčla pinčlem
    .takes = bere beru vezme vezmu sebere seberu vzít brát braní vyhodí vyhodím vyhazuje
    .drop = nasadit nasaď nasadím nasazuji nasazuju nasazení zásoby kapsy
    .put = položit polož položím pokládám
    .drop-filler = { "" }
    .castle = rošáda rošádu rošádou rocháda rochádu rošovat rošuji rošuju
    .kingside = malá malou krátká krátkou královské královském
    .queenside = velká velkou dlouhá dlouhou dámské dámském
    .pass = vynechat vynechám vynechávám pas
    .filler = na z ze do v ve s a pole tah táhnu táhne jde jdu hraju hraji křídlo křídle proměna proměnou proměnit mimochodem šach šachem mat šachmat

typed-time =
    .seconds = sekunda sekundu sekundy sekund vteřin vteřiny
    .minutes = minuta minutu minuty minut
    .hours = hod hodina hodinu hodiny hodin
    .days = den dny dní dnů
    .off = ne vypnout vypnuto
    .today = dnes dneska
    .tomorrow = zítra
    .overmorrow = pozítří
    .monday = pondělí
    .tuesday = úterý
    .wednesday = středa středu
    .thursday = čtvrtek
    .friday = pátek
    .saturday = sobota sobotu
    .sunday = neděle neděli
    .in = za
    .at = v ve od
    .oclock = přesně
    .morning = ráno dopoledne
    .afternoon = odpoledne
    .evening = večer
    .noon = poledne
    .midnight = půlnoc půlnoci
    .months = leden ledna, únor února, březen března, duben dubna, květen května, červen června, červenec července, srpen srpna, září, říjen října, listopad listopadu, prosinec prosince
    .move = tah
    .next = příští
    .filler = na času o

spoken-move = { piece } z { $from } na { $to }
spoken-capture = { piece } z { $from } bere { $victim } na { $to }
spoken-en-passant = pěšec z { $from } bere mimochodem na { $to }
spoken-drop = { piece } ze zásoby na { $to }
spoken-promotion = { $move }, proměna na { $piece }
spoken-castling = { $wing ->
    [kingside] malá rošáda
   *[queenside] velká rošáda
}
piece-object = { piece.accusative }

suggest-empty = Napiš svůj tah, nebo si vyber ze seznamu
suggest-unfinished = piš dál, nebo si vyber ze seznamu
suggest-unreadable = tomu zatím nerozumím
suggest-illegal = to nejde: odešli a dozvíš se proč
suggest-ambiguous = jde to víc způsoby: vyber si ze seznamu
suggest-unsure = ověř si v seznamu, že je to tvůj tah
suggest-no-game = Tady se teď žádná partie nehraje
suggest-onlooker = Tuhle partii nehraješ
suggest-elsewhere = Hraješ jinde: odešli a dostaneš odkaz
suggest-not-your-turn = Ještě nejsi na tahu

misread-too-long = To je na tah moc dlouhé: přečtu nejvýš { $limit } znaků. Napiš třeba `{ $move }`.
misread-unreadable =
    Tomu nerozumím. Napiš, kde figura stojí a kam má jít, třeba `{ $squares }`. Jde to i takhle: `{ $short }` nebo `{ $long }`.
    Sloupce jsou `a` až `h`, řady `1` až `8`.
misread-pass = V šachu se tah vynechat nedá, táhnout musíš.
    .game = { misread-pass } Jestli už nechceš hrát, použij `/{ command-draw }` nebo `/{ command-resign }`.
misread-withheld = Discord mi tvou odpověď neukázal. Odpověz na tento řádek svým tahem, třeba { $move }, a nech zmínku zapnutou. Nebo použij `/{ command-move }`.
misread-illegal = Tenhle tah teď není možný. Podívej se na šachovnici a zkus jiný.
misread-which = To může znamenat víc tahů. Který myslíš?
misread-unsure = Nevím jistě, jestli ti rozumím. Pokud je tohle tvůj tah, stiskni tlačítko.
misread-letters = To písmeno znamená v různých jazycích něco jiného. Když si v `/{ command-settings } { command-settings-notation }` vybereš svá písmena, už se ptát nebudu.
misread-descriptive = To vypadá na popisnou notaci ze starých knih a tu číst neumím. Napiš, kde figura stojí a kam má jít, třeba `{ $squares }`. Jde to i takhle: `{ $short }` nebo `{ $long }`.
misread-promotion = Tvůj pěšec dojde až na konec! V co se má proměnit?
misread-dots = Tečky ukazují, kam může jít { piece } z { $square }.
misread-marked = Červená záře označuje pole { $square }.
misread-near = Tlačítkem dole můžeš zahrát jiný tah.
misread-drop = Figuru ze zásoby nasadíš třeba takto: `{ $move }`.

your-piece = { $role ->
    [queen] Tvoje
    [rook] Tvoje
   *[other] Tvůj
} { piece } na { $square }
own-piece = { $role ->
    [queen] tvoje
    [rook] tvoje
   *[other] tvůj
} vlastní { piece } na { $square }
their-piece = { piece } na { $square }
no-piece = { $role ->
    [king] krále
    [queen] žádnou dámu
    [rook] žádnou věž
   *[other] žádného { piece-object }
}

how-it-moves = { $role ->
    [king] Král chodí jen o jedno pole, kterýmkoli směrem.
    [queen] Dáma chodí po přímce: dopředu, dozadu, do stran nebo šikmo.
    [rook] Věž chodí rovně: dopředu, dozadu nebo do stran, ale nikdy šikmo.
    [bishop] Střelec chodí jen šikmo, a tak zůstává pořád na polích stejné barvy.
    [knight] Jezdec skáče do písmene L: dvě pole rovně a jedno do strany.
   *[pawn] Pěšec chodí rovně dopředu a bere o jedno pole šikmo dopředu.
}

illegal-none = Na šachovnici nemáš { no-piece }.
illegal-none-in-file = Ve sloupci { $file } nemáš { no-piece }.
illegal-none-in-rank = V řadě { $rank } nemáš { no-piece }.
illegal-none-on-square = Na { $square } nemáš { no-piece }.
illegal-empty = Na { $from } žádná figura nestojí. Napiš nejdřív pole, kde tvoje figura stojí, a potom kam má jít.
illegal-opponents = To není tvoje figura: { $culprit } patří druhé straně. Ty hraješ za { $color ->
    [white] bílé
   *[black] černé
}.
illegal-already-there = { $piece } už tam stojí. Napiš pole, kam má jít.
illegal-own-piece = { $piece } tam nemůže: překáží { $culprit } a svoje figury brát nesmíš.
illegal-not-its-way = { $piece } se na { $to } jedním tahem nedostane. { how-it-moves }
illegal-none-reaches = { $role ->
    [queen] Žádná tvoje
    [rook] Žádná tvoje
   *[other] Žádný tvůj
} { piece } se na { $to } jedním tahem nedostane. { how-it-moves }
illegal-blocked = { $piece } se na { $to } nedostane: v cestě stojí { $culprit }. Přeskakovat figury umí jen jezdec.
illegal-pawn-backwards = { $piece } nemůže na { $to }. Pěšec nikdy necouvá, chodí jen dopředu.
illegal-pawn-too-far = { $piece } nedojde až na { $to }. Pěšec chodí o jedno pole dopředu, jen při svém prvním tahu smí o dvě.
    .variant = { $piece } nemůže až na { $to }. Pěšec jde o jedno pole vpřed, a o dvě jen z prvních dvou řad své strany.
illegal-pawn-ahead = { $piece } nemůže na { $to }: v cestě stojí { $culprit }. Pěšec nikdy nebere rovně, jen šikmo.
illegal-nothing-to-capture = { $piece } nemá na { $to } co vzít. Šikmo jde pěšec jen tehdy, když bere.
illegal-no-en-passant = { $piece } nemůže vzít pěšce na { $pawn } mimochodem. To jde jen hned potom, co pěšec postoupí o dvě pole.
illegal-en-passant-lapsed = Pěšce na { $pawn } už mimochodem vzít nemůžeš. To jde jen hned v dalším tahu potom, co postoupí o dvě pole.
illegal-no-double-step = Pěšce na { $pawn } nemůžeš vzít mimochodem, protože tam nepřišel o dvě pole najednou.
illegal-no-promotion = { $piece } se na { $to } proměnit nemůže. To umí jen pěšec, když dojde až na konec šachovnice.
illegal-promotion-to = { $role ->
    [king] Pěšec se nemůže proměnit v krále.
   *[pawn] Na konci šachovnice nemůže pěšec zůstat pěšcem.
} Vyber si dámu, věž, střelce nebo jezdce.
    .antichess = Na konci šachovnice nemůže pěšec zůstat pěšcem. Vyber si dámu, věž, střelce, jezdce nebo krále.
illegal-in-check = Tvůj král je v šachu: útočí na něj { $culprit } a tenhle tah ho nezachrání. Uhni králem, seber útočníka, nebo mu postav něco do cesty.
    .atomic = Tvůj král je v šachu (útočí { $culprit }) a tento tah ho nezachrání. Odvrať šach, nebo vyhoď soupeřova krále do vzduchu.
illegal-in-close-check = Tvůj král je v šachu: útočí na něj { $culprit } a tenhle tah ho nezachrání. Uhni králem, nebo útočníka seber.
illegal-in-double-check = Tvůj král je ve dvojitém šachu: útočí na něj { $culprit }. Zachrání ho jen tah králem.
illegal-pinned = { $piece } je ve vazbě: kryje tvého krále. Když odejde na { $to }, zaútočí na krále { $culprit }.
illegal-attacked = Tvůj král nemůže na { $to }: tohle pole hlídá { $culprit }. Král nikdy nesmí vstoupit do šachu.
illegal-kings-touch = Tvůj král nemůže na { $to }, hned k druhému králi. Králové nikdy nestojí vedle sebe.
illegal-en-passant-exposes = Tady mimochodem brát nemůžeš: jakmile oba pěšci zmizí z cesty, zaútočí na tvého krále { $culprit }.
illegal-gives-check = { $piece } nemůže na { $to }, protože by vznikl šach. Ve variantě { choice-racing-kings } nesmí žádný tah dát šach.
illegal-must-capture = Musíš brát. { $piece } může brát na { $square }.
illegal-king-captures = Král tady nikdy nebere: sám by vybuchl.
illegal-explodes-own-king = { $piece } nemůže brát na { $to }: vybuchl by tvůj vlastní král.
illegal-explosion-exposes = { $piece } nemůže brát na { $to }: po výbuchu zaútočí na tvého krále { $culprit }.
illegal-game-over = V této pozici už partie skončila.
no-drop-here = Figury lze nasazovat jen ve variantě { choice-crazyhouse }.
no-drop-pocket = V zásobě nemáš { no-piece }.
no-drop-occupied = Tam nasadit nemůžeš: překáží { $culprit }. Nasazuje se jen na volné pole.
no-drop-pawn = Pěšce nelze nasadit na první ani poslední řadu.
no-drop-in-check = Tvůj král je v šachu (útočí { $culprit }) a figura na { $to } ho nezachrání.

no-castling = { $wing ->
    [kingside] Malou
   *[queenside] Velkou
} rošádu
no-castling-right = { no-castling } v téhle partii udělat nemůžeš. Je k ní potřeba král a věž, kteří se ještě nepohnuli.
no-castling-variant = V této variantě rošádu udělat nemůžeš.
no-castling-horde = Horda nemá krále, a tak nemůže udělat rošádu.
no-castling-twice = Rošádu už máš za sebou. Každý ji smí udělat jen jednou za partii.
no-castling-king-moved = Rošádu udělat nemůžeš, protože tvůj král už táhl. Nepomůže, ani když se vrátí na své místo.
no-castling-rook-moved = { no-castling } udělat nemůžeš, protože tvoje věž z { $square } už táhla. Nepomůže, ani když se vrátí na své místo.
no-castling-rook-captured = { no-castling } udělat nemůžeš, protože tvoje věž na { $square } byla sebrána.
    .atomic = { no-castling } udělat nemůžeš, protože tvoje věž na { $square } vybuchla.
no-castling-in-check = Rošádu nemůžeš udělat, když je tvůj král v šachu. { $count ->
    [one] Útočí na něj
   *[other] Útočí na něj zároveň
} { $culprit }. Zachraň ho jinak.
no-castling-blocked = { no-castling } zatím udělat nemůžeš: v cestě { $count ->
    [one] ještě stojí
   *[other] stojí
} { $culprit }. Pole mezi králem a věží i ta, kam mají dojít, musí být volná.
no-castling-crosses = { no-castling } teď udělat nemůžeš: král by šel přes pole { $square }, na které útočí { $culprit }. Král nesmí přejít přes šach.
no-castling-lands = { no-castling } teď udělat nemůžeš: král by skončil na poli { $square }, které hlídá { $culprit }. Král nikdy nesmí vstoupit do šachu.
