### Русский. Model-translated; en.ftl explains the variables.
###
### Players are addressed as "вы", in lower case. Their gender is unknown and their names cannot be declined, so
### sentences about them keep to the present tense and the nominative.

discord-locales = ru
language-name = Русский
list-and = { $most } и { $last }
way-to-start = { $chat ->
    [direct] `/{ command-computer }`
   *[server] `/{ command-challenge }`
}

side = { $color ->
    [white] белые
   *[black] чёрные
}
    .title = { $color ->
        [white] Белые
       *[black] Чёрные
    }
    .genitive = { $color ->
        [white] белых
       *[black] чёрных
    }
    .instrumental = { $color ->
        [white] белыми
       *[black] чёрными
    }
winner = { $winner ->
    [white] Белые
   *[black] Чёрные
}
piece = { $role ->
    [king] король
    [queen] ферзь
    [rook] ладья
    [bishop] слон
    [knight] конь
   *[pawn] пешка
}
    .plural = { $role ->
        [king] короли
        [queen] ферзи
        [rook] ладьи
        [bishop] слоны
        [knight] кони
       *[pawn] пешки
    }
    .genitive = { $role ->
        [king] короля
        [queen] ферзя
        [rook] ладьи
        [bishop] слона
        [knight] коня
       *[pawn] пешки
    }
    .accusative = { $role ->
        [king] короля
        [queen] ферзя
        [rook] ладью
        [bishop] слона
        [knight] коня
       *[pawn] пешку
    }
piece-title = { $role ->
    [king] Король
    [queen] Ферзь
    [rook] Ладья
    [bishop] Слон
    [knight] Конь
   *[pawn] Пешка
}
anonymous = Аноним
date-format = %d.%m.%Y
page = Страница { $page }
page-of = Страница { $page } из { $pages }

## Commands. A name is lower case with no spaces; a description has at most 100 characters.

command-challenge = вызов
    .about = Вызвать кого-нибудь на партию в шахматы
command-challenge-opponent = соперник
    .about = С кем играть. Если не указать, принять вызов сможет любой
command-challenge-color = цвет
    .about = Ваш цвет. Если не выбрать, решит жребий
command-challenge-time = время
    .about = Например, 10+5, 3d на ход или 2+0/10+5 для вас и для соперника. По умолчанию без часов
command-challenge-variant = вариант
    .about = Обычные шахматы или игра по другим правилам, например Шахматы-960 или Крейзихаус
command-challenge-rated = на-рейтинг
    .about = Повлияет ли результат на ваши рейтинги
command-challenge-fen = fen
    .about = Начать с этой позиции: FEN, строка EPD или ссылка на Lichess или chess.com с позицией
command-challenge-thread = ветка
    .about = Играть в новой ветке
command-challenge-odds = фора
    .about = Фигура, без которой вы сыграете, чтобы уравнять шансы
command-challenge-on = где
    .about = Где играть. Для блица подходит Lichess, нужны привязанные аккаунты
command-move = ход
    .about = Сделать ход
command-move-move = ход
    .about = Например, e4, Кf3, g1f3 или O-O
command-premove = предход
    .about = Заготовить следующий ход, пока соперник думает
command-premove-moves = ходы
    .about = Один ход или пары «ход соперника, ваш ответ»: c5 Кf3 d6 d4. Если пусто, покажу ваш предход
command-resign = сдаться
    .about = Сразу сдаться в этой партии
command-abort = отменить
    .about = Отменить партию без результата, пока обе стороны не сделали по ходу
command-draw = ничья
    .about = Предложить ничью или согласиться на неё
command-takeback = вернуть-ход
    .about = Попросить вернуть свой последний ход или разрешить это сопернику
command-claim = засчитать
    .about = Получить победу в партии без часов, если соперник не ходит уже неделю
command-board = доска
    .about = Показать доску ещё раз
command-fen = fen
    .about = Получить позицию в формате FEN
command-fen-game = партия
    .about = Номер партии. По умолчанию партия в этом канале
command-pgn = pgn
    .about = Получить партию в виде файла PGN
command-pgn-game = партия
    .about = { command-fen-game.about }
command-games = партии
    .about = Ваши партии, партии другого игрока или все, что идут сейчас
command-games-player = игрок
    .about = Чьи партии. По умолчанию ваши
command-games-show = показать
    .about = Ваши партии, все идущие сейчас или открытые вызовы
command-profile = профиль
    .about = Посмотреть рейтинг и результаты игрока
command-profile-player = игрок
    .about = Чей профиль. По умолчанию ваш
command-leaderboard = рейтинг
    .about = Посмотреть рейтинг-лист этого сервера
command-leaderboard-season = сезон
    .about = Один из прошлых сезонов. По умолчанию текущий
command-leaderboard-of = вид
    .about = Рейтинг по партиям, задачи за эту неделю или рейтинг в варианте. По умолчанию партии
choice-games = Партии
choice-puzzles = Задачи
command-forget-me = забыть-меня
    .about = Стереть ваши настройки и рейтинги и убрать ваше имя из партий
command-rules = правила
    .about = Правила шахмат с картинками
command-rules-topic = тема
    .about = Какую страницу открыть
command-rules-variant = вариант
    .about = Вариант, правила которого показать
command-settings = настройки
    .about = Посмотреть или изменить язык, вид доски и упоминания
command-settings-language = язык
    .about = На каком языке мне с вами говорить
command-settings-theme = тема
    .about = Цвета вашей доски
command-settings-orientation = поворот
    .about = Какая сторона будет внизу вашей доски
command-settings-pings = упоминания
    .about = Упоминать вас, когда ваш ход
command-settings-text-mode = текстовый-режим
    .about = Ходы словами, а позиция списком: для программ чтения с экрана
command-settings-notation = нотация
    .about = Какими буквами обозначать фигуры: английскими, буквами вашего языка или теми и другими
command-settings-chat-moves = ходы-в-чате
    .about = Считать ходом ваше сообщение, если в нём только ход, например e4
command-settings-challenges = вызовы
    .about = Разрешить другим вызывать вас лично
command-settings-zone = { command-server-settings-zone }
    .about = Ваш часовой пояс для выбора времени партий, например Europe/Moscow. «нет» сбрасывает
command-server-settings = настройки-сервера
    .about = Посмотреть или изменить, как устроены шахматы на этом сервере
command-server-settings-language = язык
    .about = Язык сообщений, которые видят все
command-server-settings-threads = ветки
    .about = Создавать ветку для каждой партии
command-server-settings-remove-old-boards = удалять-старые-доски
    .about = Удалять прежнюю доску, когда появляется новая
command-server-settings-rated = на-рейтинг
    .about = Играть на рейтинг, если в вызове не сказано иное
command-server-settings-zone = пояс
    .about = Часовой пояс для времени, указанного без пояса, например Europe/Moscow. «нет» сбрасывает
command-server-settings-organisers = организаторы
    .about = Роль, которой можно проводить турниры и партии с голосованием. @everyone разрешает всем
command-help = помощь
    .about = Как здесь играть в шахматы

choice-random = По жребию
choice-white = Белые
choice-black = Чёрные
choice-standard = Обычные шахматы
choice-chess960 = Шахматы-960
choice-king-of-the-hill = Царь горы
choice-three-check = Три шаха
choice-racing-kings = Гонка королей
choice-horde = Орда
choice-antichess = Поддавки
choice-atomic = Атомные шахматы
choice-crazyhouse = Крейзихаус
choice-on-here = Здесь
choice-on-lichess = Lichess
choice-automatic = Автоматически
choice-brown = Коричневая
choice-green = Зелёная
choice-blue = Синяя
choice-contrast = Контрастная
choice-both = Те и другие
choice-english = Английские
choice-mine = Моего языка
choice-my-games = Мои
choice-live = Идут сейчас
choice-any = Любые задачи
choice-own-games = Мои партии
choice-pawn = Пешка
choice-knight = Конь
choice-rook = Ладья
choice-queen = Ферзь
choice-side-to-move = Внизу тот, чей ход
choice-white-below = Внизу всегда белые

help-start =
    { "**" }1. Начните партию{ "**" }
    { $chat ->
        [direct] Сыграйте со мной: `/{ command-computer }`. С людьми играют на серверах.
       *[server] Пригласите друга командой `/{ command-challenge }` или сыграйте со мной: `/{ command-computer }`.
    }

    { "**" }2. Сделайте ход{ "**" }
    Нажмите **{ button-move }** под доской, выберите фигуру и поле. Или { $typing ->
        [bare] просто напишите ход в чат
        [reply] напишите ход и упомяните меня. На первой доске и после первого написанного хода достаточно ответить на сообщение с доской
       *[command] напишите ход после `/{ command-move }`
    }: `e4` — ход пешкой, `Кf3` — конём.

    { "**" }3. Ещё не умеете играть?{ "**" }
    Откройте `/{ command-rules }`: там всё с картинками.
    .title = Как здесь играть в шахматы
    .button = Первые шаги
help-playing =
    { $chat ->
        [direct] В команде `/{ command-computer }` восемь уровней, а начать можно с любой позиции.
        [guest] В команде `/{ command-challenge }` есть параметры **{ command-challenge-time }** (например, `10+5` или `3d`) и **{ command-challenge-odds }**, чтобы уравнять шансы. Здесь я гость, поэтому партии идут без рейтинга и без напоминаний.
       *[server] В команде `/{ command-challenge }` есть параметры **{ command-challenge-time }** (например, `10+5` или `3d`) и **{ command-challenge-odds }**, чтобы уравнять шансы. Для партии на рейтинг включите параметр **{ command-challenge-rated }**. Если не указать соперника, принять вызов сможет любой.

            Подходящие друг другу открытые вызовы сразу становятся партией, а остальные покажет **{ choice-waiting }** в `/{ command-games }`.
    }
    .title = Как играть партию
    .button = Игра
help-moving =
    Пишите ход после `/{ command-move }`. Кр — король, Ф — ферзь, Л — ладья, С — слон, К — конь. Можно назвать и два поля: `g1f3`. Рокировка — `O-O` или `O-O-O`, превращение — `e8=Ф`.

    Пока соперник думает, заготовьте ход командой `/{ command-premove }`.
    .title = Как писать ходы
    .button = Ходы
help-finishing =
    `/{ command-draw }` — предложить ничью, `/{ command-resign }` — признать поражение.

    `/{ command-abort }` — закончить без результата, пока обе стороны не сделали по ходу.

    `/{ command-takeback }` — попросить ход назад, `/{ command-claim }` — получить победу, если соперник не ходит неделю.
    .title = Конец партии
    .button = Конец партии
help-games =
    `/{ command-board }` — ещё раз показать доску, `/{ command-games }` — список ваших партий.

    `/{ command-fen }` и `/{ command-pgn }` выдают позицию и партию для других шахматных программ.
    .title = Ваши партии
    .button = Мои партии
help-variants =
    Чтобы сыграть по другим правилам, например в { choice-crazyhouse } или { choice-atomic }, выберите в начале **{ command-challenge-variant }**. Про каждый расскажет команда `/{ command-rules }`.

    У каждого варианта свой рейтинг, только у Шахмат-960 он общий с обычными.
    .title = Варианты
    .button = Варианты
help-holidays =
    `/{ command-away }` останавливает ваши часы в партиях по переписке на время отпуска, до 30 дней в год.

    { away-ends }
    .title = Отпуск
    .button = Отпуск
help-practice =
    `/{ command-puzzle }` даст задачу лично вам. Отвечайте кнопкой **{ button-move }** под ней или командой `/{ command-solve }`. Для тренировки есть параметры **{ command-puzzle-theme }** и **{ command-puzzle-rating }**.

    `/{ command-hint }` выручит в задаче и в партии, начатой командой `/{ command-computer }`.
    .title = Как играть сильнее
    .button = Тренировка
help-reviewing =
    `/{ command-review }` покажет, где решилась партия. Упущенные ходы станут задачами: в команде `/{ command-puzzle }` выберите **{ choice-own-games }** в параметре **{ command-puzzle-from }**.

    `/{ command-replay }` показывает партию ход за ходом. Подойдёт сыгранная здесь партия, файл PGN или просто запись ходов.
    .title = После партии
    .button = Разбор
help-game-links = Командам `/{ command-replay }` и `/{ command-review }` можно дать и ссылку на законченную партию или открытую студию на Lichess либо на вашу партию на chess.com.
help-sharing =
    `/{ command-share }` публикует сыгранную партию с веткой для обсуждения.

    Чтобы открыть ссылку, ходы, FEN или файл PGN из любого сообщения, выберите в его меню **Приложения**, затем **{ command-replay-message }**.
    .title = Как поделиться партией
    .button = Поделиться
help-teaching =
    `/{ command-diagram }` публикует любую позицию со стрелками и подписью. С параметром **{ command-diagram-ask }** каждый отвечает тайно, а потом вы раскрываете ответы.

    В команде `/{ command-replay }` кнопка **{ replay-share }** публикует позицию без продолжения, а **{ replay-present }** выводит для всех одну доску с комментариями к партии. Листаете её только вы.

    Уравнять шансы поможет **{ command-challenge-odds }** или своё время у каждой стороны, например `2+0/10+5`. Чтобы дать ученику отработать эндшпиль, укажите **{ command-computer-fen }** в команде `/{ command-computer }`.
    .title = Для тренера
    .button = Тренеру
help-club =
    `/{ command-vote-game }` — партия, в которой за одну сторону играет весь канал и голосует за каждый ход.

    `/{ command-leaderboard }` и `/{ command-profile }` показывают рейтинги и результаты.

    Кто решил больше задач за неделю, покажет `/{ command-leaderboard }`, если в параметре **{ command-leaderboard-of }** выбрать **{ choice-puzzles }**.
    .title = Для всего сервера
    .button = Клуб
help-tournaments =
    `/{ command-tournament } { command-tournament-create }` — турнир по швейцарской, круговой или олимпийской системе. Игроки нажимают **{ button-join }**, а я составляю пары в каждом туре.

    Параметр **{ command-tournament-create-position }** задаёт всем партиям один дебют.

    `/{ command-tournament } { command-tournament-standings }` покажет, кто впереди, а `/{ command-tournament } { command-tournament-export }` выдаст партии в PGN.
    .title = Турниры
    .button = Турниры
help-arenas =
    На арене туров нет: приходите и уходите когда угодно, новая партия начнётся сразу после прежней.

    Чтобы провести её, в `/{ command-tournament } { command-tournament-create }` выберите **{ choice-arena }** в параметре **{ command-tournament-create-format }** и укажите **{ command-tournament-create-duration }**, например `45m`.
    .title = Арены
    .button = Арены
help-seasons =
    Сезон — это турнир, в котором каждая пара сама назначает время. Длину тура задаёт параметр **{ command-tournament-create-round-days }** в `/{ command-tournament } { command-tournament-create }`.

    Нажмите **{ button-propose-time }** за своим столом. Партия начнётся, когда вы оба нажмёте **{ button-here }**.
    .title = Сезоны
    .button = Сезоны
help-teams =
    В `/{ command-tournament } { command-tournament-create }` выберите **{ choice-team-match }** в параметре **{ command-tournament-create-format }** и впишите два названия в параметр **{ command-tournament-create-teams }**, например `Красные, Синие`.

    { team-join }
    .title = Командные матчи
    .button = Матчи
help-series =
    В `/{ command-tournament } { command-tournament-create }` задайте параметры **{ command-tournament-create-starts }** и **{ command-tournament-create-repeat }**. Тогда турнир будет проходить каждый день, неделю или месяц, с общим зачётом.

    В трёх параметрах указывается роль:
    { "**" }{ command-tournament-create-entry }{ "**" } — играют только те, у кого она есть.
    { "**" }{ command-tournament-create-ping }{ "**" } — я напомню ей о начале.
    { "**" }{ command-tournament-create-prize }{ "**" } — её получит победитель.
    .title = Серии и призы
    .button = Серии
help-organising =
    Для организатора турнира и модераторов:

    `/{ command-tournament } { command-tournament-add }` — добавить игрока.
    `/{ command-tournament } { command-tournament-remove }` — убрать игрока.
    `/{ command-tournament } { command-tournament-next }` — начать тур прямо сейчас.
    `/{ command-tournament } { command-tournament-result }` — задать или исправить результат.
    `/{ command-tournament } { command-tournament-cancel }` — отменить турнир.
    .title = Как вести турнир
    .button = Организатору
help-admins =
    `/{ command-lobby }` публикует панель, с которой любой найдёт партию в два нажатия.

    `/{ command-daily-puzzle }` публикует задачу каждый день. У каждого канала может быть свой уровень.

    `/{ command-roles } { command-roles-add }` — выдавать роль за рейтинг, `/{ command-roles } { command-roles-list }` — посмотреть такие роли, `/{ command-roles } { command-roles-remove }` — больше не выдавать.

    `/{ command-server-settings }` — язык, ветки, часовой пояс и право проводить турниры.
    .title = Как настроить сервер
    .button = Администратору
help-moderating =
    `/{ command-mod } { command-mod-report }` — присмотреться к партиям игрока.
    `/{ command-mod } { command-mod-void }` — аннулировать партию.
    `/{ command-mod } { command-mod-bar }` — отстранить от игры на рейтинг.
    `/{ command-mod } { command-mod-unbar }` — снять отстранение.
    `/{ command-mod } { command-mod-season }` — завершить сезон рейтинг-листа.
    `/{ command-mod } { command-mod-stats }` — активность на сервере.
    .title = Модерация
    .button = Модератору
help-settings =
    `/{ command-settings }` — ваш язык, буквы фигур, цвета доски, упоминания и текстовый режим для программ чтения с экрана.

    `/{ command-forget-me }` стирает то, что я о вас храню.
    .title = Ваши настройки и данные
    .button = Настройки
help-link = `/{ command-link }` привязывает ваш аккаунт Lichess или chess.com. Его рейтинги появятся в вашем профиле, а здесь вы начнёте со своего уровня.
help-pointer = { $chat ->
    [direct] Со мной играют в шахматы с помощью команд. Начните с `/{ command-computer }` или `/{ command-puzzle }`, а подробности есть в `/{ command-help }`.
   *[server] Со мной играют в шахматы с помощью команд. Начните с `/{ command-challenge }` или `/{ command-computer }`, а подробности есть в `/{ command-help }`.
}
help-privacy = Что я о вас храню: <{ $link }>

playground-hint =
    Сыграйте партию за обе стороны. Кнопками внизу выбирайте, кто вы сейчас.
    1. Выберите Alice и отправьте `/{ command-challenge } @Bob белые`
    2. Переключитесь на Bob и нажмите { "**" }{ button-accept }{ "**" }
    3. Ходите по очереди: за Alice просто напишите `e4`, а за Bob нажмите { "**" }{ button-move }{ "**" }

## Buttons

button-accept = Принять
button-decline = Отклонить
button-cancel = Отменить
button-call-off = Отменить партию
button-move = Ход
button-back = Назад
button-more-squares = Ещё поля
button-more-pieces = Ещё фигуры
button-rules = Правила
button-previous = Назад
button-next = Дальше
button-flip = Перевернуть
button-next-game = След. партия
button-refresh = Обновить
button-queue = Предход { $move }
button-offer-draw = Предложить ничью
button-rematch = Реванш
button-confirm-forget = Да, забыть меня
button-resign = Сдаться
button-confirm-resign = Да, сдаться
button-confirm-leave = Да, выйти
button-confirm-abort = Да, отменить
button-keep-playing = Играть дальше

## Challenges

challenge-named = { $opponent }, { $challenger } вызывает вас на партию в шахматы!
challenge-rematch = { $opponent }, { $challenger } предлагает реванш!
challenge-vote = { $opponent }, { $challenger } приглашает вас сыграть против всего канала. Свои ходы канал выбирает голосованием!
kind-rated = На рейтинг
kind-casual = Без рейтинга
challenge-open = { $challenger } хочет сыграть в шахматы. Принять вызов может любой!
challenge-color = { $challenger } играет { side.instrumental }.
challenge-lot = Цвет решит жребий.
challenge-position = Партия начнётся с этой позиции, ход { side.genitive }.
challenge-odds = { side.title } дают фору и играют без { piece.genitive }.
challenge-castling = Там, где король или ладья не на начальном поле, право на рокировку снято.
challenge-castling-standard = { challenge-castling } Для рокировки по правилам Шахмат-960 выберите **{ choice-chess960 }** в параметре **{ command-challenge-variant }**.
challenge-thread = У партии будет своя ветка.
challenge-thread-busy = В этом канале уже идёт партия, поэтому у новой будет своя ветка.
challenge-expires = Срок вызова истекает { $when }.
challenge-cannot-post = ⚠️ Здесь я отвечаю на команды, но не могу писать первым, так что часть новостей о партии может до вас не дойти. Администратор это исправит, если даст мне в этом канале права: { $permissions }.
challenge-guest = ℹ️ Здесь я гость, поэтому напоминаний не будет, а поражение по времени обнаружится при следующей команде или нажатии кнопки.
challenge-no-pictures = ⚠️ Иногда доска здесь будет текстом. Чтобы всегда были картинки, администратор может дать мне в этом канале право **{ permission-attach-files }**.
challenge-accepted = { $challenger } предлагает сыграть, и { $opponent } принимает вызов.
challenge-moved = Партия идёт в ветке { $thread }.
challenge-result = { $game }, в ветке { $thread }: { $white } – { $black }, { $result }
    .unlinked = { $game }: { $white } – { $black }, { $result }
