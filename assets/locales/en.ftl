### English. A translation has the same messages, with the same variables. One that it lacks is shown in English.
###
### Names arrive in bold and escaped. $color and $winner are "white" or "black", and $role is "pawn", "knight",
### "bishop", "rook", "queen" or "king". $chat is "server", "direct" in the direct chat with the bot, or "guest" where only
### a person's own install has brought it.
###
### Name a command or an option by its message, as in /{ command-move }: Discord shows it in the reader's language,
### which need not be this one.

# Discord's codes for this language.
discord-locales = en-US en-GB
language-name = English
list-and = { $most } and { $last }
# The command that starts a game where the reader is.
way-to-start = { $chat ->
    [direct] `/{ command-computer }`
   *[server] `/{ command-challenge }`
}

side = { $color ->
    [white] White
   *[black] Black
}
winner = { $winner ->
    [white] White
   *[black] Black
}
piece = { $role ->
    [king] king
    [queen] queen
    [rook] rook
    [bishop] bishop
    [knight] knight
   *[pawn] pawn
}
piece-title = { $role ->
    [king] King
    [queen] Queen
    [rook] Rook
    [bishop] Bishop
    [knight] Knight
   *[pawn] Pawn
}
anonymous = Anonymous
# As strftime reads it.
date-format = %-d %b %Y
page = Page { $page }
page-of = Page { $page } of { $pages }

## Commands. A name is lower case with no spaces; a description has at most 100 characters.

command-challenge = challenge
    .about = Challenge someone to a game of chess
command-challenge-opponent = opponent
    .about = Who to play. Leave it out, and anyone may accept
command-challenge-color = color
    .about = Your colour. Drawn by lot unless you pick one
command-challenge-time = time
    .about = Like 10+5, or 3d a move, or 2+0/10+5 for you and for your opponent. No clock unless you say
command-challenge-variant = variant
    .about = Ordinary chess, or a game with other rules, such as Chess960 or Crazyhouse
command-challenge-rated = rated
    .about = Whether the result changes your ratings
command-challenge-fen = fen
    .about = Start from this position: a FEN, an EPD line, or a Lichess or chess.com link that holds one
command-challenge-thread = thread
    .about = Play in a new thread
command-challenge-odds = odds
    .about = A piece that you play without, to even things out
command-challenge-on = on
    .about = Where to play. Lichess suits blitz, and needs linked accounts
command-move = move
    .about = Play your move
command-move-move = move
    .about = For example e4, Nf3, g1f3 or O-O
command-premove = premove
    .about = Queue your next move while your opponent thinks
command-premove-moves = moves
    .about = One move, or their move and your answer in pairs: c5 Nf3 d6 d4. Leave it out to see yours
command-resign = resign
    .about = Give up this game at once
command-abort = abort
    .about = End a game with no result, before both have moved
command-draw = draw
    .about = Offer a draw, or accept the one offered to you
command-takeback = takeback
    .about = Ask to take back your last move, or allow your opponent to
command-claim = claim
    .about = Win an untimed game that your opponent has left for a week
command-board = board
    .about = Show the board again
command-fen = fen
    .about = Get the position as FEN
command-fen-game = game
    .about = A game's number. By default, the game in this channel
command-pgn = pgn
    .about = Get the game as a PGN file
command-pgn-game = game
    .about = { command-fen-game.about }
command-games = games
    .about = List your games, another player's, or all that are being played
command-games-player = player
    .about = Whose. By default, your own
command-games-show = show
    .about = Your own games, all that are being played now, or the open challenges
command-profile = profile
    .about = See a player's rating and record
command-profile-player = player
    .about = Whose. By default, your own
command-leaderboard = leaderboard
    .about = See this server's ranking
command-leaderboard-season = season
    .about = A past season. By default, the present one
command-leaderboard-of = of
    .about = The ratings from games, this week's puzzle solvers, or a variant's ratings. By default, games
choice-games = Games
choice-puzzles = Puzzles
command-forget-me = forget-me
    .about = Erase your settings and ratings, and take your name off your games
command-rules = rules
    .about = Learn the rules of chess, with pictures
command-rules-topic = topic
    .about = The page to open
command-rules-variant = variant
    .about = The variant to learn
command-settings = settings
    .about = See or change your language, board and pings
command-settings-language = language
    .about = The language that I speak to you
command-settings-theme = theme
    .about = The colours of your board
command-settings-orientation = orientation
    .about = Which side is at the bottom of your board
command-settings-pings = pings
    .about = Notify you when it is your turn
command-settings-text-mode = text-mode
    .about = Moves in words and the position as a list, for screen readers
command-settings-notation = notation
    .about = Which piece letters you type and see: English, those of your language, or both
command-settings-chat-moves = chat-moves
    .about = Play a message of yours that is nothing but a move, like e4
command-settings-challenges = challenges
    .about = Let others challenge you by name
command-settings-zone = { command-server-settings-zone }
    .about = Your time zone, for proposing times in a season, like Europe/Prague. "off" clears it
command-server-settings = server-settings
    .about = See or change how chess works in this server
command-server-settings-language = language
    .about = The language of messages that everyone sees
command-server-settings-threads = threads
    .about = Give every game its own thread
command-server-settings-remove-old-boards = remove-old-boards
    .about = Remove the previous board when the next one appears
command-server-settings-rated = rated
    .about = Make games rated unless the challenger says otherwise
command-server-settings-zone = zone
    .about = The time zone of times typed without one, like Europe/Prague. "off" clears it
command-server-settings-organisers = organisers
    .about = The role that may hold tournaments and vote games. @everyone lets anyone again
command-help = help
    .about = How to play chess here

choice-random = Random
choice-white = White
choice-black = Black
choice-standard = Standard
choice-chess960 = Chess960
choice-king-of-the-hill = King of the Hill
choice-three-check = Three-check
choice-racing-kings = Racing Kings
choice-horde = Horde
choice-antichess = Antichess
choice-atomic = Atomic
choice-crazyhouse = Crazyhouse
choice-on-here = Here
choice-on-lichess = Lichess
choice-automatic = Automatic
choice-brown = Brown
choice-green = Green
choice-blue = Blue
choice-contrast = High contrast
choice-both = Both
choice-english = English
choice-mine = Mine
choice-my-games = Mine
choice-live = Live
choice-any = Any
choice-own-games = My games
choice-pawn = Pawn
choice-knight = Knight
choice-rook = Rook
choice-queen = Queen
choice-side-to-move = Side to move below
choice-white-below = Always White below

## The pages of /help. Each must fit on a phone, and their buttons stand three in a row.

help-start =
    { "**" }1. Start a game{ "**" }
    { $chat ->
        [direct] Play the `/{ command-computer }`. Games between people are in servers.
       *[server] `/{ command-challenge }` a friend, or play the `/{ command-computer }`.
    }

    { "**" }2. Move{ "**" }
    Press **{ button-move }** under the board, and tap a piece and its square. Or { $typing ->
        [bare] just type your move in the chat
        [reply] type your move with a mention of me. On the first board, and once you have typed a move, a reply to the board is enough
       *[command] type your move after `/{ command-move }`
    }: `e4` moves a pawn, and `Nf3` a knight.

    { "**" }3. New to chess?{ "**" }
    `/{ command-rules }` teaches it with pictures.
    .title = How to play chess here
    .button = First steps
help-playing =
    { $chat ->
        [direct] `/{ command-computer }` has eight levels, and can start from any position.
        [guest] `/{ command-challenge }` takes a **{ command-challenge-time }** such as `10+5` or `3d`, and **{ command-challenge-odds }** to even things out. I'm a guest here, so games are casual and nobody is reminded.
       *[server] `/{ command-challenge }` takes a **{ command-challenge-time }** such as `10+5` or `3d`, and **{ command-challenge-odds }** to even things out. Make it **{ command-challenge-rated }**, or leave the opponent out to play anyone.

            Open challenges that fit each other start at once, and **{ choice-waiting }** in `/{ command-games }` lists the rest.
    }
    .title = Playing a game
    .button = Playing
help-moving =
    After `/{ command-move }`: K is the king, Q the queen, R a rook, B a bishop and N a knight. Two squares work too: `g1f3`. Castle with `O-O` or `O-O-O`, and promote with `e8=Q`.

    `/{ command-premove }` queues a move while your opponent thinks.
    .title = Writing a move
    .button = Moves
help-finishing =
    `/{ command-draw }` offers a draw, and `/{ command-resign }` gives up.

    `/{ command-abort }` calls the game off before both have moved.

    `/{ command-takeback }` asks to undo a move, and `/{ command-claim }` wins a game that was left for a week.
    .title = Finishing a game
    .button = Finishing
help-games =
    `/{ command-board }` shows the board again, and `/{ command-games }` lists yours.

    `/{ command-fen }` and `/{ command-pgn }` give the position and the game for other chess programs.
    .title = Your games
    .button = My games
help-variants =
    For other rules, such as { choice-crazyhouse } or { choice-atomic }, pick a **{ command-challenge-variant }** when you start. `/{ command-rules }` teaches each one.

    Each has a rating of its own, but { choice-chess960 } shares the ordinary one.
    .title = Variants
    .button = Variants
help-holidays =
    `/{ command-away }` stops your correspondence clocks for a holiday, for up to 30 days a year.

    { away-ends }
    .title = Holidays
    .button = Holidays
help-practice =
    `/{ command-puzzle }` gives you a puzzle of your own. Answer it with its **{ button-move }** button or with `/{ command-solve }`. Pick a **{ command-puzzle-theme }** or a **{ command-puzzle-rating }** to practise.

    `/{ command-hint }` helps in a puzzle, and against the `/{ command-computer }`.
    .title = Getting better
    .button = Practice
help-reviewing =
    `/{ command-review }` shows where a game was won and lost. The moves that you missed become puzzles: set **{ command-puzzle-from }** to **{ choice-own-games }** in `/{ command-puzzle }`.

    `/{ command-replay }` steps through a game from here, a PGN file or pasted moves.
    .title = Looking back at a game
    .button = Reviews
help-game-links = `/{ command-replay }` and `/{ command-review }` also take a link to a finished game on Lichess, a public study there, or a game of your own on chess.com.
help-sharing =
    `/{ command-share }` posts a finished game with a thread to talk in.

    To open the link, moves, FEN or PGN file in anyone's message, pick **Apps**, then **{ command-replay-message }**, in its menu.
    .title = Sharing a game
    .button = Sharing
help-teaching =
    `/{ command-diagram }` posts any position, with arrows and a caption. With **{ command-diagram-ask }**, everyone answers in private, and you reveal the answers.

    In `/{ command-replay }`, **{ replay-share }** posts a position without what follows, and **{ replay-present }** gives everyone one board that only you step through, with the game's comments.

    To even out a game, give **{ command-challenge-odds }** or a time for each side, like `2+0/10+5`. To let a pupil practise an ending, give `/{ command-computer }` a **{ command-computer-fen }**.
    .title = Teaching
    .button = Teaching
help-club =
    `/{ command-vote-game }` lets the whole channel play one side, by voting on each move.

    `/{ command-leaderboard }` and `/{ command-profile }` show ratings and records.

    For the week's puzzle solvers, set **{ command-leaderboard-of }** to **{ choice-puzzles }** in `/{ command-leaderboard }`.
    .title = The whole server
    .button = Club
help-tournaments =
    `/{ command-tournament } { command-tournament-create }` sets up a Swiss, a round robin or a knockout. People press **{ button-join }**, and I pair them round by round.

    With **{ command-tournament-create-position }**, every game starts from one opening.

    `/{ command-tournament } { command-tournament-standings }` shows the table, and `/{ command-tournament } { command-tournament-export }` gives you the games as PGN.
    .title = Tournaments
    .button = Tournaments
help-arenas =
    In an arena there are no rounds: come and go as you like, and get a new game as soon as yours ends.

    To hold one, pick **{ choice-arena }** as the **{ command-tournament-create-format }** in `/{ command-tournament } { command-tournament-create }`, and give it a **{ command-tournament-create-duration }** such as `45m`.
    .title = Arenas
    .button = Arenas
help-seasons =
    A season is a tournament in which each pair agrees on its own time. In `/{ command-tournament } { command-tournament-create }`, **{ command-tournament-create-round-days }** says how long a round lasts.

    Press **{ button-propose-time }** at your table. The game starts when you both press **{ button-here }**.
    .title = Seasons
    .button = Seasons
help-teams =
    In `/{ command-tournament } { command-tournament-create }`, pick **{ choice-team-match }** as the **{ command-tournament-create-format }**, and name two **{ command-tournament-create-teams }**, like `Reds, Blues`.

    { team-join }
    .title = Team matches
    .button = Team matches
help-series =
    In `/{ command-tournament } { command-tournament-create }`, set **{ command-tournament-create-starts }** and **{ command-tournament-create-repeat }**. The tournament then comes back every day, week or month, with a running table.

    Three options take a role:
    { "**" }{ command-tournament-create-entry }{ "**" }: only its members may join.
    { "**" }{ command-tournament-create-ping }{ "**" }: I remind it before the start.
    { "**" }{ command-tournament-create-prize }{ "**" }: the winner gets it.
    .title = Series and prizes
    .button = Series
help-organising =
    For its organiser and the moderators:

    `/{ command-tournament } { command-tournament-add }` enters a player.
    `/{ command-tournament } { command-tournament-remove }` takes one out.
    `/{ command-tournament } { command-tournament-next }` opens the coming round now.
    `/{ command-tournament } { command-tournament-result }` sets or corrects a result.
    `/{ command-tournament } { command-tournament-cancel }` calls the tournament off.
    .title = Running a tournament
    .button = Organisers
help-admins =
    `/{ command-lobby }` posts a panel from which anyone finds a game with two taps.

    `/{ command-daily-puzzle }` posts a puzzle every day. Each channel can have its own level.

    `/{ command-roles } { command-roles-add }` gives a role to those who reach a rating. `/{ command-roles } { command-roles-list }` shows those roles, and `/{ command-roles } { command-roles-remove }` stops giving one.

    `/{ command-server-settings }` has the language, threads, the time zone and who may hold tournaments.
    .title = Setting up the server
    .button = Admins
help-moderating =
    `/{ command-mod } { command-mod-report }` looks into a player's games.
    `/{ command-mod } { command-mod-void }` annuls a game.
    `/{ command-mod } { command-mod-bar }` keeps someone out of rated play.
    `/{ command-mod } { command-mod-unbar }` lets them back in.
    `/{ command-mod } { command-mod-season }` ends the ranking's season.
    `/{ command-mod } { command-mod-stats }` shows how busy the server is.
    .title = Moderating
    .button = Moderators
help-settings =
    `/{ command-settings }` has your language, piece letters, board colours, pings and a text mode for screen readers.

    `/{ command-forget-me }` erases what I keep about you.
    .title = Your settings and data
    .button = Settings
help-link = `/{ command-link }` links your Lichess or chess.com account. Its ratings show in your profile, and you start here at your own level.
help-pointer = { $chat ->
    [direct] I play chess by slash commands. Start with `/{ command-computer }` or `/{ command-puzzle }`, or see `/{ command-help }`.
   *[server] I play chess by slash commands. Start with `/{ command-challenge }` or `/{ command-computer }`, or see `/{ command-help }`.
}
help-privacy = What I keep about you: <{ $link }>

# Alice and Bob are people on the playground's page. A command in backticks can be clicked there.
playground-hint =
    Play both sides of a game. The buttons at the bottom choose who you are.
    1. As Alice, send `/{ command-challenge } @Bob white`
    2. Switch to Bob and press { "**" }{ button-accept }{ "**" }
    3. Take turns: just type `e4` as Alice, then press { "**" }{ button-move }{ "**" } as Bob

## Buttons

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-call-off = Call off
button-move = Move
button-back = Back
button-more-squares = More squares
button-more-pieces = More pieces
button-rules = Rules
button-previous = Previous
button-next = Next
button-flip = Flip
button-next-game = Next game
button-refresh = Refresh
button-queue = Queue { $move }
button-offer-draw = Offer draw
button-rematch = Rematch
button-confirm-forget = Yes, forget me
button-resign = Resign
button-confirm-resign = Yes, resign
button-confirm-leave = Yes, leave
button-confirm-abort = Yes, abort
button-keep-playing = Keep playing

## Challenges

challenge-named = { $opponent }, { $challenger } challenges you to a game of chess!
challenge-rematch = { $opponent }, { $challenger } wants a rematch!
challenge-vote = { $opponent }, { $challenger } invites you to play against this whole channel, which votes on its moves!
kind-rated = Rated
kind-casual = Casual
challenge-open = { $challenger } wants to play chess. Anyone may accept!
challenge-color = { $challenger } plays { side }.
challenge-lot = Colours are drawn by lot.
challenge-position = The game starts from this position, with { side } to move.
challenge-odds = { side } gives odds, and plays without a { piece }.
challenge-castling = I left out the castling rights whose king or rook is not on its starting square.
challenge-castling-standard = { challenge-castling } For Chess960's castling, set **{ command-challenge-variant }** to **{ choice-chess960 }**.
challenge-thread = The game gets its own thread.
challenge-thread-busy = This channel has a game already, so this one gets its own thread.
challenge-expires = The challenge expires { $when }.
challenge-cannot-post = ⚠️ I can answer commands here, but I can't post by myself, so some news of the game may not reach you. An admin can fix that by giving me { $permissions } in this channel.
challenge-guest = ℹ️ I'm a guest here, so nobody will be reminded, and a loss on time shows at the next command or button.
challenge-no-pictures = ⚠️ Some boards will be text here. For pictures every time, an admin can give me **{ permission-attach-files }** in this channel.
challenge-accepted = { $opponent } accepted the challenge from { $challenger }.
challenge-moved = The game is in { $thread }.
challenge-result = { $game }, in { $thread }: { $white } – { $black }, { $result }
    .unlinked = { $game }: { $white } – { $black }, { $result }
