//! Finding a tournament, and its games.

use crate::club::{Asker, Club, Error, TournamentScene};
use crate::model::events::{Tournament, TournamentRefusal};
use crate::model::{GameId, Place, ServerId, TournamentId};
use crate::store::{Reader, StoreError};

impl Club {
    pub async fn tournament(&self, asker: &Asker, which: Option<TournamentId>) -> Result<TournamentScene, Error> {
        let asker = asker.clone();
        let now = self.clock.now();
        self.store.read(move |reader| Ok(TournamentScene::of(find(reader, &asker, which)?, reader, now)?)).await
    }

    /// Returns a server's latest tournaments, newest first.
    pub async fn latest_tournaments(&self, server: ServerId, most: usize) -> Result<Vec<Tournament>, StoreError> {
        self.store.read(move |reader| reader.tournaments(server)?.take(most).collect()).await
    }

    /// Returns the report file, and every game that is over as one PGN.
    pub async fn export_tournament(&self, tournament: Tournament) -> Result<(String, String), StoreError> {
        let export = move |reader: &Reader| {
            let mut games = Vec::new();
            for id in tournament.pairings().filter_map(|pairing| pairing.game) {
                games.extend(
                    reader.game(tournament.place.server, id)?.filter(|it| !it.play.is_ongoing()).map(|it| it.pgn()),
                );
            }
            Ok((tournament.report(), games.join("\n")))
        };
        self.store.read(export).await
    }
}

/// Finds the tournament with this number or, without one, that of this thread's game, or else the channel's latest.
pub(super) fn find(reader: &Reader, asker: &Asker, which: Option<TournamentId>) -> Result<Tournament, Error> {
    let of_game = || reader.latest_game(asker.place).map(|game| Some(game?.fixture.as_ref()?.tournament));
    Ok(match which.map_or_else(of_game, |id| Ok(Some(id)))? {
        Some(id) => reader.tournament(asker.place.server, id)?.ok_or(TournamentRefusal::NoSuchTournament)?,
        None => {
            let place = Place { channel: asker.parent.unwrap_or(asker.place.channel), ..asker.place };
            reader.tournaments_at(place)?.next().transpose()?.ok_or(TournamentRefusal::NoneHere)?
        }
    })
}

pub(super) fn with_game(reader: &Reader, server: ServerId, id: GameId) -> Result<Option<Tournament>, StoreError> {
    match reader.game(server, id)? {
        Some(game) => match &game.fixture {
            Some(fixture) => reader.tournament(server, fixture.tournament),
            None => Ok(None),
        },
        // The game may still be waiting for its thread.
        None => {
            let has_it = |tournament: &Tournament| tournament.pairings().any(|pairing| pairing.game == Some(id));
            reader.open_tournaments(server)?.find(|it| it.as_ref().map_or(true, has_it)).transpose()
        }
    }
}
