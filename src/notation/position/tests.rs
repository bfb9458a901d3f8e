use super::*;
use crate::rules::Impossible;
use crate::rules::Variant::{Chess960, Standard};

const OPENING: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 3 7";
const ENDING: &str = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -";

fn seen(text: &str, variant: Option<Variant>) -> (String, Variant, bool) {
    let found = read(text, variant).unwrap_or_else(|error| panic!("{text}: {error}"));
    (fen::write(&found.position), found.variant, found.dropped_castling)
}

#[test]
fn every_wrapping_of_every_spelling_is_read() {
    let spellings = [
        OPENING.to_owned(),
        OPENING.replace(' ', "_"),
        OPENING.replace(' ', "+"),
        OPENING.replace(' ', "%20"),
        OPENING.replace(' ', "%20").replace('/', "%2F"),
        OPENING.replace(' ', "+").replace('/', "%2f"),
        OPENING.replace(' ', "%2520").replace('/', "%252F"),
    ];
    let wrappings = [
        "@",
        "`@`",
        "```\n@\n```",
        "„@“",
        "FEN: @",
        "[FEN \"@\"]",
        "https://lichess.org/editor/@",
        "https://lichess.org/editor/@?color=black",
        "https://lichess.org/editor?fen=@&variant=standard",
        "http://en.lichess.org/analysis/@#0",
        "lichess.org/analysis/standard/@?color=white#explorer",
        "Lichess.org/analysis/fromPosition/@",
        "https://lichess.org/?fen=@#friend",
        "lichess.org?fen=@#ai",
        "https://lichess1.org/export/fen.gif?fen=@&color=white",
        "<https://lichess.org/analysis/@>",
        "`https://lichess.org/analysis/@`",
        "||https://lichess.org/analysis/@||",
        "Try [this one](https://lichess.org/analysis/@), please",
        "Look. https://lichess.org/analysis/@.",
        "https://www.chess.com/analysis?fen=@&flip=true&tab=analysis",
        "chess.com/cs/play/computer?fen=@",
        "www.chess.com/practice/custom?color=white&fen=@&is960=false&moveList=",
        "https://www.chess.com/dynboard?board=green&fen=@&size=2",
        "https://example.net/?FEN=@",
    ];
    for wrapping in wrappings {
        for spelling in &spellings {
            let text = wrapping.replace('@', spelling);
            assert_eq!(seen(&text, None), (OPENING.to_owned(), Standard, false), "{text}");
        }
    }
}

