### Português do Brasil. Model-translated; en.ftl explains the variables.
###
### Players are addressed as "você". Their gender is unknown, so no adjective or participle agrees with them, and
### names take no article. Plurals select on [1], because [one] covers 0 too.

discord-locales = pt-BR
language-name = Português do Brasil
list-and = { $most } e { $last }
way-to-start = { $chat ->
    [direct] `/{ command-computer }`
   *[server] `/{ command-challenge }`
}

side = { $color ->
    [white] brancas
   *[black] pretas
}
    .title = { $color ->
        [white] Brancas
       *[black] Pretas
    }
winner = { $winner ->
    [white] Brancas
   *[black] Pretas
}
piece = { $role ->
    [king] rei
    [queen] dama
    [rook] torre
    [bishop] bispo
    [knight] cavalo
   *[pawn] peão
}
    .plural = { $role ->
        [king] reis
        [queen] damas
        [rook] torres
        [bishop] bispos
        [knight] cavalos
       *[pawn] peões
    }
    .definite = { $role ->
        [queen] a
        [rook] a
       *[other] o
    } { piece }
    .yours = { $role ->
        [queen] sua
        [rook] sua
       *[other] seu
    } { piece }
piece-title = { $role ->
    [king] Rei
    [queen] Dama
    [rook] Torre
    [bishop] Bispo
    [knight] Cavalo
   *[pawn] Peão
}
anonymous = Anônimo
date-format = %d/%m/%Y
page = Página { $page }
page-of = Página { $page } de { $pages }

## Commands

command-challenge = desafiar
    .about = Desafie alguém para uma partida de xadrez
command-challenge-opponent = adversário
    .about = Com quem jogar. Se ficar em branco, qualquer pessoa pode aceitar
command-challenge-color = cor
    .about = Sua cor. Se você não escolher, será sorteada
command-challenge-time = tempo
    .about = Ex.: 10+5, 3d por lance, ou 2+0/10+5 para você e o adversário. Por padrão, sem relógio
command-challenge-variant = variante
    .about = Xadrez comum ou um jogo com outras regras, como Xadrez960 ou Crazyhouse
command-challenge-rated = valendo
    .about = Se o resultado muda o rating de vocês
command-challenge-fen = fen
    .about = Começar desta posição: FEN, linha EPD ou link do Lichess ou do chess.com com a posição
command-challenge-thread = tópico
    .about = Jogar em um tópico novo
command-challenge-odds = vantagem
    .about = Uma peça de que você abre mão, para equilibrar a partida
command-challenge-on = onde
    .about = Onde jogar. O Lichess é bom para blitz e precisa de contas vinculadas
command-move = lance
    .about = Faça seu lance
command-move-move = lance
    .about = Por exemplo e4, Cf3, g1f3 ou O-O
command-premove = pré-lance
    .about = Deixe seu próximo lance pronto enquanto o adversário pensa
command-premove-moves = lances
    .about = Um lance, ou pares de lance do adversário e resposta: c5 Cf3 d6 d4. Em branco, mostra o atual
command-resign = desistir
    .about = Desista desta partida agora mesmo
command-abort = cancelar
    .about = Encerre a partida sem resultado, antes que os dois lados tenham jogado
command-draw = empate
    .about = Proponha empate, ou aceite a proposta que recebeu
command-takeback = voltar
    .about = Peça para voltar seu último lance, ou deixe o adversário voltar o dele
command-claim = reivindicar
    .about = Vença uma partida sem relógio que o adversário largou há uma semana
command-board = tabuleiro
    .about = Mostre o tabuleiro de novo
command-fen = fen
    .about = Receba a posição em FEN
command-fen-game = partida
    .about = O número da partida. Por padrão, a deste canal
command-pgn = pgn
    .about = Receba a partida em um arquivo PGN
command-pgn-game = partida
    .about = { command-fen-game.about }
command-games = partidas
    .about = Veja suas partidas, as de outra pessoa ou todas as que estão em andamento
command-games-player = jogador
    .about = De quem. Por padrão, as suas
command-games-show = mostrar
    .about = As suas partidas, todas em andamento ou os desafios abertos
command-profile = perfil
    .about = Veja o rating e o histórico de alguém
command-profile-player = jogador
    .about = De quem. Por padrão, o seu
command-leaderboard = ranking
    .about = Veja o ranking deste servidor
command-leaderboard-season = temporada
    .about = Uma temporada passada. Por padrão, a atual
command-leaderboard-of = de
    .about = O rating das partidas, os problemas da semana ou o rating de uma variante. Por padrão, partidas
choice-games = Partidas
choice-puzzles = Problemas
command-forget-me = apagar-dados
    .about = Apague suas configurações e ratings, e tire seu nome das suas partidas
command-rules = regras
    .about = Aprenda as regras do xadrez, com imagens
command-rules-topic = assunto
    .about = A página que você quer abrir
command-rules-variant = variante
    .about = A variante que você quer aprender
command-settings = config
    .about = Veja ou mude seu idioma, tabuleiro e avisos
command-settings-language = idioma
    .about = O idioma em que eu falo com você
command-settings-theme = tema
    .about = As cores do seu tabuleiro
command-settings-orientation = orientação
    .about = Qual lado fica embaixo no seu tabuleiro
command-settings-pings = avisos
    .about = Avisar quando for a sua vez
command-settings-text-mode = modo-texto
    .about = Lances por extenso e a posição em lista, para leitores de tela
command-settings-notation = notação
    .about = As letras das peças que você digita e vê: em inglês, no seu idioma ou ambas
command-settings-chat-moves = lances-no-chat
    .about = Jogar o lance quando sua mensagem for só um lance, como e4
command-settings-challenges = desafios
    .about = Deixar que outras pessoas desafiem você pelo nome
command-settings-zone = { command-server-settings-zone }
    .about = Seu fuso para propor horários numa temporada, como America/Sao_Paulo. "nenhum" apaga
command-server-settings = config-servidor
    .about = Veja ou mude como o xadrez funciona neste servidor
command-server-settings-language = idioma
    .about = O idioma das mensagens que todo mundo vê
command-server-settings-threads = tópicos
    .about = Criar um tópico para cada partida
command-server-settings-remove-old-boards = apagar-tabuleiros-antigos
    .about = Apagar o tabuleiro anterior quando o próximo aparecer
command-server-settings-rated = valendo
    .about = As partidas valem rating, a menos que o desafio diga o contrário
command-server-settings-zone = fuso
    .about = O fuso dos horários digitados sem fuso, como America/Sao_Paulo. "nenhum" apaga
command-server-settings-organisers = organizadores
    .about = O cargo que pode organizar torneios e partidas coletivas. @everyone libera para todos
command-help = ajuda
    .about = Como jogar xadrez aqui

choice-random = Sorteio
choice-white = Brancas
choice-black = Pretas
choice-standard = Padrão
choice-chess960 = Xadrez960
choice-king-of-the-hill = Rei da Colina
choice-three-check = Três xeques
choice-racing-kings = Corrida de Reis
choice-horde = Horda
choice-antichess = Antichess
choice-atomic = Xadrez Atômico
choice-crazyhouse = Crazyhouse
choice-on-here = Aqui
choice-on-lichess = Lichess
choice-automatic = Automático
choice-brown = Marrom
choice-green = Verde
choice-blue = Azul
choice-contrast = Alto contraste
choice-both = Ambas
choice-english = Em inglês
choice-mine = No meu idioma
choice-my-games = Minhas
choice-live = Ao vivo
choice-any = Qualquer uma
choice-own-games = Minhas partidas
choice-pawn = Peão
choice-knight = Cavalo
choice-rook = Torre
choice-queen = Dama
choice-side-to-move = Quem joga fica embaixo
choice-white-below = Brancas sempre embaixo

help-start =
    { "**" }1. Comece uma partida{ "**" }
    { $chat ->
        [direct] Jogue contra o `/{ command-computer }`. As partidas entre pessoas acontecem nos servidores.
       *[server] Use `/{ command-challenge }` para chamar alguém, ou jogue contra o `/{ command-computer }`.
    }

    { "**" }2. Jogue{ "**" }
    Aperte **{ button-move }** abaixo do tabuleiro e escolha a peça e a casa. Ou { $typing ->
        [bare] simplesmente digite seu lance no chat
        [reply] digite seu lance e me mencione. No primeiro tabuleiro, e depois que você digitar um lance, basta responder ao tabuleiro
       *[command] digite seu lance depois de `/{ command-move }`
    }: `e4` move um peão, e `Cf3`, um cavalo.

    { "**" }3. Nunca jogou xadrez?{ "**" }
    `/{ command-rules }` ensina com imagens.
    .title = Como jogar xadrez aqui
    .button = Primeiros passos
help-playing =
    { $chat ->
        [direct] O `/{ command-computer }` tem oito níveis e pode começar de qualquer posição.
        [guest] Em `/{ command-challenge }`, você pode definir o **{ command-challenge-time }**, como `10+5` ou `3d`, e dar **{ command-challenge-odds }** para equilibrar. Aqui sou só convidado, então as partidas são amistosas e não mando lembretes.
       *[server] Em `/{ command-challenge }`, você pode definir o **{ command-challenge-time }**, como `10+5` ou `3d`, e dar **{ command-challenge-odds }** para equilibrar. Com a opção **{ command-challenge-rated }**, a partida conta para o rating. Não indique adversário se quiser jogar com quem aparecer.

            Desafios abertos que combinam começam na hora, e **{ choice-waiting }** em `/{ command-games }` lista os outros.
    }
    .title = Durante a partida
    .button = Jogar
help-moving =
    Depois de `/{ command-move }`: R é o rei, D a dama, T a torre, B o bispo e C o cavalo. Também dá para usar duas casas: `g1f3`. O roque é `O-O` ou `O-O-O`, e a promoção, `e8=D`.

    `/{ command-premove }` deixa um lance pronto enquanto o adversário pensa.
    .title = Escrever um lance
    .button = Lances
help-finishing =
    `/{ command-draw }` propõe empate, e `/{ command-resign }` dá a vitória ao adversário.

    `/{ command-abort }` encerra a partida antes que os dois lados tenham jogado.

    `/{ command-takeback }` pede para desfazer um lance, e com `/{ command-claim }` você vence se o adversário sumir por uma semana.
    .title = Terminar uma partida
    .button = Terminar
help-games =
    `/{ command-board }` mostra o tabuleiro de novo, e `/{ command-games }` lista suas partidas.

    `/{ command-fen }` e `/{ command-pgn }` dão a posição e a partida para usar em outros programas de xadrez.
    .title = Suas partidas
    .button = Minhas partidas
help-variants =
    Para outras regras, como { choice-crazyhouse } ou { choice-atomic }, escolha uma **{ command-challenge-variant }** ao começar. `/{ command-rules }` ensina cada uma.

    Cada uma tem seu próprio rating, menos o { choice-chess960 }, que usa o do xadrez comum.
    .title = Variantes
    .button = Variantes
help-holidays =
    `/{ command-away }` pausa seus relógios por correspondência nas férias, por até 30 dias por ano.

    { away-ends }
    .title = Férias
    .button = Férias
help-practice =
    `/{ command-puzzle }` traz um problema só para você. Responda pelo botão **{ button-move }** ou com `/{ command-solve }`. Para treinar, escolha um **{ command-puzzle-theme }** ou uma **{ command-puzzle-rating }**.

    `/{ command-hint }` ajuda nos problemas e contra o `/{ command-computer }`.
    .title = Para jogar melhor
    .button = Treinar
help-reviewing =
    `/{ command-review }` mostra onde a partida foi decidida. Os lances que você deixou passar viram problemas: em `/{ command-puzzle }`, escolha **{ choice-own-games }** na opção **{ command-puzzle-from }**.

    `/{ command-replay }` mostra, lance a lance, uma partida daqui, de um arquivo PGN ou colada como texto.
    .title = Rever uma partida
    .button = Analisar
help-game-links = `/{ command-replay }` e `/{ command-review }` também aceitam o link de uma partida encerrada ou de um estudo público do Lichess, ou de uma partida sua no chess.com.
help-sharing =
    `/{ command-share }` publica uma partida terminada com um tópico para conversar.

    Para abrir o link, os lances, o FEN ou o PGN de qualquer mensagem, escolha no menu dela **Apps** e depois **{ command-replay-message }**.
    .title = Compartilhar uma partida
    .button = Compartilhar
help-teaching =
    `/{ command-diagram }` publica qualquer posição, com setas e legenda. Com **{ command-diagram-ask }**, cada pessoa responde em segredo, e você revela as respostas.

    Em `/{ command-replay }`, **{ replay-share }** publica uma posição sem a continuação, e **{ replay-present }** mostra a todos um tabuleiro que só você controla, com os comentários da partida.

    Para equilibrar uma partida, dê **{ command-challenge-odds }** ou um tempo para cada lado, como `2+0/10+5`. Para alguém treinar um final, use `/{ command-computer }` com a opção **{ command-computer-fen }**.
    .title = Para ensinar
    .button = Ensinar
help-club =
    Com `/{ command-vote-game }`, o canal inteiro joga de um lado, votando em cada lance.

    `/{ command-leaderboard }` e `/{ command-profile }` mostram ratings e históricos.

    Para ver quem resolveu mais problemas nesta semana, escolha **{ choice-puzzles }** na opção **{ command-leaderboard-of }**, em `/{ command-leaderboard }`.
    .title = Para o servidor inteiro
    .button = Clube
help-tournaments =
    `/{ command-tournament } { command-tournament-create }` monta um suíço, um todos contra todos ou um mata-mata. O pessoal aperta **{ button-join }**, e eu faço o emparceiramento a cada rodada.

    Com **{ command-tournament-create-position }**, toda partida sai da mesma abertura.

    `/{ command-tournament } { command-tournament-standings }` mostra a tabela, e `/{ command-tournament } { command-tournament-export }` dá as partidas em PGN.
    .title = Torneios
    .button = Torneios
help-arenas =
    Na arena não há rodadas: entre e saia quando quiser, e uma partida vem logo depois da outra.

    Para fazer uma, escolha **{ choice-arena }** como **{ command-tournament-create-format }** em `/{ command-tournament } { command-tournament-create }` e informe a **{ command-tournament-create-duration }**, como `45m`.
    .title = Arenas
    .button = Arenas
help-seasons =
    Uma temporada é um torneio em que cada dupla marca o seu horário. Em `/{ command-tournament } { command-tournament-create }`, **{ command-tournament-create-round-days }** diz quanto dura cada rodada.

    Aperte **{ button-propose-time }** na sua mesa. A partida começa quando os dois apertarem **{ button-here }**.
    .title = Temporadas
    .button = Temporadas
help-teams =
    Em `/{ command-tournament } { command-tournament-create }`, escolha **{ choice-team-match }** como **{ command-tournament-create-format }** e dê nome a duas **{ command-tournament-create-teams }**, como `Vermelhos, Azuis`.

    { team-join }
    .title = Matches por equipes
    .button = Equipes
help-series =
    Em `/{ command-tournament } { command-tournament-create }`, informe **{ command-tournament-create-starts }** e **{ command-tournament-create-repeat }**. Assim o torneio volta todo dia, semana ou mês, com uma tabela acumulada.

    Três opções aceitam um cargo:
    { "**" }{ command-tournament-create-entry }{ "**" }: só participa quem o tem.
    { "**" }{ command-tournament-create-ping }{ "**" }: eu o aviso antes do início.
    { "**" }{ command-tournament-create-prize }{ "**" }: fica com quem vencer.
    .title = Séries e prêmios
    .button = Séries
help-organising =
    Para a organização do torneio e a moderação:

    `/{ command-tournament } { command-tournament-add }` inscreve alguém.
    `/{ command-tournament } { command-tournament-remove }` tira alguém do torneio.
    `/{ command-tournament } { command-tournament-next }` abre já a próxima rodada.
    `/{ command-tournament } { command-tournament-result }` define ou corrige um resultado.
    `/{ command-tournament } { command-tournament-cancel }` cancela o torneio.
    .title = Conduzir um torneio
    .button = Organização
help-admins =
    `/{ command-lobby }` publica um painel em que qualquer pessoa acha partida com dois toques.

    `/{ command-daily-puzzle }` publica um problema por dia. Cada canal pode ter seu próprio nível.

    `/{ command-roles } { command-roles-add }` dá um cargo a quem alcançar um rating. `/{ command-roles } { command-roles-list }` mostra esses cargos, e `/{ command-roles } { command-roles-remove }` tira um deles.

    Em `/{ command-server-settings }` ficam o idioma, os tópicos, o fuso e quem pode organizar torneios.
    .title = Preparar o servidor
    .button = Admins
help-moderating =
    `/{ command-mod } { command-mod-report }` examina as partidas de alguém.
    `/{ command-mod } { command-mod-void }` anula uma partida.
    `/{ command-mod } { command-mod-bar }` deixa alguém fora das partidas valendo rating.
    `/{ command-mod } { command-mod-unbar }` retira a suspensão.
    `/{ command-mod } { command-mod-season }` encerra a temporada do ranking.
    `/{ command-mod } { command-mod-stats }` mostra o movimento do servidor.
    .title = Moderar
    .button = Moderação
help-settings =
    Em `/{ command-settings }` ficam seu idioma, as letras das peças, as cores do tabuleiro, os avisos e um modo texto para leitores de tela.

    `/{ command-forget-me }` apaga o que eu guardo sobre você.
    .title = Suas configurações e seus dados
    .button = Configurações
help-link = `/{ command-link }` vincula sua conta do Lichess ou do chess.com. Os ratings dela aparecem no seu perfil, e você começa aqui no seu próprio nível.
help-pointer = { $chat ->
    [direct] Comigo, o xadrez é jogado por comandos. Comece com `/{ command-computer }` ou `/{ command-puzzle }`, ou veja `/{ command-help }`.
   *[server] Comigo, o xadrez é jogado por comandos. Comece com `/{ command-challenge }` ou `/{ command-computer }`, ou veja `/{ command-help }`.
}
help-privacy = O que eu guardo sobre você: <{ $link }>

playground-hint =
    Jogue dos dois lados de uma partida. Os botões lá embaixo definem quem você é.
    1. Como Alice, envie `/{ command-challenge } @Bob brancas`
    2. Troque para Bob e aperte { "**" }{ button-accept }{ "**" }
    3. Vá alternando: digite `e4` como Alice, depois aperte { "**" }{ button-move }{ "**" } como Bob

## Buttons

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-call-off = Desmarcar
button-move = Mover
button-back = Voltar
button-more-squares = Mais casas
button-more-pieces = Mais peças
button-rules = Regras
button-previous = Anterior
button-next = Seguinte
button-flip = Girar
button-next-game = Próxima partida
button-refresh = Atualizar
button-queue = Pré-lance { $move }
button-offer-draw = Propor empate
button-rematch = Revanche
button-confirm-forget = Sim, apagar
button-resign = Desistir
button-confirm-resign = Sim, desistir
button-confirm-leave = Sim, sair
button-confirm-abort = Sim, cancelar
button-keep-playing = Continuar jogando

## Challenges

challenge-named = { $opponent }, { $challenger } desafia você para uma partida de xadrez!
challenge-rematch = { $opponent }, { $challenger } quer uma revanche!
challenge-vote = { $opponent }, { $challenger } convida você a enfrentar este canal inteiro, que escolhe os lances por votação!
kind-rated = Valendo rating
kind-casual = Amistoso
challenge-open = { $challenger } quer jogar xadrez. Qualquer pessoa pode aceitar!
challenge-color = { $challenger } joga de { side }.
challenge-lot = As cores serão sorteadas.
challenge-position = A partida começa desta posição, e a vez é das { side }.
challenge-odds = As { side } dão vantagem e jogam sem { $role ->
    [queen] a
    [rook] uma
   *[other] um
} { piece }.
challenge-castling = Tirei o direito de roque nos casos em que o rei ou a torre não está na casa inicial.
challenge-castling-standard = { challenge-castling } Para usar o roque do Xadrez960, escolha **{ choice-chess960 }** em **{ command-challenge-variant }**.
challenge-thread = A partida terá um tópico próprio.
challenge-thread-busy = Este canal já tem uma partida, então esta terá um tópico próprio.
challenge-expires = O desafio expira { $when }.
challenge-cannot-post = ⚠️ Aqui eu respondo a comandos, mas não posso escrever por conta própria, então algumas novidades da partida podem não chegar. Para resolver, um admin pode me dar { $permissions } neste canal.
challenge-guest = ℹ️ Aqui sou só convidado, então não mando lembretes, e uma derrota por tempo só aparece no próximo comando ou botão.
challenge-no-pictures = ⚠️ Aqui alguns tabuleiros vão sair em texto. Para ter sempre imagens, um admin pode me dar **{ permission-attach-files }** neste canal.
challenge-accepted = { $opponent } aceitou o desafio de { $challenger }.
challenge-moved = A partida está em { $thread }.
challenge-result = { $game }, em { $thread }: { $white } – { $black }, { $result }
    .unlinked = { $game }: { $white } – { $black }, { $result }
