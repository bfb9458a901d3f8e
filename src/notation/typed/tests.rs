use super::*;
use crate::notation::{fen, uci};
use crate::rules::{CastlingStyle, Role, samples};

fn outcome(start: &str, moves: &str, dialect: &Dialect, text: &str) -> String {
    let list = |word: &str, moves: Vec<Move>| {
        moves
            .into_iter()
            .fold(word.to_owned(), |list, mv| format!("{list} {}", uci::write(mv, CastlingStyle::Chess960)))
    };
    match read(text, samples::history(start, moves).current(), dialect) {
        Ok(mv) => uci::write(mv, CastlingStyle::Chess960),
        Err(Misread::Ambiguous(moves)) => list("ask", moves),
        Err(Misread::TwoAlphabets(moves)) => list("letters", moves),
        Err(Misread::Illegal { .. }) => "Illegal".to_owned(),
        Err(other) => format!("{other:?}"),
    }
}

#[test]
fn in_one_alphabet_standard_notation_and_squares_read_as_themselves() {
    let mut alphabets = Vec::from_iter(Alphabet::all()).into_iter().cycle();
    samples::each_history(1, 16, |history| {
        let position = history.current();
        for (mv, alphabet) in position.legal_moves().into_iter().zip(&mut alphabets) {
            let text = alphabet.translate(&san::write(position, mv));
            let dialect = Dialect::only(alphabet);
            assert_eq!(read(&text, position, &dialect), Ok(mv), "{text} in {}", fen::write(position));
            let squares = alphabet.translate(&format!("{}{}", mv.from().unwrap(), mv.target()));
            let promotion = mv.promotion().map_or("", |promotion| alphabet.letter(promotion.role()));
            assert_eq!(read(&(squares + promotion), position, &dialect), Ok(mv));
        }
    });
}

