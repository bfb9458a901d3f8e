//! A game on Lichess, from its challenge to each of its ends.

use crate::bot::delivery::Hearing;
use crate::bot::i18n::Words;
use crate::bot::play::views::{board, challenge as view, lichess};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{room, scene};
use crate::model::Venue;
use crate::model::play::{Abort, Arrangement, Challenge, Game, Ground, Homecoming, Outcome, Terms};
use crate::model::tests::{BLACK, NOW, challenge, game, game_on, later, timed};
use crate::rules::{ByColor, Color};

pub fn on_lichess(album: &mut Album, words: Words) {
    let invite = |terms| {
        view::invitation(&Challenge { terms, ..challenge(Some(BLACK)) }, None, Venue::Here, room(None), NOW, [words; 2])
    };
    let mut here = invite(timed("3+2"));
    lichess::suggest(&mut here, [words; 2]);
    album.add("suggested", here);
    let terms = Terms { ground: Ground::Lichess, ..timed("3+2") };
    album.add("the challenge", invite(terms.clone()));

    let mut show =
        |name: &str, game: &Game| album.add(name, board::news(&scene(game.clone()), None, Hearing::Nothing, words));
    let mut open = game_on(&terms, "");
    open.note_delay();
    show("delayed", &open);
    let accounts = ByColor::new("_ann_".parse().unwrap(), "Bob".parse().unwrap());
    open.arrange(Arrangement { id: "q7ZvsdUF".parse().unwrap(), accounts, expires: later(900).date, has_begun: false });
    show("arranged", &open);
    let played = [Some(Color::Black), None].map(|winner| {
        let history = game("e2e4 e7e5").play.history.clone();
        Ok(Homecoming { history, time_left: Vec::new(), outcome: Outcome::Reported { winner } })
    });
    let aborts = [Abort::Unarranged, Abort::Lapsed, Abort::ByLichess, Abort::Mismatch, Abort::Left(Color::Black)];
    for end in played.into_iter().chain(aborts.map(Err)) {
        let mut over = open.clone();
        over.come_home(end, NOW);
        show(&format!("{:?}", over.play.outcome().unwrap()), &over);
    }
}