challenge-thread-late = O Discord ainda não criou o tópico da partida. Vou tentar por mais dez minutos, e ela começa assim que o tópico aparecer.
challenge-no-thread = { $players }, o Discord não criou o tópico da partida, por isso ela não começou. Tentem mais tarde, ou em um canal sem partida.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-cancelled = { $challenger } cancelou o desafio.
challenge-moderated = { $moderator }, da moderação, cancelou o desafio de { $challenger }.
challenge-expired = O desafio de { $challenger } expirou. Use `/{ command-challenge }` para fazer outro.
challenge-withdrawn = Este desafio não está mais aberto.
challenge-overtaken = { $challenger } encontrou outra partida, por isso este desafio foi encerrado.
thread-name = Partida { $game }: { $one } x { $other }
thread-name-neutral = Partida de xadrez
thread-name-table = Mesa { $number }

## The board

board-start = { $player }, você joga de { side } contra { $opponent }. Sua vez!
board-played = { $player } jogou { $move }.
board-taken-back = O lance foi desfeito.
board-your-move = Sua vez, { $player }.
private-your-move = Sua vez.
board-your-move-check = Xeque! Sua vez, { $player }.
board-title = Vez das { side }
board-title-check = { side.title } em xeque
board-rules-king-of-the-hill = Vença dando mate ou levando seu rei a d4, e4, d5 ou e5.
board-rules-three-check = Vença dando mate ou dando xeque três vezes.
board-rules-racing-kings = Vence o primeiro rei a chegar à fileira 8. Nenhum lance pode dar xeque.
board-rules-horde = As brancas vencem dando mate, e as pretas, capturando todas as peças brancas.
board-rules-antichess = Vença perdendo todas as suas peças. Se puder capturar, é obrigatório.
board-rules-atomic = Toda captura causa uma explosão. Vença dando mate ou explodindo o rei adversário.
board-rules-crazyhouse = O que você captura é seu: em vez de mover, coloque a peça numa casa vazia, como `C@f3`.
board-must-capture = Há uma captura possível, e ela é obrigatória.
board-last-chance = 🏁 O rei branco chegou. As pretas empatam se chegarem à fileira 8 neste lance.
board-recent = Lances: { $moves }
board-void = ⚖️ A moderação anulou esta partida.
board-fixture = 🏆 { $name }, rodada { $round }
    .replay = nova partida depois do empate
    .decider = a decisiva: o empate classifica as pretas
board-awaited = 👋 { $player }, aperte **{ button-here }**. Se o adversário faltar, você só ganha o ponto se tiver comparecido.
    .alone = { $player } saiu antes que os dois lados jogassem. { $opponent }, aperte **{ button-here }** para ficar com o ponto. O prazo termina { $when }.
board-repeated = 🔁 Esta posição já apareceu duas vezes. Na terceira, é empate por repetição.
board-quiet = ⏳ Se não houver captura nem lance de peão { $moves ->
    [1] no próximo lance
   *[other] nos próximos { $moves } lances
}, a partida empata pela regra dos cinquenta lances.
board-draw-offered = 🤝 { $player } propõe empate. { $opponent } pode aceitar com `/{ command-draw }`.
    .computer = 🤝 { $player } oferece empate. Na vez dele, o computador aceita ou continua jogando.
board-takeback-offered = ↩️ { $player } pede para voltar um lance. { $opponent } pode permitir com `/{ command-takeback }`.
board-footer = Partida { $game }
board-footer-first = Aperte { button-move }, ou digite algo como /{ command-move } { $move }
    .reply = Responda a este tabuleiro com seu lance, como { $move }, ou aperte { button-move }
    .bare = É só digitar seu lance, como { $move }, ou apertar { button-move }

alt-board = Um tabuleiro de xadrez, visto do lado das { $bottom ->
    [white] brancas
   *[black] pretas
}.
alt-army = { side.title }: { $pieces }.
alt-pieces = { $count ->
    [1] { piece }
   *[other] { piece.plural }
} em { $squares }
alt-last-move = O último lance foi de { $from } para { $to }.
alt-last-drop = O último lance colocou uma peça em { $square }.
alt-hill = A colina é d4, e4, d5 e e5.
alt-goal = A chegada é a fileira 8.
alt-checks = Xeques dados: brancas, { $white } de 3; pretas, { $black } de 3.
alt-pocket = Reserva das { side }: { $pieces }.
    .empty = A reserva das { side } está vazia.
alt-pocketed = { $count ->
    [1] 1 { piece }
   *[other] { $count } { piece.plural }
}
alt-blast = Uma explosão esvaziou { $squares }.
alt-check = O rei em { $square } está em xeque.
alt-dots = Há pontos em { $squares }.
alt-marked = Em vermelho: { $squares }.
alt-tinted = Em destaque: { $squares }.
alt-arrows = Setas: { $arrows }.
letters-legend = As letras maiúsculas são as peças brancas.

## Endings. $player is the side that the reason is about.

end-checkmate = Xeque-mate! { $opponent } venceu.
    .headline = { winner } vencem por xeque-mate
end-stalemate = Rei afogado: { $player } não tem lance legal e não está em xeque, então é empate.
    .headline = Empate por afogamento
end-material = Nenhum lado tem peças suficientes para dar xeque-mate, então é empate.
    .headline = Empate por material insuficiente
    .variant = Nenhum lado pode vencer com as peças que restam, então é empate.
end-repetition = A mesma posição apareceu três vezes, então é empate.
    .headline = Empate por tripla repetição
end-perpetual = { $player } deu xeque sem parar até a mesma posição aparecer três vezes, então é empate.
    .headline = Empate por xeque perpétuo
end-fifty = Cada lado fez cinquenta lances sem captura e sem mover peão, então é empate.
    .headline = Empate pela regra dos cinquenta lances
end-hill = O rei está na colina! { $player } venceu.
    .headline = { winner } vencem na colina
end-third-check = É o terceiro xeque! { $player } venceu.
    .headline = { winner } vencem por três xeques
end-race = { $player } levou o rei à fileira 8 primeiro, e venceu.
    .headline = { winner } vencem a corrida
end-race-draw = O rei preto chegou à fileira 8 logo depois do branco, então é empate.
    .headline = Empate: os dois reis chegaram
end-horde = A horda inteira foi capturada. { $player } venceu.
    .headline = { winner } vencem ao capturar a horda
end-no-pieces = { $player } ficou sem peças, e por isso venceu.
    .headline = { winner } vencem ao perder todas as peças
end-no-moves = { $player } ficou sem lance, e por isso venceu.
    .headline = { winner } vencem por ficarem sem lance
end-exploded = { $player } explodiu o rei adversário, e venceu.
    .headline = { winner } vencem por explosão
end-resigned = { $player } desistiu. { $opponent } venceu.
    .headline = { winner } vencem por desistência
end-agreed = { $player } e { $opponent } concordaram com o empate.
    .headline = Empate de comum acordo
end-time = { $player } ficou sem tempo. { $opponent } venceu.
    .headline = { winner } vencem por tempo
end-time-draw = { $player } ficou sem tempo, mas { $opponent } não tem peças para dar xeque-mate, nem com ajuda. Por isso, é empate.
    .headline = Empate: tempo esgotado contra material insuficiente
    .variant = { $player } ficou sem tempo, mas { $opponent } não pode vencer com as peças que restam, nem com ajuda. Por isso, é empate.
end-abandoned = { $player } não joga há uma semana. { $opponent } venceu.
    .headline = { winner } vencem por ausência do adversário
end-abandoned-draw = { $player } não joga há uma semana, mas { $opponent } não tem peças para dar xeque-mate, nem com ajuda. Por isso, é empate.
    .headline = Empate: ausência contra material insuficiente
    .variant = { $player } não joga há uma semana, mas { $opponent } não pode vencer com as peças que restam, nem com ajuda. Por isso, é empate.
end-abandoned-abort = { $player } não joga há uma semana, então a partida foi cancelada, sem resultado.
    .headline = Partida cancelada
end-no-first-move = { $player } não fez o primeiro lance a tempo, então a partida fica sem resultado.
    .headline = Partida cancelada
end-place-gone = O canal da partida não existe mais, então ela fica sem resultado.
    .headline = Partida cancelada
end-called-off = { $player } desmarcou a partida, então ela fica sem resultado.
end-unarranged = Não consegui marcar a partida no Lichess, então ela fica sem resultado.
    .headline = Partida cancelada
end-lapsed = O link expirou antes de os dois chegarem ao Lichess, então a partida fica sem resultado.
    .headline = Partida cancelada
end-by-lichess = A partida foi cancelada no Lichess, então fica sem resultado.
    .headline = Partida cancelada
end-mismatch = A partida no Lichess não era a combinada: os jogadores ou os lances não conferem. Aqui ela fica sem resultado.
    .headline = Partida cancelada
end-reported = O Lichess encerrou a partida, e { $player } vence.
    .headline = { winner } vencem no Lichess
end-reported-draw = O Lichess encerrou a partida como empate.
    .headline = Empate no Lichess
end-left = { $player } saiu antes que os dois lados jogassem, então a partida fica sem resultado.
    .headline = Partida cancelada
end-moderator = A moderação cancelou a partida, então ela fica sem resultado.
    .headline = Partida cancelada pela moderação
end-forfeit = { $player } não fez o primeiro lance a tempo. { $opponent } venceu por W.O.
    .headline = { winner } vencem por W.O.
    .absent = { $player } não compareceu. { $opponent } venceu por W.O.
end-forfeit-left = { $player } saiu antes que os dois lados jogassem. { $opponent } venceu por W.O.
    .headline = { end-forfeit.headline }
end-no-show = { $player } não jogou, mas { $opponent } também não compareceu, então ninguém pontua. Conta como W.O. para os dois.
    .headline = 0–0 · Não jogada
    .neither = Nem { $player } nem { $opponent } compareceu, então ninguém pontua. Conta como W.O. para os dois.
end-walkover = { $player } saiu antes que os dois lados jogassem. { $opponent } fica com o ponto se comparecer a qualquer outra partida do torneio, anterior ou posterior.
    .headline = Não jogada
end-replaced = { $player } saiu do match. Um reserva assume este tabuleiro, em uma nova partida.
    .headline = { end-walkover.headline }
end-unmet = O prazo desta partida acabou. { $player } fez mais para que ela fosse jogada e vence por W.O.
    .headline = { end-forfeit.headline }
end-unmet-both = O prazo desta partida acabou. Os dois tentaram jogá-la, então cada um recebe meio ponto.
    .headline = { end-walkover.headline }
end-unmet-seed = O prazo desta partida acabou, embora os dois tenham tentado jogá-la. Avança o melhor cabeça de chave, mas uma final fica sem vencedor.
    .headline = { end-walkover.headline }
end-unmet-neither = O prazo desta partida acabou. Ninguém tentou jogá-la, então ninguém pontua. Conta como W.O. para os dois.
    .headline = { end-no-show.headline }
end-organiser = Esta partida foi cancelada no torneio. O canal do torneio diz por que e por quem.
    .headline = Partida cancelada
end-adjudged = A organização do torneio ou um moderador definiu o resultado: vitória de { $player }. O rating não muda.
    .headline = Resultado definido no torneio
end-adjudged-draw = A organização do torneio ou um moderador definiu o resultado: empate. O rating não muda.
    .headline = Resultado definido no torneio
end-adjudged-none = A organização do torneio ou um moderador definiu o resultado: ninguém pontua. O rating não muda.
    .headline = 0–0 · Resultado definido no torneio
end-unshown = Fiquei tempo demais sem conseguir mostrar o tabuleiro aqui, então o torneio seguiu sem esta partida.
    .headline = Partida cancelada

## Offers and questions

offer-draw = { $opponent }, { $player } propõe empate. A proposta vale até você responder ou jogar.
    .accepted = { $opponent } aceitou o empate que { $player } propôs.
    .declined = { $opponent } recusou o empate que { $player } propôs. Segue o jogo!
    .lapsed = { $player } propôs empate. A proposta não vale mais.
offer-takeback = { $opponent }, { $player } pede para voltar o lance **{ $move }**. Você deixa?
    .accepted = { $opponent } deixou { $player } voltar um lance.
    .declined = { $opponent } não deixou { $player } voltar o lance. Segue o jogo!
    .lapsed = { $player } pediu para voltar um lance. O pedido não vale mais.
forget-question =
    Quer que eu apague seus dados, em todos os servidores? Não dá para desfazer.
    - Suas configurações, ratings, resultados, problemas, votos, perguntas, arquivos enviados e as cópias das partidas que você compartilhou são apagados.
    - Suas contas vinculadas e seus cargos por nível são removidos.
    - Suas partidas antigas ficam, sem seu nome nem seu rating.
    - Você desiste das partidas em andamento e sai dos seus torneios, e seus desafios são retirados.
    - Se a moderação suspendeu você, a suspensão continua.
    { forget-limits }
forget-done = Apaguei suas configurações e seus ratings, e suas partidas agora são anônimas. { forget-limits }
forget-limits = As mensagens que já estão no chat continuam lá. Quem me hospeda ainda pode ter seu nome em backups e no espaço não usado do meu arquivo de banco de dados, até que sejam sobrescritos.
forget-working = Estou apagando seus dados…
forget-dropped = Nada foi apagado.
resign-question = Quer desistir? Seu adversário vence a partida.
resign-question-early = Quer sair? Ainda falta o primeiro lance de alguém, então a partida termina sem resultado.
resign-question-forfeit = Quer sair? Esta é uma partida de torneio, então seu adversário vence por W.O.
resign-done = Você saiu da partida.
resign-dropped = Tudo bem, nada mudou.
abort-question = Os dois lados já jogaram, então quem joga não pode mais cancelar. Como você é da moderação, ainda pode, e a partida fica sem resultado também para o adversário. Quer cancelar?
abort-done = Você cancelou a partida.

## The computer and the coach

command-computer = computador
    .about = Jogue uma partida contra o computador
command-computer-level = nível
    .about = De 1, para iniciantes, a 8, com força total. Por padrão, 1
command-computer-color = cor
    .about = { command-challenge-color.about }
command-computer-fen = fen
    .about = Começar desta posição, como um final para treinar. Por padrão, a vez é sua
command-computer-variant = variante
    .about = { command-challenge-variant.about }
command-hint = dica
    .about = Peça uma dica, contra o computador ou em um problema
command-review = analisar
    .about = Veja onde uma partida encerrada foi decidida: daqui, de um link, de um estudo ou de um PGN
    .without-sites = Veja onde uma partida encerrada foi decidida
command-review-game = partida
    .about = { command-replay-game.about }
command-review-file = arquivo
    .about = { command-replay-file.about }
command-review-moves = lances
    .about = { command-replay-moves.about }

computer = Computador nível { $level }
computer-declines = O computador recusou o empate: quer continuar jogando.
board-start-computer = { $player }, o computador começa.
board-by-lot = ℹ️ O computador sorteou este lance, porque nenhum motor pode analisar a posição de uma partida que você ainda está jogando.
    .voters = ℹ️ O computador sorteou este lance, porque nenhum motor pode analisar a posição de uma partida que um votante ainda está jogando.
board-held = { $player }, esta é a posição de uma partida que você ainda está jogando, então o computador espera. Ele joga quando aquela partida avançar ou acabar.
    .voters = Esta é a posição de uma partida que um votante ainda está jogando, então o computador espera. Ele joga quando aquela partida avançar ou acabar.
board-thinking = O computador está pensando…
board-thinking-check = Xeque! O computador está pensando…
board-no-stockfish = ℹ️ O Stockfish não está disponível aqui, então este nível usa meu motor interno com força máxima.

button-review = Analisar
button-overview = Resumo
button-try-again = Tentar de novo
button-open-review = Abrir a análise
button-show-move = Mostrar o lance
button-play = Jogar { $move }
hint-piece = Repare { $role ->
    [queen] na
    [rook] na
   *[other] no
} { piece.yours } de { $square }
hint-pocket = Repare na reserva: { piece.yours }
hint-move = Tente { $move }: { $long }

review-progress = Estou estudando a partida: posição { $done } de { $length }.
review-checking = Estou olhando os lances críticos com mais calma.
review-title = Análise da partida { $game }
    .uploaded = Análise
review-shared = { $player } compartilhou uma análise.
review-accuracy = { $player }: { $percent }% de precisão
review-points = Momentos críticos. Aperte um número para ver o tabuleiro:
    .shared = Momentos críticos:
review-veiled = ℹ️ Os primeiros lances ficam de fora, porque uma partida em andamento tem a mesma posição.
review-no-points = Não encontrei nenhum erro de verdade, de nenhum dos lados.
review-built-in = motor interno
review-footer = O gráfico mostra as chances de vitória: quanto mais branco, melhor para as brancas. Análise feita pelo { $analyst }.
review-inaccuracy = { $move } foi uma imprecisão
review-mistake = { $move } foi um erro
review-blunder = { $move } foi um erro grave
review-better = Era melhor **{ $move }**: { $long }.
review-instead = Era melhor **{ $move }**.
review-decisive = Este lance decidiu a partida.
review-chances = As chances de vitória das { side } foram de { $before }% para { $after }%.
review-arrows = A seta vermelha mostra o lance jogado, e a outra, o que seria melhor.
alt-chances = Um gráfico das chances de vitória das brancas ao longo da partida, com os momentos críticos numerados.
reason-allowed-mate = Permite ao adversário { $moves ->
    [1] dar xeque-mate com **{ $move }**
   *[other] forçar o xeque-mate em { $moves } lances, começando com **{ $move }**
}.
reason-missed-mate = { $moves ->
    [1] **{ $move }** seria xeque-mate
   *[other] **{ $move }** forçaria o xeque-mate em { $moves } lances
}.
reason-hanging = Deixa o adversário capturar { piece.definite } de { $square } com **{ $move }**.
reason-missed-capture = Dava para capturar { piece.definite } de { $square } com **{ $move }**.
reason-stalemate = Deixa o adversário sem lances. Isso é afogamento, e a partida só empata.

refused-computer-terms = As partidas contra mim não têm relógio e nunca valem rating. Use `/{ command-computer }`, que também deixa escolher o nível.
refused-engines-busy = Estou com muita coisa para calcular agora. Tente de novo em um minuto.
refused-no-hints = Só dou dicas nas partidas contra o computador e nos problemas. Quando esta partida acabar, `/{ command-review }` mostra o que você poderia ter jogado.
refused-already-playing-here = Você já tem uma partida aqui. Use `/{ command-board }` para vê-la, ou `/{ command-resign }` para encerrá-la.
refused-review-running = Ainda estou fazendo sua última análise. Peça de novo quando ela ficar pronta.
refused-review-too-soon = Só dá para analisar uma partida depois que ela termina. Para uma anterior, informe o número que aparece em `/{ command-games }`.
refused-in-play = Aí aparece a posição de uma partida que você ainda está jogando ou em que pode votar, então nenhum motor pode analisá-la por enquanto. Peça de novo quando ela avançar.
refused-variant-review = Só analiso xadrez comum e { choice-chess960 }. Nesta variante não consigo julgar os lances com segurança, e uma análise errada é pior do que nenhuma. `/{ command-replay }` mostra a partida lance a lance.
refused-earlier-rules = Essa partida foi jogada com regras que corrigi depois, então não posso analisá-la. Você ainda pode revê-la.
refused-nothing-to-review = Essa partida não teve nenhum lance, então não há o que analisar. `/{ command-games }` lista as outras.

## Clocks

time-none = Sem relógio
time-minutes = { $count ->
    [1] 1 minuto
   *[other] { $count } minutos
}
time-hours = { $count ->
    [1] 1 hora
   *[other] { $count } horas
}
time-whole-days = { $count ->
    [1] 1 dia
   *[other] { $count } dias
}
time-seconds = { $count ->
    [1] 1 segundo
   *[other] { $count } segundos
}
time-days = { $days ->
    [1] 1 dia
   *[other] { $days } dias
} por lance
time-each = { $time } para cada lado
time-each-plus = { $time } para cada lado, mais { $increment } por lance
time-plus = { $time } mais { $increment } por lance
time-sides = As brancas têm { $white }, e as pretas, { $black }
time-vote = { $time } por votação
clock-deadline = ⏱️ O tempo das { side } acaba { $when }.
clock-first-move = ⏱️ O prazo para o primeiro lance das { side } acaba { $when }. Os relógios começam a correr depois que os dois lados jogarem.
clock-resumed = ⏱️ Fiquei fora do ar, e os relógios pararam. { $player }, o seu voltou a correr: seu tempo acaba { $when }.
clock-reminder = ⏰ { $player }, ainda é a sua vez. Seu tempo acaba { $when }.
clock-idle = { $player }, é a sua vez.
clock-short = ⏰ { $player }, fique de olho no relógio: seu tempo acaba { $when }.

