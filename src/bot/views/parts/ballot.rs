//! How people voted, as a list and as arrows.

use super::diagram;
use crate::bot::delivery::lines;
use crate::bot::i18n::{Words, say, spoken};
use crate::model::{Ballot, Choice};
use crate::render::{Arrow, ArrowKind};
use crate::rules::Position;

const LISTED: usize = 8;
/// An arrow's width, in percent of the usual, runs from the first for next to no votes to the second for the most.
const WIDTHS: (u64, u64) = (40, 170);

/// A move is not marked as check or mate while that could be news.
pub fn name(choice: &Choice, position: &Position, words: Words) -> String {
    match choice {
        Choice::Move(_) => choice.to_move(position).map(|mv| spoken::unmarked(position, mv, words)).unwrap_or_default(),
        Choice::Draw => say!(words, "vote-choice-draw"),
        Choice::Resign => say!(words, "vote-choice-resign"),
    }
}

/// Lists the choices of a vote that is over.
pub fn list(ballot: &Ballot, position: &Position, words: Words) -> String {
    let ranked = ballot.ranked();
    let voters = f64::from(ballot.voters());
    let line = |&(choice, count): &(&Choice, u32)| {
        let percent = (100.0 * f64::from(count) / voters).round();
        let marked = choice.to_move(position).map(|mv| spoken::san(position, mv, words));
        let choice = marked.unwrap_or_else(|| name(choice, position, words));
        say!(words, "vote-line", choice = choice, count = count, percent = percent)
    };
    let more = ranked.len().checked_sub(LISTED).filter(|&more| more > 0);
    lines(ranked.iter().take(LISTED).map(line).chain(more.map(|more| say!(words, "vote-more", count = more))))
}

/// Draws arrows for so many of the leading moves, thicker for more votes. Thin ones lie on top, and only the first is
/// green.
pub fn arrows(ballot: &Ballot, position: &Position, most: usize) -> Vec<Arrow> {
    let moves = ballot.moves(position);
    let top = u64::from(moves.first().map_or(1, |&(_, count)| count.max(1)));
    let arrow = |(place, (mv, count)): (usize, (_, u32))| Arrow {
        width: (WIDTHS.0 + (WIDTHS.1 - WIDTHS.0) * u64::from(count) / top) as u8,
        ..diagram::arrow(mv, if place == 0 { ArrowKind::Good } else { ArrowKind::Plain })
    };
    moves.into_iter().take(most).enumerate().map(arrow).collect()
}
