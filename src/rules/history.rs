//! A start position and the moves played from it.

use super::{CastlingStyle, Color, Ending, Move, Position, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Holds each move with the position that it was played in.
    played: Vec<(Position, Move)>,
    current: Position,
    dispute: Option<Box<Dispute>>,
}

/// A record that was made under earlier rules may hold what today's forbid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dispute {
    /// This is the first illegal ply, counted from 1, or 0 for an impossible start.
    pub ply: usize,
    /// These last moves could not even be carried out. They are kept as written, so that they are never lost.
    pub unplayed: String,
}

/// A ply is one side's move, with the positions around it.
#[derive(Clone, Copy, Debug)]
pub struct Ply<'a> {
    pub before: &'a Position,
    pub mv: Move,
    pub after: &'a Position,
}

impl History {
    pub fn new(start: Position) -> History {
        History { played: Vec::new(), current: start, dispute: None }
    }

    /// Begins a recorded game, even if today's rules would refuse its start.
    pub fn as_recorded(start: Setup) -> History {
        let mut history = History::new(start.unchecked());
        if start.validate(CastlingStyle::Chess960).is_err() {
            history.disputed_at(0);
        }
        history
    }

    /// Returns what today's rules object to, which can only be in a recorded game.
    pub fn dispute(&self) -> Option<&Dispute> {
        self.dispute.as_deref()
    }

    fn disputed_at(&mut self, ply: usize) -> &mut Dispute {
        self.dispute.get_or_insert_with(|| Box::new(Dispute { ply, unplayed: String::new() }))
    }

    /// Plays a recorded move that today's rules forbid.
    pub fn push_disputed(&mut self, mv: Move) {
        self.disputed_at(self.played.len() + 1);
        let next = self.current.play_unchecked(mv);
        self.played.push((std::mem::replace(&mut self.current, next), mv));
    }

    /// Ends a recorded game with moves that cannot be carried out.
    pub fn leave_unplayed(&mut self, moves: String) {
        self.disputed_at(self.played.len() + 1).unplayed = moves;
    }

    pub fn start(&self) -> &Position {
        self.position_after(0)
    }

    pub fn current(&self) -> &Position {
        &self.current
    }

    /// Returns the position after so many plies, or the current one if fewer were played.
    pub fn position_after(&self, plies: usize) -> &Position {
        self.played.get(plies).map_or(&self.current, |(position, _)| position)
    }

    pub fn plies(&self) -> impl DoubleEndedIterator<Item = Ply<'_>> + ExactSizeIterator {
        let played = self.played.iter().enumerate();
        played.map(|(index, (before, mv))| Ply { before, mv: *mv, after: self.position_after(index + 1) })
    }

    pub fn ply_count(&self) -> usize {
        self.played.len()
    }

    pub fn last_ply(&self) -> Option<Ply<'_>> {
        self.plies().next_back()
    }

    /// Plays a move if it is legal, even past a draw by rule, as recorded games do.
    #[must_use = "an illegal move is not played"]
    pub fn push(&mut self, mv: Move) -> bool {
        let Some(next) = self.current.play(mv) else { return false };
        self.played.push((std::mem::replace(&mut self.current, next), mv));
        true
    }

    /// Takes back every ply after the first `plies`.
    pub fn truncate(&mut self, plies: usize) {
        self.current = *self.position_after(plies);
        self.played.truncate(plies);
        self.dispute.take_if(|dispute| dispute.ply > plies);
    }

    /// Returns how often the current position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        1 + self.earlier_occurrences().count()
    }

    /// Returns the ply counts at which the current position stood before, earliest first.
    fn earlier_occurrences(&self) -> impl Iterator<Item = usize> {
        // Nothing before a capture or a pawn move can come again, unless what is captured can come back.
        let reach = if self.current.pockets().is_some() { usize::MAX } else { self.current.quiet_plies as usize };
        let since = self.played.len().saturating_sub(reach);
        (since..self.played.len()).filter(|&plies| self.position_after(plies).repeats(&self.current))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.current.ending().or_else(|| self.repetition())
    }

    fn repetition(&self) -> Option<Ending> {
        let first = self.earlier_occurrences().next().filter(|_| self.repetitions() >= 3)?;
        let always_checked = |&color: &Color| {
            self.plies().skip(first).filter(|ply| ply.before.turn == color).all(|ply| ply.after.is_check())
        };
        Some(Color::ALL.into_iter().find(always_checked).map_or(Ending::Repetition, |by| Ending::PerpetualCheck { by }))
    }
}
