use std::io::Write;

use super::rows::BadRow;
use super::*;
use crate::model::puzzles::{BadPuzzle, Puzzle};

const HEADER: &str = "PuzzleId,FEN,Moves,Rating\n";
const FEN: &str = "7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1";

fn rows() -> String {
    format!("a,{FEN},h8g8 a1a8,600\nb,{FEN},h8g8 b1b8,700\n")
}

type Line = (u64, Result<Puzzle, BadRow>);

fn read(bytes: &[u8]) -> Result<Vec<Line>, ImportError> {
    let lines =
        Rows::new(unpack::open(bytes)?)?.map(|line| line.map(|(number, row)| (number, row.map(|it| it.puzzle))));
    Ok(lines.collect::<Result<_, _>>()?)
}

fn frame(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Packs a text as pzstd does: in several frames, each after a skippable one.
fn packed(text: &str) -> Vec<u8> {
    let skippable = vec![0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 1, 2, 3, 4];
    let frames = text.as_bytes().chunks(50).map(frame);
    frames.flat_map(|frame| [skippable.clone(), frame].concat()).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let plain = HEADER.to_owned() + &rows();
    let reordered =
        format!("rating,Note,fen,Puzzle ID,Moves\n600.0,\"x, y\",\"{FEN}\",a,h8g8 a1a8\n700,,{FEN},b,h8g8 b1b8");
    let variants = [
        rows().into_bytes(),
        format!("\u{feff}{}", rows().replace('\n', "\r\n")).into_bytes(),
        plain.replace('\n', "\r\r\n").into_bytes(),
        [b"\xdalohy\n", plain.as_bytes()].concat(),
        format!("sep=;\nMy puzzles\n\n{};;;\n", plain.replace(',', ";")).into_bytes(),
        format!("\u{feff}{}", plain.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        reordered.into_bytes(),
        frame(plain.as_bytes()),
        packed(&plain),
    ];
    let expected =
        [["a", FEN, "h8g8 a1a8", "600"], ["b", FEN, "h8g8 b1b8", "700"]].map(|row| Puzzle::read(row).unwrap());
    for (index, bytes) in variants.iter().enumerate() {
        let found: Vec<Puzzle> = read(bytes).unwrap().into_iter().map(|(_, row)| row.unwrap()).collect();
        assert_eq!(found, expected, "variant {index}");
    }
}

#[test]
fn a_bad_row_is_named_by_its_line_and_spoils_no_other() {
    let long = "x".repeat(100_000);
    let text = format!(
        "c,{FEN},h8g8 a1b2,600\n\n{}d,\"{FEN}\n{long}\ne,{FEN},h8g8,600\nf,{FEN},h8g8 a1a8,x\n{}",
        rows(),
        rows()
    );
    let rows = read(text.replace('\n', "\r\n").as_bytes()).unwrap();
    assert_eq!(rows.len(), 9);
    let bad: Vec<_> = rows.into_iter().filter_map(|(line, row)| Some((line, row.err()?))).collect();
    let expected = [
        (1, BadPuzzle::Move(2).into()),
        (5, BadRow::Missing("Moves")),
        (6, BadRow::TooLong),
        (7, BadPuzzle::Length.into()),
        (8, BadPuzzle::Rating.into()),
    ];
    assert_eq!(bad, expected);
}

#[test]
fn a_row_that_is_not_plain_text_is_skipped_with_its_cause() {
    let text = [HEADER.as_bytes(), b"\xe9", rows().as_bytes(), rows().replace('\n', "\r").as_bytes()].concat();
    let causes = Vec::from_iter(read(&text).unwrap().into_iter().map(|(_, row)| row.err()));
    assert_eq!(causes, [Some(BadText::Malformed.into()), None, Some(BadText::CarriageReturn.into())]);
}

#[test]
fn a_file_that_cannot_be_read_gets_its_cause() {
    let whole = packed(&rows());
    let mut altered = whole.clone();
    // This alters a digit of the last rating, which only the checksum can tell.
    altered[whole.len() - 6] ^= 1;
    let bare_utf16 = Vec::from_iter(rows().encode_utf16().flat_map(u16::to_le_bytes));
    let old_mac = rows().replace('\n', "\r");
    let cases: [(&[u8], &str); 10] = [
        (&bare_utf16, "line 1: it has zero bytes"),
        (old_mac.as_bytes(), "line 1: it ends in a carriage return alone"),
        // This frame asks for a window of 2 GiB.
        (b"\x28\xb5\x2f\xfd\x00\xa8\x01\x00\x00", "too much memory"),
        (&whole[..10], "cut short"),
        (b"", "neither a puzzle nor a header"),
        (b"[Event \"?\"]\n1. e4 e5", "neither a puzzle nor a header"),
        (b"PuzzleId,FEN,Moves\n", "no column Rating"),
        (b"\x1f\x8b\x08", "gzip"),
        (&whole[..whole.len() - 9], "cut short"),
        (&altered, "checksum"),
    ];
    for (bytes, cause) in cases {
        let error = read(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn themes_and_liking_are_read_from_lichess_columns_with_or_without_a_header() {
    let lichess = format!("a,{FEN},h8g8 a1a7,600,75,90,90,advantage fork short,https://lichess.org/x,\n");
    let cases = [
        (lichess.clone(), "fork", 81),
        (format!("PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n{lichess}"), "fork", 81),
        (format!("Themes,PuzzleId,FEN,Moves,Rating,Popularity\npin,a,{FEN},h8g8 a1a8,600,-500"), "mate pin", -100),
        (format!("{HEADER}{lichess}"), "", 0),
    ];
    for (text, themes, liking) in cases {
        let row = Rows::new(text.as_bytes()).unwrap().next().unwrap().unwrap().1.unwrap();
        assert_eq!((row.puzzle.themes.to_string().as_str(), row.liking), (themes, liking), "{text}");
    }
}

#[test]
fn with_no_source_it_is_lichess_database() {
    assert_eq!(Source::new(None, None).to_string(), "https://database.lichess.org/lichess_db_puzzle.csv.zst");
    assert!(Source::new(Some("https://Database.Lichess.org/x".into()), None).is_lichess());
    assert!(!Source::new(Some("https://example.org/lichess.org".into()), None).is_lichess());
    assert!(matches!(Source::new(Some("https.csv".into()), None), Source::File(_)));
}