#[test]
fn other_ways_to_write_a_move_are_read_or_named() {
    let scandinavian = "e4 d5";
    let open = "e4 e5 Nf3 Nc6 Nc3 Nf6";
    let promoting = "3r3k/2P5/8/8/8/8/8/K7 w - - 0 1";
    let cases = [
        ("", scandinavian, "ed", "e4d5"),
        ("", scandinavian, "2. Exd!", "e4d5"),
        ("", scandinavian, "e:d", "e4d5"),
        ("", scandinavian, "ef", "Unreadable"),
        ("", scandinavian, "xd5", "e4d5"),
        ("", scandinavian, "Xd5", "e4d5"),
        ("", scandinavian, "xe5", "Unreadable"),
        ("", scandinavian, "Pxe5", "ask e4e5"),
        ("", scandinavian, "exe5", "Unreadable"),
        ("", "e4 d5 Nc3 a6", "xd5", "ask e4d5 c3d5"),
        ("4k3/8/2p5/1P6/2p5/1P6/8/4K3 w - - 0 1", "", "bc", "ask b3c4 b5c6"),
        ("4k3/8/8/8/2p5/1P6/8/4KB2 w - - 0 1", "", "Bxc", "Unreadable"),
        (promoting, "", "cd=N", "c7d8n"),
        (promoting, "", "37483", "c7d8b"),
        ("", "", "5254", "e2e4"),
        ("", "", "52-54", "e2e4"),
        ("", "", "1. 71 63", "g1f3"),
        ("", "", "NB1-C3", "b1c3"),
        ("", "", "♙B4", "b2b4"),
        ("4k3/8/8/8/8/8/8/1R2K3 w - - 0 1", "", "r1-b3", "b1b3"),
        ("", "", "1. 7163", "g1f3"),
        ("", "", "5255", "Illegal"),
        ("", "", "2024", "Unreadable"),
        ("", "", "e4。", "e2e4"),
        ("", "", "e4।", "e2e4"),
        ("", "", "e2ーe4", "e2e4"),
        ("", "", "Ktf3", "g1f3"),
        ("", "", "Cc3", "Unreadable"),
        ("", "", "cc3", "Unreadable"),
        ("", "", "Ff3", "Unreadable"),
        ("", "", "N-f3", "g1f3"),
        ("", "", "P-b4", "b2b4"),
        ("", "", "B2-B4", "b2b4"),
        ("", open, "B-b5", "f1b5"),
        ("", open, "BB5", "f1b5"),
        ("1k6/8/8/8/8/8/8/R4KR1 w AG - 0 1", "", "Kg1", "f1g1"),
        ("rk4r1/8/8/8/8/8/8/RK4R1 w AGag - 0 1", "", "Ka1", "b1a1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "", "Kh1", "Illegal"),
    ];
    let descriptive =
        ["P-B4", "p-b4", "1. P–K4", "P-QB4", "N-B3", "Kt-KB3", "B-B4 ch", "PxP", "QBPxP", "PK4", "P4R", "C3AR"];
    let on_the_b_file = ["P-B8=Q", "P-B4!? good", "N-B3 check", "N/2-B3", "R(1)-B1", "♘-B3", "PB4", "P. B4"];
    let descriptive = descriptive.into_iter().chain(on_the_b_file).chain(["P‒B4", "N―B3", "N－B3"]);
    let cases = cases.into_iter().chain(descriptive.map(|text| ("", open, text, "Descriptive")));
    let found =
        cases.map(|(start, moves, text, expected)| (text, outcome(start, moves, &Dialect::default(), text), expected));
    assert_eq!(Vec::from_iter(found.filter(|(_, found, expected)| found != expected)), []);
}

#[test]
fn a_letter_that_two_alphabets_read_differently_is_a_question_until_one_is_preferred() {
    let king_and_rook = "4k3/8/8/8/8/8/R7/4K3 w - - 0 1";
    let king_alone = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1";
    let blocked_rook = "4k3/8/8/8/8/8/RP6/4K3 w - - 0 1";
    let pinned_king = "3rk3/8/8/8/8/8/R7/4K3 w - - 0 1";
    let knight_or_pawn = "4k3/8/8/3p4/2P5/4N3/8/4K3 w - - 0 1";
    let promoting = "8/P7/8/4k3/8/8/8/4K3 w - - 0 1";
    let open = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    // Each case is read with both alphabets, with the player's first, and with English first.
    let cases = [
        (king_and_rook, "fr", "Re2", ["letters a2e2 e1e2", "e1e2", "a2e2"]),
        (king_alone, "fr", "Re2", ["e1e2", "e1e2", "Illegal"]),
        (blocked_rook, "fr", "Re2", ["letters e1e2", "e1e2", "Illegal"]),
        (pinned_king, "fr", "Rd2", ["letters a2d2", "Illegal", "a2d2"]),
        (knight_or_pawn, "es", "Cxd5", ["letters c4d5 e3d5", "e3d5", "c4d5"]),
        (knight_or_pawn, "es", "cxd5", ["c4d5"; 3]),
        (knight_or_pawn, "es", "Nxd5", ["e3d5"; 3]),
        (knight_or_pawn, "es", "Cd5", ["letters c4d5 e3d5", "e3d5", "ask c4d5 e3d5"]),
        ("4k3/8/8/3p4/2P5/8/8/4K1N1 w - - 0 1", "fr", "Cd5", ["ask c4d5"; 3]),
        ("4k3/8/8/3p4/2P5/8/8/4K1N1 w - - 0 1", "de", "Cd5", ["c4d5"; 3]),
        (open, "es", "C3A", ["Descriptive"; 3]),
        (open, "es", "Cc3", ["b1c3"; 3]),
        (open, "es", "cf3", ["g1f3"; 3]),
        (open, "pl", "Se2", ["g1e2"; 3]),
        (open, "nl", "Pf3", ["letters f2f3 g1f3", "g1f3", "f2f3"]),
        (open, "vi", "Ve2", ["e1e2"; 3]),
        (open, "zh-TW", "馬f3", ["g1f3"; 3]),
        (open, "ru", "Кe2", ["g1e2"; 3]),
        (open, "ru", "Ke2", ["letters e1e2 g1e2", "g1e2", "e1e2"]),
        (open, "ru", "Кре2", ["e1e2"; 3]),
        (open, "ru", "Kpe2", ["e1e2"; 3]),
        (open, "ru", "Сс4", ["f1c4"; 3]),
        (open, "ru", "Вc4", ["f1c4"; 3]),
        (open, "el", "Βe2", ["d1e2"; 3]),
        (open, "el", "Ιζ3", ["g1f3"; 3]),
        (open, "cs", "Кe2", ["letters e1e2 g1e2", "e1e2", "e1e2"]),
        (promoting, "tr", "a8=V", ["a7a8q"; 3]),
        (promoting, "fr", "a8=R", ["a7a8r", "Illegal", "a7a8r"]),
        (promoting, "fi", "a8=R", ["letters a7a8r a7a8n", "a7a8n", "a7a8r"]),
        (promoting, "vi", "a8=X", ["a7a8r"; 3]),
    ];
    let found = cases.map(|(start, locale, text, expected)| {
        let own = Alphabet::of(locale);
        let english = Alphabet::ENGLISH;
        let dialects =
            [Dialect::default().or(own), Dialect::only(own).or_else(english), Dialect::default().or_else(own)];
        (locale, text, dialects.map(|dialect| outcome(start, "", &dialect, text)), expected)
    });
    assert_eq!(Vec::from_iter(found.iter().filter(|(.., found, expected)| found != expected)), [&found[0]; 0]);
}

#[test]
fn no_text_panics_or_gives_an_illegal_move() {
    let pieces: Vec<&str> =
        "a b d e h B D N Q x X o O 0 1 2 4 8 9 - – = . … : · ( + $ ♘ ♟ \u{fe0f} \u{301} İ ß ǅ ｅ 🙂 \0 \n ' \
        К р Dame nach Rochade lang schlägt e4 b1 c3 g8 1-0"
            .split(' ')
            .chain([" "; 6])
            .collect();
    let dialect = Dialect::default().or(Alphabet::of("de")).or(Alphabet::of("ru")).speaking(&german());
    let mut rng = fastrand::Rng::with_seed(4);
    samples::each_history(1, 10, |history| {
        let position = history.current();
        for _ in 0..150 {
            let text: String = (0..rng.usize(0..7)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            let moves = match read(&text, position, &dialect) {
                Ok(mv) => vec![mv],
                Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) => moves,
                Err(Misread::Illegal { attempt, near }) => {
                    assert!(history.why_illegal(attempt).is_some(), "{text:?} has no reason");
                    near
                }
                Err(_) => completions(&text, position, &dialect),
            };
            assert!(moves.into_iter().all(|mv| position.is_legal(mv)), "{text:?}");
        }
    });
}

#[test]
fn a_text_past_the_limit_is_refused_unread() {
    let read = |length: usize| read(&format!("{:length$}", "e4"), &Position::standard(), &Dialect::default());
    assert_eq!(read(MAX_LENGTH).map(Move::role), Ok(Role::Pawn));
    assert_eq!(read(MAX_LENGTH + 1), Err(Misread::TooLong));
}

pub(super) fn german() -> Vocabulary {
    let lists = [
        ("queen", "Dame"),
        ("knight", "Springer"),
        ("takes", "schlägt"),
        ("castle", "Rochade"),
        ("kingside", "kurz kurze"),
        ("queenside", "lang"),
        ("filler", "nach Schach"),
    ];
    Vocabulary::new(|list| lists.into_iter().find(|&(name, _)| name == list).map_or("", |(_, words)| words).to_owned())
}

#[test]
fn a_word_that_two_languages_read_differently_is_only_for_their_own_players() {
    let one = german();
    let other = Vocabulary::new(|list| if list == "knight" { "Dame Pferd" } else { "" }.to_owned());
    let all = Vocabulary::shared([&one, &other]);
    let position = Position::standard();
    let is_read = |dialect: Dialect, text| read(text, &position, &dialect.with_words(&all)).is_ok();
    assert!(is_read(Dialect::default(), "Pferd nach f3") && is_read(Dialect::default().speaking(&other), "Dame f3"));
    assert_eq!(read("Dame f3", &position, &Dialect::default().with_words(&all)), Err(Misread::Unreadable));
}
