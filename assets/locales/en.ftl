### English. Every other language has the same messages, with the same variables.
###
### Names arrive in bold and escaped. $color and $winner are "white" or "black", and $role is "pawn", "knight",
### "bishop", "rook", "queen" or "king".

# Discord's codes for this language.
discord-locales = en-US en-GB
list-and = { $most } and { $last }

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

## Commands. A name is lower case with no spaces; a description has at most 100 characters.

command-challenge = challenge
    .about = Challenge someone to a game of chess
command-challenge-opponent = opponent
    .about = Who to play. Leave it out, and anyone may accept
command-challenge-color = color
    .about = Your colour. Drawn by lot unless you pick one
command-challenge-fen = fen
    .about = Start from this position, written as FEN
command-challenge-thread = thread
    .about = Play in a new thread
command-move = move
    .about = Play your move
command-move-move = move
    .about = For example e4, Nf3, g1f3 or O-O
command-resign = resign
    .about = Give up this game at once
command-abort = abort
    .about = End a game with no result, before both have moved
command-draw = draw
    .about = Offer a draw, or accept the one offered to you
command-board = board
    .about = Show the board again
command-fen = fen
    .about = Get the position as FEN
command-pgn = pgn
    .about = Get the game as a PGN file
command-help = help
    .about = How to play chess here

choice-random = Random
choice-white = White
choice-black = Black

help =
    { "**" }Start{ "**" }
    `/challenge` a friend, or leave the opponent out to play anyone.

    { "**" }Move{ "**" }
    `/move e4` moves a pawn, and `/move Nf3` a knight: K is the king, Q the queen, R a rook, B a bishop and N a knight. Two squares work too: `/move g1f3`. Castle with `O-O` or `O-O-O`, and promote with `e8=Q`.

    { "**" }Finish{ "**" }
    `/draw` offers a draw, and `/resign` gives up. `/abort` calls the game off before both have moved.

    { "**" }Look{ "**" }
    `/board` shows the board again. `/fen` and `/pgn` give the position and the game for other chess programs.
    .title = How to play chess here

# Alice and Bob are people on the playground's page. A command in backticks can be clicked there.
playground-hint =
    Play both sides of a game. The buttons at the bottom choose who you are.
    1. As Alice, send `/challenge @Bob white`
    2. Switch to Bob and press { "**" }{ button-accept }{ "**" }
    3. Take turns: `/move e4` as Alice, then `/move e5` as Bob
    Back for a game from last time? `/board` shows it.

## Buttons

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-offer-draw = Offer draw
button-resign = Resign
button-confirm-resign = Yes, resign
button-keep-playing = Keep playing

## Challenges

challenge-named = { $opponent }, { $challenger } challenges you to a game of chess!
challenge-open = { $challenger } wants to play chess. Anyone may accept!
challenge-color = { $challenger } plays { side }.
challenge-lot = Colours are drawn by lot.
challenge-position = The game starts from this position, with { side } to move.
challenge-thread = The game gets its own thread.
challenge-thread-busy = This channel has a game already, so this one gets its own thread.
challenge-expires = The challenge expires { $when }.
challenge-cannot-post = ⚠️ I can answer commands here, but I can't post by myself, so some news of the game may not reach you. An admin can mend that by giving me { $permissions } in this channel.
challenge-no-pictures = ⚠️ Boards will be text here. For pictures, an admin can give me **{ permission-attach-files }** in this channel.
challenge-accepted = { $opponent } accepted the challenge from { $challenger }.
challenge-moved = The game is in { $thread }.
challenge-declined = { $opponent } declined the challenge from { $challenger }.
challenge-cancelled = { $challenger } cancelled their challenge.
challenge-expired = The challenge from { $challenger } has expired. Use `/challenge` to make a new one.
thread-name = Chess: { $one } vs { $other }

## The board

board-start = { $player }, you play { side } against { $opponent }. Your move!
board-played = { $player } played **{ $move }**.
board-your-move = Your move, { $player }.
board-your-move-check = Check! Your move, { $player }.
board-title = { side } to move
board-title-check = { side } is in check
board-recent = Moves: { $moves }
board-repeated = 🔁 This position has come up twice. A third time is a draw by repetition.
board-quiet = ⏳ Unless a pawn moves or a piece is taken { $moves ->
    [one] on the next move
   *[other] within { $moves } moves
}, the game is drawn by the fifty-move rule.
board-draw-offered = 🤝 { $player } offers a draw. Accept with `/draw`, or move to decline.
board-footer = Game { $game }
board-footer-first = Game { $game } · Type a move like /move { $color ->
    [white] e4
   *[black] e5
}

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
alt-check = The king on { $square } is in check.
letters-legend = Capital letters are White's pieces.

## Endings. $player is the side that the reason is about.

end-checkmate = Checkmate! { $opponent } wins.
    .headline = { winner } wins by checkmate
end-stalemate = Stalemate: { $player } has no legal move and is not in check, so the game is a draw.
    .headline = Draw by stalemate
end-material = Neither side has enough pieces left to give checkmate, so the game is a draw.
    .headline = Draw by insufficient material
end-repetition = The same position has come up three times, so the game is a draw.
    .headline = Draw by threefold repetition
