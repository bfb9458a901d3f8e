//! Lessons, puzzles and reviews.

use super::album::Album;
use super::samples::{SCHOLARS_MATE, text_mode};
use crate::bot::buttons::TurnId;
use crate::bot::delivery::Hearing;
use crate::bot::i18n::Words;
use crate::bot::play::views::picker::{Picker, PickerStep};
use crate::bot::puzzles::views::puzzle;
use crate::bot::study::views::lessons::LESSONS;
use crate::bot::study::views::{help, lessons as lesson, review};
use crate::club::replay::Replay;
use crate::engine::{self, Analysis, Analyst, Evaluation, Review};
use crate::model::Chat;
use crate::model::people::Preferences;
use crate::model::play::Game;
use crate::model::puzzles::{FIRST_RATED, Origin, Progress, Puzzle, Solver};
use crate::model::tests::{BLACK, PLACE, WHITE, game};
use crate::notation::uci;
use crate::rules::Color;

pub fn lessons(album: &mut Album, words: Words) {
    for topic in help::TOPICS {
        let page = help::page(topic, Chat::Server, Hearing::Addressed, Some("https://example.org/privacy"), words);
        album.add(&format!("/help: {topic}"), page);
    }
    album.add("/help in the direct chat", help::page("", Chat::Direct, Hearing::Addressed, None, words));
    album.add("/help as a guest", help::page("playing", Chat::Guest, Hearing::Everything, None, words));
    for topic in LESSONS.map(|lesson| lesson.topic) {
        album.add(topic, lesson::page(topic, &Preferences::default(), words));
    }
    album.add("in text mode", lesson::page("knight", &text_mode(), words));
}

pub fn puzzles(album: &mut Album, words: Words) {
    let solver = |row| Solver::new(PLACE.server, WHITE, Puzzle::read(row).unwrap(), 0);
    let ladder = || solver(["ladder", "8/7k/R7/1R6/8/8/8/K7 b", "h7g7 b5b7 g7g8 a6a8", "900"]);
    let viewer = Preferences::default();
    let mut show = |name: &str, mut solver: Solver, acts: &str| {
        let act = |act| match act {
            "hint" => solver.hint(),
            "reveal" => solver.reveal(),
            mv => solver.play(uci::read(mv, solver.history().current()).unwrap()),
        };
        let progress = acts.split_whitespace().map(act).fold(Progress::Unchanged, |_, progress| progress.unwrap());
        album.add(name, puzzle::puzzle(&solver, progress, &viewer, words));
    };
    show("a mate", ladder(), "");
    show("a best move", solver(["fork", "r3k3/7p/8/3N4/8/8/7P/4K3 b", "h7h6 d5c7 e8d7 c7a8", "800"]), "");
    show("wrong", ladder(), "a1a2");
    show("a hint", ladder(), "hint");
    show("a second hint", ladder(), "hint hint");
    show("right", ladder(), "b5b7");
    show("solved", ladder(), "b5b7 a6a8");
    show("solved with help", ladder(), "hint b5b7 a6a8");
    show("revealed", ladder(), "reveal");
    let mut seasoned = ladder();
    (1..FIRST_RATED).for_each(|_| seasoned.begin(ladder().puzzle().clone()));
    show("solved, with a rating", seasoned, "b5b7 a6a8");
    let mut drill = ladder();
    drill.origin = Origin::MyGames;
    show("from one's own game, revealed", drill, "reveal");
    album.add("in text mode", puzzle::puzzle(&ladder(), Progress::Unchanged, &text_mode(), words));

    let crowded = solver(["m1-3461", "3qkbr1/3bppp1/2Q4p/2pBN3/1p1P1B2/2P3P1/PP3P1P/R3R1K1 b", "c5d4 d5f7", "532"]);
    let picker = Picker { history: &crowded.history(), turn: TurnId::Puzzle { revision: 0 }, viewer: &viewer, words };
    let bishop = PickerStep::Square { from: "d5".parse().unwrap(), page: 0 };
    for (name, step) in [("the picker, with many pieces", PickerStep::Piece), ("the picker's squares", bishop)] {
        album.add(name, puzzle::around_picker(picker.show(step), step, &crowded, words));
    }
}

/// A review of a finished game, from the best move and the evaluation before each ply.
fn dictated(game: &Game, analyst: Analyst, best: &str, evaluations: &[Evaluation]) -> Review {
    let verdicts = game.play.history.plies().zip(best.split(' ').zip(evaluations));
    let analyses =
        verdicts.map(|(ply, (best, &evaluation))| Analysis { best: uci::read(best, ply.before).unwrap(), evaluation });
    Review::dictated(analyst, analyses.collect(), game.play.history.ending().unwrap())
}

pub fn reviews(album: &mut Album, words: Words) {
    use Evaluation::{Lead, Mate};
    album.add("under way", review::progress(engine::Progress::Glancing(3), 8, words));
    album.add("nearly done", review::progress(engine::Progress::Checking, 8, words));

    let (mated, viewer) = (game(SCHOLARS_MATE), Preferences::default());
    let mate = Mate { winner: Color::White, moves: 1 };
    let evaluations = [Lead(30), Lead(30), Lead(30), Lead(20), Lead(90), Lead(-50), mate];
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
