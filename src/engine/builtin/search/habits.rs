//! What a search learns as it goes: which moves tend to work, and where the judge tends to be wrong.

use crate::rules::{Color, Move, Position, Role};

/// There is a slot for each piece arriving on each square.
const ARRIVALS: usize = 2 * 6 * 64;
const STRONGEST: i32 = 16_384;
const STRUCTURES: usize = 1 << 13;
/// A bias is kept in such parts of a hundredth of a pawn.
const BIAS_GRAIN: i32 = 128;

/// Stands for a piece and the square that it moves to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrival(usize);

impl Arrival {
    /// No pawn arrives on a1, so its slot serves where there was no move.
    pub const NONE: Arrival = Arrival(0);

    pub fn of(turn: Color, mv: Move) -> Arrival {
        Arrival((turn as usize * 6 + mv.role() as usize) * 64 + mv.target().index())
    }
}

pub struct Habits {
    /// Quiet moves are rated by side and squares, and as the follow-up to each of the last two moves.
    quiet: Vec<i16>,
    follow_up: Vec<i16>,
    /// The other moves are rated by arrival and victim.
    loud: Vec<i16>,
    /// Holds by how much searches have differed from the judge, by side and pawn structure.
    bias: Vec<i16>,
}

impl Default for Habits {
    fn default() -> Habits {
        Habits {
            quiet: vec![0; 2 * 64 * 64],
            follow_up: vec![0; ARRIVALS * ARRIVALS],
            loud: vec![0; ARRIVALS * 6],
            bias: vec![0; 2 * STRUCTURES],
        }
    }
}

impl Habits {
    pub fn of_quiet(&self, turn: Color, mv: Move, recent: [Arrival; 2]) -> i32 {
        let (plain, [first, second]) = quiet_slots(turn, mv, recent);
        self.quiet[plain] as i32 + self.follow_up[first] as i32 + self.follow_up[second] as i32
    }

    pub fn of_loud(&self, position: &Position, mv: Move) -> i32 {
        self.loud[loud_slot(position, mv)].into()
    }

    pub fn reward_quiet(&mut self, turn: Color, mv: Move, recent: [Arrival; 2], reward: i32) {
        let (plain, [first, second]) = quiet_slots(turn, mv, recent);
        nudge(&mut self.quiet[plain], reward);
        nudge(&mut self.follow_up[first], reward);
        nudge(&mut self.follow_up[second], reward);
    }

    pub fn reward_loud(&mut self, position: &Position, mv: Move, reward: i32) {
        nudge(&mut self.loud[loud_slot(position, mv)], reward);
    }

    pub fn bias(&self, position: &Position) -> i32 {
        i32::from(self.bias[bias_slot(position)]) / BIAS_GRAIN
    }

    /// Notes that a search of this depth found so much more than the judge, its known bias included.
    pub fn note_surprise(&mut self, position: &Position, surprise: i32, depth: i32) {
        nudge(&mut self.bias[bias_slot(position)], (surprise * depth).clamp(-STRONGEST / 8, STRONGEST / 8));
    }
}

/// Adds to a rating, the less the nearer it is to its limit.
fn nudge(rating: &mut i16, reward: i32) {
    *rating += (reward - i32::from(*rating) * reward.abs() / STRONGEST) as i16;
}

fn quiet_slots(turn: Color, mv: Move, recent: [Arrival; 2]) -> (usize, [usize; 2]) {
    let Arrival(arrival) = Arrival::of(turn, mv);
    let plain = (turn as usize * 64 + mv.from().unwrap_or(mv.to()).index()) * 64 + arrival % 64;
    (plain, [recent[0].0 * ARRIVALS + arrival, recent[1].0 * ARRIVALS + arrival])
}

fn loud_slot(position: &Position, mv: Move) -> usize {
    Arrival::of(position.turn(), mv).0 * 6 + position.victim(mv).unwrap_or(Role::King) as usize
}

fn bias_slot(position: &Position) -> usize {
    let pawns = position.board().by_role(Role::Pawn).0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    2 * (pawns >> (64 - STRUCTURES.ilog2())) as usize + position.turn() as usize
}
