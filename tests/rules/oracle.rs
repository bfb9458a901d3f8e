//! Seeded random games, compared with shakmaty after every move.

use std::collections::BTreeMap;

use sachmat::notation::{fen, san, uci};
use sachmat::rules::{Board, CastlingStyle, Color, Ending, Role, Rules, Square};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{CastlingMode, EnPassantMode, Position as _};

const SIDES: [(Color, shakmaty::Color); 2] =
    [(Color::White, shakmaty::Color::White), (Color::Black, shakmaty::Color::Black)];

/// Returns how the game ended, if it did.
fn compare_game(rules: Rules, variant: Variant, start: &str, rng: &mut fastrand::Rng) -> Option<Ending> {
    let read = |text: &str| fen::read_under(text, rules, CastlingStyle::Chess960);
    let mut ours = read(start).unwrap();
    let setup = start.parse::<Fen>().unwrap().into_setup();
    let mut theirs = VariantPosition::from_setup(variant, setup, CastlingMode::Chess960).unwrap();
    for _ in 0..300 {
        let text = fen::write(&ours);
        assert_eq!(text, Fen::from_position(&theirs, EnPassantMode::Legal).to_string());
        assert_eq!(read(&text).map(|read| fen::write(&read)).as_ref(), Ok(&text));
        assert_eq!(ours.is_check(), theirs.is_check(), "{text}");
        // shakmaty leaves the fifty-move rule to its caller.
        let ending = ours.ending().filter(|&ending| ending != Ending::FiftyMoves);
        assert_eq!(ending.is_some(), theirs.is_game_over(), "{text}");
        for (color, their_color) in SIDES {
            assert_eq!(ours.can_win(color), !theirs.has_insufficient_material(their_color), "{text}");
            let has_won = ending.and_then(Ending::winner) == Some(color);
            assert_eq!(has_won, theirs.outcome().winner() == Some(their_color), "{text}");
        }

        let our_moves: BTreeMap<String, _> =
            ours.legal_moves().into_iter().map(|mv| (uci::write(mv, CastlingStyle::Chess960), mv)).collect();
        let their_moves: BTreeMap<String, _> =
            theirs.legal_moves().into_iter().map(|mv| (mv.to_uci(CastlingMode::Chess960).to_string(), mv)).collect();
        assert!(our_moves.keys().eq(their_moves.keys()), "{text}");
        assert_eq!(ours.count_legal_moves() as usize, their_moves.len(), "{text}");

        let Some((name, &mv)) = rng.choice(&our_moves) else { return ours.ending() };
        assert_eq!(uci::read(name, &ours), Some(mv), "{text}");
        assert_eq!(
            san::write_for_pgn(&ours, mv),
            SanPlus::from_move_and_play_unchecked(&mut theirs, their_moves[name]).to_string(),
            "{text}"
        );
        ours = ours.play(mv).unwrap();
    }
    None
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
        compare_game(Rules::Chess, Variant::Chess, start, &mut rng);
    }
}

#[test]
fn random_games_of_each_variant_agree_with_shakmaty() {
    let castling = "r3k2r/1P2p1P1/8/3P1p2/2p2P2/8/1p1P2p1/R3K2R w KQkq - 0 1";
    // Each has a second start, from which its rarer rules come up soon.
    let variants = [
        (Rules::KingOfTheHill, Variant::KingOfTheHill, castling),
        (Rules::ThreeCheck, Variant::ThreeCheck, castling),
        (Rules::RacingKings, Variant::RacingKings, "8/8/k6K/8/8/8/2n2N2/8 w - - 0 1"),
        (Rules::Horde, Variant::Horde, "r3k2r/8/2P5/8/8/1p4p1/8/P1P2P1P w kq - 0 1"),
        (Rules::Antichess, Variant::Antichess, "1n3b2/2P1p3/8/3P4/8/8/6p1/2B3N1 w - - 0 1"),
        (Rules::Atomic, Variant::Atomic, castling),
        (Rules::Crazyhouse, Variant::Crazyhouse, castling),
    ];
    let games = std::env::var("SACHMAT_RANDOM_GAMES").map_or(8, |games| games.parse().unwrap());
    for (rules, variant, second) in variants {
        let usual = fen::write(&rules.start());
        assert_eq!(usual, Fen::from_position(&VariantPosition::new(variant), EnPassantMode::Legal).to_string());
        let mut rng = fastrand::Rng::with_seed(3);
        let starts = [usual.as_str(), second].into_iter().cycle().take(games);
        let endings = Vec::from_iter(starts.filter_map(|start| compare_game(rules, variant, start, &mut rng)));
        assert!(endings.iter().any(|ending| ending.winner().is_some()), "no game of {rules:?} was won");
    }
}

/// Returns every choice of up to three pieces. The flag puts a bishop on a light square.
fn small_armies() -> Vec<Vec<(Role, bool)>> {
    let kinds = Vec::from_iter(
        Role::ALL[..5].iter().map(|&role| Some((role, false))).chain([Some((Role::Bishop, true)), None]),
    );
    let choices = (0..7).flat_map(|a| (a..7).flat_map(move |b| (b..7).map(move |c| [a, b, c])));
    choices.map(|choice| choice.into_iter().filter_map(|index| kinds[index]).collect()).collect()
}

#[test]
fn what_the_horde_needs_to_mate_agrees_with_shakmaty() {
    let at = |name| Square::from_name(name).unwrap();
    let places = [[["d2", "c2"], ["f2", "e2"], ["e3", "g2"]], [["a5", "b5"], ["c5", "d5"], ["b6", "a6"]]];
    let armies = small_armies();
    for (white, black) in armies.iter().flat_map(|white| armies.iter().map(move |black| (white, black))) {
        let mut board = Board::EMPTY;
        board.put(at("h8"), Role::King.of(Color::Black));
        for ((color, army), places) in Color::ALL.into_iter().zip([white, black]).zip(places) {
            for (&(role, is_light), squares) in army.iter().zip(places) {
                board.put(at(squares[usize::from(is_light)]), role.of(color));
            }
        }
        let text = fen::write_diagram(&board, Color::White);
        let ours = fen::read_under(&text, Rules::Horde, CastlingStyle::Standard).unwrap();
        let setup = text.parse::<Fen>().unwrap().into_setup();
        let theirs = VariantPosition::from_setup(Variant::Horde, setup, CastlingMode::Standard).unwrap();
        assert_eq!(ours.can_win(Color::White), !theirs.has_insufficient_material(shakmaty::Color::White), "{text}");
    }
}
