//! Seeded random games, compared with shakmaty after every move.

use std::collections::BTreeMap;

use sachmat::notation::{fen, san, uci};
use sachmat::rules::{CastlingStyle, Color, Position};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

fn compare_game(start: &str, rng: &mut fastrand::Rng) {
    let mut ours: Position = fen::read(start, CastlingStyle::Chess960).unwrap();
    let mut theirs: Chess = start.parse::<Fen>().unwrap().into_position(CastlingMode::Chess960).unwrap();
    for _ in 0..300 {
        let text = fen::write(&ours);
        assert_eq!(text, Fen::from_position(&theirs, EnPassantMode::Legal).to_string());
        assert_eq!(fen::read(&text, CastlingStyle::Chess960).map(|read| fen::write(&read)).as_ref(), Ok(&text));
        assert_eq!((ours.is_check(), ours.is_checkmate()), (theirs.is_check(), theirs.is_checkmate()), "{text}");
        for (color, their_color) in Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black]) {
            assert_eq!(ours.board().can_mate(color), !theirs.has_insufficient_material(their_color), "{text}");
        }

        let our_moves: BTreeMap<String, _> =
            ours.legal_moves().into_iter().map(|mv| (uci::write(mv, CastlingStyle::Chess960), mv)).collect();
        let their_moves: BTreeMap<String, _> =
            theirs.legal_moves().into_iter().map(|mv| (mv.to_uci(CastlingMode::Chess960).to_string(), mv)).collect();
        assert!(our_moves.keys().eq(their_moves.keys()), "{text}");
        assert_eq!(ours.count_legal_moves() as usize, their_moves.len(), "{text}");

        let Some((name, &mv)) = rng.choice(&our_moves) else { return };
        assert_eq!(uci::read(name, &ours), Some(mv), "{text}");
        assert_eq!(
            san::write(&ours, mv),
            SanPlus::from_move_and_play_unchecked(&mut theirs, their_moves[name]).to_string(),
            "{text}"
        );
        ours = ours.play(mv).unwrap();
    }
}

#[test]
fn random_games_agree_with_shakmaty() {
    let starts = [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1",
        "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq - 0 1",
        "q4rkr/pppppppp/8/8/8/8/PPPPPPPP/Q4RKR w KQkq - 0 1",
        "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq - 0 1",
    ];
    let mut rng = fastrand::Rng::with_seed(2);
    for start in starts.into_iter().cycle().take(100) {
        compare_game(start, &mut rng);
    }
}
