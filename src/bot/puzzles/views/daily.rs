//! The daily puzzle's post, and its settings.

use super::puzzle;
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Room, Row, Style, lines};
use crate::bot::i18n::{Words, say, spoken};
use crate::bot::puzzles::buttons::PuzzleButton;
use crate::bot::views::parts::{diagram, markup, names};
use crate::model::puzzles::{Daily, DailyLevel, DailyPlan, FirstSolver, Past, Post};
use crate::model::time::Hour;
use crate::model::{ChannelId, DailyId, Permission, ServerId};

/// The settings list this many plans of other channels.
const MOST_LISTED: usize = 12;

pub fn post(daily: DailyId, post: &Post, words: Words) -> Message {
    let Post { number, puzzle, .. } = post;
    let setting = puzzle.line.plies().next();
    let position = puzzle.line.position_after(1);
    let picture = diagram::picture(position, setting, puzzle.side());
    let played = setting.map(|ply| say!(words, "daily-played", move = spoken::san(ply.before, ply.mv, words)));
    let parts = [
        lines([played.unwrap_or_default(), puzzle::fen(position, words)]),
        solvers(post, words),
        post.previous.as_ref().map(|past| solution(past, post.place.server, words)).unwrap_or_default(),
    ];
    let card = Card {
        title: puzzle::task(puzzle.side(), puzzle.mate_in(1), words),
        text: parts.join("\n\n").trim_end().to_owned(),
        footer: say!(words, "daily-footer"),
        ..Card::default()
    };
    let heading = [say!(words, "daily", number = *number), level(post.level, words)];
    let heading = markup::dotted(heading.into_iter().chain(post.ping.map(markup::role)));
    let solve = PuzzleButton::SolveDaily { daily, number: *number };
    let solve = solve.labelled(say!(words, "button-solve")).style(Style::Primary);
    let message = Message::public(heading).with_row(Row::Buttons(vec![solve]));
    Message { card: Some(card), file: Some(diagram::attach(picture, words)), role_ping: post.ping, ..message }
}

fn solvers(Post { solvers, firsts, .. }: &Post, words: Words) -> String {
    let count = say!(words, "daily-solvers", count = *solvers);
    if firsts.is_empty() {
        return count;
    }
    let row = |(first, place): (&FirstSolver, usize)| match &first.person {
        Some((_, name)) => {
            let streak = say!(words, "daily-streak", streak = first.streak);
            format!("{} {} · {streak}", names::place(place), markup::quoted(name))
        }
        None => format!("{} {}", names::place(place), markup::quoted(&say!(words, "anonymous"))),
    };
    lines([format!("{count} {}", say!(words, "daily-firsts"))].into_iter().chain(firsts.iter().zip(1..).map(row)))
}

fn solution(past: &Past, server: ServerId, words: Words) -> String {
    let moves = puzzle::solution(&past.puzzle.line, words);
    let link = markup::message(server, past.channel, past.message);
    let found = say!(words, "daily-previous", moves = moves, count = past.solvers);
    lines([format!("{found} {link}"), puzzle::themes(&past.puzzle, words)])
}

fn level(level: DailyLevel, words: Words) -> String {
    match level {
        DailyLevel::Easy => say!(words, "choice-easy"),
        DailyLevel::Medium => say!(words, "choice-medium"),
        DailyLevel::Hard => say!(words, "choice-hard"),
    }
}

/// An overview shows one channel's daily puzzle among all the `plans` of its server.
#[derive(Clone, Copy)]
pub struct Overview<'a> {
    pub daily: &'a Daily,
    pub channel: ChannelId,
    /// The channel is known as a room if the asker is there.
    pub room: Option<Room>,
    pub may_post_now: bool,
    pub plans: &'a [DailyPlan],
}

pub fn settings(overview: &Overview, words: Words) -> Message {
    let others = other_plans(overview, words);
    let Some(plan) = &overview.daily.plan else {
        return Message::private(lines([say!(words, "daily-off", place = markup::channel(overview.channel)), others]));
    };
    let missing = match overview.room {
        None if plan.was_refused => vec![Permission::ViewChannel, Permission::SendMessages],
        room => room.map(Room::missing_to_post).unwrap_or_default(),
    };
    let warning =
        (!missing.is_empty()).then(|| say!(words, "daily-refused", permissions = names::permissions(&missing, words)));
    let place = markup::channel(plan.channel);
    let zone = markup::literal(&plan.hour.zone.0);
    let next = markup::day_and_time(plan.next);
    let (least, most) = plan.level.ratings().into_inner();
    let text = lines([
        say!(words, "daily-on", place = place, at = time(&plan.hour), zone = zone, next = next),
        say!(words, "daily-level", level = level(plan.level, words), least = least, most = most),
        plan.ping.map(|role| say!(words, "daily-ping", role = markup::role(role))).unwrap_or_default(),
        warning.unwrap_or_default(),
        others,
    ]);
    let daily = overview.daily.id;
    let now = PuzzleButton::PostDaily { daily }.labelled(say!(words, "button-post-now")).style(Style::Primary);
    let buttons = [
        overview.may_post_now.then_some(now),
        plan.ping.map(|_| PuzzleButton::StopPinging { daily }.labelled(say!(words, "button-stop-pinging"))),
        Some(PuzzleButton::StopDaily { daily }.labelled(say!(words, "button-stop"))),
    ];
    Message::private(text).with_row(Row::Buttons(buttons.into_iter().flatten().collect()))
}

fn other_plans(overview: &Overview, words: Words) -> String {
    let row = |DailyPlan { channel, hour, level: own, .. }: &DailyPlan| {
        let zone = markup::literal(&hour.zone.0);
        format!("- {} · {} ({zone}) · {}", markup::channel(*channel), time(hour), level(*own, words))
    };
    let mut others = overview.plans.iter().filter(|plan| plan.channel != overview.channel).map(row);
    let listed = lines(others.by_ref().take(MOST_LISTED));
    let more = others.next().map(|_| "- …".to_owned()).unwrap_or_default();
    if listed.is_empty() { listed } else { lines([format!("\n{}", say!(words, "daily-others")), listed, more]) }
}

fn time(Hour { minutes, .. }: &Hour) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}
