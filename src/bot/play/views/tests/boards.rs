//! Boards, from the first to the last.

use crate::bot::delivery::Hearing;
use crate::bot::i18n::Words;
use crate::bot::play::views::board::{again, held, in_place, news};
use crate::bot::views::parts::clocks;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::*;
use crate::club::Scene;
use crate::model::ChannelId;
use crate::model::people::{Orientation, Preferences};
use crate::model::play::{Abort, Answer, OfferKind, Seat, Terms};
use crate::model::tests::{BLACK, WHITE, from_fen, game, game_on, later, play_at, timed};
use crate::rules::Color::{Black, White};
use crate::rules::{Position, Variant};

pub fn boards(album: &mut Album, words: Words) {
    let computer = |lacks_stockfish| Seat::Computer { level: 6, lacks_stockfish };
    let mut in_thread = game("");
    in_thread.presentation_mut().parent = Some(ChannelId(19));
    in_thread.presentation_mut().has_own_thread = true;
    let shuffled = Terms { variant: Variant::Chess960, start: Position::chess960(0), ..Terms::default() };
    let games = [
        ("the start", game("")),
        ("the start, in a new thread", in_thread),
        ("the start of Chess960", game_on(&shuffled, "")),
        ("a start with no pawn", game_on(&from_fen("4k3/8/8/8/8/8/8/R3K3 b"), "")),
        ("a move", game("e2e4")),
        ("check", game("e2e4 f7f6 d1h5")),
        ("captures, and more moves than are listed", game("e2e4 d7d5 e4d5 d8d5 b1c3 d5a2 a1a2 g8f6 g1f3")),
        ("a live game's start", game_on(&timed("10+5"), "")),
        ("correspondence", game_on(&timed("3d"), "d2d4 d7d5")),
        ("rated", rated("e2e4 c7c5")),
        ("the computer begins", with_seat(game(""), White, computer(false))),
        ("the computer thinks, without Stockfish", with_seat(game("e2e4"), Black, computer(true))),
        ("the computer is in check", with_seat(game("e2e4 f7f6 d1h5"), Black, computer(false))),
        ("the computer has moved", with_seat(game("e2e4 e7e5"), Black, computer(false))),
        ("taken back", answered(offered(game("e2e4 e7e5 d1h5"), White, OfferKind::Takeback), Answer::Accept)),
        ("a draw on offer", offered(game("e2e4 e7e5"), White, OfferKind::Draw).0),
        ("a takeback asked for", offered(game("e2e4"), White, OfferKind::Takeback).0),
        ("the longest name of an opening", game("d2d4 d7d5 c1f4 c7c5 e2e4 d5e4")),
        ("repeated", game("g1f3 g8f6 f3g1 f6g8")),
        ("near fifty moves", game_on(&from_fen("8/2r5/4k3/8/8/2K5/8/R7 w - - 90 80"), "c3d3 e6d6")),
    ];
    for (name, game) in games {
        album.add(name, news(&scene(game), None, Hearing::Nothing, words));
    }

    let mut by_lot = with_seat(game("e2e4 e7e5"), Black, computer(false));
    by_lot.turn_mut().was_by_lot = true;
    album.add("the computer has moved by lot", again(&scene(by_lot), Hearing::Nothing, words));
    album.add("the computer waits", held(&with_seat(game("e2e4"), Black, computer(false)), words));

    let mut live = game_on(&timed("90+30"), "e2e4 e7e5");
    play_at(&mut live, "g1f3", later(2000));
    let live = scene_at(live, later(2010));
    album.add("clocks, shown again", again(&live, Hearing::Nothing, words));
    album.add("after an outage", clocks::nudge(&live, "clock-resumed", words));
    album.add("a reminder", clocks::nudge(&scene(game_on(&timed("3d"), "d2d4 d7d5")), "clock-reminder", words));

    album.add("idle", clocks::nudge(&live, "clock-idle", words));
    album.add("short of time", clocks::nudge(&live, "clock-short", words));
    album.add("the start, where replies are heard", news(&scene(game("")), None, Hearing::Addressed, words));
    album.add("the start, where all is heard", news(&scene(game("")), None, Hearing::Everything, words));
    album.add("in place", in_place(&scene(game("e2e4 e7e5 g1f3")), Hearing::Nothing, words));
    let several = Scene { has_next: true, ..scene(game_on(&timed("3d"), "d2d4 d7d5")) };
    album.add("with other games going on", again(&several, Hearing::Nothing, words));

    let mut chosen = scene(game("g1f3"));
    let (theme, orientation) = (Some("green".to_owned()), Orientation::WhiteBelow);
    chosen.preferences[Black] = Preferences { theme, orientation, pings: false, ..text_mode() };
    album.add("every setting changed", news(&chosen, Some(WHITE), Hearing::Nothing, words));
    album.add(
        "without files or cards",
        again(&scene(game("e2e4")), Hearing::Nothing, words).without_file().without_card(),
    );
}

pub fn endings(album: &mut Album, words: Words) {
    let from = |fen: &str, moves: &str| game_on(&from_fen(fen), moves);
    let bare_king = |terms: Terms| Terms { time: terms.time, ..from_fen("4k3/8/8/8/8/8/8/R3K3 w") };
    let perpetual = "g8h7 e8h5 h7g8 h5e8 g8h7 e8h5 h7g8 h5e8";
    let open = || game("e2e4 e7e5");
    let games = [
        ("checkmate", Some(WHITE), game(SCHOLARS_MATE)),
        ("checkmate, rated", Some(BLACK), rated("f2f3 e7e5 g2g4 d8h4")),
        ("stalemate", Some(WHITE), from("7k/8/8/6Q1/8/8/8/1K6 w", "g5g6")),
        ("insufficient material", Some(WHITE), from("4k3/8/8/8/8/8/3r4/4K3 w", "e1d2")),
        ("repetition", Some(BLACK), game("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8")),
        ("perpetual check", Some(WHITE), from("4Q1k1/6p1/8/8/8/8/rr6/7K b", perpetual)),
        ("fifty moves", Some(WHITE), from("8/2r5/4k3/8/8/2K5/8/R7 w - - 99 80", "c3d3")),
        ("resigned", Some(BLACK), resigned(open(), Black)),
        ("resigned and forgotten", None, with_seat(resigned(open(), Black), Black, Seat::Forgotten)),
        ("agreed", Some(BLACK), answered(offered(open(), White, OfferKind::Draw), Answer::Accept)),
        ("out of time", None, timed_out(game_on(&timed("5+0"), "e2e4 e7e5"))),
        ("out of time against a bare king", None, timed_out(game_on(&bare_king(timed("5+0")), "a1a2 e8e7"))),
        ("claimed", Some(BLACK), claimed(open())),
        ("claimed by a bare king", Some(BLACK), claimed(game_on(&bare_king(Terms::default()), "a1a2 e8e7"))),
        ("claimed before both moved", Some(WHITE), claimed(game("e2e4"))),
        ("left", Some(BLACK), resigned(game("e2e4"), Black)),
        ("no first move", None, timed_out(game_on(&timed("5+0"), ""))),
        ("a moderator", None, called_off(open(), Abort::Moderator)),
        ("the channel is gone", None, called_off(open(), Abort::PlaceGone)),
    ];
    for (name, actor, game) in games {
        assert!(!game.play.is_ongoing(), "{name}");
        album.add(name, news(&scene(game), actor, Hearing::Nothing, words));
    }
}
