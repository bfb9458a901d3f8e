//! Keeping track of which games have a table, so that none waits for ever and no thread stays open for good.

use std::time::Duration;

use crate::model::events::{Decision, Finish, Pairing, Round, Thread, Tournament};
use crate::model::time::{Moment, Now, TimeControl};
use crate::model::{ChannelId, GameId};

/// A live game may lack its thread or its board for this long.
const PATIENCE: Duration = Duration::from_secs(10 * 60);
/// Discord may put a thread off for five minutes, and then again, so one that was never refused gets this long.
const QUOTA_PATIENCE: Duration = Duration::from_secs(30 * 60);
const SEASON_PATIENCE: Duration = Duration::from_hours(24);
const OFTEN: Duration = Duration::from_secs(60);
const SELDOM: Duration = Duration::from_secs(60 * 60);
/// The last game's boards get this long to be posted before its thread is archived.
const SOON: Duration = Duration::from_secs(5);

impl Tournament {
    pub fn patience(&self) -> Duration {
        match self.time {
            _ if self.conditions.round_days.is_some() => SEASON_PATIENCE,
            TimeControl::Live { .. } => PATIENCE,
            TimeControl::Correspondence { .. } => self.time.initial(),
        }
    }

    /// Returns the games of all rounds or, in an arena, those that are not over.
    pub fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings).chain(self.arena.iter().flat_map(|it| &it.games))
    }

    /// Returns about how many games have been paired.
    pub fn count_games(&self) -> usize {
        let in_arena: usize = self.entrants.iter().map(|entrant| usize::from(entrant.form.score.games)).sum();
        self.pairings().count() + in_arena / 2
    }

    /// Returns the games that wait for a table, oldest first.
    pub fn threadless(&mut self) -> impl Iterator<Item = &mut Pairing> {
        self.pairings_mut().filter(|pairing| pairing.awaits_thread())
    }

    fn pairings_mut(&mut self) -> impl Iterator<Item = &mut Pairing> {
        let in_arena = self.arena.iter_mut().flat_map(|arena| &mut arena.games);
        self.rounds.iter_mut().flat_map(|round| &mut round.pairings).chain(in_arena)
    }

    /// Returns the table of a player's last game that is over.
    pub fn last_table(&self, player: usize) -> Option<ChannelId> {
        let over = self.pairings_of(player).filter(|(pairing, _)| pairing.decision.is_some());
        over.filter_map(|(it, _)| it.thread.table()).last().or(self.entrants[player].form.last_table)
    }

    /// Notes that a game which has waited under `number` has begun at a table as `game`.
    pub fn note_seated(&mut self, number: GameId, game: GameId, table: ChannelId, now: Now) {
        if let Some(pairing) = self.threadless().find(|pairing| pairing.game == Some(number)) {
            pairing.game = Some(game);
            pairing.thread = Thread::Table(table);
            pairing.meeting = None;
        }
        self.waits_since = now.moment;
        self.has_open_tables = true;
    }

    /// Notes whether Discord has made a further table. If it has, the next one is worth a try too.
    pub fn note_new_table(&mut self, is_made: bool) {
        self.threadless().for_each(|it| it.thread = if is_made { Thread::Wanted } else { Thread::Refused });
    }

    /// Has a game wait for another table, since its own turned out to be deleted or locked before anybody saw it.
    pub fn note_bad_table(&mut self, game: GameId, now: Now) {
        let Some(pairing) = self.pairings_mut().find(|it| it.game == Some(game) && it.decision.is_none()) else {
            return;
        };
        pairing.begin_anew();
        self.waits_since = now.moment;
        self.move_on(now);
    }

    /// Tries one refused thread again, since Discord counts refusals towards a ban, or gives them all up.
    pub fn press_for_threads(&mut self, now: Now) {
        if !self.is_open() || self.threadless().next().is_none() {
            return;
        }
        // A table that is in use will be free in time.
        if self.pairings().any(|it| it.decision.is_none() && it.thread.table().is_some()) {
            self.waits_since = now.moment;
        }
        let was_refused = self.threadless().any(|it| it.thread == Thread::Refused);
        let patience = if was_refused { self.patience() } else { self.patience().max(QUOTA_PATIENCE) };
        if now.moment < self.waits_since + patience {
            if let Some(refused) = self.threadless().find(|it| it.thread == Thread::Refused) {
                refused.thread = Thread::Wanted;
            }
        } else if !self.rounds.last().is_some_and(Round::has_begun) {
            self.end(Finish::NoThreads, now);
        } else {
            self.threadless().for_each(|it| it.decision = Some(Decision::Unplayed));
            self.move_on(now);
        }
    }

    /// Returns the open threads of single games that may be archived. Those of older rounds go early, as a server may
    /// have only a thousand.
    pub fn spent_threads(&mut self) -> impl Iterator<Item = &mut Thread> {
        let is_open = self.is_open();
        let old = self.rounds.len().saturating_sub(if is_open { 2 } else { 0 });
        let pairings = self.rounds[..old].iter_mut().flat_map(|round| &mut round.pairings);
        let spent = pairings.filter(move |it| !is_open || it.decision.is_some());
        spent.map(|it| &mut it.thread).filter(|thread| matches!(thread, Thread::Open(_)))
    }

    /// Returns when the threads next need a look, if they will.
    pub fn next_look(&self, now: Now) -> Option<Moment> {
        let wait = match self.ended() {
            None if self.pairings().next().is_none() => return None,
            None if self.is_one_sitting() || self.pairings().any(Pairing::awaits_thread) => OFTEN,
            None => SELDOM,
            Some(_) if !self.has_open_tables && !self.pairings().any(|it| matches!(it.thread, Thread::Open(_))) => {
                return None;
            }
            Some(ended) => (now.date - ended).clamp(SOON, SELDOM),
        };
        Some(now.moment + wait)
    }
}
