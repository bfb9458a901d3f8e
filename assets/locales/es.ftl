### Español. Model-translated; en.ftl explains the variables.
###
### One Spanish for Spain and Latin America. Players are addressed as "tú", never "vosotros". Their gender is unknown,
### so no adjective or participle agrees with them. `side` and `winner` have no article: sentences add "las".

discord-locales = es-ES es-419
language-name = Español
list-and = { $most } y { $last }
way-to-start = { $chat ->
    [direct] `/{ command-computer }`
   *[server] `/{ command-challenge }`
}

side = { $color ->
    [white] blancas
   *[black] negras
}
    .title = { $color ->
        [white] Blancas
       *[black] Negras
    }
winner = { $winner ->
    [white] blancas
   *[black] negras
}
piece = { $role ->
    [king] rey
    [queen] dama
    [rook] torre
    [bishop] alfil
    [knight] caballo
   *[pawn] peón
}
    .plural = { $role ->
        [king] reyes
        [queen] damas
        [rook] torres
        [bishop] alfiles
        [knight] caballos
       *[pawn] peones
    }
    .definite = { $role ->
        [king] el rey
        [queen] la dama
        [rook] la torre
        [bishop] el alfil
        [knight] el caballo
       *[pawn] el peón
    }
piece-title = { $role ->
    [king] Rey
    [queen] Dama
    [rook] Torre
    [bishop] Alfil
    [knight] Caballo
   *[pawn] Peón
}
anonymous = Anónimo
date-format = %-d/%-m/%Y
page = Página { $page }
page-of = Página { $page } de { $pages }

## Commands. A name is lower case with no spaces; a description has at most 100 characters.

command-challenge = desafiar
    .about = Desafía a alguien a una partida de ajedrez
command-challenge-opponent = rival
    .about = Con quién quieres jugar. Si no eliges a nadie, puede aceptar cualquiera
command-challenge-color = color
    .about = Tu color. Si no eliges, se sortea
command-challenge-time = tiempo
    .about = Como 10+5, 3d por jugada, o 2+0/10+5 para ti y para tu rival. Por defecto, sin reloj
command-challenge-variant = variante
    .about = Ajedrez normal, o un juego con otras reglas, como Ajedrez 960 o Atómico
command-challenge-rated = por-puntos
    .about = Si el resultado cambia tu puntuación y la de tu rival
command-challenge-fen = fen
    .about = Posición inicial: un FEN, una línea EPD o un enlace de Lichess o chess.com que la contenga
command-challenge-thread = hilo
    .about = Jugar en un hilo nuevo
command-challenge-odds = ventaja
    .about = La pieza que das de ventaja, para igualar fuerzas
command-challenge-on = dónde
    .about = Dónde jugar. Lichess va bien para blitz y requiere cuentas vinculadas
command-move = mover
    .about = Haz tu jugada
command-move-move = jugada
    .about = Por ejemplo, e4, Cf3, g1f3 u O-O
command-premove = anticipar
    .about = Deja lista tu próxima jugada mientras tu rival piensa
command-premove-moves = jugadas
    .about = Una jugada, o las del rival alternadas con las tuyas: c5 Cf3 d6 d4. Omítelo para ver las tuyas
command-resign = abandonar
    .about = Ríndete: abandona esta partida de inmediato
command-abort = cancelar
    .about = Termina una partida sin resultado, antes de que hayan movido los dos bandos
command-draw = tablas
    .about = Ofrece tablas, o acepta las que te ofrecen
command-takeback = deshacer
    .about = Pide deshacer tu última jugada, o deja que tu rival deshaga la suya
command-claim = reclamar
    .about = Gana una partida sin reloj en la que tu rival lleva una semana sin mover
command-board = tablero
    .about = Muestra el tablero otra vez
command-fen = fen
    .about = Obtén la posición en formato FEN
command-fen-game = partida
    .about = El número de una partida. Por defecto, la de este canal
command-pgn = pgn
    .about = Obtén la partida en un archivo PGN
command-pgn-game = partida
    .about = { command-fen-game.about }
command-games = partidas
    .about = Mira tus partidas, las de otra persona o todas las que están en juego
command-games-player = jugador
    .about = De quién. Por defecto, las tuyas
command-games-show = mostrar
    .about = Tus partidas, todas las que están en juego o los desafíos abiertos
command-profile = perfil
    .about = Mira la puntuación y los resultados de alguien
command-profile-player = jugador
    .about = De quién. Por defecto, el tuyo
command-leaderboard = ranking
    .about = Mira el ranking de este servidor
command-leaderboard-season = temporada
    .about = Una temporada pasada. Por defecto, la actual
command-leaderboard-of = de
    .about = La puntuación de las partidas, los problemas de esta semana o una variante. Por defecto, partidas
choice-games = Partidas
choice-puzzles = Problemas
command-forget-me = olvidarme
    .about = Borra tus ajustes y puntuaciones, y quita tu nombre de tus partidas
command-rules = reglas
    .about = Aprende las reglas del ajedrez, con imágenes
command-rules-topic = tema
    .about = La página que quieres abrir
command-rules-variant = variante
    .about = La variante que quieres aprender
command-settings = ajustes
    .about = Mira o cambia tu idioma, tu tablero y tus avisos
command-settings-language = idioma
    .about = El idioma en el que te hablo
command-settings-theme = colores
    .about = Los colores de tu tablero
command-settings-orientation = orientación
    .about = Qué bando queda abajo en tu tablero
command-settings-pings = avisos
    .about = Avisarte cuando sea tu turno
command-settings-text-mode = modo-texto
    .about = Las jugadas en palabras y la posición en una lista, para lectores de pantalla
command-settings-notation = notación
    .about = Las letras de las piezas que escribes y ves: las inglesas, las de tu idioma o ambas
command-settings-chat-moves = jugadas-en-chat
    .about = Si escribes en el chat solo una jugada, como e4, la juego
command-settings-challenges = desafíos
    .about = Permitir que otras personas te desafíen directamente
command-settings-zone = { command-server-settings-zone }
    .about = Tu zona horaria para proponer horas en una temporada, como Europe/Madrid. «no» la borra
command-server-settings = ajustes-servidor
    .about = Mira o cambia cómo funciona el ajedrez en este servidor
command-server-settings-language = idioma
    .about = El idioma de los mensajes que ve todo el mundo
command-server-settings-threads = hilos
    .about = Dar a cada partida su propio hilo
command-server-settings-remove-old-boards = borrar-tableros
    .about = Borrar el tablero anterior cuando aparece el siguiente
command-server-settings-rated = por-puntos
    .about = Las partidas son por puntos, salvo que quien desafía diga otra cosa
command-server-settings-zone = zona
    .about = La zona horaria de las horas escritas sin ella, como Europe/Madrid. «no» la borra
command-server-settings-organisers = organizadores
    .about = El rol que puede organizar torneos y partidas votadas. @everyone lo permite a todos
command-help = ayuda
    .about = Cómo jugar al ajedrez aquí

choice-random = Al azar
choice-white = Blancas
choice-black = Negras
choice-standard = Estándar
choice-chess960 = Ajedrez 960
choice-king-of-the-hill = Rey de la colina
choice-three-check = Tres jaques
choice-racing-kings = Reyes en carrera
choice-horde = Horda
choice-antichess = Antiajedrez
choice-atomic = Atómico
choice-crazyhouse = Revuelta
choice-on-here = Aquí
choice-on-lichess = Lichess
choice-automatic = Automático
choice-brown = Marrón
choice-green = Verde
choice-blue = Azul
choice-contrast = Alto contraste
choice-both = Ambas
choice-english = Inglesas
choice-mine = Las de mi idioma
choice-my-games = Las mías
choice-live = En juego
choice-any = Cualquiera
choice-own-games = Mis partidas
choice-pawn = Peón
choice-knight = Caballo
choice-rook = Torre
choice-queen = Dama
choice-side-to-move = Abajo, quien mueve
choice-white-below = Abajo, siempre las blancas

help-start =
    { "**" }1. Empieza una partida{ "**" }
    { $chat ->
        [direct] Juega contra la `/{ command-computer }`. Las partidas entre personas se juegan en servidores.
       *[server] Puedes `/{ command-challenge }` a alguien o jugar contra la `/{ command-computer }`.
    }

    { "**" }2. Mueve{ "**" }
    Pulsa **{ button-move }** debajo del tablero y elige una pieza y su casilla. O { $typing ->
        [bare] escribe tu jugada directamente en el chat
        [reply] escribe tu jugada y mencióname. En el primer tablero, y en cuanto hayas escrito una jugada, basta con responder al tablero
       *[command] escribe tu jugada después de `/{ command-move }`
    }: `e4` mueve un peón, y `Cf3`, un caballo.

    { "**" }3. ¿Nunca has jugado?{ "**" }
    Aprende las `/{ command-rules }` con imágenes.
    .title = Cómo jugar al ajedrez aquí
    .button = Primeros pasos
help-playing =
    { $chat ->
        [direct] La `/{ command-computer }` tiene ocho niveles y puede empezar desde cualquier posición.
        [guest] En `/{ command-challenge }` puedes poner un **{ command-challenge-time }**, como `10+5` o `3d`, y dar **{ command-challenge-odds }** para igualar fuerzas. Aquí estoy de visita, así que las partidas son amistosas y no envío recordatorios.
       *[server] En `/{ command-challenge }` puedes poner un **{ command-challenge-time }**, como `10+5` o `3d`, y dar **{ command-challenge-odds }** para igualar fuerzas. Juega **{ command-challenge-rated }** si quieres, o no elijas rival para que acepte cualquiera.

            Los desafíos abiertos que encajan empiezan al momento, y **{ choice-waiting }** en `/{ command-games }` muestra los demás.
    }
    .title = Jugar una partida
    .button = Jugar
help-moving =
    Después de `/{ command-move }`: R es el rey, D la dama, T una torre, A un alfil y C un caballo. También sirven dos casillas: `g1f3`. Enroca con `O-O` u `O-O-O`, y corona con `e8=D`.

    `/{ command-premove }` deja lista una jugada mientras tu rival piensa.
    .title = Escribir una jugada
    .button = Jugadas
help-finishing =
    Con `/{ command-draw }` ofreces tablas, y con `/{ command-resign }` das la partida por perdida.

    `/{ command-abort }` la deja sin resultado si aún no han movido los dos bandos.

    Con `/{ command-takeback }` pides deshacer una jugada, y con `/{ command-claim }` ganas si tu rival lleva una semana sin mover.
    .title = Terminar una partida
    .button = Terminar
help-games =
    `/{ command-board }` muestra el tablero otra vez, y `/{ command-games }`, la lista de tus partidas.

    `/{ command-fen }` y `/{ command-pgn }` te dan la posición y la partida para otros programas de ajedrez.
    .title = Tus partidas
    .button = Mis partidas
help-variants =
    Para jugar con otras reglas, como { choice-crazyhouse } o { choice-atomic }, elige una **{ command-challenge-variant }** al empezar. `/{ command-rules }` las enseña todas.

    Cada una tiene su propia puntuación, salvo { choice-chess960 }, que comparte la normal.
    .title = Variantes
    .button = Variantes
help-holidays =
    `/{ command-away }` detiene tus relojes por correspondencia en vacaciones, hasta 30 días al año.

    { away-ends }
    .title = Vacaciones
    .button = Vacaciones
help-practice =
    `/{ command-puzzle }` te da un problema solo para ti. Responde con su botón **{ button-move }** o con `/{ command-solve }`. Para practicar, elige un **{ command-puzzle-theme }** o una **{ command-puzzle-rating }**.

    `/{ command-hint }` te ayuda en los problemas y contra la `/{ command-computer }`.
    .title = Mejorar tu juego
    .button = Practicar
help-reviewing =
    `/{ command-review }` muestra dónde se decidió una partida. Las jugadas que no viste se convierten en problemas: en `/{ command-puzzle }`, elige **{ choice-own-games }** como **{ command-puzzle-from }**.

    `/{ command-replay }` recorre paso a paso una partida de aquí, un archivo PGN o las jugadas que pegues.
    .title = Repasar una partida
    .button = Analizar
help-game-links = `/{ command-replay }` y `/{ command-review }` también aceptan el enlace de una partida terminada o un estudio público de Lichess, o de una partida tuya de chess.com.
help-sharing =
    `/{ command-share }` publica una partida terminada con un hilo para comentarla.

    Para abrir el enlace, las jugadas, el FEN o el PGN de cualquier mensaje, elige en su menú **Aplicaciones** y luego **{ command-replay-message }**.
    .title = Compartir una partida
    .button = Compartir
help-teaching =
    `/{ command-diagram }` publica cualquier posición, con flechas y un texto. Con **{ command-diagram-ask }**, cada persona responde en privado y tú revelas las respuestas.

    En `/{ command-replay }`, **{ replay-share }** publica una posición sin lo que viene después, y **{ replay-present }** muestra a todos un tablero que solo manejas tú, con los comentarios de la partida.

    Para igualar una partida, da **{ command-challenge-odds }** o pon un tiempo para cada bando, como `2+0/10+5`. Para que alguien practique un final, basta con darle un **{ command-computer-fen }** a la `/{ command-computer }`.
    .title = Enseñar
    .button = Enseñar
help-club =
    Con `/{ command-vote-game }`, todo el canal lleva un bando y vota cada jugada.

    `/{ command-leaderboard }` y `/{ command-profile }` muestran puntuaciones y resultados.

    Para ver quién ha resuelto más problemas esta semana, elige **{ choice-puzzles }** en la opción **{ command-leaderboard-of }**, en `/{ command-leaderboard }`.
    .title = Todo el servidor
    .button = Club
help-tournaments =
    `/{ command-tournament } { command-tournament-create }` organiza un suizo, un todos contra todos o una eliminatoria. La gente pulsa **{ button-join }** y yo hago los emparejamientos de cada ronda.

    Con **{ command-tournament-create-position }**, todas las partidas salen de una misma apertura.

    `/{ command-tournament } { command-tournament-standings }` muestra la tabla, y `/{ command-tournament } { command-tournament-export }` te da las partidas en PGN.
    .title = Torneos
    .button = Torneos
help-arenas =
    En una arena no hay rondas: entra y sal cuando quieras, y al acabar una partida recibes otra.

    Para organizar una, elige **{ choice-arena }** como **{ command-tournament-create-format }** en `/{ command-tournament } { command-tournament-create }` e indica una **{ command-tournament-create-duration }**, como `45m`.
    .title = Arenas
    .button = Arenas
help-seasons =
    Una temporada es un torneo en el que cada pareja acuerda su hora. En `/{ command-tournament } { command-tournament-create }`, **{ command-tournament-create-round-days }** indica cuánto dura cada ronda.

    Pulsa **{ button-propose-time }** en tu mesa. La partida empieza cuando ambos pulsen **{ button-here }**.
    .title = Temporadas
    .button = Temporadas
help-teams =
    En `/{ command-tournament } { command-tournament-create }`, elige **{ choice-team-match }** como **{ command-tournament-create-format }** y nombra dos **{ command-tournament-create-teams }**, como `Rojos, Azules`.

    { team-join }
    .title = Encuentros por equipos
    .button = Equipos
help-series =
    En `/{ command-tournament } { command-tournament-create }`, indica **{ command-tournament-create-starts }** y **{ command-tournament-create-repeat }**. Así el torneo vuelve cada día, semana o mes, con una tabla acumulada.

    Tres opciones admiten un rol:
    { "**" }{ command-tournament-create-entry }{ "**" }: solo se inscribe quien lo tiene.
    { "**" }{ command-tournament-create-ping }{ "**" }: le aviso antes del inicio.
    { "**" }{ command-tournament-create-prize }{ "**" }: lo recibe quien gana.
    .title = Series y premios
    .button = Series
help-organising =
    Para quien lo organiza y los moderadores:

    `/{ command-tournament } { command-tournament-add }` inscribe a alguien.
    `/{ command-tournament } { command-tournament-remove }` saca a alguien del torneo.
    `/{ command-tournament } { command-tournament-next }` abre ya la próxima ronda.
    `/{ command-tournament } { command-tournament-result }` fija o corrige un resultado.
    `/{ command-tournament } { command-tournament-cancel }` cancela el torneo.
    .title = Dirigir un torneo
    .button = Organizadores
help-admins =
    `/{ command-lobby }` publica un panel desde el que cualquiera encuentra partida con dos toques.

    `/{ command-daily-puzzle }` publica un problema cada día. Cada canal puede tener su propio nivel.

    `/{ command-roles } { command-roles-add }` da un rol a quienes alcancen una puntuación. `/{ command-roles } { command-roles-list }` muestra esos roles, y `/{ command-roles } { command-roles-remove }` retira uno.

    En `/{ command-server-settings }` están el idioma, los hilos, la zona horaria y quién puede organizar torneos.
    .title = Preparar el servidor
    .button = Administradores
help-moderating =
    `/{ command-mod } { command-mod-report }` revisa las partidas de alguien.
    `/{ command-mod } { command-mod-void }` anula una partida.
    `/{ command-mod } { command-mod-bar }` deja a alguien fuera del juego por puntos.
    `/{ command-mod } { command-mod-unbar }` levanta el veto.
    `/{ command-mod } { command-mod-season }` cierra la temporada del ranking.
    `/{ command-mod } { command-mod-stats }` muestra la actividad del servidor.
    .title = Moderar
    .button = Moderadores
help-settings =
    En `/{ command-settings }` están tu idioma, las letras de las piezas, los colores del tablero, los avisos y un modo texto para lectores de pantalla.

    `/{ command-forget-me }` borra lo que guardo sobre ti.
    .title = Tus ajustes y tus datos
    .button = Ajustes
help-link = `/{ command-link }` vincula tu cuenta de Lichess o chess.com. Sus puntuaciones salen en tu perfil, y aquí empiezas en tu propio nivel.
help-pointer = { $chat ->
    [direct] Conmigo se juega al ajedrez con comandos. Empieza con `/{ command-computer }` o `/{ command-puzzle }`, o consulta `/{ command-help }`.
   *[server] Conmigo se juega al ajedrez con comandos. Empieza con `/{ command-challenge }` o `/{ command-computer }`, o consulta `/{ command-help }`.
}
help-privacy = Lo que guardo sobre ti: <{ $link }>

playground-hint =
    Juega una partida con los dos bandos. Con los botones de abajo eliges quién eres.
    1. Como Alice, envía `/{ command-challenge } @Bob blancas`
    2. Cambia a Bob y pulsa { "**" }{ button-accept }{ "**" }
    3. Ve alternando: escribe `e4` como Alice y luego pulsa { "**" }{ button-move }{ "**" } como Bob

## Buttons

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-call-off = Cancelar la partida
button-move = Mover
button-back = Volver
button-more-squares = Más casillas
button-more-pieces = Más piezas
button-rules = Reglas
button-previous = Anterior
button-next = Siguiente
button-flip = Girar
button-next-game = Siguiente partida
button-refresh = Actualizar
button-queue = Anticipar { $move }
button-offer-draw = Ofrecer tablas
button-rematch = Revancha
button-confirm-forget = Sí, olvídame
button-resign = Abandonar
button-confirm-resign = Sí, abandonar
button-confirm-leave = Sí, salir
button-confirm-abort = Sí, cancelarla
button-keep-playing = Seguir jugando

## Challenges

challenge-named = { $opponent }, ¡{ $challenger } te desafía a una partida de ajedrez!
challenge-rematch = { $opponent }, ¡{ $challenger } quiere la revancha!
challenge-vote = { $opponent }, ¡{ $challenger } te invita a jugar contra todo este canal, que votará cada jugada!
kind-rated = Por puntos
kind-casual = Modo amistoso
challenge-open = { $challenger } quiere jugar al ajedrez. ¡Puede aceptar cualquiera!
challenge-color = { $challenger } juega con { side }.
challenge-lot = Los colores se sortean.
challenge-position = La partida empieza en esta posición, y juegan las { side }.
challenge-odds = Las { side } dan { $role ->
    [queen] la dama
    [rook] una torre
   *[other] un { piece }
} de ventaja: juegan sin esa pieza.
challenge-castling = Quité los enroques en los que el rey o la torre no están en su casilla inicial.
challenge-castling-standard = { challenge-castling } Para enrocar como en Ajedrez 960, elige **{ choice-chess960 }** en **{ command-challenge-variant }**.
challenge-thread = La partida tendrá su propio hilo.
challenge-thread-busy = En este canal ya hay una partida, así que esta tendrá su propio hilo.
challenge-expires = El desafío vence { $when }.
challenge-cannot-post = ⚠️ Aquí puedo responder a comandos, pero no publicar por mi cuenta, así que quizá no te lleguen todas las novedades de la partida. Un administrador puede arreglarlo si me da { $permissions } en este canal.
challenge-guest = ℹ️ Aquí estoy de visita, así que no envío recordatorios, y una derrota por tiempo solo aparece con el siguiente comando o botón.
challenge-no-pictures = ⚠️ Aquí algunos tableros saldrán como texto. Para que siempre sean imágenes, un administrador puede darme **{ permission-attach-files }** en este canal.
challenge-accepted = { $opponent } aceptó el desafío de { $challenger }.
challenge-moved = La partida se juega en { $thread }.
challenge-result = { $game }, en { $thread }: { $white } – { $black }, { $result }
    .unlinked = { $game }: { $white } – { $black }, { $result }
