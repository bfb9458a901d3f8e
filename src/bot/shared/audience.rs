//! The private messages that follow a game: people's own boards, and the notes of premoves. They are reached only by
//! their tokens, so they are kept in memory and lapse with those.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::bot::delivery::Handle;
use crate::bot::i18n::Words;
use crate::bot::play::views::private_board::Viewer;
use crate::model::play::Game;
use crate::model::{GameId, MessageId, RequestId, ServerId};
use crate::rules::Color;

const MOST_GAMES: usize = 10_000;
/// Each onlooker costs a picture for every move. Beyond this many, the one who came first makes room.
pub const MOST_ONLOOKERS: usize = 20;

pub struct PrivateBoard {
    pub viewer: Viewer,
    pub message: Option<MessageId>,
    pub handle: Handle,
    /// The board shows this revision of the game, or has been given up. Whoever edits it holds this lock, so that no
    /// edit overtakes another.
    pub shown: tokio::sync::Mutex<Option<u32>>,
}

impl PrivateBoard {
    pub fn is_followed(&self) -> bool {
        self.handle.is_live() && !self.shown.try_lock().is_ok_and(|shown| shown.is_none())
    }
}

pub struct PremoveNote {
    pub side: Color,
    /// The note shows what this request has queued or, without one, everything.
    pub own: Option<RequestId>,
    pub words: Words,
    pub handle: Handle,
    pub revision: u32,
}

/// Whoever edits a game's public board in place holds its lock, so that no edit overtakes another.
#[derive(Default)]
pub struct Audience {
    pub boards: Vec<Arc<PrivateBoard>>,
    pub notes: Vec<PremoveNote>,
    /// It has been shown the game up to this revision.
    pub revision: u32,
}

type Shared = Arc<tokio::sync::Mutex<Audience>>;

#[derive(Default)]
pub struct Audiences(Mutex<HashMap<(ServerId, GameId), Shared>>);

impl Audiences {
    pub fn get(&self, game: &Game) -> Option<Shared> {
        self.0.lock().get(&(game.place.server, game.id)).cloned()
    }

    /// Returns the game's audience, making one if need be, or nothing if too many games have one.
    pub fn gather(&self, game: &Game) -> Option<Shared> {
        let mut all = self.0.lock();
        let key = (game.place.server, game.id);
        if all.len() >= all.capacity().min(MOST_GAMES) && !all.contains_key(&key) {
            let is_wanted = |audience: &Shared| {
                Arc::strong_count(audience) > 1 || audience.try_lock().is_ok_and(|audience| audience.has_live_token())
            };
            all.retain(|_, audience| is_wanted(audience));
        }
        (all.len() < MOST_GAMES || all.contains_key(&key)).then(|| Arc::clone(all.entry(key).or_default()))
    }

    pub fn dismiss(&self, game: &Game) {
        self.0.lock().remove(&(game.place.server, game.id));
    }
}

impl Audience {
    fn has_live_token(&self) -> bool {
        let notes = self.notes.iter().map(|note| &note.handle);
        self.boards.iter().map(|board| &board.handle).chain(notes).any(Handle::is_live)
    }
}
