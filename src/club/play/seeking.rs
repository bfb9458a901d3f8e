//! Open challenges: which of them fit each other, and who may take one.

use super::lichess;
use super::starting::venue;
use crate::club::people::{moderation, ranking};
use crate::club::{Asker, Club, Commit, Error, Page};
use crate::model::people::Strength;
use crate::model::play::{Challenge, Closing, Seat, StartRefusal, Terms};
use crate::model::time::{Date, Now};
use crate::model::{Place, Reach, ServerId, UserId};
use crate::rules::ByColor;
use crate::store::{Reader, StoreError};

/// An open challenge, with its challenger's rating where there are any.
#[derive(Debug)]
pub struct Seek {
    pub challenge: Challenge,
    pub rating: Option<Strength>,
}

/// The oldest open challenges in a channel, as one person finds them.
#[derive(Debug, Default)]
pub struct Prospects {
    pub acceptable: Vec<Seek>,
    pub own: Vec<Challenge>,
}

/// Judges who may play whom. It only reads, so it serves a look at the lobby as well as a commit.
pub(in crate::club) struct Matcher<'a, 'store> {
    reader: &'a Reader<'store>,
    now: Now,
    has_sites: bool,
}

/// Tells a refusal, which only rules something out, from a fault.
fn passes<T>(check: Result<T, Error>) -> Result<bool, StoreError> {
    match check {
        Err(Error::Fault(fault)) => Err(fault),
        other => Ok(other.is_ok()),
    }
}

impl Matcher<'_, '_> {
    /// Returns the rating that a person would bring to a game on these terms. Only a server that has the bot has ratings.
    pub fn rating(&self, place: Place, user: UserId, terms: &Terms) -> Result<Option<Strength>, StoreError> {
        if place.server == ServerId::DIRECT || self.reader.reach(place)? == Reach::Guest {
            return Ok(None);
        }
        let rating = match self.reader.standing(place.server, user, terms.variant)? {
            Some(standing) => standing.rating_on(self.now.date),
            None => ranking::rating(self.reader, place.server, user, terms.variant)?,
        };
        Ok(Some(rating.strength()))
    }

    fn seek(&self, challenge: Challenge) -> Result<Seek, StoreError> {
        Ok(Seek { rating: self.rating(challenge.place, challenge.challenger.id, &challenge.terms)?, challenge })
    }

    /// Returns until when a challenge's game would wait for this person.
    pub fn absence(&self, challenge: &Challenge, user: UserId) -> Result<Option<Date>, StoreError> {
        Ok(self.reader.away_until(challenge.place.server, user, self.now.date)?.filter(|_| challenge.takes_holidays()))
    }

    /// Returns whether a challenge is put before people who have not seen its message.
    pub fn is_offered(&self, challenge: &Challenge) -> Result<bool, StoreError> {
        Ok(challenge.is_open(self.now) && self.absence(challenge, challenge.challenger.id)?.is_none())
    }

    pub fn check_range(&self, asker: &Asker, challenge: &Challenge, user: UserId) -> Result<(), Error> {
        let Some(range) = challenge.range else { return Ok(()) };
        match self.rating(challenge.place, user, &challenge.terms)? {
            Some(Strength { points, .. }) if !range.admits(points) => {
                Err(StartRefusal::OutOfRange((user != asker.player.id).then_some(user), points, range).into())
            }
            _ => Ok(()),
        }
    }

    /// Checks that the asker and `other` may play on these terms.
    pub fn check_terms(&self, asker: &Asker, other: Option<UserId>, terms: &Terms) -> Result<(), Error> {
        lichess::check_ground(self.reader, self.has_sites, asker, other, terms)?;
        match moderation::barred(self.reader, asker, other)? {
            Some(refusal) if terms.is_rated => Err(refusal.into()),
            _ => Ok(()),
        }
    }