#[test]
fn an_epd_line_gives_its_position_and_counters() {
    let long = format!(" c0 \"{}\";", "Rd8=10, ".repeat(100));
    let cases = [
        ("", "0 1"),
        (" 0 0", "0 1"),
        (";", "0 1"),
        (" bm Rd8#; id \"one\";", "0 1"),
        (" bm Rd8+", "0 1"),
        (" c9 \"1-0\"", "0 1"),
        (" hmvc 12; fmvn 40;", "12 40"),
        (" fmvn 40; bm Rd8#; hmvc 12", "12 40"),
        (" fmvn 0;", "0 1"),
        (" c0 \"a; hmvc 9; 100% https://lichess.org/study/abcdefgh\"; fmvn 3;", "0 3"),
        (" id “a; fmvn 9;”;", "0 1"),
        (" 5 20 bm Rd8#;", "5 20"),
        (" 5 20 ;D1 20 ;D2 400", "5 20"),
        ("; D1 20", "0 1"),
        (&long, "0 1"),
    ];
    for (operations, counters) in cases {
        for text in [format!("{ENDING}{operations}"), format!("FEN: `{ENDING}{operations}`")] {
            assert_eq!(seen(&text, None).0, format!("{ENDING} {counters}"), "{text}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let cases = [
        ("https://lichess.org/q7ZvsdUF", FenError::LinkWithoutPosition),
        ("lichess.org/q7ZvsdUF/black#32", FenError::LinkWithoutPosition),
        ("https://lichess.org/study/abcdefgh/ijklmnop", FenError::LinkWithoutPosition),
        ("https://lichess.org/editor", FenError::LinkWithoutPosition),
        ("https://lichess.org/analysis/chess960?position=960", FenError::LinkWithoutPosition),
        ("https://www.chess.com/analysis/game/live/123456?tab=review", FenError::LinkWithoutPosition),
        ("https://lichess.org/analysis/pgn/e4_e5", FenError::LinkToMoves),
        ("https://lichess.org/analysis/pgn/%5BFEN_%22@%22%5D_Rd7", FenError::LinkToMoves),
        ("https://www.chess.com/practice/custom?fen=@&moveList=d1d7", FenError::LinkToMoves),
        ("https://lichess.org/editor/4k3/8/8/8/8/8/4K3_w", FenError::RankCount(7)),
        ("@ 0 1 moves d1d7", FenError::Counters),
        ("@ 0 1 1. Rd7 h6", FenError::Counters),
        ("@ Rd7 h6", FenError::Counters),
        ("@ hmvc many;", FenError::Counters),
        ("4k3/8/8/8/8/8/8/4K3 w XY", FenError::Castling),
        ("r3k3/8/8/8/8/8/8/R7 w KQkq", Impossible::Kings(crate::rules::Color::White).into()),
        (&"é".repeat(MAX_LENGTH + 1), FenError::TooLong(MAX_LENGTH)),
    ];
    for (text, error) in cases {
        assert_eq!(read(&text.replace('@', ENDING), None), Err(error), "{text}");
    }
}

#[test]
fn stale_rights_are_told_from_chess960() {
    // Each case has the board, the rights given, the rights kept, and the variant.
    let cases = [
        ("6k1/5ppp/8/8/8/8/5PPP/3R2K1", "KQkq", "-", Standard),
        ("6k1/5ppp/8/8/8/8/5PPP/3R2K1", "Q", "-", Standard),
        ("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1", "Qq", "-", Standard),
        ("3rr1k1/5ppp/8/8/8/8/5PPP/3RR1K1", "Qq", "-", Standard),
        ("r4rk1/5ppp/8/8/8/8/5PPP/R4RK1", "KQkq", "-", Standard),
        ("r4rk1/5ppp/8/8/8/8/5PPP/R4RK1", "HAha", "-", Standard),
        ("2kr3r/ppp5/8/8/8/8/PPP5/2KR3R", "KQkq", "-", Standard),
        ("r3k2r/5ppp/8/8/8/8/5PPP/R4RK1", "KQkq", "kq", Standard),
        ("r2k3r/ppp2ppp/8/8/8/8/PPP2PPP/R2K3R", "KQkq", "-", Standard),
        ("2rqk2r/pp3ppp/8/8/8/8/PP3PPP/2RQK2R", "KQkq", "Kk", Standard),
        ("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPPB1PP/RNBQ1KNR", "KQkq", "kq", Standard),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR", "KQkq", "Kkq", Standard),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "HAha", "KQkq", Standard),
        ("4k3/8/8/8/8/8/8/5R1K", "F", "-", Standard),
        ("4k3/8/8/8/8/8/4K3/R6R", "KQ", "-", Standard),
        ("nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN", "-", "-", Standard),
        ("nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN", "GBgb", "KQkq", Chess960),
        ("6k1/5ppp/8/8/8/8/5PPP/3R2K1", "D", "Q", Chess960),
        ("6k1/5ppp/8/8/8/8/5PPP/3R2K1", "HDhd", "Q", Chess960),
        ("r2k3r/8/8/8/8/8/8/R2K3R", "HAha", "KQkq", Chess960),
        ("4k3/8/8/8/8/8/8/RR2K3", "B", "B", Chess960),
        // Each side has its own start.
        ("rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN", "KQkq", "KQkq", Chess960),
        ("rnbkqb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBKQBNR", "KQkq", "KQkq", Chess960),
        ("1r3kr1/pp3ppp/8/8/8/8/PP3PPP/1R3KR1", "KQkq", "KQkq", Chess960),
        ("6k1/5ppp/8/8/8/8/1P6/BR3K2", "Q", "Q", Chess960),
    ];
    for (board, given, kept, variant) in cases {
        let is_fewer = kept.replace('-', "").len() < given.replace('-', "").len();
        let wanted = (format!("{board} w {kept} - 0 1"), variant, is_fewer);
        assert_eq!(seen(&format!("{board} w {given}"), None), wanted, "{given}");
    }
}

#[test]
fn every_chess960_start_is_known() {
    for number in 0..960 {
        let position = Position::chess960(number);
        let variant = if position == Position::standard() { Standard } else { Chess960 };
        assert_eq!(read(&fen::write(&position), None), Ok(Found { position, variant, dropped_castling: false }));
    }
}

#[test]
fn a_variant_that_is_given_comes_before_the_links_and_that_before_a_guess() {
    let board = "6k1/5ppp/8/8/8/8/5PPP/3R2K1";
    let link = "lichess.org/analysis/chess960/@_w_Q";
    let cases = [
        (link, None, "Q", Chess960),
        (link, Some(Standard), "-", Standard),
        ("lichess.org/editor/@_w_Q?variant=chess960", None, "Q", Chess960),
        ("chess.com/practice/custom?fen=@+w+Q&is960=true", None, "Q", Chess960),
        ("lichess.org/analysis/standard/@_w_D", None, "Q", Chess960),
        ("@ w Q", Some(Chess960), "Q", Chess960),
        ("@ w D", Some(Standard), "-", Standard),
    ];
    for (text, given, kept, variant) in cases {
        let wanted = (format!("{board} w {kept} - 0 1"), variant, kept == "-");
        assert_eq!(seen(&text.replace('@', board), given), wanted, "{text}");
    }
    let numbered = read("https://lichess.org/analysis/chess960?position=0", None).unwrap();
    assert_eq!((numbered.position, numbered.variant), (Position::chess960(0), Chess960));
}

#[test]
fn with_no_castling_field_a_king_and_rook_at_home_may_castle() {
    let cases = [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR", "KQkq", Standard),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR", "Kkq", Standard),
        ("r3k2r/5ppp/8/8/8/8/5PPP/R4RK1", "kq", Standard),
        ("6k1/5ppp/8/8/8/8/5PPP/3R2K1", "-", Standard),
        ("nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN", "KQkq", Chess960),
    ];
    for (board, rights, variant) in cases {
        for text in [board.to_owned(), format!("{board} w"), format!("https://lichess.org/editor/{board}")] {
            assert_eq!(seen(&text, None), (format!("{board} w {rights} - 0 1"), variant, false), "{text}");
        }
        assert_eq!(seen(&format!("{board} w -"), None).0, format!("{board} w - - 0 1"));
    }
}

#[test]
fn a_variants_position_is_recognised_or_refused_by_name() {
    use Variant::{Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck};
    let hand = "4k3/8/8/8/8/8/8/Q~3K3[PNq] b - - 0 1";
    let empty_hand = "4k3/8/8/8/8/8/8/4K3[] w - - 0 1";
    let checks = "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 4 9";
    let plain = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    let [horde, race, giveaway] = [Horde, RacingKings, Antichess].map(|variant| fen::write(&variant.start()));
    let cases = [
        (hand, Crazyhouse, hand),
        ("4k3/8/8/8/8/8/8/Q~3K3/qNP b - - 0 1", Crazyhouse, hand),
        ("[FEN \"4k3/8/8/8/8/8/8/Q~3K3 [NPq] b\"]", Crazyhouse, hand),
        ("https://lichess.org/analysis/crazyhouse/4k3/8/8/8/8/8/8/Q~3K3%5BPNq%5D_b_-_-_0_1", Crazyhouse, hand),
        (empty_hand, Crazyhouse, empty_hand),
        ("4k3/8/8/8/8/8/8/4K3[-]", Crazyhouse, empty_hand),
        ("4k3/8/8/8/8/8/8/4K3/ w - - 0 1", Crazyhouse, empty_hand),
        (checks, ThreeCheck, checks),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 4 9 +2+0", ThreeCheck, checks),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 1+3 hmvc 4; fmvn 9;", ThreeCheck, checks),
        ("lichess.org/analysis/threeCheck/4k3/8/8/8/8/8/8/R3K3_w_-_-_1+3_4_9", ThreeCheck, checks),
        ("example.com/?fen=4k3/8/8/8/8/8/8/R3K3+w+-+-+1%2B3+4+9", ThreeCheck, checks),
        (&horde, Horde, &horde),
        (&race, RacingKings, &race),
        ("https://lichess.org/analysis/antichess", Antichess, &giveaway),
        ("https://lichess.org/analysis/kingOfTheHill/4k3/8/8/8/8/8/8/R3K3_w_-_-_0_1", KingOfTheHill, plain),
        ("https://lichess.org/editor/4k3/8/8/8/8/8/8/R3K3_w_-_-_0_1?variant=atomic&color=white", Atomic, plain),
    ];
    for (text, variant, written) in cases {
        for chosen in [None, Some(variant)] {
            assert_eq!(seen(text, chosen), (written.to_owned(), variant, false), "{text}");
        }
        // These two are also positions of standard chess.
        if variant != RacingKings && !text.contains("/ w") {
            assert_eq!(read(text, Some(Standard)), Err(FenError::OtherVariant(variant)), "{text}");
        }
    }
    assert_eq!(seen(&fen::write(&Position::standard()), Some(Antichess)), (giveaway, Antichess, false));
    for (text, variant) in [
        ("8/8/8/8/8/6K1/krbnNBR1/qrbnNBRQ b - - 1 1", RacingKings),
        ("8/8/8/k6K/8/1r6/2bnNBR1/qr1nN1RQ w - - 0 6", RacingKings),
        ("4k3/8/8/8/PPPPP3/PPPPP3/8/8 w - - 0 30", Horde),
        ("8/8/8/8/8/6K1/krbnNBRP/qrbnNBRQ b - - 1 1", Standard),
        ("8/8/8/8/8/6K1/kr2NBR1/qr2NBRQ b - - 1 1", Standard),
        ("rnbqkbnr/8/8/8/8/8/8/RNBQKBNR w KQkq - 0 1", Standard),
    ] {
        assert_eq!(seen(text, None), (text.to_owned(), variant, false));
    }
    for (text, error) in
        [("[K] w", FenError::Pockets), (" w - - 4+3", FenError::Checks), (" w - - 0+0 0 1", FenError::Checks)]
    {
        assert_eq!(read(&format!("4k3/8/8/8/8/8/8/4K3{text}"), None), Err(error), "{text}");
    }
}
