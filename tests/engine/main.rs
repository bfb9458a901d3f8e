//! The engines as the bot uses them: with no Stockfish, with scripts that stand in for a faulty one, and with the real one.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod built_in;
mod famous;
#[cfg(target_os = "linux")]
mod scripted;
mod stockfish;

use sachmat::engine::{Engines, Level, Review};
use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, History, Variant};
use tokio::sync::watch;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// White mates with a1a8, which the built-in search finds at once.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
const USER: u64 = 7;

fn game(start: &str, moves: &str) -> History {
    let mut history = History::new(fen::read(start, CastlingStyle::Chess960).unwrap());
    for text in moves.split_whitespace() {
        assert!(history.push(uci::read(text, history.current()).unwrap()));
    }
    history
}

async fn play(engines: &Engines, history: &History, level: u8) -> String {
    let mv = engines.best_move(USER, history, Variant::Standard, Level::new(level).unwrap(), 0).await;
    uci::write(mv.unwrap().unwrap(), CastlingStyle::Standard)
}

async fn review(engines: &Engines, history: &History) -> Review {
    let review = engines.review(USER, history, Variant::Standard, watch::Sender::default()).await.unwrap();
    assert_eq!(review.chances().len(), Review::length(history));
    review
}