challenge-thread-late = Discord aún no ha creado el hilo de la partida. Seguiré intentándolo durante diez minutos, y la partida empezará en cuanto esté listo.
challenge-no-thread = { $players }: Discord no me dejó crear un hilo para la partida, así que no ha empezado. Se puede intentar más tarde, o en un canal donde no haya otra.
challenge-declined = { $opponent } rechazó el desafío de { $challenger }.
challenge-cancelled = { $challenger } canceló su desafío.
challenge-moderated = { $moderator }, del equipo de moderación, canceló el desafío de { $challenger }.
challenge-expired = El desafío de { $challenger } ya venció. Usa `/{ command-challenge }` para lanzar otro.
challenge-withdrawn = Este desafío ya no está abierto.
challenge-overtaken = { $challenger } ha encontrado otra partida, así que este desafío queda cerrado.
thread-name = Partida { $game }: { $one } vs. { $other }
thread-name-neutral = Partida de ajedrez
thread-name-table = Mesa { $number }

## The board

board-start = { $player }, juegas con { side } contra { $opponent }. ¡Te toca!
board-played = { $player } jugó { $move }.
board-taken-back = Se deshizo la jugada.
board-your-move = Te toca, { $player }.
private-your-move = Te toca.
board-your-move-check = ¡Jaque! Te toca, { $player }.
board-title = Juegan las { side }
board-title-check = Las { side } están en jaque
board-rules-king-of-the-hill = Ganas dando mate o llevando tu rey a d4, e4, d5 o e5.
board-rules-three-check = Ganas dando mate o dando jaque tres veces.
board-rules-racing-kings = Gana el primer rey que llega a la fila 8. Ninguna jugada puede dar jaque.
board-rules-horde = Las blancas ganan dando mate, y las negras, capturando todas las piezas blancas.
board-rules-antichess = Ganas si pierdes todas tus piezas. Si puedes capturar, debes hacerlo.
board-rules-atomic = Cada captura provoca una explosión. Ganas dando mate o haciendo explotar al rey rival.
board-rules-crazyhouse = Lo que capturas es tuyo: en vez de mover, puedes colocarlo en una casilla vacía, como `C@f3`.
board-must-capture = Hay una captura posible, y es obligatoria.
board-last-chance = 🏁 El rey blanco ha llegado. Las negras empatan si llegan a la fila 8 con esta jugada.
board-recent = Jugadas: { $moves }
board-void = ⚖️ Un moderador anuló esta partida.
board-fixture = 🏆 { $name }, ronda { $round }
    .replay = desempate tras las tablas
    .decider = partida decisiva: con tablas pasan las negras
board-awaited = 👋 { $player }, pulsa **{ button-here }**. Si tu rival no aparece, solo recibes el punto si te has presentado.
    .alone = { $player } quedó fuera antes de que movieran los dos bandos. { $opponent }, pulsa **{ button-here }** para llevarte el punto. El plazo termina { $when }.
board-repeated = 🔁 Esta posición ya se ha dado dos veces. A la tercera, son tablas por repetición.
board-quiet = ⏳ Si no se mueve un peón ni se captura una pieza { $moves ->
    [one] en la próxima jugada
   *[other] en las próximas { $moves } jugadas
}, serán tablas por la regla de las cincuenta jugadas.
board-draw-offered = 🤝 { $player } ofrece tablas. { $opponent } puede aceptarlas con `/{ command-draw }`.
    .computer = 🤝 { $player } ofrece tablas. En su turno, la máquina las acepta o sigue jugando.
board-takeback-offered = ↩️ { $player } pide deshacer una jugada. { $opponent } puede permitirlo con `/{ command-takeback }`.
board-footer = Partida { $game }
board-footer-first = Pulsa { button-move } o escribe algo como /{ command-move } { $move }
    .reply = Responde a este tablero con tu jugada, como { $move }, o pulsa { button-move }
    .bare = Escribe tu jugada, como { $move }, o pulsa { button-move }

alt-board = Un tablero de ajedrez, visto desde el lado de las { $bottom ->
    [white] blancas
   *[black] negras
}.
alt-army = { side.title }: { $pieces }.
alt-pieces = { $count ->
    [one] { piece }
   *[other] { piece.plural }
} en { $squares }
alt-last-move = La última jugada fue de { $from } a { $to }.
alt-last-drop = La última jugada colocó una pieza en { $square }.
alt-hill = La colina es d4, e4, d5 y e5.
alt-goal = La meta es la fila 8.
alt-checks = Jaques dados: blancas, { $white } de 3; negras, { $black } de 3.
alt-pocket = Reserva de las { side }: { $pieces }.
    .empty = La reserva de las { side } está vacía.
alt-pocketed = { $count ->
    [one] 1 { piece }
   *[other] { $count } { piece.plural }
}
alt-blast = Una explosión vació { $squares }.
alt-check = El rey de { $square } está en jaque.
alt-dots = Hay puntos en { $squares }.
alt-marked = En rojo: { $squares }.
alt-tinted = Casillas resaltadas: { $squares }.
alt-arrows = Flechas: { $arrows }.
letters-legend = Las mayúsculas son las piezas blancas.

## Endings. $player is the side that the reason is about.

end-checkmate = ¡Jaque mate! Gana { $opponent }.
    .headline = Ganan las { winner } por jaque mate
end-stalemate = Rey ahogado: { $player } no tiene jugadas legales y no está en jaque, así que son tablas.
    .headline = Tablas por rey ahogado
end-material = A ningún bando le quedan piezas suficientes para dar mate, así que son tablas.
    .headline = Tablas por material insuficiente
    .variant = Ningún bando puede ganar con las piezas que quedan, así que son tablas.
end-repetition = La misma posición se ha dado tres veces, así que son tablas.
    .headline = Tablas por triple repetición
end-perpetual = { $player } dio un jaque tras otro hasta que la misma posición apareció tres veces, así que son tablas.
    .headline = Tablas por jaque perpetuo
end-fifty = Cada bando hizo cincuenta jugadas sin capturar ni mover un peón, así que son tablas.
    .headline = Tablas por la regla de las cincuenta jugadas
end-hill = ¡El rey está en la colina! Gana { $player }.
    .headline = Ganan las { winner } en la colina
end-third-check = ¡Es el tercer jaque! Gana { $player }.
    .headline = Ganan las { winner } por tres jaques
end-race = { $player } llevó antes su rey a la fila 8, y gana.
    .headline = Las { winner } ganan la carrera
end-race-draw = El rey negro llegó a la fila 8 justo después del blanco, así que son tablas.
    .headline = Tablas: llegaron los dos reyes
end-horde = Ha caído toda la horda. Gana { $player }.
    .headline = Ganan las { winner } al capturar la horda
end-no-pieces = { $player } se quedó sin piezas, y por eso gana.
    .headline = Ganan las { winner } al perder todas sus piezas
end-no-moves = { $player } no puede mover, y por eso gana.
    .headline = Ganan las { winner } al quedarse sin jugadas
end-exploded = { $player } hizo explotar al rey rival, y gana.
    .headline = Ganan las { winner } por explosión
end-resigned = { $player } abandonó. Gana { $opponent }.
    .headline = Ganan las { winner } por abandono
end-agreed = { $player } y { $opponent } acordaron tablas.
    .headline = Tablas de mutuo acuerdo
end-time = { $player } se quedó sin tiempo. Gana { $opponent }.
    .headline = Ganan las { winner } por tiempo
end-time-draw = { $player } se quedó sin tiempo, pero { $opponent } no tiene piezas suficientes para dar mate, ni siquiera con ayuda. Por eso son tablas.
    .headline = Tablas: tiempo agotado, pero el rival no puede dar mate
    .variant = { $player } se quedó sin tiempo, pero { $opponent } no puede ganar con las piezas que quedan, ni siquiera con ayuda. Por eso son tablas.
end-abandoned = { $player } lleva una semana sin mover. Gana { $opponent }.
    .headline = Ganan las { winner } por inactividad
end-abandoned-draw = { $player } lleva una semana sin mover, pero { $opponent } no tiene piezas suficientes para dar mate, ni siquiera con ayuda. Por eso son tablas.
    .headline = Tablas: inactividad, pero el rival no puede dar mate
    .variant = { $player } lleva una semana sin mover, pero { $opponent } no puede ganar con las piezas que quedan, ni siquiera con ayuda. Por eso son tablas.
end-abandoned-abort = { $player } lleva una semana sin mover, así que la partida se cancela sin resultado.
    .headline = Partida cancelada
end-no-first-move = { $player } no hizo su primera jugada a tiempo, así que la partida queda sin resultado.
    .headline = Partida cancelada
end-place-gone = El canal de la partida ya no existe, así que queda sin resultado.
    .headline = Partida cancelada
end-called-off = { $player } canceló la partida, así que queda sin resultado.
end-unarranged = No he podido organizar la partida en Lichess, así que queda sin resultado.
    .headline = Partida cancelada
end-lapsed = El enlace caducó antes de que ambos llegaran a Lichess, así que la partida queda sin resultado.
    .headline = Partida cancelada
end-by-lichess = La partida se canceló en Lichess, así que queda sin resultado.
    .headline = Partida cancelada
end-mismatch = La partida de Lichess no era la acordada: no coinciden los jugadores o las jugadas. Aquí queda sin resultado.
    .headline = Partida cancelada
end-reported = Lichess ha terminado la partida, y gana { $player }.
    .headline = Ganan las { winner } en Lichess
end-reported-draw = Lichess ha terminado la partida en tablas.
    .headline = Tablas en Lichess
end-left = { $player } salió antes de que movieran los dos bandos, así que la partida queda sin resultado.
    .headline = Partida cancelada
end-moderator = Un moderador canceló la partida, así que queda sin resultado.
    .headline = Partida cancelada por un moderador
end-forfeit = { $player } no hizo su primera jugada a tiempo. Gana { $opponent } por incomparecencia.
    .headline = Ganan las { winner } por incomparecencia
    .absent = { $player } no se presentó. Gana { $opponent } por incomparecencia.
end-forfeit-left = { $player } quedó fuera antes de que movieran los dos bandos. Gana { $opponent } por incomparecencia.
    .headline = { end-forfeit.headline }
end-no-show = { $player } no jugó, pero { $opponent } tampoco se presentó, así que nadie puntúa. Cuenta como incomparecencia de ambos.
    .headline = 0–0 · No se jugó
    .neither = No se presentaron ni { $player } ni { $opponent }, así que nadie puntúa. Cuenta como incomparecencia de ambos.
end-walkover = { $player } quedó fuera antes de que movieran los dos bandos. { $opponent } recibe el punto si se presenta a cualquier otra partida del torneo, anterior o posterior.
    .headline = No se jugó
end-replaced = { $player } dejó el encuentro. Un suplente ocupa este tablero, en una partida nueva.
    .headline = { end-walkover.headline }
end-unmet = Se acabó el plazo de esta partida. { $player } hizo más por jugarla y gana por incomparecencia.
    .headline = { end-forfeit.headline }
end-unmet-both = Se acabó el plazo de esta partida. Ambos intentaron jugarla, así que cada uno recibe medio punto.
    .headline = { end-walkover.headline }
end-unmet-seed = Se acabó el plazo de esta partida, aunque ambos intentaron jugarla. Pasa el mejor cabeza de serie, pero una final queda sin ganador.
    .headline = { end-walkover.headline }
end-unmet-neither = Se acabó el plazo de esta partida. Nadie intentó jugarla, así que nadie puntúa. Cuenta como incomparecencia de ambos.
    .headline = { end-no-show.headline }
end-organiser = Esta partida se canceló desde su torneo. En el canal del torneo se explica quién lo hizo y por qué.
    .headline = Partida cancelada
end-adjudged = La organización del torneo o un moderador fijó el resultado: gana { $player }. Las puntuaciones no cambian.
    .headline = Resultado fijado en el torneo
end-adjudged-draw = La organización del torneo o un moderador fijó el resultado: tablas. Las puntuaciones no cambian.
    .headline = Resultado fijado en el torneo
end-adjudged-none = La organización del torneo o un moderador fijó el resultado: nadie puntúa. Las puntuaciones no cambian.
    .headline = 0–0 · Resultado fijado en el torneo
end-unshown = Pasé demasiado tiempo sin poder mostrar el tablero aquí, así que el torneo siguió sin esta partida.
    .headline = Partida cancelada

## Offers and questions

offer-draw = { $opponent }, { $player } te ofrece tablas. La oferta sigue en pie hasta que respondas o muevas.
    .accepted = { $opponent } aceptó las tablas que ofreció { $player }.
    .declined = { $opponent } rechazó las tablas que ofreció { $player }. ¡La partida sigue!
    .lapsed = { $player } ofreció tablas. La oferta ya no está en pie.
offer-takeback = { $opponent }, { $player } pide deshacer **{ $move }**. ¿Aceptas?
    .accepted = { $opponent } dejó que { $player } deshiciera una jugada.
    .declined = { $opponent } no dejó que { $player } deshiciera una jugada. ¡La partida sigue!
    .lapsed = { $player } pidió deshacer una jugada. La petición ya no está en pie.
forget-question =
    ¿Quieres que te olvide en todos los servidores? No hay vuelta atrás.
    - Se borran tus ajustes, puntuaciones, resultados, problemas, votos, preguntas, archivos subidos y las copias de las partidas que compartiste.
    - Se quitan tus cuentas vinculadas y tus roles por nivel.
    - Tus partidas pasadas se conservan, sin tu nombre ni tu puntuación.
    - Abandonas las partidas que estés jugando. Sales de tus torneos y se retiran tus desafíos.
    - Si un moderador te vetó, el veto se mantiene.
    { forget-limits }
forget-done = Ya borré tus ajustes y puntuaciones, y tus partidas ahora son anónimas. { forget-limits }
forget-limits = Los mensajes que ya están en el chat se quedan. Quien me aloja aún puede tener tu nombre en copias de seguridad y en el espacio sin usar del archivo de mi base de datos, hasta que se sobrescriban.
forget-working = Estoy borrando tus datos…
forget-dropped = No se borró nada.
resign-question = ¿Quieres abandonar? Tu rival ganará la partida.
resign-question-early = ¿Quieres salir? Aún no han movido los dos bandos, así que la partida quedará sin resultado.
resign-question-forfeit = ¿Quieres salir? Es una partida de torneo, así que tu rival ganará por incomparecencia.
resign-done = Saliste de la partida.
resign-dropped = De acuerdo, todo sigue igual.
abort-question = Ya movieron los dos bandos, así que es tarde para cancelar la partida por la vía normal. Con tus permisos de moderación aún puedes, y entonces tampoco tendrá resultado para tu rival. ¿Quieres cancelarla?
abort-done = Cancelaste la partida.

## The computer and the coach

command-computer = máquina
    .about = Juega una partida contra la máquina
command-computer-level = nivel
    .about = Del 1, para principiantes, al 8, que no perdona nada. Por defecto, 1
command-computer-color = color
    .about = { command-challenge-color.about }
command-computer-fen = fen
    .about = Empieza en esta posición, por ejemplo un final para practicar. Por defecto, mueves tú
command-computer-variant = variante
    .about = { command-challenge-variant.about }
command-hint = pista
    .about = Pide una pista, contra la máquina o en un problema
command-review = analizar
    .about = Mira dónde se decidió una partida terminada: de aquí, de un enlace, de un estudio o de un PGN
    .without-sites = Mira dónde se decidió una partida terminada
command-review-game = partida
    .about = { command-replay-game.about }
command-review-file = archivo
    .about = { command-replay-file.about }
command-review-moves = jugadas
    .about = { command-replay-moves.about }

computer = Máquina (nivel { $level })
computer-declines = La máquina rechazó las tablas: quiere seguir jugando.
board-start-computer = { $player }, empieza la máquina.
board-by-lot = ℹ️ La máquina sorteó esta jugada, porque ningún motor puede analizar la posición de una partida que aún estás jugando.
    .voters = ℹ️ La máquina sorteó esta jugada, porque ningún motor puede analizar la posición de una partida que un votante aún está jugando.
board-held = { $player }, esta es la posición de una partida que aún estás jugando, así que la máquina espera. Moverá cuando esa partida avance o termine.
    .voters = Esta es la posición de una partida que un votante aún está jugando, así que la máquina espera. Moverá cuando esa partida avance o termine.
board-thinking = La máquina está pensando…
board-thinking-check = ¡Jaque! La máquina está pensando…
board-no-stockfish = ℹ️ Stockfish no está disponible aquí, así que en este nivel juega mi motor integrado a toda potencia.

button-review = Analizar
button-overview = Resumen
button-try-again = Reintentar
button-open-review = Abrir el análisis
button-show-move = Ver la jugada
button-play = Jugar { $move }
hint-piece = Fíjate en tu { piece } de { $square }
hint-pocket = Fíjate en tu { piece } de la reserva
hint-move = Prueba { $move }: { $long }

review-progress = Estoy estudiando la partida: posición { $done } de { $length }.
review-checking = Estoy mirando con más calma las jugadas críticas.
review-title = Análisis de la partida { $game }
    .uploaded = Análisis
review-shared = { $player } compartió un análisis.
review-accuracy = { $player }: { $percent }% de precisión
review-points = Momentos clave. Pulsa un número para ver su tablero:
    .shared = Momentos clave:
review-veiled = ℹ️ Se omiten las primeras jugadas, porque una partida en curso tiene la misma posición.
review-no-points = No encontré errores de importancia en ningún bando.
review-built-in = el motor integrado
review-footer = El gráfico muestra las opciones de ganar: cuanto más blanco, mejor para las blancas. Análisis hecho con { $analyst }.
review-inaccuracy = { $move } fue una imprecisión
review-mistake = { $move } fue un error
review-blunder = { $move } fue un error grave
review-better = Era mejor **{ $move }**: { $long }.
review-instead = Era mejor **{ $move }**.
review-decisive = Esta jugada decidió la partida.
review-chances = Las opciones de ganar de las { side } pasaron del { $before }% al { $after }%.
review-arrows = La flecha roja marca la jugada que se hizo, y la otra, la mejor.
alt-chances = Un gráfico de las opciones de ganar de las blancas a lo largo de la partida, con los momentos clave numerados.
reason-allowed-mate = Permite al rival { $moves ->
    [one] dar mate con **{ $move }**
   *[other] forzar el mate en { $moves } jugadas, empezando por **{ $move }**
}.
reason-missed-mate = { $moves ->
    [one] **{ $move }** era jaque mate
   *[other] **{ $move }** forzaba el mate en { $moves } jugadas
}.
reason-hanging = Deja que el rival capture { piece.definite } de { $square } con **{ $move }**.
reason-missed-capture = Se podía capturar { piece.definite } de { $square } con **{ $move }**.
reason-stalemate = Deja al rival sin jugadas: su rey queda ahogado, y solo son tablas.

refused-computer-terms = Las partidas contra mí no tienen reloj y nunca son por puntos. Usa `/{ command-computer }`, donde además puedes elegir el nivel.
refused-engines-busy = Ahora mismo tengo demasiado en qué pensar. Inténtalo de nuevo en un minuto.
refused-no-hints = Solo doy pistas contra la máquina y en los problemas. Cuando termine esta partida, `/{ command-review }` te mostrará qué podías haber jugado.
refused-already-playing-here = Ya tienes una partida aquí. `/{ command-board }` la muestra, y `/{ command-resign }` la termina.
refused-review-running = Todavía estoy con tu análisis anterior. Pide otro cuando esté listo.
refused-review-too-soon = Una partida solo se puede analizar cuando termina. Para una anterior, indica su número, que verás en `/{ command-games }`.
refused-in-play = Ahí aparece la posición de una partida que aún estás jugando o en la que puedes votar, así que ningún motor puede analizarla todavía. Pídelo de nuevo cuando esa partida avance.
refused-variant-review = Solo analizo ajedrez normal y { choice-chess960 }. En esta variante no puedo juzgar las jugadas con suficiente seguridad, y un análisis erróneo es peor que ninguno. `/{ command-replay }` muestra la partida jugada a jugada.
refused-earlier-rules = Esa partida se jugó con reglas que he corregido desde entonces, así que no puedo analizarla. Aún puedes reproducirla.
refused-nothing-to-review = En esa partida no hubo ninguna jugada, así que no hay nada que analizar. En `/{ command-games }` tienes las demás.

## Clocks

