use std::collections::HashMap;
use std::path::PathBuf;

use shakmaty::fen::Epd;
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode, Position as _};

use super::*;
use crate::model::play::Terms;
use crate::model::tests::{from_fen, game, game_on};
use crate::notation::typed::{self, Dialect};
use crate::notation::{fen, pgn, uci};
use crate::rules::{CastlingStyle, Variant};

fn played(moves: &str) -> History {
    let mut history = History::new(Position::standard());
    for text in moves.split_whitespace() {
        assert!(history.push(typed::read(text, history.current(), &Dialect::default()).unwrap()));
    }
    history
}

fn name_after(moves: &str) -> Option<String> {
    opening(&played(moves)).map(|Opening { eco, name }| format!("{eco} {name}"))
}

#[test]
fn the_table_is_sorted_and_has_what_its_source_has() {
    let keys = Vec::from_iter(TABLE.lines().map(|line| read(line).expect(line).0));
    assert!(keys.is_sorted_by(|one, next| one < next) && TABLE.ends_with('\n'));
    assert_eq!(keys.len(), esca::openings::count());
    // Walks along named positions meet the common ones, and what is one move off them.
    let mut dice = Rng::with_seed(1);
    for _ in 0..3 {
        let mut position = Position::standard();
        for _ in 0..8 {
            let Some(mv) = move_by_lot(&position, &mut dice) else { break };
            position = position.play_unchecked(mv);
            let theirs = esca::openings::lookup(&esca::Position::from_fen(&fen::write(&position)).unwrap());
            assert_eq!(named(&position), theirs.map(|it| Opening { eco: it.eco, name: it.name }));
        }
    }
}

#[test]
fn every_first_move_has_a_name() {
    let start = Position::standard();
    assert!(start.legal_moves().into_iter().all(|mv| named(&start.play_unchecked(mv)).is_some()));
}

#[test]
fn the_last_named_position_counts() {
    assert_eq!(name_after(""), None);
    assert_eq!(name_after("e4 e5 Nf3 Nc6 Bb5").unwrap(), "C60 Ruy Lopez");
    let long = "e4 e5 Nf3 Nc6 Bc4 a6 a3 h6 b3 b6 c3 d6 d3 g6 g3 h5 h4 a5 a4 f6 Ra2 Ra7 Rh2 Rh7";
    assert_eq!(name_after(long).unwrap(), "C50 Italian Game");
}

#[test]
fn a_transposition_is_named_for_where_it_arrives() {
    for (moves, name) in [
        ("d4 Nf6 c4 g6 Nc3 Bg7 Nf3 d5", "D90 Grünfeld Defense: Three Knights Variation"),
        ("e4 Nf6 Nc3 e5", "C26 Vienna Game: Falkbeer Variation"),
        ("d4 e6 e4 d5 Nc3", "C10 French Defense: Paulsen Variation"),
        ("Nf3 Nc6 e4 e5 Bb5", "C60 Ruy Lopez"),
        ("c4 e6 d4 d5", "D30 Queen's Gambit Declined"),
    ] {
        assert_eq!(name_after(moves).unwrap(), name);
    }
}

#[test]
fn other_starts_and_chess960_have_no_opening() {
    let after_e4 = from_fen("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    assert_eq!(game_on(&after_e4, "c7c5").play.opening(), None);
    let shuffled = game_on(&Terms { variant: Variant::Chess960, ..Terms::default() }, "e2e4");
    assert_eq!(shuffled.play.opening(), None);
}

#[test]
fn pgn_names_the_opening() {
    let pgn = game("e2e4 g8f6 b1c3 e7e5").pgn();
    assert!(pgn.contains("[ECO \"C26\"]\n[Opening \"Vienna Game: Falkbeer Variation\"]\n"), "{pgn}");
    assert!(!game("").pgn().contains("ECO"));
}

#[test]
fn the_lot_finds_a_move_beyond_the_list_and_none_after_mate() {
    let draw = |moves| move_by_lot(played(moves).current(), &mut Rng::with_seed(1));
    assert!(draw("Na3 h5 Rb1 Rh6").is_some() && draw("f3 e5 g4 Qh4").is_none());
}

/// shakmaty reads the list here, and tells its positions apart.
#[test]
#[ignore = "needs the openings and games in SACHMAT_TEST_DATA"]
fn outside_data_of_masters_has_the_names_and_codes_of_lichess() {
    let data = PathBuf::from(std::env::var_os("SACHMAT_TEST_DATA").expect("SACHMAT_TEST_DATA"));
    let epd = |position: &Chess| Epd::from_position(position, EnPassantMode::Legal).to_string();
    let files = ["a", "b", "c", "d", "e"].map(|it| std::fs::read_to_string(data.join(format!("openings/{it}.tsv"))));
    let mut list = HashMap::new();
    for row in files.iter().flat_map(|file| file.as_ref().unwrap().lines().skip(1)) {
        let [eco, name, moves] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut position = Chess::default();
        for san in moves.split(' ').filter(|it| !it.ends_with('.')) {
            position.play_unchecked(san.parse::<SanPlus>().unwrap().san.to_move(&position).unwrap());
        }
        list.insert(epd(&position), (eco, name));
    }
    let (mut games, mut agreeing) = (0, 0);
    for file in
        ["masters/carlsen", "chesslib/Morphy_UTF8", "pychess/dortmund-latin1", "python-chess/kasparov-deep-blue-1997"]
    {
        let sheets = pgn::read(&std::fs::read(data.join(format!("pgn/{file}.pgn"))).unwrap()).unwrap();
        let histories = sheets.iter().map(|sheet| sheet.play().unwrap());
        for history in histories.filter(|history| *history.start() == Position::standard()) {
            let (mut position, mut theirs) = (Chess::default(), None);
            for ply in history.plies() {
                let mv: UciMove = uci::write(ply.mv, CastlingStyle::Standard).parse().unwrap();
                position.play_unchecked(mv.to_move(&position).unwrap());
                theirs = list.get(&epd(&position)).copied().or(theirs);
            }
            games += 1;
            agreeing += usize::from(opening(&history).map(|it| (it.eco, it.name)) == theirs);
        }
    }
    println!("{agreeing} of {games} games agree");
    assert!(games > 300 && agreeing * 100 >= games * 95, "{agreeing} of {games}");
}
