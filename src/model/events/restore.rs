//! A tournament's way out of the store and back.

use std::collections::HashSet;

use super::{Entrant, Format, Leg, MOST_ROUNDS, Round, Stage, Tournament};
use crate::model::parts::parts;
use crate::model::time::{Date, Moment, TimeControl};
use crate::model::{MessageId, Place, TournamentId, UserId};
use crate::rules::{Color, Variant};

impl Tournament {
    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        (self.look, self.waits_since) = (self.look.map(&shift), shift(self.waits_since));
        if let Stage::Play { next_round } = &mut self.stage {
            *next_round = next_round.map(shift);
        }
    }

    /// It may come from a backup, which anyone may have edited.
    fn check_parts(&self) -> Result<(), &'static str> {
        let players = self.entrants.len();
        let is_sound = |round: &Round| {
            let mut seated = HashSet::new();
            let seats = round.pairings.iter().flat_map(|it| Color::ALL.map(|color| (it.players[color], it.leg)));
            let mut seats = seats.chain(round.bye.map(|player| (player, Leg::First)));
            !round.pairings.is_empty() && seats.all(|(player, leg)| player < players && seated.insert((player, leg)))
        };
        let agree = players <= self.format.size()
            && self.length <= Some(MOST_ROUNDS)
            && self.rounds.len() <= self.length.unwrap_or(0)
            && self.rounds.iter().all(is_sound)
            && (self.rounds.is_empty() || !matches!(self.stage, Stage::Entry { .. }))
            && (players >= 2 || !matches!(self.stage, Stage::Play { .. }))
            && self.id.0 < u32::MAX.into();
        if agree { Ok(()) } else { Err("this tournament contradicts itself") }
    }
}

parts! {
    /// The fields of a [`Tournament`], which may contradict each other.
    TournamentParts of Tournament {
        id: TournamentId,
        place: Place,
        is_in_announcements: bool,
        server_locale: String,
        locale: String,
        name: String,
        organiser: Option<UserId>,
        format: Format,
        time: TimeControl,
        variant: Variant,
        is_rated: bool,
        length: Option<usize>,
        started: Option<Date>,
        stage: Stage,
        entrants: Vec<Entrant>,
        removed: Vec<UserId>,
        rounds: Vec<Round>,
        card: Option<MessageId>,
        podium: Option<MessageId>,
        revision: u32,
        look: Option<Moment>,
        waits_since: Moment,
        first_color: Color,
    }
}