end-perpetual = { $player } kept giving check until the same position came up three times, so the game is a draw.
    .headline = Draw by perpetual check
end-fifty = Each side has made fifty moves with no capture and no pawn move, so the game is a draw.
    .headline = Draw by the fifty-move rule
end-resigned = { $player } resigned. { $opponent } wins.
    .headline = { winner } wins by resignation
end-agreed = { $player } and { $opponent } agreed to a draw.
    .headline = Draw by agreement
end-left = { $player } left before both had moved, so the game has no result.
    .headline = Game aborted
end-moderator = A moderator aborted the game, so it has no result.
    .headline = Game aborted by a moderator

## Offers and questions

offer-draw = { $opponent }, { $player } offers a draw. The offer stands until you answer or move.
    .accepted = { $opponent } accepted the draw that { $player } offered.
    .declined = { $opponent } declined the draw that { $player } offered. Play on!
resign-question = Do you want to give up? Your opponent will win the game.
resign-question-early = Do you want to leave? You haven't both moved yet, so the game will end with no result.
resign-done = You have left the game.
resign-dropped = Good, the game goes on.

## Records

fen-intro = The position in game { $game }:
pgn-intro = The moves of game { $game }.
pgn-too-long = The game is too long for a message. To send it as a file, I need **{ permission-attach-files }** in this channel.

## Moves that cannot be played

move-unreadable = I can't read that as a move. Write it like `e4`, `Nf3`, `g1f3` or `O-O`.
move-pass = You can't pass in chess: you must make a move. To stop playing, use `/draw` or `/resign`.
move-illegal = That move is not legal in this position. Look at the `/board` and try another.
move-ambiguous = That fits more than one move: { $moves }. Type the one that you mean.

## Refusals

refused-own-challenge = You can't play against yourself. Someone else has to accept your challenge.
refused-bot-challenged = Bots can't accept a challenge. Pick a person, or leave the opponent out to play anyone.
refused-nobody-to-challenge = Nobody else can see this chat. Use `/challenge` in a server's channel.
refused-already-ended = The game would be over before it began. { $reason }. Pick another position.
refused-challenge-gone = This challenge has been answered, or has expired. Use `/challenge` to make a new one.
refused-challenge-for-other = This challenge is for { $player }. Use `/challenge` to start a game of your own.
refused-open-challenge = Only the challenger can cancel this. If you don't want to play, just leave it for someone else.
refused-channel-busy = Another game has just started here. Press Accept again.
refused-no-game = There is no game in this channel. Start one with `/challenge`, or go to the channel or thread where yours is.
refused-no-such-game = There is no such game here.
refused-game-over = This game is over. Start a new one with `/challenge`.
refused-onlooker = You are not playing in this game. You are welcome to watch, or to start your own with `/challenge`.
refused-not-your-turn = It's not your turn yet. Wait for { $player } to move.
refused-too-late-to-abort = You have both moved, so it's too late to abort. You can offer a `/draw` or `/resign`.
refused-already-offered = You have already offered a { $kind }. Wait for your opponent to answer.
refused-own-offer = This is your own offer. Wait for your opponent to answer.
refused-offer-gone = This offer no longer stands. You can make a new one.
refused-outdated = I don't know that command or button. Wait a moment and try again, or see `/help`.

no-thread = I can't make a thread for this game: { $reason } You can still play without one, in a channel that has no game.
no-thread-busy = This channel already has a game, and I can't make a thread for another: { $reason } You can also wait for that game to end, or use another channel.
no-thread-permission = an admin needs to give me { $permissions } here.
no-thread-here = Discord allows none in this kind of channel.
no-thread-too-many = this server has as many open threads as Discord allows.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
permission-attach-files = Attach Files

fen-unreadable = I can't read that FEN: { $cause } A FEN looks like this: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`
fen-too-long = it has more than { $limit } characters.
fen-rank-count = it needs 8 rows with `/` between them, and has { $count }.
fen-rank-width = row { $rank } does not add up to 8 squares.
fen-piece = { $letter } is not a piece. The letters are K, Q, R, B, N and P.
fen-turn = the side to move must be `w` or `b`.
fen-castling = the castling rights must be letters such as `KQkq`, or `-`.
fen-en-passant = the en passant field must be a square, or `-`.
fen-counters = it must end with two whole numbers, and nothing after them.
fen-impossible = No game can reach that position: { $cause } Mend the FEN and try again.
impossible-kings = { side } must have exactly one king.
impossible-pawn = a pawn stands on { $square }, but pawns never stand on the first or last row.
impossible-material = { side } has more pieces than promoting all eight pawns could give.
impossible-waiting-in-check = { side } is in check, but it is the other side's turn.
impossible-check = no single move could have given all of those checks.
impossible-castling = { side } has the right to castle, but the king or the rook is not on its starting square.
impossible-en-passant = it allows en passant on { $square }, but no pawn can just have passed that square.

## Faults

fault = Sorry, something went wrong on my side. Use `/board` to see where the game stands, and try again.
fault-not-saved = Sorry, I can't use my records just now, so that was not saved. Your game is safe. Please try again in a moment.