time-none = Sin reloj
time-minutes = { $count ->
    [one] 1 minuto
   *[other] { $count } minutos
}
time-hours = { $count ->
    [one] 1 hora
   *[other] { $count } horas
}
time-whole-days = { $count ->
    [one] 1 día
   *[other] { $count } días
}
time-seconds = { $count ->
    [one] 1 segundo
   *[other] { $count } segundos
}
time-days = { $days ->
    [one] 1 día
   *[other] { $days } días
} por jugada
time-each = { $time } por bando
time-each-plus = { $time } por bando, más { $increment } por jugada
time-plus = { $time } más { $increment } por jugada
time-sides = Las blancas tienen { $white }, y las negras, { $black }
time-vote = { $time } por votación
clock-deadline = ⏱️ El tiempo de las { side } se acaba { $when }.
clock-first-move = ⏱️ El plazo para la primera jugada de las { side } vence { $when }. Los relojes arrancan cuando hayan movido los dos bandos.
clock-resumed = ⏱️ Estuve sin conexión y los relojes se detuvieron. { $player }, el tuyo vuelve a correr: tu tiempo se acaba { $when }.
clock-reminder = ⏰ { $player }, sigue siendo tu turno. Tu tiempo se acaba { $when }.
clock-idle = { $player }, te toca.
clock-short = ⏰ { $player }, te queda poco tiempo: se acaba { $when }.

## Finding a game

command-lobby = sala
    .about = Publica un panel desde el que cualquiera encuentra partida
command-challenge-range = margen
    .about = Cuánto puede alejarse de la tuya la puntuación de tu rival
choice-waiting = En espera
button-find-game = Buscar partida
button-puzzle = Problema
button-link-account = Vincular cuenta
button-ping-me = Avísame de partidas
button-stop-pings = No me avises más
button-play-with = Jugar con { $player }
lobby = Juega al ajedrez aquí
    .find = **{ button-find-game }** te empareja con alguien que quiere jugar.
    .puzzle = **{ button-puzzle }** te da una posición para resolver, que solo ves tú.
    .link = **{ button-link-account }** trae tu puntuación de Lichess o chess.com.
    .pings = **{ button-ping-me }** te avisa cuando alguien de tu nivel busca rival. Púlsalo otra vez para desactivarlo.
lobby-pick = ¿Cuánto tiempo debe tener cada jugador? Buscaré a alguien que quiera lo mismo.
    .waiting = Esperando rival ahora:
    .own = O elige cuánto tiempo debe tener cada jugador y espera tu propia partida.
    .increment = Los segundos se suman a tu reloj con cada jugada.
    .yours = Ya estás esperando:
lobby-time = { $minutes } min + { $seconds } s
lobby-posted = Aún nadie espera esa partida, así que publico tu desafío. Empezará en cuanto alguien lo acepte.
lobby-found = ¡Ya tienes rival! Tu partida está empezando.
lobby-color = juega con { side }
lobby-position = desde una posición dada
lobby-pings = 🔔 Te avisaré cuando alguien de tu nivel busque partida en este canal, como mucho { $most } veces al día.
    .off = 🔕 No te avisaré cuando alguien busque partida.
lobby-called = 🔔 { $players }, aquí hay un rival de nivel parecido.
challenge-open-range = { $challenger } quiere jugar al ajedrez. ¡Puede aceptar cualquiera con una puntuación parecida!
range-ratings = de { $lowest } a { $highest }
    .exact = de exactamente { $lowest }
challenge-range = Para una puntuación { $range }.
refused-range = Este desafío es para una puntuación { $range }, y la tuya es { $rating }.
    .other = Pides una puntuación { $range }, y { $player } tiene { $rating }.
refused-already-waiting = Ya esperas esa partida aquí. Empezará en cuanto alguien acepte tu desafío.
refused-away = Estás de vacaciones, así que esta partida se quedaría esperándote. Pulsa antes **{ button-im-back }** en `/{ command-away }`.
games-waiting = Esperando rival
    .none = Ahora mismo nadie espera partida. Empieza una con { way-to-start }.
    .hint = Para jugar, sigue el enlace y pulsa { button-accept }.
link-where = ¿Dónde tienes tu cuenta? Al vincularla, sus puntuaciones salen en tu perfil y aquí empiezas en tu propio nivel.
link-username = Tu nombre de usuario en { $site }

## A holiday. $until is a weekday, a date and a time.

command-away = vacaciones
    .about = Detén tus relojes por correspondencia o mira cuántos días te quedan
command-away-days = días
    .about = Cuántos días desde ahora, de 30 al año
button-im-back = He vuelto
away-left = Días de vacaciones que te quedan este año: { $days }.
away-how = Para detener aquí tus relojes por correspondencia, usa `/{ command-away }` con **{ command-away-days }**.
away-now = 🏖️ Estás de vacaciones hasta el { $until }. Tus relojes por correspondencia de aquí están parados, pero no los de partidas en vivo ni los de Lichess.
away-ends = Una jugada en cualquier partida de aquí termina tus vacaciones, igual que **{ button-im-back }**. Conservas los días que no uses.
away-over = ¡Qué bien que has vuelto! Tus relojes corren de nuevo.
away-told = 🏖️ { $opponent }, { $player } está de vacaciones hasta el { $until }, y las partidas esperarán sus jugadas. Tu tiempo corre como siempre.
away-stopped = 🏖️ La partida espera a { $player }, que está de vacaciones hasta el { $until }.
away-challenger = 🏖️ { $player } está de vacaciones hasta el { $until }, y la partida esperaría sus jugadas.
away-resumed = ⏱️ Se acabaron las vacaciones. { $player }, te toca, y tu tiempo se acaba { $when }.
    .untimed = Se acabaron las vacaciones. { $player }, te toca.
away-no-claim = Tu rival está de vacaciones hasta el { $until }. Esos días no cuentan para la semana de espera.
away-refused = { $left ->
    [0] Ya has usado los 30 días de vacaciones de este año. Tendrás más el 1 de enero.
   *[other] No tienes tantos días de vacaciones este año. Te quedan: { $left }.
}
games-stopped = en pausa hasta el { $until }

## Lists

games-own = Tus partidas
    .none = Aún no tienes partidas aquí. Empieza una con { way-to-start }.
    .hint = Aparecen todas tus partidas de aquí, sean por puntos o no, también contra la máquina. Usa su número en /{ command-replay } o /{ command-pgn }.
games-other = Partidas de otra persona
    .whose = Partidas de { $player }
    .none = Aún no tiene ninguna aquí.
    .hint = Usa el número de una partida en /{ command-replay } o /{ command-pgn }.
games-live = Partidas en juego
    .none = Ahora mismo no hay nadie jugando aquí. Empieza una partida con { way-to-start }.
    .hint = Para seguir una, ve a su canal y escribe /{ command-board }.
games-now = En juego
games-past = Terminadas
games-against = contra { $opponent }
games-your-turn = **te toca**
    .until = **te toca**, el plazo vence { $when }
games-their-turn = turno del rival
games-on-lichess = en Lichess
games-unmet = aún sin hora acordada
    .agreed = empieza { $when }
games-ongoing = en juego
games-move = jugada { $number }
games-won = victoria
games-lost = derrota
games-drawn = tablas
games-aborted = cancelada
games-void = anulada
next-game = La partida { $game }, contra { $opponent }, te espera en { $place }.
    .none = No te toca mover en ninguna otra partida.
games-count = { $count ->
    [one] 1 partida por puntos
   *[other] { $count } partidas por puntos
}
leaderboard-title = Ranking
leaderboard-empty = Aquí nadie tiene puntuación todavía. Usa `/{ command-challenge }` y elige Verdadero en **{ command-challenge-rated }**.
    .variant = Nadie tiene puntuación en esta variante todavía. Usa `/{ command-challenge }`, elígela en **{ command-challenge-variant }** y elige Verdadero en **{ command-challenge-rated }**.
season-empty = Nadie tenía puntuación en este ranking.
leaderboard-provisional = **Provisionales, sin puesto**
season-title = Ranking final
season-heading = { $name }, terminó el { $day }
provisional = Una puntuación con ? es provisional: se estabiliza con más partidas.
profile-title = Historial de ajedrez de { $player }
profile-rating = Puntuación: **{ $rating }** · { games-count }
    .ranked = { profile-rating } · puesto { $rank } de este servidor
profile-unrated = Sin partidas por puntos esta temporada.
    .standard = Sin partidas por puntos de ajedrez normal esta temporada.
profile-variant = { $variant }: **{ $rating }** · { games-count }
    .ranked = { profile-variant } · puesto { $rank }
profile-placings = Últimos torneos:
profile-record = Contra personas, por puntos o no: { $tally }
profile-counted = No cuentan las partidas canceladas ni las partidas contra la máquina.
profile-head-to-head = { $asker } contra esta persona: { $tally }
tally = { $wins ->
    [one] 1 victoria
   *[other] { $wins } victorias
}, { $draws } tablas, { $losses ->
    [one] 1 derrota
   *[other] { $losses } derrotas
}
alt-rating-chart = Un gráfico de la puntuación, que pasó de { $first } a { $last }.

## Tournaments

command-tournament = torneo
    .about = Organiza un torneo que funciona solo
command-tournament-create = crear
    .about = Crea un torneo en este canal
command-tournament-create-name = nombre
    .about = Cómo se llama
command-tournament-create-format = formato
    .about = Arena o suizo (hasta 256), todos contra todos (20), eliminatoria (128)
command-tournament-create-time = tiempo
    .about = Minutos e incremento, como 10+5, o días por jugada, como 3d
command-tournament-create-rounds = rondas
    .about = Cuántas rondas tiene un suizo. En todos contra todos o por equipos, 2 es a doble vuelta
command-tournament-create-starts = inicio
    .about = Como "en 2h", "19:00 CET" o una marca de tiempo de Discord. Por defecto, al pulsar { button-start }
command-tournament-create-variant = variante
    .about = { command-challenge-variant.about }
command-tournament-create-rated = por-puntos
    .about = Si sus partidas cambian la puntuación de quienes juegan
command-tournament-create-duration = duración
    .about = Cuánto dura una arena, de 1m a 6h. Por defecto, una hora
command-tournament-create-round-days = días-por-ronda
    .about = Lo convierte en temporada: cada pareja tiene estos días para acordar una hora y jugar
command-tournament-create-teams = equipos
    .about = Para un encuentro por equipos: dos nombres separados por una coma, como Rojos, Azules
command-tournament-create-position = posición
    .about = Todas las partidas empiezan ahí: un FEN, un enlace que lo contenga o jugadas como 1. e4 e5 2. f4
command-tournament-create-on = { command-challenge-on }
    .about = { command-challenge-on.about }
command-tournament-create-repeat = repetir
    .about = Celébralo cada día, semana o mes, a la misma hora
command-tournament-create-entry = solo-para
    .about = Solo este rol puede inscribirse
command-tournament-create-ping = avisar
    .about = Un rol al que avisar diez minutos antes del inicio
command-tournament-create-prize = premio
    .about = Un rol que pasa a cada nuevo ganador
command-tournament-standings = clasificación
    .about = Mira la clasificación, con la tabla cruzada o el cuadro
command-tournament-standings-tournament = torneo
    .about = Cuál. Por defecto, el de este canal, si solo hay uno abierto
command-tournament-export = exportar
    .about = Obtén el archivo de informe de la FIDE y todas las partidas en PGN
command-tournament-export-tournament = torneo
    .about = { command-tournament-standings-tournament.about }
command-tournament-next = siguiente
    .about = Abre ya la próxima ronda
command-tournament-next-tournament = torneo
    .about = { command-tournament-standings-tournament.about }
command-tournament-cancel = cancelar
    .about = Cancela el torneo de inmediato
command-tournament-cancel-tournament = torneo
    .about = { command-tournament-standings-tournament.about }
command-tournament-add = inscribir
    .about = Inscribe a alguien en el torneo. Se le avisa y puede retirarse
command-tournament-add-player = jugador
    .about = A quién
command-tournament-add-tournament = torneo
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove = expulsar
    .about = Saca a alguien del torneo
command-tournament-remove-tournament = torneo
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove-player = jugador
    .about = A quién. No podrá volver a inscribirse
command-tournament-result = resultado
    .about = Fija o corrige el resultado de una partida del torneo
command-tournament-result-game = partida
    .about = El número de la partida, que está en el mensaje de la ronda
command-tournament-result-score = resultado
    .about = 1-0, 0-1 o 1/2; +/- o -/+ por incomparecencia; 0-0 si nadie suma

choice-swiss = Suizo
choice-round-robin = Todos contra todos
choice-knockout = Eliminatoria
choice-arena = Arena
choice-team-match = Encuentro por equipos
button-join = Inscribirse
button-leave = Retirarse
button-end-season = Cerrar la temporada
button-here = Estoy aquí
button-propose-time = Proponer una hora
button-withdraw-times = Retirar
button-start = Empezar
button-standings = Clasificación
button-more-games = Más partidas
button-pause = Pausa
button-my-game = Mi partida

tournament-format = { $format ->
    [team-match] { choice-team-match }
    [round-robin] { choice-round-robin }
    [league] Liga
    [arena] { choice-arena }
    [knockout] { choice-knockout }
   *[swiss] { choice-swiss }
}
tournament-rounds = { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}
tournament-players = { $count ->
    [one] 1 participante
   *[other] { $count } participantes
}
tournament-organiser = Organiza { $player }
tournament-footer = Torneo { $number }
tournament-nobody = Aún no se ha inscrito nadie. Pulsa **{ button-join }** para jugar.
tournament-more = … y { $count } más
tournament-starts = Empieza { $when }: { $time }.
tournament-waits = Empezará cuando quien lo organiza o un moderador pulse **{ button-start }**.
tournament-playing = Se está jugando la ronda { $round }.
tournament-league = Las rondas están abiertas hasta la { $round }. Se juegan varias a la vez.
tournament-late = Todavía puedes inscribirte.
tournament-on-lichess = Las partidas se juegan en Lichess, con cuentas vinculadas mediante `/{ command-link }`.
tournament-double = A doble vuelta
tournament-round-days = En cada ronda, cada pareja tiene { $days } para acordar una hora y jugar.
tournament-position = Todas las partidas empiezan en `{ $fen }`
    .opening = Apertura: **{ $opening }**
tournament-out = fuera
tournament-withdrawn = se retiró
tournament-expelled = expulsión
tournament-no-games = sin partidas jugadas
tournament-absent = { $player }, perdiste dos partidas seguidas por incomparecencia, así que te retiré de { $name }. Si ya estás de vuelta, pulsa **{ button-join }** para seguir jugando.
tournament-over = Ya terminó.
    .no-pairing = Terminó antes de tiempo, tras { tournament-rounds }: no quedaba ningún emparejamiento válido.
    .no-threads = Terminó antes de tiempo porque Discord no me dejó crear hilos para sus partidas.
    .too-few = No se jugó porque se inscribieron menos de dos personas.
    .never-started = No se jugó porque nadie lo empezó en 30 días.
    .cancelled = Se canceló.
    .no-games = Terminó. No se jugó ninguna partida, así que no hay ganador.
    .missed = No se celebró, porque yo estaba desconectado a la hora de inicio.
tournament-ended = { $name } · { $state }
tournament-podium = 🏆 Terminó { $name }. ¡Felicidades!
    .no-final = 🏆 Terminó { $name }. La final no se jugó, así que no hay ganador.
    .no-winner = 🏆 Terminó { $name }. Se expulsó a quien quedó en primer lugar, así que no hay ganador.
tournament-final = Clasificación final
tournament-legend = { $format ->
    [knockout] Los números pequeños indican el orden de cabezas de serie. + y − marcan una incomparecencia.
    [round-robin] Cada columna es el rival con ese número. + y − marcan una incomparecencia. Desempates: resultado particular, victorias y Sonneborn-Berger.
   *[swiss] Cada columna es una ronda, y el número pequeño, el rival. + y − marcan un descanso o una incomparecencia. Desempates: Buchholz menos el peor, Buchholz, Sonneborn-Berger y victorias.
}
tournament-tie-breaks = Sus valores van entre paréntesis tras los puntos.
crosstable-points = Pts
alt-crosstable = Una tabla cruzada con los resultados y los puntos de cada participante.
alt-bracket = Un cuadro con los enfrentamientos y quién pasó de ronda.

arena-scoring = Una victoria vale 2 puntos y unas tablas, 1. Tras dos victorias seguidas valen el doble 🔥
arena-playing = Termina { $when } ({ $time }). Puedes inscribirte o hacer una pausa cuando quieras.
arena-tables-wait = ⏳ Algunas partidas esperan mesa. Avisaré entonces a sus jugadores, y antes no corre ningún reloj.
arena-record = ganó { $wins } de { $games }
arena-is-paused = en pausa
arena-legend = Los empates se deciden por más victorias y luego por menos partidas.
arena-overtime = Las partidas en curso se terminan de jugar, pero ya no puntúan.
arena-overtime-board = ⏹️ La arena ya terminó. Esta partida no puntúa en ella.
arena-joined = Estás en { $name }. Cada vez que tú y un rival estén libres, te avisaré en tu mesa. Para descansar, pulsa **{ button-pause }**.
arena-paused = Estás en pausa en { $name } y conservas tus puntos. Pulsa **{ button-join }** para volver a jugar.
arena-game-goes-on = Tu partida en { $place } continúa.
arena-missed = { $player }, faltaste a una partida, así que te puse en pausa en { $name }. Pulsa **{ button-join }** cuando vuelvas.
arena-export = { $name }: las partidas terminadas. Una arena no tiene rondas, así que no hay informe FIDE.
    .no-games = { $name }: aún no ha terminado ninguna partida.

choice-daily = Diario
choice-weekly = Semanal
choice-monthly = Mensual
button-series = Serie
button-stop-series = Dejar de repetir
series-number = N.º { $number }
series-rhythm =
    .daily = Cada día
    .weekly = Cada semana
    .monthly = Cada mes
    .stopped = Ya no se repite
series-so-far = La serie hasta ahora
    .none = La tabla empieza cuando se haya jugado un torneo de esta serie.
    .legend = Los puntos de cada jugador en todos sus torneos, y cuántos ha ganado de los que jugó.
series-record = ganó { $wins } de { $played }
series-end = 🔁 La serie { $name } ha terminado, y no habrá más torneos.
    .deserted = 🔁 He detenido la serie { $name }, porque nadie se inscribió { $count } veces seguidas. Con `/{ command-tournament } { command-tournament-create }` se empieza otra.
ruling-series-stop = 🔁 { $by } detuvo la serie { $name }. El torneo que está abierto es el último.
series-goes-on = 🔁 Solo se cancela esta fecha, y la serie continúa. Para terminarla, pulsa **{ button-series }** en la próxima tarjeta y luego **{ button-stop-series }**.
ruling-addition = { $player }, { $by } te ha inscrito en { $name }. Si no quieres jugar, pulsa **{ button-leave }**.
    .team = Juegas con { $team }. Puedes cambiar de equipo hasta el inicio, en la tarjeta del encuentro.
tournament-entry = Solo para { $role }
tournament-prize = Quien gane recibe { $role }
    .won = 🎖️ { $role } pasa a { $count ->
        [1] quien ha ganado
       *[other] los { $count } ganadores
    }.
    .checking = Estoy preguntando a Discord si puedo dar ese premio.
tournament-reminder = ⏰ { $name } empieza { $when } ({ $time }).
    .open = 📣 Ya está abierta la inscripción en { $name }.
refused-series =
    .start = Una serie sigue el calendario, así que indica también **{ command-tournament-create-starts }**, como `viernes 19:00 CET`.
    .stopped = Esta serie ya se ha detenido.
refused-entry = Este torneo es solo para quienes tienen el rol { $role }.
    .already = { $player } ya está en este torneo.
    .removed = A { $player } se le expulsó de este torneo, y no puede volver.
    .themselves = { $player } se ha retirado de este torneo o ha desactivado los desafíos, así que solo puede inscribirse por su cuenta.
    .cannot-play = { $player } no puede jugar aquí. Hace falta ser una persona de este servidor que pueda escribir en los hilos de este canal.

round = Ronda { $round }
    .of = Ronda { $round } de { $length }
    .quarter-finals = Cuartos de final
    .semi-finals = Semifinales
    .final = Final
round-next = La ronda { $round } se abre { $when }.
round-free = Sin partida en esta ronda: { $players }.
    .bye = { $players }, en esta ronda descansas: no juegas y sumas un punto.
    .through = Pase directo a la siguiente ronda: { $players }.
    .reserves = Suplentes en esta ronda: { $players }.
round-footer = Quien figura primero juega con blancas. Cada enlace lleva a su mesa.
round-directions = ➡️ { $player }, tu próxima partida es en { $place }.
table-lost = { $players }: la mesa se bloqueó o se eliminó, así que la partida { $game } se cancela y no cuenta.
table-reopened = Aquí hay una partida en curso, así que volví a abrir esta mesa.
round-forfeit = { $score } (incomparecencia)
round-walkover = incomparecencia; cuenta si las { winner } acuden a otra partida
round-unplayed = no se jugó
round-replay = desempate
round-decider = decisiva
round-no-threads = ⚠️ Discord no me deja crear el hilo de una partida, o publicar allí su tablero. Seguiré intentándolo un rato. Un administrador puede comprobar que tengo { $permissions } aquí y que en el servidor caben más hilos.
round-threads-wait = ⏳ Las partidas sin enlace esperan su hilo, y Discord puede tardar cinco minutos. Entonces avisaré a sus jugadores; hasta ese momento no corre ningún reloj.
round-dropped = La ronda { $round } no se jugó.
decision-won = Ganan las { winner }
decision-drawn = Tablas
decision-unplayed = Nadie suma

