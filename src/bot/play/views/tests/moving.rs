//! Help with making a move.

use crate::bot::i18n::{Words, dialect};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::play::views::picker::{Picker, PickerStep};
use crate::bot::play::views::private_board::{self, Viewer};
use crate::bot::play::views::{hint, misread, premove};
use crate::bot::views::refusal;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{SCHOLARS_MATE, scene, text_mode};
use crate::club::HintStage;
use crate::model::RequestId;
use crate::model::people::Preferences;
use crate::model::play::{BadPremove, Game, GameRefusal, Plan};
use crate::model::tests::{BLACK, NOW, ONLOOKER, WHITE, game, play_at};
use crate::model::{Chat, GameId};
use crate::notation::{typed, uci};
use crate::rules::Color;
use crate::rules::samples::history;

const TURN: TurnId = TurnId::Game { game: GameId(1), revision: 4 };
const PROMOTING: &str = "r3k3/1P6/8/8/8/8/8/R3K2R w KQ";

pub fn hints(album: &mut Album, words: Words) {
    let (history, viewer) = (history("", "e4 e5"), Preferences::default());
    let mv = uci::read("g1f3", history.current()).unwrap();
    let show = PlayButton::ShowHint { game: GameId(1), revision: 4 };
    album.add("the piece", hint::hint(&history, mv, HintStage::Piece, &show, &viewer, words));
    album.add("the move", hint::hint(&history, mv, HintStage::Move, &TURN.play(mv), &viewer, words));
    album.add("in text mode", hint::hint(&history, mv, HintStage::Move, &TURN.play(mv), &text_mode(), words));
}

pub fn misreads(album: &mut Album, words: Words) {
    let long = "e".repeat(typed::MAX_LENGTH + 1);
    let cases = [
        ("too long", "", "", long.as_str()),
        ("unreadable", "", "", "hello"),
        ("a pass", "", "", "--"),
        ("not its way", "", "", "g1g3"),
        ("blocked", "", "", "Qh5"),
        ("an empty square", "", "", "e4e5"),
        ("the opponent's piece", "", "", "e7e5"),
        ("a pawn too far", "", "", "e2e5"),
        ("no such piece", PROMOTING, "", "Nf3"),
        ("in check", "", "e4 f6 Qh5", "a6"),
        ("pinned", "4r1k1/8/8/8/8/8/4N3/4K3 w", "", "Nc3"),
        ("into check", "3r2k1/8/8/8/8/8/8/4K3 w", "", "Kd1"),
        ("en passant too late", "", "e4 a6 e5 d5 h3 h6", "exd6"),
        ("a piece in the way of no move", "", "", "Nh2"),
        ("castling with a rook that has moved", "", "e4 e5 Nf3 Nf6 Bc4 Bc5 Rg1 d6 Rh1 a6", "O-O"),
        ("castling through check", "5rk1/8/8/8/8/8/8/4K2R w K", "", "O-O"),
        ("descriptive", "", "", "P-K4"),
        ("two alphabets", "6k1/8/8/4p3/3P4/4Q3/8/3K4 w", "", "Dxe5"),
        ("two knights", "", "d4 d5 Nf3 Nf6", "Nd2"),
        ("a promotion", PROMOTING, "", "b8"),
    ];
    let dialect = dialect::of(&Preferences::default(), "en-US");
    let explain = |start, moves, text, viewer: &Preferences| {
        let history = history(start, moves);
        let why = typed::read(text, history.current(), &dialect).unwrap_err();
        misread::explain(&why, &history, viewer, TURN, words)
    };
    for (name, start, moves, text) in cases {
        album.add(&format!("{name}: {text:.8}"), explain(start, moves, text, &Preferences::default()));
    }
    album.add("in text mode: g1g3", explain("", "", "g1g3", &text_mode()));

    let (start, puzzle) = (history("", ""), TurnId::Puzzle { revision: 0 });
    album.add("a pass in a puzzle", misread::explain(&typed::Misread::Pass, &start, &text_mode(), puzzle, words));
    let guess = typed::Misread::Ambiguous(vec![uci::read("g1f3", start.current()).unwrap()]);
    album.add("a guess", misread::explain(&guess, &start, &Preferences::default(), TURN, words));
}

