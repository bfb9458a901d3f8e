//! Who takes part: joining, leaving, and the start.

use std::cmp::Reverse;

use super::pairing::{knockout, round_robin};
use super::{Finish, Form, Format, Stage, Team, Tournament, TournamentRefusal};
use crate::model::UserId;
use crate::model::play::{Player, Seat};
use crate::model::time::Now;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub seat: Seat,
    /// The rating is taken at the start, or at a late entry. A forgotten player has none.
    pub rating: Option<i32>,
    pub presence: Presence,
    /// Everybody in a team match has a team.
    pub team: Option<Team>,
    /// Only an arena fills this in.
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    In,
    Left,
    /// The player was withdrawn by two forfeits in a row.
    Absent,
    /// The player was removed or barred, and so gets no place.
    Expelled,
    /// The player of an arena is not paired for now, by their own choice or because they have missed a game.
    Paused {
        has_missed: bool,
    },
}

impl Entrant {
    pub fn has_left(&self) -> bool {
        !matches!(self.presence, Presence::In | Presence::Paused { .. })
    }
}

impl Tournament {
    pub fn seat(&self, player: usize) -> &Seat {
        self.entrants.get(player).map_or(&Seat::Forgotten, |entrant| &entrant.seat)
    }

    pub fn number_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.seat.user() == Some(user))
    }

    /// Returns the number of somebody who is still in the tournament.
    pub fn number_in_play(&self, user: UserId) -> Result<usize, TournamentRefusal> {
        self.check_open()?;
        self.number_of(user).filter(|&it| !self.entrants[it].has_left()).ok_or(TournamentRefusal::NotIn)
    }

    /// Returns whether anyone is out who may join again, which a barred player may once that is lifted.
    pub fn takes_anyone_back(&self) -> bool {
        let gone = self.entrants.iter().filter(|entrant| entrant.has_left());
        self.is_open() && gone.filter_map(|entrant| entrant.seat.user()).any(|user| !self.removed.contains(&user))
    }

    /// Returns everyone whom the tournament names.
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        let entrants = self.entrants.iter().filter_map(|entrant| entrant.seat.user());
        entrants.chain(self.organiser).chain(self.removed.iter().chain(&self.extras.added).copied())
    }

    /// Returns whether a new player may join. A Swiss takes entries until its last round is paired, and an arena
    /// until its end.
    pub fn takes_entries(&self) -> bool {
        match self.stage {
            Stage::Entry { .. } => true,
            Stage::Play { .. } if self.format == Format::Arena => true,
            Stage::Play { .. } => self.format == Format::Swiss && Some(self.rounds.len()) < self.length,
            Stage::Over { .. } => false,
        }
    }

    /// Enters a player. Whoever has left may come back for the games that are still to come.
    pub fn join(&mut self, player: &Player, rating: i32) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        let seat = Seat::Person(player.clone());
        match self.number_of(player.id) {
            Some(number) if self.entrants[number].presence == Presence::In => return Err(TournamentRefusal::AlreadyIn),
            _ if self.removed.contains(&player.id) => return Err(TournamentRefusal::Removed),
            Some(number) => self.entrants[number] = Entrant { seat, presence: Presence::In, ..self.entrants[number] },
            None if !self.takes_entries() => return Err(TournamentRefusal::EntryClosed),
            None if self.entrants.len() >= self.format.size() => {
                return Err(TournamentRefusal::Full(self.format.size()));
            }
            None => {
                let team = self.smaller_team();
                self.entrants.push(Entrant {
                    seat,
                    rating: Some(rating),
                    presence: Presence::In,
                    team,
                    form: Form::default(),
                });
            }
        }
        Ok(())
    }

    /// Withdraws a player. After the start their results stay, and their games that have no thread yet are forfeited.
    pub fn withdraw(&mut self, user: UserId, now: Now) -> Result<(), TournamentRefusal> {
        let number = self.number_in_play(user)?;
        match self.stage {
            Stage::Entry { .. } => drop(self.entrants.remove(number)),
            _ => self.entrants[number].presence = Presence::Left,
        }
        self.move_on(now);
        Ok(())
    }

    /// Withdraws a player and takes their place away, even if they have just left by themselves.
    pub fn expel(&mut self, user: UserId, now: Now) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        self.number_of(user).ok_or(TournamentRefusal::NoSuchEntrant)?;
        self.withdraw(user, now).ok();
        if let Some(number) = self.number_of(user) {
            self.entrants[number].presence = Presence::Expelled;
        }
        Ok(())
    }

    /// Expels a player, and keeps them from joining again.
    pub fn remove(&mut self, user: UserId, now: Now) -> Result<(), TournamentRefusal> {
        if self.removed.contains(&user) {
            return Err(TournamentRefusal::NoSuchEntrant);
        }
        self.expel(user, now).map(|()| self.removed.push(user))
    }

    pub fn forget(&mut self, user: UserId, now: Now) {
        self.withdraw(user, now).ok();
        if let Some(number) = self.number_of(user) {
            self.entrants[number] = Entrant { seat: Seat::Forgotten, rating: None, ..self.entrants[number] };
        }
        if self.organiser.take_if(|organiser| *organiser == user).is_some() {
            self.locale.clone_from(&self.server_locale);
        }
        self.removed.retain(|&other| other != user);
        self.extras.added.retain(|&other| other != user);
    }

    /// Numbers the players by their ratings, and makes the first round due.
    pub fn start(&mut self, now: Now) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        match self.stage {
            Stage::Entry { .. } if self.has_empty_team() => return Err(TournamentRefusal::EmptyTeam),
            Stage::Entry { .. } if self.entrants.len() < 2 => return Err(TournamentRefusal::TooFew),
            Stage::Entry { .. } => self.begin_play(now),
            _ => return Err(TournamentRefusal::Started),
        }
        Ok(())
    }

    fn begin_play(&mut self, now: Now) {
        let players = self.entrants.len();
        self.entrants.sort_by_key(|entrant| Reverse(entrant.rating));
        self.length = match self.format {
            // The default is enough rounds to find one winner, and one more for the places behind.
            Format::Swiss => self.length.or(Some((knockout::length(players) + 1).min(round_robin::length(players)))),
            Format::RoundRobin => Some(round_robin::length(players) * self.cycles()),
            Format::TeamMatch => Some(self.cycles()),
            Format::Knockout => Some(knockout::length(players)),
            Format::Arena => None,
        };
        self.stage = Stage::Play { next_round: self.length.map(|_| now.moment) };
        self.started = Some(now.date);
        if let Some(arena) = &mut self.arena {
            arena.ends = Some(now.moment + arena.duration.span());
            self.line_up(now);
        }
    }

    /// Starts the tournament at its set time, or ends it if it has too few players or has waited too long for
    /// **Start**.
    pub fn close_entry(&mut self, now: Now) {
        let Stage::Entry { starts, .. } = self.stage else { return };
        if starts.is_none() {
            self.end(Finish::NeverStarted, now);
        } else if self.format == Format::Arena {
            // People come to an arena late, so it opens on time even if nobody is there yet.
            self.begin_play(now);
        } else if self.start(now).is_err() {
            self.end(Finish::TooFew, now);
        }
    }
}