challenge-thread-late = Discord has not made the game's thread yet. I'll keep trying for ten minutes, and the game starts as soon as it is there.
challenge-no-thread = { $players }, Discord would not make a thread for your game, so it has not started. Try again later, or in a channel that has no game.
challenge-declined = { $opponent } declined the challenge from { $challenger }.
challenge-cancelled = { $challenger } cancelled their challenge.
challenge-moderated = { $moderator } cancelled the challenge from { $challenger }, as a moderator.
challenge-expired = The challenge from { $challenger } has expired. Use `/{ command-challenge }` to make a new one.
challenge-withdrawn = This challenge is no longer open.
challenge-overtaken = { $challenger } has found another game, so this challenge is closed.
thread-name = Game { $game }: { $one } vs { $other }
thread-name-neutral = Chess game
thread-name-table = Table { $number }

## The board

board-start = { $player }, you play { side } against { $opponent }. Your move!
board-played = { $player } played { $move }.
board-taken-back = The move was taken back.
board-your-move = Your move, { $player }.
private-your-move = Your move.
board-your-move-check = Check! Your move, { $player }.
board-title = { side } to move
board-title-check = { side } is in check
board-rules-king-of-the-hill = Win by checkmate, or by bringing your king to d4, e4, d5 or e5.
board-rules-three-check = Win by checkmate, or by giving check three times.
board-rules-racing-kings = The first king to reach row 8 wins. No move may give check.
board-rules-horde = White wins by checkmate, and Black by capturing every white piece.
board-rules-antichess = Win by losing all your pieces. If you can capture, you must.
board-rules-atomic = Every capture explodes. Win by checkmate, or by blowing up the other king.
board-rules-crazyhouse = What you capture is yours: instead of moving, drop it on an empty square, like `N@f3`.
board-must-capture = A capture is possible, so it must be made.
board-last-chance = 🏁 White's king has arrived. Black draws by reaching row 8 with this move.
board-recent = Moves: { $moves }
board-void = ⚖️ A moderator has annulled this game.
board-fixture = 🏆 { $name }, round { $round }
    .replay = a replay after the draw
    .decider = the decider: a draw sends Black through
board-awaited = 👋 { $player }, press **{ button-here }**. If your opponent stays away, you get the point only if you have shown up.
    .alone = { $player } is out before both have moved. { $opponent }, press **{ button-here }** to take the point. The time for that runs out { $when }.
board-repeated = 🔁 This position has come up twice. A third time is a draw by repetition.
board-quiet = ⏳ Unless a pawn moves or a piece is taken { $moves ->
    [one] on the next move
   *[other] within { $moves } moves
}, the game is drawn by the fifty-move rule.
board-draw-offered = 🤝 { $player } offers a draw. { $opponent } can accept with `/{ command-draw }`.
    .computer = 🤝 { $player } offers a draw. On its turn, the computer either accepts or plays on.
board-takeback-offered = ↩️ { $player } asks to take back a move. { $opponent } can allow it with `/{ command-takeback }`.
board-footer = Game { $game }
board-footer-first = Press { button-move }, or type something like /{ command-move } { $move }
    .reply = Reply to this board with your move, like { $move }, or press { button-move }
    .bare = Just type your move, like { $move }, or press { button-move }

alt-board = A chess board, seen from { $bottom ->
    [white] White's
   *[black] Black's
} side.
alt-army = { side }: { $pieces }.
alt-pieces = { $count ->
    [one] { piece }
   *[other] { piece }s
} { $squares }
alt-last-move = The last move was { $from } to { $to }.
alt-last-drop = The last move was a drop on { $square }.
alt-hill = The hill is d4, e4, d5 and e5.
alt-goal = The goal is row 8.
alt-checks = Checks given: White { $white } of 3, Black { $black } of 3.
alt-pocket = { side }'s pocket: { $pieces }.
    .empty = { side }'s pocket is empty.
alt-pocketed = { $count ->
    [one] 1 { piece }
   *[other] { $count } { piece }s
}
alt-blast = An explosion cleared { $squares }.
alt-check = The king on { $square } is in check.
alt-dots = Dots mark { $squares }.
alt-marked = Red marks { $squares }.
alt-tinted = Highlighted: { $squares }.
alt-arrows = Arrows: { $arrows }.
letters-legend = Capital letters are White's pieces.

## Endings. $player is the side that the reason is about.

end-checkmate = Checkmate! { $opponent } wins.
    .headline = { winner } wins by checkmate
end-stalemate = Stalemate: { $player } has no legal move and is not in check, so the game is a draw.
    .headline = Draw by stalemate
end-material = Neither side has enough pieces left to give checkmate, so the game is a draw.
    .headline = Draw by insufficient material
    .variant = Neither side can win with the pieces that are left, so the game is a draw.
end-repetition = The same position has come up three times, so the game is a draw.
    .headline = Draw by threefold repetition
end-perpetual = { $player } kept giving check until the same position came up three times, so the game is a draw.
    .headline = Draw by perpetual check
end-fifty = Each side has made fifty moves with no capture and no pawn move, so the game is a draw.
    .headline = Draw by the fifty-move rule
end-hill = The king is on the hill! { $player } wins.
    .headline = { winner } wins on the hill
end-third-check = That is the third check! { $player } wins.
    .headline = { winner } wins by three checks
end-race = { $player } has brought the king to row 8 first, and wins.
    .headline = { winner } wins the race
end-race-draw = Black's king has reached row 8 right after White's, so the game is a draw.
    .headline = Draw: both kings arrived
end-horde = The whole horde is captured. { $player } wins.
    .headline = { winner } wins by capturing the horde
end-no-pieces = { $player } has no pieces left, and so wins.
    .headline = { winner } wins by losing every piece
end-no-moves = { $player } has no legal move, and so wins.
    .headline = { winner } wins by having no move
end-exploded = { $player } has blown up the other king, and wins.
    .headline = { winner } wins by explosion
end-resigned = { $player } resigned. { $opponent } wins.
    .headline = { winner } wins by resignation
end-agreed = { $player } and { $opponent } agreed to a draw.
    .headline = Draw by agreement
end-time = { $player } ran out of time. { $opponent } wins.
    .headline = { winner } wins on time
end-time-draw = { $player } ran out of time, but { $opponent } has too few pieces to ever give checkmate, even with help. So the game is a draw.
    .headline = Draw: out of time, against insufficient material
    .variant = { $player } ran out of time, but { $opponent } could never win with the pieces that are left, even with help. So the game is a draw.
end-abandoned = { $player } has not moved for a week. { $opponent } wins.
    .headline = { winner } wins an abandoned game
end-abandoned-draw = { $player } has not moved for a week, but { $opponent } has too few pieces to ever give checkmate, even with help. So the game is a draw.
    .headline = Draw: abandoned, against insufficient material
    .variant = { $player } has not moved for a week, but { $opponent } could never win with the pieces that are left, even with help. So the game is a draw.
end-abandoned-abort = { $player } has not moved for a week, so the game was called off with no result.
    .headline = Game aborted
end-no-first-move = { $player } did not make a first move in time, so the game has no result.
    .headline = Game aborted
end-place-gone = The game's channel is gone, so the game has no result.
    .headline = Game aborted
end-called-off = { $player } called the game off, so it has no result.
end-unarranged = I could not arrange the game on Lichess, so it has no result.
    .headline = Game aborted
end-lapsed = The link ran out before both players had come to Lichess, so the game has no result.
    .headline = Game aborted
end-by-lichess = The game was aborted on Lichess, so it has no result.
    .headline = Game aborted
end-mismatch = The game on Lichess was not the one that was agreed: its players or its moves do not fit. It has no result here.
    .headline = Game aborted
end-reported = Lichess ended the game, and { $player } wins.
    .headline = { winner } wins on Lichess
end-reported-draw = Lichess ended the game as a draw.
    .headline = Draw on Lichess
end-left = { $player } left before both had moved, so the game has no result.
    .headline = Game aborted
end-moderator = A moderator aborted the game, so it has no result.
    .headline = Game aborted by a moderator
end-forfeit = { $player } did not make a first move in time. { $opponent } wins by forfeit.
    .headline = { winner } wins by forfeit
    .absent = { $player } has not shown up. { $opponent } wins by forfeit.
end-forfeit-left = { $player } is out before both have moved. { $opponent } wins by forfeit.
    .headline = { end-forfeit.headline }
end-no-show = { $player } has forfeited, but { $opponent } has not shown up, so neither scores. It counts as a forfeit for both.
    .headline = 0–0 · Not played
    .neither = Neither { $player } nor { $opponent } has shown up, so neither scores. It counts as a forfeit for both.
end-walkover = { $player } is out before both have moved. { $opponent } gets the point by showing up to any other game of the tournament, earlier or later.
    .headline = Not played
end-replaced = { $player } has left the match. A reserve takes this board, in a new game.
    .headline = { end-walkover.headline }
end-unmet = The time for this game has run out. { $player } tried harder to get it played, and wins by forfeit.
    .headline = { end-forfeit.headline }
end-unmet-both = The time for this game has run out. Both players tried to get it played, so each gets half a point.
    .headline = { end-walkover.headline }
end-unmet-seed = The time for this game has run out, though both players tried to get it played. The better seed goes on, but a final has no winner.
    .headline = { end-walkover.headline }
end-unmet-neither = The time for this game has run out. Neither player tried to get it played, so neither scores. It counts as a forfeit for both.
    .headline = { end-no-show.headline }
end-organiser = This game was called off from its tournament. The tournament's channel says why, and by whom.
    .headline = Game aborted
end-adjudged = The tournament's organiser or a moderator has set the result: { $player } wins. No rating changes.
    .headline = Result set in the tournament
end-adjudged-draw = The tournament's organiser or a moderator has set the result: a draw. No rating changes.
    .headline = Result set in the tournament
end-adjudged-none = The tournament's organiser or a moderator has set the result: neither scores. No rating changes.
    .headline = 0–0 · Result set in the tournament
end-unshown = I could not show the board here for too long, so the tournament went on without this game.
    .headline = Game aborted

## Offers and questions

offer-draw = { $opponent }, { $player } offers a draw. The offer stands until you answer or move.
    .accepted = { $opponent } accepted the draw that { $player } offered.
    .declined = { $opponent } declined the draw that { $player } offered. Play on!
    .lapsed = { $player } offered a draw. The offer no longer stands.
offer-takeback = { $opponent }, { $player } asks to take back **{ $move }**. Do you agree?
    .accepted = { $opponent } let { $player } take back a move.
    .declined = { $opponent } did not let { $player } take back a move. Play on!
    .lapsed = { $player } asked to take back a move. The request no longer stands.
forget-question =
    Shall I forget you, in every server? This can't be undone.
    - Your settings, ratings, results, puzzles, votes, questions, uploaded files and the copies of games that you shared are erased.
    - Your linked accounts and your roles by strength are removed.
    - Your past games stay, without your name or rating.
    - Any game that you are still playing is resigned. You leave your tournaments, and your challenges are withdrawn.
    - If a moderator has barred you, that stays.
    { forget-limits }
forget-done = I have erased your settings and ratings, and your games are now anonymous. { forget-limits }
forget-limits = Messages already in the chat stay. Whoever hosts me may still have your name in backups, and in unused space in my database file, until those are overwritten.
forget-working = I am erasing your data…
forget-dropped = Nothing was erased.
resign-question = Do you want to give up? Your opponent will win the game.
resign-question-early = Do you want to leave? You haven't both moved yet, so the game will end with no result.
resign-question-forfeit = Do you want to leave? This is a tournament game, so your opponent will win by forfeit.
resign-done = You have left the game.
resign-dropped = All right, nothing has changed.
abort-question = You have both moved, so it's too late to abort as a player. As a moderator you still can, and the game then has no result for your opponent either. Do you want to?
abort-done = You have aborted the game.

## The computer and the coach

command-computer = computer
    .about = Play a game against the computer
command-computer-level = level
    .about = From 1, for beginners, to 8, which holds nothing back. By default, 1
command-computer-color = color
    .about = { command-challenge-color.about }
command-computer-fen = fen
    .about = Start from this position, such as an ending to practise. By default, you have the move
command-computer-variant = variant
    .about = { command-challenge-variant.about }
command-hint = hint
    .about = Get a hint, against the computer or in a puzzle
command-review = review
    .about = See where a finished game was won and lost: one from here, a link, a study or PGN
    .without-sites = See where a finished game was won and lost
command-review-game = game
    .about = { command-replay-game.about }
command-review-file = file
    .about = { command-replay-file.about }
command-review-moves = moves
    .about = { command-replay-moves.about }

computer = Computer, level { $level }
computer-declines = The computer declined the draw: it wants to play on.
board-start-computer = { $player }, the computer moves first.
board-by-lot = ℹ️ The computer drew this move by lot, since no engine may look at the position of a game that you are still playing.
    .voters = ℹ️ The computer drew this move by lot, since no engine may look at the position of a game that a voter is still playing.
board-held = { $player }, this is the position of a game that you are still playing, so the computer waits. It moves once that game has moved on or is over.
    .voters = This is the position of a game that a voter is still playing, so the computer waits. It moves once that game has moved on or is over.
board-thinking = The computer is thinking…
board-thinking-check = Check! The computer is thinking…
board-no-stockfish = ℹ️ Stockfish is not available here, so this level plays as my built-in engine at its best.

button-review = Review
button-overview = Overview
button-try-again = Try it again
button-open-review = Open the review
button-show-move = Show the move
button-play = Play { $move }
hint-piece = Look at your { piece } on { $square }
hint-pocket = Look at the { piece } in your pocket
hint-move = Try { $move }: { $long }

review-progress = I'm studying the game: position { $done } of { $length }.
review-checking = I'm taking a closer look at the critical moves.
review-title = Review of game { $game }
.uploaded = Review
review-shared = { $player } shared a review.
review-accuracy = { $player }: { $percent }% accuracy
review-points = Turning points. Press a number to see its board:
.shared = Turning points:
review-veiled = ℹ️ The first moves are left out, since a game that is still going on has the same position.
review-no-points = I found no real mistake on either side.
review-built-in = the built-in engine
review-footer = The graph shows winning chances: the more white, the better for White. Analysed by { $analyst }.
review-inaccuracy = { $move } was an inaccuracy
review-mistake = { $move } was a mistake
review-blunder = { $move } was a blunder
review-better = Better was **{ $move }**: { $long }.
review-instead = Better was **{ $move }**.
review-decisive = This move decided the game.
review-chances = { side }'s winning chances went from { $before }% to { $after }%.
review-arrows = The red arrow is the move played, and the other is the better one.
alt-chances = A graph of White's winning chances through the game, with the turning points numbered.
reason-allowed-mate = It lets the opponent { $moves ->
    [one] checkmate with **{ $move }**
   *[other] force checkmate in { $moves } moves, starting with **{ $move }**
}.
reason-missed-mate = { $moves ->
    [one] **{ $move }** would have been checkmate
   *[other] **{ $move }** would have forced checkmate in { $moves } moves
}.
reason-hanging = It leaves the { piece } on { $square } to be taken by **{ $move }**.
reason-missed-capture = The { piece } on { $square } could have been taken with **{ $move }**.
reason-stalemate = It leaves the opponent with no move, which is stalemate: only a draw.

refused-computer-terms = Games against me have no clock and are never rated. Use `/{ command-computer }`, where you can pick a level too.
refused-engines-busy = I have too much to think about just now. Please try again in a minute.
refused-no-hints = Hints are only for games against the computer, and for puzzles. Once this game is over, `/{ command-review }` will show what you could have played.
refused-already-playing-here = You already have a game here. `/{ command-board }` shows it, and `/{ command-resign }` ends it.
refused-review-running = I'm still working on your last review. Ask again when it is ready.
refused-review-too-soon = A game can be reviewed only once it is over. For an earlier game, give its number from `/{ command-games }`.
refused-in-play = That has the position of a game that you are still playing or can vote in, so no engine may look at it yet. Ask again once that game has moved on.
refused-variant-review = I review only ordinary chess and Chess960. In this variant I can't judge a move surely enough, and a wrong review is worse than none. `/{ command-replay }` shows the game move by move.
refused-earlier-rules = That game was played under rules that I have since corrected, so I can't review it. You can still replay it.
refused-nothing-to-review = No move was played in that game, so there is nothing to review. `/{ command-games }` lists your others.

## Clocks

time-none = No clock
time-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
time-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
time-whole-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
time-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
time-days = { $days ->
    [one] 1 day
   *[other] { $days } days
} a move
time-each = { $time } each
time-each-plus = { $time } each, plus { $increment } a move
time-plus = { $time } plus { $increment } a move
time-sides = White has { $white }, and Black has { $black }
time-vote = { $time } for each vote
clock-deadline = ⏱️ { side }'s time runs out { $when }.
clock-first-move = ⏱️ { side }'s first move is due { $when }. The clocks start once both have moved.
clock-resumed = ⏱️ I was away, and the clocks stood still. { $player }, yours is running again: your time runs out { $when }.
clock-reminder = ⏰ { $player }, it's still your move. Your time runs out { $when }.
clock-idle = { $player }, it's your move.
clock-short = ⏰ { $player }, you are short of time: it runs out { $when }.

