//! A puzzle's moves, and its row in a file of Lichess's form.

use std::path::Path;

use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, Color, History, Move, Position, Role};

use crate::Result;

pub const HEADER: &str = "PuzzleId,FEN,Moves,Rating,Themes";

/// Holds the opponent's move that sets the puzzle, and then the solution, which ends with a move of the solver's.
#[derive(Clone, Debug)]
pub struct Puzzle(History);

/// Holds a move of the solver's, with the opponent's move before it.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// This is the position in which the opponent played `prompt`.
    pub earlier: &'a Position,
    pub prompt: Move,
    pub before: &'a Position,
    pub mv: Move,
    pub after: &'a Position,
}

impl Step<'_> {
    pub fn victim(&self) -> Option<Role> {
        self.before.victim(self.mv)
    }

    pub fn is_quiet(&self) -> bool {
        self.victim().is_none() && self.mv.promotion().is_none() && !self.after.is_check()
    }
}

impl Puzzle {
    pub fn new(start: Position, moves: &[Move]) -> Option<Puzzle> {
        let mut line = History::new(start);
        let is_whole = !moves.is_empty() && moves.len().is_multiple_of(2);
        (is_whole && moves.iter().all(|&mv| line.push(mv))).then_some(Puzzle(line))
    }

    pub fn read(start: &str, moves: &str) -> Option<Puzzle> {
        let start = fen::read(start, CastlingStyle::Standard).ok()?;
        let mut at = start;
        let play = |text| uci::read(text, &at).inspect(|&mv| at = at.play_unchecked(mv));
        Puzzle::new(start, &moves.split(' ').map(play).collect::<Option<Vec<_>>>()?)
    }

    /// Returns the position that the solver is shown.
    pub fn position(&self) -> &Position {
        self.0.position_after(1)
    }

    pub fn end(&self) -> &Position {
        self.0.current()
    }

    pub fn solver(&self) -> Color {
        self.position().turn()
    }

    /// Counts the solver's moves.
    pub fn length(&self) -> usize {
        self.0.ply_count() / 2
    }

    pub fn steps(&self) -> Vec<Step<'_>> {
        let pairs = self.0.plies().step_by(2).zip(self.0.plies().skip(1).step_by(2));
        let steps = pairs.map(|(theirs, ours)| Step {
            earlier: theirs.before,
            prompt: theirs.mv,
            before: ours.before,
            mv: ours.mv,
            after: ours.after,
        });
        steps.collect()
    }

    /// Returns by how many pawns' worth of material the solver leads in a position.
    pub fn lead(&self, position: &Position) -> i32 {
        let points = |color| position.board().points(color) as i32;
        points(self.solver()) - points(!self.solver())
    }
}

pub struct Row {
    pub id: String,
    pub puzzle: Puzzle,
    pub rating: u32,
    pub themes: Vec<String>,
}

impl Row {
    pub fn has(&self, theme: &str) -> bool {
        self.themes.iter().any(|own| own == theme)
    }

    pub fn write(&self) -> String {
        let Row { id, puzzle: Puzzle(line), rating, themes } = self;
        let moves = Vec::from_iter(line.plies().map(|ply| uci::write(ply.mv, CastlingStyle::Standard)));
        format!("{id},{},{},{rating},{}", fen::write(line.start()), moves.join(" "), themes.join(" "))
    }

    /// Reads one of our files or one of Lichess's.
    pub fn read_all(path: &Path) -> Result<Vec<Row>> {
        let text = std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let mut lines = text.lines();
        let themes = lines.next().and_then(|header| header.split(',').position(|name| name == "Themes"));
        let themes = themes.ok_or("the header names no themes")?;
        lines.map(|line| Row::read(line, themes).ok_or_else(|| format!("not a puzzle: {line}").into())).collect()
    }

    fn read(line: &str, themes_column: usize) -> Option<Row> {
        let cells = Vec::from_iter(line.split(','));
        let &[id, start, moves, rating] = cells.first_chunk()?;
        let themes = cells.get(themes_column)?.split_whitespace().map(str::to_owned).collect();
        Some(Row { id: id.to_owned(), puzzle: Puzzle::read(start, moves)?, rating: rating.parse().ok()?, themes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_reads_back_as_itself_and_ends_with_the_solvers_move() {
        let line = "s1-1,6k1/r4ppp/8/8/8/8/8/1R2K3 b - - 0 30,a7a6 b1b8,500,endgame mate mateIn1";
        assert_eq!(Row::read(line, 4).unwrap().write(), line);
        assert!(Row::read(&line.replace(" b1b8", ""), 4).is_none());
        assert!(Row::read(&line.replace("b1b8", "b1c8"), 4).is_none());
    }
}
