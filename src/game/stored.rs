//! How positions and moves are serialised: as FEN and coordinates, checked again by the rules when read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::{fen, uci};
use crate::rules::{History, Position, Variant};

/// Chess960's way of writing castling covers ordinary chess too.
const ANY: Variant = Variant::Chess960;

pub mod position {
    use super::*;

    /// The usual start, which nearly every game has, is left out.
    pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
        (*position != Position::standard()).then(|| fen::write(position)).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let text = Option::<String>::deserialize(deserializer)?;
        text.map_or(Ok(Position::standard()), |text| fen::read(&text, ANY)).map_err(D::Error::custom)
    }
}

pub mod history {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Stored {
        #[serde(with = "position")]
        start: Position,
        moves: String,
    }

    pub fn serialize<S: Serializer>(history: &History, serializer: S) -> Result<S::Ok, S::Error> {
        let moves: Vec<String> = history.plies().map(|ply| uci::write(ply.mv, ANY)).collect();
        Stored { start: *history.start(), moves: moves.join(" ") }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<History, D::Error> {
        let Stored { start, moves } = Stored::deserialize(deserializer)?;
        let mut history = History::new(start);
        for text in moves.split_ascii_whitespace() {
            if !uci::read(text, history.current()).is_some_and(|mv| history.push(mv)) {
                return Err(D::Error::custom(format!("ply {} is illegal", history.ply_count() + 1)));
            }
        }
        Ok(history)
    }
}