## Finding a game

command-lobby = lobby
    .about = Post a panel from which anyone can find a game
command-challenge-range = range
    .about = How far your opponent's rating may be from yours
choice-waiting = Waiting
button-find-game = Find a game
button-puzzle = Puzzle
button-link-account = Link account
button-ping-me = Ping me for games
button-stop-pings = Stop pinging me
button-play-with = Play { $player }
lobby = Play chess here
    .find = **{ button-find-game }** pairs you with somebody who wants to play.
    .puzzle = **{ button-puzzle }** gives you a position to solve, which only you see.
    .link = **{ button-link-account }** brings your rating over from Lichess or chess.com.
    .pings = **{ button-ping-me }** tells you when somebody near your level is looking. Press it again to stop.
lobby-pick = How much time should each player have? I'll look for somebody who wants the same.
    .waiting = Waiting for an opponent now:
    .own = Or pick how much time each player should have, and wait for a game of your own.
    .increment = The seconds are added to your clock with every move.
    .yours = You are already waiting for:
lobby-time = { $minutes } min + { $seconds } s
lobby-posted = Nobody is waiting for that game yet, so I am posting your challenge. The game starts as soon as somebody takes it.
lobby-found = You have an opponent! Your game is starting.
lobby-color = plays { side }
lobby-position = from a set position
lobby-pings = 🔔 I'll ping you when somebody near your level is looking for a game in this channel, at most { $most } times a day.
    .off = 🔕 I won't ping you when somebody is looking for a game.
lobby-called = 🔔 { $players }, this is about your level.
challenge-open-range = { $challenger } wants to play chess. Anyone near that rating may accept!
# This is the $range that follows "a rating" below.
range-ratings = from { $lowest } to { $highest }
    .exact = of exactly { $lowest }
challenge-range = For a rating { $range }.
refused-range = This challenge is for a rating { $range }, and yours is { $rating }.
    .other = You asked for a rating { $range }, and { $player } has { $rating }.
refused-already-waiting = You are already waiting for that game here. It starts as soon as somebody takes your challenge.
refused-away = You are away, so this game would only wait for you. First press **{ button-im-back }** in `/{ command-away }`.
games-waiting = Waiting for an opponent
    .none = Nobody is waiting for a game just now. Start one with { way-to-start }.
    .hint = To play, follow the link and press { button-accept }.
link-where = Where is your account? Once it is linked, its ratings show in your profile, and you start here at your own level.
link-username = Your username on { $site }

## A holiday. $until is a weekday, a date and a time.

command-away = away
    .about = Stop your correspondence clocks for a holiday, or see your days left
command-away-days = days
    .about = How many days from now, out of 30 a year
button-im-back = I'm back
away-left = { $days ->
    [one] You have 1 day of holiday left this year.
   *[other] You have { $days } days of holiday left this year.
}
away-how = To stop your correspondence clocks here, use `/{ command-away }` with **{ command-away-days }**.
away-now = 🏖️ You are away until { $until }. Your correspondence clocks here are stopped. Live games and games on Lichess go on.
away-ends = A move in any game here ends your holiday, and so does **{ button-im-back }**. You keep the days that you have not used.
away-over = Welcome back! Your clocks are running again.
away-told = 🏖️ { $opponent }, { $player } is away until { $until }, and your games will wait for their moves. Your own time runs as usual.
away-stopped = 🏖️ The game waits for { $player }, who is away until { $until }.
away-challenger = 🏖️ { $player } is away until { $until }, and the game would wait for their moves.
away-resumed = ⏱️ The holiday is over. { $player }, it is your move, and your time runs out { $when }.
    .untimed = The holiday is over. { $player }, it is your move.
away-no-claim = Your opponent is away until { $until }. Days away do not count towards the week before a claim.
away-refused = { $left ->
    [0] You have used all 30 days of holiday this year. There are new ones on 1 January.
    [one] You have only 1 day of holiday left this year.
   *[other] You have only { $left } days of holiday left this year.
}
games-stopped = on hold until { $until }

## Lists

games-own = Your games
    .none = You have no games here yet. Start one with { way-to-start }.
    .hint = Every game of yours here is listed, rated or not, and against the computer too. /{ command-replay } and /{ command-pgn } take a game's number.
games-other = A player's games
    .whose = Player: { $player }
    .none = They have none here yet.
    .hint = /{ command-replay } and /{ command-pgn } take a game's number.
games-live = Games being played
    .none = Nobody is playing here just now. Start a game with { way-to-start }.
    .hint = To follow one, go to its channel and type /{ command-board }.
games-now = Being played
games-past = Finished
games-against = vs { $opponent }
games-your-turn = **your turn**
    .until = **your turn**, due { $when }
games-their-turn = their turn
games-on-lichess = on Lichess
games-unmet = no time agreed yet
    .agreed = starts { $when }
games-ongoing = being played
games-move = move { $number }
games-won = won
games-lost = lost
games-drawn = drawn
games-aborted = aborted
games-void = annulled
next-game = Game { $game }, against { $opponent }, waits for you in { $place }.
    .none = No other game is waiting for your move.
games-count = { $count ->
    [one] 1 rated game
   *[other] { $count } rated games
}
leaderboard-title = Leaderboard
leaderboard-empty = Nobody has a rating here yet. Use `/{ command-challenge }` with **{ command-challenge-rated }** set to True.
    .variant = Nobody has a rating in this variant yet. Use `/{ command-challenge }`, pick it as the **{ command-challenge-variant }**, and set **{ command-challenge-rated }** to True.
season-empty = Nobody had a rating in this ranking.
leaderboard-provisional = **Provisional, with no place**
season-title = Final table
season-heading = { $name }, ended { $day }
provisional = A rating with ? is provisional: it settles after more games.
profile-title = The chess record of { $player }
profile-rating = Rating: **{ $rating }** · { games-count }
    .ranked = { profile-rating } · number { $rank } in this server
profile-unrated = No rated games this season.
    .standard = No rated games of ordinary chess this season.
profile-variant = { $variant }: **{ $rating }** · { games-count }
    .ranked = { profile-variant } · number { $rank }
profile-placings = Latest tournaments:
profile-record = Against people, rated or not: { $tally }
profile-counted = Aborted games and games against the computer are not counted.
profile-head-to-head = { $asker } against this player: { $tally }
tally = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}, { $draws ->
    [one] 1 draw
   *[other] { $draws } draws
}, { $losses ->
    [one] 1 loss
   *[other] { $losses } losses
}
alt-rating-chart = A chart of the rating, which went from { $first } to { $last }.

## Tournaments

command-tournament = tournament
    .about = Hold a tournament that runs itself
command-tournament-create = create
    .about = Set up a tournament in this channel
command-tournament-create-name = name
    .about = What it is called
command-tournament-create-format = format
    .about = An arena or a Swiss for up to 256 players, a round robin for 20, a knockout for 128
command-tournament-create-time = time
    .about = Minutes and increment, like 10+5, or days a move, like 3d
command-tournament-create-rounds = rounds
    .about = How many rounds a Swiss has. In a round robin or a team match, 2 has each pair play twice
command-tournament-create-starts = starts
    .about = Like "in 2h" or "19:00 CET", or a Discord timestamp. By default, when you press Start
command-tournament-create-variant = variant
    .about = { command-challenge-variant.about }
command-tournament-create-rated = rated
    .about = Whether its games change the players' ratings
command-tournament-create-duration = duration
    .about = How long an arena lasts, from 1m to 6h. By default, an hour
command-tournament-create-round-days = round-days
    .about = Makes it a season: each pair has this many days to agree on a time and play
command-tournament-create-teams = teams
    .about = For a team match: two names with a comma between, like Reds, Blues
command-tournament-create-position = position
    .about = Where every game starts: a FEN, a link that holds one, or moves like 1. e4 e5 2. f4
command-tournament-create-on = { command-challenge-on }
    .about = { command-challenge-on.about }
command-tournament-create-repeat = repeat
    .about = Hold it every day, week or month, at the same time
command-tournament-create-entry = entry
    .about = Only this role may join
command-tournament-create-ping = ping
    .about = A role to remind ten minutes before the start
command-tournament-create-prize = prize
    .about = A role that passes to each new winner
command-tournament-standings = standings
    .about = See the standings, with the crosstable or the bracket
command-tournament-standings-tournament = tournament
    .about = Which one. By default, this channel's, if only one is open
command-tournament-export = export
    .about = Get FIDE's report file, and every game as PGN
command-tournament-export-tournament = tournament
    .about = { command-tournament-standings-tournament.about }
command-tournament-next = next
    .about = Open the coming round now
command-tournament-next-tournament = tournament
    .about = { command-tournament-standings-tournament.about }
command-tournament-cancel = cancel
    .about = Call the tournament off at once
command-tournament-cancel-tournament = tournament
    .about = { command-tournament-standings-tournament.about }
command-tournament-add = add
    .about = Enter somebody in the tournament. They are told, and can leave
command-tournament-add-player = player
    .about = Who
command-tournament-add-tournament = tournament
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove = remove
    .about = Take a player out of the tournament
command-tournament-remove-tournament = tournament
    .about = { command-tournament-standings-tournament.about }
command-tournament-remove-player = player
    .about = Who. They cannot join it again
command-tournament-result = result
    .about = Set or correct a game's result in the tournament
command-tournament-result-game = game
    .about = The game's number, from the round's message
command-tournament-result-score = score
    .about = 1-0, 0-1 or 1/2; +/- or -/+ for a forfeit; 0-0 if neither scores

choice-swiss = Swiss
choice-round-robin = Round robin
choice-knockout = Knockout
choice-arena = Arena
choice-team-match = Team match
button-join = Join
button-leave = Leave
button-end-season = End the season
button-here = I'm here
button-propose-time = Propose a time
button-withdraw-times = Withdraw
button-start = Start
button-standings = Standings
button-more-games = More games
button-pause = Pause
button-my-game = My game

tournament-format = { $format ->
    [team-match] { choice-team-match }
    [round-robin] { choice-round-robin }
    [league] League
    [arena] { choice-arena }
    [knockout] { choice-knockout }
   *[swiss] { choice-swiss }
}
tournament-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
tournament-players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
tournament-organiser = Organised by { $player }
tournament-footer = Tournament { $number }
tournament-nobody = Nobody has joined yet. Press **{ button-join }** to play.
tournament-more = … and { $count } more
tournament-starts = It starts { $when }: { $time }.
tournament-waits = It starts when the organiser or a moderator presses **{ button-start }**.
tournament-playing = Round { $round } is being played.
tournament-league = The rounds up to round { $round } have opened. Several are played at once.
tournament-late = You can still join.
tournament-on-lichess = The games are played on Lichess, with accounts linked by `/{ command-link }`.
tournament-double = Each pair plays twice
tournament-round-days = In a round, each pair has { $days } to agree on a time and play.
tournament-position = Every game starts from `{ $fen }`
    .opening = Opening: **{ $opening }**
tournament-out = out
tournament-withdrawn = withdrawn
tournament-expelled = removed
tournament-no-games = played no game
tournament-absent = { $player }, you have forfeited two games in a row, so I have withdrawn you from { $name }. If you are back, press **{ button-join }** to play on.
tournament-over = It is over.
    .no-pairing = It ended early, after { tournament-rounds }: no legal pairing was left.
    .no-threads = It ended early, because Discord would not make threads for its games.
    .too-few = It did not take place, because fewer than two players joined.
    .never-started = It did not take place, because nobody started it within 30 days.
    .cancelled = It was cancelled.
    .no-games = It is over. No game was played, so there is no winner.
    .missed = It did not take place, because I was offline at its start.
tournament-ended = { $name } · { $state }
tournament-podium = 🏆 { $name } is over. Congratulations!
    .no-final = 🏆 { $name } is over. The final was not played, so there is no winner.
    .no-winner = 🏆 { $name } is over. The player who came first was removed, so there is no winner.
tournament-final = Final standings
tournament-legend = { $format ->
    [knockout] The small numbers are the seeds. + and − mark a forfeit.
    [round-robin] Each column is the opponent of that number. + and − mark a forfeit. Ties go by direct encounter, wins and Sonneborn-Berger.
   *[swiss] Each column is a round, and the small number is the opponent. + and − mark a bye or a forfeit. Ties go by Buchholz cut 1, Buchholz, Sonneborn-Berger and wins.
}
tournament-tie-breaks = Their values follow the points, in brackets.
crosstable-points = Pts
alt-crosstable = A crosstable with each player's results and points.
alt-bracket = A bracket of who meets whom, and who has gone through.

arena-scoring = A win is 2 points and a draw 1. After two wins in a row, they count double 🔥
arena-playing = It ends { $when } ({ $time }). You can join or pause at any time.
arena-tables-wait = ⏳ Some games are waiting for a table. Their players are pinged then, and no clock runs before that.
arena-record = won { $wins } of { $games }
arena-is-paused = paused
arena-legend = Ties go to whoever has more wins, and then to whoever needed fewer games.
arena-overtime = Games that are still going on are played out, and score nothing.
arena-overtime-board = ⏹️ The arena is over. This game scores nothing in it.
arena-joined = You are in { $name }. Whenever you and an opponent are free, I'll ping you at your table. For a break, press **{ button-pause }**.
arena-paused = You are taking a break from { $name }, and keep your points. Press **{ button-join }** to be paired again.
arena-game-goes-on = Your game at { $place } goes on.
arena-missed = { $player }, you have missed a game, so I have paused you in { $name }. Press **{ button-join }** when you are back.
arena-export = { $name }: the finished games. An arena has no rounds, and so no FIDE report.
    .no-games = { $name }: no game is over yet.

choice-daily = Daily
choice-weekly = Weekly
choice-monthly = Monthly
button-series = Series
button-stop-series = Stop repeating
series-number = No. { $number }
series-rhythm =
    .daily = Every day
    .weekly = Every week
    .monthly = Every month
    .stopped = It no longer repeats
series-so-far = The series so far
    .none = The table begins once a tournament of this series has been played.
    .legend = Each player's points from the whole series, and the tournaments that they have won and played.
series-record = won { $wins } of { $played }
series-end = 🔁 The series { $name } has ended, and no further tournament follows.
    .deserted = 🔁 I have stopped the series { $name }, because nobody joined it { $count } times in a row. `/{ command-tournament } { command-tournament-create }` starts another.
ruling-series-stop = 🔁 { $by } stopped the series { $name }. The tournament that is open now is its last.
series-goes-on = 🔁 Only this date is called off, and the series goes on. To end it, press **{ button-series }** on the next card, and then **{ button-stop-series }**.
ruling-addition = { $player }, { $by } has entered you in { $name }. If you don't want to play, press **{ button-leave }**.
    .team = You play for { $team }. Until the start you can change sides, on the match's card.
tournament-entry = Only for { $role }
tournament-prize = The winner gets { $role }
    .won = 🎖️ { $role } goes to { $count ->
        [1] the winner
       *[other] the { $count } winners
    }.
    .checking = I'm asking Discord whether I can give that prize.
tournament-reminder = ⏰ { $name } starts { $when } ({ $time }).
    .open = 📣 { $name } is open for entries.
refused-series =
    .start = A series goes by the calendar, so give **{ command-tournament-create-starts }** too, like `friday 19:00 CET`.
    .stopped = This series has stopped already.
refused-entry = This tournament is only for those who have the role { $role }.
    .already = { $player } is in this tournament already.
    .removed = { $player } was removed from this tournament, and can't come back.
    .themselves = { $player } has left this tournament or has turned challenges off, so they can only join it themselves.
    .cannot-play = { $player } can't play here. A player must be a person in this server who may write in this channel's threads.

round = Round { $round }
    .of = Round { $round } of { $length }
    .quarter-finals = Quarter-finals
    .semi-finals = Semi-finals
    .final = Final
round-next = Round { $round } opens { $when }.
round-free = No game in this round for { $players }.
    .bye = { $players }, you have a bye in this round: no game, and one point.
    .through = Through to the next round with a bye: { $players }.
    .reserves = In reserve for this round: { $players }.
round-footer = White is named first. Tap a link to go to its table.
round-directions = ➡️ { $player }, your next game is at { $place }.
table-lost = { $players }: your table was locked or deleted, so game { $game } is called off and does not count.
table-reopened = A game is going on here, so I have opened this table again.
round-forfeit = { $score } (forfeit)
round-walkover = walkover, scored once { winner } shows up to a game
round-unplayed = not played
round-replay = replay
round-decider = decider
round-no-threads = ⚠️ Discord refuses me a game's thread, or its board there, and I'll keep trying for a while. An admin can check that I have { $permissions } here, and that the server has room for more threads.
round-threads-wait = ⏳ Games with no link are waiting for their threads, which can take Discord five minutes. Their players are pinged then, and no clock runs before that.
round-dropped = Round { $round } was not played.
decision-won = { winner } wins
decision-drawn = Draw
decision-unplayed = Neither scores

tournament-joined = You have joined { $name }. For each game, I'll ping you in its thread.
    .late = You have joined { $name }, from its next round. For each game, I'll ping you in its thread.
    .no-round = You are back in { $name }. It has no further round for you, but any game of yours that is still open goes on.