pub fn pickers(album: &mut Album, words: Words) {
    let square = |from: &str, page| PickerStep::Square { from: from.parse().unwrap(), page };
    let promotion = PickerStep::Promotion { from: "b7".parse().unwrap(), to: "a8".parse().unwrap() };
    let queen = "1k6/8/8/8/3Q4/8/8/1K6 w";
    let cases = [
        ("pieces", "", "", PickerStep::Piece),
        ("pieces, in check", "", "e4 f6 Qh5", PickerStep::Piece),
        ("a king that may castle", PROMOTING, "", square("e1", 0)),
        ("a pawn that may capture and promote", PROMOTING, "", square("b7", 0)),
        ("a promotion", PROMOTING, "", promotion),
        ("a queen's first page", queen, "", square("d4", 0)),
        ("a queen's second page", queen, "", square("d4", 1)),
    ];
    for (name, start, moves, step) in cases {
        let picker = Picker { history: &history(start, moves), turn: TURN, viewer: &Preferences::default(), words };
        album.add(name, picker.show(step));
    }
    let picker = Picker { history: &history(PROMOTING, ""), turn: TURN, viewer: &text_mode(), words };
    album.add("in text mode", picker.show(PickerStep::Piece));
}

pub fn private_boards(album: &mut Album, words: Words) {
    let viewer = |user| Viewer {
        user,
        preferences: Preferences::default(),
        words,
        is_flipped: false,
        is_afar: false,
        vote: None,
    };
    let (open, piece) = (scene(game("e2e4 d7d5 e4d5 d8d5")), PickerStep::Piece);
    let knight = PickerStep::Square { from: "b1".parse().unwrap(), page: 0 };
    let cases = [
        ("to move", &open, viewer(WHITE), piece),
        ("a piece is picked", &open, viewer(WHITE), knight),
        ("waiting", &open, viewer(BLACK), piece),
        ("in text mode", &open, Viewer { preferences: text_mode(), ..viewer(WHITE) }, piece),
        ("an onlooker, flipped", &open, Viewer { is_flipped: true, ..viewer(ONLOOKER) }, piece),
        ("over", &scene(game(SCHOLARS_MATE)), viewer(BLACK), piece),
        ("a premove was dropped", &scene(with_premove("e5", "e7e5")), viewer(WHITE), piece),
    ];
    for (name, scene, viewer, step) in cases {
        album.add(name, private_board::show(scene, &viewer, step));
    }
}

/// After 1. e4, White queues this, and Black then plays these.
fn with_premove(text: &str, replies: &str) -> Game {
    let mut game = game("e2e4");
    for (request, text) in (1..).zip(text.split(" & ")) {
        game.queue(plan(text, &game, request)).unwrap();
    }
    play_at(&mut game, replies, NOW);
    game
}

fn plan(text: &str, game: &Game, request: u64) -> Plan {
    Plan::read(text, game.play.position(), &typed::Dialect::default(), RequestId(request)).unwrap()
}

pub fn premoves(album: &mut Album, words: Words) {
    let cases = [("one move", "Nf3", ""), ("a line", "c5 Nf3 d6 d4", ""), ("its rest", "c5 Nf3 d6 d4", "c7c5")];
    for (name, text, replies) in
        cases.into_iter().chain([("dropped", "e5", "e7e5"), ("a tree", "c5 Nf3 (e5 Nc3) & d4", "")])
    {
        album.add(name, premove::show(&with_premove(text, replies), Color::White, Some(RequestId(1)), words));
    }
    let game = with_premove("Nf3", "");
    let refusal = refusal::explain(&GameRefusal::NotYourTurn(game.mover().clone()).into(), Chat::Server, words);
    album.add("too soon", premove::offer(refusal, &game, &plan("Nf3", &game, 1), words));
    use BadPremove::*;
    for why in [Unreadable, NeverFits, Ambiguous, InLine(3), NoAnswer, TwoAnswers, TooLong, TooMany] {
        album.add_text(&format!("{why:?}"), &premove::refused(&why, words));
    }
}

pub fn remarks(album: &mut Album, words: Words) {
    let game = game("d2d4 d7d5 g1f3 g8f6");
    for text in ["e5", "Nd2"] {
        let why = typed::read(text, game.play.position(), &typed::Dialect::default()).unwrap_err();
        album.add(text, misread::remark(&why, &game, words).unwrap());
    }
}