challenge-thread-late = Discord пока не создал ветку для партии. Буду пробовать ещё десять минут: как только ветка появится, партия начнётся.
challenge-no-thread = { $players }, Discord не дал создать ветку, и ваша партия не началась. Попробуйте позже или в канале, где никто не играет.
challenge-declined = { $challenger } предлагает сыграть, но { $opponent } отклоняет вызов.
challenge-cancelled = { $challenger } отменяет свой вызов.
challenge-moderated = Модератор { $moderator } отменяет вызов игрока { $challenger }.
challenge-expired = Срок вызова игрока { $challenger } истёк. Создать новый: `/{ command-challenge }`.
challenge-withdrawn = Этот вызов больше не действует.
challenge-overtaken = { $challenger } уже играет другую партию, поэтому вызов закрыт.
thread-name = Партия { $game }: { $one } – { $other }
thread-name-neutral = Шахматная партия
thread-name-table = Стол { $number }

## The board

board-start = { $player }, вы играете { side.instrumental }, ваш соперник — { $opponent }. Ваш ход!
board-played = { $player } играет { $move }.
board-taken-back = Ход возвращён.
board-your-move = { $player }, ваш ход.
private-your-move = Ваш ход.
board-your-move-check = Шах! { $player }, ваш ход.
board-title = Ход { side.genitive }
board-title-check = { side.title } под шахом
board-rules-king-of-the-hill = Поставьте мат или приведите короля на d4, e4, d5 или e5.
board-rules-three-check = Поставьте мат или объявите три шаха.
board-rules-racing-kings = Побеждает король, первым дошедший до 8-й горизонтали. Объявлять шах нельзя.
board-rules-horde = Белым нужно поставить мат, а чёрным — взять все белые фигуры и пешки.
board-rules-antichess = Чтобы победить, отдайте все свои фигуры. Брать обязательно.
board-rules-atomic = Каждое взятие — это взрыв. Поставьте мат или взорвите чужого короля.
board-rules-crazyhouse = Взятые фигуры становятся вашими: вместо хода их можно выставить на пустое поле, например `К@f3`.
board-must-capture = Есть взятие, и оно обязательно.
board-last-chance = 🏁 Белый король на финише. Чёрные сделают ничью, если этим ходом дойдут до 8-й горизонтали.
board-recent = Ходы: { $moves }
board-void = ⚖️ Партия аннулирована модератором.
board-fixture = 🏆 { $name }, тур { $round }
    .replay = переигровка после ничьей
    .decider = решающая партия: при ничьей дальше проходят чёрные
board-awaited = 👋 { $player }, нажмите **{ button-here }**. Если соперник не придёт, очко засчитают, только если вы отметились.
    .alone = { $player } выбывает до того, как обе стороны сделали по ходу. { $opponent }, нажмите **{ button-here }**, чтобы получить очко. Срок истекает { $when }.
board-repeated = 🔁 Эта позиция возникла уже дважды. На третий раз будет ничья из-за повторения.
board-quiet = ⏳ Если { $moves ->
    [1] на следующем ходу
    [one] за { $moves } ход
    [few] за { $moves } хода
   *[other] за { $moves } ходов
} не будет ни взятия, ни хода пешкой, партия закончится вничью по правилу 50 ходов.
board-draw-offered = 🤝 { $player } предлагает ничью. { $opponent } может согласиться командой `/{ command-draw }`.
    .computer = 🤝 { $player } предлагает ничью. В свой ход компьютер либо согласится, либо продолжит игру.
board-takeback-offered = ↩️ { $player } просит вернуть ход. { $opponent } может разрешить это командой `/{ command-takeback }`.
board-footer = Партия { $game }
board-footer-first = Нажмите «{ button-move }» или напишите, например, /{ command-move } { $move }
    .reply = Ответьте на это сообщение ходом, например { $move }, или нажмите «{ button-move }»
    .bare = Просто напишите ход, например { $move }, или нажмите «{ button-move }»

alt-board = Шахматная доска, вид со стороны { $bottom ->
    [white] белых
   *[black] чёрных
}.
alt-army = { side.title }: { $pieces }.
alt-pieces = { $count ->
    [1] { piece }
   *[other] { piece.plural }
} { $squares }
alt-last-move = Последний ход: с { $from } на { $to }.
alt-last-drop = Последний ход: фигура выставлена на { $square }.
alt-hill = Гора — это d4, e4, d5 и e5.
alt-goal = Финиш — 8-я горизонталь.
alt-checks = Объявлено шахов: белыми — { $white } из 3, чёрными — { $black } из 3.
alt-pocket = Резерв { side.genitive }: { $pieces }.
    .empty = Резерв { side.genitive } пуст.
alt-pocketed = { piece } × { $count }
alt-blast = Взрыв очистил { $squares }.
alt-check = Король на { $square } под шахом.
alt-dots = Отмечено точками: { $squares }.
alt-marked = Отмечено красным: { $squares }.
alt-tinted = Выделено: { $squares }.
alt-arrows = Стрелки: { $arrows }.
letters-legend = Заглавные буквы — белые фигуры.

## Endings. $player is the side that the reason is about.

end-checkmate = Мат! Побеждает { $opponent }.
    .headline = { winner } ставят мат и побеждают
end-stalemate = Пат: { $player } не может сделать ни одного хода, а шаха нет. Это ничья.
    .headline = Ничья: пат
end-material = Ни у одной из сторон не хватает фигур для мата. Это ничья.
    .headline = Ничья: недостаточно материала
    .variant = С оставшимися фигурами не может победить ни одна сторона. Это ничья.
end-repetition = Одна и та же позиция возникла три раза. Это ничья.
    .headline = Ничья: троекратное повторение
end-perpetual = { $player } даёт шах за шахом, и позиция возникла в третий раз. Это ничья.
    .headline = Ничья: вечный шах
end-fifty = Обе стороны сделали по 50 ходов без взятий и без ходов пешками. Это ничья.
    .headline = Ничья по правилу 50 ходов
end-hill = Король на горе! Побеждает { $player }.
    .headline = { winner } побеждают: король на горе
end-third-check = Это третий шах! Побеждает { $player }.
    .headline = { winner } побеждают третьим шахом
end-race = { $player } приводит короля на 8-ю горизонталь раньше соперника и побеждает.
    .headline = { winner } выигрывают гонку
end-race-draw = Чёрный король дошёл до 8-й горизонтали сразу за белым. Это ничья.
    .headline = Ничья: оба короля на финише
end-horde = Вся орда взята. Побеждает { $player }.
    .headline = { winner } побеждают: орда взята
end-no-pieces = { $player } остаётся без фигур и потому побеждает.
    .headline = { winner } отдают все фигуры и побеждают
end-no-moves = { $player } остаётся без ходов и потому побеждает.
    .headline = { winner } остаются без ходов и побеждают
end-exploded = { $player } взрывает чужого короля и побеждает.
    .headline = { winner } взрывают короля и побеждают
end-resigned = { $player } сдаётся. Побеждает { $opponent }.
    .headline = { winner } побеждают: соперник сдался
end-agreed = { $player } и { $opponent } соглашаются на ничью.
    .headline = Ничья по соглашению
end-time = { $player } просрочивает время. Побеждает { $opponent }.
    .headline = { winner } побеждают по времени
end-time-draw = { $player } просрочивает время, но { $opponent } не может поставить мат даже с помощью соперника: не хватает фигур. Это ничья.
    .headline = Ничья: время вышло, но у соперника недостаточно материала
    .variant = { $player } просрочивает время, но { $opponent } не может победить с оставшимися фигурами даже с помощью соперника. Это ничья.
end-abandoned = { $player } не ходит уже неделю. Побеждает { $opponent }.
    .headline = { winner } побеждают: соперник покинул партию
end-abandoned-draw = { $player } не ходит уже неделю, но { $opponent } не может поставить мат даже с помощью соперника: не хватает фигур. Это ничья.
    .headline = Ничья: игрок покинул партию, но у соперника недостаточно материала
    .variant = { $player } не ходит уже неделю, но { $opponent } не может победить с оставшимися фигурами даже с помощью соперника. Это ничья.
end-abandoned-abort = { $player } не ходит уже неделю, поэтому партия отменена без результата.
    .headline = Партия отменена
end-no-first-move = { $player } не делает первый ход в срок, и партия остаётся без результата.
    .headline = Партия отменена
end-place-gone = Канала этой партии больше нет, и она остаётся без результата.
    .headline = Партия отменена
end-called-off = { $player } отменяет партию, и она остаётся без результата.
end-unarranged = Не удалось назначить партию на Lichess, и она остаётся без результата.
    .headline = Партия отменена
end-lapsed = Ссылка истекла раньше, чем оба игрока пришли на Lichess, и партия остаётся без результата.
    .headline = Партия отменена
end-by-lichess = Партия отменена на Lichess и остаётся без результата.
    .headline = Партия отменена
end-mismatch = Партия на Lichess оказалась не той, о которой договорились: не совпадают игроки или ходы. Здесь она остаётся без результата.
    .headline = Партия отменена
end-reported = Lichess завершил партию, побеждает { $player }.
    .headline = { winner } побеждают на Lichess
end-reported-draw = Lichess завершил партию вничью.
    .headline = Ничья на Lichess
end-left = { $player } выходит до того, как обе стороны сделали по ходу. Партия остаётся без результата.
    .headline = Партия отменена
end-moderator = Партия отменена модератором и остаётся без результата.
    .headline = Партия отменена модератором
end-forfeit = { $player } не делает первый ход в срок. { $opponent } получает техническую победу.
    .headline = { winner } получают техническую победу
    .absent = { $player } не отмечается. { $opponent } получает техническую победу.
end-forfeit-left = { $player } выбывает до того, как обе стороны сделали по ходу. { $opponent } получает техническую победу.
    .headline = { end-forfeit.headline }
end-no-show = { $player } не играет, но и { $opponent } не отмечается, поэтому очко не получает никто. Техническое поражение засчитано обоим.
    .headline = 0–0 · Не сыграна
    .neither = Ни { $player }, ни { $opponent } не отметились, поэтому очко не получает никто. Техническое поражение засчитано обоим.
end-walkover = { $player } выбывает до того, как обе стороны сделали по ходу. { $opponent } получит очко при явке на любую другую партию турнира, прошлую или будущую.
    .headline = Не сыграна
end-replaced = { $player } покидает матч. На этой доске новую партию сыграет запасной.
    .headline = { end-walkover.headline }
end-unmet = Срок этой партии истёк. Техническую победу получает { $player }: с этой стороны было больше попыток её сыграть.
    .headline = { end-forfeit.headline }
end-unmet-both = Срок этой партии истёк. Сыграть её старались оба, поэтому каждый получает пол-очка.
    .headline = { end-walkover.headline }
end-unmet-seed = Срок этой партии истёк, хотя сыграть её старались оба. Дальше проходит посеянный выше, а финал остаётся без победителя.
    .headline = { end-walkover.headline }
end-unmet-neither = Срок этой партии истёк. Никто не старался её сыграть, поэтому очко не получает никто. Техническое поражение засчитано обоим.
    .headline = { end-no-show.headline }
end-organiser = Эта турнирная партия отменена. Кем и почему, сказано в канале турнира.
    .headline = Партия отменена
end-adjudged = Организатор турнира или модератор установил результат: побеждает { $player }. Рейтинг не меняется.
    .headline = Результат установлен в турнире
end-adjudged-draw = Организатор турнира или модератор установил результат: ничья. Рейтинг не меняется.
    .headline = Результат установлен в турнире
end-adjudged-none = Организатор турнира или модератор установил результат: очко не получает никто. Рейтинг не меняется.
    .headline = 0–0 · Результат установлен в турнире
end-unshown = Мне слишком долго не удавалось показать здесь доску, и турнир продолжился без этой партии.
    .headline = Партия отменена

## Offers and questions

offer-draw = { $opponent }, { $player } предлагает ничью. Предложение в силе, пока вы не ответите или не сделаете ход.
    .accepted = { $player } предлагает ничью, и { $opponent } соглашается.
    .declined = { $player } предлагает ничью, но { $opponent } отказывается. Играем дальше!
    .lapsed = Предложение ничьей от игрока { $player } больше не действует.
offer-takeback = { $opponent }, { $player } просит вернуть ход **{ $move }**. Разрешаете?
    .accepted = { $player } просит вернуть ход, и { $opponent } разрешает.
    .declined = { $player } просит вернуть ход, но { $opponent } не разрешает. Играем дальше!
    .lapsed = Просьба игрока { $player } вернуть ход больше не действует.
forget-question =
    Забыть вас на всех серверах? Отменить это будет нельзя.
    - Ваши настройки, рейтинги, результаты, задачи, голоса, вопросы, загруженные файлы и копии партий, которыми вы поделились, будут стёрты.
    - Ваши аккаунты будут отвязаны, а роли по силе игры сняты.
    - Сыгранные партии останутся, но без вашего имени и рейтинга.
    - В незаконченных партиях вы сдадитесь, из турниров выйдете, а ваши вызовы будут отменены.
    - Если модератор вас отстранил, отстранение останется в силе.
    { forget-limits }
forget-done = Ваши настройки и рейтинги стёрты, а партии стали анонимными. { forget-limits }
forget-limits = Сообщения в чате остаются. У того, кто меня запускает, ваше имя может сохраниться в резервных копиях и в свободных участках файла моей базы данных, пока их не перезапишут.
forget-working = Стираю ваши данные…
forget-dropped = Ничего не стёрто.
resign-question = Хотите сдаться? Победа достанется сопернику.
resign-question-early = Хотите выйти? Кто-то из вас ещё не сделал первый ход, так что партия закончится без результата.
resign-question-forfeit = Хотите выйти? Партия турнирная, так что соперник получит техническую победу.
resign-done = Вы больше не играете в этой партии.
resign-dropped = Хорошо, всё остаётся как было.
abort-question = Обе стороны уже сделали по ходу, и как игрок отменить партию вы не можете. Как модератор — можете, но тогда без результата останется и ваш соперник. Отменить?
abort-done = Партия отменена.

## The computer and the coach

command-computer = компьютер
    .about = Сыграть с компьютером
command-computer-level = уровень
    .about = От 1 (для новичков) до 8 (в полную силу). По умолчанию 1
command-computer-color = цвет
    .about = { command-challenge-color.about }
command-computer-fen = fen
    .about = Начать с этой позиции, например чтобы отработать эндшпиль. По умолчанию ход ваш
command-computer-variant = вариант
    .about = { command-challenge-variant.about }
command-hint = подсказка
    .about = Получить подсказку в партии с компьютером или в задаче
command-review = разбор
    .about = Узнать, где решилась сыгранная партия: с этого сервера, по ссылке, из студии или из PGN
    .without-sites = Узнать, где решилась сыгранная партия
command-review-game = партия
    .about = { command-replay-game.about }
command-review-file = файл
    .about = { command-replay-file.about }
command-review-moves = ходы
    .about = { command-replay-moves.about }

computer = Компьютер, уровень { $level }
computer-declines = Компьютер отказывается от ничьей: он хочет играть дальше.
board-start-computer = { $player }, первым ходит компьютер.
board-by-lot = ℹ️ Этот ход компьютер выбрал по жребию: позицию из партии, которую вы ещё играете, движку показывать нельзя.
    .voters = ℹ️ Этот ход компьютер выбрал по жребию: позицию из партии, которую ещё играет кто-то из голосующих, движку показывать нельзя.
board-held = { $player }, это позиция из партии, которую вы ещё играете, поэтому компьютер ждёт. Он сделает ход, когда та партия продвинется или закончится.
    .voters = Это позиция из партии, которую ещё играет кто-то из голосующих, поэтому компьютер ждёт. Он сделает ход, когда та партия продвинется или закончится.
board-thinking = Компьютер думает…
board-thinking-check = Шах! Компьютер думает…
board-no-stockfish = ℹ️ Stockfish здесь недоступен, поэтому на этом уровне в полную силу играет мой встроенный движок.

button-review = Разбор
button-overview = Итоги
button-try-again = Сыграть иначе
button-open-review = Открыть разбор
button-show-move = Показать ход
button-play = Сыграть { $move }
hint-piece = Обратите внимание на { piece.accusative } на { $square }
hint-pocket = Обратите внимание на { piece.accusative } в резерве
hint-move = Попробуйте { $move }: { $long }

review-progress = Изучаю партию: позиция { $done } из { $length }.
review-checking = Присматриваюсь к ключевым ходам.
review-title = Разбор партии { $game }
    .uploaded = Разбор
review-shared = { $player } делится разбором.
review-accuracy = { $player }: точность { $percent }%
review-points = Переломные моменты. Нажмите на номер, чтобы увидеть позицию:
    .shared = Переломные моменты:
review-veiled = ℹ️ Первые ходы пропущены: такая же позиция стоит в партии, которая ещё идёт.
review-no-points = Серьёзных ошибок не вижу ни у одной из сторон.
review-built-in = встроенный движок
review-footer = На графике шансы на победу: чем больше белого, тем лучше у белых. Анализ: { $analyst }.
review-inaccuracy = { $move } — неточность
review-mistake = { $move } — ошибка
review-blunder = { $move } — зевок
review-better = Лучше было **{ $move }**: { $long }.
review-instead = Лучше было **{ $move }**.
review-decisive = Этот ход решил исход партии.
review-chances = Шансы { side.genitive } на победу: было { $before }%, стало { $after }%.
review-arrows = Красная стрелка — ход в партии, другая — более сильный ход.
alt-chances = График шансов белых на победу по ходу партии. Переломные моменты пронумерованы.
reason-allowed-mate = Теперь соперник { $moves ->
    [1] может поставить мат ходом **{ $move }**
    [one] может форсировать мат в { $moves } ход, начав с **{ $move }**
    [few] может форсировать мат в { $moves } хода, начав с **{ $move }**
   *[other] может форсировать мат в { $moves } ходов, начав с **{ $move }**
}.
reason-missed-mate = { $moves ->
    [1] Ходом **{ $move }** можно было поставить мат
    [one] Ход **{ $move }** вёл к мату в { $moves } ход
    [few] Ход **{ $move }** вёл к мату в { $moves } хода
   *[other] Ход **{ $move }** вёл к мату в { $moves } ходов
}.
reason-hanging = Теперь соперник может забрать { piece.accusative } на { $square } ходом **{ $move }**.
reason-missed-capture = Можно было забрать { piece.accusative } на { $square } ходом **{ $move }**.
reason-stalemate = У соперника не остаётся ходов, а это пат: всего лишь ничья.

refused-computer-terms = Со мной играют без часов и без рейтинга. Используйте `/{ command-computer }`: там можно выбрать и уровень.
refused-engines-busy = Сейчас мне приходится слишком много считать. Попробуйте через минуту.
refused-no-hints = Подсказки есть только в задачах и в партиях с компьютером. Когда эта партия закончится, `/{ command-review }` покажет, как можно было сыграть.
refused-already-playing-here = У вас здесь уже идёт партия. Посмотреть её: `/{ command-board }`, закончить: `/{ command-resign }`.
refused-review-running = Я ещё работаю над вашим прошлым разбором. Попросите снова, когда он будет готов.
refused-review-too-soon = Разобрать можно только законченную партию. Если нужна одна из прошлых, укажите её номер из списка `/{ command-games }`.
refused-in-play = Здесь есть позиция из партии, которую вы ещё играете или в которой можете голосовать, поэтому движку её пока показывать нельзя. Повторите, когда партия продвинется.
refused-variant-review = Я разбираю только обычные шахматы и { choice-chess960 }. В этом варианте я не могу надёжно оценить ходы, а неверный разбор хуже, чем его отсутствие. `/{ command-replay }` покажет партию ход за ходом.
refused-earlier-rules = Эта партия сыграна по правилам, которые с тех пор исправлены, поэтому разобрать её я не могу. Просмотреть её по-прежнему можно.
refused-nothing-to-review = В этой партии не было ни одного хода, разбирать нечего. Другие ваши партии: `/{ command-games }`.

## Clocks

