//! What follows when players stay away or leave.

use super::pairing::round_robin;
use super::{Decision, Format, Pairing, Presence, Round, Tournament};
use crate::rules::Color;

impl Tournament {
    /// Returns a player's pairings, each with their colour in it.
    pub fn pairings_of(&self, player: usize) -> impl Iterator<Item = (&Pairing, Color)> {
        self.pairings().filter_map(move |pairing| Some((pairing, pairing.color_of(player)?)))
    }

    /// Returns whether a round that has yet to open has a place for the player.
    pub fn has_round_for(&self, player: usize) -> bool {
        let mut to_come = self.rounds.len()..self.length.unwrap_or(usize::MAX);
        let plays_in = |round: usize| {
            let boards = round_robin::pair_in_cycles(self.entrants.len(), round, self.cycles()).boards;
            boards.iter().any(|board| Color::ALL.iter().any(|&color| board[color] == player))
        };
        match self.format {
            _ if !self.is_open() || to_come.is_empty() => false,
            _ if self.started.is_none() => true,
            Format::Swiss | Format::Arena | Format::TeamMatch => true,
            Format::RoundRobin => to_come.any(plays_in),
            Format::Knockout => self.exit_of(player, &self.bracket()).is_none(),
        }
    }

    /// Returns whether the player has a game that is undecided, or a round to come.
    pub fn has_more_to_play(&self, player: usize) -> bool {
        self.has_round_for(player) || self.pairings_of(player).any(|(it, _)| it.decision.is_none())
    }

    /// Returns whether the player has played a game, or has the point for a forfeit.
    pub(super) fn has_result(&self, player: usize) -> bool {
        self.entrants[player].form.score.games > 0
            || self.pairings_of(player).any(|(it, color)| {
                it.result().is_some_and(|result| result.was_played() || result == Decision::Forfeited(!color))
            })
    }

    /// Returns whether the player has shown up to any game, whatever came of it.
    pub fn has_come(&self, player: usize) -> bool {
        self.shown_up.contains(&player) || self.has_result(player)
    }

    /// Notes that a player has shown up for the first time.
    pub fn note_arrival(&mut self, player: usize) {
        self.shown_up.push(player);
        self.grant_walkovers();
    }

    /// Returns whether the player has missed a game, and has no result from another.
    pub(super) fn is_absentee(&self, player: usize) -> bool {
        let has_missed = |(it, color): (&Pairing, Color)| it.decision.is_some_and(|it| it.is_absence_of(color));
        self.pairings_of(player).any(has_missed) && !self.has_result(player)
    }

    /// Turns the walkovers of those who have come into points.
    pub(super) fn grant_walkovers(&mut self) {
        let earned = Vec::from_iter(self.pairings().filter_map(Pairing::claimant).filter(|&it| self.has_come(it)));
        for pairing in self.rounds.iter_mut().flat_map(|round| &mut round.pairings) {
            pairing.is_unclaimed = pairing.claimant().is_some_and(|player| !earned.contains(&player));
        }
    }

    /// Withdraws a player who has missed a game in this round and the one beside it, if they have more to miss. The
    /// next one counts since a league's rounds overlap.
    pub(super) fn note_absence(&mut self, player: usize, round: usize) {
        let was_absent = |round: &Round| {
            let (pairing, color) = round.pairings.iter().find_map(|it| Some((it, it.color_of(player)?)))?;
            Some(pairing.decision.is_some_and(|decision| decision.is_absence_of(color)))
        };
        let before = self.rounds[..round].iter().rev().find_map(was_absent);
        let after = self.rounds[round + 1..].iter().find_map(was_absent);
        let is_in = self.is_open() && !self.entrants[player].has_left();
        if [before, after].contains(&Some(true)) && is_in && self.has_more_to_play(player) {
            self.entrants[player].presence = Presence::Absent;
        }
    }

    /// Decides the games of leavers that have no thread yet. With no game to show up to, the opponent has a walkover.
    pub(super) fn forfeit_for_leavers(&mut self) {
        let is_out = |player: usize| {
            self.entrants[player].has_left()
                || (self.format == Format::Knockout && self.rounds.iter().any(|round| round.was_missed_by(player)))
        };
        let decide = |Pairing { players, .. }: &Pairing| {
            let leaver = Color::ALL.into_iter().find(|&color| is_out(players[color]))?;
            Some(if is_out(players[!leaver]) { Decision::Missed } else { Decision::Forfeited(leaver) })
        };
        let decisions = Vec::from_iter(self.pairings().filter(|it| it.awaits_thread()).map(decide));
        for (pairing, decision) in self.threadless().zip(decisions) {
            pairing.decision = decision;
            pairing.is_unclaimed = matches!(decision, Some(Decision::Forfeited(_)));
        }
    }
}