tournament-left = You have left { $name }.
    .late = You have left { $name }. Your results stay, and a game in which you have both moved goes on. Any other that you have been paired for is forfeited.
    .back = Press **{ button-join }** to come back.
tournament-leave-question = Leave { $name }? Your results stay, and a game in which you have both moved goes on.
    .games = You would forfeit { $count ->
        [one] **1 game**
       *[other] **{ $count } games**
    }.
    .rounds = You also lose every round that opens while you are out.
tournament-here = I have noted that you are here. If your opponent forfeits, the point is yours.
    .over = The game is over now, and its last board gives the result.
    .to-move = I have noted that you are here. Now make your first move, or you forfeit the game if your opponent shows up.
    .lichess = I have noted that you are here. Now open the link to Lichess. If your opponent never shows up, the point is yours.
tournament-own-game = Your game is at { $place }.
    .waits = Your game is waiting for a table. I'll ping you there.
    .none = You have no game just now.
tournament-opening = I'm pairing the players of { $name } now.
tournament-posted = Done. It is posted in { $place }.
tournament-export = { $name }: FIDE's report of the finished rounds, and the finished games.
    .no-games = { $name }: FIDE's report. No game is over yet.
    .alt = A tournament's records
    .no-files = To send the files, I need **{ permission-attach-files }** in this channel.

team-join = Press a team's name to play for it. Boards go by rating.
team-joined = You play for { $team } in { $name }. I'll ping you for each game. Until the start you can change sides.
team-reserves = In reserve for { $team }: { $players }
team-in-reserve = You are in reserve for { $team }. I'll ping you if you get a board.
team-leaving = You have no board, so you forfeit nothing.
    .replaced = A reserve takes any game of yours in which you have not both moved.
team-result = 🏆 { $name } is over, and goes to { $team }. Congratulations!
    .drawn = 🤝 { $name } is over, and the match is drawn.
team-empty = It did not take place, because a team had no players.

meeting-step = { $players }, agree on a time for your game: press **{ button-propose-time }**.
    .proposed = { $players }, { $player } has proposed a time. Accept it, or propose another.
    .withdrawn = { $players }, { $player } has withdrawn their proposal.
    .agreed = { $players }, your game is agreed for { $time }. I'll remind you.
    .reminder = ⏰ { $players }, a reminder: your game has no agreed time yet.
    .soon = ⏰ { $players }, a reminder: your game is { $when }. I'll call you when it's time.
    .due = 🔔 { $players }, it's time for your game. Press **{ button-here }**. The wait ends { $when }.
    .here = { $players }, { $player } is here. Press **{ button-here }** to start the game now.
    .waited = { $players }, only { $player } came at the agreed time. You may agree on another while there is time.
    .missed = { $players }, neither of you came at the agreed time. You may agree on another while there is time.
    .unreachable = { $players }, I was offline at your agreed time. That counts against neither of you. Please agree on another.
    .holiday = 🏖️ { $players }, { $player } is away until { $time }, so I have put your deadline off.
    .called-off = 🏖️ { $players }, { $player } is away until { $time }. Your agreed time is off, which counts against them, and I have put your deadline off.
    .back = { $players }, { $player } is back early. Your deadline is put off only by the days spent away.
    .replaced = { $players }, { $player } has stepped in as a reserve, with the time that is left. Agree on a time: press **{ button-propose-time }**.
    .moved = { $players }, your table is gone, so you carry on here. Your times and your deadline stand.
    .lapsed = { $players }, your game did not begin on Lichess. Press **{ button-here }** for a new link, or agree on another time.
meeting-agreed = 📅 Agreed: { $time }
meeting-proposal = { $player } proposes:
meeting-waits = 👋 { $player } is here, and waits until { $time }.
meeting-deadline = ⏳ Deadline to start: { $time }
meeting-stakes = If it isn't played, the point goes to whoever tried to arrange it. So far, that is neither of you.
    .one = If it isn't played, the point goes to whoever tried harder to arrange it. So far, that is { $player }.
    .both = You have both tried to arrange it, so if it isn't played, each gets half a point.
    .seed = You have both tried to arrange it, so if it isn't played, the better seed goes on. A final would have no winner.
    .agreed = If only one of you comes, and the game is never played, the point is theirs.
meeting-footer = It starts whenever you both press { button-here }
meeting-pick = Which day suits you?

    I'll list times in **{ $zone }**, where it is { $there } now. Your own clock shows { $own }. If that differs, pick your zone first, or set it with `/{ command-settings } { command-settings-zone }`.
    .hour = **{ $day }**: at which hour, in { $zone }? The minutes come next.
    .quarter = Press a time to propose it. On your own clock, { $there } is { $own }.
    .too-late = No time is left to propose before the deadline. You can still both press **{ button-here }**.
meeting-menu = Pick a day
    .hour = Pick an hour
    .zone = Change zone: what time is it for you?
meeting-proposed = You have proposed { $time }, and I have told your opponent. You can offer up to three times at once.
refused-meeting = This game hasn't started yet. It starts when both players press **{ button-here }**.
    .begun = This game has started already.
    .time = That time has passed, or is too close to the deadline. Pick another.
    .twice = That time is proposed or agreed already.
    .gone = That time is no longer on offer. Press **{ button-propose-time }**, or **{ button-here }** if you can play now.
    .own = That is your own proposal. Your opponent must accept it.
    .withdraw = You have no proposal to withdraw. To turn down your opponent's, propose another time.
    .here = I have noted that you are here, until { $time }. The game starts if your opponent comes by then.

refused-name = Please give a name of 1 to { $limit } characters.
refused-tournament-no-clock = A tournament needs a clock, or one game could hold up everyone. Give a time such as `10+5` or `3d`.
refused-tournament-rounds = This format has as many rounds as it needs, so leave out **{ command-tournament-create-rounds }**.
    .twice = In a round robin or a team match, **{ command-tournament-create-rounds }** says how often each pair meets: 1, or 2 for a game with each colour.
refused-round-days = **{ command-tournament-create-round-days }** is for games that two people play at one sitting. Give a time such as `45+45`, or leave it out for correspondence games.
refused-rated-position = Games from your own position can't be rated. Leave out either **{ command-tournament-create-rated }** or **{ command-tournament-create-position }**.
refused-teams = A team match needs **{ command-tournament-create-teams }**: two different names of up to { $limit } characters with a comma between, like `Reds, Blues`.
    .format = Only the format **{ choice-team-match }** has teams. Choose that, or leave out **{ command-tournament-create-teams }**.
    .empty = Each team needs at least one player.
refused-arena-duration = An arena lasts from one minute to six hours. Write it like `45m` or `2h`.
refused-arena-only = Only an arena takes **{ command-tournament-create-duration }**. The other formats end with their last game, so leave that out.
refused-arena-rounds = An arena has no rounds. It pairs whoever is free, for as long as its **{ command-tournament-create-duration }** says.
refused-arena-days = An arena is over within hours, so it needs a time in minutes, such as `3+2`.
refused-arena-game = That game does not count in the arena: it has not begun, or was not over at the end.
refused-tournament-start = I can't read that start. Write it like `in 2h`, `19:00 CET`, `tomorrow 7pm New_York` or `2027-01-08 19:00 UTC+1`, or paste a Discord timestamp.
    .no-zone = I don't know your time zone, so end with one that I know, like `19:00 CET`, `19:00 UTC-5` or `19:00 Europe/Prague`. Or write it like `in 2h`.
    .unknown-zone = I can't read the end of that start. If it is a time zone, write it like `19:00 CET`, `19:00 UTC-5` or `19:00 Los Angeles`. If not, leave it out.
    .range = Give one time, not a range. Write an offset like `19:00 UTC-5`.
    .midnight = Midnight may begin or end that day. Write `0:00` or `23:59`.
    .hour-or-span = That may be a time of day or a wait. Write `9:00` or `in 9h`.
    .past = That time has passed. Give a later one.
    .too-far = A tournament can start at most 90 days from now.
refused-tournament-start-zone = An admin can set this server's zone with `/{ command-server-settings } { command-server-settings-zone }`.
refused-tournament-not-in-channel = Each game gets a thread, so create the tournament in an ordinary text channel.
refused-tournament-may-not-post = Only someone who may write in this channel can hold a tournament here.
refused-tournament-may-not-play = The games are played in threads, and you may not write in this channel's. An admin can give you **{ permission-send-messages-in-threads }**.
refused-tournament-missing = To run a tournament here I need { $permissions }. An admin can give me that in this channel.
refused-tournament-too-many = You have { $limit } tournaments open already. Finish one, or call it off with `/{ command-tournament } { command-tournament-cancel }`.
refused-tournament-none-here = This channel has had no tournament. Go to the channel of the one that you mean, or set one up with `/{ command-tournament } { command-tournament-create }`.
refused-tournament-several = This channel has several tournaments open. Say which one in **{ command-tournament-standings-tournament }**:
refused-tournament-no-such-tournament = I don't know that tournament. Pick one from the suggestions, or give the number on its card. If it is held in another channel, ask there.
refused-tournament-not-organiser = Only the tournament's organiser or a moderator can do that.
refused-tournament-already-in = You have joined already.
refused-tournament-not-in = You aren't playing in this tournament.
refused-tournament-no-such-entrant = That person isn't playing in this tournament.
refused-tournament-removed = You were removed from this tournament, so you can't join it again.
refused-tournament-full = This tournament is full: its format takes { $limit } players.
refused-tournament-entry-closed = It's too late to join. A Swiss takes late entries until its last round, and an arena until its end.
refused-tournament-too-few = A tournament needs at least two players. If you want to play too, press **{ button-join }**.
refused-tournament-started = This tournament has started already.
refused-tournament-not-started = This tournament has had no round yet. To begin it now, its organiser can press **{ button-start }**.
refused-tournament-over = This tournament is over. `/{ command-tournament } { command-tournament-standings } { command-tournament-standings-tournament }:#{ $number }` shows how it ended.
refused-tournament-round-goes-on = Games of this round are still being played. To settle one, use `/{ command-tournament } { command-tournament-result }`.
refused-tournament-last-round = The last round has opened already.
refused-tournament-no-such-game = No tournament has that game. Each round's message starts its lines with the games' numbers.
refused-tournament-bad-score = I can't read that score. Give `1-0`, `0-1` or `1/2`; `+/-` or `-/+` for a forfeit; or `0-0` if neither scores.
refused-tournament-bracket-moved-on = The knockout has moved on from that game, so it can't be given this result any more.
refused-tournament-own-rated-game = That is your own rated game, and it isn't over. Play it out, or ask another moderator.
refused-tournament-no-abort = A tournament game can't be aborted. You can offer a `/{ command-draw }` or `/{ command-resign }`.
refused-tournament-no-takeback = There are no takebacks in a tournament.

## Moderators

command-mod = mod
    .about = A moderator's tools for the ranking
command-mod-void = void
    .about = Annul a finished game, and give the points back
command-mod-void-game = game
    .about = The game's number
command-mod-bar = bar
    .about = Keep someone out of rated games, tournaments and the ranking
command-mod-bar-player = player
    .about = Who
command-mod-bar-days = days
    .about = For how many days. By default, until it is lifted
command-mod-bar-refund = refund
    .about = Give their recent opponents back the points that they lost, and tell them
command-mod-unbar = unbar
    .about = Lift a bar
command-mod-unbar-player = player
    .about = Whose
command-mod-season = season
    .about = End the season: post and keep its table, and reset the ratings. I ask first
command-mod-season-name = name
    .about = What to call the season that ends
command-mod-season-keep-ratings = keep-ratings
    .about = Carry everyone's rating into the next season
command-mod-report = report
    .about = See a player's recent rated games beside those of others at that rating
command-mod-report-player = player
    .about = Whose
command-mod-stats = stats
    .about = Chart this server's games, players and puzzles by week

ruling-void = ⚖️ { $by } annulled game { $game }, played by { $players }.
    .nameless = ⚖️ { $by } annulled game { $game }.
    .points = Its rating points are given back.
    .tournament = Its result in the tournament stays, unless `/{ command-tournament } { command-tournament-result }` changes it.
    .refunded = { $player } has had the lost points back already, so only the opponent's rating changes.
board-refunded = refunded
ruling-bar = ⚖️ { $by } barred { $player } from rated games, tournaments and the ranking, { $until }.
    .unrated = Game { $game } goes on, but is no longer rated.
    .refund = Their opponents have got back the points that they lost in { report-games } of the last { $days } days.
    .no-refund = There is nothing to give back to their opponents of the last { $days } days.
ruling-refund = ⚖️ { $by } gave you back the rating points that you lost to a player who is now barred:
bar-until = until { $day }
bar-lasting = until a moderator lifts it
ruling-unbar = ⚖️ { $by } lifted the bar on { $player }.
ruling-season = 🏁 { $by } ended the season. Everyone's rating starts afresh, and `/{ command-leaderboard } { command-leaderboard-season }` keeps this table.
    .kept = 🏁 { $by } ended the season. The ratings stay as they are, and `/{ command-leaderboard } { command-leaderboard-season }` keeps this table.
never-mind = Nothing has changed.
season-question = End the season, and keep its table as { $name }?
    .wiped = **Everyone's rating starts afresh**, and that can't be undone. To carry the ratings over instead, set **{ command-mod-season-keep-ratings }**.
    .kept = The ratings stay as they are.
    .done = The season has ended.
ruling-correction = ⚖️ { $by } set the result of game { $game } in { $name }: **{ $score }** · { $meaning }.
ruling-removal = ⚖️ { $by } removed { $player } from { $name }.
ruling-cancellation = { $by } cancelled { $name }. A game in which both have moved can be played out.

report = The recent rated games of { $player }
    .none = { $player } has no finished rated game lately, so there is nothing to report.
    .caution = **This proves nothing.** Honest players have very good days, short games score high, and a rating can lag behind. Look at the games, and talk to the player.
    .unfinished = Some games have no accuracy yet. Ask again, and I'll study more of them.
    .legend = The time is that of a typical move. Half of all moves fall within the range in brackets.
report-progress = I'm studying the games for this report: { $number } of { $count }. It can take a few minutes.
report-rating = The rating of { $player }: { $rating }
report-others = The others are players here who were rated { $ratings }.
    .none = Nobody else near that rating has played here lately, so there is nothing to compare with.
    .row = Others: { $value }
report-accuracy = Accuracy
    .game = **{ $percent }%**
    .mean = **{ $percent }%** in { report-games }
report-times = Move times at { $control }
    .pace = { $median } s a move ({ $low }–{ $high })
# This follows "in".
report-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
report-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
stats = This server, week by week
    .latest = { $what }: **{ $now }** this week, { $before } last week
    .legend = A week begins on Monday ({ $zone }). A game counts in the week when it began. Games against the computer count too.
    .alt = The numbers for each week, from that of { $day } to this one.
    .day-format = %b %-d
stats-games = Games
stats-players = Players
stats-puzzles = Puzzles solved

refused-not-moderator = Only a moderator can do that: someone who may manage messages, channels or the server, or time out members.
refused-not-an-organiser = In this server only { $role } and the moderators may hold tournaments and vote games. You could ask one of them.
refused-barred = { $player } is barred from rated games and tournaments here, { $until }. Casual games are still open.
refused-season-ended = That season has ended already.
refused-void-too-soon = That game isn't over. To stop it, use `/{ command-abort }` in its channel.
refused-void-on-lichess = That game is on Lichess and isn't over. To stop it from counting here, press **{ button-call-off }** under its link.
refused-nothing-to-void = That game is in nobody's record, so there is nothing to annul. It was aborted, forfeited, played against the computer or annulled already.
refused-not-barred = That person isn't barred.
refused-nobody-ranked = Nobody has a rating yet, so there is no season to end.
refused-no-such-season = I don't know that season. Pick one from the suggestions.

## Accounts. $site is Lichess or chess.com, and $name an account's name there.

command-link = link
    .about = Link your Lichess or chess.com account, or see your links
command-link-site = site
    .about = Where the account is
command-link-username = username
    .about = Your name there
button-link-check = Check
button-unlink = Unlink
link-code = To prove that { $name } on { $site } is yours, put this code in your profile:
    .lichess = [Edit your profile](<{ $link }>), paste the code into **Location** or **Biography**, save, and press **{ button-link-check }**.
    .chesscom = [Edit your profile](<{ $link }>), paste the code into **Location**, save, and press **{ button-link-check }**.
    .terms = The code expires { $when }. Once linked, the account's name and ratings show in your `/{ command-profile }` here.
link-done = ✅ Your { $site } account is linked. You can take the code out of your profile now.
link-undone = Your { $site } account is no longer linked, and you lose any role that it earned you.
link-list = Your linked accounts:
    .none = You have no account linked here.
    .how = To link one, use `/{ command-link }` with **{ command-link-site }** and **{ command-link-username }**.
    .refreshed = I refresh the ratings once a day.
    .pick = To link another, pick its site below.
link-account =
    .unrated = no ratings yet
    .closed = closed or renamed
    .marked = { $site } has marked this account for breaking its rules, so it earns no role.
    .unsettled = This account has no settled rating in blitz, rapid or classical, so it earns no role yet.
link-speed =
    .bullet = Bullet { $rating }
    .blitz = Blitz { $rating }
    .rapid = Rapid { $rating }
    .classical = Classical { $rating }
    .correspondence = Correspondence { $rating }