## Finding a game

command-lobby = salão
    .about = Publique um painel em que qualquer pessoa acha uma partida
command-challenge-range = faixa
    .about = Quanto o rating do adversário pode se afastar do seu
choice-waiting = Aguardando
button-find-game = Achar partida
button-puzzle = Problema
button-link-account = Vincular conta
button-ping-me = Avise-me de partidas
button-stop-pings = Não me avise mais
button-play-with = Jogar com { $player }
lobby = Jogue xadrez aqui
    .find = **{ button-find-game }** junta você a alguém que quer jogar.
    .puzzle = **{ button-puzzle }** mostra uma posição para resolver, que só você vê.
    .link = **{ button-link-account }** traz seu rating do Lichess ou do chess.com.
    .pings = **{ button-ping-me }** avisa quando alguém do seu nível está procurando. Aperte de novo para parar.
lobby-pick = Quanto tempo cada jogador deve ter? Vou procurar alguém que queira o mesmo.
    .waiting = Esperando adversário agora:
    .own = Ou escolha quanto tempo cada jogador deve ter e espere a sua própria partida.
    .increment = Os segundos são somados ao seu relógio a cada lance.
    .yours = Você já está esperando:
lobby-time = { $minutes } min + { $seconds } s
lobby-posted = Ninguém espera essa partida ainda, então vou publicar seu desafio. Ela começa assim que alguém aceitar.
lobby-found = Você tem adversário! Sua partida está começando.
lobby-color = joga de { side }
lobby-position = de uma posição definida
lobby-pings = 🔔 Vou avisar quando alguém do seu nível procurar partida neste canal, no máximo { $most } vezes por dia.
    .off = 🔕 Não vou avisar quando alguém procurar partida.
lobby-called = 🔔 { $players }, tem alguém de nível parecido procurando partida.
challenge-open-range = { $challenger } quer jogar xadrez. Qualquer pessoa com rating parecido pode aceitar!
range-ratings = de { $lowest } a { $highest }
    .exact = de exatamente { $lowest }
challenge-range = Para rating { $range }.
refused-range = Este desafio é para rating { $range }, e o seu é { $rating }.
    .other = Você pediu rating { $range }, e { $player } tem { $rating }.
refused-already-waiting = Você já espera essa partida aqui. Ela começa assim que alguém aceitar seu desafio.
refused-away = Você está de férias, então esta partida só ficaria esperando. Antes, aperte **{ button-im-back }** em `/{ command-away }`.
games-waiting = Esperando adversário
    .none = Ninguém está esperando partida agora. Comece uma com { way-to-start }.
    .hint = Para jogar, siga o link e aperte { button-accept }.
link-where = Onde fica sua conta? Depois de vinculada, os ratings dela aparecem no seu perfil, e você começa aqui no seu próprio nível.
link-username = Seu nome de usuário no { $site }

## A holiday. $until is a weekday, a date and a time.

command-away = férias
    .about = Pause seus relógios por correspondência ou veja quantos dias restam
command-away-days = dias
    .about = Quantos dias a partir de agora, de 30 por ano
button-im-back = Voltei
away-left = Dias de férias que restam este ano: { $days }.
away-how = Para pausar aqui seus relógios por correspondência, use `/{ command-away }` com **{ command-away-days }**.
away-now = 🏖️ Você está de férias até { $until }. Seus relógios por correspondência aqui estão parados, mas não os de partidas ao vivo nem os do Lichess.
away-ends = Um lance em qualquer partida aqui encerra as férias, assim como **{ button-im-back }**. Você fica com os dias que não usar.
away-over = Que bom que você voltou! Seus relógios estão correndo de novo.
away-told = 🏖️ { $opponent }, { $player } está de férias até { $until }, e as partidas de vocês vão esperar. O seu tempo corre como sempre.
away-stopped = 🏖️ A partida espera por { $player }, de férias até { $until }.
away-challenger = 🏖️ { $player } está de férias até { $until }, e a partida ficaria esperando.
away-resumed = ⏱️ As férias acabaram. { $player }, é a sua vez, e seu tempo acaba { $when }.
    .untimed = As férias acabaram. { $player }, é a sua vez.
away-no-claim = Seu adversário está de férias até { $until }. Esses dias não contam para a semana de espera.
away-refused = { $left ->
    [0] Você já usou os 30 dias de férias deste ano. Terá novos em 1º de janeiro.
   *[other] Você não tem tantos dias de férias este ano. Restam: { $left }.
}
games-stopped = pausada até { $until }

## Lists

games-own = Suas partidas
    .none = Você ainda não tem partidas aqui. Comece uma com { way-to-start }.
    .hint = A lista tem todas as suas partidas daqui, valendo rating ou não, inclusive contra o computador. Use o número de uma delas em /{ command-replay } ou /{ command-pgn }.
games-other = Partidas de outra pessoa
    .whose = Partidas de { $player }
    .none = Essa pessoa ainda não tem partidas aqui.
    .hint = Use o número de uma partida em /{ command-replay } ou /{ command-pgn }.
games-live = Partidas em andamento
    .none = Ninguém está jogando aqui agora. Comece uma partida com { way-to-start }.
    .hint = Para acompanhar uma, vá ao canal dela e digite /{ command-board }.
games-now = Em andamento
games-past = Encerradas
games-against = contra { $opponent }
games-your-turn = **sua vez**
    .until = **sua vez**, o tempo acaba { $when }
games-their-turn = vez do adversário
games-on-lichess = no Lichess
games-unmet = ainda sem horário
    .agreed = começa { $when }
games-ongoing = em andamento
games-move = lance { $number }
games-won = vitória
games-lost = derrota
games-drawn = empate
games-aborted = cancelada
games-void = anulada
next-game = A partida { $game }, contra { $opponent }, espera por você em { $place }.
    .none = Nenhuma outra partida está esperando seu lance.
games-count = { $count ->
    [1] 1 partida valendo rating
   *[other] { $count } partidas valendo rating
}
leaderboard-title = Ranking
leaderboard-empty = Ninguém tem rating aqui ainda. Use `/{ command-challenge }` com a opção **{ command-challenge-rated }** ativada.
    .variant = Ninguém tem rating nesta variante ainda. Use `/{ command-challenge }`, escolha-a em **{ command-challenge-variant }** e ative **{ command-challenge-rated }**.
season-empty = Ninguém tinha rating neste ranking.
leaderboard-provisional = **Ratings provisórios, sem colocação**
season-title = Ranking final
season-heading = { $name }, encerrada em { $day }
provisional = Um rating com ? é provisório: ele se estabiliza com mais partidas.
profile-title = Histórico de { $player } no xadrez
profile-rating = Rating: **{ $rating }** · { games-count }
    .ranked = { profile-rating } · { $rank }º lugar neste servidor
profile-unrated = Nenhuma partida valendo rating nesta temporada.
    .standard = Nenhuma partida de xadrez comum valendo rating nesta temporada.
profile-variant = { $variant }: **{ $rating }** · { games-count }
    .ranked = { profile-variant } · { $rank }º lugar
profile-placings = Últimos torneios:
profile-record = Contra pessoas, valendo rating ou não: { $tally }
profile-counted = Partidas canceladas e contra o computador não entram na conta.
profile-head-to-head = { $asker } contra esta pessoa: { $tally }
tally = { $wins ->
    [1] 1 vitória
   *[other] { $wins } vitórias
}, { $draws ->
    [1] 1 empate
   *[other] { $draws } empates
}, { $losses ->
    [1] 1 derrota
   *[other] { $losses } derrotas
}
alt-rating-chart = Um gráfico do rating, que foi de { $first } para { $last }.

## Tournaments

command-tournament = torneio
    .about = Organize um torneio que eu conduzo do começo ao fim
command-tournament-create = criar
    .about = Crie um torneio neste canal
command-tournament-create-name = nome
    .about = O nome do torneio
command-tournament-create-format = formato
    .about = Arena ou suíço para até 256, todos contra todos para 20, mata-mata para 128
command-tournament-create-time = tempo
    .about = Minutos e acréscimo, como 10+5, ou dias por lance, como 3d
command-tournament-create-rounds = rodadas
    .about = Quantas rodadas terá o suíço. Em todos contra todos ou por equipes, 2 dá turno e returno
command-tournament-create-starts = início
    .about = Ex.: "em 2h", "19:00 BRT" ou um timestamp do Discord. Por padrão, ao apertar { button-start }
command-tournament-create-variant = variante
    .about = { command-challenge-variant.about }
command-tournament-create-rated = valendo
    .about = Se as partidas mudam o rating dos jogadores
command-tournament-create-duration = duração
    .about = Quanto dura uma arena, de 1m a 6h. Por padrão, uma hora
command-tournament-create-round-days = dias-por-rodada
    .about = Cria uma temporada: cada dupla tem esse número de dias para marcar um horário e jogar
command-tournament-create-teams = equipes
    .about = Para um match por equipes: dois nomes separados por vírgula, como Vermelhos, Azuis
command-tournament-create-position = posição
    .about = Toda partida começa dela: FEN, link com a posição ou lances como 1. e4 e5 2. f4
command-tournament-create-on = { command-challenge-on }
    .about = { command-challenge-on.about }
command-tournament-create-repeat = repetir
    .about = Repita o torneio todo dia, semana ou mês, no mesmo horário
command-tournament-create-entry = só-para
    .about = Só este cargo pode participar
command-tournament-create-ping = mencionar
    .about = Um cargo a avisar dez minutos antes do início
command-tournament-create-prize = prêmio
    .about = Um cargo que passa a cada novo vencedor
command-tournament-standings = classificação
    .about = Veja a classificação, com a tabela cruzada ou o chaveamento
command-tournament-standings-tournament = torneio
    .about = Qual torneio. Por padrão, o deste canal, se só houver um aberto
command-tournament-export = exportar
    .about = Receba o relatório no formato da FIDE e todas as partidas em PGN
command-tournament-export-tournament = torneio
    .about = { command-tournament-standings-tournament.about }
command-tournament-next = próxima
    .about = Abra a próxima rodada agora
command-tournament-next-tournament = torneio
    .about = { command-tournament-standings-tournament.about }
command-tournament-cancel = cancelar
    .about = Cancele o torneio agora mesmo
command-tournament-cancel-tournament = torneio
    .about = { command-tournament-standings-tournament.about }
command-tournament-add = inscrever
    .about = Inscreva alguém no torneio. A pessoa é avisada e pode sair
command-tournament-add-player = jogador
    .about = Quem
command-tournament-add-tournament = torneio
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove = remover
    .about = Tire alguém do torneio
command-tournament-remove-tournament = torneio
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove-player = jogador
    .about = Quem. A pessoa não poderá entrar de novo
command-tournament-result = resultado
    .about = Defina ou corrija o resultado de uma partida do torneio
command-tournament-result-game = partida
    .about = O número da partida, que está na mensagem da rodada
command-tournament-result-score = placar
    .about = 1-0, 0-1 ou 1/2; +/- ou -/+ para W.O.; 0-0 se ninguém pontua

choice-swiss = Suíço
choice-round-robin = Todos contra todos
choice-knockout = Mata-mata
choice-arena = Arena
choice-team-match = Match por equipes
button-join = Participar
button-leave = Sair
button-end-season = Encerrar a temporada
button-here = Estou aqui
button-propose-time = Propor um horário
button-withdraw-times = Retirar
button-start = Iniciar
button-standings = Classificação
button-more-games = Mais partidas
button-pause = Pausar
button-my-game = Minha partida

tournament-format = { $format ->
    [team-match] { choice-team-match }
    [round-robin] { choice-round-robin }
    [league] Liga
    [arena] { choice-arena }
    [knockout] { choice-knockout }
   *[swiss] { choice-swiss }
}
tournament-rounds = { $count ->
    [1] 1 rodada
   *[other] { $count } rodadas
}
tournament-players = { $count ->
    [1] 1 jogador
   *[other] { $count } jogadores
}
tournament-organiser = Organizado por { $player }
tournament-footer = Torneio { $number }
tournament-nobody = Ninguém entrou ainda. Aperte **{ button-join }** para jogar.
tournament-more = … e mais { $count }
tournament-starts = Começa { $when }: { $time }.
tournament-waits = Começa quando a organização ou a moderação apertar **{ button-start }**.
tournament-playing = A rodada { $round } está em andamento.
tournament-league = Já foram abertas as rodadas até a { $round }ª. Várias são jogadas ao mesmo tempo.
tournament-late = Ainda dá para entrar.
tournament-on-lichess = As partidas são jogadas no Lichess, com contas vinculadas por `/{ command-link }`.
tournament-double = Turno e returno
tournament-round-days = Em cada rodada, cada dupla tem { $days } para marcar um horário e jogar.
tournament-position = Toda partida começa de `{ $fen }`
    .opening = Abertura: **{ $opening }**
tournament-out = fora
tournament-withdrawn = saiu
tournament-expelled = inscrição removida
tournament-no-games = nenhuma partida jogada
tournament-absent = { $player }, você perdeu duas partidas seguidas por W.O., então tirei você de { $name }. Se já voltou, aperte **{ button-join }** para continuar jogando.
tournament-over = O torneio terminou.
    .no-pairing = Terminou mais cedo, após { tournament-rounds }: não havia mais emparceiramento válido.
    .no-threads = Terminou mais cedo, porque o Discord não criou os tópicos das partidas.
    .too-few = Não aconteceu, porque menos de duas pessoas entraram.
    .never-started = Não aconteceu, porque ninguém o iniciou em 30 dias.
    .cancelled = O torneio foi cancelado.
    .no-games = Terminou. Nenhuma partida foi jogada, então não há vencedor.
    .missed = Não aconteceu, porque eu estava fora do ar na hora do início.
tournament-ended = { $name } · { $state }
tournament-podium = 🏆 { $name } chegou ao fim. Parabéns!
    .no-final = 🏆 { $name } chegou ao fim. A final não foi jogada, então não há vencedor.
    .no-winner = 🏆 { $name } chegou ao fim. Quem ficou em primeiro foi removido, então não há vencedor.
tournament-final = Classificação final
tournament-legend = { $format ->
    [knockout] Os números pequenos são a ordem dos cabeças de chave. + e − indicam W.O.
    [round-robin] Cada coluna é o adversário com aquele número. + e − indicam W.O. Desempates: confronto direto, vitórias e Sonneborn-Berger.
   *[swiss] Cada coluna é uma rodada, e o número pequeno é o adversário. + e − indicam bye ou W.O. Desempates: Buchholz com corte do pior resultado, Buchholz, Sonneborn-Berger e vitórias.
}
tournament-tie-breaks = Os valores aparecem entre parênteses, depois dos pontos.
crosstable-points = Pts
alt-crosstable = Uma tabela cruzada com os resultados e os pontos de cada jogador.
alt-bracket = Um chaveamento que mostra quem enfrenta quem, e quem avançou.

arena-scoring = A vitória vale 2 pontos e o empate, 1. Depois de duas vitórias seguidas, valem o dobro 🔥
arena-playing = Termina { $when } ({ $time }). Você pode entrar ou pausar quando quiser.
arena-tables-wait = ⏳ Algumas partidas esperam uma mesa. Eu marco os jogadores na hora, e nenhum relógio corre antes disso.
arena-record = venceu { $wins } de { $games }
arena-is-paused = em pausa
arena-legend = O desempate é por mais vitórias e depois por menos partidas.
arena-overtime = As partidas em andamento vão até o fim, mas não valem mais pontos.
arena-overtime-board = ⏹️ A arena já terminou. Esta partida não vale pontos nela.
arena-joined = Você está em { $name }. Sempre que você e um adversário estiverem livres, eu marco você na sua mesa. Para descansar, aperte **{ button-pause }**.
arena-paused = Você está em pausa em { $name } e mantém seus pontos. Aperte **{ button-join }** para voltar a jogar.
arena-game-goes-on = Sua partida na { $place } continua.
arena-missed = { $player }, você faltou a uma partida, então coloquei você em pausa em { $name }. Aperte **{ button-join }** quando voltar.
arena-export = { $name }: as partidas terminadas. Uma arena não tem rodadas, então não há relatório da FIDE.
    .no-games = { $name }: nenhuma partida terminou ainda.

choice-daily = Diário
choice-weekly = Semanal
choice-monthly = Mensal
button-series = Série
button-stop-series = Parar de repetir
series-number = Nº { $number }
series-rhythm =
    .daily = Todo dia
    .weekly = Toda semana
    .monthly = Todo mês
    .stopped = Não se repete mais
series-so-far = A série até agora
    .none = A tabela começa quando um torneio desta série for jogado.
    .legend = Os pontos de cada pessoa em todos os torneios da série, e quantos venceu dos que jogou.
series-record = venceu { $wins } de { $played }
series-end = 🔁 A série { $name } terminou, e não haverá outro torneio.
    .deserted = 🔁 Encerrei a série { $name }, porque ninguém participou { $count } vezes seguidas. `/{ command-tournament } { command-tournament-create }` começa outra.
ruling-series-stop = 🔁 { $by } encerrou a série { $name }. O torneio que está aberto é o último.
series-goes-on = 🔁 Só esta data foi cancelada, e a série continua. Para encerrá-la, aperte **{ button-series }** no próximo cartão e depois **{ button-stop-series }**.
ruling-addition = { $player }, { $by } inscreveu você em { $name }. Se não quiser jogar, aperte **{ button-leave }**.
    .team = Você joga por { $team }. Dá para trocar de equipe até o início, no cartão do match.
tournament-entry = Só para { $role }
tournament-prize = Quem vencer ganha { $role }
    .won = 🎖️ { $role } vai para { $count ->
        [1] quem venceu
       *[other] os { $count } vencedores
    }.
    .checking = Estou perguntando ao Discord se posso dar esse prêmio.
tournament-reminder = ⏰ { $name } começa { $when } ({ $time }).
    .open = 📣 As inscrições para { $name } estão abertas.
refused-series =
    .start = Uma série segue o calendário, então informe também **{ command-tournament-create-starts }**, como `sexta 19:00 BRT`.
    .stopped = Esta série já foi encerrada.
refused-entry = Este torneio é só para quem tem o cargo { $role }.
    .already = { $player } já está neste torneio.
    .removed = Depois da remoção, { $player } não pode voltar a este torneio.
    .themselves = { $player } saiu deste torneio ou desativou os desafios, então só pode entrar por conta própria.
    .cannot-play = { $player } não pode jogar aqui. É preciso ser uma pessoa deste servidor que possa escrever nos tópicos deste canal.

round = Rodada { $round }
    .of = Rodada { $round } de { $length }
    .quarter-finals = Quartas de final
    .semi-finals = Semifinais
    .final = Final
round-next = A rodada { $round } começa { $when }.
round-free = Sem partida nesta rodada: { $players }.
    .bye = { $players }, você tem um bye nesta rodada: não joga e ganha um ponto.
    .through = Direto para a próxima rodada, com bye: { $players }.
    .reserves = Na reserva nesta rodada: { $players }.
round-footer = O primeiro nome joga de brancas. Cada link leva à mesa da partida.
round-directions = ➡️ { $player }, sua próxima partida é na { $place }.
table-lost = { $players }: a mesa de vocês foi trancada ou excluída, então a partida { $game } foi cancelada e não conta.
table-reopened = Há uma partida em andamento aqui, então reabri esta mesa.
round-forfeit = { $score } (W.O.)
round-walkover = W.O., vale quando as { winner } comparecerem a uma partida
round-unplayed = não jogada
round-replay = nova partida
round-decider = decisiva
round-no-threads = ⚠️ O Discord não me deixa criar o tópico de uma partida, ou pôr o tabuleiro nele. Vou continuar tentando por um tempo. Um admin pode conferir se tenho { $permissions } aqui e se ainda cabem tópicos no servidor.
round-threads-wait = ⏳ As partidas sem link aguardam o tópico, o que pode levar cinco minutos no Discord. Aí eu marco os jogadores, e nenhum relógio corre antes disso.
round-dropped = A rodada { $round } não foi jogada.
decision-won = { winner } vencem
decision-drawn = Empate
decision-unplayed = Ninguém pontua

tournament-joined = Você entrou em { $name }. A cada partida, eu marco você no tópico dela.
    .late = Você entrou em { $name }, a partir da próxima rodada. A cada partida, eu marco você no tópico dela.
    .no-round = Você voltou para { $name }. Não há mais rodadas para você, mas suas partidas ainda abertas continuam.
