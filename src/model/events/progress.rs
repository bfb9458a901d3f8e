//! From round to round: pairing, results, and what follows from them.

use std::time::Duration;

use super::pairing::{knockout, round_robin, swiss};
use super::{
    Decision, Finish, Format, Leg, Lineup, Meeting, Pairing, Round, Stage, Thread, Tournament, TournamentRefusal,
};
use crate::model::GameId;
use crate::model::play::{Abort, Outcome};
use crate::model::time::Now;
use crate::rules::{Color, Position};

const BREAK: Duration = Duration::from_secs(60);
/// A league runs this many rounds at once.
const LEAGUE_ROUNDS: usize = 3;

impl Tournament {
    pub fn is_league(&self) -> bool {
        self.format == Format::RoundRobin && !self.time.is_live()
    }

    pub fn is_round_due(&self, now: Now) -> bool {
        matches!(self.stage, Stage::Play { next_round: Some(moment) } if moment <= now.moment)
    }

    /// Pairs the next round, unless no legal one is left. For a large Swiss this takes a while.
    pub fn pair(&self) -> Option<Lineup> {
        let players = self.entrants.len();
        let done = self.rounds.len();
        match self.format {
            Format::Swiss => {
                let is_present = Vec::from_iter(self.entrants.iter().map(|entrant| !entrant.has_left()));
                swiss::pair(&self.crosstable(), &is_present, self.first_color, Some(done + 1) == self.length)
            }
            Format::RoundRobin => Some(round_robin::pair_in_cycles(players, done, self.cycles())),
            Format::TeamMatch => self.pair_teams(),
            Format::Knockout => knockout::pair(players, &self.rounds),
            Format::Arena => None,
        }
    }

    /// Opens a round with the lineup from [`Tournament::pair`], or ends the tournament if there is none.
    pub fn open_round(&mut self, lineup: Option<Lineup>, start: Position, now: Now) {
        let Some(Lineup { boards, bye }) = lineup else { return self.end(Finish::NoPairing, now) };
        let pairings = boards.into_iter().map(|players| Pairing::new(players, Leg::First)).collect();
        self.rounds.push(Round { start, pairings, bye, replaced: Vec::new(), message: None });
        self.stage = Stage::Play { next_round: None };
        self.waits_since = now.moment;
        self.move_on(now);
    }