time-none = Без часов
time-minutes = { $count } { $count ->
    [one] минута
    [few] минуты
   *[other] минут
}
time-hours = { $count } { $count ->
    [one] час
    [few] часа
   *[other] часов
}
time-whole-days = { $count } { $count ->
    [one] день
    [few] дня
   *[other] дней
}
time-seconds = { $count } { $count ->
    [one] секунда
    [few] секунды
   *[other] секунд
}
time-days = { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
} на ход
time-each = { $time } каждому
time-each-plus = { $time } каждому плюс { $increment } на ход
time-plus = { $time } плюс { $increment } на ход
time-sides = У белых { $white }, у чёрных { $black }
time-vote = { $time } на каждое голосование
clock-deadline = ⏱️ Время { side.genitive } истекает { $when }.
clock-first-move = ⏱️ Время на первый ход { side.genitive } истекает { $when }. Часы пойдут, когда обе стороны сделают по ходу.
clock-resumed = ⏱️ Пока меня не было, часы стояли. { $player }, ваши часы снова идут: время истекает { $when }.
clock-reminder = ⏰ { $player }, ход всё ещё за вами. Время истекает { $when }.
clock-idle = { $player }, ход за вами.
clock-short = ⏰ { $player }, у вас мало времени: оно истекает { $when }.

## Finding a game

command-lobby = лобби
    .about = Опубликовать панель, с которой любой найдёт партию
command-challenge-range = разброс
    .about = На сколько рейтинг соперника может отличаться от вашего
choice-waiting = Ждут соперника
button-find-game = Найти партию
button-puzzle = Задача
button-link-account = Привязать аккаунт
button-ping-me = Звать меня играть
button-stop-pings = Больше не звать
button-play-with = Играть: { $player }
lobby = Сыграйте в шахматы
    .find = **{ button-find-game }** — сведу вас с тем, кто хочет сыграть.
    .puzzle = **{ button-puzzle }** — позиция для решения, которую видите только вы.
    .link = **{ button-link-account }** — перенесу ваш рейтинг с Lichess или chess.com.
    .pings = **{ button-ping-me }** — сообщу, когда партию ищет игрок вашего уровня. Нажмите ещё раз, чтобы отключить.
lobby-pick = Сколько времени дать каждому игроку? Я поищу того, кто хочет столько же.
    .waiting = Сейчас ждут соперника:
    .own = Или выберите время для каждого игрока и подождите своей партии.
    .increment = Секунды добавляются после каждого хода.
    .yours = Вы уже ждёте:
lobby-time = { $minutes } мин + { $seconds } с
lobby-posted = Такую партию пока никто не ждёт, поэтому я публикую ваш вызов. Партия начнётся, как только его примут.
lobby-found = Соперник найден! Ваша партия начинается.
lobby-color = играет { side.instrumental }
lobby-position = из заданной позиции
lobby-pings = 🔔 Я позову вас, когда в этом канале партию будет искать игрок вашего уровня, не чаще { $most } раз в день.
    .off = 🔕 Я не буду звать вас, когда кто-то ищет партию.
lobby-called = 🔔 { $players }, это примерно ваш уровень.
challenge-open-range = { $challenger } хочет сыграть в шахматы. Принять вызов может любой с близким рейтингом!
range-ratings = от { $lowest } до { $highest }
    .exact = ровно { $lowest }
challenge-range = Для рейтинга { $range }.
refused-range = Этот вызов для рейтинга { $range }, а у вас { $rating }.
    .other = Вы указали рейтинг { $range }, а у игрока { $player } — { $rating }.
refused-already-waiting = Вы уже ждёте здесь такую партию. Она начнётся, как только ваш вызов примут.
refused-away = Вы в отпуске, и эта партия только ждала бы вас. Сначала нажмите **{ button-im-back }** в `/{ command-away }`.
games-waiting = Ждут соперника
    .none = Сейчас никто не ждёт партии. Начните свою: { way-to-start }.
    .hint = Чтобы сыграть, перейдите по ссылке и нажмите «{ button-accept }».
link-where = Где ваш аккаунт? После привязки его рейтинги появятся в вашем профиле, а здесь вы начнёте со своего уровня.
link-username = Ваше имя на { $site }

## A holiday. $until is a weekday, a date and a time.

command-away = отпуск
    .about = Остановить часы в партиях по переписке или узнать, сколько дней осталось
command-away-days = дни
    .about = На сколько дней с этого момента, из 30 в год
button-im-back = Я снова здесь
away-left = Осталось дней отпуска в этом году: { $days }.
away-how = Чтобы остановить здесь свои часы в партиях по переписке, используйте `/{ command-away }` с параметром **{ command-away-days }**.
away-now = 🏖️ Вы в отпуске, окончание: { $until }. Ваши часы в здешних партиях по переписке стоят. В остальных партиях и на Lichess они идут.
away-ends = Отпуск закончится, если вы сделаете ход в любой здешней партии или нажмёте **{ button-im-back }**. Неиспользованные дни останутся у вас.
away-over = С возвращением! Ваши часы снова идут.
away-told = 🏖️ { $opponent }, { $player } в отпуске, окончание: { $until }. Ваши партии подождут. Ваше время идёт как обычно.
away-stopped = 🏖️ Партия ждёт. { $player } в отпуске, окончание: { $until }.
away-challenger = 🏖️ { $player } в отпуске, и партия будет ждать. Окончание: { $until }.
away-resumed = ⏱️ Отпуск окончен. { $player }, ваш ход, время истекает { $when }.
    .untimed = Отпуск окончен. { $player }, ваш ход.
away-no-claim = Соперник в отпуске, окончание: { $until }. Эти дни не входят в неделю ожидания.
away-refused = { $left ->
    [0] Все 30 дней отпуска в этом году использованы. Новые появятся 1 января.
   *[other] Столько дней отпуска в этом году у вас нет. Осталось: { $left }.
}
games-stopped = на паузе до { $until }

## Lists

games-own = Ваши партии
    .none = Здесь у вас пока нет партий. Начните первую: { way-to-start }.
    .hint = В списке все партии, сыгранные вами здесь: на рейтинг, без рейтинга и с компьютером. Номер партии можно указать в командах /{ command-replay } и /{ command-pgn }.
games-other = Партии игрока
    .whose = Игрок: { $player }
    .none = У этого игрока здесь пока нет партий.
    .hint = Номер партии можно указать в командах /{ command-replay } и /{ command-pgn }.
games-live = Партии, которые идут сейчас
    .none = Сейчас здесь никто не играет. Начните партию: { way-to-start }.
    .hint = Чтобы следить за партией, зайдите в её канал и напишите /{ command-board }.
games-now = Идут сейчас
games-past = Завершённые
games-against = соперник: { $opponent }
games-your-turn = **ваш ход**
    .until = **ваш ход**, время истекает { $when }
games-their-turn = ход соперника
games-on-lichess = на Lichess
games-unmet = время не назначено
    .agreed = начало { $when }
games-ongoing = идёт
games-move = ход { $number }
games-won = победа
games-lost = поражение
games-drawn = ничья
games-aborted = отменена
games-void = аннулирована
next-game = Партия { $game } ждёт вас в { $place }. Соперник — { $opponent }.
    .none = Других партий, где ваш ход, нет.
games-count = { $count } { $count ->
    [one] партия
    [few] партии
   *[other] партий
} на рейтинг
leaderboard-title = Рейтинг-лист
leaderboard-empty = Здесь пока ни у кого нет рейтинга. Отправьте `/{ command-challenge }`, включив параметр **{ command-challenge-rated }**.
    .variant = В этом варианте пока ни у кого нет рейтинга. Отправьте `/{ command-challenge }`, выберите его в параметре **{ command-challenge-variant }** и включите **{ command-challenge-rated }**.
season-empty = В этом рейтинг-листе никого не было.
leaderboard-provisional = **Предварительный рейтинг, без места**
season-title = Итоговая таблица
season-heading = { $name }, дата окончания: { $day }
provisional = Рейтинг со знаком «?» предварительный: он устоится, когда партий станет больше.
profile-title = { $player }: шахматный профиль
profile-rating = Рейтинг: **{ $rating }** · { games-count }
    .ranked = { profile-rating } · { $rank }-е место на сервере
profile-unrated = В этом сезоне партий на рейтинг не было.
    .standard = В этом сезоне партий на рейтинг в обычные шахматы не было.
profile-variant = { $variant }: **{ $rating }** · { games-count }
    .ranked = { profile-variant } · { $rank }-е место
profile-placings = Последние турниры:
profile-record = С людьми, на рейтинг и без: { $tally }
profile-counted = Отменённые партии и партии с компьютером не учитываются.
profile-head-to-head = { $asker } против этого игрока: { $tally }
tally = { $wins } { $wins ->
    [one] победа
    [few] победы
   *[other] побед
}, { $draws } { $draws ->
    [one] ничья
    [few] ничьи
   *[other] ничьих
}, { $losses } { $losses ->
    [one] поражение
    [few] поражения
   *[other] поражений
}
alt-rating-chart = График рейтинга: в начале { $first }, в конце { $last }.

## Tournaments

command-tournament = турнир
    .about = Провести турнир: пары и таблицу я беру на себя
command-tournament-create = создать
    .about = Создать турнир в этом канале
command-tournament-create-name = название
    .about = Как он будет называться
command-tournament-create-format = формат
    .about = Арена или швейцарская (до 256), круговая (до 20), олимпийская (до 128)
command-tournament-create-time = время
    .about = Минуты и добавка, например 10+5, или дни на ход, например 3d
command-tournament-create-rounds = туры
    .about = Число туров в швейцарке. В круговой системе и командном матче 2 означает игру в два круга
command-tournament-create-starts = начало
    .about = «через 2 часа», «19:00 MSK» или метка времени Discord. Иначе по кнопке «{ button-start }»
command-tournament-create-variant = вариант
    .about = { command-challenge-variant.about }
command-tournament-create-rated = на-рейтинг
    .about = Повлияют ли партии турнира на рейтинги игроков
command-tournament-create-duration = длительность
    .about = Сколько длится арена, от 1m до 6h. По умолчанию час
command-tournament-create-round-days = дней-на-тур
    .about = Делает турнир сезоном: у каждой пары столько дней, чтобы договориться и сыграть
command-tournament-create-teams = команды
    .about = Для командного матча: два названия через запятую, например Красные, Синие
command-tournament-create-position = позиция
    .about = С неё начинается каждая партия: FEN, ссылка с позицией или ходы вроде 1. e4 e5 2. f4
command-tournament-create-on = { command-challenge-on }
    .about = { command-challenge-on.about }
command-tournament-create-repeat = повторять
    .about = Проводить его каждый день, неделю или месяц в то же время
command-tournament-create-entry = только-для
    .about = Участвовать может только эта роль
command-tournament-create-ping = упоминать
    .about = Роль, которой напомнить за десять минут до начала
command-tournament-create-prize = приз
    .about = Роль, которая переходит к каждому новому победителю
command-tournament-standings = таблица
    .about = Посмотреть положение участников: таблицу или сетку
command-tournament-standings-tournament = турнир
    .about = Какой турнир. По умолчанию турнир этого канала, если открыт только один
command-tournament-export = экспорт
    .about = Получить отчёт в формате ФИДЕ и все партии в PGN
command-tournament-export-tournament = турнир
    .about = { command-tournament-standings-tournament.about }
command-tournament-next = следующий-тур
    .about = Начать следующий тур прямо сейчас
command-tournament-next-tournament = турнир
    .about = { command-tournament-standings-tournament.about }
command-tournament-cancel = отменить
    .about = Сразу отменить турнир
command-tournament-cancel-tournament = турнир
    .about = { command-tournament-standings-tournament.about }
command-tournament-add = записать
    .about = Записать игрока в турнир. Он узнает об этом и сможет выйти
command-tournament-add-player = игрок
    .about = Кого записать
command-tournament-add-tournament = турнир
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove = исключить
    .about = Исключить игрока из турнира
command-tournament-remove-tournament = турнир
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove-player = игрок
    .about = Кого исключить. Вернуться в турнир будет нельзя
command-tournament-result = результат
    .about = Внести или исправить результат турнирной партии
command-tournament-result-game = партия
    .about = Номер партии из сообщения о туре
command-tournament-result-score = счёт
    .about = 1-0, 0-1 или 1/2; +/- или -/+ при технической победе; 0-0, если очков не получает никто

choice-swiss = Швейцарская система
choice-round-robin = Круговая система
choice-knockout = Олимпийская система
choice-arena = Арена
choice-team-match = Командный матч
button-join = Участвовать
button-leave = Выйти
button-end-season = Завершить сезон
button-here = Я здесь
button-propose-time = Предложить время
button-withdraw-times = Отозвать
button-start = Начать
button-standings = Таблица
button-more-games = Ещё партии
button-pause = Пауза
button-my-game = Моя партия

tournament-format = { $format ->
    [team-match] { choice-team-match }
    [round-robin] { choice-round-robin }
    [league] Лига
    [arena] { choice-arena }
    [knockout] { choice-knockout }
   *[swiss] { choice-swiss }
}
tournament-rounds = { $count } { $count ->
    [one] тур
    [few] тура
   *[other] туров
}
tournament-players = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[other] игроков
}
tournament-organiser = Организатор: { $player }
tournament-footer = Турнир { $number }
tournament-nobody = Участников пока нет. Хотите сыграть — нажмите **{ button-join }**.
tournament-more = …и ещё { $count }
tournament-starts = Начало { $when }: { $time }.
tournament-waits = Турнир начнётся, когда организатор или модератор нажмёт **{ button-start }**.
tournament-playing = Идёт тур { $round }.
tournament-league = Начались все туры по { $round }-й включительно: несколько идут одновременно.
tournament-late = Присоединиться ещё можно.
tournament-on-lichess = Партии играются на Lichess, с аккаунтами, привязанными через `/{ command-link }`.
tournament-double = В два круга
tournament-round-days = В каждом туре у пары есть { $days }, чтобы договориться о времени и сыграть.
tournament-position = Каждая партия начинается с позиции `{ $fen }`
    .opening = Дебют: **{ $opening }**
tournament-out = выбывает
tournament-withdrawn = снимается с турнира
tournament-expelled = исключение из турнира
tournament-no-games = без сыгранных партий
tournament-absent = { $player }, у вас два технических поражения подряд, поэтому я снимаю вас с турнира { $name }. Если вы снова здесь, нажмите **{ button-join }** и играйте дальше.
tournament-over = Турнир завершён.
    .no-pairing = Турнир завершён досрочно ({ tournament-rounds }): составить пары по правилам больше нельзя.
    .no-threads = Турнир завершён досрочно: Discord не дал создать ветки для партий.
    .too-few = Турнир не состоялся: не набралось и двух игроков.
    .never-started = Турнир не состоялся: за 30 дней его так и не начали.
    .cancelled = Турнир отменён.
    .no-games = Турнир завершён. Ни одна партия не сыграна, поэтому победителя нет.
    .missed = Турнир не состоялся: во время начала я был не в сети.
tournament-ended = { $name } · { $state }
tournament-podium = 🏆 Турнир { $name } завершён. Поздравляю!
    .no-final = 🏆 Турнир { $name } завершён. Финал не сыгран, поэтому победителя нет.
    .no-winner = 🏆 Турнир { $name } завершён. Занявший первое место исключён, поэтому победителя нет.
tournament-final = Итоговая таблица
tournament-legend = { $format ->
    [knockout] Мелкие цифры — номера посева. + и − означают технический результат.
    [round-robin] Каждый столбец — соперник с этим номером. + и − означают технический результат. При равенстве очков решают личная встреча, число побед и коэффициент Бергера.
   *[swiss] Каждый столбец — тур, мелкая цифра — номер соперника. + и − означают тур без пары или технический результат. При равенстве очков решают усечённый Бухгольц (без худшего), Бухгольц, коэффициент Бергера и число побед.
}
tournament-tie-breaks = Их значения указаны в скобках после очков.
crosstable-points = Очки
alt-crosstable = Турнирная таблица с результатами и очками каждого игрока.
alt-bracket = Турнирная сетка: кто с кем играет и кто проходит дальше.

arena-scoring = Победа даёт 2 очка, ничья — 1. После двух побед подряд очки удваиваются 🔥
arena-playing = Окончание { $when } ({ $time }). Присоединиться или взять паузу можно в любой момент.
arena-tables-wait = ⏳ Некоторые партии ждут стола. Я упомяну игроков, когда он появится, а до тех пор часы стоят.
arena-record = побед: { $wins } из { $games }
arena-is-paused = пауза
arena-legend = При равенстве очков выше тот, у кого больше побед, затем — меньше партий.
arena-overtime = Начатые партии доигрываются, но очков уже не приносят.
arena-overtime-board = ⏹️ Арена завершена. Эта партия очков в ней не приносит.
arena-joined = Вы участвуете в турнире { $name }. Как только вы и соперник будете свободны, я позову вас к столу. Чтобы передохнуть, нажмите **{ button-pause }**.
arena-paused = У вас пауза в турнире { $name }, очки сохраняются. Нажмите **{ button-join }**, чтобы играть дальше.
arena-game-goes-on = Ваша партия продолжается: { $place }
arena-missed = { $player }, вы пропустили партию, поэтому в турнире { $name } у вас пауза. Нажмите **{ button-join }**, когда вернётесь.
arena-export = { $name }: законченные партии. На арене нет туров, поэтому нет и отчёта для ФИДЕ.
    .no-games = { $name }: ни одна партия ещё не закончена.

choice-daily = Каждый день
choice-weekly = Каждую неделю
choice-monthly = Каждый месяц
button-series = Серия
button-stop-series = Больше не повторять
series-number = № { $number }
series-rhythm =
    .daily = Каждый день
    .weekly = Каждую неделю
    .monthly = Каждый месяц
    .stopped = Больше не повторяется
series-so-far = Общий зачёт серии
    .none = Таблица появится, когда будет сыгран первый турнир серии.
    .legend = Очки каждого игрока во всех турнирах серии и число побед в сыгранных им турнирах.
series-record = побед: { $wins } из { $played }
series-end = 🔁 Серия { $name } завершена, новых турниров не будет.
    .deserted = 🔁 Я остановил серию { $name }: { $count } раза подряд никто не записался. Новую можно начать через `/{ command-tournament } { command-tournament-create }`.
ruling-series-stop = 🔁 { $by } останавливает серию { $name }. Открытый сейчас турнир будет последним.
series-goes-on = 🔁 Отменена только эта дата, серия продолжается. Чтобы завершить её, нажмите **{ button-series }** на следующей карточке, а затем **{ button-stop-series }**.
ruling-addition = { $player }, { $by } записывает вас в турнир { $name }. Если не хотите играть, нажмите **{ button-leave }**.
    .team = Вы играете за команду { $team }. До начала команду можно сменить на карточке матча.
tournament-entry = Только для { $role }
tournament-prize = Победитель получит роль { $role }
    .won = 🎖️ Роль { $role } { $count ->
        [1] получает победитель
       *[other] получают все победители ({ $count })
    }.
    .checking = Узнаю у Discord, могу ли я выдать этот приз.
tournament-reminder = ⏰ { $name } начнётся { $when } ({ $time }).
    .open = 📣 Открыта запись в турнир { $name }.
refused-series =
    .start = Серия идёт по календарю, поэтому укажите и **{ command-tournament-create-starts }**, например `пятница 19:00 MSK`.
    .stopped = Эта серия уже остановлена.
refused-entry = Этот турнир только для тех, у кого есть роль { $role }.
    .already = { $player } уже участвует в этом турнире.
    .removed = Игрок { $player } исключён из этого турнира и вернуться не может.
    .themselves = Игрок { $player } вышел из турнира или отключил вызовы, поэтому записаться может только сам.
    .cannot-play = { $player } не может здесь играть. Нужен человек с этого сервера, которому можно писать в ветках этого канала.

round = Тур { $round }
    .of = Тур { $round } из { $length }
    .quarter-finals = Четвертьфинал
    .semi-finals = Полуфинал
    .final = Финал
round-next = Тур { $round } начнётся { $when }.
round-free = В этом туре без партии: { $players }.
    .bye = { $players }, в этом туре вы без пары и получаете очко без игры.
    .through = В следующий тур без игры: { $players }.
    .reserves = В запасе на этот тур: { $players }.
round-footer = Первым указан тот, кто играет белыми. Ссылка ведёт к столу.
round-directions = ➡️ { $player }, ваша следующая партия здесь: { $place }
table-lost = { $players }: ваш стол закрыт или удалён, поэтому партия { $game } отменена и не засчитывается.
table-reopened = Здесь идёт партия, поэтому стол снова открыт.
round-forfeit = { $score } (технический результат)
round-walkover = без игры, очко засчитают, когда { winner } явятся на партию
round-unplayed = не сыграна
round-replay = переигровка
round-decider = решающая
round-no-threads = ⚠️ Discord не даёт мне создать ветку для партии или показать в ней доску. Я ещё какое-то время буду пробовать. Администратору стоит проверить, есть ли на сервере место для новых веток и есть ли у меня здесь права: { $permissions }.
round-threads-wait = ⏳ Партии без ссылки ждут своей ветки: у Discord это может занять пять минут. Тогда я упомяну игроков, а до этого часы не идут.
round-dropped = Тур { $round } не состоялся.
decision-won = { winner } побеждают
decision-drawn = Ничья
decision-unplayed = Очков не получает никто

