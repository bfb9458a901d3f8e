//! Whose turn it is to ask a site.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

use crate::model::UserId;

/// A member may have this many requests under way or waiting.
const MOST_EACH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caller {
    Member(UserId),
    Background,
}

/// A request queues first behind its caller's own, and only then for the site. Both queues are first come, first
/// served, so callers take turns however much one of them asks.
#[derive(Default)]
pub struct Turns {
    callers: Mutex<HashMap<Caller, Weak<Queue<()>>>>,
    site: Arc<Queue<()>>,
}

/// Nobody else asks the site while this lives.
pub struct Turn {
    _site: OwnedMutexGuard<()>,
    _own: OwnedMutexGuard<()>,
}

impl Turns {
    /// Waits for the caller's turn. A member who has too many requests waiting gets none.
    pub async fn take(&self, caller: Caller) -> Option<Turn> {
        let _own = self.queue_of(caller)?.lock_owned().await;
        Some(Turn { _site: Arc::clone(&self.site).lock_owned().await, _own })
    }

    fn queue_of(&self, caller: Caller) -> Option<Arc<Queue<()>>> {
        let mut callers = self.callers.lock();
        callers.retain(|_, queue| queue.strong_count() > 0);
        let known = callers.entry(caller).or_default();
        if caller != Caller::Background && known.strong_count() >= MOST_EACH {
            return None;
        }
        let queue = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&queue);
        Some(queue)
    }
}
