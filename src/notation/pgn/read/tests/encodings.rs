//! Files that are not in UTF-8 give the game that was written, or are refused.

use encoding_rs::{Encoding, IBM866, KOI8_R, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::*;

/// Under some wrong guess, each of these would become another legal game, or a shorter one.
const CYRILLIC_GAMES: [&str; 8] = [
    "1.е4 е5 2.Кf3 Кс6 3.Сс4 Сс5 4.О-О",
    "1.е4 е5",
    "е4 е5 Nf3 Nc6 Nc3 Nf6",
    "1.e4 e5 2.Сe2",
    "1.e4 e5 2.Фf3",
    "1.e4 e5 2.Крe2",
    "1.a4 a5 2.Лa3",
    "1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.О-О О-О",
];

fn played(bytes: &[u8]) -> Result<Option<History>, Unusable> {
    Ok(read(bytes)?[0].play().ok())
}

#[test]
fn names_and_comments_are_read_in_the_code_page_that_is_guessed() {
    let cases = [
        (WINDOWS_1250, "Dvořák, Jiří", "Černý přehlédl věž"),
        (WINDOWS_1252, "Hübner, Jörg", "¹¤f3 wäre „besser“"),
        (WINDOWS_1251, "Ботвинник", "Лучше Кf3"),
    ];
    for (page, name, comment) in cases {
        let text = format!("[White \"{name}\"]\r\n\r\n1. e4 {{{comment}}} e5 1-0");
        assert_eq!(read(&page.encode(&text).0), read(text.as_bytes()), "{page:?}");
    }
}

#[test]
fn cyrillic_moves_are_read_where_the_words_around_them_tell_the_code_page() {
    let text = format!("[White \"Ботвинник, Михаил\"] {{Итальянская партия, спокойное начало}} {}", CYRILLIC_GAMES[0]);
    for page in [WINDOWS_1251, KOI8_R, IBM866] {
        assert_eq!(read(&page.encode(&text).0), read(text.as_bytes()), "{page:?}");
    }
}

#[test]
fn cyrillic_moves_alone_give_their_game_or_are_refused_for_their_encoding() {
    for text in CYRILLIC_GAMES {
        for page in [WINDOWS_1251, KOI8_R, IBM866] {
            let found = played(&page.encode(text).0);
            assert!(found == played(text.as_bytes()) || found == Err(Unusable::GarbledMoves), "{text} in {page:?}");
        }
    }
}

#[test]
fn no_guess_at_all_turns_cyrillic_moves_into_another_game() {
    let guesses = "866 koi8-u iso-8859-2 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 iso-8859-13 windows-874 \
        cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 gbk big5 sjis euc-jp euc-kr";
    let guesses = guesses.split(' ').map(|label| Encoding::for_label(label.as_bytes()).unwrap());
    let mut misread = Vec::new();
    for text in CYRILLIC_GAMES.into_iter().chain(["1.e4 e5 2.С e2"]) {
        let meant = played(text.as_bytes()).unwrap().expect(text);
        for page in [WINDOWS_1251, KOI8_R, IBM866, UTF_8] {
            let bytes = page.encode(text).0;
            // chardetng never guesses an encoding in which the bytes are malformed.
            let readings =
                guesses.clone().filter_map(|guess| guess.decode_without_bom_handling_and_without_replacement(&bytes));
            for garbled in readings.filter(|garbled| !tokens::has_garbled_move(garbled)) {
                if matches!(played(garbled.as_bytes()), Ok(Some(game)) if game != meant) {
                    misread.push(format!("{text} in {page:?}: {garbled}"));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn malformed_bytes_after_a_byte_order_mark_spoil_no_move_unnoticed() {
    let marked = |text: &str| ["\u{feff}".as_bytes(), &WINDOWS_1251.encode(text).0].concat();
    assert_eq!(read(&marked("1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.О-О")), Err(Unusable::GarbledMoves));
    assert_eq!(read(&marked("[White \"Таль\"] 1.e4 e5")).unwrap()[0].moves, "e4 e5");
}

#[test]
fn zero_bytes_are_refused_as_no_text() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(&Vec::from_iter("1. e4 e5".encode_utf16().flat_map(bytes))), Err(Unusable::NotText));
    }
    assert_eq!(read(b"Rar!\x1a\x07\0 e4 e5 c4 c5"), Err(Unusable::NotText));
}