tournament-joined = Вы участвуете в турнире { $name }. Перед каждой партией я упомяну вас в её ветке.
    .late = Вы участвуете в турнире { $name } со следующего тура. Перед каждой партией я упомяну вас в её ветке.
    .no-round = Вы снова в турнире { $name }. Новых туров для вас нет, но ваши незавершённые партии продолжаются.
tournament-left = Вы больше не участвуете в турнире { $name }.
    .late = Вы больше не участвуете в турнире { $name }. Ваши результаты остаются, а партия, где обе стороны уже сделали по ходу, продолжается. В остальных назначенных партиях вам засчитано техническое поражение.
    .back = Чтобы вернуться, нажмите **{ button-join }**.
tournament-leave-question = Выйти из турнира { $name }? Ваши результаты останутся, а партия, где обе стороны уже сделали по ходу, продолжится.
    .games = Вам засчитают техническое поражение в { $count ->
        [one] **{ $count } партии**
       *[other] **{ $count } партиях**
    }.
    .rounds = Вы также проиграете каждый тур, который начнётся без вас.
tournament-here = Я отметил, что вы здесь. Если соперник не сыграет, очко ваше.
    .over = Партия уже окончена, результат указан у последней доски.
    .to-move = Я отметил, что вы здесь. Теперь сделайте первый ход, иначе получите техническое поражение, если соперник придёт.
    .lichess = Вы отметились. Теперь откройте ссылку на Lichess. Если соперник не появится, очко ваше.
tournament-own-game = Ваша партия здесь: { $place }
    .waits = Ваша партия ждёт стола. Я позову вас к нему.
    .none = Сейчас у вас нет партии.
tournament-opening = Составляю пары в турнире { $name }.
tournament-posted = Готово, опубликовано в { $place }.
tournament-export = { $name }: отчёт в формате ФИДЕ по завершённым турам и сыгранные партии.
    .no-games = { $name }: отчёт в формате ФИДЕ. Законченных партий пока нет.
    .alt = Материалы турнира
    .no-files = Чтобы отправить файлы, мне нужно право **{ permission-attach-files }** в этом канале.

team-join = Нажмите на название команды, чтобы играть за неё. Доски распределяются по рейтингу.
team-joined = В матче { $name } вы играете за команду { $team }. Я позову вас на каждую партию. До начала команду можно сменить.
team-reserves = Запасные ({ $team }): { $players }
team-in-reserve = Вы в запасе команды { $team }. Я позову вас, если вам достанется доска.
team-leaving = У вас нет доски, поэтому технических поражений не будет.
    .replaced = Каждую вашу партию, где ещё не сходили обе стороны, сыграет запасной.
team-result = 🏆 Матч { $name } завершён, побеждает команда { $team }. Поздравляю!
    .drawn = 🤝 Матч { $name } завершился вничью.
team-empty = Матч не состоялся, потому что в одной из команд не было игроков.

meeting-step = { $players }, договоритесь о времени партии: нажмите **{ button-propose-time }**.
    .proposed = { $players }, { $player } предлагает время. Примите его или предложите другое.
    .withdrawn = { $players }, { $player } отзывает своё предложение.
    .agreed = { $players }, партия назначена: { $time }. Я вам напомню.
    .reminder = ⏰ { $players }, напоминаю: время партии ещё не назначено.
    .soon = ⏰ { $players }, напоминаю: ваша партия { $when }. Я позову вас, когда придёт время.
    .due = 🔔 { $players }, пора играть. Нажмите **{ button-here }**. Ожидание закончится { $when }.
    .here = { $players }, { $player } уже здесь. Нажмите **{ button-here }**, чтобы начать партию сейчас.
    .waited = { $players }, в назначенное время на месте только { $player }. Пока срок не истёк, можно назначить другое.
    .missed = { $players }, в назначенное время никто не пришёл. Пока срок не истёк, можно назначить другое.
    .unreachable = { $players }, в назначенное время я был недоступен. Никому из вас это не повредит. Пожалуйста, назначьте другое.
    .holiday = 🏖️ { $players }, { $player } в отпуске, окончание: { $time }. Поэтому я продлил ваш срок.
    .called-off = 🏖️ { $players }, { $player } в отпуске, окончание: { $time }. Назначенное время отменено, и это засчитано не в пользу отсутствующего. Ваш срок я продлил.
    .back = { $players }, { $player } возвращается раньше. Срок продлён только на дни, проведённые в отпуске.
    .replaced = { $players }, { $player } выходит из запаса, а срок идёт дальше. Договоритесь о времени: нажмите **{ button-propose-time }**.
    .moved = { $players }, вашего стола больше нет, поэтому вы продолжаете здесь. Назначенное время и срок остаются в силе.
    .lapsed = { $players }, партия на Lichess не началась. Нажмите **{ button-here }**, чтобы получить новую ссылку, или назначьте другое время.
meeting-agreed = 📅 Назначено: { $time }
meeting-proposal = { $player } предлагает:
meeting-waits = 👋 { $player } здесь и ждёт до { $time }.
meeting-deadline = ⏳ Крайний срок начала: { $time }
meeting-stakes = Если партия не состоится, очко получит тот, кто старался её назначить. Пока что — никто.
    .one = Если партия не состоится, очко получит тот, кто больше старался её назначить. Пока что это { $player }.
    .both = Назначить партию старались оба. Если она не состоится, каждый получит пол-очка.
    .seed = Назначить партию старались оба. Если она не состоится, дальше пройдёт посеянный выше. Финал останется без победителя.
    .agreed = Если придёт только один из вас и партия так и не состоится, очко достанется ему.
meeting-footer = Она начнётся, как только вы оба нажмёте «{ button-here }»
meeting-pick = Какой день вам подходит?

    Время указано в поясе **{ $zone }**, там сейчас { $there }. На ваших часах { $own }. Если не совпадает, сначала выберите свой пояс или задайте его через `/{ command-settings } { command-settings-zone }`.
    .hour = **{ $day }**: в котором часу, в поясе { $zone }? Минуты выберете потом.
    .quarter = Нажмите на время, чтобы предложить его. По вашим часам { $there } — это { $own }.
    .too-late = До конца срока предлагать уже нечего. Но вы ещё можете оба нажать **{ button-here }**.
meeting-menu = Выберите день
    .hour = Выберите час
    .zone = Сменить пояс: который у вас час?
meeting-proposed = Вы предложили: { $time }. Я сообщил сопернику. Можно предложить до трёх вариантов сразу.
refused-meeting = Эта партия ещё не началась. Она начнётся, когда оба игрока нажмут **{ button-here }**.
    .begun = Эта партия уже началась.
    .time = Это время уже прошло или слишком близко к концу срока. Выберите другое.
    .twice = Это время уже предложено или назначено.
    .gone = Это предложение больше не действует. Нажмите **{ button-propose-time }** или **{ button-here }**, если можете играть сейчас.
    .own = Это ваше собственное предложение. Принять его должен соперник.
    .withdraw = Вам нечего отзывать. Чтобы отклонить предложение соперника, предложите другое время.
    .here = Вы отмечены до { $time }. Партия начнётся, если соперник придёт до этого времени.

refused-name = В названии должно быть от 1 до { $limit } символов.
refused-tournament-no-clock = В турнире нужны часы, иначе одна партия задержит всех. Укажите время, например `10+5` или `3d`.
refused-tournament-rounds = В этом формате туров столько, сколько нужно, так что не указывайте **{ command-tournament-create-rounds }**.
    .twice = В круговой системе и командном матче параметр **{ command-tournament-create-rounds }** задаёт число встреч каждой пары: 1 или 2, по партии каждым цветом.
refused-round-days = Параметр **{ command-tournament-create-round-days }** нужен для партий, которые играют за один раз. Укажите контроль вроде `45+45` или уберите его для игры по переписке.
refused-rated-position = Партии из своей позиции нельзя играть на рейтинг. Уберите **{ command-tournament-create-rated }** или **{ command-tournament-create-position }**.
refused-teams = Для командного матча нужен параметр **{ command-tournament-create-teams }**: два разных названия до { $limit } символов через запятую, например `Красные, Синие`.
    .format = Команды есть только в формате **{ choice-team-match }**. Выберите его или уберите **{ command-tournament-create-teams }**.
    .empty = В каждой команде должен быть хотя бы один игрок.
refused-arena-duration = Арена длится от одной минуты до шести часов. Напишите, например, `45m` или `2h`.
refused-arena-only = Параметр **{ command-tournament-create-duration }** есть только у арены. Другие форматы заканчиваются последней партией, так что уберите его.
refused-arena-rounds = На арене нет туров. Свободные игроки получают соперников, пока не истечёт её **{ command-tournament-create-duration }**.
refused-arena-days = Арена длится считаные часы, поэтому нужен контроль в минутах, например `3+2`.
refused-arena-game = Эта партия на арене не считается: она не началась или не закончилась вовремя.
refused-tournament-start = Не понимаю время начала. Напишите, например, `через 2 часа`, `19:00 MSK`, `завтра 19:00 Europe/Moscow` или `2027-01-08 19:00 UTC+3` либо вставьте метку времени Discord.
    .no-zone = Я не знаю вашего часового пояса. Допишите его в конце, например `19:00 MSK`, `19:00 UTC+5` или `19:00 Europe/Moscow`. Или напишите так: `через 2 часа`.
    .unknown-zone = Не понимаю конец этой записи. Если это часовой пояс, напишите его так: `19:00 MSK`, `19:00 UTC+5` или `19:00 Москва`. Если нет, уберите его.
    .range = Укажите одно время, а не промежуток. Пояс пишется так: `19:00 UTC-5`.
    .midnight = Полночь бывает и в начале, и в конце дня. Напишите `0:00` или `23:59`.
    .hour-or-span = Это может быть и время суток, и срок. Напишите `в 9:00` или `через 9 часов`.
    .past = Это время уже прошло. Укажите более позднее.
    .too-far = Турнир должен начаться не позже чем через 90 дней.
refused-tournament-start-zone = Администратор может задать пояс сервера командой `/{ command-server-settings } { command-server-settings-zone }`.
refused-tournament-not-in-channel = Каждой партии нужна ветка, поэтому создайте турнир в обычном текстовом канале.
refused-tournament-may-not-post = Провести здесь турнир может только тот, кому разрешено писать в этом канале.
refused-tournament-may-not-play = Партии идут в ветках, а вам нельзя писать в ветках этого канала. Администратор может дать вам право **{ permission-send-messages-in-threads }**.
refused-tournament-missing = Чтобы провести здесь турнир, мне нужны права: { $permissions }. Администратор может дать их мне в этом канале.
refused-tournament-too-many = У вас уже предельное число открытых турниров: { $limit }. Завершите один или отмените его: `/{ command-tournament } { command-tournament-cancel }`.
refused-tournament-none-here = В этом канале турниров ещё не было. Перейдите в канал нужного турнира или начните свой: `/{ command-tournament } { command-tournament-create }`.
refused-tournament-several = В этом канале открыто несколько турниров. Укажите нужный в параметре **{ command-tournament-standings-tournament }**:
refused-tournament-no-such-tournament = Не знаю такого турнира. Выберите его из списка или укажите номер с его карточки. Если он проходит в другом канале, спросите там.
refused-tournament-not-organiser = Это может сделать только организатор турнира или модератор.
refused-tournament-already-in = Вы уже участвуете.
refused-tournament-not-in = Вы не участвуете в этом турнире.
refused-tournament-no-such-entrant = Этот человек не участвует в турнире.
refused-tournament-removed = Вас исключили из этого турнира, вернуться в него нельзя.
refused-tournament-full = Мест больше нет: при этой системе предельное число игроков — { $limit }.
refused-tournament-entry-closed = Присоединяться уже поздно. При швейцарской системе опоздавших принимают до последнего тура, а на арене — до самого конца.
refused-tournament-too-few = Для турнира нужны хотя бы два игрока. Если хотите сыграть и сами, нажмите **{ button-join }**.
refused-tournament-started = Этот турнир уже начался.
refused-tournament-not-started = В этом турнире ещё не было туров. Чтобы начать его сейчас, организатор может нажать **{ button-start }**.
refused-tournament-over = Этот турнир завершён. Итоги: `/{ command-tournament } { command-tournament-standings } { command-tournament-standings-tournament }:#{ $number }`.
refused-tournament-round-goes-on = Партии этого тура ещё идут. Присудить результат можно командой `/{ command-tournament } { command-tournament-result }`.
refused-tournament-last-round = Последний тур уже начался.
refused-tournament-no-such-game = Такой партии нет ни в одном турнире. Номера партий стоят в начале строк в сообщении о туре.
refused-tournament-bad-score = Не понимаю этот счёт. Укажите `1-0`, `0-1` или `1/2`; `+/-` или `-/+` при технической победе; `0-0`, если очков не получает никто.
refused-tournament-bracket-moved-on = Турнир уже продвинулся по сетке, и поставить этой партии такой результат больше нельзя.
refused-tournament-own-rated-game = Это ваша собственная партия на рейтинг, и она ещё идёт. Доиграйте её или обратитесь к другому модератору.
refused-tournament-no-abort = Турнирную партию отменить нельзя. Вам доступны `/{ command-draw }` и `/{ command-resign }`.
refused-tournament-no-takeback = В турнире ходы не возвращают.

## Moderators

command-mod = мод
    .about = Инструменты модератора для рейтинг-листа
command-mod-void = аннулировать
    .about = Аннулировать законченную партию и вернуть очки рейтинга
command-mod-void-game = партия
    .about = Номер партии
command-mod-bar = отстранить
    .about = Отстранить от партий на рейтинг и турниров и убрать из рейтинг-листа
command-mod-bar-player = игрок
    .about = Кого отстранить
command-mod-bar-days = дни
    .about = На сколько дней. По умолчанию пока отстранение не снимут
command-mod-bar-refund = вернуть-очки
    .about = Вернуть недавним соперникам потерянные очки и сообщить им об этом
command-mod-unbar = допустить
    .about = Снять отстранение
command-mod-unbar-player = игрок
    .about = Кого допустить
command-mod-season = сезон
    .about = Завершить сезон: опубликовать и сохранить таблицу и сбросить рейтинги. Сначала я спрошу
command-mod-season-name = название
    .about = Как назвать уходящий сезон
command-mod-season-keep-ratings = сохранить-рейтинги
    .about = Перенести все рейтинги в следующий сезон
command-mod-report = отчёт
    .about = Сравнить недавние партии игрока на рейтинг с партиями других игроков его уровня
command-mod-report-player = игрок
    .about = Чьи партии
command-mod-stats = статистика
    .about = График партий, игроков и задач на сервере по неделям

ruling-void = ⚖️ { $by } аннулирует партию { $game }. Её участники: { $players }.
    .nameless = ⚖️ { $by } аннулирует партию { $game }.
    .points = Очки рейтинга за неё возвращены.
    .tournament = В турнире её результат остаётся, если не изменить его командой `/{ command-tournament } { command-tournament-result }`.
    .refunded = Игроку { $player } очки уже возвращены, поэтому меняется только рейтинг соперника.
board-refunded = возвращено
ruling-bar = ⚖️ { $by } отстраняет игрока { $player } от партий на рейтинг и турниров и убирает из рейтинг-листа { $until }.
    .unrated = Партия { $game } продолжается, но уже не на рейтинг.
    .refund = Соперникам возвращены очки, потерянные в { report-games } за последние { $days } дней.
    .no-refund = Соперникам за последние { $days } дней возвращать нечего.
ruling-refund = ⚖️ { $by } возвращает очки, потерянные в партиях с игроком, который теперь отстранён:
bar-until = до { $day }
bar-lasting = до решения модератора
ruling-unbar = ⚖️ { $by } снимает отстранение: { $player } снова в игре.
ruling-season = 🏁 { $by } завершает сезон. Все рейтинги начинаются заново, а эту таблицу можно будет открыть командой `/{ command-leaderboard } { command-leaderboard-season }`.
    .kept = 🏁 { $by } завершает сезон. Все рейтинги сохраняются, а эту таблицу можно будет открыть командой `/{ command-leaderboard } { command-leaderboard-season }`.
never-mind = Ничего не изменилось.
season-question = Завершить сезон и сохранить его таблицу как { $name }?
    .wiped = **Все рейтинги начнутся заново**, и отменить это нельзя. Чтобы перенести их, включите **{ command-mod-season-keep-ratings }**.
    .kept = Рейтинги останутся прежними.
    .done = Сезон завершён.
ruling-correction = ⚖️ { $by } вносит результат партии { $game } в турнире { $name }: **{ $score }** · { $meaning }.
ruling-removal = ⚖️ { $by } исключает игрока { $player } из турнира { $name }.
ruling-cancellation = { $by } отменяет турнир { $name }. Партии, где обе стороны уже сделали по ходу, можно доиграть.

report = Недавние партии на рейтинг: { $player }
    .none = У игрока { $player } нет недавних законченных партий на рейтинг, так что показать нечего.
    .caution = **Это ничего не доказывает.** У честных игроков бывают отличные дни, в коротких партиях точность выше, а рейтинг может отставать. Посмотрите партии и поговорите с игроком.
    .unfinished = Для некоторых партий точности пока нет. Запросите отчёт ещё раз, и я разберу следующие.
    .legend = Указано время типичного хода. Половина всех ходов попадает в диапазон в скобках.
report-progress = Разбираю партии для отчёта: { $number } из { $count }. Это может занять несколько минут.
report-rating = Рейтинг игрока { $player }: { $rating }
report-others = Остальные — здешние игроки с рейтингом { $ratings }.
    .none = Больше никто с похожим рейтингом здесь недавно не играл, так что сравнивать не с чем.
    .row = Остальные: { $value }
report-accuracy = Точность
    .game = **{ $percent }%**
    .mean = **{ $percent }%** в { report-games }
report-times = Время на ход при контроле { $control }
    .pace = { $median } с на ход ({ $low }–{ $high })
report-games = { $count } { $count ->
    [one] партии
   *[other] партиях
}
report-moves = { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
}
stats = Сервер по неделям
    .latest = { $what }: **{ $now }** на этой неделе, { $before } на прошлой
    .legend = Неделя начинается в понедельник ({ $zone }). Партия, в том числе с компьютером, относится к неделе своего начала.
    .alt = Числа за каждую неделю, с { $day } по текущую.
    .day-format = %d.%m
stats-games = Партии
stats-players = Игроки
stats-puzzles = Решённые задачи

refused-not-moderator = Это может сделать только модератор: тот, кому разрешено управлять сообщениями, каналами или сервером либо отправлять участников в тайм-аут.
refused-not-an-organiser = На этом сервере турниры и партии с голосованием проводят только { $role } и модераторы. Попросите кого-нибудь из них.
refused-barred = { $player } не может играть здесь на рейтинг и в турнирах { $until }. Без рейтинга играть можно.
refused-season-ended = Этот сезон уже завершён.
refused-void-too-soon = Эта партия ещё идёт. Чтобы остановить её, используйте `/{ command-abort }` в её канале.
refused-void-on-lichess = Эта партия ещё идёт на Lichess. Чтобы она не была здесь засчитана, нажмите **{ button-call-off }** под ссылкой на неё.
refused-nothing-to-void = Эта партия никому не засчитана, аннулировать нечего. Она отменена, закончилась технической победой, сыграна с компьютером или уже аннулирована.
refused-not-barred = Этот игрок не отстранён.
refused-nobody-ranked = Рейтинга пока ни у кого нет, так что завершать сезон рано.
refused-no-such-season = Не знаю такого сезона. Выберите его из списка.

## Accounts

command-link = привязать
    .about = Привязать аккаунт Lichess или chess.com или посмотреть привязанные
command-link-site = сайт
    .about = Где находится аккаунт
command-link-username = имя
    .about = Ваше имя на этом сайте
button-link-check = Проверить
button-unlink = Отвязать
link-code = Чтобы подтвердить, что аккаунт { $name } на { $site } ваш, добавьте в профиль этот код:
    .lichess = [Откройте профиль](<{ $link }>), вставьте код в поле **Местоположение** или **О себе**, сохраните и нажмите **{ button-link-check }**.
    .chesscom = [Откройте профиль](<{ $link }>), вставьте код в поле **Местоположение**, сохраните и нажмите **{ button-link-check }**.
    .terms = Код истечёт { $when }. После привязки имя аккаунта и его рейтинги будут видны здесь в `/{ command-profile }`.
