use sachmat::notation::fen;
use sachmat::rules::{CastlingStyle, perft};

#[test]
fn the_well_known_counts_match() {
    // The counts are from the Chess Programming Wiki's "Perft Results".
    let cases = [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 4, 197_281),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 3, 62_379),
    ];
    for (text, depth, nodes) in cases {
        assert_eq!(perft(&fen::read(text, CastlingStyle::Standard).unwrap(), depth), nodes, "{text}");
    }
}

/// A case is a position, and its count at each depth.
type Case = (String, Vec<(u32, u64)>);

pub fn cases(file: &str) -> Vec<Case> {
    let count = |text: &str| {
        let (depth, nodes) = text.trim().split_once(' ').unwrap();
        (depth.trim_start_matches('D').parse().unwrap(), nodes.parse().unwrap())
    };
    let mut cases: Vec<Case> = Vec::new();
    for line in std::fs::read_to_string(crate::data(file)).unwrap().lines() {
        if let Some(position) = line.strip_prefix("epd ") {
            cases.push((position.to_owned(), Vec::new()));
        } else if let Some(text) = line.strip_prefix("perft ") {
            cases.last_mut().unwrap().1.push(count(text));
        } else if let Some((position, counts)) = line.split_once(" ;D") {
            cases.push((position.to_owned(), counts.split(';').map(count).collect()));
        }
    }
    cases
}

#[test]
#[ignore = "needs SACHMAT_TEST_DATA"]
fn outside_data_perft_counts_match() {
    let budget: u64 = std::env::var("SACHMAT_PERFT_NODES").map_or(150_000, |nodes| nodes.parse().unwrap());
    for file in ["standard.epd", "chess960.perft", "tricky.perft", "tricky-shakmaty.perft"] {
        let mut checked = 0;
        let mut refused = 0;
        for (text, counts) in cases(&format!("perft/{file}")) {
            let Ok(position) = fen::read(&text, CastlingStyle::Chess960) else {
                let theirs = text
                    .parse::<shakmaty::fen::Fen>()
                    .unwrap()
                    .into_position::<shakmaty::Chess>(shakmaty::CastlingMode::Chess960);
                assert!(theirs.is_err(), "{text} is refused, though shakmaty takes it");
                refused += 1;
                continue;
            };
            for (depth, nodes) in counts.into_iter().filter(|&(_, nodes)| nodes <= budget) {
                assert_eq!(perft(&position, depth), nodes, "{text} at depth {depth}");
                checked += 1;
            }
        }
        println!("{file}: {checked} counts match, {refused} unreachable positions refused");
        assert!(checked > refused);
    }
}
