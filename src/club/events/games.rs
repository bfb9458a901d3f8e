//! Ending the games that a tournament cannot wait for, or has no use for.

use crate::club::Commit;
use crate::model::events::Tournament;
use crate::model::play::{Abort, Game, GameOwed, Outcome};
use crate::model::{GameId, Owed, Place, ServerId};
use crate::rules::Color;
use crate::store::StoreError;

impl Commit<'_, '_> {
    /// Ends the games that no clock will: no flag falls while a board is owed, or in a game that cannot be read.
    pub(super) fn end_stuck_games(&mut self, tournament: &Tournament) -> Result<(), StoreError> {
        let server = tournament.place.server;
        let now = self.now;
        for pairing in tournament.pairings().filter(|pairing| pairing.decision.is_none()) {
            let Some((id, channel)) = pairing.game.zip(pairing.thread.channel()) else { continue };
            let owed = self.outbox_of(Place { server, channel })?;
            let board = owed.iter().find(|entry| matches!(entry.owed, Owed::Game(GameOwed::Board { .. })));
            if self.game(server, id)?.is_none() {
                let lost = Outcome::Aborted(Abort::Unshown);
                self.change_tournament(server, tournament.id, |it, now| it.note_outcome(id, lost, now))?;
            } else if board.is_some_and(|board| now.moment - board.since > tournament.patience()) {
                self.end_game(server, id, |game| game.call_off(Abort::Unshown, now).is_ok())?;
            } else if let Some(board) = board {
                self.try_again(board)?;
            }
        }
        Ok(())
    }

    /// Ends the games that have been given a result and, unless both have moved, those of leavers or of a cancelled
    /// tournament.
    pub(super) fn end_needless_games(&mut self, tournament: &Tournament) -> Result<(), StoreError> {
        let server = tournament.place.server;
        let now = self.now;
        for (pairing, id) in tournament.pairings().filter_map(|pairing| Some((pairing, pairing.game?))) {
            let leaver = Color::ALL.into_iter().find(|&color| tournament.entrants[pairing.players[color]].has_left());
            self.end_game(server, id, |game| match leaver {
                _ if pairing.decision.is_some() => game.call_off(Abort::Organiser, now).is_ok(),
                _ if game.play.both_have_moved() => false,
                _ if !tournament.is_open() => game.call_off(Abort::Organiser, now).is_ok(),
                leaver => leaver.is_some_and(|side| game.resign(side, now).is_ok()),
            })?;
        }
        Ok(())
    }

    /// Applies `end` to a game that is still going on, and saves it if `end` returns that it has ended it.
    fn end_game(
        &mut self,
        server: ServerId,
        id: GameId,
        end: impl FnOnce(&mut Game) -> bool,
    ) -> Result<(), StoreError> {
        let Some(old) = (if self.is_ongoing(server, id)? { self.game(server, id)? } else { None }) else {
            return Ok(());
        };
        let mut game = old.clone();
        if end(&mut game) { self.save(Some(&old), game).map(drop) } else { Ok(()) }
    }
}
