//! The names of the main openings, from the lines in `assets/openings.tsv`.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::notation::typed::{self, Dialect};
use crate::rules::{History, Move, Position};

const LINES: &str = include_str!("../../../assets/openings.tsv");
/// The search goes this far into a game: the longest line, and some room for a roundabout way to it.
const MAX_PLIES: usize = 20;

/// A faulty line is left out. The tests see that there is none.
pub static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| rows().filter_map(Opening::parse).collect());

#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// The code is that of the Encyclopaedia of Chess Openings, such as `C50`.
    pub eco: &'static str,
    /// The name is in English, for PGN.
    pub name: &'static str,
    /// The Fluent message with this id names the opening to players.
    pub message: &'static str,
    position: Position,
}

fn rows() -> impl Iterator<Item = &'static str> {
    LINES.lines().skip(1)
}

impl Opening {
    fn parse(row: &'static str) -> Option<Opening> {
        let (eco, rest) = row.split_once('\t')?;
        let (message, rest) = rest.split_once('\t')?;
        let (name, moves) = rest.split_once('\t')?;
        Some(Opening { eco, name, message, position: *played(moves.split(' '))?.current() })
    }
}

/// Plays moves in SAN from the standard start.
fn played<'a>(moves: impl IntoIterator<Item = &'a str>) -> Option<History> {
    moves.into_iter().try_fold(History::new(Position::standard()), |mut history, text| {
        history.push(typed::read(text, history.current(), &Dialect::default()).ok()?).then_some(history)
    })
}

/// Returns whether an opening's name belongs to this very position.
fn is_named(position: &Position) -> bool {
    OPENINGS.iter().any(|opening| opening.position.repeats(position))
}

/// Draws a move with no engine's help. It has a lot for each named position that it reaches at once or after the
/// reply, which favours the common moves. Where the list ends, any legal move may be drawn.
pub fn move_by_lot(position: &Position, dice: &mut Rng) -> Option<Move> {
    let mut lots = Vec::new();
    for mv in position.legal_moves() {
        let after = position.play_unchecked(mv);
        let replies = after.legal_moves().into_iter().map(|reply| after.play_unchecked(reply));
        lots.extend(replies.chain([after]).filter(is_named).map(|_| mv));
    }
    dice.choice(lots).or_else(|| dice.choice(position.legal_moves().to_vec()))
}

/// Returns the last named position that a game from the standard start passed through, by whatever order of moves.
pub fn opening(history: &History) -> Option<&'static Opening> {
    if !history.start().repeats(&Position::standard()) {
        return None;
    }
    let named = |position: &Position| OPENINGS.iter().find(|opening| opening.position.repeats(position));
    history.plies().take(MAX_PLIES).rev().find_map(|ply| named(ply.after))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;
    use crate::model::play::Terms;
    use crate::model::tests::{from_fen, game, game_on};
    use crate::rules::Variant;

    fn named(moves: &str) -> Option<(&str, &str)> {
        opening(&played(moves.split_whitespace()).unwrap()).map(|opening| (opening.eco, opening.name))
    }

    #[test]
    fn every_line_is_legal_named_and_the_only_one_to_reach_its_position() {
        for row in rows() {
            let own = Opening::parse(row).expect(row);
            let history = played(row.rsplit('\t').next().unwrap().split(' ')).unwrap();
            assert_eq!(opening(&history), Some(&own), "{row}");
            assert_eq!(OPENINGS.iter().filter(|other| other.position.repeats(&own.position)).count(), 1, "{row}");
        }
    }

    #[test]
    fn every_first_move_has_a_name() {
        for mv in Position::standard().legal_moves().to_vec() {
            let mut history = History::new(Position::standard());
            assert!(history.push(mv) && opening(&history).is_some(), "{mv:?}");
        }
    }

    #[test]
    fn the_last_named_position_counts() {
        assert_eq!(named(""), None);
        assert_eq!(named("e4 e5 Nf3 Nc6 Bb5"), Some(("C60", "Ruy Lopez")));
        let long = "e4 e5 Nf3 Nc6 Bc4 h6 a3 a6 b3 b6 c3 d6 d3 g6 g3 h5 h4 a5 a4 f6 Ra2 Ra7 Rh2 Rh7";
        assert_eq!(named(long), Some(("C50", "Italian Game")));
    }

    #[test]
    fn a_transposition_has_the_same_name() {
        assert_eq!(named("Nf3 Nc6 e4 e5 Bb5"), Some(("C60", "Ruy Lopez")));
        assert_eq!(named("c4 e6 d4 d5"), Some(("D30", "Queen's Gambit Declined")));
    }

    #[test]
    fn other_starts_and_chess960_have_no_opening() {
        let after_e4 = from_fen("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
        assert_eq!(game_on(&after_e4, "c7c5").play.opening(), None);
        let shuffled = game_on(&Terms { variant: Variant::Chess960, ..Terms::default() }, "e2e4");
        assert_eq!(shuffled.play.opening(), None);
    }

    #[test]
    fn pgn_names_the_opening() {
        assert!(game("e2e4 c7c5").pgn().contains("[ECO \"B20\"]\n[Opening \"Sicilian Defence\"]\n"));
        assert!(!game("").pgn().contains("ECO"));
    }

    /// Returns the words that tell a name from others, in American spelling.
    fn key_words(name: &str) -> Vec<String> {
        let name = name.replace("Defence", "Defense").replace("Centre", "Center");
        name.split([' ', ':', ',', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    #[test]
    #[ignore = "needs the openings in SACHMAT_TEST_DATA"]
    fn outside_data_has_each_line_under_its_code_and_name() {
        let folder = PathBuf::from(std::env::var_os("SACHMAT_TEST_DATA").expect("SACHMAT_TEST_DATA")).join("openings");
        let files =
            ["a", "b", "c", "d", "e"].map(|it| std::fs::read_to_string(folder.join(format!("{it}.tsv"))).unwrap());
        let mut theirs = Vec::new();
        for row in files.iter().flat_map(|file| file.lines().skip(1)) {
            let [eco, name, moves] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            theirs.push((*played(moves.split(' ').filter(|it| !it.ends_with('.'))).expect(row).current(), eco, name));
        }
        let differs = |ours: &Opening| {
            let found = theirs.iter().find(|(position, ..)| position.repeats(&ours.position));
            let found = found.map(|&(_, eco, name)| (eco, name));
            let agrees = found.is_some_and(|(eco, name)| {
                eco == ours.eco && key_words(ours.name).iter().all(|word| key_words(name).contains(word))
            });
            (!agrees).then(|| format!("{} {}: {found:?}", ours.eco, ours.name))
        };
        let differences: Vec<String> = OPENINGS.iter().filter_map(differs).collect();
        assert!(differences.is_empty(), "{differences:#?}");
    }
}