tournament-left = Você saiu de { $name }.
    .late = Você saiu de { $name }. Seus resultados ficam, e uma partida em que os dois lados já jogaram continua. Se houver outra já emparceirada, você a perde por W.O.
    .back = Para voltar, aperte **{ button-join }**.
tournament-leave-question = Sair de { $name }? Seus resultados ficam, e uma partida em que os dois lados já jogaram continua.
    .games = Você perderia por W.O. { $count ->
        [one] **{ $count } partida**
       *[other] **{ $count } partidas**
    }.
    .rounds = Você também perde cada rodada que começar enquanto estiver fora.
tournament-here = Anotei que você está aqui. Se o adversário não jogar, o ponto é seu.
    .over = A partida já terminou, e o último tabuleiro mostra o resultado.
    .to-move = Anotei que você está aqui. Agora faça seu primeiro lance, ou você perde por W.O. se o adversário comparecer.
    .lichess = Anotei que você está aqui. Agora abra o link do Lichess. Se o adversário não comparecer, o ponto é seu.
tournament-own-game = Sua partida é na { $place }.
    .waits = Sua partida espera uma mesa. Eu marco você lá.
    .none = Você não tem partida agora.
tournament-opening = Estou fazendo o emparceiramento de { $name }.
tournament-posted = Pronto. Publiquei em { $place }.
tournament-export = { $name }: o relatório FIDE das rodadas concluídas e as partidas encerradas.
    .no-games = { $name }: o relatório FIDE. Nenhuma partida terminou ainda.
    .alt = Os registros de um torneio
    .no-files = Para enviar os arquivos, preciso de **{ permission-attach-files }** neste canal.

team-join = Aperte o nome de uma equipe para jogar por ela. Os tabuleiros seguem o rating.
team-joined = Você joga por { $team } em { $name }. Eu marco você a cada partida. Dá para trocar de equipe até o início.
team-reserves = Na reserva de { $team }: { $players }
team-in-reserve = Você está na reserva de { $team }. Eu marco você se surgir um tabuleiro.
team-leaving = Você não tem tabuleiro, então não perde nada por W.O.
    .replaced = Um reserva assume cada partida sua em que os dois lados ainda não jogaram.
team-result = 🏆 { $name } terminou, com vitória de { $team }. Parabéns!
    .drawn = 🤝 { $name } terminou empatado.
team-empty = Não aconteceu porque uma equipe ficou sem jogadores.

meeting-step = { $players }, combinem um horário para a partida: apertem **{ button-propose-time }**.
    .proposed = { $players }, { $player } propôs um horário. Aceite ou proponha outro.
    .withdrawn = { $players }, { $player } retirou a proposta.
    .agreed = { $players }, a partida está marcada: { $time }. Eu lembro vocês.
    .reminder = ⏰ { $players }, um lembrete: a partida ainda não tem horário marcado.
    .soon = ⏰ { $players }, um lembrete: a partida é { $when }. Eu chamo vocês na hora.
    .due = 🔔 { $players }, é hora da partida. Apertem **{ button-here }**. A espera termina { $when }.
    .here = { $players }, { $player } está aqui. Aperte **{ button-here }** para começar a partida agora.
    .waited = { $players }, no horário marcado só { $player } apareceu. Vocês podem marcar outro enquanto houver prazo.
    .missed = { $players }, ninguém apareceu no horário marcado. Vocês podem marcar outro enquanto houver prazo.
    .unreachable = { $players }, eu estava fora do ar no horário marcado. Isso não conta contra ninguém. Marquem outro, por favor.
    .holiday = 🏖️ { $players }, { $player } está de férias até { $time }, então estendi o prazo de vocês.
    .called-off = 🏖️ { $players }, { $player } está de férias até { $time }. O horário marcado foi cancelado, o que conta contra quem se ausentou, e estendi o prazo de vocês.
    .back = { $players }, { $player } voltou mais cedo. O prazo só é estendido pelos dias de férias usados.
    .replaced = { $players }, { $player } entrou como reserva, com o prazo que resta. Marquem um horário: apertem **{ button-propose-time }**.
    .moved = { $players }, a mesa de vocês sumiu, então vocês continuam aqui. Os horários e o prazo continuam valendo.
    .lapsed = { $players }, a partida não começou no Lichess. Apertem **{ button-here }** para um link novo, ou marquem outro horário.
meeting-agreed = 📅 Marcado: { $time }
meeting-proposal = { $player } propõe:
meeting-waits = 👋 { $player } está aqui e espera até { $time }.
meeting-deadline = ⏳ Prazo para começar: { $time }
meeting-stakes = Se não for jogada, o ponto vai para quem tentou marcá-la. Por enquanto, para ninguém.
    .one = Se não for jogada, o ponto vai para quem fez mais para marcá-la. Por enquanto, para { $player }.
    .both = Os dois tentaram marcá-la. Se não for jogada, cada um recebe meio ponto.
    .seed = Os dois tentaram marcá-la. Se não for jogada, avança o melhor cabeça de chave. Uma final ficaria sem vencedor.
    .agreed = Se só um aparecer e a partida não for jogada, o ponto é de quem apareceu.
meeting-footer = Começa assim que os dois apertarem { button-here }
meeting-pick = Que dia é bom para você?

    Mostro os horários em **{ $zone }**, onde agora são { $there }. Seu relógio marca { $own }. Se for diferente, escolha antes o seu fuso ou defina-o com `/{ command-settings } { command-settings-zone }`.
    .hour = **{ $day }**: a que hora, em { $zone }? Os minutos vêm depois.
    .quarter = Aperte um horário para propô-lo. Onde diz { $there }, seu relógio vai marcar { $own }.
    .too-late = Não resta horário antes do prazo. Vocês dois ainda podem apertar **{ button-here }**.
meeting-menu = Escolha um dia
    .hour = Escolha uma hora
    .zone = Mudar o fuso: que horas são aí?
meeting-proposed = Você propôs { $time }, e eu avisei seu adversário. Dá para oferecer até três horários de uma vez.
refused-meeting = Esta partida ainda não começou. Ela começa quando os dois apertarem **{ button-here }**.
    .begun = Esta partida já começou.
    .time = Esse horário já passou ou está perto demais do prazo. Escolha outro.
    .twice = Esse horário já foi proposto ou marcado.
    .gone = Esse horário não está mais disponível. Aperte **{ button-propose-time }**, ou **{ button-here }** se puder jogar agora.
    .own = Essa proposta é sua. Quem deve aceitá-la é o adversário.
    .withdraw = Você não tem proposta para retirar. Para recusar a do adversário, proponha outro horário.
    .here = Anotei que você está aqui, até { $time }. A partida começa se o adversário chegar até lá.

refused-name = Escolha um nome com 1 a { $limit } caracteres.
refused-tournament-no-clock = Um torneio precisa de relógio, senão uma partida pode atrasar todo mundo. Informe um tempo como `10+5` ou `3d`.
refused-tournament-rounds = Este formato tem quantas rodadas precisar, então deixe **{ command-tournament-create-rounds }** de fora.
    .twice = Em todos contra todos ou por equipes, **{ command-tournament-create-rounds }** diz quantas vezes cada dupla se enfrenta: 1, ou 2 para uma partida com cada cor.
refused-round-days = **{ command-tournament-create-round-days }** é para partidas jogadas de uma vez. Informe um ritmo como `45+45`, ou deixe de fora em partidas por correspondência.
refused-rated-position = Partidas a partir de uma posição própria não valem rating. Deixe de fora **{ command-tournament-create-rated }** ou **{ command-tournament-create-position }**.
refused-teams = Um match por equipes precisa de **{ command-tournament-create-teams }**: dois nomes diferentes de até { $limit } caracteres, separados por vírgula, como `Vermelhos, Azuis`.
    .format = Só o formato **{ choice-team-match }** tem equipes. Escolha-o ou deixe **{ command-tournament-create-teams }** de fora.
    .empty = Cada equipe precisa de pelo menos um jogador.
refused-arena-duration = Uma arena dura de um minuto a seis horas. Escreva como `45m` ou `2h`.
refused-arena-only = Só uma arena aceita **{ command-tournament-create-duration }**. Os outros formatos acabam com a última partida, então deixe isso de fora.
refused-arena-rounds = Uma arena não tem rodadas. Ela emparceira quem estiver livre durante toda a sua **{ command-tournament-create-duration }**.
refused-arena-days = Uma arena acaba em poucas horas, então precisa de um relógio em minutos, como `3+2`.
refused-arena-game = Essa partida não conta na arena: não começou ou ainda estava em andamento no encerramento.
refused-tournament-start = Não entendi esse horário de início. Escreva algo como `em 2h`, `19:00 BRT`, `amanhã 19:00 Sao_Paulo` ou `2027-01-08 19:00 UTC-3`, ou cole um timestamp do Discord.
    .no-zone = Não sei qual é o seu fuso horário, então termine com um que eu conheça, como em `19:00 BRT`, `19:00 UTC-4` ou `19:00 America/Sao_Paulo`. Ou escreva algo como `em 2h`.
    .unknown-zone = Não entendi o final desse horário. Se for um fuso horário, escreva como em `19:00 BRT`, `19:00 UTC-4` ou `19:00 Sao_Paulo`. Se não for, tire essa parte.
    .range = Informe um só horário, não um intervalo. Um fuso se escreve como `19:00 UTC-3`.
    .midnight = Meia-noite pode ser o começo ou o fim desse dia. Escreva `0:00` ou `23:59`.
    .hour-or-span = Isso pode ser um horário ou um prazo. Escreva `às 9h` ou `em 9h`.
    .past = Esse horário já passou. Escolha um mais tarde.
    .too-far = Um torneio pode começar daqui a 90 dias, no máximo.
refused-tournament-start-zone = Um admin pode definir o fuso do servidor com `/{ command-server-settings } { command-server-settings-zone }`.
refused-tournament-not-in-channel = Cada partida ganha um tópico, então crie o torneio em um canal de texto comum.
refused-tournament-may-not-post = Só quem pode escrever neste canal pode fazer um torneio aqui.
refused-tournament-may-not-play = As partidas são jogadas em tópicos, e você não pode escrever nos deste canal. Um admin pode dar a você **{ permission-send-messages-in-threads }**.
refused-tournament-missing = Para fazer um torneio aqui, preciso de { $permissions }. Um admin pode liberar isso neste canal.
refused-tournament-too-many = Você já tem { $limit } torneios abertos. Termine um deles, ou use `/{ command-tournament } { command-tournament-cancel }`.
refused-tournament-none-here = Este canal ainda não teve torneio. Vá ao canal do que você procura, ou crie um com `/{ command-tournament } { command-tournament-create }`.
refused-tournament-several = Este canal tem vários torneios abertos. Diga qual em **{ command-tournament-standings-tournament }**:
refused-tournament-no-such-tournament = Não conheço esse torneio. Escolha uma das sugestões, ou informe o número que está no cartão dele. Se ele acontece em outro canal, pergunte lá.
refused-tournament-not-organiser = Só a organização do torneio ou a moderação pode fazer isso.
refused-tournament-already-in = Você já está participando.
refused-tournament-not-in = Você não está neste torneio.
refused-tournament-no-such-entrant = Essa pessoa não está neste torneio.
refused-tournament-removed = Removeram você deste torneio, então não dá para entrar de novo.
refused-tournament-full = Este torneio está lotado: o formato aceita até { $limit } jogadores.
refused-tournament-entry-closed = Não dá mais para entrar. O suíço aceita inscrições até a última rodada, e a arena, até o fim.
refused-tournament-too-few = Um torneio precisa de pelo menos duas pessoas. Se você também vai jogar, aperte **{ button-join }**.
refused-tournament-started = Este torneio já começou.
refused-tournament-not-started = Este torneio ainda não teve nenhuma rodada. Para começar agora, a organização pode apertar **{ button-start }**.
refused-tournament-over = Este torneio já terminou. `/{ command-tournament } { command-tournament-standings } { command-tournament-standings-tournament }:#{ $number }` mostra como ficou.
refused-tournament-round-goes-on = Ainda há partidas desta rodada em andamento. Para decidir uma delas, use `/{ command-tournament } { command-tournament-result }`.
refused-tournament-last-round = A última rodada já começou.
refused-tournament-no-such-game = Essa partida não é de nenhum torneio. Na mensagem da rodada, cada linha começa com o número da partida.
refused-tournament-bad-score = Não entendi esse placar. Use `1-0`, `0-1` ou `1/2`; `+/-` ou `-/+` para W.O.; ou `0-0` se ninguém pontua.
refused-tournament-bracket-moved-on = O mata-mata já avançou, então essa partida não pode mais receber esse resultado.
refused-tournament-own-rated-game = Essa partida é sua, vale rating e ainda não acabou. Jogue até o fim, ou peça a outra pessoa da moderação.
refused-tournament-no-abort = Uma partida de torneio não pode ser cancelada. Você pode propor `/{ command-draw }`, ou então `/{ command-resign }`.
refused-tournament-no-takeback = Em torneio não se volta lance.

## Moderators

command-mod = mod
    .about = Ferramentas da moderação para o ranking
command-mod-void = anular
    .about = Anule uma partida encerrada e devolva os pontos
command-mod-void-game = partida
    .about = O número da partida
command-mod-bar = suspender
    .about = Deixe alguém fora das partidas valendo rating, dos torneios e do ranking
command-mod-bar-player = jogador
    .about = Quem
command-mod-bar-days = dias
    .about = Por quantos dias. Por padrão, até a suspensão ser retirada
command-mod-bar-refund = devolver
    .about = Devolva aos adversários recentes os pontos que perderam, e avise-os
command-mod-unbar = liberar
    .about = Retire uma suspensão
command-mod-unbar-player = jogador
    .about = De quem
command-mod-season = temporada
    .about = Encerre a temporada: publique e guarde o ranking, e reinicie os ratings. Eu pergunto antes
command-mod-season-name = nome
    .about = O nome da temporada que termina
command-mod-season-keep-ratings = manter-ratings
    .about = Levar o rating de todos para a próxima temporada
command-mod-report = relatório
    .about = Compare as últimas partidas valendo rating de alguém com as de outros do mesmo nível
command-mod-report-player = jogador
    .about = De quem
command-mod-stats = estatísticas
    .about = Um gráfico semanal das partidas, dos jogadores e dos problemas do servidor

ruling-void = ⚖️ { $by } anulou a partida { $game }, jogada por { $players }.
    .nameless = ⚖️ { $by } anulou a partida { $game }.
    .points = Os pontos de rating foram devolvidos.
    .tournament = O resultado no torneio fica, a menos que seja alterado com `/{ command-tournament } { command-tournament-result }`.
    .refunded = { $player } já recebeu de volta os pontos perdidos, então só muda o rating do adversário.
board-refunded = devolvidos
ruling-bar = ⚖️ { $by } suspendeu { $player } das partidas valendo rating, dos torneios e do ranking, { $until }.
    .unrated = A partida { $game } continua, mas não vale mais rating.
    .refund = Os adversários recuperaram os pontos que perderam em { report-games } dos últimos { $days } dias.
    .no-refund = Não há nada a devolver aos adversários dos últimos { $days } dias.
ruling-refund = ⚖️ { $by } devolveu os pontos perdidos contra uma pessoa que agora está suspensa:
bar-until = até { $day }
bar-lasting = até a moderação liberar
ruling-unbar = ⚖️ { $by } retirou a suspensão de { $player }.
ruling-season = 🏁 { $by } encerrou a temporada. O rating de todos recomeça, e esta tabela fica guardada em `/{ command-leaderboard } { command-leaderboard-season }`.
    .kept = 🏁 { $by } encerrou a temporada. O rating de todos continua como está, e esta tabela fica guardada em `/{ command-leaderboard } { command-leaderboard-season }`.
never-mind = Nada mudou.
season-question = Encerrar a temporada e guardar a tabela como { $name }?
    .wiped = **O rating de todos recomeça**, e não dá para desfazer. Para mantê-lo, ative **{ command-mod-season-keep-ratings }**.
    .kept = Os ratings continuam como estão.
    .done = A temporada foi encerrada.
ruling-correction = ⚖️ { $by } definiu o resultado da partida { $game } em { $name }: **{ $score }** · { $meaning }
ruling-removal = ⚖️ { $by } removeu { $player } de { $name }.
ruling-cancellation = { $by } cancelou { $name }. As partidas em que os dois lados já jogaram podem ir até o fim.

report = As últimas partidas valendo rating de { $player }
    .none = { $player } não terminou nenhuma partida valendo rating ultimamente, então não há o que mostrar.
    .caution = **Isto não prova nada.** Quem joga limpo também tem dias ótimos, partidas curtas pontuam alto e o rating pode estar atrasado. Veja as partidas e converse com a pessoa.
    .unfinished = Algumas partidas ainda estão sem precisão. Peça de novo, e eu analiso mais.
    .legend = O tempo é o de um lance típico. Metade dos lances fica no intervalo entre parênteses.
report-progress = Estou analisando as partidas do relatório: { $number } de { $count }. Pode levar alguns minutos.
report-rating = O rating de { $player }: { $rating }
report-others = Os outros são jogadores daqui com rating de { $ratings }.
    .none = Ninguém mais com rating parecido jogou aqui ultimamente, então não há com o que comparar.
    .row = Os outros: { $value }
report-accuracy = Precisão
    .game = **{ $percent }%**
    .mean = **{ $percent }%** em { report-games }
report-times = Tempo por lance em { $control }
    .pace = { $median } s por lance ({ $low }–{ $high })
