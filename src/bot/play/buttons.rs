//! The buttons of challenges and games.

use std::fmt;
use std::str::FromStr;

use crate::bot::buttons::{UnknownButton, buttons};
use crate::model::play::Game;
use crate::model::{ChallengeId, GameId, QuestionId, RequestId};
use crate::notation::uci;
use crate::rules::{CastlingStyle, Move, Square};

buttons! {
    pub enum PlayButton;

    "accept" => Accept { challenge: ChallengeId },
    "decline" => Decline { challenge: ChallengeId },
    "cancel" => Cancel { challenge: ChallengeId },
    "draw" => OfferDraw { game: GameId },
    "yes" => AcceptOffer { game: GameId, offer: u32 },
    "no" => DeclineOffer { game: GameId, offer: u32 },
    /// Asks for confirmation first.
    "resign" => Resign { game: GameId },
    "resign!" => ConfirmResign { game: GameId },
    "leave!" => ConfirmLeave { game: GameId },
    "abort!" => ConfirmAbort { game: GameId },
    "stay" => KeepPlaying {},
    /// Opens the presser's private board, or a puzzle's picker.
    "move" => Move { turn: TurnId },
    "piece" => PickPiece { turn: TurnId },
    /// Lists the pieces of one kind, which is named by its English letter.
    "kind" => PickKind { turn: TurnId, role: char, page: usize },
    "drop" => PickDrop { turn: TurnId, role: char },
    "drop-file" => PickDropInFile { turn: TurnId, role: char, file: char },
    "square" => PickSquare { turn: TurnId, from: Square, page: usize },
    "promote" => PickPromotion { turn: TurnId, from: Square, to: Square },
    "play" => Play { turn: TurnId, coordinates: String },
    /// Moves as `Play` does, but from a private board, which stays.
    "tap" => Tap { turn: TurnId, coordinates: String },
    /// Holds the place of a piece that has been taken. It is always disabled.
    "taken" => Taken { place: usize },
    "flip" => Flip { game: GameId, is_flipped: bool },
    /// `san` is a move or a line, in English letters.
    "queue" => Queue { turn: TurnId, san: String },
    /// Cancels the premove that was stored without its request.
    "unqueue" => CancelStoredPremove { game: GameId },
    "unqueue-all" => CancelPremoves { game: GameId },
    /// Cancels only what that request has queued.
    "unqueue-own" => CancelPremove { game: GameId, request: RequestId },
    "next-game" => NextGame { after: GameId },
    "rematch" => Rematch { game: GameId },
    /// Calls off a game that is to be played on Lichess.
    "call-off" => CallOff { game: GameId },
    "hint" => ShowHint { game: GameId, revision: u32 },
}

/// The id names the one position in which a move button works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnId {
    Game {
        game: GameId,
        revision: u32,
    },
    /// The position is in the puzzle of whoever presses, who alone sees the button.
    Puzzle {
        revision: u32,
    },
    Question(QuestionId),
}

impl TurnId {
    pub fn of(game: &Game) -> TurnId {
        TurnId::Game { game: game.id, revision: game.revision }
    }

    pub fn play(self, mv: Move) -> PlayButton {
        PlayButton::Play { turn: self, coordinates: uci::write(mv, CastlingStyle::Chess960) }
    }

    /// Returns the picker's button for a move. In a game, the picker is on a private board.
    pub fn pick(self, mv: Move) -> PlayButton {
        match self.play(mv) {
            PlayButton::Play { turn: turn @ TurnId::Game { .. }, coordinates } => PlayButton::Tap { turn, coordinates },
            play => play,
        }
    }
}

impl fmt::Display for TurnId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TurnId::Game { game, revision } => write!(f, "{game}.{revision}"),
            TurnId::Puzzle { revision } => write!(f, "p.{revision}"),
            TurnId::Question(question) => write!(f, "q.{question}"),
        }
    }
}

impl FromStr for TurnId {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<TurnId, UnknownButton> {
        let (game, revision) = text.split_once('.').ok_or(UnknownButton)?;
        if game == "q" {
            return revision.parse().map(TurnId::Question).map_err(|_| UnknownButton);
        }
        let revision = revision.parse().map_err(|_| UnknownButton)?;
        match game {
            "p" => Ok(TurnId::Puzzle { revision }),
            _ => Ok(TurnId::Game { game: game.parse().map_err(|_| UnknownButton)?, revision }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::buttons::assert_released;

    #[test]
    fn released_ids_keep_their_meaning() {
        let challenge = ChallengeId(u64::MAX);
        let game = GameId(7);
        let turn = TurnId::Game { game, revision: 12 };
        let [from, to] = ["g7", "g8"].map(|name| name.parse().unwrap());
        assert_released([
            ("accept:18446744073709551615", PlayButton::Accept { challenge }),
            ("decline:18446744073709551615", PlayButton::Decline { challenge }),
            ("cancel:18446744073709551615", PlayButton::Cancel { challenge }),
            ("draw:7", PlayButton::OfferDraw { game }),
            ("yes:7:2", PlayButton::AcceptOffer { game, offer: 2 }),
            ("no:7:2", PlayButton::DeclineOffer { game, offer: 2 }),
            ("resign:7", PlayButton::Resign { game }),
            ("resign!:7", PlayButton::ConfirmResign { game }),
            ("leave!:7", PlayButton::ConfirmLeave { game }),
            ("abort!:7", PlayButton::ConfirmAbort { game }),
            ("flip:7:true", PlayButton::Flip { game, is_flipped: true }),
            (
                "tap:7.3:e2e4",
                PlayButton::Tap { turn: TurnId::Game { game, revision: 3 }, coordinates: "e2e4".to_owned() },
            ),
            ("queue:7.3:Nf3", PlayButton::Queue { turn: TurnId::Game { game, revision: 3 }, san: "Nf3".to_owned() }),
            ("unqueue:7", PlayButton::CancelStoredPremove { game }),
            ("unqueue-all:7", PlayButton::CancelPremoves { game }),
            ("unqueue-own:7:9", PlayButton::CancelPremove { game, request: RequestId(9) }),
            ("stay", PlayButton::KeepPlaying {}),
            ("move:7.12", PlayButton::Move { turn }),
            ("piece:7.12", PlayButton::PickPiece { turn }),
            ("square:7.12:g7:1", PlayButton::PickSquare { turn, from, page: 1 }),
            ("kind:7.12:P:1", PlayButton::PickKind { turn, role: 'P', page: 1 }),
            ("drop:7.12:N", PlayButton::PickDrop { turn, role: 'N' }),
            ("drop-file:7.12:N:f", PlayButton::PickDropInFile { turn, role: 'N', file: 'f' }),
            ("promote:7.12:g7:g8", PlayButton::PickPromotion { turn, from, to }),
            ("play:7.12:g7g8q", PlayButton::Play { turn, coordinates: "g7g8q".to_owned() }),
            ("piece:p.12", PlayButton::PickPiece { turn: TurnId::Puzzle { revision: 12 } }),
            ("next-game:7", PlayButton::NextGame { after: game }),
            ("rematch:7", PlayButton::Rematch { game }),
            ("call-off:7", PlayButton::CallOff { game }),
            ("hint:7:12", PlayButton::ShowHint { game, revision: 12 }),
            ("move:q.9", PlayButton::Move { turn: TurnId::Question(QuestionId(9)) }),
        ]);
    }
}
