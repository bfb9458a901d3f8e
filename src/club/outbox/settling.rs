//! What follows from something's having been sent, or refused.

use std::time::Duration;

use super::Sent;
use crate::club::Commit;
use crate::model::play::{Challenge, Game};
use crate::model::{GameId, MessageId, OutboxEntry, Owed, Place};
use crate::store::StoreError;

/// A board that Discord has taken within this time leaves its turn as it is, which saves a write for nearly every move.
const PROMPT: Duration = Duration::from_millis(250);

impl Commit<'_, '_> {
    pub(super) fn settle(
        &mut self,
        entry: OutboxEntry,
        sent: Sent,
        is_late: bool,
        offers: &[u32],
    ) -> Result<(), StoreError> {
        if sent == Sent::Forbidden && self.keep_for_request(&entry)? {
            return Ok(());
        }
        let OutboxEntry { place, number, owed, since } = entry;
        // A player may have been forgotten meanwhile, or have pressed the message's button already.
        let may_be_done_with = matches!(owed, Owed::Thread { .. } | Owed::Offer { .. } | Owed::Challenge { .. });
        if may_be_done_with && self.outbox_entry(place, number)?.is_none() {
            return Ok(());
        }
        self.remove_outbox_entry(place, number);
        if let (&Owed::Board { game, revision }, Sent::Message(_) | Sent::InPlace(_)) = (&owed, sent)
            && (is_late || self.now.moment - since > PROMPT)
        {
            self.restart_turn(place, game, revision)?;
        }
        let fixture = owed.fixture();
        match (owed, sent) {
            (Owed::Board { game, revision }, Sent::Message(Some(message))) => {
                self.note_board(place, game, revision, offers, message)
            }
            (Owed::Board { game, revision }, Sent::InPlace(message)) => {
                self.change_turn(place, game, revision, Game::note_quiet_board)?;
                self.note_board(place, game, revision, offers, message)
            }
            (Owed::Nudge { game, revision, .. }, Sent::Message(Some(message))) => {
                self.note_remark(place, game, revision, message)
            }
            (Owed::Tally { game, .. }, Sent::Message(Some(message))) => self.note_tally(place, game, message),
            (Owed::DailyPuzzle, Sent::Message(Some(message))) => self.note_daily(place.server, None, Some(message)),
            (Owed::DailyPuzzle, Sent::Forbidden | Sent::Refused) => self.note_daily(place.server, None, None),
            (Owed::Offer { game, offer }, Sent::Message(Some(message))) => self.note_offer(place, game, offer, message),
            (Owed::Challenge { id, server_locale, .. }, Sent::Message(Some(message))) => {
                match self.challenge(place.server, id)? {
                    Some(challenge) => self.put_challenge(&Challenge { message: Some(message), ..challenge }),
                    None => self.owe(place, Owed::ChallengeWithdrawn { message, server_locale }),
                }
            }
            (Owed::Thread { parent, game, .. }, Sent::Thread(channel))
                if !self.is_busy(Place { channel, ..place })? =>
            {
                self.start(*game, Place { channel, ..place }, Some(parent), true)?;
                fixture.map_or(Ok(()), |fixture| self.note_thread(place.server, fixture, Some(channel)))
            }
            (Owed::Thread { .. }, _) if let Some(fixture) = fixture => self.note_thread(place.server, fixture, None),
            (Owed::Bulletin { tournament, bulletin, revision, message: None }, Sent::Message(Some(message))) => {
                self.note_bulletin(place.server, (tournament, revision), bulletin, [None, Some(message)])
            }
            // One that cannot be edited is taken for deleted.
            (Owed::Bulletin { tournament, bulletin, revision, message: Some(gone) }, Sent::Refused) => {
                self.note_bulletin(place.server, (tournament, revision), bulletin, [Some(gone), None])
            }
            (Owed::Thread { parent, game, .. }, _) => {
                game.id.into_iter().for_each(|id| self.release_game_id(place.server, id));
                // Its buttons are still there.
                game.challenge.as_ref().map_or(Ok(()), |challenge| self.put_challenge(challenge))?;
                // A request tells its asker by itself.
                if is_late { self.owe(place, Owed::NoThread { parent, game }) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }

    pub(super) fn note_board(
        &mut self,
        place: Place,
        game: GameId,
        revision: u32,
        offers: &[u32],
        message: MessageId,
    ) -> Result<(), StoreError> {
        self.note_offers_on_board(place, (game, revision), offers, message)?;
        let Some(message) = self.swap_board(place.server, game, revision, message)? else { return Ok(()) };
        let is_removed = self.server_settings(place.server)?.remove_old_boards;
        self.owe(place, if is_removed { Owed::Removal { message } } else { Owed::Retirement { message } })
    }
}
