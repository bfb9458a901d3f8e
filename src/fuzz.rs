//! What the fuzzers in `fuzz/` run. Each reader must not panic, and what it accepts must read back as itself.
#![allow(clippy::unwrap_used, reason = "a panic is how a fuzzer reports")]

use crate::bot::AnyButton;
use crate::notation::pgn::{self, Export};
use crate::notation::typed::{self, Dialect, Misread};
use crate::notation::{fen, position, san};
use crate::rules::{History, Position, Rules, Variant};
use crate::store::backup;

pub fn fen(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for variant in Variant::ALL {
        if let Ok(position) = fen::read_as(&text, variant) {
            assert_eq!(
                position::read(&text, Some(variant)),
                Ok(position::Found { position, variant, dropped_castling: false })
            );
        }
    }
    for variant in Variant::ALL.map(Some).into_iter().chain([None]) {
        if let Ok(found) = position::read(&text, variant) {
            check_position(found.position, found.variant);
        }
    }
}

fn check_position(position: Position, variant: Variant) {
    let written = fen::write(&position);
    assert!(fen::read_as(&written, variant).unwrap().repeats(&position), "{written}");
    for mv in position.legal_moves() {
        let after = position.play(mv).unwrap();
        assert!(!after.passed().is_check(), "{written}: {mv:?}");
        assert_eq!(typed::read(&san::write(&position, mv), &position, &Dialect::default()), Ok(mv), "{written}");
    }
}

/// The input is a FEN or a variant's link to one, a line break, and the text.
pub fn typed_move(bytes: &[u8]) {
    let input = String::from_utf8_lossy(bytes);
    let (start, text) = input.split_once('\n').unwrap_or(("", &input));
    let history =
        History::new(position::read(start, None).map_or_else(|_| Position::standard(), |found| found.position));
    let position = history.current();
    for dialect in crate::bot::dialects() {
        let offered = match typed::read(text, position, dialect) {
            Ok(mv) => vec![mv],
            Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) => moves,
            Err(Misread::Illegal { attempt, near }) => {
                assert!(history.why_illegal(attempt).is_some(), "{attempt:?} has no reason");
                near
            }
            Err(_) => Vec::new(),
        };
        assert!(offered.into_iter().chain(typed::completions(text, position, dialect)).all(|mv| position.is_legal(mv)));
    }
}

pub fn pgn(bytes: &[u8]) {
    for mut sheet in pgn::read(bytes).unwrap_or_default() {
        let played = sheet.play();
        sheet.check();
        assert_eq!(sheet.play(), played);
        assert_eq!(sheet.flaw().is_some(), played.is_err());
        let Ok(history) = played else { continue };
        let variant = if history.start().rules() == Rules::Chess { Variant::Chess960 } else { sheet.variant() };
        let (tags, comments) = (Vec::new(), Vec::new());
        let written = Export { tags, variant, history: &history, comments, score: sheet.score() }.to_string();
        let again = pgn::read(written.as_bytes()).unwrap()[0].play().unwrap();
        assert!(again.plies().map(|ply| ply.mv).eq(history.plies().map(|ply| ply.mv)), "{written}");
    }
}

pub fn button_id(bytes: &[u8]) {
    if let Ok(button) = String::from_utf8_lossy(bytes).parse::<AnyButton>() {
        assert_eq!(button.to_string().parse(), Ok(button));
    }
}

/// Tries the importers of backups and of puzzles.
pub fn import(bytes: &[u8]) {
    if let Ok(written) = backup::restore_and_export(bytes) {
        assert_eq!(backup::restore_and_export(&written).unwrap(), written);
    }
    crate::cli::read_puzzles(bytes);
}

#[cfg(test)]
mod tests {
    /// An input that a fuzzer has failed on is kept among its seeds.
    #[test]
    fn every_seed_passes() {
        let readers = [
            ("fen", super::fen as fn(&[u8])),
            ("typed_move", super::typed_move),
            ("pgn", super::pgn),
            ("button_id", super::button_id),
            ("import", super::import),
        ];
        for (name, read) in readers {
            let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(name);
            let seeds = std::fs::read_dir(folder).unwrap().map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
            assert!(seeds.map(|seed| read(&seed)).count() > 0, "{name} has no seeds");
        }
    }
}