tournament-joined = Te inscribiste en { $name }. Te avisaré en el hilo de cada partida.
    .late = Te inscribiste en { $name }, a partir de la próxima ronda. Te avisaré en el hilo de cada partida.
    .no-round = Volviste a { $name }. No te queda ninguna ronda, pero tus partidas aún abiertas continúan.
tournament-left = Te retiraste de { $name }.
    .late = Te retiraste de { $name }. Tus resultados se mantienen, y las partidas en las que ya movieron los dos bandos continúan. Las demás que tengas asignadas las pierdes por incomparecencia.
    .back = Pulsa **{ button-join }** para volver.
tournament-leave-question = ¿Retirarte de { $name }? Tus resultados se mantienen, y las partidas en las que ya movieron los dos bandos continúan.
    .games = Perderías por incomparecencia { $count ->
        [one] **1 partida**
       *[other] **{ $count } partidas**
    }.
    .rounds = También pierdes cada ronda que empiece mientras estés fuera.
tournament-here = Anoté que estás aquí. Si tu rival no juega, el punto es tuyo.
    .over = La partida ya terminó, y su último tablero muestra el resultado.
    .to-move = Anoté que estás aquí. Ahora haz tu primera jugada, o perderás por incomparecencia si tu rival se presenta.
    .lichess = Anoté que estás aquí. Ahora abre el enlace de Lichess. Si tu rival no se presenta, el punto es tuyo.
tournament-own-game = Tu partida es en { $place }.
    .waits = Tu partida espera mesa. Te avisaré allí.
    .none = Ahora mismo no tienes partida.
tournament-opening = Estoy haciendo los emparejamientos de { $name }.
tournament-posted = Listo. Está publicado en { $place }.
tournament-export = { $name }: el informe FIDE de las rondas completas, y las partidas terminadas.
    .no-games = { $name }: el informe FIDE. Aún no ha terminado ninguna partida.
    .alt = Los archivos de un torneo
    .no-files = Para enviar los archivos necesito **{ permission-attach-files }** en este canal.

team-join = Pulsa el nombre de un equipo para jugar con él. Los tableros se asignan por puntuación.
team-joined = Juegas con { $team } en { $name }. Te avisaré para cada partida. Puedes cambiar de equipo hasta el inicio.
team-reserves = Suplentes de { $team }: { $players }
team-in-reserve = Eres suplente de { $team }. Te avisaré si te toca un tablero.
team-leaving = No tienes tablero, así que no pierdes nada por incomparecencia.
    .replaced = Un suplente asume cada partida tuya en la que aún no movieron los dos bandos.
team-result = 🏆 { $name } terminó, con victoria de { $team }. ¡Felicidades!
    .drawn = 🤝 { $name } terminó en empate.
team-empty = No se celebró porque un equipo no tenía jugadores.

meeting-step = { $players }, acuerden una hora para su partida: pulsen **{ button-propose-time }**.
    .proposed = { $players }, { $player } propone una hora. Acéptala o propón otra.
    .withdrawn = { $players }, { $player } retiró su propuesta.
    .agreed = { $players }, su partida queda acordada: { $time }. Se lo recordaré.
    .reminder = ⏰ { $players }, un recordatorio: la partida aún no tiene hora acordada.
    .soon = ⏰ { $players }, un recordatorio: su partida es { $when }. Les avisaré cuando sea la hora.
    .due = 🔔 { $players }, es la hora de su partida. Pulsen **{ button-here }**. La espera termina { $when }.
    .here = { $players }, { $player } está aquí. Pulsa **{ button-here }** para empezar la partida ahora.
    .waited = { $players }, a la hora acordada solo vino { $player }. Pueden acordar otra mientras quede plazo.
    .missed = { $players }, nadie vino a la hora acordada. Pueden acordar otra mientras quede plazo.
    .unreachable = { $players }, yo estaba desconectado a la hora acordada. No cuenta en contra de nadie. Acuerden otra, por favor.
    .holiday = 🏖️ { $players }, { $player } está de vacaciones hasta el { $time }, así que amplié su plazo.
    .called-off = 🏖️ { $players }, { $player } está de vacaciones hasta el { $time }. La hora acordada se anula, lo que cuenta en contra de quien se ausenta, y amplié el plazo.
    .back = { $players }, { $player } volvió antes. El plazo solo se amplía por los días de vacaciones usados.
    .replaced = { $players }, { $player } entra como suplente, con el plazo que queda. Acuerden una hora: pulsen **{ button-propose-time }**.
    .moved = { $players }, su mesa ya no existe, así que siguen aquí. Sus horas y su plazo se mantienen.
    .lapsed = { $players }, su partida no empezó en Lichess. Pulsen **{ button-here }** para un enlace nuevo, o acuerden otra hora.
meeting-agreed = 📅 Hora acordada: { $time }
meeting-proposal = { $player } propone:
meeting-waits = 👋 { $player } está aquí y espera hasta las { $time }.
meeting-deadline = ⏳ Plazo para empezar: { $time }
meeting-stakes = Si no se juega, el punto es para quien intentó concertarla. Por ahora, para nadie.
    .one = Si no se juega, el punto es para quien hizo más por concertarla. Por ahora, para { $player }.
    .both = Ambos intentaron concertarla. Si no se juega, cada uno recibe medio punto.
    .seed = Ambos intentaron concertarla. Si no se juega, pasa el mejor cabeza de serie. Una final quedaría sin ganador.
    .agreed = Si solo viene uno y la partida no llega a jugarse, el punto es suyo.
meeting-footer = Empieza en cuanto ambos pulsen { button-here }
meeting-pick = ¿Qué día te va bien?

    Doy las horas en **{ $zone }**, donde ahora son las { $there }. Tu reloj marca { $own }. Si no coincide, elige antes tu zona o fíjala con `/{ command-settings } { command-settings-zone }`.
    .hour = **{ $day }**: ¿a qué hora, en { $zone }? Los minutos vienen después.
    .quarter = Pulsa una hora para proponerla. Donde dice { $there }, tu reloj marcará { $own }.
    .too-late = Ya no queda ninguna hora antes del plazo. Aún pueden pulsar ambos **{ button-here }**.
meeting-menu = Elige un día
    .hour = Elige una hora
    .zone = Cambiar de zona: ¿qué hora tienes?
meeting-proposed = Propusiste: { $time }. Ya avisé a tu rival. Puedes ofrecer hasta tres horas a la vez.
refused-meeting = Esta partida aún no empezó. Empieza cuando ambos pulsen **{ button-here }**.
    .begun = Esta partida ya empezó.
    .time = Esa hora ya pasó o está demasiado cerca del plazo. Elige otra.
    .twice = Esa hora ya está propuesta o acordada.
    .gone = Esa hora ya no está disponible. Pulsa **{ button-propose-time }**, o **{ button-here }** si puedes jugar ahora.
    .own = Esa propuesta es tuya. Debe aceptarla tu rival.
    .withdraw = No tienes ninguna propuesta que retirar. Para rechazar la de tu rival, propón otra hora.
    .here = Anoté que estás aquí, hasta las { $time }. La partida empieza si tu rival llega antes.

refused-name = Escribe un nombre de 1 a { $limit } caracteres.
refused-tournament-no-clock = Un torneo necesita reloj; si no, una sola partida podría frenar a todos. Indica un tiempo como `10+5` o `3d`.
refused-tournament-rounds = Este formato tiene tantas rondas como necesite, así que omite **{ command-tournament-create-rounds }**.
    .twice = En todos contra todos o por equipos, **{ command-tournament-create-rounds }** indica cuántas veces se enfrenta cada pareja: 1, o 2 para jugar con cada color.
refused-round-days = **{ command-tournament-create-round-days }** es para partidas que se juegan de una sentada. Indica un ritmo como `45+45`, u omítelo si se juega por correspondencia.
refused-rated-position = Las partidas desde una posición propia no pueden ser por puntos. Omite **{ command-tournament-create-rated }** o **{ command-tournament-create-position }**.
refused-teams = Un encuentro por equipos necesita **{ command-tournament-create-teams }**: dos nombres distintos de hasta { $limit } caracteres separados por una coma, como `Rojos, Azules`.
    .format = Solo el formato **{ choice-team-match }** tiene equipos. Elígelo u omite **{ command-tournament-create-teams }**.
    .empty = Cada equipo necesita al menos un jugador.
refused-arena-duration = Una arena dura entre un minuto y seis horas. Escríbelo como `45m` o `2h`.
refused-arena-only = Solo una arena admite **{ command-tournament-create-duration }**. Los demás formatos acaban con su última partida, así que omítelo.
refused-arena-rounds = Una arena no tiene rondas. Empareja a quien esté libre mientras lo indique su **{ command-tournament-create-duration }**.
refused-arena-days = Una arena termina en cuestión de horas, así que necesita un reloj en minutos, como `3+2`.
refused-arena-game = Esa partida no cuenta en la arena: no ha empezado, o no había terminado al final.
refused-tournament-start = No entiendo cuándo empieza. Escribe algo como `en 2h`, `19:00 CET`, `mañana 19:00 Lima` o `2027-01-08 19:00 UTC+1`, o pega una marca de tiempo de Discord.
    .no-zone = No sé cuál es tu zona horaria. Pon al final una que conozca, como en `19:00 CET`, `19:00 UTC-5` o `19:00 America/Bogota`. O escribe algo como `en 2h`.
    .unknown-zone = No entiendo el final de esa hora de inicio. Si es una zona horaria, escríbela como `19:00 CET`, `19:00 UTC-5` o `19:00 Lima`. Si no, quítalo.
    .range = Indica una sola hora, no un intervalo. Una zona se escribe como `19:00 UTC-5`.
    .midnight = La medianoche puede abrir o cerrar ese día. Escribe `0:00` o `23:59`.
    .hour-or-span = Puede ser una hora del día o un plazo. Escribe `a las 9` o `en 9h`.
    .past = Esa hora ya pasó. Indica una posterior.
    .too-far = Un torneo puede empezar, como mucho, dentro de 90 días.
refused-tournament-start-zone = Un administrador puede fijar la zona del servidor con `/{ command-server-settings } { command-server-settings-zone }`.
refused-tournament-not-in-channel = Cada partida tiene su hilo, así que crea el torneo en un canal de texto normal.
refused-tournament-may-not-post = Solo quien puede escribir en este canal puede organizar un torneo aquí.
refused-tournament-may-not-play = Las partidas se juegan en hilos, y no puedes escribir en los de este canal. Un administrador puede darte **{ permission-send-messages-in-threads }**.
refused-tournament-missing = Para llevar un torneo aquí necesito { $permissions }. Un administrador puede arreglarlo en los permisos de este canal.
refused-tournament-too-many = Ya tienes { $limit } torneos abiertos. Termina uno o cancélalo con `/{ command-tournament } { command-tournament-cancel }`.
refused-tournament-none-here = En este canal no ha habido ningún torneo. Ve al canal del que buscas, o crea uno con `/{ command-tournament } { command-tournament-create }`.
refused-tournament-several = En este canal hay varios torneos abiertos. Indica cuál en **{ command-tournament-standings-tournament }**:
refused-tournament-no-such-tournament = No conozco ese torneo. Elige uno de las sugerencias o indica el número que aparece en su tarjeta. Si se juega en otro canal, pregunta allí.
refused-tournament-not-organiser = Eso solo puede hacerlo quien organiza el torneo o un moderador.
refused-tournament-already-in = Ya te inscribiste.
refused-tournament-not-in = No participas en este torneo.
refused-tournament-no-such-entrant = Esa persona no participa en este torneo.
refused-tournament-removed = Te expulsaron de este torneo, así que no puedes volver a inscribirte.
refused-tournament-full = Este torneo está completo: su formato admite { $limit } participantes.
refused-tournament-entry-closed = Ya es tarde para inscribirse. Un suizo admite inscripciones hasta su última ronda, y una arena hasta el final.
refused-tournament-too-few = Un torneo necesita al menos dos participantes. Si tú también quieres jugar, pulsa **{ button-join }**.
refused-tournament-started = Este torneo ya empezó.
refused-tournament-not-started = Aún no se ha jugado ninguna ronda de este torneo. Para que arranque ya, quien lo organiza puede pulsar **{ button-start }**.
refused-tournament-over = Este torneo ya terminó. `/{ command-tournament } { command-tournament-standings } { command-tournament-standings-tournament }:#{ $number }` muestra cómo quedó.
refused-tournament-round-goes-on = Aún hay partidas en juego en esta ronda. Para decidir una, usa `/{ command-tournament } { command-tournament-result }`.
refused-tournament-last-round = Ya se abrió la última ronda.
refused-tournament-no-such-game = Esa partida no es de ningún torneo. En el mensaje de cada ronda, las líneas empiezan con el número de la partida.
refused-tournament-bad-score = No entiendo ese resultado. Escribe `1-0`, `0-1` o `1/2`; `+/-` o `-/+` por incomparecencia; o `0-0` si nadie suma.
refused-tournament-bracket-moved-on = La eliminatoria ya avanzó después de esa partida, así que no se le puede poner este resultado.
refused-tournament-own-rated-game = Esa partida es tuya, es por puntos y no ha terminado. Juégala hasta el final o pide a otro moderador que fije el resultado.
refused-tournament-no-abort = Una partida de torneo no se puede cancelar. Puedes ofrecer `/{ command-draw }` o usar `/{ command-resign }`.
refused-tournament-no-takeback = En un torneo no se pueden deshacer jugadas.

## Moderators

command-mod = mod
    .about = Herramientas de moderación para el ranking
command-mod-void = anular
    .about = Anula una partida terminada y devuelve los puntos
command-mod-void-game = partida
    .about = El número de la partida
command-mod-bar = vetar
    .about = Deja a alguien fuera de las partidas por puntos, los torneos y el ranking
command-mod-bar-player = jugador
    .about = A quién
command-mod-bar-days = días
    .about = Por cuántos días. Por defecto, hasta que se levante el veto
command-mod-bar-refund = devolver
    .about = Devuelve a sus rivales recientes los puntos que perdieron, y avísales
command-mod-unbar = readmitir
    .about = Levanta un veto
command-mod-unbar-player = jugador
    .about = A quién
command-mod-season = temporada
    .about = Cierra la temporada: publica y guarda su ranking, y reinicia las puntuaciones. Pregunto antes
command-mod-season-name = nombre
    .about = Cómo se llamará la temporada que termina
command-mod-season-keep-ratings = mantener-puntuaciones
    .about = Conservar todas las puntuaciones en la próxima temporada
command-mod-report = informe
    .about = Compara las últimas partidas por puntos de alguien con las de otros de su nivel
command-mod-report-player = jugador
    .about = De quién
command-mod-stats = estadísticas
    .about = Un gráfico semanal de las partidas, los jugadores y los problemas del servidor

ruling-void = ⚖️ { $by } anuló la partida { $game }, de { $players }.
    .nameless = ⚖️ { $by } anuló la partida { $game }.
    .points = Se devuelven los puntos que estaban en juego.
    .tournament = Su resultado en el torneo se mantiene, salvo que se cambie con `/{ command-tournament } { command-tournament-result }`.
    .refunded = { $player } ya recuperó los puntos perdidos, así que solo cambia la puntuación de su rival.
board-refunded = devueltos
ruling-bar = ⚖️ { $by } vetó a { $player } en las partidas por puntos, los torneos y el ranking, { $until }.
    .unrated = La partida { $game } continúa, pero ya no es por puntos.
    .refund = Sus rivales han recuperado los puntos que perdieron en { report-games } de los últimos { $days } días.
    .no-refund = No hay nada que devolver a sus rivales de los últimos { $days } días.
ruling-refund = ⚖️ { $by } devolvió los puntos perdidos contra una persona que ahora está vetada:
bar-until = hasta el { $day }
bar-lasting = hasta que un moderador levante el veto
ruling-unbar = ⚖️ { $by } levantó el veto a { $player }.
ruling-season = 🏁 { $by } cerró la temporada. Todas las puntuaciones se reinician, y este ranking queda guardado en `/{ command-leaderboard } { command-leaderboard-season }`.
    .kept = 🏁 { $by } cerró la temporada. Todas las puntuaciones se mantienen, y este ranking queda guardado en `/{ command-leaderboard } { command-leaderboard-season }`.
never-mind = No ha cambiado nada.
season-question = ¿Cerrar la temporada y guardar su ranking como { $name }?
    .wiped = **Todas las puntuaciones se reinician**, y no se puede deshacer. Para conservarlas, activa **{ command-mod-season-keep-ratings }**.
    .kept = Las puntuaciones se mantienen.
    .done = La temporada ha terminado.
ruling-correction = ⚖️ { $by } fijó el resultado de la partida { $game } de { $name }: **{ $score }** · { $meaning }.
ruling-removal = ⚖️ { $by } expulsó a { $player } de { $name }.
ruling-cancellation = { $by } canceló { $name }. Las partidas en las que ya movieron los dos bandos se pueden terminar.

report = Las últimas partidas por puntos de { $player }
    .none = { $player } no ha terminado ninguna partida por puntos últimamente, así que no hay nada que mostrar.
    .caution = **Esto no demuestra nada.** Quien juega limpio también tiene días muy buenos, las partidas cortas dan una precisión alta y la puntuación puede ir con retraso. Mira las partidas y habla con la persona.
    .unfinished = A algunas partidas aún les falta la precisión. Vuelve a pedirlo y analizaré más.
    .legend = El tiempo es el de una jugada típica. La mitad de las jugadas cae en el intervalo entre paréntesis.
report-progress = Estoy analizando las partidas del informe: { $number } de { $count }. Puede tardar unos minutos.
report-rating = La puntuación de { $player }: { $rating }
report-others = Los demás son jugadores de aquí con una puntuación de { $ratings }.
    .none = Nadie más con una puntuación parecida ha jugado aquí últimamente, así que no hay con qué comparar.
    .row = Los demás: { $value }
report-accuracy = Precisión
    .game = **{ $percent }%**
    .mean = **{ $percent }%** en { report-games }
report-times = Tiempo por jugada a { $control }
    .pace = { $median } s por jugada ({ $low }–{ $high })
report-games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
report-moves = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
stats = Este servidor, semana a semana
    .latest = { $what }: **{ $now }** esta semana, { $before } la pasada
    .legend = La semana empieza el lunes ({ $zone }). Una partida cuenta en la semana en que empezó, también contra la máquina.
    .alt = Las cifras de cada semana, desde la del { $day } hasta esta.
    .day-format = %-d/%-m
stats-games = Partidas
stats-players = Jugadores
stats-puzzles = Problemas resueltos

refused-not-moderator = Eso solo puede hacerlo un moderador: alguien con permiso para gestionar mensajes, canales o el servidor, o para aislar temporalmente a miembros.
refused-not-an-organiser = En este servidor solo { $role } y los moderadores pueden organizar torneos y partidas votadas. Puedes pedírselo.
refused-barred = { $player } no puede jugar aquí partidas por puntos ni torneos { $until }. Sí puede jugar amistosas.
refused-season-ended = Esa temporada ya terminó.
refused-void-too-soon = Esa partida no ha terminado. Para detenerla, usa `/{ command-abort }` en su canal.
refused-void-on-lichess = Esa partida se juega en Lichess y no ha terminado. Para que no cuente aquí, pulsa **{ button-call-off }** bajo su enlace.
refused-nothing-to-void = Esa partida no cuenta en el historial de nadie, así que no hay nada que anular. Se canceló, se ganó por incomparecencia, fue contra la máquina o ya está anulada.
refused-not-barred = Esa persona no tiene ningún veto.
refused-nobody-ranked = Nadie tiene puntuación todavía, así que no hay temporada que cerrar.
refused-no-such-season = No conozco esa temporada. Elige una de las sugerencias.

## Accounts

command-link = vincular
    .about = Vincula tu cuenta de Lichess o chess.com, o mira tus cuentas vinculadas
command-link-site = sitio
    .about = Dónde está la cuenta
command-link-username = usuario
    .about = Tu nombre en ese sitio
button-link-check = Comprobar
button-unlink = Desvincular
link-code = Para demostrar que la cuenta { $name } de { $site } es tuya, pon este código en tu perfil:
    .lichess = [Edita tu perfil](<{ $link }>), pega el código en **Ubicación** o **Biografía**, guarda y pulsa **{ button-link-check }**.
    .chesscom = [Edita tu perfil](<{ $link }>), pega el código en **Ubicación**, guarda y pulsa **{ button-link-check }**.
    .terms = El código caduca { $when }. Al vincular la cuenta, su nombre y sus puntuaciones se verán aquí en tu `/{ command-profile }`.
