//! A moderator's report on one player.

use std::time::Duration;

use crate::bot::delivery::{Card, Message, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::club::report::{Report, Showing};
use crate::model::people::rated_as;
use crate::model::play::Game;
use crate::notation::pgn::Score;

/// Move times are compared at no more of the player's time controls.
const MOST_CONTROLS: usize = 3;

pub fn progress(done: usize, count: usize, words: Words) -> Message {
    let bar = "▰".repeat(done) + &"▱".repeat(count.saturating_sub(done));
    Message::private(lines([say!(words, "report-progress", number = done + 1, count = count), bar]))
}

pub fn report(Report { user, rating, own: games, others, unreviewed }: &Report, words: Words) -> Message {
    let player = markup::mention(*user);
    let Some((rating, variant)) = *rating else { return Message::private(say!(words, "report.none", player = player)) };
    let rating = names::with_variant(format!("**{}**", names::strength(rating)), rated_as(variant), words);
    let rating = say!(words, "report-rating", player = &player, rating = rating);
    let own = Vec::from_iter(games.iter().map(|(_, showing)| showing.clone()));
    let ratings = || others.iter().map(|showing| showing.rating);
    let who = match ratings().min().zip(ratings().max()) {
        Some((low, high)) if low == high => say!(words, "report-others", ratings = low.to_string()),
        Some((low, high)) => say!(words, "report-others", ratings = format!("{low}–{high}")),
        None => say!(words, "report-others.none"),
    };
    let compare = |heading: String, describe: &dyn Fn(&[Showing]) -> Option<String>| {
        let theirs = describe(others).unwrap_or_else(|| "–".to_owned());
        Some(format!(
            "**{heading}**\n{player}: {}\n{}",
            describe(&own)?,
            say!(words, "report-others.row", value = theirs)
        ))
    };
    let mut controls = Vec::new();
    for control in own.iter().filter(|showing| !showing.times.is_empty()).filter_map(|showing| showing.control) {
        if !controls.contains(&control) && controls.len() < MOST_CONTROLS {
            controls.push(control);
        }
    }
    let paces = controls.into_iter().filter_map(|control| {
        compare(say!(words, "report-times", control = control.to_string()), &|all| {
            pace(all.iter().filter(|showing| showing.control == Some(control)), words)
        })
    });
    let sections = [lines([say!(words, "report.caution"), rating, who])]
        .into_iter()
        .chain(compare(say!(words, "report-accuracy"), &|all| accuracy(all, words)))
        .chain(paces)
        .chain([lines(games.iter().map(|(game, showing)| row(game, showing, words)))])
        .chain((!unreviewed.is_empty()).then(|| say!(words, "report.unfinished")));
    let text = Vec::from_iter(sections).join("\n\n");
    let card = Card { text, footer: say!(words, "report.legend"), ..Card::default() };
    Message { card: Some(card), ..Message::private(say!(words, "report", player = player)) }
}

fn row(game: &Game, showing: &Showing, words: Words) -> String {
    let result = match game.play.score() {
        Score::Win(winner) if winner == showing.side => "games-won",
        Score::Win(_) => "games-lost",
        Score::Draw | Score::Unfinished => "games-drawn",
    };
    let against = say!(words, "games-against", opponent = names::seat(&game.seats[!showing.side], words));
    let heading = [
        Some(format!("`{}` {} {against}", game.id, names::disc(showing.side))),
        Some(say!(words, result)),
        showing.control.map(|control| control.to_string()),
    ];
    let figures = [
        Some(say!(words, "report-moves", count = showing.moves)),
        showing.accuracy.map(|percent| say!(words, "report-accuracy.game", percent = percent.round())),
        pace([showing].into_iter(), words),
    ];
    lines([heading, figures].map(markup::dotted))
}

/// Each game weighs as much as it has moves, so that a miniature does not make the figure.
fn accuracy(showings: &[Showing], words: Words) -> Option<String> {
    let known = Vec::from_iter(showings.iter().filter_map(|it| Some((it.accuracy?, it.moves as f32))));
    let moves: f32 = known.iter().map(|(_, moves)| moves).sum();
    let percent = known.iter().map(|(accuracy, moves)| accuracy * moves).sum::<f32>() / moves;
    known.first().map(|_| say!(words, "report-accuracy.mean", percent = percent.round(), count = known.len()))
}

/// Gives the median time of a move, and the range of the middle half, which shows how even the pace is.
fn pace<'a>(showings: impl Iterator<Item = &'a Showing>, words: Words) -> Option<String> {
    let mut times = Vec::from_iter(showings.flat_map(|showing| showing.times.iter().copied()));
    times.sort_unstable();
    let quartile = |which: usize| Some((*times.get(times.len() * which / 4)? + Duration::from_millis(500)).as_secs());
    Some(say!(words, "report-times.pace", median = quartile(2)?, low = quartile(1)?, high = quartile(3)?))
}
