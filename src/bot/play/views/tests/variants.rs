//! What the variants add to boards, pickers and reasons.

use crate::bot::delivery::Hearing;
use crate::bot::i18n::{Words, dialect};
use crate::bot::play::buttons::TurnId;
use crate::bot::play::views::picker::PickerStep;
use crate::bot::play::views::private_board::{self, Viewer};
use crate::bot::play::views::{board, hint, misread};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{claimed, scene, text_mode};
use crate::club::HintStage;
use crate::model::people::Preferences;
use crate::model::play::{Game, Terms};
use crate::model::tests::{WHITE, game_on};
use crate::notation::{position, typed, uci};
use crate::rules::Variant::{self, Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck};
use crate::rules::{File, Role};

const POCKETS: &str = "4k3/8/8/8/8/8/8/4K3[NNPq] w";
const RACE: &str = "8/1k4K1/8/8/8/8/r7/7R w";

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let start = if fen.is_empty() { variant.start() } else { position::read(fen, Some(variant)).expect(fen).position };
    game_on(&Terms { variant, start, ..Terms::default() }, moves)
}

pub fn variant_boards(album: &mut Album, words: Words) {
    let first_boards = Variant::ALL.into_iter().skip(2).map(|variant| game(variant, "", ""));
    let others = [
        game(Antichess, "", "e2e3 b7b5"),
        game(RacingKings, RACE, "g7g8"),
        game(RacingKings, RACE, "g7g8 b7b8"),
        game(RacingKings, RACE, "h1h3 b7b8"),
        game(KingOfTheHill, "k7/8/8/8/8/4K3/8/8 w", "e3e4"),
        game(ThreeCheck, "k7/8/8/8/8/8/8/1R2K3 w - - 1+2 0 1", "b1a1"),
        game(Horde, "4k3/8/8/8/8/1r6/8/2P5 w", "c1c3 b3c3"),
        game(Antichess, "r7/8/8/8/8/8/8/1R6 w", "b1a1 a8a1"),
        game(Antichess, "8/8/8/p7/8/P7/7r/8 w", "a3a4 h2h3"),
        game(Atomic, "", "g1f3 d7d5 f3e5 a7a6 e5f7"),
        game(Atomic, "k7/8/8/8/8/7p/8/K6R w", "h1h3"),
        claimed(game(ThreeCheck, "k7/8/8/8/8/8/8/1R2K3 w", "e1e2 a8a7")),
        game(Crazyhouse, POCKETS, "N@f6"),
    ];
    for game in first_boards.chain(others) {
        album.add(game.play.variant.name(), board::again(&scene(game), Hearing::Nothing, words));
    }
}

pub fn variant_moves(album: &mut Album, words: Words) {
    let pockets = scene(game(Crazyhouse, POCKETS, ""));
    let horde = scene(game(Horde, "4k3/8/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP/8 w", ""));
    for (name, scene, step, preferences) in [
        ("pockets", &pockets, PickerStep::Piece, Preferences::default()),
        ("pockets in text mode", &pockets, PickerStep::Piece, text_mode()),
        ("a drop's file", &pockets, PickerStep::Drop { role: Role::Knight, file: None }, Preferences::default()),
        (
            "a drop's square",
            &pockets,
            PickerStep::Drop { role: Role::Pawn, file: Some(File::E) },
            Preferences::default(),
        ),
        ("a horde", &horde, PickerStep::Piece, Preferences::default()),
        ("its last pawns", &horde, PickerStep::Kind { role: Role::Pawn, page: 1 }, Preferences::default()),
    ] {
        let viewer = Viewer { user: WHITE, preferences, words, is_flipped: false, is_afar: false, vote: None };
        album.add(name, private_board::show(scene, &viewer, step));
    }
    let (history, turn, viewer) = (&pockets.game.play.history, TurnId::of(&pockets.game), Preferences::default());
    let drop = uci::read("N@f6", history.current()).unwrap();
    for stage in [HintStage::Piece, HintStage::Move] {
        album.add("a hint to drop", hint::hint(history, drop, stage, &turn.play(drop), &viewer, words));
    }

    let dialect = dialect::of(&viewer, "en-US");
    for (game, text) in [
        (game(RacingKings, "", ""), "Nc3"),
        (game(Horde, "", ""), "a4a6"),
        (game(Horde, "", ""), "O-O"),
        (game(Antichess, "", "e2e3 b7b5"), "Nf3"),
        (game(Antichess, "k7/3P4/8/8/8/8/8/8 w", ""), "d8=P"),
        (game(Atomic, "4k3/8/8/8/8/8/3n3R/4K3 w", ""), "Rxd2"),
        (game(Atomic, "4k3/8/8/8/8/8/3n3R/4K3 w", ""), "Kxd2"),
        (game(Atomic, "k3r3/8/8/8/3pN3/8/8/3RK3 w", ""), "Rxd4"),
        (game(Atomic, "k3r3/8/8/8/8/8/P7/4K3 w", ""), "a3"),
        (game(Atomic, "k5r1/8/8/8/8/8/6P1/4K2R b K", "g8g2"), "O-O"),
        (game(Atomic, "", ""), "N@f3"),
        (game(Crazyhouse, POCKETS, ""), "Q@d4"),
        (game(Crazyhouse, POCKETS, ""), "N@e8"),
        (game(Crazyhouse, POCKETS, ""), "@a8"),
        (game(Crazyhouse, "k3r3/8/8/8/8/8/8/4K3[N] w", ""), "N@a3"),
    ] {
        let why = typed::read(text, game.play.position(), &dialect).expect_err(text);
        let reason = misread::explain(&why, &game.play.history, &viewer, turn, words).content;
        album.add_text(&format!("{}: {text}", game.play.variant.name()), &reason);
    }
}