link-done = ✅ Tu cuenta de { $site } está vinculada. Ya puedes quitar el código de tu perfil.
link-undone = Tu cuenta de { $site } ya no está vinculada, y retiro los roles que venían de ella.
link-list = Tus cuentas vinculadas:
    .none = No tienes ninguna cuenta vinculada aquí.
    .how = Para vincular una, usa `/{ command-link }` con **{ command-link-site }** y **{ command-link-username }**.
    .refreshed = Actualizo las puntuaciones una vez al día.
    .pick = Para vincular otra, elige abajo su sitio.
link-account =
    .unrated = aún sin puntuaciones
    .closed = cerrada o con otro nombre
    .marked = { $site } marcó esta cuenta por incumplir sus normas, así que no da ningún rol.
    .unsettled = Esta cuenta no tiene una puntuación estable en blitz, rápidas ni clásicas, así que aún no da ningún rol.
link-speed =
    .bullet = Bullet { $rating }
    .blitz = Blitz { $rating }
    .rapid = Rápidas { $rating }
    .classical = Clásicas { $rating }
    .correspondence = Correspondencia { $rating }
link-refused =
    .incomplete = Para vincular una cuenta necesito **{ command-link-site }** y **{ command-link-username }**.
    .name = Eso no es un nombre de usuario. Solo lleva letras, cifras, `_` y `-`, como al final de la dirección de tu perfil.
    .unknown = En { $site } no hay ninguna cuenta llamada { $name }. Revisa cómo se escribe y si elegiste el sitio correcto.
    .closed = Esa cuenta de { $site } está cerrada, así que no se puede vincular.
    .taken = Otra persona vinculó aquí esa cuenta de { $site }. Primero tiene que desvincularla.
    .expired = Ese código caducó, o ya se usó o se reemplazó. Pide otro con `/{ command-link }`.
    .lichess = No encuentro el código en tu perfil de Lichess. Comprueba que esté guardado en **Ubicación** o **Biografía** y vuelve a pulsar **{ button-link-check }**. Lichess oculta los dos campos de las cuentas que ha silenciado.
    .chesscom = No encuentro el código en tu perfil de chess.com. Comprueba que esté guardado en **Ubicación** y vuelve a pulsar **{ button-link-check }**. chess.com puede tardar hasta 12 horas en mostrarme un cambio.
profile-start = La primera partida por puntos empieza en **{ $rating }**, según la cuenta vinculada.

## Roles by strength

command-roles = roles
    .about = Da roles a los miembros según su puntuación
command-roles-add = añadir
    .about = Da un rol a quienes alcancen una puntuación
command-roles-add-role = rol
    .about = El rol que daré
command-roles-add-rating = puntuación
    .about = La puntuación mínima para obtenerlo
command-roles-add-by = según
    .about = Qué puntuación cuenta. Por defecto, la de este servidor
command-roles-remove = quitar
    .about = Deja de dar un rol y retíralo a quienes lo obtuvieron
command-roles-remove-role = rol
    .about = El rol que dejaré de dar
command-roles-list = lista
    .about = Mira los roles que doy y lo que me impide darlos
choice-this-server = Este servidor
choice-lichess = Lichess
choice-chesscom = chess.com
roles-title = Roles por nivel
roles-rung = { $role } desde { $rating }
roles-rule = De cada lista, un miembro tiene el rol más alto que alcanza, y lo conserva hasta quedar más de { $margin } puntos por debajo.
    .here = La puntuación de este servidor cuenta cuando se estabiliza y pierde el ?.
    .there = En un sitio cuenta la mejor puntuación estable de blitz, rápidas y clásicas. Los miembros vinculan sus cuentas con `/{ command-link }`.
roles-none = Aquí no doy ningún rol. Añade uno con `/{ command-roles } { command-roles-add }`.
roles-added = Estoy dando { $role } a quienes lo alcanzan. En un servidor grande tarda un rato.
roles-removed = Ya no doy { $role }, y se lo estoy retirando a quienes lo obtuvieron.
roles-alert = Hasta que se arregle, a algunos miembros les faltará el rol que se han ganado. Con `/{ command-roles } { command-roles-list }` lo vuelvo a intentar.
roles-trouble =
    .permission = Para dar roles necesito el permiso **Gestionar roles**. Un administrador puede dármelo con este enlace: <{ $link }>
    .above = No puedo dar ni retirar { $role }, porque no está por debajo de mi rol más alto. En **Ajustes del servidor → Roles**, arrastra mi rol por encima.
    .powerful = No daré { $role }: tiene permisos de moderación, y eso no se gana jugando al ajedrez. Quítaselos o usa otro rol.
    .managed = Nadie puede dar ese rol: ya lo tiene todo el mundo, o Discord lo gestiona para una integración.
    .deleted = Ese rol ya no existe.
    .two-factor = No puedo dar roles, porque este servidor exige la autenticación en dos pasos. Quien me aloja debe activarla en su propia cuenta de Discord.
roles-refused =
    .not-manager = Solo puede hacer eso quien tenga el permiso **Gestionar roles**.
    .above-you = No podrías dar { $role } a mano, así que no puedes encargármelo. Hace falta **Gestionar roles** en todo el servidor y un rol más alto.
    .taken = { $role } ya tiene esa puntuación. Elige otra, o quita antes ese rol.
    .too-many = Llevo como máximo { $limit } roles por nivel en un servidor. Quita uno antes.
    .unknown = No doy { $role }. `/{ command-roles } { command-roles-list }` muestra los roles que sí doy.

## Records

fen-intro = La posición de la partida { $game }:
pgn-intro = Las jugadas de la partida { $game }.
pgn-lichess = Abrir esta partida en el tablero de análisis de Lichess
pgn-too-long = La partida no cabe en un mensaje. Para enviarla como archivo necesito **{ permission-attach-files }** en este canal.

## Puzzles

command-puzzle = problema
    .about = Recibe un problema que solo ves tú
command-puzzle-from = origen
    .about = Cualquier problema de tu nivel, o una jugada que no viste en una partida analizada
command-puzzle-theme = tema
    .about = El motivo táctico que quieres practicar. Por defecto, cualquiera
command-puzzle-rating = dificultad
    .about = Su dificultad, como 1500. Por defecto, la de tu nivel
choice-mate = Mate
choice-fork = Ataque doble
choice-pin = Clavada
choice-skewer = Enfilada
choice-discovered-attack = Ataque a la descubierta
choice-hanging-piece = Pieza colgada
choice-sacrifice = Sacrificio
choice-defence = Defensa
choice-endgame = Final
choice-promotion = Coronación
command-solve = resolver
    .about = Haz una jugada en tu problema
command-solve-move = jugada
    .about = Por ejemplo, Dh7, Cf3 o g1f3
puzzle-task-mate = Juegan las { side }: mate en { $moves }
puzzle-task-best = Juegan las { side }: encuentra la mejor jugada
puzzle-title-solved = ¡Resuelto!
puzzle-title-revealed = La solución
puzzle-set = Tu rival jugó { $move }. ¿Cómo respondes?
puzzle-right = ✅ ¡Eso es, { $move }! Tu rival responde { $reply }. Sigue.
puzzle-wrong = No es { $move }: hay algo mejor. ¡Inténtalo de nuevo!
puzzle-solved = 🎉 { $move } es la jugada correcta. ¡Bien hecho!
puzzle-solved-aided = ✅ { $move } es la jugada correcta. Resuelve uno al primer intento y sin pistas, y tu puntuación subirá.
puzzle-revealed = Así termina. ¡Quizá el próximo te salga!
puzzle-done = Este ya lo hiciste.
puzzle-hint-piece = 💡 Fíjate en { piece.definite } de { $square }.
puzzle-hint-move = 💡 Juega **{ $move }**.
puzzle-standing = Tu puntuación en problemas: { $rating } · Racha: **{ $streak }**
    .early = Estoy midiendo tu nivel: tendrás puntuación al llegar al problema { $puzzle }. Racha: **{ $streak }**
    .provisional = El ? indica que aún se está ajustando, y por eso da saltos grandes.
puzzle-record = Problemas: puntuación **{ $rating }**, { puzzle-record.solved }, mejor racha { $streak }
    .early = Problemas: aún sin puntuación, { puzzle-record.solved }, mejor racha { $streak }
    .solved = { $solved ->
        [one] 1 resuelto
       *[other] { $solved } resueltos
    }
puzzle-footer = Pulsa { button-move }, o escribe /{ command-solve } y tu jugada.
puzzle-footer-done = Problema { $id } · dificultad { $rating }
puzzle-themes = Temas: { $themes }
puzzle-wish = Tu elección: { $wish }
    .rating = dificultad cercana a { $rating }
puzzle-fen = FEN: `{ $fen }`
    .start = FEN inicial: `{ $fen }`
puzzle-button-hint = Pista
puzzle-button-solution = Solución
puzzle-button-next = Otro problema
puzzle-refused-none = No tienes ningún problema pendiente. Pide uno con `/{ command-puzzle }`.
puzzle-refused-old = Ese tablero ya quedó atrás. `/{ command-puzzle }` te muestra por dónde vas.
puzzle-refused-no-hint = Ahora no hay nada en lo que pueda darte una pista. Empieza un `/{ command-puzzle }` o juega contra la `/{ command-computer }`.
puzzle-refused-theme = No tengo ningún problema de ese tema. Elige otro, o no indiques ninguno.
puzzle-refused-wish = Los problemas de tus partidas no tienen tema ni dificultad. Quita esas opciones, o quita **{ command-puzzle-from }**.
puzzle-refused-season = El ranking de problemas es semanal y no tiene temporadas. Quita **{ command-leaderboard-season }**.
puzzle-suggest-none = Aún no tienes un problema: usa /{ command-puzzle }
solvers-title = Problemas resueltos esta semana
solvers-empty = Nadie ha resuelto un problema esta semana. ¡Empieza tú con `/{ command-puzzle }`!
solvers-score = resueltos: { $solved } · el más difícil: { $rating }
solvers-footer = Solo cuentan los problemas resueltos al primer intento y sin pistas. La semana empieza el lunes.
drill = De una partida analizada: aquí había una jugada claramente mejor que la que se hizo.
    .failed = Te lo volveré a poner mañana.
refused-no-drill = No tienes problemas sacados de tus partidas. Usa `/{ command-review }` con una que hayas jugado aquí: cada jugada claramente mejor que no hayas visto se convierte en un problema.
    .yet = ¡Estás al día! El próximo vuelve { $when }. Si quieres más, puedes `/{ command-review }` otra partida.

## The daily puzzle

command-daily-puzzle = problema-diario
    .about = Mira, programa o detén el problema que se publica cada día para todos
command-daily-puzzle-channel = canal
    .about = Dónde publicarlo. Por defecto, aquí
command-daily-puzzle-at = hora
    .about = La hora del día, como 9:00 o 7pm. Por defecto, 12:00
command-daily-puzzle-zone = zona
    .about = Tu zona horaria o tu ciudad, como Europe/Madrid o Lima. Por defecto, la del servidor o UTC
command-daily-puzzle-level = nivel
    .about = La dificultad de sus problemas. Por defecto, nivel medio
command-daily-puzzle-ping = avisar
    .about = Un rol al que mencionar en cada publicación
choice-easy = Fácil
choice-medium = Medio
choice-hard = Difícil

button-solve = Resolver
button-post-now = Publicar uno ya
button-stop-pinging = Dejar de avisar
button-stop = Detener
daily = 🧩 Problema diario { $number }
daily-played = La última jugada fue **{ $move }**.
daily-solvers = { $count ->
    [0] Aún no lo ha resuelto nadie.
    [one] Lo ha resuelto 1 persona.
   *[other] Lo han resuelto { $count } personas.
}
daily-firsts = Los primeros, sin pistas ni fallos:
daily-streak = Racha: **{ $streak }**
daily-previous = La solución del anterior, que { $count ->
    [0] nadie encontró
    [one] encontró 1 persona
   *[other] encontraron { $count } personas
}: **{ $moves }**
daily-footer = Solo tú ves tus jugadas. La solución saldrá con el próximo problema.
daily-on = El problema diario se publica en { $place }. Hora: **{ $at }** ({ $zone }). El próximo, en tu hora local: { $next }.
daily-level = Nivel: **{ $level }**, con dificultad de { $least } a { $most }.
daily-ping = Cada publicación menciona a { $role }.
daily-others = Otros canales tienen el suyo. Para cambiar o detener uno, elígelo en **{ command-daily-puzzle-channel }**:
daily-off = No hay problema diario en { $place }. Para activarlo, usa `/{ command-daily-puzzle }` con un **{ command-daily-puzzle-channel }**, o con **{ command-daily-puzzle-at }** y **{ command-daily-puzzle-zone }**.
daily-refused = ⚠️ No puedo publicar ahí. Dame { $permissions } en ese canal.
daily-trial = 🧩 Compruebo si puedo publicar problemas aquí.
refused-hour = No entiendo esa hora. Escribe algo como `9:00`, `19:30` o `7pm`.
refused-zone = No conozco esa zona horaria. Elige una de las sugerencias o escribe algo como `Madrid`, `CET` o `UTC-5`.
refused-daily-may-not-post = No puedes escribir en ese canal, así que no publicaré ahí por ti. Elige uno en el que puedas.
refused-may-not-ping = No puedes mencionar a { $role } allí, así que no lo haré por ti. Elige un rol que cualquiera pueda mencionar.
refused-cannot-ping = No tengo permiso para mencionar a { $role }. En los ajustes de ese rol, permite que cualquiera lo mencione, y vuelve a pedírmelo.
refused-ping-everyone = No menciono a todo el mundo. Elige un rol para quienes quieran el aviso.
suggest-time = aún no lo entiendo como una hora
    .clock = mis relojes no admiten este tipo de tiempo
    .zone = añade una zona horaria que conozca
refused-daily-past = El día de este problema ya pasó. El problema diario más reciente tiene su propio botón, y en `/{ command-puzzle }` hay más.
refused-daily-too-soon = El problema de hoy ya está publicado. Se podrá publicar otro { $when }.

## Vote games. In the other messages of such a game, the channel is a player named `vote-team`.

command-vote-game = partida-votada
    .about = Todo el canal juega una partida, votando cada jugada
command-vote-game-opponent = rival
    .about = Quién juega contra el canal; puedes ser tú. Por defecto, la máquina
command-vote-game-level = nivel
    .about = El de la máquina, del 1 al 8. Por defecto, 4
command-vote-game-color = color
    .about = El color del canal. Si no eliges, se sortea
command-vote-game-time = tiempo
    .about = Para cada votación, de 15s a 3d. Por defecto, 1 minuto
command-vote-game-variant = variante
    .about = { command-challenge-variant.about }

button-vote-draw = Votar tablas
vote-team = Equipo del canal
vote-start = Este canal juega con { side } contra { $opponent }. ¡Todos a votar la primera jugada!
vote-now = ¡Vota por una jugada!
    .check = ¡Jaque! ¡Vota por una jugada!
vote-footer = Para votar en secreto, pulsa { button-move } o escribe /{ command-move }
vote-state = 🗳️ { $count ->
    [0] Aún no ha votado nadie.
    [one] Ha votado 1 persona.
   *[other] Han votado { $count } personas.
} La votación se cierra { $when }.
vote-extended = ⏳ La votación no decidió nada, así que amplié el plazo. { $count ->
    [0] Es la última oportunidad; si no, la partida termina.
   *[other] Puedo hacerlo una vez más.
}
vote-resumed = ⏱️ Estuve sin conexión y la votación se detuvo. Ahora se cierra { $when }.
vote-cast = Tu voto: **{ $choice }**. Puedes cambiarlo hasta que se cierre la votación, { $when }.
    .motion = Para eso hace falta más de la mitad de los votos, y al menos dos.
vote-choice-draw = Tablas
vote-choice-resign = Abandonar
vote-draw-offered = { $player } ofrece tablas al canal. Se aceptan si la mayoría vota por ellas, y se rechazan con una jugada.
vote-result = Votación de la jugada { $number }: { $count ->
    [one] 1 votante
   *[other] { $count } votantes
}
vote-line = **{ $choice }** · { $count } ({ $percent }%)
vote-more = … y { $count } más
vote-tie = En caso de empate, tiene prioridad la jugada que se propuso antes.
vote-deserted = Hubo tres votaciones seguidas sin ninguna jugada.
refused-by-vote = Estás en el equipo del canal, así que aquí nada depende solo de ti. Vota con `/{ command-move }`, `/{ command-draw }` o `/{ command-resign }`. Un moderador puede `/{ command-abort }` la partida.
refused-vote-closed = Esta votación acaba de cerrarse. Espera al siguiente tablero.
refused-draw-vote = El canal ofreció tablas hace poco y aún no puede volver a ofrecerlas. Vota por una jugada.
refused-vote-takeback = En una partida votada no se pueden deshacer jugadas.
refused-vote-hint = En una partida votada no hay pistas.
refused-vote-needs-posts = En una partida votada publico cada tablero por mi cuenta, así que aquí necesito { $permissions }. Un administrador puede arreglarlo.
refused-vote-time = El tiempo de cada votación va de 15 segundos a 3 días. Escribe algo como `45s`, `5m`, `12h` o `1d`.

## Diagrams and questions

command-diagram = diagrama
    .about = Publica una posición con flechas y un texto, o pregunta a todos qué jugarían
command-diagram-position = posición
    .about = Un FEN o solo su primera parte, un enlace que lo contenga, o las jugadas desde el inicio
command-diagram-arrows = flechas
    .about = Como g1f3 d8g5. Con R delante, la flecha es roja, y con B, gris
command-diagram-squares = casillas
    .about = Las casillas que quieres marcar, como e4 d5. Con R delante, la casilla es roja
command-diagram-caption = texto
    .about = Unas palabras para acompañarlo
command-diagram-side = bando
    .about = El bando que queda abajo. También es el que juega, si la posición no lo indica
command-diagram-ask = preguntar
    .about = Pregunta "¿Qué jugarías?". Las respuestas son privadas hasta que las reveles
command-diagram-variant = variante
    .about = Las reglas de la posición, si su FEN no las indica

button-answer = Responder
button-reveal = Revelar
button-change-answer = Cambiar respuesta
question = { $player } pregunta: **¿Qué jugarías?**
question-answers = { $count ->
    [0] Aún no ha respondido nadie.
    [one] Ha respondido 1 persona.
   *[other] Han respondido { $count } personas.
}
question-footer = Las respuestas son secretas hasta que se revelan, y entonces salen sin nombres.
    .revealed = Cuanto más gruesa es una flecha, más gente la eligió.
question-answered = Tu respuesta: **{ $move }**. Puedes cambiarla hasta que se revelen las respuestas.
refused-no-position = Ahí no encuentro ninguna posición. Dame un FEN como `4k3/8/8/8/8/8/4P3/4K3 w`, o jugadas como `1. e4 e5 2. Cf3`.
refused-arrow = No entiendo { $word } como flecha. Escribe dónde empieza y dónde termina cada una, como `g1f3 d8g5`.
refused-square = No entiendo { $word } como casilla. Escríbelas así: `e4 d5`.
refused-many-arrows = Un diagrama puede tener hasta { $limit } flechas.
refused-caption = Ese texto es demasiado largo: puede tener hasta { $limit } caracteres.
refused-nothing-to-ask = En esa posición no hay jugadas legales, así que no hay nada que preguntar.
refused-question-gone = Esta pregunta está cerrada. Las guardo { $days } días como máximo.
refused-question-revealed = Ya se revelaron las respuestas, así que es tarde para dar una o cambiarla.
refused-no-answers = Aún no ha respondido nadie, así que no hay nada que revelar.
refused-others-question = Solo { $player }, que hizo la pregunta, o un moderador pueden revelar las respuestas.
refused-others-presentation = { $player } está presentando esta partida, y nadie más puede manejar este tablero.

## The picker

picker-piece = ¿Qué pieza quieres mover?
picker-piece-check = ¡Estás en jaque! ¿Con qué pieza salvas a tu rey?
picker-square = ¿Adónde va { piece.definite } de { $square }?
picker-which = ¿Qué { piece } quieres mover?
picker-drop = Colocar { $piece }
picker-drop-square = ¿Dónde quieres colocar { piece.definite }?
picker-drop-file = ¿En qué columna quieres colocar { piece.definite }?
picker-capture = Capturar en { $square }
picker-kingside = Enroque corto
picker-queenside = Enroque largo
picker-promotion = ¿En qué pieza se convierte tu peón?
picker-taken = Capturada
picker-done = Jugaste **{ $move }**.

## Premoves

