//! Lessons and reviews.

use crate::bot::delivery::Hearing;
use crate::bot::i18n::Words;
use crate::bot::study::views::lessons::LESSONS;
use crate::bot::study::views::{help, lessons as lesson, review};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{SCHOLARS_MATE, text_mode};
use crate::club::replay::Replay;
use crate::engine::{self, Analysis, Analyst, Evaluation, Review};
use crate::model::Chat;
use crate::model::people::Preferences;
use crate::model::play::Game;
use crate::model::tests::{BLACK, WHITE, game};
use crate::notation::uci;
use crate::rules::Color;

pub fn lessons(album: &mut Album, words: Words) {
    for topic in help::SECTIONS.concat() {
        let page =
            help::page(topic, Chat::Server, Hearing::Addressed, true, Some("https://example.org/privacy"), words);
        album.add(&format!("/help: {topic}"), page);
    }
    album.add("/help in the direct chat", help::page("", Chat::Direct, Hearing::Addressed, true, None, words));
    album.add("/help as a guest", help::page("playing", Chat::Guest, Hearing::Everything, true, None, words));
    for topic in LESSONS.map(|lesson| lesson.topic) {
        album.add(topic, lesson::page(topic, &Preferences::default(), words));
    }
    album.add("in text mode", lesson::page("knight", &text_mode(), words));
}

/// Makes a review of a finished game, from the best move and the evaluation before each ply.
fn dictated(game: &Game, analyst: Analyst, best: &str, evaluations: &[Evaluation]) -> Review {
    let verdicts = game.play.history.plies().zip(best.split(' ').zip(evaluations));
    let analyses =
        verdicts.map(|(ply, (best, &evaluation))| Analysis { best: uci::read(best, ply.before).unwrap(), evaluation });
    Review::dictated(analyst, analyses.collect(), game.play.history.ending().unwrap())
}

pub fn reviews(album: &mut Album, words: Words) {
    use Evaluation::{Lead, Mate};
    album.add("under way", review::progress(engine::Progress::Glancing(3), 8, words));
    album.add("nearly done", review::progress(engine::Progress::Checking(20), 8, words));

    let (mated, viewer) = (game(SCHOLARS_MATE), Preferences::default());
    let mate = Mate { winner: Color::White, moves: 1 };
    let evaluations = [Lead(30), Lead(30), Lead(30), Lead(0), Lead(90), Lead(-50), mate];
    let stockfish = Analyst::Stockfish("Stockfish 15.1".to_owned());
    let found = dictated(&mated, stockfish, "e2e4 e7e5 g1f3 g8f6 g1f3 g7g6 h5f7", &evaluations);
    let mated = Replay::Played(Box::new(mated));
    for page in 0..=found.turning_points(mated.history(), mated.score()).len() {
        album.add(&format!("page {page}"), review::page(&mated, &found, page, BLACK, &viewer, words));
    }
    album.add("in text mode", review::page(&mated, &found, 1, WHITE, &text_mode(), words));
    album.add("shared", review::shared(&mated, &found, WHITE, words));

    let moves = "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8";
    let flawless = dictated(&game(moves), Analyst::BuiltIn, moves, &[Lead(0); 8]);
    album.add(
        "no turning point",
        review::page(&Replay::Played(Box::new(game(moves))), &flawless, 0, WHITE, &viewer, words),
    );
}