link-done = ✅ Ваш аккаунт на { $site } привязан. Код из профиля можно убрать.
link-undone = Ваш аккаунт на { $site } отвязан, и полученные за него роли я сниму.
link-list = Ваши привязанные аккаунты:
    .none = Здесь у вас нет привязанных аккаунтов.
    .how = Чтобы привязать аккаунт, вызовите `/{ command-link }` и укажите **{ command-link-site }** и **{ command-link-username }**.
    .refreshed = Рейтинги я обновляю раз в день.
    .pick = Чтобы привязать ещё один, выберите сайт ниже.
link-account =
    .unrated = рейтингов пока нет
    .closed = закрыт или переименован
    .marked = { $site } отметил этот аккаунт за нарушение правил, поэтому роль за него не выдаётся.
    .unsettled = У этого аккаунта нет устоявшегося рейтинга в блице, рапиде или классике, поэтому роль за него пока не выдаётся.
link-speed =
    .bullet = Пуля { $rating }
    .blitz = Блиц { $rating }
    .rapid = Рапид { $rating }
    .classical = Классика { $rating }
    .correspondence = По переписке { $rating }
link-refused =
    .incomplete = Чтобы привязать аккаунт, укажите и **{ command-link-site }**, и **{ command-link-username }**.
    .name = Это не имя пользователя. В нём бывают только латинские буквы, цифры, `_` и `-`, как в конце адреса вашего профиля.
    .unknown = На { $site } нет аккаунта { $name }. Проверьте написание и выбранный сайт.
    .closed = Этот аккаунт на { $site } закрыт, привязать его нельзя.
    .taken = Этот аккаунт на { $site } здесь привязан к другому участнику. Сначала его нужно отвязать.
    .expired = Этот код истёк либо уже использован или заменён. Новый выдаст `/{ command-link }`.
    .lichess = Я не вижу кода в вашем профиле на Lichess. Проверьте, что он сохранён в поле **Местоположение** или **О себе**, и снова нажмите **{ button-link-check }**. У аккаунтов с запретом на общение Lichess скрывает оба поля.
    .chesscom = Я не вижу кода в вашем профиле на chess.com. Проверьте, что он сохранён в поле **Местоположение**, и снова нажмите **{ button-link-check }**. chess.com может показать мне изменение с задержкой до 12 часов.
profile-start = Первая партия на рейтинг начнётся с **{ $rating }**, по привязанному аккаунту.

## Roles by strength

command-roles = роли
    .about = Выдавать участникам роли по рейтингу
command-roles-add = добавить
    .about = Выдавать роль тем, кто достиг рейтинга
command-roles-add-role = роль
    .about = Какую роль выдавать
command-roles-add-rating = рейтинг
    .about = Наименьший рейтинг для этой роли
command-roles-add-by = по
    .about = Какой рейтинг учитывать. По умолчанию рейтинг этого сервера
command-roles-remove = убрать
    .about = Больше не выдавать роль и снять её с тех, кто её получил
command-roles-remove-role = роль
    .about = Какую роль больше не выдавать
command-roles-list = список
    .about = Посмотреть, какие роли я выдаю и что мне мешает
choice-this-server = Этот сервер
choice-lichess = Lichess
choice-chesscom = chess.com
roles-title = Роли по силе игры
roles-rung = { $role } от { $rating }
roles-rule = Из каждого списка участник получает высшую роль, которой достиг, и сохраняет её, пока не опустится ниже порога больше чем на { $margin } очков.
    .here = Рейтинг этого сервера учитывается, когда он устоялся и потерял знак «?».
    .there = На сайте учитывается лучший устоявшийся рейтинг в блице, рапиде или классике. Аккаунты привязываются через `/{ command-link }`.
roles-none = Здесь я не выдаю ролей. Добавить роль можно через `/{ command-roles } { command-roles-add }`.
roles-added = Выдаю роль { $role } всем, кто её достиг. На большом сервере это займёт некоторое время.
roles-removed = Роль { $role } я больше не выдаю и снимаю её с тех, кто её получил.
roles-alert = Пока это не исправлено, некоторые участники остаются без заслуженных ролей. После `/{ command-roles } { command-roles-list }` я попробую снова.
roles-trouble =
    .permission = Чтобы выдавать роли, мне нужно право **Управлять ролями**. Администратор может дать его по этой ссылке: <{ $link }>
    .above = Я не могу выдавать и снимать роль { $role }: она не ниже моей высшей роли. В разделе **Настройки сервера → Роли** перетащите мою роль выше неё.
    .powerful = Роль { $role } я выдавать не стану: у неё есть права модератора, а их за игру не дают. Уберите эти права или выберите другую роль.
    .managed = Эту роль никто не может выдать: она уже есть у всех, либо ею управляет Discord для интеграции.
    .deleted = Этой роли больше нет.
    .two-factor = Я не могу выдавать роли: сервер требует двухфакторной аутентификации. Тот, кто меня запустил, должен включить её в своём аккаунте Discord.
roles-refused =
    .not-manager = Это может сделать только тот, у кого есть право **Управлять ролями**.
    .above-you = Вы не можете выдать роль { $role } вручную, поэтому не можете поручить её и мне. Нужны право **Управлять ролями** на всём сервере и роль выше неё.
    .taken = Этот рейтинг уже у роли { $role }. Выберите другой или сначала уберите ту роль.
    .too-many = На одном сервере я веду не больше { $limit } ролей по силе игры. Сначала уберите одну.
    .unknown = Роль { $role } я не выдаю. Какие выдаю, покажет `/{ command-roles } { command-roles-list }`.

## Records

fen-intro = Позиция в партии { $game }:
pgn-intro = Ходы партии { $game }.
pgn-lichess = Открыть партию на доске анализа Lichess
pgn-too-long = Партия не помещается в сообщение. Чтобы отправить её файлом, мне нужно право **{ permission-attach-files }** в этом канале.

## Puzzles

command-puzzle = задача
    .about = Получить задачу, которую видите только вы
command-puzzle-from = источник
    .about = Любая задача вашего уровня или ход, упущенный вами в разобранной партии
command-puzzle-theme = тема
    .about = Какой приём вы хотите отработать. По умолчанию любой
command-puzzle-rating = сложность
    .about = Сложность задачи, например 1500. По умолчанию по вашему уровню
choice-mate = Мат
choice-fork = Вилка
choice-pin = Связка
choice-skewer = Линейный удар
choice-discovered-attack = Вскрытое нападение
choice-hanging-piece = Незащищённая фигура
choice-sacrifice = Жертва
choice-defence = Защита
choice-endgame = Эндшпиль
choice-promotion = Превращение
command-solve = решить
    .about = Сделать ход в своей задаче
command-solve-move = ход
    .about = Например, Фh7, Кf3 или g1f3
puzzle-task-mate = Ход { side.genitive }: мат в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
puzzle-task-best = Ход { side.genitive }: найдите лучшее продолжение
puzzle-title-solved = Решено!
puzzle-title-revealed = Решение
puzzle-set = Соперник играет { $move }. Чем ответите?
puzzle-right = ✅ { $move } — верно! Соперник отвечает { $reply }. Продолжайте.
puzzle-wrong = { $move } не подходит: есть ход сильнее. Попробуйте ещё!
puzzle-solved = 🎉 { $move } — верно. Отлично!
puzzle-solved-aided = ✅ { $move } — верно. Решите задачу с первой попытки и без подсказки, и ваш рейтинг вырастет.
puzzle-revealed = Вот как решается эта задача. Попробуйте следующую!
puzzle-done = Эту задачу вы уже решали.
puzzle-hint-piece = 💡 Обратите внимание на { piece.accusative } на { $square }.
puzzle-hint-move = 💡 Сыграйте **{ $move }**.
puzzle-standing = Ваш рейтинг в задачах: { $rating } · Серия: **{ $streak }**
    .early = Определяю ваш уровень: рейтинг появится после { $puzzle }-й задачи. Серия: **{ $streak }**
    .provisional = Знак «?» значит, что рейтинг ещё не устоялся и меняется скачками.
puzzle-record = Задачи: рейтинг **{ $rating }**, решено { $solved }, лучшая серия { $streak }
    .early = Задачи: рейтинга пока нет, решено { $solved }, лучшая серия { $streak }
puzzle-footer = Нажмите «{ button-move }» или напишите /{ command-solve } и свой ход.
puzzle-footer-done = Задача { $id } · рейтинг { $rating }
puzzle-themes = Темы: { $themes }
puzzle-wish = Ваш выбор: { $wish }
    .rating = сложность около { $rating }
puzzle-fen = FEN: `{ $fen }`
    .start = FEN начальной позиции: `{ $fen }`
puzzle-button-hint = Подсказка
puzzle-button-solution = Решение
puzzle-button-next = Ещё задача
puzzle-refused-none = Сейчас у вас нет задачи. Получить её: `/{ command-puzzle }`.
puzzle-refused-old = Это сообщение с задачей устарело. `/{ command-puzzle }` покажет текущую позицию.
puzzle-refused-no-hint = Подсказывать пока нечего. Начните с команды `/{ command-puzzle }` или `/{ command-computer }`.
puzzle-refused-theme = Задач на эту тему у меня нет. Выберите другую или не указывайте тему.
puzzle-refused-wish = У задач из ваших партий нет ни темы, ни сложности. Уберите эти параметры или параметр **{ command-puzzle-from }**.
puzzle-refused-season = Задачи учитываются по неделям, сезонов у них нет. Уберите параметр **{ command-leaderboard-season }**.
puzzle-suggest-none = У вас пока нет задачи: отправьте /{ command-puzzle }
solvers-title = Задачи, решённые за эту неделю
solvers-empty = На этой неделе ещё никто не решил ни одной задачи. Начните с команды `/{ command-puzzle }`!
solvers-score = решено: { $solved } · самая трудная: { $rating }
solvers-footer = Учитываются только задачи, решённые с первой попытки и без подсказки. Новая неделя начинается в понедельник.
drill = Позиция из разобранной партии: здесь был упущен сильнейший ход.
    .failed = Завтра я дам эту задачу ещё раз.
refused-no-drill = Задач из ваших партий пока нет. Запустите `/{ command-review }` для сыгранной здесь: каждый упущенный вами сильнейший ход станет задачей.
    .yet = Пока всё решено! Ближайшее повторение — { $when }. Хотите новых — запустите `/{ command-review }` для другой партии.

## The daily puzzle

command-daily-puzzle = задача-дня
    .about = Посмотреть, настроить или остановить ежедневную задачу для всех
command-daily-puzzle-channel = канал
    .about = Где её публиковать. По умолчанию здесь
command-daily-puzzle-at = время
    .about = Во сколько, например 9:00 или 19:30. По умолчанию 12:00
command-daily-puzzle-zone = пояс
    .about = Ваш часовой пояс или город латиницей, например Europe/Moscow. По умолчанию пояс сервера или UTC
command-daily-puzzle-level = уровень
    .about = Насколько трудными будут задачи. По умолчанию средний уровень
command-daily-puzzle-ping = упоминать
    .about = Роль, которую нужно упоминать в каждой публикации
choice-easy = Лёгкий
choice-medium = Средний
choice-hard = Трудный

button-solve = Решить
button-post-now = Выложить сейчас
button-stop-pinging = Больше не упоминать
button-stop = Остановить
daily = 🧩 Задача дня № { $number }
daily-played = Последний ход: **{ $move }**.
daily-solvers = { $count ->
    [0] Верных решений пока нет.
   *[other] Верных решений: { $count }.
}
daily-firsts = Первые без подсказок и ошибок:
daily-streak = Серия: **{ $streak }**
daily-previous = Решение прошлой задачи ({ $count ->
    [0] верных ответов не было
   *[other] верных ответов: { $count }
}): **{ $moves }**
daily-footer = Ваши ходы видите только вы. Решение выйдет вместе со следующей задачей.
daily-on = Задача дня выходит в { $place } в **{ $at }** ({ $zone }). Следующая по вашему времени: { $next }.
daily-level = Уровень: **{ $level }**, сложность от { $least } до { $most }.
daily-ping = В каждой публикации упоминается { $role }.
daily-others = В других каналах есть своя. Чтобы изменить или остановить её, укажите её **{ command-daily-puzzle-channel }**:
daily-off = В { $place } задачи дня нет. Чтобы включить её, укажите в команде `/{ command-daily-puzzle }` **{ command-daily-puzzle-channel }** или **{ command-daily-puzzle-at }** и **{ command-daily-puzzle-zone }**.
daily-refused = ⚠️ Я не могу там писать. Дайте мне в том канале права: { $permissions }.
daily-trial = 🧩 Проверяю, могу ли я публиковать здесь задачи.
refused-hour = Не понимаю это время. Напишите, например, `9:00` или `19:30`.
refused-zone = Не знаю такого часового пояса. Выберите его из списка или напишите, например, `Moscow`, `MSK` или `UTC+5`.
refused-daily-may-not-post = Вам нельзя писать в том канале, поэтому и я не буду там публиковать за вас. Выберите канал, где вам можно писать.
refused-may-not-ping = Вам нельзя упоминать там { $role }, поэтому и я не стану делать это за вас. Выберите роль, которую могут упоминать все.
refused-cannot-ping = Мне нельзя упоминать { $role }. Разрешите всем упоминать эту роль в её настройках и повторите команду.
refused-ping-everyone = Всех сразу я не упоминаю. Выберите роль для тех, кому это нужно.
suggest-time = пока не могу прочитать это как время
    .clock = такой контроль мои часы не поддерживают
    .zone = допишите известный мне часовой пояс
refused-daily-past = День этой задачи прошёл. У новой задачи дня своя кнопка, а ещё больше задач даст `/{ command-puzzle }`.
refused-daily-too-soon = Сегодняшняя задача уже вышла. Следующую можно выложить { $when }.

## Vote games. In the other messages of such a game, the channel is a player named `vote-team`.

command-vote-game = голосование
    .about = Сыграть партию всем каналом, голосуя за каждый ход
command-vote-game-opponent = соперник
    .about = Кто играет против канала. Можно указать себя. По умолчанию компьютер
command-vote-game-level = уровень
    .about = Уровень компьютера, от 1 до 8. По умолчанию 4
command-vote-game-color = цвет
    .about = Цвет канала. Если не выбрать, решит жребий
command-vote-game-time = время
    .about = На каждое голосование, от 15s до 3d. По умолчанию 1 минута
command-vote-game-variant = вариант
    .about = { command-challenge-variant.about }

button-vote-draw = За ничью
vote-team = Сборная канала
vote-start = Этот канал играет { side.instrumental }, соперник — { $opponent }. Голосуйте за первый ход!
vote-now = Голосуйте за ход!
    .check = Шах! Голосуйте за ход!
vote-footer = Чтобы проголосовать тайно, нажмите «{ button-move }» или напишите /{ command-move }
vote-state = 🗳️ { $count ->
    [0] Голосов пока нет.
    [one] Подан { $count } голос.
    [few] Подано { $count } голоса.
   *[other] Подано { $count } голосов.
} Голосование закончится { $when }.
vote-extended = ⏳ Голосование ничего не решило, поэтому я добавляю время. { $count ->
    [0] Это последний шанс, иначе партия закончится.
   *[other] Могу добавить ещё один раз.
}
vote-resumed = ⏱️ Пока меня не было, голосование стояло на паузе. Теперь оно закончится { $when }.
vote-cast = Ваш голос: **{ $choice }**. Его можно изменить, пока идёт голосование. Оно закончится { $when }.
    .motion = Для этого нужно больше половины голосов, и не меньше двух.
vote-choice-draw = Ничья
vote-choice-resign = Сдаться
vote-draw-offered = { $player } предлагает каналу ничью. Если большинство проголосует за неё, она будет принята, а ход означает отказ.
vote-result = Голосование за { $number }-й ход: { $count } { $count ->
    [one] голос
    [few] голоса
   *[other] голосов
}
vote-line = **{ $choice }** · { $count } ({ $percent }%)
vote-more = …и ещё { $count }
vote-tie = При равенстве голосов выше стоит ход, предложенный раньше.
vote-deserted = Три голосования подряд прошли без единого хода.
refused-by-vote = Вы играете за сборную канала, и в одиночку здесь ничего не решают. Голосуйте командами `/{ command-move }`, `/{ command-draw }` или `/{ command-resign }`. Модератор может остановить партию: `/{ command-abort }`.
refused-vote-closed = Это голосование только что закончилось. Дождитесь следующей доски.
refused-draw-vote = Канал недавно уже предлагал ничью, повторять предложение рано. Голосуйте за ход.
refused-vote-takeback = В партии с голосованием ходы не возвращают.
refused-vote-hint = В партии с голосованием подсказок нет.
refused-vote-needs-posts = В партии с голосованием каждую доску публикую я, поэтому мне здесь нужны права: { $permissions }. Их может дать администратор.
refused-vote-time = На голосование можно дать от 15 секунд до 3 дней, например `45s`, `5m`, `12h` или `1d`.

## Diagrams and questions

command-diagram = диаграмма
    .about = Опубликовать позицию со стрелками и подписью или спросить у всех, как сыграть
command-diagram-position = позиция
    .about = FEN или его первая часть, ссылка с позицией или ходы с начала партии
command-diagram-arrows = стрелки
    .about = Например, g1f3 d8g5. С латинской R впереди стрелка красная, с B — серая
command-diagram-squares = поля
    .about = Какие поля отметить, например e4 d5. С латинской R впереди поле красное
command-diagram-caption = подпись
    .about = Несколько слов к диаграмме
command-diagram-side = сторона
    .about = Какая сторона внизу. Она же ходит, если очередь хода не указана в позиции
command-diagram-ask = вопрос
    .about = Спросить «Как здесь сыграть?». Ответы скрыты, пока вы их не раскроете
command-diagram-variant = вариант
    .about = Правила для позиции, если их не видно по FEN

button-answer = Ответить
button-reveal = Раскрыть
button-change-answer = Изменить ответ
question = { $player } спрашивает: **как здесь сыграть?**
question-answers = { $count ->
    [0] Ответов пока нет.
    [one] Получен { $count } ответ.
    [few] Получено { $count } ответа.
   *[other] Получено { $count } ответов.
}
question-footer = Ответы скрыты, пока их не раскроют, а потом видны без имён.
    .revealed = Чем толще стрелка, тем чаще выбирали этот ход.
question-answered = Ваш ответ: **{ $move }**. Его можно изменить, пока ответы не раскрыты.
refused-no-position = Не нахожу здесь позиции. Укажите FEN, например `4k3/8/8/8/8/8/4P3/4K3 w`, или ходы, например `1. e4 e5 2. Кf3`.
refused-arrow = { $word } не похоже на стрелку. Для каждой напишите начало и конец, например `g1f3 d8g5`.
refused-square = { $word } не похоже на поле. Пишите поля так: `e4 d5`.
refused-many-arrows = На диаграмме может быть не больше { $limit } стрелок.
refused-caption = Подпись слишком длинная: в ней должно быть не больше { $limit } символов.
refused-nothing-to-ask = В этой позиции нет ни одного хода, так что спрашивать не о чем.
refused-question-gone = Этот вопрос закрыт. Я храню вопросы не дольше { $days } { $days ->
    [one] дня
   *[other] дней
}.
refused-question-revealed = Ответы уже раскрыты: отвечать или менять ответ поздно.
refused-no-answers = Ответов пока нет, раскрывать нечего.
refused-others-question = Раскрыть ответы может только автор вопроса, { $player }, или модератор.
refused-others-presentation = Эту партию показывает { $player }, и больше никто листать её не может.

## The picker

picker-piece = Какой фигурой пойдёте?
picker-piece-check = Вам шах! Какая фигура спасёт короля?
picker-square = Куда пойдёт { piece } с поля { $square }?
picker-which = { $role ->
    [rook] Какая
    [pawn] Какая
   *[other] Какой
} { piece } пойдёт?
picker-drop = Выставить { $piece }
picker-drop-square = Куда выставить { piece.accusative }?
picker-drop-file = На какую вертикаль выставить { piece.accusative }?
picker-capture = Взять на { $square }
picker-kingside = Короткая рокировка
picker-queenside = Длинная рокировка
picker-promotion = В какую фигуру превратить пешку?
picker-taken = Взята
picker-done = Сделан ход **{ $move }**.

## Premoves

