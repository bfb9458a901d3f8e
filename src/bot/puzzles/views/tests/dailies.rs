//! The daily puzzle.

use crate::bot::i18n::Words;
use crate::bot::puzzles::views::daily;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::room;
use crate::model::MessageId;
use crate::model::puzzles::{Daily, Puzzle};
use crate::model::tests::{NOW, PLACE};
use crate::model::time::Hour;

pub fn dailies(album: &mut Album, words: Words) {
    let mut plan = Daily::new(PLACE.server);
    album.add("off", daily::settings(&plan, false, None, words));
    plan.set(PLACE.channel, Hour::default(), NOW.date);
    album.add("on", daily::settings(&plan, true, Some(room(None)), words));
    album.add("without permissions", daily::settings(&plan, false, Some(room(Some(0))), words));
    let rows = [
        ["ladder", "8/7k/R7/1R6/8/8/8/K7 b", "h7g7 b5b7 g7g8 a6a8", "900"],
        ["fork", "r3k3/7p/8/3N4/8/8/7P/4K3 b", "h7h6 d5c7 e8d7 c7a8", "800"],
    ];
    for row in rows {
        plan.advance(Puzzle::read(row).ok(), NOW.date);
        let post = plan.latest.as_mut().unwrap();
        album.add(row[0], daily::post(post, words));
        post.solvers = 3;
        post.message = Some(MessageId(1));
    }
}
