//! The daily puzzle.

use crate::bot::i18n::Words;
use crate::bot::puzzles::views::daily::{self, Overview};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::room;
use crate::model::puzzles::{Daily, DailyLevel, DailyPlan, Puzzle};
use crate::model::tests::{BLACK, NOW, ONLOOKER, PLACE, WHITE, player};
use crate::model::time::{Hour, Zone};
use crate::model::{ChannelId, DailyId, MessageId, RoleId};

pub fn dailies(album: &mut Album, words: Words) {
    let blank = Daily::new(PLACE.server, DailyId(PLACE.channel.0));
    let off = Overview { daily: &blank, channel: PLACE.channel, room: None, may_post_now: false, plans: &[] };
    album.add("off", daily::settings(&off, words));
    let mut plain = blank.clone();
    plain.set(PLACE.channel, Hour::default(), NOW.date);
    let on = Overview { daily: &plain, room: Some(room(None)), may_post_now: true, ..off };
    album.add("on", daily::settings(&on, words));
    let muted = Overview { room: Some(room(Some(0))), may_post_now: false, ..on };
    album.add("without permissions", daily::settings(&muted, words));

    let mut loud = blank.clone();
    let plan = loud.set(PLACE.channel, Hour::default(), NOW.date);
    plan.level = DailyLevel::Hard;
    plan.ping = Some(RoleId(7));
    let hour = Hour { minutes: 1170, zone: Zone::read("America/Argentina/Buenos_Aires").unwrap() };
    let other = |number| DailyPlan { channel: ChannelId(u64::MAX - number), hour: hour.clone(), ..plan.clone() };
    let plans = Vec::from_iter((0..20).map(other));
    album.add("off, with others", daily::settings(&Overview { plans: &plans[..2], ..off }, words));
    album.add("with a ping, among many", daily::settings(&Overview { daily: &loud, plans: &plans, ..on }, words));

    let rows = [
        ["ladder", "8/7k/R7/1R6/8/8/8/K7 b", "h7g7 b5b7 g7g8 a6a8", "900"],
        ["fork", "r3k3/7p/8/3N4/8/8/7P/4K3 b", "h7h6 d5c7 e8d7 c7a8", "800"],
    ];
    for row in rows {
        plain.advance(Puzzle::read(row).ok(), NOW.date);
        let post = plain.latest.as_mut().unwrap();
        album.add(row[0], daily::post(plain.id, post, words));
        post.solvers = 3;
        post.message = Some(MessageId(1));
    }
    loud.advance(Puzzle::read(rows[1]).ok(), NOW.date);
    let post = loud.latest.as_mut().unwrap();
    post.solvers = 4;
    for (user, streak) in [(WHITE, 12), (BLACK, 3), (ONLOOKER, 1)] {
        post.name_solver(&player(user), streak);
    }
    post.forget(BLACK);
    album.add("with a ping and first solvers", daily::post(loud.id, post, words));
}