    /// Refuses whatever would keep the asker from playing this challenge.
    pub fn check_acceptable(&self, asker: &Asker, challenge: &Challenge) -> Result<(), Error> {
        challenge.check_accept(asker.player.id, self.now)?;
        self.check_terms(asker, Some(challenge.challenger.id), &challenge.terms)?;
        if challenge.opponent.is_none() && self.absence(challenge, asker.player.id)?.is_some() {
            return Err(StartRefusal::Away.into());
        }
        self.check_range(asker, challenge, asker.player.id)
    }

    pub fn check_not_waiting(&self, new: &Challenge) -> Result<(), Error> {
        let is_twin = |old: &Challenge| old.is_open(self.now) && old.names(new.challenger.id) && old.has_terms_of(new);
        if self.reader.challenges(new.place.server)?.iter().any(is_twin) {
            Err(StartRefusal::AlreadyWaiting.into())
        } else {
            Ok(())
        }
    }

    /// Returns the challenge that has waited longest of those which fit the asker's new one.
    pub fn counterpart(&self, asker: &Asker, new: &Challenge) -> Result<Option<Challenge>, StoreError> {
        for waiting in self.reader.challenges(asker.place.server)? {
            if waiting.fits(new)
                && self.is_open_to(asker, &waiting)?
                && passes(self.check_range(asker, new, waiting.challenger.id))?
            {
                return Ok(Some(waiting));
            }
        }
        Ok(None)
    }

    fn is_open_to(&self, asker: &Asker, challenge: &Challenge) -> Result<bool, StoreError> {
        Ok(challenge.place == asker.place
            && self.is_offered(challenge)?
            && passes(self.check_acceptable(asker, challenge))?
            && passes(venue(self.reader, asker, &challenge.terms, challenge.wants_thread))?)
    }
}

impl Club {
    /// Returns a page of the open challenges that the asker may see, oldest first.
    pub async fn waiting(&self, asker: &Asker, page: usize) -> Result<Page<Seek>, StoreError> {
        let (asker, now, has_sites) = (asker.clone(), self.clock.now(), self.has_sites());
        let list = move |reader: &Reader| {
            let matcher = Matcher { reader, now, has_sites };
            let mut visible = Vec::new();
            for challenge in reader.challenges(asker.place.server)? {
                if matcher.is_offered(&challenge)? && asker.can_see(reader, challenge.place)? {
                    visible.push(Ok(challenge));
                }
            }
            Page::of(visible.into_iter(), page, |challenge| matcher.seek(challenge).map(Some))
        };
        self.store.read(list).await
    }

    /// Returns no more than `most` challenges of each kind.
    pub async fn prospects(&self, asker: &Asker, most: usize) -> Result<Prospects, StoreError> {
        let (asker, now, has_sites) = (asker.clone(), self.clock.now(), self.has_sites());
        let look = move |reader: &Reader| {
            let matcher = Matcher { reader, now, has_sites };
            let mut found = Prospects::default();
            for challenge in reader.challenges(asker.place.server)? {
                if challenge.place == asker.place && challenge.is_open(now) && challenge.names(asker.player.id) {
                    found.own.push(challenge);
                } else if found.acceptable.len() < most && matcher.is_open_to(&asker, &challenge)? {
                    found.acceptable.push(matcher.seek(challenge)?);
                }
            }
            found.own.truncate(most);
            Ok(found)
        };
        self.store.read(look).await
    }
}

impl<'store> Commit<'_, 'store> {
    pub fn matcher(&self) -> Matcher<'_, 'store> {
        Matcher { reader: self, now: self.now, has_sites: self.has_sites }
    }

    /// Withdraws the live challenges that the players of a live game have made from a lobby.
    pub fn leave_lobby(&mut self, server: ServerId, seats: &ByColor<Seat>) -> Result<(), StoreError> {
        let is_seated = |user| seats.people().any(|player| player == user);
        for challenge in self.challenges(server)? {
            if challenge.is_from_lobby && challenge.is_live() && is_seated(challenge.challenger.id) {
                self.close_challenge(challenge, Closing::Overtaken)?;
            }
        }
        Ok(())
    }
}
