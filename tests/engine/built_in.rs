//! With no Stockfish, the built-in search does everything.

use std::path::PathBuf;

use sachmat::engine::{Analyst, Busy, Engines, Level, Limits, Reason, find_stockfish};
use sachmat::notation::pgn::Score;
use sachmat::rules::{Color, Variant};

use crate::{BACK_RANK, USER, famous, game, play, review};

#[test]
fn the_setting_turns_stockfish_off_or_names_it() {
    assert_eq!(find_stockfish(Some("none")), None);
    assert_eq!(find_stockfish(Some("/opt/sf/engine")), Some(PathBuf::from("/opt/sf/engine")));
    assert_eq!(find_stockfish(Some("")), find_stockfish(None));
}

#[tokio::test]
async fn the_top_level_hints_and_reviews_work() {
    let engines = Engines::with_limits(None, Limits::hasty());
    let history = game(BACK_RANK, "");
    assert!(!engines.has_stockfish());
    assert_eq!(play(&engines, &history, 8).await, "a1a8");
    let mate = game(BACK_RANK, "a1a8").last_ply().map(|ply| ply.mv);
    assert_eq!(engines.hint(USER, &history, Variant::Standard).await, Ok(mate));

    let missed = game(BACK_RANK, "g1g2");
    let review = review(&engines, &missed).await;
    assert_eq!(review.analyst, Analyst::BuiltIn);
    assert_eq!(review.turning_points(&missed, Score::Unfinished)[0].reason, Some(Reason::MissedMate { moves: 1 }));
}

#[tokio::test]
async fn a_draw_is_taken_by_the_side_that_is_losing() {
    let engines = Engines::with_limits(None, Limits::hasty());
    let history = game(BACK_RANK, "");
    assert_eq!(engines.accepts_draw(USER, &history, Variant::Standard, Color::White).await, Ok(false));
    assert_eq!(engines.accepts_draw(USER, &history, Variant::Standard, Color::Black).await, Ok(true));
}

#[tokio::test]
async fn nothing_is_answered_after_shutting_down() {
    let engines = Engines::with_limits(None, Limits::hasty());
    engines.shut_down().await;
    assert_eq!(engines.best_move(USER, &game(BACK_RANK, ""), Variant::Standard, Level::EASIEST, 0).await, Err(Busy));
}

#[tokio::test]
async fn even_a_hasty_review_learns_from_what_came_later() {
    let engines = Engines::with_limits(None, Limits::hasty());
    for game in [famous::RETI_TARTAKOWER, famous::OPERA, famous::LASKER_THOMAS, famous::LOYD] {
        game.check(&engines).await.unwrap();
    }
}

/// `cargo bench --bench review` does the longer games too.
#[tokio::test]
#[ignore = "needs a minute or two without optimisation"]
async fn a_review_is_true_in_any_build() {
    let [first, second] = [Engines::new(None), Engines::new(None)];
    tokio::try_join!(famous::EXCHANGE_SPANISH.check(&first), famous::LASKER_THOMAS_CUT_SHORT.check(&second)).unwrap();
}
