//! What goes into a tournament's picture: a crosstable, or a knockout's bracket.

use super::round::knockout_stage;
use crate::bot::delivery::{Body, File};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::names;
use crate::model::events::{Cell, Format, Match, Placing, Points, Tournament};
use crate::render::{Chart, Contender, Mark, Shade, TableRow};

/// More rounds of a bracket than these would be too small on a phone.
const BRACKET_ROUNDS: usize = 4;

/// Returns how many pictures a knockout's present state takes.
pub fn sections(tournament: &Tournament) -> usize {
    let length = tournament.length.unwrap_or(0);
    let begun = tournament.rounds.len();
    let is_early = tournament.format == Format::Knockout && begun > 0 && length.saturating_sub(begun) >= BRACKET_ROUNDS;
    if is_early { 1 << (length - BRACKET_ROUNDS) } else { 1 }
}

/// `all` are the standings, and `shown` those of this page.
pub fn picture(
    tournament: &Tournament,
    all: &[Placing],
    shown: &[&Placing],
    page: usize,
    words: Words,
) -> Option<File> {
    tournament.rounds.first()?;
    let (chart, alt) = match tournament.format {
        Format::Arena => return None,
        Format::Knockout => (bracket(tournament, page, words), say!(words, "alt-bracket")),
        Format::Swiss | Format::RoundRobin | Format::TeamMatch => {
            (crosstable(tournament, all, shown, words), say!(words, "alt-crosstable"))
        }
    };
    Some(File { name: "tournament.png".to_owned(), body: Body::Chart(chart), alt, substitute: String::new() })
}

/// A Swiss has a column for each round, and a round robin one for each opponent.
fn crosstable(tournament: &Tournament, all: &[Placing], shown: &[&Placing], words: Words) -> Chart {
    let table = tournament.crosstable();
    let is_swiss = tournament.format == Format::Swiss;
    let line_of = |player: usize| all.iter().take_while(|it| it.player != player).count() + 1;
    let row = |&&Placing { player, points, .. }: &&Placing| {
        let cells = table.0[player].iter().copied();
        let against = |other: &Placing| {
            let mut games = cells.clone().filter(|cell| cell.opponent() == Some(other.player));
            match (games.next(), games.next()) {
                _ if other.player == player => Mark { shade: Shade::Own, ..Mark::default() },
                (Some(first), Some(second)) => total(first, second),
                (cell, _) => cell.map(mark).unwrap_or_default(),
            }
        };
        let with_opponent = |cell: Cell| Mark { opponent: cell.opponent().map(line_of), ..mark(cell) };
        TableRow {
            number: line_of(player),
            name: names::plain(tournament.seat(player), words),
            points: points.to_string(),
            marks: if is_swiss {
                cells.clone().map(with_opponent).collect()
            } else {
                all.iter().map(against).collect()
            },
        }
    };
    Chart::Crosstable { points: say!(words, "crosstable-points"), rows: shown.iter().map(row).collect() }
}

fn mark(cell: Cell) -> Mark {
    let (text, shade) = match cell {
        Cell::Played { points: Points::WIN, .. } => ("1", Shade::Win),
        Cell::Played { points: Points::DRAW, .. } => ("½", Shade::Draw),
        Cell::Played { .. } => ("0", Shade::Loss),
        Cell::Forfeit { is_won: true, .. } | Cell::Bye => ("+", Shade::Win),
        Cell::Forfeit { is_won: false, .. } => ("−", Shade::Loss),
        Cell::Undecided { .. } => ("…", Shade::Empty),
        Cell::Unpaired => ("", Shade::Empty),
    };
    Mark { text, shade, opponent: None }
}

/// Adds up the two games of a double round robin, once both are over.
fn total(first: Cell, second: Cell) -> Mark {
    let (text, shade) = match (first, second) {
        (Cell::Undecided { .. }, only) | (only, Cell::Undecided { .. }) => return mark(only),
        _ => match first.points().0 + second.points().0 {
            0 => ("0", Shade::Loss),
            1 => ("½", Shade::Loss),
            2 => ("1", Shade::Draw),
            3 => ("1½", Shade::Win),
            _ => ("2", Shade::Win),
        },
    };
    Mark { text, shade, opponent: None }
}

/// Draws the last rounds or, until those have begun, one section of the first.
fn bracket(tournament: &Tournament, page: usize, words: Words) -> Chart {
    let all = tournament.bracket();
    let sections = sections(tournament);
    let first = if sections > 1 { 0 } else { all.len().saturating_sub(BRACKET_ROUNDS) };
    let column = |(index, matches): (usize, &Vec<Match>)| {
        let pairings = tournament.rounds.get(index).map_or(&[][..], |round| &round.pairings);
        let contender = |player: usize, it: &Match| {
            let own =
                pairings.iter().filter_map(|game| Some(Cell::of(Some(game.result()?), game.color_of(player)?, player)));
            let name = names::plain(tournament.seat(player), words);
            let is_out = tournament.exit_of(player, &all).is_some_and(|exit| exit <= index);
            // A walkover leads to the next round, but makes no champion.
            let is_empty_win = index + 1 == all.len() && pairings.iter().any(|game| game.claimant() == Some(player));
            Contender {
                seed: player + 1,
                name,
                results: own.map(|cell| mark(cell).text).collect(),
                is_out,
                is_through: it.winner == Some(player) && !is_out && !is_empty_win,
            }
        };
        let section = matches.chunks((matches.len() / sections).max(1)).nth(page % sections).unwrap_or_default();
        let boxes = section.iter().map(|it| it.players.map(|player| player.map(|player| contender(player, it))));
        let name = knockout_stage(index, all.len(), words).unwrap_or_else(|| say!(words, "round", round = index + 1));
        (name, boxes.collect())
    };
    Chart::Bracket { rounds: all.iter().enumerate().skip(first).take(BRACKET_ROUNDS).map(column).collect() }
}
