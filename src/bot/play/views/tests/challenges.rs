//! What one person asks of another, and the answers.

use crate::bot::i18n::Words;
use crate::bot::people::views::settings;
use crate::bot::play::views::{challenge as view, offer};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::*;
use crate::model::play::{Answer, Challenge, NewGame, OfferKind, Player, Terms};
use crate::model::tests::{BLACK, NOW, WHITE, challenge, edited, from_fen, game, player, timed};
use crate::model::time::VoteTime;
use crate::model::{ChannelId, GameId, Venue};
use crate::rules::{Color, Variant};

pub fn challenges(album: &mut Album, words: Words) {
    let named = || challenge(Some(BLACK));
    let on = |terms: Terms| Challenge { terms, ..named() };
    let rematch = Challenge { rematch_of: Some(GameId(1)), color: Some(Color::Black), ..on(timed("3d")) };
    let shuffled = from_fen("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w");
    let challenger = Player { name: "*@everyone* [a](b)".to_owned(), ..player(WHITE) };
    let mended = |terms| Challenge { dropped_castling: true, ..on(terms) };
    let ending = from_fen("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w");
    let without_queen = from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq").start;
    let cases = [
        ("named", named(), Venue::Here),
        ("open, from a name with markup", Challenge { challenger, ..challenge(None) }, Venue::Here),
        ("rated, in a thread", on(Terms { is_rated: true, ..timed("10+5") }), Venue::ThreadByChoice),
        ("a rematch, in a busy channel", rematch, Venue::ThreadAsBusy),
        (
            "with odds, and a time for each",
            Challenge {
                color: Some(Color::White),
                ..on(Terms { black_time: timed("10+5").time, start: without_queen, ..timed("2+0") })
            },
            Venue::Here,
        ),
        ("to a vote game", on(Terms { vote_time: Some(VoteTime(90)), ..Terms::default() }), Venue::Here),
        ("from a position", on(from_fen("4k3/8/8/8/8/8/8/R3K3 b")), Venue::Here),
        ("with castling dropped", mended(ending.clone()), Venue::Here),
        ("with castling dropped, in Chess960", mended(Terms { variant: Variant::Chess960, ..ending }), Venue::Here),
        ("Chess960", on(Terms { variant: Variant::Chess960, time: timed("1+0").time, ..shuffled }), Venue::Here),
    ];
    for (name, challenge, venue) in cases {
        album.add(name, view::invitation(&challenge, None, venue, room(None), NOW, [words; 2]));
    }
    let (both, closed) = ([words, Words::of("cs")], room(Some(0)));
    album.add("in two languages", view::invitation(&named(), None, Venue::Here, room(None), NOW, both));
    album.add("without permissions", view::invitation(&named(), None, Venue::Here, closed, NOW, [words; 2]));

    let elsewhere = edited(&game(""), |parts| parts.place.channel = ChannelId(21));
    album.add("overtaken", view::overtaken(&named(), words));
    album.add("accepted", view::accepted(named().place, Color::White, &game(""), words));
    album.add("accepted, in a thread", view::accepted(named().place, Color::White, &elsewhere, words));
    album.add("declined", view::declined(&named(), &player(BLACK), words));
    album.add("cancelled", view::declined(&named(), &player(WHITE), words));
    album.add("cancelled by a moderator", view::declined(&named(), &player(crate::model::tests::ONLOOKER), words));
    album.add("expired", view::expired(&named(), words));
    album.add("withdrawn", view::withdrawn(words));
    let (seats, terms) = (named().seats(&player(BLACK), Color::Black), named().terms);
    let agreed =
        NewGame { id: Some(GameId(12)), challenge: Some(named()), ..NewGame::new(seats, terms, String::new()) };
    album.add("its thread was given up", view::no_thread(&agreed, words));
    album.add_text("a thread's name", &view::thread_name(&agreed, words));
}

pub fn offers(album: &mut Album, words: Words) {
    for kind in [OfferKind::Draw, OfferKind::Takeback] {
        let (game, made) = offered(game("e2e4 e7e5 d1h5"), Color::White, kind);
        album.add(&format!("{kind:?}"), offer::question(&game, made, words));
        for answer in [Answer::Accept, Answer::Decline] {
            let game = answered((game.clone(), made), answer);
            album.add(&format!("{kind:?}, {answer:?}"), offer::closed(&game, made, Some(answer), words));
        }
        album.add(&format!("{kind:?}, lapsed"), offer::closed(&game, made, None, words));
    }
    album.add("resigning", offer::resign_question(&game("e2e4 e7e5"), words));
    album.add("resigning before both moved", offer::resign_question(&game(""), words));
    album.add("being forgotten", settings::forget_question(WHITE, words));
}
