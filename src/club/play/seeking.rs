//! Open challenges: which of them fit each other, who may take one, and who is told of it.

use super::lichess;
use super::starting::venue;
use crate::club::people::ranking;
use crate::club::{Asker, Club, Commit, Error, Page};
use crate::model::people::Strength;
use crate::model::play::{Challenge, Ground, Range, StartRefusal, Subscriber, Terms};
use crate::model::time::Date;
use crate::model::{Chat, Place, Reach, ServerId, UserId};
use crate::store::{Reader, StoreError};

/// Two players are of about one level if their ratings are no further apart.
const NEAR: u16 = 300;
/// Only one of them can take the game, so a challenge pings no more people than this.
const MOST_CALLED: usize = 10;

/// An open challenge, with its challenger's rating where there are any.
#[derive(Debug)]
pub struct Seek {
    pub challenge: Challenge,
    pub rating: Option<Strength>,
}

/// Returns the rating that a person would bring to a game on these terms. Only a server that has the bot has ratings.
fn rating_for(
    reader: &Reader,
    place: Place,
    user: UserId,
    terms: &Terms,
    today: Date,
) -> Result<Option<Strength>, StoreError> {
    if place.server == ServerId::DIRECT || reader.reach(place)? == Reach::Guest {
        return Ok(None);
    }
    let rating = match reader.standing(place.server, user, terms.variant)? {
        Some(standing) => standing.rating_on(today),
        None => ranking::rating(reader, place.server, user, terms.variant)?,
    };
    Ok(Some(rating.strength()))
}

fn seek(reader: &Reader, challenge: Challenge, today: Date) -> Result<Seek, StoreError> {
    let rating = rating_for(reader, challenge.place, challenge.challenger.id, &challenge.terms, today)?;
    Ok(Seek { challenge, rating })
}

/// Tells a refusal, which only rules something out, from a fault.
fn passes<T>(check: Result<T, Error>) -> Result<bool, StoreError> {
    match check {
        Err(Error::Fault(fault)) => Err(fault),
        other => Ok(other.is_ok()),
    }
}

impl Club {
    /// Returns a page of the open challenges that the asker may see, oldest first.
    pub async fn waiting(&self, asker: &Asker, page: usize) -> Result<Page<Seek>, StoreError> {
        let asker = asker.clone();
        let now = self.clock.now();
        let list = move |reader: &Reader| {
            let mut visible = Vec::new();
            for challenge in reader.challenges(asker.place.server)? {
                if challenge.is_open(now) && asker.can_see(reader, challenge.place)? {
                    visible.push(Ok(challenge));
                }
            }
            Page::of(visible.into_iter(), page, |challenge| seek(reader, challenge, now.date).map(Some))
        };
        self.store.read(list).await
    }

    /// Returns the oldest of the open challenges in the asker's channel that they could accept.
    pub async fn acceptable(&self, asker: &Asker, most: usize) -> Result<Vec<Seek>, StoreError> {
        let asker = asker.clone();
        // The checks are those of accepting, which are made on a commit.
        self.commit(move |commit| {
            let found = commit.open_to(&asker)?.into_iter().take(most);
            found.map(|challenge| seek(commit, challenge, commit.now.date)).collect()
        })
        .await
    }

    /// Turns the asker's pings for games on or off, by whether they are on. Returns whether they are now.
    pub async fn set_game_pings(&self, asker: &Asker, change: fn(bool) -> bool) -> Result<bool, StoreError> {
        let (Place { server, channel }, user) = (asker.place, asker.player.id);
        self.commit(move |commit| {
            let is_on = change(commit.is_subscriber(server, user)?);
            if is_on {
                commit.put_subscriber(server, user, &Subscriber { channel, pings: Vec::new() })?;
            } else {
                commit.erase_subscriber(server, user);
            }
            Ok(is_on)
        })
        .await
    }
}

impl Commit<'_, '_> {
    pub fn rating_for(&self, place: Place, user: UserId, terms: &Terms) -> Result<Option<Strength>, StoreError> {
        rating_for(self, place, user, terms, self.now.date)
    }

