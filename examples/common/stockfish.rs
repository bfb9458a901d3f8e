//! Stockfish, for millions of tiny searches. The bot's driver starts each search afresh, which costs more than one of
//! these, and tells neither the rest of its line nor the other lines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use sachmat::engine::find_stockfish;
use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, Move, Position};

use crate::Result;

/// Scores are in hundredths of a pawn for the side to move, and a mate counts as this, less its moves.
pub const MATE: i32 = 30_000;

/// Holds what one depth of a search made of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub depth: u32,
    pub score: i32,
    pub mv: Move,
    pub reply: Option<Move>,
    /// The line that begins with the move ends here.
    pub end: Position,
}

/// It quits when its input is dropped. With one thread and no clock, the same questions get the same answers.
pub struct Stockfish {
    _child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    width: usize,
}

impl Stockfish {
    /// Starts the Stockfish that the bot would use, with one option set.
    pub fn start(option: &str, value: &str) -> Result<Stockfish> {
        let path = find_stockfish(std::env::var("STOCKFISH_PATH").ok().as_deref()).ok_or("this needs Stockfish")?;
        let mut child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("Stockfish has no pipes")?;
        writeln!(input, "uci\nsetoption name {option} value {value}")?;
        Ok(Stockfish { _child: child, input, output: BufReader::new(output), width: 1 })
    }

    /// Makes the next answer independent of the earlier ones.
    pub fn forget(&mut self) -> Result<()> {
        Ok(self.input.write_all(b"ucinewgame\n")?)
    }

    pub fn best(&mut self, position: &Position, nodes: u32) -> Result<Opinion> {
        self.conclude(position, &format!("nodes {nodes}"))
    }

    pub fn judge(&mut self, position: &Position, mv: Move, nodes: u32) -> Result<Opinion> {
        self.conclude(position, &format!("nodes {nodes} searchmoves {}", uci::write(mv, CastlingStyle::Standard)))
    }

    /// Returns the best move other than `mv`, if there is another.
    pub fn best_without(&mut self, position: &Position, mv: Move, nodes: u32) -> Result<Option<Opinion>> {
        let others = position.legal_moves().into_iter().filter(|&other| other != mv);
        let others: String = others.map(|other| format!(" {}", uci::write(other, CastlingStyle::Standard))).collect();
        (!others.is_empty()).then(|| self.conclude(position, &format!("nodes {nodes} searchmoves{others}"))).transpose()
    }

    /// Returns the `width` moves that look best at this depth, the best first.
    pub fn rank(&mut self, position: &Position, width: usize, depth: u32) -> Result<Vec<Opinion>> {
        let mut opinions = self.search(position, width, &format!("depth {depth}"))?;
        opinions.retain(|opinion| opinion.depth == depth);
        Ok(opinions)
    }

    /// Returns the best move at each depth up to this one.
    pub fn deepen(&mut self, position: &Position, depth: u32) -> Result<Vec<Opinion>> {
        self.search(position, 1, &format!("depth {depth}"))
    }

    fn conclude(&mut self, position: &Position, limit: &str) -> Result<Opinion> {
        Ok(self.search(position, 1, limit)?.pop().ok_or("Stockfish gave no line")?)
    }

    fn search(&mut self, position: &Position, width: usize, limit: &str) -> Result<Vec<Opinion>> {
        let mut order = format!("position fen {}\ngo {limit}\n", fen::write(position));
        if std::mem::replace(&mut self.width, width) != width {
            order.insert_str(0, &format!("setoption name MultiPV value {width}\n"));
        }
        self.input.write_all(order.as_bytes())?;
        let mut opinions = Vec::new();
        for line in (&mut self.output).lines() {
            let line = line?;
            if line.starts_with("bestmove") {
                return Ok(opinions);
            }
            opinions.extend(read_opinion(&line, position));
        }
        Err("Stockfish quit".into())
    }
}

fn read_opinion(line: &str, position: &Position) -> Option<Opinion> {
    let words = line.strip_prefix("info depth ")?.split(' ');
    let after = |label| words.clone().skip_while(move |&word| word != label).skip(1);
    let (mut score, mut moves) = (after("score"), after("pv"));
    let score = match (score.next()?, score.next()?.parse::<i32>().ok()?) {
        ("mate", moves) => MATE * moves.signum() - moves,
        (_, centipawns) => centipawns,
    };
    let mv = uci::read(moves.next()?, position)?;
    let mut end = position.play_unchecked(mv);
    let mut reply = None;
    for text in moves {
        let next = uci::read(text, &end)?;
        reply = reply.or(Some(next));
        end = end.play_unchecked(next);
    }
    Some(Opinion { depth: words.clone().next()?.parse().ok()?, score, mv, reply, end })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_score_move_and_reply() {
        let read = |line| read_opinion(line, &Position::standard()).map(|it| (it.depth, it.score, it.reply.is_some()));
        assert_eq!(read("info depth 9 seldepth 11 multipv 1 score cp -35 nodes 1 pv e2e4 e7e5"), Some((9, -35, true)));
        assert_eq!(read("info depth 2 score mate -3 upperbound pv e2e4"), Some((2, 3 - MATE, false)));
        assert_eq!(read("info depth 2 score cp 1 pv e2e5"), None);
        assert_eq!(read("info depth 20 currmove e2e4 currmovenumber 1"), None);
    }

    #[test]
    fn a_line_is_followed_to_its_end() {
        let opinion = read_opinion("info depth 1 score cp 9 pv e2e4 d7d5 e4d5", &Position::standard()).unwrap();
        assert_eq!(uci::write(opinion.reply.unwrap(), CastlingStyle::Standard), "d7d5");
        assert_eq!(fen::write(&opinion.end), "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2");
    }
}
