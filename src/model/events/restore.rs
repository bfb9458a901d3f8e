//! A tournament's way back from the store.

use std::collections::HashSet;

use super::{Format, Leg, MOST_ROUNDS, Round, Stage, Tournament};
use crate::model::time::Moment;
use crate::rules::Color;

impl Tournament {
    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        self.look = self.look.map(&shift);
        self.next_seating = self.next_seating.map(&shift);
        if let Some(arena) = &mut self.arena {
            arena.ends = arena.ends.map(&shift);
            arena.paired_at = arena.paired_at.map(&shift);
        }
        self.entrants.iter_mut().for_each(|entrant| entrant.form.ready = entrant.form.ready.map(&shift));
        let pairings = self.rounds.iter_mut().flat_map(|round| &mut round.pairings);
        pairings.filter_map(|it| it.meeting.as_mut()).for_each(|meeting| meeting.shift_moments(&shift));
        self.waits_since = shift(self.waits_since);
        if let Stage::Play { next_round } = &mut self.stage {
            *next_round = next_round.map(shift);
        }
    }

    /// Checks that the fields agree. They may not if they come from a backup, which anyone may have edited.
    pub fn check(&self) -> Result<(), &'static str> {
        let players = self.entrants.len();
        let is_sound = |round: &Round| {
            let mut seated = HashSet::new();
            let seats = round.pairings.iter().flat_map(|it| Color::ALL.map(|color| (it.players[color], it.leg)));
            let mut seats = seats.chain(round.bye.map(|player| (player, Leg::First)));
            !round.pairings.is_empty() && seats.all(|(player, leg)| player < players && seated.insert((player, leg)))
        };
        let agree = players <= self.format.size()
            && self.length <= Some(MOST_ROUNDS * self.cycles())
            && self.rounds.len() <= self.length.unwrap_or(0)
            && self.rounds.iter().all(is_sound)
            && (self.pairings().next().is_none() || !self.awaits_start())
            && (players >= 2 || self.arena.is_some() || !self.is_running())
            && self.arena.is_some() == (self.format == Format::Arena)
            && self.arena.as_ref().is_none_or(|arena| arena.is_sound(players) && self.length.is_none())
            && self.id.0 < u32::MAX.into();
        if agree { Ok(()) } else { Err("this tournament contradicts itself") }
    }
}
