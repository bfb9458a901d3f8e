//! How a tournament's messages are sent, and what follows once they have been.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::tables::playing_at;
use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, News, Sent, TournamentScene};
use crate::model::Place;
use crate::model::events::{Bulletin, Pairing, Tournament, TournamentOwed};
use crate::store::{Reader, StoreError};

impl Deliverable for TournamentOwed {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match self {
            TournamentOwed::Bulletin { message: None, .. } => (Route::Post, Lane::Start),
            TournamentOwed::Bulletin { message: Some(_), .. } => (Route::Edit, Lane::Aftermath),
            TournamentOwed::Table { .. } => (Route::OpenThread, Lane::Start),
            TournamentOwed::TableLost { .. } | TournamentOwed::Reopening { .. } => (Route::Post, Lane::Play),
            // The new board has pinged the player, so in a busy arena this makes way for boards.
            TournamentOwed::Directions { .. } => (Route::Post, Lane::Aftermath),
        })
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        let Some(tournament) = commit.tournament(place.server, self.tournament())? else { return Ok(None) };
        let is_current = match *self {
            TournamentOwed::Bulletin { bulletin: Bulletin::Reminder(_), .. } => tournament.awaits_start(),
            TournamentOwed::Bulletin { .. } | TournamentOwed::TableLost { .. } => true,
            TournamentOwed::Reopening { game, .. } => commit.is_ongoing(place.server, game)?,
            TournamentOwed::Table { .. } => {
                let waits = |it: &Tournament| it.is_running() && it.pairings().any(Pairing::awaits_thread);
                waits(&tournament) || playing_at(commit, place)?.iter().any(waits)
            }
            TournamentOwed::Directions { player, game, .. } => {
                let side = tournament.pairings_of(player).find(|(it, _)| it.game == Some(game));
                side.zip(commit.game(place.server, game)?).is_some_and(|((_, side), game)| game.awaits(side))
            }
        };
        if !is_current {
            return Ok(None);
        }
        let scene = TournamentScene::of(tournament, commit, commit.now)?;
        Ok(Some(News::Tournament(self.clone(), Box::new(scene))))
    }

    fn follow_up(&self, commit: &mut Commit, place: Place, receipt: &Receipt) -> Result<(), StoreError> {
        match *self {
            TournamentOwed::Bulletin { tournament, bulletin, revision, message: earlier } => {
                let message = match receipt.sent {
                    Sent::Message(Some(posted)) if earlier.is_none() => Some(posted),
                    // A message that cannot be edited is taken for deleted.
                    Sent::Refused if earlier.is_some() => None,
                    Sent::Message(_) | Sent::InPlace(_) | Sent::Thread(_) | Sent::Forbidden | Sent::Refused => {
                        return Ok(());
                    }
                };
                commit.note_bulletin(place.server, (tournament, revision), bulletin, [earlier, message])
            }
            // The channel may have been deleted meanwhile.
            TournamentOwed::Table { number, .. } if receipt.was_owed => {
                let thread = if let Sent::Thread(thread) = receipt.sent { Some(thread) } else { None };
                commit.note_new_table(place, number, thread)
            }
            TournamentOwed::Table { .. }
            | TournamentOwed::Directions { .. }
            | TournamentOwed::TableLost { .. }
            | TournamentOwed::Reopening { .. } => Ok(()),
        }
    }
}
