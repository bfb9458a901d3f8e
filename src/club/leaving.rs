//! When a person, a channel or a whole server goes away.

use futures_util::{StreamExt, TryStreamExt, stream};

use super::{Club, games};
use crate::game::{Abort, ChannelId, Game, GameId, Now, ServerId, UserId};
use crate::store::{StoreError, Writer};

/// How many games are made anonymous in one commit, so that other people's moves need not wait for thousands.
const BATCH: usize = 200;
const SERVERS_AT_ONCE: usize = 32;

impl Club {
    /// Erases a person everywhere. Their ongoing games are resigned, and left unshown until they are anonymous.
    pub async fn forget(&self, user: UserId) -> Result<(), StoreError> {
        // All servers at once, so that they share their syncs.
        let servers = self.store.read(|reader| reader.servers()).await?;
        let erase = |server: ServerId| async move {
            while self.commit(move |writer, now| resign_one(writer, server, user, now)).await? {}
            while self.store.write(move |writer| erase_some(writer, server, user)).await? {}
            Ok(())
        };
        stream::iter(servers).map(erase).buffer_unordered(SERVERS_AT_ONCE).try_collect().await
    }

    /// Closes the games of a deleted channel and its threads or, with no channel, of a server that the bot has left.
    pub async fn close_games(&self, server: ServerId, channel: Option<ChannelId>) -> Result<(), StoreError> {
        let is_gone =
            move |game: &Game| channel.is_none_or(|gone| game.place.channel == gone || game.parent == Some(gone));
        let ongoing = self.store.read(move |reader| {
            let games =
                reader.ongoing_in(server)?.filter_map(|id| id.and_then(|id| reader.game(server, id)).transpose());
            games
                .filter(|game| game.as_ref().map_or(true, is_gone))
                .map(|game| Ok(game?.id))
                .collect::<Result<Vec<GameId>, StoreError>>()
        });
        for id in ongoing.await? {
            self.commit(move |writer, now| close(writer, server, id, now)).await?;
        }
        Ok(())
    }
}

/// Not through `games::save`: there is nowhere to show it, and an abort changes no rating.
fn close(writer: &mut Writer, server: ServerId, id: GameId, now: Now) -> Result<(), StoreError> {
    let Some(old) = writer.game(server, id)? else { return Ok(()) };
    let mut game = old.clone();
    if game.call_off(Abort::PlaceGone, now).is_ok() {
        writer.mark_shown(server, id, game.revision())?;
        writer.put_game(Some(&old), &game)?;
    }
    Ok(())
}

/// Returns whether there was one.
fn resign_one(writer: &mut Writer, server: ServerId, user: UserId, now: Now) -> Result<bool, StoreError> {
    let first = writer.games_of(server, user)?.next().transpose()?;
    let Some(old) = first.map_or(Ok(None), |id| writer.game(server, id))? else { return Ok(false) };
    let mut game = old.clone();
    game.resign(user, now).map_or(Ok(false), |()| games::save(writer, Some(&old), game, now).map(|_| true))
}

/// Returns whether there may be more.
fn erase_some(writer: &mut Writer, server: ServerId, user: UserId) -> Result<bool, StoreError> {
    let ids: Vec<GameId> = writer.games_of(server, user)?.take(BATCH).collect::<Result<_, _>>()?;
    let mut erased = 0;
    for id in ids {
        let Some(old) = writer.game(server, id)?.filter(|game| !game.is_ongoing()) else { continue };
        let mut game = old.clone();
        if let Some(opponent) = game.forget(user) {
            writer.erase_rivalry(server, user, opponent);
        }
        writer.put_game(Some(&old), &game)?;
        erased += 1;
    }
    for challenge in writer.challenges(server)? {
        if challenge.challenger.id == user || challenge.opponent == Some(user) {
            writer.remove_challenge(&challenge);
        }
    }
    for upload in writer.uploads_of(server, user)? {
        writer.remove_upload(&upload);
    }
    writer.erase_person(server, user)?;
    Ok(erased > 0)
}