    pub fn check_range(&self, asker: &Asker, challenge: &Challenge, user: UserId) -> Result<(), Error> {
        let Some(range) = challenge.range else { return Ok(()) };
        match self.rating_for(challenge.place, user, &challenge.terms)? {
            Some(Strength { points, .. }) if !range.admits(points) => {
                Err(StartRefusal::OutOfRange((user != asker.player.id).then_some(user), points, range).into())
            }
            _ => Ok(()),
        }
    }

    pub fn check_not_waiting(&self, new: &Challenge) -> Result<(), Error> {
        let is_twin = |old: &Challenge| old.is_open(self.now) && old.names(new.challenger.id) && old.has_terms_of(new);
        if self.challenges(new.place.server)?.iter().any(is_twin) {
            Err(StartRefusal::AlreadyWaiting.into())
        } else {
            Ok(())
        }
    }

    /// Returns the challenge that has waited longest of those which fit the asker's new one.
    pub fn counterpart(&self, asker: &Asker, new: &Challenge) -> Result<Option<Challenge>, StoreError> {
        for waiting in self.open_to(asker)? {
            if waiting.fits(new) && passes(self.check_range(asker, new, waiting.challenger.id))? {
                return Ok(Some(waiting));
            }
        }
        Ok(None)
    }

    /// Returns the open challenges in the asker's channel that they could accept, oldest first.
    fn open_to(&self, asker: &Asker) -> Result<Vec<Challenge>, StoreError> {
        let mut open = Vec::new();
        for challenge in self.challenges(asker.place.server)? {
            if challenge.place == asker.place
                && challenge.is_open(self.now)
                && passes(self.check_acceptable(asker, &challenge))?
                && passes(venue(self, asker, &challenge.terms, challenge.wants_thread))?
            {
                open.push(challenge);
            }
        }
        Ok(open)
    }

    /// Picks the people whom a new open challenge is to ping, and counts that against their pings for the day.
    pub fn call_subscribers(&mut self, asker: &Asker, challenge: &Challenge) -> Result<(), StoreError> {
        let (server, today) = (asker.place.server, self.now.date);
        let own = self.rating_for(asker.place, asker.player.id, &challenge.terms)?;
        let Some(own) = own.filter(|_| asker.chat() == Chat::Server) else { return Ok(()) };
        let mut called = Vec::new();
        for entry in self.subscribers(server)? {
            let (user, subscriber) = entry?;
            // A mention would bring them into a thread, which may be a private one.
            let is_in_reach = !asker.is_in_thread || subscriber.channel == asker.place.channel;
            if is_in_reach && subscriber.may_be_pinged(today) && self.suits(challenge, own, user)? {
                called.push((user, subscriber));
                // In a large server, people take turns.
                called.sort_by_key(|(_, subscriber)| subscriber.last_ping());
                called.truncate(MOST_CALLED);
            }
        }
        called.into_iter().try_for_each(|(user, mut subscriber)| {
            subscriber.note_ping(challenge.id, today);
            self.put_subscriber(server, user, &subscriber)
        })
    }

    /// Returns whether a person is near the level of this challenger, and is there to accept.
    fn suits(&self, challenge: &Challenge, challenger: Strength, user: UserId) -> Result<bool, StoreError> {
        let Challenge { place, terms, range, .. } = challenge;
        let ranges = [Some(Range::around(challenger.points, NEAR)), *range];
        let is_near = |own: Strength| ranges.into_iter().flatten().all(|range| range.admits(own.points));
        Ok(!challenge.names(user)
            && self.rating_for(*place, user, terms)?.is_some_and(is_near)
            && self.away_until(place.server, user, self.now.date)?.is_none()
            && (!terms.is_rated || self.bar(place.server, user)?.is_none())
            && (terms.ground == Ground::Here || lichess::account(self, place.server, user)?.is_some()))
    }

    /// Returns the people whom a challenge pings. It is kept with them, so that it goes when they are forgotten.
    pub fn called_to(&self, challenge: &Challenge) -> Result<Vec<UserId>, StoreError> {
        let mut called = Vec::new();
        if challenge.opponent.is_none() {
            for entry in self.subscribers(challenge.place.server)? {
                let (user, subscriber) = entry?;
                called.extend(subscriber.pings.iter().any(|&(_, id)| id == challenge.id).then_some(user));
            }
        }
        Ok(called)
    }
}
