//! Button ids. Each says what it was made for, so it works after a restart and is refused once that has passed.
//!
//! Old messages keep their buttons for ever: an id that has been released must always read the same.

mod replay;

use std::fmt;
use std::str::FromStr;

pub use replay::{Control, Spot};

use crate::bot::delivery::{LabelledButton, MenuOption, Style};
use crate::model::play::Game;
use crate::model::{ChallengeId, GameId, QuestionId, Source, TournamentId, UploadId, UserId};
use crate::notation::uci;
use crate::rules::{CastlingStyle, Move, Square};

/// Declares the buttons and both directions of their `name:field:field` form together, so that they cannot drift.
macro_rules! buttons {
    ($($(#[$doc:meta])* $name:literal => $variant:ident { $($field:ident: $type:ty),* },)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Button {
            $($(#[$doc])* $variant { $($field: $type),* },)*
        }

        impl fmt::Display for Button {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Button::$variant { $($field),* } => {
                        f.write_str($name)?;
                        $(write!(f, ":{}", $field)?;)*
                    })*
                }
                Ok(())
            }
        }

        impl FromStr for Button {
            type Err = UnknownButton;

            fn from_str(id: &str) -> Result<Button, UnknownButton> {
                let mut parts = id.split(':');
                let button = match parts.next() {
                    $(Some($name) => Button::$variant {
                        $($field: parts.next().and_then(|part| part.parse().ok()).ok_or(UnknownButton)?),*
                    },)*
                    _ => return Err(UnknownButton),
                };
                if parts.next().is_none() { Ok(button) } else { Err(UnknownButton) }
            }
        }
    };
}

buttons! {
    "accept" => Accept { challenge: ChallengeId },
    "decline" => Decline { challenge: ChallengeId },
    "cancel" => Cancel { challenge: ChallengeId },
    "draw" => OfferDraw { game: GameId },
    "yes" => AcceptOffer { game: GameId, offer: u32 },
    "no" => DeclineOffer { game: GameId, offer: u32 },
    /// Asks first.
    "resign" => Resign { game: GameId },
    "resign!" => ConfirmResign { game: GameId },
    "leave!" => ConfirmLeave { game: GameId },
    "abort!" => ConfirmAbort { game: GameId },
    "stay" => KeepPlaying {},
    /// Opens the presser's private board, or a puzzle's picker.
    "move" => Move { turn: TurnId },
    "piece" => PickPiece { turn: TurnId },
    "square" => PickSquare { turn: TurnId, from: Square, page: usize },
    "promote" => PickPromotion { turn: TurnId, from: Square, to: Square },
    "play" => Play { turn: TurnId, coordinates: String },
    /// As `Play`, on a private board, which stays.
    "tap" => Tap { turn: TurnId, coordinates: String },
    /// Holds the place of a piece that has been taken. It is always disabled.
    "taken" => Taken { place: usize },
    "flip" => Flip { game: GameId, is_flipped: bool },
    /// `san` is in English letters.
    "queue" => Queue { turn: TurnId, san: String },
    "unqueue" => CancelPremove { game: GameId },
    "next-game" => NextGame { after: GameId },
    /// Shows the puzzle again or, once it is done, the next one.
    "puzzle" => Puzzle { revision: u32 },
    "puzzle-hint" => PuzzleHint { revision: u32 },
    "solution" => PuzzleSolution { revision: u32 },
    "rematch" => Rematch { game: GameId },
    "games" => Games { page: usize },
    "games-of" => GamesOf { user: UserId, page: usize },
    "live" => LiveGames { page: usize },
    "ranking" => Leaderboard { page: usize },
    "forget" => Forget { user: UserId },
    "keep" => KeepData {},
    "hint" => ShowHint { game: GameId, revision: u32 },
    "review" => Review { source: Source },
    "point" => ReviewPage { source: Source, page: usize },
    "share-review" => ShareReview { source: Source },
    "again" => TryAgain { source: Source, plies: usize },
    /// On a public viewer, which only its presenter steps through.
    "present" => Present { spot: Spot, control: Control, by: UserId },
    "reveal" => Reveal { question: QuestionId },
    "daily" => SolveDaily { number: u32 },
    "daily-now" => PostDaily {},
    "daily-stop" => StopDaily {},
    "help" => Help { topic: String },
    "rules" => Lesson { topic: String },
    "replay" => Replay { spot: Spot, control: Control },
    /// Puts the viewer in place of a file's list of games.
    "choose" => ChooseReplay { source: Source },
    /// Puts the viewer, at the last good move, in place of the word that a game has a bad one.
    "up-to" => ReplayUpToFlaw { source: Source },
    "file" => ListUpload { upload: UploadId, page: u32 },
    "season" => Season { number: u32, page: usize },
    "join" => Join { tournament: TournamentId },
    "withdraw" => Withdraw { tournament: TournamentId },
    "start" => Start { tournament: TournamentId },
    /// Opens them in private.
    "standings" => Standings { tournament: TournamentId },
    "standings-page" => StandingsPage { tournament: TournamentId, page: usize },
    /// Opens them in private or, if they are, turns the page.
    "boards" => Boards { tournament: TournamentId, round: usize, page: usize },
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownButton;

impl Button {
    /// A grey button.
    pub fn labelled(&self, label: String) -> LabelledButton {
        LabelledButton { id: self.to_string(), label, style: Style::Secondary, is_disabled: false }
    }

    /// An entry of a menu. Picking it is the same as pressing the button.
    pub fn option(&self, label: String) -> MenuOption {
        MenuOption { id: self.to_string(), label, description: String::new() }
    }
}

/// The one position in which a move button works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnId {
    Game {
        game: GameId,
        revision: u32,
    },
    /// In the puzzle of whoever presses, who alone sees the button.
    Puzzle {
        revision: u32,
    },
    Question(QuestionId),
}

