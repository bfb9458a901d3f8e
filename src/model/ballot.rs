//! Counting private votes, in a vote game and under a question alike.

use std::cmp::Reverse;

use super::{GameId, QuestionId};
use crate::notation::uci;
use crate::rules::{CastlingStyle, Move, Position};

/// A poll is anything that people vote in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Poll {
    Game(GameId),
    Question(QuestionId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The move is written in coordinates.
    Move(String),
    Draw,
    Resign,
}

impl Choice {
    pub fn of(mv: Move) -> Choice {
        Choice::Move(uci::write(mv, CastlingStyle::Chess960))
    }

    pub fn to_move(&self, position: &Position) -> Option<Move> {
        if let Choice::Move(coordinates) = self { uci::read(coordinates, position) } else { None }
    }
}

/// A ballot only counts. Who chose what is kept apart, so that a vote costs the same however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ballot {
    /// The choices stand in the order in which they were proposed. A choice that loses its last vote loses its place.
    pub counts: Vec<(Choice, u32)>,
}

impl Ballot {
    /// Puts one voter's `new` choice in place of their `old` one.
    pub fn cast(&mut self, old: Option<&Choice>, new: Option<&Choice>) {
        if let Some(new) = new.filter(|&new| self.counts.iter().all(|(choice, _)| choice != new)) {
            self.counts.push((new.clone(), 0));
        }
        for (choice, count) in &mut self.counts {
            let is = |vote: Option<&Choice>| u32::from(vote == Some(choice));
            *count = count.saturating_add(is(new)).saturating_sub(is(old));
        }
        self.counts.retain(|&(_, count)| count > 0);
    }

    pub fn voters(&self) -> u32 {
        self.counts.iter().fold(0, |sum, &(_, count)| sum.saturating_add(count))
    }

    /// Returns the choices with the most votes first, and of equals the one that was proposed first.
    pub fn ranked(&self) -> Vec<(&Choice, u32)> {
        let mut ranked = Vec::from_iter(self.counts.iter().map(|(choice, count)| (choice, *count)));
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        ranked
    }

    /// Returns the legal moves among the choices, in the order of [`Ballot::ranked`].
    pub fn moves(&self, position: &Position) -> Vec<(Move, u32)> {
        self.ranked().into_iter().filter_map(|(choice, count)| Some((choice.to_move(position)?, count))).collect()
    }

    /// Returns whether a motion has more than half of the votes. One vote alone never carries it.
    pub fn carries(&self, motion: &Choice) -> bool {
        self.counts.iter().any(|(choice, count)| choice == motion && *count > (self.voters() / 2).max(1))
    }
}