link-refused =
    .incomplete = I need both **{ command-link-site }** and **{ command-link-username }** to link an account.
    .name = That isn't a username. It has only letters, digits, `_` and `-`, as at the end of your profile's address.
    .unknown = { $site } has no account named { $name }. Check the spelling, and that you picked the right site.
    .closed = That { $site } account is closed, so it can't be linked.
    .taken = Another member has linked that { $site } account here. They must unlink it first.
    .expired = That code has expired, or has been used or replaced. Get a new one with `/{ command-link }`.
    .lichess = I can't find the code in your Lichess profile. Check that it is saved in **Location** or **Biography**, and press **{ button-link-check }** again. Lichess hides both fields of an account that it has muted.
    .chesscom = I can't find the code in your chess.com profile. Check that it is saved in **Location**, and press **{ button-link-check }** again. chess.com can take up to 12 hours to show me a change.
profile-start = The first rated game starts from **{ $rating }**, based on the linked account.

## Roles by strength. $role is a mention of a role.

command-roles = roles
    .about = Give members roles by their ratings
command-roles-add = add
    .about = Give a role to the members who reach a rating
command-roles-add-role = role
    .about = The role to give
command-roles-add-rating = rating
    .about = The lowest rating that earns it
command-roles-add-by = by
    .about = Which rating counts. By default, this server's
command-roles-remove = remove
    .about = Stop giving a role, and take it back from those who earned it
command-roles-remove-role = role
    .about = The role to stop giving
command-roles-list = list
    .about = See the roles that I give, and anything that stands in my way
choice-this-server = This server
choice-lichess = Lichess
choice-chesscom = chess.com
roles-title = Roles by strength
roles-rung = { $role } from { $rating }
roles-rule = In each list, a member holds the highest role that they reach, and keeps it until they are more than { $margin } points below it.
    .here = A rating in this server counts once it has settled and lost its ?.
    .there = On a site, the best settled rating of blitz, rapid and classical counts. Members link their accounts with `/{ command-link }`.
roles-none = I give no roles here. Add one with `/{ command-roles } { command-roles-add }`.
roles-added = I am giving { $role } to everyone who has earned it. In a large server that takes a while.
roles-removed = I no longer give { $role }, and am taking it back from those who earned it.
roles-alert = Until that is fixed, some members lack the roles that they have earned. Then use `/{ command-roles } { command-roles-list }`, and I'll try again.
roles-trouble =
    .permission = I need the **Manage Roles** permission to give roles. An admin can grant it with this link: <{ $link }>
    .above = I can't give or take { $role }, as it isn't below my own highest role. In **Server Settings → Roles**, drag my role above it.
    .powerful = I won't give { $role }: it carries a moderator's permissions, which nobody should earn by playing chess. Take those off the role, or use another.
    .managed = Nobody can give that role: it is everyone's already, or Discord manages it for an integration.
    .deleted = That role no longer exists.
    .two-factor = I can't give roles, as this server demands two-factor authentication. Whoever hosts me must turn it on for their own Discord account.
roles-refused =
    .not-manager = Only someone with the **Manage Roles** permission can do that.
    .above-you = You couldn't give { $role } by hand, so I won't manage it for you. You need **Manage Roles** for the whole server, and a role above it.
    .taken = { $role } has that rating already. Pick another rating, or remove that role first.
    .too-many = I keep at most { $limit } roles by strength in a server. Remove one first.
    .unknown = I don't give { $role }. `/{ command-roles } { command-roles-list }` shows the roles that I do.

## Records

fen-intro = The position in game { $game }:
pgn-intro = The moves of game { $game }.
pgn-lichess = Open this game on Lichess's analysis board
pgn-too-long = The game is too long for a message. To send it as a file, I need **{ permission-attach-files }** in this channel.

## Puzzles

command-puzzle = puzzle
    .about = Get a puzzle of your own, which only you see
command-puzzle-from = from
    .about = Any puzzle at your level, or a move that you missed in a reviewed game
command-puzzle-theme = theme
    .about = The kind of tactic to practise. By default, any
command-puzzle-rating = rating
    .about = How hard it should be, like 1500. By default, your own level
choice-mate = Mate
choice-fork = Fork
choice-pin = Pin
choice-skewer = Skewer
choice-discovered-attack = Discovered attack
choice-hanging-piece = Hanging piece
choice-sacrifice = Sacrifice
choice-defence = Defence
choice-endgame = Endgame
choice-promotion = Promotion
command-solve = solve
    .about = Play a move in your puzzle
command-solve-move = move
    .about = For example Qh7, Nf3 or g1f3
puzzle-task-mate = { side } to move: mate in { $moves }
puzzle-task-best = { side } to move: find the best move
puzzle-title-solved = Solved!
puzzle-title-revealed = The solution
puzzle-set = Your opponent played { $move }. What will you do?
puzzle-right = ✅ { $move } is right! The reply is { $reply }. Keep going.
puzzle-wrong = { $move } isn't it: there is something better. Try again!
puzzle-solved = 🎉 { $move } is right. Well done!
puzzle-solved-aided = ✅ { $move } is right. Solve one at the first try, with no hint, and your rating will grow.
puzzle-revealed = This is how it ends. The next one may be yours!
puzzle-done = You have been through this one already.
puzzle-hint-piece = 💡 Look at the { piece } on { $square }.
puzzle-hint-move = 💡 Play **{ $move }**.
puzzle-standing = Your puzzle rating: { $rating } · Streak: **{ $streak }**
    .early = I'm finding your level: your rating comes with puzzle { $puzzle }. Streak: **{ $streak }**
    .provisional = The ? means that it is still settling, so it moves in big steps.
puzzle-record = Puzzles: rating **{ $rating }**, { $solved } solved, best streak { $streak }
    .early = Puzzles: no rating yet, { $solved } solved, best streak { $streak }
puzzle-footer = Press { button-move }, or type /{ command-solve } and your move.
puzzle-footer-done = Puzzle { $id } · rated { $rating }
puzzle-themes = Themes: { $themes }
puzzle-wish = You asked for: { $wish }
    .rating = rated about { $rating }
puzzle-fen = FEN: `{ $fen }`
    .start = FEN of the start: `{ $fen }`
puzzle-button-hint = Hint
puzzle-button-solution = Solution
puzzle-button-next = Next puzzle
puzzle-refused-none = You have no puzzle to solve. Get one with `/{ command-puzzle }`.
puzzle-refused-old = That puzzle has moved on. `/{ command-puzzle }` shows where you are now.
puzzle-refused-no-hint = There is nothing to give you a hint about. Start a `/{ command-puzzle }`, or play the `/{ command-computer }`.
puzzle-refused-theme = I have no puzzle with that theme. Pick another, or leave it out.
puzzle-refused-wish = Puzzles from your games have no theme or rating to choose by. Leave those out, or leave out **{ command-puzzle-from }**.
puzzle-refused-season = Puzzles are ranked by the week, and have no seasons. Leave out **{ command-leaderboard-season }**.
puzzle-suggest-none = You have no puzzle yet: use /{ command-puzzle }
solvers-title = This week's puzzle solvers
solvers-empty = Nobody has solved a puzzle this week. Be the first, with `/{ command-puzzle }`!
solvers-score = { $solved } solved · hardest { $rating }
solvers-footer = Only puzzles solved at the first try and with no hint count. A new week starts on Monday.
drill = From a reviewed game, in which a clearly best move was missed here.
    .failed = I'll bring this one back tomorrow.
refused-no-drill = You have no puzzles from your games. Use `/{ command-review }` on one that you played here: each clearly best move that you missed becomes a puzzle.
    .yet = You are up to date! Your next one comes back { $when }. For new ones, `/{ command-review }` another game.

## The daily puzzle

command-daily-puzzle = daily-puzzle
    .about = See, set or stop a puzzle that is posted for everyone each day
command-daily-puzzle-channel = channel
    .about = Where to post it. By default, here
command-daily-puzzle-at = at
    .about = The time of day, like 9:00 or 7pm. By default, 12:00
command-daily-puzzle-zone = zone
    .about = Your time zone or city, like Europe/Prague. By default, the server's, or UTC
command-daily-puzzle-level = level
    .about = How hard its puzzles are. By default, Medium
command-daily-puzzle-ping = ping
    .about = A role to ping with each post
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard

button-solve = Solve
button-post-now = Post one now
button-stop-pinging = Stop pinging
button-stop = Stop
daily = 🧩 Daily puzzle { $number }
daily-played = The last move was **{ $move }**.
daily-solvers = { $count ->
    [0] Nobody has solved it yet.
    [one] 1 person has solved it.
   *[other] { $count } people have solved it.
}
daily-firsts = First to solve it, with no hint or wrong move:
daily-streak = Streak: **{ $streak }**
daily-previous = The last one's solution, found by { $count ->
    [0] nobody
    [one] 1 person
   *[other] { $count } people
}: **{ $moves }**
daily-footer = Only you see your moves. The next post gives the solution.
daily-on = The daily puzzle is posted in { $place } at **{ $at }** ({ $zone }). In your own time, the next is due { $next }.
daily-level = Level: **{ $level }**, rated { $least } to { $most }.
daily-ping = Each post pings { $role }.
daily-others = Other channels have their own. To change or stop one, pick it as the **{ command-daily-puzzle-channel }**:
daily-off = There is no daily puzzle in { $place }. To start one, give `/{ command-daily-puzzle }` a **{ command-daily-puzzle-channel }**, or a time in **{ command-daily-puzzle-at }** and **{ command-daily-puzzle-zone }**.
daily-refused = ⚠️ I can't post there. Give me { $permissions } in that channel.
daily-trial = 🧩 I'm checking that I can post puzzles here.
refused-hour = I can't read that time of day. Write it like `9:00`, `19:30` or `7pm`.
refused-zone = I don't know that time zone. Pick one from the suggestions, or write it like `Prague`, `CET` or `UTC-5`.
refused-daily-may-not-post = You may not post in that channel yourself, so I won't post there for you. Pick one in which you may.
refused-may-not-ping = You may not ping { $role } there yourself, so I won't ping it for you. Pick a role that anyone may mention.
refused-cannot-ping = I'm not allowed to ping { $role }. In that role's settings, let anyone mention it, and then ask me again.
refused-ping-everyone = I don't ping everyone. Pick a role for those who want to be told.
suggest-time = I can't read this as a time yet
    .clock = my clocks don't have this kind of time
    .zone = end it with a time zone that I know
refused-daily-past = This puzzle's day is over. The newest daily puzzle has a button of its own, and `/{ command-puzzle }` has more.
refused-daily-too-soon = Today's puzzle is posted already. Another can follow { $when }.

## Vote games. In the other messages of such a game, the channel is a player named `vote-team`.

command-vote-game = vote-game
    .about = Let this whole channel play a game, by voting on each move
command-vote-game-opponent = opponent
    .about = Who plays the channel, which may be you. By default, the computer
command-vote-game-level = level
    .about = The computer's, from 1 to 8. By default, 4
command-vote-game-color = color
    .about = The channel's colour. Drawn by lot unless you pick one
command-vote-game-time = time
    .about = For each vote, from 15s to 3d. By default, 1 minute
command-vote-game-variant = variant
    .about = { command-challenge-variant.about }

button-vote-draw = Vote for a draw
vote-team = Team Channel
vote-start = This channel plays { side } against { $opponent }. Everyone, vote for the first move!
vote-now = Vote for a move!
    .check = Check! Vote for a move!
vote-footer = To vote in secret, press { button-move } or type /{ command-move }
vote-state = 🗳️ { $count ->
    [0] Nobody has voted yet.
    [one] 1 person has voted.
   *[other] { $count } people have voted.
} Voting closes { $when }.
vote-extended = ⏳ The vote decided nothing, so I have added time. { $count ->
    [0] This is the last chance, or the game ends.
   *[other] I can do that once more.
}
vote-resumed = ⏱️ I was away, and the vote stood still. It now closes { $when }.
vote-cast = Your vote: **{ $choice }**. You can change it until voting closes { $when }.
    .motion = That takes more than half of the votes, and at least two.
vote-choice-draw = Draw
vote-choice-resign = Resign
vote-draw-offered = { $player } offers the channel a draw. It is accepted if most of you vote for it, and declined by a move.
vote-result = The vote on move { $number }: { $count ->
    [one] 1 voter
   *[other] { $count } voters
}
vote-line = **{ $choice }** · { $count } ({ $percent }%)
vote-more = …and { $count } more
vote-tie = Of moves with equal votes, the one that was proposed first comes first.
vote-deserted = Three votes in a row had no move to play.
refused-by-vote = You are on the channel's team, so nothing here is up to you alone. Vote with `/{ command-move }`, `/{ command-draw }` or `/{ command-resign }`. A moderator can `/{ command-abort }` the game.
refused-vote-closed = This vote has just closed. Wait for the next board.
refused-draw-vote = The channel has offered a draw lately, so it can't offer another yet. Vote for a move.
refused-vote-takeback = Moves can't be taken back in a vote game.
refused-vote-hint = There are no hints in a vote game.
refused-vote-needs-posts = In a vote game I post each board by myself, so I need { $permissions } here. An admin can give me that.
refused-vote-time = Give the time for each vote as 15 seconds to 3 days, like `45s`, `5m`, `12h` or `1d`.

## Diagrams and questions

command-diagram = diagram
    .about = Post a position, with arrows and a caption, or ask everyone for a move
command-diagram-position = position
    .about = A FEN or just its first part, a link that holds one, or moves from the start
command-diagram-arrows = arrows
    .about = Like g1f3 d8g5. With R in front, an arrow is red, and with B grey
command-diagram-squares = squares
    .about = Squares to mark, like e4 d5. With R in front, a square is red
command-diagram-caption = caption
    .about = A few words to go with it
command-diagram-side = side
    .about = The side at the bottom. It also has the move, unless the position says
command-diagram-ask = ask
    .about = Ask "What would you play?". Answers are private until you reveal them
command-diagram-variant = variant
    .about = The position's rules, if its FEN does not show them

button-answer = Answer
button-reveal = Reveal
button-change-answer = Change my answer
question = { $player } asks: **What would you play?**
question-answers = { $count ->
    [0] Nobody has answered yet.
    [one] 1 person has answered.
   *[other] { $count } people have answered.
}
question-footer = Answers are secret until they are revealed, and then have no names.
    .revealed = The thicker an arrow, the more people chose it.
question-answered = Your answer: **{ $move }**. You can change it until the answers are revealed.
refused-no-position = I can't find a position in that. Give a FEN like `4k3/8/8/8/8/8/4P3/4K3 w`, or moves like `1. e4 e5 2. Nf3`.
refused-arrow = I can't read { $word } as an arrow. Write where each starts and ends, like `g1f3 d8g5`.
refused-square = I can't read { $word } as a square. Write them like `e4 d5`.
refused-many-arrows = A diagram can have up to { $limit } arrows.
refused-caption = That caption is too long: it can have up to { $limit } characters.
refused-nothing-to-ask = There is no legal move in that position, so there is nothing to ask.
refused-question-gone = This question is closed. I keep one for { $days } days at most.
refused-question-revealed = The answers have been revealed, so it's too late to give or change one.
refused-no-answers = Nobody has answered yet, so there is nothing to reveal.
refused-others-question = Only { $player }, who asked, or a moderator can reveal the answers.
refused-others-presentation = { $player } is presenting this game, so only they can move this board.

## The picker

picker-piece = Which piece do you want to move?
picker-piece-check = You are in check! Which piece will save your king?
picker-square = Where should the { piece } on { $square } go?
picker-which = Which { piece } do you want to move?
picker-drop = Drop { $piece }
picker-drop-square = Where do you want to drop the { piece }?
picker-drop-file = In which column do you want to drop the { piece }?
picker-capture = Take on { $square }
picker-kingside = Castle kingside
picker-queenside = Castle queenside
picker-promotion = What should your pawn become?
picker-taken = Taken
picker-done = You played **{ $move }**.

## Premoves

premove-single = Queued: **{ $move }**. I'll play it as soon as your opponent has moved, if it fits then.
premove-line = Queued: **{ $moves }**. I'll play your answers for as long as your opponent follows this line.
premove-tree = Queued. I'll play your answers for as long as your opponent follows one of these lines:
premove-others = Also queued:
premove-otherwise = { $move } after any other move
premove-two-answers = Those lines give two answers to the same move. In brackets, start with another move of your opponent's, as in `c5 Nf3 (e5 Nc3)`.
premove-too-many = You can queue up to { $limit } lines. Cancel some first.
premove-none = You have nothing queued. While your opponent thinks, give `/{ command-premove }` a move.
premove-cancelled = Your premove is cancelled.
premove-dropped = Your premove does not fit after **{ $move }**, so I dropped it. It's your move.
premove-taken-back = A move was taken back, so I dropped your premove.
premove-own-turn = It's your turn, so there is nothing to wait for. Play your move with `/{ command-move }`.
premove-unreadable = I can't read that as a move. Give one move, or pairs of your opponent's move and your answer.
premove-never-fits = You could not play that after any move of your opponent's. For a line, give their move first.
premove-ambiguous = That could be more than one move. Write where the piece stands and where it goes, like `b1d2`, and for a promotion what the pawn becomes.
premove-in-line = Move { $place } of that line is not one legal move there. A line starts with your opponent's move, and has each move as one word.
premove-no-answer = That line ends with your opponent's move. Add your answer to it.
premove-too-long = A line can have up to { $limit } moves for each side.