impl TurnId {
    pub fn of(game: &Game) -> TurnId {
        TurnId::Game { game: game.id, revision: game.revision }
    }

    pub fn play(self, mv: Move) -> Button {
        Button::Play { turn: self, coordinates: uci::write(mv, CastlingStyle::Chess960) }
    }

    /// For the picker. In a game, that is on a private board.
    pub fn pick(self, mv: Move) -> Button {
        match self.play(mv) {
            Button::Play { turn: turn @ TurnId::Game { .. }, coordinates } => Button::Tap { turn, coordinates },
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

    #[test]
    fn released_ids_keep_their_meaning() {
        let (challenge, game, tournament) = (ChallengeId(u64::MAX), GameId(7), TournamentId(4));
        let (turn, from, to) = (TurnId::Game { game, revision: 12 }, "g7".parse().unwrap(), "g8".parse().unwrap());
        let released = [
            ("accept:18446744073709551615", Button::Accept { challenge }),
            ("decline:18446744073709551615", Button::Decline { challenge }),
            ("cancel:18446744073709551615", Button::Cancel { challenge }),
            ("draw:7", Button::OfferDraw { game }),
            ("yes:7:2", Button::AcceptOffer { game, offer: 2 }),
            ("no:7:2", Button::DeclineOffer { game, offer: 2 }),
            ("resign:7", Button::Resign { game }),
            ("resign!:7", Button::ConfirmResign { game }),
            ("leave!:7", Button::ConfirmLeave { game }),
            ("abort!:7", Button::ConfirmAbort { game }),
            ("flip:7:true", Button::Flip { game, is_flipped: true }),
            ("tap:7.3:e2e4", Button::Tap { turn: TurnId::Game { game, revision: 3 }, coordinates: "e2e4".to_owned() }),
            ("queue:7.3:Nf3", Button::Queue { turn: TurnId::Game { game, revision: 3 }, san: "Nf3".to_owned() }),
            ("unqueue:7", Button::CancelPremove { game }),
            ("next-game:7", Button::NextGame { after: game }),
            ("games-of:5:2", Button::GamesOf { user: UserId(5), page: 2 }),
            ("live:2", Button::LiveGames { page: 2 }),
            ("stay", Button::KeepPlaying {}),
            ("move:7.12", Button::Move { turn }),
            ("piece:7.12", Button::PickPiece { turn }),
            ("square:7.12:g7:1", Button::PickSquare { turn, from, page: 1 }),
            ("promote:7.12:g7:g8", Button::PickPromotion { turn, from, to }),
            ("play:7.12:g7g8q", Button::Play { turn, coordinates: "g7g8q".to_owned() }),
            ("piece:p.12", Button::PickPiece { turn: TurnId::Puzzle { revision: 12 } }),
            ("puzzle:12", Button::Puzzle { revision: 12 }),
            ("puzzle-hint:12", Button::PuzzleHint { revision: 12 }),
            ("solution:12", Button::PuzzleSolution { revision: 12 }),
            ("rematch:7", Button::Rematch { game }),
            ("games:1", Button::Games { page: 1 }),
            ("ranking:1", Button::Leaderboard { page: 1 }),
            ("forget:9", Button::Forget { user: UserId(9) }),
            ("keep", Button::KeepData {}),
            ("choose:7", Button::ChooseReplay { source: Source::Game(game) }),
            ("choose:9-3", Button::ChooseReplay { source: Source::Upload { upload: UploadId(9), number: 3 } }),
            ("up-to:9-3", Button::ReplayUpToFlaw { source: Source::Upload { upload: UploadId(9), number: 3 } }),
            ("file:9:2", Button::ListUpload { upload: UploadId(9), page: 2 }),
            ("hint:7:12", Button::ShowHint { game, revision: 12 }),
            ("review:7", Button::Review { source: Source::Game(game) }),
            ("point:7:2", Button::ReviewPage { source: Source::Game(game), page: 2 }),
            ("share-review:7", Button::ShareReview { source: Source::Game(game) }),
            ("again:7:21", Button::TryAgain { source: Source::Game(game), plies: 21 }),
            (
                "present:7.3b:next:5",
                Button::Present { spot: "7.3b".parse().unwrap(), control: Control::Next, by: UserId(5) },
            ),
            ("move:q.9", Button::Move { turn: TurnId::Question(QuestionId(9)) }),
            ("reveal:9", Button::Reveal { question: QuestionId(9) }),
            ("daily:3", Button::SolveDaily { number: 3 }),
            ("daily-now", Button::PostDaily {}),
            ("daily-stop", Button::StopDaily {}),
            ("help:club", Button::Help { topic: "club".to_owned() }),
            ("rules:pawn", Button::Lesson { topic: "pawn".to_owned() }),
            ("season:2:1", Button::Season { number: 2, page: 1 }),
            ("join:4", Button::Join { tournament }),
            ("withdraw:4", Button::Withdraw { tournament }),
            ("start:4", Button::Start { tournament }),
            ("standings:4", Button::Standings { tournament }),
            ("standings-page:4:1", Button::StandingsPage { tournament, page: 1 }),
            ("boards:4:2:1", Button::Boards { tournament, round: 2, page: 1 }),
        ];
        for (id, button) in released {
            assert_eq!(button.to_string(), id);
            assert_eq!(id.parse(), Ok(button));
        }
    }

    #[test]
    fn any_other_id_is_unknown() {
        for id in ["", "draw", "draw:", "draw:x", "draw:7:7", "yes:7", "stay:1", "accept:-1", "other:7"] {
            assert_eq!(id.parse::<Button>(), Err(UnknownButton), "{id}");
        }
    }
}
