//! Whose turn it is in the outbox: in order within a line, and in turns between lines.
//!
//! It knows only lines and numbers. What they stand for is in the store, and may be gone by the time that it is read.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::model::Place;
use crate::runtime::time::{self, Instant, timeout_at};

/// A line rests this long after a failure, and twice as long after each further one.
const FIRST_REST: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(60);
/// Whatever Discord asks for, a line is tried again after this long.
const LONGEST_ASKED_REST: Duration = Duration::from_secs(60 * 60);

/// What is over gets the fewest turns, since nobody waits for it to play. In a busy arena it is most of the requests.
const TURNS: [Lane; 7] = [Lane::Start, Lane::Play, Lane::Start, Lane::Play, Lane::Start, Lane::Play, Lane::Aftermath];

/// What one channel is owed by one of Discord's routes. Discord limits each apart, so a thread that it will not make
/// yet holds up no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub place: Place,
    pub route: Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Route {
    Post,
    Edit,
    Delete,
    OpenThread,
    Title,
    /// Recounts are edits too, but their line rests after each.
    Recount,
    /// All of a server's changes of roles share one line, which rests after each.
    Roles,
}

/// The lanes take turns, so a backlog in one holds up no other. A line waits in that of its most pressing entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// Somebody has just asked for a game.
    Start,
    /// A game waits for the entry.
    Play,
    Aftermath,
}

#[derive(Default)]
pub struct Queue {
    state: Mutex<State>,
    /// Wakes the one sender.
    has_work: Notify,
    has_changed: Notify,
}

#[derive(Default)]
struct State {
    lines: HashMap<Line, Waiting>,
    /// A line counts only in the lane that it names itself, so none has to be searched for and taken out.
    lanes: [VecDeque<Line>; 3],
    next_turn: usize,
    resting: BTreeSet<(Instant, Line)>,
    last_number: u64,
}

#[derive(Default)]
struct Waiting {
    entries: BTreeMap<u64, Entry>,
    lane: Option<Lane>,
    failures: u32,
    rests_until: Option<Instant>,
}

struct Entry {
    lane: Lane,
    is_held: bool,
}

/// Keeps an entry from being handed out, until this is dropped.
pub struct Hold {
    queue: Arc<Queue>,
    pub(in crate::club) line: Line,
    pub(in crate::club) number: u64,
}

impl Queue {
    /// Takes in an entry that is in the store already.
    pub(in crate::club) fn restore(&self, line: Line, number: u64, lane: Lane) {
        let mut state = self.state.lock();
        state.last_number = state.last_number.max(number);
        state.lines.entry(line).or_default().entries.insert(number, Entry { lane, is_held: false });
        state.enter_lane(line);
        self.has_work.notify_one();
    }

    /// Numbers a new entry, which is held from the start.
    pub(in crate::club) fn add(self: &Arc<Queue>, line: Line, lane: Lane) -> Hold {
        let mut state = self.state.lock();
        state.last_number = state.last_number.wrapping_add(1);
        let number = state.last_number;
        state.lines.entry(line).or_default().entries.insert(number, Entry { lane, is_held: true });
        state.enter_lane(line);
        Hold { queue: Arc::clone(self), line, number }
    }

    pub(in crate::club) async fn next(self: &Arc<Queue>) -> Hold {
        loop {
            let rest_ends = {
                let mut state = self.state.lock();
                if let Some((line, number)) = state.pop(time::now()) {
                    return Hold { queue: Arc::clone(self), line, number };
                }
                state.resting.first().map(|&(until, _)| until)
            };
            timeout_at(rest_ends.unwrap_or_else(|| time::now() + LONGEST_REST), self.has_work.notified()).await.ok();
        }
    }

    pub(in crate::club) fn is_held(&self, line: Line, number: u64) -> bool {
        self.state.lock().lines.get(&line).and_then(|waiting| waiting.entries.get(&number)).is_some_and(|it| it.is_held)
    }

    pub(in crate::club) fn count(&self) -> usize {
        self.state.lock().lines.values().map(|waiting| waiting.entries.len()).sum()
    }

