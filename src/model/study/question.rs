//! A position that somebody has posted, and asked everyone to find a move in.

use std::time::Duration;

use super::StudyRefusal;
use crate::model::play::GameRefusal;
use crate::model::time::Date;
use crate::model::{Ballot, Choice, MessageId, Place, QuestionId, Refusal, UserId};
use crate::notation::marks::Marks;
use crate::rules::{Color, Position, Square};

/// A caption's length is counted in characters.
pub const LONGEST_CAPTION: usize = 500;
pub const QUESTION_DAYS: u64 = 14;

/// A sketch is what a diagram has besides its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub bottom: Color,
    pub last_move: Option<(Square, Square)>,
    /// The last move's explosion cleared these squares.
    pub blown_up: Vec<Square>,
    pub marks: Marks,
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub id: QuestionId,
    pub place: Place,
    pub poster: UserId,
    /// Discord reported these languages for the poster, and for the server.
    pub locale: String,
    pub server_locale: String,
    pub position: Position,
    pub sketch: Sketch,
    pub asked: Date,
    /// The message is known from Discord's answer or, if that is lost, from the first press.
    pub message: Option<MessageId>,
    pub ballot: Ballot,
    pub is_revealed: bool,
}

impl Question {
    pub fn expiry(&self) -> Date {
        self.asked + Duration::from_hours(24 * QUESTION_DAYS)
    }

    pub fn check_open(&self) -> Result<(), StudyRefusal> {
        if self.is_revealed { Err(StudyRefusal::QuestionRevealed) } else { Ok(()) }
    }

    /// Puts one person's `new` answer in place of their `old` one.
    pub fn answer(&mut self, old: Option<&Choice>, new: &Choice) -> Result<(), Refusal> {
        self.check_open()?;
        new.to_move(&self.position).ok_or(GameRefusal::IllegalMove)?;
        self.ballot.cast(old, Some(new));
        Ok(())
    }
}
