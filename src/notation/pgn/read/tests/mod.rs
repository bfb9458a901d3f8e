mod archives;
mod careless;
mod encodings;

use super::*;
use crate::notation::letters::Alphabet;
use crate::notation::pgn::{Export, Score};
use crate::notation::typed::Misread;
use crate::notation::{fen, san};
use crate::notation::{lichess, link};
use crate::rules::{CastlingStyle, Color, History, Variant, samples};

fn sheets(text: &str) -> Vec<Sheet> {
    read(text.as_bytes()).unwrap_or_else(|why| panic!("{why:?} in {text:?}"))
}

/// Returns a file of one game in so many bytes. The rest is an escaped line, which is the quickest to skip.
fn padded(size: usize) -> Vec<u8> {
    ("e4\n%".to_owned() + &" ".repeat(size - 4)).into_bytes()
}

/// Returns each game's moves in bare SAN, or its flaw, with a bar between games.
fn summary(text: &str) -> String {
    let game = |sheet: &Sheet| match sheet.play() {
        Ok(history) => Vec::from_iter(history.plies().map(|ply| san::write_unmarked(ply.before, ply.mv))).join(" "),
        Err(Flaw::Move { before, written, cause }) => {
            let cause: String = format!("{cause:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            format!("{} {written} {cause}", san::number(before.current()))
        }
        Err(Flaw::Number { before, found }) => format!("{found} after {} plies", before.ply_count()),
        Err(flaw) => format!("{flaw:?}"),
    };
    let mut sheets = sheets(text);
    let unchecked = Vec::from_iter(sheets.iter().map(game));
    sheets.iter_mut().for_each(Sheet::check);
    assert_eq!(Vec::from_iter(sheets.iter().map(game)), unchecked, "{text}");
    assert!(sheets.iter().all(|sheet| sheet.flaw().is_some() == sheet.play().is_err()), "{text}");
    unchecked.join(" | ")
}

#[test]
fn one_game_reads_the_same_however_it_is_written() {
    let spellings = [
        "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O",
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 1-0",
        "1 e4 e5, 2 Nf3 Nc6, 3 Bc4 Bc5, 4 o-o 1 - 0",
        "1. e4 1... e5 2. Nf3 2…Nc6 3. Bc4 3. ... Bc5 4. 0–0 ½–½",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-c4 Bf8-c5 4. O-O*",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
        "1. E4 E5 2. NF3 NC6 3. BC4 BC5 4. O-O",
        "1. e4! e5?! 2. Nf3$1 Nc6 $14 +/- 3. Bc4⩲ N Bc5 = 4. O-O!!1-0",
        "{Hi (all} 1. e4{a}e5 (1... c5 {)} (1... e6 0-1) 2. c3) 2. Nf3 ; 2. d4 {\rNc6\n%skip\n3. Bc4 [3. Bb5] Bc5 4. O-O",
        "My best game :) with e4, round 1\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n\nSent from my phone",
        "Look at this\ne4 e5 Nf3 Nc6 Bc4 Bc5 O-O",
        "1. kolo (Ann - Bob 1-0\nItalian 1.e4 e5\n[Event \"x\"]\n\n[Site \"y\"]1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O\u{1a}",
        "[Event \"x\"]\n{ From\n[Event \"y\"]\n} 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O-O",
        "1. e4 e5 2. Jf3 Jc6 3. Sc4 Sc5 4. 0-0",
        "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0-0",
        "1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. 0-0",
        "1. e4 e5 2. Кf3 Кc6 3. Сc4 Сc5 4. 0-0",
    ];
    for text in spellings {
        assert_eq!(summary(text), "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", "{text}");
    }
}

#[test]
fn en_passant_and_promotion_read_in_their_usual_forms() {
    for (passing, promotion) in [("exd6", "=Q"), ("exd6ep", "Q"), ("exd6 e.p.", "(Q)"), ("e:d6e.p.", "=♕")] {
        let text = format!("e4 a6 e5 d5 {passing} a5 dxc7 a4 cxb8{promotion}");
        assert_eq!(summary(&text), "e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=Q", "{text}");
    }
}

#[test]
fn piece_letters_are_decided_for_the_whole_game() {
    let cases = [
        ("e4 e5 Se2 Jc6", "e4 e5 Be2 Nc6"),
        ("e4 e5 Se2 Lc5", "e4 e5 Ne2 Bc5"),
        ("e4 e5 Se2 Sc6", "e4 e5 Ne2 Nc6"),
        ("e4 e5 Se2", "Letters"),
        ("e4 e5 Re2 Cc6", "e4 e5 Ke2 Nc6"),
        ("e4 e5 Крe2 Фe7", "e4 e5 Ke2 Qe7"),
        ("e4 e5 Re2", "2. Re2 Illegal"),
        // The d-pawn could take too.
        ("d4 e5 e3 d6 Dh5 a6 Dxe5", "d4 e5 e3 d6 Qh5 a6 Qxe5"),
        ("e4 e5 Sf3 Nc6 Bc4", "2. Sf3 Unreadable"),
        ("e4 e5 Sf3 Sc6 Dd5", "3. Dd5 Illegal"),
        // Romanian has all of these letters.
        ("e4 e5 Nf3 Nc6 Cc4", "3. Cc4 Unreadable"),
        ("e4 e5 Kf3 Kc6", "2. Kf3 Illegal"),
        ("e4 e5 Кe2", "e4 e5 Ne2"),
        ("e4 e5 Kf3 Kc6 Cc4 Cc5 Kpe2", "e4 e5 Nf3 Nc6 Bc4 Bc5 Ke2"),
        ("e4 e5 Pf3 Pc6", "e4 e5 Nf3 Nc6"),
        ("e4 d5 Exd5 Nf6", "e4 d5 exd5 Nf6"),
        ("E4 E5 SF3 SC6 LC4", "e4 e5 Nf3 Nc6 Bc4"),
        // It is not known which position to open it up to.
        ("e4 e5 Se2 e3", "Letters"),
    ];
    for (text, expected) in cases {
        assert_eq!(summary(text), expected, "{text}");
    }
}

#[test]
fn a_bad_game_hides_no_other() {
    let cases = [
        ("1. e4 e5 2. Ke3 *", "2. Ke3 Illegal"),
        ("1. Nf3 a6 2. d4 a5 3. Nd2", "3. Nd2 Ambiguous"),
        ("1. e4 -- 2. d4", "1... -- Pass"),
        ("1. e4 oops 2. d4 1-0", "2 after 1 plies"),
        ("1. e4 e9 1-0", "1... e9 Unreadable"),
        ("1. e4 { oh 1-0", "Damaged(UnclosedComment)"),
        ("1. e4 (1. d4 e5 1-0", "Damaged(Brackets)"),
        ("1. e4 e5 ) 1-0", "Damaged(Brackets)"),
        ("[Variant \"Duck chess\"] 1. e4", "Variant(\"Duck chess\")"),
        ("[FEN \"8/8\"] *", "Fen(RankCount(2))"),
        ("", ""),
    ];
    for (bad, expected) in cases {
        let text = format!("1. c4 c5\n\n[Event \"a\"]\n{bad}\n\n[Event \"b\"]\n1. d4 {{ok}} d5 2. c4\n1. f4 0-1 g3 *");
        assert_eq!(summary(&text), format!("c4 c5 | {expected} | d4 d5 c4 | f4 | g3"), "{bad}");
    }
}

#[test]
fn tags_are_read_despite_careless_quoting() {
    let cases = [
        (r#"[White "A \"B\" \\ C"]"#, Some(r#"A "B" \ C"#)),
        (r#"[White "A "B" C"]"#, Some(r#"A "B" C"#)),
        (r#"[White "Cup \"]"#, Some(r"Cup \")),
        (r#"[ white  "A" ] [Black "B"]"#, Some("A")),
        ("[White “A”]", Some("A")),
        (r#"[White "A"#, Some("A")),
        (r#"[White "?"]"#, None),
    ];
    for (line, name) in cases {
        let sheets = sheets(&format!("{line}\n[Result \"0-1\"]\n1. e4"));
        assert_eq!((sheets.len(), sheets[0].tag(Tag::White)), (1, name), "{line}");
        assert_eq!(sheets[0].score(), Score::Win(Color::Black));
    }
}

#[test]
fn what_is_no_game_is_refused() {
    for text in ["", " \n", "Shopping: 1. eggs 2. milk", "Print it on A4", "1-0", "{ e4 }"] {
        assert_eq!(read(text.as_bytes()), Err(Unusable::NoGame), "{text:?}");
    }
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let nested = |depth: usize| summary(&format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth)));
    assert_eq!([nested(MAX_NESTING), nested(MAX_NESTING + 1)], ["e4", "Damaged(TooDeep)"]);
    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4);
    assert_eq!(sheets(&longest)[0].play().unwrap().ply_count(), MAX_PLIES);
    assert_eq!(summary(&(longest + "e4")), "Damaged(TooLong)");
    assert_eq!(sheets(&"e4 * ".repeat(MAX_GAMES)).len(), MAX_GAMES);
    assert_eq!(read("e4 * ".repeat(MAX_GAMES + 1).as_bytes()), Err(Unusable::TooManyGames));
    let games = |size: usize| read(&padded(size)).map(|sheets| sheets.len());
    assert_eq!([games(MAX_BYTES), games(MAX_BYTES + 1)], [Ok(1), Err(Unusable::TooLarge)]);
}

#[test]
fn a_game_in_any_alphabet_is_read_or_refused_but_never_another() {
    let mut read = 0;
    let mut all = 0;
    samples::each_history(1, 41, |history| {
        let moves = Vec::from_iter(history.plies().map(|ply| san::write(ply.before, ply.mv))).join(" ");
        // A game whose letters are all English ones too is taken for English.
        let is_told = |alphabet: &Alphabet| {
            alphabet.translate(&moves).contains(|sign: char| sign.is_alphabetic() && !"KQRBNabcdefghxO".contains(sign))
        };
        for alphabet in Alphabet::all().filter(|_| history.ply_count() == 40).filter(is_told) {
            let tags = format!("[Variant \"Chess960\"] [FEN \"{}\"]", fen::write(history.start()));
            let text = format!("{tags} {} *", alphabet.translate(&moves));
            match sheets(&text)[0].play() {
                Err(Flaw::Letters) => {}
                played => {
                    assert!(played.is_ok_and(|played| played.current().repeats(history.current())), "{text}");
                    read += 1;
                }
            }
            all += 1;
        }
    });
    assert!(read > 0 && read * 10 >= all * 9, "{read} of {all}");
}

#[test]
fn english_is_played_once() {
    for moves in ["e4 e5 Nf3 Nc6 Bc4 O-O Re1 Qe7 Kh1 a1=Q", "e4 e5 Nf3 Nc6 Bc4 Df6", "e2e4 g7g8n", "E4 NF6"] {
        assert_eq!(letters::likeliest(&Vec::from_iter(moves.split(' '))), [Alphabet::ENGLISH], "{moves}");
    }
}

#[test]
fn a_promotion_is_never_assumed() {
    let flaw = sheets("[FEN \"4k3/P7/8/8/8/8/8/4K3 w - - 0 1\"] 1. a8")[0].play().unwrap_err();
    assert!(matches!(flaw, Flaw::Move { cause: Misread::Ambiguous(moves), .. } if moves.len() == 4));
}

const SCRAPS: [&str; 36] = [
    "[",
    "]",
    "\"",
    "\\",
    "{",
    "}",
    "(",
    ")",
    ";",
    "%",
    "$",
    "*",
    " ",
    "\n",
    "\r",
    ".",
    "…",
    "1",
    "8",
    "0",
    "-",
    "+",
    "1-0",
    "½",
    "e4",
    "e5",
    "Sf3",
    "Кр",
    "♘",
    "ř",
    "Q",
    "ep",
    "[White \"",
    "\"]",
    "[Black \"",
    "O-O",
];

fn scraps(rng: &mut fastrand::Rng, most: usize) -> String {
    (0..rng.usize(..=most)).map(|_| SCRAPS[rng.usize(..SCRAPS.len())]).collect()
}

#[test]
fn written_games_read_back_the_same() {
    let mut rng = fastrand::Rng::with_seed(5);
    samples::each_history(2, 50, |history| {
        let name = format!("A{}z", scraps(&mut rng, 8));
        let scores = [Score::Win(Color::White), Score::Win(Color::Black), Score::Draw, Score::Unfinished];
        let score = rng.choice(scores).unwrap();
        let is_standard = fen::read(&fen::write(history.start()), CastlingStyle::Standard).is_ok();
        let variant = if is_standard { Variant::Standard } else { Variant::Chess960 };
        let comments = history.plies().map(|_| rng.bool().then(|| scraps(&mut rng, 6))).collect();
        let text = Export { tags: vec![("White", name.clone())], variant, history, comments, score }.to_string();
        let sheets = sheets(&text.repeat(2));
        assert_eq!(sheets, [sheets[0].clone(), sheets[0].clone()], "{text}");
        assert_eq!(sheets[0].play().as_ref(), Ok(history), "{text}");
        assert_eq!(sheets[0].tag(Tag::White), Some(name.replace(['\n', '\r'], " ").as_str()), "{text}");
        assert_eq!(sheets[0].score(), score, "{text}");
    });
}

#[test]
fn no_text_panics_or_hides_the_game_after_it() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..5000 {
        let text = format!("[Event \"a\"]\n{}\n\n[Event \"b\"]\n1. d4 d5 *", scraps(&mut rng, 14));
        assert!(summary(&text).ends_with(" | d4 d5"), "{text:?}");
    }
}

#[test]
fn a_variants_game_reads_back_from_its_file_and_its_link() {
    samples::each_variant_history(3, 500, |history| {
        let variant = history.start().rules().variant();
        // The second half has a start of its own, with pockets or checks in it.
        let mut half = History::new(*history.position_after(history.ply_count() / 2));
        assert!(history.plies().skip(history.ply_count() / 2).all(|ply| half.push(ply.mv)));
        for history in [history, &half].into_iter().filter(|history| history.ply_count() > 0) {
            let file = Export { tags: Vec::new(), variant, history, comments: Vec::new(), score: Score::Unfinished }
                .to_string();
            let link = link::find(&lichess::analysis_link(history, variant));
            let Some(link::Link::Moves(linked)) = link else { panic!("{link:?}") };
            for text in [file, linked] {
                let sheet = super::read(text.as_bytes()).unwrap().remove(0);
                assert_eq!(
                    (sheet.variant(), fen::write(sheet.play().expect(&text).current())),
                    (variant, fen::write(history.current()))
                );
            }
        }
    });
}

#[test]
fn a_variant_is_known_by_its_other_names_and_by_its_fen() {
    let cases = [
        ("[Variant \"3-check\"] 1. e4", Variant::ThreeCheck),
        ("[Variant \"Three-check\"] [FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0\"] 1. Ra8#", Variant::ThreeCheck),
        ("[Variant \"KOTH\"] 1. e4", Variant::KingOfTheHill),
        ("[Variant \"Giveaway\"] 1. e3 b5 2. Bxb5", Variant::Antichess),
        ("[Variant \"Atomic Chess\"] 1. e4", Variant::Atomic),
        ("[Variant \"crazyhouse\"] 1. e4 d5 2. exd5 e6 3. P@e4", Variant::Crazyhouse),
        ("4k3/8/8/8/8/8/8/4K3[Np] w - - 0 1\n1. N@f3 @e5", Variant::Crazyhouse),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1 1. Ra8#", Variant::ThreeCheck),
    ];
    for (text, variant) in cases {
        let sheet = super::read(text.as_bytes()).unwrap().remove(0);
        assert_eq!(
            (sheet.variant(), sheet.play().map(|history| history.ply_count() > 0)),
            (variant, Ok(true)),
            "{text}"
        );
    }
}
