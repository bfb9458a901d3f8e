//! The variants, against other people's counts, verdicts and bug reports.

use sachmat::notation::typed::{self, Dialect, Misread};
use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, Color, History, Variant, perft};
use serde_json::Value;

fn named(name: &str) -> Variant {
    Variant::from_key(&name.replace('3', "three")).unwrap()
}

fn lines(file: &str) -> Vec<String> {
    let lines = Vec::from_iter(std::fs::read_to_string(crate::data(file)).unwrap().lines().map(str::to_owned));
    assert!(!lines.is_empty());
    lines
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_every_perft_count_matches() {
    for name in ["3check", "antichess", "atomic", "crazyhouse", "horde", "racingkings"] {
        let cases = crate::perft::cases(&format!("variants/{name}.perft"));
        assert!(!cases.is_empty());
        for (text, counts) in cases {
            let position = fen::read_under(&text, named(name).rules(), CastlingStyle::Chess960).expect(&text);
            for (depth, nodes) in counts {
                assert_eq!(perft(&position, depth), nodes, "{name}: {text} at depth {depth}");
            }
        }
    }
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_the_horde_can_mate_with_just_the_listed_material() {
    for line in lines("variants/horde-material.csv") {
        let [text, is_insufficient, _] = line.split(',').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let position = fen::read_as(text, Variant::Horde).expect(text);
        assert_eq!(position.can_win(Color::White), is_insufficient == "false", "{line}");
    }
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_reported_cases_are_played_or_explained() {
    for line in lines("variants/cases.jsonl") {
        let case: Value = serde_json::from_str(&line).unwrap();
        let text = |field: &str| case[field].as_str().unwrap();
        let mut history = History::new(fen::read_as(text("fen"), named(text("variant"))).expect(&line));
        assert_eq!(history.ending(), None, "{line}");
        match typed::read(text("typed"), history.current(), &Dialect::default()) {
            Ok(mv) => assert!(history.push(mv) && uci::write(mv, CastlingStyle::Standard) == case["plays"], "{line}"),
            Err(Misread::Illegal { attempt, .. }) => {
                assert!(case["plays"].is_null() && history.why_illegal(attempt).is_some(), "{line}");
            }
            Err(other) => panic!("{other:?}: {line}"),
        }
        let result = history.ending().map_or("*", |end| end.winner().map_or("1/2-1/2", |side| side.pick("1-0", "0-1")));
        assert_eq!(result, text("result"), "{line}");
    }
}
