//! What a tournament hears from its games and their threads.

use crate::club::Commit;
use crate::model::events::{Bulletin, Finish, Pairing, Tournament, TournamentOwed};
use crate::model::play::{Abort, Game, Outcome};
use crate::model::time::Now;
use crate::model::{GameId, ServerId, TournamentId};
use crate::rules::Color;
use crate::store::StoreError;

impl Commit<'_, '_> {
    /// Tells a tournament who has just shown up to a game, unless it has seen them before. An arena has no
    /// walkovers to claim.
    pub fn report_arrivals(&mut self, old: &Game, game: &Game) -> Result<(), StoreError> {
        let Some(fixture) = game.fixture.as_ref().filter(|fixture| !fixture.is_in_arena()) else { return Ok(()) };
        let arrived = Color::ALL.into_iter().filter(|&side| game.has_shown_up(side) && !old.has_shown_up(side));
        for user in arrived.filter_map(|side| game.seats[side].user()) {
            if let Some(old) = self.tournament(game.place.server, fixture.tournament)?
                && let Some(player) = old.number_of(user).filter(|&player| !old.has_come(player))
            {
                let mut new = old.clone();
                new.note_arrival(player);
                self.save_tournament(Some(&old), new)?;
            }
        }
        Ok(())
    }

    pub fn report_to_tournament(&mut self, old: &Game, game: &Game) -> Result<(), StoreError> {
        let Some((fixture, outcome)) = game.fixture.as_ref().zip(game.play.outcome()) else { return Ok(()) };
        self.clear_table(game)?;
        // `end_needless_games` reports these itself.
        if outcome == Outcome::Aborted(Abort::Organiser) {
            return Ok(());
        }
        let had_bad_table = outcome == Outcome::Aborted(Abort::PlaceGone)
            && !game.presentation.has_own_thread
            && self.board(game.place.server, game.id)?.is_none();
        if outcome == Outcome::Aborted(Abort::PlaceGone) && !had_bad_table {
            self.tell_of_lost_table(game, fixture.tournament)?;
        }
        let report = |tournament: &mut Tournament, now: Now| {
            // The game may have outlasted its tournament.
            tournament.has_open_tables |= fixture.table.is_some();
            if let Outcome::Aborted(reason) = outcome
                && let Some(mut meeting) = old.meeting_to_keep(reason, now)
            {
                if reason == Abort::PlaceGone && !had_bad_table {
                    meeting.note_move(now);
                }
                tournament.keep_meeting(game.id, meeting);
            }
            if had_bad_table {
                tournament.note_bad_table(game.id, now);
            } else {
                tournament.note_outcome(game.id, outcome, now);
            }
        };
        match self.change_tournament(game.place.server, fixture.tournament, report)? {
            // The result may have withdrawn a player who has other games.
            Some(league) if league.is_league() && !game.play.both_have_moved() => self.end_needless_games(&league),
            _ => Ok(()),
        }
    }

    /// A tournament whose whole channel is gone has been cancelled by now, and says nothing.
    fn tell_of_lost_table(&mut self, game: &Game, id: TournamentId) -> Result<(), StoreError> {
        if let Some(tournament) = self.tournament(game.place.server, id)?
            && tournament.finish() != Some(Finish::Cancelled)
            && let Some(&Pairing { players, .. }) = tournament.pairings().find(|it| it.game == Some(game.id))
        {
            self.owe(tournament.place, TournamentOwed::TableLost { tournament: id, players, game: game.id })?;
        }
        Ok(())
    }

    /// Has its round's message, or its arena's card, say that the bot may not post in a game's thread.
    pub fn note_muted(&mut self, server: ServerId, game: GameId) -> Result<(), StoreError> {
        let Some(fixture) = self.game(server, game)?.and_then(|game| game.fixture.clone()) else { return Ok(()) };
        let Some(tournament) = self.tournament(server, fixture.tournament)? else { return Ok(()) };
        let round = fixture.round.map_or(Bulletin::Card, |round| Bulletin::Round(round.saturating_sub(1)));
        self.owe_bulletin(&tournament, round, tournament.message(round))
    }
}
