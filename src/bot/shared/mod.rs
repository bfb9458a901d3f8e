//! What all requests and tasks share.

pub mod allowances;
pub mod audience;
pub mod running;
pub mod stats;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use tokio::sync::{Notify, Semaphore};

use super::delivery::{Delivery, Hearing};
use super::discord::Signs;
use crate::club::{Club, Error, Notice};
use crate::model::events::ThreadState;
use crate::model::play::Game;
use crate::model::{ChannelId, Place, ServerId, UserId};
use allowances::Allowances;
use audience::Audiences;
use running::{Claim, Job, Running};
use stats::Stats;

const CLEARED_AT_ONCE: usize = 64;

pub struct Bot {
    pub club: Club,
    pub delivery: Arc<Delivery>,
    pub running: Running,
    pub allowances: Allowances,
    pub audiences: Audiences,
    /// The permits limit how many old boards are being removed by their tokens at once.
    pub clearing: Arc<Semaphore>,
    pub stats: Stats,
    pub signs: Signs,
    /// The flag is set while players can reach the bot.
    pub is_connected: AtomicBool,
    /// The bot's own id is known once Discord has taken its token.
    pub id: OnceLock<UserId>,
    pub privacy_policy: OnceLock<String>,
    pub hearing: OnceLock<Hearing>,
    /// It is notified when a board that the computer is to answer has gone through a channel.
    pub computers_turn: Notify,
}

impl Bot {
    pub fn new(club: Club, delivery: Delivery) -> Bot {
        Bot {
            club,
            delivery: Arc::new(delivery),
            running: Running::default(),
            allowances: Allowances::default(),
            audiences: Audiences::default(),
            clearing: Arc::new(Semaphore::new(CLEARED_AT_ONCE)),
            stats: Stats::default(),
            signs: Signs::default(),
            is_connected: AtomicBool::new(false),
            id: OnceLock::new(),
            privacy_policy: OnceLock::new(),
            hearing: OnceLock::new(),
            computers_turn: Notify::new(),
        }
    }

    pub fn hearing(&self) -> Hearing {
        self.hearing.get().copied().unwrap_or_default()
    }

    pub async fn close_games(&self, server: ServerId, channel: Option<ChannelId>) {
        if let Err(error) = self.club.close_games(server, channel).await {
            tracing::error!(%error, %server, "the games of a place that is gone stay open");
        }
    }

    pub async fn note_thread(&self, thread: Place, state: ThreadState) {
        if let Err(error) = self.club.note_thread(thread, state).await {
            tracing::error!(%error, server = %thread.server, "a change to a thread was not noted");
        }
    }

    /// Claims the duty to make the computer's move, if one is due and nobody has it yet.
    pub fn claim_turn(&self, game: &Game) -> Option<Claim<'_>> {
        game.awaits_computer().then(|| self.running.claim(Job::turn(game))).flatten()
    }

    /// Makes the computer's move, and returns the notice of its board if it has moved.
    pub async fn move_computer(&self, game: &Game, _turn: Claim<'_>) -> Vec<Notice> {
        let moved = self.club.move_computer(game).await;
        if let Err(Error::Fault(error)) = &moved {
            tracing::error!(%error, "the computer's move was not saved");
        }
        moved.unwrap_or_default()
    }
}