## Settings

settings = These hold in this server or chat. To change one, use /{ command-settings } with that option.
    .title = Your settings
server-settings = With the language on Automatic, a game follows its players if both use one language, and otherwise the server.
    .title = This server's settings
setting-language = Language: **{ $value }**
setting-theme = Board: **{ $value }**
setting-orientation = Orientation: **{ $value }**
setting-pings = Turn pings: **{ $value }**
setting-text-mode = Text mode: **{ $value }**
setting-notation = Piece letters: **{ $value }** ({ $letters })
setting-chat-moves = Moves typed in the chat: **{ $value }**
setting-challenges = Challenges from others: **{ $value }**
setting-threads = Every game in its own thread: **{ $value }**
setting-remove-boards = Remove old boards: **{ $value }**
setting-rated = Games are rated by default: **{ $value }**
setting-zone = Time zone: **{ $value }**
setting-organisers = Tournaments and vote games are held by: { $role } and moderators
    .anyone = Tournaments and vote games are held by: **anyone**
setting-on = on
setting-off = off

## Refusals

refused-own-challenge = You can't play against yourself. Someone else has to accept your challenge.
refused-bot-challenged = Other bots can't accept a challenge. Pick a person, or play the `/{ command-computer }`.
refused-nobody-to-challenge = Nobody else can see this chat. Play the `/{ command-computer }` here, or use `/{ command-challenge }` in a server's channel.
refused-already-ended = The game would be over before it began. { $reason }. Pick another position.
refused-challenge-gone = This challenge has been answered, or has expired. Use `/{ command-challenge }` to make a new one.
refused-challenge-for-other = This challenge is for { $player }. Use `/{ command-challenge }` to start a game of your own.
refused-open-challenge = Only the challenger or a moderator can cancel this. If you don't want to play, just leave it for someone else.
refused-challenge-pending = There is already a challenge between you two, in { $place }. Answer or cancel that one first.
refused-challenges-off = { $player } has turned challenges off. With no opponent, `/{ command-challenge }` is open to anyone, them too.
refused-no-game = There is no game in this channel. Start one with { way-to-start }, or find yours with `/{ command-games }`.
refused-no-such-game = There is no such game here. `/{ command-games }` lists yours, with their numbers.
refused-lost-game = That button belongs to a game that I no longer have. `/{ command-games }` lists yours.
refused-game-over = This game is over. Start a new one with { way-to-start }.
refused-onlooker = You are not playing in this game. You are welcome to watch, or to start your own with `/{ command-challenge }`.
refused-gave-up = You have given this game up. It stays open only so that your opponent can show up for the point.
refused-playing-elsewhere = You are not playing here. { $count ->
    [one] Your game is
   *[other] Your games are
} in { $places }. `/{ command-games }` lists your finished ones too.
refused-not-your-turn = It's not your turn yet. Wait for { $player } to move.
refused-old-board = The game has moved on since this board. Press **{ button-move }** under the newest one, or get that with `/{ command-board }`.
refused-external-apps = Nobody else would see your side of this game: you lack the **Use External Apps** permission here. Ask an admin for it or to add me to the server, or play in a group chat.
refused-not-admin = Only someone with the **Manage Server** permission can change these. Your own choices are in `/{ command-settings }`.
refused-too-late-to-abort = You have both moved, so it's too late to abort. You can offer a `/{ command-draw }` or `/{ command-resign }`.
refused-already-offered = You have already { $kind ->
    [takeback] asked for a takeback
   *[draw] offered a draw
}. Wait for your opponent to answer.
refused-offer-too-soon = Your last { $kind ->
    [takeback] request for a takeback
   *[draw] draw offer
} was declined. You can ask again { $moves ->
    [one] after one more move
   *[other] in { $moves } moves
}.
refused-time-unreadable = I can't read that time. Write minutes and the seconds added per move, like `10+5`, or days per move, like `3d`.
refused-time-range = A game can have from 15 seconds to 3 hours each, plus up to 180 seconds a move, or from 1 to 14 days a move.
refused-time-mixed = Both sides need the same kind of time: minutes, like `2+0/10+5`, or days, like `1d/3d`.
refused-time-periods = That reads as a time for a number of moves, which my clocks don't have. Give one time for the whole game, like `90+30`. A handicap is written like `40+0/90+30`.
refused-time-per-move = My clocks give a time for each move only in whole days, like `1d`. For a faster game, give a time for the whole game plus seconds for each move, like `1+30`.
refused-rated-handicap = A game with odds, or with a different time for each side, is always casual. Leave out **{ command-challenge-rated }**.
refused-odds-and-fen = Odds are given from the usual start. Leave out either **{ command-challenge-odds }** or **{ command-challenge-fen }**.
refused-odds-in-variant = Odds are given only in ordinary chess and in Chess960. Leave out **{ command-challenge-odds }**. To even things out, give each side its own **{ command-challenge-time }**, like `2+0/10+5`.
refused-unratable = A game from your own position can't be rated. Leave out either **{ command-challenge-rated }** or **{ command-challenge-fen }**.
refused-rated-as-guest = I'm only a guest here, so games are casual. Rated games are for servers that have added me.
refused-rematch-pending = A rematch has already been offered, or is just starting.
refused-opponent-gone = Your opponent has left the club. Use `/{ command-challenge }` to find another.
refused-time-up = Time has just run out, so the game is over.
refused-clock-decides = This game has a clock, so there is nothing to claim. It ends by itself if a player's time runs out.
refused-claim-own-turn = It's your turn. You can claim a game only when your opponent has not moved for a week.
refused-claim-too-soon = You can claim the game once your opponent has not moved for a week. That will be { $when }.
refused-rated-takeback = Moves can't be taken back in a rated game. Play on!
refused-nothing-to-take-back = You have no move to take back yet.
refused-rematch-past = You have started another game here since. `/{ command-board }` shows it.
refused-rematch-started = There is a rematch already: game { $game }, in { $place }.
refused-draw-on-offer = Your opponent has already offered a draw. To take it, press **{ button-accept }** under their offer, or use `/{ command-draw }`.
refused-too-often = That's a lot in a short time. Try again in { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}.
refused-own-offer = This is your own offer. Wait for your opponent to answer.
refused-offer-gone = This offer no longer stands. You can make a new one.
refused-outdated = I don't know that command or button. Wait a moment and try again, or see `/{ command-help }`.

no-thread = I can't make a thread for this game: { $reason } You can still play without one, in a channel that has no game.
no-thread-busy = This channel already has a game, and I can't make a thread for another: { $reason } You can also wait for that game to end, or use another channel.
no-thread-permission = an admin needs to give me { $permissions } here.
no-thread-here = Discord allows none in this kind of channel.
no-thread-too-often = Discord wants me to wait a while before I make another.
no-thread-too-many = this server has as many open threads as Discord allows.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links

fen-unreadable = I can't read that FEN: { $cause } A FEN looks like this: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = it has more than { $limit } characters.
fen-rank-count = it needs 8 rows with `/` between them, and has { $count }.
fen-rank-width = row { $rank } does not add up to 8 squares.
fen-piece = { $letter } is not a piece. The letters are K, Q, R, B, N and P.
fen-turn = the side to move must be `w` or `b`.
fen-castling = the castling rights must be letters such as `KQkq`, or `-`.
fen-en-passant = the en passant field must be a square, or `-`.
fen-counters = it must end with two whole numbers up to 65535, and nothing after them.
fen-pockets = the pockets must be letters such as `[QNpp]`, with no king among them.
fen-checks = the checks must be counted as in `3+2` (left to give) or `+0+1` (given).
fen-other-variant = That position is from a game of { $variant }. Choose that variant, or give me another position.
fen-maybe-horde = If this is a game of { choice-horde }, choose that variant.
fen-link-empty = That link doesn't have a position written in it. Open the position on the site's analysis board, copy its **FEN**, and give me that.
fen-link-moves = That link holds moves, not one position. Open it, go to the position you want, copy its **FEN**, and give me that.
fen-impossible = No game can reach that position: { $cause } Fix the FEN and try again.
impossible-kings = { side } must have exactly one king.
impossible-pawn = a pawn stands on { $square }, but pawns never stand on the first or last row.
impossible-material = { side } has more pieces than promoting all eight pawns could give.
impossible-waiting-in-check = { side } is in check, but it is the other side's turn.
impossible-check = no single move could have given all of those checks.
impossible-castling = { side } has the right to castle, but the king or the rook is not on its starting square.
impossible-too-many = it has more pieces than this variant starts with.
impossible-horde-king = White has a king, but the horde has none.
impossible-race-pawn = a pawn stands on { $square }, but { choice-racing-kings } has no pawns.
impossible-race-check = a king is in check, but no move in { choice-racing-kings } may give check.
impossible-en-passant = it allows en passant on { $square }, but no pawn can just have passed that square.

## Replay

command-replay = replay
    .about = Step through a game from this server, a link to a game or study, a PGN file or pasted moves
    .without-sites = Step through a game from this server, a PGN file or pasted moves
command-replay-game = game
    .about = The game's number or link. Leave it out for this channel's latest game
command-replay-file = file
    .about = A PGN file with one game or many, or a zip of such files
command-replay-moves = moves
    .about = Pasted PGN, or just moves: 1. e4 e5 2. Nf3

command-replay-message = Replay
command-share = share
    .about = Post a finished game as a GIF, with a thread to talk in
command-share-game = game
    .about = The game's number or link. Leave it out for your latest game
    .without-sites = The game's number. Leave it out for your latest game

share-step-through = Step through
share-kept = I keep this for { $days } days
share-gone = A shared game stays for { $days } days, unless newer ones take its place (I keep { $games } from each person) or whoever shared it erases their data.
share-follows = Your game follows.
share-no-thread = I shared the game. To open a thread for it, I need { $permissions } in this channel. An admin can give me that.
share-no-game = You have no finished game to share yet. Play one, or give me a game's number or link.
    .without-sites = You have no finished game to share yet. Play one, or give me a game's number.
share-too-soon = That game is still being played. Share it once it's over.
share-no-moves = That game has no moves to show. To post a position, use `/{ command-diagram }`.
share-whole-study = That study has several chapters. Give me one chapter's link, or open the study with `/{ command-replay }` and press **{ replay-share }** or **{ replay-present }**.

replay-variations = Step into a variation
replay-instead-of = Instead of { $played }
replay-other-moves = Other moves here: { $moves }
replay-in-variation = ↳ In the variation { $first }
replay-variation-cut = This variation is cut short. { $cause }
replay-to-main-line = Back to the main line
replay-to-parent-line = Back to the parent line
replay-study = This study has { $chapters } chapters
replay-choose-chapter = Pick a chapter
replay-empty-link = I can't find any moves or positions at that link.
replay-no-chess = I can't find any chess in that message. I look for a game's link, moves, a FEN or a PGN file.
replay-unfetchable = I can't fetch that game, but you can bring it to me.
replay-not-on-lichess = Lichess has no game at that link. Check that it's whole, with its capitals as they were.
replay-study-withheld = Lichess won't give me that study. It may be private or deleted, or its owner may not allow export. If you can download its **PGN**, attach that as a **{ command-replay-file }**.
replay-in-play = That game is still being played on Lichess. For fair play, I open it only once it's over.
replay-no-account = chess.com gives me games only by player. If this one is yours, link your account with `/{ command-link }` and try again. Otherwise:
replay-not-recent = That isn't among your finished games of the last { $months } months on chess.com, and I can look up no others. One that has just ended can take a while to show. To open it now:
replay-no-game-there = That link doesn't lead to a game that I can open.

replay-first = First
replay-last = Last
replay-gif = GIF
replay-share = Share
replay-present = Present
replay-presented = { $player } is presenting a game.
replay-open = Replay this game
replay-all-games = All games
replay-jump = Jump to a move
replay-start = Starting position
replay-unnamed = { side }
replay-shared = { $player } shared a game.
replay-gif-alt = An animated chess board that plays through the whole game.
replay-kept = I keep this for { $hours } hours
replay-footer = { $games ->
    [one] { replay-kept }
   *[other] Game { $game } of { $games } · { replay-kept }
}
replay-contents = Pick the one that you want to replay.
    .title = This file has { $games } games
replay-choose = Pick a game
replay-jump-page = Jump to other games
replay-range = Games { $first } to { $last }
replay-more-flaws = More games here are marked ⚠️. Pick one to see what is wrong with it.

replay-several-sources = Give me only one of these: a game's number, a file or moves.
replay-no-moves = I can't find any moves in that. Paste PGN, or moves like `1. e4 e5 2. Nf3`.
replay-link =
    .lichess = On the game's page on Lichess, open **Share & export** under the analysis board and copy the **PGN**. Paste it as **{ command-replay-moves }**, or attach it as a **{ command-replay-file }**.
    .chess-com = On the game's page on chess.com, press **Share**, pick **PGN** and copy it. Paste it as **{ command-replay-moves }**, or attach it as a **{ command-replay-file }**.
    .other = I can't fetch games from that site. Look on that site for a way to share, export or download the game as **PGN**. Paste it as **{ command-replay-moves }**, or attach it as a **{ command-replay-file }**.
replay-download = I couldn't get that file from Discord. Please attach it again.
replay-too-large = That file is too large: I read up to { $limit } MB. Save just the games that you want in a smaller one.
replay-too-many = That file has too many games: I read up to { $limit }. Save just the ones that you want in a smaller one.
replay-no-game = I can't find a chess game in that file. I need PGN: plain text with moves like `1. e4 e5 2. Nf3`. Any chess site or program can save it.
replay-not-text = That file is not plain text, or it is UTF-16 with no byte order mark. I need PGN, saved as UTF-8.
replay-garbled-moves = That file is not in UTF-8, so I can't be sure of the letters in its moves. Save it as UTF-8 and attach it again, or paste the moves.
replay-zip-too-large = That zip is too large once it is unpacked: I read up to { $limit } MB of PGN. Attach just the games that you want.
replay-zip-too-full = That zip holds too many files: I look through up to { $limit }. Attach just the games that you want.
replay-zip-encrypted = That zip is locked with a password. Unpack it, and attach the PGN file itself.
replay-zip-damaged = That zip is damaged or incomplete. Download it again, or attach the PGN file itself.
replay-zip-method = That zip is packed in a way that I can't unpack. Unpack it, and attach the PGN file itself.
replay-zip-without-pgn = That zip has no file whose name ends in `.pgn`. If it holds a chess program's database, save the games from there as PGN.
replay-gone = That game has expired: I keep a file, pasted moves or what a link opened for { $hours } hours, and at most { $files } from each person. Give it to `/{ command-replay }` again.
replay-others = Only one game of that file was shared. The rest is for whoever attached it.
replay-mend = If you can mend that, give me the game again.
replay-open-or-mend = I can open the game up to there. For all of it, mend that and give me the game again.
replay-up-to = Open up to there
replay-cut-short = This game is cut short. { $cause }
replay-dropped-castling = The file allows castling where the king or the rook is not on its starting square. I left that out.
replay-gif-too-long = This game is too long for a GIF: I animate up to { $limit } moves. You can still step through it.
replay-no-files = To send a GIF, I need **{ permission-attach-files }** in this channel. An admin can give me that.
replay-busy = I'm busy with other files and GIFs just now. Please try again in a minute.
replay-no-room = My disk is nearly full, so I can't keep a file just now. Games go on as usual.

# What is wrong with one game of a file. $move is the move as written, with its number.
flaw = Game { $game }: { $cause }
flaw-comment = A comment begins with `{ "{" }` and never ends with `{ "}" }`.
flaw-comment-end = A comment ends with `{ "}" }`, but no `{ "{" }` begins it.
flaw-brackets = The brackets around its variations don't pair up.
flaw-too-deep = Its variations go more than { $limit } levels deep.
flaw-too-long = It has more than { $limit } moves, which is all that I read.
flaw-variant = This is the variant { $variant }. I know only ordinary chess and the variants that Lichess has.
flaw-no-start = The variant { $variant } starts from a position of its own, and the game has no FEN tag to give it.
flaw-number = The file says move { $found } where I count move { $due }. Moves may be missing or repeated there, or another game may begin.
flaw-first-number = It begins at move { $found }. I need the moves before that, or the position there as a FEN.
flaw-descriptive = { $move } is in descriptive notation, which I don't read. I need moves like `e4` and `Nf3`.
flaw-letters = Its piece letters fit more than one language, and make a different game in each. Write them in English: K, Q, R, B and N.
flaw-unreadable = I can't read { $move } as a move.
flaw-null = { $move } is a null move, which skips a turn. Chess doesn't allow that, so I can't go past it.
flaw-ambiguous = { $move } is ambiguous. It fits { $moves }.
flaw-after-end = { $move } is not legal: the game has already ended in checkmate or stalemate.
    .variant = { $move } is not legal: the game is already over. { $ending }.
flaw-illegal = { $move } is not legal. I would tell { side }: “{ $reason }”

refused-may-not-post = You can't write in this channel, so you can't share here. Use one where you can.

## Lichess and chess.com. $site is the name of one of them.