    /// Cuts the break short or, in a league, adds a round to those that run.
    pub fn hasten(&mut self, now: Now) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        match self.stage {
            Stage::Entry { starts: None, .. } => return self.start(now),
            Stage::Entry { .. } => return Err(TournamentRefusal::NotStarted),
            _ if self.format == Format::Arena => return Err(TournamentRefusal::ArenaHasNoRounds),
            _ if Some(self.rounds.len()) >= self.length => return Err(TournamentRefusal::LastRound),
            Stage::Play { next_round: None } if !self.is_league() => return Err(TournamentRefusal::RoundGoesOn),
            _ => self.stage = Stage::Play { next_round: Some(now.moment) },
        }
        Ok(())
    }

    /// Returns the index of a game's round, and that of its pairing in the round.
    pub(super) fn find(&self, game: GameId) -> Option<(usize, usize)> {
        let board = |round: &Round| round.pairings.iter().position(|pairing| pairing.game == Some(game));
        self.rounds.iter().enumerate().rev().find_map(|(index, round)| Some((index, board(round)?)))
    }

    /// Returns the index of a game's round.
    pub fn round_of(&self, game: GameId) -> Option<usize> {
        Some(self.find(game)?.0)
    }

    /// Keeps the meeting of a game that has just been called off, for the game that takes its place.
    pub fn keep_meeting(&mut self, game: GameId, meeting: Meeting) {
        if let Some((round, board)) = self.find(game).filter(|_| self.is_open()) {
            self.rounds[round].pairings[board].meeting = Some(Box::new(meeting));
        }
    }

    /// Decides a game's pairing, unless it is decided already. A game that was lost with its thread is begun again,
    /// once.
    pub fn note_outcome(&mut self, game: GameId, outcome: Outcome, now: Now) {
        if self.format == Format::Arena {
            return self.note_arena_outcome(game, outcome, now);
        }
        let Some((round, board)) = self.find(game) else { return };
        let is_open = self.is_open();
        let pairing = &mut self.rounds[round].pairings[board];
        let goes_to_reserve = matches!(outcome, Outcome::Aborted(Abort::Replaced(_)));
        match Decision::of(outcome) {
            _ if pairing.decision.is_some() => return,
            None if is_open && (goes_to_reserve || !pairing.is_second_try) => {
                pairing.begin_anew();
                pairing.is_second_try |= !goes_to_reserve;
                self.waits_since = now.moment;
            }
            decision => pairing.decision = decision.or(Some(Decision::Unplayed)),
        }
        pairing.is_unclaimed = matches!(outcome, Outcome::Aborted(Abort::Walkover(_)));
        let Pairing { players, decision, .. } = *pairing;
        for absent in Color::ALL.into_iter().filter(|&color| decision.is_some_and(|it| it.is_absence_of(color))) {
            self.note_absence(players[absent], round);
        }
        self.move_on(now);
    }

    /// Sets a result on the organiser's word. In a knockout it cannot undo a game that has followed from the old
    /// result.
    pub fn correct(&mut self, game: GameId, decision: Decision, now: Now) -> Result<(), TournamentRefusal> {
        let (round, board) = self.find(game).ok_or(TournamentRefusal::NoSuchGame)?;
        let pairings = &self.rounds[round].pairings;
        let is_latest = round + 1 == self.rounds.len();
        let is_followed =
            pairings[board + 1..].iter().any(|it| it.color_of(pairings[board].players[Color::White]).is_some());
        let needs_replay = decision == Decision::Drawn && pairings[board].leg != Leg::Decider;
        match self.format {
            _ if self.finish() == Some(Finish::Cancelled) => return Err(TournamentRefusal::Over(self.id)),
            Format::Knockout if !is_latest || is_followed || (needs_replay && !self.is_open()) => {
                return Err(TournamentRefusal::BracketMovedOn);
            }
            _ => {
                let pairing = &mut self.rounds[round].pairings[board];
                pairing.decision = Some(decision);
                pairing.is_unclaimed = false;
            }
        }
        self.move_on(now);
        Ok(())
    }

    /// Draws the consequences of any change: forfeits, replays, the break, or the end.
    pub(super) fn move_on(&mut self, now: Now) {
        if self.format == Format::Arena {
            return self.line_up(now);
        }
        let Stage::Play { next_round } = self.stage else { return self.grant_walkovers() };
        self.add_replays(now);
        self.field_reserves(now);
        self.forfeit_for_leavers();
        self.grant_walkovers();
        let pairings = self.rounds.iter_mut().flat_map(|round| &mut round.pairings);
        pairings.filter(|it| it.decision.is_some()).for_each(|it| it.meeting = None);
        let running = self.rounds.iter().filter(|round| !round.is_over()).count();
        let was_played = |round: &Round| round.pairings.iter().any(|it| it.thread != Thread::Wanted);
        let next_round = match running {
            0 if Some(self.rounds.len()) >= self.length => return self.end(Finish::Played, now),
            _ if Some(self.rounds.len()) >= self.length => None,
            ..LEAGUE_ROUNDS if self.is_league() => Some(now.moment),
            _ if self.is_league() => next_round,
            0 if self.rounds.last().is_some_and(was_played) => next_round.or(Some(now.moment + BREAK)),
            0 => Some(now.moment),
            _ => None,
        };
        self.stage = Stage::Play { next_round };
    }

    fn add_replays(&mut self, now: Now) {
        let Some(Round { pairings, .. }) = self.rounds.last_mut().filter(|_| self.format == Format::Knockout) else {
            return;
        };
        let is_there = |new: &Pairing| pairings.iter().any(|it| it.leg == new.leg && it.players == new.players);
        let drawn = pairings.iter().filter(|it| it.decision == Some(Decision::Drawn));
        for replay in Vec::from_iter(drawn.filter_map(knockout::after_draw).filter(|new| !is_there(new))) {
            pairings.push(replay);
            self.waits_since = now.moment;
        }
    }
}
