//! An invitation to play.

use std::time::Duration;

use super::{Player, Seat, StartRefusal, Terms};
use crate::model::time::{Moment, Now, TimeControl, VoteTime};
use crate::model::{ChallengeId, GameId, MessageId, Place, UserId};
use crate::rules::{ByColor, Color};

const LIFETIME: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub place: Place,
    pub server_locale: String,
    pub challenger: Player,
    /// If no opponent is named, anyone may accept.
    pub opponent: Option<UserId>,
    /// The challenger plays this colour. Without one, colours are drawn by lot.
    pub color: Option<Color>,
    pub terms: Terms,
    /// The flag is set if the position was given with rights to castle that it cannot have.
    pub dropped_castling: bool,
    pub wants_thread: bool,
    pub rematch_of: Option<GameId>,
    pub made: Moment,
    /// The challenge's message is known only once it has been posted.
    pub message: Option<MessageId>,
}

impl Challenge {
    /// Returns when the challenge expires. It lives at least as long as one of its moves could take.
    pub fn expiry(&self) -> Moment {
        let turn = self.terms.time.map(TimeControl::initial).or(self.terms.vote_time.map(VoteTime::span));
        self.made + turn.unwrap_or_default().max(LIFETIME)
    }

    pub fn names(&self, user: UserId) -> bool {
        self.challenger.id == user || self.opponent == Some(user)
    }

    /// Refuses a challenge that could never become a game.
    pub fn check(&self) -> Result<(), StartRefusal> {
        if self.opponent == Some(self.challenger.id) {
            return Err(StartRefusal::OwnChallenge);
        }
        self.terms.check()
    }

    pub fn check_accept(&self, user: UserId, now: Now) -> Result<(), StartRefusal> {
        match self.opponent {
            _ if now.moment >= self.expiry() => Err(StartRefusal::ChallengeGone),
            _ if user == self.challenger.id => Err(StartRefusal::OwnChallenge),
            Some(opponent) if opponent != user => Err(StartRefusal::ChallengeForOther(opponent)),
            _ => Ok(()),
        }
    }

    /// The challenger may always take a challenge back, and the challenged person may turn it down.
    pub fn check_decline(&self, user: UserId) -> Result<(), StartRefusal> {
        match self.opponent {
            _ if user == self.challenger.id => Ok(()),
            Some(opponent) if opponent == user => Ok(()),
            Some(opponent) => Err(StartRefusal::ChallengeForOther(opponent)),
            None => Err(StartRefusal::OpenChallenge),
        }
    }

    /// Seats both players. `lot` is the challenger's colour unless they picked one. In a vote game, the channel sits for them.
    pub fn seats(&self, accepter: &Player, lot: Color) -> ByColor<Seat> {
        let challenger = self.color.unwrap_or(lot);
        ByColor::from_fn(|color| match self.terms.vote_time {
            _ if color != challenger => Seat::Person(accepter.clone()),
            Some(_) => Seat::Channel { locale: self.challenger.locale.clone() },
            None => Seat::Person(self.challenger.clone()),
        })
    }
}
