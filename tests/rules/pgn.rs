//! Real PGN files, against python-chess's reading of them.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::WINDOWS_1252;
use sachmat::notation::fen;
use sachmat::notation::pgn::{self, Flaw, Unusable};
use sachmat::notation::typed::Misread;
use sachmat::rules::Rules;

/// Returns the rows of `expected.tsv`, by file.
fn expected() -> BTreeMap<String, Vec<Vec<String>>> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for line in std::fs::read_to_string(crate::data("pgn/expected.tsv")).unwrap().lines().skip(1) {
        let row: Vec<String> = line.split('\t').map(str::to_owned).collect();
        files.entry(row[0].clone()).or_default().push(row);
    }
    assert!(!files.is_empty());
    files
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn every_game_reaches_its_final_position() {
    for (file, rows) in expected() {
        let sheets = pgn::read(&std::fs::read(crate::data(&file)).unwrap()).unwrap();
        assert_eq!(sheets.len(), rows.len(), "{file}");
        for (sheet, row) in sheets.iter().zip(rows) {
            let [_, game, plies, result, ending, features, final_fen] = &row[..] else { panic!("{row:?}") };
            assert_eq!(sheet.score().as_str(), result, "{file}, game {game}");
            match sheet.play() {
                Ok(history) if ending == "other-variant" => {
                    assert!(history.ply_count() > 20 && history.start().rules() != Rules::Chess, "{file}, game {game}");
                }
                Err(Flaw::Move { cause: Misread::Pass, .. }) if features.contains("null") => {}
                Err(flaw) => panic!("{file}, game {game}: {flaw:?}"),
                Ok(history) => {
                    let reached = (&history.ply_count().to_string(), &fen::write(history.current()));
                    assert_eq!(reached, (plies, final_fen), "{file}, game {game}");
                }
            }
        }
    }
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn copies_in_other_encodings_and_line_ends_read_the_same() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for file in expected().into_keys() {
        let bytes = std::fs::read(crate::data(&file)).unwrap();
        let text = String::from_utf8(bytes.clone()).unwrap_or_else(|_| WINDOWS_1252.decode(&bytes).0.into_owned());
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let crlf = text.replace('\n', "\r\n");
        let mut copies = vec![
            text.trim_end().into(),
            text.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{crlf}").into_bytes(),
            format!("My games (2024), all 12 of them:\n\n{text}").into_bytes(),
            utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ];
        if let (western, _, false) = WINDOWS_1252.encode(&crlf) {
            copies.push(western.into_owned());
        }
        assert_eq!(pgn::read(&utf16(&crlf, u16::to_le_bytes)), Err(Unusable::NotText), "{file}");
        let original = pgn::read(&bytes).unwrap();
        for (index, copy) in copies.iter().enumerate() {
            let sheets = pgn::read(copy).unwrap();
            assert_eq!(sheets.len(), original.len(), "{file}, copy {index}");
            sheets.iter().zip(&original).for_each(|(one, other)| assert_eq!(one, other, "{file}, copy {index}"));
        }
    }
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_reported_files_give_their_position_or_a_cause() {
    for row in crate::reports("pgn") {
        let encoded = || BASE64_STANDARD.decode(row["input_b64"].as_str().unwrap()).unwrap();
        let bytes = row["input"].as_str().map_or_else(encoded, Vec::from);
        let [sheet] = &pgn::read(&bytes).unwrap()[..] else { panic!("several games in {row}") };
        let diagram = sheet.diagram().map(|it| fen::write_diagram(&it.board, it.turn.unwrap()));
        match diagram.map_or_else(|| sheet.play().map(|history| fen::write(history.current())), Ok) {
            Ok(position) => assert_eq!(position, row["position"], "{row}"),
            Err(flaw) => assert_eq!(row["may"], "refuse", "{flaw:?} in {row}"),
        }
    }
}
