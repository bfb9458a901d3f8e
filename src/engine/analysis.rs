//! What an engine makes of a position.

use crate::rules::{Color, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    pub evaluation: Evaluation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// White leads by so many hundredths of a pawn.
    Lead(i16),
    /// The winner mates in so many moves, or in none if the mate stands on the board.
    Mate { winner: Color, moves: u8 },
}

impl Evaluation {
    pub const EVEN: Evaluation = Evaluation::Lead(0);

    pub fn lead(color: Color, centipawns: i32) -> Evaluation {
        let centipawns = centipawns.clamp(-30_000, 30_000) as i16;
        Evaluation::Lead(color.pick(centipawns, -centipawns))
    }

    /// Says that `color` mates in so many moves, or is mated if they are negative.
    pub fn mate(color: Color, moves: i32) -> Evaluation {
        let winner = if moves > 0 { color } else { !color };
        Evaluation::Mate { winner, moves: u8::try_from(moves.unsigned_abs()).unwrap_or(u8::MAX) }
    }

    /// Returns the share of the point that `color` can expect, on the curve that Lichess fitted to its players' games.
    pub fn chances(self, color: Color) -> f32 {
        let whites = match self {
            Evaluation::Lead(lead) => 1.0 / (1.0 + (-0.003_682 * f32::from(lead.clamp(-1000, 1000))).exp()),
            Evaluation::Mate { winner, .. } => winner.pick(1.0, 0.0),
        };
        color.pick(whites, 1.0 - whites)
    }

    /// Returns in how many moves `color` mates, if it does.
    pub fn mate_by(self, color: Color) -> Option<u8> {
        match self {
            Evaluation::Mate { winner, moves } if winner == color => Some(moves),
            _ => None,
        }
    }
}
