//! Finding an opponent, and leaving one for a while.

use crate::bot::delivery::Hearing;
use crate::bot::i18n::Words;
use crate::bot::people::views::{accounts, holiday, lobby as view};
use crate::bot::play::views::{board, challenge as challenges};
use crate::bot::views::parts::clocks;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::*;
use crate::club::{Page, Prospects, Seek};
use crate::model::people::{Holiday, Strength};
use crate::model::play::{Challenge, Ground, Range, Terms};
use crate::model::tests::{BLACK, NOW, ONLOOKER, challenge, game, game_on, later, timed};
use crate::model::{Chat, MessageId, Venue};
use crate::rules::{ByColor, Color};

pub fn holidays(album: &mut Album, words: Words) {
    let away = Holiday::default().begun(7, NOW.date).unwrap();
    let until = away.until().unwrap();
    album.add("not away", holiday::status(Holiday::default(), NOW.date, words));
    album.add("away", holiday::status(away, NOW.date, words));
    album.add("back", holiday::back(away.ended(later(86_400).date), NOW.date, words));
    let mut slow = game_on(&timed("3d"), "e2e4");
    album.add("the opponent is told", holiday::to_opponent(&scene(slow.clone()), Color::Black, until, words));
    album.add("over", clocks::nudge(&scene(slow.clone()), "away-resumed", words));
    album.add("over, with no clock", clocks::nudge(&scene(game("e2e4")), "away-resumed.untimed", words));
    slow.mind_holidays(ByColor::new(None, Some(until)), NOW);
    album.add("a board", board::news(&scene(slow), None, Hearing::Nothing, words));
}

pub fn lobby(album: &mut Album, words: Words) {
    let rating = Some(Strength { points: 1500, is_provisional: true });
    let plain =
        Challenge { takes_any_start: true, terms: timed("10+5"), message: Some(MessageId(5)), ..challenge(None) };
    let choosy = Challenge {
        id: crate::model::ChallengeId(8),
        color: Some(Color::Black),
        range: Some(Range::around(1500, 200)),
        terms: Terms { ground: Ground::Lichess, ..timed("3d") },
        ..challenge(None)
    };
    album.add("the panel", view::panel(true, words));
    album.add("the panel, without sites", view::panel(false, words));
    album.add("nobody waits", view::offer(&Prospects::default(), words));
    let message = challenges::invitation(&choosy, rating, Venue::Here, room(None), NOW, [words; 2]);
    album.add("a challenge that pings", view::calling(message, &[BLACK, ONLOOKER], words));
    let own = vec![plain.clone()];
    let items = Vec::from([plain, choosy].map(|challenge| Seek { challenge, rating }));
    let prospects = Prospects { acceptable: items, own };
    album.add("two wait, and the reader too", view::offer(&prospects, words));
    let items = prospects.acceptable;
    album.add("the list", view::waiting(&Page { number: 0, items, has_more: true }, Chat::Server, words));
    album.add(
        "an empty list",
        view::waiting(&Page { number: 0, items: Vec::new(), has_more: false }, Chat::Server, words),
    );
    album.add("pings on", view::pings(true, words));
    album.add("pings off", view::pings(false, words));
    album.add("the sites", accounts::sites(&[], words));
}
