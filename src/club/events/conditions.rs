//! What a tournament's position and its ground ask of the bot and of those who enter.

use crate::club::play::lichess::{account, lichess_clock};
use crate::club::{Asker, Commit, Error};
use crate::model::UserId;
use crate::model::events::Tournament;
use crate::model::play::{Ground, StartRefusal};
use crate::model::sites::SiteRefusal;

impl Commit<'_, '_> {
    /// Checks that the tournament's games could be played where it says.
    pub(super) fn check_terms(&self, tournament: &Tournament) -> Result<(), Error> {
        let terms = tournament.terms(tournament.variant.start());
        terms.check()?;
        if terms.ground == Ground::Lichess {
            self.has_sites.then_some(()).ok_or(SiteRefusal::Off)?;
            lichess_clock(&terms)?;
        }
        Ok(())
    }

    /// Checks that somebody who is to enter can play where the games are.
    pub(super) fn check_account(&self, tournament: &Tournament, asker: &Asker, user: UserId) -> Result<(), Error> {
        if tournament.conditions.ground == Ground::Lichess {
            self.has_sites.then_some(()).ok_or(SiteRefusal::Off)?;
            let other = Some(user).filter(|&user| user != asker.player.id);
            account(self, tournament.place.server, user)?.ok_or(StartRefusal::NotOnLichess(other))?;
        }
        Ok(())
    }
}