site-off = Lichess and chess.com are turned off on this bot.
site-down = I can't reach { $site } just now. Please try again later.
site-slow = { $site } is too slow to answer just now. Please try again in a minute.
site-resting = { $site } wants a break from my requests. Please try again in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}.
site-busy = I'm still waiting for { $site } to answer your earlier requests. Please try again in a moment.
site-forbidden = { $site } won't let me see that.
site-garbled = { $site } sent an answer that I can't read. Please try again later.
site-too-large = { $site } sent more than I can take in.

lichess-terms = You play on Lichess, with your linked accounts. Your ratings there stay as they are.
lichess-suggestion = 💡 A chat is slow for blitz. To play it on Lichess, use `/{ command-challenge }` with **{ command-challenge-on }** set to **{ choice-on-lichess }**.
lichess-ready = { $players }, your game is ready on Lichess: { $link }
lichess-delayed = { $players }, Lichess has not given me a link yet. I'll keep trying for ten minutes, and post the link here.
lichess-how = Sign in there with these accounts. The link expires { $when }, and I'll bring the moves and the result back here.
lichess-show-up = 👋 Press **{ button-here }** too. Lichess can't tell me who stayed away, so a forfeit point goes only to whoever has shown up here.
lichess-played = Played on Lichess: { $link }
lichess-there = Game { $game } is being played on Lichess. Move, abort or resign there: <{ $link }>
    .soon = Game { $game } will be played on Lichess. Its link is not there yet.
lichess-unlinked = To play on Lichess, first link your account with `/{ command-link }`. It must not be closed, or marked for breaking the site's rules.
    .other = { $player } has not linked a Lichess account that can play. They can do that with `/{ command-link }`.
lichess-clock = Lichess has no such clock. It takes 15, 30, 45 or 90 seconds or whole minutes, plus up to 60 seconds a move, or else 1, 2, 3, 5, 7, 10 or 14 days.
lichess-two-clocks = On Lichess, both players have the same time.
lichess-shuffles = Lichess shuffles the pieces for Chess960 itself, so that game can have no position of its own and no odds.
lichess-computer = The computer plays only here, not on Lichess.
lichess-needs-posts = A game on Lichess needs a server's channel where I may post its link and its result.
lichess-variant-start = Lichess plays a variant only from its usual start, so that game can have no position of its own.

## Faults

fault = Sorry, something went wrong on my side. Please try again. If you were making a move, look first whether it was played.
fault-unreadable = Sorry, Discord sent that to me in a form that I can't read, so I did nothing. My host can see why.
fault-not-saved = Sorry, I can't use my records just now, so that was not saved. Nothing else is lost. Please try again in a moment.

## Openings. Each id is made from the beginning of a name in Lichess's list, and the rest of that name stays English.

opening-with-variation = { $family }: { $variation }
opening-alekhine-defense = Alekhine Defense
opening-amar-opening = Amar Opening
opening-amazon-attack = Amazon Attack
opening-amsterdam-attack = Amsterdam Attack
opening-anderssens-opening = Anderssen's Opening
opening-australian-defense = Australian Defense
opening-barnes-defense = Barnes Defense
opening-barnes-opening = Barnes Opening
opening-basque-opening = Basque Opening
opening-benko-gambit = Benko Gambit
opening-benko-gambit-accepted = Benko Gambit Accepted
opening-benko-gambit-declined = Benko Gambit Declined
opening-benoni-defense = Benoni Defense
opening-benoni-defense-modern-variation = Benoni Defense: Modern Variation
opening-benoni-defense-old-benoni = Benoni Defense: Old Benoni
opening-bird-opening = Bird Opening
opening-bird-opening-froms-gambit = Bird Opening: From's Gambit
opening-bishops-opening = Bishop's Opening
opening-bishops-opening-berlin-defense = Bishop's Opening: Berlin Defense
opening-blackmar-diemer-gambit = Blackmar-Diemer Gambit
opening-blackmar-diemer-gambit-accepted = Blackmar-Diemer Gambit Accepted
opening-blackmar-diemer-gambit-declined = Blackmar-Diemer Gambit Declined
opening-blumenfeld-countergambit = Blumenfeld Countergambit
opening-blumenfeld-countergambit-accepted = Blumenfeld Countergambit Accepted
opening-bogo-indian-defense = Bogo-Indian Defense
opening-bongcloud-attack = Bongcloud Attack
opening-borg-defense = Borg Defense
opening-canard-opening = Canard Opening
opening-caro-kann-defense = Caro-Kann Defense
opening-caro-kann-defense-advance-variation = Caro-Kann Defense: Advance Variation
opening-caro-kann-defense-classical-variation = Caro-Kann Defense: Classical Variation
opening-caro-kann-defense-exchange-variation = Caro-Kann Defense: Exchange Variation
opening-caro-kann-defense-panov-attack = Caro-Kann Defense: Panov Attack
opening-carr-defense = Carr Defense
opening-catalan-opening = Catalan Opening
opening-center-game = Center Game
opening-center-game-accepted = Center Game Accepted
opening-clemenz-opening = Clemenz Opening
opening-colle-system = Colle System
opening-creepy-crawly-formation = Creepy Crawly Formation
opening-czech-defense = Czech Defense
opening-danish-gambit = Danish Gambit
opening-danish-gambit-accepted = Danish Gambit Accepted
opening-danish-gambit-declined = Danish Gambit Declined
opening-dory-defense = Döry Defense
opening-dresden-opening = Dresden Opening
opening-duras-gambit = Duras Gambit
opening-dutch-defense = Dutch Defense
opening-east-indian-defense = East Indian Defense
opening-elephant-gambit = Elephant Gambit
opening-english-defense = English Defense
opening-english-opening = English Opening
opening-english-opening-kings-english-variation = English Opening: King's English Variation
opening-english-opening-symmetrical-variation = English Opening: Symmetrical Variation
opening-english-orangutan = English Orangutan
opening-englund-gambit = Englund Gambit
opening-englund-gambit-declined = Englund Gambit Declined
opening-formation = Formation
opening-four-knights-game = Four Knights Game
opening-four-knights-game-scotch-variation = Four Knights Game: Scotch Variation
opening-four-knights-game-spanish-variation = Four Knights Game: Spanish Variation
opening-french-defense = French Defense
opening-french-defense-advance-variation = French Defense: Advance Variation
opening-french-defense-classical-variation = French Defense: Classical Variation
opening-french-defense-exchange-variation = French Defense: Exchange Variation
opening-french-defense-rubinstein-variation = French Defense: Rubinstein Variation
opening-french-defense-tarrasch-variation = French Defense: Tarrasch Variation
opening-french-defense-winawer-variation = French Defense: Winawer Variation
opening-fried-fox-defense = Fried Fox Defense
opening-global-opening = Global Opening
opening-goldsmith-defense = Goldsmith Defense
opening-grob-opening = Grob Opening
opening-grunfeld-defense = Grünfeld Defense
opening-grunfeld-defense-exchange-variation = Grünfeld Defense: Exchange Variation
opening-gunderam-defense = Gunderam Defense
opening-hippopotamus-defense = Hippopotamus Defense
opening-horwitz-defense = Horwitz Defense
opening-hungarian-opening = Hungarian Opening
opening-indian-defense = Indian Defense
opening-indian-defense-budapest-gambit = Indian Defense: Budapest Gambit
opening-irish-gambit = Irish Gambit
opening-italian-game = Italian Game
opening-italian-game-classical-variation = Italian Game: Classical Variation
opening-italian-game-evans-gambit = Italian Game: Evans Gambit
opening-italian-game-giuoco-pianissimo = Italian Game: Giuoco Pianissimo
opening-italian-game-giuoco-piano = Italian Game: Giuoco Piano
opening-italian-game-hungarian-defense = Italian Game: Hungarian Defense
opening-italian-game-two-knights-defense = Italian Game: Two Knights Defense
opening-italian-game-two-knights-defense-fried-liver-attack = Italian Game: Two Knights Defense, Fried Liver Attack
opening-italian-game-two-knights-defense-knight-attack = Italian Game: Two Knights Defense, Knight Attack
opening-italian-game-two-knights-defense-traxler-counterattack = Italian Game: Two Knights Defense, Traxler Counterattack
opening-kadas-opening = Kádas Opening
opening-kangaroo-defense = Kangaroo Defense
opening-kings-gambit = King's Gambit
opening-kings-gambit-accepted = King's Gambit Accepted
opening-kings-gambit-declined = King's Gambit Declined
opening-kings-gambit-declined-falkbeer-countergambit = King's Gambit Declined: Falkbeer Countergambit
opening-kings-indian-attack = King's Indian Attack
opening-kings-indian-defense = King's Indian Defense
opening-kings-indian-defense-samisch-variation = King's Indian Defense: Sämisch Variation
opening-kings-knight-opening = King's Knight Opening
opening-kings-pawn-game = King's Pawn Game
opening-kings-pawn-game-damiano-defense = King's Pawn Game: Damiano Defense
opening-kings-pawn-game-napoleon-attack = King's Pawn Game: Napoleon Attack
opening-kings-pawn-game-wayward-queen-attack = King's Pawn Game: Wayward Queen Attack
opening-kings-pawn-opening = King's Pawn Opening
opening-lasker-simul-special = Lasker Simul Special
opening-latvian-gambit = Latvian Gambit
opening-latvian-gambit-accepted = Latvian Gambit Accepted
opening-lemming-defense = Lemming Defense
opening-lion-defense = Lion Defense
opening-london-system = London System
opening-marienbad-system = Marienbad System
opening-mexican-defense = Mexican Defense
opening-mieses-opening = Mieses Opening
opening-mikenas-defense = Mikenas Defense
opening-modern-defense = Modern Defense
opening-montevideo-defense = Montevideo Defense
opening-neo-grunfeld-defense = Neo-Grünfeld Defense
opening-nimzo-indian-defense = Nimzo-Indian Defense
opening-nimzo-indian-defense-classical-variation = Nimzo-Indian Defense: Classical Variation
opening-nimzo-indian-defense-rubinstein-system = Nimzo-Indian Defense: Rubinstein System
opening-nimzo-larsen-attack = Nimzo-Larsen Attack
opening-nimzowitsch-defense = Nimzowitsch Defense
opening-old-indian-defense = Old Indian Defense
opening-owen-defense = Owen Defense
opening-paleface-attack = Paleface Attack
opening-petrovs-defense = Petrov's Defense
opening-petrovs-defense-stafford-gambit = Petrov's Defense: Stafford Gambit
opening-philidor-defense = Philidor Defense
opening-pirc-defense = Pirc Defense
opening-pirc-defense-austrian-attack = Pirc Defense: Austrian Attack
opening-polish-defense = Polish Defense
opening-polish-opening = Polish Opening
opening-ponziani-opening = Ponziani Opening
opening-portuguese-opening = Portuguese Opening
opening-pseudo-queens-indian-defense = Pseudo Queen's Indian Defense
opening-pterodactyl-defense = Pterodactyl Defense
opening-queens-gambit = Queen's Gambit
opening-queens-gambit-accepted = Queen's Gambit Accepted
opening-queens-gambit-declined = Queen's Gambit Declined
opening-queens-gambit-declined-albin-countergambit = Queen's Gambit Declined: Albin Countergambit
opening-queens-gambit-declined-chigorin-defense = Queen's Gambit Declined: Chigorin Defense
opening-queens-gambit-declined-exchange-variation = Queen's Gambit Declined: Exchange Variation
opening-queens-gambit-declined-ragozin-defense = Queen's Gambit Declined: Ragozin Defense
opening-queens-indian-accelerated = Queen's Indian Accelerated
opening-queens-indian-defense = Queen's Indian Defense
opening-queens-pawn = Queen's Pawn
opening-queens-pawn-game = Queen's Pawn Game
opening-rapport-jobava-system = Rapport-Jobava System
opening-rat-defense = Rat Defense
opening-reti-opening = Réti Opening
opening-richter-veresov-attack = Richter-Veresov Attack
opening-robatsch-defense = Robatsch Defense
opening-rubinstein-opening = Rubinstein Opening
opening-ruy-lopez = Ruy Lopez
opening-ruy-lopez-berlin-defense = Ruy Lopez: Berlin Defense
opening-ruy-lopez-classical-variation = Ruy Lopez: Classical Variation
opening-ruy-lopez-closed = Ruy Lopez: Closed
opening-ruy-lopez-exchange-variation = Ruy Lopez: Exchange Variation
opening-ruy-lopez-marshall-attack = Ruy Lopez: Marshall Attack
opening-ruy-lopez-morphy-defense = Ruy Lopez: Morphy Defense
opening-ruy-lopez-open = Ruy Lopez: Open
opening-ruy-lopez-schliemann-defense = Ruy Lopez: Schliemann Defense
opening-ruy-lopez-steinitz-defense = Ruy Lopez: Steinitz Defense
opening-saragossa-opening = Saragossa Opening
opening-scandinavian-defense = Scandinavian Defense
opening-scandinavian-defense-modern-variation = Scandinavian Defense: Modern Variation
opening-scotch-game = Scotch Game
opening-scotch-game-scotch-gambit = Scotch Game: Scotch Gambit
opening-semi-slav-defense = Semi-Slav Defense
opening-semi-slav-defense-accepted = Semi-Slav Defense Accepted
opening-sicilian-defense = Sicilian Defense
opening-sicilian-defense-accelerated-dragon = Sicilian Defense: Accelerated Dragon
opening-sicilian-defense-alapin-variation = Sicilian Defense: Alapin Variation
opening-sicilian-defense-classical-variation = Sicilian Defense: Classical Variation
opening-sicilian-defense-closed = Sicilian Defense: Closed
opening-sicilian-defense-dragon-variation = Sicilian Defense: Dragon Variation
opening-sicilian-defense-kan-variation = Sicilian Defense: Kan Variation
opening-sicilian-defense-lasker-pelikan-variation = Sicilian Defense: Lasker-Pelikan Variation
opening-sicilian-defense-moscow-variation = Sicilian Defense: Moscow Variation
opening-sicilian-defense-najdorf-variation = Sicilian Defense: Najdorf Variation
opening-sicilian-defense-nyezhmetdinov-rossolimo-attack = Sicilian Defense: Nyezhmetdinov-Rossolimo Attack
opening-sicilian-defense-open = Sicilian Defense: Open
opening-sicilian-defense-scheveningen-variation = Sicilian Defense: Scheveningen Variation
opening-sicilian-defense-smith-morra-gambit = Sicilian Defense: Smith-Morra Gambit
opening-sicilian-defense-taimanov-variation = Sicilian Defense: Taimanov Variation
opening-slav-defense = Slav Defense
opening-slav-indian = Slav Indian
opening-sodium-attack = Sodium Attack
opening-st-george-defense = St. George Defense
opening-tarrasch-defense = Tarrasch Defense
opening-three-knights-opening = Three Knights Opening
opening-torre-attack = Torre Attack
opening-trompowsky-attack = Trompowsky Attack
opening-valencia-opening = Valencia Opening
opening-van-geet-opening = Van Geet Opening
opening-vant-kruijs-opening = Van't Kruijs Opening
opening-vienna-gambit = Vienna Gambit
opening-vienna-game = Vienna Game
opening-vulture-defense = Vulture Defense
opening-wade-defense = Wade Defense
opening-ware-defense = Ware Defense
opening-ware-opening = Ware Opening
opening-yusupov-rubinstein-system = Yusupov-Rubinstein System
opening-zaire-defense = Zaire Defense
opening-zukertort-defense = Zukertort Defense
opening-zukertort-opening = Zukertort Opening

## The pages of /rules. Each has a diagram, with White below.

lesson-board =
    Two players, White and Black, take turns. **White moves first**, and nobody may skip a turn.

    Each player has a light square in their right corner. Rooks start in the corners, then come the knights and the bishops. The queen stands on her own colour, with the king beside her. The pawns stand in front.

    Each square has a **name**: the letter of its column, then the number of its row. Both are written along the edge. The white king starts on e1, and the black king on e8.
    .title = The board
lesson-goal =
    You win by trapping the other king, so that it is attacked and has no way out. That is **checkmate**.

    Here the white queen attacks the black king. He can't run away, and he can't take her, because the bishop guards her. White has won!
    .title = The goal
lesson-king =
    The king moves **one square** in any direction. The dots show where he can go.

    He is your most important piece, so he may never step onto a square that is attacked.
    .title = The king
lesson-queen =
    The queen moves **as far as she likes** in a straight line: up, down, sideways or diagonally. She can't jump over pieces.

    She is the strongest piece, worth about 9 pawns.
    .title = The queen
lesson-rook =
    The rook moves **up, down or sideways**, as far as it likes. It can't jump over pieces.

    It is worth about 5 pawns.
    .title = The rook
lesson-bishop =
    The bishop moves **diagonally**, as far as it likes. It can't jump over pieces, and it always stays on squares of one colour.

    It is worth about 3 pawns.
    .title = The bishop
lesson-knight =
    The knight moves in an **L**: two squares one way, then one to the side. It is the only piece that **jumps** over others.

    It is worth about 3 pawns.
    .title = The knight
lesson-pawn =
    A pawn walks **one square forward**, and never back. On its first move it may walk two, like the pawn on c2.

    It **captures one square diagonally forward**, never straight ahead. The pawn on f4 can walk to f5, or capture on e5 or g5.
    .title = The pawn
lesson-capturing =
    To capture, move onto a square where an enemy piece stands. That piece leaves the board. You don't have to capture if you don't want to.

    This rook can capture the bishop in the ring. It can't capture its own pawn, and it can't go past either of them.
    .title = Capturing