premove-single = Предход: **{ $move }**. Сделаю его сразу после хода соперника, если это будет возможно.
premove-line = Предход: **{ $moves }**. Буду отвечать за вас, пока соперник идёт по этому варианту.
premove-tree = Записано. Я буду отвечать за вас, пока соперник следует одному из этих вариантов:
premove-others = Также записано:
premove-otherwise = { $move } после любого другого хода
premove-two-answers = В этих вариантах два ответа на один и тот же ход. В скобках начните с другого хода соперника, например `c5 Кf3 (e5 Кc3)`.
premove-too-many = Вариантов может быть не больше { $limit }. Сначала отмените лишние.
premove-none = Предхода у вас нет. Пока соперник думает, укажите ход в команде `/{ command-premove }`.
premove-cancelled = Предход отменён.
premove-dropped = После **{ $move }** ваш предход не подходит, и я его снимаю. Ваш ход.
premove-taken-back = Ход возвращён, поэтому ваш предход снят.
premove-own-turn = Сейчас ваша очередь, ждать нечего. Ходите командой `/{ command-move }`.
premove-unreadable = Не понимаю этот ход. Укажите один ход или пары: ход соперника и ваш ответ.
premove-never-fits = Так нельзя сыграть ни после какого хода соперника. Если это вариант, начните с его хода.
premove-ambiguous = Под эту запись подходит несколько ходов. Напишите, откуда и куда идёт фигура, например `b1d2`, а при превращении — чем станет пешка.
premove-in-line = { $place }-й ход варианта невозможен или неоднозначен. Вариант начинается с хода соперника, и каждый ход пишется одним словом.
premove-no-answer = Вариант кончается ходом соперника. Допишите свой ответ.
premove-too-long = В варианте может быть не больше { $limit } ходов за каждую сторону.

## Settings

settings = Настройки действуют на этом сервере или в этом чате. Чтобы изменить одну из них, отправьте /{ command-settings } с нужным параметром.
    .title = Ваши настройки
server-settings = Если для языка выбрано «{ choice-automatic }», партия идёт на языке игроков, когда он у них общий, а иначе на языке сервера.
    .title = Настройки этого сервера
setting-language = Язык: **{ $value }**
setting-theme = Доска: **{ $value }**
setting-orientation = Поворот доски: **{ $value }**
setting-pings = Упоминать, когда ваш ход: **{ $value }**
setting-text-mode = Текстовый режим: **{ $value }**
setting-notation = Буквы фигур: **{ $value }** ({ $letters })
setting-chat-moves = Ходы сообщением в чате: **{ $value }**
setting-challenges = Вызовы от других: **{ $value }**
setting-threads = Своя ветка для каждой партии: **{ $value }**
setting-remove-boards = Удалять старые доски: **{ $value }**
setting-rated = По умолчанию играть на рейтинг: **{ $value }**
setting-zone = Часовой пояс: **{ $value }**
setting-organisers = Турниры и партии с голосованием проводят: { $role } и модераторы
    .anyone = Турниры и партии с голосованием проводят: **все желающие**
setting-on = да
setting-off = нет

## Refusals

refused-own-challenge = Играть против себя нельзя. Ваш вызов должен принять кто-то другой.
refused-bot-challenged = Другие боты не принимают вызовов. Выберите человека или сыграйте со мной: `/{ command-computer }`.
refused-nobody-to-challenge = Этот чат больше никто не видит. Сыграйте здесь со мной (`/{ command-computer }`) или отправьте `/{ command-challenge }` в канале на сервере.
refused-already-ended = Такая партия закончится, не начавшись. { $reason }. Выберите другую позицию.
refused-challenge-gone = На этот вызов уже есть ответ, или его срок истёк. Создать новый: `/{ command-challenge }`.
refused-challenge-for-other = Ответить на этот вызов может только { $player }. Начать свою партию: `/{ command-challenge }`.
refused-open-challenge = Отменить вызов может только его автор или модератор. Если не хотите играть, просто оставьте его другим.
refused-challenge-pending = Между вами уже есть вызов в { $place }. Сначала ответьте на него или отмените его.
refused-challenges-off = { $player } не принимает личных вызовов. Отправьте `/{ command-challenge }` без соперника: его сможет принять любой, в том числе этот игрок.
refused-no-game = В этом канале нет партии. Начните новую ({ way-to-start }) или найдите свою (`/{ command-games }`).
refused-no-such-game = Такой партии здесь нет. Ваши партии с номерами: `/{ command-games }`.
refused-lost-game = Эта кнопка от партии, которой у меня больше нет. Ваши партии: `/{ command-games }`.
refused-game-over = Эта партия закончена. Начните новую: { way-to-start }.
refused-onlooker = Вы не играете в этой партии. Можно остаться зрителем или начать свою: `/{ command-challenge }`.
refused-gave-up = Вы сдали эту партию. Она открыта только для того, чтобы соперник мог отметиться и получить очко.
refused-playing-elsewhere = Здесь вы не играете. { $count ->
    [1] Ваша партия идёт
   *[other] Ваши партии идут
} в { $places }. `/{ command-games }` покажет и завершённые.
refused-not-your-turn = Сейчас не ваш ход. Подождите, пока сыграет { $player }.
refused-old-board = Эта доска устарела. Нажмите **{ button-move }** под самой новой или вызовите её командой `/{ command-board }`.
refused-external-apps = Ваши ходы здесь никто больше не увидит: у вас нет права **Использовать внешние приложения**. Попросите администратора дать его или добавить меня на сервер либо сыграйте в групповом чате.
refused-not-admin = Менять это может только тот, у кого есть право **Управлять сервером**. Для личных настроек есть `/{ command-settings }`.
refused-too-late-to-abort = Обе стороны уже сделали по ходу, отменять партию поздно. Вам доступны `/{ command-draw }` и `/{ command-resign }`.
refused-already-offered = { $kind ->
    [takeback] Ваша просьба вернуть ход уже отправлена
   *[draw] Ваше предложение ничьей уже отправлено
}. Дождитесь ответа соперника.
refused-offer-too-soon = { $kind ->
    [takeback] Ваша прошлая просьба вернуть ход отклонена
   *[draw] Ваше прошлое предложение ничьей отклонено
}. Повторить можно через { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}.
refused-time-unreadable = Не понимаю этот контроль времени. Напишите минуты и добавку в секундах на ход, например `10+5`, или дни на ход, например `3d`.
refused-time-range = Каждому можно дать от 15 секунд до 3 часов с добавкой до 180 секунд на ход либо от 1 до 14 дней на ход.
refused-time-mixed = Время у обеих сторон должно быть одного вида: в минутах, например `2+0/10+5`, или в днях, например `1d/3d`.
refused-time-periods = Это похоже на время на определённое число ходов, а мои часы так не умеют. Укажите одно время на всю партию, например `90+30`. Фора записывается так: `40+0/90+30`.
refused-time-per-move = Время на ход мои часы дают только целыми днями, например `1d`. Для более быстрой игры укажите время на всю партию и секунды за ход, например `1+30`.
refused-rated-handicap = С форой или с разным временем у сторон играют только без рейтинга. Уберите параметр **{ command-challenge-rated }**.
refused-odds-and-fen = Фору дают из обычной начальной позиции. Уберите один из параметров: **{ command-challenge-odds }** или **{ command-challenge-fen }**.
refused-odds-in-variant = Фору фигурой можно дать только в обычных шахматах и в Шахматах-960. Уберите параметр **{ command-challenge-odds }**. Чтобы уравнять шансы, задайте каждому своё время в параметре **{ command-challenge-time }**, например `2+0/10+5`.
refused-unratable = Со своей позиции играть на рейтинг нельзя. Уберите один из параметров: **{ command-challenge-rated }** или **{ command-challenge-fen }**.
refused-rated-as-guest = Здесь я только гость, поэтому партии идут без рейтинга. На рейтинг играют на серверах, куда меня добавили.
refused-rematch-pending = Реванш уже предложен или вот-вот начнётся.
refused-opponent-gone = Вашего соперника больше нет в клубе. Найдите другого: `/{ command-challenge }`.
refused-time-up = Время только что истекло, партия закончена.
refused-clock-decides = Эта партия идёт с часами, требовать победу не нужно. Она закончится сама, если у кого-то истечёт время.
refused-claim-own-turn = Сейчас ваш ход. Потребовать победу можно, только если соперник не ходит неделю.
refused-claim-too-soon = Потребовать победу можно, когда соперник не ходит неделю. Этот срок наступит { $when }.
refused-rated-takeback = В партии на рейтинг ходы не возвращают. Играем дальше!
refused-nothing-to-take-back = У вас ещё нет хода, который можно вернуть.
refused-rematch-past = С тех пор у вас здесь началась другая партия. Посмотреть её: `/{ command-board }`.
refused-rematch-started = Реванш уже есть: партия { $game } в { $place }.
refused-draw-on-offer = Соперник уже предлагает ничью. Чтобы согласиться, нажмите **{ button-accept }** под предложением или отправьте `/{ command-draw }`.
refused-too-often = Слишком много запросов подряд. Попробуйте через { $seconds } { $seconds ->
    [one] секунду
    [few] секунды
   *[other] секунд
}.
refused-own-offer = Это ваше собственное предложение. Дождитесь ответа соперника.
refused-offer-gone = Это предложение больше не действует. Можно сделать новое.
refused-outdated = Не знаю такой команды или кнопки. Немного подождите и попробуйте снова или откройте `/{ command-help }`.

no-thread = Не могу создать ветку для этой партии: { $reason } Можно сыграть и без неё, в канале, где нет партии.
no-thread-busy = В этом канале уже идёт партия, а создать ветку для новой я не могу: { $reason } Можно также дождаться конца партии или перейти в другой канал.
no-thread-permission = нужно, чтобы администратор дал мне здесь права ({ $permissions }).
no-thread-here = в каналах этого типа Discord их не разрешает.
no-thread-too-often = Discord просит немного подождать перед созданием новой.
no-thread-too-many = открытых веток на сервере уже столько, сколько разрешает Discord.

permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-messages-in-threads = Отправлять сообщения в ветках
permission-create-public-threads = Создать публичные ветки
permission-attach-files = Прикреплять файлы
permission-embed-links = Встраивать ссылки

fen-unreadable = Не могу прочитать этот FEN: { $cause } FEN выглядит так: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = в нём больше { $limit } символов.
fen-rank-count = нужно 8 горизонталей, разделённых `/`, а здесь их { $count }.
fen-rank-width = на горизонтали { $rank } получается не 8 полей.
fen-piece = { $letter } — не фигура. Нужны латинские буквы K, Q, R, B, N и P.
fen-turn = очередь хода обозначается буквой `w` или `b`.
fen-castling = права на рокировку обозначаются буквами вроде `KQkq` или знаком `-`.
fen-en-passant = для взятия на проходе указывается поле или знак `-`.
fen-counters = в конце должны стоять два целых числа не больше 65535, а после них ничего.
fen-pockets = резервы записываются буквами, например `[QNpp]`, и короля в них быть не может.
fen-checks = шахи записываются как `3+2` (сколько осталось) или `+0+1` (сколько объявлено).
fen-other-variant = Это позиция из варианта «{ $variant }». Выберите этот вариант или дайте другую позицию.
fen-maybe-horde = Если это вариант «{ choice-horde }», выберите его.
fen-link-empty = В самой ссылке позиция не записана. Откройте позицию на доске анализа на том сайте, скопируйте её **FEN** и пришлите мне.
fen-link-moves = В этой ссылке ходы, а не одна позиция. Откройте её, перейдите к нужной позиции, скопируйте **FEN** и пришлите мне.
fen-impossible = Такая позиция в партии возникнуть не может: { $cause } Исправьте FEN и попробуйте снова.
impossible-kings = у { side.genitive } должен быть ровно один король.
impossible-pawn = на { $square } стоит пешка, а на первой и последней горизонталях пешек не бывает.
impossible-material = у { side.genitive } больше фигур, чем даст превращение всех восьми пешек.
impossible-waiting-in-check = { side } под шахом, а ход у другой стороны.
impossible-check = одним ходом все эти шахи дать нельзя.
impossible-castling = у { side.genitive } есть право на рокировку, но король или ладья не на начальном поле.
impossible-too-many = фигур больше, чем в начале партии в этом варианте.
impossible-horde-king = у белых есть король, а у орды его не бывает.
impossible-race-pawn = на { $square } стоит пешка, а в варианте «{ choice-racing-kings }» пешек нет.
impossible-race-check = король под шахом, а в варианте «{ choice-racing-kings }» шахов не бывает.
impossible-en-passant = разрешено взятие на проходе на { $square }, но ни одна пешка не могла только что пройти через это поле.

## Replay

command-replay = просмотр
    .about = Посмотреть партию с этого сервера, по ссылке на партию или студию, из файла PGN или из текста
    .without-sites = Посмотреть ход за ходом партию с этого сервера, из файла PGN или из текста
command-replay-game = партия
    .about = Номер партии или ссылка. Если не указать — последняя партия в этом канале
command-replay-file = файл
    .about = Файл PGN с одной или несколькими партиями либо zip-архив таких файлов
command-replay-moves = ходы
    .about = Текст PGN или просто ходы: 1. e4 e5 2. Кf3

command-replay-message = Просмотреть партию
command-share = поделиться
    .about = Опубликовать сыгранную партию как GIF, с веткой для обсуждения
command-share-game = { command-replay-game }
    .about = Номер партии или ссылка. Если не указать — ваша последняя партия
    .without-sites = Номер партии. Если не указать — ваша последняя партия

share-step-through = Смотреть по ходам
share-kept = Срок хранения — { $days } дней
share-gone = Опубликованная партия хранится { $days } дней, если её не вытеснят более новые (я храню по { $games } от каждого) и автор публикации не удалит свои данные.
share-follows = Публикую вашу партию.
share-no-thread = Партия опубликована. Чтобы открыть для неё ветку, мне нужны права в этом канале: { $permissions }. Их может выдать администратор.
share-no-game = У вас пока нет сыгранной партии, которой можно поделиться. Сыграйте или укажите номер партии или ссылку на неё.
    .without-sites = У вас пока нет сыгранной партии, которой можно поделиться. Сыграйте или укажите номер партии.
share-too-soon = Эта партия ещё идёт. Поделитесь ею, когда она закончится.
share-no-moves = В этой партии нет ходов. Чтобы опубликовать позицию, используйте `/{ command-diagram }`.
share-whole-study = В этой студии несколько глав. Пришлите ссылку на одну главу или откройте студию командой `/{ command-replay }` и нажмите **{ replay-share }** или **{ replay-present }**.

replay-variations = Перейти к варианту
replay-instead-of = Вместо { $played }
replay-other-moves = Другие ходы здесь: { $moves }
replay-in-variation = ↳ В варианте { $first }
replay-variation-cut = Этот вариант оборван. { $cause }
replay-to-main-line = К главной линии
replay-to-parent-line = К предыдущему варианту
replay-study = Глав в этой студии: { $chapters }
replay-choose-chapter = Выберите главу
replay-empty-link = По этой ссылке я не нахожу ни ходов, ни позиций.
replay-no-chess = В этом сообщении я не нахожу шахмат. Я ищу ссылку на партию, ходы, FEN или файл PGN.
replay-unfetchable = Загрузить эту партию я не могу, но вы можете передать её мне сами.
replay-not-on-lichess = По этой ссылке на Lichess нет партии. Проверьте, что она целая и регистр букв не изменён.
replay-study-withheld = Lichess не отдаёт мне эту студию. Возможно, она закрыта или удалена либо владелец запретил экспорт. Если можете скачать её **PGN**, приложите его как **{ command-replay-file }**.
replay-in-play = Эта партия ещё идёт на Lichess. Ради честной игры я открою её только после окончания.
replay-no-account = chess.com выдаёт мне партии только по игроку. Если она ваша, привяжите аккаунт командой `/{ command-link }` и повторите. Иначе:
replay-not-recent = Её нет среди ваших сыгранных партий на chess.com за последние { $months } месяца, а другие я искать не могу. Только что законченная может появиться не сразу. Чтобы открыть её сейчас:
replay-no-game-there = Эта ссылка не ведёт к партии, которую я могу открыть.

replay-first = В начало
replay-last = В конец
replay-gif = GIF
replay-share = Поделиться
replay-present = Показать всем
replay-presented = { $player } показывает партию.
replay-open = Посмотреть партию
replay-all-games = Все партии
replay-jump = Перейти к ходу
replay-start = Начальная позиция
replay-unnamed = { side.title }
replay-shared = { $player } делится партией.
replay-gif-alt = Анимация: вся партия на доске ход за ходом.
replay-kept = Срок хранения — { $hours } { $hours ->
    [one] час
    [few] часа
   *[other] часов
}
replay-footer = { $games ->
    [1] { replay-kept }
   *[other] Партия { $game } из { $games } · { replay-kept }
}
replay-contents = Выберите, какую посмотреть.
    .title = В этом файле { $games } { $games ->
        [one] партия
        [few] партии
       *[other] партий
    }
replay-choose = Выберите партию
replay-jump-page = Перейти к другим партиям
replay-range = Партии { $first }–{ $last }
replay-more-flaws = Здесь есть и другие партии со знаком ⚠️. Выберите любую, чтобы узнать, что с ней не так.

replay-several-sources = Укажите что-то одно: номер партии, файл или ходы.
replay-no-moves = Не нахожу здесь ходов. Вставьте PGN или ходы, например `1. e4 e5 2. Кf3`.
replay-link =
    .lichess = На странице партии на Lichess откройте **Поделиться и экспортировать** под доской анализа и скопируйте **PGN**. Вставьте его в параметр **{ command-replay-moves }** или прикрепите как **{ command-replay-file }**.
    .chess-com = На странице партии на chess.com нажмите **Поделиться**, выберите **PGN** и скопируйте. Вставьте его в параметр **{ command-replay-moves }** или прикрепите как **{ command-replay-file }**.
    .other = С этого сайта я не умею загружать партии. Поищите на том сайте, как экспортировать или скачать партию в **PGN**. Вставьте его в параметр **{ command-replay-moves }** или прикрепите как **{ command-replay-file }**.
replay-download = Не удалось получить этот файл от Discord. Прикрепите его ещё раз.
replay-too-large = Файл слишком большой: я читаю до { $limit } МБ. Сохраните в отдельный файл только нужные партии.
replay-too-many = В файле слишком много партий: я читаю не больше { $limit }. Сохраните в отдельный файл только нужные.
replay-no-game = Не нахожу в этом файле шахматной партии. Мне нужен PGN: обычный текст с ходами вроде `1. e4 e5 2. Кf3`. Сохранить его умеет любой шахматный сайт или программа.
replay-not-text = Этот файл — не обычный текст, или он в UTF-16 без метки BOM. Мне нужен PGN, сохранённый в UTF-8.
replay-garbled-moves = Этот файл не в UTF-8, поэтому я не могу надёжно прочитать буквы в ходах. Сохраните его в UTF-8 и прикрепите снова или вставьте ходы текстом.
replay-zip-too-large = После распаковки архив слишком большой: я читаю до { $limit } МБ PGN. Прикрепите только нужные партии.
replay-zip-too-full = В архиве слишком много файлов: я просматриваю не больше { $limit }. Прикрепите только нужные партии.
replay-zip-encrypted = Архив защищён паролем. Распакуйте его и прикрепите сам файл PGN.
replay-zip-damaged = Архив повреждён или скачан не полностью. Скачайте его заново или прикрепите сам файл PGN.
replay-zip-method = Архив сжат способом, которого я не знаю. Распакуйте его и прикрепите сам файл PGN.
replay-zip-without-pgn = В архиве нет файлов с расширением `.pgn`. Если там база шахматной программы, сохраните партии из неё в PGN.
replay-gone = Этой партии у меня уже нет: я храню файлы, вставленные ходы и партии по ссылкам { $hours } { $hours ->
    [one] час
    [few] часа
   *[other] часов
} и не больше { $files } от каждого человека. Откройте её командой `/{ command-replay }` ещё раз.
replay-others = Из этого файла всем открыта только одна партия. Остальные видит лишь его владелец.
replay-mend = Если сможете это исправить, пришлите партию снова.
replay-open-or-mend = Могу открыть партию до этого места. Чтобы увидеть её целиком, исправьте ошибку и пришлите снова.
replay-up-to = Открыть до ошибки
replay-cut-short = Партия показана не до конца. { $cause }
replay-dropped-castling = В файле разрешена рокировка, хотя король или ладья не на начальном поле. Это право снято.
replay-gif-too-long = Для GIF партия слишком длинная: я анимирую не больше { $limit } ходов. Но её можно листать ход за ходом.
replay-no-files = Чтобы отправить GIF, мне нужно право **{ permission-attach-files }** в этом канале. Его может дать администратор.
replay-busy = Сейчас я обрабатываю другие файлы и GIF. Попробуйте через минуту.
replay-no-room = У меня почти не осталось места на диске, и сохранить файл я сейчас не могу. Партии идут как обычно.

