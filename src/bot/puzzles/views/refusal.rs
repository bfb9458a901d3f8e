//! Why something cannot be done about a puzzle.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::model::puzzles::PuzzleRefusal;
use crate::model::time::BadHour;

pub fn explain(refusal: &PuzzleRefusal, words: Words) -> String {
    match refusal {
        PuzzleRefusal::NoPuzzle => say!(words, "puzzle-refused-none"),
        PuzzleRefusal::OldPuzzle => say!(words, "puzzle-refused-old"),
        PuzzleRefusal::NothingToHint => say!(words, "puzzle-refused-no-hint"),
        PuzzleRefusal::NoneOfThatTheme => say!(words, "puzzle-refused-theme"),
        PuzzleRefusal::WishForDrill => say!(words, "puzzle-refused-wish"),
        PuzzleRefusal::NoSeasons => say!(words, "puzzle-refused-season"),
        PuzzleRefusal::NoDrill(None) => say!(words, "refused-no-drill"),
        PuzzleRefusal::NoDrill(Some(date)) => say!(words, "refused-no-drill.yet", when = markup::relative(*date)),
        PuzzleRefusal::BadHour(BadHour::Time | BadHour::Range | BadHour::Midnight) => say!(words, "refused-hour"),
        PuzzleRefusal::BadHour(BadHour::Zone) => say!(words, "refused-zone"),
        PuzzleRefusal::MayNotPostThere => say!(words, "refused-daily-may-not-post"),
        PuzzleRefusal::CannotPostThere(missing) => {
            say!(words, "daily-refused", permissions = names::permissions(missing, words))
        }
        PuzzleRefusal::DailyPast => say!(words, "refused-daily-past"),
        PuzzleRefusal::DailyTooSoon(date) => say!(words, "refused-daily-too-soon", when = markup::relative(*date)),
    }
}
