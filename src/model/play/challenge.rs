//! An invitation to play.

use std::time::Duration;

use super::{Ground, Player, Seat, StartRefusal, Terms};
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
    /// The flag is set if the challenger named no position, so that one drawn by lot is as good as another.
    pub takes_any_start: bool,
    pub range: Option<Range>,
    /// The flag is set if the position was given with rights to castle that it cannot have.
    pub dropped_castling: bool,
    pub wants_thread: bool,
    /// Whoever taps several times in the lobby wants one game, where typing several challenges may mean a simul.
    pub is_from_lobby: bool,
    pub rematch_of: Option<GameId>,
    pub made: Moment,
    /// The challenge's message is known only once it has been posted.
    pub message: Option<MessageId>,
}

/// These are the ratings that an opponent may have. They are fixed with the challenge, so that its message stays true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub lowest: i32,
    pub highest: i32,
}

impl Range {
    pub fn around(points: i32, distance: u16) -> Range {
        Range { lowest: points.saturating_sub(distance.into()).max(0), highest: points.saturating_add(distance.into()) }
    }

    pub fn admits(self, points: i32) -> bool {
        (self.lowest..=self.highest).contains(&points.max(0))
    }
}

impl Challenge {
    pub fn is_open(&self, now: Now) -> bool {
        self.opponent.is_none() && now.moment < self.expiry()
    }

    pub fn is_live(&self) -> bool {
        self.terms.time.is_some_and(TimeControl::is_live)
    }

    /// Returns whether its game would wait for a player who is away.
    pub fn takes_holidays(&self) -> bool {
        !self.is_live() && self.terms.ground == Ground::Here && self.terms.vote_time.is_none()
    }

    /// Returns whether both ask for the same game in the same channel.
    pub fn has_terms_of(&self, other: &Challenge) -> bool {
        let start = if self.takes_any_start && other.takes_any_start { self.terms.start } else { other.terms.start };
        self.place == other.place && self.terms == Terms { start, ..other.terms.clone() }
    }

    /// Returns whether the two challengers could play each other, ratings aside.
    pub fn fits(&self, other: &Challenge) -> bool {
        self.has_terms_of(other)
            && self.challenger.id != other.challenger.id
            && (self.color.is_none() || self.color != other.color)
    }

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
            _ if self.names(user) => Ok(()),
            Some(opponent) => Err(StartRefusal::ChallengeForOther(opponent)),
            None => Err(StartRefusal::OpenChallenge),
        }
    }

    /// Seats both players. `lot` is the challenger's colour unless they picked one. In a vote game, the channel sits for them.
    pub fn seats(&self, accepter: &Player, lot: Color) -> ByColor<Seat> {
        let challenger = match self.terms.vote_time {
            Some(_) => Seat::Channel { locale: self.challenger.locale.clone() },
            None => Seat::Person(self.challenger.clone()),
        };
        challenger.against(Seat::Person(accepter.clone()), self.color.unwrap_or(lot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::ChannelId;
    use crate::model::tests::{BLACK, PLACE, challenge, player, timed};
    use crate::rules::{Position, Variant};

    #[test]
    fn two_challenges_fit_only_if_each_gets_what_it_asked_for() {
        let one = Challenge { color: Some(Color::White), ..challenge(None) };
        let other = Challenge { challenger: player(BLACK), ..challenge(None) };
        let on = |terms: Terms| Challenge { terms, ..other.clone() };
        assert!(one.fits(&other) && one.fits(&Challenge { color: Some(Color::Black), ..other.clone() }));
        for misfit in [
            challenge(None),
            Challenge { color: Some(Color::White), ..other.clone() },
            Challenge { place: Place { channel: ChannelId(99), ..PLACE }, ..other.clone() },
            on(timed("5")),
            on(Terms { is_rated: true, ..Terms::default() }),
            on(Terms { variant: Variant::Chess960, ..Terms::default() }),
            on(Terms { start: Position::chess960(1), ..Terms::default() }),
            on(Terms { ground: Ground::Lichess, ..Terms::default() }),
        ] {
            assert!(!one.fits(&misfit) && !misfit.fits(&one), "{misfit:?}");
        }
    }
}
