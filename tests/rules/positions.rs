//! Positions as people paste them.

use sachmat::notation::{fen, pgn, position};
use sachmat::rules::{Position, Variant};

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_reported_positions_are_read() {
    for row in crate::reports("fen") {
        let variant = if row["chess960"] == true { Variant::Chess960 } else { Variant::Standard };
        let wanted = fen::read(row["position"].as_str().unwrap(), variant.castling()).unwrap();
        let found = position::read(row["input"].as_str().unwrap(), None).unwrap();
        assert_eq!((found.position, found.variant), (wanted, variant), "{}", row["name"]);
    }
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_stale_rights_never_make_an_ordinary_game_chess960() {
    let mut count = 0;
    for file in std::fs::read_dir(crate::data("pgn/masters")).unwrap() {
        let sheets = pgn::read(&std::fs::read(file.unwrap().path()).unwrap()).unwrap_or_default();
        let games = sheets.iter().filter_map(|sheet| sheet.play().ok());
        for game in games.filter(|game| *game.start() == Position::standard()) {
            for ply in game.plies() {
                let written = fen::write(ply.before);
                let mut fields: Vec<&str> = written.split(' ').collect();
                fields[2] = "KQkq";
                let found = position::read(&fields.join(" "), None).unwrap();
                assert_eq!(found.variant, Variant::Standard, "{written}");
                count += 1;
            }
        }
    }
    assert!(count > 10_000, "only {count} positions");
}
