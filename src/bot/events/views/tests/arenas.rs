//! Arenas.

use super::tournaments::shown;
use crate::bot::delivery::limits;
use crate::bot::events::views as view;
use crate::bot::i18n::Words;
use crate::bot::views::tests::album::Album;
use crate::club::TournamentOrder;
use crate::model::UserId;
use crate::model::events::tests::{better_seed_wins, entered, open_threads, plan, started};
use crate::model::events::{Bulletin, Format, Tournament};
use crate::model::play::{Outcome, Player, Seat};
use crate::model::tests::{NOW, later, player};
use crate::rules::Color;

/// Plays all games that are paired at this second, and leaves those of the next wave going on.
fn play(arena: &mut Tournament, second: u64) {
    arena.run_arena(later(second));
    for (game, pairing) in open_threads(arena) {
        arena.note_outcome(game, better_seed_wins(&pairing), later(second));
    }
    arena.take_bouts();
    arena.run_arena(later(second + 5));
    open_threads(arena);
}

pub fn arenas(album: &mut Album, words: Words) {
    let show = |arena: &Tournament, bulletin| view::bulletin(&shown(arena), bulletin, words);
    let mut arena = entered(plan(Format::Arena, "3+2"), 5);
    album.add("before the start", show(&arena, Bulletin::Card));
    arena.start(NOW).unwrap();
    arena.run_arena(NOW);
    album.add("waiting for tables", show(&arena, Bulletin::Card));
    album.add("my game waits", view::own_games(&arena, 0, words));
    album.add("no game to export", view::export(&arena, None, String::new(), words));
    play(&mut arena, 0);
    play(&mut arena, 60);
    arena.pause(UserId(2)).unwrap();
    album.add("in play", show(&arena, Bulletin::Card));
    album.add("standings", view::standings(&shown(&arena), 0, words));
    album.add("my game", view::own_games(&arena, 0, words));
    album.add("joined", view::done(&shown(&arena), TournamentOrder::Join, UserId(1), words));
    album.add("paused", view::done(&shown(&arena), TournamentOrder::Pause, UserId(2), words));
    album.add("a missed game", show(&arena, Bulletin::Withdrawal(1)));
    arena.run_arena(later(3600));
    album.add("the podium", show(&arena, Bulletin::Podium));
    album.add("the card while the last games go on", show(&arena, Bulletin::Card));
    for (title, outcome) in [
        ("a podium with room for all", Outcome::Agreed),
        ("nothing but a forfeit", Outcome::Forfeited { side: Color::White, has_left: false }),
    ] {
        let mut pair = started(plan(Format::Arena, "3+2"), 2);
        pair.run_arena(NOW);
        open_threads(&mut pair).into_iter().for_each(|(game, _)| pair.note_outcome(game, outcome, NOW));
        pair.take_bouts();
        pair.run_arena(later(3600));
        album.add(title, show(&pair, if pair.has_placings() { Bulletin::Podium } else { Bulletin::Card }));
    }
    album.add("export", view::export(&arena, None, "1. e4 *".to_owned(), words));
}

#[test]
fn the_largest_arena_with_the_longest_names_fits() {
    let mut arena = started(plan(Format::Arena, "3+2"), 256);
    play(&mut arena, 0);
    for (id, entrant) in (1 << 60..).zip(&mut arena.entrants) {
        entrant.seat = Seat::Person(Player { name: "_".repeat(32), ..player(UserId(id)) });
    }
    let mut over = arena.clone();
    over.run_arena(later(3600));
    for words in Words::all() {
        let card = view::bulletin(&shown(&arena), Bulletin::Card, words);
        let podium = view::bulletin(&shown(&over), Bulletin::Podium, words);
        for message in [card, podium, view::standings(&shown(&arena), 0, words)] {
            let (fitted, breaches) = limits::check(&message);
            assert_eq!((fitted.card, breaches), (message.card, Vec::new()));
        }
    }
}