flaw = Партия { $game }. { $cause }
flaw-comment = Комментарий открыт скобкой `{ "{" }`, но не закрыт скобкой `{ "}" }`.
flaw-comment-end = Комментарий закрыт скобкой `{ "}" }`, но открывающей `{ "{" }` нет.
flaw-brackets = В записи вариантов есть непарная скобка.
flaw-too-deep = Варианты вложены друг в друга глубже { $limit } уровней.
flaw-too-long = В ней больше { $limit } ходов, а дальше я не читаю.
flaw-variant = Это вариант { $variant }. Я знаю только обычные шахматы и варианты Lichess.
flaw-no-start = У варианта { $variant } своя начальная позиция, а тега FEN с ней в партии нет.
flaw-number = В файле стоит ход { $found }, а по моему счёту это ход { $due }. Возможно, там пропущены или повторены ходы либо начинается другая партия.
flaw-first-number = Запись начинается с хода { $found }. Мне нужны предыдущие ходы или FEN этой позиции.
flaw-descriptive = { $move } — это описательная нотация, её я не читаю. Мне нужны ходы вроде `e4` и `Кf3`.
flaw-letters = Буквы фигур подходят к нескольким языкам, и в каждом получается своя партия. Запишите их по-английски: K, Q, R, B и N.
flaw-unreadable = { $move } не похоже на ход.
flaw-null = { $move } — это пропуск хода. В шахматах так нельзя, поэтому дальше я читать не могу.
flaw-ambiguous = Запись { $move } неоднозначна. Под неё подходят { $moves }.
flaw-after-end = Ход { $move } невозможен: партия уже закончилась матом или патом.
    .variant = Ход { $move } невозможен: партия уже окончена. { $ending }.
flaw-illegal = Ход { $move } невозможен. Пояснение для { side.genitive }: «{ $reason }»

refused-may-not-post = Вам нельзя писать в этом канале, а значит, и поделиться здесь не получится. Перейдите туда, где писать можно.

## Lichess and chess.com. $site is the name of one of them.

site-off = В этом боте Lichess и chess.com отключены.
site-down = Сейчас не удаётся связаться с { $site }. Попробуйте позже.
site-slow = { $site } сейчас отвечает слишком медленно. Попробуйте через минуту.
site-resting = { $site } просит сделать перерыв в запросах. Попробуйте через { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[other] { $minutes } минут
}.
site-busy = Я ещё жду, когда { $site } ответит на ваши прошлые запросы. Попробуйте чуть позже.
site-forbidden = { $site } не даёт мне это посмотреть.
site-garbled = Не удаётся прочитать ответ { $site }. Попробуйте позже.
site-too-large = Ответ { $site } слишком велик для меня.

lichess-terms = Игра идёт на Lichess, с привязанных аккаунтов. Рейтинг там не изменится.
lichess-suggestion = 💡 Для блица чат слишком медленный. Чтобы сыграть на Lichess, в `/{ command-challenge }` выберите для **{ command-challenge-on }** значение **{ choice-on-lichess }**.
lichess-ready = { $players }, ваша партия ждёт на Lichess: { $link }
lichess-delayed = { $players }, Lichess пока не дал мне ссылку. Буду пробовать ещё десять минут и пришлю ссылку сюда.
lichess-how = Войдите там в эти аккаунты. Ссылка истекает { $when }, а ходы и результат я перенесу сюда.
lichess-show-up = 👋 Нажмите ещё и **{ button-here }**. Lichess не сообщает, кто не пришёл, поэтому техническую победу получит только тот, кто отметился здесь.
lichess-played = Сыграна на Lichess: { $link }
lichess-there = Партия { $game } идёт на Lichess. Ходить, отменить её или сдаться можно там: <{ $link }>
    .soon = Партия { $game } пройдёт на Lichess. Ссылки пока нет.
lichess-unlinked = Чтобы играть на Lichess, сначала привяжите аккаунт командой `/{ command-link }`. Он не должен быть закрыт или помечен за нарушение правил.
    .other = У игрока { $player } нет привязанного аккаунта Lichess, с которого можно играть. Привязать его можно командой `/{ command-link }`.
lichess-clock = Такого контроля на Lichess нет. Подходят 15, 30, 45 или 90 секунд либо целые минуты, плюс до 60 секунд на ход, или 1, 2, 3, 5, 7, 10 или 14 дней.
lichess-two-clocks = На Lichess у обоих игроков одинаковое время.
lichess-shuffles = Расстановку для Шахмат-960 выбирает сам Lichess, поэтому своя позиция и фора здесь невозможны.
lichess-computer = Компьютер играет только здесь, не на Lichess.
lichess-needs-posts = Для партии на Lichess нужен канал сервера, где мне можно опубликовать ссылку и результат.
lichess-variant-start = Варианты на Lichess играются только из начальной расстановки, поэтому своя позиция здесь невозможна.

## Faults

fault = Извините, у меня что-то пошло не так. Попробуйте ещё раз. Если это был ход, сначала проверьте, не сделан ли он.
fault-unreadable = Извините, Discord прислал это в виде, который я не могу прочитать, и ничего не выполнено. Причину увидит тот, кто меня запускает.
fault-not-saved = Извините, моя база данных сейчас недоступна, и это не сохранилось. Всё остальное цело. Попробуйте чуть позже.

## Openings. Each id is made from the beginning of a name in Lichess's list, and the rest of that name stays English.

opening-with-variation = { $family }: { $variation }
opening-alekhine-defense = Защита Алехина
opening-amar-opening = Дебют Амара
opening-amazon-attack = Атака амазонки
opening-amsterdam-attack = Амстердамская атака
opening-anderssens-opening = Дебют Андерсена
opening-australian-defense = Австралийская защита
opening-barnes-defense = Защита Барнса
opening-barnes-opening = Дебют Барнса
opening-basque-opening = Баскский дебют
opening-benko-gambit = Волжский гамбит
opening-benko-gambit-accepted = Принятый волжский гамбит
opening-benko-gambit-declined = Отказанный волжский гамбит
opening-benoni-defense = Защита Бенони
opening-benoni-defense-modern-variation = Модерн-Бенони
opening-benoni-defense-old-benoni = Старая защита Бенони
opening-bird-opening = Дебют Бёрда
opening-bird-opening-froms-gambit = Дебют Бёрда: гамбит Фрома
opening-bishops-opening = Дебют слона
opening-bishops-opening-berlin-defense = Дебют слона: берлинская защита
opening-blackmar-diemer-gambit = Гамбит Блэкмара — Димера
opening-blackmar-diemer-gambit-accepted = Принятый гамбит Блэкмара — Димера
opening-blackmar-diemer-gambit-declined = Отказанный гамбит Блэкмара — Димера
opening-blumenfeld-countergambit = Гамбит Блюменфельда
opening-blumenfeld-countergambit-accepted = Принятый гамбит Блюменфельда
opening-bogo-indian-defense = Защита Боголюбова
opening-bongcloud-attack = Атака Бонгклауд
opening-borg-defense = Защита Борг
opening-canard-opening = Дебют «Канар»
opening-caro-kann-defense = Защита Каро — Канн
opening-caro-kann-defense-advance-variation = Защита Каро — Канн: закрытая система
opening-caro-kann-defense-classical-variation = Защита Каро — Канн: классическая система
opening-caro-kann-defense-exchange-variation = Защита Каро — Канн: разменный вариант
opening-caro-kann-defense-panov-attack = Защита Каро — Канн: атака Панова
opening-carr-defense = Защита Карра
opening-catalan-opening = Каталонское начало
opening-center-game = Центральный дебют
opening-center-game-accepted = Принятый центральный дебют
opening-clemenz-opening = Дебют Клеменца
opening-colle-system = Система Колле
opening-creepy-crawly-formation = Ползучее построение
opening-czech-defense = Чешская защита
opening-danish-gambit = Северный гамбит
opening-danish-gambit-accepted = Принятый северный гамбит
opening-danish-gambit-declined = Отказанный северный гамбит
opening-dory-defense = Защита Дёри
opening-dresden-opening = Дрезденский дебют
opening-duras-gambit = Гамбит Дураса
opening-dutch-defense = Голландская защита
opening-east-indian-defense = Восточноиндийская защита
opening-elephant-gambit = Центральный контргамбит
opening-english-defense = Английская защита
opening-english-opening = Английское начало
opening-english-opening-kings-english-variation = Английское начало: королевский вариант
opening-english-opening-symmetrical-variation = Английское начало: симметричный вариант
opening-english-orangutan = Английский орангутан
opening-englund-gambit = Гамбит Энглунда
opening-englund-gambit-declined = Отказанный гамбит Энглунда
opening-formation = Построение
opening-four-knights-game = Дебют четырёх коней
opening-four-knights-game-scotch-variation = Дебют четырёх коней: шотландский вариант
opening-four-knights-game-spanish-variation = Дебют четырёх коней: испанский вариант
opening-french-defense = Французская защита
opening-french-defense-advance-variation = Французская защита: система Нимцовича
opening-french-defense-classical-variation = Французская защита: классический вариант
opening-french-defense-exchange-variation = Французская защита: разменный вариант
opening-french-defense-rubinstein-variation = Французская защита: вариант Рубинштейна
opening-french-defense-tarrasch-variation = Французская защита: вариант Тарраша
opening-french-defense-winawer-variation = Французская защита: вариант Винавера
opening-fried-fox-defense = Защита жареной лисы
opening-global-opening = Глобальный дебют
opening-goldsmith-defense = Защита Голдсмита
opening-grob-opening = Дебют Гроба
opening-grunfeld-defense = Защита Грюнфельда
opening-grunfeld-defense-exchange-variation = Защита Грюнфельда: разменный вариант
opening-gunderam-defense = Защита Гундерама
opening-hippopotamus-defense = Защита гиппопотама
opening-horwitz-defense = Защита Горвица
opening-hungarian-opening = Дебют Бенко
opening-indian-defense = Индийская защита
opening-indian-defense-budapest-gambit = Будапештский гамбит
opening-irish-gambit = Ирландский гамбит
opening-italian-game = Итальянская партия
opening-italian-game-classical-variation = Итальянская партия: классический вариант
opening-italian-game-evans-gambit = Итальянская партия: гамбит Эванса
opening-italian-game-giuoco-pianissimo = Итальянская партия: джоко пианиссимо
opening-italian-game-giuoco-piano = Итальянская партия: джоко пиано
opening-italian-game-hungarian-defense = Венгерская партия
opening-italian-game-two-knights-defense = Защита двух коней
opening-italian-game-two-knights-defense-fried-liver-attack = Защита двух коней: атака Фегателло
opening-italian-game-two-knights-defense-knight-attack = Защита двух коней: выпад конём
opening-italian-game-two-knights-defense-traxler-counterattack = Защита двух коней: контратака Тракслера
opening-kadas-opening = Дебют Кадаша
opening-kangaroo-defense = Защита кенгуру
opening-kings-gambit = Королевский гамбит
opening-kings-gambit-accepted = Принятый королевский гамбит
opening-kings-gambit-declined = Отказанный королевский гамбит
opening-kings-gambit-declined-falkbeer-countergambit = Контргамбит Фалькбеера
opening-kings-indian-attack = Староиндийское начало
opening-kings-indian-defense = Староиндийская защита
opening-kings-indian-defense-samisch-variation = Староиндийская защита: система Земиша
opening-kings-knight-opening = Дебют королевского коня
opening-kings-pawn-game = Дебют королевской пешки
opening-kings-pawn-game-damiano-defense = Защита Дамиано
opening-kings-pawn-game-napoleon-attack = Дебют Наполеона
opening-kings-pawn-game-wayward-queen-attack = Атака Пархэма
opening-kings-pawn-opening = Дебют королевской пешки
opening-lasker-simul-special = Сеансовый вариант Ласкера
opening-latvian-gambit = Латышский гамбит
opening-latvian-gambit-accepted = Принятый латышский гамбит
opening-lemming-defense = Защита лемминга
opening-lion-defense = Защита льва
opening-london-system = Лондонская система
opening-marienbad-system = Мариенбадская система
opening-mexican-defense = Мексиканская защита
opening-mieses-opening = Дебют Мизеса
opening-mikenas-defense = Защита Микенаса
opening-modern-defense = Современная защита
opening-montevideo-defense = Защита Монтевидео
opening-neo-grunfeld-defense = Защита нео-Грюнфельд
opening-nimzo-indian-defense = Защита Нимцовича
opening-nimzo-indian-defense-classical-variation = Защита Нимцовича: классическая система
opening-nimzo-indian-defense-rubinstein-system = Защита Нимцовича: система Рубинштейна
opening-nimzo-larsen-attack = Дебют Ларсена
opening-nimzowitsch-defense = Дебют Нимцовича
opening-old-indian-defense = Индийская защита: система Чигорина
opening-owen-defense = Защита Оуэна
opening-paleface-attack = Атака бледнолицых
opening-petrovs-defense = Русская партия
opening-petrovs-defense-stafford-gambit = Русская партия: гамбит Стаффорда
opening-philidor-defense = Защита Филидора
opening-pirc-defense = Защита Пирца — Уфимцева
opening-pirc-defense-austrian-attack = Защита Пирца — Уфимцева: австрийская атака
opening-polish-defense = Польская защита
opening-polish-opening = Дебют Сокольского
opening-ponziani-opening = Дебют Понциани
opening-portuguese-opening = Португальское начало
opening-pseudo-queens-indian-defense = Псевдоновоиндийская защита
opening-pterodactyl-defense = Защита птеродактиля
opening-queens-gambit = Ферзевый гамбит
opening-queens-gambit-accepted = Принятый ферзевый гамбит
opening-queens-gambit-declined = Отказанный ферзевый гамбит
opening-queens-gambit-declined-albin-countergambit = Контргамбит Альбина
opening-queens-gambit-declined-chigorin-defense = Ферзевый гамбит: защита Чигорина
opening-queens-gambit-declined-exchange-variation = Отказанный ферзевый гамбит: разменный вариант
opening-queens-gambit-declined-ragozin-defense = Отказанный ферзевый гамбит: защита Рагозина
opening-queens-indian-accelerated = Ускоренная новоиндийская защита
opening-queens-indian-defense = Новоиндийская защита
opening-queens-pawn = Дебют ферзевых пешек
opening-queens-pawn-game = Дебют ферзевых пешек
opening-rapport-jobava-system = Система Раппорта — Джобавы
opening-rat-defense = Защита крысы
opening-reti-opening = Дебют Рети
opening-richter-veresov-attack = Дебют Вересова
opening-robatsch-defense = Защита Робача
opening-rubinstein-opening = Дебют Рубинштейна
opening-ruy-lopez = Испанская партия
opening-ruy-lopez-berlin-defense = Испанская партия: берлинская защита
opening-ruy-lopez-classical-variation = Испанская партия: классический вариант
opening-ruy-lopez-closed = Испанская партия: закрытый вариант
opening-ruy-lopez-exchange-variation = Испанская партия: разменный вариант
opening-ruy-lopez-marshall-attack = Испанская партия: контратака Маршалла
opening-ruy-lopez-morphy-defense = Испанская партия: защита Морфи
opening-ruy-lopez-open = Испанская партия: открытый вариант
opening-ruy-lopez-schliemann-defense = Испанская партия: гамбит Яниша
opening-ruy-lopez-steinitz-defense = Испанская партия: защита Стейница
opening-saragossa-opening = Сарагосское начало
opening-scandinavian-defense = Скандинавская защита
opening-scandinavian-defense-modern-variation = Скандинавская защита: современный вариант
opening-scotch-game = Шотландская партия
opening-scotch-game-scotch-gambit = Шотландский гамбит
opening-semi-slav-defense = Полуславянская защита
opening-semi-slav-defense-accepted = Принятая полуславянская защита
opening-sicilian-defense = Сицилианская защита
opening-sicilian-defense-accelerated-dragon = Сицилианская защита: ускоренный дракон
opening-sicilian-defense-alapin-variation = Сицилианская защита: вариант Алапина
opening-sicilian-defense-classical-variation = Сицилианская защита: классический вариант
opening-sicilian-defense-closed = Сицилианская защита: закрытый вариант
opening-sicilian-defense-dragon-variation = Сицилианская защита: вариант дракона
opening-sicilian-defense-kan-variation = Сицилианская защита: система Паульсена
opening-sicilian-defense-lasker-pelikan-variation = Сицилианская защита: челябинский вариант
opening-sicilian-defense-moscow-variation = Сицилианская защита: московский вариант
opening-sicilian-defense-najdorf-variation = Сицилианская защита: вариант Найдорфа
opening-sicilian-defense-nyezhmetdinov-rossolimo-attack = Сицилианская защита: вариант Россолимо
opening-sicilian-defense-open = Сицилианская защита: открытый вариант
opening-sicilian-defense-scheveningen-variation = Сицилианская защита: схевенингенский вариант
opening-sicilian-defense-smith-morra-gambit = Сицилианская защита: гамбит Морра
opening-sicilian-defense-taimanov-variation = Сицилианская защита: вариант Тайманова
opening-slav-defense = Славянская защита
opening-slav-indian = Славяно-индийская защита
opening-sodium-attack = Атака Дуркина
opening-st-george-defense = Защита святого Георгия
opening-tarrasch-defense = Защита Тарраша
opening-three-knights-opening = Дебют трёх коней
opening-torre-attack = Атака Торре
opening-trompowsky-attack = Атака Тромповского
opening-valencia-opening = Валенсийский дебют
opening-van-geet-opening = Дебют ван Гета
opening-vant-kruijs-opening = Дебют ван Крейса
opening-vienna-gambit = Венский гамбит
opening-vienna-game = Венская партия
opening-vulture-defense = Защита стервятника
opening-wade-defense = Защита Уэйда
opening-ware-defense = Защита Уэра
opening-ware-opening = Дебют Уэра
opening-yusupov-rubinstein-system = Система Юсупова — Рубинштейна
opening-zaire-defense = Заирская защита
opening-zukertort-defense = Защита Цукерторта
opening-zukertort-opening = Дебют Цукерторта

## The pages of /rules. Each has a diagram, with White below.

lesson-board =
    Играют двое, белые и чёрные, и ходят по очереди. **Начинают белые**, а пропускать ход нельзя.

    В правом углу у каждого игрока светлое поле. По углам стоят ладьи, за ними идут кони и слоны. Ферзь занимает поле своего цвета, рядом с ним король. Впереди стоят пешки.

    У каждого поля есть **имя**: буква вертикали и номер горизонтали. Они написаны по краю доски. Белый король начинает на e1, чёрный — на e8.
    .title = Доска
lesson-goal =
    Чтобы победить, нужно поймать чужого короля: напасть на него так, чтобы спасения не было. Это и есть **мат**.

    Здесь белый ферзь напал на чёрного короля. Бежать некуда, а взять ферзя нельзя: его защищает слон. Победа белых!
    .title = Цель игры
lesson-king =
    Король ходит **на одно поле** в любую сторону. Точки показывают, куда он может пойти.

    Это ваша главная фигура, поэтому вставать под бой ему нельзя.
    .title = Король
lesson-queen =
    Ферзь ходит по прямой **на любое расстояние**: вперёд, назад, вбок или по диагонали. Перепрыгивать через фигуры он не может.

    Это самая сильная фигура, она стоит примерно девяти пешек.
    .title = Ферзь
lesson-rook =
    Ладья ходит **вперёд, назад или вбок** на любое расстояние. Перепрыгивать через фигуры она не может.

    Ладья стоит примерно пяти пешек.
    .title = Ладья
lesson-bishop =
    Слон ходит **по диагонали** на любое расстояние. Он не перепрыгивает через фигуры и всегда остаётся на полях одного цвета.

    Слон стоит примерно трёх пешек.
    .title = Слон
lesson-knight =
    Конь ходит **буквой Г**: два поля прямо и одно вбок. Только он умеет **перепрыгивать** через другие фигуры.

    Конь стоит примерно трёх пешек.
    .title = Конь
lesson-pawn =
    Пешка идёт **на одно поле вперёд** и никогда не отступает. Первым ходом она может пойти сразу на два, как пешка на c2.

    А **берёт она по диагонали, на одно поле вперёд**, и никогда прямо. Пешка f4 может пойти на f5 или взять на e5 или g5.
    .title = Пешка
lesson-capturing =
    Чтобы взять фигуру соперника, пойдите на её поле. Взятую фигуру снимают с доски. Брать не обязательно.

    Эта ладья может взять слона в кружке. Свою пешку она взять не может. Перепрыгнуть через слона или пешку тоже нельзя.
    .title = Взятие
lesson-castling =
    Один раз за партию король может пойти **на два поля** в сторону ладьи, а ладья перепрыгивает через него и встаёт рядом. Здесь король может рокировать на g1 или c1.

    Рокировка возможна, только если:
    - ни король, ни эта ладья ещё не ходили,
    - между ними нет фигур,
    - король не под шахом, не проходит через поле под боем и не встаёт на такое поле.
    .title = Рокировка