premove-single = Jugada anticipada: **{ $move }**. La haré en cuanto mueva tu rival, si es legal.
premove-line = Línea anticipada: **{ $moves }**. Jugaré tus respuestas mientras tu rival la siga.
premove-tree = Anotado. Jugaré tus respuestas mientras tu rival siga una de estas líneas:
premove-others = También tienes anotado:
premove-otherwise = { $move } tras cualquier otra jugada
premove-two-answers = Esas líneas dan dos respuestas a la misma jugada. Entre paréntesis, empieza con otra jugada de tu rival, como en `c5 Cf3 (e5 Cc3)`.
premove-too-many = Puedes anotar hasta { $limit } líneas. Cancela alguna primero.
premove-none = No tienes ninguna jugada anticipada. Mientras tu rival piensa, prepara una con `/{ command-premove }`.
premove-cancelled = Cancelé tu jugada anticipada.
premove-dropped = Tu jugada anticipada no sirve después de **{ $move }**, así que la descarté. Te toca.
premove-taken-back = Se deshizo una jugada, así que descarté tu jugada anticipada.
premove-own-turn = Es tu turno, así que no hay nada que esperar. Haz tu jugada con `/{ command-move }`.
premove-unreadable = No entiendo eso como jugada. Escribe una sola, o alterna las jugadas de tu rival con tus respuestas.
premove-never-fits = Esa jugada no sería legal, juegue lo que juegue tu rival. Si es una línea, escribe primero su jugada.
premove-ambiguous = Eso podría ser más de una jugada. Escribe dónde está la pieza y adónde va, como `b1d2`, y si coronas, en qué se convierte el peón.
premove-in-line = La jugada { $place } de esa línea no es legal ahí, o es ambigua. Una línea empieza con la jugada de tu rival, y cada jugada se escribe sin espacios.
premove-no-answer = Esa línea termina con una jugada de tu rival. Añade tu respuesta.
premove-too-long = Una línea puede tener hasta { $limit } jugadas por bando.

## Settings

settings = Valen en este servidor o chat. Para cambiar uno, usa /{ command-settings } con esa opción.
    .title = Tus ajustes
server-settings = Con el idioma en { choice-automatic }, cada partida usa el de sus jugadores si coincide y, si no, el del servidor.
    .title = Ajustes de este servidor
setting-language = Idioma: **{ $value }**
setting-theme = Tablero: **{ $value }**
setting-orientation = Orientación: **{ $value }**
setting-pings = Avisos de turno: **{ $value }**
setting-text-mode = Modo texto: **{ $value }**
setting-notation = Letras de las piezas: **{ $value }** ({ $letters })
setting-chat-moves = Jugadas escritas en el chat: **{ $value }**
setting-challenges = Desafíos de otras personas: **{ $value }**
setting-threads = Cada partida en su propio hilo: **{ $value }**
setting-remove-boards = Borrar los tableros anteriores: **{ $value }**
setting-rated = Por defecto, partidas por puntos: **{ $value }**
setting-zone = Zona horaria: **{ $value }**
setting-organisers = Organizan torneos y partidas votadas: { $role } y los moderadores
    .anyone = Organizan torneos y partidas votadas: **todos**
setting-on = sí
setting-off = no

## Refusals

refused-own-challenge = No puedes ser tu propio rival. Tu desafío tiene que aceptarlo otra persona.
refused-bot-challenged = Los demás bots no pueden aceptar desafíos. Elige a una persona o juega contra la `/{ command-computer }`.
refused-nobody-to-challenge = Nadie más ve este chat. Juega aquí contra la `/{ command-computer }`, o usa `/{ command-challenge }` en un canal de un servidor.
refused-already-ended = La partida terminaría antes de empezar. { $reason }. Elige otra posición.
refused-challenge-gone = Este desafío ya tuvo respuesta o venció. Usa `/{ command-challenge }` para lanzar otro.
refused-challenge-for-other = Este desafío es para { $player }. Usa `/{ command-challenge }` para empezar tu propia partida.
refused-open-challenge = Solo puede cancelarlo quien lo lanzó o un moderador. Si no quieres jugar, déjalo para otra persona.
refused-challenge-pending = Ya tienes un desafío pendiente con esa persona, en { $place }. Primero respóndelo o cancélalo.
refused-challenges-off = { $player } desactivó los desafíos. Si usas `/{ command-challenge }` sin rival, podrá aceptar cualquiera, incluida esa persona.
refused-no-game = No hay ninguna partida en este canal. Empieza una con { way-to-start } o busca las tuyas con `/{ command-games }`.
refused-no-such-game = Aquí no existe esa partida. `/{ command-games }` muestra las tuyas, con sus números.
refused-lost-game = Ese botón es de una partida que ya no tengo. `/{ command-games }` muestra las tuyas.
refused-game-over = Esta partida ya terminó. Empieza otra con { way-to-start }.
refused-onlooker = No juegas en esta partida. Puedes quedarte a mirar, o empezar la tuya con `/{ command-challenge }`.
refused-gave-up = Ya abandonaste esta partida. Solo sigue abierta para que tu rival pueda presentarse y llevarse el punto.
refused-playing-elsewhere = No estás jugando aquí. { $count ->
    [one] Tu partida está
   *[other] Tus partidas están
} en { $places }. `/{ command-games }` muestra también las terminadas.
refused-not-your-turn = Aún no es tu turno. Espera a que mueva { $player }.
refused-old-board = Este tablero ya quedó atrás. Pulsa **{ button-move }** debajo del más reciente, o pídelo con `/{ command-board }`.
refused-external-apps = Nadie más vería tus jugadas aquí: no tienes el permiso **Usar aplicaciones externas**. Pide a un administrador que te lo dé o que me añada al servidor, o juega en un chat de grupo.
refused-not-admin = Solo puede cambiar esto quien tenga el permiso **Gestionar servidor**. Tus propias preferencias están en `/{ command-settings }`.
refused-too-late-to-abort = Ya movieron los dos bandos, así que es tarde para cancelar. Puedes ofrecer `/{ command-draw }` o usar `/{ command-resign }`.
refused-already-offered = Ya { $kind ->
    [takeback] pediste deshacer una jugada
   *[draw] ofreciste tablas
}. Espera a que responda tu rival.
refused-offer-too-soon = Tu rival rechazó tu última { $kind ->
    [takeback] petición de deshacer
   *[draw] oferta de tablas
}. Podrás volver a intentarlo { $moves ->
    [one] después de una jugada más
   *[other] dentro de { $moves } jugadas
}.
refused-time-unreadable = No entiendo ese tiempo. Escribe los minutos y los segundos que se suman por jugada, como `10+5`, o los días por jugada, como `3d`.
refused-time-range = Una partida puede tener de 15 segundos a 3 horas por bando, más un máximo de 180 segundos por jugada, o bien de 1 a 14 días por jugada.
refused-time-mixed = Los dos bandos necesitan el mismo tipo de tiempo: minutos, como `2+0/10+5`, o días, como `1d/3d`.
refused-time-periods = Eso parece un tiempo para un número de jugadas, y mis relojes no lo admiten. Indica un solo tiempo para toda la partida, como `90+30`. Una ventaja se escribe como `40+0/90+30`.
refused-time-per-move = Mis relojes solo dan un tiempo por jugada en días enteros, como `1d`. Para una partida más rápida, indica un tiempo para toda la partida más segundos por jugada, como `1+30`.
refused-rated-handicap = Una partida con ventaja, o con un tiempo distinto para cada bando, siempre es amistosa. Quita **{ command-challenge-rated }**.
refused-odds-and-fen = Solo se puede dar ventaja desde la posición inicial normal. Quita **{ command-challenge-odds }** o **{ command-challenge-fen }**.
refused-odds-in-variant = Solo se puede dar una pieza de ventaja en el ajedrez normal y en Ajedrez 960. Quita **{ command-challenge-odds }**. Para igualar, da a cada bando su propio **{ command-challenge-time }**, como `2+0/10+5`.
refused-unratable = Una partida desde una posición elegida por ti no puede ser por puntos. Quita **{ command-challenge-rated }** o **{ command-challenge-fen }**.
refused-rated-as-guest = Aquí solo estoy de visita, así que las partidas son amistosas. Solo se juega por puntos en los servidores a los que me han añadido.
refused-rematch-pending = Ya se ofreció la revancha, o está a punto de empezar.
refused-opponent-gone = Tu rival dejó el club. Usa `/{ command-challenge }` para buscar a alguien más.
refused-time-up = El tiempo acaba de agotarse, así que la partida terminó.
refused-clock-decides = Esta partida tiene reloj, así que no hay nada que reclamar. Termina sola si a alguien se le acaba el tiempo.
refused-claim-own-turn = Es tu turno. Solo puedes reclamar la victoria cuando tu rival lleva una semana sin mover.
refused-claim-too-soon = Podrás reclamar la victoria cuando tu rival lleve una semana sin mover. Eso será { $when }.
refused-rated-takeback = En una partida por puntos no se pueden deshacer jugadas. ¡A seguir!
refused-nothing-to-take-back = Aún no tienes ninguna jugada que deshacer.
refused-rematch-past = Después de esa empezaste otra partida aquí. `/{ command-board }` la muestra.
refused-rematch-started = Ya hay revancha: la partida { $game }, en { $place }.
refused-draw-on-offer = Tu rival ya te ofreció tablas. Si las quieres, pulsa **{ button-accept }** debajo de su oferta o usa `/{ command-draw }`.
refused-too-often = Vas demasiado rápido. Inténtalo de nuevo en { $seconds ->
    [one] 1 segundo
   *[other] { $seconds } segundos
}.
refused-own-offer = Esta oferta es tuya. Espera a que responda tu rival.
refused-offer-gone = Esta oferta ya no está en pie. Puedes hacer otra.
refused-outdated = No conozco ese comando o botón. Espera un momento e inténtalo de nuevo, o mira la `/{ command-help }`.

no-thread = No puedo crear un hilo para esta partida: { $reason } Puedes jugar sin hilo en un canal donde no haya otra partida.
no-thread-busy = En este canal ya hay una partida, y no puedo crear un hilo para otra: { $reason } También puedes esperar a que termine, o usar otro canal.
no-thread-permission = un administrador tiene que darme { $permissions } aquí.
no-thread-here = Discord no los permite en este tipo de canal.
no-thread-too-often = Discord me pide esperar un poco antes de crear otro.
no-thread-too-many = este servidor ya tiene todos los hilos abiertos que permite Discord.

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-create-public-threads = Crear hilos públicos
permission-attach-files = Adjuntar archivos
permission-embed-links = Insertar enlaces

fen-unreadable = No entiendo ese FEN: { $cause } Un FEN se escribe así: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = tiene más de { $limit } caracteres.
fen-rank-count = necesita 8 filas separadas por `/`, y tiene { $count }.
fen-rank-width = la fila { $rank } no suma 8 casillas.
fen-piece = { $letter } no es una pieza. Se usan las letras inglesas: K, Q, R, B, N y P.
fen-turn = el turno debe ser `w` (blancas) o `b` (negras).
fen-castling = los derechos de enroque deben ser letras como `KQkq`, o `-`.
fen-en-passant = el campo de captura al paso debe ser una casilla, o `-`.
fen-counters = debe terminar con dos números enteros de hasta 65535, sin nada después.
fen-pockets = las reservas deben ser letras como `[QNpp]`, sin ningún rey.
fen-checks = los jaques se cuentan como `3+2` (los que faltan) o `+0+1` (los dados).
fen-other-variant = Esa posición es de la variante { $variant }. Elige esa variante, o dame otra posición.
fen-maybe-horde = Si es una partida de { choice-horde }, elige esa variante.
fen-link-empty = Ese enlace no lleva escrita ninguna posición. Abre la posición en el tablero de análisis de ese sitio, copia su **FEN** y pásamelo.
fen-link-moves = Ese enlace contiene jugadas, no una posición. Ábrelo, ve a la posición que quieras, copia su **FEN** y pásamelo.
fen-impossible = Ninguna partida puede llegar a esa posición: { $cause } Corrige el FEN e inténtalo de nuevo.
impossible-kings = las { side } deben tener un rey, y solo uno.
impossible-pawn = hay un peón en { $square }, pero los peones nunca están en la primera fila ni en la última.
impossible-material = las { side } tienen más piezas de las que tendrían coronando los ocho peones.
impossible-waiting-in-check = las { side } están en jaque, pero le toca al otro bando.
impossible-check = ninguna jugada pudo dar todos esos jaques a la vez.
impossible-castling = las { side } tienen derecho a enrocar, pero el rey o la torre no está en su casilla inicial.
impossible-too-many = tiene más piezas que al inicio de esta variante.
impossible-horde-king = las blancas tienen rey, pero la horda no lo tiene.
impossible-race-pawn = hay un peón en { $square }, pero en { choice-racing-kings } no hay peones.
impossible-race-check = un rey está en jaque, pero en { choice-racing-kings } no se puede dar jaque.
impossible-en-passant = permite capturar al paso en { $square }, pero ningún peón pudo pasar por esa casilla en la última jugada.

## Replay

command-replay = reproducir
    .about = Recorre una partida de aquí, el enlace de una partida o un estudio, un archivo PGN o jugadas pegadas
    .without-sites = Recorre paso a paso una partida de este servidor, un archivo PGN o las jugadas que pegues
command-replay-game = partida
    .about = El número o el enlace de la partida. Si lo omites, la última de este canal
command-replay-file = archivo
    .about = Un archivo PGN con una o varias partidas, o un zip con archivos así
command-replay-moves = jugadas
    .about = Pega un PGN, o solo las jugadas: 1. e4 e5 2. Cf3

command-replay-message = Reproducir
command-share = compartir
    .about = Publica una partida terminada como GIF, con un hilo para comentarla
command-share-game = { command-replay-game }
    .about = El número o el enlace de la partida. Si lo omites, tu última partida
    .without-sites = El número de la partida. Si lo omites, tu última partida

share-step-through = Ver paso a paso
share-kept = La guardo durante { $days } días
share-gone = Una partida compartida dura { $days } días, salvo que otras más nuevas ocupen su lugar (guardo { $games } por persona) o quien la compartió borre sus datos.
share-follows = Aquí va tu partida.
share-no-thread = He compartido la partida. Para abrirle un hilo necesito { $permissions } en este canal. Un administrador puede dármelo.
share-no-game = Aún no tienes ninguna partida terminada que compartir. Juega una o dime el número o el enlace de una partida.
    .without-sites = Aún no tienes ninguna partida terminada que compartir. Juega una o dime el número de una partida.
share-too-soon = Esa partida sigue en juego. Compártela cuando termine.
share-no-moves = Esa partida no tiene jugadas. Para publicar una posición, usa `/{ command-diagram }`.
share-whole-study = Ese estudio tiene varios capítulos. Pásame el enlace de uno, o abre el estudio con `/{ command-replay }` y pulsa **{ replay-share }** o **{ replay-present }**.

replay-variations = Entrar en una variante
replay-instead-of = En lugar de { $played }
replay-other-moves = Otras jugadas aquí: { $moves }
replay-in-variation = ↳ En la variante { $first }
replay-variation-cut = Esta variante está incompleta. { $cause }
replay-to-main-line = Volver a la línea principal
replay-to-parent-line = Volver a la línea anterior
replay-study = Este estudio tiene { $chapters } capítulos
replay-choose-chapter = Elige un capítulo
replay-empty-link = No encuentro jugadas ni posiciones en ese enlace.
replay-no-chess = No encuentro nada de ajedrez en ese mensaje. Busco el enlace de una partida, jugadas, un FEN o un archivo PGN.
replay-unfetchable = No puedo traer esa partida, pero puedes pasármela tú.
replay-not-on-lichess = Lichess no tiene ninguna partida en ese enlace. Comprueba que esté completo y con sus mayúsculas.
replay-study-withheld = Lichess no me da ese estudio. Puede que sea privado, que se haya borrado o que no permita exportarlo. Si puedes descargar su **PGN**, adjúntalo como **{ command-replay-file }**.
replay-in-play = Esa partida sigue en juego en Lichess. Por juego limpio, solo la abro cuando haya terminado.
replay-no-account = chess.com solo me da partidas por jugador. Si es tuya, vincula tu cuenta con `/{ command-link }` y vuelve a intentarlo. Si no:
replay-not-recent = No está entre tus partidas terminadas de los últimos { $months } meses en chess.com, y no puedo buscar otras. Una recién terminada puede tardar en aparecer. Para abrirla ahora:
replay-no-game-there = Ese enlace no lleva a una partida que yo pueda abrir.

replay-first = Inicio
replay-last = Final
replay-gif = GIF
replay-share = Compartir
replay-present = Presentar
replay-presented = { $player } está presentando una partida.
replay-open = Reproducir partida
replay-all-games = Todas las partidas
replay-jump = Ir a una jugada
replay-start = Posición inicial
replay-unnamed = { side.title }
replay-shared = { $player } compartió una partida.
replay-gif-alt = Un tablero de ajedrez animado que reproduce toda la partida.
replay-kept = Lo guardo durante { $hours } horas
replay-footer = { $games ->
    [one] { replay-kept }
   *[other] Partida { $game } de { $games } · { replay-kept }
}
replay-contents = Elige la que quieras reproducir.
    .title = Este archivo tiene { $games } partidas
replay-choose = Elige una partida
replay-jump-page = Ir a otras partidas
replay-range = Partidas { $first } a { $last }
replay-more-flaws = Aquí hay más partidas marcadas con ⚠️. Elige una para ver qué le pasa.

replay-several-sources = Dame solo una de estas cosas: un número de partida, un archivo o las jugadas.
replay-no-moves = Ahí no encuentro ninguna jugada. Pega un PGN, o jugadas como `1. e4 e5 2. Cf3`.
replay-link =
    .lichess = En la página de la partida en Lichess, abre **Compartir y exportar**, debajo del tablero de análisis, y copia el **PGN**. Pégalo en **{ command-replay-moves }** o adjúntalo como **{ command-replay-file }**.
    .chess-com = En la página de la partida en chess.com, pulsa **Compartir**, elige **PGN** y cópialo. Pégalo en **{ command-replay-moves }** o adjúntalo como **{ command-replay-file }**.
    .other = No puedo traer partidas de ese sitio. Busca en ese sitio cómo compartir, exportar o descargar la partida en **PGN**. Pégalo en **{ command-replay-moves }** o adjúntalo como **{ command-replay-file }**.
replay-download = No pude descargar ese archivo de Discord. Adjúntalo otra vez, por favor.
replay-too-large = Ese archivo es demasiado grande: leo hasta { $limit } MB. Guarda solo las partidas que quieras en uno más pequeño.
replay-too-many = Ese archivo tiene demasiadas partidas: leo hasta { $limit }. Guarda solo las que quieras en uno más pequeño.
replay-no-game = No encuentro ninguna partida de ajedrez en ese archivo. Necesito un PGN: texto simple con jugadas como `1. e4 e5 2. Cf3`. Cualquier sitio o programa de ajedrez puede guardarlo.
replay-not-text = Ese archivo no es texto simple, o está en UTF-16 sin marca BOM. Necesito un PGN guardado como UTF-8.
replay-garbled-moves = Ese archivo no está en UTF-8, así que no puedo leer con certeza las letras de sus jugadas. Guárdalo como UTF-8 y adjúntalo otra vez, o pega las jugadas.
replay-zip-too-large = Ese zip es demasiado grande una vez descomprimido: leo hasta { $limit } MB de PGN. Adjunta solo las partidas que quieras.
replay-zip-too-full = Ese zip contiene demasiados archivos: reviso hasta { $limit }. Adjunta solo las partidas que quieras.
replay-zip-encrypted = Ese zip tiene contraseña. Descomprímelo y adjunta directamente el archivo PGN.
replay-zip-damaged = Ese zip está dañado o incompleto. Descárgalo otra vez, o adjunta directamente el archivo PGN.
replay-zip-method = Ese zip usa una compresión que no sé abrir. Descomprímelo y adjunta directamente el archivo PGN.
replay-zip-without-pgn = En ese zip no hay ningún archivo cuyo nombre termine en `.pgn`. Si contiene la base de datos de un programa de ajedrez, guarda las partidas como PGN desde ese programa.
replay-gone = Ya no tengo esa partida: guardo los archivos, las jugadas pegadas y lo que abre un enlace { $hours } horas, y como máximo { $files } por persona. Ábrela otra vez con `/{ command-replay }`.
replay-others = De ese archivo solo se compartió una partida. El resto es para quien lo adjuntó.
replay-mend = Si puedes corregirlo, pásame la partida otra vez.
replay-open-or-mend = Puedo abrir la partida hasta ahí. Para verla entera, corrige eso y pásamela otra vez.
replay-up-to = Abrir hasta ahí
replay-cut-short = Esta partida está incompleta. { $cause }
replay-dropped-castling = El archivo permite un enroque sin que el rey o la torre estén en su casilla inicial. Lo quité.
replay-gif-too-long = Esta partida es demasiado larga para un GIF: el máximo es de { $limit } jugadas. Aun así, puedes recorrerla paso a paso.
replay-no-files = Para enviar un GIF necesito **{ permission-attach-files }** en este canal. Un administrador puede darme ese permiso.
replay-busy = Ahora mismo estoy con otros archivos y GIF. Inténtalo de nuevo en un minuto.
replay-no-room = Tengo el disco casi lleno, así que ahora no puedo guardar archivos. Las partidas siguen como siempre.

