//! The private message of a puzzle.

use crate::bot::i18n::Words;
use crate::bot::play::buttons::TurnId;
use crate::bot::play::views::picker::{Picker, PickerStep};
use crate::bot::puzzles::views::puzzle;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::text_mode;
use crate::model::DailyId;
use crate::model::people::Preferences;
use crate::model::puzzles::{FIRST_RATED, Origin, Progress, Puzzle, Solver, Theme, Themes, Wish};
use crate::model::tests::{PLACE, WHITE};
use crate::notation::uci;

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
    let seasoned = Solver { seen: vec![String::new(); FIRST_RATED], ..ladder() };
    show("solved, with a rating", seasoned, "b5b7 a6a8");
    let mut wished = solver(["fork", "r3k3/7p/8/3N4/8/8/7P/4K3 b", "h7h6 d5c7 e8d7 c7a8", "800"]);
    wished.effort.puzzle.themes = Themes::read("fork endgame");
    wished.wish = Wish { theme: Some(Theme::Endgame), rating: Some(1500) };
    show("by theme and rating", wished.clone(), "");
    show("by theme and rating, solved", wished, "d5c7 c7a8");
    let daily = Solver { origin: Origin::Daily { number: 3, daily: DailyId(1) }, streak: 1, ..ladder() };
    show("the daily one, solved", daily, "b5b7 a6a8");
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
