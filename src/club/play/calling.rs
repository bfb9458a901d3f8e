//! Pinging those who have asked to hear of open challenges.

use super::lichess;
use crate::club::{Asker, Club, Commit};
use crate::model::people::Strength;
use crate::model::play::{Challenge, Ground, Range, Subscriber};
use crate::model::{Chat, Place, UserId};
use crate::store::{Reader, StoreError};

/// Two players are of about one level if their ratings are no further apart.
const NEAR: u16 = 300;
/// Only one of them can take the game, so a challenge pings no more people than this.
const MOST_CALLED: usize = 10;
/// They are picked from no more subscribers, since everybody's moves wait meanwhile.
const MOST_LOOKED_AT: usize = 200;

/// Returns the subscribers whom a challenge may ping. In a large server, each challenge has other ones.
fn audience(reader: &Reader, challenge: &Challenge) -> Result<Vec<(UserId, Subscriber)>, StoreError> {
    // Multiplying by the golden ratio spreads neighbouring ids evenly.
    let share = challenge.id.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut audience = reader.some_subscribers(challenge.place.server, share, MOST_LOOKED_AT)?;
    // They may be unable to see another channel, and a mention would bring them into a private thread.
    audience.retain(|(_, subscriber)| subscriber.channel == challenge.place.channel);
    Ok(audience)
}

impl Club {
    /// Turns the asker's pings for games on or off, by whether they are on in this channel. Returns whether they are now.
    pub async fn set_game_pings(&self, asker: &Asker, change: fn(bool) -> bool) -> Result<bool, StoreError> {
        let (Place { server, channel }, user) = (asker.place, asker.player.id);
        self.commit(move |commit| {
            let old = commit.subscriber(server, user)?;
            let is_on = change(old.as_ref().is_some_and(|old| old.channel == channel));
            if is_on {
                let pings = old.map(|old| old.pings).unwrap_or_default();
                commit.put_subscriber(server, user, &Subscriber { channel, pings })?;
            } else {
                commit.erase_subscriber(server, user);
            }
            Ok(is_on)
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Picks the people whom a new open challenge is to ping, and counts that against their pings for the day.
    pub fn call_subscribers(&mut self, asker: &Asker, challenge: &Challenge) -> Result<(), StoreError> {
        let (server, today) = (asker.place.server, self.now.date);
        let own = self.matcher().rating(asker.place, asker.player.id, &challenge.terms)?;
        let is_there = self.matcher().absence(challenge, asker.player.id)?.is_none();
        let Some(own) = own.filter(|_| is_there && asker.chat() == Chat::Server) else { return Ok(()) };
        let mut audience = audience(self, challenge)?;
        // People take turns.
        audience.sort_by_key(|(_, subscriber)| subscriber.last_ping());
        let mut called = 0;
        for (user, mut subscriber) in audience {
            if called < MOST_CALLED && subscriber.may_be_pinged(today) && self.suits(challenge, own, user)? {
                subscriber.note_ping(challenge.id, today);
                self.put_subscriber(server, user, &subscriber)?;
                called += 1;
            }
        }
        Ok(())
    }

    /// Returns whether a person is near the level of this challenger, and is there to accept.
    fn suits(&self, challenge: &Challenge, challenger: Strength, user: UserId) -> Result<bool, StoreError> {
        let Challenge { place, terms, range, .. } = challenge;
        let ranges = [Some(Range::around(challenger.points, NEAR)), *range];
        let is_near = |own: Strength| ranges.into_iter().flatten().all(|range| range.admits(own.points));
        Ok(!challenge.names(user)
            && self.matcher().rating(*place, user, terms)?.is_some_and(is_near)
            && self.away_until(place.server, user, self.now.date)?.is_none()
            && (!terms.is_rated || self.bar(place.server, user)?.is_none())
            && (terms.ground == Ground::Here || lichess::account(self, place.server, user)?.is_some()))
    }

    /// Returns the people whom a challenge pings. It is kept with them, so that it goes when they are forgotten.
    pub fn called_to(&self, challenge: &Challenge) -> Result<Vec<UserId>, StoreError> {
        let mut audience = if challenge.opponent.is_none() { audience(self, challenge)? } else { Vec::new() };
        audience.retain(|(_, subscriber)| subscriber.pings.iter().any(|&(_, id)| id == challenge.id));
        Ok(audience.into_iter().map(|(user, _)| user).collect())
    }
}
