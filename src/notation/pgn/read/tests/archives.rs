//! Zips of PGN files.

use std::io::{Cursor, Write};

use encoding_rs::WINDOWS_1251;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Overwrites a field of the first entry, which is so far into its header, and two bytes further in the directory.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let listed = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    for at in [offset, listed + offset + 2] {
        zip[at..at + value.len()].copy_from_slice(value);
    }
    zip
}

#[test]
fn each_pgn_file_is_read_in_its_own_encoding() {
    let wide = Vec::from_iter("\u{feff}[White \"Dvořák\"] 1. d4".encode_utf16().flat_map(u16::to_le_bytes));
    let files: [(&str, &[u8]); 5] = [
        ("readme.txt", b"1. a3 *"),
        ("games/1.PGN", &WINDOWS_1251.encode("[White \"Ботвинник\"] 1. e4 {").0),
        ("__MACOSX/games/._1.pgn", b"1. h3 *"),
        ("empty.pgn", b""),
        ("2.pgn", &wide),
    ];
    let sheets = read(&zip(&files)).unwrap();
    let games = Vec::from_iter(sheets.iter().map(|sheet| (sheet.tag(Tag::White).unwrap(), sheet.moves.as_str())));
    assert_eq!(games, [("Ботвинник", "e4"), ("Dvořák", "d4")]);
}

#[test]
fn the_limit_on_comments_runs_on_from_file_to_file() {
    let wordy = format!("1. e4 {{{}}} *\n", "ž".repeat(600)).repeat(2000);
    let sheets = read(&zip(&[("1.pgn", wordy.as_bytes()), ("2.pgn", b"1. d4 {Short} *")])).unwrap();
    assert_eq!([0, 1999, 2000].map(|game| sheets[game].notes.len()), [1, 0, 0]);
}

#[test]
fn a_zip_that_cannot_be_read_is_refused_with_its_cause() {
    let good = zip(&[("a.pgn", b"1. e4 e5 *")]);
    let half = padded(MAX_UNPACKED_BYTES / 2);
    let names = Vec::from_iter((0..=MAX_ENTRIES).map(|number| format!("{number}.pgn")));
    let many = Vec::from_iter(names.iter().map(|name| (name.as_str(), &b"e4"[..])));
    let games = "e4 * ".repeat(MAX_GAMES / 2 + 1);
    let cases = [
        (zip(&many[1..]), Ok(MAX_ENTRIES)),
        (zip(&many), Err(Unusable::ZipTooFull)),
        (zip(&[("a.pgn", &half), ("b.pgn", &half)]), Ok(2)),
        (zip(&[("a.pgn", &half), ("b.pgn", &half), ("c.pgn", b" ")]), Err(Unusable::ZipTooLarge)),
        (zip(&[("a.pgn", games.as_bytes()), ("b.pgn", games.as_bytes())]), Err(Unusable::TooManyGames)),
        (zip(&[("a.pgn", b"1. e4 *"), ("b.pgn", b"d\x004\0")]), Err(Unusable::NotText)),
        (zip(&[]), Err(Unusable::ZipWithoutPgn)),
        (zip(&[("a.cbh", b"1. e4 *")]), Err(Unusable::ZipWithoutPgn)),
        (good[..good.len() - 30].to_vec(), Err(Unusable::ZipDamaged)),
        (with_field(good.clone(), 6, &[1]), Err(Unusable::ZipEncrypted)),
        (with_field(good.clone(), 8, &[14]), Err(Unusable::ZipMethod)),
        (with_field(good, 14, &[0; 4]), Err(Unusable::ZipDamaged)),
    ];
    for (index, (bytes, expected)) in cases.into_iter().enumerate() {
        assert_eq!(read(&bytes).map(|sheets| sheets.len()), expected, "case {index}");
    }
    let understated = with_field(zip(&[("a.pgn", &half.repeat(3))]), 22, &[9, 0, 0, 0]);
    assert!(matches!(read(&understated), Err(Unusable::ZipTooLarge | Unusable::ZipDamaged)));
}