lesson-castling =
    Once in a game, your king may move **two squares** towards a rook, and the rook hops over to stand beside him. Here the king can castle to g1 or c1.

    You may castle only if:
    - the king and that rook have never moved,
    - nothing stands between them,
    - the king is not in check, and does not cross or land on an attacked square.
    .title = Castling
lesson-en-passant =
    If an enemy pawn walks two squares and lands **right beside your pawn**, you may capture it as if it had walked only one. You must do it **at once**, on your very next move.

    Black has just played d7 to d5. The white pawn can move to d6 and take that pawn off the board.
    .title = En passant
lesson-promotion =
    A pawn that reaches the far side of the board becomes a **queen, rook, bishop or knight**. You choose! You can even have two queens, or more.

    This pawn is one step away.
    .title = Promotion
lesson-check =
    A king that is attacked is **in check**, and must be saved at once. There are three ways:
    - move the king to a safe square,
    - put a piece in between,
    - capture the attacker.

    Here the king can step aside, or the knight can block on e4.
    .title = Check
lesson-checkmate =
    If a king is in check and nothing can save him, it is **checkmate**. The game is over, and the side that gave it wins.

    The rook checks the black king. His own pawns are in his way, and nothing can block or capture the rook.
    .title = Checkmate
lesson-stalemate =
    If it is your turn and you are **not in check but have no legal move**, it is stalemate. The game is a draw: nobody wins.

    It is Black's turn. The king is safe where he is, but the queen attacks every square around him.
    .title = Draw: stalemate
lesson-repetition =
    If the **same position comes up three times**, with the same player to move and the same moves possible, the game is a draw. I warn you the second time.

    Here both knights went out and came back, twice.
    .title = Draw: repetition
lesson-perpetual-check =
    If one player **gives check on every move** until the same position has come up three times, the game is a draw. It can save you when you are losing!

    The white queen checks from e8 and h5, again and again, and the king can't hide.
    .title = Draw: perpetual check
lesson-material =
    If **neither side has enough pieces left to give checkmate**, the game is a draw.

    That happens when only the kings are left, or the kings and one bishop or knight, or the kings and bishops that all walk on one colour.
    .title = Draw: not enough pieces
lesson-fifty-moves =
    If each player makes **fifty moves with no capture and no pawn move**, the game is a draw. I warn you ten moves before.

    Here each side has just a rook, and neither is getting anywhere.
    .title = Draw: fifty moves
lesson-agreement =
    You can **agree to a draw** at any time. Press **{ button-offer-draw }** or use `/{ command-draw }`. Your opponent can accept, decline, or just move.

    Players often agree when neither sees a way to win, as here.
    .title = Draw: agreement
lesson-notation =
    A move is the piece's letter and the name of the square it goes to. Here White has played `Nf3`.

    - **K** king, **Q** queen, **R** rook, **B** bishop, **N** knight. A pawn needs no letter: `e4`.
    - `x` is a capture, `+` check and `#` checkmate. You may leave them out.
    - `O-O` castles on the king's side, `O-O-O` on the queen's, and `e8=Q` promotes.

    `/{ command-move } g1 f3` and `/{ command-move } knight f3` work too, or just press **{ button-move }**.
    .title = Writing moves
lesson-variants =
    A **variant** is chess with a few rules changed. Whatever its pages don't mention stays as in ordinary chess.

    To play one, pick it as the **{ command-challenge-variant }** in `/{ command-challenge }` or `/{ command-computer }`. Each has a rating of its own, but Chess960 shares the ordinary one.
    .title = Variants
    .pick = Pick a variant
lesson-chess960 =
    The pieces behind the pawns are **shuffled**, the same way for both sides. The bishops stand on different colours, and the king between the rooks.

    Castling ends as it always does: the king on g1 and the rook on f1, or the king on c1 and the rook on d1. Black does the same on row 8.
    .title = { choice-chess960 }
lesson-king-of-the-hill =
    The four squares in the middle, d4, e4, d5 and e5, are the **hill**. Bring your king there, and you win at once. Checkmate wins too.

    A king may still never move into check. Even a lone king can win, so no game is drawn for lack of pieces.

    Here the white king has stepped onto e4. White has won!
    .title = { choice-king-of-the-hill }
lesson-three-check =
    Give check **three times**, and you win. Checkmate wins too. A double check counts as one.

    The discs beside the board count the checks that each side has given. Here White has given two, and needs just one more.
    .title = { choice-three-check }
lesson-racing-kings =
    There are no pawns, and both sides start side by side. **The first king to reach row 8 wins.**

    Nobody may give check, and no king may move into check. So use your pieces to guard squares that the other king needs.
    .title = { choice-racing-kings }
lesson-racing-kings-2 =
    White starts, so Black gets one last move. If the white king arrives first and the black king arrives **on the very next move**, the game is a draw.

    Here White has arrived, and Black can still draw by going to a8, b8 or c8.
    .title = { choice-racing-kings }: the finish
lesson-horde =
    White has **36 pawns and no king**, against Black's usual army.

    White wins by checkmate. Black wins by capturing every white piece, promoted ones too. If a side has no legal move and is not in check, the game is a draw.
    .title = { choice-horde }
lesson-horde-2 =
    A white pawn on row 1 or row 2 may move **two squares**. After two squares from row 1, it can't be captured en passant.

    Pawns promote on row 8, as always. Here the pawn on c1 may go to c2 or c3.
    .title = { choice-horde }: the pawns
lesson-antichess =
    You win by **losing all your pieces**, or by having no legal move.

    If you can capture, **you must**. If there are several captures, you choose. Here White has just one move: the bishop must take the pawn on b5.
    .title = { choice-antichess }
lesson-antichess-2 =
    The king is **an ordinary piece**. It can be captured, and the game goes on. There is no check and no castling.

    A pawn may become a king, too. Here one has just done that on d8.
    .title = { choice-antichess }: the king
lesson-atomic =
    Every capture is an **explosion**. It removes the captured piece, the piece that captured, and every piece on the eight squares around, except pawns.

    Blow up the other king, and you win, even if you are in check. Checkmate wins too.

    Here a knight took the pawn on f7, and the black king blew up beside it.
    .title = { choice-atomic }
lesson-atomic-2 =
    You may never blow up your own king. So **a king never captures**, and you can't capture anything that stands next to your king.

    The kings may touch. While they do, **neither is in check**, because capturing one would blow up both. Here the rook gives no check.
    .title = { choice-atomic }: the kings
lesson-crazyhouse =
    A piece that you capture changes colour and goes into your **pocket**, beside the board. Instead of moving, you may **drop** a piece from your pocket on any empty square.

    Here White holds a queen and a pawn, and Black a knight and a pawn. Write a drop as `N@f3`, or `@e4` for a pawn, or just press **{ button-move }**.
    .title = { choice-crazyhouse }
lesson-crazyhouse-2 =
    A drop may block a check, give check, or even give checkmate, as this knight on f7 does.

    A pawn can't be dropped on row 1 or row 8. A promoted piece turns back into a pawn when it is captured. There is no draw by fifty moves, or for lack of pieces.
    .title = { choice-crazyhouse }: drops

## Moves

# The words of typed moves, in every form that people use, with a hyphen inside a pair of words. Case and accents do
# not matter. Each word of the `spoken-` messages must be here, so that a suggestion reads as its own move.
# `drop` has the words that mean only a drop, `put` those that may mean a move too, and `drop-filler` those that change
# nothing beside either.
typed =
    .king = king
    .queen = queen
    .rook = rook tower
    .bishop = bishop
    .knight = knight night horse
    .pawn = pawn
    .takes = takes take captures capture eats
    .drop = drop drops dropped pocket
    .put = put place
    .drop-filler = { "" }
    .castle = castle castles castling
    .kingside = kingside king's-side short
    .queenside = queenside queen's-side long
    .pass = pass skip
    .filler = to from on at the my a with and into move moves goes play side promote promotes promotion becomes equals ep en-passant check mate checkmate

# The words of times, as in "10 minutes", "in 2 hours" and "on Friday at 19:00 CET". English ones are read without
# being listed here. Case and accents do not matter. A filler changes nothing: "an hour" is read as "hour". A word under
# `in` begins a span, and one under `at` marks a time of day. Suggestions show each weekday's first word. An
# underscore joins up to three words into one entry. `overmorrow` is the day after tomorrow.
typed-time =
    .seconds = seconds
    .minutes = minutes
    .hours = hours
    .days = days
    .off = off
    .today = today
    .tomorrow = tomorrow
    .overmorrow = overmorrow
    .monday = Monday Mo
    .tuesday = Tuesday Tu
    .wednesday = Wednesday We
    .thursday = Thursday Th
    .friday = Friday Fr
    .saturday = Saturday Sa
    .sunday = Sunday Su
    .in = in
    .at = at
    .oclock = o'clock
    .morning = morning
    .afternoon = afternoon
    .evening = evening
    .noon = noon
    .midnight = midnight
    .months = January, February, March, April, May, June, July, August, September, October, November, December
    .move = move
    .next = next
    .filler = this

spoken-move = { piece } from { $from } to { $to }
spoken-capture = { piece } from { $from } takes { $victim } on { $to }
spoken-en-passant = pawn from { $from } takes on { $to } en passant
spoken-drop = { piece } dropped on { $to }
spoken-promotion = { $move }, promotes to { $piece }
spoken-castling = { $wing ->
    [kingside] castle kingside
   *[queenside] castle queenside
}
# A piece that is captured, or that a pawn becomes.
piece-object = { piece }

suggest-empty = Type your move, or pick one below
suggest-unfinished = keep typing, or pick a move below
suggest-unreadable = I can't read this as a move yet
suggest-illegal = not allowed: send it to see why
suggest-ambiguous = more than one way: pick yours below
suggest-unsure = check below that this is your move
suggest-no-game = No game is being played here
suggest-onlooker = You are not playing in this game
suggest-elsewhere = Your game is elsewhere: send this for a link
suggest-not-your-turn = It's not your turn yet

misread-too-long = That is too long for a move: I read at most { $limit } characters. Write it like `{ $move }`.
misread-unreadable =
    I can't read that as a move. Write where the piece stands and where it goes, like `{ $squares }`, or write `{ $short }` or `{ $long }`.
    The columns are a to h, and the rows are 1 to 8.
misread-pass = You can't skip your turn in chess: you must make a move.
    .game = { misread-pass } To stop playing, use `/{ command-draw }` or `/{ command-resign }`.
misread-withheld = Discord didn't show me your reply. Reply to this line with your move, like { $move }, and leave the ping on. Or use `/{ command-move }`.
misread-illegal = That move is not legal in this position. Look at the board and try another.
misread-which = That could be more than one move. Which one do you mean?
misread-unsure = I'm not sure that I understood. If this is your move, press the button.
misread-letters = That letter means different things in different languages. To end such questions, pick your letters with `/{ command-settings } { command-settings-notation }`.
misread-descriptive = That looks like the descriptive notation of old books, which I don't read. Write where the piece stands and where it goes, like `{ $squares }`, or write `{ $short }` or `{ $long }`.
misread-promotion = Your pawn reaches the far side! Which piece should it become?
misread-dots = The dots show where your { piece } on { $square } can go.
misread-marked = The red glow marks { $square }.
misread-near = You can press a move below to play it instead.
misread-drop = To drop a piece from your pocket, write it like `{ $move }`.

# $piece is `your-piece`, and begins a sentence. $culprit is `own-piece` or `their-piece`, or a list of them.
your-piece = Your { piece } on { $square }
own-piece = your own { piece } on { $square }
their-piece = the { piece } on { $square }
no-piece = no { piece }

how-it-moves = { $role ->
    [king] A king moves just one square, in any direction.
    [queen] A queen moves in a straight line: forward, back, sideways or diagonally.
    [rook] A rook moves in a straight line: forward, back or sideways, but never diagonally.
    [bishop] A bishop moves only diagonally, so it always stays on squares of one colour.
    [knight] A knight jumps in an L: two squares one way, then one square to the side.
   *[pawn] A pawn moves straight forward, and captures one square diagonally forward.
}

illegal-none = You have { no-piece } on the board.
illegal-none-in-file = You have { no-piece } in column { $file }.
illegal-none-in-rank = You have { no-piece } in row { $rank }.
illegal-none-on-square = You have { no-piece } on { $square }.
illegal-empty = There is no piece on { $from }. Write the square where your piece stands first, then where it goes.
illegal-opponents = That is not your piece: { $culprit } belongs to your opponent. You play { side }.
illegal-already-there = { $piece } is there already. Write the square that it should go to.
illegal-own-piece = { $piece } can't go there: { $culprit } is in the way, and you can't capture your own pieces.
illegal-not-its-way = { $piece } can't get to { $to } in one move. { how-it-moves }
illegal-none-reaches = None of your { piece }s can get to { $to } in one move. { how-it-moves }
illegal-blocked = { $piece } can't get to { $to }: { $culprit } is in the way. Only a knight can jump over pieces.
illegal-pawn-backwards = { $piece } can't go to { $to }. A pawn never moves back, only forward.
illegal-pawn-too-far = { $piece } can't go as far as { $to }. A pawn moves one square forward, or two on its first move.
    .variant = { $piece } can't go as far as { $to }. A pawn moves one square forward, or two from either of its own first two rows.
illegal-pawn-ahead = { $piece } can't go to { $to }: { $culprit } is in the way. A pawn never captures straight ahead, only diagonally.
illegal-nothing-to-capture = { $piece } has nothing to capture on { $to }. A pawn moves diagonally only when it captures.
illegal-no-en-passant = { $piece } can't capture the pawn on { $pawn } en passant. That is allowed only right after a pawn has moved two squares.
illegal-en-passant-lapsed = It's too late to capture the pawn on { $pawn } en passant. That is allowed only at once, on the very next move after the pawn goes two squares.
illegal-no-double-step = You can't capture the pawn on { $pawn } en passant, because it didn't get there by moving two squares at once.
illegal-no-promotion = { $piece } can't turn into another piece on { $to }. Only a pawn can do that, when it reaches the far side of the board.
illegal-promotion-to = { $role ->
    [king] A pawn can't become a king.
   *[pawn] A pawn can't stay a pawn on the far side of the board.
} Pick a queen, a rook, a bishop or a knight.
    .antichess = A pawn can't stay a pawn on the far side of the board. Pick a queen, a rook, a bishop, a knight or a king.
illegal-in-check = Your king is in check: { $culprit } attacks it, and this move doesn't save it. Move your king, capture the attacker, or put a piece in its way.
    .atomic = Your king is in check from { $culprit }, and this move doesn't save it. Get out of check, or blow up the other king.
illegal-in-close-check = Your king is in check: { $culprit } attacks it, and this move doesn't save it. Move your king, or capture the attacker.
illegal-in-double-check = Your king is in double check: { $culprit } both attack it. Only moving your king can save it.
illegal-pinned = { $piece } is pinned: it shields your king. If it went to { $to }, { $culprit } would attack your king.
illegal-attacked = Your king can't go to { $to }: { $culprit } would attack it there. A king may never move into check.
illegal-kings-touch = Your king can't go to { $to }, next to the other king. Two kings never stand side by side.
illegal-en-passant-exposes = You can't capture en passant here: with both pawns out of the way, { $culprit } would attack your king.
illegal-gives-check = { $piece } can't go to { $to }, because that would give check. In { choice-racing-kings }, no move may give check.
illegal-must-capture = You must capture. { $piece } can capture on { $square }.
illegal-king-captures = A king never captures here: that would blow up your own king.
illegal-explodes-own-king = { $piece } can't capture on { $to }: that would blow up your own king.
illegal-explosion-exposes = { $piece } can't capture on { $to }: after the explosion, { $culprit } would attack your king.
illegal-game-over = The game is already over in this position.
no-drop-here = Pieces can be dropped only in { choice-crazyhouse }.
no-drop-pocket = You have { no-piece } in your pocket.
no-drop-occupied = You can't drop a piece there: { $culprit } is in the way. A drop needs an empty square.
no-drop-pawn = A pawn can't be dropped on the first or last row.
no-drop-in-check = Your king is in check from { $culprit }, and a piece on { $to } doesn't save it.

no-castling = You can't castle { $wing ->
    [kingside] kingside
   *[queenside] queenside
}
no-castling-right = { no-castling } in this game. Castling needs a king and a rook that have never moved.
no-castling-variant = You can't castle in this variant.
no-castling-horde = The horde has no king, so it can't castle.
no-castling-twice = You have castled already. Each player may castle only once in a game.
no-castling-king-moved = You can't castle, because your king has already moved. Even going back to its square doesn't help.
no-castling-rook-moved = { no-castling }, because your rook from { $square } has already moved. Even going back to its square doesn't help.
no-castling-rook-captured = { no-castling }, because your rook on { $square } was captured.
    .atomic = { no-castling }, because your rook on { $square } was blown up.
no-castling-in-check = You can't castle while your king is in check: { $culprit } { $count ->
    [one] attacks
   *[other] attack
} it. Get out of check another way.
no-castling-blocked = { no-castling } yet: { $culprit } { $count ->
    [one] is
   *[other] are
} in the way. The squares between king and rook, and those that they land on, must be empty.
no-castling-crosses = { no-castling } now: your king would cross { $square }, and { $culprit } attacks that square. A king may not pass through check.
no-castling-lands = { no-castling } now: your king would land on { $square }, where { $culprit } would attack it. A king may never move into check.
