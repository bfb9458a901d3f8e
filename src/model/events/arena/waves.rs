//! Pairing an arena's free players. They are gathered for a moment, so that there is a choice of opponents.

use std::cmp::Reverse;
use std::time::Duration;

use crate::model::events::{Leg, Pairing, Presence, Thread, Tournament};
use crate::model::time::{Moment, Now};
use crate::rules::{ByColor, Color};

/// Waves are this far apart. With a table's rest and one wave sat out, a free pair waits seven seconds at most.
const WAVE: Duration = Duration::from_secs(2);
/// The costs of a pair are counted in places of the standings.
const REMATCH: usize = 1 << 20;
const COLOR_CLASH: usize = 4;

type Pair = [usize; 2];

impl Tournament {
    /// Returns when an arena next pairs its players, or ends.
    pub(in crate::model::events) fn arena_alarm(&self) -> Option<Moment> {
        self.next_wave().into_iter().chain(self.arena_end()).min()
    }

    fn next_wave(&self) -> Option<Moment> {
        let arena = self.arena.as_ref().filter(|_| self.is_running())?;
        let mut ready = Vec::from_iter(self.entrants.iter().filter_map(|entrant| entrant.form.ready));
        ready.sort();
        Some(*ready.get(1)?).max(arena.paired_at.map(|last| last + WAVE))
    }

    /// Ends an arena whose time is up, or pairs its free players if that is due.
    pub fn run_arena(&mut self, now: Now) {
        self.line_up(now);
        if self.next_wave().is_none_or(|wave| now.moment < wave) {
            return;
        }
        let pairs = self.wave(now.moment);
        let waiting = self.threadless().next().map(|game| game.thread);
        if waiting.is_none() {
            self.waits_since = now.moment;
        }
        // Discord counts refusals towards a ban, so a new game does not ask again.
        let thread = waiting.filter(|&thread| thread == Thread::Refused).unwrap_or(Thread::Wanted);
        let games =
            Vec::from_iter(pairs.into_iter().map(|it| Pairing { thread, ..Pairing::new(self.colors(it), Leg::First) }));
        if let Some(arena) = &mut self.arena {
            arena.games.extend(games);
            arena.paired_at = Some(now.moment);
        }
        self.line_up(now);
    }

    fn wave(&self, now: Moment) -> Vec<Pair> {
        let ready = |player: usize| self.entrants[player].form.ready;
        let free = Vec::from_iter((0..self.entrants.len()).filter(|&player| ready(player).is_some()));
        let pairs = self.match_up(Vec::from_iter(free.iter().copied().filter(|&it| ready(it) <= Some(now))));
        let are_alone = self.entrants.iter().filter(|entrant| entrant.presence == Presence::In).count() == 2;
        match pairs[..] {
            // Two who have just met sit out one wave, and then take whoever else is free, rested or not.
            [pair] if self.have_just_met(pair) && !are_alone => {
                let has_waited = pair.into_iter().all(|player| ready(player).is_some_and(|it| it + WAVE <= now));
                if has_waited { self.match_up(free) } else { Vec::new() }
            }
            _ => pairs,
        }
    }

    /// Pairs neighbours in the standings, and then swaps opponents for as long as that makes two pairs better.
    fn match_up(&self, mut players: Vec<usize>) -> Vec<Pair> {
        if let Some(index) = self.odd_one_out(&players) {
            players.remove(index);
        }
        let mut ranked = Vec::from_iter(0..self.entrants.len());
        ranked.sort_by_key(|&it| Reverse((self.entrants[it].form.score.points, self.entrants[it].rating)));
        let mut places = vec![0_usize; ranked.len()];
        ranked.into_iter().enumerate().for_each(|(place, player)| places[player] = place);
        players.sort_by_key(|&player| places[player]);
        let cost = |pair @ [one, other]: Pair| {
            let [first, second] = pair.map(|player| self.entrants[player].form.whites_ahead);
            let clash =
                if first.signum() == second.signum() { first.unsigned_abs().min(second.unsigned_abs()) } else { 0 };
            places[one].abs_diff(places[other])
                + COLOR_CLASH * (clash.min(16) as usize).pow(2)
                + REMATCH * usize::from(self.have_just_met(pair))
        };
        let mut pairs: Vec<Pair> = players.as_chunks().0.to_vec();
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for (upper, lower) in (0..players.len() / 2).flat_map(|lower| (0..lower).rev().map(move |it| (it, lower))) {
                let ([a, b], [c, d]) = (pairs[upper], pairs[lower]);
                for [one, other] in [[[a, c], [b, d]], [[a, d], [b, c]]] {
                    if cost(one) + cost(other) < cost(pairs[upper]) + cost(pairs[lower]) {
                        (pairs[upper], pairs[lower]) = (one, other);
                        has_improved = true;
                    }
                }
            }
        }
        pairs
    }

    /// Returns the index of whoever has waited least and played most, unless that would leave two who have just met.
    fn odd_one_out(&self, players: &[usize]) -> Option<usize> {
        let leaves_rematch =
            |out: usize| players.len() == 3 && self.have_just_met([1, 2].map(|it| players[(out + it) % 3]));
        (0..players.len()).filter(|_| players.len() % 2 == 1).max_by_key(|&index| {
            let form = &self.entrants[players[index]].form;
            (!leaves_rematch(index), form.ready, form.score.games)
        })
    }

    fn have_just_met(&self, [one, other]: Pair) -> bool {
        self.entrants[one].form.last_opponent == Some(other) || self.entrants[other].form.last_opponent == Some(one)
    }

    /// White goes to whoever has had it less, or else has not had it last. Then the lot decides, by their numbers.
    fn colors(&self, mut pair: Pair) -> ByColor<usize> {
        let is_low_first = (pair[0].min(pair[1]) / 2).is_multiple_of(2) == (self.first_color == Color::White);
        pair.sort_by_key(|&player| {
            let form = &self.entrants[player].form;
            let last = form.last_color.map_or(0, |color| color.pick(1, -1));
            (form.whites_ahead, last, if is_low_first { player } else { usize::MAX - player })
        });
        ByColor::new(pair[0], pair[1])
    }
}
