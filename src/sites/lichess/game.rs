//! A game, as Lichess exports one.

use serde::Deserialize;

use crate::model::sites::LichessId;
use crate::model::time::Date;
use crate::rules::{Color, Variant};
use crate::sites::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: LichessId,
    pub status: Status,
    /// A game that is over and has no winner is a draw, whatever its status.
    pub winner: Option<Color>,
    /// There is none for a variant whose rules we lack. A game from a position is standard.
    pub variant: Option<Variant>,
    pub white: Side,
    pub black: Side,
    pub is_rated: bool,
    pub last_move: Date,
    pub initial_fen: Option<String>,
    /// The moves are in SAN, with spaces between them.
    pub moves: String,
    /// Each ply has the milliseconds that its player had left after it, if Lichess has kept them.
    pub time_left: Vec<u64>,
    /// The PGN is empty for the games of a batch.
    pub pgn: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    #[serde(rename = "started", alias = "created")]
    InPlay,
    #[serde(alias = "noStart")]
    Aborted,
    Mate,
    Resign,
    Stalemate,
    #[serde(rename = "timeout")]
    Left,
    #[serde(rename = "outoftime")]
    OutOfTime,
    Draw,
    Cheat,
    InsufficientMaterialClaim,
    VariantEnd,
    UnknownFinish,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Raw {
    id: String,
    status: serde_json::Value,
    winner: Option<String>,
    variant: String,
    players: Players,
    #[serde(default)]
    rated: bool,
    #[serde(default)]
    last_move_at: i64,
    initial_fen: Option<String>,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    clocks: Vec<i32>,
    #[serde(default)]
    pgn: String,
}

#[derive(Deserialize)]
struct Players {
    white: Player,
    black: Player,
}

#[derive(Deserialize)]
struct Player {
    user: Option<User>,
    rating: Option<u16>,
}

#[derive(Deserialize)]
struct User {
    name: String,
}

impl Game {
    pub(super) fn read(record: &serde_json::Value) -> Option<Game> {
        let raw = Raw::deserialize(record).ok()?;
        let side = |it: Player| Side { name: it.user.and_then(|user| user.name.parse().ok()), rating: it.rating };
        Some(Game {
            id: raw.id.parse().ok()?,
            // A status that is new to us may be one of a game in play, which must never be opened.
            status: serde_json::from_value(raw.status).unwrap_or(Status::InPlay),
            winner: match raw.winner.as_deref() {
                Some("white") => Some(Color::White),
                Some("black") => Some(Color::Black),
                _ => None,
            },
            variant: match raw.variant.as_str() {
                "fromPosition" => Some(Variant::Standard),
                key => Variant::from_key(key),
            },
            white: side(raw.players.white),
            black: side(raw.players.black),
            is_rated: raw.rated,
            last_move: Date(raw.last_move_at / 1000),
            initial_fen: raw.initial_fen,
            moves: raw.moves,
            time_left: raw.clocks.iter().map(|&hundredths| u64::try_from(hundredths).unwrap_or(0) * 10).collect(),
            pgn: raw.pgn,
        })
    }
}