flaw = Partida { $game }: { $cause }
flaw-comment = Un comentario se abre con `{ "{" }` y nunca se cierra con `{ "}" }`.
flaw-comment-end = Un comentario se cierra con `{ "}" }`, pero falta el `{ "{" }` que lo abre.
flaw-brackets = Los paréntesis de sus variantes no están bien emparejados.
flaw-too-deep = Sus variantes tienen más de { $limit } niveles de profundidad.
flaw-too-long = Tiene más de { $limit } jugadas, que es lo máximo que leo.
flaw-variant = Es de la variante { $variant }. Solo conozco el ajedrez normal y las variantes de Lichess.
flaw-no-start = La variante { $variant } tiene su propia posición inicial, y la partida no trae una etiqueta FEN que la indique.
flaw-number = El archivo dice jugada { $found } donde yo cuento la { $due }. Puede que ahí falten o se repitan jugadas, o que empiece otra partida.
flaw-first-number = Empieza en la jugada { $found }. Necesito las anteriores, o el FEN de esa posición.
flaw-descriptive = { $move } está en notación descriptiva, que no sé leer. Necesito jugadas como `e4` y `Cf3`.
flaw-letters = Las letras de sus piezas encajan en más de un idioma, y en cada uno sale una partida distinta. Escríbelas en inglés: K, Q, R, B y N.
flaw-unreadable = No entiendo { $move } como jugada.
flaw-null = { $move } es una jugada nula, que pasa el turno. En ajedrez eso no se permite, así que no puedo seguir.
flaw-ambiguous = { $move } es ambigua. Las opciones son { $moves }.
flaw-after-end = { $move } no es legal: la partida ya había terminado en jaque mate o rey ahogado.
    .variant = { $move } no es legal: la partida ya había terminado. { $ending }.
flaw-illegal = { $move } no es legal. A las { side } les diría: “{ $reason }”

refused-may-not-post = No puedes escribir en este canal, así que tampoco puedes compartir aquí. Usa uno donde sí puedas.

## Lichess and chess.com. $site is the name of one of them.

site-off = Lichess y chess.com están desactivados en este bot.
site-down = Ahora mismo no puedo conectar con { $site }. Inténtalo de nuevo más tarde.
site-slow = { $site } tarda demasiado en responder. Inténtalo de nuevo en un minuto.
site-resting = { $site } me pide una pausa. Inténtalo de nuevo en { $minutes ->
    [one] un minuto
   *[other] { $minutes } minutos
}.
site-busy = Aún espero a que { $site } responda a tus peticiones anteriores. Inténtalo de nuevo en un momento.
site-forbidden = { $site } no me deja ver eso.
site-garbled = { $site } ha enviado una respuesta que no puedo leer. Inténtalo de nuevo más tarde.
site-too-large = { $site } ha enviado más de lo que puedo procesar.

lichess-terms = Se juega en Lichess, con las cuentas vinculadas. La puntuación de allí no cambia.
lichess-suggestion = 💡 Un chat es lento para el blitz. Para jugar en Lichess, usa `/{ command-challenge }` con **{ command-challenge-on }** en **{ choice-on-lichess }**.
lichess-ready = { $players }, la partida está lista en Lichess: { $link }
lichess-delayed = { $players }, Lichess aún no me ha dado un enlace. Seguiré intentándolo diez minutos y pondré aquí el enlace.
lichess-how = Hay que entrar allí con estas cuentas. El enlace caduca { $when }, y traeré aquí las jugadas y el resultado.
lichess-show-up = 👋 Pulsen también **{ button-here }**. Lichess no me dice quién faltó, así que el punto por incomparecencia solo es para quien se presente aquí.
lichess-played = Jugada en Lichess: { $link }
lichess-there = La partida { $game } se juega en Lichess. Mueve, cancélala o abandona allí: <{ $link }>
    .soon = La partida { $game } se jugará en Lichess. Aún no hay enlace.
lichess-unlinked = Para jugar en Lichess, vincula primero tu cuenta con `/{ command-link }`. No puede estar cerrada ni marcada por incumplir las normas.
    .other = { $player } no ha vinculado una cuenta de Lichess que pueda jugar. Puede hacerlo con `/{ command-link }`.
lichess-clock = Lichess no tiene ese ritmo. Admite 15, 30, 45 o 90 segundos o minutos enteros, más hasta 60 segundos por jugada, o bien 1, 2, 3, 5, 7, 10 o 14 días.
lichess-two-clocks = En Lichess, ambos jugadores tienen el mismo tiempo.
lichess-shuffles = Lichess sortea la posición inicial del Ajedrez 960, así que esa partida no admite posición ni ventaja.
lichess-computer = La máquina solo juega aquí, no en Lichess.
lichess-needs-posts = Una partida en Lichess necesita un canal de servidor donde yo pueda publicar su enlace y su resultado.
lichess-variant-start = Lichess solo juega una variante desde su posición inicial, así que esa partida no admite otra posición.

## Faults

fault = Lo siento, tuve un fallo. Inténtalo de nuevo. Si estabas haciendo una jugada, mira primero si se llegó a hacer.
fault-unreadable = Lo siento, Discord me envió eso en un formato que no entiendo, así que no hice nada. Quien me aloja puede ver el motivo.
fault-not-saved = Lo siento, ahora mismo no puedo acceder a mis datos, así que eso no se guardó. No se perdió nada más. Inténtalo de nuevo en un momento.

## Openings. Each id is made from the beginning of a name in Lichess's list, and the rest of that name stays English.

opening-with-variation = { $family }: { $variation }
opening-alekhine-defense = Defensa Alekhine
opening-amar-opening = Apertura Amar
opening-amazon-attack = Ataque amazona
opening-amsterdam-attack = Ataque Ámsterdam
opening-anderssens-opening = Apertura Anderssen
opening-australian-defense = Defensa australiana
opening-barnes-defense = Defensa Barnes
opening-barnes-opening = Apertura Barnes
opening-basque-opening = Apertura vasca
opening-benko-gambit = Gambito Benko
opening-benko-gambit-accepted = Gambito Benko aceptado
opening-benko-gambit-declined = Gambito Benko rehusado
opening-benoni-defense = Defensa Benoni
opening-benoni-defense-modern-variation = Defensa Benoni moderna
opening-benoni-defense-old-benoni = Defensa Benoni antigua
opening-bird-opening = Apertura Bird
opening-bird-opening-froms-gambit = Apertura Bird: gambito From
opening-bishops-opening = Apertura de alfil
opening-bishops-opening-berlin-defense = Apertura de alfil: defensa berlinesa
opening-blackmar-diemer-gambit = Gambito Blackmar-Diemer
opening-blackmar-diemer-gambit-accepted = Gambito Blackmar-Diemer aceptado
opening-blackmar-diemer-gambit-declined = Gambito Blackmar-Diemer rehusado
opening-blumenfeld-countergambit = Contragambito Blumenfeld
opening-blumenfeld-countergambit-accepted = Contragambito Blumenfeld aceptado
opening-bogo-indian-defense = Defensa bogoindia
opening-bongcloud-attack = Ataque Bongcloud
opening-borg-defense = Defensa Borg
opening-canard-opening = Apertura Canard
opening-caro-kann-defense = Defensa Caro-Kann
opening-caro-kann-defense-advance-variation = Defensa Caro-Kann: variante del avance
opening-caro-kann-defense-classical-variation = Defensa Caro-Kann: variante clásica
opening-caro-kann-defense-exchange-variation = Defensa Caro-Kann: variante del cambio
opening-caro-kann-defense-panov-attack = Defensa Caro-Kann: ataque Panov
opening-carr-defense = Defensa Carr
opening-catalan-opening = Apertura catalana
opening-center-game = Apertura del centro
opening-center-game-accepted = Apertura del centro aceptada
opening-clemenz-opening = Apertura Clemenz
opening-colle-system = Sistema Colle
opening-creepy-crawly-formation = Formación del bicho
opening-czech-defense = Defensa checa
opening-danish-gambit = Gambito danés
opening-danish-gambit-accepted = Gambito danés aceptado
opening-danish-gambit-declined = Gambito danés rehusado
opening-dory-defense = Defensa Döry
opening-dresden-opening = Apertura Dresde
opening-duras-gambit = Gambito Duras
opening-dutch-defense = Defensa holandesa
opening-east-indian-defense = Defensa india oriental
opening-elephant-gambit = Gambito elefante
opening-english-defense = Defensa inglesa
opening-english-opening = Apertura inglesa
opening-english-opening-kings-english-variation = Apertura inglesa: siciliana invertida
opening-english-opening-symmetrical-variation = Apertura inglesa: variante simétrica
opening-english-orangutan = Orangután inglés
opening-englund-gambit = Gambito Englund
opening-englund-gambit-declined = Gambito Englund rehusado
opening-formation = Formación
opening-four-knights-game = Apertura de los cuatro caballos
opening-four-knights-game-scotch-variation = Apertura de los cuatro caballos: variante escocesa
opening-four-knights-game-spanish-variation = Apertura de los cuatro caballos: variante española
opening-french-defense = Defensa francesa
opening-french-defense-advance-variation = Defensa francesa: variante del avance
opening-french-defense-classical-variation = Defensa francesa: variante clásica
opening-french-defense-exchange-variation = Defensa francesa: variante del cambio
opening-french-defense-rubinstein-variation = Defensa francesa: variante Rubinstein
opening-french-defense-tarrasch-variation = Defensa francesa: variante Tarrasch
opening-french-defense-winawer-variation = Defensa francesa: variante Winawer
opening-fried-fox-defense = Defensa del zorro frito
opening-global-opening = Apertura global
opening-goldsmith-defense = Defensa Goldsmith
opening-grob-opening = Apertura Grob
opening-grunfeld-defense = Defensa Grünfeld
opening-grunfeld-defense-exchange-variation = Defensa Grünfeld: variante del cambio
opening-gunderam-defense = Defensa Gunderam
opening-hippopotamus-defense = Defensa hipopótamo
opening-horwitz-defense = Defensa Horwitz
opening-hungarian-opening = Apertura húngara
opening-indian-defense = Defensa india
opening-indian-defense-budapest-gambit = Gambito Budapest
opening-irish-gambit = Gambito irlandés
opening-italian-game = Apertura italiana
opening-italian-game-classical-variation = Apertura italiana: variante clásica
opening-italian-game-evans-gambit = Apertura italiana: gambito Evans
opening-italian-game-giuoco-pianissimo = Apertura italiana: Giuoco Pianissimo
opening-italian-game-giuoco-piano = Apertura italiana: Giuoco Piano
opening-italian-game-hungarian-defense = Apertura italiana: defensa húngara
opening-italian-game-two-knights-defense = Apertura italiana: defensa de los dos caballos
opening-italian-game-two-knights-defense-fried-liver-attack = Defensa de los dos caballos: ataque Fegatello
opening-italian-game-two-knights-defense-knight-attack = Defensa de los dos caballos: ataque de caballo
opening-italian-game-two-knights-defense-traxler-counterattack = Defensa de los dos caballos: contraataque Traxler
opening-kadas-opening = Apertura Kádas
opening-kangaroo-defense = Defensa canguro
opening-kings-gambit = Gambito de rey
opening-kings-gambit-accepted = Gambito de rey aceptado
opening-kings-gambit-declined = Gambito de rey rehusado
opening-kings-gambit-declined-falkbeer-countergambit = Contragambito Falkbeer
opening-kings-indian-attack = Ataque indio de rey
opening-kings-indian-defense = Defensa india de rey
opening-kings-indian-defense-samisch-variation = Defensa india de rey: variante Sämisch
opening-kings-knight-opening = Apertura del caballo de rey
opening-kings-pawn-game = Apertura de peón de rey
opening-kings-pawn-game-damiano-defense = Defensa Damiano
opening-kings-pawn-game-napoleon-attack = Ataque Napoleón
opening-kings-pawn-game-wayward-queen-attack = Ataque Parham
opening-kings-pawn-opening = Apertura de peón de rey
opening-lasker-simul-special = Especial de simultáneas de Lasker
opening-latvian-gambit = Gambito letón
opening-latvian-gambit-accepted = Gambito letón aceptado
opening-lemming-defense = Defensa del lemming
opening-lion-defense = Defensa del león
opening-london-system = Sistema Londres
opening-marienbad-system = Sistema Marienbad
opening-mexican-defense = Defensa mexicana
opening-mieses-opening = Apertura Mieses
opening-mikenas-defense = Defensa Mikenas
opening-modern-defense = Defensa moderna
opening-montevideo-defense = Defensa Montevideo
opening-neo-grunfeld-defense = Defensa neo-Grünfeld
opening-nimzo-indian-defense = Defensa nimzoindia
opening-nimzo-indian-defense-classical-variation = Defensa nimzoindia: variante clásica
opening-nimzo-indian-defense-rubinstein-system = Defensa nimzoindia: sistema Rubinstein
opening-nimzo-larsen-attack = Ataque Nimzo-Larsen
opening-nimzowitsch-defense = Defensa Nimzowitsch
opening-old-indian-defense = Defensa india antigua
opening-owen-defense = Defensa Owen
opening-paleface-attack = Ataque rostro pálido
opening-petrovs-defense = Defensa Petrov
opening-petrovs-defense-stafford-gambit = Defensa Petrov: gambito Stafford
opening-philidor-defense = Defensa Philidor
opening-pirc-defense = Defensa Pirc
opening-pirc-defense-austrian-attack = Defensa Pirc: ataque austriaco
opening-polish-defense = Defensa polaca
opening-polish-opening = Apertura polaca
opening-ponziani-opening = Apertura Ponziani
opening-portuguese-opening = Apertura portuguesa
opening-pseudo-queens-indian-defense = Defensa seudoindia de dama
opening-pterodactyl-defense = Defensa pterodáctilo
opening-queens-gambit = Gambito de dama
opening-queens-gambit-accepted = Gambito de dama aceptado
opening-queens-gambit-declined = Gambito de dama rehusado
opening-queens-gambit-declined-albin-countergambit = Contragambito Albin
opening-queens-gambit-declined-chigorin-defense = Gambito de dama: defensa Chigorin
opening-queens-gambit-declined-exchange-variation = Gambito de dama rehusado: variante del cambio
opening-queens-gambit-declined-ragozin-defense = Gambito de dama rehusado: defensa Ragozin
opening-queens-indian-accelerated = Defensa india de dama acelerada
opening-queens-indian-defense = Defensa india de dama
opening-queens-pawn = Apertura de peón de dama
opening-queens-pawn-game = Apertura de peón de dama
opening-rapport-jobava-system = Sistema Rapport-Jobava
opening-rat-defense = Defensa de la rata
opening-reti-opening = Apertura Réti
opening-richter-veresov-attack = Ataque Richter-Veresov
opening-robatsch-defense = Defensa Robatsch
opening-rubinstein-opening = Apertura Rubinstein
opening-ruy-lopez = Apertura española
opening-ruy-lopez-berlin-defense = Apertura española: defensa berlinesa
opening-ruy-lopez-classical-variation = Apertura española: variante clásica
opening-ruy-lopez-closed = Apertura española: variante cerrada
opening-ruy-lopez-exchange-variation = Apertura española: variante del cambio
opening-ruy-lopez-marshall-attack = Apertura española: ataque Marshall
opening-ruy-lopez-morphy-defense = Apertura española: defensa Morphy
opening-ruy-lopez-open = Apertura española: variante abierta
opening-ruy-lopez-schliemann-defense = Apertura española: defensa Schliemann
opening-ruy-lopez-steinitz-defense = Apertura española: defensa Steinitz
opening-saragossa-opening = Apertura Zaragoza
opening-scandinavian-defense = Defensa escandinava
opening-scandinavian-defense-modern-variation = Defensa escandinava: variante moderna
opening-scotch-game = Apertura escocesa
opening-scotch-game-scotch-gambit = Gambito escocés
opening-semi-slav-defense = Defensa semieslava
opening-semi-slav-defense-accepted = Defensa semieslava aceptada
opening-sicilian-defense = Defensa siciliana
opening-sicilian-defense-accelerated-dragon = Defensa siciliana: dragón acelerado
opening-sicilian-defense-alapin-variation = Defensa siciliana: variante Alapin
opening-sicilian-defense-classical-variation = Defensa siciliana: variante clásica
opening-sicilian-defense-closed = Defensa siciliana: variante cerrada
opening-sicilian-defense-dragon-variation = Defensa siciliana: variante del dragón
opening-sicilian-defense-kan-variation = Defensa siciliana: variante Kan
opening-sicilian-defense-lasker-pelikan-variation = Defensa siciliana: variante Lasker-Pelikan
opening-sicilian-defense-moscow-variation = Defensa siciliana: variante Moscú
opening-sicilian-defense-najdorf-variation = Defensa siciliana: variante Najdorf
opening-sicilian-defense-nyezhmetdinov-rossolimo-attack = Defensa siciliana: ataque Rossolimo
opening-sicilian-defense-open = Defensa siciliana: variante abierta
opening-sicilian-defense-scheveningen-variation = Defensa siciliana: variante Scheveningen
opening-sicilian-defense-smith-morra-gambit = Defensa siciliana: gambito Smith-Morra
opening-sicilian-defense-taimanov-variation = Defensa siciliana: variante Taimanov
opening-slav-defense = Defensa eslava
opening-slav-indian = Defensa india eslava
opening-sodium-attack = Ataque del sodio
opening-st-george-defense = Defensa San Jorge
opening-tarrasch-defense = Defensa Tarrasch
opening-three-knights-opening = Apertura de los tres caballos
opening-torre-attack = Ataque Torre
opening-trompowsky-attack = Ataque Trompowsky
opening-valencia-opening = Apertura Valencia
opening-van-geet-opening = Apertura Van Geet
opening-vant-kruijs-opening = Apertura Van't Kruijs
opening-vienna-gambit = Gambito vienés
opening-vienna-game = Apertura vienesa
opening-vulture-defense = Defensa del buitre
opening-wade-defense = Defensa Wade
opening-ware-defense = Defensa Ware
opening-ware-opening = Apertura Ware
opening-yusupov-rubinstein-system = Sistema Yusúpov-Rubinstein
opening-zaire-defense = Defensa Zaire
opening-zukertort-defense = Defensa Zukertort
opening-zukertort-opening = Apertura Zukertort

## The pages of /rules. Each has a diagram, with White below.

lesson-board =
    Dos bandos, blancas y negras, mueven por turnos. **Empiezan las blancas**, y nadie puede saltarse su turno.

    Cada jugador debe tener una casilla clara en la esquina de su derecha. Las torres van en las esquinas, y luego vienen los caballos y los alfiles. La dama va en la casilla de su color, con el rey al lado. Delante se colocan los peones.

    Cada casilla tiene un **nombre**: la letra de su columna y el número de su fila. Los dos están escritos en el borde. El rey blanco empieza en e1, y el negro, en e8.
    .title = El tablero
lesson-goal =
    Ganas si atrapas al rey contrario: lo atacas y no tiene salida. Eso es **jaque mate**.

    Aquí la dama blanca ataca al rey negro. El rey no puede huir, y tampoco capturarla, porque la defiende el alfil. ¡Ganan las blancas!
    .title = El objetivo
lesson-king =
    El rey se mueve **una casilla** en cualquier dirección. Los puntos muestran adónde puede ir.

    Es tu pieza más importante, así que nunca puede ir a una casilla atacada.
    .title = El rey
lesson-queen =
    La dama se mueve **todas las casillas que quiera** en línea recta: adelante, atrás, a los lados o en diagonal. No puede saltar piezas.

    Es la pieza más fuerte: vale unos 9 peones.
    .title = La dama
lesson-rook =
    La torre se mueve **hacia adelante, hacia atrás o a los lados**, todas las casillas que quiera. No puede saltar piezas.

    Vale unos 5 peones.
    .title = La torre
lesson-bishop =
    El alfil se mueve **en diagonal**, todas las casillas que quiera. No puede saltar piezas, y siempre va por casillas del mismo color.

    Vale unos 3 peones.
    .title = El alfil
lesson-knight =
    El caballo se mueve en forma de **L**: dos casillas en una dirección y una hacia un lado. Es la única pieza que **salta** por encima de las demás.

    Vale unos 3 peones.
    .title = El caballo
lesson-pawn =
    El peón **avanza una casilla** y nunca retrocede. En su primera jugada puede avanzar dos, como el peón de c2.

    Solo **captura en diagonal, una casilla hacia adelante**, nunca de frente. El peón de f4 puede avanzar a f5, o capturar en e5 o g5.
    .title = El peón
lesson-capturing =
    Para capturar, mueve tu pieza a una casilla donde haya una pieza rival. Esa pieza sale del tablero. Capturar no es obligatorio.

    Esta torre puede capturar el alfil marcado con un círculo. No puede capturar su propio peón, ni pasar por encima de ninguno de los dos.
    .title = La captura
