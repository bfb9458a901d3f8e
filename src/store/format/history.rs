//! Positions and moves as FEN and coordinates, which the rules check again when they are read.
//!
//! A finished game is read as it was played, even if a rule has been mended since. Anything else must be legal today.

use super::stored::{Invalid, Stored, stored};
use crate::model::puzzles::Puzzle;
use crate::notation::{fen, uci};
use crate::rules::{Board, CastlingStyle, History, Position, Rules, Setup, Variant};

/// Chess960's way of writing castling covers ordinary chess too.
const CASTLING: CastlingStyle = CastlingStyle::Chess960;

/// The usual start, which nearly every game has, is left out. Rules other than chess's are named before the FEN.
impl Stored for Position {
    type Record = Option<String>;

    fn record(&self) -> Option<String> {
        match self.rules() {
            Rules::Chess => (*self != Position::standard()).then(|| fen::write(self)),
            rules => Some(format!("{} {}", rules.variant().key(), fen::write(self))),
        }
    }

    fn restore(text: Option<String>) -> Result<Position, Invalid> {
        setup(text)?.validate(CASTLING).map_err(invalid)
    }
}

fn setup(text: Option<String>) -> Result<Setup, Invalid> {
    let Some(text) = text else { return Ok(Setup::opening(Board::standard())) };
    let named = text.split_once(' ').and_then(|(key, rest)| Some((Variant::from_key(key)?.rules(), rest)));
    let (rules, text) = named.unwrap_or((Rules::Chess, &text));
    fen::read_setup(text, rules).map_err(invalid)
}

fn invalid(why: impl ToString) -> Invalid {
    Invalid(why.to_string().into())
}

/// Refuses a history that today's rules object to.
pub(super) fn check_legal(history: &History) -> Result<(), String> {
    match history.dispute().map(|dispute| dispute.ply) {
        None => Ok(()),
        Some(0) => Err("its start is impossible".to_owned()),
        Some(ply) => Err(format!("ply {ply} is illegal")),
    }
}

impl Puzzle {
    pub(super) fn check(&self) -> Result<(), String> {
        check_legal(&self.line)
    }
}

/// The start and the moves of a history are kept as text.
pub struct Moves {
    pub start: Option<String>,
    pub moves: String,
}

stored! {
    struct Moves { 0 start: Option<String>, 1 moves: String }
}

impl Moves {
    pub fn of(history: &History) -> Moves {
        let mut moves: Vec<String> = history.plies().map(|ply| uci::write(ply.mv, CASTLING)).collect();
        moves.extend(history.dispute().map(|dispute| dispute.unplayed.clone()).filter(|rest| !rest.is_empty()));
        Moves { start: history.start().record(), moves: moves.join(" ") }
    }

    /// Plays the moves, all of which must be legal.
    pub fn play(self) -> Result<History, Invalid> {
        let history = self.follow()?;
        check_legal(&history).map_err(invalid)?;
        Ok(history)
    }

    /// Carries the moves out, legal or not.
    fn follow(self) -> Result<History, Invalid> {
        let mut history = History::as_recorded(setup(self.start)?);
        let moves = Vec::from_iter(self.moves.split_ascii_whitespace());
        for (index, text) in moves.iter().enumerate() {
            if uci::read(text, history.current()).is_some_and(|mv| history.push(mv)) {
                continue;
            }
            match uci::read_conceivable(text, history.current()) {
                Some(mv) => history.push_disputed(mv),
                // What a move does in chess is beyond doubt, so this is damage.
                None if history.start().rules() == Rules::Chess => {
                    return Err(invalid(format!("ply {} is illegal", index + 1)));
                }
                // A mended variant may have other pieces on the board by now.
                None => {
                    history.leave_unplayed(moves[index..].join(" "));
                    break;
                }
            }
        }
        Ok(history)
    }
}

impl Stored for History {
    type Record = <Moves as Stored>::Record;

    fn record(&self) -> Self::Record {
        Moves::of(self).record()
    }

    fn restore(record: Self::Record) -> Result<History, Invalid> {
        Moves::restore(record)?.follow()
    }
}
