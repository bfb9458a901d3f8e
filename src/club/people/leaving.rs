//! When a person, a channel or a whole server is gone.

use std::collections::BTreeSet;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::roles::Occasion;
use crate::club::{Club, Commit};
use crate::model::people::PeopleOwed;
use crate::model::play::{Abort, Challenge, Game, StartOwed};
use crate::model::{ChannelId, GameId, Owed, Place, Reach, ServerId, UserId};
use crate::store::{Reader, StoreError};

/// This many games are changed in one commit, so that other people's moves need not wait for thousands.
const BATCH: usize = 200;
const SERVERS_AT_ONCE: usize = 32;

impl Club {
    /// Erases a person everywhere. Their ongoing games are resigned, and are anonymous by the time that is shown.
    pub async fn forget(&self, user: UserId) -> Result<(), StoreError> {
        // Many servers are taken at once, so that they share their syncs.
        let servers = self.store.read(|reader| reader.servers()).await?;
        let erase = |server: ServerId| async move {
            while self.commit(move |commit| erase_some(commit, server, user)).await? {}
            Ok(())
        };
        stream::iter(servers).map(erase).buffer_unordered(SERVERS_AT_ONCE).try_collect().await
    }

    /// Closes the games of the servers that the bot was removed from while it could not hear of it.
    pub async fn close_games_where(&self, is_gone: impl Fn(ServerId) -> bool) -> Result<(), StoreError> {
        let busy = |reader: &Reader| {
            let servers =
                [reader.servers_with_ongoing()?, reader.servers_with_open_tournaments()?, reader.servers_with_daily()?];
            Ok::<_, StoreError>(BTreeSet::from_iter(servers.concat()))
        };
        let mut servers = self.store.read(busy).await?;
        servers.retain(|&server| server != ServerId::DIRECT && is_gone(server));
        for server in servers {
            if self.close_games(server, None).await? > 0 {
                tracing::warn!(%server, "the bot is no longer in this server, so its games were aborted");
            }
        }
        Ok(())
    }

    /// Closes the games of a deleted channel and its threads or, with no channel, of a server that the bot has left.
    /// Where it is a guest, it never was in the server. Returns how many.
    pub async fn close_games(&self, server: ServerId, channel: Option<ChannelId>) -> Result<usize, StoreError> {
        let is_gone = move |other: ChannelId| channel.is_none_or(|gone| gone == other);
        // Tournaments close first, or they would ask for new threads for their games.
        self.close_tournaments(server, is_gone).await?;
        self.close_tables(server, is_gone).await?;
        self.close_dailies(server, is_gone).await?;
        let find = move |reader: &Reader| {
            let is_home = |place: Place| Ok::<_, StoreError>(channel.is_some() || reader.reach(place)? != Reach::Guest);
            let mut doomed = Vec::new();
            let mut owed = Vec::new();
            for id in reader.ongoing_in(server)? {
                let id = id?;
                if let Some(game) = reader.game_place(server, id)?
                    && (is_gone(game.place.channel) || game.parent.is_some_and(is_gone))
                    && is_home(game.place)?
                {
                    doomed.push(id);
                }
            }
            for entry in reader.outbox_in(server)? {
                // A change of roles stays, since its member's record waits to hear how it went.
                let is_of_roles = matches!(entry.owed, Owed::People(PeopleOwed::Roles { .. }));
                if !is_of_roles && is_gone(entry.place.channel) && is_home(entry.place)? {
                    owed.push(entry);
                }
            }
            Ok::<_, StoreError>((doomed, owed))
        };
        let (doomed, owed) = self.store.read(find).await?;
        for ids in doomed.chunks(BATCH).map(<[GameId]>::to_vec) {
            self.commit(move |commit| ids.into_iter().try_for_each(|id| close(commit, server, id))).await?;
        }
        let count = doomed.len();
        if owed.is_empty() {
            return Ok(count);
        }
        self.commit(move |commit| {
            owed.iter().for_each(|entry| commit.remove_outbox_entry(entry.place, entry.number));
            Ok(count)
        })
        .await
    }
}

fn close(commit: &mut Commit, server: ServerId, id: GameId) -> Result<(), StoreError> {
    let now = commit.now;
    commit.change_game(server, id, |game| game.call_off(Abort::PlaceGone, now).is_ok())
}

/// Erases a batch of what a server keeps about a person, and returns whether there is more.
fn erase_some(commit: &mut Commit, server: ServerId, user: UserId) -> Result<bool, StoreError> {
    commit.forget_in_tournaments(server, user)?;
    let games = commit.games_of(server, user)?.filter_map(|id| id.and_then(|id| commit.game(server, id)).transpose());
    let games: Vec<Game> = games.take(BATCH).collect::<Result<_, _>>()?;
    let has_more = games.len() == BATCH;
    games.into_iter().try_for_each(|game| leave(commit, game, user))?;
    if has_more {
        return Ok(true);
    }
    for challenge in commit.challenges(server)?.into_iter().filter(|challenge| challenge.names(user)) {
        commit.remove_challenge(&challenge);
        withdraw(commit, &challenge)?;
    }
    for entry in commit.outbox_in(server)?.into_iter().filter(|entry| entry.owed.names(user)) {
        commit.remove_outbox_entry(entry.place, entry.number);
        if let Some(challenge) = entry.owed.as_start().and_then(StartOwed::challenge) {
            withdraw(commit, challenge)?;
        }
    }
    for upload in commit.uploads_of(server, user)? {
        commit.remove_upload(&upload)?;
    }
    commit.erase_shared_by(server, user)?;
    for question in commit.questions_of(server, user)? {
        commit.close_question(&question)?;
    }
    commit.withdraw_votes(server, user)?;
    commit.forget_in_dailies(server, user)?;
    for mut season in commit.seasons(server)?.into_iter().filter(|season| season.names(user)) {
        season.forget(user);
        commit.put_season(server, &season)?;
    }
    commit.take_prizes(server, user)?;
    commit.erase_person(server, user)?;
    commit.regrade(server, user, Occasion::Routine).map(|()| false)
}

fn withdraw(commit: &mut Commit, challenge: &Challenge) -> Result<(), StoreError> {
    let Some(message) = challenge.message else { return Ok(()) };
    let server_locale = challenge.server_locale.clone();
    commit.owe(challenge.place, StartOwed::ChallengeWithdrawn { message, server_locale })
}

/// Resigns a game if it goes on, and makes the person anonymous in it.
fn leave(commit: &mut Commit, old: Game, user: UserId) -> Result<(), StoreError> {
    let mut game = old.clone();
    // The resignation is saved first, so that it counts for the opponent against the rating that the person still has.
    if let Some(side) = game.color_of(user).filter(|_| game.play.is_ongoing()) {
        game.resign_on_lichess(side, commit.now);
        game.resign(side, commit.now).ok();
        // A game cannot go on with an anonymous player, so it cannot wait for their opponent to show up.
        if game.awaits(!side) {
            game.call_off(Abort::Walkover(side), commit.now).ok();
        }
        game = commit.save(Some(&old), game)?.clone();
        // The board that ends the game goes into this thread, so its name loses the person's too. A table's names nobody.
        if game.presentation.has_own_thread && game.fixture.as_ref().is_none_or(|it| it.table.is_none()) {
            commit.owe(game.place, StartOwed::Title { game: game.id })?;
        }
    }
    let named = game.clone();
    if let Some(opponent) = game.forget(user) {
        commit.erase_rivalry(game.place.server, user, opponent);
    }
    commit.save(Some(&named), game).map(drop)
}