lesson-en-passant =
    Если пешка соперника идёт на два поля и встаёт **бок о бок с вашей**, её можно взять так, будто она прошла только одно. Сделать это можно лишь **сразу**, ответным ходом.

    Последний ход чёрных — с d7 на d5. Белая пешка может пойти на d6 и снять эту пешку с доски.
    .title = Взятие на проходе
lesson-promotion =
    Дойдя до последней горизонтали, пешка становится **ферзём, ладьёй, слоном или конём**. Выбор за вами! Ферзей может быть и два, и больше.

    Этой пешке остался один шаг.
    .title = Превращение
lesson-check =
    Нападение на короля — это **шах**, и спасать короля нужно сразу. Способов три:
    - увести короля на безопасное поле,
    - закрыться другой фигурой,
    - взять нападающую фигуру.

    Здесь можно отойти королём или закрыться конём на e4.
    .title = Шах
lesson-checkmate =
    Если королю шах и спасения нет, это **мат**. Партия закончена: побеждает тот, кто ставит мат.

    Ладья даёт шах чёрному королю. Уйти ему мешают свои же пешки, а закрыться или взять ладью нечем.
    .title = Мат
lesson-stalemate =
    Если сейчас ваш ход, **шаха нет, а ходить нечем**, это пат. Партия заканчивается вничью: не побеждает никто.

    Ход чёрных. На своём поле король в безопасности, но все соседние поля бьёт ферзь.
    .title = Ничья: пат
lesson-repetition =
    Если **одна и та же позиция возникает три раза**, при той же очереди хода и с теми же возможными ходами, это ничья. На второй раз я вас предупрежу.

    Здесь оба коня дважды вышли и вернулись обратно.
    .title = Ничья: повторение
lesson-perpetual-check =
    Если одна сторона **даёт шах каждым ходом**, пока позиция не возникнет три раза, это ничья. Так можно спасти проигранную партию!

    Белый ферзь снова и снова даёт шах с e8 и h5, и королю негде спрятаться.
    .title = Ничья: вечный шах
lesson-material =
    Если **ни у одной из сторон не хватает фигур для мата**, это ничья.

    Так бывает, когда остались только короли, или короли и один слон либо конь, или короли и слоны, которые ходят по полям одного цвета.
    .title = Ничья: не хватает фигур
lesson-fifty-moves =
    Если обе стороны делают по **50 ходов без взятий и без ходов пешками**, это ничья. Я предупрежу вас за десять ходов.

    Здесь у каждой стороны по ладье, и добиться перевеса никому не удаётся.
    .title = Ничья: правило 50 ходов
lesson-agreement =
    В любой момент можно **договориться о ничьей**. Нажмите **{ button-offer-draw }** или отправьте `/{ command-draw }`. Соперник может согласиться, отказаться или просто сделать ход.

    На ничью часто соглашаются, когда никто не видит пути к победе, как здесь.
    .title = Ничья: соглашение
lesson-notation =
    Ход записывают буквой фигуры и полем, на которое она идёт. Здесь сделан ход `Кf3`.

    - **Кр** — король, **Ф** — ферзь, **Л** — ладья, **С** — слон, **К** — конь. Пешке буква не нужна: `e4`. Поля пишут латинскими буквами.
    - `x` — взятие, `+` — шах, `#` — мат. Эти знаки можно не писать.
    - `O-O` — короткая рокировка, `O-O-O` — длинная, `e8=Ф` — превращение.

    Подойдут и `/{ command-move } g1 f3`, и `/{ command-move } конь f3`. Или просто нажмите **{ button-move }**.
    .title = Запись ходов
lesson-variants =
    В **варианте** шахмат изменены некоторые правила. Всё, о чём не сказано на его страницах, остаётся как в обычных шахматах.

    Чтобы сыграть, задайте параметр **{ command-challenge-variant }** в `/{ command-challenge }` или `/{ command-computer }`. У каждого варианта свой рейтинг, только у Шахмат-960 он общий с обычными.
    .title = Варианты
    .pick = Выберите вариант
lesson-chess960 =
    Фигуры за пешками **перемешаны**, одинаково у обеих сторон. Слоны стоят на полях разного цвета, а король — между ладьями.

    Рокировка заканчивается как всегда: король на g1 и ладья на f1 либо король на c1 и ладья на d1. У чёрных то же самое на 8-й горизонтали.
    .title = { choice-chess960 }
lesson-king-of-the-hill =
    Четыре поля в центре, d4, e4, d5 и e5, — это **гора**. Приведите туда короля, и вы сразу победите. Мат тоже приносит победу.

    Ходить королём под шах по-прежнему нельзя. Победить может даже одинокий король, поэтому ничьей из-за нехватки фигур не бывает.

    Здесь белый король встал на e4. Победа белых!
    .title = { choice-king-of-the-hill }
lesson-three-check =
    Объявите **три шаха**, и вы победите. Мат тоже приносит победу. Двойной шах считается за один.

    Кружки рядом с доской показывают, сколько шахов объявила каждая сторона. Здесь у белых два, и им нужен ещё один.
    .title = { choice-three-check }
lesson-racing-kings =
    Пешек нет, и обе стороны стартуют бок о бок. **Побеждает король, первым дошедший до 8-й горизонтали.**

    Объявлять шах нельзя, и ходить королём под шах тоже. Поэтому держите под боем поля, которые нужны чужому королю.
    .title = { choice-racing-kings }
lesson-racing-kings-2 =
    Начинают белые, поэтому у чёрных есть последний ход. Если белый король пришёл первым, а чёрный — **сразу следующим ходом**, это ничья.

    Здесь белые уже на финише, а чёрные ещё могут сделать ничью ходом на a8, b8 или c8.
    .title = { choice-racing-kings }: финиш
lesson-horde =
    У белых **36 пешек и нет короля**, у чёрных — обычная армия.

    Белые побеждают, поставив мат. Чёрные — взяв все белые пешки и фигуры, в которые те превратились. Если у стороны нет ходов и нет шаха, это ничья.
    .title = { choice-horde }
lesson-horde-2 =
    Белая пешка с 1-й или 2-й горизонтали может пойти на **два поля**. После такого хода с 1-й горизонтали её нельзя взять на проходе.

    Превращаются пешки, как всегда, на 8-й горизонтали. Здесь пешка с c1 может пойти на c2 или c3.
    .title = { choice-horde }: пешки
lesson-antichess =
    Вы побеждаете, если **отдали все фигуры** или вам нечем ходить.

    Если можно взять, **брать обязательно**. Из нескольких взятий выбираете вы. Здесь у белых один ход: слон должен взять пешку на b5.
    .title = { choice-antichess }
lesson-antichess-2 =
    Король — **обычная фигура**. Его можно взять, и партия продолжится. Шахов и рокировки нет.

    Пешка может стать и королём. Здесь это только что произошло на d8.
    .title = { choice-antichess }: король
lesson-atomic =
    Каждое взятие — это **взрыв**. Исчезают взятая фигура, та, что брала, и все фигуры на восьми полях вокруг, кроме пешек.

    Взорвите чужого короля, и вы победите, даже если вам шах. Мат тоже приносит победу.

    Здесь конь взял пешку на f7, и стоявший рядом чёрный король взорвался.
    .title = { choice-atomic }
lesson-atomic-2 =
    Взрывать своего короля нельзя. Поэтому **король никогда не берёт**, и нельзя брать ничего, что стоит рядом с вашим королём.

    Короли могут стоять вплотную. Пока это так, **шаха нет ни одному**: взятие одного взорвало бы обоих. Здесь ладья не объявляет шах.
    .title = { choice-atomic }: короли
lesson-crazyhouse =
    Взятая вами фигура меняет цвет и попадает в ваш **резерв** рядом с доской. Вместо хода можно **выставить** фигуру из резерва на любое пустое поле.

    Здесь у белых в резерве ферзь и пешка, у чёрных — конь и пешка. Пишите `К@f3`, для пешки `@e4`, или просто нажмите **{ button-move }**.
    .title = { choice-crazyhouse }
lesson-crazyhouse-2 =
    Выставленной фигурой можно закрыться от шаха, объявить шах и даже поставить мат, как этот конь на f7.

    Пешку нельзя выставить на 1-ю или 8-ю горизонталь. Превращённая фигура после взятия снова становится пешкой. Ничьих по правилу 50 ходов и из-за нехватки фигур нет.
    .title = { choice-crazyhouse }: выставление

## Moves

# Alone, "с" (from) and "в" (to) read as the files c and b, so they are listed in pairs with their neighbours.
typed =
    .king = король короля королём королем
    .queen = ферзь ферзя ферзём ферзем королева королеву королевой
    .rook = ладья ладью ладьи ладьёй ладьей тура туру турой
    .bishop = слон слона слоном офицер офицера офицером
    .knight = конь коня конём конем лошадь лошадью
    .pawn = пешка пешку пешки пешкой
    .takes = берёт берет беру взять взятие бьёт бьет бью бить побить забирает забираю забрать рубит рублю рубить срубить ест ем съедает съесть
    .drop = выставить выставляю выставь выставление сброс сбросить резерва кармана
    .put = поставить поставлю ставлю
    .drop-filler = { "" }
    .castle = рокировка рокировку рокировкой рокировать рокироваться рокирую рокируюсь рокируется
    .kingside = короткая короткую короткой королевский королевском королевскую в-короткую
    .queenside = длинная длинную длинной ферзевый ферзевом ферзевую в-длинную
    .pass = пас пропуск пропускаю пропустить
    .filler = на в с из поле поля ход хода ходит хожу идёт идет иду играю мой моя сторону фланг фланге превращение превращением превращается превращаю превратить проходе шах шахом мат и-мат

typed-time =
    .seconds = с сек секунда секунду секунды секунд
    .minutes = м мин минута минуту минуты минут
    .hours = ч час часа часов
    .days = д дн день дня дней сутки суток
    .off = нет без выкл выключить
    .today = сегодня
    .tomorrow = завтра
    .overmorrow = послезавтра
    .monday = понедельник пн
    .tuesday = вторник вт
    .wednesday = среда среду ср
    .thursday = четверг чт
    .friday = пятница пятницу пт
    .saturday = суббота субботу сб
    .sunday = воскресенье вс
    .in = через
    .at = в во
    .oclock = ровно
    .morning = утра утром
    .afternoon = днём
    .evening = вечера вечером
    .noon = полдень
    .midnight = полночь
    .months = январь января, февраль февраля, март марта, апрель апреля, май мая, июнь июня, июль июля, август августа, сентябрь сентября, октябрь октября, ноябрь ноября, декабрь декабря
    .move = ход
    .next = следующий следующую следующее
    .filler = на за по и этот эту это времени

spoken-move = { piece } с { $from } на { $to }
spoken-capture = { piece } с { $from } берёт { $victim } на { $to }
spoken-en-passant = пешка с { $from } берёт на проходе на { $to }
spoken-drop = { piece } из резерва на { $to }
spoken-promotion = { $move }, превращение в { $piece }
spoken-castling = { $wing ->
    [kingside] короткая рокировка
   *[queenside] длинная рокировка
}
piece-object = { piece.accusative }

suggest-empty = Напишите ход или выберите из списка
suggest-unfinished = пишите дальше или выберите ход из списка
suggest-unreadable = пока не похоже на ход
suggest-illegal = так нельзя: отправьте, и я объясню почему
suggest-ambiguous = таких ходов несколько: выберите свой
suggest-unsure = проверьте в списке, тот ли это ход
suggest-no-game = Здесь сейчас нет партии
suggest-onlooker = Вы не играете в этой партии
suggest-elsewhere = Ваша партия не здесь: отправьте, и я дам ссылку
suggest-not-your-turn = Сейчас не ваш ход

misread-too-long = Для хода это слишком длинно: я читаю не больше { $limit } символов. Напишите, например, `{ $move }`.
misread-unreadable =
    Не понимаю этот ход. Напишите, откуда и куда идёт фигура, например `{ $squares }`. Можно и так: `{ $short }` или `{ $long }`.
    Вертикали обозначают латинскими буквами от a до h, горизонтали — цифрами от 1 до 8.
misread-pass = В шахматах нельзя пропустить ход: ходить нужно обязательно.
    .game = { misread-pass } Если хотите закончить, есть `/{ command-draw }` и `/{ command-resign }`.
misread-withheld = Discord не показал мне ваш ответ. Ответьте на эту строку своим ходом, например { $move }, не выключая упоминание. Или используйте `/{ command-move }`.
misread-illegal = В этой позиции такой ход невозможен. Посмотрите на доску и попробуйте другой.
misread-which = Под эту запись подходит несколько ходов. Какой вы имеете в виду?
misread-unsure = Возможно, я понимаю вас неверно. Если вы имели в виду этот ход, нажмите кнопку.
misread-letters = В разных языках эта буква означает разные фигуры. Выберите свои буквы в `/{ command-settings } { command-settings-notation }`, и я перестану переспрашивать.
misread-descriptive = Похоже на описательную нотацию из старых книг, а её я не читаю. Напишите, откуда и куда идёт фигура, например `{ $squares }`. Можно и так: `{ $short }` или `{ $long }`.
misread-promotion = Ваша пешка доходит до последней горизонтали! В какую фигуру её превратить?
misread-dots = Точки показывают, куда может пойти { piece } с поля { $square }.
misread-marked = Красным подсвечено поле { $square }.
misread-near = Вместо этого можно выбрать ход кнопкой ниже.
misread-drop = Чтобы выставить фигуру из резерва, напишите так: `{ $move }`.

your-piece = { $role ->
    [rook] Ваша
    [pawn] Ваша
   *[other] Ваш
} { piece } на { $square }
own-piece = { $role ->
    [rook] ваша
    [pawn] ваша
   *[other] ваш
} же { piece } на { $square }
their-piece = { piece } на { $square }
no-piece = { piece.genitive }

how-it-moves = { $role ->
    [king] Король ходит только на одно поле, в любую сторону.
    [queen] Ферзь ходит по прямой: вперёд, назад, вбок или по диагонали.
    [rook] Ладья ходит по прямой: вперёд, назад или вбок, но не по диагонали.
    [bishop] Слон ходит только по диагонали, поэтому всегда остаётся на полях одного цвета.
    [knight] Конь прыгает буквой Г: два поля прямо и одно вбок.
   *[pawn] Пешка ходит прямо вперёд, а берёт на одно поле вперёд по диагонали.
}

illegal-none = На доске у вас нет { no-piece }.
illegal-none-in-file = На вертикали { $file } у вас нет { no-piece }.
illegal-none-in-rank = На { $rank }-й горизонтали у вас нет { no-piece }.
illegal-none-on-square = На { $square } у вас нет { no-piece }.
illegal-empty = На { $from } нет фигуры. Сначала напишите поле, где стоит ваша фигура, а потом — куда она идёт.
illegal-opponents = Это не ваша фигура: { $culprit } принадлежит сопернику. Вы играете { side.instrumental }.
illegal-already-there = { $piece } уже там стоит. Напишите поле, на которое хотите пойти.
illegal-own-piece = { $piece } не может туда пойти: там стоит { $culprit }, а свои фигуры брать нельзя.
illegal-not-its-way = { $piece } не попадёт на { $to } за один ход. { how-it-moves }
illegal-none-reaches = { $role ->
    [rook] Ни одна ваша
    [pawn] Ни одна ваша
   *[other] Ни один ваш
} { piece } не попадёт на { $to } за один ход. { how-it-moves }
illegal-blocked = { $piece } не пройдёт на { $to }: на пути стоит { $culprit }. Перепрыгивать через фигуры умеет только конь.
illegal-pawn-backwards = { $piece } не может пойти на { $to }. Пешки ходят только вперёд.
illegal-pawn-too-far = { $piece } не дойдёт сразу до { $to }. Пешка ходит на одно поле вперёд, а на два — только своим первым ходом.
    .variant = { $piece } не может дойти до { $to }. Пешка ходит на одно поле вперёд, а на два — только с двух первых горизонталей своей стороны.
illegal-pawn-ahead = { $piece } не может пойти на { $to }: на пути стоит { $culprit }. Прямо перед собой пешка не берёт, только по диагонали.
illegal-nothing-to-capture = { $piece } не может пойти на { $to }: там нечего брать. По диагонали пешка ходит только со взятием.
illegal-no-en-passant = { $piece } не может взять пешку { $pawn } на проходе. Это разрешено только сразу после хода пешки на два поля.
illegal-en-passant-lapsed = Брать пешку { $pawn } на проходе уже поздно. Это разрешено только сразу, в ответ на её ход на два поля.
illegal-no-double-step = Пешку { $pawn } нельзя взять на проходе: она попала туда не ходом на два поля.
illegal-no-promotion = { $piece } не может превратиться в другую фигуру на { $to }. Это умеет только пешка, дойдя до последней горизонтали.
illegal-promotion-to = { $role ->
    [king] Пешка не может стать королём.
   *[pawn] На последней горизонтали пешка не может остаться пешкой.
} Выберите ферзя, ладью, слона или коня.
    .antichess = На последней горизонтали пешка не может остаться пешкой. Выберите ферзя, ладью, слона, коня или короля.
illegal-in-check = Вашему королю шах: на него нападает { $culprit }, и этот ход не спасает. Уйдите королём, возьмите нападающую фигуру или закройтесь от неё.
    .atomic = Вашему королю шах (угроза: { $culprit }), и этот ход его не спасает. Защититесь от шаха или взорвите чужого короля.
illegal-in-close-check = Вашему королю шах: на него нападает { $culprit }, и этот ход не спасает. Уйдите королём или возьмите нападающую фигуру.
illegal-in-double-check = Вашему королю двойной шах: на него нападают { $culprit }. Спасёт только ход королём.
illegal-pinned = { $piece } под связкой: эта фигура прикрывает короля. После хода на { $to } на него нападёт { $culprit }.
illegal-attacked = Ваш король не может пойти на { $to }: это поле бьёт { $culprit }. Ходить королём под шах нельзя.
illegal-kings-touch = Ваш король не может пойти на { $to }, вплотную к чужому. Короли никогда не стоят рядом.
illegal-en-passant-exposes = Здесь брать на проходе нельзя: обе пешки уйдут с линии, и на вашего короля нападёт { $culprit }.
illegal-gives-check = { $piece } не может пойти на { $to }: получится шах. В варианте «{ choice-racing-kings }» объявлять шах нельзя.
illegal-must-capture = Брать обязательно. { $piece } может взять на { $square }.
illegal-king-captures = Король здесь никогда не берёт: он взорвался бы сам.
illegal-explodes-own-king = { $piece } не может взять на { $to }: взорвётся ваш собственный король.
illegal-explosion-exposes = { $piece } не может взять на { $to }: после взрыва на вашего короля нападёт { $culprit }.
illegal-game-over = В этой позиции партия уже окончена.
no-drop-here = Выставлять фигуры можно только в варианте «{ choice-crazyhouse }».
no-drop-pocket = В резерве у вас нет { no-piece }.
no-drop-occupied = Туда выставить нельзя: там стоит { $culprit }. Поле должно быть пустым.
no-drop-pawn = Пешку нельзя выставить на первую или последнюю горизонталь.
no-drop-in-check = Вашему королю шах (угроза: { $culprit }), и фигура на { $to } его не спасает.

no-castling = { $wing ->
    [kingside] Короткая
   *[queenside] Длинная
} рокировка
no-castling-right = { no-castling } в этой партии невозможна. Для неё нужны король и ладья, которые ещё не ходили.
no-castling-variant = В этом варианте рокировка вам недоступна.
no-castling-horde = У орды нет короля, поэтому рокировка невозможна.
no-castling-twice = Рокировка у вас уже была. Каждая сторона может сделать её только раз за партию.
no-castling-king-moved = Рокировка невозможна: ваш король уже ходил. Даже если вернуть его на место, это не поможет.
no-castling-rook-moved = { no-castling } невозможна: ваша ладья с { $square } уже ходила. Даже если вернуть её на место, это не поможет.
no-castling-rook-captured = { no-castling } невозможна: ваша ладья на { $square } взята.
    .atomic = { no-castling } невозможна: ваша ладья на { $square } взорвана.
no-castling-in-check = Под шахом рокировать нельзя: на вашего короля { $count ->
    [1] нападает
   *[other] нападают
} { $culprit }. Защититесь от шаха иначе.
no-castling-blocked = { no-castling } пока невозможна: { $count ->
    [1] мешает
   *[other] мешают
} { $culprit }. Поля между королём и ладьёй и те, куда они встанут, должны быть свободны.
no-castling-crosses = { no-castling } сейчас невозможна: королю нужно пройти через { $square }, а это поле бьёт { $culprit }. Проходить через поле под боем королю нельзя.
no-castling-lands = { no-castling } сейчас невозможна: король окажется на { $square }, а это поле бьёт { $culprit }. Ходить королём под шах нельзя.
