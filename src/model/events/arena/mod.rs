//! An arena has no rounds: whoever is free is paired, until its time is up.
//!
//! Its tournament holds only the games that go on and each player's sums, so that it does not grow as it is played.

mod score;
#[cfg(test)]
mod tests;
mod waves;

use std::collections::HashSet;

pub use self::score::{ArenaScore, Bout};
use super::table::REST;
use super::{Decision, Finish, Pairing, Presence, Tournament, TournamentRefusal};
use crate::model::play::{Abort, Outcome};
use crate::model::time::{ArenaTime, Moment, Now};
use crate::model::{ChannelId, GameId, UserId};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    pub duration: ArenaTime,
    /// The end is known from the start on. Downtime puts it off, as it does the games' clocks.
    pub ends: Option<Moment>,
    /// The last wave of pairings came at this moment.
    pub paired_at: Option<Moment>,
    /// These games go on, or wait for a table.
    pub games: Vec<Pairing>,
}

/// A form is all that an arena knows of a player's games so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub score: ArenaScore,
    /// The player has had White this much more often than Black.
    pub whites_ahead: i32,
    pub last_color: Option<Color>,
    pub last_opponent: Option<usize>,
    pub last_table: Option<ChannelId>,
    /// A player who is free may be paired from this moment on.
    pub ready: Option<Moment>,
}

impl Arena {
    pub fn new(duration: ArenaTime) -> Arena {
        Arena { duration, ends: None, paired_at: None, games: Vec::new() }
    }

    /// Returns whether every game is between players of so many, and nobody is in two.
    pub(super) fn is_sound(&self, players: usize) -> bool {
        let mut seated = HashSet::new();
        let mut seats = self.games.iter().flat_map(|game| Color::ALL.map(|color| game.players[color]));
        seats.all(|player| player < players && seated.insert(player))
    }
}

impl Tournament {
    /// Returns when an arena ends, once it has started.
    pub fn arena_end(&self) -> Option<Moment> {
        self.arena.as_ref()?.ends
    }

    /// Stops pairing a player until they join again. A game that has its table goes on.
    pub fn pause(&mut self, user: UserId) -> Result<(), TournamentRefusal> {
        let player = self.number_in_play(user)?;
        self.arena_end().ok_or(TournamentRefusal::NotStarted)?;
        if self.entrants[player].presence == Presence::In {
            self.entrants[player].presence = Presence::Paused { has_missed: false };
        }
        Ok(())
    }

    /// Draws the consequences of any change to an arena: its end, and who waits for an opponent.
    pub fn line_up(&mut self, now: Now) {
        if self.is_running() && self.arena_end().is_some_and(|ends| ends <= now.moment) {
            self.end(if self.entrants.len() < 2 { Finish::TooFew } else { Finish::Played }, now);
        }
        let is_on = self.is_running();
        let Some(Arena { games, .. }) = &mut self.arena else { return };
        let is_in = |player: usize| is_on && self.entrants[player].presence == Presence::In;
        games.retain(|game| !game.awaits_thread() || Color::ALL.iter().all(|&color| is_in(game.players[color])));
        let mut is_free = Vec::from_iter((0..self.entrants.len()).map(is_in));
        for game in games.iter().filter(|game| game.decision.is_none()) {
            Color::ALL.into_iter().for_each(|color| is_free[game.players[color]] = false);
        }
        // At the end, this would rewrite every entrant for nothing.
        for (entrant, is_free) in self.entrants.iter_mut().zip(is_free).filter(|_| is_on) {
            entrant.form.ready = is_free.then(|| entrant.form.ready.unwrap_or(now.moment));
        }
    }

    /// Scores an arena's game, unless it has outlasted the arena. One that was lost with its table counts as nothing.
    pub(super) fn note_arena_outcome(&mut self, id: GameId, outcome: Outcome, now: Now) {
        self.line_up(now);
        let is_open = self.is_open();
        let mut games = self.arena.iter_mut().flat_map(|arena| &mut arena.games);
        let Some(game) = games.find(|game| game.game == Some(id) && game.decision.is_none()) else { return };
        // A forfeit scores only for somebody who has come.
        let decision = Decision::of(outcome).filter(|_| !matches!(outcome, Outcome::Aborted(Abort::Walkover(_))));
        let decision = *game.decision.insert(decision.unwrap_or(Decision::Unplayed));
        for color in Color::ALL.into_iter().filter(|_| is_open) {
            let entrant = &mut self.entrants[game.players[color]];
            let form = &mut entrant.form;
            form.score.add(decision, color);
            form.last_opponent = Some(game.players[!color]);
            form.last_table = game.thread.table();
            form.ready = Some(now.moment + REST);
            if decision.was_played() {
                form.whites_ahead = form.whites_ahead.saturating_add(color.pick(1, -1));
                form.last_color = Some(color);
            }
            // A game that cannot be arranged on Lichess would otherwise be paired again and again.
            let is_unplayable = [Abort::Walkover(color), Abort::Unarranged].map(Outcome::Aborted).contains(&outcome);
            if (decision.is_absence_of(color) || is_unplayable) && entrant.presence == Presence::In {
                entrant.presence = Presence::Paused { has_missed: true };
            }
        }
        self.line_up(now);
    }

    /// Takes out an arena's games that are over, to be kept apart from it.
    pub fn take_bouts(&mut self) -> Vec<Bout> {
        let (server, tournament, counts) = (self.place.server, self.id, self.is_open());
        let over = self.arena.iter_mut().flat_map(|it| it.games.extract_if(.., |game| game.decision.is_some()));
        let bout = |Pairing { game, players, decision, .. }: Pairing| {
            Some(Bout { server, tournament, game: game?, players, decision: decision.filter(|_| counts) })
        };
        over.filter_map(bout).collect()
    }

    /// Counts every score anew from all of an arena's bouts, in order, since a corrected one may make or break a streak.
    pub fn recount(&mut self, bouts: &[Bout]) {
        self.entrants.iter_mut().for_each(|entrant| entrant.form.score = ArenaScore::default());
        for (bout, color) in bouts.iter().flat_map(|bout| Color::ALL.map(|color| (bout, color))) {
            if let Some((entrant, decision)) = self.entrants.get_mut(bout.players[color]).zip(bout.decision) {
                entrant.form.score.add(decision, color);
            }
        }
    }
}
