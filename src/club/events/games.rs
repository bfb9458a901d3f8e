//! A tournament's games: who shows up to them, and ending those that it cannot wait for or has no use for.

use crate::club::{Club, Commit};
use crate::model::events::{Finish, Tournament};
use crate::model::play::{Abort, GameOwed, Outcome};
use crate::model::{Owed, Place, UserId};
use crate::rules::Color;
use crate::store::{Reader, StoreError};

impl Club {
    /// Notes that a person has done something in a channel, which shows a tournament game there that they have come.
    /// Only their first act in a game costs a read.
    pub async fn note_arrival(&self, Place { server, channel }: Place, user: UserId) -> Result<(), StoreError> {
        let Some(id) = self.seats.awaiting(channel, user) else { return Ok(()) };
        let awaited = move |reader: &Reader| {
            let game = reader.game(server, id)?;
            Ok::<_, StoreError>(game.and_then(|game| game.color_of(user).filter(|&side| game.awaits(side))))
        };
        if let Some(side) = self.store.read(awaited).await? {
            self.commit(move |commit| {
                let now = commit.now;
                commit.change_game(server, id, |game| {
                    game.show_up(side, now);
                    true
                })
            })
            .await?;
        }
        self.seats.note_arrival(channel, user);
        Ok(())
    }
}

impl Commit<'_, '_> {
    /// Gives a player who has joined again the games that their opponents have not yet come to claim.
    pub(super) fn readmit(&mut self, tournament: &Tournament, player: usize) -> Result<(), StoreError> {
        let now = self.now;
        for (id, side) in tournament.pairings_of(player).filter_map(|(pairing, side)| Some((pairing.game?, side))) {
            self.change_game(tournament.place.server, id, |game| game.come_back(side, now))?;
        }
        Ok(())
    }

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
                self.change_game(server, id, |game| game.call_off(Abort::Unshown, now).is_ok())?;
            } else if let Some(board) = board {
                self.try_again(board)?;
            }
        }
        Ok(())
    }

    /// Ends the games of leavers or of a cancelled tournament, unless both players have moved.
    pub(super) fn end_needless_games(&mut self, tournament: &Tournament) -> Result<(), StoreError> {
        let server = tournament.place.server;
        let now = self.now;
        // An arena's last games are played out.
        let may_go_on = matches!(tournament.finish(), None | Some(Finish::Played));
        let mut called_off = Vec::new();
        for pairing in tournament.pairings().filter(|pairing| pairing.decision.is_none()) {
            let leavers = Color::ALL.into_iter().filter(|&it| tournament.entrants[pairing.players[it]].has_left());
            let Some(id) = pairing.game.filter(|_| !may_go_on || leavers.clone().next().is_some()) else { continue };
            let has_reserve = |&side: &Color| tournament.reserve_for(pairing.players[side]).is_some();
            self.change_game(server, id, |game| match leavers.clone().find(has_reserve) {
                _ if game.is_under_way() => false,
                _ if !may_go_on => game.call_off(Abort::Organiser, now).map(|()| called_off.push(id)).is_ok(),
                Some(side) => game.call_off(Abort::Replaced(side), now).is_ok(),
                None => leavers.filter(|&side| game.resign(side, now).is_ok()).count() > 0,
            })?;
        }
        if !called_off.is_empty() {
            // It hears of them all at once, or it would be read and written for each.
            self.change_tournament(server, tournament.id, |tournament, now| {
                for id in called_off {
                    tournament.note_outcome(id, Outcome::Aborted(Abort::Organiser), now);
                }
            })?;
        }
        Ok(())
    }
}
