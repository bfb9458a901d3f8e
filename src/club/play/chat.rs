//! Moves in ordinary messages: whose may be one, and the remarks that go when a turn ends.

use std::time::Duration;

use crate::club::{Asker, Club, Commit, Scene, outbox};
use crate::model::people::Preferences;
use crate::model::play::{Game, GameParts};
use crate::model::{ChannelId, Cleanup, GameId, MessageId, NoThread, Place, Reach, RequestId, ServerId, UserId};
use crate::runtime::time;
use crate::store::{Reader, StoreError};

const LOOKS: usize = 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// What a message may be a move in.
enum TurnLookup {
    Turn(Box<(Asker, Scene)>),
    /// The board is still owed, so the writer cannot have known the position, unless it has only just gone out.
    BoardOwed,
    Nothing,
}

impl Club {
    /// Returns whether a person may have a game in this channel, without reading the database.
    pub fn may_be_playing(&self, channel: ChannelId, user: UserId) -> bool {
        self.seats.has(channel, user)
    }

    /// Returns the game in which this message could be a move, and its writer as the game knows them.
    pub async fn awaiting_message(
        &self,
        place: Place,
        user: UserId,
        message: MessageId,
    ) -> Result<Option<(Asker, Scene)>, StoreError> {
        // A board that has just gone out takes a moment to be noted.
        for _ in 0..LOOKS {
            match self.look_for_turn(place, user, message).await? {
                TurnLookup::Turn(found) => return Ok(Some(*found)),
                TurnLookup::BoardOwed => time::sleep(BETWEEN_LOOKS).await,
                TurnLookup::Nothing => break,
            }
        }
        Ok(None)
    }

    async fn look_for_turn(&self, place: Place, user: UserId, message: MessageId) -> Result<TurnLookup, StoreError> {
        let now = self.clock.now();
        let request = RequestId(message.0);
        let find = move |reader: &Reader| {
            let Some(game) = reader.latest_game(place)?.filter(|game| game.play.is_ongoing()) else {
                return Ok(TurnLookup::Nothing);
            };
            let Some(player) = game.mover().player().filter(|player| player.id == user).cloned() else {
                return Ok(TurnLookup::Nothing);
            };
            // A move by the computer or a premove comes with no request, so its board must tell when the turn began.
            // Nor does a tournament game's start, at a table where the player may still be typing for their last game.
            let is_new_at_table = game.fixture.is_some() && game.revision == 0;
            let goes_by_board = game.computer().is_some() || game.turn.was_premoved || is_new_at_table;
            let shown = if goes_by_board { reader.board(place.server, game.id)? } else { None };
            if game.presentation.is_before_turn(request)
                || shown.is_some_and(|(board, revision)| revision == game.revision && message < board)
            {
                return Ok(TurnLookup::Nothing);
            }
            if goes_by_board && outbox::owes_board(reader, &game)? {
                return Ok(TurnLookup::BoardOwed);
            }
            let asker = Asker {
                request,
                player,
                is_moderator: false,
                roles: Vec::new(),
                place,
                reach: Reach::Full,
                is_in_thread: game.presentation.parent.is_some(),
                parent: game.presentation.parent,
                thread_parent: Err(NoThread::KindOfChannel),
                is_in_announcements: false,
                server_locale: game.presentation.server_locale.clone(),
                pressed: None,
            };
            let scene = Scene::of(game, reader, now)?;
            Ok(if scene.takes_chat_moves() { TurnLookup::Turn(Box::new((asker, scene))) } else { TurnLookup::Nothing })
        };
        self.store.read(find).await
    }

    pub async fn note_remark(&self, game: &Game, message: MessageId) -> Result<(), StoreError> {
        let GameParts { place, id, revision, .. } = **game;
        self.commit(move |commit| commit.note_remark(place, id, revision, message)).await
    }
}

impl Commit<'_, '_> {
    pub(super) fn note_typing(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let preferences = self.preferences(server, user)?;
        if preferences.has_typed || server == ServerId::DIRECT {
            return Ok(());
        }
        self.put_preferences(server, user, &Preferences { has_typed: true, ..preferences })
    }

    /// Notes a remark in place of the last. It is removed instead if the turn has ended, or a later remark has
    /// overtaken it.
    pub fn note_remark(
        &mut self,
        place: Place,
        id: GameId,
        revision: u32,
        message: MessageId,
    ) -> Result<(), StoreError> {
        let stands = self.change_turn(place, id, revision, |game, _| game.presentation_mut().note_remark(message))?;
        if stands == Some(true) { Ok(()) } else { self.owe(place, Cleanup::Removal { message }) }
    }
}
