//! Positions and moves as FEN and coordinates, which the rules check again when they are read.

use super::stored::{Invalid, Stored, stored};
use crate::notation::{fen, uci};
use crate::rules::{CastlingStyle, History, Position, Rules, Variant};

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
        let Some(text) = text else { return Ok(Position::standard()) };
        let named = text.split_once(' ').and_then(|(key, rest)| Some((Variant::from_key(key)?.rules(), rest)));
        let (rules, text) = named.unwrap_or((Rules::Chess, &text));
        fen::read_under(text, rules, CASTLING).map_err(|error| Invalid(error.to_string().into()))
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
        let moves: Vec<String> = history.plies().map(|ply| uci::write(ply.mv, CASTLING)).collect();
        Moves { start: history.start().record(), moves: moves.join(" ") }
    }

    pub fn play(self) -> Result<History, Invalid> {
        let mut history = History::new(Position::restore(self.start)?);
        for text in self.moves.split_ascii_whitespace() {
            if !uci::read(text, history.current()).is_some_and(|mv| history.push(mv)) {
                return Err(Invalid(format!("ply {} is illegal", history.ply_count() + 1).into()));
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
        Moves::restore(record)?.play()
    }
}