lesson-castling =
    Una vez por partida, tu rey puede moverse **dos casillas** hacia una torre, y la torre salta por encima y se pone a su lado. Aquí el rey puede enrocar yendo a g1 o a c1.

    Solo puedes enrocar si:
    - ni el rey ni esa torre se han movido,
    - no hay piezas entre los dos,
    - el rey no está en jaque, no cruza una casilla atacada ni termina en una.
    .title = El enroque
lesson-en-passant =
    Si un peón rival avanza dos casillas y queda **justo al lado de tu peón**, puedes capturarlo como si solo hubiera avanzado una. Tienes que hacerlo **de inmediato**, en tu siguiente jugada.

    Las negras acaban de mover de d7 a d5. El peón blanco puede ir a d6 y sacar ese peón del tablero.
    .title = La captura al paso
lesson-promotion =
    El peón que llega al otro extremo del tablero corona: se convierte en **dama, torre, alfil o caballo**. ¡Tú eliges! Hasta puedes tener dos damas, o más.

    A este peón le falta un paso.
    .title = La coronación
lesson-check =
    Un rey atacado está **en jaque**, y hay que salvarlo de inmediato. Hay tres maneras:
    - mover el rey a una casilla segura,
    - poner una pieza en medio,
    - capturar la pieza que ataca.

    Aquí el rey puede apartarse, o el caballo puede tapar el jaque en e4.
    .title = El jaque
lesson-checkmate =
    Si un rey está en jaque y nada puede salvarlo, es **jaque mate**. La partida termina, y gana el bando que lo dio.

    La torre da jaque al rey negro, encerrado por sus propios peones. Ninguna pieza puede tapar el jaque ni capturar la torre.
    .title = El jaque mate
lesson-stalemate =
    Si es tu turno y **no estás en jaque, pero no tienes ninguna jugada legal**, tu rey está ahogado. La partida termina en tablas: no gana nadie.

    Juegan las negras. El rey está a salvo donde está, pero la dama ataca todas las casillas que lo rodean.
    .title = Tablas: rey ahogado
lesson-repetition =
    Si **la misma posición se da tres veces**, con el turno del mismo bando y las mismas jugadas posibles, son tablas. Te aviso a la segunda.

    Aquí los dos caballos salieron y volvieron, dos veces.
    .title = Tablas: repetición
lesson-perpetual-check =
    Si un bando **da jaque en cada jugada** hasta que la misma posición aparece tres veces, son tablas. ¡Puede salvarte cuando vas perdiendo!

    La dama blanca da jaque desde e8 y h5, una y otra vez, y el rey no tiene dónde esconderse.
    .title = Tablas: jaque perpetuo
lesson-material =
    Si **a ningún bando le quedan piezas suficientes para dar mate**, son tablas.

    Eso pasa cuando solo quedan los reyes, o los reyes y un alfil o un caballo, o los reyes y alfiles que van todos por casillas del mismo color.
    .title = Tablas: material insuficiente
lesson-fifty-moves =
    Si cada bando hace **cincuenta jugadas sin capturar ni mover un peón**, son tablas. Te aviso diez jugadas antes.

    Aquí cada bando tiene solo una torre, y ninguno logra progresar.
    .title = Tablas: cincuenta jugadas
lesson-agreement =
    Puedes **acordar tablas** en cualquier momento. Pulsa **{ button-offer-draw }** o usa `/{ command-draw }`. Tu rival puede aceptar, rechazar o simplemente mover.

    Se suelen acordar cuando nadie ve cómo ganar, como aquí.
    .title = Tablas: mutuo acuerdo
lesson-notation =
    Una jugada se escribe con la letra de la pieza y el nombre de la casilla a la que va. Aquí las blancas jugaron `Cf3`.

    - **R** rey, **D** dama, **T** torre, **A** alfil, **C** caballo. El peón no lleva letra: `e4`.
    - `x` es captura, `+` jaque y `#` jaque mate. No hace falta ponerlos.
    - `O-O` es el enroque corto, `O-O-O` el largo, y `e8=D` una coronación.

    También sirven `/{ command-move } g1 f3` y `/{ command-move } caballo f3`, o simplemente pulsa **{ button-move }**.
    .title = Cómo escribir las jugadas
lesson-variants =
    Una **variante** es ajedrez con algunas reglas cambiadas. Lo que sus páginas no mencionan sigue como en el ajedrez normal.

    Para jugar una, elígela en **{ command-challenge-variant }**, en `/{ command-challenge }` o `/{ command-computer }`. Cada una tiene su propia puntuación, salvo Ajedrez 960, que comparte la normal.
    .title = Variantes
    .pick = Elige una variante
lesson-chess960 =
    Las piezas de detrás de los peones están **mezcladas**, igual para los dos bandos. Los alfiles van en colores distintos, y el rey, entre las torres.

    El enroque acaba como siempre: el rey en g1 y la torre en f1, o el rey en c1 y la torre en d1. Las negras hacen lo mismo en la fila 8.
    .title = { choice-chess960 }
lesson-king-of-the-hill =
    Las cuatro casillas del centro, d4, e4, d5 y e5, son la **colina**. Lleva allí tu rey y ganas al instante. El jaque mate también gana.

    El rey sigue sin poder ponerse en jaque. Incluso un rey sin más piezas puede ganar, así que no hay tablas por falta de piezas.

    Aquí el rey blanco ha llegado a e4. ¡Ganan las blancas!
    .title = { choice-king-of-the-hill }
lesson-three-check =
    Da jaque **tres veces** y ganas. El jaque mate también gana. Un jaque doble cuenta como uno.

    Los discos junto al tablero cuentan los jaques que ha dado cada bando. Aquí las blancas llevan dos, y solo les falta uno.
    .title = { choice-three-check }
lesson-racing-kings =
    No hay peones, y los dos bandos salen uno al lado del otro. **Gana el primer rey que llega a la fila 8.**

    Nadie puede dar jaque, y ningún rey puede ponerse en jaque. Así que vigila con tus piezas las casillas que necesita el otro rey.
    .title = { choice-racing-kings }
lesson-racing-kings-2 =
    Como empiezan las blancas, las negras tienen una última jugada. Si el rey blanco llega primero y el negro llega **justo en la jugada siguiente**, son tablas.

    Aquí las blancas ya han llegado, y las negras aún empatan si van a a8, b8 o c8.
    .title = { choice-racing-kings }: la meta
lesson-horde =
    Las blancas tienen **36 peones y ningún rey**, contra el ejército habitual de las negras.

    Las blancas ganan dando mate. Las negras ganan capturando todas las piezas blancas, también las coronadas. Si un bando no puede mover y no está en jaque, son tablas.
    .title = { choice-horde }
lesson-horde-2 =
    Un peón blanco en la fila 1 o en la 2 puede avanzar **dos casillas**. Si las avanza desde la fila 1, no se le puede capturar al paso.

    Los peones coronan en la fila 8, como siempre. Aquí el peón de c1 puede ir a c2 o a c3.
    .title = { choice-horde }: los peones
lesson-antichess =
    Ganas si **pierdes todas tus piezas**, o si no puedes mover.

    Si puedes capturar, **debes hacerlo**. Si hay varias capturas, eliges tú. Aquí las blancas tienen una sola jugada: el alfil debe capturar el peón de b5.
    .title = { choice-antichess }
lesson-antichess-2 =
    El rey es **una pieza más**. Se le puede capturar, y la partida sigue. No hay jaque ni enroque.

    Un peón también puede convertirse en rey. Aquí uno acaba de hacerlo en d8.
    .title = { choice-antichess }: el rey
lesson-atomic =
    Cada captura es una **explosión**. Desaparecen la pieza capturada, la que captura y todas las de las ocho casillas de alrededor, salvo los peones.

    Haz explotar al rey rival y ganas, aunque estés en jaque. El jaque mate también gana.

    Aquí un caballo capturó el peón de f7, y el rey negro, que estaba al lado, explotó.
    .title = { choice-atomic }
lesson-atomic-2 =
    Nunca puedes hacer explotar a tu propio rey. Por eso **el rey nunca captura**, y no puedes capturar nada que esté junto a tu rey.

    Los reyes pueden tocarse. Mientras se tocan, **ninguno está en jaque**, porque capturar a uno haría explotar a los dos. Aquí la torre no da jaque.
    .title = { choice-atomic }: los reyes
lesson-crazyhouse =
    La pieza que capturas cambia de color y pasa a tu **reserva**, junto al tablero. En vez de mover, puedes **colocar** una pieza de tu reserva en cualquier casilla vacía.

    Aquí las blancas tienen una dama y un peón, y las negras, un caballo y un peón. Se escribe `C@f3`, o `@e4` para un peón. O simplemente pulsa **{ button-move }**.
    .title = { choice-crazyhouse }
lesson-crazyhouse-2 =
    Al colocar una pieza puedes tapar un jaque, dar jaque o incluso dar mate, como este caballo en f7.

    No se puede colocar un peón en la fila 1 ni en la 8. Una pieza coronada vuelve a ser peón cuando la capturan. No hay tablas por cincuenta jugadas ni por falta de piezas.
    .title = { choice-crazyhouse }: colocar piezas

## Moves

typed =
    .king = rey
    .queen = dama reina
    .rook = torre
    .bishop = alfil
    .knight = caballo
    .pawn = peón
    .takes = captura capturo capturar capturando come como comer comiendo toma tomo tomar por
    .drop = soltar suelto reserva
    .put = poner pongo pon colocar coloco coloca
    .drop-filler = una
    .castle = enroque enroca enroco enrocar enrocarse enrocarme
    .kingside = corto de-rey del-rey
    .queenside = largo
    .pass = paso pasar
    .filler = a al un de del desde hacia hasta en el la mi con se me casilla mueve muevo mover juega juego va avanza flanco lado corona corono coronar coronando coronación promoción promociona al-paso jaque mate jaquemate

typed-time =
    .seconds = segundo segundos seg
    .minutes = minuto minutos
    .hours = hora horas hs
    .days = día días
    .off = no sin ninguno desactivado desactivar
    .today = hoy
    .tomorrow = mañana
    .overmorrow = pasado_mañana
    .monday = lunes
    .tuesday = martes
    .wednesday = miércoles
    .thursday = jueves
    .friday = viernes
    .saturday = sábado
    .sunday = domingo
    .in = en dentro
    .at = a las
    .oclock = en_punto
    .morning = madrugada de_la_mañana por_la_mañana esta_mañana
    .afternoon = tarde
    .evening = noche
    .noon = mediodía
    .midnight = medianoche
    .months = enero ene, febrero, marzo, abril abr, mayo, junio, julio, agosto ago, septiembre setiembre, octubre, noviembre, diciembre dic
    .move = jugada movimiento turno
    .next = próximo que_viene
    .filler = de el la y un una este punto por cada reloj al del esta

spoken-move = { piece } de { $from } a { $to }
spoken-capture = { piece } de { $from } captura { $victim } en { $to }
spoken-en-passant = peón de { $from } captura al paso en { $to }
spoken-drop = { piece } de la reserva a { $to }
spoken-promotion = { $move }, corona { $piece }
spoken-castling = { $wing ->
    [kingside] enroque corto
   *[queenside] enroque largo
}
piece-object = { piece }

suggest-empty = Escribe tu jugada o elige una de la lista
suggest-unfinished = sigue escribiendo o elige una de la lista
suggest-unreadable = aún no lo entiendo como jugada
suggest-illegal = no se puede: envíala para ver por qué
suggest-ambiguous = hay varias posibles: elige la tuya en la lista
suggest-unsure = comprueba en la lista que es tu jugada
suggest-no-game = Aquí no hay ninguna partida en juego
suggest-onlooker = No juegas en esta partida
suggest-elsewhere = Juegas en otro canal: envía esto y te doy el enlace
suggest-not-your-turn = Aún no es tu turno

misread-too-long = Es demasiado largo para una jugada: leo hasta { $limit } caracteres. Escribe algo como `{ $move }`.
misread-unreadable =
    No entiendo eso como jugada. Escribe dónde está la pieza y adónde va, como `{ $squares }`. También sirven `{ $short }` y `{ $long }`.
    Las columnas van de la `a` a la `h`, y las filas, del `1` al `8`.
misread-pass = En ajedrez no puedes saltarte el turno: tienes que mover.
    .game = { misread-pass } Si quieres dejar de jugar, usa `/{ command-draw }` o `/{ command-resign }`.
misread-withheld = Discord no me ha mostrado tu respuesta. Responde a esta línea con tu jugada, como { $move }, y deja la mención activada. O usa `/{ command-move }`.
misread-illegal = Esa jugada no es legal en esta posición. Mira el tablero y prueba otra.
misread-which = Eso podría ser más de una jugada. ¿Cuál quieres hacer?
misread-unsure = No sé si te entendí bien. Si esta es tu jugada, pulsa el botón.
misread-letters = Esa letra significa cosas distintas según el idioma. Para que no te lo vuelva a preguntar, elige tus letras con `/{ command-settings } { command-settings-notation }`.
misread-descriptive = Eso parece la notación descriptiva de los libros antiguos, que no sé leer. Escribe dónde está la pieza y adónde va, como `{ $squares }`. También sirven `{ $short }` y `{ $long }`.
misread-promotion = ¡Tu peón corona! ¿En qué pieza se convierte?
misread-dots = Los puntos muestran adónde puede ir tu { piece } de { $square }.
misread-marked = La marca roja señala { $square }.
misread-near = Si prefieres una de las jugadas de abajo, púlsala.
misread-drop = Para colocar una pieza de tu reserva, escríbelo así: `{ $move }`.

your-piece = Tu { piece } de { $square }
own-piece = tu { $role ->
    [queen] propia
    [rook] propia
   *[other] propio
} { piece } de { $square }
their-piece = { piece.definite } de { $square }
no-piece = { $role ->
    [king] el rey
    [queen] ninguna dama
    [rook] ninguna torre
   *[other] ningún { piece }
}

how-it-moves = { $role ->
    [king] El rey se mueve una sola casilla, en cualquier dirección.
    [queen] La dama se mueve en línea recta: adelante, atrás, a los lados o en diagonal.
    [rook] La torre se mueve en línea recta: adelante, atrás o a los lados, pero nunca en diagonal.
    [bishop] El alfil solo se mueve en diagonal, así que siempre va por casillas del mismo color.
    [knight] El caballo salta en forma de L: dos casillas en una dirección y una hacia un lado.
   *[pawn] El peón avanza de frente y captura en diagonal, una casilla hacia adelante.
}

illegal-none = No tienes { no-piece } en el tablero.
illegal-none-in-file = No tienes { no-piece } en la columna { $file }.
illegal-none-in-rank = No tienes { no-piece } en la fila { $rank }.
illegal-none-on-square = No tienes { no-piece } en { $square }.
illegal-empty = No hay ninguna pieza en { $from }. Escribe primero la casilla donde está tu pieza y después adónde va.
illegal-opponents = Esa pieza no es tuya: { $culprit } es de tu rival. Tú juegas con { side }.
illegal-already-there = { $piece } ya está ahí. Escribe la casilla a la que quieres que vaya.
illegal-own-piece = { $piece } no puede ir ahí: { $culprit } ocupa esa casilla, y no puedes capturar tus propias piezas.
illegal-not-its-way = { $piece } no llega a { $to } en una jugada. { how-it-moves }
illegal-none-reaches = { $role ->
    [queen] Ninguna
    [rook] Ninguna
   *[other] Ninguno
} de tus { piece.plural } llega a { $to } en una jugada. { how-it-moves }
illegal-blocked = { $piece } no puede llegar a { $to }: { $culprit } le cierra el paso. Solo el caballo salta por encima de otras piezas.
illegal-pawn-backwards = { $piece } no puede ir a { $to }. Un peón nunca retrocede, solo avanza.
illegal-pawn-too-far = { $piece } no llega hasta { $to }. Un peón avanza una casilla, o dos en su primera jugada.
    .variant = { $piece } no puede llegar hasta { $to }. Un peón avanza una casilla, o dos desde las dos primeras filas de su bando.
illegal-pawn-ahead = { $piece } no puede ir a { $to }: { $culprit } le cierra el paso. Un peón nunca captura de frente, solo en diagonal.
illegal-nothing-to-capture = { $piece } no tiene nada que capturar en { $to }. Un peón solo va en diagonal cuando captura.
illegal-no-en-passant = { $piece } no puede capturar al paso el peón de { $pawn }. Eso solo se permite justo después de que un peón avance dos casillas.
illegal-en-passant-lapsed = Ya es tarde para capturar al paso el peón de { $pawn }. Solo se permite de inmediato, en la jugada siguiente a su avance de dos casillas.
illegal-no-double-step = No puedes capturar al paso el peón de { $pawn }, porque no llegó ahí avanzando dos casillas de una vez.
illegal-no-promotion = { $piece } no puede convertirse en otra pieza en { $to }. Eso solo lo hace un peón, cuando llega al otro extremo del tablero.
illegal-promotion-to = { $role ->
    [king] Un peón no puede convertirse en rey.
   *[pawn] Un peón no puede seguir siendo peón al llegar al otro extremo del tablero.
} Elige dama, torre, alfil o caballo.
    .antichess = Un peón no puede seguir siendo peón al llegar al otro extremo del tablero. Elige dama, torre, alfil, caballo o rey.
illegal-in-check = Tu rey está en jaque: lo ataca { $culprit }, y esta jugada no lo salva. Mueve el rey, captura la pieza que ataca o pon otra en medio.
    .atomic = Tu rey está en jaque (por { $culprit }), y esta jugada no lo salva. Sal del jaque, o haz explotar al rey rival.
illegal-in-close-check = Tu rey está en jaque: lo ataca { $culprit }, y esta jugada no lo salva. Mueve el rey o captura la pieza que ataca.
illegal-in-double-check = Tu rey está en jaque doble: lo atacan a la vez { $culprit }. La única forma de salvarlo es moverlo.
illegal-pinned = { $piece } protege a tu rey: es una pieza clavada. Si fuera a { $to }, { $culprit } atacaría a tu rey.
illegal-attacked = Tu rey no puede ir a { $to }: ahí lo atacaría { $culprit }. Un rey nunca puede ponerse en jaque.
illegal-kings-touch = Tu rey no puede ir a { $to }, junto al otro rey. Los dos reyes nunca pueden estar uno al lado del otro.
illegal-en-passant-exposes = Aquí no puedes capturar al paso: sin los dos peones en medio, { $culprit } atacaría a tu rey.
illegal-gives-check = { $piece } no puede ir a { $to }, porque esa jugada daría jaque. En { choice-racing-kings }, ninguna jugada puede dar jaque.
illegal-must-capture = Tienes que capturar. { $piece } puede capturar en { $square }.
illegal-king-captures = Aquí el rey nunca captura: explotaría él también.
illegal-explodes-own-king = { $piece } no puede capturar en { $to }: explotaría tu propio rey.
illegal-explosion-exposes = { $piece } no puede capturar en { $to }: tras la explosión, { $culprit } atacaría a tu rey.
illegal-game-over = En esta posición la partida ya ha terminado.
no-drop-here = Solo se pueden colocar piezas en { choice-crazyhouse }.
no-drop-pocket = No tienes { no-piece } en tu reserva.
no-drop-occupied = No puedes colocar una pieza ahí: { $culprit } ocupa esa casilla. Tiene que estar vacía.
no-drop-pawn = No se puede colocar un peón en la primera fila ni en la última.
no-drop-in-check = Tu rey está en jaque (por { $culprit }), y una pieza en { $to } no lo salva.

no-castling = No puedes hacer el enroque { $wing ->
    [kingside] corto
   *[queenside] largo
}
no-castling-right = { no-castling } en esta partida. Para enrocar hacen falta un rey y una torre que nunca se hayan movido.
no-castling-variant = En esta variante no puedes enrocar.
no-castling-horde = La horda no tiene rey, así que no puede enrocar.
no-castling-twice = Ya enrocaste. Cada bando solo puede enrocar una vez por partida.
no-castling-king-moved = No puedes enrocar porque tu rey ya se movió. Da igual que vuelva a su casilla.
no-castling-rook-moved = { no-castling } porque tu torre de { $square } ya se movió. Da igual que vuelva a su casilla.
no-castling-rook-captured = { no-castling } porque te capturaron la torre de { $square }.
    .atomic = { no-castling } porque tu torre de { $square } explotó.
no-castling-in-check = No puedes enrocar con el rey en jaque: lo { $count ->
    [one] ataca
   *[other] atacan
} { $culprit }. Sal del jaque de otra manera.
no-castling-blocked = { no-castling } por ahora: { $culprit } { $count ->
    [one] cierra
   *[other] cierran
} el paso. Las casillas entre el rey y la torre, y las de destino de ambos, deben estar vacías.
no-castling-crosses = { no-castling } ahora: tu rey pasaría por { $square }, y { $culprit } ataca esa casilla. El rey no puede cruzar una casilla atacada.
no-castling-lands = { no-castling } ahora: tu rey quedaría en { $square }, donde lo atacaría { $culprit }. Un rey nunca puede ponerse en jaque.