report-games = { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
report-moves = { $count ->
    [1] 1 lance
   *[other] { $count } lances
}
stats = Este servidor, semana a semana
    .latest = { $what }: **{ $now }** nesta semana, { $before } na passada
    .legend = A semana começa na segunda ({ $zone }). Uma partida conta na semana em que começou, mesmo contra o computador.
    .alt = Os números de cada semana, desde a de { $day } até esta.
    .day-format = %d/%m
stats-games = Partidas
stats-players = Jogadores
stats-puzzles = Problemas resolvidos

refused-not-moderator = Só a moderação pode fazer isso: quem pode gerenciar mensagens, canais ou o servidor, ou colocar membros de castigo.
refused-not-an-organiser = Neste servidor, só { $role } e a moderação podem organizar torneios e partidas coletivas. Peça a uma dessas pessoas.
refused-barred = { $player } cumpre suspensão das partidas valendo rating e dos torneios daqui, { $until }. As amistosas continuam liberadas.
refused-season-ended = Essa temporada já foi encerrada.
refused-void-too-soon = Essa partida ainda não acabou. Para interrompê-la, use `/{ command-abort }` no canal dela.
refused-void-on-lichess = Essa partida é no Lichess e ainda não acabou. Para que ela não conte aqui, aperte **{ button-call-off }** abaixo do link dela.
refused-nothing-to-void = Essa partida não conta no histórico de ninguém, então não há o que anular. Ela foi cancelada, decidida por W.O., jogada contra o computador ou já anulada.
refused-not-barred = Essa pessoa não está suspensa.
refused-nobody-ranked = Ninguém tem rating ainda, então não há temporada para encerrar.
refused-no-such-season = Não conheço essa temporada. Escolha uma das sugestões.

## Accounts

command-link = vincular
    .about = Vincule sua conta do Lichess ou do chess.com, ou veja suas contas vinculadas
command-link-site = site
    .about = Onde fica a conta
command-link-username = usuário
    .about = Seu nome nesse site
button-link-check = Verificar
button-unlink = Desvincular
link-code = Para provar que a conta { $name } no { $site } é sua, coloque este código no seu perfil:
    .lichess = [Edite seu perfil](<{ $link }>), cole o código em **Localização** ou **Biografia**, salve e aperte **{ button-link-check }**.
    .chesscom = [Edite seu perfil](<{ $link }>), cole o código em **Localização**, salve e aperte **{ button-link-check }**.
    .terms = O código expira { $when }. Depois de vincular, o nome e os ratings da conta aparecem aqui no seu `/{ command-profile }`.
link-done = ✅ Sua conta do { $site } está vinculada. Você já pode tirar o código do perfil.
link-undone = Sua conta do { $site } não está mais vinculada, e os cargos que vinham dela saem também.
link-list = Suas contas vinculadas:
    .none = Você não tem nenhuma conta vinculada aqui.
    .how = Para vincular uma, use `/{ command-link }` com **{ command-link-site }** e **{ command-link-username }**.
    .refreshed = Atualizo os ratings uma vez por dia.
    .pick = Para vincular outra, escolha o site abaixo.
link-account =
    .unrated = ainda sem rating
    .closed = encerrada ou renomeada
    .marked = O { $site } marcou esta conta por violar as regras, então ela não dá nenhum cargo.
    .unsettled = Esta conta não tem rating estável em blitz, rápidas nem clássicas, então ainda não dá nenhum cargo.
link-speed =
    .bullet = Bullet { $rating }
    .blitz = Blitz { $rating }
    .rapid = Rápidas { $rating }
    .classical = Clássicas { $rating }
    .correspondence = Correspondência { $rating }
link-refused =
    .incomplete = Para vincular uma conta, preciso de **{ command-link-site }** e **{ command-link-username }**.
    .name = Isso não é um nome de usuário. Ele só tem letras, números, `_` e `-`, como no fim do endereço do seu perfil.
    .unknown = O { $site } não tem nenhuma conta chamada { $name }. Confira a grafia e se você escolheu o site certo.
    .closed = Essa conta do { $site } está encerrada, então não dá para vincular.
    .taken = Outra pessoa vinculou essa conta do { $site } aqui, e precisa desvinculá-la antes.
    .expired = Esse código expirou, ou já foi usado ou substituído. Peça outro com `/{ command-link }`.
    .lichess = Não achei o código no seu perfil do Lichess. Confira se ele está salvo em **Localização** ou **Biografia** e aperte **{ button-link-check }** de novo. O Lichess esconde os dois campos das contas que silenciou.
    .chesscom = Não achei o código no seu perfil do chess.com. Confira se ele está salvo em **Localização** e aperte **{ button-link-check }** de novo. O chess.com pode levar até 12 horas para me mostrar uma mudança.
profile-start = A primeira partida valendo rating começa em **{ $rating }**, pela conta vinculada.

## Roles by strength

command-roles = cargos
    .about = Dê cargos aos membros conforme o rating
command-roles-add = adicionar
    .about = Dê um cargo a quem alcançar um rating
command-roles-add-role = cargo
    .about = O cargo que vou dar
command-roles-add-rating = rating
    .about = O menor rating que dá direito a ele
command-roles-add-by = por
    .about = Qual rating conta. Por padrão, o deste servidor
command-roles-remove = remover
    .about = Pare de dar um cargo e tire-o de quem o conquistou
command-roles-remove-role = cargo
    .about = O cargo que vou parar de dar
command-roles-list = lista
    .about = Veja os cargos que eu dou e o que me impede de dá-los
choice-this-server = Este servidor
choice-lichess = Lichess
choice-chesscom = chess.com
roles-title = Cargos por nível
roles-rung = { $role } a partir de { $rating }
roles-rule = De cada lista, o membro tem o cargo mais alto que alcança, e fica com ele até cair mais de { $margin } pontos abaixo.
    .here = O rating deste servidor conta quando se estabiliza e perde o ?.
    .there = No Lichess e no chess.com, conta o melhor rating estável de blitz, rápidas e clássicas. Os membros vinculam suas contas com `/{ command-link }`.
roles-none = Não dou nenhum cargo aqui. Adicione um com `/{ command-roles } { command-roles-add }`.
roles-added = Estou dando { $role } a todos que o alcançam. Em um servidor grande, isso demora um pouco.
roles-removed = Não dou mais { $role }, e estou tirando o cargo de quem o conquistou.
roles-alert = Até isso ser resolvido, alguns membros ficam sem o cargo que conquistaram. Com `/{ command-roles } { command-roles-list }`, eu tento de novo.
roles-trouble =
    .permission = Para dar cargos, preciso da permissão **Gerenciar cargos**. Um admin pode concedê-la por este link: <{ $link }>
    .above = Não posso dar nem tirar { $role }, porque ele não está abaixo do meu cargo mais alto. Em **Configurações do servidor → Cargos**, arraste o meu para cima dele.
    .powerful = Não vou dar { $role }: ele tem permissões de moderação, que não se ganham no xadrez. Tire-as do cargo, ou use outro.
    .managed = Ninguém pode dar esse cargo: ele já é de todos, ou o Discord o gerencia para uma integração.
    .deleted = Esse cargo não existe mais.
    .two-factor = Não posso dar cargos, porque este servidor exige autenticação de dois fatores. Quem me hospeda precisa ativá-la na própria conta do Discord.
roles-refused =
    .not-manager = Só quem tem a permissão **Gerenciar cargos** pode fazer isso.
    .above-you = Você não poderia dar { $role } à mão, então não pode passá-lo para mim. É preciso ter **Gerenciar cargos** no servidor inteiro e um cargo mais alto.
    .taken = { $role } já tem esse rating. Escolha outro, ou remova esse cargo antes.
    .too-many = Cuido de no máximo { $limit } cargos por nível em um servidor. Remova um antes.
    .unknown = Eu não dou { $role }. `/{ command-roles } { command-roles-list }` mostra os cargos que eu dou.

## Records

fen-intro = A posição da partida { $game }:
pgn-intro = Os lances da partida { $game }.
pgn-lichess = Abrir esta partida no tabuleiro de análise do Lichess
pgn-too-long = A partida não cabe em uma mensagem. Para enviá-la como arquivo, preciso de **{ permission-attach-files }** neste canal.

## Puzzles

command-puzzle = problema
    .about = Receba um problema que só você vê
command-puzzle-from = origem
    .about = Qualquer problema do seu nível, ou um lance que você deixou passar em uma partida analisada
command-puzzle-theme = tema
    .about = O tema tático que você quer treinar. Por padrão, qualquer um
command-puzzle-rating = dificuldade
    .about = A dificuldade, como 1500. Por padrão, a do seu nível
choice-mate = Mate
choice-fork = Garfo
choice-pin = Cravada
choice-skewer = Espeto
choice-discovered-attack = Ataque descoberto
choice-hanging-piece = Peça pendurada
choice-sacrifice = Sacrifício
choice-defence = Defesa
choice-endgame = Final
choice-promotion = Promoção
command-solve = resolver
    .about = Faça um lance no seu problema
command-solve-move = lance
    .about = Por exemplo Dh7, Cf3 ou g1f3
puzzle-task-mate = { side.title } jogam e dão mate em { $moves }
puzzle-task-best = { side.title } jogam: encontre o melhor lance
puzzle-title-solved = Resolvido!
puzzle-title-revealed = A solução
puzzle-set = O adversário jogou { $move }. E agora?
puzzle-right = ✅ { $move } está certo! A resposta é { $reply }. Continue.
puzzle-wrong = Não é { $move }: há um lance melhor. Tente de novo!
puzzle-solved = 🎉 { $move } está certo. Mandou bem!
puzzle-solved-aided = ✅ { $move } está certo. Resolva um de primeira, sem dica, e seu rating sobe.
puzzle-revealed = É assim que termina. Quem sabe no próximo!
puzzle-done = Você já passou por este.
puzzle-hint-piece = 💡 Observe { piece.definite } de { $square }.
puzzle-hint-move = 💡 Jogue **{ $move }**.
puzzle-standing = Seu rating de problemas: { $rating } · Sequência: **{ $streak }**
    .early = Estou descobrindo seu nível: seu rating sai no problema { $puzzle }. Sequência: **{ $streak }**
    .provisional = O ? indica que ele ainda está se ajustando, por isso varia bastante.
puzzle-record = Problemas: rating **{ $rating }**, total resolvido: { $solved }, melhor sequência: { $streak }
    .early = Problemas: ainda sem rating, total resolvido: { $solved }, melhor sequência: { $streak }
puzzle-footer = Aperte { button-move }, ou digite /{ command-solve } e seu lance.
puzzle-footer-done = Problema { $id } · rating { $rating }
puzzle-themes = Temas: { $themes }
puzzle-wish = Sua escolha: { $wish }
    .rating = dificuldade perto de { $rating }
puzzle-fen = FEN: `{ $fen }`
    .start = FEN inicial: `{ $fen }`
puzzle-button-hint = Dica
puzzle-button-solution = Solução
puzzle-button-next = Próximo problema
puzzle-refused-none = Você não tem nenhum problema aberto. Peça um com `/{ command-puzzle }`.
puzzle-refused-old = Esse tabuleiro é de um momento anterior do problema. `/{ command-puzzle }` mostra onde você está agora.
puzzle-refused-no-hint = Não tenho dica para dar agora. Comece um `/{ command-puzzle }`, ou jogue contra o `/{ command-computer }`.
puzzle-refused-theme = Não tenho nenhum problema com esse tema. Escolha outro, ou não informe nenhum.
puzzle-refused-wish = Os problemas das suas partidas não têm tema nem dificuldade. Tire essas opções, ou tire **{ command-puzzle-from }**.
puzzle-refused-season = O ranking de problemas é semanal e não tem temporadas. Tire **{ command-leaderboard-season }**.
puzzle-suggest-none = Nenhum problema aberto: use /{ command-puzzle }
solvers-title = Problemas resolvidos nesta semana
solvers-empty = Ninguém resolveu um problema nesta semana. Comece você, com `/{ command-puzzle }`!
solvers-score = resolvidos: { $solved } · o mais difícil: { $rating }
solvers-footer = Só contam os problemas resolvidos de primeira e sem dica. A semana recomeça na segunda-feira.
drill = Posição de uma partida analisada: aqui um lance claramente melhor passou batido.
    .failed = Amanhã eu trago este de volta.
refused-no-drill = Ainda não há problemas tirados das suas partidas. Use `/{ command-review }` em uma que você jogou aqui: cada lance claramente melhor que você deixou passar vira um problema.
    .yet = Você está em dia! O próximo volta { $when }. Para ter novos, use `/{ command-review }` em outra partida.

## The daily puzzle

command-daily-puzzle = problema-do-dia
    .about = Veja, configure ou desative o problema publicado todo dia para todo mundo
command-daily-puzzle-channel = canal
    .about = Onde publicar. Por padrão, aqui
command-daily-puzzle-at = horário
    .about = A hora do dia, como 9:00 ou 19:30. Por padrão, 12:00
command-daily-puzzle-zone = fuso
    .about = Seu fuso horário ou cidade, como America/Sao_Paulo. Por padrão, o do servidor ou UTC
command-daily-puzzle-level = nível
    .about = A dificuldade dos problemas. Por padrão, nível médio
command-daily-puzzle-ping = mencionar
    .about = Um cargo para mencionar em cada publicação
choice-easy = Fácil
choice-medium = Médio
choice-hard = Difícil

button-solve = Resolver
button-post-now = Publicar agora
button-stop-pinging = Parar de mencionar
button-stop = Desativar
daily = 🧩 Problema do dia nº { $number }
daily-played = O último lance foi **{ $move }**.
daily-solvers = { $count ->
    [0] Ninguém resolveu ainda.
    [1] 1 pessoa já resolveu.
   *[other] { $count } pessoas já resolveram.
}
daily-firsts = Os primeiros, sem dica nem erro:
daily-streak = Sequência: **{ $streak }**
daily-previous = Solução do problema anterior ({ $count ->
    [0] ninguém acertou
    [1] 1 pessoa acertou
   *[other] { $count } pessoas acertaram
}): **{ $moves }**
daily-footer = Só você vê seus lances. A solução sai na próxima publicação.
daily-on = O problema do dia sai em { $place }, no horário **{ $at }** ({ $zone }). O próximo, no seu fuso: { $next }.
daily-level = Nível: **{ $level }**, com dificuldade de { $least } a { $most }.
daily-ping = Cada publicação menciona { $role }.
daily-others = Outros canais têm o seu. Para mudar ou desativar um deles, escolha-o em **{ command-daily-puzzle-channel }**:
daily-off = Não há problema do dia em { $place }. Para ativar, use `/{ command-daily-puzzle }` e informe o **{ command-daily-puzzle-channel }**, ou o **{ command-daily-puzzle-at }** e o **{ command-daily-puzzle-zone }**.
daily-refused = ⚠️ Não consigo publicar lá. Preciso de { $permissions } naquele canal.
daily-trial = 🧩 Estou verificando se posso publicar problemas aqui.
refused-hour = Não entendi esse horário. Escreva algo como `9:00` ou `19:30`.
refused-zone = Não conheço esse fuso horário. Escolha uma das sugestões, ou escreva algo como `Manaus`, `BRT` ou `UTC-3`.
refused-daily-may-not-post = Você não pode escrever naquele canal, então não vou publicar lá por você. Escolha um em que possa.
refused-may-not-ping = Você não pode mencionar { $role } lá, então não vou fazer isso por você. Escolha um cargo que qualquer pessoa possa mencionar.
refused-cannot-ping = Não tenho permissão para mencionar { $role }. Nas configurações desse cargo, permita que qualquer pessoa o mencione, e peça de novo.
refused-ping-everyone = Eu não menciono todo mundo. Escolha um cargo para quem quer o aviso.
suggest-time = ainda não entendi como horário
    .clock = meus relógios não têm esse tipo de tempo
    .zone = termine com um fuso que eu conheça
refused-daily-past = O dia deste problema já passou. O problema do dia mais recente tem seu próprio botão, e há outros em `/{ command-puzzle }`.
refused-daily-too-soon = O problema de hoje já foi publicado. Outro pode sair { $when }.

## Vote games. In the other messages of such a game, the channel is a player named `vote-team`.

command-vote-game = partida-coletiva
    .about = Ponha o canal inteiro para jogar uma partida, votando em cada lance
command-vote-game-opponent = adversário
    .about = Quem enfrenta o canal, e pode ser você. Por padrão, o computador
command-vote-game-level = nível
    .about = O do computador, de 1 a 8. Por padrão, 4
command-vote-game-color = cor
    .about = A cor do canal. Se você não escolher, será sorteada
command-vote-game-time = tempo
    .about = De cada votação, de 15s a 3d. Por padrão, 1 minuto
command-vote-game-variant = variante
    .about = { command-challenge-variant.about }

button-vote-draw = Votar no empate
vote-team = Equipe do Canal
vote-start = Este canal joga de { side } contra { $opponent }. Pessoal, votem no primeiro lance!
vote-now = Votem no próximo lance!
    .check = Xeque! Votem no próximo lance!
vote-footer = Para votar em segredo, aperte { button-move } ou digite /{ command-move }
vote-state = 🗳️ { $count ->
    [0] Ninguém votou ainda.
    [1] 1 pessoa já votou.
   *[other] { $count } pessoas já votaram.
} A votação fecha { $when }.
vote-extended = ⏳ A votação não decidiu nada, então dei mais tempo. { $count ->
    [0] É a última chance, senão a partida acaba.
   *[other] Posso fazer isso mais uma vez.
}
vote-resumed = ⏱️ Fiquei fora do ar, e a votação parou. Agora ela fecha { $when }.
vote-cast = Seu voto: **{ $choice }**. Dá para mudar até o fim da votação, { $when }.
    .motion = Para isso, é preciso mais da metade dos votos, e pelo menos dois.
vote-choice-draw = Empate
vote-choice-resign = Desistir
vote-draw-offered = { $player } propõe empate ao canal. Se a maioria votar no empate, ele é aceito; se sair um lance, é recusado.
vote-result = Votação do lance { $number }: { $count ->
    [1] 1 votante
   *[other] { $count } votantes
}
vote-line = **{ $choice }** · { $count } ({ $percent }%)
vote-more = …e mais { $count }
vote-tie = Entre lances com o mesmo número de votos, ganha o que foi proposto primeiro.
vote-deserted = Três votações seguidas terminaram sem nenhum lance para jogar.
refused-by-vote = Você joga na equipe do canal, então nada aqui depende só de você. Vote com `/{ command-move }`, `/{ command-draw }` ou `/{ command-resign }`. A moderação pode `/{ command-abort }` a partida.
refused-vote-closed = Esta votação acabou de fechar. Espere o próximo tabuleiro.
refused-draw-vote = O canal propôs empate há pouco, então ainda não pode propor de novo. Vote em um lance.
refused-vote-takeback = Em partida coletiva não se volta lance.
refused-vote-hint = Não há dicas em uma partida coletiva.
refused-vote-needs-posts = Em uma partida coletiva eu publico os tabuleiros por conta própria, então preciso de { $permissions } aqui. Um admin pode liberar isso.
refused-vote-time = O tempo de cada votação vai de 15 segundos a 3 dias, como `45s`, `5m`, `12h` ou `1d`.

## Diagrams and questions

command-diagram = diagrama
    .about = Publique uma posição, com setas e legenda, ou pergunte a todos o que jogariam
command-diagram-position = posição
    .about = Um FEN ou só a primeira parte dele, um link com a posição, ou os lances desde o início
command-diagram-arrows = setas
    .about = Como g1f3 d8g5. Com R na frente, a seta fica vermelha, e com B, cinza
command-diagram-squares = casas
    .about = Casas a marcar, como e4 d5. Com R na frente, a casa fica vermelha
command-diagram-caption = legenda
    .about = Algumas palavras para acompanhar
command-diagram-side = lado
    .about = O lado que fica embaixo. A vez também é dele, se a posição não disser outra coisa
command-diagram-ask = perguntar
    .about = Perguntar "O que você jogaria?". As respostas ficam em segredo até você revelar
command-diagram-variant = variante
    .about = As regras da posição, se o FEN não as indicar

button-answer = Responder
button-reveal = Revelar
button-change-answer = Mudar resposta
question = { $player } pergunta: **O que você jogaria?**
question-answers = { $count ->
    [0] Ninguém respondeu ainda.
    [1] 1 pessoa já respondeu.
   *[other] { $count } pessoas já responderam.
}
question-footer = As respostas ficam em segredo até serem reveladas, e então aparecem sem nomes.
    .revealed = Quanto mais grossa a seta, mais gente escolheu o lance.
question-answered = Sua resposta: **{ $move }**. Dá para mudar até as respostas serem reveladas.
refused-no-position = Não achei uma posição aí. Informe um FEN como `4k3/8/8/8/8/8/4P3/4K3 w`, ou lances como `1. e4 e5 2. Cf3`.
refused-arrow = Não entendi { $word } como seta. Escreva onde cada uma começa e termina, como `g1f3 d8g5`.
refused-square = Não entendi { $word } como casa. Escreva assim: `e4 d5`.
refused-many-arrows = Um diagrama pode ter até { $limit } setas.
refused-caption = Essa legenda é longa demais: o limite é de { $limit } caracteres.
refused-nothing-to-ask = Essa posição não tem lance legal, então não há o que perguntar.
refused-question-gone = Esta pergunta foi encerrada. Guardo cada uma por { $days } dias, no máximo.
refused-question-revealed = As respostas já foram reveladas, então não dá mais para responder nem mudar.
refused-no-answers = Ninguém respondeu ainda, então não há o que revelar.
refused-others-question = Só { $player }, que fez a pergunta, ou a moderação pode revelar as respostas.
refused-others-presentation = { $player } está apresentando esta partida, e só quem apresenta mexe neste tabuleiro.

## The picker

picker-piece = Qual peça você quer mover?
picker-piece-check = Você está em xeque! Qual peça vai salvar seu rei?
picker-square = Para onde vai { piece.definite } de { $square }?
picker-which = Qual { piece } você quer mover?
picker-drop = Colocar { $piece }
picker-drop-square = Onde você quer colocar { piece.definite }?
picker-drop-file = Em qual coluna você quer colocar { piece.definite }?
picker-capture = Capturar em { $square }
picker-kingside = Roque pequeno
picker-queenside = Roque grande
picker-promotion = Seu peão vai virar qual peça?
picker-taken = Capturada
picker-done = Você jogou **{ $move }**.

## Premoves

premove-single = Pré-lance: **{ $move }**. Vou jogá-lo assim que o adversário jogar, se ainda for possível.
premove-line = Pré-lances: **{ $moves }**. Vou jogar suas respostas enquanto o adversário seguir esta linha.
premove-tree = Anotado. Vou jogar suas respostas enquanto seu adversário seguir uma destas linhas:
premove-others = Também anotado:
premove-otherwise = { $move } depois de qualquer outro lance
premove-two-answers = Essas linhas dão duas respostas ao mesmo lance. Entre parênteses, comece com outro lance do adversário, como em `c5 Cf3 (e5 Cc3)`.
premove-too-many = Você pode anotar até { $limit } linhas. Cancele alguma antes.
premove-none = Você não tem pré-lance. Enquanto o adversário pensa, informe um lance em `/{ command-premove }`.
premove-cancelled = Seu pré-lance foi cancelado.
premove-dropped = Seu pré-lance não serve depois de **{ $move }**, então foi descartado. É a sua vez.
premove-taken-back = Um lance foi desfeito, então descartei seu pré-lance.
premove-own-turn = É a sua vez, então não há o que esperar. Jogue com `/{ command-move }`.
premove-unreadable = Não entendi isso como lance. Informe um lance só, ou pares com o lance do adversário e a sua resposta.
premove-never-fits = Esse lance não seria possível depois de nenhum lance do adversário. Se for uma linha, comece pelo lance dele.
premove-ambiguous = Isso pode ser mais de um lance. Escreva onde a peça está e para onde vai, como `b1d2`, e, se for promoção, qual peça o peão vira.
premove-in-line = O { $place }º lance dessa linha é ilegal ou ambíguo naquele ponto. A linha começa com o lance do adversário, e cada lance é uma palavra só.
premove-no-answer = Essa linha termina com um lance do adversário. Acrescente a sua resposta.
premove-too-long = Uma linha pode ter até { $limit } lances de cada lado.

## Settings

settings = Valem neste servidor ou chat. Para mudar alguma, use /{ command-settings } com a opção correspondente.
    .title = Suas configurações
server-settings = Com o idioma em { choice-automatic }, a partida usa o idioma dos jogadores, se for o mesmo, ou então o do servidor.
    .title = Configurações deste servidor
setting-language = Idioma: **{ $value }**
setting-theme = Tabuleiro: **{ $value }**
setting-orientation = Orientação: **{ $value }**
setting-pings = Avisos na sua vez: **{ $value }**
setting-text-mode = Modo texto: **{ $value }**
setting-notation = Letras das peças: **{ $value }** ({ $letters })
setting-chat-moves = Lances digitados no chat: **{ $value }**
setting-challenges = Receber desafios: **{ $value }**
setting-threads = Um tópico para cada partida: **{ $value }**
setting-remove-boards = Apagar tabuleiros antigos: **{ $value }**
setting-rated = Partidas valem rating por padrão: **{ $value }**
setting-zone = Fuso horário: **{ $value }**
setting-organisers = Organizam torneios e partidas coletivas: { $role } e a moderação
    .anyone = Organizam torneios e partidas coletivas: **todos**
setting-on = sim
setting-off = não

## Refusals

refused-own-challenge = Não dá para aceitar o próprio desafio nem se desafiar. Você precisa de outra pessoa para jogar.
refused-bot-challenged = Outros bots não aceitam desafios. Escolha uma pessoa, ou jogue contra o `/{ command-computer }`.
refused-nobody-to-challenge = Ninguém mais vê este chat. Jogue aqui contra o `/{ command-computer }`, ou use `/{ command-challenge }` no canal de um servidor.
refused-already-ended = A partida acabaria antes de começar. { $reason }. Escolha outra posição.
refused-challenge-gone = Este desafio já foi respondido ou expirou. Use `/{ command-challenge }` para fazer outro.
refused-challenge-for-other = Este desafio é para { $player }. Use `/{ command-challenge }` para começar uma partida sua.
refused-open-challenge = Só quem desafiou ou a moderação pode cancelar. Se você não quer jogar, é só deixar para outra pessoa.
refused-challenge-pending = Já existe um desafio entre vocês, em { $place }. Responda ou cancele esse primeiro.
refused-challenges-off = { $player } desativou os desafios. Sem indicar adversário, `/{ command-challenge }` fica aberto a todos, inclusive a essa pessoa.
refused-no-game = Não há partida neste canal. Comece uma com { way-to-start }, ou procure as suas em `/{ command-games }`.
refused-no-such-game = Essa partida não existe aqui. `/{ command-games }` lista as suas, com os números.
refused-lost-game = Esse botão é de uma partida que eu não tenho mais. `/{ command-games }` lista as suas.
refused-game-over = Esta partida já terminou. Comece outra com { way-to-start }.
refused-onlooker = Você não está jogando esta partida. Fique à vontade para assistir, ou comece a sua com `/{ command-challenge }`.
refused-gave-up = Você desistiu desta partida. Ela só continua aberta para que o adversário possa comparecer e ficar com o ponto.
refused-playing-elsewhere = Você não está jogando aqui. { $count ->
    [1] Sua partida está
   *[other] Suas partidas estão
} em { $places }. `/{ command-games }` lista também as encerradas.
refused-not-your-turn = Ainda não é a sua vez. Espere { $player } jogar.
refused-old-board = A partida já avançou desde este tabuleiro. Aperte **{ button-move }** no mais recente, ou use `/{ command-board }` para vê-lo.
refused-external-apps = Ninguém mais veria seus lances aqui: você não tem a permissão **Usar aplicativos externos**. Peça a um administrador que a conceda ou me adicione ao servidor, ou jogue em um chat em grupo.
refused-not-admin = Só quem tem a permissão **Gerenciar servidor** pode mudar isso. As suas opções ficam em `/{ command-settings }`.
refused-too-late-to-abort = Os dois lados já jogaram, então não dá mais para cancelar. Você pode propor `/{ command-draw }`, ou então `/{ command-resign }`.
refused-already-offered = Você já { $kind ->
    [takeback] pediu para voltar o lance
   *[draw] propôs empate
}. Espere a resposta do adversário.
refused-offer-too-soon = { $kind ->
    [takeback] Seu último pedido para voltar um lance foi recusado
   *[draw] Sua última proposta de empate foi recusada
}. Você pode tentar de novo { $moves ->
    [1] depois de mais um lance
   *[other] daqui a { $moves } lances
}.
refused-time-unreadable = Não entendi esse tempo. Escreva os minutos e os segundos de acréscimo por lance, como `10+5`, ou os dias por lance, como `3d`.
refused-time-range = Uma partida pode ter de 15 segundos a 3 horas para cada lado, mais até 180 segundos por lance, ou de 1 a 14 dias por lance.
refused-time-mixed = Os dois lados precisam do mesmo tipo de tempo: minutos, como `2+0/10+5`, ou dias, como `1d/3d`.
refused-time-periods = Isso parece um tempo para um número de lances, o que meus relógios não têm. Informe um só tempo para a partida toda, como `90+30`. Uma vantagem se escreve como `40+0/90+30`.
refused-time-per-move = Meus relógios só dão um tempo por lance em dias inteiros, como `1d`. Para uma partida mais rápida, informe um tempo para a partida toda mais segundos por lance, como `1+30`.
refused-rated-handicap = Uma partida com vantagem, ou com tempos diferentes para cada lado, é sempre amistosa. Tire a opção **{ command-challenge-rated }**.
refused-odds-and-fen = A vantagem só vale na posição inicial de sempre. Tire uma das opções: **{ command-challenge-odds }** ou **{ command-challenge-fen }**.
refused-odds-in-variant = Só dá para jogar sem uma peça no xadrez comum e no Xadrez960. Tire a opção **{ command-challenge-odds }**. Para equilibrar, dê a cada lado seu próprio **{ command-challenge-time }**, como `2+0/10+5`.
refused-unratable = Uma partida que começa de uma posição personalizada não pode valer rating. Tire uma das opções: **{ command-challenge-rated }** ou **{ command-challenge-fen }**.
refused-rated-as-guest = Aqui sou só convidado, então as partidas são amistosas. Elas só valem rating nos servidores que me adicionaram.
refused-rematch-pending = A revanche já foi proposta, ou já está começando.
refused-opponent-gone = Seu adversário saiu do clube. Use `/{ command-challenge }` para achar outro.
refused-time-up = O tempo acabou agora mesmo, então a partida terminou.
refused-clock-decides = Esta partida tem relógio, então não há o que reivindicar. Ela termina sozinha se o tempo de alguém acabar.
refused-claim-own-turn = É a sua vez. Você só pode reivindicar a vitória quando o adversário passar uma semana sem jogar.
refused-claim-too-soon = Você pode reivindicar a vitória quando o adversário completar uma semana sem jogar. Esse prazo vence { $when }.
refused-rated-takeback = Em partida valendo rating não se volta lance. Segue o jogo!
refused-nothing-to-take-back = Você ainda não tem lance para voltar.
refused-rematch-past = Você já começou outra partida aqui depois dessa. Veja com `/{ command-board }`.
refused-rematch-started = A revanche já existe: é a partida { $game }, em { $place }.
refused-draw-on-offer = Seu adversário já propôs empate. Se quiser, aperte **{ button-accept }** abaixo da proposta, ou use `/{ command-draw }`.
refused-too-often = É muita coisa em pouco tempo. Tente de novo em { $seconds ->
    [1] 1 segundo
   *[other] { $seconds } segundos
}.
refused-own-offer = Esta proposta é sua. Espere a resposta do adversário.
refused-offer-gone = Esta proposta não vale mais. Você pode fazer outra.
refused-outdated = Não conheço esse comando ou botão. Espere um pouco e tente de novo, ou veja `/{ command-help }`.

no-thread = Não consigo criar um tópico para esta partida: { $reason } Ainda dá para jogar sem tópico, em um canal sem partida.
no-thread-busy = Este canal já tem uma partida, e não consigo criar um tópico para outra: { $reason } Você também pode esperar essa partida acabar, ou usar outro canal.
no-thread-permission = um admin precisa me dar { $permissions } aqui.
no-thread-here = o Discord não permite tópicos neste tipo de canal.
no-thread-too-often = o Discord quer que eu espere um pouco antes de criar outro.
no-thread-too-many = este servidor chegou ao limite de tópicos abertos do Discord.

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-create-public-threads = Criar tópicos públicos
permission-attach-files = Anexar arquivos
permission-embed-links = Inserir links

fen-unreadable = Não consigo ler esse FEN: { $cause } Um FEN é assim: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = ele tem mais de { $limit } caracteres.
fen-rank-count = ele precisa de 8 fileiras separadas por `/`, e tem { $count }.
fen-rank-width = a fileira { $rank } não soma 8 casas.
fen-piece = { $letter } não é uma peça. As letras são as do inglês: K, Q, R, B, N e P.
fen-turn = o lado que joga deve ser `w` ou `b`.
fen-castling = os direitos de roque devem ser letras como `KQkq`, ou `-`.
fen-en-passant = o campo do en passant deve ser uma casa, ou `-`.
fen-counters = ele deve terminar com dois números inteiros até 65535, sem nada depois.
fen-pockets = as reservas devem ser letras como `[QNpp]`, sem nenhum rei.
fen-checks = os xeques são contados como `3+2` (os que faltam) ou `+0+1` (os dados).
fen-other-variant = Essa posição é da variante { $variant }. Escolha essa variante ou me dê outra posição.
fen-maybe-horde = Se for uma partida de { choice-horde }, escolha essa variante.
fen-link-empty = Esse link não traz a posição escrita nele. Abra a posição no tabuleiro de análise do site, copie o **FEN** e mande para mim.
fen-link-moves = Esse link traz lances, e não uma posição. Abra-o, vá até a posição que você quer, copie o **FEN** e mande para mim.
fen-impossible = Nenhuma partida chega a essa posição: { $cause } Corrija o FEN e tente de novo.
impossible-kings = as { side } precisam ter exatamente um rei.
impossible-pawn = há um peão em { $square }, mas peões nunca ficam na primeira nem na última fileira.
impossible-material = as { side } têm mais peças do que teriam promovendo os oito peões.
impossible-waiting-in-check = as { side } estão em xeque, mas a vez é do outro lado.
impossible-check = nenhum lance daria todos esses xeques de uma vez.
impossible-castling = as { side } têm direito ao roque, mas o rei ou a torre não está na casa inicial.
impossible-too-many = ela tem mais peças do que esta variante tem no início.
impossible-horde-king = as brancas têm rei, mas a horda não tem.
impossible-race-pawn = há um peão em { $square }, mas a { choice-racing-kings } não tem peões.
impossible-race-check = um rei está em xeque, mas na { choice-racing-kings } não se pode dar xeque.
impossible-en-passant = ela permite en passant em { $square }, mas nenhum peão pode ter acabado de passar por essa casa.

## Replay

command-replay = rever
    .about = Reveja uma partida daqui, de um link de partida ou estudo, de um arquivo PGN ou colada como texto
    .without-sites = Reveja lance a lance uma partida deste servidor, de um arquivo PGN ou colada como texto
command-replay-game = partida
    .about = O número ou o link da partida. Sem ele, vale a última deste canal
command-replay-file = arquivo
    .about = Um arquivo PGN com uma ou várias partidas, ou um zip com esses arquivos
command-replay-moves = lances
    .about = Um PGN colado, ou só os lances: 1. e4 e5 2. Cf3

command-replay-message = Rever
command-share = compartilhar
    .about = Publique uma partida terminada como GIF, com um tópico para conversar
command-share-game = { command-replay-game }
    .about = O número ou o link da partida. Sem ele, vale a sua última partida
    .without-sites = O número da partida. Sem ele, vale a sua última partida

share-step-through = Ver lance a lance
share-kept = Disponível por { $days } dias
share-gone = Uma partida compartilhada fica por { $days } dias, a menos que outras mais novas tomem o lugar dela (guardo { $games } por pessoa) ou quem a compartilhou apague os próprios dados.
share-follows = Aí vai a sua partida.
share-no-thread = Compartilhei a partida. Para abrir um tópico para ela, preciso de { $permissions } neste canal. Um admin pode liberar isso.
share-no-game = Você ainda não tem uma partida terminada para compartilhar. Jogue uma, ou me diga o número ou o link de uma partida.
    .without-sites = Você ainda não tem uma partida terminada para compartilhar. Jogue uma, ou me diga o número de uma partida.
share-too-soon = Essa partida ainda está em andamento. Compartilhe quando ela terminar.
share-no-moves = Essa partida não tem lances. Para publicar uma posição, use `/{ command-diagram }`.
share-whole-study = Esse estudo tem vários capítulos. Mande o link de um capítulo, ou abra o estudo com `/{ command-replay }` e aperte **{ replay-share }** ou **{ replay-present }**.

replay-variations = Entrar em uma variante
replay-instead-of = Em vez de { $played }
replay-other-moves = Outros lances aqui: { $moves }
replay-in-variation = ↳ Na variante { $first }
replay-variation-cut = Esta variante está incompleta. { $cause }
replay-to-main-line = Voltar à linha principal
replay-to-parent-line = Voltar à linha anterior
replay-study = Este estudo tem { $chapters } capítulos
replay-choose-chapter = Escolha um capítulo
replay-empty-link = Não encontro lances nem posições nesse link.
replay-no-chess = Não achei xadrez nessa mensagem. Procuro o link de uma partida, lances, um FEN ou um arquivo PGN.
replay-unfetchable = Não consigo buscar essa partida, mas você pode trazê-la para mim.
replay-not-on-lichess = O Lichess não tem nenhuma partida nesse link. Veja se ele está inteiro e com as maiúsculas certas.
replay-study-withheld = O Lichess não me entrega esse estudo. Ele pode ser privado, ter sido apagado ou não permitir exportação. Se você conseguir baixar o **PGN**, anexe em **{ command-replay-file }**.
replay-in-play = Essa partida ainda está em andamento no Lichess. Por jogo limpo, só a abro depois que terminar.
replay-no-account = O chess.com só me entrega partidas por jogador. Se ela é sua, vincule sua conta com `/{ command-link }` e tente de novo. Se não:
replay-not-recent = Ela não está entre as suas partidas terminadas dos últimos { $months } meses no chess.com, e não consigo procurar outras. Uma que acabou agora pode demorar a aparecer. Para abrir já:
replay-no-game-there = Esse link não leva a uma partida que eu consiga abrir.

replay-first = Início
replay-last = Fim
replay-gif = GIF
replay-share = Compartilhar
replay-present = Apresentar
replay-presented = { $player } está apresentando uma partida.
replay-open = Rever esta partida
replay-all-games = Todas as partidas
replay-jump = Ir para um lance
replay-start = Posição inicial
replay-unnamed = { side.title }
replay-shared = { $player } compartilhou uma partida.
replay-gif-alt = Um tabuleiro de xadrez animado que mostra a partida inteira.
replay-kept = Disponível por { $hours } horas
replay-footer = { $games ->
    [1] { replay-kept }
   *[other] Partida { $game } de { $games } · { replay-kept }
}
replay-contents = Escolha qual você quer rever.
    .title = Este arquivo tem { $games } partidas
replay-choose = Escolha uma partida
replay-jump-page = Ir para outras partidas
replay-range = Partidas { $first } a { $last }
replay-more-flaws = Há mais partidas marcadas com ⚠️. Escolha uma para ver o que há de errado.

replay-several-sources = Mande só uma destas coisas: o número de uma partida, um arquivo ou os lances.
replay-no-moves = Não achei nenhum lance aí. Cole um PGN, ou lances como `1. e4 e5 2. Cf3`.
replay-link =
    .lichess = Na página da partida no Lichess, abra **Compartilhar & exportar** abaixo do tabuleiro de análise e copie o **PGN**. Cole em **{ command-replay-moves }**, ou anexe em **{ command-replay-file }**.
    .chess-com = Na página da partida no chess.com, aperte **Compartilhar**, escolha **PGN** e copie. Cole em **{ command-replay-moves }**, ou anexe em **{ command-replay-file }**.
    .other = Não consigo buscar partidas nesse site. Procure no site como compartilhar, exportar ou baixar a partida em **PGN**. Cole em **{ command-replay-moves }**, ou anexe em **{ command-replay-file }**.
replay-download = Não consegui baixar esse arquivo do Discord. Anexe de novo, por favor.
replay-too-large = Esse arquivo é grande demais: leio até { $limit } MB. Salve só as partidas que você quer em um arquivo menor.
replay-too-many = Esse arquivo tem partidas demais: leio até { $limit }. Salve só as que você quer em um arquivo menor.
replay-no-game = Não achei nenhuma partida de xadrez nesse arquivo. Preciso de PGN: texto simples com lances como `1. e4 e5 2. Cf3`. Qualquer site ou programa de xadrez salva nesse formato.
replay-not-text = Esse arquivo não é texto simples, ou está em UTF-16 sem BOM. Preciso de PGN salvo como UTF-8.
replay-garbled-moves = Esse arquivo não está em UTF-8, então não consigo ler com certeza as letras dos lances. Salve como UTF-8 e anexe de novo, ou cole os lances.
replay-zip-too-large = Descompactado, esse zip fica grande demais: leio até { $limit } MB de PGN. Anexe só as partidas que você quer.
replay-zip-too-full = Esse zip tem arquivos demais: o limite é { $limit }. Anexe só as partidas que você quer.
replay-zip-encrypted = Esse zip tem senha. Descompacte e anexe o próprio arquivo PGN.
replay-zip-damaged = Esse zip está corrompido ou incompleto. Baixe de novo, ou anexe o próprio arquivo PGN.
replay-zip-method = Esse zip foi compactado de um jeito que eu não sei abrir. Descompacte e anexe o próprio arquivo PGN.
replay-zip-without-pgn = Esse zip não tem nenhum arquivo terminado em `.pgn`. Se for a base de dados de um programa de xadrez, salve as partidas em PGN por lá.
replay-gone = Essa partida expirou: guardo arquivos, lances colados e o conteúdo de links por { $hours } horas, e no máximo { $files } por pessoa. Abra de novo com `/{ command-replay }`.
replay-others = Só uma partida desse arquivo foi compartilhada. O resto fica com quem o anexou.
replay-mend = Se conseguir corrigir isso, mande a partida de novo.
replay-open-or-mend = Posso abrir a partida até esse ponto. Para ver tudo, corrija isso e mande de novo.
replay-up-to = Abrir até ali
replay-cut-short = Esta partida está incompleta. { $cause }
replay-dropped-castling = O arquivo permite um roque com o rei ou a torre fora da casa inicial. Ignorei essa parte.
replay-gif-too-long = Esta partida é longa demais para um GIF: o limite é de { $limit } lances. Ainda dá para vê-la lance a lance.
replay-no-files = Para enviar um GIF, preciso de **{ permission-attach-files }** neste canal. Um admin pode liberar isso.
replay-busy = Estou ocupado com outros arquivos e GIFs agora. Tente de novo em um minuto.
replay-no-room = Meu disco está quase cheio, então não posso guardar arquivos agora. As partidas seguem normalmente.

flaw = Partida { $game }: { $cause }
flaw-comment = Um comentário abre com `{ "{" }` e nunca fecha com `{ "}" }`.
flaw-comment-end = Um comentário fecha com `{ "}" }`, mas não abre com `{ "{" }`.
flaw-brackets = Os parênteses das variantes não fecham direito.
flaw-too-deep = As variantes têm mais de { $limit } níveis, uma dentro da outra.
flaw-too-long = Ela tem mais de { $limit } lances, que é o máximo que eu leio.
flaw-variant = Esta é a variante { $variant }. Só conheço o xadrez comum e as variantes do Lichess.
flaw-no-start = A variante { $variant } começa de uma posição própria, e a partida não tem a tag FEN que a informa.
flaw-number = O arquivo indica o lance { $found } onde deveria vir o lance { $due }. Pode haver lances faltando ou repetidos ali, ou o começo de outra partida.
flaw-first-number = Ela começa no lance { $found }. Preciso dos lances anteriores, ou do FEN da posição nesse ponto.
flaw-descriptive = { $move } está em notação descritiva, que eu não leio. Preciso de lances como `e4` e `Cf3`.
flaw-letters = As letras das peças servem em mais de um idioma, e em cada um a partida sai diferente. Escreva-as em inglês: K, Q, R, B e N.
flaw-unreadable = Não entendi { $move } como lance.
flaw-null = { $move } é um lance nulo, que passa a vez. O xadrez não permite isso, então não consigo seguir adiante.
flaw-ambiguous = { $move } é ambíguo. As possibilidades são { $moves }.
flaw-after-end = { $move } é ilegal: a partida já terminou em xeque-mate ou afogamento.
    .variant = { $move } é ilegal: a partida já acabou. { $ending }.
flaw-illegal = { $move } é ilegal. Explicação para as { side }: “{ $reason }”

refused-may-not-post = Você não pode escrever neste canal, então não dá para compartilhar aqui. Use um em que você possa.

## Lichess and chess.com. $site is the name of one of them.

site-off = O Lichess e o chess.com estão desativados neste bot.
site-down = Não consigo acessar o { $site } agora. Tente de novo mais tarde.
site-slow = O { $site } está demorando demais para responder. Tente de novo em um minuto.
site-resting = O { $site } me pediu uma pausa. Tente de novo em { $minutes ->
    [one] um minuto
   *[other] { $minutes } minutos
}.
site-busy = Ainda estou esperando o { $site } responder aos seus pedidos anteriores. Tente de novo daqui a pouco.
site-forbidden = O { $site } não me deixa ver isso.
site-garbled = O { $site } enviou uma resposta que não consigo ler. Tente de novo mais tarde.
site-too-large = O { $site } enviou mais do que consigo processar.

lichess-terms = Vocês jogam no Lichess, com as contas vinculadas. O rating de lá não muda.
lichess-suggestion = 💡 Um chat é lento para blitz. Para jogar no Lichess, use `/{ command-challenge }` com **{ command-challenge-on }** em **{ choice-on-lichess }**.
lichess-ready = { $players }, a partida de vocês está pronta no Lichess: { $link }
lichess-delayed = { $players }, o Lichess ainda não me deu um link. Vou continuar tentando por dez minutos e postar o link aqui.
lichess-how = Entrem lá com estas contas. O link expira { $when }, e eu trago os lances e o resultado para cá.
lichess-show-up = 👋 Apertem também **{ button-here }**. O Lichess não me diz quem faltou, então o ponto por W.O. só vai para quem comparecer aqui.
lichess-played = Jogada no Lichess: { $link }
lichess-there = A partida { $game } está sendo jogada no Lichess. Jogue, cancele ou desista por lá: <{ $link }>
    .soon = A partida { $game } será jogada no Lichess. O link ainda não chegou.
lichess-unlinked = Para jogar no Lichess, primeiro vincule sua conta com `/{ command-link }`. Ela não pode estar encerrada nem marcada por violar as regras.
    .other = { $player } não vinculou uma conta do Lichess que possa jogar. Dá para fazer isso com `/{ command-link }`.
lichess-clock = O Lichess não tem esse ritmo. Ele aceita 15, 30, 45 ou 90 segundos ou minutos inteiros, mais até 60 segundos por lance, ou então 1, 2, 3, 5, 7, 10 ou 14 dias.
lichess-two-clocks = No Lichess, os dois jogadores têm o mesmo tempo.
lichess-shuffles = O próprio Lichess sorteia a posição do Xadrez960, então essa partida não pode ter posição nem vantagem.
lichess-computer = O computador só joga aqui, não no Lichess.
lichess-needs-posts = Uma partida no Lichess precisa de um canal de servidor onde eu possa postar o link e o resultado.
lichess-variant-start = O Lichess só joga uma variante a partir da posição inicial dela, então essa partida não pode ter outra posição.

## Faults

fault = Desculpe, algo deu errado do meu lado. Tente de novo. Se você estava fazendo um lance, veja antes se ele foi jogado.
fault-unreadable = Desculpe, o Discord me mandou isso em um formato que não consigo ler, então não fiz nada. Quem me hospeda pode ver o motivo.
fault-not-saved = Desculpe, estou sem acesso aos meus registros agora, então isso não foi salvo. Nada mais se perdeu. Tente de novo daqui a pouco.

## Openings. Each id is made from the beginning of a name in Lichess's list, and the rest of that name stays English.

opening-with-variation = { $family }: { $variation }
opening-alekhine-defense = Defesa Alekhine
opening-amar-opening = Abertura Amar
opening-amazon-attack = Ataque Amazona
opening-amsterdam-attack = Ataque Amsterdã
opening-anderssens-opening = Abertura Anderssen
opening-australian-defense = Defesa Australiana
opening-barnes-defense = Defesa Barnes
opening-barnes-opening = Abertura Barnes
opening-basque-opening = Abertura Basca
opening-benko-gambit = Gambito Benko
opening-benko-gambit-accepted = Gambito Benko Aceito
opening-benko-gambit-declined = Gambito Benko Recusado
opening-benoni-defense = Defesa Benoni
opening-benoni-defense-modern-variation = Defesa Benoni Moderna
opening-benoni-defense-old-benoni = Defesa Benoni Antiga
opening-bird-opening = Abertura Bird
opening-bird-opening-froms-gambit = Abertura Bird: Gambito From
opening-bishops-opening = Abertura do Bispo
opening-bishops-opening-berlin-defense = Abertura do Bispo: Defesa Berlinense
opening-blackmar-diemer-gambit = Gambito Blackmar-Diemer
opening-blackmar-diemer-gambit-accepted = Gambito Blackmar-Diemer Aceito
opening-blackmar-diemer-gambit-declined = Gambito Blackmar-Diemer Recusado
opening-blumenfeld-countergambit = Contragambito Blumenfeld
opening-blumenfeld-countergambit-accepted = Contragambito Blumenfeld Aceito
opening-bogo-indian-defense = Defesa Bogo-Índia
opening-bongcloud-attack = Ataque Bongcloud
opening-borg-defense = Defesa Borg
opening-canard-opening = Abertura Canard
opening-caro-kann-defense = Defesa Caro-Kann
opening-caro-kann-defense-advance-variation = Defesa Caro-Kann: Variante do Avanço
opening-caro-kann-defense-classical-variation = Defesa Caro-Kann: Variante Clássica
opening-caro-kann-defense-exchange-variation = Defesa Caro-Kann: Variante das Trocas
opening-caro-kann-defense-panov-attack = Defesa Caro-Kann: Ataque Panov
opening-carr-defense = Defesa Carr
opening-catalan-opening = Abertura Catalã
opening-center-game = Abertura do Centro
opening-center-game-accepted = Abertura do Centro Aceita
opening-clemenz-opening = Abertura Clemenz
opening-colle-system = Sistema Colle
opening-creepy-crawly-formation = Formação Rastejante
opening-czech-defense = Defesa Tcheca
opening-danish-gambit = Gambito Dinamarquês
opening-danish-gambit-accepted = Gambito Dinamarquês Aceito
opening-danish-gambit-declined = Gambito Dinamarquês Recusado
opening-dory-defense = Defesa Döry
opening-dresden-opening = Abertura Dresden
opening-duras-gambit = Gambito Duras
opening-dutch-defense = Defesa Holandesa
opening-east-indian-defense = Defesa Índia Oriental
opening-elephant-gambit = Gambito do Elefante
opening-english-defense = Defesa Inglesa
opening-english-opening = Abertura Inglesa
opening-english-opening-kings-english-variation = Abertura Inglesa: Siciliana Invertida
opening-english-opening-symmetrical-variation = Abertura Inglesa: Variante Simétrica
opening-english-orangutan = Orangotango Inglês
opening-englund-gambit = Gambito Englund
opening-englund-gambit-declined = Gambito Englund Recusado
opening-formation = Formação
opening-four-knights-game = Abertura dos Quatro Cavalos
opening-four-knights-game-scotch-variation = Abertura dos Quatro Cavalos: Variante Escocesa
opening-four-knights-game-spanish-variation = Abertura dos Quatro Cavalos: Variante Espanhola
opening-french-defense = Defesa Francesa
opening-french-defense-advance-variation = Defesa Francesa: Variante do Avanço
opening-french-defense-classical-variation = Defesa Francesa: Variante Clássica
opening-french-defense-exchange-variation = Defesa Francesa: Variante das Trocas
opening-french-defense-rubinstein-variation = Defesa Francesa: Variante Rubinstein
opening-french-defense-tarrasch-variation = Defesa Francesa: Variante Tarrasch
opening-french-defense-winawer-variation = Defesa Francesa: Variante Winawer
opening-fried-fox-defense = Defesa da Raposa Frita
opening-global-opening = Abertura Global
opening-goldsmith-defense = Defesa Goldsmith
opening-grob-opening = Abertura Grob
opening-grunfeld-defense = Defesa Grünfeld
opening-grunfeld-defense-exchange-variation = Defesa Grünfeld: Variante das Trocas
opening-gunderam-defense = Defesa Gunderam
opening-hippopotamus-defense = Defesa Hipopótamo
opening-horwitz-defense = Defesa Horwitz
opening-hungarian-opening = Abertura Húngara
opening-indian-defense = Defesa Índia
opening-indian-defense-budapest-gambit = Gambito Budapeste
opening-irish-gambit = Gambito Irlandês
opening-italian-game = Abertura Italiana
opening-italian-game-classical-variation = Abertura Italiana: Variante Clássica
opening-italian-game-evans-gambit = Abertura Italiana: Gambito Evans
opening-italian-game-giuoco-pianissimo = Abertura Italiana: Giuoco Pianissimo
opening-italian-game-giuoco-piano = Abertura Italiana: Giuoco Piano
opening-italian-game-hungarian-defense = Abertura Italiana: Defesa Húngara
opening-italian-game-two-knights-defense = Abertura Italiana: Defesa dos Dois Cavalos
opening-italian-game-two-knights-defense-fried-liver-attack = Defesa dos Dois Cavalos: Ataque Fegatello
opening-italian-game-two-knights-defense-knight-attack = Defesa dos Dois Cavalos: Ataque do Cavalo
opening-italian-game-two-knights-defense-traxler-counterattack = Defesa dos Dois Cavalos: Contra-ataque Traxler
opening-kadas-opening = Abertura Kádas
opening-kangaroo-defense = Defesa Canguru
opening-kings-gambit = Gambito do Rei
opening-kings-gambit-accepted = Gambito do Rei Aceito
opening-kings-gambit-declined = Gambito do Rei Recusado
opening-kings-gambit-declined-falkbeer-countergambit = Contragambito Falkbeer
opening-kings-indian-attack = Ataque Índio do Rei
opening-kings-indian-defense = Defesa Índia do Rei
opening-kings-indian-defense-samisch-variation = Defesa Índia do Rei: Variante Sämisch
opening-kings-knight-opening = Abertura do Cavalo do Rei
opening-kings-pawn-game = Abertura do Peão do Rei
opening-kings-pawn-game-damiano-defense = Defesa Damiano
opening-kings-pawn-game-napoleon-attack = Ataque Napoleão
opening-kings-pawn-game-wayward-queen-attack = Ataque Parham
opening-kings-pawn-opening = Abertura do Peão do Rei
opening-lasker-simul-special = Especial de Simultânea de Lasker
opening-latvian-gambit = Gambito Letão
opening-latvian-gambit-accepted = Gambito Letão Aceito
opening-lemming-defense = Defesa do Lemingue
opening-lion-defense = Defesa do Leão
opening-london-system = Sistema Londres
opening-marienbad-system = Sistema Marienbad
opening-mexican-defense = Defesa Mexicana
opening-mieses-opening = Abertura Mieses
opening-mikenas-defense = Defesa Mikenas
opening-modern-defense = Defesa Moderna
opening-montevideo-defense = Defesa Montevidéu
opening-neo-grunfeld-defense = Defesa Neo-Grünfeld
opening-nimzo-indian-defense = Defesa Nimzo-Índia
opening-nimzo-indian-defense-classical-variation = Defesa Nimzo-Índia: Variante Clássica
opening-nimzo-indian-defense-rubinstein-system = Defesa Nimzo-Índia: Sistema Rubinstein
opening-nimzo-larsen-attack = Ataque Nimzo-Larsen
opening-nimzowitsch-defense = Defesa Nimzowitsch
opening-old-indian-defense = Defesa Índia Antiga
opening-owen-defense = Defesa Owen
opening-paleface-attack = Ataque Cara-Pálida
opening-petrovs-defense = Defesa Petrov
opening-petrovs-defense-stafford-gambit = Defesa Petrov: Gambito Stafford
opening-philidor-defense = Defesa Philidor
opening-pirc-defense = Defesa Pirc
opening-pirc-defense-austrian-attack = Defesa Pirc: Ataque Austríaco
opening-polish-defense = Defesa Polonesa
opening-polish-opening = Abertura Polonesa
opening-ponziani-opening = Abertura Ponziani
opening-portuguese-opening = Abertura Portuguesa
opening-pseudo-queens-indian-defense = Defesa Pseudo-Índia da Dama
opening-pterodactyl-defense = Defesa Pterodáctilo
opening-queens-gambit = Gambito da Dama
opening-queens-gambit-accepted = Gambito da Dama Aceito
opening-queens-gambit-declined = Gambito da Dama Recusado
opening-queens-gambit-declined-albin-countergambit = Contragambito Albin
opening-queens-gambit-declined-chigorin-defense = Gambito da Dama: Defesa Chigorin
opening-queens-gambit-declined-exchange-variation = Gambito da Dama Recusado: Variante das Trocas
opening-queens-gambit-declined-ragozin-defense = Gambito da Dama Recusado: Defesa Ragozin
opening-queens-indian-accelerated = Defesa Índia da Dama Acelerada
opening-queens-indian-defense = Defesa Índia da Dama
opening-queens-pawn = Abertura do Peão da Dama
opening-queens-pawn-game = Abertura do Peão da Dama
opening-rapport-jobava-system = Sistema Rapport-Jobava
opening-rat-defense = Defesa do Rato
opening-reti-opening = Abertura Réti
opening-richter-veresov-attack = Ataque Richter-Veresov
opening-robatsch-defense = Defesa Robatsch
opening-rubinstein-opening = Abertura Rubinstein
opening-ruy-lopez = Ruy Lopez
opening-ruy-lopez-berlin-defense = Ruy Lopez: Defesa Berlinense
opening-ruy-lopez-classical-variation = Ruy Lopez: Variante Clássica
opening-ruy-lopez-closed = Ruy Lopez: Variante Fechada
opening-ruy-lopez-exchange-variation = Ruy Lopez: Variante das Trocas
opening-ruy-lopez-marshall-attack = Ruy Lopez: Ataque Marshall
opening-ruy-lopez-morphy-defense = Ruy Lopez: Defesa Morphy
opening-ruy-lopez-open = Ruy Lopez: Variante Aberta
opening-ruy-lopez-schliemann-defense = Ruy Lopez: Defesa Schliemann
opening-ruy-lopez-steinitz-defense = Ruy Lopez: Defesa Steinitz
opening-saragossa-opening = Abertura Saragoça
opening-scandinavian-defense = Defesa Escandinava
opening-scandinavian-defense-modern-variation = Defesa Escandinava: Variante Moderna
opening-scotch-game = Abertura Escocesa
opening-scotch-game-scotch-gambit = Gambito Escocês
opening-semi-slav-defense = Defesa Semieslava
opening-semi-slav-defense-accepted = Defesa Semieslava Aceita
opening-sicilian-defense = Defesa Siciliana
opening-sicilian-defense-accelerated-dragon = Defesa Siciliana: Dragão Acelerado
opening-sicilian-defense-alapin-variation = Defesa Siciliana: Variante Alapin
opening-sicilian-defense-classical-variation = Defesa Siciliana: Variante Clássica
opening-sicilian-defense-closed = Defesa Siciliana: Variante Fechada
opening-sicilian-defense-dragon-variation = Defesa Siciliana: Variante do Dragão
opening-sicilian-defense-kan-variation = Defesa Siciliana: Variante Kan
opening-sicilian-defense-lasker-pelikan-variation = Defesa Siciliana: Variante Lasker-Pelikan
opening-sicilian-defense-moscow-variation = Defesa Siciliana: Variante Moscou
opening-sicilian-defense-najdorf-variation = Defesa Siciliana: Variante Najdorf
opening-sicilian-defense-nyezhmetdinov-rossolimo-attack = Defesa Siciliana: Ataque Rossolimo
opening-sicilian-defense-open = Defesa Siciliana: Variante Aberta
opening-sicilian-defense-scheveningen-variation = Defesa Siciliana: Variante Scheveningen
opening-sicilian-defense-smith-morra-gambit = Defesa Siciliana: Gambito Smith-Morra
opening-sicilian-defense-taimanov-variation = Defesa Siciliana: Variante Taimanov
opening-slav-defense = Defesa Eslava
opening-slav-indian = Defesa Índia Eslava
opening-sodium-attack = Ataque do Sódio
opening-st-george-defense = Defesa São Jorge
opening-tarrasch-defense = Defesa Tarrasch
opening-three-knights-opening = Abertura dos Três Cavalos
opening-torre-attack = Ataque Torre
opening-trompowsky-attack = Ataque Trompowsky
opening-valencia-opening = Abertura Valência
opening-van-geet-opening = Abertura Van Geet
opening-vant-kruijs-opening = Abertura Van't Kruijs
opening-vienna-gambit = Gambito Vienense
opening-vienna-game = Abertura Vienense
opening-vulture-defense = Defesa do Abutre
opening-wade-defense = Defesa Wade
opening-ware-defense = Defesa Ware
opening-ware-opening = Abertura Ware
opening-yusupov-rubinstein-system = Sistema Yusupov-Rubinstein
opening-zaire-defense = Defesa Zaire
opening-zukertort-defense = Defesa Zukertort
opening-zukertort-opening = Abertura Zukertort

## The pages of /rules. Each has a diagram, with White below.

lesson-board =
    Dois lados, as brancas e as pretas, jogam um de cada vez. **As brancas começam**, e ninguém pode passar a vez.

    Cada jogador tem uma casa clara no canto à sua direita. As torres começam nos cantos, depois vêm os cavalos e os bispos. A dama fica na casa da sua cor, com o rei ao lado. Os peões ficam na frente.

    Cada casa tem um **nome**: a letra da coluna e o número da fileira. Os dois estão escritos na borda. O rei branco começa em e1, e o preto, em e8.
    .title = O tabuleiro
lesson-goal =
    Vence quem encurrala o rei adversário, deixando-o sob ataque e sem saída. Isso é o **xeque-mate**.

    Aqui a dama branca ataca o rei preto. Ele não tem para onde fugir, e não pode capturá-la, porque o bispo a protege. As brancas venceram!
    .title = O objetivo
lesson-king =
    O rei anda **uma casa** em qualquer direção. Os pontos mostram para onde ele pode ir.

    É a sua peça mais importante, por isso nunca pode ir para uma casa atacada.
    .title = O rei
lesson-queen =
    A dama anda **quantas casas quiser** em linha reta: para a frente, para trás, para os lados ou na diagonal. Ela não pula peças.

    É a peça mais forte, e vale cerca de 9 peões.
    .title = A dama
lesson-rook =
    A torre anda **para a frente, para trás ou para os lados**, quantas casas quiser. Ela não pula peças.

    Vale cerca de 5 peões.
    .title = A torre
lesson-bishop =
    O bispo anda **na diagonal**, quantas casas quiser. Ele não pula peças, e fica sempre em casas da mesma cor.

    Vale cerca de 3 peões.
    .title = O bispo
lesson-knight =
    O cavalo anda em **L**: duas casas em uma direção e uma para o lado. É a única peça que **pula** as outras.

    Vale cerca de 3 peões.
    .title = O cavalo
lesson-pawn =
    O peão anda **uma casa para a frente**, e nunca recua. No primeiro lance dele, pode andar duas, como o peão de c2.

    Ele **captura uma casa à frente, na diagonal**, nunca a peça bem à sua frente. O peão de f4 pode andar para f5, ou capturar em e5 ou g5.
    .title = O peão
lesson-capturing =
    Para capturar, leve sua peça até a casa de uma peça adversária, que então sai do tabuleiro. Capturar não é obrigatório.

    Esta torre pode capturar o bispo marcado com o círculo. Ela não pode capturar o peão da mesma cor, nem passar por cima de nenhum dos dois.
    .title = A captura
lesson-castling =
    Uma vez por partida, seu rei pode andar **duas casas** na direção de uma torre, e ela passa por cima dele e fica na casa ao lado. Aqui o rei pode rocar indo para g1 ou c1.

    O roque só é permitido se:
    - o rei e essa torre nunca se moveram,
    - não há nenhuma peça entre eles,
    - o rei não está em xeque, e não passa por casa atacada nem termina em uma.
    .title = O roque
lesson-en-passant =
    Se um peão adversário anda duas casas e para **bem ao lado do seu peão**, você pode capturá-lo como se ele tivesse andado só uma. Mas tem que ser **na hora**, logo no lance seguinte.

    As pretas acabaram de jogar de d7 para d5. O peão branco pode ir para d6 e tirar esse peão do tabuleiro.
    .title = En passant
lesson-promotion =
    O peão que chega ao outro lado do tabuleiro vira **dama, torre, bispo ou cavalo**. Você escolhe! Dá até para ter duas damas, ou mais.

    Este peão está a um passo de chegar lá.
    .title = A promoção
lesson-check =
    Um rei atacado está **em xeque**, e precisa ser salvo na hora. Há três jeitos:
    - mover o rei para uma casa segura,
    - pôr uma peça no caminho,
    - capturar a peça que ataca.

    Aqui o rei pode ir para o lado, ou o cavalo pode bloquear em e4.
    .title = O xeque
lesson-checkmate =
    Se o rei está em xeque e nada pode salvá-lo, é **xeque-mate**. A partida acaba, e quem deu o mate vence.

    A torre dá xeque no rei preto. Os peões dele fecham a saída, e nenhuma peça pode bloquear ou capturar a torre.
    .title = O xeque-mate
lesson-stalemate =
    Se é a sua vez e você **não está em xeque, mas não tem lance legal**, seu rei está afogado. A partida empata: ninguém vence.

    É a vez das pretas. O rei está seguro onde está, mas a dama ataca todas as casas em volta dele.
    .title = Empate: afogamento
lesson-repetition =
    Se a **mesma posição aparece três vezes**, com o mesmo lado para jogar e os mesmos lances possíveis, a partida empata. Eu aviso na segunda vez.

    Aqui os dois cavalos saíram e voltaram, duas vezes.
    .title = Empate: repetição
lesson-perpetual-check =
    Se um lado **dá xeque em todos os lances** até a mesma posição aparecer três vezes, a partida empata. Isso pode salvar você quando estiver perdendo!

    A dama branca dá xeque em e8 e em h5, sem parar, e o rei não tem onde se esconder.
    .title = Empate: xeque perpétuo
lesson-material =
    Se **nenhum lado tem peças suficientes para dar xeque-mate**, a partida empata.

    Isso acontece quando sobram só os reis, ou os reis e um bispo ou cavalo, ou os reis e bispos que andam todos em casas da mesma cor.
    .title = Empate: material insuficiente
lesson-fifty-moves =
    Se cada lado faz **cinquenta lances sem captura e sem mover peão**, a partida empata. Eu aviso dez lances antes.

    Aqui cada lado tem só uma torre, e ninguém consegue progredir.
    .title = Empate: cinquenta lances
lesson-agreement =
    Vocês podem **empatar de comum acordo** a qualquer momento. Aperte **{ button-offer-draw }** ou use `/{ command-draw }`. O adversário pode aceitar, recusar ou simplesmente jogar.

    Isso é comum quando ninguém vê como vencer, como aqui.
    .title = Empate: comum acordo
lesson-notation =
    Um lance se escreve com a letra da peça e o nome da casa para onde ela vai. Aqui as brancas jogaram `Cf3`.

    - **R** rei, **D** dama, **T** torre, **B** bispo, **C** cavalo. O peão não precisa de letra: `e4`.
    - `x` é captura, `+` é xeque e `#` é xeque-mate. Não precisa escrevê-los.
    - `O-O` é o roque pequeno, do lado do rei; `O-O-O` é o grande, do lado da dama; e `e8=D` é uma promoção.

    `/{ command-move } g1 f3` e `/{ command-move } cavalo f3` também funcionam, ou é só apertar **{ button-move }**.
    .title = Como escrever os lances
lesson-variants =
    Uma **variante** é xadrez com algumas regras mudadas. O que as páginas dela não mencionam continua como no xadrez comum.

    Para jogar uma, escolha-a em **{ command-challenge-variant }**, em `/{ command-challenge }` ou `/{ command-computer }`. Cada uma tem seu próprio rating, menos o Xadrez960, que usa o do xadrez comum.
    .title = Variantes
    .pick = Escolha uma variante
lesson-chess960 =
    As peças atrás dos peões são **embaralhadas**, do mesmo jeito para os dois lados. Os bispos ficam em cores diferentes, e o rei, entre as torres.

    O roque termina como sempre: rei em g1 e torre em f1, ou rei em c1 e torre em d1. As pretas fazem o mesmo na fileira 8.
    .title = { choice-chess960 }
lesson-king-of-the-hill =
    As quatro casas do centro, d4, e4, d5 e e5, são a **colina**. Leve seu rei até lá e você vence na hora. O xeque-mate também vence.

    O rei continua sem poder se pôr em xeque. Até um rei sozinho pode vencer, então não há empate por falta de peças.

    Aqui o rei branco chegou a e4. As brancas venceram!
    .title = { choice-king-of-the-hill }
lesson-three-check =
    Dê xeque **três vezes** e você vence. O xeque-mate também vence. Um xeque duplo conta como um.

    Os discos ao lado do tabuleiro contam os xeques que cada lado deu. Aqui as brancas deram dois, e só falta um.
    .title = { choice-three-check }
lesson-racing-kings =
    Não há peões, e os dois lados largam juntos. **Vence o primeiro rei a chegar à fileira 8.**

    Ninguém pode dar xeque, e nenhum rei pode se pôr em xeque. Então use suas peças para vigiar as casas de que o outro rei precisa.
    .title = { choice-racing-kings }
lesson-racing-kings-2 =
    Como as brancas começam, as pretas têm um último lance. Se o rei branco chega primeiro e o preto chega **logo no lance seguinte**, é empate.

    Aqui as brancas chegaram, e as pretas ainda empatam indo para a8, b8 ou c8.
    .title = { choice-racing-kings }: a chegada
lesson-horde =
    As brancas têm **36 peões e nenhum rei**, contra o exército normal das pretas.

    As brancas vencem dando mate. As pretas vencem capturando todas as peças brancas, inclusive as promovidas. Se um lado não tem lance e não está em xeque, é empate.
    .title = { choice-horde }
lesson-horde-2 =
    Um peão branco na fileira 1 ou 2 pode andar **duas casas**. Se ele parte da fileira 1, não pode ser capturado en passant.

    Os peões são promovidos na fileira 8, como sempre. Aqui o peão de c1 pode ir para c2 ou c3.
    .title = { choice-horde }: os peões
lesson-antichess =
    Você vence ao **perder todas as suas peças**, ou ao ficar sem lance.

    Se você pode capturar, **é obrigatório**. Havendo várias capturas, você escolhe. Aqui as brancas só têm um lance: o bispo tem de capturar o peão de b5.
    .title = { choice-antichess }
lesson-antichess-2 =
    O rei é **uma peça comum**. Ele pode ser capturado, e a partida continua. Não há xeque nem roque.

    O peão também pode virar rei. Aqui isso acabou de acontecer em d8.
    .title = { choice-antichess }: o rei
lesson-atomic =
    Toda captura é uma **explosão**. Somem a peça capturada, a que capturou e todas as das oito casas em volta, menos os peões.

    Exploda o rei adversário e você vence, mesmo estando em xeque. O xeque-mate também vence.

    Aqui um cavalo capturou o peão de f7, e o rei preto, que estava ao lado, explodiu.
    .title = { choice-atomic }
lesson-atomic-2 =
    Você nunca pode explodir seu próprio rei. Por isso **o rei nunca captura**, e você não pode capturar nada que esteja ao lado do seu rei.

    Os reis podem se tocar. Enquanto se tocam, **nenhum está em xeque**, porque capturar um explodiria os dois. Aqui a torre não dá xeque.
    .title = { choice-atomic }: os reis
lesson-crazyhouse =
    A peça que você captura muda de cor e vai para a sua **reserva**, ao lado do tabuleiro. Em vez de mover, você pode **colocar** uma peça da reserva em qualquer casa vazia.

    Aqui as brancas têm uma dama e um peão, e as pretas, um cavalo e um peão. Escreva `C@f3`, ou `@e4` para um peão, ou só aperte **{ button-move }**.
    .title = { choice-crazyhouse }
lesson-crazyhouse-2 =
    Uma peça colocada pode cobrir um xeque, dar xeque e até dar mate, como este cavalo em f7.

    Não se coloca peão na fileira 1 nem na 8. Uma peça promovida volta a ser peão quando é capturada. Não há empate por cinquenta lances nem por falta de peças.
    .title = { choice-crazyhouse }: colocar peças

## Moves

typed =
    .king = rei
    .queen = dama rainha
    .rook = torre
    .bishop = bispo
    .knight = cavalo cavaleiro
    .pawn = peão pião
    .takes = captura capturar capturo capturando toma tomar tomo tomando come comer comendo pega pegar pego por
    .drop = soltar solto reserva
    .put = colocar coloco coloca ponho põe
    .drop-filler = um uma
    .castle = roque rocar roca roco
    .kingside = pequeno curto menor do-rei
    .queenside = grande longo maior
    .pass = passo passar passa pulo pular
    .filler = de do da para pra em no na a o até com meu minha casa ala lado lance vai move mover joga jogar faço fazer vez promove promover promovendo promoção vira igual en-passant xeque cheque mate xeque-mate

typed-time =
    .seconds = seg segs segundo segundos
    .minutes = minuto minutos
    .hours = hora horas
    .days = dia dias
    .off = não sem nenhum desligado desativado ilimitado
    .today = hoje hj
    .tomorrow = amanhã
    .overmorrow = depois_de_amanhã
    .monday = segunda segunda-feira
    .tuesday = terça terça-feira ter
    .wednesday = quarta quarta-feira qua
    .thursday = quinta quinta-feira qui
    .friday = sexta sexta-feira sex
    .saturday = sábado sáb
    .sunday = domingo dom
    .in = em daqui dentro
    .at = a às ao
    .oclock = em_ponto
    .morning = manhã
    .afternoon = tarde
    .evening = noite
    .noon = meio-dia
    .midnight = meia-noite
    .months = janeiro, fevereiro fev, março, abril abr, maio, junho, julho, agosto ago, setembro set, outubro out, novembro, dezembro dez
    .move = lance jogada
    .next = próximo próxima que_vem
    .filler = de e um uma no na este esta neste nesta feira por cada relógio da do horário

spoken-move = { piece } de { $from } para { $to }
spoken-capture = { piece } de { $from } captura { $victim } em { $to }
spoken-en-passant = peão de { $from } captura em { $to } en passant
spoken-drop = { piece } da reserva para { $to }
spoken-promotion = { $move }, promove para { $piece }
spoken-castling = { $wing ->
    [kingside] roque pequeno
   *[queenside] roque grande
}
piece-object = { piece }

suggest-empty = Digite seu lance, ou escolha um abaixo
suggest-unfinished = continue digitando, ou escolha um lance abaixo
suggest-unreadable = ainda não entendi isso como lance
suggest-illegal = não pode: envie para ver o motivo
suggest-ambiguous = há mais de um jeito: escolha o seu abaixo
suggest-unsure = confira abaixo se este é o seu lance
suggest-no-game = Não há partida em andamento aqui
suggest-onlooker = Você não está jogando esta partida
suggest-elsewhere = Sua partida está em outro lugar: envie para ver o link
suggest-not-your-turn = Ainda não é a sua vez

misread-too-long = Isso é longo demais para um lance: leio até { $limit } caracteres. Escreva algo como `{ $move }`.
misread-unreadable =
    Não entendi esse lance. Escreva onde a peça está e para onde vai, como `{ $squares }`, ou então `{ $short }` ou `{ $long }`.
    As colunas vão de `a` a `h`, e as fileiras, de `1` a `8`.
misread-pass = No xadrez não dá para passar a vez: você precisa fazer um lance.
    .game = { misread-pass } Para parar de jogar, use `/{ command-draw }` ou `/{ command-resign }`.
misread-withheld = O Discord não me mostrou sua resposta. Responda a esta linha com seu lance, como { $move }, e deixe a menção ligada. Ou use `/{ command-move }`.
misread-illegal = Esse lance é ilegal nesta posição. Olhe o tabuleiro e tente outro.
misread-which = Isso pode ser mais de um lance. Qual deles você quer?
misread-unsure = Não sei se entendi bem. Se este é o seu lance, aperte o botão.
misread-letters = Essa letra muda de sentido conforme o idioma. Para eu não perguntar mais, escolha suas letras em `/{ command-settings } { command-settings-notation }`.
misread-descriptive = Isso parece a notação descritiva dos livros antigos, que eu não leio. Escreva onde a peça está e para onde vai, como `{ $squares }`, ou então `{ $short }` ou `{ $long }`.
misread-promotion = Seu peão chega ao outro lado! Ele vai virar qual peça?
misread-dots = Os pontos mostram para onde { piece.yours } de { $square } pode ir.
misread-marked = A casa { $square } está destacada em vermelho.
misread-near = Se quiser, aperte um dos lances abaixo para jogá-lo.
misread-drop = Para colocar uma peça da sua reserva, escreva assim: `{ $move }`.

your-piece = { $role ->
    [queen] Sua
    [rook] Sua
   *[other] Seu
} { piece } de { $square }
own-piece = { $role ->
    [queen] sua própria
    [rook] sua própria
   *[other] seu próprio
} { piece } de { $square }
their-piece = { piece.definite } de { $square }
no-piece = { $role ->
    [queen] nenhuma
    [rook] nenhuma
   *[other] nenhum
} { piece }

how-it-moves = { $role ->
    [king] O rei anda só uma casa, em qualquer direção.
    [queen] A dama anda em linha reta: para a frente, para trás, para os lados ou na diagonal.
    [rook] A torre anda em linha reta: para a frente, para trás ou para os lados, mas nunca na diagonal.
    [bishop] O bispo só anda na diagonal, por isso fica sempre em casas da mesma cor.
    [knight] O cavalo pula em L: duas casas em uma direção e uma para o lado.
   *[pawn] O peão anda reto para a frente, e captura uma casa à frente, na diagonal.
}

illegal-none = Você não tem { no-piece } no tabuleiro.
illegal-none-in-file = Você não tem { no-piece } na coluna { $file }.
illegal-none-in-rank = Você não tem { no-piece } na fileira { $rank }.
illegal-none-on-square = Você não tem { no-piece } em { $square }.
illegal-empty = Não há peça em { $from }. Escreva primeiro a casa onde sua peça está, e depois para onde ela vai.
illegal-opponents = Essa peça não é sua: { $culprit } é do adversário. Você joga de { side }.
illegal-already-there = { $piece } já está lá. Escreva a casa para onde a peça deve ir.
illegal-own-piece = { $piece } não pode ir para lá: { $culprit } ocupa a casa, e você não pode capturar suas peças.
illegal-not-its-way = { $piece } não consegue ir para { $to } em um lance. { how-it-moves }
illegal-none-reaches = { $role ->
    [queen] Nenhuma das suas
    [rook] Nenhuma das suas
   *[other] Nenhum dos seus
} { piece.plural } consegue ir para { $to } em um lance. { how-it-moves }
illegal-blocked = { $piece } não pode ir para { $to }: { $culprit } está no caminho. Só o cavalo pula outras peças.
illegal-pawn-backwards = { $piece } não pode ir para { $to }. O peão nunca recua, só anda para a frente.
illegal-pawn-too-far = { $piece } não pode ir até { $to }. O peão anda uma casa para a frente, ou duas no primeiro lance dele.
    .variant = { $piece } não pode ir até { $to }. O peão anda uma casa, ou duas a partir das duas primeiras fileiras do seu lado.
illegal-pawn-ahead = { $piece } não pode ir para { $to }: { $culprit } está no caminho. O peão nunca captura a peça à sua frente, só na diagonal.
illegal-nothing-to-capture = { $piece } não tem o que capturar em { $to }. O peão só anda na diagonal quando captura.
illegal-no-en-passant = { $piece } não pode capturar o peão de { $pawn } en passant. Isso só vale logo depois que um peão anda duas casas.
illegal-en-passant-lapsed = Não dá mais para capturar o peão de { $pawn } en passant. Isso só vale na hora, no lance seguinte ao avanço de duas casas.
illegal-no-double-step = Você não pode capturar o peão de { $pawn } en passant, porque ele não chegou ali andando duas casas de uma vez.
illegal-no-promotion = { $piece } não pode virar outra peça em { $to }. Só o peão faz isso, quando chega ao outro lado do tabuleiro.
illegal-promotion-to = { $role ->
    [king] O peão não pode virar rei.
   *[pawn] O peão não pode continuar peão ao chegar ao outro lado do tabuleiro.
} Escolha dama, torre, bispo ou cavalo.
    .antichess = O peão não pode continuar peão ao chegar ao outro lado do tabuleiro. Escolha dama, torre, bispo, cavalo ou rei.
illegal-in-check = Seu rei está em xeque: { $culprit } o ataca, e este lance não o salva. Mova o rei, capture a peça que ataca ou ponha uma peça no caminho.
    .atomic = Seu rei está em xeque (quem ataca: { $culprit }), e este lance não o salva. Saia do xeque ou exploda o rei adversário.
illegal-in-close-check = Seu rei está em xeque: { $culprit } o ataca, e este lance não o salva. Mova o rei, ou capture a peça que ataca.
illegal-in-double-check = Seu rei está em xeque duplo: { $culprit } o atacam ao mesmo tempo. O único jeito é mover o rei.
illegal-pinned = { $piece } é uma peça cravada: serve de escudo para seu rei. Se fosse para { $to }, { $culprit } atacaria o rei.
illegal-attacked = Seu rei não pode ir para { $to }: ali { $culprit } o atacaria. O rei nunca pode se pôr em xeque.
illegal-kings-touch = Seu rei não pode ir para { $to }, ao lado do outro rei. Os dois reis nunca ficam em casas vizinhas.
illegal-en-passant-exposes = Aqui você não pode capturar en passant: com os dois peões fora do caminho, { $culprit } atacaria seu rei.
illegal-gives-check = { $piece } não pode ir para { $to }, porque isso daria xeque. Na { choice-racing-kings }, nenhum lance pode dar xeque.
illegal-must-capture = Você tem de capturar. { $piece } pode capturar em { $square }.
illegal-king-captures = Aqui o rei nunca captura: ele mesmo explodiria.
illegal-explodes-own-king = { $piece } não pode capturar em { $to }: isso explodiria seu próprio rei.
illegal-explosion-exposes = { $piece } não pode capturar em { $to }: depois da explosão, { $culprit } atacaria seu rei.
illegal-game-over = Nesta posição, a partida já acabou.
no-drop-here = Só dá para colocar peças no { choice-crazyhouse }.
no-drop-pocket = Você não tem { no-piece } na sua reserva.
no-drop-occupied = Você não pode colocar uma peça ali: { $culprit } ocupa a casa. Ela precisa estar vazia.
no-drop-pawn = Não se pode colocar peão na primeira nem na última fileira.
no-drop-in-check = Seu rei está em xeque (quem ataca: { $culprit }), e uma peça em { $to } não o salva.

no-castling = Você não pode fazer o roque { $wing ->
    [kingside] pequeno
   *[queenside] grande
}
no-castling-right = { no-castling } nesta partida. O roque exige um rei e uma torre que nunca se moveram.
no-castling-variant = Nesta variante você não pode rocar.
no-castling-horde = A horda não tem rei, então não pode rocar.
no-castling-twice = Você já fez o roque. Cada lado só pode rocar uma vez por partida.
no-castling-king-moved = Você não pode fazer o roque, porque seu rei já se moveu. Voltar para a casa inicial não adianta.
no-castling-rook-moved = { no-castling }, porque sua torre de { $square } já se moveu. Voltar para a casa inicial não adianta.
no-castling-rook-captured = { no-castling }, porque sua torre de { $square } foi capturada.
    .atomic = { no-castling }, porque sua torre de { $square } explodiu.
no-castling-in-check = Você não pode fazer o roque com o rei em xeque: { $culprit } o { $count ->
    [1] ataca
   *[other] atacam
}. Saia do xeque de outro jeito.
no-castling-blocked = { no-castling } por enquanto: { $culprit } { $count ->
    [1] está
   *[other] estão
} no caminho. As casas entre o rei e a torre, e aquelas onde eles param, precisam estar vazias.
no-castling-crosses = { no-castling } agora: seu rei passaria por { $square }, e { $culprit } ataca essa casa. No roque, o rei não pode passar por casa atacada.
no-castling-lands = { no-castling } agora: seu rei pararia em { $square }, onde { $culprit } o atacaria. O rei nunca pode se pôr em xeque.
