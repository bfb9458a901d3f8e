//! Finding a tournament, and its games.

use std::cmp::Reverse;

use crate::club::{Asker, Club, Error, TournamentScene};
use crate::model::events::{Tournament, TournamentRefusal};
use crate::model::{GameId, Place, ServerId, TournamentId};
use crate::store::{Reader, StoreError, TournamentListing};

impl Club {
    pub async fn tournament(&self, asker: &Asker, which: Option<TournamentId>) -> Result<TournamentScene, Error> {
        let asker = asker.clone();
        let now = self.clock.now();
        self.store.read(move |reader| Ok(TournamentScene::of(find(reader, &asker, which)?, reader, now)?)).await
    }

    /// Like [`Club::tournament`], but a series' tournament that has not started gives way to the last one that has.
    pub async fn last_held(&self, asker: &Asker, which: Option<TournamentId>) -> Result<TournamentScene, Error> {
        let asker = asker.clone();
        let now = self.clock.now();
        let look = move |reader: &Reader| {
            let found = find(reader, &asker, which)?;
            let held = held_before(reader, &found)?.filter(|it| asker.may_see(it));
            Ok(TournamentScene::of(held.unwrap_or(found), reader, now)?)
        };
        self.store.read(look).await
    }

    /// Returns the latest tournaments that the asker may see, newest first.
    pub async fn latest_tournaments(&self, asker: &Asker, most: usize) -> Result<Vec<TournamentListing>, StoreError> {
        let asker = asker.clone();
        let list = move |reader: &Reader| {
            let mut all: Vec<_> = reader.tournaments_at(asker.channel())?.take(most).collect::<Result<_, _>>()?;
            for own in reader.tournaments_naming(asker.place.server, asker.player.id)?.take(most) {
                let own = own?;
                // A tournament also names those whom it keeps out.
                if own.place == asker.channel()
                    || reader.tournament(own.place.server, own.id)?.is_some_and(|it| asker.may_see(&it))
                {
                    all.push(own);
                }
            }
            all.sort_by_key(|it| Reverse(it.id));
            all.dedup_by_key(|it| it.id);
            all.truncate(most);
            Ok(all)
        };
        self.store.read(list).await
    }

    /// Returns the tournament, and how many games the asker would give up at once by leaving it.
    pub async fn cost_of_leaving(&self, asker: &Asker, id: TournamentId) -> Result<(Tournament, usize), Error> {
        let asker = asker.clone();
        let count = move |reader: &Reader| {
            let tournament = find(reader, &asker, Some(id))?;
            let player = tournament.number_in_play(asker.player.id)?;
            let mut games = 0;
            for (pairing, _) in tournament.pairings_of(player).filter(|(it, _)| it.decision.is_none()) {
                let game = pairing.game.map_or(Ok(None), |id| reader.game(tournament.place.server, id))?;
                games += usize::from(game.is_none_or(|game| !game.is_under_way()));
            }
            Ok((tournament, games))
        };
        self.store.read(count).await
    }

    /// Returns the report file, if the format has one, and every game that is over as one PGN.
    pub async fn export_tournament(&self, tournament: Tournament) -> Result<(Option<String>, String), StoreError> {
        let export = move |reader: &Reader| {
            let bouts = reader.bouts(&tournament)?.into_iter().map(|bout| bout.game);
            let mut games = String::new();
            for id in bouts.chain(tournament.pairings().filter_map(|pairing| pairing.game)) {
                if let Some(game) = reader.game(tournament.place.server, id)?.filter(|it| !it.play.is_ongoing()) {
                    games.extend([if games.is_empty() { "" } else { "\n" }, &game.pgn()]);
                }
            }
            Ok((tournament.report(), games))
        };
        self.store.read(export).await
    }
}

impl Asker {
    /// Returns whether they are in the tournament's channel, or in one of its threads.
    pub fn is_at(&self, tournament: &Tournament) -> bool {
        self.channel() == tournament.place
    }

    /// Its organiser runs a tournament, and so does every moderator.
    pub fn check_runs(&self, tournament: &Tournament) -> Result<(), TournamentRefusal> {
        let runs_it = self.is_moderator || tournament.organiser == Some(self.player.id);
        if runs_it { Ok(()) } else { Err(TournamentRefusal::NotOrganiser) }
    }

    /// Discord does not say who may read another channel, so from elsewhere only its own people see a tournament.
    pub(super) fn may_see(&self, tournament: &Tournament) -> bool {
        let user = self.player.id;
        self.is_at(tournament) || tournament.organiser == Some(user) || tournament.number_of(user).is_some()
    }

    /// Returns their channel or, in a thread, the one that it hangs from.
    fn channel(&self) -> Place {
        Place { channel: self.parent.unwrap_or(self.place.channel), ..self.place }
    }
}

/// Finds the tournament with this number or, without one, that of this thread's game, or else the channel's.
pub(super) fn find(reader: &Reader, asker: &Asker, which: Option<TournamentId>) -> Result<Tournament, Error> {
    let of_game = || reader.latest_game(asker.place).map(|game| Some(game?.fixture.as_ref()?.tournament));
    let Some(id) = which.map_or_else(of_game, |id| Ok(Some(id)))? else { return of_channel(reader, asker.channel()) };
    let found = reader.tournament(asker.place.server, id)?.filter(|it| asker.may_see(it));
    Ok(found.ok_or(TournamentRefusal::NoSuchTournament)?)
}

/// Finds the channel's one open tournament or, if none is open, its latest. Between several it never guesses.
fn of_channel(reader: &Reader, place: Place) -> Result<Tournament, Error> {
    let open = reader.open_tournaments(place.server)?.filter(|it| it.as_ref().map_or(true, |it| it.place == place));
    let open: Vec<_> = open.collect::<Result<_, _>>()?;
    if open.len() > 1 {
        return Err(TournamentRefusal::SeveralHere(open.into_iter().rev().map(|it| (it.id, it.name)).collect()).into());
    }
    let listings = if open.is_empty() { reader.tournaments_at(place)? } else { Box::new(open.into_iter().map(Ok)) };
    Ok(reader.whole_tournaments(listings, |_| true).next().transpose()?.ok_or(TournamentRefusal::NoneHere)?)
}

fn held_before(reader: &Reader, next: &Tournament) -> Result<Option<Tournament>, StoreError> {
    let Some(series) = next.series().filter(|_| next.awaits_start()) else { return Ok(None) };
    let since = reader.tournaments_at(next.place)?.take_while(move |it| it.as_ref().map_or(true, |it| it.id >= series));
    let mut since = reader.whole_tournaments(Box::new(since), |it| it.id != next.id);
    since.find(|it| it.as_ref().map_or(true, |it| it.series() == Some(series) && it.started.is_some())).transpose()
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
            let mut open = reader.whole_tournaments(reader.open_tournaments(server)?, |_| true);
            open.find(|it| it.as_ref().map_or(true, has_it)).transpose()
        }
    }
}
