//! Messages as the views describe them, and the ways in which they reach Discord.

mod controls;
mod frills;
mod handle;
pub mod limits;
mod message;
mod outgoing;
mod pace;
mod payload;
mod pictures;
mod plainer;
mod post;
mod reply;
mod roles;
mod room;
mod threads;

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::GenericId;
use tokio::sync::Semaphore;

pub use controls::{Form, LabelledButton, MenuOption, Row, Style, Suggestion};
pub use handle::Handle;
pub use limits::clip;
pub use message::{Body, Card, File, Message, Tone, lines};
pub use outgoing::Outgoing;
pub use post::Change;
pub use reply::{Meanwhile, Replier};
pub use roles::{Hierarchy, ROLE_MANAGER};
pub use room::{ADMIN, Hearing, MODERATOR, NEEDED, Room};
pub use threads::{Thread, ThreadKind};

use super::discord::Rest;
use crate::render::Renderer;

/// What all answers and posts share.
pub struct Delivery {
    pub rest: Rest,
    pub renderer: Arc<Renderer>,
    pub empty_threads: threads::EmptyThreads,
    pub plain_channels: frills::PlainChannels,
    pub owners: roles::Owners,
    pace: pace::Pace,
    /// Replies are limited apart from the pace, so that neither they nor posts take room from the other.
    replying: Semaphore,
    waiting: Semaphore,
    posting_answers: Semaphore,
    handles: handle::Handles,
}

impl Delivery {
    pub fn new(rest: Rest, renderer: Renderer) -> Delivery {
        Delivery {
            rest,
            renderer: Arc::new(renderer),
            empty_threads: threads::EmptyThreads::new(),
            plain_channels: frills::PlainChannels::default(),
            owners: roles::Owners::default(),
            pace: pace::Pace::new(),
            replying: Semaphore::new(reply::AT_ONCE),
            waiting: Semaphore::new(reply::MOST_WAITING),
            posting_answers: Semaphore::new(reply::POSTS_AT_ONCE),
            handles: handle::Handles::default(),
        }
    }
}

/// Anything that Discord has made, of which we need only the id.
#[derive(Deserialize)]
struct Created {
    id: GenericId,
}
