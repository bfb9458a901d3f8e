use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, Color, Ending, History};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Returns the ending after the last move. There must be none before it.
fn ending(start: &str, moves: &str) -> Option<Ending> {
    let mut history = History::new(fen::read(start, CastlingStyle::Standard).unwrap());
    for text in moves.split_whitespace() {
        assert_eq!(history.ending(), None, "before {text}");
        assert!(history.push(uci::read(text, history.current()).expect(text)));
    }
    history.ending()
}

#[test]
fn mate_comes_before_the_fifty_move_rule() {
    let start = "6k1/8/6K1/8/8/8/8/R7 w - - 99 90";
    assert_eq!(ending(start, "a1a8"), Some(Ending::Checkmate { winner: Color::White }));
    assert_eq!(ending(start, "a1a7"), Some(Ending::FiftyMoves));
    assert_eq!(ending("k7/8/8/2Q5/8/8/8/K7 w - - 0 1", "c5b6"), Some(Ending::Stalemate));
}

#[test]
fn a_lost_castling_right_makes_a_new_position() {
    let shuffle = "h1g1 h8g8 g1h1 g8h8";
    let start = "4k2r/8/8/8/8/8/8/4K2R w Kk - 0 1";
    assert_eq!(ending(start, &format!("{shuffle} {shuffle}")), None);
    assert_eq!(ending(start, &format!("{shuffle} {shuffle} h1g1 h8g8")), Some(Ending::Repetition));
}

#[test]
fn en_passant_makes_a_position_different_only_where_it_is_legal() {
    let moves = "e2e4 h8g8 h1g1 g8h8 g1h1 h8g8 h1g1 g8h8 g1h1";
    assert_eq!(ending("7k/8/8/8/3p4/8/4P3/7K w - - 0 1", moves), None);
    let pinned = "3k4/8/8/8/3p4/8/4P3/3R3K w - - 0 1";
    assert_eq!(ending(pinned, "e2e4 d8c8 h1g1 c8d8 g1h1 d8c8 h1g1 c8d8 g1h1"), Some(Ending::Repetition));
}

#[test]
fn perpetual_check_needs_a_check_on_every_move() {
    let start = "6k1/6p1/8/7Q/8/8/rr6/7K w - - 0 1";
    let checks = "h5e8 g8h7 e8h5 h7g8";
    assert_eq!(ending(start, &format!("{checks} {checks}")), Some(Ending::PerpetualCheck { by: Color::White }));
    assert_eq!(ending(start, &format!("h5h4 b2c2 h4h5 c2b2 {checks}")), Some(Ending::Repetition));
    assert_eq!(ending(START, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8"), Some(Ending::Repetition));
}

#[test]
fn material_is_insufficient_only_if_neither_side_could_mate() {
    let cases = [
        ("4k3/8/8/8/8/8/8/4K3", true),
        ("4k3/8/8/8/8/8/8/3NK3", true),
        ("2b1k3/8/8/8/8/8/8/3BKB2", true),
        ("3bk3/8/8/8/8/8/8/3BK3", false),
        ("2b1k3/8/8/8/8/8/8/3NK3", false),
        ("4k3/8/8/8/8/8/8/2NNK3", false),
        ("4k3/8/8/p7/P7/8/8/4K3", false),
    ];
    for (board, is_draw) in cases {
        assert_eq!(ending(board, ""), is_draw.then_some(Ending::InsufficientMaterial), "{board}");
    }
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_has_no_helpmate_for_a_side_said_to_lack_material() {
    let verdicts = std::fs::read_to_string(crate::data("material/helpmate-verdicts.txt")).unwrap();
    let mut found = 0;
    for (verdict, text) in
        verdicts.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
    {
        let Ok(position) = fen::read(text, CastlingStyle::Chess960) else { continue };
        for color in Color::ALL.into_iter().filter(|&color| !position.board().can_mate(color)) {
            assert!(!verdict.contains(color.pick('W', 'B')), "{color:?} can mate in {text}");
            found += 1;
        }
    }
    assert!(found > 100, "only {found} verdicts were checked");
}