    /// How long the line that is ready soonest still rests, if anything is owed.
    pub(in crate::club) fn shortest_rest(&self) -> Option<Duration> {
        let now = time::now();
        self.state.lock().lines.values().map(|waiting| waiting.rests_until.unwrap_or(now) - now).min()
    }

    /// Waits until every line rests beyond `until`.
    pub(in crate::club) async fn at_rest(&self, until: Instant) {
        loop {
            let changed = self.has_changed.notified();
            if self.state.lock().lines.values().all(|waiting| waiting.rests_until > Some(until)) {
                return;
            }
            changed.await;
        }
    }
}

impl State {
    /// Puts a line in its lane, if its first entry could go out.
    fn enter_lane(&mut self, line: Line) {
        let Some(waiting) = self.lines.get_mut(&line) else { return };
        let is_ready =
            waiting.rests_until.is_none() && waiting.entries.values().next().is_some_and(|first| !first.is_held);
        let lane = is_ready.then(|| waiting.entries.values().map(|entry| entry.lane).min()).flatten();
        if let Some(new) = lane.filter(|_| lane != waiting.lane) {
            self.lanes[new as usize].push_back(line);
        }
        waiting.lane = lane;
    }

    fn pop(&mut self, now: Instant) -> Option<(Line, u64)> {
        while let Some(&(_, line)) = self.resting.first().filter(|&&(until, _)| until <= now) {
            self.resting.pop_first();
            self.lines.entry(line).and_modify(|waiting| waiting.rests_until = None);
            self.enter_lane(line);
        }
        for _ in TURNS {
            let lane = TURNS[self.next_turn] as usize;
            self.next_turn = (self.next_turn + 1) % TURNS.len();
            while let Some(line) = self.lanes[lane].pop_front() {
                if let Some(waiting) = self.lines.get_mut(&line)
                    && waiting.lane.take_if(|own| *own as usize == lane).is_some()
                    && let Some((&number, first)) = waiting.entries.iter_mut().next()
                {
                    first.is_held = true;
                    return Some((line, number));
                }
            }
        }
        None
    }

    fn rest(&mut self, line: Line, wait: Option<Duration>) {
        let Some(waiting) = self.lines.get_mut(&line) else { return };
        let backoff = FIRST_REST.saturating_mul(2_u32.saturating_pow(waiting.failures)).min(LONGEST_REST);
        let until = time::now() + wait.map_or(backoff, |wait| wait.min(LONGEST_ASKED_REST));
        waiting.failures = waiting.failures.saturating_add(1);
        if let Some(earlier) = waiting.rests_until.replace(until) {
            self.resting.remove(&(earlier, line));
        }
        self.resting.insert((until, line));
    }

    fn remove(&mut self, line: Line, number: u64) {
        let Some(waiting) = self.lines.get_mut(&line) else { return };
        waiting.entries.remove(&number);
        waiting.failures = 0;
        if waiting.entries.is_empty()
            && let Some(Waiting { rests_until: Some(until), .. }) = self.lines.remove(&line)
        {
            self.resting.remove(&(until, line));
        }
    }
}

impl Hold {
    /// Removes the entry, which is owed no longer.
    pub(in crate::club) fn finish(self) {
        self.queue.state.lock().remove(self.line, self.number);
    }

    pub(in crate::club) fn postpone(self, wait: Option<Duration>) {
        self.rest(wait);
    }

    /// Rests the entry's line for `wait`, or else for longer after each failure.
    pub(in crate::club) fn rest(&self, wait: Option<Duration>) {
        self.queue.state.lock().rest(self.line, wait);
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut state = self.queue.state.lock();
        if let Some(waiting) = state.lines.get_mut(&self.line) {
            waiting.entries.entry(self.number).and_modify(|entry| entry.is_held = false);
            state.enter_lane(self.line);
            self.queue.has_work.notify_one();
        }
        self.queue.has_changed.notify_waiters();
    }
}

impl fmt::Debug for Hold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hold({:?}, {})", self.line, self.number)
    }
}
