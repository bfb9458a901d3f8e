use super::*;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn pasted_forms_read_as_the_clean_one() {
    let pasted = [
        START.to_owned(),
        format!("  {START}\r\n"),
        format!("`{START}`"),
        format!("“{START}”"),
        format!("[FEN \"{START}\"]"),
        format!("FEN: {START}"),
        START.replace(' ', "_"),
        START.replace(' ', "\u{a0}"),
        START.replace('-', "–"),
        START.replace(" - 0 1", ""),
        START.replace("0 1", "0 0"),
        START.replace("KQkq", "HAha"),
    ];
    for text in pasted {
        assert_eq!(read(&text, CastlingStyle::Standard), Ok(Position::standard()), "{text}");
    }
    assert_eq!(write(&Position::standard()), START);
}

#[test]
fn a_refusal_names_its_cause() {
    let square = |name| Square::from_name(name).unwrap();
    let cases = [
        ("", FenError::RankCount(1)),
        ("4k3/8/8/8/8/8/4K3 w", FenError::RankCount(7)),
        ("4k3/8/8/7/8/8/8/4K3 w", FenError::RankWidth(Rank::Fifth)),
        ("4k3/8/8/8p/8/8/8/4K3 w", FenError::RankWidth(Rank::Fifth)),
        ("4k3/8/8/7x/8/8/8/4K3 w", FenError::Piece('x')),
        ("4k3/8/8/8/8/8/8/4K3 white", FenError::Turn),
        ("4k3/8/8/8/8/8/8/4K3 w X", FenError::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenError::Counters),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", FenError::Counters),
        (&"8/".repeat(101), FenError::TooLong(MAX_LENGTH)),
        ("8/8/8/8/8/8/8/4K3 w", Impossible::Kings(Color::Black).into()),
        ("4k3/8/8/8/8/8/8/K3K3 w", Impossible::Kings(Color::White).into()),
        ("P3k3/8/8/8/8/8/8/4K3 w", Impossible::PawnOnEdge(square("a8")).into()),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", Impossible::TooMuchMaterial(Color::White).into()),
        ("4k3/8/8/8/8/8/4R3/4K3 w", Impossible::WaitingInCheck(Color::Black).into()),
        ("8/8/8/8/8/8/4k3/4K3 w", Impossible::WaitingInCheck(Color::Black).into()),
        ("4k3/8/3N1N2/8/8/8/8/4K3 b", Impossible::Check.into()),
        ("R3k2R/8/8/8/8/8/8/4K3 b", Impossible::Check.into()),
        ("4k3/8/8/8/8/8/8/4K3 w K", Impossible::Castling(Color::White).into()),
        ("3k3r/8/8/8/8/8/8/4K3 w k", Impossible::Castling(Color::Black).into()),
        ("4k3/8/8/8/8/8/8/4K1R1 w K", Impossible::Castling(Color::White).into()),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", Impossible::EnPassant(square("e6")).into()),
        ("4k3/8/8/8/4P3/8/8/4K3 w - e3", Impossible::EnPassant(square("e3")).into()),
    ];
    for (text, error) in cases {
        assert_eq!(read(text, CastlingStyle::Standard), Err(error), "{text}");
    }
}

#[test]
fn an_inner_rook_is_named_by_its_file() {
    let text = "1r2k1rr/8/8/8/8/8/8/RR1K3R w KBgq - 0 1";
    assert_eq!(write(&read(text, CastlingStyle::Chess960).unwrap()), text);
}
