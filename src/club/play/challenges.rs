//! Posting challenges, and answering them.

use super::starting::{lot, venue};
use crate::club::{Asker, Club, Commit, Error, Notice};
use crate::model::play::{Challenge, Closing, NewGame, Seat, StartOwed, StartRefusal, Terms};
use crate::model::time::Now;
use crate::model::{ChallengeId, Chat, Owed};
use crate::rules::{ByColor, Color};

impl Club {
    /// Accepts a challenge whose button was pressed.
    pub async fn accept(&self, asker: &Asker, id: ChallengeId) -> Result<Vec<Notice>, Error> {
        self.commit_for(asker, move |commit, asker| {
            let challenge = commit.pressed_challenge(asker, id)?;
            commit.accept(asker, challenge)
        })
        .await
    }

    /// Accepts a challenge that the lobby has offered, unless it would no longer do so.
    pub async fn accept_offered(&self, asker: &Asker, id: ChallengeId) -> Result<Vec<Notice>, Error> {
        self.commit_for(asker, move |commit, asker| {
            let challenge = commit.challenge(asker.place.server, id)?.ok_or(StartRefusal::ChallengeGone)?;
            commit.matcher().is_offered(&challenge)?.then_some(()).ok_or(StartRefusal::ChallengeGone)?;
            commit.accept(asker, challenge)
        })
        .await
    }

    /// Turns a challenge down or, for its challenger or a moderator, cancels it.
    pub async fn decline(&self, asker: &Asker, id: ChallengeId) -> Result<Vec<Notice>, Error> {
        self.commit_for(asker, move |commit, asker| {
            let challenge = commit.pressed_challenge(asker, id)?;
            if !(asker.is_moderator && asker.chat() == Chat::Server) {
                challenge.check_decline(asker.player.id)?;
            }
            Ok(commit.close_challenge(challenge, Closing::Declined(asker.player.clone()))?)
        })
        .await
    }
}

impl Asker {
    /// Ratings belong to a server that has the bot.
    fn terms_here(&self, terms: &Terms) -> Terms {
        Terms { is_rated: terms.is_rated && self.chat() == Chat::Server, ..terms.clone() }
    }

    pub(in crate::club) fn new_game(&self, seats: ByColor<Seat>, terms: Terms) -> NewGame {
        NewGame { request: Some(self.request), ..NewGame::new(seats, terms, self.server_locale.clone()) }
    }

    /// Makes an open challenge here, with colours by lot.
    pub(in crate::club) fn challenge(&self, id: ChallengeId, terms: Terms, now: Now) -> Challenge {
        Challenge {
            id,
            place: self.place,
            server_locale: self.server_locale.clone(),
            challenger: self.player.clone(),
            opponent: None,
            color: None,
            terms,
            takes_any_start: false,
            range: None,
            dropped_castling: false,
            wants_thread: false,
            is_from_lobby: false,
            rematch_of: None,
            made: now.moment,
            message: None,
        }
    }
}

impl Commit<'_, '_> {
    /// Posts a challenge or, if it is open and one that fits it is waiting, starts their game.
    pub fn invite(&mut self, asker: &Asker, challenge: &Challenge) -> Result<(), Error> {
        challenge.check()?;
        self.note_reach(asker)?;
        let challenge = &Challenge { terms: asker.terms_here(&challenge.terms), ..challenge.clone() };
        self.matcher().check_terms(asker, challenge.opponent, &challenge.terms)?;
        self.check_welcome(asker, challenge)?;
        let (venue, _) = venue(self, asker, &challenge.terms, challenge.wants_thread)?;
        if challenge.opponent.is_none() {
            if let Some(waiting) = self.matcher().counterpart(asker, challenge)? {
                let wants_thread = challenge.wants_thread || waiting.wants_thread;
                return self.take_up(asker, waiting, challenge.color.map_or_else(lot, |own| !own), wants_thread);
            }
            self.call_subscribers(asker, challenge)?;
        }
        self.put_challenge(challenge)?;
        let id = challenge.id;
        let server_locale = challenge.server_locale.clone();
        Ok(self.owe(challenge.place, StartOwed::Challenge { id, venue, server_locale, taken: None })?)
    }

    /// A challenge by name is a ping, so it must be wanted and the only one between the two.
    fn check_welcome(&self, asker: &Asker, challenge: &Challenge) -> Result<(), Error> {
        let Some(opponent) = challenge.opponent else { return Ok(()) };
        self.matcher().check_range(asker, challenge, opponent)?;
        if !self.preferences(asker.place.server, opponent)?.challenges {
            return Err(StartRefusal::ChallengesOff(opponent).into());
        }
        for other in self.challenges(asker.place.server)? {
            if other.names(opponent) && other.names(asker.player.id) && asker.can_see(self, other.place)? {
                return Err(StartRefusal::ChallengePending(other.place.channel).into());
            }
        }
        Ok(())
    }

    pub fn accept(&mut self, asker: &Asker, challenge: Challenge) -> Result<(), Error> {
        self.matcher().check_acceptable(asker, &challenge)?;
        let wants_thread = challenge.wants_thread;
        self.take_up(asker, challenge, lot(), wants_thread)
    }

    /// Starts the asker's game against a challenger, who has this colour unless they picked one.
    fn take_up(&mut self, asker: &Asker, challenge: Challenge, color: Color, wants_thread: bool) -> Result<(), Error> {
        // The challenges go at once, so that nobody else accepts one while a thread is made.
        self.remove_challenge(&challenge);
        let seats = challenge.seats(&asker.player, color);
        if challenge.is_live() {
            self.leave_lobby(asker.place.server, &seats)?;
        }
        let terms = asker.terms_here(&challenge.terms);
        let rematch_of = challenge.rematch_of;
        let game = NewGame { rematch_of, challenge: Some(challenge), ..asker.new_game(seats, terms) };
        self.arrange(asker, game, wants_thread)
    }

    fn pressed_challenge(&mut self, asker: &Asker, id: ChallengeId) -> Result<Challenge, Error> {
        let challenge = self.challenge(asker.place.server, id)?.ok_or(StartRefusal::ChallengeGone)?;
        if asker.pressed.is_some() {
            self.strike_off(
                challenge.place,
                |owed| matches!(owed, Owed::Start(StartOwed::Challenge { id: owed, .. }) if *owed == id),
            )?;
        }
        Ok(Challenge { message: asker.pressed.or(challenge.message), ..challenge })
    }
}
